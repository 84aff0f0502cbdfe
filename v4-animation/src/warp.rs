//! Bending a clip's root motion so that its sync marker lands on a target.

use std::f32::consts::PI;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::{InvalidState, Seconds};

use crate::placement::{MAX_SAVED_NUMBER, wrap_angle, yaw_of};
use crate::{Clip, InvalidAnimation, Joint, Placement, Skeleton};

const SAMPLE_RATE: f32 = 120.0;
const MAX_DURATION: f32 = 600.0;
/// The share of a correction that is spread by time. The rest goes where the root moves, and so
/// where a foot is in the air.
const BY_TIME: f32 = 0.2;

/// Typed names for three warps of the built-in [manifest](crate::figure::manifest). A manifest's
/// warps can have any names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum WarpContext {
    /// Kicking in a door.
    Breach,
    /// Throwing at a point.
    Throw,
    /// A finishing blow.
    Finisher,
}

impl AsRef<str> for WarpContext {
    fn as_ref(&self) -> &str {
        match self {
            WarpContext::Breach => "Breach",
            WarpContext::Throw => "Throw",
            WarpContext::Finisher => "Finisher",
        }
    }
}

/// Where a character must be at the sync marker, in metres from a target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Alignment {
    /// In front of the target and facing it, as at a door.
    Facing(f32),
    /// Behind the target, and facing the same way.
    Behind(f32),
    /// Facing the target, on the line from where the character began. The target's own yaw does not
    /// count.
    Toward(f32),
}

impl Alignment {
    /// Where a character that began at `start` must be at the sync marker.
    pub fn place(self, start: Placement, target: Placement) -> Placement {
        let way = (target.position - start.position).with_y(0.0);
        let (yaw, distance) = match self {
            Alignment::Facing(distance) => (wrap_angle(target.yaw + PI), distance),
            Alignment::Behind(distance) => (target.yaw, distance),
            Alignment::Toward(distance) => {
                (if way.length() > 1e-3 { yaw_of(way) } else { start.yaw }, distance)
            }
        };
        Placement::new(target.position, yaw).then(Placement::new(Vec3::NEG_Z * distance, 0.0))
    }
}

/// Motion warping: a clip's root motion, and how to bend it onto a target. A warp is shared; a
/// [`Warping`] is one use of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Warp {
    clip: Clip,
    alignment: Alignment,
    /// It ends at the sync marker.
    window: (f32, f32),
    markers: [String; 2],
    /// Where the root is, and how far it has gone.
    path: Vec<(Placement, f32)>,
}

impl Warp {
    /// A warp that bends the motion of `root` between two markers of `clip`, and lands on the
    /// second.
    pub fn new(
        skeleton: &Skeleton,
        root: Joint,
        clip: &Clip,
        window: [&str; 2],
        alignment: Alignment,
    ) -> Result<Warp, InvalidAnimation> {
        Warp::along(clip, window, alignment, |time| {
            clip.root_motion(skeleton, root, Seconds(0.0), Seconds(time))
        })
    }

    /// `root_at` gives the root's step from the clip's start to a time.
    pub(crate) fn along(
        clip: &Clip,
        window: [&str; 2],
        alignment: Alignment,
        root_at: impl Fn(f32) -> Placement,
    ) -> Result<Warp, InvalidAnimation> {
        let [from, to] = window.map(|name| {
            clip.marker(name)
                .ok_or(InvalidAnimation(format!("`{}` has no marker `{name}`", clip.name())))
        });
        let markers = window.map(String::from);
        let (window, duration) = ((from?.0, to?.0), clip.duration().0);
        let (Alignment::Facing(distance)
        | Alignment::Behind(distance)
        | Alignment::Toward(distance)) = alignment;
        if !(0.0 <= window.0 && window.0 < window.1 && window.1 <= duration) {
            let times = format!(
                "it is from {} to {} s, and `{}` lasts {duration} s",
                window.0,
                window.1,
                clip.name()
            );
            return Err(InvalidAnimation(format!(
                "the window must open before it closes, within its clip; {times}"
            )));
        } else if duration > MAX_DURATION || !(0.0..f32::INFINITY).contains(&distance) {
            return Err(InvalidAnimation(format!(
                "a warp's clip lasts at most {MAX_DURATION} s, and its distance is 0 or more"
            )));
        }
        let mut path: Vec<(Placement, f32)> = Vec::new();
        for sample in 0..=(duration * SAMPLE_RATE) as u32 + 1 {
            let at = root_at(sample as f32 / SAMPLE_RATE);
            path.push((
                at,
                path.last().map_or(0.0, |(last, gone)| gone + last.position.distance(at.position)),
            ));
        }
        Ok(Warp { clip: clip.clone(), alignment, window, markers, path })
    }

    /// The clip to show during the warp, by [`Clip::sample_in_place`].
    pub fn clip(&self) -> &Clip {
        &self.clip
    }

    /// Where the character must be, relative to the target, at the sync marker.
    pub fn alignment(&self) -> Alignment {
        self.alignment
    }

    /// The names of the markers that open and close its window.
    pub(crate) fn markers(&self) -> [&str; 2] {
        self.markers.each_ref().map(String::as_str)
    }

    /// The time of the sync marker.
    pub(crate) fn sync(&self) -> f32 {
        self.window.1
    }

    fn at(&self, time: f32) -> (Placement, f32) {
        let place = time * SAMPLE_RATE;
        let [from, to] =
            [0, 1].map(|next| self.path[(place as usize + next).min(self.path.len() - 1)]);
        (
            from.0.then(from.0.step_to(to.0).scaled(place.fract())),
            from.1 + (to.1 - from.1) * place.fract(),
        )
    }

    /// How much of the correction is still to be made, from 1 down to 0.
    fn left(&self, time: f32) -> f32 {
        let ((from, to), gone) = (self.window, |time| self.at(time).1);
        let time = time.clamp(from, to);
        let by_time = (to - time) / (to - from);
        let by_way = Some((gone(to) - gone(time)) / (gone(to) - gone(from)))
            .filter(|_| gone(to) - gone(from) > 0.01);
        BY_TIME * by_time + (1.0 - BY_TIME) * by_way.unwrap_or(by_time)
    }
}

/// One character's progress through a [`Warp`]. It is plain data. Pass one that was deserialized
/// through [`restore`](Self::restore).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Warping {
    start: Placement,
    placement: Placement,
    time: f32,
}

impl Warping {
    /// A warp in progress from `start`, at the beginning of the clip.
    pub fn new(start: Placement) -> Warping {
        Warping { start, placement: start, time: 0.0 }
    }

    /// Takes back a warp in progress that was deserialized, or says why it cannot go on with `warp`.
    ///
    /// One that was saved with this warp comes back unchanged. One that was saved with another is
    /// adopted if its time is within this one's clip.
    pub fn restore(self, warp: &Warp) -> Result<Warping, InvalidState> {
        InvalidState::unless_bounded(&self, MAX_SAVED_NUMBER)?;
        let (name, duration) = (warp.clip.name(), warp.clip.duration().0);
        if !(0.0..=duration).contains(&self.time) {
            let cause = format!("is {} s, and `{name}` lasts from 0 to {duration} s", self.time);
            return Err(InvalidState::new("time", cause));
        }
        Ok(self)
    }

    /// Advances by `time` toward `target`, which may have moved. In the step that passes the sync
    /// marker, it returns where the character was at that moment.
    pub fn step(&mut self, warp: &Warp, time: Seconds, target: Placement) -> Option<Placement> {
        self.step_to(warp, Seconds(self.time + time.0.max(0.0)), target)
    }

    pub(crate) fn resumed(start: Placement, placement: Placement, time: f32) -> Warping {
        Warping { start, placement, time }
    }

    pub(crate) fn step_to(
        &mut self,
        warp: &Warp,
        end: Seconds,
        target: Placement,
    ) -> Option<Placement> {
        let (end, sync) = (end.0.min(warp.clip.duration().0), warp.window.1);
        let lands = self.time < sync && sync <= end;
        let share = Some(1.0 - warp.left(end) / warp.left(self.time)).filter(|it| it.is_finite());
        self.follow(warp, if lands { sync } else { end });
        if let Some(share) = share.filter(|_| target.position.is_finite() && target.yaw.is_finite())
        {
            let (goal, rest) = (
                warp.alignment.place(self.start, target),
                warp.at(self.time).0.step_to(warp.at(sync).0),
            );
            let turn = wrap_angle(goal.yaw - self.placement.then(rest).yaw);
            self.placement.yaw = wrap_angle(self.placement.yaw + turn * share);
            // What is left of the way will be walked while turning, on average half way round.
            let meanwhile = Placement {
                yaw: self.placement.yaw + turn * (1.0 - share) / 2.0,
                ..self.placement
            };
            self.placement.position += (goal.position - meanwhile.then(rest).position) * share;
        }
        let landing = lands.then_some(self.placement);
        self.follow(warp, end);
        landing
    }

    fn follow(&mut self, warp: &Warp, until: f32) {
        self.placement = self.placement.then(warp.at(self.time).0.step_to(warp.at(until).0));
        self.time = until;
    }

    /// The character's current position and yaw.
    pub fn placement(&self) -> Placement {
        self.placement
    }

    /// The current time in the clip, which stops at the clip's end.
    pub fn time(&self) -> Seconds {
        Seconds(self.time)
    }
}
