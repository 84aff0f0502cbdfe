//! The cost of a step: in real two-player battles, and as bullets and enemies grow tenfold.

#![expect(clippy::disallowed_methods, reason = "a benchmark reads the clock")]

use std::hint::black_box;
use std::time::Instant;

use v4_arcade::{Battle, Bot, Mission, Rules, Stage};
use v4_core::Seat;
use v4_core::{Outcome, PlayerInput, Simulation};
use v4_host::Setup;
use v4_input::{Button, Pad};
use v4_mode_contra::default_files;

type Inputs = Vec<[PlayerInput<Pad>; 2]>;
type Failure = Box<dyn std::error::Error>;

const VERBS: [&str; 3] = ["Shoot", "Jump", "DropPlatform"];
/// A thousandth of a 60 Hz frame.
const BUDGET_NS: f64 = 16_667.0;
const ROUNDS: usize = 15;

fn report(group: &str, runner: &str, nanoseconds: f64) {
    println!("test {group}/{runner} ... bench: {nanoseconds:.0} ns/iter (+/- 0)");
}

/// The median over some rounds of the mean time of a step.
fn time(mission: &Mission, start: &Battle, inputs: &Inputs) -> f64 {
    let round = |_| {
        let (mut battle, began) = (start.clone(), Instant::now());
        inputs.iter().for_each(|pads| _ = black_box(battle.step(mission, pads)));
        began.elapsed().as_nanos() as f64 / inputs.len() as f64
    };
    let mut times: Vec<_> = (0..ROUNDS).map(round).collect();
    times.sort_by(f64::total_cmp);
    times[ROUNDS / 2]
}

fn start(mission: &Mission) -> Result<Battle, Failure> {
    let mut setup = Setup::new("Bench");
    setup.players = 2;
    Ok(Battle::start(mission, &setup)?)
}

fn stages() -> Result<(), Failure> {
    let files = default_files();
    let rules = std::sync::Arc::new(Rules::load(&files)?);
    for path in files.embedded_paths().filter(|path| path.ends_with(".tmx")) {
        let mission =
            Mission::new(rules.clone(), Stage::load(&files, path, &rules)?, "Arcade", VERBS)
                .directed();
        let (mut battle, mut bot, mut inputs) =
            (start(&mission)?, Bot::new(&mission, None)?, Inputs::new());
        while battle.outcome() == Outcome::Running && inputs.len() < 20_000 {
            let mut seats =
                Seat::all(2).map(|seat| PlayerInput::Present(bot.pad(&mission, &battle, seat)));
            inputs.push([(); 2].map(|()| seats.next().expect("two seats")));
            battle.step(&mission, &inputs[inputs.len() - 1]);
        }
        let group = format!("two-player tick, {}", mission.stage().title());
        report(&group, "v4", time(&mission, &start(&mission)?, &inputs));
        report(&group, "a thousandth of a frame", BUDGET_NS);
    }
    Ok(())
}

/// Two heroes fire fans into a wall of enemies, whose bullets rise out of harm's way. The heroes'
/// shots, the enemies and their bullets all grow with `scale`. Returns the time, and how many there were.
fn swarm(scale: u32) -> Result<(f64, [usize; 3]), Failure> {
    let pack = r#"{ "version": 1, "enemies": { "drone": { "health": 60000, "body": [-10, -10, 10, 10], "look": { "sprite": "hornet" },
        "motion": { "weave": { "sway": [30, 20], "every": 2 } },
        "attacks": [{ "bullet": "pellet", "speed": 300, "aim": { "angle": 90 }, "rest": 0.3 }] } } }"#;
    let fan = format!(r#""projectiles": {}, "fan": 50, "damage": 1,"#, 5 * scale);
    let weapons = default_files()
        .document("arcade/weapons.json")?
        .text()
        .replace(r#""projectiles": 1, "damage": 1,"#, &fan);
    let drone = |at: u32| {
        format!(
            r#"<object type="drone" x="{}" y="{}"/>"#,
            700 + at * 377 % 540,
            80 + at * 233 % 560
        )
    };
    let map = format!(
        r#"<map width="60" height="15" tilewidth="50" tileheight="50"><objectgroup>
        <object type="ground" x="0" y="700" width="3000" height="50"/>{}</objectgroup></map>"#,
        String::from_iter((0..20 * scale).map(drone))
    );
    let files = (default_files()
        .with("arcade/own.json", pack.as_bytes())
        .with("swarm.tmx", map.into_bytes()))
    .with("arcade/packs.json", &br#"{ "version": 1, "packs": ["enemies.json", "own.json"] }"#[..])
    .with("arcade/weapons.json", weapons.into_bytes());
    let rules = std::sync::Arc::new(Rules::load(&files)?);
    let mission =
        Mission::new(rules.clone(), Stage::load(&files, "swarm.tmx", &rules)?, "Arcade", VERBS);
    let (mut battle, inputs) =
        (start(&mission)?, vec![[PlayerInput::Present(Pad::IDLE.with(Button::Primary)); 2]; 600]);
    inputs.iter().for_each(|pads| _ = battle.step(&mission, pads));
    Ok((
        time(&mission, &battle, &inputs),
        [battle.enemies().count(), battle.bullets().count(), battle.shots().count()],
    ))
}

fn main() -> Result<(), Failure> {
    stages()?;
    let (few, many) = (swarm(1)?, swarm(10)?);
    println!(
        "enemies, bullets and shots: {:?} and {:?}; the second costs {:.1} times the first",
        few.1,
        many.1,
        many.0 / few.0
    );
    report("ten times the bullets and enemies", "v4", many.0);
    report("ten times the bullets and enemies", "twelve times a tenth of them", 12.0 * few.0);
    Ok(())
}
