//! Modes fit out a kart in a world of your own, and a switch that fails changes nothing.

use std::{collections::BTreeSet, error::Error};
use v4_modes::{
    ActionError, ActorId, ActorRole, Document, Equips, Feature, Files, Modes, Registry, Role, Tag,
    WorldKind, signal,
};

const KART: Tag = Tag::new("Kart");
const PLAYER: ActorId = ActorId(1);
const EXPERIENCES: &str = r#"{ "version": 1, "experiences": {
  "Race":    { "pawn": "none", "features": ["Driving"],
               "actions": [{ "add-components": ["Turbo"], "to": "Kart" }] },
  "Regatta": { "pawn": "none", "features": ["Driving"],
               "actions": [{ "add-components": ["Horn", "Sail"], "to": "Kart" }] },
  "Battle":  { "pawn": "none", "features": ["Driving"],
               "actions": [{ "add-components": ["Cannon"], "to": "Kart" }] }
} }"#;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
enum Part {
    Wheels,
    Turbo,
    Horn,
    Sail,
    Cannon,
}

#[derive(Default)]
struct Garage {
    fitted: BTreeSet<(ActorId, Part)>,
}

impl Garage {
    fn parts_on(&self, kart: ActorId) -> Vec<Part> {
        self.fitted.iter().filter(|(owner, _)| *owner == kart).map(|(_, part)| *part).collect()
    }
}

impl Equips<Part> for Garage {
    type Receipt = Part;

    fn attach(&mut self, kart: ActorId, part: Part) -> Result<Part, ActionError> {
        if part == Part::Sail {
            return Err("the garage is out of sails".into());
        }
        println!("  {part:?} on");
        self.fitted.insert((kart, part));
        Ok(part)
    }

    fn detach(&mut self, kart: ActorId, part: Part) {
        println!("  {part:?} off");
        self.fitted.remove(&(kart, part));
    }
}

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let mut registry = Registry::<Garage>::new();
    registry.add_receiver(KART, []);
    registry.enable_components::<Part>();
    let driving = Feature::new()
        .on_actor("fit wheels", Role::Both, KART, signal::ADDED, |kart| kart.request(Part::Wheels));
    registry.add_feature("Driving", driving)?;
    registry.add_document(&Document::new("karts.json", EXPERIENCES))?;
    registry.validate()?;

    let modes = Modes::new(registry, Files::default());
    let (mut garage, mut loader) = (Garage::default(), modes.loader(WorldKind::Standalone));
    loader.add_actor(&mut garage, PLAYER, KART, ActorRole::Authority)?;

    for experience in ["Race", "Regatta", "Battle"] {
        println!("Switching to {experience}.");
        if let Err(error) = loader.load_blocking(&mut garage, experience) {
            println!("  failed: {error}");
        }
        let playing = loader.experience().ok_or("nothing is loaded")?;
        println!("  playing {playing} with {:?}", garage.parts_on(PLAYER));
    }

    println!("Quitting.");
    loader.unload_now(&mut garage);
    println!("  {} parts are left behind", garage.fitted.len());
    Ok(())
}
