use v4_core::Key;
use v4_core::content::{UnknownName, loosely};

use super::evaluate::{Binary, Expression, Source, Unary};
use crate::vocabulary::{FactForm, FactName};
use crate::{Kind, Value};

/// In bytes, which also bounds how deep an expression can be.
const MAX_LENGTH: usize = 500;
const WORDS: [&str; 11] =
    ["and", "or", "not", "true", "false", "none", "random", "min", "max", "abs", "distance"];
/// How tightly `not`, a comparison and a minus sign bind, among the levels of [`operator`].
const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const SIGN: u8 = 7;

/// One variable of a blackboard.
#[derive(Clone, Debug)]
pub(crate) struct Variable {
    pub name: String,
    /// The hash of the name, by which a brain's value is known.
    pub id: u32,
    pub kind: Kind,
    pub default: Value,
}

pub(crate) fn is_reserved(name: &str) -> bool {
    WORDS.contains(&&*loosely(name))
}

/// With its kind, which `none` does not have.
type Typed = (Expression, Option<Kind>);

struct Parser<'a> {
    text: &'a str,
    at: usize,
    variables: &'a [Variable],
    facts: &'a [FactName],
    /// Counts the tree's random numbers.
    salt: &'a mut u32,
    inputs: Vec<(String, Expression)>,
    is_live: bool,
}

/// With `wanted` as a flag, any kind will do: a point or a target is true if there is one.
pub(crate) fn parse(
    text: &str,
    wanted: Kind,
    variables: &[Variable],
    facts: &[FactName],
    salt: &mut u32,
) -> Result<Source, String> {
    if text.len() > MAX_LENGTH {
        return Err(format!("an expression has at most {MAX_LENGTH} bytes"));
    }
    let mut parser =
        Parser { text, at: 0, variables, facts, salt, inputs: Vec::new(), is_live: false };
    let (mut expression, kind) = parser.expression(0)?;
    if !parser.peek().is_empty() {
        return Err(format!(
            "expected `and`, `or`, a sign such as `<`, or the end, and found `{}`",
            parser.peek()
        ));
    }
    match (wanted, kind) {
        (Kind::Flag, Some(Kind::Flag)) => {}
        (Kind::Flag, _) => expression = not(not(expression)),
        (Kind::Number, Some(Kind::Flag)) => {
            expression = Expression::Unary(Unary::Abs, expression.into())
        }
        _ => expect(text, kind, wanted)?,
    }
    Ok(Source { expression, text: text.into(), inputs: parser.inputs, is_live: parser.is_live })
}

fn not(expression: Expression) -> Expression {
    Expression::Unary(Unary::Not, expression.into())
}

fn expect(text: &str, found: Option<Kind>, wanted: Kind) -> Result<(), String> {
    match (found, wanted) {
        (Some(Kind::Flag), Kind::Number) | (None, Kind::Point | Kind::Target) | (_, Kind::Flag) => {
            Ok(())
        }
        (Some(found), _) if found == wanted => Ok(()),
        (Some(found), _) => Err(format!("`{}` is {found}, and this needs {wanted}", text.trim())),
        (None, _) => Err(format!("`none` is not {wanted}")),
    }
}

/// With how tightly it binds.
fn operator(token: &str) -> Option<(Binary, u8)> {
    Some(match &*token.to_lowercase() {
        "or" => (Binary::Or, 1),
        "and" => (Binary::And, 2),
        "<" => (Binary::Less, 4),
        "<=" => (Binary::AtMost, 4),
        ">" => (Binary::Greater, 4),
        ">=" => (Binary::AtLeast, 4),
        "==" => (Binary::Equal, 4),
        "!=" => (Binary::Unequal, 4),
        "+" => (Binary::Add, 5),
        "-" => (Binary::Subtract, 5),
        "*" => (Binary::Multiply, 6),
        "/" => (Binary::Divide, 6),
        _ => return None,
    })
}

impl<'a> Parser<'a> {
    /// The next token, which is empty at the end.
    fn peek(&self) -> &'a str {
        let rest = self.text[self.at..].trim_start();
        let is_word = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '.';
        let length = match rest.chars().next() {
            Some(first) if is_word(first) => rest.find(|it| !is_word(it)).unwrap_or(rest.len()),
            Some('<' | '>' | '=' | '!') if rest[1..].starts_with('=') => 2,
            first => first.map_or(0, char::len_utf8),
        };
        &rest[..length]
    }

    fn next(&mut self) -> &'a str {
        let token = self.peek();
        self.at = self.text.len() - self.text[self.at..].trim_start().len() + token.len();
        token
    }

    fn skip(&mut self, wanted: &str) -> Result<(), String> {
        match self.next() {
            token if token == wanted => Ok(()),
            "" => Err(format!("it ends where `{wanted}` is expected")),
            token => Err(format!("expected `{wanted}`, and found `{token}`")),
        }
    }

    fn operand(&mut self, level: u8, wanted: Kind) -> Result<Expression, String> {
        let start = self.at;
        let (expression, kind) = self.expression(level)?;
        expect(&self.text[start..self.at], kind, wanted).map(|()| expression)
    }

    /// All up to an operator that binds no more tightly than `level`.
    fn expression(&mut self, level: u8) -> Result<Typed, String> {
        let start = self.at;
        let ((mut left, mut kind), mut has_compared) = (self.term()?, false);
        while let Some((sign, own)) = operator(self.peek()).filter(|(_, own)| *own > level) {
            if std::mem::replace(&mut has_compared, own == COMPARISON) && own == COMPARISON {
                return Err("one comparison cannot follow another; write `0 < x and x < 1`".into());
            }
            let text = &self.text[start..self.at];
            self.next();
            let sides = match sign {
                Binary::And | Binary::Or => Kind::Flag,
                Binary::Equal | Binary::Unequal => kind.ok_or("`none` comes after `==` or `!=`")?,
                _ => Kind::Number,
            };
            expect(text, kind, sides)?;
            left = match (left, self.operand(own, sides)?) {
                (Expression::Fact(fact, None), Expression::Constant(Value::Number(number)))
                    if matches!(
                        sign,
                        Binary::Less | Binary::AtMost | Binary::Greater | Binary::AtLeast
                    ) =>
                {
                    Expression::Threshold(fact, sign, number)
                }
                (left, right) if sides == Kind::Flag && own == COMPARISON => {
                    Expression::Binary(sign, [not(left), not(right)].into())
                }
                (left, right) => Expression::Binary(sign, [left, right].into()),
            };
            kind = Some(if own <= COMPARISON { Kind::Flag } else { Kind::Number });
        }
        Ok((left, kind))
    }

    fn term(&mut self) -> Result<Typed, String> {
        let (start, token) = (self.at, self.next());
        let number = |expression| Ok((expression, Some(Kind::Number)));
        match &*token.to_lowercase() {
            "" => Err("it ends where a number or a name is expected".into()),
            "(" => self.expression(0).and_then(|inner| self.skip(")").map(|()| inner)),
            "not" => Ok((not(self.operand(NOT, Kind::Flag)?), Some(Kind::Flag))),
            "-" => {
                number(Expression::Unary(Unary::Negate, self.operand(SIGN, Kind::Number)?.into()))
            }
            word @ ("true" | "false") => {
                Ok((Expression::Constant(Value::Flag(word == "true")), Some(Kind::Flag)))
            }
            "'" => {
                let (name, _) =
                    self.text[self.at..].split_once('\'').ok_or("a name has no closing quote")?;
                self.at += name.len() + 1;
                let key = Key::<()>::new(name.trim());
                Ok((Expression::Constant(Value::Target(key.bits().into())), Some(Kind::Name)))
            }
            "none" => Ok((Expression::Constant(Value::None), None)),
            "random" => {
                (*self.salt, self.is_live) = (*self.salt + 1, true);
                number(Expression::Random(*self.salt))
            }
            "abs" => self
                .arguments(Kind::Number)
                .and_then(|[inner]| number(Expression::Unary(Unary::Abs, inner.into()))),
            "min" => number(Expression::Binary(Binary::Min, self.arguments(Kind::Number)?.into())),
            "max" => number(Expression::Binary(Binary::Max, self.arguments(Kind::Number)?.into())),
            "distance" => {
                let distance =
                    Expression::Binary(Binary::Distance, self.arguments(Kind::Point)?.into());
                number(self.noted(start, distance))
            }
            _ if token.starts_with(|it: char| it.is_ascii_digit() || it == '.') => {
                let parsed = token.parse().ok().filter(|it: &f32| it.is_finite());
                number(Expression::Constant(Value::Number(
                    parsed.ok_or(format!("`{token}` is not a number"))?,
                )))
            }
            _ if token.starts_with(|it: char| it.is_alphabetic() || it == '_') => {
                self.name(start, token)
            }
            _ => Err(format!("expected a number or a name, and found `{token}`")),
        }
    }

    fn arguments<const N: usize>(&mut self, kind: Kind) -> Result<[Expression; N], String> {
        let mut arguments = [const { Expression::Constant(Value::None) }; N];
        for (at, argument) in arguments.iter_mut().enumerate() {
            self.skip(if at == 0 { "(" } else { "," })?;
            *argument = self.operand(0, kind)?;
        }
        self.skip(")").map(|()| arguments)
    }

    fn noted(&mut self, start: usize, input: Expression) -> Expression {
        let text = self.text[start..self.at].trim();
        if self.inputs.iter().all(|(own, _)| own != text) {
            self.inputs.push((text.into(), input.clone()));
        }
        input
    }

    fn name(&mut self, start: usize, name: &str) -> Result<Typed, String> {
        let wanted = loosely(name);
        if let Some(index) = self.variables.iter().position(|it| loosely(&it.name) == wanted) {
            return Ok((
                self.noted(start, Expression::Variable(index)),
                Some(self.variables[index].kind),
            ));
        }
        let Some(index) = self.facts.iter().position(|it| loosely(it.name) == wanted) else {
            let known = self
                .variables
                .iter()
                .map(|it| &*it.name)
                .chain(self.facts.iter().map(|it| it.name));
            return Err(UnknownName::new("fact or variable", name, known.chain(WORDS)).into());
        };
        let FactForm::Value(kind, subject) = self.facts[index].form else {
            return Err(format!("`{name}` is a list of targets, which only `for-each` can take"));
        };
        let subject = match subject {
            Some(subject) if self.peek() != "(" => {
                return Err(format!(
                    "`{name}` is about {subject}, which goes in brackets after it"
                ));
            }
            Some(subject) => self.arguments(subject).map(|[only]| Some(only.into()))?,
            None => None,
        };
        self.is_live = true;
        Ok((self.noted(start, Expression::Fact(index, subject)), Some(kind)))
    }
}
