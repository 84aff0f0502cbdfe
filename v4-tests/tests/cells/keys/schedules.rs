//! Routines.

use std::fmt::Write;

use v4_schedules::{Character, Grid, Routines, TickRate, Ticks};

use super::harness::assert_keys_matter;

#[test]
fn each_key_of_a_routine_matters() {
    let file = r#"{ "version": 1, "routines": { "Chef": {
        "nodes": [{ "waypoint": [0, 0] }, { "waypoint": [3, 0], "seconds": 1 }] } } }"#;
    let table = r#"
        /routines/Chef/speed 2
        /routines/Chef/running 4
        /routines/Chef/looking 1
        /routines/Chef/refuge [4,4]
        /routines/Chef/nodes/1/waypoint [0,3]
        /routines/Chef/nodes/1/task "Cook"
        /routines/Chef/nodes/1/seconds 2
    "#;
    assert_keys_matter(file, table, |file| {
        let (routines, grid) =
            (Routines::read(file, TickRate::DEFAULT)?, Grid::from_fn(5, 5, |_| true)?);
        let routine = routines.find("Chef")?;
        let (mut chef, mut trace) = (Character::new(routine, &grid), String::new());
        for second in 0..24 {
            match second {
                6 => chef.investigate([2.5, 2.5]),
                16 => chef.flee(),
                20 => chef.resume(),
                21 => chef.chase([0.5, 4.5]),
                _ => {}
            }
            chef.advance(routine, &grid, Ticks(60));
            write!(trace, "{} {:?}", chef.position(), chef.activity(routine))?;
        }
        Ok(trace)
    });
}
