use std::sync::Arc;

use v4_core::content::Section;

use crate::assets::Assets;
use crate::{Owner, WorldKind};

/// Whose work something is, and what that work may read.
#[derive(Debug)]
pub(crate) struct ActionOrigin {
    pub owner: Owner,
    pub action: String,
    pub place: Option<Section>,
    pub world: WorldKind,
    pub assets: Arc<Assets>,
}
