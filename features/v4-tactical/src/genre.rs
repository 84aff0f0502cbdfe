//! How a mission begins, goes on and ends.

use v4_core::content::Files;
use v4_core::{Cell, Outcome, Seat, Tick};
use v4_field::v4_gameplay::Step;
use v4_field::{
    Command, DefinitionsBuilder, Event, Genre, Ground, InvalidLevel, InvalidState, Review, Side,
    Terrain, Unused, World, WorldMut,
};

use crate::tuning::{AIM_ACCURACY, GRENADE_FREQUENCY, REACTION_TIME};
use crate::verbs::{MELEE, PACE};
use crate::{Action, Tactical, Tuning};

const BOUNTY: u64 = 400;
impl Tactical {
    fn resupply(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) -> Option<()> {
        let hero = sim.world().hero().filter(|it| it.health() < 1.0)?;
        let at =
            self.supplies.iter().position(|it| Terrain::center(*it).distance(hero.at) < 0.8)?;
        self.supplies.remove(at);
        sim.heal(self.hero, tuning.supply);
        sim.adjust(self.hero, "Armor", tuning.supply);
        sim.say("tactical-resupplied");
        Some(())
    }
}

impl Genre for Tactical {
    const CELL: Cell = Cell::TACTICAL;
    const MODE: &'static str = "Tactical.Breach";
    const FOLDER: &'static str = "tactical";
    const KNOBS: &'static [&'static str] = &[AIM_ACCURACY, REACTION_TIME, GRENADE_FREQUENCY];
    const HARM: &'static str = "Tactical.Wound";
    const NEEDS: &'static [&'static str] = &[PACE];
    type Tuning = Tuning;
    type Action = Action;

    fn files() -> Files {
        v4_field::embed!("tactical", ["en", "pt"])
    }

    fn upgrade(definitions: DefinitionsBuilder) -> DefinitionsBuilder {
        definitions.amend_ability(MELEE, |melee| melee.step(Step::Hit(Self::HARM.into())))
    }

    fn review(review: &mut Review<'_>, _: &Tuning) {
        let friends = review.level().kinds().iter().filter(|(_, kind)| kind.side == Side::Friend);
        let range =
            friends.filter_map(|(_, kind)| kind.gun).fold(0.0, |far, gun| gun.range.max(far));
        review.opens(Ground::Door);
        review.reaches_foes(|_| range);
        review.reads_marks(["supply"]);
        review.ignores([
            Unused::Disguises,
            Unused::Tasks(None),
            Unused::Seats,
            Unused::Reserves,
            Unused::SentryKeysOfOthers,
            Unused::SpeedsOfOthers,
        ]);
    }

    fn begin(sim: &mut WorldMut<'_>, tuning: &Tuning) -> Result<Self, InvalidLevel> {
        let world = sim.world();
        world
            .gadgets()
            .find(tuning.grenade.as_str())
            .map_err(InvalidLevel::at("tuning.grenade"))?;
        let spreads = [
            ("spread[0]", tuning.spread[0], 0.0..=45.0),
            ("spread[1]", tuning.spread[1], 0.0..=45.0),
        ];
        let amounts = [
            ("melee_damage", tuning.melee_damage, 0.0..=10_000.0),
            ("supply", tuning.supply, 0.0..=10_000.0),
        ];
        InvalidLevel::check("tuning", spreads.into_iter().chain(amounts))?;
        let hero = world
            .hero()
            .filter(|it| world.kind(it).gun.is_some())
            .ok_or(InvalidLevel::new("cast", "the first friend has no gun"))?
            .id();
        let (garrison, supplies) =
            (world.standing(Side::Foe).count(), world.level().marked("supply").collect());
        Ok(Tactical { hero, garrison, door: None, supplies, last_grenade: Tick(0) })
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
        self.act(sim, tuning, command);
    }

    fn react(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        self.defend(sim, tuning);
        self.resupply(sim, tuning);
        for event in sim.events() {
            match event {
                Event::Landed { at, .. } => _ = self.burst_in(sim, tuning, at),
                Event::Fell { side: Side::Foe, .. } => sim.award(BOUNTY),
                _ => {}
            }
        }
        if sim.world().standing(Side::Foe).next().is_none() {
            sim.end(Outcome::Cleared);
        }
    }

    fn progress(&self, world: World<'_>) -> f32 {
        1.0 - world.standing(Side::Foe).count() as f32 / self.garrison.max(1) as f32
    }
}
