//! Herding: a seventh cell. `docs/tutorial.md` goes through it.

use serde::{Deserialize, Serialize};
use v4_core::content::Files;
use v4_core::{Cell, Outcome, Seat};
use v4_crowd::{Agent, Crowd, Goal};
use v4_field::view::{GenreView, Hud, Input, Painter};
use v4_field::{
    Command, Genre, GenreBot, InvalidLevel, InvalidState, Mission, Plan, Terrain, Vec2, World,
    WorldMut,
};
use v4_input::Button;
use v4_present::{Color, Readout, palette};

/// How far off a sheep minds the shepherd, and hears a whistle, in metres.
const WARY: f32 = 3.0;
const EARSHOT: f32 = 8.0;
/// The share of the way to the middle of the flock that it walks in a second.
const HUDDLE: f32 = 0.1;

/// The cell's own state. It is saved, hashed and rewound with the field.
#[derive(Clone, Serialize, Deserialize)]
struct Herding {
    flock: Crowd,
    penned: usize,
}

/// The level's `tuning`.
#[derive(Serialize, Deserialize)]
struct Tuning {
    /// How fast a sheep runs, in metres a second.
    trot: f32,
}

/// What the shepherd can do besides walk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Action {
    Whistle,
}

impl Genre for Herding {
    const CELL: Cell = Cell::new("Herding");
    const MODE: &'static str = "Herding.Trial";
    const FOLDER: &'static str = "herding";
    const KNOBS: &'static [&'static str] = &["waywardness"];
    type Tuning = Tuning;
    type Action = Action;

    fn files() -> Files {
        v4_field::embed!("herding", ["en", "pt"])
    }

    fn begin(sim: &mut WorldMut<'_>, _: &Tuning) -> Result<Self, InvalidLevel> {
        let (level, mut flock) = (sim.world().level(), Crowd::default());
        level.needs("pen")?;
        for cell in level.needs("sheep")? {
            flock
                .add(Agent::at(Terrain::center(cell)).with_radius(0.3))
                .map_err(InvalidLevel::at("rows"))?;
        }
        Ok(Herding { flock, penned: 0 })
    }

    fn restore(self, _: World<'_>, _: &Tuning) -> Result<Self, InvalidState> {
        InvalidState::unless_countable(self.penned as u64, "penned")?;
        Ok(Herding { flock: self.flock.restore().map_err(|fault| fault.within("flock"))?, ..self })
    }

    fn command(&mut self, sim: &mut WorldMut<'_>, _: &Tuning, _: Seat, command: &Command<Action>) {
        let Some(id) = sim.world().hero().map(|it| it.id()) else { return };
        sim.walk(id, command.walk());
        if command.has(&Action::Whistle) {
            // Its cost and how long it lasts are in `gameplay.json`.
            sim.verb(id, "Herding.Whistle", []);
        }
    }

    fn react(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        let Some((shepherd, reach)) = presence(sim.world()) else { return };
        let waywardness = sim.world().knob("waywardness");
        let all = self.flock.agents().to_vec();
        let middle = all.iter().map(Agent::position).sum::<Vec2>() / all.len() as f32;
        for sheep in all {
            let away = sheep.position() - shepherd;
            let veer = waywardness * sim.rng().between(-1.0..1.0);
            let flight = v4_field::turned(away.normalize_or_zero(), veer) * tuning.trot;
            let huddle = (middle - sheep.position()) * HUDDLE;
            let velocity = if away.length() < reach { flight + huddle } else { huddle };
            _ = self.flock.set_goal(sheep.id(), Goal::Velocity(velocity));
            if sim.world().is_near_mark(sheep.position(), 0.0, "pen") {
                self.flock.remove(sheep.id());
                self.penned += 1;
                sim.award(100);
            }
        }
        self.flock.step(sim.world().terrain().walkable()).for_each(drop);
        if self.flock.agents().is_empty() {
            sim.end(Outcome::Cleared);
        }
    }

    fn progress(&self, _: World<'_>) -> f32 {
        self.penned as f32 / (self.penned + self.flock.agents().len()) as f32
    }
}

impl GenreView for Herding {
    type Ui = ();

    fn controls(&self, (): &mut (), _: &Tuning, input: Input<'_>) -> Command<Action> {
        Command::walking(input.stick())
            .with_all(input.pressed([(Button::Primary, Action::Whistle)]))
    }

    fn draw(&self, (): &(), _: &Tuning, painter: &mut Painter<'_, '_>) {
        for sheep in self.flock.agents() {
            let at = sheep.position();
            painter.disc(at + sheep.facing().unwrap_or(Vec2::Y) * 0.35, 0.2, palette::NIGHT);
            painter.disc(at, 0.36, Color::WHITE);
        }
        if let Some((shepherd, reach)) = presence(painter.world()) {
            painter.ring(shepherd, reach, palette::GOLD);
        }
        painter.actors(|_| true);
    }

    fn readout(&self, hud: Hud<'_>, name: &str) -> Option<Readout<'static>> {
        let left = [("sheep", self.flock.agents().len().into())];
        (name == "objective").then(|| Readout::Text(hud.words().with("herding-left", &left)))
    }
}

impl GenreBot for Herding {
    type Bot = ();

    /// It gets behind the westernmost sheep, and whistles there.
    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        (): &mut (),
        _: Seat,
        _: Option<&str>,
    ) -> Command<Action> {
        let (world, flock) = (mission.world(plan), mission.genre().flock.agents());
        let last = flock.iter().map(Agent::position).min_by(|a, b| a.x.total_cmp(&b.x));
        let Some((last, shepherd)) = last.zip(world.hero()) else { return Command::IDLE };
        let behind = last - Vec2::X * 2.0;
        let way = world.terrain().way(shepherd.at, behind, shepherd.radius()).unwrap_or_default();
        let distance = shepherd.at.distance(behind);
        let whistle = (distance < 1.0).then_some(Action::Whistle);
        Command::walking(way * distance.min(1.0)).with_all(whistle)
    }
}

/// Where the shepherd is, and how far off the sheep mind that.
fn presence(world: World<'_>) -> Option<(Vec2, f32)> {
    let shepherd = world.hero()?;
    Some((shepherd.at, if shepherd.pawn().is_running("Herding.Whistle") { EARSHOT } else { WARY }))
}

fn main() -> std::process::ExitCode {
    v4_play::run(&[v4_field::view::plugin::<Herding>()])
}
