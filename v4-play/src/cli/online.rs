//! The flags of `host` and `join`.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};

use v4_netcode::{JoinCode, Pass};

use super::{Choices, Input};

const PORT: u16 = 7404;

#[derive(Debug, Args)]
pub(crate) struct HostArgs {
    /// A mode's id, in any letter case
    pub mode: String,
    /// Who steps the game. A headless server takes no seat
    #[arg(long, value_enum, default_value_t = Way::Rollback, ignore_case = true)]
    pub strategy: Way,
    /// Where to listen: an address, a port, or both. 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDR", default_value_t = (Ipv4Addr::LOCALHOST, PORT).into(), value_parser = address)]
    pub bind: SocketAddr,
    /// The join code that every guest needs [default: a new one, which only guests on other machines need]
    #[arg(long, env = "V4_CODE", hide_env_values = true)]
    pub code: Option<JoinCode>,
    /// Let in anyone who can reach the port, with no code
    #[arg(long, conflicts_with = "code")]
    pub open: bool,
    /// As a server, let so many watch
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..=128))]
    pub spectators: u8,
    #[command(flatten)]
    pub choices: Choices,
    #[command(flatten)]
    pub seated: SeatArgs,
    /// With --headless, go on through up to this many stages of a campaign
    #[arg(long, value_name = "N", default_value_t = 1, requires = "headless", value_parser = value_parser!(u32).range(1..))]
    pub max_stages: u32,
    /// With --headless, play this many times as fast
    #[arg(long, value_name = "N", default_value_t = 1, requires = "headless", value_parser = value_parser!(u32).range(1..=20))]
    pub speed: u32,
}

#[derive(Debug, Args)]
pub(crate) struct JoinArgs {
    /// The host's name or address; the port is 7404 unless it is given
    #[arg(value_name = "ADDR", value_parser = address)]
    pub address: SocketAddr,
    /// The host's join code
    #[arg(long, env = "V4_CODE", hide_env_values = true)]
    pub code: Option<JoinCode>,
    /// A matchmaker's pass for this server
    #[arg(long, env = "V4_PASS", hide_env_values = true)]
    pub pass: Option<Pass>,
    /// Watch a server's game, with no seat
    #[arg(long, conflicts_with_all = ["input", "rejoin"])]
    pub spectate: bool,
    /// Keep the ticket to your seat in this file, for --rejoin
    #[arg(long, value_name = "FILE")]
    pub ticket: Option<PathBuf>,
    /// Take your seat again in a game that is under way, with the ticket that --ticket kept
    #[arg(long, value_name = "FILE", conflicts_with_all = ["ticket", "record"])]
    pub rejoin: Option<PathBuf>,
    /// Your copy of the map, if the host plays one from a file
    #[arg(long, value_name = "FILE")]
    pub stage: Option<PathBuf>,
    /// Write a recording to this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub seated: SeatArgs,
}

#[derive(Clone, Debug, Args)]
pub(crate) struct SeatArgs {
    /// Open no window
    #[arg(long)]
    pub headless: bool,
    /// Stop at this tick of the game. A host's limit holds for everyone
    #[arg(long, value_name = "N")]
    pub ticks: Option<u64>,
    /// Who presses this seat's buttons [default: you, or with --headless the bot]
    #[arg(long, value_enum, ignore_case = true)]
    pub input: Option<Input>,
    /// Between peers, the ticks from a press to its effect [default: 2 for rollback, or 0 for its bot; for lockstep, what the link needs]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=30))]
    pub delay: Option<u32>,
    /// Where a game that goes out of sync writes the inspector's page
    #[arg(long, value_name = "FILE", default_value = "desync.html")]
    pub page: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Way {
    Rollback,
    Lockstep,
    Server,
}

impl HostArgs {
    pub(crate) fn strategy(&self) -> v4_netcode::Strategy {
        use v4_netcode::Strategy;
        match self.strategy {
            Way::Rollback => Strategy::Rollback,
            Way::Lockstep => Strategy::Lockstep,
            Way::Server if self.seated.headless => Strategy::DedicatedServer,
            Way::Server => Strategy::ListenServer,
        }
    }
}

/// Of a name with both kinds of address it takes IPv4, which is what a host listens on unless told otherwise.
fn address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim();
    if text.trim_start_matches(':').bytes().all(|it| it.is_ascii_digit()) && !text.starts_with("::")
    {
        let port =
            text.trim_start_matches(':').parse().map_err(|_| "a port is a number up to 65535")?;
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    } else if let Ok(ip) = text.trim_matches(['[', ']']).parse::<IpAddr>() {
        return Ok((ip, PORT).into());
    }
    let found =
        if text.contains(':') { text.to_socket_addrs() } else { (text, PORT).to_socket_addrs() };
    let found = found.map_err(|cause| format!("{cause}; write it as in 127.0.0.1:{PORT}"))?;
    found.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| "the name has no address".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_leave_out_its_host_or_its_port() {
        let cases = [
            ("9000", "127.0.0.1:9000"),
            (":9000", "127.0.0.1:9000"),
            ("0.0.0.0", "0.0.0.0:7404"),
            ("::1", "[::1]:7404"),
            ("[::1]:5", "[::1]:5"),
        ];
        for (text, full) in cases {
            assert_eq!(address(text).unwrap().to_string(), full);
        }
        assert!(
            address("70000").is_err() && address("").is_err() && address("127.0.0.1:x").is_err()
        );
    }
}
