//! Shared cooldowns, resets and refunds.

use v4_gameplay::{Definitions, Seconds, Ticks};

use crate::rig::Rig;

const ABILITIES: &str = r#""Bolt": { "cooldown": 5, "shared_cooldowns": { "Global": 1.5 } },
    "Jab": { "shared_cooldowns": { "GLOBAL": "source.Power / 20" } }, "Shout": { "shared_cooldowns": { "Global": 0 } },
    "Potion": { "shared_cooldowns": { "Global": 1, "Drink": 60 } }, "Elixir": { "shared_cooldowns": { "Drink": 30 } },
    "Dash": { "cooldown": 4, "charges": 2 }, "Global": { "cooldown": 9 },
    "Ready": { "steps": [{ "reset": "Dash" }, { "reset": "Bolt" }] },
    "Hurry": { "steps": [{ "refund": { "ability": "Dash", "seconds": "source.Power / 2" } }] }"#;

fn after(abilities: &[&str]) -> Rig {
    let mut rig = Rig::new("", ABILITIES);
    abilities.iter().for_each(|ability| rig.cast(ability).expect("it is ready"));
    rig
}

fn left<const N: usize>(rig: &Rig, abilities: [&str; N]) -> [u32; N] {
    abilities.map(|ability| rig.hero.cooldown(&rig.defs, ability).0)
}

#[test]
fn a_shared_cooldown_holds_back_its_group_for_as_long_as_the_last_user_says() {
    let mut rig = after(&["Bolt"]);
    assert_eq!(left(&rig, ["Bolt", "Jab", "Shout", "Elixir", "Global"]), [300, 90, 90, 0, 0]);
    rig.run(89);
    assert_eq!(rig.cast("Jab"), Err("cooling-down"));
    rig.run(1);
    assert_eq!([rig.cast("Shout"), rig.cast("Shout"), rig.cast("Jab")], [Ok(()); 3]);
    assert_eq!(left(&rig, ["Bolt", "Shout"]), [210, 30]);
}

#[test]
fn an_ability_can_be_in_two_groups() {
    assert_eq!(left(&after(&["Potion"]), ["Jab", "Elixir", "Potion"]), [60, 3600, 3600]);
    assert_eq!(left(&after(&["Elixir"]), ["Jab", "Potion"]), [0, 1800]);
}

#[test]
fn a_reset_gives_back_every_charge_and_leaves_shared_cooldowns() {
    let rig = after(&["Dash", "Dash", "Bolt", "Ready"]);
    assert_eq!((rig.hero.charges(&rig.defs, "Dash"), left(&rig, ["Bolt"])), (2, [90]));
}

#[test]
fn a_refund_carries_over_to_the_next_charge_and_is_not_saved_up() {
    // Both charges take 8 s. Without 5 of those, one is back and the other is 3 s away.
    let mut rig = after(&["Dash", "Dash", "Hurry"]);
    assert_eq!(rig.hero.charges(&rig.defs, "Dash"), 1);
    rig.cast("Dash").unwrap();
    assert_eq!(left(&rig, ["Dash"]), [180]);
    for useless in [-1.0, f32::NAN] {
        rig.hero.refund_cooldown(&rig.defs, "Dash", Seconds(useless));
    }
    assert_eq!(left(&rig, ["Dash"]), [180]);
    rig.hero.refund_cooldown(&rig.defs, "Dash", Seconds(100.0));
    assert_eq!([rig.cast("Dash"), rig.cast("Dash")], [Ok(()); 2]);
    assert_eq!(rig.hero.cooldown(&rig.defs, "Dash"), Ticks(240));
}

#[test]
fn faults_are_reported_with_their_place() {
    let text = r#"{ "version": 1, "abilities": {
  "Dash": { "buffer": 0, "shared_cooldowns": { "Global": -1 } },
  "Calm": { "activation": "passive", "shared_cooldowns": { "Global": 1 } },
  "Ready": { "steps": [{ "reset": "Dahs" }, { "refund": { "ability": "Dash", "seconds": -2 } }] } } }"#;
    insta::assert_snapshot!(Definitions::from_json("kit.json", text).unwrap_err());
    let idle = r#""Dash": { "activation": "passive", "buffer": 1 }, "Ready": { "steps": [{ "reset": "Dash" }] }"#;
    assert_eq!(crate::rig::definitions("", idle).warnings().len(), 2);
}

#[test]
fn the_host_can_start_a_cooldown_on_an_ability_or_on_any_name() {
    let mut rig = Rig::new("", r#""Bolt": {}"#);
    for name in ["Bolt", "Potion"] {
        rig.hero.start_cooldown(&rig.defs, name, v4_gameplay::Seconds(0.5));
    }
    rig.run(29);
    assert_eq!(
        (rig.cast("Bolt"), rig.hero.cooldown(&rig.defs, "Potion").0),
        (Err("cooling-down"), 1)
    );
    rig.run(1);
    assert_eq!((rig.cast("Bolt"), rig.hero.cooldown(&rig.defs, "Potion").0), (Ok(()), 0));
}
