//! Navigation meshes: baking, paths, and what changes while the game runs.

use std::mem::MaybeUninit;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use v4_core::{InvalidState, StateHash};
use v4_navigation::{
    AgentSize, Changes, DoorId, DoorState, Level, Link, LinkId, NavMesh, NavPoint, Navigation,
    ObstacleId, Vec3, Vec3Swizzles, Volume,
};

use crate::objects::{Kind, V4Handle, add, change, read};
use crate::pointers::{Choice, array, array_out, choice, list_out, optional, optional_out, out};
use crate::status::{Error, Result, V4Status, guard};
use crate::values::V4Vec3;

#[derive(Clone)]
pub(crate) struct Mesh {
    pub mesh: NavMesh,
    /// The triangles that it was baked from. A mesh that was read from a file has none.
    pub level: Option<Arc<Level>>,
    state: State,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct State {
    baked: StateHash,
    changes: Changes,
}

impl Kind for Mesh {
    const NAME: &'static str = "mesh";
    type State = State;

    fn state(&self) -> &State {
        &self.state
    }

    fn restore(&mut self, state: State) -> Result {
        InvalidState::unless(state.baked == self.state.baked, "baked", "is another mesh's hash")?;
        self.mesh.restore(&state.changes)?;
        self.state = state;
        Ok(())
    }
}

impl Mesh {
    fn add(mesh: NavMesh, level: Option<Level>) -> V4Handle {
        let state = State { baked: mesh.hash(), changes: mesh.changes().clone() };
        add(Box::new(Mesh { mesh, level: level.map(Arc::new), state }))
    }

    fn nearest(&self, point: V4Vec3) -> Result<NavPoint> {
        let nearest = self.mesh.nearest(point.finite()?);
        nearest.ok_or_else(|| Error::refused("no-ground", "the mesh has no walkable ground"))
    }
}

fn edit<T>(
    mesh: V4Handle,
    body: impl FnOnce(&mut NavMesh) -> std::result::Result<T, v4_navigation::Refusal>,
) -> Result<T> {
    change(mesh, |own: &mut Mesh| {
        let result = body(&mut own.mesh)?;
        own.state.changes = own.mesh.changes().clone();
        Ok(result)
    })
}

/// How big an agent is, and what it can walk up.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct V4AgentSize {
    /// How far it keeps from walls, in metres.
    pub radius: f32,
    /// The least headroom, in metres.
    pub height: f32,
    /// The highest step, in metres.
    pub climb: f32,
    /// The steepest slope.
    pub slope_degrees: f32,
}

/// An upright box.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct V4Box {
    /// Its centre.
    pub center: V4Vec3,
    /// Its whole width, height and depth.
    pub size: V4Vec3,
    /// How far it is turned about Y, in radians. A quarter turn takes +Z to +X.
    pub yaw: f32,
}

impl From<V4Box> for Volume {
    fn from(V4Box { center, size, yaw }: V4Box) -> Volume {
        Volume::cuboid(center.into(), size.into()).turned(yaw)
    }
}

/// Whether a door can be passed.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum V4DoorState {
    /// Anyone can pass, and see through.
    Open = 0,
    /// Nobody can.
    Closed = 1,
}

// SAFETY: it is `repr(u32)`.
unsafe impl Choice for V4DoorState {
    const ALL: &'static [Self] = &[Self::Open, Self::Closed];
}

impl From<V4DoorState> for DoorState {
    fn from(state: V4DoorState) -> DoorState {
        if state == V4DoorState::Open { DoorState::Open } else { DoorState::Closed }
    }
}

/// Bakes a mesh from triangles, each of three `indices`. Ground is where the cross product
/// (b - a) x (c - a) points up. `agent` may be null, for a person.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_mesh_bake(
    vertices: *const V4Vec3,
    vertex_count: usize,
    indices: *const u32,
    index_count: usize,
    agent: *const V4AgentSize,
    mesh: *mut V4Handle,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract, and a `V4Vec3` has the layout of three floats.
        let (vertices, indices, agent, mesh) = unsafe {
            let vertices = array("vertices", vertices.cast::<[f32; 3]>(), vertex_count)?;
            let indices = array("indices", indices, index_count)?;
            (vertices, indices, optional("agent", agent)?, out("mesh", mesh)?)
        };
        let mut size = AgentSize::default();
        if let Some(agent) = agent {
            (size.radius, size.height) = (agent.radius, agent.height);
            (size.climb, size.slope_degrees) = (agent.climb, agent.slope_degrees);
        }
        let level = Level::from_arrays(vertices, indices).map_err(Error::invalid)?;
        let baked = NavMesh::bake(&level, size).map_err(Error::invalid)?;
        mesh.write(Mesh::add(baked, Some(level)));
        Ok(())
    })
}

/// Reads a mesh that `v4 nav bake --out` or `v4_mesh_to_bytes` wrote. It has no triangles to block sight.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_mesh_from_bytes(
    bytes: *const u8,
    size: usize,
    mesh: *mut V4Handle,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (bytes, mesh) = unsafe { (array("bytes", bytes, size)?, out("mesh", mesh)?) };
        let read = NavMesh::from_bytes(bytes).map_err(|it| Error::new(V4Status::BadContent, it))?;
        mesh.write(Mesh::add(read, None));
        Ok(())
    })
}

/// Writes the mesh as it was baked, with no doors, obstacles or links, for a file that ships with a game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_mesh_to_bytes(
    mesh: V4Handle,
    bytes: *mut u8,
    capacity: usize,
    count: *mut usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let bytes = unsafe { list_out("bytes", bytes, capacity, count) }?;
        read(mesh, |own: &Mesh| bytes.fill(own.mesh.to_bytes().into_iter()))
    })
}

/// Lists the points of the shortest path, from its start to its end. If the goal cannot be reached, the
/// path ends as near as it can get, and `is_partial` says so. That may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_mesh_path(
    mesh: V4Handle,
    from: V4Vec3,
    to: V4Vec3,
    is_partial: *mut bool,
    points: *mut V4Vec3,
    capacity: usize,
    count: *mut usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (is_partial, points) = unsafe {
            (optional_out("is_partial", is_partial)?, list_out("points", points, capacity, count)?)
        };
        let path = read(mesh, |own: &Mesh| Ok(own.mesh.path(from.into(), to.into())?))?;
        if let Some(is_partial) = is_partial {
            is_partial.write(path.is_partial());
        }
        points.fill(path.points().iter().map(|point| (*point).into()))
    })
}

/// Writes the nearest walkable point to each of `points`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_mesh_nearest(
    mesh: V4Handle,
    points: *const V4Vec3,
    count: usize,
    nearest: *mut V4Vec3,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (points, nearest) =
            unsafe { (array("points", points, count)?, array_out("nearest", nearest, count)?) };
        read(mesh, |own: &Mesh| {
            for (index, (point, nearest)) in points.iter().zip(nearest).enumerate() {
                let found = own.nearest(*point).map_err(Error::in_item("points", index))?;
                nearest.write(found.position.into());
            }
            Ok(())
        })
    })
}

/// Takes a step along the ground from each of `points`, sliding along walls, and writes where each ends.
/// A step's Y is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_mesh_move(
    mesh: V4Handle,
    points: *const V4Vec3,
    steps: *const V4Vec3,
    count: usize,
    ends: *mut V4Vec3,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (points, steps, ends) = unsafe {
            let ends = array_out("ends", ends, count)?;
            (array("points", points, count)?, array("steps", steps, count)?, ends)
        };
        read(mesh, |own: &Mesh| {
            for (index, end) in ends.iter_mut().enumerate() {
                let from = own.nearest(points[index]).map_err(Error::in_item("points", index))?;
                let step: Vec3 = steps[index].finite().map_err(Error::in_item("steps", index))?;
                end.write(own.mesh.move_along(from, step.xz()).position.into());
            }
            Ok(())
        })
    })
}

/// Carves a hole under a box, such as a crate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_mesh_add_obstacle(
    mesh: V4Handle,
    volume: V4Box,
    obstacle: *mut u64,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let obstacle = unsafe { out("obstacle", obstacle) }?;
        obstacle.write(edit(mesh, |mesh| mesh.add_obstacle(volume.into()))?.0);
        Ok(())
    })
}

/// Gives an obstacle another place or size.
#[unsafe(no_mangle)]
pub extern "C" fn v4_mesh_move_obstacle(mesh: V4Handle, obstacle: u64, volume: V4Box) -> V4Status {
    guard(|| edit(mesh, |mesh| mesh.move_obstacle(ObstacleId(obstacle), volume.into())))
}

/// Removes an obstacle, and so fills its hole.
#[unsafe(no_mangle)]
pub extern "C" fn v4_mesh_remove_obstacle(mesh: V4Handle, obstacle: u64) -> V4Status {
    guard(|| edit(mesh, |mesh| mesh.remove_obstacle(ObstacleId(obstacle))))
}

/// Adds a door, whose box is the leaf when it is shut. Bake the level with the doorway open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_mesh_add_door(
    mesh: V4Handle,
    volume: V4Box,
    state: MaybeUninit<V4DoorState>,
    door: *mut u64,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let (state, door) = unsafe { (choice("state", state)?, out("door", door)?) };
        door.write(edit(mesh, |mesh| mesh.add_door(volume.into(), state.into()))?.0);
        Ok(())
    })
}

/// Opens or closes a door.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_mesh_set_door(
    mesh: V4Handle,
    door: u64,
    state: MaybeUninit<V4DoorState>,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let state = unsafe { choice("state", state) }?;
        edit(mesh, |mesh| mesh.set_door(DoorId(door), state.into()))
    })
}

/// Removes a door, and leaves its doorway open.
#[unsafe(no_mangle)]
pub extern "C" fn v4_mesh_remove_door(mesh: V4Handle, door: u64) -> V4Status {
    guard(|| edit(mesh, |mesh| mesh.remove_door(DoorId(door))))
}

/// Adds a ladder or a jump between two points of the mesh.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_mesh_add_link(
    mesh: V4Handle,
    from: V4Vec3,
    to: V4Vec3,
    is_two_way: bool,
    link: *mut u64,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let link = unsafe { out("link", link) }?;
        let make = if is_two_way { Link::two_way } else { Link::one_way };
        link.write(edit(mesh, |mesh| mesh.add_link(make(from.into(), to.into())))?.0);
        Ok(())
    })
}

/// Removes a link.
#[unsafe(no_mangle)]
pub extern "C" fn v4_mesh_remove_link(mesh: V4Handle, link: u64) -> V4Status {
    guard(|| edit(mesh, |mesh| mesh.remove_link(LinkId(link))))
}
