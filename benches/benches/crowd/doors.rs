//! What the slowest step costs while doors open and close on a grid of 2,048 × 2,048 cells.

use std::time::Duration;

use v4_core::Rng;
use v4_crowd::{Agent, Crowd, Execution, Goal, Grid, IVec2, Vec2};

use crate::{mean, report, timed};

const SIDE: u32 = 2048;
/// Rooms are so many cells wide, with a door in the middle of each wall.
const ROOM: i32 = 16;
const TICKS: usize = 30 * 60;
const TICKS_PER_DOOR: usize = 6;
/// The same game is played so many times and each step counts at its quickest, which leaves out what
/// else the machine was doing.
const RUNS: usize = 3;

fn random_room(rng: &mut Rng) -> IVec2 {
    IVec2::from([(); 2].map(|()| rng.below(SIDE / ROOM as u32) as i32)) * ROOM
}

/// All make for one exit. There are also eight places that nobody is going to.
fn scene(agents: usize, grid: &Grid) -> Crowd {
    let (mut crowd, mut rng) = (Crowd::default(), Rng::new(1));
    crowd.set_execution(Execution::OneThread);
    crowd.set_exits([IVec2::ONE]);
    (0..8).for_each(|_| _ = crowd.add_place([random_room(&mut rng) + 4]));
    for _ in 0..agents {
        let spot =
            random_room(&mut rng).as_vec2() + Vec2::from([(); 2].map(|()| rng.between(2.0..14.0)));
        crowd.add(Agent::at(spot).with_goal(Goal::Leave)).expect("valid");
    }
    crowd.prepare(grid);
    // The first steps also set aside memory.
    (0..8).for_each(|_| drop(crowd.step(grid)));
    crowd
}

fn steps(
    start: &Crowd,
    grid: &Grid,
    change: impl Fn(usize, &mut Crowd, &mut Grid, &mut Rng),
) -> Vec<Duration> {
    let mut times = vec![Duration::MAX; TICKS];
    for _ in 0..RUNS {
        let (mut crowd, mut grid, mut rng) = (start.clone(), grid.clone(), Rng::new(2));
        drop(crowd.step(&grid));
        for (tick, least) in times.iter_mut().enumerate() {
            let time = timed(|| {
                change(tick, &mut crowd, &mut grid, &mut rng);
                drop(crowd.step(&grid));
            });
            *least = time.min(*least);
        }
    }
    times
}

/// The first is beside the exit, and changes the way from every cell. Then a threat appears.
fn move_a_door(tick: usize, crowd: &mut Crowd, grid: &mut Grid, rng: &mut Rng) {
    if tick.is_multiple_of(TICKS_PER_DOOR) {
        let room = if tick == 0 { IVec2::X * ROOM } else { random_room(rng) };
        let door = room + IVec2::Y * ROOM / 2;
        if grid.is_open(door) {
            grid.close(door)
        } else {
            grid.open(door)
        };
    }
    if tick == TICKS / 2 {
        crowd.alarm([200.0, 200.0], 100.0).expect("finite");
    }
}

pub fn run() {
    let is_open =
        |cell: IVec2| (cell % ROOM).min_element() > 0 || (cell % ROOM).element_sum() == ROOM / 2;
    let grid = Grid::from_fn(SIDE, SIDE, is_open).expect("a valid size");
    for agents in [100, 10_000] {
        let (crowd, name) = (scene(agents, &grid), format!("{agents} agents on 2,048² cells"));
        let usual = mean(&steps(&crowd, &grid, |_, _, _, _| ()));
        let moving = steps(&crowd, &grid, move_a_door);
        report(&format!("{name}, doors still"), "v4", usual);
        report(&format!("{name}, doors moving"), "v4", mean(&moving));
        report(
            &format!("{name}, doors moving, the worst"),
            "v4",
            *moving.iter().max().expect("some"),
        );
    }
}
