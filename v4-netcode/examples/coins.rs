//! Two players race along a track for a coin, over real UDP on this machine, by each strategy in turn.

use std::convert::Infallible;
use std::error::Error;
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use v4_netcode::v4_core::{Rng, Viewer};
use v4_netcode::{
    Lobby, NetError, Offer, Phase, Playback, PlayerInput, Provenance, Recording, Replicated, Seat,
    Served, ServedInput, Session, Simulation, StateHash, Strategy, Tick, Udp,
};

const TRACK: u32 = 30;
const SEED: u64 = 7;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Coins {
    places: [f32; 2],
    scores: [u32; 2],
    coin: f32,
    rng: Rng,
}

// This is all that rollback, lockstep and replays need.
impl Simulation for Coins {
    const NAME: &'static str = "coins";
    const VERSION: u32 = 1;
    type Definitions = u32; // the track's length
    type Setup = u64; // the seed
    type Input = i8; // left, still or right
    type Event = Seat; // who took the coin
    type Error = Infallible;

    fn content_hash(track: &u32) -> StateHash {
        StateHash::of(track)
    }

    fn start(track: &u32, seed: &u64) -> Result<Coins, Infallible> {
        Ok(Coins { places: [0.0, *track as f32], scores: [0, 0], coin: 9.0, rng: Rng::new(*seed) })
    }

    fn step(&mut self, track: &u32, inputs: &[PlayerInput<i8>]) -> Vec<Seat> {
        let mut takers = Vec::new();
        for (seat, input) in Seat::all(2).zip(inputs) {
            self.predict(track, seat, input.present().unwrap_or(&0));
            if (self.places[seat.index()] - self.coin).abs() < 1.0 {
                self.scores[seat.index()] += 1;
                self.coin = self.rng.below(*track) as f32;
                takers.push(seat);
            }
        }
        takers
    }
}

// A server needs this too.
impl Replicated for Coins {
    /// Nothing in this game is secret.
    fn view(&self, _: &u32, _: Viewer) -> Coins {
        self.clone()
    }

    fn shows(&self, _: &u32, _: &Self::Event, _: Viewer) -> bool {
        true
    }

    fn predict(&mut self, _: &u32, seat: Seat, way: &i8) -> Vec<Seat> {
        // An input is whatever the other machine sent, so the rules bound it.
        self.places[seat.index()] += f32::from(way.signum()) / 2.0;
        Vec::new()
    }

    fn overlay(&mut self, predicted: &Coins, seat: Seat) {
        self.places[seat.index()] = predicted.places[seat.index()];
    }

    fn interpolate(&mut self, next: &Coins, share: f32) {
        self.places.iter_mut().zip(next.places).for_each(|(at, to)| *at += (to - *at) * share);
    }
}

/// A peer fills the first, and a server the second.
type Recordings = (Recording<u64, i8>, Recording<u64, ServedInput<i8>>);

/// One machine's whole part, which is the same for a host and a guest, and for every strategy.
#[expect(clippy::disallowed_methods, reason = "the loop owns the clock")]
fn play(mut lobby: Lobby) -> Result<Recordings, NetError> {
    let (clock, frame) = (Instant::now(), Duration::from_millis(4));
    loop {
        match lobby.update(clock.elapsed())? {
            Phase::Started => break,
            Phase::Offered(_) => lobby.accept(&Provenance::of::<Coins>(&TRACK))?,
            _ => sleep(frame),
        }
    }
    let mut session = Session::<Coins>::start(lobby, &TRACK)?;
    let (_, start) = session.confirmed();
    let mut recording = Recording::of(start, &TRACK, SEED);
    let mut served = Recording::of(&Served::new(start.clone()), &TRACK, SEED);
    while !session.is_over() {
        let chase =
            |seat: Seat, game: &Coins| (game.coin - game.places[seat.index()]).signum() as i8;
        let update = session.update(clock.elapsed(), &TRACK, chase)?;
        update.confirmed.iter().for_each(|it| recording.push(&it.inputs, it.hash, it.outcome));
        update.served.iter().for_each(|it| served.push(&it.inputs, it.hash, it.outcome));
        sleep(frame); // and draw `session.state()`
    }
    let (who, (tick, game)) =
        (session.seat().map_or("server".into(), |it| format!("player {it}")), session.confirmed());
    println!("  {who:<8} has {:?} at tick {tick}, hash {}", game.scores, StateHash::of(game));
    Ok((recording, served))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut recordings = Vec::new();
    for (strategy, guests) in
        [(Strategy::Rollback, 1), (Strategy::Lockstep, 1), (Strategy::DedicatedServer, 2)]
    {
        println!("{strategy}");
        let link = Udp::loopback(0)?;
        let address = link.address();
        let guests = Vec::from_iter(
            (0..guests).map(|_| spawn(move || play(Lobby::join(Udp::toward(address)?, address)))),
        );
        let mut host = Lobby::host(link, strategy, 2)?;
        host.propose(Offer::new("Coins", Provenance::of::<Coins>(&TRACK), &SEED)?.until(Tick(180)));
        recordings.push(play(host)?);
        for guest in guests {
            guest.join().map_err(|_| "a guest panicked")??;
        }
    }
    let end = recordings[2].1.verify::<Served<Coins>>(&TRACK)?.state;
    println!("a replay of the server's\n  {:?}, hash {}", end.scores, StateHash::of(&end));
    println!("a replay of the first");
    let mut replay = Playback::<Coins>::new(recordings.remove(0).0, &TRACK)?;
    for tick in [Tick(180), Tick(60)] {
        replay.seek(&TRACK, tick)?;
        println!(
            "  {:?} at tick {tick}, hash {}",
            replay.state().scores,
            StateHash::of(replay.state())
        );
    }
    Ok(())
}
