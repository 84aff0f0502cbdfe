use v4_core::content::Section;

use crate::error::MAX_FINDINGS;
use crate::{Culprit, Failure, LoadError, Owner};

/// What validation has found so far.
#[derive(Default)]
pub(super) struct Faults(pub(super) Vec<LoadError>);

impl Faults {
    pub(super) fn report(&mut self, place: Option<&Section>, fault: impl FnOnce() -> LoadError) {
        if self.0.len() < MAX_FINDINGS {
            let fault = fault().at(place);
            self.0.extend((!self.0.contains(&fault)).then_some(fault));
        }
    }

    pub(super) fn invalid(
        &mut self,
        place: Option<&Section>,
        owner: &Owner,
        cause: impl std::fmt::Display,
    ) {
        let culprit = Culprit::Part(owner.clone());
        self.report(place, || LoadError::new(Failure::Validation, culprit, cause));
    }
}
