//! 64 players among 2,000 drones on a bad network. Each client is sent only the hundred or so that it sees.

use std::convert::Infallible;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use v4_netcode::v4_core::Rng;
use v4_netcode::*;

/// In metres. The field is twice `EDGE` wide, and a wall that blocks sight cuts it in two at x = 0.
const EDGE: f32 = 80.0;
const SIGHT: f32 = 22.5;
const STRIDE: f32 = 0.08;

/// A player or a drone. The ids of players are their seats.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Body {
    pub id: u32,
    pub at: [f32; 2],
    pub way: [f32; 2],
}

/// What a client is told of one.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Sighting([Quantized<100>; 2], [Quantized<60>; 2]);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Arena {
    /// In a view, it has only the client's own.
    pub players: Vec<Body>,
    /// On the server, the drones. On a client, all that it sees.
    pub others: Vec<Body>,
    pub rng: Rng,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub players: u8,
    pub drones: u32,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Controls {
    pub way: [i8; 2],
    /// The id of what it shoots at.
    pub target: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tagged(pub Body);

fn sees(from: [f32; 2], to: [f32; 2], range: f32) -> bool {
    let [x, z] = [to[0] - from[0], to[1] - from[1]];
    (from[0] < 0.0) == (to[0] < 0.0) && x * x + z * z <= range * range
}

impl Body {
    fn walk(&mut self, way: [f32; 2]) {
        self.way = way;
        self.at = [0, 1].map(|axis| (self.at[axis] + way[axis] * STRIDE).clamp(-EDGE, EDGE));
    }

    fn position(&self) -> [f32; 3] {
        [self.at[0], 0.0, self.at[1]]
    }
}

impl Arena {
    fn player(&self, viewer: Viewer) -> Option<&Body> {
        let Viewer::Player(seat) = viewer else { return None };
        self.players.get(seat.index())
    }
}

impl Simulation for Arena {
    const NAME: &'static str = "arena";
    const VERSION: u32 = 1;
    type Definitions = ();
    type Setup = Setup;
    type Input = Controls;
    type Event = Tagged;
    type Error = Infallible;

    fn content_hash(_: &()) -> StateHash {
        StateHash::of(&())
    }

    fn start(_: &(), setup: &Setup) -> Result<Arena, Infallible> {
        let mut rng = Rng::new(setup.seed);
        let mut body =
            |id| Body { id, at: [(); 2].map(|()| rng.between(-EDGE..EDGE)), way: [0.5; 2] };
        let players = (0..setup.players.into()).map(&mut body).collect();
        let others = (100..100 + setup.drones).map(body).collect();
        Ok(Arena { players, others, rng })
    }

    fn step(&mut self, _: &(), inputs: &[PlayerInput<Controls>]) -> Vec<Tagged> {
        self.step_rewound(&(), inputs, &[])
    }
}

impl Replicated for Arena {
    fn view(&self, _: &(), viewer: Viewer) -> Arena {
        Arena {
            players: Vec::from_iter(self.player(viewer).copied()),
            others: Vec::new(),
            rng: Rng::new(0),
        }
    }

    fn shows(&self, _: &(), Tagged(drone): &Tagged, viewer: Viewer) -> bool {
        self.player(viewer).is_some_and(|player| sees(player.at, drone.at, SIGHT))
    }

    fn predict(&mut self, _: &(), _: Seat, controls: &Controls) -> Vec<Tagged> {
        self.players.iter_mut().for_each(|own| own.walk(controls.way.map(|it| it.signum().into())));
        Vec::new()
    }

    fn overlay(&mut self, predicted: &Arena, _: Seat) {
        self.players.clone_from(&predicted.players);
    }

    fn interpolate(&mut self, next: &Arena, share: f32) {
        let pairs = self
            .players
            .iter_mut()
            .zip(&next.players)
            .chain(self.others.iter_mut().zip(&next.others));
        for (body, next) in pairs {
            body.at = [0, 1].map(|axis| body.at[axis] + (next.at[axis] - body.at[axis]) * share);
        }
    }

    fn is_aimed(controls: &Controls) -> bool {
        controls.target.is_some()
    }

    fn step_rewound(
        &mut self,
        _: &(),
        inputs: &[PlayerInput<Controls>],
        seen: &[Option<&Arena>],
    ) -> Vec<Tagged> {
        let mut events = Vec::new();
        for (seat, input) in inputs.iter().enumerate().take(self.players.len()) {
            let Some(controls) = input.present() else { continue };
            self.players[seat].walk(controls.way.map(|it| it.signum().into()));
            let then = seen.get(seat).copied().flatten().unwrap_or(self);
            let drone =
                controls.target.and_then(|id| then.others.get(id.checked_sub(100)? as usize));
            events.extend(
                drone.filter(|it| sees(self.players[seat].at, it.at, SIGHT)).copied().map(Tagged),
            );
        }
        for drone in &mut self.others {
            let turns = self.rng.chance(1.0 / 120.0);
            drone.walk(if turns {
                [(); 2].map(|()| self.rng.between(-1.0..1.0))
            } else {
                drone.way
            });
        }
        events
    }

    fn stand_in(last: &Controls) -> Controls {
        Controls { target: None, ..*last }
    }
}

impl HasThings for Arena {
    type Thing = Sighting;

    fn things(&self, _: &()) -> impl Iterator<Item = (Relevance, Sighting)> {
        self.players.iter().chain(&self.others).map(|body| {
            let seen = Relevance::new(ThingId(body.id), body.position());
            // Players are in squads of four, who always know where the others are.
            let relevance = if body.id < 100 {
                seen.of_team(Team(body.id as u16 / 4)).with_priority(4.0)
            } else {
                seen
            };
            (relevance, Sighting(body.at.map(Quantized::new), body.way.map(Quantized::new)))
        })
    }

    fn eyes(&self, _: &(), viewer: Viewer) -> Option<Eyes> {
        let player = self.player(viewer)?;
        Some(Eyes {
            position: player.position(),
            range: SIGHT,
            team: Some(Team(player.id as u16 / 4)),
        })
    }

    fn is_in_sight(&self, _: &(), from: [f32; 3], to: [f32; 3]) -> bool {
        sees([from[0], from[2]], [to[0], to[2]], f32::MAX)
    }

    fn place(&mut self, things: impl Iterator<Item = (ThingId, Sighting)>) {
        let body = |(ThingId(id), Sighting(at, way))| Body {
            id,
            at: at.map(Quantized::get),
            way: way.map(Quantized::get),
        };
        self.others = things.map(body).collect();
    }

    fn blend(from: &Sighting, to: &Sighting, share: f32) -> Sighting {
        Sighting([0, 1].map(|axis| from.0[axis].lerp(to.0[axis], share)), to.1)
    }
}

/// A player who turns every second, and then shoots at the last thing in its list.
pub(crate) fn bot(frame: u64, seat: Seat, shown: &Arena) -> Controls {
    let time = frame + 7 * seat.index() as u64;
    let mut rng = Rng::with_stream(time / 60, seat.index() as u64);
    let target = shown.others.last().filter(|_| time.is_multiple_of(60)).map(|body| body.id);
    Controls { way: [(); 2].map(|()| rng.below(3) as i8 - 1), target }
}

/// A server and its clients on one simulated network. The server is the first.
pub(crate) struct Match {
    pub lobbies: Vec<Lobby>,
    pub sessions: Vec<Session<Arena>>,
    pub frame: u64,
}

impl Match {
    pub(crate) fn new(network: &Network, setup: &Setup) -> Result<Match, NetError> {
        let link = network.link();
        let address = link.address();
        let mut host = Lobby::host(link, Strategy::DedicatedServer, setup.players)?;
        // Clients are not told the seed, from which they could work out where everything is.
        let public = Setup { drones: 0, seed: 0, ..setup.clone() };
        host.propose(
            Offer::new("Arena", Provenance::of::<Arena>(&()), &public)?
                .with_private_setup(setup)?,
        );
        let guests = (0..setup.players).map(|_| Lobby::join(network.link(), address));
        Ok(Match {
            lobbies: [host].into_iter().chain(guests).collect(),
            sessions: Vec::new(),
            frame: 0,
        })
    }

    /// Begins the next frame, and returns its time.
    pub(crate) fn update_lobbies(&mut self) -> Result<Duration, NetError> {
        self.frame += 1;
        let now = Duration::from_secs(self.frame) / 60;
        for mut lobby in std::mem::take(&mut self.lobbies) {
            match lobby.update(now)? {
                Phase::Started => {
                    self.sessions.push(Session::start_with_things(lobby, &())?);
                    continue;
                }
                Phase::Offered(_) => lobby.accept(&Provenance::of::<Arena>(&()))?,
                _ => {}
            }
            self.lobbies.push(lobby);
        }
        Ok(now)
    }

    pub(crate) fn update(&mut self) -> Result<(), NetError> {
        let now = self.update_lobbies()?;
        for session in &mut self.sessions {
            session.update(now, &(), |seat, shown| bot(self.frame, seat, shown))?;
        }
        Ok(())
    }
}

fn main() -> Result<(), NetError> {
    let setup = Setup { players: 64, drones: 2000, seed: 0x5ec2e7 };
    let mut game = Match::new(&Network::new(1, Conditions::BAD), &setup)?;
    (0..20 * 60).try_for_each(|_| game.update())?;
    let (server, clients) = (&game.sessions[0], &game.sessions[1..]);
    let seen: usize = clients.iter().map(|client| client.state().others.len()).sum();
    println!("{} clients each see {} things on average", clients.len(), seen / clients.len());
    println!("each has been sent {} bytes a second", server.stats().bytes_sent / 20 / 64);
    Ok(())
}
