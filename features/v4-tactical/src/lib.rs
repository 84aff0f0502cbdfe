#![doc = include_str!("../README.md")]

mod bot;
mod garrison;
mod gunplay;
mod verbs;

use serde::{Deserialize, Serialize};
use v4_core::content::{Files, Findings};
use v4_core::gadgets::Gadget;
use v4_core::text::Translate;
use v4_core::{Cell, Name, Outcome, Seconds, Tick};
pub use v4_field;
use v4_field::palette::{DANGER, FRIEND, GOOD, NIGHT};
use v4_field::{
    Actor, ActorId, Event, Genre, Hands, IVec2, InvalidLevel, Mission, Painter, Plan, Side, Status,
    Terrain, Turn, Vec2, World,
};
use v4_modes::{Registry, Shelves};
use v4_present::{Color, Control, Pad, Readout, Seat};

const AIM_ACCURACY: &str = "aim-accuracy";
const REACTION_TIME: &str = "reaction-time";
const GRENADE_FREQUENCY: &str = "grenade-frequency";
const BOUNTY: u64 = 400;
/// With this few left, they are pointed out.
const STRAGGLERS: usize = 3;

/// The tactical cell, and its part of a mission's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tactical {
    hero: ActorId,
    garrison: usize,
    /// The door that is being kicked in.
    door: Option<IVec2>,
    /// Those that have not been used.
    supplies: Vec<IVec2>,
    /// When the garrison last threw one.
    last_grenade: Tick,
}

/// A tactical level's `tuning`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Tuning {
    /// What both sides throw.
    grenade: Name<Gadget>,
    /// The least time between the garrison's, at a frequency of 1.
    grenades_every: Seconds,
    /// Degrees to either side: from the hip, and aiming.
    spread: [f32; 2],
    melee_damage: f32,
    /// How long those behind a door that is kicked in are stunned.
    breach_stun: Seconds,
    /// The health and armor in a supply crate.
    supply: f32,
}

impl Tactical {
    fn resupply(&mut self, turn: &mut Turn<'_>, tuning: &Tuning) -> Option<()> {
        let hero = turn.world().hero().filter(|it| it.health() < 1.0)?;
        let at =
            self.supplies.iter().position(|it| Terrain::center(*it).distance(hero.at) < 0.8)?;
        self.supplies.remove(at);
        turn.heal(self.hero, tuning.supply);
        turn.adjust(self.hero, "Armor", tuning.supply);
        turn.say("tactical-resupplied");
        Some(())
    }
}

impl Genre for Tactical {
    const CELL: Cell = Cell::TACTICAL;
    const MODE: &'static str = "Tactical.Breach";
    const FOLDER: &'static str = "tactical";
    const KNOBS: &'static [&'static str] = &[AIM_ACCURACY, REACTION_TIME, GRENADE_FREQUENCY];
    const HARM: &'static str = "Tactical.Wound";
    type Tuning = Tuning;
    type Bot = ();

    fn files() -> Files {
        v4_field::embed!("tactical", ["en", "pt"])
    }

    fn begin(turn: &mut Turn<'_>, tuning: &Tuning) -> Result<Self, InvalidLevel> {
        let world = turn.world();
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

    fn command(&mut self, turn: &mut Turn<'_>, tuning: &Tuning, hands: Hands) {
        self.act(turn, tuning, hands);
    }

    fn react(&mut self, turn: &mut Turn<'_>, tuning: &Tuning) {
        self.defend(turn, tuning);
        self.resupply(turn, tuning);
        for event in turn.events() {
            match event {
                Event::Landed { at, .. } => _ = self.burst_in(turn, tuning, at),
                Event::Fell { side: Side::Foe, .. } => turn.award(BOUNTY),
                _ => {}
            }
        }
        if turn.world().standing(Side::Foe).next().is_none() {
            turn.end(Outcome::Cleared);
        }
    }

    fn progress(&self, world: World<'_>) -> f32 {
        1.0 - world.standing(Side::Foe).count() as f32 / self.garrison.max(1) as f32
    }

    fn draw(&self, painter: &mut Painter<'_, '_>, tuning: &Tuning) {
        let world = painter.world();
        let Some(hero) = world.hero() else { return };
        let is_known = |it: &Actor| {
            it.is(Status::Revealed) || it.id() == hero.id() || world.is_in_sight(hero.at, it.at)
        };
        for at in self.supplies.iter().copied().map(Terrain::center) {
            let parts = [
                (0.42, 0.34, NIGHT),
                (0.36, 0.28, Color::WHITE),
                (0.2, 0.07, GOOD),
                (0.07, 0.2, GOOD),
            ];
            parts.into_iter().for_each(|(x, y, color)| {
                painter.block(at - Vec2::new(x, y), at + Vec2::new(x, y), color)
            });
        }
        painter.actors(|it| !it.is_up());
        painter.fog(hero.at);
        let (spread, range) =
            (gunplay::spread(hero, tuning), world.kind(hero).gun.map_or(0.0, |it| it.range));
        painter.fan(hero.at, hero.facing, 2.0 * spread, range, FRIEND.with_alpha(26));
        painter.actors(|it| it.is_up() && is_known(it));
        painter.moods(is_known);
        for foe in world.standing(Side::Foe).filter(|it| is_known(it) && gunplay::is_pinned(it)) {
            painter.label(foe.at + Vec2::Y * 1.3, &painter.words().say("tactical-pinned"), FRIEND);
        }
        if world.standing(Side::Foe).count() <= STRAGGLERS {
            world.standing(Side::Foe).for_each(|it| painter.beacon(it.at, DANGER));
        }
        if world.door_near(hero.at, verbs::KICK).is_some() && !hero.is_held() {
            painter.prompt(Control::Action1, &painter.words().say("tactical-kick"));
        }
        painter.crosshair(0.3);
    }

    fn readout(
        &self,
        world: World<'_>,
        words: &dyn Translate,
        name: &str,
    ) -> Option<Readout<'static>> {
        let hero = world.hero()?;
        let text = match name {
            "objective" => {
                let counts = [
                    ("left", world.standing(Side::Foe).count().into()),
                    ("grenades", world.charges(hero, gunplay::THROW).into()),
                ];
                words.with("tactical-objective", &counts)
            }
            "Ammo" if hero.pawn().is_running(gunplay::RELOAD) => words.say("tactical-reloading"),
            "Ammo" => words.with("tactical-ammo", &[("rounds", (hero.get("Ammo") as u32).into())]),
            _ => return None,
        };
        Some(Readout::Text(text.to_uppercase()))
    }

    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        (): &mut (),
        _: Seat,
        _: Option<&str>,
    ) -> Pad {
        bot::pad(mission.genre(), mission.world(plan)).unwrap_or(Pad::IDLE)
    }
}

/// Publishes the mode and its feature. It is [`v4_field::register`], compiled here once for every host.
pub fn register(registry: &mut Registry<Shelves>, files: &Files) -> Result<(), Findings> {
    v4_field::register::<Tactical>(registry, files)
}
