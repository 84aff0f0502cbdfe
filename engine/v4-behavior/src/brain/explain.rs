//! What a brain is doing, and why.

use std::fmt;

use v4_core::{Printable, Seconds, Tick, Ticks};

use super::state::{Brain, Left, NONE};
use super::{Departure, Reason};
use crate::expression::Scope;
use crate::tree::{Body, Layout};
use crate::{Host, TargetId, Tree, Value};

/// What a brain is doing and why, from [`Brain::explain`]. Print it, or draw its parts.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// The nodes that are running, each before those under it.
    pub active: Vec<Branch>,
    /// The last three branches that it left, with the latest first.
    pub left: Vec<Departure>,
    /// Each variable with its value.
    pub blackboard: Vec<(String, Value)>,
    /// The node that looped without waiting, if the brain has been stopped for that.
    pub runaway: Option<String>,
}

/// One running node of an [`Explanation`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Branch {
    /// The node's name, its task's, or its kind.
    pub name: String,
    /// How many nodes are above it.
    pub depth: usize,
    /// Why it runs: its conditions with the values in them, its place, or its score.
    pub why: String,
    /// Each earlier child of its priority, or other option of its utility that has no score, with why that does not run.
    pub passed_over: Vec<(String, String)>,
    /// If it is an option of a utility: every option's score now, with the highest first.
    pub scores: Vec<Score>,
}

/// What one option of a utility scores, for one target.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// The option's name.
    pub option: String,
    /// The target, if it is scored for each.
    pub target: Option<TargetId>,
    /// The score, before any inertia.
    pub score: f32,
    /// Whether this is the one that runs.
    pub is_running: bool,
    /// The score's expression, with the values in it.
    pub why: String,
}

struct Explainer<'a, H: Host> {
    brain: &'a Brain,
    layout: &'a Layout,
    scope: Scope<'a, H>,
    now: u32,
}

impl Brain {
    /// Says what the brain is doing and why. Conditions and scores are worked out again, as they are
    /// now; [`step_traced`](Self::step_traced) gives them as each choice is made. With a tree that
    /// the brain has not yet been stepped with, it is empty.
    pub fn explain<H: Host>(
        &self,
        tree: &Tree<H::Task, H::Fact>,
        host: &H,
        now: Tick,
    ) -> Explanation {
        let (layout, now) = (&tree.layout, self.age(now));
        if self.tree != layout.hash {
            return Explanation::default();
        }
        let explainer = Explainer { brain: self, layout, scope: self.scope(tree, host, now), now };
        let is_active = |index: &u16| self.leaf_under(*index, layout.node(*index)).is_some();
        let values = layout.variables.iter().zip(&self.variables);
        Explanation {
            active: (0..layout.nodes.len() as u16)
                .filter(is_active)
                .map(|it| explainer.branch(it))
                .collect(),
            left: self
                .left
                .iter()
                .filter(|it| it.node != NONE)
                .map(|it| departure(self, layout, it))
                .collect(),
            blackboard: values
                .map(|(variable, (_, value))| (variable.name.clone(), *value))
                .collect(),
            runaway: (self.runaway != NONE).then(|| layout.path(self.runaway)),
        }
    }
}

fn departure(brain: &Brain, layout: &Layout, left: &Left) -> Departure {
    let (node, by) =
        (layout.node(left.node), if left.by == NONE { "" } else { &layout.node(left.by).label });
    let why = match left.reason {
        Reason::Succeeded => "it succeeded".into(),
        Reason::Failed => "it failed".into(),
        Reason::ConditionEnded => {
            format!("`{}` stopped holding", node.during.as_ref().map_or("", |it| &it.text))
        }
        Reason::TimedOut => "its time ran out".into(),
        Reason::Outranked if left.by == left.node => "its event came again".into(),
        Reason::Outranked => format!("{by} comes first, and could run"),
        Reason::Outscored if left.by == left.node => "another target scored more".into(),
        Reason::Outscored if left.by == node.parent => "no option scored above 0".into(),
        Reason::Outscored => format!("{by} scored more"),
        Reason::Transition => format!("a transition led to {by}"),
        Reason::ParallelEnded => format!("{by} ended"),
        Reason::Stopped => "the brain was stopped".into(),
    };
    Departure { branch: layout.path(left.node), at: brain.tick(left.at), reason: left.reason, why }
}

impl<H: Host> Explainer<'_, H> {
    fn seconds(&self, ticks: u32) -> Seconds {
        self.layout.rate.seconds(Ticks(ticks))
    }

    fn branch(&self, index: u16) -> Branch {
        let (layout, node) = (self.layout, self.layout.node(index));
        let siblings = Vec::from_iter(layout.children(node.parent).filter(|_| index > 0));
        let (mut reasons, mut passed_over, mut scores) = (Vec::new(), Vec::new(), Vec::new());
        let refusal = |other: &u16| (layout.node(*other).label.clone(), self.why_not(*other));
        match layout.node(node.parent).body {
            Body::Priority => {
                passed_over.extend(siblings.iter().take_while(|it| **it < index).map(refusal))
            }
            Body::Sequence if siblings.len() > 1 => {
                reasons.push(format!(
                    "step {} of {}",
                    siblings.partition_point(|it| *it <= index),
                    siblings.len()
                ));
            }
            Body::Utility(_) if index > 0 => {
                let scored;
                (scores, scored) = self.scores(node.parent, index);
                passed_over.extend(
                    siblings.iter().filter(|it| !scored.contains(it) && **it != index).map(refusal),
                );
            }
            _ => {}
        }
        reasons.extend((node.on != 0).then(|| format!("on `{}`", layout.event_name(node.on))));
        reasons.extend(node.condition.iter().map(|it| format!("if {}", self.scope.describe(it))));
        reasons.extend(node.during.iter().map(|it| format!("while {}", self.scope.describe(it))));
        if node.end == index + 1 {
            let since = self.brain.tracks[usize::from(node.tracks.start)].since;
            reasons.push(format!("for {:.1} s", self.seconds(self.now.saturating_sub(since)).0));
        }
        let depth = layout.upward(index).count() - 1;
        Branch { name: node.label.clone(), depth, why: reasons.join("; "), passed_over, scores }
    }

    /// With the options that have any.
    fn scores(&self, utility: u16, running: u16) -> (Vec<Score>, Vec<u16>) {
        let (mut scores, mut options) = (Vec::new(), Vec::new());
        self.brain.score_options(
            self.layout,
            (utility, Some(running)),
            &self.scope,
            self.now,
            &mut |candidate| {
                let node = self.layout.node(candidate.option);
                let Some(choice) = &node.choice else { return };
                let variable = choice.targets.map(|(_, variable)| variable);
                let scope = Scope { candidate: variable.zip(candidate.target), ..self.scope };
                let is_running = self.brain.is_running(self.layout, Some(running), &candidate);
                let (option, why) = (node.label.clone(), scope.describe(&choice.score));
                scores.push(Score {
                    option,
                    target: candidate.target,
                    score: candidate.score,
                    is_running,
                    why,
                });
                options.push(candidate.option);
            },
        );
        scores.sort_by(|one, other| other.score.total_cmp(&one.score));
        (scores, options)
    }

    fn why_not(&self, index: u16) -> String {
        let (layout, node) = (self.layout, self.layout.node(index));
        let can_begin = || self.brain.admits(layout, index, &self.scope, self.now);
        let mut conditions = node.condition.iter().chain(&node.during);
        let has_targets = node.choice.as_ref().is_some_and(|it| it.targets.is_some());
        match self.brain.cooling(node, self.now) {
            ticks @ 1.. => {
                format!("it cools down for {:.1} s more", self.seconds(ticks).0.max(0.1))
            }
            _ if node.on != 0 => format!("it waits for `{}`", self.layout.event_name(node.on)),
            _ if has_targets => {
                match self.brain.scoring_targets(layout, index, &self.scope, self.now) {
                    0 => "no target will do".into(),
                    _ => "it has failed on every target".into(),
                }
            }
            _ if let Some(unmet) = conditions.find(|it| !self.scope.holds(&it.expression)) => {
                format!("it needs {}", self.scope.describe(unmet))
            }
            _ if node.opens_by_children && !can_begin() => match node.body {
                Body::Utility(_) => "no option scores above 0".into(),
                Body::Priority => "nothing in it can begin".into(),
                _ => self.why_not(index + 1),
            },
            _ if node.is_gated && !self.brain.has_failed(node) => {
                "it will run when the brain next thinks".into()
            }
            _ => "it has failed".into(),
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = Vec::from_iter(
            self.runaway.iter().map(|node| format!("stopped: {node} loops without waiting")),
        );
        for Branch { name, depth, why, passed_over, scores } in &self.active {
            let indent = "  ".repeat(*depth);
            lines
                .extend(passed_over.iter().map(|(name, why)| format!("{indent}not {name}: {why}")));
            for Score { option, target, score, is_running, why } in scores {
                let target = target.map_or(String::new(), |target| format!(" for {target:?}"));
                let verdict = if *is_running { "chosen" } else { "lost" };
                lines.push(format!(
                    "{indent}{verdict}: {option}{target} scores {} by {why}",
                    Value::Number(*score)
                ));
            }
            lines.push(format!("{indent}> {name}{}{why}", if why.is_empty() { "" } else { ": " }));
        }
        lines.extend(
            self.left
                .iter()
                .map(|left| format!("left {} at tick {}: {}", left.branch, left.at.0, left.why)),
        );
        lines.extend(self.blackboard.iter().map(|(name, value)| format!("{name} = {value}")));
        lines.iter().try_for_each(|line| writeln!(f, "{}", Printable(line)))
    }
}
