//! Keys whose effect no game of the built-in stages shows.

use glam::{Vec2, Vec3};
use v4_arcade::Rules;

use crate::range::{Range, VERBS, block, edited, floor, stick};

fn tuned(from: &str, to: &str) -> Rules {
    Rules::load(&edited("arcade/tuning.json", from, to)).expect("it is valid")
}

#[test]
fn the_cameras_span_and_offset_are_its_files() {
    let apart = [Vec2::X * 2000.0, Vec2::X * 5000.0];
    let narrow = tuned(r#""max_span": 900"#, r#""max_span": 400"#);
    assert_eq!(narrow.camera().focus(&apart, 0.0..=10_000.0), Some(Vec2::X * 2200.0));
    let near = tuned("[-900, 0, 250]", "[-1, 2, 3]");
    assert_eq!(near.camera().position(Vec3::ZERO), Vec3::new(-1.0, 2.0, 3.0));
}

#[test]
fn a_ladder_is_climbed_at_the_speed_of_the_file() {
    let rules = tuned(r#""ladder_speed": 300"#, r#""ladder_speed": 120"#);
    let objects = [floor(), block("ladder", [285, 100, 335, 600])];
    let mut range = Range::with(rules.into(), &VERBS, 1, &objects);
    range.hold(stick(0, 1), 60);
    assert!((range.feet().y - 220).abs() <= 2, "{}", range.feet());
}

#[cfg(feature = "view")]
#[test]
fn a_pickup_with_no_sprite_shows_its_weapons_letter() {
    use v4_host::view::{Assets, Shown, View, Viewer};
    use v4_present::Draw;

    let files = edited("arcade/weapons.json", r#""sprite": "pickup-l", "#, "");
    let rules = Rules::load(&files).expect("it is valid");
    let objects = [floor(), crate::range::point("laser", 600, 200)];
    let mut range = Range::with(rules.into(), &VERBS, 1, &objects);
    range.hold(stick(0, 0), 2);
    let shown = Shown::new(&range.battle, &range.mission);
    let view = v4_arcade::BattleView::open(shown, &mut Assets::new(files)).expect("it is valid");
    let scene = view.draw(shown, Viewer::default());
    assert!(scene.draws().iter().any(|it| matches!(it, Draw::Text { text, .. } if text == "L")));

    let blank = edited("arcade/weapons.json", r#""sprite": "pickup-life", "#, "");
    let fault = Rules::load(&blank).map(drop).expect_err("it has no look").to_string();
    assert!(fault.contains("pickups.life: with no `weapon`, it needs a `sprite`"), "{fault}");
}

#[test]
fn a_last_gasp_that_would_take_time_is_found_and_still_loads() {
    let files = edited(
        "arcade/enemies.json",
        r#""health""#,
        r#""last_gasp": { "beam": { "width": 9, "seconds": 1 }, "rest": 2 }, "health""#,
    );
    assert!(Rules::load(&files).is_ok());
    let found = Rules::find_unused(&files).expect_err("two keys do nothing").to_string();
    assert!(found.contains("last_gasp.beam: it has no effect"), "{found}");
    assert!(found.contains("last_gasp.rest: it has no effect"), "{found}");
    assert!(Rules::find_unused(&v4_arcade::default_files()).is_ok());
}
