//! Named commands for a console. The registry only reads a line: what comes out is plain data, for
//! the game to carry out between two steps and to note in its recording.
//!
//! ```
//! use v4_core::cheats::{Cheat, Cheats};
//!
//! let mut cheats = Cheats::default();
//! let receipt = cheats.add(Cheat::new("lives", "Sets your lives").whole("count", 1..=99))?;
//! assert_eq!(cheats.parse("LIVES 30")?.whole("count"), Some(30));
//! assert_eq!(cheats.parse("lives lots").unwrap_err().to_string(), "`count` must be 1..99, not `lots`");
//! cheats.remove(receipt);
//! assert!(cheats.parse("lives 30").is_err());
//! # Ok::<(), v4_core::cheats::CheatRefusal>(())
//! ```

use std::fmt;
use std::ops::RangeInclusive;

use crate::content::{UnknownName, loosely};
use crate::{Arena, Id};

/// In bytes.
const MAX_LINE_BYTES: usize = 200;

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    Whole(RangeInclusive<i64>),
    Number(RangeInclusive<f32>),
    Choice(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
enum Value {
    Whole(i64),
    Number(f32),
    Choice(String),
}

impl Kind {
    fn is_empty(&self) -> bool {
        match self {
            Kind::Whole(range) => range.is_empty(),
            Kind::Number(range) => range.is_empty(),
            Kind::Choice(words) => words.is_empty(),
        }
    }

    fn read(&self, word: &str) -> Option<Value> {
        match self {
            Kind::Whole(range) => {
                word.parse().ok().filter(|it| range.contains(it)).map(Value::Whole)
            }
            Kind::Number(range) => {
                word.parse().ok().filter(|it| range.contains(it)).map(Value::Number)
            }
            Kind::Choice(words) => {
                words.iter().find(|it| loosely(it) == loosely(word)).cloned().map(Value::Choice)
            }
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Kind::Whole(range) => write!(f, "{}..{}", range.start(), range.end()),
            Kind::Number(range) => write!(f, "{:?}..{:?}", range.start(), range.end()),
            Kind::Choice(words) => f.write_str(&words.join("|").replace(char::is_whitespace, "-")),
        }
    }
}

/// One console command. It prints as its usage: `lives <count: 1..99>`.
#[derive(Clone, Debug, PartialEq)]
pub struct Cheat {
    name: String,
    help: String,
    arguments: Vec<(String, Kind)>,
}

impl Cheat {
    /// A command with no arguments yet. Its name is one word, and matches in any letter case.
    pub fn new(name: &str, help: &str) -> Cheat {
        Cheat { name: name.to_lowercase(), help: help.into(), arguments: Vec::new() }
    }

    /// Adds an argument that is a whole number.
    #[must_use]
    pub fn whole(self, name: &str, range: RangeInclusive<i64>) -> Cheat {
        self.with(name, Kind::Whole(range))
    }

    /// Adds an argument that is any number within `range`.
    #[must_use]
    pub fn number(self, name: &str, range: RangeInclusive<f32>) -> Cheat {
        self.with(name, Kind::Number(range))
    }

    /// Adds an argument that is one of `words`.
    #[must_use]
    pub fn choice(self, name: &str, words: impl IntoIterator<Item = impl Into<String>>) -> Cheat {
        self.with(name, Kind::Choice(words.into_iter().map(Into::into).collect()))
    }

    fn with(mut self, name: &str, kind: Kind) -> Cheat {
        self.arguments.push((name.into(), kind));
        self
    }

    /// The command's name, in lower case.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The command's help text.
    pub fn help(&self) -> &str {
        &self.help
    }
}

impl fmt::Display for Cheat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.arguments.iter().try_for_each(|(name, kind)| write!(f, " <{name}: {kind}>"))
    }
}

/// A parsed command line. It prints as a line that parses the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Invocation {
    name: String,
    values: Vec<(String, Value)>,
}

impl Invocation {
    /// The name of the command that was invoked.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn get(&self, argument: &str) -> Option<&Value> {
        self.values.iter().find(|it| it.0 == argument).map(|it| &it.1)
    }

    /// The value of a [`Cheat::whole`] argument; `None` if the command has no such argument.
    pub fn whole(&self, argument: &str) -> Option<i64> {
        if let Value::Whole(value) = self.get(argument)? { Some(*value) } else { None }
    }

    /// The value of a [`Cheat::number`] argument; `None` if the command has no such argument.
    pub fn number(&self, argument: &str) -> Option<f32> {
        if let Value::Number(value) = self.get(argument)? { Some(*value) } else { None }
    }

    /// The word given for a [`Cheat::choice`] argument, as the command spells it; `None` if it has
    /// no such argument.
    pub fn choice(&self, argument: &str) -> Option<&str> {
        if let Value::Choice(value) = self.get(argument)? { Some(value) } else { None }
    }
}

impl fmt::Display for Invocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.values.iter().try_for_each(|(_, value)| match value {
            Value::Whole(value) => write!(f, " {value}"),
            Value::Number(value) => write!(f, " {value}"),
            Value::Choice(value) => write!(f, " {}", value.replace(char::is_whitespace, "-")),
        })
    }
}

/// Why a cheat could not be added, or a line could not be parsed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum CheatRefusal {
    #[error("`{0}` cannot name a cheat: use one word")]
    BadName(String),
    #[error("the argument `{0}` is there twice, or has no value that it could take")]
    BadArgument(String),
    #[error("there is a cheat called `{0}` already")]
    Taken(String),
    #[error("a line can have up to {MAX_LINE_BYTES} bytes")]
    TooLong,
    /// No cheat has that name. The message suggests the nearest.
    #[error("{0}")]
    Unknown(UnknownName),
    #[error("write: {usage}")]
    WrongCount { usage: String },
    #[error("`{argument}` must be {wanted}, not `{given}`")]
    BadValue { argument: String, wanted: String, given: String },
}

impl CheatRefusal {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            CheatRefusal::BadName(_) => "cheat-bad-name",
            CheatRefusal::BadArgument(_) => "cheat-bad-argument",
            CheatRefusal::Taken(_) => "cheat-taken",
            CheatRefusal::TooLong => "cheat-too-long",
            CheatRefusal::Unknown(_) => "cheat-unknown",
            CheatRefusal::WrongCount { .. } => "cheat-wrong-count",
            CheatRefusal::BadValue { .. } => "cheat-bad-value",
        }
    }
}

/// The registry of console commands that can be used now.
#[derive(Clone, Debug, Default)]
pub struct Cheats(Arena<Cheat>);

impl Cheats {
    /// Registers a command until the returned receipt is [removed](Self::remove).
    pub fn add(&mut self, cheat: Cheat) -> Result<Id<Cheat>, CheatRefusal> {
        if cheat.name.is_empty() || cheat.name.contains(char::is_whitespace) {
            Err(CheatRefusal::BadName(cheat.name))
        } else if let Some((_, (name, _))) =
            cheat.arguments.iter().enumerate().find(|(at, (name, kind))| {
                kind.is_empty() || cheat.arguments[..*at].iter().any(|it| it.0 == *name)
            })
        {
            Err(CheatRefusal::BadArgument(name.clone()))
        } else if self.0.values().any(|it| it.name == cheat.name) {
            Err(CheatRefusal::Taken(cheat.name))
        } else {
            Ok(self.0.insert(cheat))
        }
    }

    /// Removes the command that the receipt was given for, and never a later one of the same name.
    pub fn remove(&mut self, receipt: Id<Cheat>) -> Option<Cheat> {
        self.0.remove(receipt)
    }

    /// The commands whose names begin with `start`, in order of name. For help, and to complete a
    /// line.
    pub fn starting_with(&self, start: &str) -> Vec<&Cheat> {
        let start = start.trim().to_lowercase();
        let mut found = Vec::from_iter(self.0.values().filter(|it| it.name.starts_with(&start)));
        found.sort_by_key(|it| &it.name);
        found
    }

    /// Parses a command's name and its arguments, separated by spaces.
    pub fn parse(&self, line: &str) -> Result<Invocation, CheatRefusal> {
        if line.len() > MAX_LINE_BYTES {
            return Err(CheatRefusal::TooLong);
        }
        let mut words = line.split_whitespace();
        let (name, words) =
            (words.next().unwrap_or_default().to_lowercase(), Vec::from_iter(words));
        let Some(cheat) = self.0.values().find(|it| it.name == name) else {
            return Err(CheatRefusal::Unknown(UnknownName::new(
                "cheat",
                &name,
                self.0.values().map(Cheat::name),
            )));
        };
        if words.len() != cheat.arguments.len() {
            return Err(CheatRefusal::WrongCount { usage: cheat.to_string() });
        }
        let values = cheat.arguments.iter().zip(words).map(|((argument, kind), word)| {
            match kind.read(word) {
                Some(value) => Ok((argument.clone(), value)),
                None => Err(CheatRefusal::BadValue {
                    argument: argument.clone(),
                    wanted: kind.to_string(),
                    given: word.into(),
                }),
            }
        });
        Ok(Invocation { name, values: values.collect::<Result<_, _>>()? })
    }
}
