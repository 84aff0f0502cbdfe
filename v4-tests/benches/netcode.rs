//! What the arcade costs online: a rollback, snapshots, bytes a second, and a replay's size.

#![expect(clippy::disallowed_methods, reason = "a benchmark reads the clock")]

use std::hint::black_box;
use std::time::Instant;

use v4_arcade::{Battle, Bot, Mission};
use v4_core::{Outcome, PlayerInput, Recording, Seat, Simulation, StateHash};
use v4_input::Pad;
use v4_netcode::{Conditions, Network, Strategy, Tuning};
use v4_tests::{Table, endless, mission, restless};

#[path = "../../v4-netcode/examples/arena.rs"]
#[expect(
    dead_code,
    reason = "the benchmark plays the example's game, and does not call its `main`"
)]
mod arena;

type Inputs = Vec<Vec<PlayerInput<Pad>>>;
type Failure = Box<dyn std::error::Error>;

const STAGES: [&str; 8] = ["jungle", "base", "falls", "snow", "runway", "lair", "city", "core"];
const DEPTH: usize = 8;
/// A twentieth of a 60 Hz frame.
const BUDGET_NS: u32 = 833_333;
const LONGEST_GAME: usize = 7200;
const TEN_MINUTES: u64 = 36_000;
/// Those of IPv4 and UDP.
const HEADERS: u64 = 28;

fn by_bots(mission: &Mission, players: u8) -> Result<Inputs, Failure> {
    let (mut battle, mut bot, mut inputs) =
        (Battle::start(mission, &endless(players, 0))?, Bot::new(mission, None)?, Inputs::new());
    while battle.outcome() == Outcome::Running && inputs.len() < LONGEST_GAME {
        let pads = Vec::from_iter(
            Seat::all(players).map(|seat| PlayerInput::Present(bot.pad(mission, &battle, seat))),
        );
        battle.step(mission, inputs.push_mut(pads));
    }
    Ok(inputs)
}

/// At every tick of four bots' games: a copy to save, a copy to restore, and 8 steps, each hashed.
fn rollback() -> Result<(), Failure> {
    let mut times = Vec::new();
    for mission in STAGES.map(mission) {
        let mut battle = Battle::start(&mission, &endless(4, 0))?;
        for window in by_bots(&mission, 4)?.windows(DEPTH) {
            let began = Instant::now();
            let mut restored = black_box(battle.clone()).clone();
            window.iter().for_each(|inputs| {
                _ = black_box((restored.step(&mission, inputs), StateHash::of(&restored)))
            });
            times.push(began.elapsed().as_nanos());
            battle.step(&mission, &window[0]);
        }
    }
    times.sort();
    for (name, share) in [("median", 50), ("p99", 99)] {
        for (runner, time) in
            [("v4", times[times.len() * share / 100]), ("a twentieth of a frame", BUDGET_NS.into())]
        {
            println!(
                "test four-player rollback of 8 ticks, {name}/{runner} ... bench: {time} ns/iter (+/- 0)"
            );
        }
    }
    Ok(())
}

/// A minute of each stage on the bad link.
fn traffic(strategy: Strategy, players: u8) -> Result<(), Failure> {
    let mut table = Table::<Battle>::new(strategy, players, Conditions::BAD, &Tuning::default())?;
    for mission in STAGES.map(mission) {
        table.propose(&mission, &endless(players, 0), 3600)?;
        table.finish(&mission, |seat, index, _| restless(seat, index))?;
    }
    let (host, guest, seconds) =
        (table.sessions[0].stats(), table.sessions[1].stats(), table.now.as_secs());
    let up = (guest.bytes_sent + HEADERS * guest.packets_sent) / seconds;
    print!("{strategy}, {players} players: each sends {up} B/s");
    if let Some(snapshot) = host.snapshot_bytes.checked_div(host.snapshots) {
        let down = (host.bytes_sent + HEADERS * host.packets_sent) / seconds / u64::from(players);
        let (state, ratio) = (
            host.state_bytes / host.snapshots,
            host.state_bytes as f64 / host.snapshot_bytes as f64,
        );
        print!(
            " and is sent {down}; a snapshot is {snapshot} B and a state {state} B, {ratio:.1} times as much"
        );
    }
    println!("; {:.1}% of its ticks stall", 100.0 * guest.stalls as f64 / (60 * seconds) as f64);
    Ok(())
}

/// Two bots' inputs for one stage after another, and two restless players'.
fn replays() -> Result<(), Failure> {
    let (mission, setup) = (mission(STAGES[0]), endless(2, 0));
    let bots = STAGES
        .iter()
        .map(|stage| by_bots(&v4_tests::mission(stage), 2))
        .collect::<Result<Vec<_>, _>>()?
        .concat();
    let people = (0..TEN_MINUTES).map(|index| {
        Vec::from_iter(Seat::all(2).map(|seat| PlayerInput::Present(restless(seat, index))))
    });
    for (name, inputs) in [("bots", bots), ("restless players", people.collect())] {
        let mut battle = Battle::start(&mission, &setup)?;
        let mut recording = Recording::of(&battle, &mission, setup.clone());
        for inputs in inputs.iter().cycle().take(TEN_MINUTES as usize) {
            battle.step(&mission, inputs);
            recording.push(inputs, StateHash::of(&battle), battle.outcome());
        }
        println!(
            "ten minutes of two {name}: a replay of {:.1} KiB",
            recording.to_bytes()?.len() as f64 / 1024.0
        );
    }
    Ok(())
}

/// Half a minute of a server's whole updates on the bad link, once all have joined. The drones are
/// on one field, so twice as many means twice as many seen.
fn server(players: u8, drones: u32) -> Result<(), Failure> {
    const FRAMES: u64 = 1800;
    let setup = arena::Setup { players, drones, seed: 1 };
    let mut game = arena::Match::new(&Network::new(1, Conditions::BAD), &setup)?;
    (0..600).try_for_each(|_| game.update())?;
    let (before, mut times, mut seen) = (game.sessions[0].stats(), Vec::new(), 0);
    for _ in 0..FRAMES {
        let (now, frame) = (game.update_lobbies()?, game.frame);
        for (index, session) in game.sessions.iter_mut().enumerate() {
            let began = Instant::now();
            session.update(now, &(), |seat, shown| arena::bot(frame, seat, shown))?;
            match index {
                0 => times.push(began.elapsed().as_micros() as u64),
                _ => seen += session.state().others.len() as u64,
            }
        }
    }
    times.sort();
    let (after, each) = (game.sessions[0].stats(), FRAMES * u64::from(players));
    let sent = after.packets_sent - before.packets_sent;
    let bytes = after.bytes_sent - before.bytes_sent;
    println!(
        "{players} clients among {drones} things: a tick takes {} us, {} at the 99th percentile and {} at worst; each sees {} and is sent {} B/s",
        times.iter().sum::<u64>() / FRAMES,
        times[times.len() * 99 / 100],
        times[times.len() - 1],
        seen / each,
        (bytes + HEADERS * sent) * 60 / each,
    );
    let received = after.packets_received - before.packets_received;
    let sizes = [(sent, bytes), (received, after.bytes_received - before.bytes_received)];
    println!("    encrypting and decrypting as much alone: {} us a tick", cipher(sizes)? / FRAMES);
    Ok(())
}

/// The microseconds that the netcode's cipher takes over so many datagrams of so many bytes in all.
fn cipher(sizes: [(u64, u64); 2]) -> Result<u64, Failure> {
    let builder = || "Noise_NN_25519_AESGCM_SHA256".parse().map(snow::Builder::new);
    let mut ends = [builder()?.build_initiator()?, builder()?.build_responder()?];
    let (mut sealed, mut plain) = ([0; 2048], [0; 2048]);
    for from in [0, 1] {
        let length = ends[from].write_message(&[], &mut sealed)?;
        ends[1 - from].read_message(&sealed[..length], &mut plain)?;
    }
    let [own, _] = ends;
    let (cipher, began) = (own.into_stateless_transport_mode()?, Instant::now());
    for (count, bytes) in sizes {
        for nonce in 0..count {
            black_box(cipher.write_message(
                nonce,
                &plain[..(bytes / count) as usize],
                &mut sealed,
            )?);
        }
    }
    Ok(began.elapsed().as_micros() as u64)
}

fn main() -> Result<(), Failure> {
    for (players, drones) in [(64, 2000), (16, 2000), (64, 500)] {
        server(players, drones)?;
    }
    for players in [2, 4] {
        for strategy in [Strategy::Rollback, Strategy::Lockstep, Strategy::DedicatedServer] {
            traffic(strategy, players)?;
        }
    }
    replays()?;
    rollback()
}
