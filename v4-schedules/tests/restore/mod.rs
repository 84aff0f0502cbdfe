//! Characters that were saved, and then edited or given another routine.

use v4_core::Rng;
use v4_core::save::edit_test;
use v4_schedules::{
    Activity, Character, Document, Event, Grid, IVec2, Node, Routine, Routines, Seconds, TickRate,
    Ticks, Vec2,
};

/// Each node is a waypoint's x, and seconds. It is walked at 1 m/s.
fn routine(nodes: &[(i32, f32)]) -> Routine {
    let nodes = nodes.iter().map(|&(x, seconds)| Node::new([x, 0], "Work", Seconds(seconds)));
    Routine::new(nodes, TickRate::DEFAULT).unwrap().with_speed(1.0).unwrap().with_refuge([0, 3])
}

fn hall() -> Grid {
    Grid::from_fn(12, 4, |_| true).unwrap()
}

/// Up to two seconds in which the character may be interrupted, and a cell may open or close.
fn stir(character: &mut Character, routine: &Routine, grid: &mut Grid, rng: &mut Rng) {
    character.advance(routine, grid, Ticks(rng.below(120)));
    let at = Vec2::new(rng.between(-1.0..13.0), rng.between(-1.0..2.0));
    match rng.below(30) {
        0 => character.investigate(at),
        1 => character.flee(),
        2..5 => character.resume(),
        5 => character.set_position(at),
        6..9 => _ = grid.close(grid.cell_at(at)) || grid.open(grid.cell_at(at)),
        _ => {}
    }
}

#[test]
fn a_character_of_the_first_release_comes_back_unchanged() {
    let file = Document::new("routines.json", include_str!("../release-0.1.0/routines.json"));
    let (routines, grid) = (
        Routines::read(&file, TickRate::DEFAULT).unwrap(),
        Grid::from_fn(10, 10, |_| true).unwrap(),
    );
    let chef: Character =
        serde_json::from_str(include_str!("../release-0.1.0/character.json")).unwrap();
    assert_eq!(chef.clone().restore(routines.find("Chef").unwrap(), &grid), Ok(chef));
}

#[test]
fn a_character_comes_back_unchanged_whatever_it_is_doing() {
    let (routine, mut grid, mut rng) =
        (routine(&[(0, 2.0), (4, 0.0), (9, 1.0)]), hall(), Rng::new(1));
    let (mut character, mut was_stranded) = (Character::new(&routine, &grid), false);
    for _ in 0..20_000 {
        assert_eq!(character.clone().restore(&routine, &grid).as_ref(), Ok(&character));
        stir(&mut character, &routine, &mut grid, &mut rng);
        was_stranded |= character.activity(&routine) == Activity::Stranded;
    }
    assert!(was_stranded);
}

#[test]
fn an_edited_character_plays_on_or_is_refused() {
    let routine = routine(&[(0, 2.0), (4, 3.0)]);
    for (seed, ticks, investigates) in [(1, 60, false), (2, 200, false), (3, 60, true)] {
        let mut saved = Character::new(&routine, &hall());
        saved.advance(&routine, &hall(), Ticks(ticks));
        if investigates {
            saved.investigate([3.0, 3.0]);
        }
        let report = edit_test(&saved, seed, 1000, |character| {
            let (mut grid, mut rng) = (hall(), Rng::new(seed));
            let mut character = character.restore(&routine, &grid)?;
            character.forecast(&routine, &grid, Ticks(u32::MAX));
            (0..20).for_each(|_| stir(&mut character, &routine, &mut grid, &mut rng));
            Ok(())
        });
        assert!(report.unwrap().refused > 5);
    }
}

#[test]
fn a_character_follows_a_node_that_has_moved_or_shrunk_and_is_refused_one_that_is_gone() {
    let (before, grid) = (routine(&[(0, 1.0), (4, 10.0)]), hall());
    let mut saved = Character::new(&before, &grid);
    // A second of work, four of walking, and two of the next ten.
    saved.advance(&before, &grid, Ticks(7 * 60));

    let shorter = routine(&[(0, 1.0), (4, 3.0)]);
    let character = saved.clone().restore(&shorter, &grid).unwrap();
    assert_eq!(
        character.activity(&shorter),
        Activity::Doing { node: 1, task: "Work", left: Ticks(180) }
    );

    let moved = routine(&[(0, 1.0), (6, 10.0)]);
    let mut character = saved.clone().restore(&moved, &grid).unwrap();
    assert_eq!(character.advance(&moved, &grid, Ticks(120))[0].1, Event::Began(1));
    assert_eq!(grid.cell_at(character.position()), IVec2::new(6, 0));
    assert_eq!(
        character.activity(&moved),
        Activity::Doing { node: 1, task: "Work", left: Ticks(480) }
    );

    assert_eq!(
        saved.restore(&routine(&[(0, 1.0)]), &grid).unwrap_err().to_string(),
        "the saved state cannot be resumed: `node` is 1, and the routine's last is 0"
    );
}
