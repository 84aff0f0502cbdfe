//! A tree as it is written, in a file or in Rust.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use v4_core::Seconds;
use v4_core::content::Version;

use crate::{Kind, Query};

/// A number, a flag, or the text of an expression or a name.
#[derive(Clone, Debug, Serialize, Deserialize)]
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
pub struct TreeDef {
    version: Version<1>,
    pub(crate) think: Option<Seconds>,
    #[serde(default)]
    pub(crate) blackboard: BTreeMap<String, Written>,
    #[serde(default)]
    pub(crate) queries: BTreeMap<String, Query>,
    #[serde(default)]
    pub(crate) subtrees: BTreeMap<String, Node>,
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
#[serde(rename_all = "kebab-case")]
pub(crate) enum After {
    Success,
    Failure,
    Either,
}

/// A way from one state to another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Transition {
    pub(crate) to: String,
    pub(crate) r#if: Option<Written>,
    pub(crate) on: Option<String>,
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
#[serde(default, rename_all = "kebab-case")]
#[must_use]
pub struct Node {
    pub(crate) name: Option<String>,
    pub(crate) task: Option<String>,
    pub(crate) with: BTreeMap<String, Written>,
    pub(crate) wait: Option<Written>,
    pub(crate) set: Option<BTreeMap<String, Written>>,
    pub(crate) r#use: Option<String>,
    pub(crate) sequence: Option<Vec<Node>>,
    pub(crate) priority: Option<Vec<Node>>,
    pub(crate) parallel: Option<Vec<Node>>,
    pub(crate) until: Option<Until>,
    pub(crate) utility: Option<Vec<Node>>,
    pub(crate) inertia: Option<Written>,
    pub(crate) states: Option<Vec<Node>>,
    pub(crate) r#if: Option<Written>,
    pub(crate) r#while: Option<Written>,
    pub(crate) on: Option<String>,
    pub(crate) cooldown: Option<Written>,
    pub(crate) timeout: Option<Written>,
    pub(crate) repeat: Option<Written>,
    pub(crate) optional: bool,
    pub(crate) hold: Option<Box<Node>>,
    pub(crate) score: Option<Written>,
    pub(crate) for_each: Option<String>,
    pub(crate) r#as: Option<String>,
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
