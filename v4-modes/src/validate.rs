//! Checking a whole registry before anything is loaded.

use v4_core::content::{ContentError, Files, Findings};

use crate::Registry;
use crate::error::MAX_FINDINGS;
use crate::plan::Plan;

impl<W: 'static> Registry<W> {
    /// Finds, all at once, whatever would stop a load before any asset is read. A feature or an
    /// action set that no experience lists is checked as far as it can be alone.
    pub fn validate(&self) -> Result<(), Findings> {
        let faults = Plan::faults_of_all(self, self.parts()).into_iter().map(ContentError::from);
        let unlisted = self.listed_experiences().filter_map(|experience| {
            Some(experience.blame(self.experiences().find(&experience.name).err()?))
        });
        report(faults.chain(unlisted))
    }

    /// The [warnings](v4_gameplay::Definitions::warnings) of all the definitions that were added.
    /// None of them stops a load.
    pub fn warnings(&self) -> impl Iterator<Item = &ContentError> {
        self.definitions.iter().flat_map(|definitions| definitions.warnings())
    }

    /// Finds each asset that a bundle lists and that cannot be read from `files`.
    pub fn validate_assets(&self, files: &Files) -> Result<(), Findings> {
        let assets = self.parts().flat_map(|part| &part.assets);
        report(assets.filter_map(|(_, asset)| Some(asset.blame(files.bytes(&asset.name).err()?))))
    }
}

fn report(faults: impl Iterator<Item = ContentError>) -> Result<(), Findings> {
    let mut findings = Findings::default();
    faults.take(MAX_FINDINGS).for_each(|fault| findings.push(fault));
    findings.or(())
}
