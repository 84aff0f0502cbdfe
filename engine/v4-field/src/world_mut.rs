//! Changing the field: adding and removing actors, and deciding the mission.

use std::fmt;

use glam::{Vec2, Vec3, Vec3Swizzles};
use v4_behavior::Tree;
use v4_core::{Key, Outcome, Rng};

use crate::rules::Rules;
use crate::state::{Belt, Field, Prediction};
use crate::{Actor, ActorId, Event, Kind, Life, Place, Posture, Side, Square, Terrain, World};

/// More are not spawned.
pub(crate) const MAX_ACTORS: usize = 2048;

/// Write access to a mission during a step: verbs, walking, damage, takedowns, gadgets and warps.
///
/// A call on an actor that has been removed does nothing.
pub struct WorldMut<'a> {
    pub(crate) field: &'a mut Field,
    pub(crate) rules: &'a Rules,
    pub(crate) events: Vec<Event>,
    /// On a server, during a player's command: the field as that player saw it.
    pub(crate) seen: Option<&'a Field>,
    /// On a client: its own player's abilities. Nobody else is affected by anything.
    pub(crate) prediction: Option<&'a mut Prediction>,
}

impl fmt::Debug for WorldMut<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WorldMut").field("events", &self.events).finish_non_exhaustive()
    }
}

impl<'a> WorldMut<'a> {
    pub(crate) fn new(field: &'a mut Field, rules: &'a Rules) -> Self {
        WorldMut { field, rules, events: Vec::new(), seen: None, prediction: None }
    }

    /// As [`World::tree`], but it can be kept while the world is changed.
    pub fn tree<T: 'static, F: 'static>(&self) -> Option<&'a Tree<T, F>> {
        self.rules.tree.as_ref()?.get()
    }

    /// Read access to the mission as it is now.
    pub fn world(&self) -> World<'_> {
        World { field: self.field, rules: self.rules }
    }

    /// What has happened in this step so far.
    pub fn events(&self) -> Vec<Event> {
        self.events.clone()
    }

    /// The mission's random numbers. A genre takes all of its own from here.
    pub fn rng(&mut self) -> &mut Rng {
        &mut self.field.rng
    }

    /// The terrain, to open or close the cells of a flat level.
    pub fn terrain_mut(&mut self) -> &mut Terrain {
        &mut self.field.terrain
    }

    /// An actor to move or turn; `None` once it has been removed.
    pub fn actor_mut(&mut self, id: ActorId) -> Option<&mut Actor> {
        self.field.place_of(id).map(|at| &mut self.field.actors[at])
    }

    /// Adds an actor, unless the level has no such kind or there are 2,048 already.
    pub fn spawn(&mut self, kind: impl Into<Key<Kind>>, at: impl Place) -> Option<ActorId> {
        self.spawn_kind(kind.into(), at.y_up(), None)
    }

    /// As [`spawn`](Self::spawn), for an actor that another makes. It is on that one's side, and has its perk.
    pub fn spawn_for(
        &mut self,
        maker: ActorId,
        kind: Key<Kind>,
        at: impl Place,
    ) -> Option<ActorId> {
        let maker = self.world().actor(maker)?;
        let (side, perk) = (maker.side, self.rules.perks.on(&maker.pawn));
        let id = self.spawn_kind(kind, at.y_up(), Some(side))?;
        perk.into_iter().for_each(|perk| self.apply(id, perk));
        Some(id)
    }

    fn spawn_kind(&mut self, key: Key<Kind>, at: Vec3, side: Option<Side>) -> Option<ActorId> {
        let id = ActorId(self.field.next_id);
        let kind =
            self.rules.level.kinds().get(key).filter(|_| self.field.actors.len() < MAX_ACTORS)?;
        let mut pawn = self.rules.pawn(id, kind).ok()?;
        pawn.take_events().for_each(drop);
        let pawn = pawn.seeded(self.field.seed_for(id));
        self.field.next_id = id.0.checked_add(1)?;
        self.field.actors.push(Actor {
            at: at.xz(),
            height: at.y,
            posture: Posture::default(),
            falling: None,
            facing: Vec2::Y,
            disguise: None,
            dressed_as: key,
            exposure: 1.0,
            kind: key,
            side: side.unwrap_or(kind.side),
            radius: kind.radius,
            life: Life::Up,
            full_health: pawn.get("Health").unwrap_or(0.0).max(1.0),
            pawn,
            part: None,
            act: None,
            hold: None,
            load: None,
            belt: Belt::default(),
            sentry: None,
            watch: None,
        });
        self.field.actors.last_mut()?.take_aid(&self.rules.gameplay, self.field.aid);
        Some(id)
    }

    /// Adds one of the level's [cast](crate::Level::cast), by its place there.
    pub fn spawn_part(&mut self, part: usize) -> Option<ActorId> {
        let rules = self.rules;
        let written = rules.level.cast().get(part)?;
        let first = &written.stops[0];
        let id = self.spawn_kind(written.kind.key(), first.position(), written.side)?;
        let actor = self.actor_mut(id)?;
        (actor.part, actor.facing) =
            (Some(part as u16), first.faces.map_or(Vec2::Y, |it| it.way()));
        if let Some(routine) = &written.routine {
            self.make_sentry(id, routine);
        }
        Some(id)
    }

    /// Brings a member of the cast back to where it began, on its feet and as good as new.
    pub fn revive(&mut self, id: ActorId) {
        let (world, rules) = (self.world(), self.rules);
        let Some((actor, part)) = world.actor(id).and_then(|actor| Some((actor, actor.part()?)))
        else {
            return;
        };
        let (first, kind) =
            (&rules.level.cast()[part].stops[0], rules.level.kinds().get(actor.kind));
        let Some(actor) = self.actor_mut(id) else { return };
        actor.pawn.respawn(&rules.gameplay);
        for (name, value) in kind.iter().flat_map(|kind| &kind.stats) {
            // Loading the level has shown that the pawn takes these.
            _ = actor.pawn.set_base(&rules.gameplay, name, *value);
        }
        actor.set_feet(first.position());
        actor.facing = first.faces.map_or(Vec2::Y, |faces| faces.way());
        (actor.life, actor.posture, actor.falling) = (Life::Up, Posture::default(), None);
        for slot in &mut actor.belt.pouches {
            slot.charges =
                rules.gadgets.get(slot.gadget).map_or(0, |gadget| gadget.profile.charges);
        }
        self.begin(id, None);
        self.return_to_duty(id);
    }

    /// Shuts every door and panel again, and clears away all gadgets.
    pub fn rebuild(&mut self) {
        self.field.terrain = self.rules.level.terrain();
        self.field.devices.clear();
    }

    /// Takes an actor or a body off the field.
    pub fn remove(&mut self, id: ActorId) {
        self.field.actors.retain(|it| it.id() != id);
        self.field.actors.iter_mut().for_each(|it| it.load = it.load.filter(|load| *load != id));
        self.field.perception.remove_observer(id);
        self.field.perception.remove_target(id);
    }

    /// Opens a door or a panel.
    pub fn open(&mut self, square: impl Into<Square>) {
        let square = square.into();
        if self.field.terrain.open_square(&self.rules.level, square) {
            self.events.push(Event::Opened(square));
        }
    }

    /// Sends [`Event::Said`], for a view to show the message of that id.
    pub fn say(&mut self, message: &'static str) {
        self.events.push(Event::Said(message.into()));
    }

    /// As [`say`](Self::say), to the players of one side alone.
    pub fn tell_side(&mut self, side: Side, message: &'static str) {
        self.events.push(Event::Told { side, message: message.into() });
    }

    /// Adds to the score.
    pub fn award(&mut self, points: u64) {
        self.field.score = self.field.score.saturating_add(points);
    }

    /// Decides the mission, unless it has been.
    pub fn end(&mut self, outcome: Outcome) {
        if self.field.verdict.is_none() && outcome != Outcome::Running {
            self.field.verdict = Some((outcome, self.field.now));
            self.events.push(Event::Ended(outcome));
        }
    }
}
