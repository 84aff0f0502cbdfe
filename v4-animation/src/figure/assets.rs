//! The ready-made skeletons, clips and manifest.

use glam::Vec3;
use v4_core::content::Document;

use super::body::{Proportions, skeleton};
use super::{Outfit, actions, gait, keyed, looks};
use crate::{Library, Model, Motion, Rig, Skeleton};

/// A ready-made person of 1.75 m, with its arms down. Its clips stand, walk, run, turn, start,
/// stop, pivot and strafe.
pub fn walker() -> Motion {
    let skeleton = skeleton(&Proportions {
        thigh: 0.44,
        shin: 0.43,
        foot: 0.14,
        spine: &[0.13, 0.17],
        breadth: 0.19,
        arm: Vec3::NEG_Y * 0.28,
    });
    let clips = gait::gaits().map(|stroll| stroll.clip(&skeleton, &rig(&skeleton))).collect();
    Motion::new(skeleton, clips)
}

/// A ready-made skeleton with short legs, big feet, a longer spine of more joints, and its arms
/// held out. It has no clips.
pub fn brute() -> Skeleton {
    skeleton(&Proportions {
        thigh: 0.34,
        shin: 0.26,
        foot: 0.2,
        spine: &[0.16, 0.16, 0.16],
        breadth: 0.28,
        arm: Vec3::X * 0.36,
    })
}

fn rig(skeleton: &Skeleton) -> Rig {
    Rig::guess(skeleton).expect("its feet are named as usual")
}

/// The walker with every clip that it has.
fn walker_with_actions() -> Motion {
    let mut walker = walker();
    let rig = rig(&walker.skeleton);
    walker.clips.extend(actions::all(&walker.skeleton, &rig));
    walker.clips.extend(keyed::all(&walker.skeleton));
    walker
}

/// Both figures, as `Walker` and `Brute`. Beside the clips of [`walker`], `Walker` has these:
///
/// | Clips | Markers |
/// |---|---|
/// | `crouch`, `crouch-walk`, `sit`, `aim`, `guard`, which loop | |
/// | `aim-up`, `aim-down`, `aim-left`, `aim-right`: single poses, 45° off `aim` | |
/// | `fire` | `Shot` |
/// | `reload` | `MagOut`, `MagIn` |
/// | `throw-standing` | `Release` |
/// | `strike-left` and `strike-right` (from that side), `strike-overhead`, `thrust`, `punch` | `HitBegin`, `HitEnd` |
/// | `parry`, `roll`, `flinch-front`, `flinch-back`, `stagger`, `fall-forward`, `fall-backward` | |
/// | `hit-light`, `hit-medium`, `hit-heavy`, `wake-quick`, `wake-slow` | |
/// | `breach`, `throw`, `finisher` | `Warp`, `Sync` |
/// | Both halves of each built-in takedown, such as `takedowns/garrote-victim` | The takedown's `sync`, and `Warp` for the attacker |
///
/// The [`manifest`] has a warp for each takedown, named by its `id`. Its target is where the victim
/// stood when both clips began. `PushOffLedge` suits an edge about 0.6 m ahead of the victim,
/// `Drown` water from about 0.9 m ahead, and `PillowHood` and `sit` a seat that is 0.45 m high.
pub fn library() -> Library {
    let brute = Motion::new(brute(), Vec::new());
    Library::from([("Walker".into(), walker_with_actions()), ("Brute".into(), brute)])
}

/// The walker with a skinned body in an outfit, and every clip that it has in the [`library`].
///
/// Its meshes are `Body`, `Head`, and for some outfits `Hat` and a weapon in the right hand. Hide
/// both figures' weapons during a takedown, which needs their hands. `Head` has a morph target for
/// each face curve of the [`manifest`].
///
/// Its sockets are `RightGrip`, `LeftGrip`, `Head`, `Back` and `Hip`. At a grip, +Z is the way that
/// a gun points and +Y is the gun's top.
pub fn model(outfit: Outfit) -> Model {
    looks::dressed(walker_with_actions(), outfit)
}

/// The text of V4's own [`Manifest`](crate::Manifest), which refers to [`library`].
pub fn manifest() -> Document {
    Document::new("animation/manifest.json", include_str!("../../content/animation/manifest.json"))
}

/// The text of an [`AnimGraph`](crate::AnimGraph) for the walker's clips in [`library`]: it walks,
/// runs, strafes, crouches and aims, and has montages to fire, strike, roll and fall.
pub fn graph() -> Document {
    Document::new("animation/graph.json", include_str!("../../content/animation/graph.json"))
}
