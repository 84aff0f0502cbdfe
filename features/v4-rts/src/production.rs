//! What finished buildings do: fire, train and research.

use v4_core::{Key, Ticks};
use v4_field::{Actor, ActorId, Kind, Side, World, WorldMut, ticks};

use crate::army::Order;
use crate::state::{Making, Site};
use crate::tuning::Is;
use crate::units::{Roll, THOUGHT};
use crate::{Rts, Tuning, Upgrade};

/// A new unit stands as one of a throng of so many.
const THRONG: u32 = 40;

impl Tuning {
    /// Gives a fighter one more level of an upgrade.
    pub(crate) fn improve(&self, sim: &mut WorldMut<'_>, id: ActorId, upgrade: Key<Upgrade>) {
        let is_a_fighter = sim.world().actor(id).is_some_and(|actor| self.is(actor) == Is::Fighter);
        if let Some(upgrade) = self.upgrades.get(upgrade).filter(|_| is_a_fighter) {
            sim.apply(id, &upgrade.effect);
        }
    }
}

impl Site {
    /// The kind that it is training.
    pub(crate) fn recruit(&self, tuning: &Tuning, building: &Actor) -> Option<Key<Kind>> {
        match self.making {
            Making::Usual => Some(
                tuning
                    .role(building)
                    .filter(|role| role.is == Is::Building)?
                    .trains
                    .as_ref()?
                    .key(),
            ),
            Making::Unit(kind) => Some(kind),
            Making::Nothing => None,
        }
    }
}

impl Rts {
    pub(crate) fn train(
        &mut self,
        world: World<'_>,
        tuning: &Tuning,
        id: ActorId,
        kind: Option<Key<Kind>>,
    ) {
        let offers =
            world.actor(id).and_then(|actor| tuning.role(actor)).map_or(&[][..], |it| &it.offers);
        let is_offered = kind.is_none_or(|kind| offers.iter().any(|own| own.key() == kind));
        for site in self.sites.iter_mut().filter(|site| site.id == id && is_offered) {
            site.making = kind.map_or(Making::Nothing, Making::Unit);
        }
    }

    /// What the next level of an upgrade costs. `None` if a side has them all, or is researching one.
    pub(crate) fn price(
        &self,
        world: World<'_>,
        tuning: &Tuning,
        side: Side,
        key: Key<Upgrade>,
    ) -> Option<u32> {
        let (upgrade, level) = (tuning.upgrades.get(key)?, self.level_of(side, key));
        let mut busy = self.sites.iter().filter(|site| site.research == Some(key));
        let is_under_way =
            busy.any(|site| world.actor(site.id).is_some_and(|it| it.side() == side));
        (level < upgrade.levels.into() && !is_under_way)
            .then(|| u32::from(upgrade.cost) * (level as u32 + 1))
    }

    /// Pays for an upgrade at one of some buildings, or says why not.
    pub(crate) fn research(
        &mut self,
        world: World<'_>,
        tuning: &Tuning,
        (side, buildings): (Side, &[ActorId]),
        key: Key<Upgrade>,
    ) -> Result<(), &'static str> {
        let (upgrade, price) = tuning
            .upgrades
            .get(key)
            .zip(self.price(world, tuning, side, key))
            .ok_or("rts-no-upgrade")?;
        let left = self.umber_of(side).checked_sub(price).ok_or("rts-no-umber")?;
        let is_fit = |site: &&mut Site| {
            let is_the_kind = world.actor(site.id).is_some_and(|it| it.kind() == upgrade.at.key());
            is_the_kind
                && buildings.contains(&site.id)
                && site.work_left <= 0.0
                && site.research.is_none()
        };
        let site = self.sites.iter_mut().find(is_fit).ok_or("rts-busy")?;
        (site.research, site.spent) = (Some(key), Ticks::ZERO);
        *self.purse(side) = left;
        Ok(())
    }

    pub(crate) fn run_sites(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning, roll: &Roll) {
        for at in 0..self.sites.len() {
            let (site, world) = (&mut self.sites[at], sim.world());
            let Some(actor) = world.actor(site.id).filter(|_| site.work_left <= 0.0) else {
                continue;
            };
            let (id, side) = (site.id, actor.side());
            site.spent = Ticks(site.spent.0.saturating_add(1));
            if actor.get("UnitAttack") > 0.0 && world.now().0.is_multiple_of(THOUGHT) {
                let foe = roll.foe_of(world, tuning, actor).map(Actor::id);
                foe.into_iter().for_each(|foe| roll.attack(sim, tuning, id, foe));
            } else if let Some(upgrade) = site.research {
                self.study(sim, tuning, at, side, upgrade);
            } else if let Some(kind) = site.recruit(tuning, actor) {
                self.drill(sim, tuning, at, side, kind);
            }
        }
    }

    fn study(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        at: usize,
        side: Side,
        key: Key<Upgrade>,
    ) {
        let site = &mut self.sites[at];
        if tuning.upgrades.get(key).is_some_and(|upgrade| site.spent < ticks(upgrade.takes)) {
            return;
        }
        (site.research, site.spent) = (None, Ticks::ZERO);
        self.upgrades.push((side, key));
        for id in Vec::from_iter(sim.world().standing(side).map(Actor::id)) {
            tuning.improve(sim, id, key);
        }
        sim.tell_side(side, "rts-upgraded");
    }

    /// A building trains for as long as there is umber.
    fn drill(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        at: usize,
        side: Side,
        kind: Key<Kind>,
    ) -> Option<()> {
        let (site, recruit) = (&self.sites[at], tuning.roles.get(kind.cast())?);
        // Enough is left for any building, or training would drain the purse for good.
        let menu = tuning.menu.iter().filter_map(|kind| tuning.roles.get(kind.key().cast()));
        let savings = menu.map(|role| role.cost).max()?;
        if site.spent < ticks(recruit.takes)
            || self.umber_of(side) < recruit.cost.saturating_add(savings)
        {
            return None;
        }
        let (building, rally, nth) = (site.id, site.rally, sim.rng().below(THRONG) as u16);
        self.sites[at].spent = Ticks::ZERO;
        let id = self.turn_out(sim, tuning, (building, Some(kind)), nth)?;
        *self.purse(side) -= recruit.cost;
        if recruit.is == Is::Worker {
            let seam = rally.or_else(|| {
                sim.world()
                    .nearest_mark(sim.world().actor(id)?, "umber")
                    .map(v4_field::Vec3Swizzles::xz)
            });
            return self.send(sim, tuning, side, [&[id], &[]], seam?, false);
        }
        let mut spot = self.army.spot(sim.world().terrain(), rally?, 1.0);
        spot.offset = v4_field::turned(v4_field::Vec2::X, 137.5 * f32::from(nth))
            * 0.5
            * f32::from(nth).sqrt();
        self.army.unit_mut(id)?.order = Order::Assault(spot);
        Some(())
    }
}
