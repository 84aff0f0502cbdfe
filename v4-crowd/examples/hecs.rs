//! A crowd inside a `hecs` world. Each entity keeps its agent's id, and one system copies positions back.

use hecs::{Entity, World};
use v4_crowd::{Agent, AgentId, Crowd, Event, Goal, Grid, IVec2};

/// The game's own component, in its own maths.
struct Position([f32; 2]);

/// Gives a body to each entity that has none yet.
fn enlist(world: &mut World, crowd: &mut Crowd) -> Result<(), v4_crowd::Refusal> {
    let new = Vec::from_iter(
        world
            .query::<(Entity, &Position)>()
            .without::<&AgentId>()
            .iter()
            .map(|(entity, at)| (entity, at.0)),
    );
    for (entity, at) in new {
        _ = world.insert_one(entity, crowd.add(Agent::at(at).with_goal(Goal::Leave))?);
    }
    Ok(())
}

/// Steps the crowd, moves the entities, and despawns those who have got out.
fn walk(world: &mut World, crowd: &mut Crowd, grid: &Grid) {
    let escaped = Vec::from_iter(crowd.step(grid).filter_map(|event| match event {
        Event::Escaped(agent) => Some(agent),
        _ => None,
    }));
    let mut gone = Vec::new();
    for (entity, id, position) in world.query_mut::<(Entity, &AgentId, &mut Position)>() {
        crowd.agent(*id).into_iter().for_each(|agent| position.0 = agent.position().into());
        gone.extend(escaped.contains(id).then_some(entity));
    }
    gone.into_iter().for_each(|entity| _ = world.despawn(entity));
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // A hall of 30 × 20 m, with a wall across it and a door 2 m wide.
    let grid = Grid::from_fn(30, 20, |cell| cell.x != 20 || (9..11).contains(&cell.y))?;
    let (mut world, mut crowd) = (World::new(), Crowd::default());
    crowd.set_exits([IVec2::new(29, 10)]);
    world
        .spawn_batch((0..200).map(|n| (Position([1.5 + (n % 16) as f32, 3.5 + (n / 16) as f32]),)));
    for tick in 0..60 * 300 {
        enlist(&mut world, &mut crowd)?;
        walk(&mut world, &mut crowd, &grid);
        if world.is_empty() {
            println!("all 200 were out after {} s", tick / 60);
            return Ok(());
        }
    }
    Err(format!("{} are still inside", world.len()).into())
}
