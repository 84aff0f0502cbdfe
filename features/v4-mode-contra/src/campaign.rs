use std::fmt;
use std::sync::Arc;

use serde::Deserialize;
use v4_arcade::{Battle, Camera, Kit, Mission, Rules, Stage};
use v4_core::content::{ContentError, Document, Files, Findings, Version};
use v4_core::feel::{Metric, Statistic};
use v4_core::{Cell, Ticks};
use v4_host::{
    BoxError, FeelGate, Game, ModeInfo, Progression, Running, Setup, StageChoice, World,
};

/// The mode's id.
pub const ID: &str = "Arcade.Contra";

const FILE: &str = "contra/campaign.json";

/// The feel gate: two players, timed as they fight through the first stage's ambush.
const FEEL_METRIC: &str = "TwoPlayerP95FrameMs";
const FEEL_SEED: u64 = 1987;
const FEEL_LEAD_IN: Ticks = Ticks(600);

/// The arcade campaign.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// The camera, in place of the default one.
    camera: Camera,
    /// The picture that is shown after the last stage.
    ending: Option<String>,
    /// The stages, in order.
    stages: Vec<Listed>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Listed {
    /// The stage's name.
    pub title: String,
    /// Its Tiled map, relative to this file.
    pub map: String,
    /// The names of the map's routes.
    pub routes: Vec<String>,
}

/// The campaign's rules and its list of stages. The world holds one while the feature is active.
pub struct Campaign {
    pub(crate) rules: Arc<Rules>,
    pub(crate) stages: Vec<Listed>,
    ending: Option<String>,
    pub(crate) file: Document,
    pub(crate) files: Files,
}

impl fmt::Debug for Campaign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Campaign").field("stages", &self.stages).finish_non_exhaustive()
    }
}

impl Campaign {
    pub(crate) fn load(files: &Files) -> Result<Campaign, Findings> {
        let file = files.document(FILE)?;
        let File { camera, stages, ending, .. } = file.read()?;
        let rules = Rules::load(files)?.with_camera(camera).into();
        Ok(Campaign { rules, stages, ending, file, files: files.clone() })
    }

    pub(crate) fn mode_info(&self) -> ModeInfo {
        let mut setup = Setup::new(ID);
        (setup.players, setup.seed) = (2, FEEL_SEED);
        let metric = Metric::new(Cell::ARCADE, FEEL_METRIC, Statistic::P95, FeelGate::BUDGET_MS);
        let (mut mode_info, mut gate) =
            (ModeInfo::default(), FeelGate::new(metric, setup, FeelGate::FRAMES));
        gate.lead_in = FEEL_LEAD_IN;
        mode_info.stages = self.titles().map(String::from).collect();
        (mode_info.progression, mode_info.feel_gate) = (Progression::Campaign, Some(gate));
        mode_info.ending = self.ending.as_ref().map(|path| Files::beside(FILE, path));
        mode_info
    }

    /// What a game on `stage` is played by. Each hero has what `world` has on the actor of its seat.
    pub fn mission(world: &World, stage: &StageChoice) -> Result<Mission, BoxError> {
        let campaign =
            world.resource::<Campaign>().ok_or("the campaign's feature is not active")?;

        let stage = match stage {
            StageChoice::File(path) => Stage::load(&Files::folder(""), path, &campaign.rules)?,
            choice => campaign.read(&campaign.stages[choice.among(campaign.titles())?])?,
        };
        Ok(Mission::with_kits(campaign.rules.clone(), stage, Kit::of_seats(world)?).directed())
    }

    pub(crate) fn read(&self, listed: &Listed) -> Result<Stage, ContentError> {
        Stage::load(&self.files, &Files::beside(FILE, &listed.map), &self.rules)
    }

    fn titles(&self) -> impl Iterator<Item = &str> {
        self.stages.iter().map(|stage| &*stage.title)
    }
}

pub(crate) fn launch(world: &World, setup: &Setup) -> Result<Box<dyn Game>, BoxError> {
    Ok(Running::<Battle>::start(Campaign::mission(world, &setup.stage)?, setup)?)
}

#[cfg(feature = "schema")]
pub(crate) fn formats() -> Vec<v4_core::schema::Format> {
    let own = [
        v4_core::schema::Format::of::<File>("arcade-campaign").covering(["contra/campaign.json"]),
        v4_host::modes_format().covering(["contra/mode.json"]),
    ];
    own.into_iter().chain(v4_arcade::formats()).collect()
}
