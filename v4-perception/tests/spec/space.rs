//! Senses in three dimensions, and flat games that must not notice them.

use std::cell::RefCell;

use v4_perception::glam::vec3;
use v4_perception::*;

use crate::rig::*;

/// A solid floor at a height of 3 m.
fn floor(from: Vec3, to: Vec3) -> bool {
    (from.y < 3.0) == (to.y < 3.0)
}

/// A wall at x = 0, and a way round it that is `detour` metres longer than the straight line.
struct Corner {
    detour: f32,
}

impl Surroundings for Corner {
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        (from.x < 0.0) == (to.x < 0.0)
    }

    fn way_round(&self, from: Vec3, to: Vec3, limit: f32) -> Option<f32> {
        Some(from.distance(to) + self.detour).filter(|way| *way <= limit)
    }
}

fn guards_at(eyes: &[Vec3]) -> Perception {
    let mut perception = Perception::default();
    for (id, eye) in (0..).zip(eyes) {
        perception.add_observer(id, Observer::new(GUARDS).at(*eye)).unwrap();
    }
    perception
}

fn after(stimulus: Stimulus<u32>, eyes: &[Vec3], world: &impl Surroundings) -> Vec<f32> {
    let mut perception = guards_at(eyes);
    perception.submit(stimulus).unwrap();
    batches(&mut perception, 1, world);
    suspicions(&perception)
}

#[test]
fn a_host_that_passes_only_flat_points_gets_flat_points_in_its_ray_cast() {
    let rays = RefCell::new(Vec::new());
    let world = |from: Vec3, to: Vec3| {
        rays.borrow_mut().push([from, to].map(|end| end.to_array()));
        true
    };
    let mut perception = Perception::default();
    perception.add_observer(0, Observer::new(GUARDS).facing(Vec3::X).at([1.0, 2.0])).unwrap();
    perception.add_target(SPY, Target::new(SPIES).at([7.0, 3.0])).unwrap();
    perception.submit(Stimulus::sound([1.0, 9.0], 10.0)).unwrap();
    perception.submit(Stimulus::sound([1.0, 4.0], 10.0)).unwrap();
    perception.submit(Stimulus::gunfire([1.0, 20.0])).unwrap();
    batches(&mut perception, 1, &world);
    assert_eq!(
        rays.take(),
        [[[1.0, 2.0, 0.0], [7.0, 3.0, 0.0]], [[1.0, 2.0, 0.0], [1.0, 9.0, 0.0]]]
    );
    // What it hands out, it takes back.
    let seen_at = perception.observer(0).unwrap().memory(SPY).unwrap().position;
    perception.move_target(SPY, seen_at + Vec3::Y).unwrap();
    assert_eq!(
        (seen_at, perception.target(SPY).unwrap().position()),
        (vec3(7.0, 3.0, 0.0), vec3(7.0, 4.0, 0.0))
    );
}

#[test]
fn a_flat_point_is_on_the_ground_of_a_3d_world_whichever_way_is_up() {
    let mut y_up = guards_at(&[vec3(10.0, 1.0, 20.0)]);
    let mut z_up = Perception::default();
    z_up.add_observer(0, Observer::new(GUARDS).at(ZUp(vec3(10.0, 20.0, 1.0)))).unwrap();
    let mut flat = Perception::default();
    flat.add_observer(0, Observer::new(GUARDS).at([10.0, 20.0])).unwrap();
    for perception in [&mut y_up, &mut z_up, &mut flat] {
        for sound in
            [Stimulus::sound([10.0, 22.0], 3.0), Stimulus::sound(vec3(10.0, 0.0, 22.0), 3.0)]
        {
            perception.submit(sound).unwrap();
            let events = batches(perception, 1, &OpenGround);
            let Event::Sensed { at, .. } = events[0] else { panic!("{events:?}") };
            assert_eq!(perception.space().ground(at), Vec2::new(10.0, 22.0));
        }
    }
}

#[test]
fn suspicion_grows_with_loudness_and_nearness() {
    let eyes = [2.0, 6.0, 10.0].map(|x| vec3(x, 0.0, 1.0));
    let at = vec3(0.0, 0.0, 1.0);
    // 30, and 1.5 more for each metre that the sound would have carried on, up to twenty.
    assert_eq!(after(Stimulus::sound(at, 10.0), &eyes, &OpenGround), [42.0, 36.0, 30.0]);
    assert_eq!(after(Stimulus::sound(at, 25.0), &eyes, &OpenGround), [60.0, 58.5, 52.5]);
}

#[test]
fn sound_goes_round_a_corner_as_far_as_it_carries() {
    let (eye, sound) = ([vec3(-4.0, 1.0, 0.0)], Stimulus::sound(vec3(4.0, 1.0, 0.0), 12.0));
    let heard = [2.0, 4.0, 4.1].map(|detour| after(sound, &eye, &Corner { detour })[0]);
    assert_eq!(heard, [33.0, 30.0, 0.0]);
}

#[test]
fn neither_a_sound_nor_a_shot_goes_through_a_floor_unless_the_senses_say_so() {
    let eyes = [vec3(1.0, 1.6, 0.0), vec3(1.0, 4.6, 0.0)];
    for (height, heard) in [(0.0, [true, false]), (3.0, [false, true])] {
        for stimulus in
            [Stimulus::sound(Vec3::Y * height, 30.0), Stimulus::gunfire(Vec3::Y * height)]
        {
            assert_eq!(
                Vec::from_iter(after(stimulus, &eyes, &floor).iter().map(|it| *it > 0.0)),
                heard
            );
            assert!(after(stimulus, &eyes, &OpenGround).iter().all(|it| *it > 0.0));
        }
    }
    let mut keen = Senses::default();
    keen.floor_muffling = 0.25;
    assert_eq!(
        [17.0, 20.0].map(|loudness| keen.hear(eyes[1], Vec3::ZERO, loudness, &floor)),
        [false, true]
    );
    // A wall is no floor, though the ear is higher than the feet that it hears.
    assert!(Senses::default().hear(vec3(-1.0, 1.6, 0.0), Vec3::X, 6.0, &wall_at(0.0)));
}

#[test]
fn an_alert_needs_a_way_to_be_heard() {
    let eyes = [vec3(-1.0, 1.6, 0.0), vec3(-1.0, 4.6, 0.0), vec3(1.0, 1.6, 0.0)];
    let alert = Stimulus::alert(0, vec3(9.0, 0.0, 9.0));
    assert_eq!(after(alert, &eyes, &OpenGround), [0.0, 35.0, 35.0]);
    assert_eq!(after(alert, &eyes, &floor), [0.0, 0.0, 35.0]);
    assert_eq!(after(alert, &eyes, &Corner { detour: 2.0 }), [0.0, 35.0, 35.0]);
    assert_eq!(after(alert, &eyes, &Corner { detour: 2.1 }), [0.0, 35.0, 0.0]);
}

#[test]
fn a_vertical_field_of_view_is_as_high_as_it_says_whatever_its_width() {
    let mut senses = Senses::default();
    (senses.focus, senses.periphery) =
        (Cone::new(20.0, 120.0).with_vertical(40.0), Cone::new(0.0, 0.0));
    // Degrees to the side and up. The last but one is a corner, outside a round cone of 120°.
    let bearings = [(0.0, 19.0), (0.0, 21.0), (0.0, -21.0), (59.0, 0.0), (59.0, 19.0), (61.0, 0.0)];
    let mut perception = Perception::default();
    perception.add_observer(0, Observer::new(GUARDS).at(Vec3::Y).with_senses(senses)).unwrap();
    let mut z_up = Perception::default();
    z_up.add_observer(0, Observer::new(GUARDS).at(ZUp(Vec3::Z)).with_senses(senses)).unwrap();
    for (id, (side, up)) in (1..).zip(bearings) {
        let [(sine, cosine), (rise, level)] =
            [side, up].map(|degrees: f32| libm::sincosf(degrees.to_radians()));
        let at = Vec3::Y + vec3(cosine * level, rise, sine * level) * 10.0;
        perception.add_target(id, Target::new(SPIES).at(at)).unwrap();
        z_up.add_target(id, Target::new(SPIES).at(ZUp(vec3(at.x, at.z, at.y)))).unwrap();
    }
    for perception in [&mut perception, &mut z_up] {
        batches(perception, 1, &OpenGround);
        assert_eq!(Vec::from_iter(perception.observer(0).unwrap().seen()), [1, 4, 5]);
    }
}

#[test]
fn a_head_over_a_wall_is_seen_until_it_ducks_with_a_ray_budget_or_without() {
    for budget in [None, 1.try_into().ok()] {
        let (mut settings, rays) = (Settings::default(), RefCell::new(0));
        settings.ray_budget = budget;
        // A wall 1.5 m high, just in front of the spy.
        let world = |_: Vec3, to: Vec3| {
            *rays.borrow_mut() += 1;
            to.y > 1.5
        };
        let mut perception = Perception::new(settings).unwrap();
        perception.add_observer(0, Observer::new(GUARDS).at(Vec3::Y * 1.6)).unwrap();
        let spy =
            Target::new(SPIES).at(vec3(9.0, 1.0, 0.0)).with_points([Vec3::Y * -0.8, Vec3::Y * 0.7]);
        perception.add_target(SPY, spy).unwrap();
        let sights = |events: Vec<Event<u32>>| {
            Vec::from_iter(
                events
                    .into_iter()
                    .filter(|it| matches!(it, Event::SightGained { .. } | Event::SightLost { .. })),
            )
        };
        assert_eq!(
            sights(batches(&mut perception, 10, &world)),
            [Event::SightGained { observer: 0, target: SPY }]
        );
        assert_eq!(rays.take(), if budget.is_some() { 10 } else { 30 });
        assert_eq!(
            perception.observer(0).unwrap().memory(SPY).unwrap().position,
            vec3(9.0, 1.0, 0.0)
        );
        assert!(perception.explain(0, SPY, &world).unwrap().sight.is_ok());

        perception.set_points(SPY, [Vec3::Y * -0.8, Vec3::Y * 0.1]).unwrap();
        assert_eq!(
            sights(batches(&mut perception, 3, &world)),
            [Event::SightLost { observer: 0, target: SPY }]
        );
        assert_eq!(perception.set_points(SPY, [Vec3::Y; 8]), Err(Refusal::TooManyPoints));
    }
}

#[test]
fn whatever_targets_do_a_batch_sees_those_that_explain_says_it_does() {
    let (mut rng, mut perception) = (v4_core::Rng::new(1), guards_at(&[Vec3::Y, Vec3::Y * 4.0]));
    let mut sightings = 0;
    for _ in 0..300 {
        let id = 100 + rng.below(40);
        let [at, offset] =
            [12.0, 3.0].map(|far| Vec3::from([(); 3].map(|()| rng.between(-far..far))));
        match rng.below(6) {
            0 => _ = perception.remove_target(id),
            1 => _ = perception.set_points(id, [offset, -offset]),
            2 | 3 => _ = perception.move_target(id, at),
            _ => _ = perception.add_target(id, Target::new(SPIES).at(at)),
        }
        batches(&mut perception, 1, &floor);
        for (guard, mind) in perception.observers() {
            let is_seen = |id: &u32| {
                perception.explain(guard, *id, &floor).is_ok_and(|why| why.sight.is_ok())
            };
            assert_eq!(Vec::from_iter(mind.seen()), Vec::from_iter((100..140).filter(is_seen)));
            sightings += mind.seen().count();
        }
    }
    assert!(sightings > 1000, "{sightings}");
}

#[test]
fn senses_that_could_not_be_saved_are_refused_by_name() {
    let (mut perception, mut senses) = (guards_at(&[Vec3::Y]), Senses::default());
    let before = perception.clone();
    senses.hearing = f32::NAN;
    let added = perception.add_observer(7, Observer::new(GUARDS).with_senses(senses));
    senses.detection.0 = -1.0;
    let changed = perception.change_observer(0, |guard| guard.with_senses(senses));
    assert_eq!([added, changed], ["hearing", "detection"].map(|name| Err(Refusal::Senses(name))));
    assert_eq!(perception, before);
}
