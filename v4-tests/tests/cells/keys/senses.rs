//! An observer's senses, and the settings of perception and of crowds.

use std::fmt::Write;

use v4_crowd::{Agent, Crowd, Grid, IVec2};
use v4_perception::{
    Observer, Perception, Senses, Settings, Stimulus, Surroundings, Tag, Target, Vec3, ZUp,
};

use super::harness::{Trace, assert_keys_matter};

/// Half dark, with a wall at x = -1 and a ceiling at z = 2.
struct Yard;

impl Surroundings for Yard {
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        (from.x < -1.0) == (to.x < -1.0) && (from.z < 2.0) == (to.z < 2.0)
    }

    fn light(&self, _: Vec3) -> f32 {
        0.5
    }
}

/// Two guards glimpse spies all around them. Then one thing after another happens to the first.
fn watch(settings: Settings, senses: Senses) -> Trace {
    let (mut perception, mut trace) = (Perception::<u32>::new(settings)?, String::new());
    for (id, y) in [(0, 0.0), (1, -3.0)] {
        let guard = Observer::new(Tag::new("Guards")).at([0.0, y]).with_senses(senses);
        perception.add_observer(id, guard)?;
    }
    for (id, at) in (10..).zip([[11.0, 0.0], [8.0, 6.0], [1.0, 4.0]]) {
        perception.add_target(id, Target::new(Tag::new("Spies")).at(at))?;
    }
    perception.add_target(13, Target::new(Tag::new("Spies")).at(ZUp(Vec3::new(4.0, -1.0, 1.5))))?;
    perception.submit(Stimulus::sound(ZUp(Vec3::new(0.0, -1.0, 3.0)), 10.0))?;
    let stimuli = [
        Stimulus::sound([-4.0, 0.0], 10.0),
        Stimulus::gunfire([20.0, 0.0]),
        Stimulus::touch(0, [1.0, 0.0]),
        Stimulus::damage(0, [1.0, 0.0]),
    ];
    for tick in 1..1500_usize {
        if tick == 30 {
            (10..14).try_for_each(|id| perception.move_target(id, [-50.0, 0.0]))?;
        }
        if let Some(stimulus) = stimuli.get(tick / 300).filter(|_| tick % 300 == 299) {
            perception.submit(*stimulus)?;
        }
        for event in perception.step(&Yard) {
            write!(trace, "{tick} {event:?}")?;
        }
        for (_, mind) in perception.observers().filter(|_| tick % 30 == 0) {
            write!(trace, "{} ", mind.suspicion())?;
        }
    }
    Ok(trace)
}

#[test]
fn each_key_of_the_senses_matters() {
    let file = r#"{ "focus": { "range": 20, "degrees": 90 }, "periphery": { "range": 8, "degrees": 180 } }"#;
    let table = "
        /focus/range 10
        /focus/degrees 30
        /focus/vertical_degrees 10
        /periphery/range 2
        /periphery/degrees 100
        /night_sight 0
        /detection 4
        /hearing 0.5
        /muffling 0.1
        /floor_muffling 0.5
    ";
    assert_keys_matter(file, table, |file| watch(Settings::default(), file.read()?));
}

#[test]
fn each_key_of_the_settings_of_perception_matters() {
    let table = "
        /rate 30
        /ray_budget 1
        /memory 5
        /thresholds [10,60,90] [25,40,90] [25,60,70]
        /hysteresis 15
        /decay 25
        /alert_range 1
        /gunfire_range 10
        /alert 10
        /sound 10
        /loudness_gain 0
        /touch 10
        /damage 10
    ";
    assert_keys_matter("{}", table, |file| watch(file.read()?, Senses::default()));
}

#[test]
fn each_key_of_the_settings_of_a_crowd_matters() {
    let file = r#"{ "senses": {
        "focus": { "range": 6, "degrees": 90 }, "periphery": { "range": 0, "degrees": 360 } } }"#;
    let table = r#"
        /rate 30
        /seed 1
        /slowing 0
        /panic 1
        /running 1
        /gunfire_range 5
        /steering "every_step"
        /steering "every_fourth_step" ~
        /senses/focus/range 0.1
        /senses/focus/degrees 360
        /senses/periphery/range 6
        /senses/detection 0 20
        /senses/hearing 2
        /senses/muffling 1
        /senses/floor_muffling 1
        /senses/focus/vertical_degrees 10 ~
        /senses/night_sight 1 ~
    "#;
    assert_keys_matter(file, table, |file| {
        let (mut crowd, grid) = (Crowd::new(file.read()?), Grid::from_fn(12, 4, |_| true)?);
        crowd.set_exits([IVec2::new(11, 2)]);
        for place in 0..24_u8 {
            crowd.add(Agent::at([
                0.5 + f32::from(place / 4) * 0.6,
                1.0 + f32::from(place % 4) * 0.6,
            ]))?;
        }
        let mut trace = String::new();
        for tick in 0..120 {
            match tick {
                0 => crowd.startle(&Stimulus::<()>::sound([-1.5, 2.0], 5.0), &Yard)?,
                90 => crowd
                    .startle(&Stimulus::<()>::sound(ZUp(Vec3::new(3.0, 2.0, 3.0)), 9.0), &Yard)?,
                100 => crowd.startle(&Stimulus::<()>::gunfire([-15.0, 2.0]), &Yard)?,
                _ => 0,
            };
            write!(trace, "{:?}", Vec::from_iter(crowd.step(&grid)))?;
        }
        write!(trace, "{:?}", Vec::from_iter(crowd.agents().iter().map(Agent::position)))?;
        Ok(trace)
    });
}
