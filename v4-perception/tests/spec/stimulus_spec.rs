//! `StimulusSpec`: hearing, damage, touch, alerts, and batches.

use std::time::Duration;

use v4_core::Rng;
use v4_perception::*;

use crate::rig::*;

fn count_sensed(events: impl Iterator<Item = Event<u32>>) -> usize {
    events.filter(|event| matches!(event, Event::Sensed { .. })).count()
}

#[test]
fn a_sound_carries_its_loudness_and_half_as_far_through_a_wall() {
    let mut perception = guards(&[-10.1, -10.0, 5.0, 5.1]);
    perception.submit(Stimulus::sound(Vec3::ZERO, 10.0).by(SPY)).unwrap();
    batches(&mut perception, 1, &wall_at(1.0));
    assert_eq!(suspicions(&perception), [0.0, 30.0, 37.5, 0.0]);
    let mind = perception.observer(1).unwrap();
    assert_eq!((mind.lead(), mind.memory(SPY).unwrap().sense), (Some(Vec3::ZERO), Sense::Hearing));
}

#[test]
fn an_allys_sound_or_touch_raises_no_suspicion_and_its_blow_does() {
    let stimuli = [
        Stimulus::sound(-Vec3::X, 9.0),
        Stimulus::touch(0, -Vec3::X),
        Stimulus::damage(0, -Vec3::X),
    ];
    for (faction, expected) in [(GUARDS, [0.0, 0.0, 100.0]), (SPIES, [42.0, 65.0, 100.0])] {
        let after = |stimulus: Stimulus<u32>| {
            let mut perception = guards(&[0.0]);
            perception.add_target(SPY, Target::new(faction.clone()).at(-Vec3::X)).unwrap();
            perception.submit(stimulus.by(SPY)).unwrap();
            assert_eq!(count_sensed(batches(&mut perception, 1, &OpenGround).into_iter()), 1);
            suspicions(&perception)[0]
        };
        assert_eq!(stimuli.map(after), expected);
    }
}

#[test]
fn an_alert_adds_35_to_allies_within_4_m_once_and_does_not_echo() {
    // Guard 1 is pushed over the threshold by the alert alone, and must not pass it on to guard 3.
    let mut perception = guards(&[0.0, 4.0, -4.1, 7.0]);
    perception.add_observer(4, Observer::new(SPIES).at(Vec3::Y)).unwrap();
    perception.submit(Stimulus::sound([4.0, 0.0], 0.5)).unwrap();
    perception.submit(Stimulus::damage(0, [0.0, 9.0]).by(SPY)).unwrap();
    let mut events = batches(&mut perception, 2, &OpenGround);
    assert_eq!(suspicions(&perception), [98.75, 65.75, 0.0, 0.0, 0.0]);
    assert_eq!(perception.observer(1).unwrap().memory(SPY).unwrap().position, Vec3::Y * 9.0);
    for _ in 0..5 {
        perception.submit(Stimulus::damage(0, Vec3::Y)).unwrap();
        events.extend(batches(&mut perception, 1, &OpenGround));
    }
    assert_eq!(suspicions(&perception), [100.0, 59.5, 0.0, 0.0, 0.0]);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::RaisedAlert { .. })).count(), 1);
}

#[test]
fn gunfire_adds_35_within_25_m_to_all_but_the_shooter_and_does_not_echo() {
    let mut perception = guards(&[0.0, 25.0, 25.1, -24.0]);
    perception.submit(Stimulus::gunfire(Vec3::ZERO).by(0)).unwrap();
    batches(&mut perception, 1, &wall_at(1.0));
    assert_eq!(suspicions(&perception), [0.0, 35.0, 0.0, 35.0]);
    perception.submit(Stimulus::gunfire(Vec3::ZERO).by(0)).unwrap();
    batches(&mut perception, 2, &OpenGround);
    assert_eq!(suspicions(&perception), [0.0, 68.75, 0.0, 68.75]);
}

#[test]
fn no_stimulus_is_lost_or_counted_twice_at_any_frame_rate() {
    for hertz in [1, 3, 7, 10, 24, 59, 60, 144, 1000] {
        let mut settings = Settings::default();
        settings.rate = TickRate::new(hertz).unwrap();
        let (mut perception, mut sensed) = (guards_with(settings, &[0.0]), 0);
        for _ in 0..hertz * 3 {
            perception.submit(Stimulus::sound(Vec3::X, 1.5)).unwrap();
            sensed += count_sensed(perception.step(&OpenGround));
        }
        assert_eq!(sensed, hertz as usize * 3, "{hertz} Hz");
    }
}

#[test]
fn frames_of_any_length_come_to_ten_batches_a_second() {
    let (mut perception, mut rng, mut left) =
        (guards(&[0.0]), Rng::new(1), Duration::from_millis(4100));
    perception.submit(Stimulus::damage(0, Vec3::X)).unwrap();
    let mut sensed = 0;
    while !left.is_zero() {
        let frame = Duration::from_micros(rng.below(250_000).into()).min(left);
        sensed += count_sensed(perception.advance(frame, &OpenGround));
        left -= frame;
    }
    assert_eq!((sensed, suspicions(&perception)), (1, vec![50.0]));
}

#[test]
fn what_is_not_a_number_or_names_nobody_is_refused_and_changes_nothing() {
    let mut perception = guards(&[0.0]);
    perception.add_target(SPY, Target::new(SPIES)).unwrap();
    let (before, nan) = (perception.clone(), Vec3::NAN);
    let refusals = [
        perception.submit(Stimulus::sound(nan, 1.0)),
        perception.submit(Stimulus::sound(Vec3::X, f32::INFINITY)),
        perception.move_target(SPY, nan),
        perception.add_target(1, Target::new(SPIES).at(nan)),
        perception.change_observer(0, |it| it.at(nan)),
        perception.move_observer(0, Vec3::X, Vec3::ZERO),
        perception.submit(Stimulus::damage(9, Vec3::X)),
        perception.set_disguise(9, None),
        perception.add_observer(0, Observer::new(SPIES)),
    ];
    use Refusal::*;
    let expected = [
        NotANumber,
        NotANumber,
        NotANumber,
        NotANumber,
        NotANumber,
        NoDirection,
        UnknownObserver,
        UnknownTarget,
        Duplicate,
    ];
    assert_eq!((refusals, perception), (expected.map(Err), before));
}

#[test]
fn a_removed_observers_alert_still_goes_out_and_a_new_one_of_its_id_inherits_nothing() {
    let mut perception = guards(&[0.0, 1.0]);
    perception.submit(Stimulus::damage(0, Vec3::X)).unwrap();
    batches(&mut perception, 1, &OpenGround);
    perception.submit(Stimulus::damage(0, Vec3::X)).unwrap();
    perception.remove_observer(0);
    perception.add_observer(0, Observer::new(GUARDS)).unwrap();
    batches(&mut perception, 1, &OpenGround);
    assert_eq!(suspicions(&perception), [0.0, 35.0]);
}
