//! What modes are loaded into.

use std::any::Any;
use std::fmt::Debug;

use v4_core::{Seat, Tag};
use v4_gameplay::Grant;
use v4_modes::{ActionError, ActorId, Equips, Fixture, Holds, ShelfFixture, Shelves, WorldKind};

use crate::{BoxError, Game, Setup};

/// The most players that a host has seats for.
pub const MAX_SEATS: u8 = 10;

/// What a host's loader changes: an actor for each seat, one for the HUD, and the game that is running.
///
/// A grant to a seat goes to that seat's live pawns, and is taken back from them. A pawn that does
/// not exist yet spawns with the seat's [`grants`](Self::grants), because a replay or another
/// machine has to make the same one from the definitions alone.
#[derive(Debug)]
pub struct World {
    shelves: Shelves,
    pub(crate) seats: [ActorId; MAX_SEATS as usize],
    pub(crate) hud: ActorId,
    /// A session puts its game here while the loader works.
    pub(crate) game: Option<Box<dyn Game>>,
}

impl World {
    pub(crate) fn new() -> World {
        let mut shelves = Shelves::default();
        let seats = [(); MAX_SEATS as usize].map(|()| shelves.spawn());
        World { seats, hud: shelves.spawn(), shelves, game: None }
    }

    /// The resource of this type that an active feature added last.
    pub fn resource<R: 'static>(&self) -> Option<&R> {
        self.shelves.newest()
    }

    /// Every resource of this type that active features have added, oldest first.
    pub fn resources<R: 'static>(&self) -> impl Iterator<Item = &R> {
        self.shelves.all()
    }

    /// What the loaded mode has put on one seat, such as its [`Component`](crate::Component)s or its key bindings.
    pub fn on_seat<R: 'static>(&self, seat: Seat) -> impl Iterator<Item = &R> {
        self.seats.get(seat.index()).into_iter().flat_map(|actor| self.shelves.on(*actor))
    }

    /// What the loaded mode has put on all the seats, in their order.
    pub fn on_seats<R: 'static>(&self) -> impl Iterator<Item = &R> {
        Seat::all(MAX_SEATS).flat_map(|seat| self.on_seat(seat))
    }

    /// What the loaded mode has put on the HUD, such as its layouts and widgets.
    pub fn on_hud<R: 'static>(&self) -> impl Iterator<Item = &R> {
        self.shelves.on(self.hud)
    }

    /// What a seat's pawns spawn with.
    pub fn grants(&self, seat: Seat) -> impl Iterator<Item = &Grant> {
        self.on_seat(seat)
    }

    fn seat_of(&self, actor: ActorId) -> Option<Seat> {
        Seat::all(MAX_SEATS).find(|seat| self.seats[seat.index()] == actor)
    }

    /// Two actions may grant the same thing. A pawn has it once, for as long as either is active.
    fn is_granted(&self, seat: Seat, grant: &Grant) -> bool {
        self.grants(seat).any(|own| own == grant)
    }

    /// Gives a grant to the live pawns of the seat that `actor` is, and returns that seat.
    fn grant(&mut self, actor: ActorId, grant: &Grant) -> Result<Option<Seat>, ActionError> {
        let Some(seat) = self.seat_of(actor) else { return Ok(None) };
        if !self.is_granted(seat, grant)
            && let Some(game) = &mut self.game
        {
            game.grant(seat, grant)?;
        }
        Ok(Some(seat))
    }

    fn revoke(&mut self, seat: Seat, grant: &Grant) {
        if !self.is_granted(seat, grant)
            && let Some(game) = &mut self.game
        {
            game.revoke(seat, grant);
        }
    }
}

impl<R: Any + Debug + Send + Sync> Holds<R> for World {
    type Receipt = u64;

    fn add(&mut self, resource: R) -> Result<u64, ActionError> {
        self.shelves.add(resource)
    }

    fn remove(&mut self, receipt: u64) {
        Holds::<R>::remove(&mut self.shelves, receipt);
    }
}

/// Proof that something was put on one of a [`World`]'s actors.
#[derive(Debug)]
pub struct Attached {
    serial: u64,
    granted: Option<(Seat, Grant)>,
}

impl<R: Any + Debug + Send + Sync> Equips<R> for World {
    type Receipt = Attached;

    fn attach(&mut self, actor: ActorId, resource: R) -> Result<Attached, ActionError> {
        let granted = match (&resource as &dyn Any).downcast_ref::<Grant>() {
            Some(grant) => self.grant(actor, grant)?.map(|seat| (seat, grant.clone())),
            None => None,
        };
        Ok(Attached { serial: self.shelves.attach(actor, resource)?, granted })
    }

    fn detach(&mut self, actor: ActorId, receipt: Attached) {
        Equips::<R>::detach(&mut self.shelves, actor, receipt.serial);
        if let Some((seat, grant)) = receipt.granted {
            self.revoke(seat, &grant);
        }
    }
}

type Launch = fn(&World, &Setup) -> Result<Box<dyn Game>, BoxError>;

/// The resource by which a mode's feature tells the host how to start a game.
#[derive(Debug)]
pub struct Launcher(pub(crate) Launch);

impl Launcher {
    /// A launcher that calls `launch`, which builds definitions from what is loaded in the world.
    pub fn new(launch: Launch) -> Launcher {
        Launcher(launch)
    }
}

/// Lets [`RoundTrip`](v4_modes::RoundTrip) prove that a plugin's modes leave nothing behind in a [`World`].
#[derive(Clone, Copy, Debug, Default)]
pub struct WorldFixture;

impl Fixture for WorldFixture {
    type World = World;

    fn world(&self, _: WorldKind) -> World {
        World::new()
    }

    fn spawn(&self, world: &mut World, kind: &Tag) -> ActorId {
        ShelfFixture.spawn(&mut world.shelves, kind)
    }

    fn destroy(&self, world: &mut World, actor: ActorId) {
        ShelfFixture.destroy(&mut world.shelves, actor);
    }

    fn census(&self, world: &World) -> Vec<String> {
        ShelfFixture.census(&world.shelves)
    }
}
