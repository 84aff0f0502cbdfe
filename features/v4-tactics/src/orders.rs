//! From the mouse to a queue of orders, and from that to verbs.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use v4_field::{Actor, ActorId, Hands, Side, Turn, Vec2, World};
use v4_present::Button;

use crate::{Tactics, Tuning};

const MOVE: &str = "Tactics.Move";
const GADGET: &str = "Tactics.Gadget";
const MOST_ORDERS: usize = 6;
/// In metres: how near a click must be to somebody, and how far behind a victim a specialist makes for.
const SLACK: f32 = 1.0;
const BEHIND: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Order {
    Move(Vec2),
    Takedown(ActorId),
    Gadget(Vec2),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Member {
    pub id: ActorId,
    pub orders: VecDeque<Order>,
    /// Those that wait for the word.
    pub planned: Vec<Order>,
    /// Whether the first order has been paid for.
    is_under_way: bool,
}

/// Whom a click there would mean.
pub(crate) fn under<'a>(world: World<'a>, point: Vec2, side: Side) -> Option<&'a Actor> {
    world.nearest(point, |it| it.side() == side && it.is_up() && it.at.distance(point) < SLACK)
}

impl Tactics {
    pub(crate) fn take_orders(&mut self, turn: &mut Turn<'_>, hands: Hands) -> Option<()> {
        let world = turn.world();
        let chosen = self.squad.iter().position(|it| world.hero().map(Actor::id) == Some(it.id));
        let next = self.squad.get(chosen.map_or(0, |it| it + 1) % self.squad.len().max(1))?.id;
        let Some(chosen) = chosen.filter(|_| !hands.presses(Button::Action2)) else {
            turn.follow(next);
            return None;
        };
        let order = if hands.presses(Button::Action1) {
            return self.execute(turn, chosen);
        } else if hands.presses(Button::Primary) {
            turn.follow(under(world, hands.pointer()?, Side::Friend)?.id());
            return None;
        } else if hands.presses(Button::Secondary) {
            let point = hands.pointer()?;
            under(world, point, Side::Foe).map_or(Order::Move(point), |it| Order::Takedown(it.id()))
        } else {
            Order::Gadget(hands.pointer().filter(|_| hands.presses(Button::Action5))?)
        };
        let member = &mut self.squad[chosen];
        match hands.holds(Button::Modifier) {
            true if member.planned.len() < MOST_ORDERS => member.planned.push(order),
            true => turn.say("tactics-full"),
            false => member.set_out([order]),
        }
        Some(())
    }

    /// Everyone who has a plan begins it in this same tick.
    fn execute(&mut self, turn: &mut Turn<'_>, caller: usize) -> Option<()> {
        let planners =
            Vec::from_iter(self.squad.iter().filter(|it| !it.planned.is_empty()).map(|it| it.id));
        if planners.is_empty() {
            turn.say("tactics-no-plan");
        } else if turn.verb(self.squad[caller].id, "Tactics.Execute", planners) {
            for member in self.squad.iter_mut().filter(|it| !it.planned.is_empty()) {
                let plan = std::mem::take(&mut member.planned);
                member.set_out(plan);
            }
        }
        Some(())
    }
}

impl Member {
    pub(crate) fn new(id: ActorId) -> Member {
        Member { id, orders: VecDeque::new(), planned: Vec::new(), is_under_way: false }
    }

    fn set_out(&mut self, orders: impl IntoIterator<Item = Order>) {
        (self.orders, self.is_under_way) = (orders.into_iter().collect(), false);
        self.planned.clear();
    }

    /// An order that it cannot yet pay for waits.
    pub(crate) fn obey(&mut self, turn: &mut Turn<'_>, tuning: &Tuning) {
        let world = turn.world();
        let Some(actor) = world.actor(self.id).filter(|it| !it.is_held()) else { return };
        let has_effect = |name: &str| actor.pawn().stacks(name) > 0;
        let (recovers, is_looking) = (has_effect("Tactics.Recover"), has_effect("Tactics.Lookout"));
        let hidden = actor.load().filter(|_| world.is_near_mark(actor.at, 0.0, "hiding"));
        hidden.into_iter().for_each(|body| turn.remove(body));
        if !recovers {
            turn.apply(self.id, "Tactics.Recover");
        }
        match self.orders.front().copied() {
            None if !is_looking => turn.apply(self.id, "Tactics.Lookout"),
            Some(order) if self.pursue(turn, tuning, order).is_none() => {
                self.orders.pop_front();
                self.is_under_way = false;
            }
            _ => {}
        }
    }

    /// `None` once the order is done with.
    fn pursue(&mut self, turn: &mut Turn<'_>, tuning: &Tuning, order: Order) -> Option<()> {
        let (world, id) = (turn.world(), self.id);
        let actor = world.actor(id)?;
        match order {
            Order::Move(_) if !self.is_under_way => self.is_under_way = turn.verb(id, MOVE, []),
            Order::Move(point) => turn.head_for(id, point).then_some(())?,
            Order::Gadget(_) if !world.can(actor, GADGET) => _ = turn.verb(id, GADGET, []),
            Order::Gadget(point) => {
                turn.use_gadget(id, GADGET, point);
                return None;
            }
            Order::Takedown(victim) => {
                let victim = world.actor(victim).filter(|it| it.is_up())?;
                let (open, known) =
                    (world.open_takedowns(actor, victim), &tuning.specialist(actor)?.takedowns);
                let way = known.iter().find(|known| open.iter().any(|it| it.id == **known));
                let (victim, at, back) =
                    (victim.id(), victim.at, victim.at - victim.facing * BEHIND);
                if way.is_some_and(|it| turn.take_down(id, victim, it.key())) {
                    return None;
                } else if !turn.head_for(id, back) {
                    let actor =
                        turn.actor_mut(id).filter(|it| it.at.distance(at) < 3.0 * BEHIND)?;
                    actor.turn_to(at - actor.at);
                }
            }
        }
        Some(())
    }
}
