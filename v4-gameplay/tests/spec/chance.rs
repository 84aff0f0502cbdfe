//! Chances and conditions.

use v4_gameplay::{Definitions, Formula, Pawn};

use crate::fight::{Fight, file};

const RULES: &str = r#""effects": {
    "Coin": { "chance": 0.5, "add": { "Armor": 1 } }, "Count": { "add": { "Mana": 1 } }, "Plate": { "add": { "Armor": 1 } },
    "Finish": { "if": "target.Health < source.Health", "damage": 10 } },
  "abilities": {
    "Gamble": { "steps": [{ "gain": "Count", "chance": "0.15 * source.Power" }] },
    "Storm": { "steps": [{ "hit": "Plate", "chance": 0.5 }] },
    "Field": { "steps": [{ "launch": { "kind": "Area", "hit": ["Coin"] } }] },
    "Frenzy": { "if": "source.Health <= 50", "cost": { "Mana": 10 }, "steps": [
      { "gain": "Count", "if": "source.Mana == 40" }, { "wait": 1, "if": "source.has(Tired)" }, { "gain": "Count" }] } }"#;

/// Whether each of 64 coins came up.
fn tosses(defs: &Definitions, pawn: &mut Pawn<usize>) -> Vec<bool> {
    let toss = |_| {
        pawn.send(defs, "Coin", [pawn.id()]).expect("defined").deliver(defs, pawn)[0].has_missed()
    };
    (0..64).map(toss).collect()
}

#[test]
fn rolls_follow_the_seed_and_come_again_after_a_rewind_or_a_load() {
    let Fight { defs, mut pawns, .. } = Fight::new(RULES);
    let first = tosses(&defs, &mut pawns[0]);
    let (mut rewound, saved) = (pawns[0].clone(), serde_json::to_string(&pawns[0]).unwrap());
    let mut loaded = serde_json::from_str::<Pawn<usize>>(&saved).unwrap().restore(&defs).unwrap();
    let next = tosses(&defs, &mut pawns[0]);
    assert_eq!(
        [tosses(&defs, &mut rewound), tosses(&defs, &mut loaded)],
        [next.clone(), next.clone()]
    );
    assert!(first != next && first != tosses(&defs, &mut pawns[1]));
}

#[test]
fn pawns_with_no_seed_roll_apart_when_one_cast_or_one_area_hits_them_all() {
    let fight = &mut Fight::new(RULES);
    fight.grant(0, &["Field"]).press(0, "Field", &[]).unwrap();
    let by_area = fight.launched().hit(0..1000);
    for cast in [fight.pawns[0].send(&fight.defs, "Coin", 0..1000).unwrap(), by_area] {
        let mut crowd =
            Vec::from_iter((0..1000).map(|id| Pawn::new(&fight.defs, id, "Fighter").unwrap()));
        let missed =
            cast.deliver(&fight.defs, &mut crowd).iter().filter(|it| it.has_missed()).count();
        let armored = crowd.iter().filter(|pawn| pawn.get("Armor") == Some(1.0)).count();
        assert!(missed.abs_diff(500) <= 48 && missed + armored == 1000, "{missed}");
    }
}

#[test]
fn a_steps_chance_may_be_a_formula_and_is_rolled_once_for_all_targets() {
    let fight = &mut Fight::new(RULES);
    fight.grant(0, &["Gamble", "Storm"]).set(0, "Power", 2.0).set(0, "Mana", 0.0);
    for _ in 0..2000 {
        fight.press(0, "Gamble", &[]).and(fight.press(0, "Storm", &[1, 2])).unwrap();
    }
    // 600 and 1,000, within three standard deviations.
    assert!(
        (fight.get(0, "Mana") - 600.0).abs() <= 62.0
            && (fight.get(1, "Armor") - 1000.0).abs() <= 68.0
    );
    assert_eq!(fight.get(1, "Armor"), fight.get(2, "Armor"));
}

#[test]
fn hits_from_others_do_not_move_the_rolls_of_a_pawns_own_abilities() {
    let luck = |tosses_between: usize| {
        let fight = &mut Fight::new(RULES);
        fight.grant(0, &["Gamble"]);
        let gamble = |_| {
            (0..tosses_between).for_each(|_| drop(fight.send(1, "Coin", 0)));
            fight.press(0, "Gamble", &[]).map(|()| fight.get(0, "Mana"))
        };
        Vec::from_iter((0..100).map(gamble))
    };
    assert_eq!(luck(0), luck(3));
}

#[test]
fn a_false_condition_refuses_an_ability_or_an_effect_and_skips_a_step() {
    let fight = &mut Fight::new(RULES);
    let before = fight.grant(0, &["Frenzy"]).pawns[0].clone();
    assert_eq!(
        (fight.press(0, "Frenzy", &[]), &fight.pawns[0]),
        (Err("condition-not-met"), &before)
    );
    assert_eq!(fight.send(0, "Finish", 1).result.unwrap_err().tag(), "condition-not-met");
    fight.set(0, "Health", 50.0).send(1, "Finish", 0);
    let mana = [(); 2].map(|()| fight.press(0, "Frenzy", &[]).map(|()| fight.get(0, "Mana")));
    assert_eq!((mana, fight.get(0, "Health")), ([Ok(42.0), Ok(33.0)], 40.0));
}

#[test]
fn conditions_bind_as_in_other_languages_and_work_out_only_what_they_need() {
    let cases = [
        ("1 + 1 == 2 and 3 > 2", 1.0),
        ("1 or 0 and 0", 1.0),
        ("(1 or 0) and 0", 0.0),
        ("NOT 1 < 2 Or 2 >= 3", 0.0),
        ("not not 7", 1.0),
        ("5 and 7", 1.0),
        ("10 * (2 <= 2) + (2 < 2) + (1 != 1)", 10.0),
        ("0.1 * 3 == 0.3", 1.0),
        ("abs(-2) + 10 * ceil(0.1) + 100 * floor(1.9) + 1000 * round(2.5) + sqrt(0.25)", 3112.5),
        ("if(source.Armor > 0, 1 / source.Armor, level + 1)", 2.0),
        ("source.Armor == 0 or 1 / source.Armor > 2", 1.0),
    ];
    for (text, expected) in cases {
        let formula: Formula = text.parse().unwrap();
        let builder =
            Definitions::builder().document(v4_gameplay::Document::new("test.json", &file(RULES)));
        let fight = Fight::of(builder.formula("Case", formula).build().unwrap());
        assert_eq!(fight.pawns[0].evaluate(&fight.defs, "Case"), Ok(expected), "{text}");
    }
}
