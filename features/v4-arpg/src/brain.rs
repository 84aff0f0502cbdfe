//! The master as the host of his tree, `arpg/master.json`.

use v4_field::WorldMut;
use v4_field::v4_behavior::{Brain, Call, Host, Kind, Param, Status, TargetId, Value, Vocabulary};

use crate::master::{ATTACK, lunge_ticks, openers};
use crate::tuning::Attack;
use crate::{ActionRpg, Tuning};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Task {
    WindUp,
    FollowThrough,
    StepIn,
    Face,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fact {
    /// Whether he is not held, and the hero is up and can be seen.
    Free,
    Ready,
    Attacking,
    Gap,
    Health,
    LeastPause,
    MostPause,
    /// The attacks that can open a string, as targets.
    Openers,
    Below,
    Reach,
    Lunge,
}

pub(crate) fn vocabulary() -> Vocabulary<Task, Fact> {
    Vocabulary::default()
        .task("wind_up", Task::WindUp, &[Param::required("attack", Kind::Target)])
        .task("follow_through", Task::FollowThrough, &[])
        .task("step_in", Task::StepIn, &[])
        .task("face", Task::Face, &[])
        .fact("free", Fact::Free, Kind::Flag)
        .fact("ready", Fact::Ready, Kind::Flag)
        .fact("attacking", Fact::Attacking, Kind::Flag)
        .fact("gap", Fact::Gap, Kind::Number)
        .fact("health", Fact::Health, Kind::Number)
        .fact("least_pause", Fact::LeastPause, Kind::Number)
        .fact("most_pause", Fact::MostPause, Kind::Number)
        .targets("openers", Fact::Openers)
        .fact_about("below", Fact::Below, Kind::Target, Kind::Number)
        .fact_about("reach", Fact::Reach, Kind::Target, Kind::Number)
        .fact_about("lunge", Fact::Lunge, Kind::Target, Kind::Number)
}

struct MasterHost<'a, 'w> {
    duel: &'a mut ActionRpg,
    sim: &'a mut WorldMut<'w>,
    tuning: &'a Tuning,
}

impl Host for MasterHost<'_, '_> {
    type Task = Task;
    type Fact = Fact;

    fn fact(&self, fact: Fact, subject: Value) -> Value {
        let world = self.sim.world();
        let Some((hero, master)) = self.duel.pair(world) else { return Value::None };
        let attack = subject.key::<Attack>().and_then(|key| self.tuning.attacks.get(key));
        match fact {
            Fact::Free => {
                (hero.is_up() && !hero.is(v4_field::Status::Cloaked) && !master.is_held()).into()
            }
            Fact::Ready => (world.now() >= self.duel.master.resumes).into(),
            Fact::Attacking => master.pawn().is_running(ATTACK).into(),
            Fact::Gap => master.gap(hero).max(0.0).into(),
            Fact::Health => master.health().into(),
            Fact::LeastPause => self.tuning.pause[0].0.into(),
            Fact::MostPause => self.tuning.pause[1].0.into(),
            Fact::Below => attack.map(|attack| attack.below).into(),
            Fact::Reach => attack.map(|attack| attack.reach).into(),
            Fact::Lunge => attack.map(|attack| attack.lunge).into(),
            Fact::Openers => Value::None,
        }
    }

    fn targets(&self, _: Fact, visit: &mut dyn FnMut(TargetId)) {
        openers(self.tuning).for_each(|(name, _)| visit(name.key().bits().into()));
    }

    fn run(&mut self, task: Task, call: &mut Call<'_>) -> Status {
        let Some((hero, master)) = self.duel.pair(self.sim.world()) else { return Status::Failure };
        let (id, mut way) = (master.id(), Some(master.toward(hero.at)));
        let status = match task {
            Task::WindUp => {
                let Some(attack) = call.value("attack").key() else { return Status::Failure };
                self.duel.wind_up(self.sim, self.tuning, attack, None);
                return Status::of(self.duel.master.swing.is_some());
            }
            Task::FollowThrough if !master.pawn().is_running(ATTACK) => return Status::Success,
            Task::FollowThrough => {
                let swing = self.duel.master.swing.filter(|_| hero.is_up() && !master.is_held());
                match (swing.and_then(|it| self.tuning.attacks.get(it.attack)), lunge_ticks(master))
                {
                    (Some(_), None) => {}
                    (Some(attack), Some((_, all))) => {
                        let step =
                            master.facing * (attack.lunge / all).min(master.gap(hero).max(0.0));
                        self.sim.shove(id, step);
                        way = None;
                    }
                    (None, _) => way = None,
                }
                Status::Running
            }
            Task::StepIn => {
                self.sim.walk(id, way.take().unwrap_or_default());
                Status::Success
            }
            Task::Face => Status::Success,
        };
        if let Some((master, way)) = self.sim.actor_mut(id).zip(way) {
            master.turn_to(way);
        }
        status
    }
}

impl ActionRpg {
    pub(crate) fn fight(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        let (now, Some(tree)) = (sim.world().now(), sim.tree()) else { return };
        let master = sim.world().actor(self.master.id);
        self.master.swing.take_if(|_| master.is_none_or(|it| !it.pawn().is_running(ATTACK)));
        let new = || Brain::new(tree, sim.rng().next_u32().into(), now);
        let mut brain = self.master.brain.take().unwrap_or_else(new);
        // One that loops has logged that, and stands still.
        _ = brain.step(tree, &mut MasterHost { duel: self, sim, tuning }, now);
        self.master.brain = Some(brain);
    }
}
