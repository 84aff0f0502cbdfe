//! From a commander's actions to each unit's order.

use v4_core::Key;
use v4_field::{Actor, ActorId, Kind, Side, Vec2, WorldMut};

use crate::army::Order;
use crate::tuning::Is;
use crate::units::ARMS_LENGTH;
use crate::{Action, Rts, Tuning};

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
        side: Side,
        action: &Action,
    ) {
        let (Action::Order(group, _)
        | Action::Assault(group, _)
        | Action::Build(group, ..)
        | Action::Train(group, _)
        | Action::Research(group, _)) = action;
        let world = sim.world();
        let members = |roles: &[Is]| {
            let own = world
                .standing(side)
                .filter(|it| group.contains(it.id()) && roles.contains(&tuning.is(it)));
            Vec::from_iter(own.map(Actor::id))
        };
        let (workers, fighters) = (members(&[Is::Worker]), members(&[Is::Fighter]));
        let buildings = members(&[Is::Building, Is::Base]);
        let done = match *action {
            Action::Build(_, kind, point) => {
                self.build(sim, tuning, &workers, kind, sim.world().clamp(point))
            }
            Action::Research(_, upgrade) => {
                self.research(world, tuning, (side, &buildings), upgrade)
            }
            Action::Train(_, kind) => {
                buildings.into_iter().for_each(|id| self.train(world, tuning, id, kind));
                Ok(())
            }
            Action::Order(_, point) | Action::Assault(_, point) => {
                let point = world.clamp(point);
                let sites = self.sites.iter_mut().filter(|site| buildings.contains(&site.id));
                sites.for_each(|site| site.rally = Some(point));
                self.send(
                    sim,
                    tuning,
                    side,
                    [&workers, &fighters],
                    point,
                    matches!(action, Action::Assault(..)),
                );
                Ok(())
            }
        };
        done.unwrap_or_else(|why| sim.tell_side(side, why));
    }

    /// Sends workers and fighters to do what a place calls for.
    pub(crate) fn send(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        side: Side,
        [workers, fighters]: [&[ActorId]; 2],
        point: Vec2,
        is_an_assault: bool,
    ) -> Option<()> {
        workers.first().or(fighters.first())?;
        let world = sim.world();
        let under = world.nearest(point, |it| {
            it.at.distance(point) < it.radius() + SLACK && self.knows(side, it)
        });
        let is_unbuilt = |it: &&Actor| {
            it.side() == side && self.site(it.id()).is_some_and(|site| site.work_left > 0.0)
        };
        let site = under.filter(is_unbuilt).map(Actor::id);
        let attacks = is_an_assault || under.is_some_and(|actor| actor.side() != side);
        let spot = self.army.spot(world.terrain(), point, under.map_or(0.0, Actor::radius) + SLACK);
        let march = if attacks { Order::Assault(spot) } else { Order::Move(spot) };
        if world.is_near_mark(point, SLACK, "umber") {
            let base = world.nearest(point, |it| it.side() == side && tuning.is(it) == Is::Base)?;
            let [seam, base] = [(point, 1.0), (base.at, base.radius() + 0.5)]
                .map(|(at, radius)| self.army.spot(world.terrain(), at, radius));
            self.order(sim, workers, Order::Gather { seam, base });
        } else if let Some(site) = site {
            self.send_to_build(sim, workers, site);
        } else {
            self.order(sim, workers, march);
        }
        self.order(sim, fighters, march);
        Some(())
    }

    fn build(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        workers: &[ActorId],
        kind: Key<Kind>,
        at: Vec2,
    ) -> Result<(), &'static str> {
        if tuning.menu.iter().any(|offered| offered.key() == kind) {
            let site =
                self.lay_out(sim, tuning, *workers.first().ok_or("rts-no-workers")?, kind, at)?;
            self.send_to_build(sim, &workers[..workers.len().min(BUILDERS)], site);
        }
        Ok(())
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
