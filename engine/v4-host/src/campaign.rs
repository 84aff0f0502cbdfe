use crate::{Chapter, ModeInfo, Setup, StageChoice, UnknownStage};

/// A campaign whose stages are other modes, which the loader swaps in turn. A host keeps this,
/// since the campaign's own experience is unloaded for the first chapter.
#[derive(Clone, Debug)]
pub struct Campaign {
    pub(crate) id: String,
    pub(crate) titles: Vec<String>,
    pub(crate) chapters: Vec<Chapter>,
}

impl Campaign {
    pub(crate) fn of(id: &str, info: &ModeInfo) -> Option<Campaign> {
        let (titles, chapters) = (info.stages.clone(), info.chapters.clone());
        let has_chapters = !chapters.is_empty() && chapters.len() == titles.len();
        has_chapters.then(|| Campaign { id: id.into(), titles, chapters })
    }

    /// The chapters, in order.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// The chapter that a choice of stage means.
    pub fn chapter(&self, stage: &StageChoice) -> Result<&Chapter, UnknownStage> {
        Ok(&self.chapters[stage.among(self.titles.iter().map(String::as_str))?])
    }

    /// The setup for the chapter's own mode. The pawn goes on to it, and the session keeps the score.
    pub(crate) fn chapter_setup(&self, setup: &Setup) -> Result<Setup, UnknownStage> {
        let Chapter { experience, stage, .. } = self.chapter(&setup.stage)?;
        Ok(Setup {
            mode: experience.clone(),
            stage: stage.clone(),
            carried: Vec::new(),
            ..setup.clone()
        })
    }
}
