//! From commands to a queue of orders, and from that to verbs.

use std::collections::VecDeque;

use v4_field::{ActorId, Side, World, WorldMut, at_height};

use crate::state::{Member, Spot, Task};
use crate::{Action, Order};
use crate::{Tactics, Tuning};

const MOVE: &str = "Tactics.Move";
const GADGET: &str = "Tactics.Gadget";
pub(crate) const MAX_ORDERS: usize = 6;
/// How far behind a victim a specialist makes for, in metres.
const BEHIND: f32 = 0.6;

fn accept(world: World<'_>, order: Order) -> Option<Task> {
    let foe = |id| Some(world.actor(id).filter(|actor| actor.side() == Side::Foe)?.id());
    Some(match order {
        Order::Move(point) => Task::Move(Spot::new(world.place_of(point))),
        Order::TakeDown(victim) => Task::Takedown(foe(victim)?),
        Order::UseGadget(point) => Task::Gadget(Spot::new(world.place_of(point))),
        Order::UseSkill(None) => Task::Skill(None),
        Order::UseSkill(Some(victim)) => Task::Skill(Some(foe(victim)?)),
    })
}

impl Tactics {
    pub(crate) fn carry_out(&mut self, sim: &mut WorldMut<'_>, action: Action) -> Option<()> {
        let (Action::Order(id, _) | Action::Plan(id, _) | Action::Execute(id)) = action;
        let index = self.squad.iter().position(|member| member.id == id)?;
        let member = &mut self.squad[index];
        match action {
            Action::Order(_, order) => member.set_out([accept(sim.world(), order)?]),
            Action::Plan(..) if member.planned.len() >= MAX_ORDERS => sim.say("tactics-full"),
            Action::Plan(_, order) => member.planned.push(accept(sim.world(), order)?),
            Action::Execute(_) => self.execute(sim, index)?,
        }
        Some(())
    }

    /// Everyone who has a plan begins it in this same tick.
    fn execute(&mut self, sim: &mut WorldMut<'_>, caller: usize) -> Option<()> {
        let planners =
            Vec::from_iter(self.squad.iter().filter(|it| !it.planned.is_empty()).map(|it| it.id));
        if planners.is_empty() {
            sim.say("tactics-no-plan");
        } else if sim.verb(self.squad[caller].id, "Tactics.Execute", planners) {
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

    fn set_out(&mut self, orders: impl IntoIterator<Item = Task>) {
        (self.orders, self.is_under_way) = (orders.into_iter().collect(), false);
        self.planned.clear();
    }

    /// An order that it cannot yet pay for waits.
    pub(crate) fn obey(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        let world = sim.world();
        let Some(actor) = world.actor(self.id).filter(|it| !it.is_held()) else { return };
        let has_effect = |name: &str| actor.pawn().stacks(name) > 0;
        let (recovers, is_looking) = (has_effect("Tactics.Recover"), has_effect("Tactics.Lookout"));
        let hidden = actor.load().filter(|_| world.is_near_mark(actor, 0.0, "hiding"));
        hidden.into_iter().for_each(|body| sim.remove(body));
        if !recovers {
            sim.apply(self.id, "Tactics.Recover");
        }
        match self.orders.front().copied() {
            None if !is_looking => sim.apply(self.id, "Tactics.Lookout"),
            Some(order) if self.pursue(sim, tuning, order).is_none() => {
                self.orders.pop_front();
                self.is_under_way = false;
            }
            // One who lies still is not pushed out of hiding.
            Some(_) => sim.keep_apart(self.id),
            None => {}
        }
    }

    /// `None` once the order is done with.
    fn pursue(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning, order: Task) -> Option<()> {
        let (world, id) = (sim.world(), self.id);
        let actor = world.actor(id)?;
        match order {
            Task::Move(_) if !self.is_under_way => self.is_under_way = sim.verb(id, MOVE, []),
            Task::Move(spot) => sim.head_for(id, spot.position()).then_some(())?,
            Task::Gadget(_) if !world.can(actor, GADGET) => _ = sim.verb(id, GADGET, []),
            Task::Gadget(spot) => {
                sim.use_gadget(id, GADGET, spot.position());
                return None;
            }
            Task::Takedown(victim) => return self.stalk(sim, tuning, victim),
            Task::Skill(victim) => return self.use_skill(sim, tuning, victim),
        }
        Some(())
    }

    fn stalk(&self, sim: &mut WorldMut<'_>, tuning: &Tuning, victim: ActorId) -> Option<()> {
        let (world, id) = (sim.world(), self.id);
        let (actor, other) = world.actor(id).zip(world.actor(victim))?;
        let (at, back) = (other.feet(), other.feet() - at_height(other.facing * BEHIND, 0.0));
        if !other.is_up() && actor.gap(other) < BEHIND {
            sim.carry(id, Some(victim));
            return None;
        } else if !other.is_up() {
            return sim.head_for(id, at).then_some(());
        }
        let (open, known) =
            (world.open_takedowns(actor, other), &tuning.specialist(actor)?.takedowns);
        let way = known.iter().find(|known| open.iter().any(|row| row.id == **known));
        if way.is_some_and(|way| sim.take_down(id, victim, way.key())) {
            return None;
        } else if !sim.head_for(id, back) {
            let actor = sim.actor_mut(id).filter(|actor| actor.distance(at) < 3.0 * BEHIND)?;
            actor.turn_to(actor.toward(at));
        }
        Some(())
    }

    fn use_skill(
        &self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        victim: Option<ActorId>,
    ) -> Option<()> {
        let (id, skill) = (self.id, tuning.skill(sim.world().actor(self.id)?)?);
        let victim = victim.filter(|_| skill.range.is_some());
        if !sim.world().actor(id)?.pawn().abilities().any(|own| own == skill.verb.key()) {
            sim.grant(id, &skill.verb);
        }
        let (world, actor) = (sim.world(), sim.world().actor(id)?);
        let (from, mut mark) = (actor.feet(), None);
        if let Some(range) = skill.range {
            let foe = world.actor(victim?).filter(|foe| foe.is_up())?;
            mark = world.exposed_point(actor, foe).filter(|_| actor.distance(foe) <= range);
            if mark.is_none() {
                return sim.head_for(id, foe.feet()).then_some(());
            }
        }
        if !sim.verb(id, &skill.verb, victim) {
            return Some(());
        } else if let Some((actor, mark)) = sim.actor_mut(id).zip(mark) {
            actor.facing = actor.toward(mark);
            sim.tracer(id, mark);
        }
        sim.noise(from, skill.noise, None);
        None
    }
}
