//! A dead pawn stays dead until its health is set outright.

use v4_gameplay::Event;

use crate::rig::Rig;

const EFFECTS: &str = r#""Kill": { "add": { "Health": -500 } }, "Heal": { "add": { "Health": 60 } },
    "Regenerate": { "lasts": "forever", "period": 0.1, "add": { "Health": 1 } },
    "Stand": { "lasts": 9, "add": { "Health": 50 } }, "Revive": { "override": { "Health": 40 } },
    "Frail": { "lasts": 1, "add": { "Health": -100 } }"#;

#[test]
fn a_pawn_that_regenerates_dies_once_however_often_it_is_hit() {
    let (mut rig, mut events) = (Rig::new(EFFECTS, ""), Vec::new());
    rig.apply("Regenerate");
    for _ in 0..3 {
        rig.suffer("Kill");
        events.extend(rig.run(30));
    }
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Died { .. })).count(), 1);
    assert_eq!((rig.get("Health"), rig.hero.is_dead(&rig.defs)), (0.0, true));
}

#[test]
fn no_heal_bonus_or_end_of_a_penalty_revives() {
    for effects in [&["Kill", "Heal"][..], &["Kill", "Stand"], &["Frail"]] {
        let mut rig = Rig::new(EFFECTS, "");
        rig.apply_all(effects);
        rig.run(61);
        assert_eq!(rig.get("Health"), 0.0, "{effects:?}");
    }
}

#[test]
fn setting_health_outright_revives_and_regeneration_goes_on() {
    type Revive = fn(&mut Rig);
    let ways: [(Revive, f32); 3] = [
        (|rig| _ = rig.apply("Revive"), 40.0),
        (|rig| rig.hero.set_base(&rig.defs, "Health", 7.0).unwrap(), 7.0),
        (|rig| rig.hero.respawn(&rig.defs), 100.0),
    ];
    for (revive, health) in ways {
        let mut rig = Rig::new(EFFECTS, "");
        rig.apply_all(&["Regenerate", "Kill"]);
        revive(&mut rig);
        assert!(!rig.hero.is_dead(&rig.defs));
        rig.run(60);
        assert_eq!(rig.get("Health"), health + 10.0);
    }
}
