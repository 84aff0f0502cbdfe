//! How a mission begins, goes on and ends.

use v4_core::content::Files;
use v4_core::{Cell, Outcome, Seat, Tick, Viewer};
use v4_field::v4_gameplay::Step;
use v4_field::{
    Actor, ActorId, Command, DefinitionsBuilder, Event, Genre, Ground, InvalidLevel, InvalidState,
    Review, ServerGenre, Side, Terrain, Unused, World, WorldMut,
};

use crate::tuning::{AIM_ACCURACY, GRENADE_FREQUENCY, REACTION_TIME};
use crate::verbs::{MELEE, PACE, burst_in};
use crate::{Action, Tactical, Tuning, bot};

const BOUNTY: u64 = 400;
impl Tactical {
    fn resupply(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning, id: ActorId) -> Option<()> {
        let hero = sim.world().actor(id).filter(|it| it.is_up() && it.health() < 1.0)?;
        let at =
            self.supplies.iter().position(|it| Terrain::center(*it).distance(hero.at) < 0.8)?;
        self.supplies.remove(at);
        sim.heal(id, tuning.supply);
        sim.adjust(id, "Armor", tuning.supply);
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
    const PLAYERS: u8 = 4;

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
        world
            .hero()
            .filter(|it| world.kind(it).gun.is_some())
            .ok_or(InvalidLevel::new("cast", "the first friend has no gun"))?;
        let (garrison, supplies) =
            (world.standing(Side::Foe).count(), world.level().marked("supply").collect());
        sim.spawn_players();
        Ok(Tactical { garrison, left: garrison, supplies, last_grenade: Tick(0) })
    }

    fn restore(self, world: World<'_>, _: &Tuning) -> Result<Self, InvalidState> {
        self.restored(world)
    }

    fn command(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        seat: Seat,
        command: &Command<Action>,
    ) {
        let world = sim.world();
        let Some(id) = world.player(seat).map(Actor::id) else { return };
        let stand_in = world.is_vacant(seat).then(|| bot::command(self, world, seat)).flatten();
        self.act(sim, tuning, id, stand_in.as_ref().unwrap_or(command));
    }

    fn react(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        self.defend(sim, tuning);
        for id in Vec::from_iter(sim.world().players().map(Actor::id)) {
            self.resupply(sim, tuning, id);
        }
        for event in sim.events() {
            match event {
                Event::Landed { at, .. } => _ = burst_in(sim, tuning, at),
                Event::Fell { side: Side::Foe, .. } => sim.award(BOUNTY),
                _ => {}
            }
        }
        self.left = sim.world().standing(Side::Foe).count();
        if self.left == 0 {
            sim.end(Outcome::Cleared);
        }
    }

    fn progress(&self, world: World<'_>) -> f32 {
        1.0 - world.standing(Side::Foe).count() as f32 / self.garrison.max(1) as f32
    }
}

impl ServerGenre for Tactical {
    fn view(&self, _: World<'_>, _: Viewer) -> Self {
        Tactical { last_grenade: Tick(0), ..self.clone() }
    }

    fn lasts(action: &Action) -> bool {
        matches!(action, Action::Sprint | Action::Aim | Action::Fire)
    }

    fn is_aimed(action: &Action) -> bool {
        *action == Action::Fire
    }
}
