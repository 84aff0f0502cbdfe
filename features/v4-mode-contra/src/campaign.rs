use std::error::Error;
use std::fmt;
use std::sync::Arc;

use serde::Deserialize;
use v4_arcade::{Battle, Camera, Kit, MAX_PLAYERS, Mission, Rules, Stage};
use v4_core::content::{ContentError, Document, Files, Findings, Version};
use v4_core::feel::{Metric, Statistic};
use v4_core::{Cell, Ticks};
use v4_modes::{ActorId, Grant, PawnData, Shelves};
use v4_present::{
    FeelGate, Game, Image, Playable, Programme, Progression, Seat, Setup, StageChoice,
};

const FILE: &str = "contra/campaign.json";

/// The feel gate: two players, timed as they fight through the first stage's ambush.
const FEEL_METRIC: &str = "TwoPlayerP95FrameMs";
const FEEL_SEED: u64 = 1987;
const FEEL_LEAD_IN: Ticks = Ticks(600);

type Failure = Box<dyn Error + Send + Sync>;

#[derive(Deserialize)]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    camera: Camera,
    ending: Option<String>,
    stages: Vec<Listed>,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Listed {
    pub title: String,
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
    files: Files,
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

    pub(crate) fn programme(&self) -> Result<Programme, ContentError> {
        let mut setup = Setup::new(crate::ID);
        (setup.players, setup.seed) = (2, FEEL_SEED);
        let metric = Metric::new(Cell::ARCADE, FEEL_METRIC, Statistic::P95, FeelGate::BUDGET_MS);
        let (mut programme, mut gate) =
            (Programme::default(), FeelGate::new(metric, setup, FeelGate::FRAMES));
        gate.lead_in = FEEL_LEAD_IN;
        programme.stages = self.titles().map(String::from).collect();
        (programme.progression, programme.feel_gate) = (Progression::Campaign, Some(gate));
        let ending =
            self.ending.as_ref().map(|path| Image::load(&self.files, &Files::beside(FILE, path)));
        programme.ending = ending.transpose()?;
        Ok(programme)
    }

    /// What a game on `stage` is played by. Each hero has what `world` has on the actor of its seat.
    pub fn mission(world: &Shelves, stage: &StageChoice) -> Result<Mission, Failure> {
        let campaign = world.newest::<Campaign>().ok_or("the campaign's feature is not active")?;
        let pawn = world.newest::<PawnData>().ok_or("the experience has no pawn data")?;
        let actors = Seat::all(MAX_PLAYERS).map_while(|seat| world.actor_with(&seat));
        let kits = actors.map(|actor| kit(world, actor, pawn)).collect();
        let stage = match stage {
            StageChoice::File(path) => Stage::load(&Files::folder(""), path, &campaign.rules)?,
            choice => campaign.read(&campaign.stages[choice.among(campaign.titles())?])?,
        };
        Ok(Mission::with_kits(campaign.rules.clone(), stage, kits).directed())
    }

    pub(crate) fn read(&self, listed: &Listed) -> Result<Stage, ContentError> {
        Stage::load(&self.files, &Files::beside(FILE, &listed.map), &self.rules)
    }

    fn titles(&self) -> impl Iterator<Item = &str> {
        self.stages.iter().map(|stage| &*stage.title)
    }
}

fn kit(world: &Shelves, actor: ActorId, pawn: &PawnData) -> Kit {
    let kit = world.on(actor).cloned().fold(Kit::new(pawn.stat_block.clone()), Kit::component);
    world.on::<Grant>(actor).cloned().fold(kit, Kit::grant)
}

pub(crate) fn launch(world: &Shelves, setup: &Setup) -> Result<Box<dyn Game>, Failure> {
    Ok(Battle::launch(Campaign::mission(world, &setup.stage)?, setup)?)
}
