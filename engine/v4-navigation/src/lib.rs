#![doc = include_str!("../README.md")]

mod agent_size;
mod area;
#[cfg(feature = "bake")]
mod bake;
mod describe;
mod geometry;
mod grid;
mod level;
mod link;
mod mesh;
mod nav_path;
mod nav_ref;
mod navigation;
mod scenario;
mod search;
mod surface;
mod volume;

pub use agent_size::{AgentSize, InvalidSetting};
pub use area::{Area, Filter, Ground};
#[cfg(feature = "bake")]
pub use bake::{BakeError, BakeProgress, BakeSettings, FloorSides};
pub use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
pub use grid::{
    Flow, FlowField, FlowSearch, Grid, GridField, GridSnapshot, InvalidGrid, MovingAiMap,
    OutOfWork, Path, Pathfinder, Trip, Walls,
};
pub use level::{InvalidLevel, Level, LevelPart, LevelWithMesh, Mark, Moved, RayHit, Triangle};
pub use link::{Link, LinkCrossing, LinkDirection, LinkId};
pub use mesh::{
    AreaId, Changes, DoorId, DoorState, FieldSearch, FilteredMesh, HostPolygon, InvalidMeshFile,
    InvalidPolygons, MeshField, MeshPolygon, MeshStats, MeshTrip, NavMesh, ObstacleId, PathSearch,
    Refusal,
};
pub use nav_path::{NavPath, NoPath, PathEnd};
pub use nav_ref::{AsNav, NavRef};
pub use navigation::{DistanceField, GroundRay, Heading, NavPoint, Navigation};
pub use v4_core::content::{ContentError, Document, Files};
pub use v4_core::{InvalidState, Rng, StateHash, Surroundings};
pub use volume::Volume;

// So that a game needs no second dependency to name a type.
pub use {glam, v4_core};
