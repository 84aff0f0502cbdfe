use glam::IVec2;
use serde::Deserialize;
use v4_core::content::Named;
use v4_core::{Seconds, TickRate};
use v4_crowd::Agent;

/// In metres a second.
const MIN_SPEED: f32 = 0.1;
const MAX_SPEED: f32 = Agent::TOP_SPEED;
const DEFAULT_LOOK_TIME: Seconds = Seconds(5.0);
const MAX_NODES: usize = 1_000;

/// One stop of a routine. In a file: `{ "waypoint": [4, 2], "task": "Cook", "seconds": 20 }`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Node {
    /// The grid cell at which the task is done.
    pub waypoint: IVec2,
    /// The name of the task, in your game's own words. A file may leave it out.
    #[serde(default)]
    #[serde(serialize_with = "v4_core::hashing::any_case")]
    pub task: String,
    /// How long the task takes. With zero, the character only passes through.
    #[serde(default)]
    pub seconds: Seconds,
}

impl Node {
    /// A node at which `task` is done for `seconds`.
    pub fn new(waypoint: impl Into<IVec2>, task: &str, seconds: Seconds) -> Node {
        Node { waypoint: waypoint.into(), task: task.into(), seconds }
    }
}

/// Why a routine cannot be followed.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum InvalidRoutine {
    #[error("a routine needs at least one node")]
    Empty,
    #[error("a routine has at most {MAX_NODES} nodes")]
    TooLong,
    #[error("the loop takes no time: give a node some seconds, or another waypoint")]
    ZeroLength,
    #[error("a time is zero or more seconds, not {0}")]
    Time(f32),
    #[error("a speed is from {MIN_SPEED} to {MAX_SPEED} m/s, not {0}")]
    Speed(f32),
}

/// A loop of waypoints and tasks. It is a definition: pass the same one to each call on its
/// [`Character`](crate::Character).
#[derive(Clone, Debug, PartialEq)]
pub struct Routine {
    nodes: Vec<Node>,
    pub(crate) rate: TickRate,
    pub(crate) speed: f32,
    pub(crate) looking: Seconds,
    pub(crate) refuge: Option<IVec2>,
}

impl Named for Routine {
    const KIND: &'static str = "routine";
}

impl Routine {
    /// A routine that is walked at 1.34 m/s, by a character that is advanced in ticks of `rate`.
    pub fn new(
        nodes: impl IntoIterator<Item = Node>,
        rate: TickRate,
    ) -> Result<Routine, InvalidRoutine> {
        let nodes: Vec<_> = nodes.into_iter().take(MAX_NODES + 1).collect();
        let first = nodes.first().ok_or(InvalidRoutine::Empty)?;
        nodes.iter().try_for_each(|node| check_time(node.seconds).map(drop))?;
        if nodes.len() > MAX_NODES {
            return Err(InvalidRoutine::TooLong);
        } else if nodes.iter().all(|node| node.seconds.0 == 0.0 && node.waypoint == first.waypoint)
        {
            return Err(InvalidRoutine::ZeroLength);
        }
        Ok(Routine {
            nodes,
            rate,
            speed: Agent::WALKING_SPEED,
            looking: DEFAULT_LOOK_TIME,
            refuge: None,
        })
    }

    /// Sets the walking speed, in metres a second. The character flees at twice that.
    pub fn with_speed(self, speed: f32) -> Result<Routine, InvalidRoutine> {
        (MIN_SPEED..=MAX_SPEED)
            .contains(&speed)
            .then_some(Routine { speed, ..self })
            .ok_or(InvalidRoutine::Speed(speed))
    }

    /// Sets how long the character looks around when it investigates; 5 s by default.
    pub fn with_looking(self, time: Seconds) -> Result<Routine, InvalidRoutine> {
        check_time(time).map(|looking| Routine { looking, ..self })
    }

    /// Sets the cell that the character flees to. With no refuge, a hostile character investigates
    /// instead.
    #[must_use]
    pub fn with_refuge(self, cell: impl Into<IVec2>) -> Routine {
        Routine { refuge: Some(cell.into()), ..self }
    }

    /// The routine's nodes, of which there is at least one.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }
}

fn check_time(time: Seconds) -> Result<Seconds, InvalidRoutine> {
    (time.0.is_finite() && time.0 >= 0.0).then_some(time).ok_or(InvalidRoutine::Time(time.0))
}
