use v4_core::content::Document;

use crate::{Kind, Param, Value, Vocabulary};

/// The ready-made tasks. Each says its name in a tree, and its parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// `patrol`: follows the routine.
    Patrol,
    /// `stand`: stays where it is for some `seconds`, facing `toward` a point if it is given one.
    Stand,
    /// `go_to`: goes `to` a point, which can move, at a walk or a `run`.
    GoTo,
    /// `investigate`: goes `to` a point, and looks around there for some `seconds`.
    Investigate,
    /// `search`: searches with its squad all that is within a `range` on foot `from` a point.
    Search,
    /// `chase`: runs after a `target`, until it is `within` some metres.
    Chase,
    /// `flee`: runs `from` a point, to where a `query` says.
    Flee,
    /// `take_cover`: claims cover `from` a point, and crouches there while that hides it.
    TakeCover,
    /// `take_position`: claims the point that a `query` finds against a `threat`, and runs there.
    TakePosition,
    /// `find_position`: puts the point that a `query` finds `into` a variable.
    FindPosition,
    /// `use_spot`: claims the nearest spot with a `tag`, and stays there for some `seconds`.
    UseSpot,
    /// `take_role`: has a `role` of its squad while it runs, and fails if the `limit` is reached.
    TakeRole,
    /// `use_ability`: uses an `ability`, `on` a target if it is given one, and waits for it to end.
    UseAbility,
    /// `call_for_help`: tells its squad and those in earshot `about` a point.
    CallForHelp,
}

/// The ready-made facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// `me`: where its feet are.
    Me,
    /// `curious`: whether it is at least that.
    Curious,
    /// `alert`: whether it is at least that.
    Alert,
    /// `hostile`: whether it is.
    Hostile,
    /// `lead`: where what last raised its suspicion was.
    Lead,
    /// `enemy`: the nearest enemy that it sees.
    Enemy,
    /// `enemies`: the list of all that it sees.
    Enemies,
    /// `position(target)`: where it sees a target, or else where its squad last knew of it.
    Position,
    /// `sees(target)`: whether it does.
    Sees,
    /// `contact`: where its squad last knew of any enemy.
    Contact,
    /// `contact_age`: the seconds since then, or a million if there is none.
    ContactAge,
    /// `holders('role')`: how many others of its squad have a role.
    Holders,
    /// `can_use('ability')`: whether it could use that now.
    CanUse,
    /// `health`: the attribute `Health` as a share of `MaxHealth`, or of 100. It is 1 with no pawn.
    Health,
}

const fn number(name: &'static str, default: f32) -> Param {
    Param::optional(name, Kind::Number, Value::Number(default))
}

const fn point(name: &'static str) -> Param {
    Param::required(name, Kind::Point)
}

/// The ready-made tasks and facts, and the event `hurt`. `T` and `F` can be [`Task`] and [`Fact`], or
/// enums of your own that hold them.
pub fn vocabulary<T: From<Task>, F: From<Fact>>() -> Vocabulary<T, F> {
    let run = Param::optional("run", Kind::Flag, Value::Flag(false));
    let no_point = |name| Param::optional(name, Kind::Point, Value::None);
    let tasks: [(&str, Task, &[Param]); 14] = [
        ("patrol", Task::Patrol, &[]),
        ("stand", Task::Stand, &[no_point("toward"), number("seconds", f32::INFINITY)]),
        ("go_to", Task::GoTo, &[point("to"), run]),
        ("investigate", Task::Investigate, &[point("to"), run, number("seconds", 4.0)]),
        ("search", Task::Search, &[point("from"), number("range", 12.0), number("seconds", 1.5)]),
        ("chase", Task::Chase, &[Param::required("target", Kind::Target), number("within", 1.5)]),
        ("flee", Task::Flee, &[point("from"), Param::query("query", Some("flee"))]),
        ("take_cover", Task::TakeCover, &[point("from"), Param::query("query", Some("cover"))]),
        ("take_position", Task::TakePosition, &[Param::query("query", None), no_point("threat")]),
        (
            "find_position",
            Task::FindPosition,
            &[Param::query("query", None), no_point("threat"), Param::output("into", Kind::Point)],
        ),
        ("use_spot", Task::UseSpot, &[Param::text("tag", None), number("seconds", f32::INFINITY)]),
        ("take_role", Task::TakeRole, &[Param::text("role", None), number("limit", 1.0)]),
        (
            "use_ability",
            Task::UseAbility,
            &[Param::text("ability", None), Param::optional("on", Kind::Target, Value::None)],
        ),
        ("call_for_help", Task::CallForHelp, &[point("about")]),
    ];
    let facts = [
        ("me", Fact::Me, Kind::Point),
        ("curious", Fact::Curious, Kind::Flag),
        ("alert", Fact::Alert, Kind::Flag),
        ("hostile", Fact::Hostile, Kind::Flag),
        ("lead", Fact::Lead, Kind::Point),
        ("enemy", Fact::Enemy, Kind::Target),
        ("contact", Fact::Contact, Kind::Point),
        ("contact_age", Fact::ContactAge, Kind::Number),
        ("health", Fact::Health, Kind::Number),
    ];
    let vocabulary = Vocabulary::default()
        .event("hurt")
        .targets("enemies", Fact::Enemies.into())
        .fact_about("position", Fact::Position.into(), Kind::Target, Kind::Point)
        .fact_about("holders", Fact::Holders.into(), Kind::Name, Kind::Number)
        .fact_about("can_use", Fact::CanUse.into(), Kind::Name, Kind::Flag)
        .fact_about("sees", Fact::Sees.into(), Kind::Target, Kind::Flag);
    let vocabulary = tasks
        .into_iter()
        .fold(vocabulary, |all, (name, task, params)| all.task(name, task.into(), params));
    facts.into_iter().fold(vocabulary, |all, (name, fact, kind)| all.fact(name, fact.into(), kind))
}

/// A guard who patrols, investigates, searches, calls for help, and chases to use the ability `Strike`.
pub fn guard() -> Document {
    Document::new("guard.json", include_str!("../../content/guard.json"))
}

/// A soldier whose squad takes turns: two step out to use the ability `Shoot`, one goes round the
/// flank under their fire, and the rest keep in cover.
pub fn soldier() -> Document {
    Document::new("soldier.json", include_str!("../../content/soldier.json"))
}
