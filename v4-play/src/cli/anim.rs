//! The flags of `anim`.

use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand};
use v4_animation::figure::Outfit;

#[derive(Debug, Subcommand)]
pub(crate) enum Anim {
    /// Print where each joint is, in the file's own units and axes
    #[command(after_help = "Example:\n  v4 anim pose walk.bvh --frame 12 --json")]
    Pose(PoseArgs),
    /// Drive a character round a course by motion matching, and measure it
    #[command(after_help = "Example:\n  v4 anim match clips/*.bvh --gif course.gif")]
    Match(MatchArgs),
    /// Play a character through an animation graph or a clip, and film it
    #[command(
        after_help = "Example:\n  v4 anim play Knight.glb --graph knight.json --at 1:speed=3 --at 2:Strike --png strip.png"
    )]
    Play(GraphArgs),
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

#[derive(Debug, Args)]
pub(crate) struct GraphArgs {
    /// A glTF, GLB or BVH file [default: the built-in figure, with its own graph]
    pub file: Option<PathBuf>,
    /// What the built-in figure wears
    #[arg(long, default_value = "operator", conflicts_with = "file")]
    pub outfit: Outfit,
    /// The animation graph
    #[arg(long, value_name = "FILE")]
    pub graph: Option<PathBuf>,
    /// Play just this clip [default: with no graph, the file's first]
    #[arg(long, value_name = "NAME", conflicts_with = "graph")]
    pub clip: Option<String>,
    /// Loop that clip
    #[arg(long = "loop", conflicts_with = "graph")]
    pub loops: bool,
    /// Add another character's clips, retargeted
    #[arg(long, value_name = "FILE")]
    pub borrow: Vec<PathBuf>,
    /// At a time, set a parameter (1:speed=3), play a montage or fire a trigger (2:Strike), or stop a montage (3:-Strike)
    #[arg(long, value_name = "SECONDS:WHAT", value_parser = cue)]
    pub at: Vec<Cue>,
    /// How long to play, up to 60
    #[arg(long, default_value_t = 4.0, value_parser = seconds)]
    pub seconds: f32,
    /// When the film begins
    #[arg(long, value_name = "SECONDS", default_value_t = 0.0, value_parser = seconds)]
    pub from: f32,
    /// Climb a slope of up to 45 degrees; below 0, go down it
    #[arg(long, value_name = "DEGREES", allow_negative_numbers = true, value_parser = |it: &str| within(it, -45.0, 45.0))]
    pub slope: Option<f32>,
    /// Climb stairs
    #[arg(long, conflicts_with = "slope")]
    pub stairs: bool,
    /// Where the camera stands: 0 is in front, and 90 on the left
    #[arg(long, value_name = "DEGREES", default_value_t = -65.0, allow_negative_numbers = true, value_parser = |it: &str| within(it, -360.0, 360.0))]
    pub camera: f32,
    /// Meshes to leave out, such as spare weapons
    #[arg(long, value_name = "MESH,…", value_delimiter = ',')]
    pub hide: Vec<String>,
    /// Draw a film strip to this file
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// How many frames the strip has
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = clap::value_parser!(u32).range(1..=64))]
    pub frames: u32,
    /// Draw the whole film to this file
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
}

/// One `--at`.
#[derive(Clone, Debug)]
pub(crate) struct Cue {
    pub time: f32,
    pub order: Order,
}

#[derive(Clone, Debug)]
pub(crate) enum Order {
    Set(String, f32),
    /// A trigger or a montage.
    Start(String),
    Stop(String),
}

fn within(text: &str, least: f32, most: f32) -> Result<f32, String> {
    let number = text.trim().parse().ok().filter(|it| (least..=most).contains(it));
    number.ok_or(format!("expected a number from {least} to {most}"))
}

fn seconds(text: &str) -> Result<f32, String> {
    within(text, 0.0, 60.0)
}

fn cue(text: &str) -> Result<Cue, String> {
    let (time, what) =
        text.split_once(':').ok_or("expected a time and a colon first, as in 1:speed=3")?;
    let order = match what.trim().split_once('=') {
        Some((name, value)) => {
            let flag = value.trim().to_lowercase().parse::<bool>().map(f32::from);
            let value = flag
                .or(value.trim().parse())
                .map_err(|_| "expected a number, true or false after `=`")?;
            Order::Set(name.trim().into(), value)
        }
        None if let Some(name) = what.trim().strip_prefix('-') => Order::Stop(name.into()),
        None => Order::Start(what.trim().into()),
    };
    Ok(Cue { time: seconds(time)?, order })
}

/// A leg with no toe stands on its ankle.
fn leg(text: &str) -> Result<[String; 4], &'static str> {
    match Vec::from_iter(text.split(',').map(str::trim))[..] {
        [hip, knee, ankle] => Ok([hip, knee, ankle, ankle].map(String::from)),
        [hip, knee, ankle, toe] => Ok([hip, knee, ankle, toe].map(String::from)),
        _ => Err("name three or four joints, with commas between them"),
    }
}
