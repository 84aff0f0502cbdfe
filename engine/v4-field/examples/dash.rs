//! The smallest genre: a bot runs round a wall to a flag, with no window and no files.

use serde::{Deserialize, Serialize};
use v4_field::{
    Cell, Command, Event, Files, Genre, GenreBot, InvalidLevel, Mission, Outcome, Plan,
    PlayerInput, Seat, Setup, Simulation, Terrain, Vec2, World, WorldMut,
};

const LONGEST_RUN_TICKS: u32 = 900;
const GRAB_METRES: f32 = 0.5;
const GAMEPLAY: &str = r#"{ "version": 1, "stat_blocks": {
  "Dash": { "cell": "Dash", "attributes": { "Health": { "base": 100, "min": 0 } } } } }"#;
const DIRECTOR: &str = r#"{ "version": 1, "arms": {} }"#;
const LEVEL: &str = r##"{ "version": 1, "title": "Yard", "scale": 16,
  "rows": ["...#...", "...#..f", "......."],
  "tiles": { ".": { "color": "#446644" }, "#": { "color": "#222222", "is": "wall" },
             "f": { "color": "#ffcc00", "marks": ["flag"] } },
  "kinds": { "runner": { "side": "friend", "speed": 3 } },
  "cast": [{ "kind": "runner", "stops": [{ "at": [0, 0] }] }] }"##;

#[derive(Clone, Serialize, Deserialize)]
struct Dash {
    flag: Vec2,
}

impl Genre for Dash {
    type Tuning = ();
    type Action = ();
    const CELL: Cell = Cell::new("Dash");
    const MODE: &'static str = "Dash.Yard";
    const FOLDER: &'static str = "dash";

    fn files() -> Files {
        Files::default()
            .with("dash/gameplay.json", GAMEPLAY.as_bytes())
            .with("dash/director.json", DIRECTOR.as_bytes())
            .with("dash/level.json", LEVEL.as_bytes())
    }

    fn begin(sim: &mut WorldMut<'_>, _: &()) -> Result<Self, InvalidLevel> {
        Ok(Dash { flag: Terrain::center(sim.world().level().needs("flag")?[0]) })
    }

    fn command(&mut self, sim: &mut WorldMut<'_>, _: &(), _: Seat, command: &Command<()>) {
        if let Some(runner) = sim.world().hero().map(|hero| hero.id()) {
            sim.walk(runner, command.walk());
        }
    }

    fn react(&mut self, sim: &mut WorldMut<'_>, _: &()) {
        if sim.world().hero().is_some_and(|hero| hero.at.distance(self.flag) < GRAB_METRES) {
            sim.end(Outcome::Cleared);
        }
    }

    fn progress(&self, world: World<'_>) -> f32 {
        if world.is_decided() { 1.0 } else { 0.0 }
    }
}

impl GenreBot for Dash {
    type Bot = ();

    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        _: &mut (),
        _: Seat,
        _: Option<&str>,
    ) -> Command<()> {
        let (world, flag) = (mission.world(plan), mission.genre().flag);
        let way = world.hero().and_then(|hero| world.terrain().way(hero.at, flag, hero.radius()));
        way.map_or(Command::IDLE, Command::walking)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let plan = Plan::<Dash>::load(&v4_field::default_files::<Dash>())?;
    let mut mission = Mission::start(&plan, &Setup::new(Dash::MODE))?;
    println!("The flag stands at {}.", mission.genre().flag);

    let mut last_cell = None;
    for tick in 0..LONGEST_RUN_TICKS {
        let at = mission.world(&plan).hero().ok_or("the level has no runner")?.at;
        let (now, cell) = (tick as f32 * v4_field::STEP, Terrain::cell(at));
        if last_cell.replace(cell) != Some(cell) {
            println!("{now:4.2} s  the runner is on {cell}");
        }
        let command = Dash::bot(&mission, &plan, &mut (), Seat::FIRST, None);
        for event in mission.step(&plan, &[PlayerInput::Present(command)]) {
            if let Event::Ended(outcome) = event {
                println!("{now:4.2} s  the mission is {outcome}");
                return Ok(());
            }
        }
    }
    Err("the runner never reached the flag".into())
}
