//! A unit as the host of its tree, `rts/unit.json`.

use std::cell::OnceCell;

use v4_crowd::Goal;
use v4_field::v4_behavior::{Brain, Call, Host, Kind, Status, Value, Vocabulary};
use v4_field::v4_core::inspect::{Description, Detail, Form, Shape};
use v4_field::{Actor, ActorId, Side, Vec2, World, WorldMut, at_height};

use crate::army::{Order, Spot};
use crate::tuning::{ECONOMY_BONUS, Is};
use crate::units::{ARMS_LENGTH, Roll, THOUGHT, is_in_range};
use crate::{Rts, Tuning};

const GATHER: &str = "RTS.Gather";
const BUILD: &str = "RTS.Build";
/// In metres.
const AT_ITS_POST: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Task {
    Stand,
    Attack,
    CloseIn,
    /// By the flow field that its group shares, to where its order now leads.
    March,
    /// Straight to its own place in the group, since the shared field would pile all up on one side.
    GoToPost,
    Gather,
    Unload,
    Build,
    /// Ends its order, and goes back to its habit if it has one.
    Finish,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fact {
    Fighter,
    Holding,
    Moving,
    Assaulting,
    Gathering,
    Building,
    Foe,
    FoeInRange,
    SeesPost,
    AtPost,
    Laden,
    AtBase,
    AtSeam,
    SiteNeedsWork,
    AtSite,
}

const TASKS: [(&str, Task); 9] = [
    ("stand", Task::Stand),
    ("attack", Task::Attack),
    ("close_in", Task::CloseIn),
    ("march", Task::March),
    ("go_to_post", Task::GoToPost),
    ("gather", Task::Gather),
    ("unload", Task::Unload),
    ("build", Task::Build),
    ("finish", Task::Finish),
];

const FACTS: [(&str, Fact); 15] = [
    ("fighter", Fact::Fighter),
    ("holding", Fact::Holding),
    ("moving", Fact::Moving),
    ("assaulting", Fact::Assaulting),
    ("gathering", Fact::Gathering),
    ("building", Fact::Building),
    ("foe", Fact::Foe),
    ("foe_in_range", Fact::FoeInRange),
    ("sees_post", Fact::SeesPost),
    ("at_post", Fact::AtPost),
    ("laden", Fact::Laden),
    ("at_base", Fact::AtBase),
    ("at_seam", Fact::AtSeam),
    ("site_needs_work", Fact::SiteNeedsWork),
    ("at_site", Fact::AtSite),
];

pub(crate) fn vocabulary() -> Vocabulary<Task, Fact> {
    let tasks = TASKS
        .into_iter()
        .fold(Vocabulary::default(), |all, (name, task)| all.task(name, task, &[]));
    FACTS.into_iter().fold(tasks, |all, (name, fact)| all.fact(name, fact, Kind::Flag))
}

struct UnitHost<'a, 'w> {
    rts: &'a mut Rts,
    sim: &'a mut WorldMut<'w>,
    tuning: &'a Tuning,
    roll: &'a Roll,
    /// The unit's index in the army.
    index: usize,
    /// Found once in a step, since that goes through all the other side.
    foe: OnceCell<Option<ActorId>>,
    /// What the unit is told to do, if it is told anything.
    goal: Option<Goal>,
}

impl UnitHost<'_, '_> {
    fn foe(&self, actor: &Actor) -> Option<&Actor> {
        let world = self.sim.world();
        world.actor(
            (*self.foe.get_or_init(|| self.roll.foe_of(world, self.tuning, actor).map(Actor::id)))?,
        )
    }

    /// Where its order now leads.
    fn spot(&self) -> Option<Spot> {
        let unit = &self.rts.army.units[self.index];
        unit.order
            .spots()
            .nth(usize::from(unit.is_laden && matches!(unit.order, Order::Gather { .. })))
    }

    fn post(&self) -> Option<Vec2> {
        self.spot().map(|spot| self.sim.world().terrain().floor_near(spot.at + spot.offset))
    }
}

impl Host for UnitHost<'_, '_> {
    type Task = Task;
    type Fact = Fact;

    fn fact(&self, fact: Fact, _: Value) -> Value {
        let (world, unit) = (self.sim.world(), &self.rts.army.units[self.index]);
        let Some(actor) = world.actor(unit.id) else { return Value::Flag(false) };
        let site = || match unit.order {
            Order::Build { site, .. } if !self.rts.is_built(site) => world.actor(site),
            _ => None,
        };
        Value::Flag(match fact {
            Fact::Fighter => self.tuning.is(actor) == Is::Fighter,
            Fact::Holding => matches!(unit.order, Order::Hold),
            Fact::Moving => matches!(unit.order, Order::Move(_)),
            Fact::Assaulting => matches!(unit.order, Order::Assault(_)),
            Fact::Gathering => matches!(unit.order, Order::Gather { .. }),
            Fact::Building => matches!(unit.order, Order::Build { .. }),
            Fact::Foe => self.foe(actor).is_some(),
            Fact::FoeInRange => self.foe(actor).is_some_and(|foe| is_in_range(actor, foe)),
            Fact::SeesPost => self
                .post()
                .is_some_and(|post| world.terrain().is_walkable(actor.at, post, actor.radius())),
            Fact::AtPost => {
                let agent = self.rts.army.crowd.agent(unit.agent).filter(|it| it.is_cut_off());
                self.post().is_some_and(|post| post.distance(actor.at) < AT_ITS_POST)
                    || agent
                        .zip(self.spot())
                        .is_some_and(|(agent, spot)| agent.goal() == Goal::Place(spot.place))
            }
            Fact::Laden => unit.is_laden,
            Fact::AtBase => {
                let sites = self.rts.sites.iter().filter_map(|site| world.actor(site.id));
                let mut near =
                    sites.filter(|it| it.side() == actor.side() && it.gap(actor) < ARMS_LENGTH);
                near.any(|building| self.tuning.is(building) == Is::Base)
            }
            Fact::AtSeam => world.is_near_mark(actor.at, ARMS_LENGTH, "umber"),
            Fact::SiteNeedsWork => site().is_some(),
            Fact::AtSite => site().is_some_and(|site| site.gap(actor) < ARMS_LENGTH),
        })
    }

    fn run(&mut self, task: Task, _: &mut Call<'_>) -> Status {
        let id = self.rts.army.units[self.index].id;
        let foe = |host: &Self| host.foe(host.sim.world().actor(id)?).map(|foe| (foe.id(), foe.at));
        self.goal = Some(Goal::Stand);
        match task {
            Task::Stand => {}
            Task::Attack => foe(self)
                .into_iter()
                .for_each(|(foe, _)| self.roll.attack(self.sim, self.tuning, id, foe)),
            Task::CloseIn => self.goal = foe(self).map(|(_, at)| Goal::Point(at)),
            Task::March => self.goal = self.spot().map(|spot| Goal::Place(spot.place)),
            Task::GoToPost => self.goal = self.post().map(Goal::Point),
            Task::Gather => _ = self.sim.sustain(id, GATHER, true),
            Task::Build => _ = self.sim.sustain(id, BUILD, true),
            Task::Unload => {
                let was_laden = std::mem::take(&mut self.rts.army.units[self.index].is_laden);
                let world = self.sim.world();
                let side = world.actor(id).map_or(Side::Friend, Actor::side);
                let bonus = if side == Side::Foe { world.knob(ECONOMY_BONUS) } else { 0.0 };
                let load = (self.tuning.load as f32 * (1.0 + bonus)).round() as u32;
                *self.rts.purse(side) =
                    self.rts.umber_of(side).saturating_add(load * u32::from(was_laden));
                return Status::Success;
            }
            Task::Finish => {
                let unit = &mut self.rts.army.units[self.index];
                unit.order = unit.habit.take().unwrap_or(Order::Hold);
                return Status::Success;
            }
        }
        Status::Running
    }
}

impl Rts {
    /// Gives each unit a line to where its order leads, and the panel of its brain.
    pub(crate) fn describe_units(
        &self,
        world: World<'_>,
        tuning: &Tuning,
        description: &mut Description,
    ) {
        for unit in &self.army.units {
            let spots = Vec::from_iter(unit.order.spots().map(|spot| spot.at + spot.offset));
            let entity = description.entity_mut(unit.id.into()).filter(|_| !spots.is_empty());
            if let Some((entity, actor)) = entity.zip(world.actor(unit.id)) {
                let points = [actor.at].into_iter().chain(spots).map(|at| at_height(at, 0.0));
                entity.shapes.push(Shape::new("paths", Form::Line, points));
            }
        }
        let Some(tree) = world.tree().filter(|_| description.detail != Detail::None) else {
            return;
        };
        let (rts, roll) = (&mut self.clone(), &Roll::of(world));
        world.on_a_copy(|sim| {
            for (index, unit) in self.army.units.iter().enumerate() {
                let Some(brain) = &unit.brain else { continue };
                description.add_panels(unit.id, || {
                    let foe = OnceCell::new();
                    let host = UnitHost { rts, sim, tuning, roll, index, foe, goal: None };
                    brain.explain(tree, &host, world.now()).describe(&|id| format!("{id:?}"))
                });
            }
        });
    }

    /// Steps the brains of the units whose tick this is, and gives their agents their goals.
    pub(crate) fn run_units(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning, roll: &Roll) {
        let (now, Some(tree)) = (sim.world().now(), sim.tree()) else { return };
        for index in 0..self.army.units.len() {
            let unit = &mut self.army.units[index];
            let agent = unit.agent;
            if agent.index() as u64 % THOUGHT != now.0 % THOUGHT {
                continue;
            }
            let mut brain =
                unit.brain.take().unwrap_or_else(|| Brain::new(tree, agent.index() as u64, now));
            let mut host =
                UnitHost { rts: self, sim, tuning, roll, index, foe: OnceCell::new(), goal: None };
            // One that loops has logged that, and does nothing more.
            _ = brain.step(tree, &mut host, now);
            let is_new =
                |goal: &Goal| host.rts.army.crowd.agent(agent).is_some_and(|it| it.goal() != *goal);
            if let Some(goal) = host.goal.filter(is_new) {
                _ = self.army.crowd.set_goal(agent, goal);
            }
            self.army.units[index].brain = Some(brain);
        }
    }
}
