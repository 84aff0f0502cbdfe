//! A game with a planted fault, whose sync test and desync must each write a page.

use std::sync::atomic::{AtomicU32, Ordering};

use clap::Parser;
use serde::{Deserialize, Serialize};
use v4_core::content::{Document, Files, Findings, UnknownName};
use v4_core::{PlayerInput, Rng, Seat, Simulation, StateHash};
use v4_host::v4_gameplay::{Grant, Refusal};
use v4_host::{Content, Host, Launcher, Playable, Plugin, Running, Setup, Tally, World};
use v4_modes::{Feature, Registry, Role, WorldKind};

use crate::cli::{Cli, Command};
use crate::online::Online;
use crate::style::Style;

static STEPS: AtomicU32 = AtomicU32::new(0);

/// At tick 20, it reads a count that is outside its state.
#[derive(Clone, Serialize, Deserialize)]
struct Leaky(u32, u32);

impl Simulation for Leaky {
    const NAME: &'static str = "leaky";
    const VERSION: u32 = 1;
    type Definitions = ();
    type Setup = Setup;
    type Input = u8;
    type Event = ();
    type Error = std::convert::Infallible;

    fn content_hash(_: &()) -> StateHash {
        StateHash::of(&())
    }

    fn start(_: &(), _: &Setup) -> Result<Leaky, Self::Error> {
        Ok(Leaky(0, 0))
    }

    fn step(&mut self, _: &(), _: &[PlayerInput<u8>]) -> Vec<()> {
        self.0 += 1;
        self.1 += if self.0 == 20 { STEPS.fetch_add(1, Ordering::Relaxed) } else { 0 };
        Vec::new()
    }
}

impl Playable for Leaky {
    type Bot = ();

    fn tally(&self, _: &()) -> Tally {
        Tally::default()
    }

    fn bot(&self, _: &(), _: Option<&str>) -> Result<(), UnknownName> {
        Ok(())
    }

    fn bot_input(&self, _: &(), _: &mut (), _: Seat) -> u8 {
        0
    }

    fn random_input(&self, _: &(), _: &mut Rng) -> u8 {
        0
    }

    fn grant(&mut self, _: &mut (), _: Seat, _: &Grant) -> Result<(), Refusal> {
        Ok(())
    }

    fn revoke(&mut self, _: &mut (), _: Seat, _: &Grant) {}
}

const PLUGIN: Plugin = Plugin::new(Files::default, register, |_| Ok(())).among_peers::<Leaky>();

fn register(registry: &mut Registry<World>, _: &Files) -> Result<(), Findings> {
    let feature = Feature::new().on_activate("launcher", Role::Both, |context| {
        context.add(Launcher::new(|_, setup| Ok(Running::<Leaky>::start((), setup)?)))
    });
    registry.add_feature("Leaks", feature)?;
    let mode = r#"{ "version": 1, "experiences": { "Leaky": { "features": ["Leaks"], "pawn": "none" } } }"#;
    registry.add_document(&Document::new("leaky.json", mode))
}

fn parse(words: &str, page: &std::path::Path) -> Cli {
    Cli::parse_from(words.split(' ').chain(["--page", &*page.to_string_lossy()]))
}

#[test]
fn a_failed_sync_test_writes_its_page_and_keeps_an_earlier_one() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("sync.html");
    std::fs::write(&page, "earlier").unwrap();
    let cli = parse("v4 run Leaky --ticks 30 --sync-test", &page);
    assert_eq!(crate::commands::dispatch(cli, &[PLUGIN], Style::Json).unwrap(), 1.into());
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("sync.html") == "earlier" && read("sync-2.html").starts_with("<!doctype html>"));
}

#[test]
fn each_peer_of_a_desync_writes_its_page() {
    let folder = tempfile::tempdir().unwrap();
    let pages = ["host.html", "guest.html"].map(|name| folder.path().join(name));
    let mut hosts =
        [(); 2].map(|()| Host::new(&Content::new(&[PLUGIN]), WorldKind::Standalone).unwrap());
    let hosting =
        parse("v4 host Leaky --strategy lockstep --bind 127.0.0.1:0 --headless", &pages[0]);
    let Some(Command::Host(hosting)) = hosting.command else { panic!("it is a host") };
    let (mut first, mut setup) = (Online::host(&hosting, 2).unwrap(), Setup::new("Leaky"));
    setup.players = 2;
    hosts[0].load("Leaky").unwrap();
    let session = first.propose(&mut hosts[0], setup).unwrap();
    let joining = parse(&format!("v4 join {} --headless", first.address), &pages[1]);
    let Some(Command::Join(joining)) = joining.command else { panic!("it is a guest") };
    let mut machines =
        [(first, Some(session), None), (Online::join(&joining).unwrap(), None, None)];
    for _ in 0..60_000 {
        for ((online, session, fault), host) in machines.iter_mut().zip(&mut hosts) {
            *fault = fault.take().or_else(|| online.update(host, session, &mut |_, _| None).err());
        }
        if machines.iter().all(|(.., fault)| fault.is_some()) {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    for ((.., fault), page) in machines.iter().zip(&pages) {
        assert!(
            fault.as_ref().is_some_and(|it| it.0.contains("at tick 20")) && page.is_file(),
            "{fault:?}"
        );
    }
}
