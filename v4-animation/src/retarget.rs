use glam::{Quat, Vec3};

use crate::ik::{aim, orient};
use crate::rotation::{self, QuatExt};
use crate::{Clip, InvalidAnimation, Joint, Leg, Limb, Motion, PackedClip, Pose, Rig, Skeleton};

/// A leg is kept this far from straight, where its knee would snap.
const MAX_STRETCH: f32 = 0.999;
/// Times that the hips are lowered by as much as a toe missed.
const SINKING_CORRECTIONS: usize = 4;
/// None of them is more than this share of the hips' height, since sinking is no help to a foot that
/// is above them or beside them, as in a roll.
const MAX_CORRECTION: f32 = 0.1;
/// A chain is the twin of another if it begins this near that one's reflection, in lengths of a leg.
const TWIN_DISTANCE: f32 = 0.05;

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
        let [heel, toe] = [leg.limb.joints[2], leg.toe]
            .map(|joint| world[joint].translation.y - self.rest[joint].translation.y);
        heel.min(toe)
    }

    /// The chain that rests where `chain` would in a mirror between the legs: the other arm for an
    /// arm, and the spine for the spine.
    fn twin(&self, chain: &[Joint]) -> Option<&Vec<Joint>> {
        let at = |joint: Joint| self.rest[joint].translation;
        let ends = |chain: &[Joint]| [chain[0], chain[chain.len() - 1]].map(at);
        let [left, right] = self.rig.legs().map(|leg| at(leg.limb.joints[0]));
        let (middle, across) = (left.midpoint(right), (left - right).normalize_or_zero());
        let [first, last] = ends(chain).map(|end| middle + (end - middle).reflect(across));
        let near = TWIN_DISTANCE * self.rig.legs()[0].limb.length(&self.rest);
        let twins = self.rig.chains.values().filter(|twin| ends(twin)[0].distance(first) < near);
        twins.min_by(|a, b| ends(a)[1].distance(last).total_cmp(&ends(b)[1].distance(last)))
    }
}

/// One joint of the target, and the joint of the source that it follows.
#[derive(Clone, Copy, Debug)]
struct Link {
    target: Joint,
    source: Joint,
    /// From the source's rotation to the target's.
    turn: Quat,
    /// The joints at the far ends of the target's bone and the source's, within a chain.
    tips: Option<[Joint; 2]>,
}

/// Plays one skeleton's poses on another, of other proportions, joints and rest.
///
/// Each must rest standing on the ground at Y = 0, with flat feet, and both must face one way. Their
/// arms may be held in any way. The hips, the legs, and the chains that both rigs name are carried over.
/// If only one is mirrored, each limb follows the one on its own side of the body, whatever its name.
#[derive(Clone, Debug)]
pub struct Retargeter {
    from: Side,
    to: Side,
    /// In the order of the target's joints.
    links: Vec<Link>,
    /// The legs of the source that lead the target's left and right.
    leading_legs: [Leg; 2],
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
            rig: rig.clone().with_limbs(|limb| Limb::of(skeleton, limb.joints)),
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
        let is_crossed =
            from.rig.has_sides_swapped(&from.rest) != to.rig.has_sides_swapped(&to.rest);
        let [left, right] = from.rig.legs();
        let leading_legs = if is_crossed { [right, left] } else { [left, right] };
        let chains = Vec::from_iter(to.rig.chains.iter().filter_map(|(name, target)| {
            let source = from.rig.chains.get(name)?;
            let source = if is_crossed { from.twin(source)? } else { source };
            Some((source.clone(), target.clone()))
        }));
        let mut it = Retargeter { links: Vec::new(), leading_legs, scale: other / own, from, to };
        it.link(it.to.rig.hips(), it.from.rig.hips(), Quat::IDENTITY, None);
        for (source, target) in leading_legs.into_iter().zip(it.to.rig.legs()) {
            it.link_chain(&source.limb.joints, &target.limb.joints);
            // Both feet rest flat, whatever their shapes.
            it.link(target.limb.joints[2], source.limb.joints[2], Quat::IDENTITY, None);
            it.link(target.toe, source.toe, Quat::IDENTITY, None);
        }
        for (source, target) in chains {
            it.link_chain(&source, &target);
        }
        it.links.sort_by_key(|link| link.target);
        Ok(it)
    }

    /// `alignment` takes the target's rest to the source's.
    fn link(&mut self, target: Joint, source: Joint, alignment: Quat, tips: Option<[Joint; 2]>) {
        let turn = self.from.rest[source]
            .rotation
            .conjugate()
            .after(alignment)
            .after(self.to.rest[target].rotation);
        self.links.retain(|link| link.target != target);
        self.links.push(Link { target, source, turn, tips });
    }

    /// Each joint of the target follows the one that is as far along the source.
    fn link_chain(&mut self, source: &[Joint], target: &[Joint]) {
        let mut alignment = Quat::IDENTITY;
        for (at, joint) in target.iter().enumerate() {
            let place =
                (at * (source.len() - 1)).checked_div(target.len() - 1).unwrap_or(source.len() - 1);
            let tips = target.get(at + 1).zip(source.get(place + 1)).map(|(a, b)| [*a, *b]);
            if let Some([own_tip, their_tip]) = tips {
                let own = self.to.rest[own_tip].translation - self.to.rest[*joint].translation;
                let theirs = self.from.rest[their_tip].translation
                    - self.from.rest[source[place]].translation;
                alignment = rotation::between(alignment.apply(own), theirs).after(alignment);
            }
            self.link(*joint, source[place], alignment, tips);
        }
    }

    /// Turns each linked joint of the target, from rest, as its leader is turned in `world`.
    fn follow(&self, source: &Pose, world: &Pose) -> Pose {
        let (skeleton, mut pose) = (&self.to.skeleton, self.to.skeleton.rest().clone());
        for link in &self.links {
            orient(skeleton, &mut pose, link.target, world[link.source].rotation.after(link.turn));
            let Some([own_tip, their_tip]) = link.tips else { continue };
            // Under an uneven scale, a bone does not point where its joint's rotation says.
            if !(skeleton.is_even_above(&pose, link.target)
                && self.from.skeleton.is_even_above(source, link.source))
            {
                let [root, tip] =
                    [link.target, own_tip].map(|joint| skeleton.world_of(&pose, joint).translation);
                let wanted = world[their_tip].translation - world[link.source].translation;
                aim(skeleton, &mut pose, link.target, tip - root, wanted);
            }
        }
        pose
    }

    /// The target skeleton's size relative to the source's. Scale root motion by it too.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Converts a clip of the source skeleton to a clip of the target, with the same name and markers.
    pub fn clip(&self, source: &Clip) -> Clip {
        source.remade(|_, pose| self.apply(&pose)).with_weights(Vec::new())
    }

    /// Converts a pose of the source skeleton to a pose of the target.
    pub fn apply(&self, source: &Pose) -> Pose {
        let (Retargeter { from, to, scale, .. }, hips) = (self, self.to.rig.hips());
        let (local, source) = (source, from.skeleton.world(source));
        let mut pose = self.follow(local, &source);
        let lift = to.rest[hips].translation.y - from.rest[from.rig.hips()].translation.y * scale;
        let place = |pose: &mut Pose, at: Vec3| {
            pose[hips].translation = to.skeleton.translation_to(pose, hips, at);
        };
        let hips_at = source[from.rig.hips()].translation * *scale + Vec3::Y * lift;
        place(&mut pose, hips_at);
        let (world, mut sinking) = (to.skeleton.world(&pose), 0.0_f32);
        let ankles = [0, 1].map(|side| {
            let (theirs, own) = (self.leading_legs[side], to.rig.legs()[side]);
            let [hip, _, ankle] = own.limb.joints.map(|joint| world[joint].translation);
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
        let stand = |mut pose: Pose, sinking: f32| {
            place(&mut pose, hips_at - Vec3::Y * sinking);
            let short = self.plant(&mut pose, ankles);
            (pose, short)
        };
        // Under an uneven scale a leg and its foot change shape as it straightens, so the hips may
        // have to sink further than its bent length said.
        if to.rig.legs().iter().any(|leg| !to.skeleton.is_even_above(&pose, leg.limb.joints[2])) {
            for _ in 0..SINKING_CORRECTIONS {
                sinking += stand(pose.clone(), sinking).1.min(MAX_CORRECTION * hips_at.y.max(0.0));
            }
        }
        stand(pose, sinking).0
    }

    /// Solves the target's legs for these ankles. Returns the most by which a toe misses.
    fn plant(&self, pose: &mut Pose, ankles: [Vec3; 2]) -> f32 {
        let legs = self.to.rig.legs().into_iter().zip(ankles);
        legs.map(|(leg, ankle)| leg.reach(&self.to.skeleton, pose, ankle)).fold(0.0, f32::max)
    }
}

impl Motion {
    /// Adds the clips of another character, retargeted to this one. Both must be people that
    /// [`Rig::humanoid`] understands. A clip whose name this motion already has is left out.
    pub fn borrow_clips(&mut self, other: &Motion) -> Result<(), InvalidAnimation> {
        let (theirs, own) = (Rig::humanoid(&other.skeleton)?, Rig::humanoid(&self.skeleton)?);
        let retargeter = Retargeter::new((&other.skeleton, &theirs), (&self.skeleton, &own))?;
        let is_new = |clip: &&Clip| self.clips.iter().all(|own| own.name() != clip.name());
        let new = Vec::from_iter(other.clips.iter().filter(is_new));
        new.iter()
            .try_for_each(|clip| PackedClip::check_size(clip, self.skeleton.joints().len()))?;
        self.clips.extend(new.into_iter().map(|clip| retargeter.clip(clip)));
        Ok(())
    }
}
