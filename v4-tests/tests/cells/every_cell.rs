//! What holds of all five.

use v4_core::text::Untranslated;
use v4_core::{Outcome, PlayerInput, Rng, Seat, Simulation, sync_test};
use v4_field::{IVec2, Vec2};
use v4_gameplay::director::{Director, GameMode, PvE, Tunings};
use v4_host::Playable;
use v4_host::view::{Shown, View, Viewer};
use v4_input::{Button, Pad};

use crate::game::{Draft, Held};
use crate::restore::assert_comes_back_unchanged;
use v4_field::view::GenreView;

fn the_bot_wins_and_idle_input_does_not<G: GenreView>() {
    for (seed, difficulty, route) in [(1, 0, 0), (7, 3, 1), (3, -3, 0)] {
        let mut draft = Draft::<G>::shipped();
        (draft.setup.seed, draft.setup.difficulty) = (seed, difficulty);
        let game = &mut draft.start();
        let (mut bot, mut before, mut inputs) = (
            game.mission.bot(&game.plan, G::ROUTES.get(route).copied()).expect("a route"),
            Vec::new(),
            Vec::new(),
        );
        while game.mission.outcome() == Outcome::Running && inputs.len() < 36_000 {
            before.extend(inputs.len().is_multiple_of(600).then(|| game.mission.clone()));
            inputs.push([PlayerInput::Present(game.mission.bot_input(
                &game.plan,
                &mut bot,
                Seat::FIRST,
            ))]);
            game.mission.step(&game.plan, &inputs[inputs.len() - 1]);
            if inputs.len().is_multiple_of(47) {
                assert_comes_back_unchanged(&game.mission, &game.plan);
            }
        }
        assert_eq!(game.mission.outcome(), Outcome::Cleared, "seed {seed}");
        // A few ticks in every ten seconds: a whole game's sync test takes minutes.
        for (state, inputs) in before.into_iter().zip(inputs.chunks(600)).filter(|_| seed == 1) {
            sync_test(state, &game.plan, inputs.iter().take(12), 8).expect("it rewinds");
        }
    }
    assert_ne!(Draft::<G>::shipped().start().wait(5000).mission.outcome(), Outcome::Cleared);
}

fn random_input_breaks_nothing<G: GenreView>() {
    use Button::*;
    for seed in 0..4 {
        let (game, mut rng) = (&mut Draft::<G>::shipped().start(), Rng::new(seed));
        for _ in 0..80 {
            let all = [
                Primary, Secondary, Modifier, Action1, Action2, Action3, Action4, Action5, Action6,
            ];
            let pad = all.into_iter().filter(|_| rng.chance(0.2)).fold(Pad::IDLE, Pad::with);
            let pad = pad.with_stick(Vec2::new(rng.between(-1.0..1.3), rng.between(-1.0..1.3)));
            let pointer = Some(IVec2::new(rng.below(640) as i32, rng.below(360) as i32));
            game.hold(Held { pad, pointer }, 12);
            // And commands that no buttons would give, as another machine might send.
            for _ in 0..3 {
                let command = game.mission.random_input(&game.plan, &mut rng);
                game.mission.step(&game.plan, &[PlayerInput::Present(command)]);
            }
            assert_comes_back_unchanged(&game.mission, &game.plan);
            let world = game.world();
            assert!(world.actors().iter().all(|it| it.at.is_finite() && it.facing.is_normalized()));
            assert!(
                world.hero().is_none_or(
                    |it| it.radius() > 1.0 || world.terrain().floor_near(it.at) == it.at
                )
            );
            assert!(
                !game
                    .view
                    .draw(Shown::new(&game.mission, &game.plan), Viewer::new(&Untranslated))
                    .draws()
                    .is_empty()
            );
        }
    }
}

/// The commands are those of a player with a mouse, so they went through the camera.
fn a_recording_outlasts_a_change_of_hud_and_zoom<G: GenreView>() {
    let (game, mut rng) = (&mut Draft::<G>::shipped().start(), Rng::new(7));
    let mut recording =
        v4_core::Recording::of(&game.mission, &game.plan, v4_host::Setup::new(G::MODE));
    let mut devices = v4_host::view::Devices::default();
    for tick in 0..300 {
        if tick % 10 == 0 {
            let button = [Button::Action1, Button::Primary, Button::Secondary, Button::Action5]
                [tick / 10 % 4];
            let pad = Pad::IDLE
                .with(button)
                .with_stick(Vec2::new(rng.between(-1.0..1.0), rng.between(-1.0..1.0)));
            devices = v4_host::view::Devices::new(
                pad,
                Some(IVec2::new(rng.below(640) as i32, rng.below(360) as i32)),
            );
        }
        let command =
            game.view.command(Shown::new(&game.mission, &game.plan), Seat::FIRST, devices);
        let inputs = [PlayerInput::Present(command)];
        game.mission.step(&game.plan, &inputs);
        recording.push(&inputs, v4_core::StateHash::of(&game.mission), game.mission.outcome());
    }
    let mut draft = Draft::<G>::shipped().set("/scale", 5.into());
    draft.files = draft
        .files
        .with("field/view.json", *br#"{ "version": 1, "top_bar": 70, "bottom_bar": 3 }"#);
    let (before, after) = (Draft::<G>::shipped().start(), draft.start());
    assert_ne!(before.view.pixel_of(Vec2::ONE), after.view.pixel_of(Vec2::ONE));
    assert_eq!(recording.verify::<v4_field::Mission<G>>(&after.plan).map(drop), Ok(()));
}

fn its_tuning_is_the_one_that_the_directors_spec_pins<G: GenreView>() {
    struct Any;
    impl GameMode for Any {
        type Opposition = PvE;
    }
    let shipped = Tunings::shipped();
    assert_eq!(shipped.knobs(G::CELL).count(), G::KNOBS.len());
    for level in [-9, 0, 1, 9] {
        let mut draft = Draft::<G>::shipped();
        draft.setup.difficulty = level;
        let (game, director) = (
            draft.start(),
            Director::new::<Any>(&shipped, G::CELL).expect("an arm").resumed_at(&shipped, level),
        );
        G::KNOBS
            .iter()
            .for_each(|it| assert_eq!(Some(game.world().knob(it)), director.get(&shipped, *it)));
    }
}

macro_rules! for_each_cell {
    ($($name:ident: $genre:ty,)*) => {$(
        mod $name {
            #[test]
            #[ignore = "slow"]
            fn the_bot_wins_and_idle_input_does_not() {
                super::the_bot_wins_and_idle_input_does_not::<$genre>();
            }

            #[test]
            fn a_recording_outlasts_a_change_of_hud_and_zoom() {
                super::a_recording_outlasts_a_change_of_hud_and_zoom::<$genre>();
            }

            #[test]
            fn an_edited_save_plays_on_or_is_refused() {
                crate::restore::an_edited_save_plays_on_or_is_refused::<$genre>();
            }

            #[test]
            fn a_save_is_refused_once_any_member_of_the_cast_has_gone_or_moved() {
                crate::restore::a_save_is_refused_once_any_member_has_gone_or_moved::<$genre>();
            }

            #[test]
            fn random_input_breaks_nothing() {
                super::random_input_breaks_nothing::<$genre>();
            }

            #[test]
            fn its_tuning_is_the_one_that_the_directors_spec_pins() {
                super::its_tuning_is_the_one_that_the_directors_spec_pins::<$genre>();
            }
        }
    )*};
}

for_each_cell! {
    stealth: v4_stealth::Stealth,
    tactical: v4_tactical::Tactical,
    tactics: v4_tactics::Tactics,
    arpg: v4_arpg::ActionRpg,
    rts: v4_rts::Rts,
}
