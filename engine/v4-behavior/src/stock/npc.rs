use glam::Vec3;
use v4_core::{Key, Seconds, Surroundings, Tick, TickRate, Ticks};
use v4_gameplay::{Ability, Definitions, Pawn};
use v4_perception::Alertness;

use super::{Awareness, Command, Fact, Stance, Task};
use crate::{
    Brain, Budget, Call, Contact, Ending, Host, Memory, Runaway, Spots, Squad, Status, TargetId,
    Tree, Value, Walkable,
};

/// How often a task looks at how it is getting on, and how long its claims last if it stops doing so.
pub(super) const GLANCE: Seconds = Seconds(0.1);
const LEASE: Seconds = Seconds(2.0);

/// What the ready-made tasks ask of a character's abilities. A pawn with its definitions has it, as
/// `&(&pawn, &definitions)`.
pub trait Abilities {
    /// Whether the character could use an ability now.
    fn can_use(&self, ability: Key<Ability>) -> bool;
    /// Whether it is using that ability.
    fn is_using(&self, ability: Key<Ability>) -> bool;
    /// Its health, from 0 to 1.
    fn health(&self) -> f32;
}

impl<E: v4_gameplay::EntityId> Abilities for (&Pawn<E>, &Definitions) {
    fn can_use(&self, ability: Key<Ability>) -> bool {
        self.0.can_activate(self.1, ability).is_ok()
    }

    fn is_using(&self, ability: Key<Ability>) -> bool {
        self.0.is_running(ability)
    }

    fn health(&self) -> f32 {
        self.0.get("Health").map_or(1.0, |health| health / self.0.get("MaxHealth").unwrap_or(100.0))
    }
}

/// What all the characters of a level share in one tick.
pub struct Shared<'a> {
    /// Where they can walk.
    pub ground: &'a dyn Walkable,
    /// What blocks sight.
    pub world: &'a dyn Surroundings,
    /// The level's spots, and the cover that has been claimed.
    pub spots: &'a mut Spots,
    /// The work that their queries and searches can still do in this tick.
    pub budget: Budget,
    /// The tick.
    pub now: Tick,
    /// The rate that the trees were built for.
    pub rate: TickRate,
}

/// One character, as the [`Host`] of the ready-made tasks. Make one for each step of its brain.
pub struct Npc<'a, 'level> {
    /// Its id.
    pub id: TargetId,
    /// Where its feet are, with Y up.
    pub feet: Vec3,
    /// What it has perceived.
    pub awareness: &'a Awareness,
    /// Its abilities, if it has any.
    pub abilities: Option<&'a dyn Abilities>,
    /// Its squad.
    pub squad: &'a mut Squad,
    /// The level.
    pub shared: &'a mut Shared<'level>,
    /// Where its commands are put, in order.
    pub commands: &'a mut Vec<Command>,
}

impl std::fmt::Debug for Shared<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Shared")
            .field("now", &self.now)
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}

impl std::fmt::Debug for Npc<'_, '_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Npc")
            .field("id", &self.id)
            .field("feet", &self.feet)
            .finish_non_exhaustive()
    }
}

/// A key, as a task's memory can hold it: in four parts of 16 bits, which a float keeps exactly.
fn remember<T>(key: Key<T>, memory: &mut Memory) {
    let [x, y, z, last] = [0, 16, 32, 48].map(|shift| f32::from((key.bits() >> shift) as u16));
    (memory.point, memory.number) = (Vec3::new(x, y, z), last);
}

fn remembered<T>(memory: &Memory) -> Key<T> {
    let parts = memory.point.extend(memory.number).to_array();
    Key::from_bits(
        parts.into_iter().rev().fold(0, |bits, part| bits << 16 | u64::from(part as u16)),
    )
}

impl Npc<'_, '_> {
    /// [Shares its sightings](Self::share_sightings), and steps its brain.
    pub fn think(&mut self, brain: &mut Brain, tree: &Tree<Task, Fact>) -> Result<(), Runaway> {
        self.share_sightings();
        brain.step(tree, self, self.shared.now)
    }

    /// Tells the squad of each enemy that this character sees, if it is hostile. If you wrap the `Npc` in
    /// a host of your own, call this before each step of the brain.
    pub fn share_sightings(&mut self) {
        for (target, seen_at) in
            self.awareness.enemies.iter().filter(|_| self.awareness.alertness == Alertness::Hostile)
        {
            self.squad.report(Contact {
                target: Some(*target),
                position: self.floor(*seen_at),
                at: self.shared.now,
            });
        }
    }

    /// The ground under a point, if it is over any.
    pub(super) fn floor(&self, point: Vec3) -> Vec3 {
        self.shared.ground.floor(point).map_or(point, |floor| point.with_y(floor.position.y))
    }

    pub(super) fn lease(&self) -> Ticks {
        self.shared.rate.ticks(LEASE)
    }

    fn take_role(&mut self, call: &mut Call<'_>) -> Status {
        let (role, limit) = (call.text("role"), call.value("limit").number() as usize);
        // A role that an outer branch already has is that branch's to give up.
        if call.is_first() && self.squad.holders(role, call.now()).all(|holder| holder != self.id) {
            remember(Key::<()>::new(role), call.memory);
        }
        let has_it = self.squad.take_role(role, limit, self.id, call.now(), self.lease());
        if has_it { call.sleep(Seconds(LEASE.0 / 4.0)) } else { Status::Failure }
    }

    fn use_ability(&mut self, call: &mut Call<'_>) -> Status {
        let (ability, Some(abilities)) = (Key::new(call.text("ability")), self.abilities) else {
            return Status::Failure;
        };
        if !call.is_first() {
            return if abilities.is_using(ability) { Status::Running } else { Status::Success };
        } else if !abilities.can_use(ability) {
            return Status::Failure;
        }
        let target = call.value("on").target();
        self.commands.extend(target.and_then(|target| self.position_of(target)).map(Command::Face));
        self.commands.push(Command::Use(ability, target));
        remember(ability, call.memory);
        Status::Running
    }

    fn call_for_help(&mut self, call: &Call<'_>) -> Status {
        let Some(about) = call.value("about").point() else { return Status::Failure };
        self.squad.report(Contact {
            target: self.nearest_enemy(),
            position: self.floor(about),
            at: call.now(),
        });
        self.commands.push(Command::CallForHelp(about));
        Status::Success
    }
}

impl Host for Npc<'_, '_> {
    type Task = Task;
    type Fact = Fact;

    fn fact(&self, fact: Fact, subject: Value) -> Value {
        self.answer(fact, subject)
    }

    fn targets(&self, _: Fact, visit: &mut dyn FnMut(TargetId)) {
        self.awareness.enemies.iter().for_each(|(enemy, _)| visit(*enemy));
    }

    fn run(&mut self, task: Task, call: &mut Call<'_>) -> Status {
        match task {
            Task::Patrol => {
                self.commands.push(Command::Patrol);
                Status::WAITING
            }
            Task::Stand => self.stand(call),
            Task::GoTo => self.go_to(call),
            Task::Investigate => self.investigate(call),
            Task::Search => self.search(call),
            Task::Chase => self.chase(call),
            Task::Flee => self.take_position(call, "from"),
            Task::TakePosition => self.take_position(call, "threat"),
            Task::TakeCover => self.take_cover(call),
            Task::FindPosition => self.find_position(call),
            Task::UseSpot => self.use_spot(call),
            Task::TakeRole => self.take_role(call),
            Task::UseAbility => self.use_ability(call),
            Task::CallForHelp => self.call_for_help(call),
        }
    }

    fn stop(&mut self, task: Task, ending: Ending, memory: &Memory) {
        match task {
            Task::TakeRole => self.squad.drop_role_by(|role| role == remembered(memory), self.id),
            Task::UseAbility if ending == Ending::Interrupted => {
                self.commands.push(Command::Cancel(remembered(memory)))
            }
            Task::Search => self
                .squad
                .search_mut(memory.count)
                .into_iter()
                .for_each(|search| search.release(self.id)),
            Task::Flee | Task::TakePosition | Task::TakeCover => {
                self.shared.spots.release_point(self.id)
            }
            Task::UseSpot => self.shared.spots.release_spot(self.id),
            _ => {}
        }
        if task == Task::TakeCover {
            self.commands.push(Command::SetStance(Stance::Standing));
        }
        let stays_put = matches!(
            task,
            Task::Stand
                | Task::FindPosition
                | Task::TakeRole
                | Task::UseAbility
                | Task::CallForHelp
        );
        // One that has arrived is left to take its last step.
        if !stays_put && (ending != Ending::Succeeded || task == Task::Chase) {
            self.commands.push(Command::Stand);
        }
    }
}
