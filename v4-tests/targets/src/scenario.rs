//! One scenario that uses every library: a mode arms the guards of a house, which two peers play by rollback.

use std::fmt::Write;
use std::time::Duration;

use v4_core::{Provenance, Tag, Tick};
use v4_modes::{ActorRole, Document, Files, Modes, Registry, Shelves, WorldKind};
use v4_netcode::{Conditions, Lobby, Network, Offer, Phase, Session, Strategy};

use crate::BoxError;
use crate::house::{Definitions, House, Stride};

const LAST_TICK: Tick = Tick(40 * 60);
const GUARD: Tag = Tag::new("Guard");
const MODES: &str = r#"{ "version": 1, "experiences": { "Night": {
  "pawn": "none", "assets": { "shared": ["briefing.txt"] },
  "actions": [{ "add-components": ["Strike"], "to": "Guard" }]
} } }"#;

/// The abilities that the mode gives a guard. It has an asset, which must load with no thread.
fn load_mode() -> Result<Vec<String>, BoxError> {
    let mut registry = Registry::<Shelves>::new();
    registry.add_receiver(GUARD, []);
    registry.enable_components::<String>();
    registry.add_document(&Document::new("modes.json", MODES))?;
    let modes = Modes::new(registry, Files::default().with("briefing.txt", *b"Stay unseen."));
    let (mut world, mut loader) = (Shelves::default(), modes.loader(WorldKind::Standalone));
    let guard = world.spawn();
    loader.add_actor(&mut world, guard, GUARD, ActorRole::Authority)?;
    loader.load_blocking(&mut world, "Night")?;
    Ok(world.on::<String>(guard).cloned().collect())
}

/// Plays the scenario, and reports a hash for each library.
pub fn scenario() -> Result<String, BoxError> {
    let definitions = Definitions::new()?;
    let (network, made_with) =
        (Network::new(7, Conditions::BAD), Provenance::of::<House>(&definitions));
    let link = network.link();
    let guest = Lobby::join(network.link(), link.address());
    let mut host = Lobby::host(link, Strategy::Rollback, 2)?;
    host.propose(Offer::new("Night", made_with.clone(), &load_mode()?)?.until(LAST_TICK));

    let (mut lobbies, mut sessions) = (vec![host, guest], Vec::<Session<House>>::new());
    for now in (0..2 * LAST_TICK.0).map(|frame| Duration::from_secs(frame) / 60) {
        for mut lobby in std::mem::take(&mut lobbies) {
            match lobby.update(now)? {
                Phase::Started => sessions.push(Session::among_peers(lobby, &definitions)?),
                Phase::Offered(_) => {
                    lobby.accept(&made_with)?;
                    lobbies.push(lobby);
                }
                _ => lobbies.push(lobby),
            }
        }
        for session in &mut sessions {
            session.update(now, &definitions, Stride::of)?;
        }
    }

    let [one, other] = &sessions[..] else { return Err("the peers never met".into()) };
    if !one.is_over() || !other.is_over() || one.hash() != other.hash() {
        return Err("the peers did not end in the same state".into());
    }
    let mut report = one.confirmed().1.report()?;
    writeln!(report, "navigation and other content: {}", made_with.content)?;
    writeln!(report, "netcode: {:?}", one.stats())?;
    Ok(report)
}
