//! A foe as the host of its tree, `arpg/master.json`.

use v4_field::v4_behavior::{Brain, Call, Host, Kind, Param, Status, TargetId, Value, Vocabulary};
use v4_field::v4_core::Key;
use v4_field::v4_core::inspect::Description;
use v4_field::{Actor, ActorId, Side, Vec2, World, WorldMut};

use crate::foes::{ATTACK, lunge_ticks};
use crate::tuning::Attack;
use crate::{ActionRpg, Tuning};

/// No more foes than this are in the middle of an attack at once, and they begin so many ticks apart.
const MOST_ATTACKERS: usize = 2;
const STAGGERED: u32 = 35;
/// In metres: the room that foes leave one another, and how near one must be to wake with another.
const ELBOW_ROOM: f32 = 0.8;
const COMPANY: f32 = 6.0;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Task {
    WindUp,
    FollowThrough,
    StepIn,
    Face,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fact {
    /// Whether it is not held, and the hero is up and can be seen.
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

struct FoeHost<'a, 'w> {
    duel: &'a mut ActionRpg,
    sim: &'a mut WorldMut<'w>,
    tuning: &'a Tuning,
    id: ActorId,
}

impl FoeHost<'_, '_> {
    /// The hero, and this foe.
    fn pair(&self) -> Option<(&Actor, &Actor)> {
        self.sim.world().actor(self.duel.hero).zip(self.sim.world().actor(self.id))
    }

    /// Foes take turns, so that each blow can be answered.
    fn is_its_turn(&self) -> bool {
        let now = self.sim.world().now();
        let mut swings = self.duel.fighters().filter_map(|fighter| fighter.coming());
        self.duel.fighter(self.id).is_some_and(|own| now >= own.resumes)
            && swings.clone().count() < MOST_ATTACKERS
            && swings.all(|swing| now.since(swing.began).0 >= STAGGERED)
    }

    /// The way out from among the other foes.
    fn elbowing(&self, foe: &Actor) -> Vec2 {
        let others = self.sim.world().standing(Side::Foe).filter(|other| other.id() != self.id);
        others.map(|other| other.toward(foe) * (ELBOW_ROOM - other.gap(foe)).max(0.0)).sum()
    }
}

impl Host for FoeHost<'_, '_> {
    type Task = Task;
    type Fact = Fact;

    fn fact(&self, fact: Fact, subject: Value) -> Value {
        let Some((hero, foe)) = self.pair() else { return Value::None };
        let attack = subject.key::<Attack>().and_then(|key| self.tuning.attacks.get(key));
        let pause = |end: usize| self.tuning.pause[end].0 / self.duel.haste(self.tuning, self.id);
        match fact {
            Fact::Free => {
                (hero.is_up() && !hero.is(v4_field::Status::Cloaked) && !foe.is_held()).into()
            }
            Fact::Ready => self.is_its_turn().into(),
            Fact::Attacking => foe.pawn().is_running(ATTACK).into(),
            Fact::Gap => foe.gap(hero).max(0.0).into(),
            Fact::Health => foe.health().into(),
            Fact::LeastPause => pause(0).into(),
            Fact::MostPause => pause(1).into(),
            Fact::Below => attack.map(|attack| attack.below).into(),
            Fact::Reach => attack.map(|attack| attack.reach).into(),
            Fact::Lunge => attack.map(|attack| attack.lunge).into(),
            Fact::Openers => Value::None,
        }
    }

    fn targets(&self, _: Fact, visit: &mut dyn FnMut(TargetId)) {
        let lesser = self.pair().and_then(|(_, foe)| self.tuning.lesser(foe));
        self.tuning.openers(lesser).for_each(|name| visit(name.key().bits().into()));
    }

    fn run(&mut self, task: Task, call: &mut Call<'_>) -> Status {
        let Some((hero, foe)) = self.pair() else { return Status::Failure };
        let (id, mut way) = (self.id, Some(foe.toward(hero)));
        let status = match task {
            Task::WindUp => {
                let Some(attack) = call.value("attack").key() else { return Status::Failure };
                return Status::of(self.duel.wind_up(self.sim, self.tuning, id, attack, None));
            }
            Task::FollowThrough if !foe.pawn().is_running(ATTACK) => return Status::Success,
            Task::FollowThrough => {
                let swing = self.duel.fighter(id).and_then(|fighter| fighter.coming());
                let swing = swing.filter(|it| {
                    hero.is_up() && !foe.is_held() && self.sim.world().now() < it.lands
                });
                match (swing.and_then(|it| self.tuning.attacks.get(it.attack)), lunge_ticks(foe)) {
                    (Some(_), None) => {}
                    (Some(attack), Some((_, all))) => {
                        let step = foe.facing * (attack.lunge / all).min(foe.gap(hero).max(0.0));
                        self.sim.shove(id, step);
                        way = None;
                    }
                    (None, _) => way = None,
                }
                Status::Running
            }
            Task::StepIn => {
                let path = self.sim.world().geometry().way(foe, hero).or(way.take());
                let step = (path.unwrap_or_default() + self.elbowing(foe)).clamp_length_max(1.0);
                self.sim.walk(id, step);
                return Status::Success;
            }
            Task::Face => {
                self.sim.strafe(id, self.elbowing(foe).clamp_length_max(0.5));
                Status::Success
            }
        };
        if let Some((foe, way)) = self.sim.actor_mut(id).zip(way) {
            foe.turn_to(way);
        }
        status
    }
}

impl ActionRpg {
    pub(crate) fn fight(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        self.lesser.retain(|fighter| sim.world().actor(fighter.id).is_some_and(Actor::is_up));
        for id in Vec::from_iter(self.fighters().map(|fighter| fighter.id)) {
            self.wake(sim, tuning, id);
            self.follow_swing(sim, tuning, id);
            self.think(sim, tuning, id);
            sim.make_room(id);
        }
    }

    /// A foe wakes when it sees the hero near, is hurt, or has an awake one beside it.
    pub(crate) fn wake(&mut self, sim: &WorldMut<'_>, tuning: &Tuning, id: ActorId) -> Option<()> {
        self.fighter(id).filter(|fighter| !fighter.is_awake)?;
        let world = sim.world();
        let (hero, foe) = world.actor(self.hero).zip(world.actor(id))?;
        let notices = |range| foe.gap(hero) < range && world.geometry().is_clear(foe, hero);
        let wakes = tuning.notice.is_none_or(notices)
            || foe.health() < 1.0
            || self.lockable(world).any(|other| other.distance(foe) < COMPANY);
        self.fighter_mut(id)?.is_awake = wakes;
        Some(())
    }

    /// Gives each foe that has woken the panels of its brain, whose targets are attacks.
    pub(crate) fn describe_brains(
        &self,
        world: World<'_>,
        tuning: &Tuning,
        description: &mut Description,
    ) {
        let name_of = |attack: TargetId| {
            let entry = tuning.attacks.entry(Key::from_bits(attack.into()));
            entry.map_or("an attack".into(), |(name, _)| name.to_string())
        };
        for fighter in self.fighters() {
            let Some((brain, tree)) = fighter.brain.as_ref().zip(world.tree()) else { continue };
            description.add_panels(fighter.id, || {
                world.on_a_copy(|sim| {
                    let host = FoeHost { duel: &mut self.clone(), sim, tuning, id: fighter.id };
                    brain.explain(tree, &host, world.now()).describe(&name_of)
                })
            });
        }
    }

    fn think(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning, id: ActorId) -> Option<()> {
        let (now, tree) = (sim.world().now(), sim.tree()?);
        let brain = self.fighter_mut(id).filter(|fighter| fighter.is_awake)?.brain.take();
        let mut brain = brain.unwrap_or_else(|| Brain::new(tree, sim.rng().next_u32().into(), now));
        // One that loops has logged that, and stands still.
        _ = brain.step(tree, &mut FoeHost { duel: self, sim, tuning, id }, now);
        self.fighter_mut(id)?.brain = Some(brain);
        Some(())
    }
}
