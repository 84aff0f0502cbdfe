//! How a mission begins, goes on and ends.

use v4_core::content::{Files, Findings};
use v4_core::{Cell, Key, Outcome, Seat};
use v4_field::v4_core::inspect::Description;
use v4_field::{
    Actor, Call, Command, DefinitionsBuilder, Event, Genre, GenreTree, InvalidLevel, InvalidState,
    Review, Side, Unused, World, WorldMut,
};

use crate::phases::{ON_SHAKEN, WARD};
use crate::state::{Fighter, Lock};
use crate::tuning::{BOSS_DAMAGE, PARRY_WINDOW};
use crate::{Action, ActionRpg, Move, Tuning, brain, first_version, foes, hero};

const PRIZE: u64 = 6000;
const BOUNTY: u64 = 200;
/// The abilities that hits trigger.
const ON_BLOW_LANDED: &str = "Duel.OnBlowLanded";
const ON_PARRY: &str = "Duel.OnParry";

impl ActionRpg {
    pub(crate) fn arm_the_hero(&self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        sim.grant(self.hero, Call::new(ON_PARRY).value("Posture", tuning.parry));
        [ON_BLOW_LANDED, ON_SHAKEN].into_iter().for_each(|it| sim.grant(self.hero, it));
    }
}

impl Genre for ActionRpg {
    const CELL: Cell = Cell::ACTION_RPG;
    const MODE: &'static str = "ActionRPG.Duel";
    const FOLDER: &'static str = "arpg";
    const KNOBS: &'static [&'static str] = &[BOSS_DAMAGE, PARRY_WINDOW];
    const HARM: &'static str = "ActionRPG.Blow";
    const NEEDS: &'static [&'static str] = &[
        hero::PACE,
        hero::BLOW,
        foes::ATTACK,
        foes::BLOW,
        WARD,
        ON_BLOW_LANDED,
        ON_PARRY,
        ON_SHAKEN,
    ];
    const LEVELS: &'static [&'static str] = &["level.json", "level-2.json"];
    type Tuning = Tuning;
    type Action = Action;

    fn files() -> Files {
        v4_field::embed!("arpg", ["en", "pt"])
            .under(v4_core::embed!("content", ["arpg/level-2.json", "arpg/master.json"]))
    }

    fn tree(files: &Files) -> Result<Option<GenreTree>, Findings> {
        GenreTree::read(&files.document("arpg/master.json")?, &brain::vocabulary()).map(Some)
    }

    fn upgrade(definitions: DefinitionsBuilder) -> DefinitionsBuilder {
        first_version::upgrade(definitions)
    }

    fn review(review: &mut Review<'_>, tuning: &Tuning) {
        review.ignores(
            tuning.phases.iter().all(|phase| phase.summons == 0).then_some(Unused::Reserves),
        );
        review.reaches_foes(|_| 0.0);
        review.reads_marks([]);
        review.ignores([
            Unused::Guns(Side::Friend),
            Unused::Guns(Side::Foe),
            Unused::Disguises,
            Unused::Tasks(None),
            Unused::Seats,
            Unused::SentryKeysOfOthers,
        ]);
    }

    #[cfg(feature = "schema")]
    fn tuning_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        generator.subschema_for::<Tuning>()
    }

    fn begin(sim: &mut WorldMut<'_>, tuning: &Tuning) -> Result<Self, InvalidLevel> {
        let world = sim.world();
        tuning.check(world)?;
        let foes = world.standing(Side::Foe);
        let (lesser, others): (Vec<_>, Vec<_>) = foes.partition(|foe| tuning.lesser(foe).is_some());
        let pair = world.hero().zip(others.first()).map(|(hero, master)| (hero.id(), master.id()));
        let (hero, master) =
            pair.ok_or(InvalidLevel::new("cast", "a duel needs a friend and a foe"))?;
        let lesser = Vec::from_iter(lesser.into_iter().map(Actor::id));
        sim.apply(hero, "ActionRPG.Breath");
        let mut duel = ActionRpg {
            hero,
            master: Fighter::enlist(sim, master),
            lesser: lesser.into_iter().map(|id| Fighter::enlist(sim, id)).collect(),
            phase: 0,
            lock: Lock::Seeking,
            blow: None,
            saved_began: None,
            saved_press: None,
        };
        duel.arm_the_hero(sim, tuning);
        for id in Vec::from_iter(duel.fighters().map(|fighter| fighter.id)) {
            duel.wake(sim, tuning, id);
        }
        Ok(duel)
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
        self.migrate(sim, tuning);
        self.act(sim, tuning, command);
    }

    fn react(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        for event in sim.events() {
            match event {
                Event::BeganLate { verb, .. } => {
                    let begun = Move::ALL.into_iter().find(|it| Key::new(it.verb()) == verb);
                    begun.and_then(|begun| self.begin_move(sim, tuning, begun, sim.world().now()));
                }
                Event::Cue { cue, .. } if cue == Key::new("Broken") => sim.say("arpg-broken"),
                Event::Landed { .. } => _ = self.finish(sim, tuning),
                _ => {}
            }
        }
        self.strike(sim, tuning);
        for event in sim.events() {
            if let Event::Fell { actor, .. } = event
                && let Some(foe) = sim.world().actor(actor).and_then(|foe| tuning.lesser(foe))
            {
                sim.heal(self.hero, foe.mends);
                sim.award(BOUNTY);
            }
        }
        self.run_phases(sim, tuning);
        self.fight(sim, tuning);
        let world = sim.world();
        let has_won = world.actor(self.master.id).is_some_and(|master| !master.is_up());
        if let Some(hero) = world.actor(self.hero).filter(|_| has_won && !world.is_decided()) {
            sim.award(PRIZE + (PRIZE as f32 * hero.health()) as u64);
            sim.end(Outcome::Cleared);
        }
    }

    fn describe(&self, world: World<'_>, tuning: &Tuning, description: &mut Description) {
        self.describe_brains(world, tuning, description);
    }

    fn progress(&self, world: World<'_>) -> f32 {
        world.actor(self.master.id).map_or(1.0, |master| 1.0 - master.health())
    }
}
