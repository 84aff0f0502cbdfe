#![doc = include_str!("../README.md")]

mod bot;
mod hero;
mod master;
mod picture;

use serde::{Deserialize, Serialize};
use v4_core::content::{Files, Findings, Table};
use v4_core::{Cell, Outcome, Seconds, Tag, Tick};
pub use v4_field;
use v4_field::{
    Actor, ActorId, Event, Genre, Hands, InvalidLevel, Mission, Painter, Plan, Side, Turn, World,
};
use v4_modes::{Registry, Shelves};
use v4_present::{Pad, Seat};

use crate::hero::{Blow, Move};
use crate::master::{Attack, Master};

const BOSS_DAMAGE: &str = "boss-damage";
const PARRY_WINDOW: &str = "parry-window";
/// One whose posture is gone has this tag until it comes back.
const BROKEN: Tag = Tag::new("Held.Broken");
const PRIZE: u64 = 6000;

/// The action RPG cell, and its part of a mission's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ActionRpg {
    hero: ActorId,
    master: Master,
    /// What was pressed too early, and when.
    buffered: Option<(Move, Tick)>,
    /// When the hero's last move began.
    began: Tick,
}

/// A duel's `tuning`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Tuning {
    light: Blow,
    heavy: Blow,
    /// The share of the master's health that a finisher takes.
    finisher: f32,
    /// The posture that a parry takes from him.
    parry: f32,
    /// The share of a blow that gets through a parry that came too early.
    block: f32,
    /// His, by name.
    attacks: Table<Attack>,
    /// The least and the most time between two of his strings.
    pause: [Seconds; 2],
}

impl ActionRpg {
    /// The tick on which his attack will land, if he has begun one.
    pub fn next_blow(&self) -> Option<Tick> {
        self.master.swing.map(|it| it.lands)
    }

    fn pair<'a>(&self, world: World<'a>) -> Option<(&'a Actor, &'a Actor)> {
        world.actor(self.hero).zip(world.actor(self.master.id))
    }
}

fn is_broken(actor: &Actor) -> bool {
    actor.pawn().tags().has(&BROKEN)
}

/// Takes posture, which breaks at nothing. It is whole again when the break is over.
fn shake(turn: &mut Turn<'_>, id: ActorId, posture: f32) {
    if turn.world().actor(id).is_some_and(|it| !is_broken(it)) {
        turn.adjust(id, "Posture", -posture);
    }
    if turn
        .world()
        .actor(id)
        .is_some_and(|it| it.pawn().base("Posture").is_some_and(|it| it <= 0.0))
    {
        turn.adjust(id, "Posture", f32::MAX);
        turn.apply(id, "ActionRPG.Broken");
        turn.say("arpg-broken");
    }
}

impl Genre for ActionRpg {
    const CELL: Cell = Cell::ACTION_RPG;
    const MODE: &'static str = "ActionRPG.Duel";
    const FOLDER: &'static str = "arpg";
    const KNOBS: &'static [&'static str] = &[BOSS_DAMAGE, PARRY_WINDOW];
    const HARM: &'static str = "ActionRPG.Blow";
    const LEAD_IN: Seconds = Seconds(3.0);
    type Tuning = Tuning;
    type Bot = ();

    fn files() -> Files {
        v4_field::embed!("arpg", ["en", "pt"])
    }

    fn begin(turn: &mut Turn<'_>, tuning: &Tuning) -> Result<Self, InvalidLevel> {
        master::check(tuning)?;
        tuning.light.check("tuning.light").and(tuning.heavy.check("tuning.heavy"))?;
        let [least, most] = tuning.pause.map(|it| it.0);
        let shares = [("finisher", tuning.finisher, 0.0..=1.0), ("block", tuning.block, 0.0..=1.0)];
        InvalidLevel::check(
            "tuning",
            shares
                .into_iter()
                .chain([("parry", tuning.parry, 0.0..=100.0), ("pause[1]", most, least..=60.0)]),
        )?;
        let first = |side| {
            turn.world()
                .standing(side)
                .next()
                .map(Actor::id)
                .ok_or(InvalidLevel::new("cast", "a duel needs a friend and a foe"))
        };
        let (hero, master) = (first(Side::Friend)?, first(Side::Foe)?);
        [hero, master].into_iter().for_each(|id| turn.apply(id, "ActionRPG.Breath"));
        Ok(ActionRpg { hero, master: Master::new(master), buffered: None, began: Tick(0) })
    }

    fn command(&mut self, turn: &mut Turn<'_>, _: &Tuning, hands: Hands) {
        self.act(turn, hands);
    }

    fn react(&mut self, turn: &mut Turn<'_>, tuning: &Tuning) {
        for event in turn.events() {
            match event {
                Event::Cue { actor, cue } if actor == self.hero => {
                    _ = self.strike(turn, tuning, cue)
                }
                Event::Landed { .. } => _ = self.finish(turn, tuning),
                _ => {}
            }
        }
        self.fight(turn, tuning);
        if let Some((hero, _)) =
            self.pair(turn.world()).filter(|it| !it.1.is_up() && !turn.world().is_decided())
        {
            turn.award(PRIZE + (PRIZE as f32 * hero.health()) as u64);
            turn.end(Outcome::Cleared);
        }
    }

    fn progress(&self, world: World<'_>) -> f32 {
        self.pair(world).map_or(1.0, |(_, master)| 1.0 - master.health())
    }

    fn draw(&self, painter: &mut Painter<'_, '_>, tuning: &Tuning) {
        self.paint(painter, tuning);
    }

    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        (): &mut (),
        _: Seat,
        _: Option<&str>,
    ) -> Pad {
        bot::pad(mission.genre(), mission.world(plan), plan.tuning()).unwrap_or(Pad::IDLE)
    }
}

/// Publishes the mode and its feature. It is [`v4_field::register`], compiled here once for every host.
pub fn register(registry: &mut Registry<Shelves>, files: &Files) -> Result<(), Findings> {
    v4_field::register::<ActionRpg>(registry, files)
}
