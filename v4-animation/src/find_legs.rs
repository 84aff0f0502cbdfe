//! Finding the legs of a skeleton from the names of its joints.

use std::collections::BTreeSet;

use crate::{InvalidAnimation, Joint, Leg, Limb, Skeleton};

pub(crate) const SIDES: [[&str; 2]; 2] = [["left", "l"], ["right", "r"]];
const FOOT: [&str; 2] = ["foot", "ankle"];
/// Words in the names of joints that steer a foot and are not one.
const CONTROLS: [&str; 5] = ["ik", "mch", "ctrl", "control", "target"];
/// Parts of the names of joints that only help the skin to bend.
const HELPERS: [&str; 3] = ["twist", "roll", "share"];
/// A rig has a few copies of a leg at most, and each left is tried with each right.
const MAX_CANDIDATES: usize = 8;

/// The runs of letters in a joint's name, in lower case and without its namespace. A change of case
/// parts no words, since a name may come in any.
pub(crate) fn words(skeleton: &Skeleton, joint: Joint) -> Vec<String> {
    let name = skeleton.name(joint).rsplit([':', '|']).next().unwrap_or_default().to_lowercase();
    let name = name.trim_start_matches("mixamorig");
    name.split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

fn mentions(skeleton: &Skeleton, joint: Joint, parts: &[&str]) -> bool {
    let name = words(skeleton, joint).concat();
    parts.iter().any(|part| name.contains(part))
}

/// Whether the last words are a side and a part, in either order. Any before them are a prefix, such
/// as `CC_Base` or `Bip01`.
pub(crate) fn ends_in(words: &[String], sides: [&str; 2], parts: &[&str]) -> bool {
    (words.len().saturating_sub(3)..words.len()).any(|first| {
        let ending = words[first..].concat();
        let rests = sides.iter().flat_map(|it| [ending.strip_prefix(it), ending.strip_suffix(it)]);
        rests.flatten().any(|rest| parts.contains(&rest))
    })
}

/// The joint at the top of the bone that `joint` hangs from. Twist joints are passed over, and so
/// are the later segments of a thigh or a shin, such as Rigify's `DEF-shin.L.001`.
pub(crate) fn bone_above(skeleton: &Skeleton, joint: Joint) -> Option<Joint> {
    skeleton.ancestors(joint).skip(1).find(|&above| {
        let is_segment = mentions(skeleton, above, &["thigh", "shin", "arm"])
            && skeleton.parent(above).map(|it| words(skeleton, it)) == Some(words(skeleton, above));
        !is_segment && !mentions(skeleton, above, &HELPERS)
    })
}

/// A way to go from an ankle to its knee, and from that to its hip.
type Climb = fn(&Skeleton, Joint) -> Option<Joint>;

fn leg_with(skeleton: &Skeleton, ankle: Joint, climb: Climb) -> Option<Leg> {
    let knee = climb(skeleton, ankle)?;
    let hip = climb(skeleton, knee)?;
    let children = skeleton.joints().filter(|joint| skeleton.parent(*joint) == Some(ankle));
    let toe = children.min_by_key(|&child| {
        (mentions(skeleton, child, &HELPERS), !mentions(skeleton, child, &["toe", "ball"]))
    });
    Some(Leg { limb: Limb::of(skeleton, [hip, knee, ankle]), toe: toe.unwrap_or(ankle) })
}

/// The joints that could be the ankle of one side, with the likeliest first.
fn ankles(skeleton: &Skeleton, sides: [&str; 2]) -> Vec<Joint> {
    let named = |parts: &'static [&str]| {
        skeleton.joints().filter(move |&joint| {
            let words = words(skeleton, joint);
            ends_in(&words, sides, parts) && !words.iter().any(|word| CONTROLS.contains(&&**word))
        })
    };
    let mut ankles = Vec::from_iter(named(&FOOT));
    // Of Rigify's copies of a leg, the skin follows the one that deforms.
    ankles.sort_by_cached_key(|&ankle| !words(skeleton, ankle).iter().any(|word| word == "def"));
    // Where a leg's joints are only numbered, as `leg_joint_L_1`, the third is the ankle.
    let numbered = Vec::from_iter(named(&["leg", "legjoint"]));
    let is_numbered = |joint: &Joint| numbered.binary_search(joint).is_ok();
    ankles.extend(
        numbered.iter().filter(|&&joint| {
            skeleton.ancestors(joint).take(4).take_while(is_numbered).count() == 3
        }),
    );
    ankles.truncate(MAX_CANDIDATES);
    ankles
}

/// The joint that both legs hang from, if they are two separate legs.
pub(crate) fn hips_of(skeleton: &Skeleton, legs: [Leg; 2]) -> Option<Joint> {
    let [left, right] = legs.map(|leg| leg.limb.joints[0]);
    let above_right = BTreeSet::from_iter(skeleton.ancestors(right));
    let hips = skeleton.ancestors(left).find(|joint| above_right.contains(joint));
    hips.filter(|hips| ![left, right].contains(hips))
}

/// The left leg and the right.
pub(crate) fn guess(skeleton: &Skeleton) -> Result<[Leg; 2], InvalidAnimation> {
    let ankles = SIDES.map(|sides| ankles(skeleton, sides));
    // Plain parents serve where a name only looks like a helper's, as `Troll_L_Calf` does.
    let climbs: [Climb; 2] = [bone_above, Skeleton::parent];
    let legs = climbs.into_iter().find_map(|climb| {
        let [left, right] = ankles.each_ref().map(|ankles| {
            Vec::from_iter(ankles.iter().filter_map(|ankle| leg_with(skeleton, *ankle, climb)))
        });
        let mut pairs = left.iter().flat_map(|left| right.iter().map(move |right| [*left, *right]));
        pairs.find(|legs| hips_of(skeleton, *legs).is_some())
    });
    legs.ok_or_else(|| {
        InvalidAnimation(match ankles.each_ref().map(|ankles| ankles.first()) {
            [Some(left), Some(right)] => format!(
                "no two legs end in `{}` and `{}`: each foot must hang from a knee and a hip of its own",
                skeleton.name(*left),
                skeleton.name(*right)
            ),
            _ => "no two legs end in joints named like `LeftFoot` and `RightFoot`, or `Foot_L` and `Foot_R`"
                .into(),
        })
    })
}

/// The leg with these names for its hip, knee, ankle and toe. Where names repeat, as when a mesh is
/// named after its bone, it takes the first joints that form a chain.
pub(crate) fn named(skeleton: &Skeleton, names: [&str; 4]) -> Result<Leg, InvalidAnimation> {
    let [hip, knee, ankle, toe] = names.map(|name| skeleton.find(name));
    let firsts = [hip?, knee?, ankle?, toe?];
    let [hip, knee, ankle, toe] = firsts.map(|joint| skeleton.name(joint));
    let ending_in = |toe: Joint| {
        let mut above = skeleton.ancestors(toe);
        let mut next = |name: &str| above.find(|joint| skeleton.name(*joint) == name);
        let (ankle, knee, hip) = (next(ankle)?, next(knee)?, next(hip)?);
        Some(Leg { limb: Limb::of(skeleton, [hip, knee, ankle]), toe })
    };
    let toes = skeleton.joints().filter(|joint| skeleton.name(*joint) == toe);
    if let Some(leg) = toes.filter_map(ending_in).next() {
        return Ok(leg);
    }
    // The first joints with these names say what is wrong.
    let limb = Limb::new(skeleton, [hip, knee, ankle])?;
    skeleton.chain(firsts[2], firsts[3]).map(|_| Leg { limb, toe: firsts[3] })
}
