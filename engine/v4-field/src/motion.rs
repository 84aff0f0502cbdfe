use v4_animation::{Clip, Joint, Manifest, Placement, Skeleton, figure};
use v4_core::Seconds;

/// A clip that ends with the hips under this height leaves its actor on the ground. In metres.
const FLOORED: f32 = 0.5;

/// The figure's warps and choosers.
pub(crate) struct Motion {
    pub manifest: Manifest,
    skeleton: Skeleton,
    hips: Joint,
}

impl Motion {
    pub(crate) fn of_the_figure() -> Motion {
        let library = figure::library();
        let manifest =
            Manifest::read(&figure::manifest(), &library).expect("the figure's own is valid");
        let hips = manifest.rig("Walker").expect("it has that rig").hips();
        Motion { manifest, hips, skeleton: library["Walker"].skeleton.clone() }
    }

    pub(crate) fn of_root(&self, clip: &Clip, from: f32, to: f32) -> Placement {
        clip.root_motion(&self.skeleton, self.hips, Seconds(from), Seconds(to))
    }

    pub(crate) fn floors(&self, clip: &Clip) -> bool {
        self.skeleton.world_of(&clip.sample(clip.duration()), self.hips).translation.y < FLOORED
    }
}
