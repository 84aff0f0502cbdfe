//! Kinds of action that a game adds, and a loader's own patience.

use std::time::Duration;

use v4_modes::*;

const PLAYER: Tag = Tag::new("Player");

#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
struct Badge(String);

impl ActorAction<Shelves> for Badge {
    fn apply(&self, actor: &mut ActorContext<'_, Shelves>) -> Result<(), ActionError> {
        actor.add(Badge(format!("{} in {:?}", self.0, actor.world_kind())))
    }
}

fn loader(feature: Feature<Shelves>, actions: &str) -> Loader<Shelves> {
    let mut registry = Registry::new();
    registry.add_receiver(PLAYER, []);
    registry.add_actor_action_kind::<Badge>("badge", signal::ADDED);
    registry.add_feature("Own", feature).unwrap();
    let text = format!(
        r#"{{ "version": 1, "experiences": {{ "A": {{ "pawn": "none", "features": ["Own"], "actions": [{actions}] }} }} }}"#
    );
    registry.add_document(&Document::new("a.json", &text)).unwrap();
    Modes::new(registry, Files::default()).loader(WorldKind::Standalone)
}

#[test]
fn a_games_own_action_reaches_actors_from_rust_and_from_a_file() {
    let feature = Feature::new().actor_action("badge", PLAYER, signal::ADDED, Badge("Rust".into()));
    let (mut loader, mut world) =
        (loader(feature, r#"{ "badge": "JSON", "to": "Player" }"#), Shelves::default());
    let player = world.spawn();
    loader.add_actor(&mut world, player, PLAYER, ActorRole::Authority).unwrap();
    loader.load_blocking(&mut world, "A").unwrap();
    assert!(
        world.on::<Badge>(player).map(|it| &it.0).eq(["Rust in Standalone", "JSON in Standalone"])
    );
}

#[test]
fn a_load_gives_up_at_its_loaders_timeout() {
    let feature = Feature::new().on_activate("wait", Role::Both, |context| {
        context.wait_until("never", |_| false);
        Ok(())
    });
    let (mut loader, mut world) =
        (loader(feature, "").with_timeout(Duration::from_secs(5)), Shelves::default());
    loader.load(&mut world, "A");
    let mut is_busy_after =
        |seconds| loader.poll(&mut world, Duration::from_secs(seconds)).is_busy();
    assert!((0..8).all(|_| is_busy_after(0)) && is_busy_after(4));
    assert!((0..8).any(|_| !is_busy_after(1)));
    assert!(matches!(loader.state(), LoadState::Failed(_)));
}
