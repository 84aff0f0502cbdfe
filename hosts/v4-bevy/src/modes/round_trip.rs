//! The proof that an experience takes away exactly the components that it added.

use bevy_ecs::prelude::*;
use v4_core::Tag;
use v4_modes::{Fixture, RoundTrip, WorldKind};

use super::components::ComponentKind;
use super::game_modes::GameModes;
use super::world::ModeWorld;
use crate::actors::{ActorId, Actors};
use crate::gameplay::{CurrentDefinitions, Pawn, PawnState};
use crate::snapshot::Epoch;

struct BevyFixture<'a, S> {
    components: &'a [ComponentKind],
    definitions: CurrentDefinitions,
    spawn: S,
}

impl<S: Fn(&mut EntityWorldMut, &Tag)> Fixture for BevyFixture<'_, S> {
    type World = ModeWorld;

    fn world(&self, _: WorldKind) -> ModeWorld {
        let mut world = World::new();
        world.init_resource::<Actors>();
        world.init_resource::<Epoch>();
        world.insert_resource(self.definitions.clone());
        ModeWorld(world)
    }

    fn spawn(&self, world: &mut ModeWorld, kind: &Tag) -> v4_modes::ActorId {
        let mut entity = world.0.spawn(ActorId::default());
        (self.spawn)(&mut entity, kind);
        let id = entity.get::<ActorId>().copied().unwrap_or_default();
        let pawn = entity.get::<Pawn>().zip(self.definitions.0.as_ref());
        if let Some(Ok(state)) = pawn.map(|(pawn, definitions)| pawn.start(definitions, id)) {
            entity.insert(state);
        }
        id.into()
    }

    fn destroy(&self, world: &mut ModeWorld, actor: v4_modes::ActorId) {
        if let Some(entity) = world.actor_mut(actor) {
            entity.despawn();
        }
    }

    fn census(&self, ModeWorld(world): &ModeWorld) -> Vec<String> {
        let mut lines = Vec::new();
        for (id, entity) in &world.resource::<Actors>().entities {
            let entity = world.entity(*entity);
            let infos = entity.archetype().components().iter();
            for info in infos.filter_map(|component| world.components().get_info(*component)) {
                let named =
                    self.components.iter().find(|kind| Some(kind.type_id) == info.type_id());
                lines.push(match named {
                    Some(kind) => format!("{id:?}: {}", (kind.show)(entity)),
                    None => format!("{id:?}: {} ({:?})", info.name(), info.type_id()),
                });
            }
            if let (Some(pawn), Some(definitions)) =
                (entity.get::<PawnState>(), &self.definitions.0)
            {
                lines.push(format!("{id:?}: {}", pawn.display(definitions)));
            }
        }
        lines
    }
}

impl GameModes {
    /// Checks that an experience leaves nothing behind, however its load or its actors end. Call it from a
    /// test, once the [`loader`](Self::loader) is there.
    ///
    /// It loads the experience in empty worlds, and compares each actor's components and pawn. `spawn` gives an
    /// actor of a kind the components that it has in your game.
    pub fn round_trip(
        &self,
        world: &World,
        experience: &str,
        spawn: impl Fn(&mut EntityWorldMut, &Tag),
    ) -> Result {
        let content = self.content(world).ok_or("the files of modes have not loaded yet")?;
        let definitions = world.resource::<CurrentDefinitions>().clone();
        let fixture = BevyFixture { components: &self.components, definitions, spawn };
        Ok(RoundTrip::new(&self.read(&content, world)?, fixture).check(experience)?)
    }
}
