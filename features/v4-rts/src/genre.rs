//! How a mission begins, goes on and ends.

use v4_core::content::{Files, Findings};
use v4_core::{Cell, Outcome, Seat};
use v4_field::v4_gameplay::{DefinitionsBuilder, Formula, Step};
use v4_field::{
    Actor, Command, Event, Genre, GenreTree, InvalidLevel, InvalidState, Review, Side, Unused,
    World, WorldMut,
};

use crate::army::Army;
use crate::state::Waves;
use crate::tuning::{ECONOMY_BONUS, WAVE_INTERVAL};
use crate::{Action, Rts, Tuning};

const BOUNTY: u64 = 20;

impl Genre for Rts {
    const CELL: Cell = Cell::RTS;
    const MODE: &'static str = "RTS.Skirmish";
    const FOLDER: &'static str = "rts";
    const KNOBS: &'static [&'static str] = &[ECONOMY_BONUS, WAVE_INTERVAL];
    const HARM: &'static str = "RTS.Strike";
    const PLAYERS: u8 = 2;
    type Tuning = Tuning;
    type Action = Action;

    fn files() -> Files {
        v4_field::embed!("rts", ["en", "pt"]).under(v4_core::embed!("content", ["rts/unit.json"]))
    }

    fn tree(files: &Files) -> Result<Option<GenreTree>, Findings> {
        GenreTree::read(&files.document("rts/unit.json")?, &crate::brain::vocabulary()).map(Some)
    }

    fn upgrade(definitions: DefinitionsBuilder) -> DefinitionsBuilder {
        let strike = Step::Hit(Self::HARM.into()).with("Damage", Formula::source("UnitAttack"));
        definitions.amend_ability(crate::units::ATTACK, |attack| attack.step(strike))
    }

    fn review(review: &mut Review<'_>, tuning: &Tuning) {
        review.reaches_foes(|_| 0.0);
        review.reaches_mark("umber");
        review.reads_marks(["umber"]);
        review.needs_flat_ground();
        review.ignores([
            Unused::Guns(Side::Friend),
            Unused::Guns(Side::Foe),
            Unused::Disguises,
            Unused::Tasks(None),
            Unused::Seats,
            Unused::Reserves,
            Unused::SentryKeysOfOthers,
        ]);
        tuning.review(review);
    }

    fn begin(sim: &mut WorldMut<'_>, tuning: &Tuning) -> Result<Self, InvalidLevel> {
        let world = sim.world();
        tuning.check(world)?;
        let cast = Vec::from_iter(world.actors().iter().map(Actor::id));
        let mut rts = Rts {
            army: Army::default(),
            sites: Vec::new(),
            umber: tuning.umber,
            waves: Waves::default(),
        };
        cast.iter().for_each(|id| _ = rts.establish(sim, tuning, *id));
        cast.iter().for_each(|id| _ = rts.garrison(sim, tuning, *id));
        Ok(rts)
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
        for action in command.actions() {
            self.carry_out(sim, tuning, action);
        }
    }

    fn react(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        self.run_units(sim, tuning);
        self.run_sites(sim, tuning);
        self.run_waves(sim, tuning);
        for event in sim.events() {
            match event {
                Event::Cue { actor, .. } => _ = self.finish_a_shift(sim, actor),
                Event::Fell { actor, side, .. } => {
                    sim.award(BOUNTY * u64::from(side == Side::Foe));
                    self.raze(sim, actor);
                    self.army.discharge(actor);
                    sim.remove(actor);
                }
                _ => {}
            }
        }
        self.army.march(sim);
        for (side, outcome) in [(Side::Foe, Outcome::Cleared), (Side::Friend, Outcome::Failed)] {
            if tuning.bases(sim.world(), side).next().is_none() {
                sim.end(outcome);
            }
        }
    }

    fn progress(&self, world: World<'_>) -> f32 {
        world.standing(Side::Friend).count() as f32 / world.actors().len().max(1) as f32
    }
}
