//! What a host may use to tell its pawns apart.

/// The host's id for an entity: an index, an ECS handle, anything `Copy + Eq`.
pub trait EntityId: Copy + Eq {}

impl<E: Copy + Eq> EntityId for E {}
