//! A campaign of your own modes: the host reads the chapters, and has the loader swap to each.

use v4_campaign::v4_modes::{ActorRole, Document, Modes, Registry, Shelves, Tag, WorldKind};
use v4_campaign::v4_present::Programme;

const PLAYER: Tag = Tag::new("Player");
const MODES: &str = r#"{ "version": 1,
  "action_sets": { "SharedInput": [{ "add-components": ["Chart"], "to": "Player" }] },
  "experiences": {
    "Sail": { "pawn": "none", "actions": [{ "add-components": ["Chart", "Boat"], "to": "Player" }] },
    "Dig": { "pawn": "none", "actions": [{ "add-components": ["Chart", "Spade"], "to": "Player" }] } } }"#;
const CHAPTERS: &str = r#"{ "version": 1, "chapters": [
  { "title": "Out", "experience": "Sail", "stage": "1", "briefing": "Find the island." },
  { "title": "Down", "experience": "Dig", "stage": "1", "briefing": "Ten paces from the palm." },
  { "title": "Home", "experience": "Sail", "stage": "2", "briefing": "Mind the reef." } ] }"#;

#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
enum Gear {
    Chart,
    Boat,
    Spade,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let files = v4_campaign::default_files().with("campaign/chapters.json", CHAPTERS.as_bytes());
    let mut registry = Registry::new();
    registry.add_receiver(PLAYER, []);
    registry.enable_components::<Gear>();
    registry.add_document(&Document::new("modes.json", MODES))?;
    v4_campaign::register(&mut registry, &files)?;

    let mut loader = Modes::new(registry, files).loader(WorldKind::Standalone);
    let mut world = Shelves::default();
    let player = world.spawn();
    loader.add_actor(&mut world, player, PLAYER, ActorRole::Authority)?;
    loader.load_blocking(&mut world, "Campaign.ShadowWar")?;
    let programme = world.newest::<Programme>().ok_or("the campaign has no programme")?;

    // Copies, since the campaign leaves the world when its first chapter comes.
    for (title, chapter) in programme.stages.clone().into_iter().zip(programme.chapters.clone()) {
        loader.load_blocking(&mut world, &chapter.experience)?;
        let gear = Vec::from_iter(world.on::<Gear>(player));
        println!("{title}: {} You have {gear:?}.", chapter.briefing);
    }
    Ok(())
}
