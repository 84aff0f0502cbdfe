use std::sync::Arc;

use glam::Vec2;
use v4_arcade::{Mission, Rules, Stage};
use v4_core::{Rng, Seat};
use v4_host::{Carried, Setup};
use v4_input::{Button, Pad};

/// The campaign's stage whose map's path has `name` in it.
pub fn mission(name: &str) -> Mission {
    mission_with(name, &["Shoot", "Jump", "DropPlatform"])
}

/// The same, for heroes with only these verbs.
pub fn mission_with(name: &str, verbs: &[&str]) -> Mission {
    let files = v4_mode_contra::default_files();
    let path = files
        .embedded_paths()
        .find(|path| path.ends_with(".tmx") && path.contains(name))
        .expect("a stage's name");
    let rules = Arc::new(Rules::load(&files).expect("built in"));
    let stage = Stage::load(&files, path, &rules).expect("built in");
    Mission::new(rules, stage, "Arcade", verbs.iter().copied()).directed()
}

/// With all the lives that a hero can have.
pub fn endless(players: u8, seed: u64) -> Setup {
    let (mut setup, mut plenty) = (Setup::new(v4_mode_contra::ID), Carried::default());
    (plenty.lives, plenty.continues) = (99, 2);
    (setup.players, setup.seed, setup.carried) = (players, seed, vec![plenty; players.into()]);
    setup
}

/// A seat's input number `index`. It changes six times a second, and leans forward.
pub fn restless(seat: Seat, index: u64) -> Pad {
    let mut rng = Rng::with_stream((index + 3 * seat.index() as u64) / 10, seat.index() as u64);
    let stick =
        Vec2::new([-1.0, 0.0, 1.0, 1.0, 1.0][rng.below(5) as usize], rng.below(3) as f32 - 1.0);
    let held = [(Button::Primary, 0.8), (Button::Secondary, 0.4)]
        .into_iter()
        .filter(|it| rng.chance(it.1));
    held.fold(Pad::IDLE.with_stick(stick), |pad, (button, _)| pad.with(button))
}
