//! How a mission begins, goes on and ends.

use v4_core::content::{Files, Findings};
use v4_core::{Cell, Outcome, Seat};
use v4_field::v4_core::inspect::Description;
use v4_field::v4_gameplay::{DefinitionsBuilder, Formula, Step};
use v4_field::{
    Actor, Command, Event, Genre, GenreTree, InvalidLevel, InvalidState, Review, Side, Unused,
    Versus, World, WorldMut,
};

use crate::commander::{PONDER, Post};
use crate::state::Waves;
use crate::tuning::{ECONOMY_BONUS, WAVE_INTERVAL};
use crate::units::{Roll, THOUGHT};
use crate::{Action, Rts, Tuning};

const BOUNTY: u64 = 20;

impl Rts {
    /// The rival's commander, unless a player has that side. It marches no sooner than the director's next wave is due.
    fn lead_the_foes(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        let world = sim.world();
        let Some(style) = tuning.rival.filter(|_| !world.is_versus() || world.seats() < 2) else {
            return;
        };
        let (mut rival, is_due) =
            (std::mem::take(&mut self.rival), self.waves.wait(world).0 == 0.0);
        let post = Post { rts: self, world, tuning, side: Side::Foe, style };
        let actions = match (world.now().0 + PONDER / 2) % (2 * PONDER) {
            0 => rival.economy(post),
            PONDER => Vec::from_iter(rival.war(post, is_due)),
            _ => Vec::new(),
        };
        if rival.is_marching {
            self.waves = Waves { waited: 0.0, earned: 0.0 };
        }
        self.rival = rival;
        actions.iter().for_each(|action| self.carry_out(sim, tuning, Side::Foe, action));
    }
}

impl Genre for Rts {
    const CELL: Cell = Cell::RTS;
    const MODE: &'static str = "RTS.Skirmish";
    const FOLDER: &'static str = "rts";
    const KNOBS: &'static [&'static str] = &[ECONOMY_BONUS, WAVE_INTERVAL];
    const HARM: &'static str = "RTS.Strike";
    const PLAYERS: u8 = 2;
    const COMMANDS_A_SIDE: bool = true;
    const LEVELS: &'static [&'static str] = &["level.json", "level-2.json"];
    const VERSUS: Option<Versus> =
        Some(Versus { mode: "RTS.Versus", levels: &["level-2.json"], players: 2 });
    type Tuning = Tuning;
    type Action = Action;

    fn files() -> Files {
        v4_field::embed!("rts", ["en", "pt"])
            .under(v4_core::embed!("content", ["rts/level-2.json", "rts/unit.json"]))
    }

    fn tree(files: &Files) -> Result<Option<GenreTree>, Findings> {
        GenreTree::read(&files.document("rts/unit.json")?, &crate::brain::vocabulary()).map(Some)
    }

    fn upgrade(definitions: DefinitionsBuilder) -> DefinitionsBuilder {
        let strike = Step::Hit(Self::HARM.into())
            .with("Damage", Formula::source("UnitAttack") * Formula::caller("Counter"));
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

    #[cfg(feature = "schema")]
    fn tuning_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        generator.subschema_for::<Tuning>()
    }

    fn begin(sim: &mut WorldMut<'_>, tuning: &Tuning) -> Result<Self, InvalidLevel> {
        let world = sim.world();
        tuning.check(world)?;
        let cast = Vec::from_iter(world.actors().iter().map(Actor::id));
        if world.is_versus() {
            let base = |side| tuning.bases(world, side).next().map(Actor::id);
            let bases = [Side::Friend, Side::Foe].map(base);
            sim.seat_players(bases.into_iter().flatten());
        }
        let mut rts = Rts { umber: tuning.umber, rival_umber: tuning.umber, ..Rts::default() };
        cast.iter().for_each(|id| _ = rts.establish(sim, tuning, *id));
        cast.iter().for_each(|id| _ = rts.garrison(sim, tuning, *id));
        rts.look_around(sim.world());
        Ok(rts)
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
        for action in command.actions() {
            self.carry_out(sim, tuning, sim.world().side_of(seat), action);
        }
    }

    fn react(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        self.lead_the_foes(sim, tuning);
        let roll = Roll::of(sim.world());
        self.run_units(sim, tuning, &roll);
        self.run_sites(sim, tuning, &roll);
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
        if sim.world().now().0 % THOUGHT == 1 {
            self.look_around(sim.world());
        }
        for (side, outcome) in [(Side::Foe, Outcome::Cleared), (Side::Friend, Outcome::Failed)] {
            if tuning.bases(sim.world(), side).next().is_none() {
                sim.end(outcome);
            }
        }
    }

    fn describe(&self, world: World<'_>, tuning: &Tuning, description: &mut Description) {
        self.describe_units(world, tuning, description);
    }

    fn progress(&self, world: World<'_>) -> f32 {
        world.standing(Side::Friend).count() as f32 / world.actors().len().max(1) as f32
    }
}
