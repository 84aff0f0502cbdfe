//! The director's tunings and the rules of pacing.

use std::fmt::Write;

use v4_core::{Cell, TickRate};
use v4_gameplay::director::{Director, GameMode, Pacing, PacingRules, PvE, Signals, Tunings};

use super::harness::assert_keys_matter;

struct Campaign;

impl GameMode for Campaign {
    type Opposition = PvE;
}

#[test]
fn each_key_of_the_tunings_matters() {
    let file = r#"{ "version": 1, "arms": {
        "Arcade": { "knobs": { "a": { "unit": "plain", "start": 10, "step": 1, "min": 8, "max": 12 } } },
        "RTS": { "knobs": { "a": { "start": 500, "step": 100, "min": 0, "max": 900 } } } } }"#;
    let table = r#"
        /target 0.8
        /deadband 0.4
        /window 10
        /arms/Arcade/weights [0.25,0.25,0.25,0.25]
        /arms/Arcade/knobs/a/start 11
        /arms/Arcade/knobs/a/step 0.5
        /arms/Arcade/knobs/a/min 7
        /arms/Arcade/knobs/a/max 13
        /arms/Arcade/knobs/a/unit "parry-frames"
        /arms/RTS/knobs/a/unit "reaction-ms"
    "#;
    assert_keys_matter(file, table, |file| {
        let mut tunings = Tunings::new().with_rate(TickRate::new(1).expect("a rate"));
        tunings.add_document(file)?;
        let hard = Signals { damage_taken: 0.9, death_rate: 0.8, detection: 0.7, progress: 0.2 };
        let mut trace = String::new();
        for cell in [Cell::ARCADE, Cell::RTS] {
            let mut director = Director::new::<Campaign>(&tunings, cell)?;
            for second in 0..600 {
                director.step(&tunings, if second < 200 { hard } else { Signals::default() });
                write!(trace, "{:?}", director.get(&tunings, "a"))?;
            }
            write!(trace, "{:?}", director.shift(&tunings, -2))?;
        }
        Ok(trace)
    });
}

#[test]
fn each_key_of_the_rules_of_pacing_matters() {
    let table = "/rate 5 \n /peak_at 0.5 \n /peak 30 \n /calm_at 0.6 \n /rest 5 \n /recovery 5";
    assert_keys_matter(r#"{ "rate": 2 }"#, table, |file| {
        let (rules, mut pacing) = (file.read::<PacingRules>()?, Pacing::new::<Campaign>());
        let paces = (0..200).map(|tick| pacing.step(&rules, &[if tick < 10 { 0.1 } else { 0.0 }]));
        Ok(format!("{:?}", Vec::from_iter(paces)))
    });
}
