use v4_core::content::Section;

use crate::{Culprit, Failure, LoadError, Owner};

/// A file or an experience with more faults than this is reported by the first so many.
pub(crate) const MAX_FINDINGS: usize = 200;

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
