//! Agents that walk, avoid each other and panic.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use v4_crowd::{Agent, AgentId, Crowd, Event, Goal, PlaceId, Refusal, Settings};
use v4_navigation::{Vec3, Vec3Swizzles};

use crate::mesh::Mesh;
use crate::objects::{Kind, V4Handle, add, change, read, read_optional};
use crate::perception::V4Stimulus;
use crate::pointers::{Choice, array, array_out, choice, list_out, out, settings};
use crate::sight::V4Level;
use crate::status::{Error, Result, V4Status, guard};
use crate::values::{V4Position, V4Vec3};

#[derive(Clone, Default)]
pub(crate) struct Agents {
    pub crowd: Crowd,
    /// Those of the last step.
    pub events: Vec<Event>,
}

impl Kind for Agents {
    const NAME: &'static str = "crowd";
    type State = Crowd;

    fn state(&self) -> &Crowd {
        &self.crowd
    }

    fn restore(&mut self, state: Crowd) -> Result {
        *self = Agents { crowd: state.restore()?, events: Vec::new() };
        Ok(())
    }
}

/// The caller's ids begin at 1, so that one that was never set finds no agent.
pub(crate) fn number_of(agent: AgentId) -> u64 {
    agent.bits().wrapping_add(1)
}

fn agent_of(number: u64) -> AgentId {
    AgentId::from_bits(number.wrapping_sub(1))
}

fn find(crowd: &Crowd, number: u64) -> Result<&Agent> {
    Ok(crowd.agent(agent_of(number)).ok_or(Refusal::UnknownAgent)?)
}

fn edit<T>(crowd: V4Handle, body: impl FnOnce(&mut Crowd) -> Result<T>) -> Result<T> {
    change(crowd, |own: &mut Agents| body(&mut own.crowd))
}

/// What an agent does while it is not in panic.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum V4GoalKind {
    /// Stand still, but step aside for those who must get past.
    Stand = 0,
    /// Wander, and stand now and then.
    Roam = 1,
    /// Go as near to the velocity `vector` as others and walls allow.
    Velocity = 2,
    /// Find a way to the point `vector`, and stay there.
    Position = 3,
    /// Go to `place`. This is quicker than a position when many go there.
    Place = 4,
    /// Walk to the nearest exit, and leave the crowd.
    Leave = 5,
}

// SAFETY: it is `repr(u32)`.
unsafe impl Choice for V4GoalKind {
    const ALL: &'static [Self] =
        &[Self::Stand, Self::Roam, Self::Velocity, Self::Position, Self::Place, Self::Leave];
}

/// An agent's goal, and how fast it goes there.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct V4Goal {
    /// What it does.
    pub kind: MaybeUninit<V4GoalKind>,
    /// A velocity in metres a second, or a position.
    pub vector: V4Vec3,
    /// Its speed when nobody is in its way, up to 7.5 m/s. With 0, it walks at 1.34 m/s.
    pub speed: f32,
    /// From `v4_crowd_add_place`.
    pub place: u64,
}

impl V4Goal {
    /// # Safety
    /// Its `kind` has been written.
    unsafe fn give(self, agent: Agent, crowd: &Crowd) -> Result<Agent> {
        let vector = Vec3::from(self.vector);
        // SAFETY: passed on.
        let goal = match unsafe { choice("kind", self.kind) }? {
            V4GoalKind::Stand => Goal::Stand,
            V4GoalKind::Roam => Goal::Roam,
            V4GoalKind::Velocity => Goal::Velocity(vector.xz()),
            V4GoalKind::Position => Goal::Position(vector),
            V4GoalKind::Place => Goal::Place(PlaceId::from_bits(self.place.wrapping_sub(1))),
            V4GoalKind::Leave => Goal::Leave,
        };
        let speed = if self.speed == 0.0 { Agent::WALKING_SPEED } else { self.speed };
        let agent = agent.with_goal(goal).with_speed(speed);
        crowd.check(&agent)?;
        Ok(agent)
    }
}

/// An agent to be added.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct V4NewAgent {
    /// Where its feet are.
    pub position: V4Vec3,
    /// From 0.05 to 0.5 m. With 0, it is 0.2 m.
    pub radius: f32,
    /// What it does.
    pub goal: V4Goal,
}

/// An agent after a step.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct V4Agent {
    /// Its id in the crowd.
    pub id: u64,
    /// Where its feet are.
    pub position: V4Vec3,
    /// Its velocity over the ground, in metres a second.
    pub velocity: V4Vec3,
    /// The unit vector along which it means to go, even in a jam. It is 0 while the agent stands.
    pub facing: V4Vec3,
    /// Whether it is fleeing.
    pub is_in_panic: bool,
    /// Whether it has reached its position or its place.
    pub has_arrived: bool,
    /// Whether there is no path to its goal.
    pub is_cut_off: bool,
    /// Whether it is on a ladder or another link.
    pub is_on_link: bool,
}

impl From<&Agent> for V4Agent {
    #[inline]
    fn from(agent: &Agent) -> V4Agent {
        let (velocity, facing) = (agent.velocity(), agent.facing().unwrap_or_default());
        V4Agent {
            id: number_of(agent.id()),
            position: agent.feet().into(),
            velocity: V4Vec3 { x: velocity.x, y: 0.0, z: velocity.y },
            facing: V4Vec3 { x: facing.x, y: 0.0, z: facing.y },
            is_in_panic: agent.is_in_panic(),
            has_arrived: agent.has_arrived(),
            is_cut_off: agent.is_cut_off(),
            is_on_link: agent.is_on_link(),
        }
    }
}

/// Makes an empty crowd. `settings_json` may be null, or such as `{ "rate": 50, "seed": 7 }`. It is
/// stepped 60 times a second unless that says otherwise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_crowd_create(
    settings_json: *const c_char,
    crowd: *mut V4Handle,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (settings, crowd): (Settings, _) =
            unsafe { (settings("settings_json", settings_json)?, out("crowd", crowd)?) };
        settings.check().map_err(Error::invalid)?;
        crowd.write(add(Box::new(Agents { crowd: Crowd::new(settings), events: Vec::new() })));
        Ok(())
    })
}

/// Adds agents, and writes the id of each. An id never finds another agent once its own has gone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_crowd_add(
    crowd: V4Handle,
    agents: *const V4NewAgent,
    count: usize,
    ids: *mut u64,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (agents, ids) =
            unsafe { (array("agents", agents, count)?, array_out("ids", ids, count)?) };
        edit(crowd, |crowd| {
            let checked = agents.iter().enumerate().map(|(index, new)| {
                let agent = Agent::at(Vec3::from(new.position));
                let agent = if new.radius == 0.0 { agent } else { agent.with_radius(new.radius) };
                // SAFETY: the crate's contract.
                unsafe { new.goal.give(agent, crowd) }.map_err(Error::in_item("agents", index))
            });
            for (agent, id) in checked.collect::<Result<Vec<_>>>()?.into_iter().zip(ids) {
                id.write(number_of(crowd.add(agent)?));
            }
            Ok(())
        })
    })
}

/// Removes agents.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_crowd_remove(
    crowd: V4Handle,
    ids: *const u64,
    count: usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let ids = unsafe { array("ids", ids, count) }?;
        edit(crowd, |crowd| {
            for (index, id) in ids.iter().enumerate() {
                find(crowd, *id).map_err(Error::in_item("ids", index))?;
            }
            for id in ids {
                crowd.remove(agent_of(*id));
            }
            Ok(())
        })
    })
}

/// Gives each of `ids` the goal at the same place in `goals`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_crowd_set_goals(
    crowd: V4Handle,
    ids: *const u64,
    goals: *const V4Goal,
    count: usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (ids, goals) = unsafe { (array("ids", ids, count)?, array("goals", goals, count)?) };
        edit(crowd, |crowd| {
            let checked = ids.iter().zip(goals).enumerate().map(|(index, (id, goal))| {
                let agent = find(crowd, *id).map_err(Error::in_item("ids", index))?;
                // SAFETY: the crate's contract.
                let changed = unsafe { goal.give(*agent, crowd) };
                let changed = changed.map_err(Error::in_item("goals", index))?;
                Ok((agent.id(), changed.goal(), changed.speed()))
            });
            for (id, goal, speed) in checked.collect::<Result<Vec<_>>>()? {
                crowd.set_goal(id, goal)?;
                crowd.set_speed(id, speed)?;
            }
            Ok(())
        })
    })
}

/// Teleports agents, as when your own collision has stopped them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_crowd_set_positions(
    crowd: V4Handle,
    agents: *const V4Position,
    count: usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let agents = unsafe { array("agents", agents, count) }?;
        edit(crowd, |crowd| {
            for (index, one) in agents.iter().enumerate() {
                let moved = Agent::at(Vec3::from(one.position));
                let checked = find(crowd, one.id).and_then(|_| Ok(crowd.check(&moved)?));
                checked.map_err(Error::in_item("agents", index))?;
            }
            for one in agents {
                crowd.set_position(agent_of(one.id), Vec3::from(one.position))?;
            }
            Ok(())
        })
    })
}

/// Replaces the exits, by which agents leave and to which they flee.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_crowd_set_exits(
    crowd: V4Handle,
    points: *const V4Vec3,
    count: usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let points = unsafe { array("points", points, count) }?.iter().copied().map(Vec3::from);
        edit(crowd, |crowd| Ok(crowd.set_exit_points(points)?))
    })
}

/// Adds a destination that is the nearest of some points. All who go there share one flow field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_crowd_add_place(
    crowd: V4Handle,
    points: *const V4Vec3,
    count: usize,
    place: *mut u64,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (points, place) = unsafe { (array("points", points, count)?, out("place", place)?) };
        let points = points.iter().copied().map(Vec3::from);
        place.write(edit(crowd, |crowd| Ok(crowd.add_place_at(points)?))?.bits() + 1);
        Ok(())
    })
}

/// Removes a place. Agents that were going there now stand.
#[unsafe(no_mangle)]
pub extern "C" fn v4_crowd_remove_place(crowd: V4Handle, place: u64) -> V4Status {
    let place = PlaceId::from_bits(place.wrapping_sub(1));
    guard(|| {
        edit(crowd, |crowd| {
            Ok(crowd.remove_place(place).then_some(()).ok_or(Refusal::UnknownPlace)?)
        })
    })
}

/// Panics the agents that hear a sound or a shot. The panic spreads to those near them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_crowd_startle(
    crowd: V4Handle,
    stimulus: V4Stimulus,
    level: V4Level,
) -> V4Status {
    // SAFETY: the crate's contract.
    guard(|| unsafe {
        let stimulus = stimulus.read()?;
        level.with(|sight, _| edit(crowd, |crowd| Ok(crowd.startle(&stimulus, sight)?)).map(drop))
    })
}

/// Advances one tick on a mesh. With 0 for that, agents avoid each other in the open, and reach no exit or place.
#[unsafe(no_mangle)]
pub extern "C" fn v4_crowd_step(crowd: V4Handle, mesh: V4Handle) -> V4Status {
    let step = |ground: Option<&Mesh>| {
        change(crowd, |Agents { crowd, events }: &mut Agents| {
            events.clear();
            match ground {
                Some(ground) => events.extend(crowd.step(&ground.mesh)),
                None => events.extend(crowd.step_in_the_open()),
            }
            Ok(())
        })
    };
    guard(|| read_optional(mesh, step))
}

/// Lists every agent, in an order that changes from step to step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_crowd_agents(
    crowd: V4Handle,
    agents: *mut V4Agent,
    capacity: usize,
    count: *mut usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let agents = unsafe { list_out("agents", agents, capacity, count) }?;
        read(crowd, |own: &Agents| agents.fill(own.crowd.agents().iter().map(V4Agent::from)))
    })
}

/// Writes the agent of each of `ids`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_crowd_get(
    crowd: V4Handle,
    ids: *const u64,
    count: usize,
    agents: *mut V4Agent,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (ids, agents) =
            unsafe { (array("ids", ids, count)?, array_out("agents", agents, count)?) };
        read(crowd, |own: &Agents| {
            for (index, (id, slot)) in ids.iter().zip(agents).enumerate() {
                slot.write(find(&own.crowd, *id).map_err(Error::in_item("ids", index))?.into());
            }
            Ok(())
        })
    })
}
