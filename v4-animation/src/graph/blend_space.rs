//! Clips at points on a line or a plane, and how they are mixed at any point between.

use glam::Vec2;

use super::GraphClip;
use super::triangulation::Triangulation;

/// Beyond its fastest clip, a space plays at up to this many times the clips' own speed.
const MAX_RATE: f32 = 3.0;
/// The least weight at which a walk's steps are seen.
const MIN_STEPPING: f32 = 0.15;

#[derive(Clone, Debug)]
pub(crate) struct BlendSpace {
    /// The parameters for each axis. A space has up to two.
    pub by: Vec<usize>,
    /// The half-life with which it follows them, in seconds.
    pub smoothing: f32,
    pub is_looping: bool,
    /// For each point, the index among the graph's clips.
    clips: Vec<usize>,
    shape: Triangulation,
    /// Whether each point is its clip's velocity.
    is_measured: bool,
    /// Whether a velocity beyond the points keeps its direction.
    is_radial: bool,
}

/// What a space plays at one point.
#[derive(Clone, Copy)]
pub(crate) struct Mix {
    /// Indices among the graph's clips, with weights that add up to 1. Some weights can be 0.
    pub clips: [(usize, f32); 3],
    /// Strides a second.
    pub cadence: f32,
}

impl Mix {
    pub(crate) fn playing(&self) -> impl Iterator<Item = (usize, f32)> {
        self.clips.into_iter().filter(|(_, weight)| *weight > 0.0)
    }

    /// The clip that sends its notifies. A walk does so as soon as the feet are seen to step.
    pub(crate) fn leader(&self, clips: &[GraphClip]) -> usize {
        let stepping = self.playing().filter(|(clip, _)| clips[*clip].cadence().is_some());
        let most = stepping.reduce(|most, own| if own.1 > most.1 { own } else { most });
        most.filter(|(_, weight)| *weight >= MIN_STEPPING).map_or(self.heaviest(), |(clip, _)| clip)
    }

    pub(crate) fn heaviest(&self) -> usize {
        self.clips
            .iter()
            .fold(self.clips[0], |most, own| if own.1 > most.1 { *own } else { most })
            .0
    }
}

impl BlendSpace {
    pub(super) fn new(points: Vec<(usize, Vec2)>, is_looping: bool) -> BlendSpace {
        let (clips, points) = points.into_iter().unzip();
        let shape = Triangulation::of(points);
        BlendSpace {
            by: Vec::new(),
            smoothing: 0.0,
            is_looping,
            clips,
            shape,
            is_measured: false,
            is_radial: false,
        }
    }

    pub(super) fn measured(self) -> BlendSpace {
        BlendSpace { is_measured: true, is_radial: self.shape.surrounds_the_origin(), ..self }
    }

    /// All the clips that stride do so together. A clip with a long stride counts for less than its
    /// weight, by just so much that the mix goes at the weighted mean of their velocities.
    pub(crate) fn mix(&self, point: Vec2, clips: &[GraphClip]) -> Mix {
        let (weights, rate) = match self.shape.within(point) {
            Some(weights) => (weights, 1.0),
            None => {
                let radial = self.is_radial.then(|| self.shape.toward(point)).flatten();
                let weights = radial.unwrap_or_else(|| self.shape.nearest(point));
                let reached = self.shape.mean(&weights);
                let rate = point.dot(reached) / reached.length_squared();
                (
                    weights,
                    if self.is_measured && rate.is_finite() {
                        rate.clamp(0.0, MAX_RATE)
                    } else {
                        1.0
                    },
                )
            }
        };
        let mut mix =
            Mix { clips: weights.map(|(at, weight)| (self.clips[at], weight)), cadence: 0.0 };
        let (mut striding, mut strides) = (0.0, 0.0);
        for (clip, weight) in mix.clips {
            if let Some(own) = clips[clip].cadence() {
                (striding, strides) = (striding + weight, strides + weight * own);
            }
        }
        if strides > 0.0 {
            let cadence = strides / striding;
            // Between standing and walking, steps get slower as well as shorter.
            let (longer, stiller) =
                if self.is_measured { (2.0 - striding, 1.0 - striding) } else { (1.0, 1.0) };
            for (clip, weight) in &mut mix.clips {
                *weight *= clips[*clip].cadence().map_or(stiller, |own| longer * own / cadence);
            }
            mix.cadence = cadence * rate / longer;
        }
        mix
    }
}
