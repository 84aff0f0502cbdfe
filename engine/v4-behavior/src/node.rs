//! A tree as it is written, in a file or in Rust.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use v4_core::Seconds;
use v4_core::content::Version;

use crate::{Kind, Query};

/// A number, a flag, or the text of an expression or a name.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a number, true, false, or an expression in quotes")]
pub(crate) enum Written {
    Flag(bool),
    Number(f32),
    Text(String),
}

impl Written {
    pub(crate) fn text(&self) -> String {
        match self {
            Written::Flag(flag) => flag.to_string(),
            Written::Number(number) => number.to_string(),
            Written::Text(text) => text.trim().into(),
        }
    }
}

/// A whole tree before it is [built](crate::Tree::build): what a file holds, for writing in Rust.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TreeDef {
    version: Version<1>,
    /// The time between two looks at its conditions.
    pub(crate) think: Option<Seconds>,
    /// The variables, each with its first value or its type.
    #[serde(default)]
    pub(crate) blackboard: BTreeMap<String, Written>,
    /// Ways to choose a position, by name.
    #[serde(default)]
    pub(crate) queries: BTreeMap<String, Query>,
    /// Nodes that `use` can name.
    #[serde(default)]
    pub(crate) subtrees: BTreeMap<String, Node>,
    /// The node that runs first.
    pub(crate) root: Node,
}

impl TreeDef {
    /// A tree with this root.
    pub fn new(root: Node) -> TreeDef {
        let (version, think, blackboard, queries, subtrees) = Default::default();
        TreeDef { version, think, blackboard, queries, subtrees, root }
    }

    /// Sets the time between two looks at the conditions that could interrupt; 0.1 s by default.
    #[must_use]
    pub fn thinking_every(self, time: Seconds) -> TreeDef {
        TreeDef { think: Some(time), ..self }
    }

    /// Adds a variable to the blackboard. It begins as false, 0 or none.
    #[must_use]
    pub fn variable(mut self, name: &str, kind: Kind) -> TreeDef {
        let written = match kind {
            Kind::Flag => Written::Flag(false),
            Kind::Number => Written::Number(0.0),
            Kind::Point => Written::Text("point".into()),
            Kind::Target => Written::Text("target".into()),
            Kind::Name => Written::Text("name".into()),
        };
        self.blackboard.insert(name.into(), written);
        self
    }

    /// Adds a position query, for tasks to name.
    #[must_use]
    pub fn query(mut self, name: &str, query: Query) -> TreeDef {
        self.queries.insert(name.into(), query);
        self
    }

    /// Adds a subtree, for [`Node::subtree`].
    #[must_use]
    pub fn subtree(mut self, name: &str, node: Node) -> TreeDef {
        self.subtrees.insert(name.into(), node);
        self
    }
}

/// When parallel branches end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Until {
    /// When all have succeeded, or one fails.
    #[default]
    All,
    /// When any one ends, with its result.
    Any,
    /// When the first in the list ends, with its result.
    First,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum After {
    Success,
    Failure,
    Either,
}

/// A way from one state to another.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Transition {
    /// The state to go to.
    pub(crate) to: String,
    /// A condition that must hold.
    pub(crate) r#if: Option<Written>,
    /// An event that must have come.
    pub(crate) on: Option<String>,
    /// How the state must have ended.
    pub(crate) after: Option<After>,
}

impl Transition {
    fn plain(to: &str) -> Transition {
        Transition { to: to.into(), r#if: None, on: None, after: None }
    }

    /// It is taken as soon as a condition holds.
    pub fn when(condition: &str, to: &str) -> Transition {
        Transition { r#if: Some(Written::Text(condition.into())), ..Transition::plain(to) }
    }

    /// It is taken on an event.
    pub fn on(event: &str, to: &str) -> Transition {
        Transition { on: Some(event.into()), ..Transition::plain(to) }
    }

    /// It is taken when its state succeeds.
    pub fn after_success(to: &str) -> Transition {
        Transition { after: Some(After::Success), ..Transition::plain(to) }
    }

    /// It is taken when its state fails.
    pub fn after_failure(to: &str) -> Transition {
        Transition { after: Some(After::Failure), ..Transition::plain(to) }
    }
}

/// One node of a tree, with all that is under it. Each method is the key of the same name in a file,
/// unless it says otherwise. Conditions and other expressions are text, as they are there.
///
/// ```
/// use v4_behavior::{Node, Seconds};
///
/// let root = Node::priority([
///     Node::task("flee").during("health < 0.3").named("Flee"),
///     Node::task("strike").when("distance(me, enemy_at) < 2").cooldown(Seconds(1.5)),
///     Node::task("patrol"),
/// ]);
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case")]
#[must_use]
pub struct Node {
    /// What transitions and explanations call the node.
    pub(crate) name: Option<String>,
    /// Runs one of the vocabulary's tasks.
    pub(crate) task: Option<String>,
    /// The task's parameters.
    pub(crate) with: BTreeMap<String, Written>,
    /// Waits so many seconds, or `"forever"`.
    pub(crate) wait: Option<Written>,
    /// Sets variables, in order of name, and succeeds.
    pub(crate) set: Option<BTreeMap<String, Written>>,
    /// Runs one of the file's `subtrees`.
    pub(crate) r#use: Option<String>,
    /// Runs these in turn, until one fails.
    pub(crate) sequence: Option<Vec<Node>>,
    /// Runs the first of these that does not fail. An earlier one interrupts a later.
    pub(crate) priority: Option<Vec<Node>>,
    /// Runs these at once.
    pub(crate) parallel: Option<Vec<Node>>,
    /// When a `parallel` ends.
    pub(crate) until: Option<Until>,
    /// Runs the one of these with the highest `score`.
    pub(crate) utility: Option<Vec<Node>>,
    /// The share by which another option of a `utility` must beat the one that runs, or `"forever"`.
    pub(crate) inertia: Option<Written>,
    /// Runs these as a state machine, by their `transitions`.
    pub(crate) states: Option<Vec<Node>>,
    /// The node begins only when this holds.
    pub(crate) r#if: Option<Written>,
    /// As `if`, and the node fails as soon as this does not hold.
    pub(crate) r#while: Option<Written>,
    /// The node begins only in the step after this event.
    pub(crate) on: Option<String>,
    /// The seconds after it ends in which it cannot begin.
    pub(crate) cooldown: Option<Written>,
    /// The seconds after which it fails.
    pub(crate) timeout: Option<Written>,
    /// How many times it runs, or `"forever"`.
    pub(crate) repeat: Option<Written>,
    /// Whether its failure counts as success.
    pub(crate) optional: bool,
    /// A node that is kept running for as long as this one, such as to claim a role.
    pub(crate) hold: Option<Box<Node>>,
    /// Its score as an option of a `utility`.
    pub(crate) score: Option<Written>,
    /// A list of targets, for each of which it is scored.
    pub(crate) for_each: Option<String>,
    /// The variable that holds the target.
    pub(crate) r#as: Option<String>,
    /// The ways out of it, as a state.
    pub(crate) transitions: Vec<Transition>,
}

fn text(text: &str) -> Option<Written> {
    Some(Written::Text(text.into()))
}

impl Node {
    /// Runs one of the vocabulary's tasks.
    pub fn task(name: &str) -> Node {
        Node { task: Some(name.into()), ..Node::default() }
    }

    /// Gives the task a parameter.
    pub fn with(mut self, param: &str, value: &str) -> Node {
        self.with.insert(param.into(), Written::Text(value.into()));
        self
    }

    /// Waits, and then succeeds.
    pub fn wait(time: Seconds) -> Node {
        Node { wait: Some(Written::Number(time.0)), ..Node::default() }
    }

    /// Waits until it is interrupted: `"wait": "forever"`.
    pub fn wait_forever() -> Node {
        Node { wait: text("forever"), ..Node::default() }
    }

    /// Sets a variable of the blackboard to an expression, and succeeds.
    pub fn set(variable: &str, value: &str) -> Node {
        Node {
            set: Some([(variable.into(), Written::Text(value.into()))].into()),
            ..Node::default()
        }
    }

    /// Succeeds if a condition holds, and otherwise fails: a node with only an `if`.
    pub fn check(condition: &str) -> Node {
        Node::default().when(condition)
    }

    /// Runs one of the tree's subtrees: `use`.
    pub fn subtree(name: &str) -> Node {
        Node { r#use: Some(name.into()), ..Node::default() }
    }

    /// Runs its children in turn, until one fails.
    pub fn sequence(children: impl IntoIterator<Item = Node>) -> Node {
        Node { sequence: Some(Vec::from_iter(children)), ..Node::default() }
    }

    /// Runs the first child that does not fail. An earlier child whose condition comes true interrupts it.
    #[doc(alias = "selector", alias = "fallback")]
    pub fn priority(children: impl IntoIterator<Item = Node>) -> Node {
        Node { priority: Some(Vec::from_iter(children)), ..Node::default() }
    }

    /// Runs its children at once.
    pub fn parallel(until: Until, children: impl IntoIterator<Item = Node>) -> Node {
        Node { parallel: Some(Vec::from_iter(children)), until: Some(until), ..Node::default() }
    }

    /// Runs the child with the highest [`score`](Self::score).
    pub fn utility(options: impl IntoIterator<Item = Node>) -> Node {
        Node { utility: Some(Vec::from_iter(options)), ..Node::default() }
    }

    /// Sets the share by which another option must beat the one that runs; 0.25 by default.
    pub fn inertia(self, share: f32) -> Node {
        Node { inertia: Some(Written::Number(share)), ..self }
    }

    /// Lets the option that is chosen run to its end: `"inertia": "forever"`.
    pub fn committed(self) -> Node {
        Node { inertia: text("forever"), ..self }
    }

    /// Gives an option of a utility its score. At 0 or below, it is not chosen.
    pub fn score(self, score: &str) -> Node {
        Node { score: text(score), ..self }
    }

    /// Scores an option for each target of a list. `variable` holds the one that is being scored,
    /// and then the one that wins: `for-each` and `as`.
    pub fn for_each(self, list: &str, variable: &str) -> Node {
        Node { for_each: Some(list.into()), r#as: Some(variable.into()), ..self }
    }

    /// A state machine, whose children are its states. It begins in the first.
    pub fn states(states: impl IntoIterator<Item = Node>) -> Node {
        Node { states: Some(Vec::from_iter(states)), ..Node::default() }
    }

    /// Gives a state a way out.
    pub fn transition(mut self, transition: Transition) -> Node {
        self.transitions.push(transition);
        self
    }

    /// Names the node, for transitions and explanations.
    pub fn named(self, name: &str) -> Node {
        Node { name: Some(name.into()), ..self }
    }

    /// Lets the node begin only when a condition holds: `if`.
    pub fn when(self, condition: &str) -> Node {
        Node { r#if: text(condition), ..self }
    }

    /// As [`when`](Self::when), and fails as soon as the condition does not hold: `while`.
    pub fn during(self, condition: &str) -> Node {
        Node { r#while: text(condition), ..self }
    }

    /// Lets the node begin only in the step after an event is signalled.
    pub fn on(self, event: &str) -> Node {
        Node { on: Some(event.into()), ..self }
    }

    /// Keeps the node from beginning again for this long after it ends.
    pub fn cooldown(self, time: Seconds) -> Node {
        Node { cooldown: Some(Written::Number(time.0)), ..self }
    }

    /// Fails the node after this long.
    pub fn timeout(self, time: Seconds) -> Node {
        Node { timeout: Some(Written::Number(time.0)), ..self }
    }

    /// Runs the node so many times, unless it fails.
    pub fn repeat(self, times: u16) -> Node {
        Node { repeat: Some(Written::Number(times.into())), ..self }
    }

    /// Runs the node again and again, until it fails: `"repeat": "forever"`.
    pub fn repeat_forever(self) -> Node {
        Node { repeat: text("forever"), ..self }
    }

    /// Turns the node's failure into success.
    pub fn optional(self) -> Node {
        Node { optional: true, ..self }
    }

    /// Runs another node first, and keeps it running for as long as this one, as a claim on a role
    /// does. If that ends, so does this one.
    pub fn hold(self, claim: Node) -> Node {
        Node { hold: Some(claim.into()), ..self }
    }
}

#[cfg(feature = "schema")]
v4_core::has_format!(TreeDef, TreeDef, "behavior-tree");
