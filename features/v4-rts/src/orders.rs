//! From a commander's actions to each unit's order.

use v4_field::{Actor, ActorId, Side, Vec2, WorldMut};

use crate::Action;
use crate::army::Order;
use crate::tuning::Is;
use crate::units::ARMS_LENGTH;
use crate::{Rts, Tuning};
use v4_core::Key;
use v4_field::Kind;

/// In metres: how near an order must be to something, and how far a group spreads for the root of its number.
pub(crate) const SLACK: f32 = 0.8;
const ROOM: f32 = 0.36;
/// So many of a group's workers go to a new building.
const BUILDERS: usize = 4;

impl Rts {
    pub(crate) fn carry_out(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        action: &Action,
    ) -> Option<()> {
        let (Action::Order(group, point)
        | Action::Assault(group, point)
        | Action::Build(group, _, point)) = action;
        let (world, point) = (sim.world(), sim.world().clamp(*point));
        let members = |role| {
            let own = world
                .standing(Side::Friend)
                .filter(|it| group.contains(it.id()) && tuning.is(it) == role);
            Vec::from_iter(own.map(Actor::id))
        };
        let (workers, fighters) = (members(Is::Worker), members(Is::Fighter));
        if let Action::Build(_, kind, _) = action {
            return self.build(sim, tuning, &workers, *kind, point);
        } else if workers.is_empty() && fighters.is_empty() {
            return None;
        }
        let under = world.nearest(point, |it| it.at.distance(point) < it.radius() + SLACK);
        let site = under
            .map(Actor::id)
            .filter(|id| self.sites.iter().any(|it| it.id == *id) && !self.is_built(*id));
        let radius = under.map_or(0.0, Actor::radius) + SLACK;
        let attacks =
            matches!(action, Action::Assault(..)) || under.is_some_and(|it| it.side() == Side::Foe);
        let spot = self.army.spot(world.terrain(), point, radius);
        let march = if attacks { Order::Assault(spot) } else { Order::Move(spot) };
        if world.is_near_mark(point, SLACK, "umber") {
            let base = world
                .nearest(point, |it| it.side() == Side::Friend && tuning.is(it) == Is::Base)?;
            let [seam, base] = [(point, 1.0), (base.at, base.radius() + 0.5)]
                .map(|it| self.army.spot(world.terrain(), it.0, it.1));
            self.order(sim, &workers, Order::Gather { seam, base });
        } else if let Some(site) = site {
            self.send_to_build(sim, &workers, site);
        } else {
            self.order(sim, &workers, march);
        }
        self.order(sim, &fighters, march);
        Some(())
    }

    fn build(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        workers: &[ActorId],
        kind: Key<Kind>,
        at: Vec2,
    ) -> Option<()> {
        tuning.menu.iter().find(|offered| offered.key() == kind)?;
        let site = if workers.is_empty() {
            Err("rts-no-workers")
        } else {
            self.lay_out(sim, tuning, kind, at)
        };
        let site = site.inspect_err(|why| sim.say(why)).ok()?;
        self.send_to_build(sim, &workers[..workers.len().min(BUILDERS)], site)
    }

    fn send_to_build(
        &mut self,
        sim: &mut WorldMut<'_>,
        workers: &[ActorId],
        site: ActorId,
    ) -> Option<()> {
        let (world, building) = (sim.world(), sim.world().actor(site)?);
        let spot =
            self.army.spot(world.terrain(), building.at, building.radius() + ARMS_LENGTH / 4.0);
        self.order(sim, workers, Order::Build { site, spot });
        Some(())
    }

    /// Every order begins with getting there.
    fn order(&mut self, sim: &mut WorldMut<'_>, group: &[ActorId], order: Order) {
        let places =
            Vec::from_iter(group.iter().filter_map(|id| Some((id, sim.world().actor(*id)?.at))));
        // They keep their places among one another, drawn together if they are scattered.
        let middle = places.iter().map(|it| it.1).sum::<Vec2>() / places.len() as f32;
        let spread = (places.iter().map(|it| it.1.distance_squared(middle)).sum::<f32>()
            / places.len() as f32)
            .sqrt();
        let share = (ROOM * (places.len() as f32).sqrt() / spread).min(1.0);
        for (id, at) in places {
            let mut order = order;
            if let Order::Move(spot) | Order::Assault(spot) = &mut order {
                spot.offset = (at - middle) * share;
            }
            if sim.verb(*id, "RTS.Move", [])
                && let Some(unit) = self.army.unit_mut(*id)
            {
                let before = std::mem::replace(&mut unit.order, order);
                let habit =
                    unit.habit.or(Some(before).filter(|it| matches!(it, Order::Gather { .. })));
                unit.habit = habit.filter(|_| matches!(order, Order::Build { .. }));
            }
        }
    }
}
