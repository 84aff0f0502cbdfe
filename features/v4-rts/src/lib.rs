#![doc = include_str!("../README.md")]

mod army;
mod bot;
mod economy;
mod orders;
mod picture;
mod units;
mod waves;

use serde::{Deserialize, Serialize};
use v4_core::content::{Files, Findings, Named, Table};
use v4_core::text::Translate;
use v4_core::{Cell, Name, Outcome, Seconds};
pub use v4_field;
use v4_field::{
    Actor, Event, Genre, Hands, InvalidLevel, Kind, Mission, Painter, Plan, Side, Turn, World,
};
use v4_modes::{Registry, Shelves};
use v4_present::{Pad, Readout, Seat};

use crate::army::Army;
pub use crate::bot::Bot;
use crate::economy::Site;
use crate::orders::Cursor;
use crate::waves::Waves;

const ECONOMY_BONUS: &str = "economy-bonus";
const WAVE_INTERVAL: &str = "wave-interval";
const BOUNTY: u64 = 20;

/// The strategy cell, and its part of a mission's state. All seats share one side.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rts {
    army: Army,
    sites: Vec<Site>,
    umber: u32,
    waves: Waves,
    /// By seat.
    cursors: Vec<Cursor>,
}

/// A skirmish's `tuning`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Tuning {
    /// By kind.
    roles: Table<Role>,
    /// The kinds of building that the two build keys make.
    menu: [Name<Kind>; 2],
    /// In hand at the start, and carried in one trip.
    umber: u32,
    load: u32,
    /// The most that a side can have.
    most_units: u16,
    /// The units that the brood earns in a second, before the director's bonus.
    brood_income: f32,
}

/// What a kind is for.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Role {
    name: String,
    is: Is,
    cost: u32,
    /// A building's, in the work of one worker; a unit's, in the building that trains it.
    takes: Seconds,
    trains: Option<Name<Kind>>,
    /// How many of them stand around it at the start.
    garrison: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Is {
    #[default]
    Fighter,
    Worker,
    Building,
    /// A building that takes in umber. A side loses with its last.
    Base,
}

impl Named for Role {
    const KIND: &'static str = "role";
}

impl Tuning {
    fn check(&self, world: World<'_>) -> Result<(), InvalidLevel> {
        for (kind, role) in self.roles.iter() {
            let trains =
                role.trains.iter().try_for_each(|it| self.roles.find(it.as_str()).map(drop));
            world
                .level()
                .kinds()
                .find(kind.as_str())
                .and(trains)
                .map_err(InvalidLevel::at(format!("tuning.roles.{kind}")))?;
        }
        for kind in &self.menu {
            let role = self.roles.find(kind.as_str()).map_err(InvalidLevel::at("tuning.menu"))?;
            matches!(role.is, Is::Building | Is::Base)
                .then_some(())
                .ok_or(InvalidLevel::new("tuning.menu", format!("`{kind}` is no building")))?;
        }
        if [Side::Friend, Side::Foe]
            .into_iter()
            .any(|side| self.bases(world, side).next().is_none())
        {
            return Err(InvalidLevel::new("cast", "each side needs a `base`"));
        }
        InvalidLevel::check("tuning", [("brood_income", self.brood_income, 0.0..=100.0)])
    }

    fn role(&self, actor: &Actor) -> Option<&Role> {
        self.roles.get(actor.kind().cast())
    }

    fn is(&self, actor: &Actor) -> Is {
        self.role(actor).map_or(Is::Fighter, |it| it.is)
    }

    fn bases<'a>(&'a self, world: World<'a>, side: Side) -> impl Iterator<Item = &'a Actor> {
        world.standing(side).filter(|it| self.is(it) == Is::Base)
    }
}

impl Rts {
    /// In hand.
    pub fn umber(&self) -> u32 {
        self.umber
    }
}

impl Genre for Rts {
    const CELL: Cell = Cell::RTS;
    const MODE: &'static str = "RTS.Skirmish";
    const FOLDER: &'static str = "rts";
    const KNOBS: &'static [&'static str] = &[ECONOMY_BONUS, WAVE_INTERVAL];
    const HARM: &'static str = "RTS.Strike";
    const PLAYERS: u8 = 2;
    const LEAD_IN: Seconds = Seconds(55.0);
    type Tuning = Tuning;
    type Bot = Bot;

    fn files() -> Files {
        v4_field::embed!("rts", ["en", "pt"])
    }

    fn begin(turn: &mut Turn<'_>, tuning: &Tuning) -> Result<Self, InvalidLevel> {
        let world = turn.world();
        tuning.check(world)?;
        world.level().needs_one_screen()?;
        let (cast, cursors) = (
            Vec::from_iter(world.actors().iter().map(Actor::id)),
            vec![Cursor::default(); Self::PLAYERS.into()],
        );
        let mut rts = Rts {
            army: Army::default(),
            sites: Vec::new(),
            umber: tuning.umber,
            waves: Waves::default(),
            cursors,
        };
        cast.iter().for_each(|id| _ = rts.establish(turn, tuning, *id));
        cast.iter().for_each(|id| _ = rts.garrison(turn, tuning, *id));
        Ok(rts)
    }

    fn command(&mut self, turn: &mut Turn<'_>, tuning: &Tuning, hands: Hands) {
        self.take_orders(turn, tuning, hands);
    }

    fn react(&mut self, turn: &mut Turn<'_>, tuning: &Tuning) {
        self.run_units(turn, tuning);
        self.run_sites(turn, tuning);
        self.run_waves(turn, tuning);
        for event in turn.events() {
            match event {
                Event::Cue { actor, .. } => _ = self.finish_a_shift(turn, actor),
                Event::Fell { actor, side, .. } => {
                    turn.award(BOUNTY * u64::from(side == Side::Foe));
                    self.raze(turn, actor);
                    self.army.discharge(actor);
                    turn.remove(actor);
                }
                _ => {}
            }
        }
        self.army.march(turn);
        for (side, outcome) in [(Side::Foe, Outcome::Cleared), (Side::Friend, Outcome::Failed)] {
            if tuning.bases(turn.world(), side).next().is_none() {
                turn.end(outcome);
            }
        }
    }

    fn progress(&self, world: World<'_>) -> f32 {
        world.standing(Side::Friend).count() as f32 / world.actors().len().max(1) as f32
    }

    fn draw(&self, painter: &mut Painter<'_, '_>, tuning: &Tuning) {
        self.paint(painter, tuning);
    }

    fn readout(
        &self,
        world: World<'_>,
        words: &dyn Translate,
        name: &str,
    ) -> Option<Readout<'static>> {
        let figures = [
            ("umber", self.umber.into()),
            ("own", world.standing(Side::Friend).count().into()),
            ("brood", world.standing(Side::Foe).count().into()),
            ("wait", (self.waves.wait(world).0.ceil() as u32).into()),
        ];
        (name == "forces").then(|| Readout::Text(words.with("rts-forces", &figures).to_uppercase()))
    }

    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        bot: &mut Bot,
        seat: Seat,
        _: Option<&str>,
    ) -> Pad {
        bot.pad(mission.genre(), mission.world(plan), plan.tuning(), seat)
    }
}

/// Publishes the mode and its feature. It is [`v4_field::register`], compiled here once for every host.
pub fn register(registry: &mut Registry<Shelves>, files: &Files) -> Result<(), Findings> {
    v4_field::register::<Rts>(registry, files)
}
