//! Finding and naming legs.

use v4_animation::{Clip, Database, Dataset, Motion, Rig, Seconds, Skeleton, Transform, figure};

/// The joints of a leg, with `{}` for the side. In each of the branches that `|` parts, every joint
/// hangs from the one before, and the first from the root unless it has been named already. The hip,
/// knee, ankle and toe have a `*`.
const NAMINGS: [([&str; 2], &str); 16] = [
    (
        ["Left", "Right"],
        "*mixamorig:{}UpLeg,*mixamorig:{}Leg,*mixamorig:{}Foot,*mixamorig:{}ToeBase",
    ),
    (
        ["Left", "Right"],
        "*mixamorig_{}UpLeg,*mixamorig_{}Leg,*mixamorig_{}Foot,*mixamorig_{}ToeBase",
    ),
    (["Left", "Right"], "*mixamorig{}UpLeg,*mixamorig{}Leg,*mixamorig{}Foot,*mixamorig{}ToeBase"),
    (
        ["Left", "Right"],
        "*mixamorig9:{}UpLeg_05,*mixamorig9:{}Leg_06,*mixamorig9:{}Foot_07,*mixamorig9:{}ToeBase_08",
    ),
    // Rigify.
    (
        ["L", "R"],
        "MCH-foot_ik.parent.{},foot_ik.{}|ORG-thigh.{},ORG-shin.{},ORG-foot.{},ORG-toe.{}|\
        *DEF-thigh.{},DEF-thigh.{}.001,*DEF-shin.{},DEF-shin.{}.001,*DEF-foot.{},*DEF-toe.{}",
    ),
    (["L", "R"], "*thigh.{},*shin.{},*foot.{},heel.02.{}|foot.{},*toe.{}"),
    // VRM.
    (["L", "R"], "*J_Bip_{}_UpperLeg,*J_Bip_{}_LowerLeg,*J_Bip_{}_Foot,*J_Bip_{}_ToeBase"),
    (["left", "right"], "*{}UpperLeg,*{}LowerLeg,*{}Foot,*{}Toes"),
    // Character Creator.
    (
        ["L", "R"],
        "*CC_Base_{}_Thigh,*CC_Base_{}_Calf,*CC_Base_{}_Foot,CC_Base_{}_ToeBaseShareBone|CC_Base_{}_Foot,*CC_Base_{}_ToeBase",
    ),
    // Unreal.
    (
        ["l", "r"],
        "ik_foot_root,ik_foot_{}|*thigh_{},*calf_{},*foot_{},ankle_fwd_{}|foot_{},*ball_{}",
    ),
    // Biped.
    (["L", "R"], "Bip01 Footsteps|*Bip01 {} Thigh,*Bip01 {} Calf,*Bip01 {} Foot,*Bip01 {} Toe0"),
    (["L", "R"], "*Bip002_{}_Thigh,*Bip002_{}_Calf,*Bip002_{}_Foot,*Bip002_{}_Toe0"),
    // CMU, as it was captured and as BVH.
    (["l", "r"], "{}hipjoint,*{}femur,*{}tibia,*{}foot,*{}toes"),
    (["Left", "Right"], "{}HipJoint,*{}UpLeg,{}UpLegRoll,*{}Leg,{}LegRoll,*{}Foot,*{}ToeBase"),
    // A foot under an ankle is the toe.
    (["left", "right"], "*{}_hip,*{}_knee,*{}_ankle,*{}_foot"),
    (["L", "R"], "*Troll_{}_Thigh,*Troll_{}_Calf,*Troll_{}_Foot,*Troll_{}_Toe"),
];

/// With the names of the four joints of each leg.
fn skeleton(sides: [&str; 2], leg: &str, case: fn(&str) -> String) -> (Skeleton, [Vec<String>; 2]) {
    let mut joints = vec![("root".to_owned(), None, Transform::IDENTITY)];
    let marked = sides.map(|side| {
        let mut marked = Vec::new();
        for branch in case(&leg.replace("{}", side)).split('|') {
            let mut parent = 0;
            for written in branch.split(',') {
                let name = written.trim_start_matches('*');
                marked.extend((name != written).then(|| name.to_owned()));
                parent = joints.iter().position(|joint| joint.0 == name).unwrap_or_else(|| {
                    joints.push((name.into(), Some(parent), Transform::IDENTITY));
                    joints.len() - 1
                });
            }
        }
        marked
    });
    (Skeleton::new(joints).expect("each follows its parent"), marked)
}

fn names(skeleton: &Skeleton, rig: &Rig) -> [Vec<String>; 2] {
    rig.legs().map(|leg| {
        let joints = leg.limb.joints().into_iter().chain([leg.toe]);
        joints.map(|joint| skeleton.name(joint).into()).collect()
    })
}

#[test]
fn legs_are_found_under_every_common_naming_in_any_letter_case() {
    for (sides, leg) in NAMINGS {
        for case in [str::to_owned, str::to_lowercase, str::to_uppercase] {
            let (skeleton, wanted) = skeleton(sides, leg, case);
            assert_eq!(Rig::guess(&skeleton).map(|rig| names(&skeleton, &rig)), Ok(wanted));
        }
    }
}

#[test]
fn legs_of_other_names_are_not_guessed_but_can_be_named() {
    let (skeleton, wanted) =
        skeleton(["g", "d"], "*cuisse_{},*tibia_{},*pied_{},*orteil_{}", str::to_owned);
    assert!(Rig::guess(&skeleton).unwrap_err().to_string().starts_with("no two legs"));
    let [left, right] = [0, 1].map(|side| [0, 1, 2, 3].map(|at| &*wanted[side][at]));
    assert_eq!(names(&skeleton, &Rig::new(&skeleton, [left, right]).unwrap()), wanted);
    for (right, cause) in [
        (["cuisse_d", "tibia_g", "pied_d", "pied_d"], "`tibia_g` is not under `cuisse_d`"),
        (["cuisse_d", "tibia_d", "pied_d", "orteil_g"], "`orteil_g` is not under `pied_d`"),
        (left, "the two legs do not hang from one joint"),
    ] {
        assert_eq!(Rig::new(&skeleton, [left, right]).unwrap_err().to_string(), cause);
    }
}

#[test]
fn a_mesh_that_is_named_after_its_bone_is_not_taken_for_it() {
    let walker = figure::walker();
    let bones = &walker.skeleton;
    let meshes = ["LeftFoot", "RightToe"].map(|name| (name, None, Transform::IDENTITY));
    let joints = bones.joints().map(|joint| {
        (bones.name(joint), bones.parent(joint).map(|it| it.index() + 2), bones.rest()[joint])
    });
    let skeleton = Skeleton::new(meshes.into_iter().chain(joints)).unwrap();
    let rig = Rig::guess(&skeleton).unwrap();
    assert_eq!(rig.legs()[0].limb.joints()[2].index(), bones.find("LeftFoot").unwrap().index() + 2);

    // A database's file has the legs by name.
    let rest = skeleton.rest().transforms();
    let clip = Clip::from_frames("idle", &skeleton, Seconds(1.0), [rest, rest]);
    let motion = Motion::new(skeleton, vec![clip.unwrap()]);
    let bytes = Database::new(&motion, &rig, Dataset::default()).unwrap().to_bytes();
    assert_eq!(Database::from_bytes(&bytes).unwrap().rig(), &rig);
}
