mod anim;
mod catalogues;
mod game;
mod inspect;
mod nav;
mod online;

use std::path::{Path, PathBuf};

use clap::{Args, Parser, Subcommand, value_parser};
use glam::{IVec2, Vec3};
use v4_core::text::Locale;
use v4_host::StageChoice;

pub(crate) use self::anim::{Anim, Cue, GraphArgs, MatchArgs, Order, PoseArgs};
pub(crate) use self::catalogues::{GadgetArgs, RosterArgs};
pub(crate) use self::game::{Choices, Input, Looks, ViewChoice};
pub(crate) use self::inspect::Inspect;
pub(crate) use self::nav::{BakeArgs, Baking, Nav, NavPathArgs};
pub(crate) use self::online::{HostArgs, JoinArgs, SeatArgs};

/// The V4 game. With no command it opens the menu, or with no display lets the bot play.
#[derive(Debug, Parser)]
#[command(
    name = "v4",
    version,
    after_help = "Example:\n  v4 run Arcade.Contra --players 2 --gif run.gif\n\n\
    Exit status: 0 success, 1 the thing checked does not hold, 2 bad usage or unreadable input."
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Print one JSON object, and nothing else, on standard output
    #[arg(long, global = true)]
    pub json: bool,
    /// Use the files in this folder in place of built-in ones (see `v4 content`)
    #[arg(long, global = true, value_name = "FOLDER")]
    pub content: Option<PathBuf>,
    /// Keep options, progress and leaderboards in this folder [default: the platform's usual one]
    #[arg(long, global = true, value_name = "FOLDER", env = "V4_SAVES")]
    pub saves: Option<PathBuf>,
    /// The language of the game's words, such as pt-BR; en-XA shows what is not translated
    #[arg(long, global = true, value_name = "LOCALE")]
    pub language: Option<Locale>,
    #[command(flatten)]
    pub looks: Looks,
    /// Log what the loader does, on standard error
    #[arg(long, short, global = true)]
    pub verbose: bool,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// List the modes, or load one and list what each of its parts owns
    #[command(after_help = "Example:\n  v4 modes --json\n  v4 modes Arcade.Contra")]
    Modes {
        /// A mode's id, in any letter case
        mode: Option<String>,
    },
    /// Validate content, and exit with 1 if anything is found
    #[command(after_help = "Example:\n  v4 check mine/modes/duel.json my-map.tmx")]
    Check {
        /// Files of experiences or routines, Tiled or Moving AI maps, BVH or glTF clips, edited copies of built-in files, or folders as for
        /// --content. With none, the built-in content is checked
        #[arg(value_name = "FILE")]
        paths: Vec<PathBuf>,
    },
    /// Play in a window
    #[command(after_help = "Example:\n  v4 play Arcade.Contra --players 2 --record best.v4r")]
    Play(Play),
    /// Play with no window, until the stage ends or the ticks run out
    #[command(after_help = "Example:\n  v4 run Arcade.Contra --stage my-map.tmx --png end.png\n\n\
        The exit status is 0 whatever the outcome.")]
    Run(Run),
    /// Host a game over UDP
    #[command(
        after_help = "Example:\n  v4 host Arcade.Contra --strategy rollback --players 2 --bind 0.0.0.0:7404\n\n\
        The exit status is 1 if the game goes out of sync."
    )]
    Host(HostArgs),
    /// Join a game over UDP
    #[command(after_help = "Example:\n  v4 join 127.0.0.1:7404\n\n\
        The exit status is 1 if the host refuses, does not answer or is lost, or the game goes out of sync.")]
    Join(JoinArgs),
    /// Play a recording again, and exit with 1 at the first tick that differs
    #[command(after_help = "Example:\n  v4 replay best.v4r --gif best.gif")]
    Replay(Replay),
    /// Make a recording into a web page to rewind, search and plot, or print one of its ticks
    #[command(
        after_help = "Example:\n  v4 inspect best.v4r --out best.html\n  v4 inspect best.v4r --tick 600\n  \
        v4 inspect best.v4r --against worse.v4r\n\n\
        The exit status is 1 if the recording was made with other content or rules."
    )]
    Inspect(Inspect),
    /// Time the frames of a mode's feel gate, and exit with 1 if they are over its budget
    #[command(after_help = "Example:\n  v4 feel Arcade.Contra")]
    Feel(Feel),
    /// Show a week's leaderboard, or enter a recording on it
    #[command(
        after_help = "Example:\n  v4 board Arcade.BossGauntlet --submit best.v4r --account ANA\n\n\
        The exit status is 1 if the recording is refused, or a replay does not verify."
    )]
    Board(Board),
    /// Find the shortest path for each row of a scenario, on a Moving AI map or a flat mesh
    #[command(after_help = "Example:\n  v4 path arena.map arena.map.scen --png paths.png\n\n\
        The exit status is 1 if a row has no path, or a length is not the one that the file gives.")]
    Path(PathArgs),
    /// Fire a shot in a crowd on a map or in a 3D level, sound the alarm at 10 s, and get everyone out
    #[command(
        after_help = "Example:\n  v4 crowd arena.map --agents 500 --exit 1,12 --exit 47,36 --gif out.gif\n  \
        v4 crowd office.obj --agents 600 --exit 14,0,-1 --exit 29,0,9 --png out.png\n\n\
        The exit status is 1 if anyone was ever in a wall or in another, or has a way out and is stuck.",
        mut_arg("threads", |arg| arg.help("How many threads to bake and step on; the hash is the same [default: one for each core]")),
        mut_arg("radius", |arg| arg.help("Each person's radius, from 0.05 to 0.5 [default: 0.2, on a mesh that keeps 0.4 from walls]")),
        mut_arg("cell_size", |arg| arg.help("The side of a map's cell, or of a level's voxel [default: 1; half the radius, or less]"))
    )]
    Crowd(CrowdArgs),
    /// Bake a navigation mesh from a 3D level, or find paths on one
    #[command(subcommand, after_help = "Example:\n  v4 nav bake keep.glb --png keep.png")]
    Nav(Nav),
    /// Read motion capture, or drive a character with it
    #[command(subcommand, after_help = "Example:\n  v4 anim match --gif walk.gif")]
    Anim(Anim),
    /// List the operators, tell one's story, or draw their rivalries
    #[command(
        after_help = "Example:\n  v4 roster --png rivalries.png\n  v4 roster cobra --wav theme.wav"
    )]
    Roster(RosterArgs),
    /// List the gadgets, rebalance one, or compare two libraries
    #[command(
        after_help = "Example:\n  v4 gadgets dazzler --content mine --set charges=2 --reason 'too safe'\n  v4 gadgets --diff mine/gadgets/gadgets.json"
    )]
    Gadgets(GadgetArgs),
    /// Write out the built-in content with its schemas, to edit and pass to --content
    #[command(
        after_help = "Example:\n  v4 content mine stealth/level.json && v4 play --content mine"
    )]
    Content {
        /// Where to put it. Files that are already there are kept
        folder: PathBuf,
        /// Write only these files or folders, such as stealth or arcade/tuning.json [default: all]
        #[arg(value_name = "PART")]
        parts: Vec<String>,
    },
    /// Write a JSON Schema for each format of content, for an editor to complete and check files by
    #[command(after_help = "Example:\n  v4 schema mine/schemas")]
    Schema {
        /// Where to put them. Older ones are replaced
        folder: PathBuf,
    },
}

#[derive(Debug, Default, Args)]
pub(crate) struct Play {
    /// A mode's id, in any letter case. Without it, the menu opens
    pub mode: Option<String>,
    #[command(flatten)]
    pub choices: Choices,
}

#[derive(Debug, Args)]
pub(crate) struct Run {
    /// A mode's id, in any letter case
    pub mode: String,
    #[command(flatten)]
    pub choices: Choices,
    /// Stop after this many ticks, 60 to a second [default: 36000, or that for each of a campaign's chapters]
    #[arg(long, value_name = "N")]
    pub ticks: Option<u64>,
    /// Who presses the buttons
    #[arg(long, value_enum, default_value_t = Input::Bot, ignore_case = true)]
    pub input: Input,
    /// The route that the bot keeps to [default: the quickest]
    #[arg(long, value_name = "NAME")]
    pub route: Option<String>,
    /// Then play it again, rolling back 8 ticks after each, and exit with 1 if any comes out differently
    #[arg(long)]
    pub sync_test: bool,
    /// Where a failed sync test writes the inspector's page
    #[arg(long, value_name = "FILE", default_value = "sync-test.html", requires = "sync_test")]
    pub page: PathBuf,
    /// Use this cheat before the first tick, as in --cheat "lives 9"; it marks the run
    #[cfg(feature = "cheats")]
    #[arg(long, value_name = "LINE", conflicts_with = "sync_test")]
    pub cheat: Vec<String>,
    #[command(flatten)]
    pub pictures: Pictures,
}

impl Run {
    /// The bot on a mode's first stage, ending with a picture.
    pub(crate) fn showcase(mode: String, png: PathBuf) -> Run {
        let pictures = Pictures { png: Some(png), gif: None, gif_seconds: 0, wav: None };
        Run {
            mode,
            choices: Choices::default(),
            ticks: None,
            input: Input::Bot,
            route: None,
            sync_test: false,
            page: PathBuf::new(),
            #[cfg(feature = "cheats")]
            cheat: Vec::new(),
            pictures,
        }
    }
}

#[derive(Debug, Args)]
pub(crate) struct Replay {
    /// The recording
    pub file: PathBuf,
    /// Where its map is now, if it has moved
    #[arg(long)]
    pub stage: Option<StageChoice>,
    #[command(flatten)]
    pub pictures: Pictures,
}

#[derive(Debug, Args)]
pub(crate) struct Pictures {
    /// Write the last frame to this file, at 1280 x 720
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Write the last seconds to this file, at 640 x 360 and 20 frames a second
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// How many seconds the GIF holds; each takes about 1.3 MB
    #[arg(long, value_name = "N", default_value_t = 10, requires = "gif", value_parser = value_parser!(u32).range(1..=180))]
    pub gif_seconds: u32,
    /// Write the sound of the last ten minutes to this file
    #[arg(long, value_name = "FILE")]
    pub wav: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct Feel {
    /// A mode's id, in any letter case
    pub mode: String,
    /// Time another stage than the gate's own
    #[arg(long)]
    pub stage: Option<StageChoice>,
}

#[derive(Debug, Args)]
pub(crate) struct Board {
    /// A mode's id, in any letter case
    #[arg(default_value = "Arcade.BossGauntlet")]
    pub mode: String,
    /// The week [default: this one]
    #[arg(long, value_name = "N", conflicts_with = "submit")]
    pub week: Option<u32>,
    /// Enter this recording on the board of its week
    #[arg(long, value_name = "FILE", requires = "account")]
    pub submit: Option<PathBuf>,
    /// Whose recording it is
    #[arg(long, value_name = "NAME", requires = "submit")]
    pub account: Option<String>,
    /// Play every entry's replay again
    #[arg(long)]
    pub verify: bool,
    /// Write the replay of the entry at --rank to this file
    #[arg(long, value_name = "FILE", requires = "rank")]
    pub record: Option<PathBuf>,
    /// The place of that entry, from 1
    #[arg(long, value_name = "N", requires = "record")]
    pub rank: Option<usize>,
}

#[derive(Debug, Args)]
pub(crate) struct PathArgs {
    /// A .map file, or a .mesh file for paths at any angle
    pub map: PathBuf,
    /// A .scen file for it
    #[arg(value_name = "SCEN")]
    pub scenario: PathBuf,
    /// Draw some of the paths to this file
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct CrowdArgs {
    /// A Moving AI .map, an .obj, .gltf or .glb level, or a mesh from `v4 nav bake`
    pub map: PathBuf,
    /// How many people, up to four to a square metre of floor
    #[arg(long, value_name = "N")]
    pub agents: usize,
    /// A way out: a map's cell from 0,0 at the top left, or a level's point in metres; give it again for more [default: some are chosen]
    #[arg(long, value_name = "X,Y[,Z]", value_parser = exit, allow_hyphen_values = true)]
    pub exit: Vec<Exit>,
    /// The seed of where they start, and of all chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Use no vector instructions; the hash is the same
    #[arg(long)]
    pub no_vectors: bool,
    /// Stop after this many ticks, 60 to a second [default: when all who can are out]
    #[arg(long, value_name = "N")]
    pub ticks: Option<u64>,
    /// Draw the moment of the alarm to this file, or the last if --ticks cuts it short
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Draw all of it to this file, faster and faster
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    #[command(flatten)]
    pub baking: Baking,
}

/// Where a crowd can leave.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Exit {
    Cell(IVec2),
    Point(Vec3),
}

fn exit(text: &str) -> Result<Exit, &'static str> {
    let cell =
        text.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    let exit =
        cell.map(|cell| Exit::Cell(IVec2::from(cell))).or(nav::point(text).ok().map(Exit::Point));
    exit.ok_or("write two whole numbers with a comma between them, as in 12,7, or three numbers for a level")
}

impl Command {
    /// The files that it writes by name.
    pub(crate) fn outputs(&self) -> Vec<&Path> {
        let files: &[&Option<PathBuf>] = match self {
            Command::Play(Play { choices, .. }) | Command::Host(HostArgs { choices, .. }) => {
                &[&choices.record]
            }
            Command::Run(Run { choices, pictures: it, .. }) => {
                &[&choices.record, &it.png, &it.gif, &it.wav]
            }
            Command::Replay(Replay { pictures: it, .. }) => &[&it.png, &it.gif, &it.wav],
            Command::Inspect(it) => &[&it.out],
            Command::Join(it) => &[&it.record],
            Command::Board(it) => &[&it.record],
            Command::Anim(Anim::Match(it)) => &[&it.png, &it.gif],
            Command::Path(it) => &[&it.png],
            Command::Nav(Nav::Bake(it)) => &[&it.out, &it.png],
            Command::Nav(Nav::Path(it)) => &[&it.png],
            Command::Crowd(it) => &[&it.png, &it.gif],
            Command::Roster(it) => &[&it.png, &it.wav],
            _ => &[],
        };
        files.iter().filter_map(|it| it.as_deref()).collect()
    }

    /// Those that it reads by name, if it writes any.
    pub(crate) fn inputs(&self) -> Vec<&Path> {
        fn map(stage: &Option<StageChoice>) -> Option<&Path> {
            if let Some(StageChoice::File(path)) = stage { Some(Path::new(path)) } else { None }
        }
        match self {
            Command::Play(Play { choices, .. })
            | Command::Run(Run { choices, .. })
            | Command::Host(HostArgs { choices, .. }) => Vec::from_iter(map(&choices.stage)),
            Command::Replay(it) => map(&it.stage).into_iter().chain([&*it.file]).collect(),
            Command::Inspect(it) => {
                // A recording may be compared with itself.
                let other = it.against.as_deref().filter(|other| *other != it.file);
                map(&it.stage).into_iter().chain([&*it.file]).chain(other).collect()
            }
            Command::Join(it) => Vec::from_iter(it.stage.as_deref()),
            Command::Board(it) => Vec::from_iter(it.submit.as_deref()),
            Command::Anim(Anim::Match(it)) => it.files.iter().map(PathBuf::as_path).collect(),
            Command::Path(it) => vec![&it.map, &it.scenario],
            Command::Crowd(it) => vec![&it.map],
            Command::Nav(
                Nav::Bake(BakeArgs { level, .. }) | Nav::Path(NavPathArgs { level, .. }),
            ) => vec![level],
            _ => Vec::new(),
        }
    }
}
