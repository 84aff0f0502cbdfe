use std::error::Error;
use std::sync::Arc;

use serde::Deserialize;
use v4_arcade::{Battle, Camera, Mission, Rules, Stage};
use v4_core::content::{Files, Findings, Version, loosely, unknown};
use v4_modes::{AbilityGrant, PawnData, Shelves};
use v4_present::{Game, Playable, Setup, StageChoice};

const FILE: &str = "contra/campaign.json";

type Failure = Box<dyn Error + Send + Sync>;

#[derive(Deserialize)]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    camera: Camera,
    stages: Vec<Listed>,
}

#[derive(Debug, Deserialize)]
struct Listed {
    title: String,
    map: String,
}

/// The campaign's rules and its list of stages. The world holds one while the feature is active.
#[derive(Debug)]
pub struct Campaign {
    rules: Arc<Rules>,
    stages: Vec<Listed>,
    files: Files,
}

impl Campaign {
    pub(crate) fn load(files: &Files) -> Result<Campaign, Findings> {
        let File { camera, stages, .. } = files.document(FILE)?.read()?;
        Ok(Campaign {
            rules: Rules::load(files)?.with_camera(camera).into(),
            stages,
            files: files.clone(),
        })
    }

    /// What a game on `stage` is played by, with the pawn data and abilities that `world` holds.
    pub fn mission(world: &Shelves, stage: &StageChoice) -> Result<Mission, Failure> {
        let campaign = world.newest::<Campaign>().ok_or("the campaign's feature is not active")?;
        let pawn = world.newest::<PawnData>().ok_or("the experience has no pawn data")?;
        let abilities = world.all::<AbilityGrant>().map(|grant| grant.ability().clone());
        Ok(Mission::new(
            campaign.rules.clone(),
            campaign.stage(stage)?,
            pawn.stat_block.clone(),
            abilities,
        ))
    }

    fn stage(&self, choice: &StageChoice) -> Result<Stage, Failure> {
        let titles = || self.stages.iter().map(|stage| &*stage.title);
        let listed = match choice {
            StageChoice::File(path) => {
                return Ok(Stage::load(&Files::folder(""), path, &self.rules)?);
            }
            StageChoice::Number(number) => {
                self.stages.get((*number as usize).wrapping_sub(1)).ok_or_else(|| {
                    let list: Vec<_> = (1..)
                        .zip(titles())
                        .map(|(number, title)| format!("{number} ({title})"))
                        .collect();
                    format!("there is no stage {number}; the campaign has {}", list.join(", "))
                })
            }
            StageChoice::Name(name) => {
                let found = self.stages.iter().find(|stage| loosely(&stage.title) == loosely(name));
                found.ok_or_else(|| unknown("stage", name, titles()))
            }
            other => Err(format!("the campaign cannot find a stage by {other:?}")),
        }?;
        Ok(Stage::load(&self.files, &Files::beside(FILE, &listed.map), &self.rules)?)
    }
}

pub(crate) fn launch(world: &Shelves, setup: &Setup) -> Result<Box<dyn Game>, Failure> {
    Ok(Battle::launch(Campaign::mission(world, &setup.stage)?, setup)?)
}
