use std::error::Error;
use std::fmt;
use std::sync::Arc;

use serde::Deserialize;
use v4_arcade::{Battle, Camera, Kit, MAX_PLAYERS, Mission, Rules, Stage};
use v4_core::content::{ContentError, Files, Findings, Version, loosely, unknown};
use v4_modes::{ActorId, Grant, PawnData, Shelves};
use v4_present::{Game, Playable, Seat, Setup, StageChoice};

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
pub struct Campaign {
    rules: Arc<Rules>,
    stages: Vec<Listed>,
    files: Files,
}

impl fmt::Debug for Campaign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Campaign").field("stages", &self.stages).finish_non_exhaustive()
    }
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

    pub(crate) fn check_stages(&self) -> Result<(), Findings> {
        let mut findings = Findings::default();
        for stage in self.stages.iter().map(|listed| self.read(listed)) {
            let warnings = findings.take(stage).map(|stage| stage.warnings().to_vec());
            warnings.into_iter().flatten().for_each(|warning| findings.push(warning));
        }
        findings.or(())
    }

    /// What a game on `stage` is played by. Each hero has what `world` has on the actor of its seat.
    pub fn mission(world: &Shelves, stage: &StageChoice) -> Result<Mission, Failure> {
        let campaign = world.newest::<Campaign>().ok_or("the campaign's feature is not active")?;
        let pawn = world.newest::<PawnData>().ok_or("the experience has no pawn data")?;
        let actor_of = |seat| world.on_any::<Seat>().find(|(_, own)| **own == seat).map(|it| it.0);
        let kits = Seat::all(MAX_PLAYERS).map_while(actor_of).map(|actor| kit(world, actor, pawn));
        Ok(Mission::with_kits(
            campaign.rules.clone(),
            campaign.stage(stage)?,
            kits.collect::<Result<_, _>>()?,
        ))
    }

    fn read(&self, listed: &Listed) -> Result<Stage, ContentError> {
        Stage::load(&self.files, &Files::beside(FILE, &listed.map), &self.rules)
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
        Ok(self.read(listed)?)
    }
}

fn kit(world: &Shelves, actor: ActorId, pawn: &PawnData) -> Result<Kit, Failure> {
    let kit = world.on(actor).cloned().fold(Kit::new(pawn.stat_block.clone()), Kit::component);
    world.on(actor).cloned().try_fold(kit, |kit, grant| match grant {
        Grant::Ability(ability) => Ok(kit.ability(ability)),
        Grant::Effect(effect) => Ok(kit.effect(effect)),
        Grant::Attributes(block) => Ok(kit.attributes(block)),
        other => Err(format!("a hero cannot be granted {other:?}").into()),
    })
}

pub(crate) fn launch(world: &Shelves, setup: &Setup) -> Result<Box<dyn Game>, Failure> {
    Ok(Battle::launch(Campaign::mission(world, &setup.stage)?, setup)?)
}
