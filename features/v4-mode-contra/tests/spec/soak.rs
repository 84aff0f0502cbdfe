//! A million ticks of random input, from all along every route.

use glam::{IVec2, Vec2};
use v4_arcade::{Battle, Bot, Mission};
use v4_core::{Outcome, PlayerInput, Rng, Simulation};
use v4_host::Carried;
use v4_input::{Button, Pad};

use crate::host::{mission, play, setup};

const TICKS_A_STAGE: u32 = 125_000;
const TICKS_A_SPREE: u32 = 1_250;
/// The bot's way is left for a spree this often.
const EVERY: u64 = 200;
/// How many sprees of each stage the bot takes over from.
const RESCUES: usize = 3;
/// Half the screen, and a hero's size.
const HALF_VIEW: Vec2 = Vec2::new(640.0, 360.0);
const HERO: IVec2 = IVec2::new(36, 84);
/// One who is in the air may be out of sight for this long, on the way to a partner or to a pit.
const LONGEST_UNSEEN: u32 = 180;

fn random_pad(rng: &mut Rng) -> PlayerInput<Pad> {
    let stick = Vec2::new(rng.between(-1.2..1.6), rng.between(-1.0..1.0));
    let buttons = [(Button::Primary, 0.6), (Button::Secondary, 0.5), (Button::Modifier, 0.1)];
    let held = buttons.into_iter().filter(|(_, odds)| rng.chance(*odds));
    PlayerInput::Present(
        held.fold(Pad::IDLE.with_stick(stick), |pad, (button, _)| pad.with(button)),
    )
}

/// Returns how many ticks were played.
fn spree(mission: &Mission, battle: &mut Battle, rng: &mut Rng) -> u32 {
    let mut pads = vec![random_pad(rng); battle.heroes().len()];
    let (mut unseen, stage) = (vec![0; pads.len()], mission.stage());
    for tick in 0..TICKS_A_SPREE {
        if battle.outcome() != Outcome::Running {
            return tick;
        }
        pads.iter_mut()
            .for_each(|pad| *pad = if rng.chance(0.07) { random_pad(rng) } else { *pad });
        battle.step(mission, &pads);
        if tick % 25 == 0 {
            assert_eq!(battle.clone().restore(mission).as_ref(), Ok(&*battle));
        }
        for (hero, unseen) in battle.heroes().iter().zip(&mut unseen) {
            let corner = hero.feet() - IVec2::X * HERO.x / 2;
            let place = || format!("{} at {}, tick {}", stage.title(), hero.feet(), battle.tick());
            assert!(!stage.is_solid(corner, corner + HERO), "in a wall: {}", place());
            let off = ((corner + HERO / 2).as_vec2() - battle.view_center()).abs()
                - HALF_VIEW
                - HERO.as_vec2() / 2.0;
            *unseen = if hero.is_playing() && off.max_element() > 0.0 && hero.feet().y >= 0 {
                *unseen + 1
            } else {
                0
            };
            let allowed = if pads.len() == 1 { 0 } else { LONGEST_UNSEEN };
            assert!(*unseen <= allowed, "off the screen: {}", place());
        }
    }
    TICKS_A_SPREE
}

/// The game is not stuck if the bot can take over from a spree and win.
fn soak(stage: u32) {
    let (mission, mut rng) = (mission(stage), Rng::new(stage.into()));
    let (mut starts, mut played) = (Vec::new(), 0);
    for (route, players) in mission.stage().routes().zip([2, 1, 2]) {
        let (mut setup, mut plenty) = (setup(players), Carried::default());
        plenty.lives = 99;
        setup.carried = vec![plenty; 2];
        let mut battle = Battle::start(&mission, &setup).expect("a valid setup");
        let mut bot = Bot::new(&mission, Some(route)).expect("one of its own");
        play(&mission, &mut battle, &mut bot, |it| {
            starts.extend((it.tick().0 % EVERY == 0).then(|| it.clone()))
        });
        assert_eq!(
            battle.outcome(),
            Outcome::Cleared,
            "{route} with {players}: {:?}",
            battle.heroes()[0].feet()
        );
    }
    let (mut bot, mut ends) = (Bot::new(&mission, None).expect("no route is named"), Vec::new());
    for start in starts.iter().cycle() {
        let mut battle = start.clone();
        played += spree(&mission, &mut battle, &mut rng);
        ends.push(battle);
        if played >= TICKS_A_STAGE {
            break;
        }
    }
    for mut battle in ends.iter().step_by(ends.len().div_ceil(RESCUES)).cloned() {
        let from: Vec<_> = battle.heroes().iter().map(|it| it.feet()).collect();
        play(&mission, &mut battle, &mut bot, |_| {});
        let to: Vec<_> = battle.heroes().iter().map(|it| (it.feet(), it.deaths())).collect();
        assert_eq!(
            battle.outcome(),
            Outcome::Cleared,
            "{}: from {from:?} to {to:?}",
            mission.stage().title()
        );
    }
}

macro_rules! stages {
    ($($name:ident = $number:literal),*) => {$(
        #[test]
        #[ignore = "slow"]
        fn $name() {
            soak($number);
        }
    )*};
}
stages!(
    jungle_approach = 1,
    base_interior = 2,
    waterfall_climb = 3,
    snowfield_relay = 4,
    fortress_runway = 5,
    alien_lair = 6,
    city_siege = 7,
    final_core = 8
);
