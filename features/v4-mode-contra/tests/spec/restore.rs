//! Battles that were saved, and then edited or given another stage.

use serde_json::Value;
use v4_arcade::{Battle, Bot, Mission, Rules, Stage, default_files};
use v4_core::save::edit_test;
use v4_core::{InvalidState, PlayerInput, Replicated, Rng, Seat, Simulation};
use v4_host::Playable;

use crate::host::{mission, play, setup};

/// All that a host or a client does with a battle.
fn play_on(mission: &Mission, battle: &mut Battle, mut look: impl FnMut(&Battle)) {
    let (before, mut rng) = (battle.clone(), Rng::new(1));
    look(battle);
    for _ in 0..40 {
        let pads = [(); 2].map(|()| PlayerInput::Present(battle.random_input(mission, &mut rng)));
        battle.step_rewound(mission, &pads, &[Some(&before)]);
    }
    look(battle);
    battle.tally(mission);
    let (mut shown, mut predicted) = (before, battle.clone());
    predicted.predict(mission, Seat::FIRST, &battle.random_input(mission, &mut rng));
    shown.interpolate(battle, 0.5);
    shown.overlay(&predicted, Seat::FIRST);
    look(&shown);
}

#[cfg(feature = "view")]
fn viewer<'a>(mission: &'a Mission, first: &Battle) -> impl Fn(&Battle) + use<'a> {
    use v4_host::view::{Assets, Shown, View, Viewer};
    let mut assets = Assets::new(v4_mode_contra::default_files());
    let view =
        v4_arcade::BattleView::open(Shown::new(first, mission), &mut assets).expect("built in");
    move |battle| {
        let (shown, viewer) =
            (Shown::new(battle, mission), Viewer::new(&v4_core::text::Untranslated));
        view.draw(shown, viewer);
        view.hear(shown);
        for name in ["score", "lives", "weapon", "boss", "objective", "banner"] {
            _ = [None, Some(Seat::FIRST)].map(|seat| view.readout(shown, viewer, name, seat));
        }
    }
}

#[test]
fn a_battle_comes_back_unchanged_at_every_tick_and_plays_on_or_is_refused_after_edits() {
    let (mission, mut saves) = (mission(1), Vec::new());
    let mut battle = Battle::start(&mission, &setup(2)).expect("a valid setup");
    play(
        &mission,
        &mut battle,
        &mut Bot::new(&mission, None).expect("no route is named"),
        |battle| {
            assert_eq!(battle.clone().restore(&mission).as_ref(), Ok(battle));
            if battle.bullets().count() > 0 && battle.shots().count() > 0 {
                saves.push(battle.clone());
            }
        },
    );
    #[cfg(feature = "view")]
    let look = viewer(&mission, &battle);
    #[cfg(not(feature = "view"))]
    let look = |_: &Battle| {};
    // On the way, and at the boss.
    for (seed, saved) in [(1, &saves[saves.len() / 4]), (2, &saves[saves.len() - 1])] {
        let report = edit_test(saved, seed, 400, |battle| {
            play_on(&mission, &mut battle.restore(&mission)?, &look);
            Ok(())
        });
        let report = report.expect("none panics");
        assert!(report.adopted > 50 && report.refused > 50, "{report:?}");
    }
}

/// A floor with these objects on it.
fn range(enemies: &str) -> Mission {
    let map = format!(
        r#"<map orientation="orthogonal" width="60" height="15" tilewidth="50" tileheight="50">
             <objectgroup name="ground"><object x="0" y="700" width="3000" height="50"/></objectgroup>
             <objectgroup name="enemies">{enemies}</objectgroup>
           </map>"#
    );
    let files = default_files().with("range.tmx", map.as_bytes());
    let rules = Rules::load(&files).expect("built in");
    let stage = Stage::load(&files, "range.tmx", &rules).expect("a valid map");
    Mission::new(rules, stage, "Arcade", ["Shoot"])
}

#[test]
fn a_battle_is_refused_a_stage_that_has_lost_an_enemy_or_reordered_them() {
    let [near, far] = [900, 2800].map(|x| format!(r#"<object type="sniper" x="{x}" y="700"/>"#));
    let mission = range(&format!("{near}{far}"));
    let mut battle = Battle::start(&mission, &setup(1)).expect("a valid setup");
    battle.step(&mission, &[]);
    let saved = serde_json::to_value(&battle).expect("plain data");
    // As release 0.1.0 wrote it.
    let mut older = saved.clone();
    older.as_object_mut().expect("a struct").remove("stage");
    let resume = |saved: &Value, mission: &Mission| -> Result<Battle, InvalidState> {
        serde_json::from_value::<Battle>(saved.clone()).expect("it opens").restore(mission)
    };
    assert_eq!(
        [&saved, &older].map(|saved| resume(saved, &mission)),
        [Ok(battle.clone()), Ok(battle)]
    );

    for changed in [range(&far), range(&format!("{far}{near}"))] {
        assert_eq!(
            resume(&saved, &changed).expect_err("it is refused").to_string(),
            "the saved state cannot be resumed: `stage.enemies` in `range` is not what the battle was saved with"
        );
        assert_eq!(
            resume(&older, &changed).expect_err("it is refused").field(),
            "enemies.slots[0].origin"
        );
    }
    assert_eq!(
        resume(&saved, &mission.directed()).expect_err("it is refused").field(),
        "directing"
    );
}
