//! Hits from the arc of a sword, as the figure's clips swing it.

use std::ops::Range;

use glam::Vec3;
use v4_animation::Clip;
use v4_core::Seconds;
use v4_core::content::UnknownName;

use crate::{Actor, ActorId, World, at_height};

/// The blade is tested this often along its way, in seconds of its clip. The tip then moves under 10 cm.
const SAMPLE: f32 = 0.005;
/// How far a blade can miss a body and still cut it, in metres.
const EDGE: f32 = 0.12;

/// A clip of the built-in figure that swings a sword, with the window in which that cuts.
#[derive(Clone, Copy, Debug)]
pub struct Stroke<'a> {
    clip: &'a Clip,
    window: [Seconds; 2],
}

impl<'a> Stroke<'a> {
    /// The clip's name.
    pub fn name(self) -> &'a str {
        self.clip.name()
    }

    /// The times of the clip's markers `HitBegin` and `HitEnd`.
    pub fn window(self) -> Range<Seconds> {
        self.window[0]..self.window[1]
    }

    fn of(clip: &'a Clip) -> Option<Stroke<'a>> {
        Some(Stroke { clip, window: [clip.marker("HitBegin")?, clip.marker("HitEnd")?] })
    }
}

impl<'a> World<'a> {
    /// The stroke with that name, such as `strike-left`, `strike-right`, `strike-overhead` or `thrust`.
    pub fn stroke(self, name: &str) -> Result<Stroke<'a>, UnknownName> {
        let all = self.rules.motion.walker.clips.iter().filter_map(Stroke::of);
        let found = all.clone().find(|stroke| stroke.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| UnknownName::new("stroke", name, all.map(Stroke::name)))
    }

    /// Where the hilt and the tip of an actor's sword are at a moment of a stroke.
    pub fn blade(self, actor: &Actor, stroke: Stroke<'_>, time: Seconds) -> [Vec3; 2] {
        self.rules.motion.blade(stroke.clip, time).map(|point| {
            let level = actor.facing * point.z - actor.facing.perp() * point.x;
            actor.feet() + at_height(level, point.y) * actor.stature()
        })
    }

    /// The actors of the other side whom the blade passes through between two moments of a stroke.
    /// It cuts only within its window, and not through a wall.
    pub fn cut_by(self, actor: &Actor, stroke: Stroke<'_>, times: Range<Seconds>) -> Vec<ActorId> {
        let from = times.start.0.max(stroke.window[0].0);
        let length = times.end.0.min(stroke.window[1].0) - from;
        if length < 0.0 {
            return Vec::new();
        }
        let steps = (length / SAMPLE).ceil().max(1.0);
        let time = |step: u32| Seconds(from + length * step as f32 / steps);
        let blades =
            Vec::from_iter((0..=steps as u32).map(|at| self.blade(actor, stroke, time(at))));
        let is_cut = |other: &&Actor| {
            let touches = |[hilt, tip]: &[Vec3; 2]| {
                let (way, long) = (*tip - *hilt).normalize_and_length();
                other.grazed_by(*hilt, way, EDGE).is_some_and(|(_, far)| far <= long)
            };
            other.side != actor.side
                && other.is_up()
                && blades.iter().any(touches)
                && self.geometry().is_clear(actor, *other)
        };
        self.actors().iter().filter(is_cut).map(Actor::id).collect()
    }
}
