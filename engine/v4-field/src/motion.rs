use glam::Vec3;
use v4_animation::{Clip, Joint, Manifest, Placement, figure};
use v4_core::Seconds;

/// A clip that ends with the hips under this height leaves its actor on the ground. In metres.
const FLOORED: f32 = 0.5;

/// The figure's clips, warps and choosers.
pub(crate) struct Motion {
    pub manifest: Manifest,
    pub walker: v4_animation::Motion,
    hips: Joint,
}

impl Motion {
    pub(crate) fn of_the_figure() -> Motion {
        let mut library = figure::library();
        let manifest =
            Manifest::read(&figure::manifest(), &library).expect("the figure's own is valid");
        let hips = manifest.rig("Walker").expect("it has that rig").hips();
        Motion { manifest, hips, walker: library.remove("Walker").expect("the rig is of it") }
    }

    pub(crate) fn of_root(&self, clip: &Clip, from: f32, to: f32) -> Placement {
        clip.root_motion(&self.walker.skeleton, self.hips, Seconds(from), Seconds(to))
    }

    pub(crate) fn floors(&self, clip: &Clip) -> bool {
        let end = clip.sample(clip.duration());
        self.walker.skeleton.world_of(&end, self.hips).translation.y < FLOORED
    }

    /// The hilt and the tip of the sword, for a figure that stands at the origin.
    pub(crate) fn blade(&self, clip: &Clip, time: Seconds) -> [Vec3; 2] {
        let skeleton = &self.walker.skeleton;
        figure::blade(skeleton, &clip.sample_in_place(skeleton, self.hips, time))
    }
}
