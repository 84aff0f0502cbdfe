//! A spy dressed as a waiter walks past a guard, who is fooled, and an enforcer, who is not.

use std::error::Error;
use v4_perception::{
    Alertness, Event, Observer, OpenGround, Perception, Seconds, Tag, Target, TickRate, Vec2,
};

const SECURITY: Tag = Tag::new("Security");
const INTRUDERS: Tag = Tag::new("Intruders");
const WAITER: Tag = Tag::new("Outfit.Waiter");
const GUARD_POST_METRES: Vec2 = Vec2::new(10.0, 3.0);
const ENFORCER_POST_METRES: Vec2 = Vec2::new(26.0, 3.0);
const WALK_METRES_PER_SECOND: f32 = 1.5;
const LONGEST_WALK: Seconds = Seconds(30.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Person {
    Spy,
    Guard,
    Enforcer,
}

fn sentry(post: Vec2) -> Observer {
    Observer::new(SECURITY).at(post).facing(Vec2::NEG_Y).accepting(WAITER)
}

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let mut hall = Perception::default();
    hall.add_observer(Person::Guard, sentry(GUARD_POST_METRES))?;
    hall.add_observer(Person::Enforcer, sentry(ENFORCER_POST_METRES).enforcer())?;
    hall.add_target(Person::Spy, Target::new(INTRUDERS).disguised(WAITER))?;

    let rate = TickRate::DEFAULT;
    for tick in 0..rate.ticks(LONGEST_WALK).0 {
        let now = tick as f32 / rate.hertz() as f32;
        hall.move_target(Person::Spy, Vec2::X * WALK_METRES_PER_SECOND * now)?;

        // Collected, because the events borrow the hall and `explain` needs it too.
        let events: Vec<_> = hall.step(&OpenGround).collect();
        for event in events {
            match event {
                Event::SightGained { observer, target } => {
                    let verdict = hall.explain(observer, target, &OpenGround)?;
                    println!("{now:4.1} s  {observer:?} looks at {target:?}: {verdict}");
                }
                Event::SightLost { observer, target } => {
                    println!("{now:4.1} s  {observer:?} loses sight of {target:?}");
                }
                Event::AlertnessChanged { observer, new, .. } => {
                    println!("{now:4.1} s  {observer:?} is now {new:?}");
                }
                Event::RaisedAlert { observer } => println!("{now:4.1} s  {observer:?} shouts"),
                _ => {}
            }
        }
        if hall.observers().any(|(_, mind)| mind.alertness() == Alertness::Hostile) {
            break;
        }
    }

    for (person, mind) in hall.observers() {
        println!("{person:?} ends with a suspicion of {:.0} out of 100.", mind.suspicion());
    }
    Ok(())
}
