//! What a bake is given, and what it can refuse.

use glam::Vec3;

use crate::agent_size::{AgentSize, InvalidSetting};

/// An agent is this many voxels high.
pub(super) const HEIGHT_IN_VOXELS: u16 = 72;
/// The most cells that one bake visits. It is about 10 km² at the default size.
pub(super) const MAX_CELLS: u64 = 1 << 28;
pub(super) const MAX_STOREYS: usize = 60;

/// How to bake a mesh. The defaults suit most levels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BakeSettings {
    /// The agent that the mesh is for.
    pub agent: AgentSize,
    /// The width of a voxel, in metres, from a hundredth of the agent's radius up. An opening is
    /// sure to be found if it is four voxels wider than the agent. Half the width takes about four
    /// times as long. The default, `None`, is half the radius, or less for steep slopes or a low climb.
    pub cell_size: Option<f32>,
    /// The width of a tile, in voxels, from 16 to 1,024. The default is 128.
    pub tile_cells: u32,
    /// An island with fewer square metres than this is left out, as the top of a table. The default is 2.
    pub least_island_area: f32,
    /// Which side of a triangle can be walked on.
    pub floors: FloorSides,
}

/// Which side of a level triangle is a floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FloorSides {
    /// The front, from which its corners go anticlockwise, as in glTF and OBJ. So the back of a
    /// ceiling is no floor.
    #[default]
    Front,
    /// Whichever is up, for a level whose triangles are wound the other way, or both ways.
    Either,
}

impl Default for BakeSettings {
    fn default() -> BakeSettings {
        BakeSettings {
            agent: AgentSize::default(),
            cell_size: None,
            tile_cells: 128,
            least_island_area: 2.0,
            floors: FloorSides::Front,
        }
    }
}

/// How far a bake has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BakeProgress {
    /// The tiles that are finished.
    pub done: usize,
    /// The tiles in all.
    pub total: usize,
}

/// Why a level gives no mesh.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum BakeError {
    #[error(transparent)]
    Setting(#[from] InvalidSetting),
    #[error("the level has no triangles with any area")]
    Empty,
    #[error("nothing is level enough, and has room enough, for this agent on voxels of this size; the level should be in metres, with Y up and its floors facing up, and is {:.1} x {:.1} x {:.1} m", .size.x, .size.y, .size.z)]
    NothingWalkable { size: Vec3 },
    #[error(
        "the level seems to be inside out: most of its floors face down; wind their corners anticlockwise, or bake it two-sided"
    )]
    InsideOut,
    #[error(
        "the level takes {cells} cells of {cell_size} m, and the limit is {MAX_CELLS}; check its scale, or use larger cells"
    )]
    TooLarge { cells: u64, cell_size: f32 },
    #[error(
        "near x = {x:.0}, z = {z:.0} the level is over {limit:.0} m from bottom to top; check its scale, or leave out the sky"
    )]
    TooTall { x: f32, z: f32, limit: f32 },
    #[error("near x = {x:.0}, z = {z:.0} the level has more than {MAX_STOREYS} storeys")]
    TooManyStoreys { x: f32, z: f32 },
    #[error("the bake was cancelled")]
    Cancelled,
}

/// The settings, in voxels.
#[derive(Clone, Copy)]
pub(super) struct Measures {
    /// A voxel's width and height, in metres.
    pub cell_size: f32,
    pub cell_height: f32,
    pub radius: u16,
    pub climb: u16,
    pub tile: i32,
    least_normal_y: f32,
    floors: FloorSides,
}

impl Measures {
    pub(super) fn new(settings: &BakeSettings) -> Result<Measures, InvalidSetting> {
        let agent = settings.agent;
        agent.check()?;
        let gradient = libm::tanf(agent.slope_degrees.to_radians());
        let cell_size = settings.cell_size.unwrap_or_else(|| {
            // A slope must rise by less than the climb over two cells, or it looks like a ledge.
            let widest = (agent.climb / (2.0 * gradient)).max(agent.radius / 8.0).max(0.025);
            let radius = if agent.radius > 0.0 { agent.radius.max(0.05) } else { 0.2 };
            radius / (radius / widest - 1e-3).ceil().max(2.0)
        });
        InvalidSetting::check("cell size", cell_size, (agent.radius / 100.0).max(0.01)..=50.0)?;
        InvalidSetting::check("width of a tile", settings.tile_cells as f32, 16.0..=1024.0)?;
        InvalidSetting::check("least area of an island", settings.least_island_area, 0.0..=1e9)?;
        let cell_height = agent.height / f32::from(HEIGHT_IN_VOXELS);
        let climb = agent.climb.max(2.0 * cell_size * gradient + cell_height);
        Ok(Measures {
            cell_size,
            cell_height,
            radius: ((agent.radius / cell_size - 1e-3).ceil() as u16).max(1),
            climb: ((climb / cell_height + 1e-3) as u16).min(HEIGHT_IN_VOXELS),
            tile: settings.tile_cells as i32,
            least_normal_y: agent.least_normal_y(),
            floors: settings.floors,
        })
    }

    /// Whether a triangle with this unit normal can be stood on.
    #[inline]
    pub(super) fn is_floor(&self, normal: Vec3) -> bool {
        (if self.floors == FloorSides::Either { normal.y.abs() } else { normal.y })
            >= self.least_normal_y
    }

    /// How many cells around a tile must be known for those at its edge, and just beyond, to come
    /// out as they do in the next tile.
    pub(super) fn border(&self) -> i32 {
        i32::from(self.radius) + 3
    }
}
