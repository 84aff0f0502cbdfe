//! The sentries' behavior tree, and the names that it can use.

use glam::Vec3;
use v4_behavior::{Brain, Kind, Tree, Value, stock};
use v4_core::content::{Files, Findings};
use v4_core::{Tick, TickRate};

/// The variables by which the field tells a sentry of a lure, of what routs it, and to take refuge.
pub(crate) const LURE: &str = "lure";
pub(crate) const DANGER: &str = "danger";
pub(crate) const TOLD_TO_SHELTER: &str = "told_to_shelter";

pub(crate) type SentryTree = Tree<Task, Fact>;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Task {
    Stock(stock::Task),
    TakeRefuge,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fact {
    Stock(stock::Fact),
    TargetAt,
    GunRange,
    HasRefuge,
    Routed,
    SeesLead,
    Alarm,
}

impl From<stock::Task> for Task {
    fn from(task: stock::Task) -> Task {
        Task::Stock(task)
    }
}

impl From<stock::Fact> for Fact {
    fn from(fact: stock::Fact) -> Fact {
        Fact::Stock(fact)
    }
}

pub(crate) fn read(files: &Files, path: &str) -> Result<SentryTree, Findings> {
    let vocabulary = stock::vocabulary()
        .task("take_refuge", Task::TakeRefuge, &[])
        .fact("target_at", Fact::TargetAt, Kind::Point)
        .fact("gun_range", Fact::GunRange, Kind::Number)
        .fact("has_refuge", Fact::HasRefuge, Kind::Flag)
        .fact("routed", Fact::Routed, Kind::Flag)
        .fact("sees_lead", Fact::SeesLead, Kind::Flag)
        .fact("alarm", Fact::Alarm, Kind::Point);
    let file = files.document(path)?;
    let tree = Tree::read(&file, &vocabulary, TickRate::DEFAULT)?;
    let (mut brain, mut found) = (Brain::new(&tree, 0, Tick(0)), Findings::default());
    let point = Value::Point(Vec3::ZERO);
    for (name, value) in [(LURE, point), (DANGER, point), (TOLD_TO_SHELTER, Value::Flag(true))] {
        let cause = |refusal| format!("the game sets `{name}`: {refusal}");
        found.take(brain.set(&tree, name, value).map_err(|it| file.error("blackboard", cause(it))));
    }
    found.or(tree)
}
