//! Animation graphs that pose Bevy's joints.

mod animator;
mod graphs;
mod joints;

use bevy_app::PostUpdate;
use bevy_ecs::prelude::*;
use bevy_transform::TransformSystems;

pub use self::animator::{Animator, AnimatorMessage, AnimatorState};
pub use self::graphs::{AnimGraphFile, AnimatedModel};
pub use self::joints::{PoseSystems, spawn_skeleton};
use crate::snapshot::SnapshotApp;
use crate::step::{Setup, V4Systems};

pub(crate) fn build(setup: &mut Setup) {
    graphs::build(setup.app);
    setup.app.add_message::<AnimatorMessage>();
    setup.app.snapshot_component::<Animator>().hash_component::<AnimatorState>();
    setup.add(V4Systems::Start, animator::start_animators);
    setup.add(V4Systems::Animate, animator::step_animators);
    setup.app.configure_sets(PostUpdate, PoseSystems.before(TransformSystems::Propagate));
    setup.app.add_systems(PostUpdate, joints::write_poses.in_set(PoseSystems));
}
