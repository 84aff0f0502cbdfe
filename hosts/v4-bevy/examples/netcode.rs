//! Two apps play a race by rollback, over a simulated network that loses a tenth of its packets.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use serde::{Deserialize, Serialize};
use v4_bevy::prelude::*;
use v4_bevy::v4_netcode::{self as net, Lobby, PlayerInput, Session, Simulation, StateHash};

/// How far each player has run.
#[derive(Clone, Serialize, Deserialize)]
struct Race([u32; 2]);

impl Simulation for Race {
    const NAME: &'static str = "race";
    const VERSION: u32 = 1;
    type Definitions = ();
    type Setup = ();
    type Input = u32;
    type Event = ();
    type Error = std::convert::Infallible;

    fn content_hash(_: &()) -> StateHash {
        StateHash::of(&())
    }

    fn start(_: &(), _: &()) -> Result<Race, Self::Error> {
        Ok(Race([0, 0]))
    }

    fn step(&mut self, _: &(), strides: &[PlayerInput<u32>]) -> Vec<()> {
        self.0.iter_mut().zip(strides).for_each(|(at, it)| *at += it.present().unwrap_or(&0));
        Vec::new()
    }
}

fn machine(lobby: Lobby, stride: u32) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, NetcodePlugin::<Race>::default()))
        .insert_resource(NetGame::new(lobby, Session::<Race>::among_peers, (), stride))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(10)));
    app
}

fn main() -> Result {
    // For a real network: `Udp::bind(address)?` and `Udp::toward(address)?`.
    let network = net::Network::new(7, net::Conditions::BAD);
    let link = network.link();
    let guest = Lobby::join(network.link(), link.address());
    let mut host = Lobby::host(link, net::Strategy::Rollback, 2)?;
    let offer = net::Offer::new("Race", net::Provenance::of::<Race>(&()), &())?;
    host.propose(offer.until(net::Tick(300)));

    let mut machines = [machine(host, 2), machine(guest, 3)];
    for _ in 0..1000 {
        machines.iter_mut().for_each(App::update);
    }
    for app in &machines {
        let session = app.world().resource::<NetGame<Race>>().session().ok_or("no game began")?;
        println!("the race ended at {:?}", session.confirmed().1.0);
    }
    Ok(())
}
