//! A campaign of your own modes: the host reads the chapters, and swaps to each.

use v4_campaign::v4_host::{BoxError, Component, Content, Host, Seat, Setup, StageChoice};
use v4_campaign::v4_modes::{Document, Findings, WorldKind};

const MODES: &str = r#"{ "version": 1, "experiences": {
  "Sail": { "pawn": "none", "actions": [{ "add-components": [{ "gadget": "chart" }, { "gadget": "boat" }], "to": "Player" }] },
  "Dig": { "pawn": "none", "actions": [{ "add-components": [{ "gadget": "chart" }, { "gadget": "spade" }], "to": "Player" }] } } }"#;
const CHAPTERS: &str = r#"{ "version": 1, "chapters": [
  { "title": "Out", "experience": "Sail", "stage": "1", "briefing": "Find the island." },
  { "title": "Down", "experience": "Dig", "stage": "1", "briefing": "Ten paces from the palm." },
  { "title": "Home", "experience": "Sail", "stage": "2", "briefing": "Mind the reef." } ] }"#;

fn main() -> Result<(), BoxError> {
    let mut content = Content::new(&[v4_campaign::plugin()]);
    content.files = content.files.with("campaign/chapters.json", CHAPTERS.as_bytes());
    let mut found = Findings::default();
    let mut registry = Host::read_registry(&content, &mut found);
    registry.add_document(&Document::new("modes.json", MODES))?;

    let mut host = Host::with_registry(found.or(registry)?, &content, WorldKind::Standalone)?;
    let mut setup = Setup::new("Campaign.ShadowWar");
    host.load(&setup.mode)?;
    let chapters = host.campaign().ok_or("it has no chapters")?.chapters().to_vec();
    for (number, chapter) in (1..).zip(chapters) {
        setup.stage = StageChoice::Number(number);
        host.enter(&setup)?;
        let gear = Component::gadgets(host.world().on_seat(Seat::FIRST));
        println!("{number}. {} You have {gear:?}.", chapter.briefing);
    }
    Ok(())
}
