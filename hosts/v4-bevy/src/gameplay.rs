//! Pawns: attributes, effects and abilities.

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use bevy_asset::{Asset, Assets, Handle};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_reflect::TypePath;
use serde::Serialize;
use v4_core::Name;
use v4_gameplay::{
    Ability, Call, Cast, Definitions, Delivered, Effect, Event, Receipt, Refusal, StatBlock,
};

use crate::actors::{ActorId, Actors, Dead, remove_state};
use crate::faults::Faults;
use crate::files::add_json_asset;
use crate::snapshot::SnapshotApp;
use crate::step::{Clock, Setup, V4Systems};

/// A JSON file of stat blocks, effects and abilities. For several files, or rules in Rust, build
/// [`Definitions`] yourself and add them to `Assets<AbilityFile>`.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct AbilityFile(pub Arc<Definitions>);

impl From<Definitions> for AbilityFile {
    fn from(definitions: Definitions) -> AbilityFile {
        AbilityFile(Arc::new(definitions))
    }
}

/// The definitions that all pawns share. Insert it before pawns can start. When the file is reloaded,
/// they keep their values and timers.
#[derive(Resource, Clone, Debug)]
pub struct Abilities(pub Handle<AbilityFile>);

/// Those of [`Abilities`], once they have loaded.
#[derive(Resource, Clone, Default)]
pub(crate) struct CurrentDefinitions(pub Option<Arc<Definitions>>);

/// Gives an entity attributes, effects and abilities. It gets a [`PawnState`] in the first tick after
/// [`Abilities`] has loaded. To start it over, remove that.
#[derive(Component, Clone, Debug)]
#[require(ActorId)]
#[component(on_remove = remove_state::<PawnState>)]
pub struct Pawn {
    stat_block: Name<StatBlock>,
    abilities: Vec<Name<Ability>>,
}

impl Pawn {
    /// A pawn with this stat block at its starting values.
    pub fn new(stat_block: &str) -> Pawn {
        Pawn { stat_block: stat_block.into(), abilities: Vec::new() }
    }

    /// Has the pawn start with an ability.
    #[must_use]
    pub fn with_ability(mut self, ability: &str) -> Pawn {
        self.abilities.push(ability.into());
        self
    }

    pub(crate) fn start(
        &self,
        definitions: &Definitions,
        id: ActorId,
    ) -> Result<PawnState, Refusal> {
        let mut pawn = v4_gameplay::Pawn::new(definitions, id, &self.stat_block)?;
        for ability in &self.abilities {
            pawn.grant(definitions, ability)?;
        }
        Ok(PawnState(pawn))
    }
}

/// The live pawn. Read it as in `state.get("Health")`, and act on it through [`Pawns`]. It counts as
/// changed in each tick in which it has an event.
#[derive(Component, Clone, Debug, Serialize)]
#[component(clone_behavior = Ignore)]
pub struct PawnState(pub v4_gameplay::Pawn<ActorId>);

impl Deref for PawnState {
    type Target = v4_gameplay::Pawn<ActorId>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for PawnState {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// Something that happened to a pawn. Its casts have been delivered, and are not sent.
#[derive(Message, Clone, Debug)]
pub struct PawnMessage {
    /// The pawn's entity.
    pub entity: Entity,
    /// What happened.
    pub event: Event<ActorId>,
}

/// Acts on pawns. A call on an entity that has no [`PawnState`] yet is refused with `TargetGone`.
#[derive(SystemParam)]
pub struct Pawns<'w, 's> {
    definitions: Res<'w, CurrentDefinitions>,
    store: Store<'w, 's>,
    ids: Query<'w, 's, &'static ActorId>,
}

#[derive(SystemParam)]
struct Store<'w, 's> {
    actors: Res<'w, Actors>,
    states: Query<'w, 's, (Entity, &'static mut PawnState)>,
}

impl v4_gameplay::Pawns<ActorId> for Store<'_, '_> {
    fn pawn_mut(&mut self, id: ActorId) -> Option<&mut v4_gameplay::Pawn<ActorId>> {
        Some(self.states.get_mut(self.actors.entity(id)?).ok()?.1.into_inner())
    }
}

impl Pawns<'_, '_> {
    /// The definitions, once they have loaded.
    pub fn definitions(&self) -> Option<&Definitions> {
        self.definitions.0.as_deref()
    }

    /// An entity's pawn.
    pub fn get(&self, entity: Entity) -> Option<&PawnState> {
        Some(self.store.states.get(entity).ok()?.1)
    }

    /// An entity's pawn with the definitions, for any of its methods.
    pub fn edit(&mut self, entity: Entity) -> Result<(&mut PawnState, &Definitions), Refusal> {
        let state = self.store.states.get_mut(entity).ok().map(|(_, state)| state.into_inner());
        state.zip(self.definitions.0.as_deref()).ok_or(Refusal::TargetGone)
    }

    /// Starts an ability if its cost, cooldown and tags allow, and delivers what it does at once.
    pub fn activate<'a>(
        &mut self,
        entity: Entity,
        ability: impl Into<Call<'a, Ability>>,
        targets: impl IntoIterator<Item = Entity>,
    ) -> Result<Vec<Delivered<ActorId>>, Refusal> {
        let targets = self.ids_of(targets);
        let (pawn, definitions) = self.edit(entity)?;
        let cast = pawn.activate(definitions, ability, targets)?;
        Ok(self.deliver(cast))
    }

    /// Sends an effect from a pawn to others with no ability in between, as when its bullet lands.
    pub fn send<'a>(
        &mut self,
        entity: Entity,
        effect: impl Into<Call<'a, Effect>>,
        targets: impl IntoIterator<Item = Entity>,
    ) -> Result<Vec<Delivered<ActorId>>, Refusal> {
        let targets = self.ids_of(targets);
        let (pawn, definitions) = self.edit(entity)?;
        let cast = pawn.send(definitions, effect, targets)?;
        Ok(self.deliver(cast))
    }

    /// Applies an effect to a pawn, with itself as the source. One that lasts has a receipt.
    pub fn apply<'a>(
        &mut self,
        entity: Entity,
        effect: impl Into<Call<'a, Effect>>,
    ) -> Result<Option<Receipt<ActorId>>, Refusal> {
        let (pawn, definitions) = self.edit(entity)?;
        pawn.apply(definitions, effect)
    }

    /// Applies a cast to its targets, such as that of a projectile's `hit`.
    pub fn deliver(&mut self, cast: Cast<ActorId>) -> Vec<Delivered<ActorId>> {
        let Some(definitions) = &self.definitions.0 else { return Vec::new() };
        cast.deliver(definitions, &mut self.store)
    }

    /// An entity that is no actor gets an id that nothing has.
    fn ids_of(&self, entities: impl IntoIterator<Item = Entity>) -> Vec<ActorId> {
        entities.into_iter().map(|it| self.ids.get(it).copied().unwrap_or_default()).collect()
    }
}

impl fmt::Debug for Pawns<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pawns").finish_non_exhaustive()
    }
}

pub(crate) fn build(setup: &mut Setup) {
    let rate = setup.rate;
    add_json_asset(setup.app, move |file| {
        let definitions = Definitions::builder().rate(rate).document(file).build()?;
        definitions.warnings().iter().for_each(|warning| tracing::warn!("{warning}"));
        Ok(AbilityFile::from(definitions))
    });
    setup.app.init_resource::<CurrentDefinitions>().add_message::<PawnMessage>();
    setup.app.snapshot_component::<Pawn>().hash_component::<PawnState>();
    setup.add(V4Systems::Start, start_pawns);
    setup.add(V4Systems::Abilities, step_pawns);
}

fn start_pawns(
    waiting: Query<(Entity, &ActorId, &Pawn), Without<PawnState>>,
    abilities: Option<Res<Abilities>>,
    files: Res<Assets<AbilityFile>>,
    clock: Res<Clock>,
    mut current: ResMut<CurrentDefinitions>,
    mut commands: Commands,
    mut faults: Faults,
) {
    match abilities.map(|abilities| files.get(&abilities.0)) {
        Some(Some(file)) if file.0.rate() != clock.rate => {
            faults.report(None, "the `Abilities` were built for another tick rate than V4's");
        }
        Some(Some(file)) => current.0 = Some(file.0.clone()),
        None if !waiting.is_empty() => {
            faults.report(None, "a `Pawn` needs the resource `Abilities`");
        }
        _ => {}
    }
    let Some(definitions) = &current.0 else { return };
    for (entity, id, pawn) in &waiting {
        if let Some(PawnState(pawn)) = faults.take(entity, pawn.start(definitions, *id)) {
            let state = PawnState(pawn.seeded(clock.seed_of(*id)));
            commands.entity(entity).try_insert(state).try_remove::<Dead>();
        }
    }
}

pub(crate) fn step_pawns(
    mut pawns: Pawns,
    dead: Query<Entity, With<Dead>>,
    mut happened: Local<Vec<(ActorId, PawnMessage)>>,
    mut messages: MessageWriter<PawnMessage>,
    mut commands: Commands,
) {
    let Some(definitions) = pawns.definitions.0.clone() else { return };
    let (mut casts, mut died) = (Vec::new(), Vec::new());
    pawns.store.states.iter_mut().for_each(|(entity, mut state)| {
        let id = state.id();
        let mut events = state.bypass_change_detection().step(&definitions).peekable();
        if events.peek().is_none() {
            return;
        }
        for event in events {
            match event {
                Event::Cast(cast) => casts.push((id, cast)),
                event => {
                    died.extend(matches!(event, Event::Died { .. }).then_some((id, entity)));
                    happened.push((id, PawnMessage { entity, event }));
                }
            }
        }
        state.set_changed();
    });

    casts.sort_by_key(|(id, _)| *id);
    for (_, cast) in casts {
        pawns.deliver(cast);
    }
    happened.sort_by_key(|(id, _)| *id);
    messages.write_batch(happened.drain(..).map(|(_, message)| message));

    let is_dead = |entity| pawns.get(entity).map(|pawn| pawn.is_dead(&definitions));
    for entity in crate::actors::in_order(died) {
        if is_dead(entity) == Some(true) {
            commands.entity(entity).try_insert(Dead);
        }
    }
    for revived in dead.iter().filter(|entity| is_dead(*entity) == Some(false)) {
        commands.entity(revived).try_remove::<Dead>();
    }
}
