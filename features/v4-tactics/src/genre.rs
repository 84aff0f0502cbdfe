//! How a mission begins, goes on and ends.

use v4_core::content::Files;
use v4_core::{Cell, Outcome, Seat};
use v4_field::{
    Actor, Command, Event, Genre, InvalidLevel, InvalidState, Review, Side, Unused, World, WorldMut,
};

use crate::state::Member;
use crate::tuning::{PATROL_DENSITY, VISION_HALF_ANGLE};
use crate::{Action, Tactics, Tuning};

/// Points for each takedown, and for the mission.
const BOUNTY: u64 = 300;
const PRIZE: u64 = 4000;
impl Genre for Tactics {
    const CELL: Cell = Cell::TACTICS;
    const MODE: &'static str = "Tactics.Patrol";
    const FOLDER: &'static str = "tactics";
    const KNOBS: &'static [&'static str] = &[PATROL_DENSITY, VISION_HALF_ANGLE];
    const COMMANDS_A_SIDE: bool = true;
    const LEVELS: &'static [&'static str] = &["level.json", "level-2.json"];
    type Tuning = Tuning;
    type Action = Action;

    fn files() -> Files {
        v4_field::embed!("tactics", ["en", "pt"])
            .under(v4_core::embed!("content", ["tactics/level-2.json"]))
    }

    fn review(review: &mut Review<'_>, tuning: &Tuning) {
        // A soldier who can only be seen still watches.
        review.reaches_foes(|part| if part.kind == tuning.officer { 0.0 } else { f32::MAX });
        review.reaches_mark("exit");
        review.reads_marks(["exit", "hiding"]);
        review.ignores([
            Unused::Guns(Side::Friend),
            Unused::Disguises,
            Unused::Tasks(None),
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
        world.level().needs("exit")?;
        tuning.check(world)?;
        let squad = world.standing(Side::Friend).map(|it| Member::new(it.id())).collect();
        let mut tactics =
            Tactics { squad, officers: tuning.officers(world).count(), on_patrol: Vec::new() };
        tactics.staff(sim, tuning);
        Ok(tactics)
    }

    fn restore(self, world: World<'_>, _: &Tuning) -> Result<Self, InvalidState> {
        self.restored(world)
    }

    fn command(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        _: Seat,
        command: &Command<Action>,
    ) {
        for action in command.actions() {
            self.carry_out(sim, *action);
        }
        self.squad.iter_mut().for_each(|member| member.obey(sim, tuning));
    }

    fn react(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        self.staff(sim, tuning);
        sim.open_fire(tuning.reaction, tuning.accuracy);
        for event in sim.events() {
            if let Event::TookDown { attacker, victim, .. } = event {
                sim.carry(attacker, Some(victim));
                sim.award(BOUNTY);
            }
        }
        self.squad.retain(|member| sim.world().actor(member.id).is_some_and(Actor::is_up));
        let world = sim.world();
        self.officers = tuning.officers(world).count();
        if self.officers == 0
            && !world.is_decided()
            && world.standing(Side::Friend).any(|it| world.is_near_mark(it, 0.3, "exit"))
        {
            sim.award(PRIZE);
            sim.end(Outcome::Cleared);
        }
    }

    fn progress(&self, _: World<'_>) -> f32 {
        1.0 / (1.0 + self.officers as f32)
    }
}
