//! How a mission begins, goes on and ends.

use v4_core::content::{Files, Findings};
use v4_core::{Cell, Key, Outcome, Seat, Tick};
use v4_field::{
    Actor, Call, Command, DefinitionsBuilder, Event, Genre, GenreTree, InvalidLevel, InvalidState,
    Review, Side, Unused, World, WorldMut,
};

use crate::state::Master;
use crate::tuning::{BOSS_DAMAGE, PARRY_WINDOW};
use crate::{Action, ActionRpg, Move, Tuning, brain, first_version, hero, master};

const PRIZE: u64 = 6000;
/// The master first attacks on this tick.
const OPENING: Tick = Tick(120);
/// The abilities that hits trigger.
const ON_BLOW_LANDED: &str = "Duel.OnBlowLanded";
const ON_PARRY: &str = "Duel.OnParry";
const ON_SHAKEN: &str = "Duel.OnShaken";

impl ActionRpg {
    pub(crate) fn grant_abilities(&self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        sim.grant(self.hero, Call::new(ON_PARRY).value("Posture", tuning.parry));
        [ON_BLOW_LANDED, ON_SHAKEN].into_iter().for_each(|it| sim.grant(self.hero, it));
        [master::ATTACK, ON_SHAKEN].into_iter().for_each(|it| sim.grant(self.master.id, it));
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
        master::ATTACK,
        master::BLOW,
        ON_BLOW_LANDED,
        ON_PARRY,
        ON_SHAKEN,
    ];
    type Tuning = Tuning;
    type Action = Action;

    fn files() -> Files {
        v4_field::embed!("arpg", ["en", "pt"])
            .under(v4_core::embed!("content", ["arpg/master.json"]))
    }

    fn tree(files: &Files) -> Result<Option<GenreTree>, Findings> {
        GenreTree::read(&files.document("arpg/master.json")?, &brain::vocabulary()).map(Some)
    }

    fn upgrade(definitions: DefinitionsBuilder) -> DefinitionsBuilder {
        first_version::upgrade(definitions)
    }

    fn review(review: &mut Review<'_>, _: &Tuning) {
        review.reaches_foes(|_| 0.0);
        review.reads_marks([]);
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
    }

    fn begin(sim: &mut WorldMut<'_>, tuning: &Tuning) -> Result<Self, InvalidLevel> {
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
            sim.world()
                .standing(side)
                .next()
                .map(Actor::id)
                .ok_or(InvalidLevel::new("cast", "a duel needs a friend and a foe"))
        };
        let (hero, master) = (first(Side::Friend)?, first(Side::Foe)?);
        [hero, master].into_iter().for_each(|id| sim.apply(id, "ActionRPG.Breath"));
        let master = Master { id: master, swing: None, resumes: OPENING, brain: None };
        let duel = ActionRpg { hero, master, saved_began: None, saved_press: None };
        duel.grant_abilities(sim, tuning);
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
        self.act(sim, command);
    }

    fn react(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        for event in sim.events() {
            match event {
                Event::BeganLate { verb, .. } => {
                    let begun = Move::ALL.into_iter().find(|it| Key::new(it.verb()) == verb);
                    begun.into_iter().for_each(|begun| self.begin_move(sim, begun));
                }
                Event::Cue { cue, .. } if cue == Key::new("Broken") => sim.say("arpg-broken"),
                Event::Cue { cue, .. } if cue == master::LANDS => _ = self.land(sim, tuning),
                Event::Cue { actor, cue } if actor == self.hero => {
                    _ = self.strike(sim, tuning, cue)
                }
                Event::Landed { .. } => _ = self.finish(sim, tuning),
                _ => {}
            }
        }
        self.fight(sim, tuning);
        if let Some((hero, _)) =
            self.pair(sim.world()).filter(|it| !it.1.is_up() && !sim.world().is_decided())
        {
            sim.award(PRIZE + (PRIZE as f32 * hero.health()) as u64);
            sim.end(Outcome::Cleared);
        }
    }

    fn progress(&self, world: World<'_>) -> f32 {
        self.pair(world).map_or(1.0, |(_, master)| 1.0 - master.health())
    }
}
