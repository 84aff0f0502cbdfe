//! Locking on to a foe.

use v4_field::{Actor, Command, World};

use crate::state::{Lock, is_warded};
use crate::{Action, ActionRpg};

/// With no lock, a blow turns toward a foe whose edge is within so many metres.
const MAGNET: f32 = 2.5;

impl ActionRpg {
    /// The foes that are in the fight, in order of id.
    pub(crate) fn lockable<'a>(&self, world: World<'a>) -> impl Iterator<Item = &'a Actor> + Clone {
        let awake = self.fighters().filter(|fighter| fighter.is_awake);
        awake.filter_map(move |it| world.actor(it.id)).filter(|foe| foe.is_up() && !is_warded(foe))
    }

    pub(crate) fn nearest_foe<'a>(&self, world: World<'a>, hero: &Actor) -> Option<&'a Actor> {
        self.lockable(world).min_by(|one, other| one.gap(hero).total_cmp(&other.gap(hero)))
    }

    /// The foe that the hero's moves are aimed at.
    pub(crate) fn opponent<'a>(&self, world: World<'a>) -> Option<&'a Actor> {
        let hero = world.actor(self.hero)?;
        let near = || self.nearest_foe(world, hero).filter(|foe| foe.gap(hero) < MAGNET);
        self.locked_on().and_then(|id| world.actor(id)).or_else(near)
    }

    pub(crate) fn keep_lock(&mut self, world: World<'_>, hero: &Actor, command: &Command<Action>) {
        let foes = || self.lockable(world).map(Actor::id);
        let lock = match self.lock {
            Lock::On(_) if command.has(&Action::ToggleLock) => Lock::Off,
            Lock::On(own) if command.has(&Action::NextTarget) => {
                let mut ring = foes().skip_while(|id| *id != own).skip(1).chain(foes());
                ring.next().map_or(Lock::Seeking, Lock::On)
            }
            Lock::On(own) if foes().any(|id| id == own) => Lock::On(own),
            Lock::Off if !command.has(&Action::ToggleLock) && !command.has(&Action::NextTarget) => {
                Lock::Off
            }
            _ => self.nearest_foe(world, hero).map_or(Lock::Seeking, |foe| Lock::On(foe.id())),
        };
        self.lock = lock;
    }
}
