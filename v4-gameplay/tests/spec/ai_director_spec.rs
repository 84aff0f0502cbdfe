//! `AIDirectorSpec`: pressure, steps and their limits, pacing, and the closed loop.

use v4_core::Rng;
use v4_core::content::Document;
use v4_gameplay::Cell;
use v4_gameplay::director::{
    Director, GameMode, Knob, Pace, Pacing, PacingRules, PvE, Signals, Tunings, Unit, Weights,
};

struct Campaign;

impl GameMode for Campaign {
    type Opposition = PvE;
}

/// Signals whose pressure is `pressure`, whatever the weights.
fn level(pressure: f32) -> Signals {
    Signals {
        damage_taken: pressure,
        death_rate: pressure,
        detection: pressure,
        progress: 1.0 - pressure,
    }
}

fn start(cell: Cell) -> (Tunings, Director) {
    let tunings = Tunings::shipped();
    let director = Director::new::<Campaign>(&tunings, cell).expect("a shipped cell");
    (tunings, director)
}

/// The seconds at which it stepped.
fn hold(director: &mut Director, tunings: &Tunings, signals: Signals, seconds: u32) -> Vec<u32> {
    (1..=seconds * 60)
        .filter(|_| director.step(tunings, signals).is_some())
        .map(|tick| tick / 60)
        .collect()
}

#[test]
fn pressure_is_the_weighted_sum_over_a_sliding_window() {
    let (tunings, mut director) = start(Cell::STEALTH);
    hold(
        &mut director,
        &tunings,
        Signals { damage_taken: 0.5, death_rate: 0.2, detection: 0.3, progress: 0.6 },
        30,
    );
    assert!((director.pressure(&tunings) - 0.372).abs() < 1e-4);
    for expected in [0.372_f32.midpoint(1.0), 1.0] {
        hold(&mut director, &tunings, level(7.0), 15);
        assert!((director.pressure(&tunings) - expected).abs() < 1e-4);
    }
    assert_eq!(Weights::SHIPPED.pressure(level(f32::NAN)), 0.13);
}

#[test]
fn it_steps_only_outside_the_deadband_and_at_most_every_45_seconds() {
    for (pressure, steps, end) in
        [(0.48, &[][..], 0), (0.62, &[], 0), (0.46, &[45, 90], 2), (0.64, &[45, 90], -2)]
    {
        let (tunings, mut director) = start(Cell::ARCADE);
        assert_eq!(
            (&hold(&mut director, &tunings, level(pressure), 120)[..], director.level()),
            (steps, end)
        );
    }
}

#[test]
fn a_step_turns_every_knob_of_its_cell_the_right_way() {
    let arms: [(Cell, &[(&str, bool)]); 6] = [
        (
            Cell::TACTICAL,
            &[("aim-accuracy", true), ("reaction-time", false), ("grenade-frequency", true)],
        ),
        (Cell::STEALTH, &[("detection-speed", true), ("search-time", true)]),
        (Cell::TACTICS, &[("patrol-density", true), ("vision-half-angle", true)]),
        (Cell::ACTION_RPG, &[("boss-damage", true), ("parry-window", false)]),
        (Cell::RTS, &[("economy-bonus", true), ("wave-interval", false)]),
        (Cell::ARCADE, &[("spawn-density", true), ("bullet-density", true)]),
    ];
    for (cell, knobs) in arms {
        let (tunings, easier) = start(cell);
        let mut harder = easier.clone();
        hold(&mut harder, &tunings, level(0.0), 45);
        assert_eq!(tunings.knobs(cell).count(), knobs.len());
        for (knob, rises) in knobs {
            let change =
                harder.get(&tunings, *knob).unwrap() - easier.get(&tunings, *knob).unwrap();
            assert!(change != 0.0 && (change > 0.0) == *rises, "{knob}");
        }
    }
}

#[test]
fn the_parry_window_never_goes_under_six_frames_and_the_level_does_not_wind_up() {
    let (tunings, mut director) = start(Cell::ACTION_RPG);
    hold(&mut director, &tunings, level(0.0), 1800);
    // Boss damage reaches 1.6 on the eighth step of 0.08.
    assert_eq!((director.get(&tunings, "parry-window"), director.level()), (Some(6.0), 8));
    assert_eq!(director.shift(&tunings, 1).unwrap_err().tag(), "director-at-limit");
}

#[test]
fn a_step_that_a_player_would_notice_is_rejected() {
    for (cell, most) in [(Cell::ACTION_RPG, 1), (Cell::TACTICAL, 2), (Cell::ARCADE, 2)] {
        let (tunings, mut director) = start(cell);
        hold(&mut director, &tunings, level(0.55), 45);
        assert_eq!(director.shift(&tunings, most + 1).unwrap_err().tag(), "director-too-large");
        assert_eq!(director.shift(&tunings, most), Ok(most));
        hold(&mut director, &tunings, level(0.55), 44);
        assert_eq!(
            director.shift(&tunings, -1).unwrap_err().to_string(),
            "a step so soon after the last would be noticed; wait 1.0 s"
        );
    }
}

#[test]
fn an_outside_cell_brings_its_own_knobs_and_weights() {
    const RACING: Cell = Cell::new("Racing");
    let mut tunings = Tunings::shipped();
    assert_eq!(Director::new::<Campaign>(&tunings, RACING).unwrap_err().tag(), "director-no-arm");
    tunings
        .add_knob(RACING, "rival-speed", Knob::new(Unit::Plain, 200.0, 5.0, 150.0..=250.0))
        .unwrap();
    tunings.set_weights(RACING, [0.0, 0.0, 0.0, 1.0].try_into().unwrap());
    let mut director = Director::new::<Campaign>(&tunings, RACING).unwrap();
    hold(&mut director, &tunings, Signals { progress: 1.0, ..level(1.0) }, 45);
    assert_eq!(director.get(&tunings, "rival-speed"), Some(205.0));
    assert!(Weights::try_from([0.5, 0.5, 0.5, 0.0]).is_err());
}

#[test]
fn a_tuning_that_would_be_noticed_is_refused_whole() {
    let text = r#"{ "version": 1, "deadband": 2, "arms": { "Duel": { "knobs": {
      "fine": { "start": 1, "step": 1, "min": 0, "max": 2 },
      "leap": { "unit": "parry-frames", "start": 9, "step": -2, "min": 6, "max": 12 },
      "tiny": { "unit": "parry-frames", "start": 9, "step": -1, "min": 5, "max": 12 },
      "slow": { "unit": "reaction-ms", "start": 500, "step": 121, "min": 0, "max": 900 } } } } }"#;
    let mut tunings = Tunings::new();
    insta::assert_snapshot!(tunings.add_document(&Document::new("duel.json", text)).unwrap_err());
    assert_eq!(tunings.knobs(Cell::new("Duel")).count(), 0);
}

#[test]
fn pacing_follows_the_most_stressed_player() {
    let (rules, mut pacing) = (PacingRules::default(), Pacing::new::<Campaign>());
    // The second player gains a quarter on each of the first four ticks, and then recovers.
    let changes = (1..=3000).filter_map(|tick| {
        Some((tick / 60, pacing.step(&rules, &[0.0, if tick <= 4 { 0.25 } else { 0.0 }])?))
    });
    // From 1 down to 0.3 takes 14 of the 20 seconds of recovery.
    assert_eq!(
        Vec::from_iter(changes),
        [(0, Pace::Peak), (4, Pace::Fade), (14, Pace::Rest), (44, Pace::BuildUp)]
    );
}

/// Half an hour of a simulated player, who each second is hit, dies and is engaged by chance, with
/// odds that grow with the director's knobs. Returns the level after each step.
fn closed_loop(skill: f32, seed: u64) -> Vec<i16> {
    let ((tunings, mut director), mut rng, mut levels) =
        (start(Cell::ARCADE), Rng::new(seed), Vec::new());
    for _ in 0..1800 {
        let threat = ["spawn-density", "bullet-density"]
            .map(|knob| director.get(&tunings, knob).unwrap_or(0.0));
        let odds = threat[0] * threat[1] / (threat[0] * threat[1] + skill);
        let mut share = || (0..6).filter(|_| rng.chance(odds)).count() as f32 / 6.0;
        let signals = Signals {
            damage_taken: share(),
            death_rate: share(),
            detection: share(),
            progress: 1.0 - share(),
        };
        levels.extend((0..60).filter_map(|_| director.step(&tunings, signals)));
    }
    levels
}

#[test]
fn weak_and_strong_players_settle_at_different_levels_without_oscillating() {
    for seed in 0..10 {
        // The odds are 0.55 where density² = 1.22 × skill: at levels −4.3 and +5.
        let (weak, strong) = (closed_loop(0.35, seed), closed_loop(1.6, seed));
        assert!(
            weak.is_sorted_by(|a, b| a > b) && (-5..=-3).contains(weak.last().unwrap()),
            "{weak:?}"
        );
        assert!(
            strong.is_sorted_by(|a, b| a < b) && (3..=6).contains(strong.last().unwrap()),
            "{strong:?}"
        );
    }
}

#[test]
fn a_window_longer_than_the_wait_between_steps_is_refused() {
    let add = |window| {
        Tunings::new().add_document(&Document::new(
            "a.json",
            &format!(r#"{{ "version": 1, "window": {window}, "arms": {{}} }}"#),
        ))
    };
    assert!(add(45).is_ok() && add(46).is_err());
}

#[test]
fn the_first_step_comes_after_45_seconds_at_any_rate() {
    struct Solo;
    impl GameMode for Solo {
        type Opposition = PvE;
    }
    let tunings = Tunings::shipped().with_rate(v4_gameplay::TickRate::new(10).unwrap());
    let mut director = Director::new::<Solo>(&tunings, Cell::ARCADE).unwrap();
    let struggling = Signals { damage_taken: 1.0, death_rate: 1.0, detection: 1.0, progress: 0.0 };
    assert_eq!((1..=900).find(|_| director.step(&tunings, struggling).is_some()), Some(450));
}
