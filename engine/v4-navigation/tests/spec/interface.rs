//! The same code on a grid, a mesh and a host's own navigation.

use v4_navigation::glam::vec2;
use v4_navigation::*;

use crate::scenes::*;

/// A host's navigation: a corridor along x from 0 to 10, with no width.
struct Rail;

struct RailField(Option<f32>);

impl DistanceField for RailField {
    fn heading(&self, from: NavPoint) -> Option<Heading> {
        self.0.map(|goal| Heading {
            next: at(goal, 0.0),
            then: at(goal, 0.0),
            distance: (goal - from.position.x).abs(),
            link: None,
        })
    }
}

impl Navigation for Rail {
    type Field = RailField;

    fn nearest(&self, point: Vec3) -> Option<NavPoint> {
        Some(NavPoint { position: at(point.x.clamp(0.0, 10.0), 0.0), region: 0 })
    }

    fn path(&self, from: Vec3, to: Vec3) -> Result<NavPath, NoPath> {
        let [start, end] = [from, to].map(|point| self.nearest(point).unwrap().position);
        Ok(NavPath::new(
            vec![start, end],
            if end == to { PathEnd::AtGoal } else { PathEnd::Partial },
        ))
    }

    fn raycast(&self, from: NavPoint, step: Vec2) -> GroundRay {
        let end = self.nearest(from.position + lift(step)).unwrap();
        GroundRay {
            end,
            wall: (end.position.x != from.position.x + step.x).then(|| vec2(-step.x.signum(), 0.0)),
        }
    }

    fn distance_field(&self, goals: &[Vec3]) -> RailField {
        RailField(goals.first().map(|goal| goal.x))
    }

    fn revision(&self) -> u64 {
        0
    }
}

/// How far an agent walks by a field before it is at the goal.
fn walked(ground: &impl Navigation, from: Vec3, goal: Vec3) -> f32 {
    let (field, mut agent) = (ground.distance_field(&[goal]), ground.nearest(from).unwrap());
    assert!(ground.is_reachable(agent, ground.nearest(goal).unwrap()));
    assert_walkable(ground, &ground.path(from, goal).unwrap());
    let arrives = |_: &u32| {
        agent = ground.move_along(
            agent,
            (field.heading(agent).unwrap().next - agent.position).xz().clamp_length_max(0.01),
        );
        agent.position.distance(goal) < 1e-3
    };
    (1..5000).find(arrives).unwrap_or_else(|| panic!("stuck at {agent:?}")) as f32 * 0.01
}

/// 12 × 8 m, with a wall from (4, 0) to (8, 5).
fn grid() -> Grid {
    Grid::from_fn(12, 8, |cell| !(4..8).contains(&cell.x) || cell.y >= 5).unwrap()
}

#[test]
fn one_agent_walks_on_all_three() {
    let (mut mesh, from, goal) = (floor(12.0, 8.0), at(1.0, 1.0), at(11.0, 1.0));
    mesh.add_obstacle(block([4.0, -1.0], [8.0, 5.0])).unwrap();
    assert_near(walked(&mesh, from, goal), 5.0 + 4.0 + 5.0, 0.03);
    assert_near(walked(&grid(), from, goal), 14.5, 0.6);
    // A grid's path turns in the middles of cells: (3.5, 5.5) and (8.5, 5.5).
    assert_near(length(&grid(), from, goal).unwrap(), 2.0 * 26.5f32.sqrt() + 5.0, 1e-4);
    assert_near(walked(&Rail, at(1.0, 0.0), at(9.0, 0.0)), 8.0, 0.02);
    assert_eq!(
        Rail.move_along(Rail.nearest(Vec3::ZERO).unwrap(), vec2(99.0, 0.0)).position,
        at(10.0, 0.0)
    );
}

#[test]
fn a_grid_stops_a_step_at_a_wall_and_gives_a_partial_path_to_what_it_cannot_reach() {
    let mut grid = grid();
    let (start, before) = (grid.nearest(at(1.0, 1.0)).unwrap(), grid.revision());
    assert_eq!(Navigation::raycast(&grid, start, vec2(6.0, 2.0)).wall, Some(Vec2::NEG_X));
    assert!(grid.move_along(start, vec2(6.0, 2.0)).position.abs_diff_eq(at(4.0, 3.0), 2e-3));
    (5..8).for_each(|z| _ = grid.close(IVec2::new(6, z)));
    let path = Navigation::path(&grid, start.position, at(11.0, 6.5)).unwrap();
    assert!(
        path.is_partial() && path.points().last().unwrap().abs_diff_eq(at(6.0, 6.5), 2e-3),
        "{path:?}"
    );
    assert!(
        grid.revision() != before
            && !grid.is_reachable(start, grid.nearest(at(11.0, 6.5)).unwrap())
    );
}

#[test]
fn on_random_grids_paths_can_be_walked_and_no_step_enters_a_wall() {
    for seed in seeds(30) {
        let mut rng = Rng::new(seed);
        let grid =
            Grid::from_fn(14, 14, |_| rng.chance(0.75)).unwrap().with_cell_size(0.5).unwrap();
        let mut point = || grid.nearest(at(rng.between(0.0..7.0), rng.between(0.0..7.0))).unwrap();
        for _ in 0..10 {
            let (from, to) = (point(), point());
            let path = Navigation::path(&grid, from.position, to.position).unwrap();
            assert_eq!(path.is_partial(), !grid.is_reachable(from, to));
            assert_walkable(&grid, &path);
            let end = grid.move_along(from, (to.position - from.position).xz());
            assert!(
                grid.is_open(grid.cell_at(end.position.xz())) && grid.is_reachable(from, end),
                "seed {seed}"
            );
        }
    }
}
