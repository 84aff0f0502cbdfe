//! Skin weights, from where a vertex is at rest.

use glam::Vec3;

use crate::figure::gait::eased;
use crate::figure::joints::{CHEST, HEAD, HIPS, NECK, SPINE, Side};
use crate::{Influence, Joint};

/// The part of the body that a surface moves with. A limb is the one on the vertex's own side.
#[derive(Clone, Copy)]
pub(super) enum Binding {
    Trunk,
    Head,
    Arm,
    Hand,
    Leg,
    Foot,
    /// Hangs from the hips, and is drawn along by both thighs.
    Skirt,
}

impl Binding {
    pub(super) fn influence(self, point: Vec3) -> Influence {
        let side = if point.x >= 0.0 { Side::Left } else { Side::Right };
        let ([arm, forearm, hand], [thigh, shin, foot, toe]) = (side.arm(), side.leg());
        // From 0 to 1 as the point goes from one height to the other.
        let past = |from: f32, to: f32| eased((point.y - from) / (to - from));
        match self {
            Binding::Trunk if point.y < 1.36 => {
                chain(HIPS, [(SPINE, past(1.0, 1.16)), (CHEST, past(1.15, 1.33))])
            }
            Binding::Trunk => chain(CHEST, [(NECK, past(1.45, 1.51)), (HEAD, past(1.49, 1.57))]),
            Binding::Head => chain(HEAD, []),
            Binding::Arm => chain(CHEST, [(arm, past(1.52, 1.39)), (forearm, past(1.18, 1.06))]),
            Binding::Hand => chain(hand, []),
            Binding::Leg => chain(
                HIPS,
                [(thigh, past(1.04, 0.86)), (shin, past(0.58, 0.44)), (foot, past(0.16, 0.06))],
            ),
            Binding::Foot => chain(foot, [(toe, eased((point.z - 0.11) / 0.06))]),
            Binding::Skirt => {
                let (legs, left) = (past(1.04, 0.86), eased(0.5 + point.x / 0.12));
                Influence {
                    joints: [HIPS, Side::Left.leg()[0], Side::Right.leg()[0], HIPS].map(|it| it.0),
                    weights: [1.0 - legs, legs * left, legs * (1.0 - left), 0.0],
                }
            }
        }
    }
}

/// Each joint in turn takes its share of the weight of the one before it.
fn chain<const N: usize>(first: Joint, rest: [(Joint, f32); N]) -> Influence {
    let mut influence = Influence { joints: [first.0, 0, 0, 0], weights: [1.0, 0.0, 0.0, 0.0] };
    for (before, (joint, share)) in rest.into_iter().enumerate() {
        let taken = influence.weights[before] * share;
        influence.weights[before] -= taken;
        (influence.joints[before + 1], influence.weights[before + 1]) = (joint.0, taken);
    }
    influence
}
