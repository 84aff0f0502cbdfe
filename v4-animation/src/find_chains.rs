//! Finding the spine, the neck and the arms of a skeleton from the names of its joints.

use crate::find_legs::{self, SIDES};
use crate::{InvalidAnimation, Joint, Skeleton};

const HAND: [&str; 2] = ["hand", "wrist"];

/// The joint that the upper arm begins at, and the hand.
fn arm(skeleton: &Skeleton, hips: Joint, sides: [&str; 2]) -> Option<[Joint; 3]> {
    // The first is the highest, where a rig has both a wrist and a hand.
    let hand = skeleton.joints().find(|&joint| {
        find_legs::ends_in(&find_legs::words(skeleton, joint), sides, &HAND)
            && skeleton.ancestors(joint).any(|above| above == hips)
    })?;
    let elbow = find_legs::bone_above(skeleton, hand)?;
    Some([find_legs::bone_above(skeleton, elbow)?, elbow, hand])
}

/// The chains of a person, by name.
pub(crate) fn guess(
    skeleton: &Skeleton,
    hips: Joint,
) -> Result<Vec<(&'static str, Vec<Joint>)>, InvalidAnimation> {
    let [Some(left), Some(right)] = SIDES.map(|sides| arm(skeleton, hips, sides)) else {
        let cause = "no two arms end in joints named like `LeftHand` and `RightHand`, or `hand_l` and `hand_r`";
        return Err(InvalidAnimation(cause.into()));
    };
    let mut chains = vec![("LeftArm", left.to_vec()), ("RightArm", right.to_vec())];
    let is_over_both = |joint: &Joint| skeleton.ancestors(right[0]).any(|above| above == *joint);
    let chest = skeleton.ancestors(left[0]).find(is_over_both).unwrap_or(hips);
    let below = |top: Joint, end: Joint| skeleton.chain(top, end).map(|chain| chain[1..].to_vec());
    chains.push(("Back", below(hips, chest)?));
    let head = skeleton.joints().find(|&joint| {
        find_legs::words(skeleton, joint).last().is_some_and(|word| word == "head")
            && skeleton.ancestors(joint).any(|above| above == chest)
    });
    chains.extend(head.map(|head| below(chest, head)).transpose()?.map(|neck| ("Neck", neck)));
    chains.retain(|(_, chain)| !chain.is_empty());
    Ok(chains)
}
