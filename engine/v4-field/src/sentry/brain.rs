//! A sentry as the host of its tree, `field/sentry.json`.

use glam::Vec3;
use v4_behavior::stock::{self, Awareness, Npc, Shared};
use v4_behavior::{
    Brain, Budget, Call, Ending, Explanation, Host, Memory, Status, TargetId, Value,
};
use v4_core::{Seconds, TickRate};
use v4_perception::Stimulus;
use v4_schedules::{Activity, Interruption};

use crate::sentry_tree::{Fact, LURE, Task};
use crate::{Actor, ActorId, Geometry, WorldMut, at_height};

/// For all sentries' queries and searches in one step.
pub(super) const BUDGET: Budget = Budget(60);

impl From<ActorId> for TargetId {
    fn from(id: ActorId) -> TargetId {
        id.0.into()
    }
}

struct SentryHost<'a, 'level> {
    npc: Npc<'a, 'level>,
    target_at: Option<Vec3>,
    gun_range: f32,
    has_refuge: bool,
    is_routed: bool,
    sees_lead: bool,
    alarm: Option<Vec3>,
    /// Whether the last command is to take refuge, which is none of the stock ones.
    takes_refuge: bool,
}

impl Host for SentryHost<'_, '_> {
    type Task = Task;
    type Fact = Fact;

    fn fact(&self, fact: Fact, subject: Value) -> Value {
        match fact {
            Fact::Stock(fact) => self.npc.fact(fact, subject),
            Fact::TargetAt => self.target_at.into(),
            Fact::GunRange => self.gun_range.into(),
            Fact::HasRefuge => self.has_refuge.into(),
            Fact::Routed => self.is_routed.into(),
            Fact::SeesLead => self.sees_lead.into(),
            Fact::Alarm => self.alarm.into(),
        }
    }

    fn targets(&self, list: Fact, visit: &mut dyn FnMut(TargetId)) {
        if let Fact::Stock(list) = list {
            self.npc.targets(list, visit);
        }
    }

    fn run(&mut self, task: Task, call: &mut Call<'_>) -> Status {
        match task {
            Task::Stock(task) => self.npc.run(task, call),
            Task::TakeRefuge => {
                self.takes_refuge = true;
                Status::WAITING
            }
        }
    }

    fn stop(&mut self, task: Task, ending: Ending, memory: &Memory) {
        match task {
            Task::Stock(task) => self.npc.stop(task, ending, memory),
            Task::TakeRefuge => {
                self.takes_refuge = false;
                self.npc.commands.push(stock::Command::Stand);
            }
        }
    }
}

impl WorldMut<'_> {
    /// Sets a variable of a sentry's blackboard.
    pub(super) fn tell(&mut self, id: ActorId, variable: &str, value: impl Into<Value>) {
        let tree = &*self.rules.sentry;
        if let Some(brain) = self.brain_of(id) {
            // Reading the tree has shown that it has the variable.
            _ = brain.set(tree, variable, value);
        }
    }

    /// It is made when it is first needed, since a save of version 1 has none. A sentry that was then
    /// away from its round goes on to where it was bound.
    fn brain_of(&mut self, id: ActorId) -> Option<&mut Brain> {
        let (rules, now, seed) = (self.rules, self.field.now, self.field.seed_for(id));
        let actor = self.actor_mut(id)?;
        let routine = rules.level.cast()[actor.part()?].routine.as_ref()?;
        let sentry = actor.sentry.as_mut()?;
        Some(sentry.brain.get_or_insert_with(|| {
            let mut brain = Brain::new(&rules.sentry, seed, now);
            if let Activity::Interrupted(Interruption::Investigating(point)) =
                sentry.character.activity(routine)
            {
                _ = brain.set(&rules.sentry, LURE, at_height(point, 0.0));
            }
            brain
        }))
    }

    /// Steps a sentry's brain, and gives its commands to its character.
    pub(super) fn think(&mut self, id: ActorId, budget: &mut Budget) {
        let (rules, now) = (self.rules, self.field.now);
        if self.brain_of(id).is_none_or(|brain| !brain.is_due(&rules.sentry, now)) {
            return;
        }
        let thought = self.with_host(id, budget, |brain, host| {
            host.npc.share_sightings();
            // One that loops has logged that, and stands still.
            _ = brain.step(&rules.sentry, host, now);
            (std::mem::take(host.npc.commands), host.takes_refuge)
        });
        let sentry = self.actor_mut(id).and_then(|actor| actor.sentry.as_mut());
        let Some(((commands, takes_refuge), sentry)) = thought.zip(sentry) else { return };
        commands.iter().for_each(|command| command.steer(&mut sentry.character));
        if takes_refuge {
            sentry.character.flee();
        }
        commands.into_iter().for_each(|command| self.carry_out(id, command));
    }

    /// What a sentry's brain is doing, and why.
    pub(crate) fn explain_brain(&mut self, id: ActorId) -> Option<Explanation> {
        let (rules, now, mut budget) = (self.rules, self.field.now, BUDGET);
        self.with_host(id, &mut budget, |brain, host| brain.explain(&rules.sentry, host, now))
    }

    /// Calls `work` with a sentry's brain and with what that can ask and do, if it has one.
    fn with_host<T>(
        &mut self,
        id: ActorId,
        budget: &mut Budget,
        work: impl FnOnce(&mut Brain, &mut SentryHost<'_, '_>) -> T,
    ) -> Option<T> {
        let (rules, now) = (self.rules, self.field.now);
        let world = self.world();
        let (place, actor) = self.field.place_of(id).zip(world.actor(id))?;
        let mut awareness = Awareness::default();
        awareness.update(&self.field.perception, id);
        awareness.lead.take_if(|_| !world.heeds(actor));
        let sees_lead = world.mind(actor).is_some_and(|mind| mind.sees_lead());
        let target_at = world.target(actor, Seconds(0.0)).map(Actor::feet);
        let gun_range = world.kind(actor).gun.map_or(0.0, |gun| gun.range);
        let has_refuge = world.schedule(actor).is_some_and(|(_, routine)| routine.has_refuge());
        let (feet, is_routed) = (actor.feet(), actor.is(crate::Status::Routed));

        let field = &mut *self.field;
        let Actor { sentry: Some(sentry), pawn, .. } = &mut field.actors[place] else {
            return None;
        };
        let (geometry, mut commands) = (Geometry::new(&rules.level, &field.terrain), Vec::new());
        let shared = &mut Shared {
            ground: geometry.walkable(),
            world: &|from: Vec3, to: Vec3| geometry.is_line_clear(from, to),
            spots: &mut field.spots,
            budget: *budget,
            now,
            rate: TickRate::DEFAULT,
        };
        let (awareness, squad) = (&awareness, &mut field.squad);
        let npc = Npc {
            id: id.into(),
            feet,
            awareness,
            abilities: Some(&(&*pawn, &*rules.gameplay)),
            squad,
            shared,
            commands: &mut commands,
        };
        let alarm = sentry.search.map(|search| at_height(search.around, search.height));
        let mut host = SentryHost {
            npc,
            target_at,
            gun_range,
            has_refuge,
            is_routed,
            sees_lead,
            alarm,
            takes_refuge: false,
        };
        let result = work(sentry.brain.as_mut()?, &mut host);
        *budget = shared.budget;
        Some(result)
    }

    /// The commands that are not for its character.
    fn carry_out(&mut self, id: ActorId, command: stock::Command) {
        let gameplay = &*self.rules.gameplay;
        match command {
            stock::Command::Use(ability, target) => {
                let target = target.map(|target| ActorId(u64::from(target) as u32));
                self.verb(id, ability, target);
            }
            stock::Command::Cancel(ability) if let Some(actor) = self.actor_mut(id) => {
                _ = actor.pawn.cancel(gameplay, ability);
            }
            stock::Command::CallForHelp(about) => {
                _ = self
                    .field
                    .perception
                    .submit(Stimulus::alert(id, self.world().sensed(about + Vec3::Y)));
            }
            stock::Command::SetStance(stance)
                if let Some(sentry) =
                    self.actor_mut(id).and_then(|actor| actor.sentry.as_mut()) =>
            {
                sentry.is_crouching = stance == stock::Stance::Crouching;
            }
            _ => {}
        }
    }
}
