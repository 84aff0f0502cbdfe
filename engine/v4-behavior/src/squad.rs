//! What a group of brains shares.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::{InvalidState, Key, Tick, Ticks};

use crate::lease::Lease;
use crate::{Search, TargetId};

/// Where an enemy was last known to be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contact {
    /// Who it is, unless it was only heard.
    pub target: Option<TargetId>,
    /// Where its feet were, with Y up.
    pub position: Vec3,
    /// When that was.
    pub at: Tick,
}

/// What a group of brains shares: what they know of the enemy, their roles, and their searches. It is
/// plain data. One who is alone has a squad of their own.
///
/// ```
/// use v4_behavior::{Squad, Tick, Ticks};
///
/// let mut squad = Squad::default();
/// let mut attacks = |who: u32| squad.take_role("attacker", 2, who.into(), Tick(0), Ticks(60));
/// assert_eq!([1, 2, 3].map(&mut attacks), [true, true, false]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Squad {
    /// With the latest last.
    contacts: Vec<Contact>,
    roles: Vec<(Key<()>, Lease)>,
    searches: Vec<Search>,
}

impl Squad {
    /// Tells the squad where an enemy is. A report that is older than the squad's own, or is not
    /// finite, is ignored.
    pub fn report(&mut self, contact: Contact) {
        if contact.position.is_finite()
            && self.contact_with(contact.target).is_none_or(|known| known.at <= contact.at)
        {
            self.forget(contact.target);
            self.contacts
                .insert(self.contacts.partition_point(|other| other.at <= contact.at), contact);
        }
    }

    /// Forgets an enemy, as when it is dead.
    pub fn forget(&mut self, target: Option<TargetId>) {
        self.contacts.retain(|contact| contact.target != target);
    }

    /// Each enemy that the squad knows of, with the latest first.
    pub fn contacts(&self) -> impl Iterator<Item = &Contact> {
        self.contacts.iter().rev()
    }

    /// What the squad knows of one enemy.
    pub fn contact_with(&self, target: Option<TargetId>) -> Option<&Contact> {
        self.contacts.iter().find(|contact| contact.target == target)
    }

    /// Takes or renews a role for `time`, unless `limit` others have it. A role is any name: with
    /// `attacker` and 2, no more than two attack at once. Returns whether `who` has it.
    pub fn take_role(
        &mut self,
        role: &str,
        limit: usize,
        who: TargetId,
        now: Tick,
        time: Ticks,
    ) -> bool {
        let role = Key::new(role);
        self.roles.retain(|(own, lease)| now < lease.until && (*own, lease.holder) != (role, who));
        let has_room = self.roles.iter().filter(|(own, _)| *own == role).count() < limit;
        self.roles.extend(has_room.then_some((role, Lease { holder: who, until: now + time })));
        has_room
    }

    /// Gives up a role.
    pub fn drop_role(&mut self, role: &str, who: TargetId) {
        self.drop_role_by(|own| own == Key::new(role), who);
    }

    pub(crate) fn drop_role_by(&mut self, is_it: impl Fn(Key<()>) -> bool, who: TargetId) {
        self.roles.retain(|(own, lease)| !is_it(*own) || lease.holder != who);
    }

    /// Those who have a role.
    pub fn holders(&self, role: impl Into<Key<()>>, now: Tick) -> impl Iterator<Item = TargetId> {
        let role = role.into();
        self.roles
            .iter()
            .filter(move |(own, lease)| *own == role && now < lease.until)
            .map(|(_, lease)| lease.holder)
    }

    /// The searches that are under way.
    pub fn searches(&self, now: Tick) -> impl Iterator<Item = &Search> {
        self.searches.iter().filter(move |search| search.is_under_way(now))
    }

    /// Joins the search that is under way from near a point, or else begins one there.
    pub fn search_from(&mut self, origin: Vec3, range: f32, now: Tick) -> &mut Search {
        let id = self.searches.last().map_or(0, |last| last.id().wrapping_add(1));
        self.searches.retain(|search| search.is_under_way(now));
        let at =
            self.searches.iter().position(|search| search.serves(origin)).unwrap_or_else(|| {
                self.searches.push(Search::new(id, origin, range, now));
                self.searches.len() - 1
            });
        &mut self.searches[at]
    }

    /// The search with an [`id`](Search::id). One that nobody has renewed is dropped when another begins.
    pub fn search_mut(&mut self, id: u16) -> Option<&mut Search> {
        self.searches.iter_mut().find(|search| search.id() == id)
    }

    /// Takes back a squad that was deserialized, or says which number is not finite.
    pub fn restore(self) -> Result<Squad, InvalidState> {
        InvalidState::unless_bounded(&self, f32::MAX).map(|()| self)
    }
}
