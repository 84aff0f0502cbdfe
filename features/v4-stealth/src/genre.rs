//! How a mission begins, goes on and ends.

use v4_core::content::Files;
use v4_core::{Cell, Outcome, Seat, Seconds};
use v4_field::v4_core::inspect::Description;
use v4_field::{
    ActorId, Command, Event, Genre, Ground, InvalidLevel, InvalidState, Life, Review, Side, Unused,
    World, WorldMut,
};

use crate::day::{Day, Outlook};
use crate::gala::Gala;
use crate::state::Agent;
use crate::tuning::{DETECTION_SPEED, SEARCH_TIME};
use crate::{Action, Stealth, Tuning};

/// Points for the contract, for never being spotted, and for leaving no body to be found.
const FEE: u64 = 5000;
const UNSEEN: u64 = 3000;
const TIDY: u64 = 2000;
/// In metres: how near a gate the last of the agents must be, and how near a glass the target drinks from it.
const AT_THE_GATE: f32 = 4.0;
const SIP: f32 = 2.0;
/// A target who is at a stop drinks once in so many ticks.
const THIRST: u64 = 300;

impl Stealth {
    /// The actor whom the contract is on.
    pub fn target(&self) -> ActorId {
        self.target
    }

    /// The guests who are still there.
    pub fn guests(&self) -> impl Iterator<Item = &v4_crowd::Agent> {
        self.gala.guests()
    }

    fn drink(&mut self, sim: &mut WorldMut<'_>) -> Option<()> {
        let world = sim.world();
        let target = world.actor(self.target).filter(|target| target.is_up())?;
        world.stop_of(target).filter(|_| world.now().0.is_multiple_of(THIRST))?;
        let glass = self.poisoned.iter().position(|glass| target.distance(*glass) < SIP)?;
        let health = target.get("Health");
        self.poisoned.remove(glass);
        sim.adjust(self.target, "Health", -health);
        Some(())
    }

    fn judge(&mut self, sim: &mut WorldMut<'_>) {
        let world = sim.world();
        let seats = Seat::all(world.seats() as u8).filter(|seat| !world.is_vacant(*seat));
        let agents =
            Vec::from_iter(seats.filter_map(|seat| world.player(seat)).filter(|it| it.is_up()));
        let is_out = agents.iter().any(|agent| world.is_near_mark(*agent, 0.5, "exit"))
            && agents.iter().all(|agent| world.is_near_mark(*agent, AT_THE_GATE, "exit"));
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
    const PLAYERS: u8 = 4;
    const LEVELS: &'static [&'static str] = &["level.json", "level-2.json"];
    const SENTRY: &'static str = "stealth/guard.json";
    type Tuning = Tuning;
    type Action = Action;

    fn files() -> Files {
        v4_field::embed!("stealth", ["en", "pt"])
            .under(v4_core::embed!("content", ["stealth/guard.json", "stealth/level-2.json"]))
    }

    fn review(review: &mut Review<'_>, tuning: &Tuning) {
        let target = tuning.target.key();
        review.opens(Ground::Door);
        // A guard who can only be seen still watches.
        review.reaches_foes(|part| if part.kind.key() == target { 0.0 } else { f32::MAX });
        review.reaches_mark("exit");
        let zones = tuning.zones.iter().map(|(mark, _)| mark.as_str());
        review.reads_marks(zones.chain(["exit", "bin", "alarm", "gathering", "poison", "glass"]));
        review.ignores([
            Unused::Guns(Side::Friend),
            Unused::Tasks(Some(target)),
            Unused::Reserves,
            Unused::SentryKeysOfOthers,
            Unused::SpeedsOfOthers,
        ]);
    }

    #[cfg(feature = "schema")]
    fn tuning_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        generator.subschema_for::<Tuning>()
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
        let (day, target) = (Day::of(world, target), target.id());
        sim.spawn_players();
        let mut stealth = Stealth {
            target,
            gala: Gala::new(sim, tuning)?,
            day,
            outlook: Outlook::default(),
            blown: Vec::new(),
            agents: sim.world().players().map(|player| Agent::new(player.id())).collect(),
            poisoned: Vec::new(),
            was_untidy: false,
            is_fulfilled: false,
            saved_task: None,
            saved_coin: None,
        };
        stealth.keep_cover(sim, tuning);
        Ok(stealth)
    }

    fn restore(self, world: World<'_>, tuning: &Tuning) -> Result<Self, InvalidState> {
        self.restored(world, tuning)
    }

    fn command(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        seat: Seat,
        command: &Command<Action>,
    ) {
        if seat.index() < self.agents.len() {
            self.act(sim, tuning, seat.index(), command);
        }
    }

    fn react(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        let [speed, search] = [DETECTION_SPEED, SEARCH_TIME].map(|it| sim.world().knob(it));
        (sim.vigilance_mut().speed, sim.vigilance_mut().search) = (speed, Seconds(search));
        sim.open_fire(tuning.reaction, tuning.accuracy);
        for event in sim.events() {
            match event {
                Event::Cue { actor, cue } => _ = self.finish(sim, tuning, actor, cue),
                Event::Found(_) => self.was_untidy = true,
                _ => {}
            }
        }
        self.gala.step(sim, tuning, self.target);
        self.keep_cover(sim, tuning);
        self.drink(sim);
        if let Some(target) = sim.world().actor(self.target) {
            self.outlook.update(sim.world(), target);
        }
        self.judge(sim);
    }

    fn describe(&self, _: World<'_>, _: &Tuning, description: &mut Description) {
        description.shapes.extend(self.gala.crowd.shapes());
    }

    fn progress(&self, world: World<'_>) -> f32 {
        let is_dressed = world.players().any(|agent| agent.get("DisguiseClass") > 0.0);
        if self.is_fulfilled { 1.0 } else { 0.4 * f32::from(is_dressed) }
    }
}
