//! Two guards walk the ground floor. A vase breaks upstairs: they go up, share out a search, and go back.

use std::error::Error;

use v4_behavior::stock::{self, Awareness, Npc, Shared};
use v4_behavior::v4_navigation::{AgentSize, Level, NavMesh, Triangle};
use v4_behavior::v4_perception::{Observer, Perception, Stimulus};
use v4_behavior::v4_schedules::{Body, Character, Routines};
use v4_behavior::{Brain, Budget, Document, Spots, Squad, Tag, Tick, TickRate, Tree, Vec3};

const RATE: TickRate = TickRate::DEFAULT;
const ROUNDS: &str = r#"{ "version": 2, "routines": { "Hall": { "nodes": [
  { "waypoint": [2, 0, 2], "task": "Watch the stairs", "seconds": 4 },
  { "waypoint": [4, 0, 9], "task": "Watch the door", "seconds": 4 }
] } } }"#;
const VASE: Vec3 = Vec3::new(16.0, 3.5, 5.0);

/// The ground, 15 steps, and a floor 3 m up with a wall across it.
fn house() -> Vec<Triangle> {
    let mut triangles = Vec::from(Triangle::box_between([0.0, -0.2, 0.0], [24.0, 0.0, 12.0]));
    triangles.extend(Triangle::box_between([12.0, 2.8, 0.0], [24.0, 3.0, 12.0]));
    triangles.extend(Triangle::box_between([18.0, 3.0, 3.0], [18.3, 5.5, 9.0]));
    for step in (0..15).map(|step| step as f32) {
        let (near, far) = ([6.0 + 0.4 * step, 0.0, 0.0], [12.0, 0.2 * (step + 1.0), 3.0]);
        triangles.extend(Triangle::box_between(near, far));
    }
    triangles
}

fn main() -> Result<(), Box<dyn Error>> {
    let level = Level::new(house())?;
    let mesh = NavMesh::bake(&level, AgentSize::default())?;
    let world = level.with_mesh(&mesh);
    let routines = Routines::read(&Document::new("rounds.json", ROUNDS), RATE)?;
    let routine = routines.find("Hall")?;
    let tree = Tree::read(&stock::guard(), &stock::vocabulary(), RATE)?;

    // All that changes. Clone it to rewind.
    let mut perception = Perception::default();
    let (mut squad, mut spots, mut guards) = (Squad::default(), Spots::default(), Vec::new());
    for id in 0..2_u32 {
        perception.add_observer(id, Observer::new(Tag::new("Guards")))?;
        guards.push((id, Brain::new(&tree, id.into(), Tick(0)), Character::new(routine, &mesh)));
    }

    let (mut awareness, mut commands) = (Awareness::default(), Vec::new());
    for now in (0..70 * 60).map(Tick) {
        if now == Tick(2 * 60) {
            println!("a vase breaks upstairs, at {VASE:.0}");
            perception.submit(Stimulus::sound(VASE, 40.0))?;
        }
        let (spots, budget) = (&mut spots, Budget(200));
        let shared = &mut Shared { ground: &mesh, world: &world, spots, budget, now, rate: RATE };
        for (id, brain, body) in &mut guards {
            awareness.update(&perception, *id);
            let mut npc = Npc {
                id: (*id).into(),
                feet: body.feet(),
                awareness: &awareness,
                abilities: None,
                squad: &mut squad,
                shared,
                commands: &mut commands,
            };
            npc.think(brain, &tree)?;
            if (now, *id) == (Tick(25 * 60), 0) {
                println!("\nWhy is guard 0 doing that?\n{}", brain.explain(&tree, &npc, now));
            }
            for command in commands.drain(..) {
                let time = now.0 as f32 / 60.0;
                println!("{time:5.1} s  guard {id}, at {:.0}: {command:.0?}", body.feet());
                command.steer(body);
            }
            body.step(routine, &mesh, Body::observer(&mut perception, *id).directed())?;
        }
        drop(perception.step(&world));
    }
    Ok(())
}
