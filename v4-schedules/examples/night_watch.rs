//! A guard walks two storeys among a crowd. A vase breaks upstairs, and later a shot empties the house.

use std::error::Error;

use v4_schedules::v4_crowd::{Agent, Crowd, Stimulus};
use v4_schedules::v4_navigation::{AgentSize, Level, NavMesh, Triangle, Vec3};
use v4_schedules::v4_perception::{Observer, Perception, Tag};
use v4_schedules::{Body, Character, Document, Routines, TickRate};

const GUARD: u32 = 0;
const ROUNDS: &str = r#"{ "version": 2, "routines": { "Guard": { "nodes": [
  { "waypoint": [18, 0, 9], "task": "Check the cellar door", "seconds": 5 },
  { "waypoint": [18, 3, 2], "task": "Look out of the window", "seconds": 5 }
] } } }"#;
const FRONT_DOOR: Vec3 = Vec3::new(1.0, 0.0, 11.0);
/// Straight over the cellar door.
const VASE: Vec3 = Vec3::new(18.0, 3.5, 9.0);

/// The ground, a floor 3 m above part of it, and 15 steps.
fn house() -> Vec<Triangle> {
    let mut triangles = Vec::from(Triangle::box_between([0.0, -0.2, 0.0], [20.0, 0.0, 12.0]));
    triangles.extend(Triangle::box_between([12.0, 2.8, 0.0], [20.0, 3.0, 12.0]));
    for step in (0..15).map(|step| step as f32) {
        let (near, far) = ([6.0 + 0.4 * step, 0.0, 0.0], [12.0, 0.2 * (step + 1.0), 3.0]);
        triangles.extend(Triangle::box_between(near, far));
    }
    triangles
}

fn main() -> Result<(), Box<dyn Error>> {
    let level = Level::new(house())?;
    let mesh = NavMesh::bake(&level, AgentSize::default())?;
    // Sight goes by the level's triangles, and sound goes round them by the mesh.
    let surroundings = level.with_mesh(&mesh);
    let routines = Routines::read(&Document::new("rounds.json", ROUNDS), TickRate::DEFAULT)?;
    let routine = routines.find("Guard")?;

    let (mut crowd, mut perception) = (Crowd::default(), Perception::default());
    crowd.set_exit_points([FRONT_DOOR])?;
    for guest in 0..24 {
        let (storey, place) = ((guest % 2) as f32, (guest / 2) as f32);
        crowd.add(Agent::at(Vec3::new(14.0, 3.0 * storey, 4.0 + 0.6 * place)))?;
    }
    let mut guard = Character::new(routine, &mesh);
    let agent = crowd.add(Agent::at(guard.feet()))?;
    perception.add_observer(GUARD, Observer::new(Tag::new("Guards")))?;

    for tick in 0..120 * 60 {
        let time = tick as f32 / 60.0;
        if tick == 2 * 60 || tick == 32 * 60 {
            println!("{time:5.1} s  a vase breaks upstairs, with the guard at {:.0}", guard.feet());
            perception.submit(Stimulus::sound(VASE, 10.0))?;
        } else if tick == 60 * 60 {
            let hearers = crowd.startle(&Stimulus::<u32>::gunfire(VASE), &surroundings)?;
            println!("{time:5.1} s  a shot upstairs, which {hearers} hear");
        }
        if crowd.agent(agent).is_some() {
            let body = Body::observer(&mut perception, GUARD).with_agent(&mut crowd, agent);
            for (_, event) in guard.step(routine, &mesh, body)? {
                println!("{time:5.1} s  the guard, at {:.0}: {event:?}", guard.feet());
            }
        }
        drop(perception.step(&surroundings));
        drop(crowd.step(&mesh));
    }
    println!("still in the house, having heard and seen nothing: {}", crowd.agents().len());
    Ok(())
}
