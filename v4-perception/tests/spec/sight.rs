//! Cones, light, disguises, the index and the ray budget.

use std::cell::Cell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use v4_core::{Rng, StateHash};
use v4_perception::*;

use crate::rig::*;

/// A wall at x = 15, and no light where z is above 0.
struct Yard;

impl Surroundings for Yard {
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        wall_at(15.0).is_clear(from, to)
    }

    fn light(&self, at: Vec3) -> f32 {
        if at.z > 0.0 { 0.0 } else { 1.0 }
    }
}

fn verdict(observer: Observer, target: Target) -> (String, f32) {
    let mut perception = Perception::default();
    perception.add_observer(0, observer).unwrap();
    perception.add_target(SPY, target).unwrap();
    batches(&mut perception, 1, &Yard);
    (perception.explain(0, SPY, &Yard).unwrap().to_string(), suspicions(&perception)[0])
}

#[test]
fn an_observer_says_why_it_does_or_does_not_see() {
    let cases = [
        ([12.0, 0.0, 0.0], "seen 12.0 m away, and is an enemy; detection takes 1.4 s"),
        (
            [0.0, 4.0, 0.0],
            "seen 4.0 m away from the corner of the eye, and is an enemy; detection takes 1.6 s",
        ),
        ([0.0, 0.0, -9.0], "not seen: 9.0 m away, and sight that way reaches 8.0 m"),
        ([21.0, 0.0, 0.0], "not seen: 21.0 m away, and sight that way reaches 20.0 m"),
        ([-1.0, 0.0, 0.0], "not seen: outside the field of view"),
        ([16.0, 0.0, 0.0], "not seen: something is in the way"),
        ([6.0, 0.0, 0.1], "not seen: 6.0 m away, and in that light sight reaches 5.0 m"),
        ([3.0, 0.0, 0.1], "seen 3.0 m away, and is an enemy; detection takes 1.4 s"),
    ];
    for (at, expected) in cases {
        let (why, suspicion) = verdict(Observer::new(GUARDS), Target::new(SPIES).at(at));
        assert_eq!((&*why, suspicion > 0.0), (expected, expected.starts_with("seen")));
    }
}

#[test]
fn a_disguise_passes_if_it_is_accepted_and_never_with_an_enforcer() {
    let (chef, guard) = (Tag::new("Staff.Chef"), || Observer::new(GUARDS));
    let cases = [
        (guard().accepting(Tag::new("Staff")), "passes as an ally in Staff.Chef", false),
        (guard().accepting(Tag::new("Staff.Waiter")), "Staff.Chef is not accepted here", true),
        (guard().accepting(chef.clone()).enforcer(), "Staff.Chef does not fool an enforcer", true),
        (guard().allied_with(SPIES).enforcer(), "is an ally", false),
    ];
    for (observer, expected, is_suspect) in cases {
        let (why, suspicion) =
            verdict(observer, Target::new(SPIES).at(Vec3::X).disguised(chef.clone()));
        assert!(why.contains(expected) && (suspicion > 0.0) == is_suspect, "{why}");
    }
}

#[test]
fn sight_is_lost_when_either_is_removed_and_nobody_sees_itself() {
    let mut perception = guards(&[0.0, 1.0]);
    perception.add_target(1, Target::new(GUARDS).at([1.0, 0.0])).unwrap();
    perception.add_target(2, Target::new(GUARDS).at([2.0, 0.0])).unwrap();
    assert_eq!(batches(&mut perception, 1, &OpenGround).len(), 3);
    assert!(
        perception.remove_target(1)
            && perception.remove_observer(1)
            && !perception.remove_target(1)
    );
    let lost =
        [Event::SightLost { observer: 1, target: 2 }, Event::SightLost { observer: 0, target: 1 }];
    assert_eq!(batches(&mut perception, 1, &OpenGround), lost);
}

#[test]
fn a_ray_budget_is_kept_and_starves_no_observer_target_or_sound() {
    let mut settings = Settings::default();
    settings.ray_budget = 7.try_into().ok();
    // Each of 20 guards has a target and a faint sound of its own, and the first has 30 targets more.
    let mut perception =
        guards_with(settings, &Vec::from_iter((0..20).map(|at| at as f32 * 100.0)));
    for id in 0..50 {
        let x = if id < 20 { id as f32 * 100.0 } else { 0.0 };
        perception
            .add_target(SPY + id, Target::new(GUARDS).at([x + 5.0, id as f32 / 20.0]))
            .unwrap();
    }
    (0..20)
        .for_each(|id| perception.submit(Stimulus::sound([id as f32 * 100.0, 8.0], 10.0)).unwrap());
    let (rays, mut events) = (Cell::new(0), Vec::new());
    let counting = |_: Vec3, _: Vec3| rays.replace(rays.get() + 1) < u32::MAX;
    // 20 ÷ 7 batches give each guard a ray, and the first needs 32 of them.
    for batch in 1..=92 {
        events.extend(batches(&mut perception, 1, &counting));
        assert_eq!(rays.take(), 7);
        assert!(batch != 6 || perception.observers().all(|(_, mind)| mind.seen().count() > 0));
    }
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Sensed { .. })).count(), 20);
    assert_eq!(perception.observers().map(|(_, mind)| mind.seen().count()).sum::<usize>(), 50);
}

#[test]
fn short_of_rays_it_finds_a_suspect_among_allies_and_tracks_none_through_a_wall() {
    let mut settings = Settings::default();
    settings.ray_budget = 2.try_into().ok();
    let mut perception = guards_with(settings, &[0.0]);
    (1..=200).for_each(|id| perception.add_target(id, Target::new(GUARDS).at([5.0, 0.0])).unwrap());
    batches(&mut perception, 100, &Yard);
    perception.add_target(SPY, Target::new(SPIES).at([3.0, 0.0])).unwrap();
    batches(&mut perception, 3, &Yard);
    assert!(perception.observer(0).unwrap().memory(SPY).unwrap().is_seen);
    perception.move_target(SPY, [18.0, 0.0]).unwrap();
    batches(&mut perception, 5, &Yard);
    let mind = perception.observer(0).unwrap();
    let Memory { position, is_seen, .. } = mind.memory(SPY).unwrap();
    assert_eq!((position, mind.lead(), is_seen), (Vec3::X * 3.0, Some(Vec3::X * 3.0), false));
}

/// By angles, as the docs put it. `None` where rounding could decide.
fn is_plainly_seen(mind: &Mind<u32>, at: Vec3) -> Option<bool> {
    let (offset, senses) = (at - mind.position(), mind.senses());
    let off_axis =
        libm::atan2f(offset.cross(mind.facing()).length(), offset.dot(mind.facing())).to_degrees();
    let range = |cone: Cone| cone.range() * if at.z > 0.0 { 0.25 } else { 1.0 };
    let margin = |cone: Cone| (range(cone) - offset.length()).min(cone.degrees() / 2.0 - off_axis);
    let margin = margin(senses.focus).max(margin(senses.periphery));
    (margin.abs() > 0.05).then(|| margin > 0.0 && Yard.is_clear(mind.position(), at))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_index_finds_what_a_loop_over_all_pairs_does_and_a_save_goes_on_the_same(
        seed: u64, targets in 0..400u32, size in prop::array::uniform3(prop::sample::select(vec![0.0f32, 3.0, 80.0])),
    ) {
        let (mut rng, mut perception) = (Rng::new(seed), Perception::default());
        let mut point = |size: [f32; 3]| Vec3::from(size.map(|side| rng.between(-side..side))) * if rng.chance(0.01) { 1e6 } else { 1.0 };
        for id in 0..30 {
            let mut senses = Senses::default();
            senses.focus = Cone::new(id as f32 * 2.0, id as f32 * 13.0);
            perception.add_observer(id, Observer::new(GUARDS).at(point(size)).facing(point([1.0; 3])).with_senses(senses)).unwrap();
        }
        (SPY..SPY + targets).for_each(|id| perception.add_target(id, Target::new(SPIES)).unwrap());
        let mut told = BTreeSet::new();
        for _ in 0..3 {
            (SPY..SPY + targets).for_each(|id| perception.move_target(id, point(size) + Vec3::X * 0.1).unwrap());
            perception.submit(Stimulus::sound(point(size), 30.0).by(SPY)).unwrap();
            let mut restored: Perception = serde_json::from_str(&serde_json::to_string(&perception).unwrap()).unwrap();
            let events = batches(&mut perception, 1, &Yard);
            prop_assert_eq!(&batches(&mut restored, 1, &Yard), &events);
            prop_assert_eq!(StateHash::of(&restored), StateHash::of(&perception));
            for event in events {
                match event {
                    Event::SightGained { observer, target } => prop_assert!(told.insert((observer, target))),
                    Event::SightLost { observer, target } => prop_assert!(told.remove(&(observer, target))),
                    _ => {}
                }
            }
            for (observer, mind) in perception.observers() {
                for target in SPY..SPY + targets {
                    let is_seen = mind.memory(target).is_some_and(|memory| memory.is_seen);
                    let expected = is_plainly_seen(mind, perception.target(target).unwrap().position());
                    prop_assert_eq!((expected.unwrap_or(is_seen), told.contains(&(observer, target))), (is_seen, is_seen));
                }
            }
        }
    }
}
