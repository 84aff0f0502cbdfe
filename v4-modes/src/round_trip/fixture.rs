use v4_core::Tag;

use crate::{ActorId, WorldKind};

/// How a [`RoundTrip`](crate::RoundTrip) creates and inspects your worlds.
pub trait Fixture {
    /// Your game's world type.
    type World: 'static;

    /// Creates a new world, with nothing loaded.
    fn world(&self, kind: WorldKind) -> Self::World;

    /// Makes an actor. The same calls on a new world must give the same ids.
    fn spawn(&self, world: &mut Self::World, kind: &Tag) -> ActorId;

    /// Destroys an actor, as your game does.
    fn destroy(&self, world: &mut Self::World, actor: ActorId);

    /// Lists the world's contents: one line for each thing in each subsystem, in any order. Read
    /// the subsystems themselves, and leave out serial numbers. A line that is there twice is taken
    /// for a thing added twice, so count equal things that belong together, as in `grenade 1` and
    /// `grenade 2`.
    fn census(&self, world: &Self::World) -> Vec<String>;

    /// Runs one frame of whatever your actions [wait for](crate::Context::wait_until). Frames come
    /// at once at first, and then in real time, for up to 30 s.
    fn tick(&self, _world: &mut Self::World) {}
}
