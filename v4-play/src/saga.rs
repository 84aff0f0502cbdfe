//! A campaign whose stages are other modes, which the loader swaps in turn.

use v4_core::content::ContentError;
use v4_core::{Provenance, StateHash};
use v4_present::{Chapter, Programme, Setup, StageChoice};

use crate::exit::Stop;
use crate::host::Host;

/// What the host keeps of one, since its own experience is unloaded for the first chapter.
#[derive(Clone, Debug)]
pub(crate) struct Saga {
    id: String,
    pub titles: Vec<String>,
    chapters: Vec<Chapter>,
}

impl Saga {
    pub(crate) fn of(id: &str, programme: &Programme) -> Option<Saga> {
        let (titles, chapters) = (programme.stages.clone(), programme.chapters.clone());
        (!chapters.is_empty() && chapters.len() == titles.len()).then(|| Saga {
            id: id.into(),
            titles,
            chapters,
        })
    }

    pub(crate) fn chapter(&self, stage: &StageChoice) -> Result<&Chapter, String> {
        Ok(&self.chapters
            [stage.among(self.titles.iter().map(|it| &**it)).map_err(|it| it.to_string())?])
    }

    /// That of the chapter's own mode. Only the score goes on, and the session keeps that.
    pub(crate) fn inner(&self, setup: &Setup) -> Result<Setup, String> {
        let (chapter, mut inner) = (self.chapter(&setup.stage)?, setup.clone());
        (inner.mode, inner.stage, inner.carried) =
            (chapter.experience.clone(), chapter.stage.clone(), Vec::new());
        Ok(inner)
    }
}

impl Host {
    /// Loads and starts every chapter. Returns what they are made with, all together.
    pub(crate) fn survey(&mut self, saga: Saga) -> Result<Provenance, ContentError> {
        let mut all = Vec::new();
        for (number, Chapter { place, .. }) in (1..).zip(&saga.chapters) {
            let mut setup = Setup::new(&saga.id);
            setup.stage = StageChoice::Number(number);
            let game =
                self.enter(&setup).and_then(|()| self.launch(&setup)).map_err(|Stop(cause)| {
                    let error =
                        ContentError::new(place.file(), format!("{}: {cause}", place.message()));
                    place
                        .line()
                        .zip(place.column())
                        .into_iter()
                        .fold(error, |error, (line, column)| error.at(line, column))
                });
            all.push(game?.provenance());
        }
        let (mut whole, version) = (all[0].clone(), all.iter().map(|it| it.version).sum());
        (whole.simulation, whole.version, whole.content) = (saga.id, version, StateHash::of(&all));
        Ok(whole)
    }
}
