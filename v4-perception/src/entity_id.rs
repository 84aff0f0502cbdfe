/// The host's id for an entity: an index, an ECS handle, anything `Copy + Ord`.
pub trait EntityId: Copy + Ord {}

impl<E: Copy + Ord> EntityId for E {}
