//! The names and expressions in a tree: its variables, queries, tasks and scores.

use v4_core::Key;
use v4_core::content::{UnknownName, loosely};

use super::compile::{Compiler, is_forever};
use super::{Argument, Body, Choice};
use crate::expression::{self, Expression, Source, Variable, is_reserved};
use crate::node::Written;
use crate::query::BUILT_IN;
use crate::vocabulary::{FactForm, Form};
use crate::{Kind, Node, Param, Value};

const MAX_VARIABLES: usize = 256;

/// The index of a name among some, in any letter case.
fn position<'n>(
    kind: &str,
    name: &str,
    known: impl Iterator<Item = &'n str> + Clone,
) -> Result<usize, UnknownName> {
    let wanted = loosely(name);
    known
        .clone()
        .position(|own| loosely(own) == wanted)
        .ok_or_else(|| UnknownName::new(kind, name, known))
}

impl Compiler<'_> {
    pub(super) fn add_variables(&mut self) {
        if self.written.blackboard.len() > MAX_VARIABLES {
            return self
                .fault("blackboard", format!("it is over the limit of {MAX_VARIABLES} variables"));
        }
        for (name, written) in &self.written.blackboard {
            let (place, loose) = (&format!("blackboard.{name}"), loosely(name));
            let (kind, default) = match written {
                Written::Flag(flag) => (Kind::Flag, Value::Flag(*flag)),
                Written::Number(number) if number.is_finite() => {
                    (Kind::Number, Value::Number(*number))
                }
                _ if loosely(&written.text()) == "point" => (Kind::Point, Value::None),
                _ if loosely(&written.text()) == "target" => (Kind::Target, Value::None),
                _ => {
                    self.fault(place, "expected a number, true, false, \"point\" or \"target\"");
                    (Kind::Number, Value::Number(0.0))
                }
            };
            let (id, layout) = (Key::<()>::new(&loose).bits() as u32, &self.layout);
            if is_reserved(name)
                || layout.names.facts.iter().any(|fact| loosely(fact.name) == loose)
            {
                self.fault(place, format!("`{name}` already means something in an expression"));
            } else if !loose.starts_with(char::is_alphabetic) {
                self.fault(place, "a variable's name begins with a letter");
            } else if let Some(other) = layout.variables.iter().find(|other| other.id == id) {
                self.fault(place, format!("`{name}` cannot be told from `{}`", other.name));
            } else {
                self.layout.variables.push(Variable {
                    name: name.trim().into(),
                    id,
                    kind,
                    default,
                });
            }
        }
    }

    /// The file's own come first, so that one of a built-in's name replaces it.
    pub(super) fn add_queries(&mut self) {
        for (name, query) in &self.written.queries {
            self.take(&format!("queries.{name}"), query.check());
            self.query_names.push(name);
            self.layout.queries.push(query.clone());
        }
        for (name, query) in BUILT_IN {
            self.query_names.push(name);
            self.layout.queries.push(query());
        }
    }

    pub(super) fn expression(
        &mut self,
        place: &str,
        written: Option<&Written>,
        kind: Kind,
    ) -> Option<Source> {
        let (text, layout) = (written?.text(), &self.layout);
        let parsed =
            expression::parse(&text, kind, &layout.variables, &layout.names.facts, &mut self.salt);
        self.take(place, parsed)
    }

    pub(super) fn seconds(&mut self, place: &str, written: Option<&Written>) -> Option<Source> {
        if let Some(Written::Number(..0.0) | Written::Flag(_)) = written {
            self.fault(place, "expected a time in seconds, of 0 or more");
        }
        let forever = written.filter(|time| is_forever(time)).map(|_| Written::Number(f32::MAX));
        self.expression(place, forever.as_ref().or(written), Kind::Number)
    }

    /// The event's bit, or 0.
    pub(super) fn event(&mut self, place: &str, name: Option<&String>) -> u32 {
        let index =
            name.map(|name| position("event", name, self.layout.names.events.iter().copied()));
        index.and_then(|index| self.take(place, index)).map_or(0, |index| 1 << index)
    }

    fn variable(&mut self, place: &str, name: &str, kind: Option<Kind>) -> Option<usize> {
        let index = position("variable", name, self.layout.variables.iter().map(|it| &*it.name));
        let index = self.take(place, index)?;
        match (self.layout.variables[index].kind, kind) {
            (own, Some(wanted)) if own != wanted => {
                self.take(place, Err(format!("`{name}` is {own}, and this needs {wanted}")))
            }
            _ => Some(index),
        }
    }

    pub(super) fn choice(
        &mut self,
        place: &str,
        node: &Node,
        is_an_option: bool,
    ) -> Option<Box<Choice>> {
        if !is_an_option {
            if node.score.is_some() || node.for_each.is_some() || node.r#as.is_some() {
                self.fault(
                    place,
                    "only a child of `utility` has a `score`, a `for-each` or an `as`",
                );
            }
            return None;
        } else if node.score.is_none() || node.for_each.is_some() != node.r#as.is_some() {
            self.fault(
                place,
                "an option needs a `score`, and has both `for-each` and `as` or neither",
            );
        }
        let targets =
            node.for_each.as_ref().zip(node.r#as.as_ref()).and_then(|(list, variable)| {
                let facts = &self.layout.names.facts;
                let found = facts.iter().position(|it| {
                    it.form == FactForm::Targets && loosely(it.name) == loosely(list)
                });
                let lists =
                    facts.iter().filter(|it| it.form == FactForm::Targets).map(|it| it.name);
                let found = found.ok_or_else(|| UnknownName::new("list of targets", list, lists));
                let list = self.take(&format!("{place}.for-each"), found);
                list.zip(self.variable(&format!("{place}.as"), variable, Some(Kind::Target)))
            });
        let score =
            self.expression(&format!("{place}.score"), node.score.as_ref(), Kind::Number)?;
        Some(Box::new(Choice { score, targets, failed_targets: 0 }))
    }

    pub(super) fn leaf(&mut self, place: &str, node: &Node) -> Body {
        if let Some(name) = &node.task {
            let task = position("task", name, self.layout.names.tasks.iter().map(|it| &*it.name));
            return match self.take(&format!("{place}.task"), task) {
                Some(task) => Body::Task(task, self.arguments(place, node, task)),
                None => Body::Wait(None),
            };
        } else if let Some(time) = &node.wait {
            let time = Some(time).filter(|time| !is_forever(time));
            return Body::Wait(self.seconds(&format!("{place}.wait"), time).map(Box::new));
        }
        let assignments = node.set.iter().flatten().filter_map(|(name, written)| {
            let place = &format!("{place}.set.{name}");
            let variable = self.variable(place, name, None)?;
            Some((
                variable,
                self.expression(place, Some(written), self.layout.variables[variable].kind)?,
            ))
        });
        Body::Set(assignments.collect())
    }

    fn arguments(&mut self, place: &str, node: &Node, task: usize) -> Vec<Argument> {
        let params = self.layout.names.tasks[task].params.clone();
        let mut is_spelt_right = true;
        for name in node.with.keys() {
            let found = position("parameter", name, params.iter().map(|it| it.name));
            is_spelt_right &= self.take(&format!("{place}.with.{name}"), found).is_some();
        }
        let argument = |Param { name, form }: Param| {
            let given = node.with.iter().find(|(own, _)| loosely(own) == loosely(name));
            let own_place = &given.map_or(place.into(), |(own, _)| format!("{place}.with.{own}"));
            let text = |default: Option<&str>| {
                given.map(|(_, it)| it.text()).or(default.map(String::from))
            };
            match (form, given) {
                (Form::Value(kind, _), Some((_, written))) => {
                    self.expression(own_place, Some(written), kind).map(Argument::Value)
                }
                (Form::Value(_, Some(default)), None) => {
                    let (expression, text) = (Expression::Constant(default), default.to_string());
                    Some(Argument::Value(Source {
                        expression,
                        text,
                        inputs: Vec::new(),
                        is_live: false,
                    }))
                }
                (Form::Text(default), _) if let Some(text) = text(default) => {
                    Some(Argument::Text(text))
                }
                (Form::Query(default), _) if let Some(text) = text(default) => {
                    let found = position("query", &text, self.query_names.iter().copied());
                    self.take(own_place, found).map(Argument::Query)
                }
                (Form::Output(kind), Some((_, written))) => {
                    self.variable(own_place, &written.text(), Some(kind)).map(Argument::Output)
                }
                _ if is_spelt_right => {
                    self.take(own_place, Err(format!("this task needs `{name}` in its `with`")))
                }
                _ => None,
            }
        };
        params.into_iter().filter_map(argument).collect()
    }
}
