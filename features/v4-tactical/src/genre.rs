//! How a mission begins, goes on and ends.

use v4_core::content::Files;
use v4_core::{Cell, Outcome, Seat, Tick, Viewer};
use v4_field::v4_gameplay::Step;
use v4_field::{
    Actor, ActorId, Command, DefinitionsBuilder, Event, Genre, Ground, InvalidLevel, InvalidState,
    Review, ServerGenre, Side, Unused, Versus, World, WorldMut,
};

use crate::bot::Skill;
use crate::state::Rounds;
use crate::tuning::{AIM_ACCURACY, GRENADE_FREQUENCY, REACTION_TIME};
use crate::verbs::{MELEE, PACE, burst_in};
use crate::{Action, Tactical, Tuning, bot};

const BOUNTY: u64 = 400;
impl Tactical {
    fn play_empty_seats(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        let world = sim.world();
        let unseated = world
            .actors()
            .iter()
            .filter(|actor| world.seat_of(actor.id()).is_none() && !world.is_decided());
        let commands = unseated
            .map(|actor| (actor.id(), bot::command(self, world, tuning, actor, Skill::ORDINARY)));
        for (id, command) in Vec::from_iter(commands) {
            self.act(sim, tuning, id, &command);
        }
    }

    fn resupply(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning, id: ActorId) -> Option<()> {
        let hero = sim.world().actor(id).filter(|it| it.is_up() && it.health() < 1.0)?;
        let at = self.supplies.iter().position(|it| hero.distance(*it) < 0.8)?;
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
    const LEVELS: &'static [&'static str] = &["level.json", "level-2.json"];
    const SENTRY: &'static str = "tactical/soldier.json";
    const VERSUS: Option<Versus> =
        Some(Versus { mode: "Tactical.Versus", levels: &["versus.json"], players: 10 });

    type Tuning = Tuning;
    type Action = Action;

    fn files() -> Files {
        v4_field::embed!("tactical", ["en", "pt"]).under(v4_core::embed!(
            "content",
            ["tactical/level-2.json", "tactical/soldier.json", "tactical/versus.json"]
        ))
    }

    fn upgrade(definitions: DefinitionsBuilder) -> DefinitionsBuilder {
        definitions.amend_ability(MELEE, |melee| melee.step(Step::Hit(Self::HARM.into())))
    }

    fn review(review: &mut Review<'_>, tuning: &Tuning) {
        let friends = review.level().kinds().iter().filter(|(_, kind)| kind.side == Side::Friend);
        let range =
            friends.filter_map(|(_, kind)| kind.gun).fold(0.0, |far, gun| gun.range.max(far));
        review.opens(Ground::Door);
        review.reaches_foes(|_| range);
        review.ignores([Unused::Disguises, Unused::Tasks(None), Unused::Seats, Unused::Reserves]);
        if tuning.rounds.is_some() {
            review.reads_marks(["supply", "post"]);
        } else {
            review.reads_marks(["supply"]);
            review.ignores([Unused::SentryKeysOfOthers, Unused::SpeedsOfOthers]);
        }
    }

    #[cfg(feature = "schema")]
    fn tuning_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        generator.subschema_for::<Tuning>()
    }

    fn begin(sim: &mut WorldMut<'_>, tuning: &Tuning) -> Result<Self, InvalidLevel> {
        let world = sim.world();
        world
            .gadgets()
            .find(tuning.grenade.as_str())
            .map_err(InvalidLevel::at("tuning.grenade"))?;
        if let Some(charge) = &tuning.charge {
            world.gadgets().find(charge.as_str()).map_err(InvalidLevel::at("tuning.charge"))?;
        }
        let spreads = [
            ("recoil", tuning.recoil, 0.0..=10.0),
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
            (world.standing(Side::Foe).count(), world.level().marked_squares("supply").collect());
        let rounds = world.is_versus().then(|| Rounds::begin(sim, tuning)).transpose()?;
        if rounds.is_none() {
            if tuning.rounds.is_some() {
                return Err(InvalidLevel::new(
                    "tuning.rounds",
                    "only `Tactical.Versus` has rounds",
                ));
            }
            sim.spawn_players();
        }
        Ok(Tactical { garrison, left: garrison, supplies, last_grenade: Tick(0), rounds })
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
        let Some(actor) = world.player(seat) else { return };
        let stand_in = world
            .is_vacant(seat)
            .then(|| bot::command(self, world, tuning, actor, Skill::ORDINARY));
        self.act(sim, tuning, actor.id(), stand_in.as_ref().unwrap_or(command));
    }

    fn react(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        match self.rounds {
            Some(_) => self.play_empty_seats(sim, tuning),
            None => self.defend(sim, tuning),
        }
        let world = sim.world();
        for id in Vec::from_iter(
            world.actors().iter().filter(|actor| world.kind(actor).senses.is_none()).map(Actor::id),
        ) {
            self.resupply(sim, tuning, id);
        }
        for event in sim.events() {
            match event {
                Event::Landed { actor, at, .. } => _ = burst_in(sim, tuning, actor, at),
                Event::Fell { side: Side::Foe, .. } => sim.award(BOUNTY),
                _ => {}
            }
        }
        self.left = sim.world().standing(Side::Foe).count();
        self.referee(sim, tuning);
        if self.left == 0 && self.rounds.is_none() {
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
        matches!(
            action,
            Action::Sprint
                | Action::Aim
                | Action::Fire
                | Action::Crouch
                | Action::LeanLeft
                | Action::LeanRight
        )
    }

    fn is_aimed(action: &Action) -> bool {
        *action == Action::Fire
    }
}
