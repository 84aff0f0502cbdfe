use std::fmt;
use std::sync::Arc;

use v4_core::content::{ContentError, Named, Section};

use crate::error::IN_RUST;
use crate::{Action, Bundle, Init, Owner, PawnData, Role};

/// The unit that a switch keeps, adds or removes whole: a feature, an action set, or what is an
/// experience's own.
pub(crate) struct Part<W> {
    pub owner: Owner,
    pub features: Vec<Reference>,
    pub action_sets: Vec<Reference>,
    pub assets: Vec<(Bundle, Reference)>,
    pub steps: Vec<Step<W>>,
    pub inits: Vec<Arc<Init<W>>>,
    pub place: Option<Section>,
    /// Each world in which it is active holds a clone.
    pub users: Arc<()>,
}

impl<W> Part<W> {
    pub(crate) fn new(owner: Owner) -> Self {
        Part {
            owner,
            features: Vec::new(),
            action_sets: Vec::new(),
            assets: Vec::new(),
            steps: Vec::new(),
            inits: Vec::new(),
            place: None,
            users: Arc::default(),
        }
    }

    pub(crate) fn is_feature(&self) -> bool {
        matches!(self.owner, Owner::Feature(_))
    }
}

/// A name, and where it was written.
#[derive(Clone, Debug)]
pub(crate) struct Reference {
    pub name: String,
    pub place: Option<Section>,
}

impl Reference {
    pub(crate) fn in_rust(name: impl Into<String>) -> Reference {
        Reference { name: name.into(), place: None }
    }

    pub(crate) fn blame(&self, cause: impl fmt::Display) -> ContentError {
        blame(self.place.as_ref(), cause)
    }
}

pub(crate) fn blame(place: Option<&Section>, cause: impl fmt::Display) -> ContentError {
    match place {
        Some(place) => place.error(cause),
        None => ContentError::new(IN_RUST, cause),
    }
}

/// An action as its owner lists it.
pub(crate) struct Step<W> {
    /// What errors and listings call it.
    pub name: String,
    pub role: Role,
    pub action: Arc<dyn Action<W>>,
    pub place: Option<Section>,
}

impl<W: 'static> Step<W> {
    pub(crate) fn new(name: &str, action: Arc<dyn Action<W>>) -> Self {
        Step { name: name.into(), role: action.role(), action, place: None }
    }
}

/// A row of a registry's tables of features and action sets.
pub(crate) struct Listed<W, const IS_FEATURE: bool>(pub Arc<Part<W>>);
pub(crate) type ListedFeature<W> = Listed<W, true>;
pub(crate) type ListedActionSet<W> = Listed<W, false>;

impl<W, const IS_FEATURE: bool> Named for Listed<W, IS_FEATURE> {
    const KIND: &'static str = if IS_FEATURE { "feature" } else { "action set" };
}

/// The definition of what is played: features, action sets, actions of its own, and pawn data. It
/// has no parent.
#[doc(alias = "ExperienceDefinition")]
pub struct Experience<W> {
    pub(crate) part: Arc<Part<W>>,
    pub(crate) pawn: Option<PawnData>,
}

impl<W> Named for Experience<W> {
    const KIND: &'static str = "experience";
}

impl<W> Experience<W> {
    /// The experience's id, as it was written.
    pub fn id(&self) -> &str {
        self.part.owner.name()
    }

    /// The names of the features that the experience lists.
    pub fn features(&self) -> impl Iterator<Item = &str> {
        self.part.features.iter().map(|feature| &*feature.name)
    }

    /// The names of the experience's action sets, such as its HUD.
    pub fn action_sets(&self) -> impl Iterator<Item = &str> {
        self.part.action_sets.iter().map(|set| &*set.name)
    }

    /// The pawn data that players start with; `None` if the file says `"none"`.
    pub fn pawn(&self) -> Option<&PawnData> {
        self.pawn.as_ref()
    }

    /// Makes an error at the place where the experience is written, for a fault that only the host
    /// can see.
    pub fn error(&self, cause: impl fmt::Display) -> ContentError {
        blame(self.part.place.as_ref(), cause)
    }
}

impl<W> fmt::Debug for Experience<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Experience").field(&self.id()).finish()
    }
}
