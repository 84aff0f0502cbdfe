#![doc = include_str!("../README.md")]

mod bot;
mod cover;
mod day;
mod gala;
mod picture;
mod verbs;

use serde::{Deserialize, Serialize};
use v4_core::content::{Files, Findings, Table};
use v4_core::text::Translate;
use v4_core::{Cell, Key, Name, Outcome, Seconds};
pub use v4_field;
use v4_field::{
    ActorId, Event, Genre, Hands, InvalidLevel, Kind, Life, Mission, Painter, Plan, Turn, World,
};
use v4_modes::{Registry, Shelves};
use v4_present::{Pad, Readout, Seat};

use crate::cover::{Outfit, Zone};
use crate::day::Day;
use crate::gala::Gala;
use crate::verbs::Chore;

const DETECTION_SPEED: &str = "detection-speed";
const SEARCH_TIME: &str = "search-time";
/// Points for the contract, for never being spotted, and for leaving no body to be found.
const FEE: u64 = 5000;
const UNSEEN: u64 = 3000;
const TIDY: u64 = 2000;

/// The stealth cell, and its part of a mission's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stealth {
    hero: ActorId,
    target: ActorId,
    gala: Gala,
    day: Day,
    /// The outfits that guards have been warned of.
    blown: Vec<Key<Kind>>,
    chore: Option<Chore>,
    /// Where a coin is about to land.
    coin: Option<v4_field::Vec2>,
    /// Which of the open takedowns is meant, counting round.
    choice: u8,
    was_untidy: bool,
    is_fulfilled: bool,
}

/// A stealth level's `tuning`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Tuning {
    /// The kind of the one to take down.
    target: Name<Kind>,
    guests: u32,
    /// By the kind that wears it.
    outfits: Table<Outfit>,
    /// By mark.
    zones: Table<Zone>,
    /// Of the guards' fire.
    reaction: Seconds,
    accuracy: f32,
}

impl Stealth {
    /// The one to take down.
    pub fn target(&self) -> ActorId {
        self.target
    }

    /// The guests who are still there.
    pub fn guests(&self) -> impl Iterator<Item = &v4_crowd::Agent> {
        self.gala.guests()
    }

    fn judge(&mut self, turn: &mut Turn<'_>) {
        let world = turn.world();
        let is_out =
            world.hero().is_some_and(|it| it.is_up() && world.is_near_mark(it.at, 0.5, "exit"));
        if !self.is_fulfilled && world.actor(self.target).is_none_or(|it| it.life() == Life::Dead) {
            self.is_fulfilled = true;
            turn.award(FEE);
            turn.say("stealth-target-down");
        } else if self.is_fulfilled && is_out && !world.is_decided() {
            turn.award(
                UNSEEN * u64::from(self.blown.is_empty()) + TIDY * u64::from(!self.was_untidy),
            );
            turn.end(Outcome::Cleared);
        }
    }
}

impl Genre for Stealth {
    const CELL: Cell = Cell::STEALTH;
    const MODE: &'static str = "Stealth.Contract";
    const FOLDER: &'static str = "stealth";
    const KNOBS: &'static [&'static str] = &[DETECTION_SPEED, SEARCH_TIME];
    const ROUTES: &'static [&'static str] = &["alarm", "quiet"];
    const LEAD_IN: Seconds = Seconds(0.0);
    type Tuning = Tuning;
    type Bot = ();

    fn files() -> Files {
        v4_field::embed!("stealth", ["en", "pt"])
    }

    fn begin(turn: &mut Turn<'_>, tuning: &Tuning) -> Result<Self, InvalidLevel> {
        let world = turn.world();
        let target = world
            .actors()
            .iter()
            .find(|it| it.kind() == tuning.target.key() && world.schedule(it).is_some());
        let target = target.ok_or(InvalidLevel::new(
            "tuning.target",
            format!("no sentry of the kind `{}` is in the cast", tuning.target),
        ))?;
        tuning.check(world.level())?;
        let (hero, day, target) =
            (world.hero().map_or(target.id(), |it| it.id()), Day::of(world, target), target.id());
        let gala = Gala::new(turn, tuning)?;
        Ok(Stealth {
            hero,
            target,
            gala,
            day,
            blown: Vec::new(),
            chore: None,
            coin: None,
            choice: 0,
            was_untidy: false,
            is_fulfilled: false,
        })
    }

    fn command(&mut self, turn: &mut Turn<'_>, tuning: &Tuning, hands: Hands) {
        self.act(turn, tuning, hands);
        self.keep_cover(turn, tuning);
    }

    fn react(&mut self, turn: &mut Turn<'_>, tuning: &Tuning) {
        let [speed, search] = [DETECTION_SPEED, SEARCH_TIME].map(|it| turn.world().knob(it));
        (turn.vigilance_mut().speed, turn.vigilance_mut().search) = (speed, Seconds(search));
        turn.open_fire(tuning.reaction, tuning.accuracy);
        for event in turn.events() {
            match event {
                Event::Cue { actor, cue } if actor == self.hero => {
                    _ = self.finish(turn, tuning, cue)
                }
                Event::Found(_) => self.was_untidy = true,
                _ => {}
            }
        }
        self.gala.step(turn, self.target);
        self.judge(turn);
    }

    fn progress(&self, world: World<'_>) -> f32 {
        let is_dressed = world.hero().is_some_and(|it| it.get("DisguiseClass") > 0.0);
        if self.is_fulfilled { 1.0 } else { 0.4 * f32::from(is_dressed) }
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
        let text = match (name, world.actor(self.target)) {
            ("objective", _) if self.is_fulfilled => words.say("stealth-leave"),
            ("objective", Some(target)) if !target.is_up() => words.say("stealth-hide-target"),
            ("objective", Some(target)) => self.day.tell(world, target, words)?,
            _ => return None,
        };
        Some(Readout::Text(text.to_uppercase()))
    }

    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        (): &mut (),
        _: Seat,
        route: Option<&str>,
    ) -> Pad {
        bot::pad(
            mission.genre(),
            mission.world(plan),
            plan.tuning(),
            route.unwrap_or(Self::ROUTES[0]),
        )
        .unwrap_or(Pad::IDLE)
    }
}

/// Publishes the mode and its feature. It is [`v4_field::register`], compiled here once for every host.
pub fn register(registry: &mut Registry<Shelves>, files: &Files) -> Result<(), Findings> {
    v4_field::register::<Stealth>(registry, files)
}
