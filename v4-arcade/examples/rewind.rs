//! A bot plays a small map while its events are narrated; then the battle is rewound and replayed.

use std::error::Error;
use v4_arcade::v4_core::{StateHash, TickRate};
use v4_arcade::{
    Battle, Bot, Event, Mission, Outcome, PlayerInput, Rules, Seat, Setup, Simulation, Stage,
    default_files,
};

const LONGEST_RUN_TICKS: usize = 900;
const REWIND_TICKS: usize = 240;
// Only the basic enemies: all nine packs take seconds to load in a debug build.
const PACKS: &str = r#"{ "version": 1, "packs": ["enemies.json"] }"#;
const MAP: &str = r#"<map orientation="orthogonal" width="56" height="15"
     tilewidth="50" tileheight="50">
  <objectgroup name="ground">
    <object x="0" y="700" width="1200" height="50"/>
    <object x="1450" y="700" width="1350" height="50"/>
  </objectgroup>
  <objectgroup name="things">
    <object type="start" x="100" y="700"/>
    <object type="spread" x="500" y="680"/>
    <object type="sniper" x="1000" y="700"/>
    <object type="sniper" x="2300" y="700"/>
  </objectgroup>
</map>"#;

fn narrate(tick: usize, event: &Event) {
    let line = match event {
        Event::Jumped { at, .. } => format!("the hero jumps at x = {:.0}", at.x),
        Event::Collected { title: Some(title), .. } => format!("the hero picks up {title}"),
        Event::EnemyFired { .. } => "an enemy fires".to_owned(),
        Event::Destroyed { points, .. } => format!("an enemy falls, for {points} points"),
        Event::LivesChanged { new, .. } => format!("the hero has {new} lives"),
        Event::Won => "the stage is won".to_owned(),
        _ => return,
    };
    println!("{:5.2} s  {line}", tick as f32 / TickRate::DEFAULT.hertz() as f32);
}

fn describe(battle: &Battle) -> String {
    let score: u64 = battle.heroes().iter().map(|hero| hero.score()).sum();
    format!("{}, {score} points, hash {}", battle.outcome(), StateHash::of(battle))
}

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let files = default_files()
        .with("arcade/packs.json", PACKS.as_bytes())
        .with("ravine.tmx", MAP.as_bytes());
    let rules = Rules::load(&files)?;
    let stage = Stage::load(&files, "ravine.tmx", &rules)?;
    let mission = Mission::new(rules, stage, "Arcade", ["Shoot", "Jump"]);
    let mut battle = Battle::start(&mission, &Setup::new("Ravine"))?;
    let mut bot = Bot::new(&mission, None)?;

    let mut history = Vec::new();
    while battle.outcome() == Outcome::Running && history.len() < LONGEST_RUN_TICKS {
        let inputs = [PlayerInput::Present(bot.pad(&mission, &battle, Seat::FIRST))];
        history.push((battle.clone(), inputs));
        for event in battle.step(&mission, &inputs) {
            narrate(history.len(), &event);
        }
    }
    println!("At the end: {}", describe(&battle));

    let ending = &history[history.len().saturating_sub(REWIND_TICKS)..];
    let (mut rewound, _) = ending.first().ok_or("no tick was played")?.clone();
    println!("Rewound:    {}", describe(&rewound));
    for (_, inputs) in ending {
        rewound.step(&mission, inputs);
    }
    println!("Replayed:   {}", describe(&rewound));
    if rewound == battle { Ok(()) } else { Err("the replay came out differently".into()) }
}
