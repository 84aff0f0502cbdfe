//! Times and counts that are formulas, and values on a step.

use v4_core::Rng;
use v4_gameplay::{Call, Ticks};

use crate::fight::Fight;

const RULES: &str = r#""effects": {
    "Tap": { "damage": "0.001 * level" }, "Blow": { "damage": "caller.Damage + caller.Bonus" },
    "Quick": { "lasts": "0.5 / source.Haste", "period": "0.125 / source.Haste", "damage": 0.001 },
    "Drip": { "lasts": 9, "period": "1 / live(target.Haste)", "damage": 1 },
    "Mark": { "lasts": "caller.Seconds", "stacking": { "limit": "source.Power + 0.9", "timer": "longest" } } },
  "abilities": {
    "Beam": { "steps": [{ "channel": { "hit": "Tap", "every": "0.125 / source.Haste", "lasts": "0.5 / source.Haste" } }] },
    "Ray": { "steps": [{ "channel": { "hit": "Tap", "every": "1 / source.Haste" }, "with": { "level": "1000 * source.Haste" } }] },
    "Flurry": { "steps": [{ "hit": "Blow", "with": { "Damage": "2 * caller.Bonus" } }, { "hit": "Blow", "with": { "Damage": 1, "Bonus": 0 } }] },
    "Volley": { "targets": { "up-to": "source.Power" }, "cooldown": 1, "charges": "1 + level", "buffer": "0.1 * source.Power" },
    "Swing": { "steps": [{ "wait": 0.5 }, { "cue": "Whoosh" }, { "wait": "1 / source.Haste" }, { "cue": "Blow" }, { "wait": 1 },
      { "wait-for": { "event": "Go" } }, { "cue": "Late" }] },
    "Poise": { "steps": [{ "wait": "1 / source.Haste" }, { "combo": { "window": "2 / source.Haste", "next": "Beam" } },
      { "wait-for": { "event": "Go", "timeout": "3 / source.Haste" } }] } }"#;

#[test]
fn no_haste_gains_or_loses_a_hit_when_it_scales_both_the_interval_and_the_duration() {
    let mut rng = Rng::new(20);
    // Among the tenths are those that end half a tick after a whole one. At 7.5, beats are a tick apart.
    let hastes = (5..=75_u8).map(|tenths| f32::from(tenths) / 10.0);
    for haste in Vec::from_iter(hastes.chain((0..100).map(|_| rng.between(0.5..7.0)))) {
        let fight = &mut Fight::new(RULES);
        fight.grant(0, &["Beam"]).set(0, "Haste", haste).press(0, "Beam", &[1]).unwrap();
        fight.send(0, "Quick", 2);
        assert_eq!([fight.run(70).hits("Tap").len(), fight.hits("Quick").len()], [4, 4], "{haste}");
    }
}

#[test]
fn a_channel_and_a_live_period_take_up_a_change_of_haste_at_their_next_beat() {
    let fight = &mut Fight::new(RULES);
    fight.grant(0, &["Ray"]).press(0, "Ray", &[1]).unwrap();
    fight.send(0, "Drip", 0);
    fight.run(30).set(0, "Haste", 4.0).run(60);
    assert_eq!(fight.amounts("Tap"), [(60, 4.0), (75, 4.0), (90, 4.0)]);
    assert_eq!(fight.amounts("Drip"), [(60, 1.0), (75, 1.0), (90, 1.0)]);
}

#[test]
fn a_time_with_no_value_refuses_an_effect_cancels_an_ability_and_holds_a_pulse() {
    let fight = &mut Fight::new(RULES);
    fight.grant(0, &["Poise"]).send(0, "Drip", 0);
    fight.set(0, "Haste", 0.0).log(0);
    fight.press(0, "Poise", &[]).unwrap();
    assert_eq!(
        fight.log(0),
        [
            "Poise started",
            "refused: an amount or a time is not a usable number",
            "Poise was cancelled"
        ]
    );
    assert_eq!(fight.send(0, "Quick", 1).result.unwrap_err().tag(), "not-a-number");
    assert_eq!(
        fight.run(100).set(0, "Haste", 1.0).run(70).amounts("Drip"),
        [(101, 1.0), (161, 1.0)]
    );
}

#[test]
fn a_host_sees_how_far_each_wait_has_come() {
    let fight = &mut Fight::new(RULES);
    fight.grant(0, &["Poise"]).set(0, "Haste", 2.0).press(0, "Poise", &[]).unwrap();
    let seen = [10, 30, 60, 80].map(|ticks| {
        let run = fight.run(ticks).pawns[0].running("Poise");
        run.map(|run| (run.step(), run.elapsed().0, run.left()))
    });
    let left = |ticks| Some(Ticks(ticks));
    assert_eq!(
        seen,
        [Some((0, 10, left(20))), Some((1, 10, left(50))), Some((2, 10, left(80))), None]
    );
}

#[test]
fn the_time_to_a_cue_adds_up_the_waits_before_it() {
    let fight = &mut Fight::new(RULES);
    fight.grant(0, &["Swing"]).set(0, "Haste", 4.0).press(0, "Swing", &[]).unwrap();
    let left = [10, 34, 1].map(|ticks| {
        let Fight { defs, pawns, .. } = fight.run(ticks);
        ["Whoosh", "Blow", "Late"]
            .map(|cue| Some(pawns[0].running("Swing")?.time_to_cue(defs, cue)?.0))
    });
    assert_eq!(left, [[Some(20), Some(35), None], [None, Some(1), None], [None; 3]]);
}

#[test]
fn a_steps_values_are_its_own_and_the_caller_owes_only_the_rest() {
    let fight = &mut Fight::new(RULES);
    assert_eq!(fight.grant(0, &["Flurry"]).press(0, "Flurry", &[1]), Err("missing-value"));
    let cast =
        fight.pawns[0].activate(&fight.defs, Call::new("Flurry").value("Bonus", 5.0), [1]).unwrap();
    fight.deliver(cast);
    assert_eq!(fight.amounts("Blow"), [(0, 15.0), (0, 1.0)]);
}

#[test]
fn targets_charges_a_buffer_and_a_stack_limit_follow_their_formulas() {
    let fight = &mut Fight::new(RULES);
    fight.pawns[0].grant(&fight.defs, Call::new("Volley").level(2.0)).unwrap();
    assert_eq!(fight.press(0, "Volley", &[1, 2]), Err("wrong-targets"));
    fight.set(0, "Power", 2.0);
    (0..3).for_each(|_| fight.press(0, "Volley", &[1, 2]).unwrap());
    assert_eq!(
        (fight.pawns[0].charges(&fight.defs, "Volley"), fight.pawns[0].buffered()),
        (0, None)
    );
    fight.press(0, "Volley", &[1]).unwrap();
    assert_eq!([11, 1].map(|ticks| fight.run(ticks).pawns[0].buffered().is_some()), [true, false]);

    for seconds in [1.0, 3.0, 2.0] {
        fight.send(0, Call::new("Mark").value("Seconds", seconds), 1);
    }
    assert_eq!([179, 1].map(|ticks| fight.run(ticks).pawns[1].stacks("Mark")), [2, 0]);
}
