//! `DecaySpec`: thresholds, decay and memory.

use v4_perception::Alertness::{Alert, Calm, Curious, Hostile};
use v4_perception::*;

use crate::rig::*;

#[test]
fn from_full_it_is_alert_after_1_2_s_curious_after_3_6_and_calm_after_6_4() {
    for hertz in [10, 30, 60, 120] {
        let mut settings = Settings::default();
        settings.rate = TickRate::new(hertz).unwrap();
        let mut perception = guards_with(settings, &[0.0]);
        perception.submit(Stimulus::damage(0, Vec3::X)).unwrap();
        (0..hertz / 10).for_each(|_| drop(perception.step(&OpenGround)));
        assert_eq!(suspicions(&perception), [100.0]);
        let mut falls = Vec::new();
        for tick in 1..=hertz * 9 {
            for event in perception.step(&OpenGround) {
                if let Event::AlertnessChanged { new, .. } = event {
                    falls.push((new, tick as f32 / hertz as f32));
                }
            }
            assert!(tick != hertz * 2 || suspicions(&perception) == [75.0]);
        }
        assert_eq!(falls, [(Alert, 1.2), (Curious, 3.6), (Calm, 6.4)]);
        assert_eq!(
            (suspicions(&perception), perception.observer(0).unwrap().lead()),
            (vec![0.0], None)
        );
    }
}

#[test]
fn a_state_begins_above_its_threshold_and_not_at_it() {
    let cases = [
        (25.0, Calm),
        (25.5, Curious),
        (60.0, Curious),
        (60.5, Alert),
        (90.0, Alert),
        (90.5, Hostile),
        (500.0, Hostile),
    ];
    for (suspicion, expected) in cases {
        let mut settings = Settings::default();
        settings.touch = suspicion;
        let mut perception = guards_with(settings, &[0.0]);
        perception.submit(Stimulus::touch(0, Vec3::X)).unwrap();
        batches(&mut perception, 1, &OpenGround);
        let mind = perception.observer(0).unwrap();
        assert_eq!((mind.suspicion(), mind.alertness()), (suspicion.min(100.0), expected));
    }
}

#[test]
fn nearer_is_detected_faster_and_so_is_anyone_by_an_enforcer() {
    // 2 s × (0.25 + 0.75 × distance ÷ 20 m), halved for an enforcer and doubled in the periphery.
    let cases = [
        ([20.0, 0.0], false, 20),
        ([12.0, 0.0], false, 14),
        ([4.0, 0.0], false, 8),
        ([12.0, 0.0], true, 7),
        ([0.0, 4.0], false, 16),
    ];
    for (at, is_enforcer, tenths) in cases {
        let mut perception = guards(&[0.0]);
        perception.change_observer(0, |it| if is_enforcer { it.enforcer() } else { it }).unwrap();
        perception.add_target(SPY, Target::new(SPIES).at(at)).unwrap();
        batches(&mut perception, tenths - 1, &OpenGround);
        assert!(suspicions(&perception)[0] < 96.0);
        batches(&mut perception, 1, &OpenGround);
        assert!(suspicions(&perception)[0] > 99.99, "{at:?}");
    }
}

#[test]
fn it_remembers_where_it_last_saw_a_target_and_forgets_after_20_s() {
    let (mut perception, world) = (guards(&[0.0]), wall_at(10.0));
    perception.add_target(SPY, Target::new(SPIES).at([9.0, 0.0])).unwrap();
    assert_eq!(
        batches(&mut perception, 1, &world),
        [Event::SightGained { observer: 0, target: SPY }]
    );
    perception.move_target(SPY, [11.0, 0.0]).unwrap();
    assert_eq!(
        batches(&mut perception, 199, &world),
        [Event::SightLost { observer: 0, target: SPY }]
    );
    let Memory { position, age, sense, is_seen, .. } =
        perception.observer(0).unwrap().memory(SPY).unwrap();
    assert_eq!(
        (position, age, sense, is_seen),
        (Vec3::X * 9.0, Seconds(19.9), Sense::Sight, false)
    );
    assert_eq!(batches(&mut perception, 1, &world), [Event::Forgot { observer: 0, target: SPY }]);
    assert_eq!(perception.observer(0).unwrap().memories().count(), 0);
}

#[test]
fn settings_that_make_no_sense_are_refused_by_name() {
    let refusal = |change: fn(&mut Settings)| {
        let mut settings = Settings::default();
        change(&mut settings);
        v4_perception::Perception::<u32>::new(settings).map(drop).map_err(|it| it.to_string())
    };
    assert_eq!(refusal(|it| it.decay = 0.0), Ok(()));
    assert_eq!(refusal(|it| it.decay = -5.0).unwrap_err(), "`decay` must be 0 or more, not -5");
    assert!(refusal(|it| it.sound = f32::NAN).unwrap_err().contains("`sound`"));
    assert!(refusal(|it| it.thresholds.reverse()).unwrap_err().contains("must rise"));
    assert!(refusal(|it| it.thresholds[2] = f32::NAN).unwrap_err().contains("must rise"));
}
