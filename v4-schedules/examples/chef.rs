//! A thief foretells a chef's morning, and a dropped plate and a locked door spoil the forecast.

use std::error::Error;
use v4_schedules::{
    Activity, Character, Event, Grid, IVec2, Node, Routine, Seconds, Tick, TickRate, Vec2,
};

const RATE: TickRate = TickRate::DEFAULT;
const KITCHEN_CELLS: u32 = 12;
const STOVE_CELL: IVec2 = IVec2::new(1, 1);
const COUNTER_CELL: IVec2 = IVec2::new(5, 8);
const YARD_CELL: IVec2 = IVec2::new(11, 4);
const DOOR_CELL: IVec2 = IVec2::new(8, 4);
const PLATE_METRES: Vec2 = Vec2::new(1.5, 9.5);
const BEFORE_THE_CRASH: Seconds = Seconds(12.0);
const UNTIL_THE_THEFT: Seconds = Seconds(45.0);
const AFTER_THE_LOCKING: Seconds = Seconds(15.0);

fn describe(chef: &Character, routine: &Routine) -> String {
    match chef.activity(routine) {
        Activity::Going { task, .. } => format!("on his way to {task}"),
        Activity::Doing { task, left, .. } => {
            format!("busy: he has {:.0} s left to {task}", RATE.seconds(left).0)
        }
        _ => "away from his routine".to_owned(),
    }
}

fn watch(chef: &mut Character, routine: &Routine, kitchen: &Grid, time: Seconds) {
    let task = |node: usize| &routine.nodes()[node].task;
    for (tick, event) in chef.advance(routine, kitchen, RATE.ticks(time)) {
        let deed = match event {
            Event::Began(node) => format!("starts to {}", task(node)),
            Event::Blocked(node) => format!("cannot get out to {}", task(node)),
            Event::Interrupted(_) => "goes to have a look".to_owned(),
            Event::Resumed => "shrugs, and heads back".to_owned(),
            _ => continue,
        };
        let Seconds(now) = RATE.seconds(tick.since(Tick(0)));
        println!("  {now:4.1} s  the chef {deed}");
    }
}

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let is_open = |cell: IVec2| cell.x != DOOR_CELL.x || cell == DOOR_CELL;
    let mut kitchen = Grid::from_fn(KITCHEN_CELLS, KITCHEN_CELLS, is_open)?;
    let stops = [
        Node::new(STOVE_CELL, "cook", Seconds(20.0)),
        Node::new(COUNTER_CELL, "serve", Seconds(15.0)),
        Node::new(YARD_CELL, "smoke", Seconds(30.0)),
    ];
    let routine = Routine::new(stops, RATE)?;
    let mut chef = Character::new(&routine, &kitchen);
    watch(&mut chef, &routine, &kitchen, BEFORE_THE_CRASH);

    let wait = RATE.ticks(UNTIL_THE_THEFT);
    let foretold = describe(&chef.forecast(&routine, &kitchen, wait), &routine);
    println!("The thief reckons that in {UNTIL_THE_THEFT} the chef will be {foretold}.");

    println!("A plate falls.");
    chef.investigate(PLATE_METRES);
    watch(&mut chef, &routine, &kitchen, UNTIL_THE_THEFT);
    println!("When the time comes, he is {}.", describe(&chef, &routine));

    println!("Someone locks the door to the yard.");
    kitchen.close(DOOR_CELL);
    watch(&mut chef, &routine, &kitchen, AFTER_THE_LOCKING);
    Ok(())
}
