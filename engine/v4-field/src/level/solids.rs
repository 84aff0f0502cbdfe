//! A level with storeys as `v4-navigation` has it: triangles for rays and bodies, and a mesh for paths.

use std::ops::ControlFlow;
use std::sync::OnceLock;

use glam::Vec3;
use v4_navigation::{AgentSize, BakeSettings, DoorId, DoorState, Link, NavMesh, Triangle, Volume};

use super::{Barrier, Ground, InvalidLevel, Level};
use crate::{STOREY, at_height};

/// The capsule that walks, which is slim enough for a door of one square.
pub(crate) const BODY: AgentSize =
    AgentSize { radius: 0.25, height: 1.8, climb: 0.35, slope_degrees: 45.0 };
/// Eight to a square, so that the edges of tiles fall on those of voxels. In metres.
const VOXEL: f32 = 0.125;

/// What a triangle stops.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Role {
    Solid,
    /// Bodies, but not sight or shots.
    Fence,
    /// Everything, while the barrier with this index is shut.
    Barrier(u16),
}

#[derive(Debug)]
pub(crate) struct Solids {
    pub triangles: v4_navigation::Level,
    /// By triangle.
    pub roles: Vec<Role>,
    /// With every barrier shut.
    pub mesh: NavMesh,
    /// By barrier.
    doors: Vec<DoorId>,
    /// With the doors open, and with the panels too.
    opened: [OnceLock<NavMesh>; 2],
}

impl Solids {
    pub(crate) fn of_tiles(level: &Level) -> Result<Solids, InvalidLevel> {
        // A face that lies exactly between two voxels would fill both, and narrow every doorway.
        Solids::bake(level, level.triangles(0.0), &level.triangles(0.002))
    }

    /// The mesh is baked from `walked`.
    pub(crate) fn bake(
        level: &Level,
        mut faces: Vec<(Triangle, Role)>,
        walked: &[(Triangle, Role)],
    ) -> Result<Solids, InvalidLevel> {
        let key = if level.model.is_some() { "model" } else { "storeys" };
        let solid = walked.iter().map(|(face, _)| *face);
        let solid = v4_navigation::Level::new(solid).map_err(InvalidLevel::at(key))?;
        let settings =
            BakeSettings { agent: BODY, cell_size: Some(VOXEL), ..BakeSettings::default() };
        let mut mesh = NavMesh::bake_with(&solid, &settings, |_| ControlFlow::Continue(()))
            .map_err(InvalidLevel::at(key))?;

        let mut doors = Vec::new();
        for (index, &Barrier { low, high, .. }) in (0..).zip(&level.barriers) {
            let leaf = Volume::cuboid(low.midpoint(high), high - low);
            doors.push(mesh.add_door(leaf, DoorState::Closed).map_err(InvalidLevel::at(key))?);
            faces.extend(Triangle::box_between(low, high).map(|face| (face, Role::Barrier(index))));
        }
        for (foot, top) in
            level.squares().filter_map(|foot| Some((foot, level.top_of_ladder(foot)?)))
        {
            mesh.add_link(Link::two_way(foot.center(), top.center()))
                .map_err(InvalidLevel::at(key))?;
        }
        let far = at_height(level.size().as_vec2(), f32::from(level.storeys() + 1) * STOREY);
        let edge = Triangle::box_between(Vec3::NEG_Y * STOREY, far);
        faces.extend(edge.map(|face| (face, Role::Fence)));

        let (faces, roles): (Vec<_>, _) = faces.into_iter().unzip();
        let triangles = v4_navigation::Level::new(faces).map_err(InvalidLevel::at(key))?;
        Ok(Solids { triangles, roles, mesh, doors, opened: Default::default() })
    }

    /// A copy of a mesh of this level, with the barriers that `is_open` admits opened.
    pub(crate) fn opening(
        &self,
        mesh: &NavMesh,
        level: &Level,
        is_open: impl Fn(&Barrier) -> bool,
    ) -> NavMesh {
        let mut mesh = mesh.clone();
        for (_, door) in
            level.barriers.iter().zip(&self.doors).filter(|(barrier, _)| is_open(barrier))
        {
            // Each of these doors was added to the mesh when it was baked.
            _ = mesh.set_door(*door, DoorState::Open);
        }
        mesh
    }

    /// The mesh for one who can open doors, and panels too if they are among `opens`.
    pub(crate) fn mesh_through(&self, level: &Level, opens: &[Ground]) -> &NavMesh {
        let has_panels = opens.contains(&Ground::Panel);
        self.opened[usize::from(has_panels)].get_or_init(|| {
            self.opening(&self.mesh, level, |barrier| has_panels || barrier.is == Ground::Door)
        })
    }
}
