#![doc = include_str!("../README.md")]

use serde::Deserialize;
use v4_core::content::{Files, Findings, Version};
use v4_modes::{Bundle, Feature, Registry, Role, Shelves};
use v4_present::{Chapter, Programme, Progression, StageChoice};
pub use {v4_core, v4_modes, v4_present};

const FILE: &str = "campaign/chapters.json";
/// Each is loaded once before the first is played.
const MOST_CHAPTERS: usize = 64;

#[derive(Deserialize)]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    chapters: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    title: String,
    experience: String,
    stage: String,
    briefing: String,
}

/// Its built-in content, under `campaign/`.
pub fn default_files() -> Files {
    v4_core::embed!(
        "content",
        [
            "campaign/chapters.json",
            "campaign/mode.json",
            "campaign/text/en.ftl",
            "campaign/text/pt.ftl"
        ]
    )
}

/// Publishes the mode, as `campaign/mode.json` in `files` describes it, and its feature.
pub fn register(registry: &mut Registry<Shelves>, files: &Files) -> Result<(), Findings> {
    let feature = Feature::new().assets(Bundle::Shared, [FILE]);
    let feature = feature.on_activate("read-chapters", Role::Both, |context| {
        context.add(programme(context.files())?)
    });
    registry.add_feature("Campaign", feature)?;
    registry.add_document(&files.document("campaign/mode.json")?)
}

/// Reads the list of chapters. Only a host can tell whether their modes are there, or judge `mode.json`.
pub fn check(files: &Files) -> Result<(), Findings> {
    programme(files).map(drop)
}

fn programme(files: &Files) -> Result<Programme, Findings> {
    let (file, mut programme) = (files.document(FILE)?, Programme::default());
    let chapters = file.read::<File>()?.chapters;
    if !(1..=MOST_CHAPTERS).contains(&chapters.len()) {
        return Err(file.error("chapters", format!("there can be 1 to {MOST_CHAPTERS}")).into());
    }
    let chapter = |(at, it): (usize, Listed)| {
        let place = file.error(&format!("chapters[{at}]"), &it.title);
        (
            it.title,
            Chapter::new(&it.experience, StageChoice::listed(&it.stage), &it.briefing, place),
        )
    };
    (programme.stages, programme.chapters) = chapters.into_iter().enumerate().map(chapter).unzip();
    programme.progression = Progression::Campaign;
    Ok(programme)
}
