//! States that release 0.1.0 saved must still load and play on. Never edit the files that these
//! tests read. They go through the public API alone, so a later release may add fields or migrate.

use v4_crowd::{AgentId, Crowd, Event, Goal, Grid, IVec2, PlaceId, Seconds, Tick, Vec2};

/// A hall with a wall and a door. Beyond the wall, one agent walks to a place and one has reached its
/// point. Before it, six have been in panic for a second. A ninth has been removed.
struct Saved {
    grid: Grid,
    crowd: Crowd,
    agents: [AgentId; 8],
    removed: AgentId,
    place: PlaceId,
}

fn saved() -> Saved {
    let (agents, removed, place) =
        serde_json::from_str(include_str!("../release-0.1.0/ids.json")).unwrap();
    Saved {
        grid: serde_json::from_str(include_str!("../release-0.1.0/grid.json")).unwrap(),
        crowd: serde_json::from_str(include_str!("../release-0.1.0/crowd.json")).unwrap(),
        agents,
        removed,
        place,
    }
}

#[test]
fn a_saved_grid_has_its_cells_and_their_size() {
    let grid = saved().grid;
    let hall = Grid::from_fn(24, 10, |cell| cell.x != 12 || cell.y == 4).unwrap();
    assert_eq!(grid, hall.with_cell_size(1.5).unwrap());
    let path = grid.path(IVec2::ZERO, IVec2::new(23, 0)).unwrap();
    assert!(path.cells().any(|cell| cell == IVec2::new(12, 4)));
}

#[test]
fn a_saved_crowd_has_its_agents_goals_exits_and_panic() {
    let Saved { crowd, agents, removed, place, .. } = saved();
    assert_eq!((crowd.now(), crowd.agents().len()), (Tick(122), 8));
    assert_eq!((crowd.settings().seed, crowd.settings().panic), (5, Seconds(40.0)));
    assert_eq!(crowd.exits(), [IVec2::new(14, 9)]);
    assert!(crowd.threats().eq([Vec2::new(8.0, 6.0)]));
    assert!(crowd.agent(removed).is_none());

    let [walker, waiter, fleeing @ ..] = agents.map(|id| crowd.agent(id).unwrap());
    assert_eq!((walker.goal(), walker.speed(), walker.radius()), (Goal::Place(place), 1.0, 0.25));
    assert!(walker.position().distance(Vec2::new(29.767, 2.0)) < 0.001);
    assert!(walker.velocity().distance(Vec2::X) < 0.001);
    assert_eq!((waiter.goal(), waiter.has_arrived()), (Goal::Point(Vec2::new(34.0, 8.5)), true));
    assert!(!walker.is_in_panic() && !waiter.is_in_panic());
    assert!(fleeing.iter().all(|agent| agent.is_in_panic() && agent.goal() == Goal::Roam));
    assert!(fleeing[0].position().distance(Vec2::new(10.426, 6.550)) < 0.001);
}

#[test]
fn a_saved_crowd_goes_on_to_its_place_and_its_exit() {
    let Saved { grid, mut crowd, agents: [walker, _, fleeing @ ..], .. } = saved();
    let mut events = Vec::new();
    (0..30 * 60).for_each(|_| events.extend(crowd.step(&grid)));
    assert!(fleeing.iter().all(|id| events.contains(&Event::Escaped(*id))));
    assert!(events.contains(&Event::Arrived(walker)));
    assert_eq!(grid.cell_at(crowd.agent(walker).unwrap().position()), IVec2::new(22, 1));
}
