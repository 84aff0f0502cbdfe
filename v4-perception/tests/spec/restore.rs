//! Perceptions that were saved, and then edited.

use serde_json::{Value, json};
use v4_core::Rng;
use v4_core::save::edit_test;
use v4_perception::{Perception, Stimulus, Vec3};

const SAVED: &str = include_str!("../release-0.1.0/perception.json");

fn is_clear(from: Vec3, to: Vec3) -> bool {
    (from.x < 15.0) == (to.x < 15.0)
}

/// One tick in which the guards 1 to 3 and the spies 10 to 12 may move, and be heard.
fn stir(perception: &mut Perception, rng: &mut Rng) {
    let (guard, spy) = (1 + rng.below(3), 10 + rng.below(3));
    let at = Vec3::new(rng.between(0.0..25.0), 0.0, rng.between(0.0..10.0));
    _ = match rng.below(12) {
        0 => perception.move_observer(guard, at, at - Vec3::splat(7.0)),
        1 => perception.move_target(spy, at),
        2 => perception.submit(Stimulus::sound(at, 20.0).by(spy)),
        3 => perception.explain(guard, spy, &is_clear).map(drop),
        _ => Ok(()),
    };
    perception.step(&is_clear).for_each(drop);
}

#[test]
fn a_perception_of_the_first_release_comes_back_unchanged_at_every_tick_from_then_on() {
    let (mut perception, mut rng) =
        (serde_json::from_str::<Perception>(SAVED).unwrap(), Rng::new(1));
    for _ in 0..3000 {
        assert_eq!(perception.clone().restore().as_ref(), Ok(&perception));
        stir(&mut perception, &mut rng);
    }
}

#[test]
fn an_edited_perception_plays_on_or_is_refused() {
    let perception: Perception = serde_json::from_str(SAVED).unwrap();
    let report = edit_test(&perception, 1, 1000, |perception| {
        let (mut perception, mut rng) = (perception.restore()?, Rng::new(2));
        (0..120).for_each(|_| stir(&mut perception, &mut rng));
        assert!(perception.observers().all(|(id, mind)| perception.observer(id) == Some(mind)));
        assert!(perception.observers().all(|(_, mind)| (0.0..=100.0).contains(&mind.suspicion())));
        perception.remove_observer(2);
        Ok(())
    });
    let report = report.unwrap();
    assert!(report.adopted > 100 && report.refused > 10, "{report:?}");
}

#[test]
fn a_refusal_names_the_field() {
    let edits = [
        ("/minds/0/0", json!(2), "minds"),
        ("/minds/1/1/suspicion", json!(101), "minds[1].suspicion"),
        ("/minds/2/1/observer/facing", json!([0, 0, 0]), "minds[2].observer.facing"),
        ("/settings/decay", json!(-1), "settings"),
    ];
    for (pointer, value, field) in edits {
        let mut saved: Value = serde_json::from_str(SAVED).unwrap();
        *saved.pointer_mut(pointer).unwrap() = value;
        let perception: Perception = serde_json::from_value(saved).unwrap();
        assert_eq!(perception.restore().unwrap_err().field(), field);
    }
}
