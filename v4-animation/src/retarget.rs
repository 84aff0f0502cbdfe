use glam::{Quat, Vec3};

use crate::ik::orient;
use crate::rotation::{self, QuatExt};
use crate::{InvalidAnimation, Joint, Leg, Pose, Rig, Skeleton};

/// A leg is kept this far from straight, where its knee would snap.
const MAX_STRETCH: f32 = 0.999;

/// One skeleton, with what is needed of its rest.
#[derive(Clone, Debug)]
struct Side {
    skeleton: Skeleton,
    rig: Rig,
    rest: Pose,
}

impl Side {
    /// How far the lower of the heel and the toe is above where it rests.
    fn clearance(&self, world: &Pose, leg: Leg) -> f32 {
        let [heel, toe] = [leg.limb.0[2], leg.toe]
            .map(|joint| world[joint].translation.y - self.rest[joint].translation.y);
        heel.min(toe)
    }
}

/// Plays one skeleton's poses on another, of other proportions, joints and rest.
///
/// Each must rest standing on the ground at Y = 0, with flat feet, and both must face one way. Their
/// arms may be held in any way. The hips, the legs, and the chains that both rigs name are carried over.
#[derive(Clone, Debug)]
pub struct Retargeter {
    from: Side,
    to: Side,
    /// For each joint of the target, in order: that of the source, and the turn from one to the other.
    links: Vec<(Joint, Joint, Quat)>,
    scale: f32,
}

impl Retargeter {
    /// Builds a retargeter from the source's skeleton and rig to the target's.
    pub fn new(
        from: (&Skeleton, &Rig),
        to: (&Skeleton, &Rig),
    ) -> Result<Retargeter, InvalidAnimation> {
        [from, to].iter().try_for_each(|(skeleton, rig)| rig.check(skeleton))?;
        let [from, to] = [from, to].map(|(skeleton, rig)| Side {
            skeleton: skeleton.clone(),
            rig: rig.clone(),
            rest: skeleton.world(skeleton.rest()),
        });
        let [own, other] = [&from, &to].map(|side| side.rig.legs()[0].limb.length(&side.rest));
        let is_standing = |side: &Side, leg: f32| {
            side.rest[side.rig.hips()].translation.y
                - side.rest[side.rig.legs()[0].toe].translation.y
                > leg / 2.0
        };
        if !(own > 0.0 && other > 0.0 && is_standing(&from, own) && is_standing(&to, other)) {
            return Err(InvalidAnimation(
                "a skeleton does not rest standing, with Y up; see `Skeleton::resting_in`".into(),
            ));
        }
        let mut it = Retargeter { links: Vec::new(), scale: other / own, from, to };
        it.link(it.to.rig.hips(), it.from.rig.hips(), Quat::IDENTITY);
        for (source, target) in it.from.rig.legs().into_iter().zip(it.to.rig.legs()) {
            it.link_chain(&source.limb.0, &target.limb.0);
            // Both feet rest flat, whatever their shapes.
            it.link(target.limb.0[2], source.limb.0[2], Quat::IDENTITY);
            it.link(target.toe, source.toe, Quat::IDENTITY);
        }
        for (name, source) in it.from.rig.chains.clone() {
            it.to
                .rig
                .chains
                .get(&name)
                .cloned()
                .into_iter()
                .for_each(|target| it.link_chain(&source, &target));
        }
        it.links.sort_by_key(|link| link.0);
        Ok(it)
    }

    /// `alignment` takes the target's rest to the source's.
    fn link(&mut self, target: Joint, source: Joint, alignment: Quat) {
        let turn = self.from.rest[source]
            .rotation
            .conjugate()
            .after(alignment)
            .after(self.to.rest[target].rotation);
        self.links.retain(|link| link.0 != target);
        self.links.push((target, source, turn));
    }

    /// Each joint of the target follows the one that is as far along the source.
    fn link_chain(&mut self, source: &[Joint], target: &[Joint]) {
        let mut alignment = Quat::IDENTITY;
        for (at, joint) in target.iter().enumerate() {
            let place =
                (at * (source.len() - 1)).checked_div(target.len() - 1).unwrap_or(source.len() - 1);
            let bone = |rest: &Pose, chain: &[Joint], at: usize| {
                Some(rest[*chain.get(at + 1)?].translation - rest[chain[at]].translation)
            };
            if let Some((own, theirs)) =
                bone(&self.to.rest, target, at).zip(bone(&self.from.rest, source, place))
            {
                alignment = rotation::between(alignment.apply(own), theirs).after(alignment);
            }
            self.link(*joint, source[place], alignment);
        }
    }

    /// The target skeleton's size relative to the source's. Scale root motion by it too.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Converts a pose of the source skeleton to a pose of the target.
    pub fn apply(&self, source: &Pose) -> Pose {
        let (Retargeter { from, to, scale, .. }, hips) = (self, self.to.rig.hips());
        let (source, mut pose) = (from.skeleton.world(source), to.skeleton.rest().clone());
        self.links.iter().for_each(|&(joint, leader, turn)| {
            orient(&to.skeleton, &mut pose, joint, source[leader].rotation.after(turn))
        });
        let lift = to.rest[hips].translation.y - from.rest[from.rig.hips()].translation.y * scale;
        let place = |pose: &mut Pose, at: Vec3| {
            let world = crate::Transform { translation: at, ..to.skeleton.world_of(pose, hips) };
            pose[hips].translation = to.skeleton.above(pose, hips).local(&world).translation;
        };
        let hips_at = source[from.rig.hips()].translation * *scale + Vec3::Y * lift;
        place(&mut pose, hips_at);
        let (world, mut sinking) = (to.skeleton.world(&pose), 0.0_f32);
        let ankles = [0, 1].map(|side| {
            let (theirs, own) = (from.rig.legs()[side], to.rig.legs()[side]);
            let [hip, _, ankle] = own.limb.0.map(|joint| world[joint].translation);
            // The toe follows the source's, so that it is still whenever that is.
            let height =
                ankle.y + from.clearance(&source, theirs) * scale - to.clearance(&world, own);
            let wanted = (source[theirs.toe].translation * *scale + ankle
                - world[own.toe].translation)
                .with_y(height);
            let (reach, aside) =
                (own.limb.length(&world) * MAX_STRETCH, (wanted - hip).with_y(0.0));
            sinking = sinking
                .max(hip.y - wanted.y - (reach * reach - aside.length_squared()).max(0.0).sqrt());
            wanted
        });
        place(&mut pose, hips_at - Vec3::Y * sinking);
        for (leg, ankle) in to.rig.legs().into_iter().zip(ankles) {
            let ahead =
                (world[leg.toe].translation - world[leg.limb.0[2]].translation).normalize_or_zero();
            let pole = leg.limb.pole(&to.skeleton, &pose, ahead);
            leg.limb.reach(&to.skeleton, &mut pose, ankle, pole);
        }
        pose
    }
}
