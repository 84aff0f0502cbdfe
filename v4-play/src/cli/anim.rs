//! The flags of `anim`.

use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand};

#[derive(Debug, Subcommand)]
pub(crate) enum Anim {
    /// Print where each joint is, in the file's own units and axes
    #[command(after_help = "Example:\n  v4 anim pose walk.bvh --frame 12 --json")]
    Pose(PoseArgs),
    /// Drive a character round a course by motion matching, and measure it
    #[command(after_help = "Example:\n  v4 anim match clips/*.bvh --gif course.gif")]
    Match(MatchArgs),
}

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("when").required(true))]
pub(crate) struct PoseArgs {
    /// A BVH, glTF or GLB file
    pub file: PathBuf,
    /// Counting from 0
    #[arg(long, value_name = "N", group = "when")]
    pub frame: Option<usize>,
    /// From the clip's start
    #[arg(long, value_name = "SECONDS", group = "when", allow_negative_numbers = true)]
    pub time: Option<f32>,
    /// Which of a glTF file's animations [default: the first]
    #[arg(long, value_name = "NAME")]
    pub clip: Option<String>,
}

#[derive(Debug, Args)]
pub(crate) struct MatchArgs {
    /// BVH, glTF or GLB files of one skeleton [default: the built-in figure's clips]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The joints of the left leg [default: found by the names of the feet]
    #[arg(long, value_name = "HIP,KNEE,ANKLE[,TOE]", value_parser = leg, requires_all = ["right_leg", "files"])]
    pub left_leg: Option<[String; 4]>,
    /// The joints of the right leg
    #[arg(long, value_name = "HIP,KNEE,ANKLE[,TOE]", value_parser = leg, requires = "left_leg")]
    pub right_leg: Option<[String; 4]>,
    /// Let planted feet slide
    #[arg(long)]
    pub no_foot_locking: bool,
    /// Draw the whole course to this file
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// Draw its last moment to this file
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
}

/// A leg with no toe stands on its ankle.
fn leg(text: &str) -> Result<[String; 4], &'static str> {
    match Vec::from_iter(text.split(',').map(str::trim))[..] {
        [hip, knee, ankle] => Ok([hip, knee, ankle, ankle].map(String::from)),
        [hip, knee, ankle, toe] => Ok([hip, knee, ankle, toe].map(String::from)),
        _ => Err("name three or four joints, with commas between them"),
    }
}
