//! The flags, and the environment variables that stand for them.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Parser, value_parser};
use tracing::level_filters::LevelFilter;
use v4_host::StageChoice;
use v4_netcode::JoinCode;

/// A dedicated server for one match. It logs lines of JSON to standard error
#[derive(Debug, Parser)]
#[command(name = "v4-server", version)]
pub(crate) struct Settings {
    /// A mode's id, in any letter case
    #[arg(env = "V4_MODE")]
    pub mode: String,
    /// The UDP address to listen on. 0.0.0.0:7404 lets other machines in
    #[arg(long, env = "V4_BIND", value_name = "ADDR", default_value = "127.0.0.1:7404")]
    pub bind: SocketAddr,
    /// How many seats there are
    #[arg(long, env = "V4_PLAYERS", value_name = "N", default_value_t = 2)]
    pub players: u8,
    /// How many may watch
    #[arg(long, env = "V4_SPECTATORS", value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..=128))]
    pub spectators: u8,
    /// The first stage: a number, a title or a map's file
    #[arg(long, env = "V4_STAGE")]
    pub stage: Option<StageChoice>,
    /// Go on through up to this many stages of a campaign [default: all]
    #[arg(long, env = "V4_MAX_STAGES", value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub max_stages: Option<u32>,
    /// End the match if a stage lasts this many ticks
    #[arg(long, env = "V4_TICKS", value_name = "N")]
    pub ticks: Option<u64>,
    /// A folder of files that replace the built-in ones
    #[arg(long, env = "V4_CONTENT", value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// The join code that every player needs [default: none on loopback; otherwise a new one, which is logged]
    #[arg(long, env = "V4_CODE", hide_env_values = true)]
    pub code: Option<JoinCode>,
    /// Let in anyone who can reach the port
    #[arg(long, env = "V4_OPEN", value_parser = BoolishValueParser::new())]
    pub open: bool,
    /// Let in only those with a pass that is signed with the key in this file
    #[arg(long, env = "V4_MATCHMAKER_KEY", value_name = "FILE", requires = "name")]
    pub matchmaker_key: Option<PathBuf>,
    /// The name that passes are signed for, which no other server has
    #[arg(long, env = "V4_NAME", requires = "matchmaker_key")]
    pub name: Option<String>,
    /// The folder for the recordings
    #[arg(long, env = "V4_RECORDINGS", value_name = "DIR", default_value = "recordings")]
    pub recordings: PathBuf,
    /// Serve Prometheus metrics on this TCP address, at /metrics
    #[arg(long, env = "V4_METRICS", value_name = "ADDR")]
    pub metrics: Option<SocketAddr>,
    /// The port of the Agones SDK server on this machine. Agones sets the variable
    #[arg(long, env = "AGONES_SDK_HTTP_PORT", value_name = "PORT")]
    pub agones: Option<u16>,
    /// Stop if no game starts within so many seconds of the last one, or of an allocation by Agones
    #[arg(long, env = "V4_PATIENCE", value_name = "SECONDS", default_value_t = 60)]
    pub patience: u32,
    /// The least that is logged: error, warn, info or debug
    #[arg(long, env = "V4_LOG", value_name = "LEVEL", default_value = "info")]
    pub log: LevelFilter,
}
