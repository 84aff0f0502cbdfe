#![doc = include_str!("../README.md")]

use serde::Deserialize;
use v4_core::content::{Files, Findings, Version};
use v4_host::{Chapter, ModeInfo, Plugin, Progression, StageChoice, World};
use v4_modes::{Bundle, Feature, Registry, Role};
pub use {v4_core, v4_host, v4_modes};

const FILE: &str = "campaign/chapters.json";
/// Each is loaded once before the first is played.
const MAX_CHAPTERS: usize = 64;

/// The campaign's chapters.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// The chapters, in the order in which they are played.
    chapters: Vec<Listed>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Listed {
    /// The chapter's name.
    title: String,
    /// The id of the mode that it is played in.
    experience: String,
    /// That mode's stage, by number or by name.
    stage: String,
    /// The id of the message that is shown before it.
    briefing: String,
}

/// The campaign's built-in content, under `campaign/`.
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

/// The campaign for a host, which must also have the plugins of the modes that its chapters name.
pub fn plugin() -> Plugin {
    let plugin = Plugin::new(default_files, register, check);
    #[cfg(feature = "schema")]
    let plugin = plugin.with_formats(formats);
    plugin
}

fn register(registry: &mut Registry<World>, files: &Files) -> Result<(), Findings> {
    let feature = Feature::new().assets(Bundle::Shared, [FILE]);
    let feature = feature.on_activate("read-chapters", Role::Both, |context| {
        context.add(mode_info(context.files())?)
    });
    registry.add_feature("Campaign", feature)?;
    registry.add_document(&files.document("campaign/mode.json")?)
}

/// Reads the list of chapters. Only a host can tell whether their modes are there, or judge `mode.json`.
pub fn check(files: &Files) -> Result<(), Findings> {
    mode_info(files).map(drop)
}

fn mode_info(files: &Files) -> Result<ModeInfo, Findings> {
    let (file, mut mode_info) = (files.document(FILE)?, ModeInfo::default());
    let chapters = file.read::<File>()?.chapters;
    if !(1..=MAX_CHAPTERS).contains(&chapters.len()) {
        return Err(file.error("chapters", format!("there can be 1 to {MAX_CHAPTERS}")).into());
    }
    let chapter = |(at, it): (usize, Listed)| {
        let place = file.error(&format!("chapters[{at}]"), &it.title);
        (
            it.title,
            Chapter::new(&it.experience, StageChoice::listed(&it.stage), &it.briefing, place),
        )
    };
    (mode_info.stages, mode_info.chapters) = chapters.into_iter().enumerate().map(chapter).unzip();
    mode_info.progression = Progression::Campaign;
    Ok(mode_info)
}

#[cfg(feature = "schema")]
pub(crate) fn formats() -> Vec<v4_core::schema::Format> {
    let own = [
        v4_core::schema::Format::of::<File>("chapters").covering(["campaign/chapters.json"]),
        v4_host::modes_format().covering(["campaign/mode.json"]),
    ];
    own.into()
}
