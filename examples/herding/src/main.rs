//! Herding: a seventh cell. `docs/tutorial.md` goes through it.

use serde::{Deserialize, Serialize};
use v4_core::content::Files;
use v4_core::text::Translate;
use v4_core::{Cell, Outcome};
use v4_crowd::{Agent, Crowd, Goal};
use v4_field::{
    Genre, Hands, InvalidLevel, Mission, Painter, Plan, Terrain, Turn, Vec2, World, palette,
};
use v4_present::{Button, Color, Pad, Readout, Seat};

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

impl Genre for Herding {
    const CELL: Cell = Cell::new("Herding");
    const MODE: &'static str = "Herding.Trial";
    const FOLDER: &'static str = "herding";
    const KNOBS: &'static [&'static str] = &["waywardness"];
    type Tuning = Tuning;
    type Bot = ();

    fn files() -> Files {
        v4_field::embed!("herding", ["en", "pt"])
    }

    fn begin(turn: &mut Turn<'_>, _: &Tuning) -> Result<Self, InvalidLevel> {
        let (level, mut flock) = (turn.world().level(), Crowd::default());
        level.needs("pen")?;
        for cell in level.needs("sheep")? {
            flock
                .add(Agent::at(Terrain::center(cell)).with_radius(0.3))
                .map_err(InvalidLevel::at("rows"))?;
        }
        Ok(Herding { flock, penned: 0 })
    }

    fn command(&mut self, turn: &mut Turn<'_>, _: &Tuning, hands: Hands) {
        let Some(id) = turn.world().hero().map(|it| it.id()) else { return };
        turn.walk(id, hands.stick());
        if hands.presses(Button::Primary) {
            // Its cost and how long it lasts are in `gameplay.json`.
            turn.verb(id, "Herding.Whistle", []);
        }
    }

    fn react(&mut self, turn: &mut Turn<'_>, tuning: &Tuning) {
        let Some((shepherd, reach)) = presence(turn.world()) else { return };
        let waywardness = turn.world().knob("waywardness");
        let all = self.flock.agents().to_vec();
        let middle = all.iter().map(Agent::position).sum::<Vec2>() / all.len() as f32;
        for sheep in all {
            let away = sheep.position() - shepherd;
            let veer = waywardness * turn.rng().between(-1.0..1.0);
            let flight = v4_field::turned(away.normalize_or_zero(), veer) * tuning.trot;
            let huddle = (middle - sheep.position()) * HUDDLE;
            let velocity = if away.length() < reach { flight + huddle } else { huddle };
            _ = self.flock.set_goal(sheep.id(), Goal::Velocity(velocity));
            if turn.world().is_near_mark(sheep.position(), 0.0, "pen") {
                self.flock.remove(sheep.id());
                self.penned += 1;
                turn.award(100);
            }
        }
        self.flock.step(turn.world().terrain().feet()).for_each(drop);
        if self.flock.agents().is_empty() {
            turn.end(Outcome::Cleared);
        }
    }

    fn progress(&self, _: World<'_>) -> f32 {
        self.penned as f32 / (self.penned + self.flock.agents().len()) as f32
    }

    fn draw(&self, painter: &mut Painter<'_, '_>, _: &Tuning) {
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

    fn readout(&self, _: World<'_>, words: &dyn Translate, name: &str) -> Option<Readout<'static>> {
        let left = [("sheep", self.flock.agents().len().into())];
        (name == "objective").then(|| Readout::Text(words.with("herding-left", &left)))
    }

    /// It gets behind the westernmost sheep, and whistles there.
    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        (): &mut (),
        _: Seat,
        _: Option<&str>,
    ) -> Pad {
        let (world, flock) = (mission.world(plan), mission.genre().flock.agents());
        let last = flock.iter().map(Agent::position).min_by(|a, b| a.x.total_cmp(&b.x));
        let Some((last, shepherd)) = last.zip(world.hero()) else { return Pad::IDLE };
        let way = last - Vec2::X * 2.0 - shepherd.at;
        let pad = Hands::steering(way.clamp_length_max(1.0));
        if way.length() < 1.0 { pad.with(Button::Primary) } else { pad }
    }
}

/// Where the shepherd is, and how far off the sheep mind that.
fn presence(world: World<'_>) -> Option<(Vec2, f32)> {
    let shepherd = world.hero()?;
    Some((shepherd.at, if shepherd.pawn().is_running("Herding.Whistle") { EARSHOT } else { WARY }))
}

fn main() -> std::process::ExitCode {
    v4_play::run(&[v4_play::Plugin::cell::<Herding>()])
}
