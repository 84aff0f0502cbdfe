//! A small game on `hecs`, which knows nothing of the loader's books.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use v4_gameplay::{Definitions, Pawn, Receipt};
use v4_modes::signal::{ABILITIES_READY, ACTOR_READY, BIND_INPUT, CONTROLLER};
use v4_modes::*;

pub(crate) const HERO: Tag = Tag::new("Pawn.Hero");
pub(crate) const GRUNT: Tag = Tag::new("Pawn.Grunt");
pub(crate) const HUD: Tag = Tag::new("Hud");

pub(crate) static DEFINITIONS: LazyLock<Arc<Definitions>> = LazyLock::new(|| {
    let text = r#"{ "version": 1,
      "stat_blocks": { "Body": { "attributes": { "Speed": { "base": 600 } } },
                       "Magic": { "attributes": { "Mana": { "base": 50 } } } },
      "effects": { "Haste": { "lasts": "forever", "add": { "Speed": 100 }, "stacking": { "limit": 1 } },
                   "Blast": { "add": { "Speed": -1 } } },
      "abilities": { "Dash": {}, "Fire": {} } }"#;
    Definitions::from_json("gameplay.json", text).expect("valid").into()
});

/// An entity has at most one of each, as in any ECS.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Component {
    Health(u32),
    Engine,
}

pub(crate) struct Health(pub u32);
struct Engine;

/// A subsystem that lists things by serial number.
pub(crate) type Roll<R> = BTreeMap<u64, (Option<ActorId>, R)>;

macro_rules! words {
    ($($name:ident)*) => {$(
        #[derive(Clone, Debug, PartialEq, Deserialize)]
        pub(crate) struct $name(pub String);
    )*};
}

words!(Bind InputContext Widget Layout Listener Note Mark);

#[derive(Default)]
pub(crate) struct Game {
    pub ecs: hecs::World,
    binds: Roll<Bind>,
    contexts: Roll<InputContext>,
    widgets: Roll<Widget>,
    layouts: Roll<Layout>,
    marks: Roll<Mark>,
    listeners: Roll<Listener>,
    cue_paths: Roll<CuePath>,
    pawn_data: Roll<PawnData>,
    notes: Roll<Note>,
    serial: u64,
    /// How many additions and removals it has had.
    pub touches: usize,
    /// What tests have their actions read.
    pub flags: BTreeSet<String>,
    pub frames: u32,
}

pub(crate) fn entity(actor: ActorId) -> hecs::Entity {
    hecs::Entity::from_bits(actor.0).expect("made from an entity")
}

/// The slot that an actor has in the store.
fn slot(actor: ActorId) -> u32 {
    entity(actor).id()
}

impl Game {
    pub(crate) fn spawn(&mut self) -> ActorId {
        let entity = self.ecs.spawn(());
        let actor = ActorId(entity.to_bits().get());
        let pawn = Pawn::new(&DEFINITIONS, actor, "Body").expect("defined");
        self.ecs.insert_one(entity, pawn).expect("just made");
        actor
    }

    /// Only the entity: the other subsystems rely on the loader to hear of it.
    pub(crate) fn destroy(&mut self, actor: ActorId) {
        let _ = self.ecs.despawn(entity(actor));
    }

    pub(crate) fn notes(&self) -> Vec<&str> {
        self.notes.values().map(|(_, note)| &*note.0).collect()
    }

    pub(crate) fn marks(&self, actor: ActorId) -> Vec<&str> {
        self.marks.values().filter(|(on, _)| *on == Some(actor)).map(|(_, mark)| &*mark.0).collect()
    }

    /// In order, with each actor called by its slot.
    pub(crate) fn census(&self) -> Vec<String> {
        fn listed<R: std::fmt::Debug>(roll: &Roll<R>) -> impl Iterator<Item = String> {
            roll.values()
                .map(|(on, it)| on.map_or(format!("{it:?}"), |on| format!("{}: {it:?}", slot(on))))
        }
        let mut lines: Vec<_> = (listed(&self.binds).chain(listed(&self.contexts)))
            .chain(listed(&self.widgets).chain(listed(&self.layouts)).chain(listed(&self.marks)))
            .chain(listed(&self.listeners).chain(listed(&self.cue_paths)))
            .chain(listed(&self.pawn_data).chain(listed(&self.notes)))
            .collect();
        for (pawn, health, engine) in
            &mut self.ecs.query::<(&Pawn<ActorId>, Option<&Health>, Option<&Engine>)>()
        {
            let abilities = pawn.abilities().filter_map(|key| DEFINITIONS.abilities().entry(key));
            let own = (abilities.map(|(name, _)| format!("can {name}")))
                .chain(
                    pawn.get("Speed")
                        .filter(|speed| *speed != 600.0)
                        .map(|it| format!("speed {it}")),
                )
                .chain(pawn.get("Mana").map(|mana| format!("mana {mana}")))
                .chain(health.map(|Health(health)| format!("health {health}")))
                .chain(engine.map(|_| "engine".into()));
            lines.extend(own.map(|line| format!("{}: {line}", slot(pawn.id()))));
        }
        lines.sort();
        lines
    }

    fn touch(&mut self) -> u64 {
        self.touches += 1;
        self.serial += 1;
        self.serial
    }
}

macro_rules! subsystems {
    (world: $($roll:ident $type:ty),*; actors: $($actor_roll:ident $actor_type:ty),*) => {
        $(impl Holds<$type> for Game {
            type Receipt = u64;
            fn add(&mut self, resource: $type) -> Result<u64, ActionError> {
                let serial = self.touch();
                self.$roll.insert(serial, (None, resource));
                Ok(serial)
            }
            fn remove(&mut self, serial: u64) {
                self.touch();
                self.$roll.remove(&serial).expect("removed once");
            }
        })*
        $(impl Equips<$actor_type> for Game {
            type Receipt = u64;
            fn attach(&mut self, actor: ActorId, resource: $actor_type) -> Result<u64, ActionError> {
                let serial = self.touch();
                self.$actor_roll.insert(serial, (Some(actor), resource));
                Ok(serial)
            }
            fn detach(&mut self, actor: ActorId, serial: u64) {
                self.touch();
                assert_eq!(self.$actor_roll.remove(&serial).expect("removed once").0, Some(actor));
            }
            fn validate(resource: &$actor_type, check: &mut Check<'_>) {
                if resource.0.ends_with(".png") {
                    check.needs_asset(Role::Both, &resource.0);
                }
            }
        })*
    };
}

subsystems! {
    world: listeners Listener, cue_paths CuePath, pawn_data PawnData, notes Note;
    actors: binds Bind, contexts InputContext, widgets Widget, layouts Layout, marks Mark
}

impl Equips<Component> for Game {
    type Receipt = Component;

    fn attach(&mut self, actor: ActorId, component: Component) -> Result<Component, ActionError> {
        self.touch();
        match component {
            Component::Health(0) => return Err("no health is no use".into()),
            Component::Health(health) => self.ecs.insert_one(entity(actor), Health(health))?,
            Component::Engine => self.ecs.insert_one(entity(actor), Engine)?,
        }
        Ok(component)
    }

    fn detach(&mut self, actor: ActorId, component: Component) {
        self.touch();
        match component {
            Component::Health(_) => _ = self.ecs.remove_one::<Health>(entity(actor)),
            Component::Engine => _ = self.ecs.remove_one::<Engine>(entity(actor)),
        }
    }

    fn clash(one: &Component, other: &Component) -> bool {
        std::mem::discriminant(one) == std::mem::discriminant(other)
    }
}

impl Equips<Grant> for Game {
    type Receipt = Option<Receipt<ActorId>>;

    fn attach(&mut self, actor: ActorId, grant: Grant) -> Result<Self::Receipt, ActionError> {
        self.touch();
        let mut pawn = self.ecs.get::<&mut Pawn<ActorId>>(entity(actor))?;
        Ok(grant.give(&DEFINITIONS, &mut pawn)?)
    }

    fn detach(&mut self, actor: ActorId, receipt: Self::Receipt) {
        self.touch();
        if let (Ok(mut pawn), Some(receipt)) =
            (self.ecs.get::<&mut Pawn<ActorId>>(entity(actor)), receipt)
        {
            assert!(pawn.revoke(&DEFINITIONS, receipt));
            pawn.take_events().for_each(drop);
        }
    }
}

pub(crate) struct Games;

impl Fixture for Games {
    type World = Game;

    fn world(&self, _: WorldKind) -> Game {
        Game::default()
    }

    fn spawn(&self, game: &mut Game, _: &Tag) -> ActorId {
        game.spawn()
    }

    fn destroy(&self, game: &mut Game, actor: ActorId) {
        game.destroy(actor);
    }

    fn census(&self, game: &Game) -> Vec<String> {
        game.census()
    }

    fn tick(&self, game: &mut Game) {
        game.frames += 1;
    }
}

pub(crate) fn signals_of(kind: &Tag) -> Vec<Tag> {
    match kind {
        _ if *kind == HERO => vec![ABILITIES_READY, BIND_INPUT, CONTROLLER],
        _ if *kind == GRUNT => vec![ABILITIES_READY],
        _ => vec![ACTOR_READY],
    }
}

/// With every built-in action, and `note`, which adds words to the world.
pub(crate) fn bare_registry() -> Registry<Game> {
    let mut registry = Registry::new();
    [HERO, GRUNT, HUD]
        .iter()
        .for_each(|kind| registry.add_receiver(kind.clone(), signals_of(kind)));
    registry.add_definitions(DEFINITIONS.clone());
    registry.enable_components::<Component>();
    registry.enable_grants();
    registry.enable_input_binds::<Bind>();
    registry.enable_input_contexts::<InputContext>();
    registry.enable_widgets::<Widget>();
    registry.enable_layouts::<Layout>();
    registry.enable_subscriptions::<Listener>();
    registry.enable_cue_paths();
    registry.enable_pawn_data();
    registry.add_resource_kind::<Note>("note", Role::Both);
    registry.add_callback("paint", |actor| actor.add(Mark("paint".into())));
    registry
}

/// `body` is a file without its braces and its version.
pub(crate) fn document(body: &str) -> Document {
    Document::new("modes.json", &format!("{{ \"version\": 1,\n{body} }}"))
}

pub(crate) fn registry(body: &str) -> Registry<Game> {
    let mut registry = bare_registry();
    registry.add_document(&document(body)).expect("valid");
    registry
}

/// Every asset arrives at once, as its own path.
pub(crate) fn modes_of(registry: Registry<Game>) -> Modes<Game> {
    Modes::with_source(registry, |request: AssetRequest| {
        let path = request.path().to_owned();
        request.deliver(path);
    })
}

pub(crate) fn note(text: &str) -> Note {
    Note(text.into())
}

/// A world with its loader.
pub(crate) struct Rig {
    pub game: Game,
    pub loader: Loader<Game>,
}

impl Rig {
    pub(crate) fn new(modes: &Modes<Game>, kind: WorldKind) -> Rig {
        Rig { game: Game::default(), loader: modes.loader(kind) }
    }

    pub(crate) fn of(registry: Registry<Game>) -> Rig {
        Rig::new(&modes_of(registry), WorldKind::Standalone)
    }

    /// Registered, with no signals yet.
    pub(crate) fn spawn_as(&mut self, kind: &Tag, role: ActorRole) -> ActorId {
        let actor = self.game.spawn();
        self.loader.add_actor(&mut self.game, actor, kind.clone(), role).expect("a new actor");
        actor
    }

    /// With all its signals.
    pub(crate) fn spawn(&mut self, kind: &Tag) -> ActorId {
        let actor = self.spawn_as(kind, ActorRole::Authority);
        signals_of(kind).iter().for_each(|signal| self.signal(actor, signal));
        actor
    }

    pub(crate) fn signal(&mut self, actor: ActorId, signal: &Tag) {
        self.loader.signal(&mut self.game, actor, signal.clone()).expect("a declared signal");
    }

    #[track_caller]
    pub(crate) fn load(&mut self, id: &str) {
        self.try_load(id).expect("it loads");
    }

    pub(crate) fn try_load(&mut self, id: &str) -> Result<(), LoadError> {
        self.loader.load_blocking(&mut self.game, id)
    }

    pub(crate) fn begin(&mut self, id: &str) {
        self.loader.load(&mut self.game, id);
    }

    /// A second later.
    pub(crate) fn poll(&mut self) -> LoadState {
        self.loader.poll(&mut self.game, std::time::Duration::from_secs(1)).clone()
    }

    pub(crate) fn unload(&mut self) {
        self.loader.unload(&mut self.game);
        self.loader.finish(&mut self.game).expect("it unloads");
    }
}
