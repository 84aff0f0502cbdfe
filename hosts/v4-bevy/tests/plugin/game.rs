//! An app with a folder of assets, which a test steps tick by tick.

use std::fs;
use std::ops::{Deref, DerefMut};
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use tempfile::TempDir;
use v4_bevy::prelude::*;

pub(crate) const GUARDS: Tag = Tag::new("Guards");
pub(crate) const THIEVES: Tag = Tag::new("Thieves");
/// `Strike` does 35 damage after 0.35 s, and people have 100 health.
pub(crate) const KIT: &str = include_str!("../../assets/kit.json");

pub(crate) struct Game {
    pub app: App,
    folder: TempDir,
}

impl Game {
    pub(crate) fn new() -> Game {
        Game::with(V4Plugin::default())
    }

    pub(crate) fn with(plugin: impl Plugin) -> Game {
        let (mut app, folder) = (App::new(), TempDir::new().expect("a folder"));
        let assets = AssetPlugin { file_path: folder.path().display().to_string(), ..default() };
        app.add_plugins((MinimalPlugins, TransformPlugin, assets, plugin));
        // Frames pass no time, so that only `tick` steps.
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        Game { app, folder }
    }

    /// With the kit, and a floor of 40 × 40 m.
    pub(crate) fn furnished(mut self) -> Game {
        let kit = self.load("kit.json", KIT);
        self.insert_resource(Abilities(kit));
        self.insert_resource(Navigation::floor(40.0, 40.0).expect("it bakes"));
        self
    }

    pub(crate) fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.folder.path().join(path);
        fs::create_dir_all(path.parent().expect("a folder")).expect("it is made");
        fs::write(path, bytes).expect("it is written");
    }

    /// Writes a file, and waits until it has loaded or failed.
    pub(crate) fn load<A: Asset>(
        &mut self,
        path: &'static str,
        bytes: impl AsRef<[u8]>,
    ) -> Handle<A> {
        self.write(path, bytes);
        let handle = self.resource::<AssetServer>().load(path);
        self.wait_for::<A>();
        handle
    }

    /// Does what Bevy's file watcher does after an edit.
    pub(crate) fn reload<A: Asset>(&mut self, path: &'static str, bytes: impl AsRef<[u8]>) {
        self.write(path, bytes);
        self.resource::<AssetServer>().reload(path);
        self.wait_for::<A>();
    }

    fn wait_for<A: Asset>(&mut self) {
        let mut events = self.resource::<Messages<AssetEvent<A>>>().get_cursor_current();
        let mut faults = self.resource::<Messages<Fault>>().get_cursor_current();
        for _ in 0..20_000 {
            self.app.update();
            let is_in = |event: &_| {
                matches!(event, AssetEvent::<A>::Added { .. } | AssetEvent::Modified { .. })
            };
            if events.read(self.resource()).any(is_in) || faults.read(self.resource()).count() > 0 {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("the asset never came");
    }

    pub(crate) fn tick(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.run_schedule(FixedUpdate));
    }

    pub(crate) fn add(&mut self, bundle: impl Bundle) -> Entity {
        self.spawn(bundle).id()
    }

    #[track_caller]
    pub(crate) fn read<C: Component>(&self, entity: Entity) -> &C {
        self.get(entity).expect("the entity has that component")
    }

    pub(crate) fn position(&self, entity: Entity) -> Vec3 {
        self.read::<Transform>(entity).translation
    }

    pub(crate) fn health(&self, entity: Entity) -> f32 {
        self.read::<PawnState>(entity).get("Health").expect("it has health")
    }

    pub(crate) fn messages<M: Message>(&mut self) -> Vec<M> {
        self.resource_mut::<Messages<M>>().drain().collect()
    }

    pub(crate) fn faults(&mut self) -> Vec<String> {
        self.messages::<Fault>().into_iter().map(|fault| fault.message).collect()
    }

    pub(crate) fn with_pawns<T>(&mut self, act: impl FnOnce(&mut Pawns) -> T) -> T {
        let mut state = bevy::ecs::system::SystemState::<Pawns>::new(self);
        act(&mut state.get_mut(self).expect("the plugin is there"))
    }
}

impl Deref for Game {
    type Target = World;

    fn deref(&self) -> &World {
        self.app.world()
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut World {
        self.app.world_mut()
    }
}

pub(crate) fn at(x: f32, z: f32) -> Transform {
    Transform::from_xyz(x, 0.0, z)
}

pub(crate) fn guard() -> impl Bundle {
    let pawn = Pawn::new("Person").with_ability("Strike");
    (pawn, AiObserver::new(GUARDS), Brain::guard(), Routine::post())
}

pub(crate) fn thief() -> impl Bundle {
    (Pawn::new("Person"), AiTarget::new(THIEVES))
}

#[track_caller]
pub(crate) fn assert_near(found: Vec3, expected: Vec3, within: f32) {
    assert!(found.distance(expected) <= within, "{found} is not within {within} of {expected}");
}
