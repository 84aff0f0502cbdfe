//! States that release 0.1.0 saved must still load and play on. Never edit the files that these
//! tests read. They go through the public API alone, so a later release may add fields or migrate.

use v4_perception::{Alertness, Cone, Event, Perception, Seconds, Sense, Standing, Vec3};

/// A wall stands at x = 15.
fn is_clear(from: Vec3, to: Vec3) -> bool {
    (from.x < 15.0) == (to.x < 15.0)
}

/// Three guards, each with one spy ahead. Spy 10 has slipped behind the wall, enforcer 2 sees through
/// the disguise of 11, and guard 3 is fooled by 12. A sound near guard 3 awaits the next batch.
fn saved() -> Perception {
    serde_json::from_str(include_str!("../release-0.1.0/perception.json")).expect("a perception")
}

#[test]
fn saved_minds_have_their_memories_and_their_suspicion() {
    let perception = saved();
    assert_eq!(perception.settings().memory, Seconds(10.0));
    assert_eq!(perception.settings().ray_budget, 50.try_into().ok());
    let [guard, enforcer, fooled] = [1, 2, 3].map(|id| perception.observer(id).unwrap());

    assert!((guard.suspicion() - 40.13).abs() < 0.01);
    assert_eq!((guard.alertness(), guard.lead()), (Alertness::Curious, Some(Vec3::X * 6.0)));
    let memory = guard.memory(10).unwrap();
    assert_eq!((memory.position, memory.age), (Vec3::X * 6.0, Seconds(1.0)));
    assert_eq!((memory.sense, memory.is_seen), (Sense::Sight, false));
    assert_eq!(perception.target(10).unwrap().position(), Vec3::X * 18.0);

    assert_eq!((enforcer.suspicion(), enforcer.alertness()), (100.0, Alertness::Hostile));
    assert_eq!((enforcer.position(), enforcer.facing()), (Vec3::Z * 40.0, Vec3::X));
    assert_eq!(enforcer.senses().focus, Cone::new(25.0, 60.0));
    assert!(enforcer.seen().eq([11]) && fooled.seen().eq([12]));
    assert_eq!(fooled.alertness(), Alertness::Calm);

    let standings = [(1, 10), (2, 11), (3, 12)].map(|(observer, target)| {
        perception.explain(observer, target, &is_clear).unwrap().standing
    });
    assert_eq!(standings, [Standing::Enemy, Standing::SeenThrough, Standing::Disguised]);
}

#[test]
fn a_saved_perception_delivers_its_sound_and_forgets_on_time() {
    let mut perception = saved();
    let mut run = |ticks| {
        let mut events = Vec::new();
        (0..ticks).for_each(|_| events.extend(perception.step(&is_clear)));
        events
    };
    // It was saved three ticks before a batch.
    let at = Vec3::new(-3.0, 0.0, 80.0);
    assert!(run(3).contains(&Event::Sensed {
        observer: 3,
        sense: Sense::Hearing,
        at,
        source: None
    }));

    let forgot = Event::Forgot { observer: 1, target: 10 };
    assert!(!run(8 * 60).contains(&forgot));
    assert!(run(60).contains(&forgot));
    let alertness = [1, 2, 3].map(|id| perception.observer(id).unwrap().alertness());
    assert_eq!(alertness, [Alertness::Calm, Alertness::Hostile, Alertness::Calm]);
}
