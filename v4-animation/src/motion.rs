use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3};
use v4_core::Seconds;
use v4_core::content::{ContentError, UnknownName, loosely};

use crate::{Clip, InvalidAnimation, Morph, Rig, Skeleton, Transform, rotation};

/// From hip to ankle, in metres: what a person's can be, and what any other is scaled to.
const LEG: std::ops::Range<f32> = 0.45..1.35;
const USUAL_LEG: f32 = 0.85;
/// Metres, centimetres, millimetres and inches.
const UNITS: [f32; 4] = [1.0, 0.01, 0.001, 0.0254];

/// A skeleton and its clips.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is what it names")]
pub struct Motion {
    pub skeleton: Skeleton,
    pub clips: Vec<Clip>,
    /// The morph targets of its meshes, in order of joint and target.
    pub morphs: Vec<Morph>,
    /// The faults in its files that did not stop them from being read.
    pub warnings: Vec<ContentError>,
}

impl Motion {
    /// A motion of this skeleton and these clips.
    pub fn new(skeleton: Skeleton, clips: Vec<Clip>) -> Motion {
        Motion { skeleton, clips, morphs: Vec::new(), warnings: Vec::new() }
    }

    /// Looks up a clip by its exact name. Failing that, it takes the first whose name differs only
    /// in letter case, and then the first whose name differs in spaces and punctuation too.
    pub fn clip(&self, name: &str) -> Result<&Clip, InvalidAnimation> {
        let spellings: [fn(&str) -> String; 3] = [str::to_owned, str::to_lowercase, loosely];
        let found = spellings.into_iter().find_map(|spell| {
            let wanted = spell(name);
            self.clips.iter().find(|clip| spell(clip.name()) == wanted)
        });
        found
            .ok_or_else(|| UnknownName::new("clip", name, self.clips.iter().map(Clip::name)).into())
    }

    /// Adds the clips of `other`, which must have the same joints in the same order.
    pub fn append(&mut self, other: Motion) -> Result<(), InvalidAnimation> {
        let (own, theirs) = (&self.skeleton, &other.skeleton);
        let differs = |joint: &_| {
            (own.name(*joint), own.parent(*joint)) != (theirs.name(*joint), theirs.parent(*joint))
        };
        match (own.joints().len(), theirs.joints().len()) {
            (wanted, found) if wanted != found => {
                Err(InvalidAnimation(format!("it has {found} joints, and the first has {wanted}")))
            }
            _ if let Some(at) = own.joints().find(differs) => Err(InvalidAnimation(format!(
                "its joint `{}` is not as `{}` of the first",
                theirs.name(at),
                own.name(at)
            ))),
            _ => {
                self.clips.extend(other.clips);
                self.warnings.extend(other.warnings);
                Ok(())
            }
        }
    }

    /// Scales and rotates the skeleton and all clips as a whole. Only the roots' transforms change.
    #[must_use]
    pub fn converted(self, scale: f32, rotation: Quat) -> Motion {
        let space = Transform { scale: Vec3::splat(scale), ..Transform::new(Vec3::ZERO, rotation) };
        let (roots, mut rest) = (
            self.skeleton.joints().filter(|it| self.skeleton.parent(*it).is_none()),
            self.skeleton.rest().clone(),
        );
        let roots = Vec::from_iter(roots);
        roots.iter().for_each(|root| rest[*root] = space.then(&rest[*root]));
        let clips = self.clips.into_iter().map(|clip| clip.within(space, roots.clone())).collect();
        Motion { skeleton: self.skeleton.resting_in(&rest), clips, ..self }
    }

    /// Converts the motion to metres with Y up, which matching and warping need. The unit is
    /// inferred from the length of a leg, and the up axis (Y or Z) from how the first clip begins.
    #[must_use]
    pub fn in_meters(self, rig: &Rig) -> Motion {
        let first = self
            .clips
            .first()
            .map_or_else(|| self.skeleton.rest().clone(), |clip| clip.sample(Seconds(0.0)));
        let (world, [left, right]) = (self.skeleton.world(&first), rig.legs());
        let leg = left.limb.length(&world);
        let scale = UNITS
            .into_iter()
            .find(|unit| LEG.contains(&(leg * unit)))
            .unwrap_or(USUAL_LEG / leg.max(1e-6));
        let up = (2.0 * world[rig.hips()].translation
            - world[left.toe].translation
            - world[right.toe].translation)
            .abs();
        self.converted(scale, rotation::about(Vec3::X, if up.z > up.y { -FRAC_PI_2 } else { 0.0 }))
    }
}
