use glam::{IVec2, Vec3, Vec3Swizzles};
use serde::Deserialize;
use v4_core::content::Named;
use v4_core::{Point, Seconds, TickRate};
use v4_crowd::Agent;

use crate::waypoint::Waypoint;

/// In metres a second.
const MIN_SPEED: f32 = 0.1;
const MAX_SPEED: f32 = Agent::TOP_SPEED;
const DEFAULT_LOOK_TIME: Seconds = Seconds(5.0);
const DEFAULT_RUNNING: f32 = 2.0;
const RUNNING: std::ops::RangeInclusive<f32> = 1.0..=10.0;
const MAX_NODES: usize = 1_000;

/// One stop of a routine. In a file: `{ "waypoint": [4, 2], "task": "Cook", "seconds": 20 }`, or with
/// `[4.5, 3, 2.5]` for a point on any storey.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "WrittenNode")]
#[non_exhaustive]
pub struct Node {
    /// The grid cell at which the task is done, unless it has a `point`.
    pub waypoint: IVec2,
    /// The point at which the task is done, in metres with Y up.
    pub point: Option<Vec3>,
    /// The name of the task, in your game's own words. A file may leave it out.
    pub task: String,
    /// How long the task takes. With zero, the character only passes through.
    pub seconds: Seconds,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct WrittenNode {
    /// A cell as two whole numbers, or a point as three numbers.
    waypoint: Waypoint,
    /// What the character does there.
    #[serde(default)]
    task: String,
    /// How long it stays.
    #[serde(default)]
    seconds: Seconds,
}

#[cfg(feature = "schema")]
v4_core::written_as!([] Node, WrittenNode);

impl From<WrittenNode> for Node {
    fn from(WrittenNode { waypoint, task, seconds }: WrittenNode) -> Node {
        match waypoint {
            Waypoint::Cell(cell) => Node::new(cell, &task, seconds),
            Waypoint::Point(point) => Node::at(point, &task, seconds),
        }
    }
}

impl Node {
    /// A node at a cell, at which `task` is done for `seconds`.
    pub fn new(waypoint: impl Into<IVec2>, task: &str, seconds: Seconds) -> Node {
        Node { waypoint: waypoint.into(), point: None, task: task.into(), seconds }
    }

    /// A node at a point, which can be on any storey of a mesh. On a grid it stands for its cell.
    pub fn at(point: impl Point, task: &str, seconds: Seconds) -> Node {
        let point = point.y_up();
        Node { point: Some(point), ..Node::new(point.xz().floor().as_ivec2(), task, seconds) }
    }

    pub(crate) fn place(&self) -> Waypoint {
        self.point.map_or(Waypoint::Cell(self.waypoint), Waypoint::Point)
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
    #[error("running is from {least} to {most} times as fast as walking, not {0}", least = RUNNING.start(), most = RUNNING.end())]
    Running(f32),
    #[error("a point is infinite or not a number")]
    NotFinite,
}

/// A loop of waypoints and tasks. It is a definition: pass the same one to each call on its
/// [`Character`](crate::Character).
#[derive(Clone, Debug, PartialEq)]
pub struct Routine {
    nodes: Vec<Node>,
    pub(crate) rate: TickRate,
    pub(crate) speed: f32,
    pub(crate) looking: Seconds,
    pub(crate) running: f32,
    pub(crate) refuge: Option<Waypoint>,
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
        } else if !nodes.iter().all(|node| node.place().is_finite()) {
            return Err(InvalidRoutine::NotFinite);
        } else if nodes.iter().all(|node| node.seconds.0 == 0.0 && node.place() == first.place()) {
            return Err(InvalidRoutine::ZeroLength);
        }
        Ok(Routine {
            nodes,
            rate,
            speed: Agent::WALKING_SPEED,
            looking: DEFAULT_LOOK_TIME,
            running: DEFAULT_RUNNING,
            refuge: None,
        })
    }

    /// Sets the walking speed, in metres a second.
    pub fn with_speed(self, speed: f32) -> Result<Routine, InvalidRoutine> {
        (MIN_SPEED..=MAX_SPEED)
            .contains(&speed)
            .then_some(Routine { speed, ..self })
            .ok_or(InvalidRoutine::Speed(speed))
    }

    /// Sets how many times as fast the character goes when it chases or flees; 2 by default.
    pub fn with_running(self, running: f32) -> Result<Routine, InvalidRoutine> {
        RUNNING
            .contains(&running)
            .then_some(Routine { running, ..self })
            .ok_or(InvalidRoutine::Running(running))
    }

    /// Sets how long the character looks around when it investigates; 5 s by default.
    pub fn with_looking(self, time: Seconds) -> Result<Routine, InvalidRoutine> {
        check_time(time).map(|looking| Routine { looking, ..self })
    }

    /// Sets the cell that the character flees to. With no refuge, a hostile character gives
    /// chase instead.
    #[must_use]
    pub fn with_refuge(self, cell: impl Into<IVec2>) -> Routine {
        Routine { refuge: Some(Waypoint::Cell(cell.into())), ..self }
    }

    /// Sets the refuge to a point, which can be on any storey of a mesh.
    pub fn with_refuge_at(self, point: impl Point) -> Result<Routine, InvalidRoutine> {
        let refuge = Waypoint::Point(point.y_up());
        refuge
            .is_finite()
            .then_some(Routine { refuge: Some(refuge), ..self })
            .ok_or(InvalidRoutine::NotFinite)
    }

    /// Whether it has a refuge to flee to.
    pub fn has_refuge(&self) -> bool {
        self.refuge.is_some()
    }

    /// The routine's nodes, of which there is at least one.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }
}

fn check_time(time: Seconds) -> Result<Seconds, InvalidRoutine> {
    (time.0.is_finite() && time.0 >= 0.0).then_some(time).ok_or(InvalidRoutine::Time(time.0))
}
