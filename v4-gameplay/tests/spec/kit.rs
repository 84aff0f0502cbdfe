//! The kit of the example `kit`, a part at a time. Every figure is worked out by hand from `kit.json`.

use v4_gameplay::{Call, Definitions, Effect, Tag, Ticks};

use crate::fight::Fight;

const HERO: usize = 0;
const FOE: usize = 1;
const OTHER: usize = 2;

/// Fighters of 300 health, with no class and so no abilities.
fn fight() -> Fight {
    let defs =
        Definitions::from_json("kit.json", include_str!("../../examples/kit.json")).expect("valid");
    assert_eq!(defs.warnings(), []);
    Fight::of(defs)
}

fn blow(damage: f32) -> Call<'static, Effect> {
    Call::new("Blow").value("Damage", damage)
}

#[test]
fn fire_and_frost_each_meet_their_own_resistance() {
    let fight = &mut fight();
    fight.send(FOE, "Ogre", FOE);
    let amounts =
        ["Blast", "Chill"].map(|effect| fight.send(HERO, effect, FOE).hit().unwrap().amount());
    // 40 less a quarter, and 12 less a half.
    assert_eq!(amounts, [30.0, 6.0]);
    assert_eq!((fight.get(FOE, "Health"), fight.get(FOE, "Speed")), (264.0, 3.0));
}

#[test]
fn a_crit_doubles_and_is_rolled_for_each_target_of_one_cast() {
    let fight = &mut fight();
    fight.set(HERO, "Crit", 0.25);
    let mut casts_by_crits = [0; 3];
    for _ in 0..1600 {
        let cast = fight.pawns[HERO].send(&fight.defs, "Blast", [FOE, OTHER]).unwrap();
        let mut crits = 0;
        for hit in fight.deliver(cast).iter().filter_map(|delivered| delivered.hit()) {
            let is_critical = hit.cause().has_tag(&fight.defs, &Tag::new("Critical"));
            assert_eq!(hit.amount(), if is_critical { 80.0 } else { 40.0 });
            crits += usize::from(is_critical);
        }
        casts_by_crits[crits] += 1;
        fight.set(FOE, "Health", 300.0).set(OTHER, "Health", 300.0);
    }
    // 9, 6 and 1 in 16, each within three standard deviations.
    for (count, (expected, margin)) in
        casts_by_crits.into_iter().zip([(900, 60), (600, 58), (100, 29)])
    {
        assert!(i32::abs_diff(count, expected) <= margin, "{casts_by_crits:?}");
    }
}

#[test]
fn lifesteal_counts_damage_over_time_and_not_overkill() {
    let fight = &mut fight();
    fight.grant(HERO, &["Lifesteal"]).set(HERO, "Health", 100.0).set(FOE, "Health", 60.0);
    fight.send(HERO, "Blast", FOE);
    fight.send(HERO, "Burn", FOE);
    // A fifth of 40, of 8 twice, and of the 4 that are left.
    assert_eq!(fight.run(200).amounts("Leech"), [(0, 8.0), (60, 1.6), (120, 1.6), (180, 0.8)]);
    assert_eq!(fight.health(), [112.0, 0.0, 300.0]);
}

#[test]
fn thorns_return_three_tenths_once_between_two_who_both_have_them() {
    let fight = &mut fight();
    fight.grant(HERO, &["Thorns"]).grant(FOE, &["Thorns"]).send(HERO, blow(100.0), FOE);
    assert_eq!(fight.run(5).health(), [270.0, 200.0, 300.0]);
    assert!(!fight.log(HERO).iter().any(|line| line.starts_with("refused")));
}

#[test]
fn a_shield_absorbs_until_it_is_used_up_or_its_time_is() {
    let fight = &mut fight();
    fight.grant(HERO, &["Ward"]).press(HERO, "Ward", &[]).unwrap();
    let mut strike = |damage| {
        fight.send(FOE, blow(damage), HERO).hit().map(|hit| (hit.absorbed(), hit.amount()))
    };
    assert_eq!(
        [20.0, 25.0, 5.0].map(&mut strike),
        [(20.0, 0.0), (10.0, 15.0), (0.0, 5.0)].map(Some)
    );
    assert!(fight.log(HERO).ends_with(&[
        "Blow landed, from 1".into(),
        "Blow: 5 Physical damage to 0".into(),
        "Health: 285 → 280 (Blow, from 1)".into()
    ]));
    assert_eq!(fight.pawns[HERO].stacks("Shield"), 0);

    fight.run(600).press(HERO, "Ward", &[]).unwrap();
    assert_eq!([299, 1].map(|ticks| fight.run(ticks).get(HERO, "Barrier")), [30.0, 0.0]);
    assert_eq!(fight.get(HERO, "Health"), 280.0);
}

#[test]
fn a_beam_hits_three_times_for_its_mana_unless_its_caster_is_hurt() {
    let fight = &mut fight();
    fight.grant(HERO, &["FrostBeam"]).press(HERO, "FrostBeam", &[FOE]).unwrap();
    assert_eq!(fight.run(200).amounts("Chill"), [(30, 12.0), (60, 12.0), (90, 12.0)]);
    fight.press(HERO, "FrostBeam", &[FOE]).unwrap();
    fight.run(45).send(FOE, blow(1.0), HERO);
    assert_eq!((fight.run(100).get(FOE, "Health"), fight.get(HERO, "Mana")), (252.0, 80.0));
    assert!(fight.log(HERO).contains(&"FrostBeam was interrupted".into()));
}

#[test]
fn a_bolt_hits_whoever_it_meets_with_the_power_that_it_was_launched_with() {
    let fight = &mut fight();
    fight
        .grant(HERO, &["Firebolt"])
        .set(HERO, "Power", 1.5)
        .press(HERO, "Firebolt", &[FOE])
        .unwrap();
    let saved = serde_json::to_string(&fight.run(30).launched()).unwrap();
    let mut bolt: v4_gameplay::Launch<usize> = serde_json::from_str(&saved).unwrap();
    assert_eq!(
        (bolt.kind(), bolt.targets(), bolt.value("Speed")),
        ("Bolt".into(), &[FOE][..], Some(20.0))
    );
    fight.set(HERO, "Power", 9.0).run(10).deliver(bolt.hit([OTHER]));
    // 40 and three times 8, all by one and a half.
    assert_eq!(fight.run(200).health(), [300.0, 300.0, 204.0]);
}

#[test]
fn an_aura_adds_a_quarter_while_it_reaches() {
    let fight = &mut fight();
    fight.send(OTHER, "Knight", OTHER);
    let auras = Vec::from_iter(fight.pawns[OTHER].auras(&fight.defs));
    assert_eq!(Vec::from_iter(auras.iter().map(|aura| aura.radius())), [8.0]);
    let amounts = [&auras[..], &auras, &[]].map(|reaching| {
        fight.pawns[HERO].set_auras(&fight.defs, reaching);
        fight.send(HERO, "Blast", FOE).hit().unwrap().amount()
    });
    assert_eq!(amounts, [50.0, 50.0, 40.0]);
}

#[test]
fn three_early_presses_make_the_whole_combo_with_no_gap() {
    let fight = &mut fight();
    fight.grant(HERO, &["Slash"]);
    for wait in [10, 25, 60] {
        fight.press(HERO, "Slash", &[FOE]).unwrap();
        fight.run(wait);
    }
    // The first two take 24 ticks and hit halfway. The third hits after 24.
    assert_eq!(fight.amounts("Blow"), [(12, 16.0), (36, 20.0), (72, 48.0)]);
}

#[test]
fn a_taunt_turns_attacks_on_its_source_for_three_seconds() {
    let fight = &mut fight();
    fight.grant(OTHER, &["Taunt"]).grant(FOE, &["Smash"]).press(OTHER, "Taunt", &[FOE]).unwrap();
    fight.run(179).press(FOE, "Smash", &[HERO]).unwrap();
    assert_eq!(fight.run(30).health(), [300.0, 300.0, 250.0]);
    fight.press(FOE, "Smash", &[HERO]).unwrap();
    assert_eq!(fight.run(30).health(), [250.0, 300.0, 250.0]);
}

#[test]
fn one_blow_in_five_rends_and_no_spell_or_bleeding_does() {
    let fight = &mut fight();
    fight.grant(HERO, &["Rend"]);
    let mut bleeds = |effect: Call<'_, Effect>| {
        (0..2000)
            .for_each(|_| drop(fight.set(FOE, "Health", 300.0).send(HERO, effect.clone(), FOE)));
        let stacks = fight.pawns[FOE].stacks("Bleed");
        fight.pawns[FOE].respawn(&fight.defs);
        stacks
    };
    // 400, within three standard deviations.
    assert!(bleeds(blow(1.0)).abs_diff(400) <= 54);
    assert_eq!(bleeds("Blast".into()), 0);
    (0..25).for_each(|_| drop(fight.send(HERO, "Bleed", FOE)));
    assert_eq!((fight.run(60).pawns[FOE].stacks("Bleed"), fight.get(FOE, "Health")), (25, 175.0));
}

#[test]
fn haste_halves_a_wait_a_channel_and_a_period() {
    let fight = &mut fight();
    fight.grant(HERO, &["Quicken", "Firebolt", "FrostBeam"]).press(HERO, "Quicken", &[]).unwrap();
    ["Firebolt", "FrostBeam"]
        .into_iter()
        .for_each(|spell| fight.press(HERO, spell, &[FOE]).unwrap());
    let mut bolt = fight.run(15).launched();
    fight.deliver(bolt.hit([FOE]));
    let mut ticks =
        |effect| Vec::from_iter(fight.run(200).amounts(effect).into_iter().map(|(tick, _)| tick));
    assert_eq!(ticks("Chill"), [15, 30, 45]);
    assert_eq!(ticks("Burn"), [45, 75, 105, 135, 165, 195]);
}

#[test]
fn a_kill_resets_the_cooldown_even_if_a_pulse_makes_it() {
    let fight = &mut fight();
    fight
        .grant(HERO, &["Bash", "Triumph"])
        .set(FOE, "Health", 85.0)
        .press(HERO, "Bash", &[FOE])
        .unwrap();
    fight.send(HERO, "Burn", FOE);
    let defs = fight.defs.clone();
    let left = [59, 1].map(|ticks| fight.run(ticks).pawns[HERO].cooldown(&defs, "Bash"));
    assert_eq!(left, [Ticks(720 - 59), Ticks::ZERO]);
}

#[test]
fn stuns_interrupt_and_diminish_until_fifteen_seconds_after_the_last() {
    let fight = &mut fight();
    fight.grant(FOE, &["Smash"]).press(FOE, "Smash", &[HERO]).unwrap();
    let mut stun_after = |ticks| {
        let result =
            fight.run(ticks).send(HERO, "Stun", FOE).result.map_err(|refusal| refusal.tag());
        let foe = &fight.pawns[FOE];
        result.map(|_| foe.effects().last().unwrap().ends().unwrap().since(foe.now()).0)
    };
    // The second ends at tick 100, so the count starts again at 1,000.
    let lengths = [10, 60, 60, 869, 1].map(&mut stun_after);
    assert_eq!(lengths, [Ok(60), Ok(30), Err("diminished"), Err("diminished"), Ok(60)]);
    assert_eq!(fight.get(HERO, "Health"), 300.0);
}
