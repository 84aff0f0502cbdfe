//! How a mission begins, goes on and ends.

use v4_core::content::Files;
use v4_core::{Cell, Outcome, Seat, Seconds};
use v4_field::{
    ActorId, Command, Event, Genre, Ground, InvalidLevel, InvalidState, Life, Review, Side, Unused,
    World, WorldMut,
};

use crate::day::Day;
use crate::gala::Gala;
use crate::tuning::{DETECTION_SPEED, SEARCH_TIME};
use crate::{Action, Stealth, Tuning};

/// Points for the contract, for never being spotted, and for leaving no body to be found.
const FEE: u64 = 5000;
const UNSEEN: u64 = 3000;
const TIDY: u64 = 2000;

impl Stealth {
    /// The actor whom the contract is on.
    pub fn target(&self) -> ActorId {
        self.target
    }

    /// The guests who are still there.
    pub fn guests(&self) -> impl Iterator<Item = &v4_crowd::Agent> {
        self.gala.guests()
    }

    fn judge(&mut self, sim: &mut WorldMut<'_>) {
        let world = sim.world();
        let is_out =
            world.hero().is_some_and(|it| it.is_up() && world.is_near_mark(it.at, 0.5, "exit"));
        if !self.is_fulfilled && world.actor(self.target).is_none_or(|it| it.life() == Life::Dead) {
            self.is_fulfilled = true;
            sim.award(FEE);
            sim.say("stealth-target-down");
        } else if self.is_fulfilled && is_out && !world.is_decided() {
            sim.award(
                UNSEEN * u64::from(self.blown.is_empty()) + TIDY * u64::from(!self.was_untidy),
            );
            sim.end(Outcome::Cleared);
        }
    }
}

impl Genre for Stealth {
    const CELL: Cell = Cell::STEALTH;
    const MODE: &'static str = "Stealth.Contract";
    const FOLDER: &'static str = "stealth";
    const KNOBS: &'static [&'static str] = &[DETECTION_SPEED, SEARCH_TIME];
    const NEEDS: &'static [&'static str] = &[crate::verbs::CREEP];
    type Tuning = Tuning;
    type Action = Action;

    fn files() -> Files {
        v4_field::embed!("stealth", ["en", "pt"])
    }

    fn review(review: &mut Review<'_>, tuning: &Tuning) {
        let target = tuning.target.key();
        review.opens(Ground::Door);
        // A guard who can only be seen still watches.
        review.reaches_foes(|part| if part.kind.key() == target { 0.0 } else { f32::MAX });
        review.reaches_mark("exit");
        let zones = tuning.zones.iter().map(|(mark, _)| mark.as_str());
        review.reads_marks(zones.chain(["exit", "bin", "alarm", "gathering"]));
        review.needs_flat_ground();
        review.ignores([
            Unused::Guns(Side::Friend),
            Unused::Tasks(Some(target)),
            Unused::Reserves,
            Unused::SentryKeysOfOthers,
            Unused::SpeedsOfOthers,
        ]);
    }

    fn begin(sim: &mut WorldMut<'_>, tuning: &Tuning) -> Result<Self, InvalidLevel> {
        let world = sim.world();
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
        let gala = Gala::new(sim, tuning)?;
        Ok(Stealth {
            hero,
            target,
            gala,
            day,
            blown: Vec::new(),
            task: None,
            coin: None,

            was_untidy: false,
            is_fulfilled: false,
        })
    }

    fn restore(self, world: World<'_>, tuning: &Tuning) -> Result<Self, InvalidState> {
        self.restored(world, tuning)
    }

    fn command(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        _: Seat,
        command: &Command<Action>,
    ) {
        self.act(sim, tuning, command);
        self.keep_cover(sim, tuning);
    }

    fn react(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        let [speed, search] = [DETECTION_SPEED, SEARCH_TIME].map(|it| sim.world().knob(it));
        (sim.vigilance_mut().speed, sim.vigilance_mut().search) = (speed, Seconds(search));
        sim.open_fire(tuning.reaction, tuning.accuracy);
        for event in sim.events() {
            match event {
                Event::Cue { actor, cue } if actor == self.hero => {
                    _ = self.finish(sim, tuning, cue)
                }
                Event::Found(_) => self.was_untidy = true,
                _ => {}
            }
        }
        self.gala.step(sim, self.target);
        self.judge(sim);
    }

    fn progress(&self, world: World<'_>) -> f32 {
        let is_dressed = world.hero().is_some_and(|it| it.get("DisguiseClass") > 0.0);
        if self.is_fulfilled { 1.0 } else { 0.4 * f32::from(is_dressed) }
    }
}
