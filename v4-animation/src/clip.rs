use std::sync::Arc;

use glam::Vec3;
use v4_core::{Seconds, Tag};

use crate::curve::{Curve, Interpolation, Property};
use crate::placement::yaw_of;
use crate::rotation::{self, QuatExt};
use crate::{InvalidAnimation, Joint, Morph, Placement, Pose, Skeleton, Transform, seam};

/// A day, which bounds the work of sampling one from end to end.
pub(crate) const MAX_DURATION: f32 = 86_400.0;
/// A clip is resampled at least this many times a second, or at the second rate if straight lines
/// between its own keys would not do. It keeps its own keys up to the third.
const MIN_RATE: f32 = 23.9;
const FINE_RATE: f32 = 60.0;
const MAX_RATE: f32 = 241.0;

#[derive(Debug, PartialEq)]
pub(crate) enum Keys {
    /// Whole poses at even times.
    Frames { poses: Vec<Pose>, frame_time: f32 },
    #[cfg_attr(not(feature = "gltf"), expect(dead_code))]
    Curves { rest: Pose, curves: Vec<Curve> },
}

/// The frame that a loop's keys lack.
#[derive(Debug, PartialEq)]
struct Seam {
    duration: f32,
    end: Pose,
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
    seam: Option<Arc<Seam>>,
    /// The curves of morph targets, and the time in them at which the keys begin.
    weights: (Arc<[Curve]>, f32),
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
            seam: None,
            weights: Default::default(),
            markers: Vec::new(),
            tags: Vec::new(),
        }
    }

    pub(crate) fn with_weights(self, curves: Vec<Curve>) -> Clip {
        Clip { weights: (curves.into(), 0.0), ..self }
    }

    /// Gives the clip another name.
    #[must_use]
    pub fn named(self, name: &str) -> Clip {
        Clip { name: name.into(), ..self }
    }

    /// Makes the clip loop. If its last pose is one frame short of its first, as many exporters write
    /// loops, the missing frame is added. A wait of one frame before its first key is taken out.
    #[must_use]
    pub fn looping(self) -> Clip {
        let times = self.frame_times();
        let &[Seconds(first), _, .., Seconds(before), Seconds(last)] = &times[..] else {
            return Clip { is_looping: true, ..self };
        };
        let step = last - before;
        let mut clip = match first > 0.0 && first < 1.5 * step && self.span.0 == 0.0 {
            true => self.part(Seconds(first), self.duration()),
            false => self,
        };
        let length = clip.span.1 - clip.span.0;
        let [first, before, last] = [0.0, length - step, length].map(|time| clip.keyed(time));
        clip.seam = seam::missing_frame(&first, &before, &last)
            .map(|end| Arc::new(Seam { duration: step, end }));
        Clip { is_looping: true, ..clip }
    }

    /// Sets the yaw at which the clip begins, in radians, as [`Rig::yaw`](crate::Rig::yaw) measures
    /// it. Without this, root motion and warps assume that it begins facing +Z. For a part of a
    /// clip, give the yaw of the whole.
    #[must_use]
    pub fn beginning_at(self, yaw: f32) -> Clip {
        Clip { first_yaw: yaw, ..self }
    }

    pub(crate) fn first_yaw(&self) -> f32 {
        self.first_yaw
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
            seam: None,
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
        Seconds(self.span.1 - self.span.0 + self.seam.as_ref().map_or(0.0, |seam| seam.duration))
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

    /// Into how many even steps to cut the clip, so that straight lines between them follow it.
    pub(crate) fn even_steps(&self) -> usize {
        let (duration, mut times) = (self.duration().0, self.frame_times());
        times.dedup_by(|later, earlier| later.0 - earlier.0 < 1e-4);
        let shortest =
            times.array_windows().map(|[from, to]| to.0 - from.0).fold(duration, f32::min);
        let has_every_key = |steps: &f32| {
            let mut places = times.iter().map(|time| time.0 / duration * steps);
            *steps <= duration * MAX_RATE && places.all(|it| (it - it.round()).abs() < 0.02)
        };
        // Keys that are evenly spaced can still begin at a fraction of their spacing.
        let steps = (1..=6_u8)
            .map(|parts| (duration / shortest * f32::from(parts)).round().max(1.0))
            .find(has_every_key);
        let is_straight = match &*self.keys {
            Keys::Frames { .. } => true,
            Keys::Curves { curves, .. } => {
                curves.iter().all(|it| it.interpolation != Interpolation::Cubic)
            }
        };
        match steps.filter(|_| is_straight && self.weights.0.is_empty()) {
            Some(steps) => (steps * (duration * MIN_RATE / steps).ceil().max(1.0)) as usize,
            None => (duration * FINE_RATE).ceil().max(1.0) as usize,
        }
    }

    /// The same clip with each pose changed. `change` is also given the pose's time.
    pub(crate) fn remade(&self, mut change: impl FnMut(f32, Pose) -> Pose) -> Clip {
        let (duration, steps) = (self.duration().0, self.even_steps());
        let times = (0..=steps).map(|step| duration * (step as f32 / steps as f32));
        let poses = times.map(|time| change(time, self.pose(time))).collect();
        let frame_time = (duration / steps as f32).max(f32::MIN_POSITIVE);
        Clip {
            keys: Keys::Frames { poses, frame_time }.into(),
            span: (0.0, duration),
            space: None,
            seam: None,
            weights: (self.weights.0.clone(), self.weights.1 + self.span.0),
            ..self.clone()
        }
    }

    /// Every marker's name and time, in order of time.
    pub fn markers(&self) -> impl ExactSizeIterator<Item = (&str, Seconds)> {
        self.markers.iter().map(|(name, at)| (&**name, *at))
    }

    /// The time of the first marker of that name, in any letter case.
    pub fn marker(&self, name: &str) -> Option<Seconds> {
        self.markers.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1)
    }

    /// The markers from `from` up to but not at `to`, for each time round a loop, in the order in
    /// which they are passed. `to` can be the earlier time. One at the very end of a clip that does
    /// not loop is passed once `to` is beyond it.
    pub fn markers_passed(&self, from: Seconds, to: Seconds) -> impl Iterator<Item = &str> {
        let is_backward = to < from;
        let (early, late) = if is_backward { (to, from) } else { (from, to) };
        let laps = if self.markers.is_empty() {
            0..0
        } else {
            // A marker at the very end of the lap before falls on the start of this one.
            let first = self.lap(early).0;
            (if first != 0 { first.saturating_sub(1) } else { first })
                ..self.lap(late).0.saturating_add(1)
        };
        let all = laps.flat_map(move |lap| {
            self.markers.iter().map(move |(name, at)| (name, at.0 + lap as f32 * self.duration().0))
        });
        let mut passed = all
            .filter(move |(_, at)| (early.0..=late.0).contains(at) && *at != to.0)
            .map(|(name, _)| &**name);
        std::iter::from_fn(move || if is_backward { passed.next_back() } else { passed.next() })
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

    /// The weight of each of a motion's [`morphs`](crate::Motion::morphs) at any time.
    pub fn sample_morphs(&self, morphs: &[Morph], time: Seconds) -> Vec<f32> {
        self.morph_weights(morphs, self.lap(time).1)
    }

    /// With no looping.
    pub(crate) fn morph_weights(&self, morphs: &[Morph], time: f32) -> Vec<f32> {
        let mut weights = Vec::from_iter(morphs.iter().map(|morph| morph.rest));
        for curve in &*self.weights.0 {
            if let Property::Weight(target) = curve.property
                && let Some(at) = Morph::position(morphs, curve.joint, target)
            {
                weights[at] = curve.value(self.weights.1 + self.span.0 + time)[0];
            }
        }
        weights
    }

    /// With no looping.
    pub(crate) fn pose(&self, time: f32) -> Pose {
        let length = self.span.1 - self.span.0;
        let mut pose = self.keyed(time.min(length));
        if let Some(seam) = self.seam.as_ref().filter(|_| time > length) {
            pose.blend(&seam.end, ((time - length) / seam.duration).min(1.0));
        }
        if let Some((space, roots)) = &self.space {
            roots.iter().for_each(|root| pose[*root] = space.then(&pose[*root]));
        }
        pose
    }

    /// As the keys have it, in their own units and axes.
    fn keyed(&self, time: f32) -> Pose {
        let time = self.span.0 + time;
        match &*self.keys {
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
        }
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

    /// Where `root` is over the ground in one of the clip's poses, and the way that it faces.
    pub(crate) fn placement(&self, skeleton: &Skeleton, root: Joint, pose: &Pose) -> Placement {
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
