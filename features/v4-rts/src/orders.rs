//! The mouse: selecting units, and telling them what to do.

use serde::{Deserialize, Serialize};
use v4_field::{Actor, ActorId, Hands, Side, Turn, Vec2};
use v4_present::Button;

use crate::army::Order;
use crate::units::ARMS_LENGTH;
use crate::{Is, Rts, Tuning};

/// In metres: how near a click must be to something, and how far a group spreads for the root of its number.
const SLACK: f32 = 0.8;
const ROOM: f32 = 0.36;
/// So many of the selected workers go to a new building.
const BUILDERS: usize = 4;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Cursor {
    /// In order of id.
    pub selected: Vec<ActorId>,
    /// The corners of the box that is being dragged.
    pub drag: Option<[Vec2; 2]>,
}

impl Rts {
    pub(crate) fn take_orders(
        &mut self,
        turn: &mut Turn<'_>,
        tuning: &Tuning,
        hands: Hands,
    ) -> Option<()> {
        self.select(turn, tuning, hands);
        let (point, world) = (hands.pointer()?, turn.world());
        let group = self.cursors.get(hands.seat().index())?.selected.clone();
        let (workers, fighters): (Vec<_>, Vec<_>) = group
            .iter()
            .partition(|it| world.actor(**it).is_some_and(|it| tuning.is(it) == Is::Worker));
        let building = [Button::Action3, Button::Action4]
            .into_iter()
            .zip(&tuning.menu)
            .find(|it| hands.presses(it.0));
        if let Some((_, kind)) = building {
            let site = if workers.is_empty() {
                Err("rts-no-workers")
            } else {
                self.lay_out(turn, tuning, kind.key(), point)
            };
            let site = site.inspect_err(|why| turn.say(why)).ok()?;
            return self.send_to_build(turn, &workers[..workers.len().min(BUILDERS)], site);
        } else if !hands.presses(Button::Secondary) && !hands.presses(Button::Action5) {
            return None;
        }
        let under = world.nearest(point, |it| it.at.distance(point) < it.radius() + SLACK);
        let site = under
            .map(Actor::id)
            .filter(|id| self.sites.iter().any(|it| it.id == *id) && !self.is_built(*id));
        let radius = under.map_or(0.0, Actor::radius) + SLACK;
        let attacks =
            hands.presses(Button::Action5) || under.is_some_and(|it| it.side() == Side::Foe);
        let spot = self.army.spot(world.terrain(), point, radius);
        let march = if attacks { Order::Assault(spot) } else { Order::Move(spot) };
        if world.is_near_mark(point, SLACK, "umber") {
            let base = world
                .nearest(point, |it| it.side() == Side::Friend && tuning.is(it) == Is::Base)?;
            let [seam, base] = [(point, 1.0), (base.at, base.radius() + 0.5)]
                .map(|it| self.army.spot(world.terrain(), it.0, it.1));
            self.order(turn, &workers, Order::Gather { seam, base });
        } else if let Some(site) = site {
            self.send_to_build(turn, &workers, site);
        } else {
            self.order(turn, &workers, march);
        }
        self.order(turn, &fighters, march);
        Some(())
    }

    fn select(&mut self, turn: &Turn<'_>, tuning: &Tuning, hands: Hands) -> Option<()> {
        let (world, cursor) = (turn.world(), self.cursors.get_mut(hands.seat().index())?);
        cursor.selected.retain(|id| world.actor(*id).is_some());
        let own = world
            .standing(Side::Friend)
            .filter(|it| matches!(tuning.is(it), Is::Fighter | Is::Worker));
        let all_of = [(Button::Action1, Is::Fighter), (Button::Action2, Is::Worker)]
            .into_iter()
            .find(|it| hands.presses(it.0));
        let mut picked = if let Some((_, wanted)) = all_of {
            Vec::from_iter(own.filter(|it| tuning.is(it) == wanted).map(Actor::id))
        } else if hands.holds(Button::Primary) {
            let point = hands.pointer()?;
            cursor.drag = Some([cursor.drag.map_or(point, |it| it[0]), point]);
            return None;
        } else {
            let [one, other] = cursor.drag.take()?;
            let (low, high) = (one.min(other), one.max(other));
            let mut inside =
                Vec::from_iter(own.filter(|it| {
                    it.at.distance(it.at.clamp(low, high)) <= it.radius() + SLACK / 2.0
                }));
            if one.distance(other) < SLACK {
                inside.sort_by_key(|it| (it.at.distance(one) * 100.0) as u32);
                inside.truncate(1);
            }
            inside.into_iter().map(Actor::id).collect()
        };
        picked.extend(cursor.selected.iter().filter(|_| hands.holds(Button::Modifier)));
        picked.sort();
        picked.dedup();
        cursor.selected = picked;
        Some(())
    }

    fn send_to_build(
        &mut self,
        turn: &mut Turn<'_>,
        workers: &[ActorId],
        site: ActorId,
    ) -> Option<()> {
        let (world, building) = (turn.world(), turn.world().actor(site)?);
        let spot =
            self.army.spot(world.terrain(), building.at, building.radius() + ARMS_LENGTH / 4.0);
        self.order(turn, workers, Order::Build { site, spot });
        Some(())
    }

    /// Every order begins with getting there.
    fn order(&mut self, turn: &mut Turn<'_>, group: &[ActorId], order: Order) {
        let places =
            Vec::from_iter(group.iter().filter_map(|id| Some((id, turn.world().actor(*id)?.at))));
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
            if turn.verb(*id, "RTS.Move", [])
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
