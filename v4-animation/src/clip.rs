use std::sync::Arc;

use glam::Vec3;
use v4_core::{Seconds, Tag};

use crate::curve::Curve;
use crate::placement::yaw_of;
use crate::rotation::{self, QuatExt};
use crate::{InvalidAnimation, Joint, Placement, Pose, Skeleton, Transform};

/// A day, which bounds the work of sampling one from end to end.
pub(crate) const MAX_DURATION: f32 = 86_400.0;

#[derive(Debug, PartialEq)]
pub(crate) enum Keys {
    /// Whole poses at even times.
    Frames { poses: Vec<Pose>, frame_time: f32 },
    #[cfg_attr(not(feature = "gltf"), expect(dead_code))]
    Curves { rest: Pose, curves: Vec<Curve> },
}

/// A skeleton's movement over time. A clone shares its keys.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    name: String,
    keys: Arc<Keys>,
    /// The part of the keys that it plays.
    span: (f32, f32),
    /// Laid over each root: a change of units and axes.
    space: Option<(Transform, Vec<Joint>)>,
    is_looping: bool,
    /// The way that its first key faces.
    first_yaw: f32,
    markers: Vec<(String, Seconds)>,
    tags: Vec<Tag>,
}

impl Clip {
    /// Builds a clip from a host's own arrays: for each frame, each joint's transform relative to
    /// its parent.
    pub fn from_frames(
        name: &str,
        skeleton: &Skeleton,
        frame_time: Seconds,
        frames: impl IntoIterator<Item = impl Into<Vec<Transform>>>,
    ) -> Result<Clip, InvalidAnimation> {
        let (mut poses, joints) =
            (Vec::from_iter(frames.into_iter().map(|it| Pose(it.into()))), skeleton.joints().len());
        let duration = (poses.len() as f32 - 1.0) * frame_time.0;
        if let Some(at) = poses
            .iter()
            .position(|pose| pose.0.len() != joints || !pose.0.iter().all(Transform::is_finite))
        {
            return Err(InvalidAnimation(format!(
                "frame {at} of `{name}` is not {joints} finite transforms"
            )));
        } else if !(frame_time.0 > 0.0 && (0.0..=MAX_DURATION).contains(&duration)) {
            return Err(InvalidAnimation(format!(
                "`{name}` needs a frame, a frame time above zero, and to last at most a day"
            )));
        }
        for transform in poses.iter_mut().flat_map(|pose| &mut pose.0) {
            let (vector, w) = rotation::parts(transform.rotation);
            transform.rotation = rotation::unit(vector, w);
        }
        Ok(Clip::of(name, Keys::Frames { poses, frame_time: frame_time.0 }, duration))
    }

    pub(crate) fn of(name: &str, keys: Keys, duration: f32) -> Clip {
        Clip {
            name: name.into(),
            keys: keys.into(),
            span: (0.0, duration),
            first_yaw: 0.0,
            space: None,
            is_looping: false,
            markers: Vec::new(),
            tags: Vec::new(),
        }
    }

    /// Makes the clip loop. Its last pose should equal its first.
    #[must_use]
    pub fn looping(self) -> Clip {
        Clip { is_looping: true, ..self }
    }

    /// Sets the yaw at which the clip begins, in radians, as [`Rig::yaw`](crate::Rig::yaw) measures
    /// it. Without this, root motion and warps assume that it begins facing +Z. For a part of a
    /// clip, give the yaw of the whole.
    #[must_use]
    pub fn beginning_at(self, yaw: f32) -> Clip {
        Clip { first_yaw: yaw, ..self }
    }

    /// Adds a marker: a named moment in the clip.
    #[must_use]
    pub fn marked(mut self, name: &str, at: Seconds) -> Clip {
        self.markers.insert(self.markers.partition_point(|it| it.1 <= at), (name.into(), at));
        self
    }

    /// Adds a tag, by which a search can require or exclude the clip.
    #[must_use]
    pub fn tagged(mut self, tag: Tag) -> Clip {
        self.tags.push(tag);
        self
    }

    /// Cuts out the part of the clip between two times, with its markers. The part does not loop.
    #[must_use]
    pub fn part(&self, from: Seconds, to: Seconds) -> Clip {
        let within = |time: f32| (self.span.0 + time.max(0.0)).min(self.span.1);
        let markers = self.markers.iter().filter(|it| (from..=to).contains(&it.1));
        let markers =
            markers.map(|(name, at)| (name.clone(), Seconds(at.0 - from.0.max(0.0)))).collect();
        Clip {
            span: (within(from.0), within(to.0.max(from.0))),
            markers,
            is_looping: false,
            ..self.clone()
        }
    }

    pub(crate) fn within(mut self, space: Transform, roots: Vec<Joint>) -> Clip {
        self.space = Some((self.space.map_or(space, |(inner, _)| space.then(&inner)), roots));
        self
    }

    /// The clip's name: the name of its file, or of its animation in a glTF file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The time from the clip's first pose to its last.
    pub fn duration(&self) -> Seconds {
        Seconds(self.span.1 - self.span.0)
    }

    /// Whether the clip is [`looping`](Self::looping).
    pub fn is_looping(&self) -> bool {
        self.is_looping
    }

    /// The tags that were added with [`tagged`](Self::tagged).
    pub fn tags(&self) -> &[Tag] {
        &self.tags
    }

    /// The time of each frame. For keys at uneven times, these are the times at which any joint has
    /// a key.
    pub fn frame_times(&self) -> Vec<Seconds> {
        let mut times: Vec<f32> = match &*self.keys {
            Keys::Frames { poses, frame_time } => {
                (0..poses.len()).map(|frame| frame as f32 * frame_time).collect()
            }
            Keys::Curves { curves, .. } => {
                curves.iter().flat_map(|it| &it.times).copied().collect()
            }
        };
        times.sort_by(f32::total_cmp);
        times.dedup();
        times
            .into_iter()
            .filter(|it| (self.span.0..=self.span.1).contains(it))
            .map(|it| Seconds(it - self.span.0))
            .collect()
    }

    /// The time of the first marker of that name, in any letter case.
    pub fn marker(&self, name: &str) -> Option<Seconds> {
        self.markers.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1)
    }

    /// The markers from `from` up to but not at `to`, in order, for each time round a loop. One at
    /// the very end of a clip that does not loop is passed once `to` is beyond it.
    pub fn markers_passed(&self, from: Seconds, to: Seconds) -> impl Iterator<Item = &str> {
        let laps = if self.markers.is_empty() {
            0..0
        } else {
            // A marker at the very end of the lap before falls on the start of this one.
            let first = self.lap(from).0;
            (if first > 0 { first - 1 } else { first })..self.lap(to).0.saturating_add(1)
        };
        let all = laps.flat_map(move |lap| {
            self.markers.iter().map(move |(name, at)| (name, at.0 + lap as f32 * self.duration().0))
        });
        all.filter(move |(_, at)| (from.0..to.0).contains(at)).map(|(name, _)| &**name)
    }

    /// How many times it has gone round, and how far it is into this one.
    fn lap(&self, time: Seconds) -> (i32, f32) {
        match self.duration().0 {
            duration if self.is_looping && duration > 0.0 && time.0.is_finite() => {
                (time.0.div_euclid(duration) as i32, time.0.rem_euclid(duration))
            }
            duration => (0, time.0.max(0.0).min(duration)),
        }
    }

    /// The clip's pose at any time. Outside its duration the clip loops, or holds its first or last
    /// pose.
    pub fn sample(&self, time: Seconds) -> Pose {
        self.pose(self.lap(time).1)
    }

    /// With no looping.
    pub(crate) fn pose(&self, time: f32) -> Pose {
        let time = self.span.0 + time;
        let mut pose = match &*self.keys {
            Keys::Frames { poses, frame_time } => {
                let (place, frame) =
                    (time / frame_time, |at: usize| &poses[at.min(poses.len() - 1)]);
                // A frame's own time gives that frame, whatever rounding did to it.
                let place = if place.round() * frame_time == time { place.round() } else { place };
                let mut pose = frame(place as usize).clone();
                if place.fract() > 0.0 {
                    pose.blend(frame(place as usize + 1), place.fract());
                }
                pose
            }
            Keys::Curves { rest, curves } => {
                let mut pose = rest.clone();
                curves.iter().for_each(|curve| curve.apply(time, &mut pose[curve.joint]));
                pose
            }
        };
        if let Some((space, roots)) = &self.space {
            roots.iter().for_each(|root| pose[*root] = space.then(&pose[*root]));
        }
        pose
    }

    /// How far `root` has gone over the ground, and turned, from one time to another, across any
    /// number of loops. Y is up; see [`beginning_at`](Self::beginning_at).
    pub fn root_motion(
        &self,
        skeleton: &Skeleton,
        root: Joint,
        from: Seconds,
        to: Seconds,
    ) -> Placement {
        let ((first, from), (last, to)) = (self.lap(from), self.lap(to));
        let at = |time| self.placement(skeleton, root, &self.pose(time));
        let (start, end) = (at(0.0), at(self.duration().0));
        let (mut lap, mut laps) = (
            if last < first { end.step_to(start) } else { start.step_to(end) },
            last.abs_diff(first),
        );
        let mut origin = start;
        while laps > 0 {
            origin = if laps % 2 == 1 { origin.then(lap) } else { origin };
            (lap, laps) = (lap.then(lap), laps / 2);
        }
        at(from).step_to(origin.then(start.step_to(at(to))))
    }

    /// The clip's pose at any time, with the [`root_motion`](Self::root_motion) taken out.
    pub fn sample_in_place(&self, skeleton: &Skeleton, root: Joint, time: Seconds) -> Pose {
        let mut pose = self.sample(time);
        let model = self
            .placement(skeleton, root, &pose)
            .transform()
            .local(&skeleton.world_of(&pose, root));
        skeleton.place(&mut pose, root, &model);
        pose
    }

    fn placement(&self, skeleton: &Skeleton, root: Joint, pose: &Pose) -> Placement {
        let (first, now) =
            (skeleton.world_of(&self.pose(-self.span.0), root), skeleton.world_of(pose, root));
        // From the side and not the front, which points at the ground or the sky in a bow or a fall.
        let left = now
            .rotation
            .after(first.rotation.conjugate())
            .apply(rotation::about(Vec3::Y, self.first_yaw).apply(Vec3::X));
        Placement::new(now.translation.with_y(0.0), yaw_of(left.cross(Vec3::Y)))
    }
}
