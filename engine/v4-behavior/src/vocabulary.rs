//! The names that a tree can use, and what each is to the host.

use v4_core::Key;

use crate::{Kind, Value};

/// The most parameters that a task can have.
pub(crate) const MAX_PARAMS: usize = 4;
/// The most events that a vocabulary can have.
const MAX_EVENTS: usize = 32;

/// One parameter of a task. A tree gives it in the node's `with`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Param {
    pub(crate) name: &'static str,
    pub(crate) form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    /// With its default, if it has one.
    Value(Kind, Option<Value>),
    Text(Option<&'static str>),
    Query(Option<&'static str>),
    Output(Kind),
}

impl Param {
    /// An expression that the tree must give. It is worked out again for each call of the task.
    pub const fn required(name: &'static str, kind: Kind) -> Param {
        Param { name, form: Form::Value(kind, None) }
    }

    /// An expression that the tree can leave out.
    pub const fn optional(name: &'static str, kind: Kind, default: Value) -> Param {
        Param { name, form: Form::Value(kind, Some(default)) }
    }

    /// Plain text, such as an ability's name. With no `default`, the tree must give it.
    pub const fn text(name: &'static str, default: Option<&'static str>) -> Param {
        Param { name, form: Form::Text(default) }
    }

    /// The name of one of the tree's [queries](crate::Query), or of a built-in one.
    pub const fn query(name: &'static str, default: Option<&'static str>) -> Param {
        Param { name, form: Form::Query(default) }
    }

    /// The name of a variable of the blackboard, which the task can [set](crate::Call::set).
    pub const fn output(name: &'static str, kind: Kind) -> Param {
        Param { name, form: Form::Output(kind) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct TaskName {
    pub name: Box<str>,
    pub params: Vec<Param>,
}

impl TaskName {
    /// By which a brain remembers the task that it runs.
    pub(crate) fn id(&self) -> u32 {
        Key::<()>::new(&self.name).bits() as u32
    }
}

#[derive(Clone, Debug)]
pub(crate) struct FactName {
    pub name: &'static str,
    pub form: FactForm,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FactForm {
    /// What it gives, and what it is asked about.
    Value(Kind, Option<Kind>),
    Targets,
}

/// The part of a vocabulary that does not depend on the host's types.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    pub tasks: Vec<TaskName>,
    pub facts: Vec<FactName>,
    pub events: Vec<&'static str>,
}

/// The tasks, facts and events that trees can name. `T` and `F` are your own enums, which a brain
/// hands back to your [`Host`](crate::Host).
///
/// Names match in any letter case, with or without `_` and `-`. A name that is added again replaces
/// the earlier one.
#[derive(Clone, Debug)]
pub struct Vocabulary<T, F> {
    pub(crate) names: Names,
    pub(crate) tasks: Vec<T>,
    pub(crate) facts: Vec<F>,
}

impl<T, F> Default for Vocabulary<T, F> {
    fn default() -> Self {
        Vocabulary { names: Names::default(), tasks: Vec::new(), facts: Vec::new() }
    }
}

impl<T, F> Vocabulary<T, F> {
    /// Adds a task.
    ///
    /// # Panics
    /// If it has more than four parameters.
    #[must_use]
    pub fn task(mut self, name: &str, task: T, params: &[Param]) -> Self {
        assert!(params.len() <= MAX_PARAMS, "the task `{name}` has over {MAX_PARAMS} parameters");
        if let Some(earlier) = self.names.tasks.iter().position(|it| *it.name == *name) {
            self.names.tasks.remove(earlier);
            self.tasks.remove(earlier);
        }
        self.names.tasks.push(TaskName { name: name.into(), params: params.into() });
        self.tasks.push(task);
        self
    }

    /// Adds a fact: something that conditions can ask of the world, such as `health`.
    #[must_use]
    pub fn fact(self, name: &'static str, fact: F, kind: Kind) -> Self {
        self.with_fact(name, fact, FactForm::Value(kind, None))
    }

    /// Adds a fact about something, which is written as a call: `health_of(foe)`.
    #[must_use]
    pub fn fact_about(self, name: &'static str, fact: F, subject: Kind, kind: Kind) -> Self {
        self.with_fact(name, fact, FactForm::Value(kind, Some(subject)))
    }

    /// Adds a list of targets, for an option that is scored `for-each` of them.
    #[must_use]
    pub fn targets(self, name: &'static str, list: F) -> Self {
        self.with_fact(name, list, FactForm::Targets)
    }

    fn with_fact(mut self, name: &'static str, fact: F, form: FactForm) -> Self {
        if let Some(earlier) = self.names.facts.iter().position(|it| it.name == name) {
            self.names.facts.remove(earlier);
            self.facts.remove(earlier);
        }
        self.names.facts.push(FactName { name, form });
        self.facts.push(fact);
        self
    }

    /// Adds an event, which you [signal](crate::Brain::signal) to a brain.
    ///
    /// # Panics
    /// If there are more than 32.
    #[must_use]
    pub fn event(mut self, name: &'static str) -> Self {
        assert!(self.names.events.len() < MAX_EVENTS, "there are over {MAX_EVENTS} events");
        self.names.events.retain(|own| *own != name);
        self.names.events.push(name);
        self
    }
}
