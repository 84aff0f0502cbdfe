//! The least host: it loads the campaign for one seat, has a bot play a stage, and swaps to Heavy Arms.

use std::error::Error;

use v4_mode_contra::v4_arcade::v4_present::{Component, InputBind, Launcher, Widget};
use v4_mode_contra::v4_arcade::{Outcome, PlayerInput, Seat, Setup};
use v4_mode_contra::v4_modes::signal::{ABILITIES_READY, ACTOR_READY, BIND_INPUT};
use v4_mode_contra::v4_modes::{
    ActorRole, Document, Equips, Modes, Registry, Shelves, Tag, WorldKind,
};
use v4_mode_contra::{ID, default_files, register};

type Failure = Box<dyn Error + Send + Sync>;

const PLAYER: Tag = Tag::new("Player");
const LONGEST_RUN_TICKS: u32 = 14_400;
/// The sets that the mode expects of its host.
const HOSTS_OWN: &str = r#"{ "version": 1, "action_sets": {
  "SharedInput": [{ "bind-input": [{ "input": "Up", "control": "up" }], "to": "Player" }],
  "StandardComponents": [{ "add-components": ["score", "pickups", "continues"], "to": "Player" }],
  "StandardHUD": [{ "add-widgets": [{ "shows": "banner", "slot": "top" }], "to": "Hud" }] } }"#;

fn registry() -> Result<Registry<Shelves>, Failure> {
    let mut registry = Registry::new();
    registry.add_receiver(PLAYER, [ABILITIES_READY, BIND_INPUT]);
    registry.add_receiver(Tag::new("Hud"), [ACTOR_READY]);
    registry.enable_pawn_data();
    registry.enable_grants();
    registry.enable_components::<Component>();
    registry.enable_input_binds::<InputBind>();
    registry.enable_widgets::<Widget>();
    registry.add_document(&Document::new("host.json", HOSTS_OWN))?;
    register(&mut registry, &default_files())?;
    Ok(registry)
}

fn main() -> Result<(), Failure> {
    let mut loader = Modes::new(registry()?, default_files()).loader(WorldKind::DedicatedServer);
    let mut world = Shelves::default();
    let player = world.spawn();
    world.attach(player, Seat::FIRST)?;
    loader.add_actor(&mut world, player, PLAYER, ActorRole::Authority)?;
    loader.signal(&mut world, player, ABILITIES_READY)?;

    for experience in [ID, "Arcade.HeavyArms"] {
        loader.load_blocking(&mut world, experience)?;
        let launcher = world.newest::<Launcher<Shelves>>().ok_or("there is nothing to launch")?;
        let mut game = launcher.launch(&world, &Setup::new(experience))?;
        game.start_bot(None)?;
        let mut ticks = 0;
        while game.outcome() == Outcome::Running && ticks < LONGEST_RUN_TICKS {
            let pad = game.bot_pad(Seat::FIRST);
            game.step(&[PlayerInput::Present(pad)]);
            ticks += 1;
        }
        let (outcome, score) = (game.outcome(), game.tally().score);
        println!("{experience}: {outcome} in {ticks} ticks, with {score} points");
    }
    Ok(())
}
