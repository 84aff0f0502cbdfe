//! A switch among many actors, beside the same change made by unloading and loading again.

use std::time::Duration;

use criterion::Criterion;
use v4_modes::{
    ActionError, ActorId, ActorRole, Document, Equips, Files, Loader, Modes, Registry, Tag,
    WorldKind,
};

const HEROES: u64 = 100;

const FILE: &str = r#"{ "version": 1,
  "features": { "Kept": { "actions": [{ "add-components": [0, 1, 2], "to": "Pawn" }] } },
  "experiences": {
    "heroes A": { "pawn": "none", "features": ["Kept"], "actions": [{ "add-components": [3], "to": "Pawn.Hero" }] },
    "heroes B": { "pawn": "none", "features": ["Kept"], "actions": [{ "add-components": [4], "to": "Pawn.Hero" }] },
    "all A": { "pawn": "none", "features": ["Kept"], "actions": [{ "add-components": [3], "to": "Pawn" }] },
    "all B": { "pawn": "none", "features": ["Kept"], "actions": [{ "add-components": [4], "to": "Pawn" }] } } }"#;

/// A bit for each component of each actor, so that nearly all the time is the loader's.
struct Bits(Vec<u8>);

impl Equips<u8> for Bits {
    type Receipt = u8;

    fn attach(&mut self, actor: ActorId, bit: u8) -> Result<u8, ActionError> {
        self.0[actor.0 as usize] |= 1 << bit;
        Ok(bit)
    }

    fn detach(&mut self, actor: ActorId, bit: u8) {
        self.0[actor.0 as usize] &= !(1 << bit);
    }
}

fn world(actors: u64) -> (Bits, Loader<Bits>) {
    let (hero, grunt) = (Tag::new("Pawn.Hero"), Tag::new("Pawn.Grunt"));
    let mut registry = Registry::new();
    registry.add_receiver(hero.clone(), []);
    registry.add_receiver(grunt.clone(), []);
    registry.enable_components::<u8>();
    registry.add_document(&Document::new("bench.json", FILE)).expect("valid");
    let mut loader = Modes::new(registry, Files::default()).loader(WorldKind::Standalone);
    let mut bits = Bits(vec![0; actors as usize]);
    for actor in 0..actors {
        let kind = if actor % (actors / HEROES) == 0 { &hero } else { &grunt };
        loader
            .add_actor(&mut bits, ActorId(actor), kind.clone(), ActorRole::Authority)
            .expect("new");
    }
    (bits, loader)
}

fn main() {
    let criterion = Criterion::default().warm_up_time(Duration::from_millis(300));
    let mut criterion =
        criterion.measurement_time(Duration::from_secs(1)).sample_size(10).configure_from_args();
    for actors in [10_000, 100_000] {
        for changed in ["heroes", "all"] {
            let (mut bits, mut loader) = world(actors);
            let mut ids = ["A", "B"].map(|side| format!("{changed} {side}")).into_iter().cycle();
            let mut group =
                criterion.benchmark_group(format!("switch {changed} of {actors} actors"));
            for (name, starts_over) in [("v4", false), ("unload and load", true)] {
                let mut switch = || {
                    if starts_over {
                        loader.unload_now(&mut bits);
                    }
                    loader.load_blocking(&mut bits, &ids.next().expect("endless")).expect("valid");
                };
                group.bench_function(name, |bench| bench.iter(&mut switch));
            }
        }
    }
}
