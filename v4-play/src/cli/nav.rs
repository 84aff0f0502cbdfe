//! The flags of `nav`.

use std::path::PathBuf;

use clap::{Args, Subcommand, value_parser};
use glam::Vec3;
use v4_navigation::AgentSize;

#[derive(Debug, Subcommand)]
pub(crate) enum Nav {
    /// Bake a navigation mesh from an OBJ or glTF level
    #[command(
        after_help = "Example:\n  v4 nav bake keep.glb --radius 0.3 --out keep.nav --png keep.png"
    )]
    Bake(BakeArgs),
    /// Find paths on a level, or on a mesh that was baked before
    #[command(
        after_help = "Example:\n  v4 nav path keep.nav --from -3,0,8 --to 12,6,4 --png path.png\n\n\
        The exit status is 0 whether or not there is a path."
    )]
    Path(NavPathArgs),
}

#[derive(Debug, Args)]
pub(crate) struct BakeArgs {
    /// An .obj, .gltf or .glb file, with Y up
    pub level: PathBuf,
    #[command(flatten)]
    pub baking: Baking,
    /// Write the mesh to this file
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Draw the mesh and its storeys to this file
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct NavPathArgs {
    /// An .obj, .gltf or .glb file, or a mesh from `v4 nav bake --out`
    pub level: PathBuf,
    /// Where a path starts, in metres after scaling; give it and --to again for more
    #[arg(long, value_name = "X,Y,Z", value_parser = point, allow_hyphen_values = true, required = true)]
    pub from: Vec<Vec3>,
    /// Where that path should end
    #[arg(long, value_name = "X,Y,Z", value_parser = point, allow_hyphen_values = true, required = true)]
    pub to: Vec<Vec3>,
    #[command(flatten)]
    pub baking: Baking,
    /// Draw the mesh and the paths to this file
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Baking", allow_negative_numbers = true)]
pub(crate) struct Baking {
    /// The metres in one unit of the file, such as 0.01 for centimetres [default: 1]
    #[arg(long, value_name = "FACTOR")]
    pub scale: Option<f32>,
    /// How far the agent keeps from walls [default: 0.4]
    #[arg(long, value_name = "METRES")]
    pub radius: Option<f32>,
    /// The headroom that it needs [default: 1.8]
    #[arg(long, value_name = "METRES")]
    height: Option<f32>,
    /// The highest step that it can take [default: 0.5, or its height if that is less]
    #[arg(long, value_name = "METRES")]
    climb: Option<f32>,
    /// The steepest slope that it can walk on [default: 45]
    #[arg(long, value_name = "DEGREES")]
    slope: Option<f32>,
    /// The width of a voxel; smaller finds narrower gaps, and takes longer [default: half the radius, or less]
    #[arg(long, value_name = "METRES")]
    pub cell_size: Option<f32>,
    /// Walk on the backs of triangles too, for a level that is inside out
    #[arg(long)]
    pub two_sided: bool,
    /// How many threads to bake on; the mesh is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
}

impl Baking {
    /// Whether a flag was given that means something only for a level.
    pub(crate) fn has_flags_for_a_level(&self) -> bool {
        self.two_sided || self.scale.or(self.height).or(self.climb).or(self.slope).is_some()
    }

    /// `agent`, with each measure that was given in place of its own.
    pub(crate) fn applied_to(&self, agent: AgentSize) -> AgentSize {
        let height = self.height.unwrap_or(agent.height);
        AgentSize {
            radius: self.radius.unwrap_or(agent.radius),
            height,
            climb: self.climb.unwrap_or(agent.climb.min(height)),
            slope_degrees: self.slope.unwrap_or(agent.slope_degrees),
        }
    }
}

pub(super) fn point(text: &str) -> Result<Vec3, &'static str> {
    let numbers: Option<Vec<f32>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    let point = numbers.and_then(|numbers| <[f32; 3]>::try_from(numbers).ok()).map(Vec3::from);
    point
        .filter(|point| point.is_finite())
        .ok_or("write three numbers with commas between them, as in -3,0,8.5")
}
