#![doc = include_str!("../README.md")]

mod bot;
mod orders;
mod patrols;
mod picture;

use serde::{Deserialize, Serialize};
use v4_core::content::{Files, Findings, Named, Table};
use v4_core::takedowns::Takedown;
use v4_core::text::Translate;
use v4_core::{Cell, Name, Outcome, Seconds};
pub use v4_field;
use v4_field::{
    Actor, Event, Genre, Hands, InvalidLevel, Kind, Mission, Painter, Plan, Side, Turn, World,
};
use v4_modes::{Registry, Shelves};
use v4_present::{Pad, Readout, Seat};

pub use crate::bot::Bot;
use crate::orders::Member;

const PATROL_DENSITY: &str = "patrol-density";
const VISION_HALF_ANGLE: &str = "vision-half-angle";
/// Points for each takedown, and for the mission.
const BOUNTY: u64 = 300;
const PRIZE: u64 = 4000;
const MOST_POINTS: f32 = 8.0;

/// The tactics cell, and its part of a mission's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tactics {
    squad: Vec<Member>,
    officers: usize,
    /// Places in the cast: the patrols that are out or have been taken down.
    mustered: Vec<usize>,
}

/// A tactics level's `tuning`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Tuning {
    /// The kind that must be taken down.
    officer: Name<Kind>,
    /// How many of the cast's reserves patrol, at a density of 1.
    patrols: u8,
    /// By kind.
    specialists: Table<Specialist>,
    /// Of the guards' fire.
    reaction: Seconds,
    accuracy: f32,
}

#[derive(Debug, Serialize, Deserialize)]
struct Specialist {
    name: String,
    /// Those that it knows, the favourite first.
    takedowns: Vec<Name<Takedown>>,
}

impl Named for Specialist {
    const KIND: &'static str = "specialist";
}

impl Tuning {
    fn check(&self, world: World<'_>) -> Result<(), InvalidLevel> {
        let kinds = world.level().kinds();
        kinds.find(self.officer.as_str()).map_err(InvalidLevel::at("tuning.officer"))?;
        for (kind, specialist) in self.specialists.iter() {
            let known = specialist
                .takedowns
                .iter()
                .try_for_each(|it| world.takedowns().find(it.as_str()).map(drop));
            kinds
                .find(kind.as_str())
                .and(known)
                .map_err(InvalidLevel::at(format!("tuning.specialists.{kind}")))?;
        }
        for (kind, _) in kinds.iter().filter(|it| it.1.side == Side::Friend) {
            self.specialists.find(kind.as_str()).map_err(InvalidLevel::at("tuning.specialists"))?;
        }
        InvalidLevel::check("tuning", [("accuracy", self.accuracy, 0.0..=1.0)])
    }

    fn specialist(&self, actor: &Actor) -> Option<&Specialist> {
        self.specialists.get(actor.kind().cast())
    }

    fn officers<'a>(&self, world: World<'a>) -> impl Iterator<Item = &'a Actor> + use<'a> {
        let officer = self.officer.key();
        world.standing(Side::Foe).filter(move |it| it.kind() == officer)
    }
}

impl Genre for Tactics {
    const CELL: Cell = Cell::TACTICS;
    const MODE: &'static str = "Tactics.Patrol";
    const FOLDER: &'static str = "tactics";
    const KNOBS: &'static [&'static str] = &[PATROL_DENSITY, VISION_HALF_ANGLE];
    type Tuning = Tuning;
    type Bot = Bot;

    fn files() -> Files {
        v4_field::embed!("tactics", ["en", "pt"])
    }

    fn begin(turn: &mut Turn<'_>, tuning: &Tuning) -> Result<Self, InvalidLevel> {
        let world = turn.world();
        world.level().needs("exit")?;
        tuning.check(world)?;
        let squad = world.standing(Side::Friend).map(|it| Member::new(it.id())).collect();
        let mut tactics =
            Tactics { squad, officers: tuning.officers(world).count(), mustered: Vec::new() };
        tactics.staff(turn, tuning);
        Ok(tactics)
    }

    fn command(&mut self, turn: &mut Turn<'_>, tuning: &Tuning, hands: Hands) {
        self.take_orders(turn, hands);
        self.squad.iter_mut().for_each(|member| member.obey(turn, tuning));
    }

    fn react(&mut self, turn: &mut Turn<'_>, tuning: &Tuning) {
        self.staff(turn, tuning);
        turn.open_fire(tuning.reaction, tuning.accuracy);
        for event in turn.events() {
            if let Event::TookDown { attacker, victim, .. } = event {
                turn.carry(attacker, Some(victim));
                turn.award(BOUNTY);
            }
        }
        self.squad.retain(|member| turn.world().actor(member.id).is_some_and(Actor::is_up));
        let world = turn.world();
        self.officers = tuning.officers(world).count();
        if self.officers == 0
            && !world.is_decided()
            && world.standing(Side::Friend).any(|it| world.is_near_mark(it.at, 0.3, "exit"))
        {
            turn.award(PRIZE);
            turn.end(Outcome::Cleared);
        }
    }

    fn progress(&self, _: World<'_>) -> f32 {
        1.0 / (1.0 + self.officers as f32)
    }

    fn draw(&self, painter: &mut Painter<'_, '_>, tuning: &Tuning) {
        self.paint(painter, tuning);
    }

    fn readout(
        &self,
        world: World<'_>,
        words: &dyn Translate,
        name: &str,
    ) -> Option<Readout<'static>> {
        match name {
            "objective" => Some(Readout::Text(
                words.with("tactics-objective", &[("left", self.officers.into())]).to_uppercase(),
            )),
            "ActionPoints" => world.gauge(words, name, MOST_POINTS),
            _ => None,
        }
    }

    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        bot: &mut Bot,
        _: Seat,
        _: Option<&str>,
    ) -> Pad {
        bot.pad(mission, plan)
    }
}

/// Publishes the mode and its feature. It is [`v4_field::register`], compiled here once for every host.
pub fn register(registry: &mut Registry<Shelves>, files: &Files) -> Result<(), Findings> {
    v4_field::register::<Tactics>(registry, files)
}
