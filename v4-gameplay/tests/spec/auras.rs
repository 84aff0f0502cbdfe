//! Auras that overlap, and those that go.

use v4_gameplay::{Call, Tag};

use crate::fight::Fight;

const RULES: &str = r#""effects": {
    "Banner": { "lasts": 2, "aura": { "effect": "Bold", "radius": "4 * level + source.Power" }, "suspended_by": ["Silent"] },
    "Bold": { "lasts": "forever", "tags": ["Magic"], "add": { "Armor": "10 * level" }, "stacking": { "limit": 1, "keep": "stronger" } },
    "Hearth": { "lasts": "forever", "aura": { "effect": "Warm", "radius": 3 } },
    "Warm": { "lasts": "forever", "period": 1, "heal": "source.Power" },
    "Null": { "lasts": 1, "immunity": ["Magic"], "removes": ["Magic"] } }"#;

/// Every aura reaches pawn 0, for so many ticks.
fn stand(fight: &mut Fight, ticks: u32) -> &mut Fight {
    for _ in 0..ticks {
        fight.run(1);
        let auras = Vec::from_iter(fight.pawns.iter().flat_map(|pawn| pawn.auras(&fight.defs)));
        fight.pawns[0].set_auras(&fight.defs, &auras);
    }
    fight
}

#[test]
fn of_two_banners_the_stronger_counts_and_the_other_takes_over_with_no_churn() {
    let fight = &mut Fight::new(RULES);
    fight.send(2, Call::new("Banner").level(3.0), 2);
    stand(fight, 60).send(1, "Banner", 1);
    let radii =
        fight.pawns.iter().flat_map(|pawn| pawn.auras(&fight.defs)).map(|aura| aura.radius());
    assert!(radii.eq([5.0, 13.0]));
    assert_eq!(
        [59, 1, 59, 1].map(|ticks| stand(fight, ticks).get(0, "Armor")),
        [30.0, 10.0, 10.0, 0.0]
    );
    assert_eq!(fight.log(0).iter().filter(|line| line.starts_with("Bold landed")).count(), 2);
}

#[test]
fn auras_with_no_stacking_count_once_for_each_owner_and_pulse_in_its_name() {
    let fight = &mut Fight::new(RULES);
    fight.set(2, "Power", 5.0);
    [1, 1, 2].into_iter().for_each(|owner| drop(fight.send(owner, "Hearth", owner)));
    let hits = stand(fight, 61).hits("Warm");
    assert!(
        hits.iter()
            .map(|(_, hit)| (hit.cause().source(), hit.amount()))
            .eq([(Some(1), 1.0), (Some(2), 5.0)])
    );
}

#[test]
fn an_aura_goes_when_its_owner_is_silenced_dies_or_is_despawned() {
    let ends: [fn(&mut Fight); 3] = [
        |fight| _ = fight.pawns[2].grant_tag(&fight.defs, Tag::new("Silent")),
        |fight| _ = fight.set(2, "Health", 0.0),
        |fight| drop(fight.pawns.pop()),
    ];
    for end in ends {
        let fight = &mut Fight::new(RULES);
        fight.send(2, "Banner", 2);
        assert_eq!(stand(fight, 1).get(0, "Armor"), 10.0);
        end(fight);
        assert_eq!(stand(fight, 1).pawns[0].effects(), []);
    }
}

#[test]
fn an_aura_comes_back_after_immunity_and_never_takes_an_applied_stack_away() {
    let fight = &mut Fight::new(RULES);
    fight.send(2, Call::new("Banner").level(2.0), 2);
    stand(fight, 1).send(0, "Null", 0);
    assert_eq!([59, 1].map(|ticks| stand(fight, ticks).get(0, "Armor")), [0.0, 20.0]);
    fight.send(1, Call::new("Bold").level(5.0), 0);
    assert_eq!(stand(fight, 100).get(0, "Armor"), 50.0);
}
