use serde::Serialize;
use v4_core::{Cell, Outcome, Printable, Seat, StateHash, Tick};
use v4_netcode::Stats;

use v4_host::Session;
use v4_host::online::Confirmed;

/// How a game across machines stands.
#[derive(Clone, Debug)]
pub(crate) struct NetworkState {
    pub confirmed: Confirmed,
    /// The other seats whose machines have gone.
    pub dropped: Vec<Seat>,
}

/// How a game stands, as `run` and `replay` print it.
#[derive(Debug, Serialize)]
pub(crate) struct Report {
    outcome: Outcome,
    ticks: Tick,
    deaths: u32,
    hash: StateHash,
    score: u64,
    cheated: bool,
    cells: Vec<Cell>,
    routes: Vec<String>,
    difficulty: Option<i16>,
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    network: Option<Stats>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dropped: Option<Vec<Seat>>,
}

impl Report {
    pub(crate) fn of(session: &Session, network: Option<&NetworkState>) -> Report {
        let (summary, tally) = (session.recording().summary(), session.tally());
        let confirmed = network.map(|state| state.confirmed);
        let (deaths, score, routes, warnings) =
            (tally.deaths, tally.score, tally.routes, tally.warnings);
        let own = (summary.outcome, summary.ticks, summary.hash);
        let (outcome, ticks, hash) = confirmed.map_or(own, |it| (it.outcome, it.ticks, it.hash));
        Report {
            outcome,
            ticks,
            hash,
            seat: confirmed.and_then(|it| it.seat),
            network: confirmed.map(|it| it.stats),
            dropped: network.map(|state| state.dropped.clone()),
            deaths,
            score,
            cells: session.cells().to_vec(),
            cheated: session.has_cheated(),
            routes,
            difficulty: tally.difficulty,
            warnings,
        }
    }
}

impl std::fmt::Display for Report {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Report { outcome, ticks, deaths, hash, score, routes, .. } = self;
        let seconds = v4_core::TickRate::DEFAULT.seconds(ticks.since(Tick(0)));
        let unit = if *ticks == Tick(1) { "tick" } else { "ticks" };
        write!(f, "{outcome} after {ticks} {unit} ({seconds}); deaths {deaths}, score {score}")?;
        if !routes.is_empty() {
            write!(f, ", by way of {}", Printable(routes.join(" and ")))?;
        }
        self.dropped.iter().flatten().try_for_each(|seat| write!(f, ", without player {seat}"))?;
        write!(f, "{}", if self.cheated { ", with cheats" } else { "" })?;
        write!(f, ", hash {hash}")
    }
}

/// Prints what is odd about the stage of a game that has just started.
pub(crate) fn warn(session: &Session) {
    session.game().tally().warnings.iter().for_each(|warning| note!("warning: {warning}"));
}
