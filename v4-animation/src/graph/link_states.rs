//! Linking a layer's state machine.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{Vec2, Vec3};
use v4_core::Key;
use v4_core::content::UnknownName;

use super::MAX_SPEED;
use super::bake::{notifies_of, with_morphs};
use super::condition::Condition;
use super::link::{DEFAULT_BLEND, Linker, MAX_NUMBER};
use super::{BlendSpace, Layer, Matching, Node, State, Transition, file};
use crate::placement::to_ground;
use crate::{Database, Dataset, Motion, PackedClip, Placement};

const MAX_POINTS: usize = 32;
const MAX_STATES: usize = 1024;
const MAX_TRANSITIONS: usize = 256;
/// In seconds.
const DEFAULT_SMOOTHING: f32 = 0.08;

/// A state as it is written, with where it stands.
struct Placed<'a> {
    name: &'a str,
    written: &'a file::State,
    place: String,
    path: Vec<Key<State>>,
}

fn flatten<'a>(
    place: &str,
    states: &'a file::ByName<file::State>,
    above: &[Key<State>],
    all: &mut Vec<Placed<'a>>,
) {
    for (name, written) in &states.0 {
        let (place, path) = (format!("{place}.states.{name}"), [above, &[Key::new(name)]].concat());
        all.push(Placed { name, written, place: place.clone(), path: path.clone() });
        flatten(&place, &written.states, &path, all);
    }
}

/// The state that a group begins in, unless it has none or does not say which.
fn first<'a>(
    entry: Option<&String>,
    states: &'a file::ByName<file::State>,
) -> Option<&'a (String, file::State)> {
    match (entry, &states.0[..]) {
        (Some(entry), all) => all.iter().find(|(name, _)| name.eq_ignore_ascii_case(entry.trim())),
        (None, [only]) => Some(only),
        (None, _) => None,
    }
}

/// That state, the one that it begins in, and so on.
fn innermost(entry: Option<&String>, states: &file::ByName<file::State>) -> Option<Key<State>> {
    let (name, state) = first(entry, states)?;
    Some(innermost(state.entry.as_ref(), &state.states).unwrap_or(Key::new(name)))
}

/// The states that can be entered, and all that those are within.
fn reachable(layer: &Layer) -> BTreeSet<Key<State>> {
    let mut waiting =
        Vec::from_iter(layer.entry.into_iter().chain(layer.transitions.iter().map(|it| it.to)));
    let mut reached = BTreeSet::new();
    while let Some(key) = waiting.pop() {
        let innermost = layer.states.get(key).and_then(|state| layer.states.get(state.entry));
        for key in
            innermost.iter().flat_map(|state| &state.path).filter(|key| reached.insert(**key))
        {
            waiting.extend(
                layer.states.get(*key).iter().flat_map(|it| &it.transitions).map(|it| it.to),
            );
        }
    }
    reached
}

impl Linker<'_> {
    pub(super) fn add_states(&mut self, place: &str, index: usize, layer: &mut Layer) {
        let (written, mut all) = (&self.written.layers[index], Vec::new());
        flatten(place, &written.states, &[], &mut all);
        let all = self.limited(&format!("{place}.states"), &all, MAX_STATES);
        let mut is_linked = self.has_entry(place, written.entry.as_ref(), &written.states);
        for Placed { written, place, .. } in all {
            is_linked &= self.has_entry(place, written.entry.as_ref(), &written.states);
        }
        let mut transitions = |linker: &mut Self, place: &str, written: &[file::Transition]| {
            let linked = linker.transitions(place, written, all);
            is_linked &= linked.len() == written.len();
            linked
        };
        (layer.entry, layer.transitions) = (
            innermost(written.entry.as_ref(), &written.states),
            transitions(self, place, &written.transitions),
        );
        for Placed { name, written, place, path } in all {
            let state = State {
                path: path.clone(),
                entry: innermost(written.entry.as_ref(), &written.states).unwrap_or(Key::new(name)),
                node: self.node(place, written, index).unwrap_or(Node::Empty),
                speed: self.value(
                    &format!("{place}.speed"),
                    written.speed.as_ref(),
                    [-MAX_SPEED, MAX_SPEED],
                ),
                keeps_momentum: written.momentum,
                transitions: transitions(self, place, &written.transitions),
            };
            self.take(place, layer.states.insert(*name, state));
        }
        let reached = reachable(layer);
        // A misspelt transition, or a state's parent, has been reported already.
        let is_lost = |state: &&Placed<'_>| {
            state.path.iter().position(|key| !reached.contains(key)) == Some(state.path.len() - 1)
        };
        for state in all.iter().filter(is_lost).filter(|_| is_linked) {
            self.fault(&state.place, "no transition leads here");
        }
    }

    fn has_entry(
        &mut self,
        place: &str,
        entry: Option<&String>,
        states: &file::ByName<file::State>,
    ) -> bool {
        match (first(entry, states), entry) {
            (Some(_), _) => return true,
            (None, None) if states.0.is_empty() => return true,
            (None, None) => self
                .fault(place, "it has several states, so it needs an `entry` that names the first"),
            (None, Some(entry)) => {
                let known = states.0.iter().map(|(name, _)| &**name);
                self.fault(&format!("{place}.entry"), UnknownName::new("state", entry, known));
            }
        }
        false
    }

    fn transitions(
        &mut self,
        place: &str,
        written: &[file::Transition],
        all: &[Placed<'_>],
    ) -> Vec<Transition> {
        let written = self.limited(&format!("{place}.transitions"), written, MAX_TRANSITIONS);
        let linked = written.iter().enumerate().filter_map(|(at, written)| {
            let place = |key| format!("{place}.transitions[{at}].{key}");
            let to = all.iter().find(|state| state.name.eq_ignore_ascii_case(written.to.trim()));
            let to = to.ok_or_else(|| {
                UnknownName::new("state", &written.to, all.iter().map(|it| it.name))
            });
            let when = Condition::parse(&written.when, &self.parameters);
            Some(Transition {
                when: self.take(&place("when"), when).unwrap_or_default(),
                blend: self.blend_time(&place("blend"), written.blend, DEFAULT_BLEND),
                is_interruptible: written.interruptible.unwrap_or(true),
                to: Key::new(self.take(&place("to"), to)?.name),
            })
        });
        linked.collect()
    }

    fn node(&mut self, place: &str, written: &file::State, layer: usize) -> Option<Node> {
        let (loops, has_states) = (written.r#loop.unwrap_or(true), !written.states.0.is_empty());
        let is_timed = written.speed.is_some() || written.r#loop.is_some() || written.momentum;
        if is_timed && written.clip.is_none() && written.blend.is_none() {
            let cause =
                "only a state with a `clip` or a `blend` has a `speed`, a `loop` or `momentum`";
            self.fault(place, cause);
        }
        match (&written.clip, &written.blend, &written.matching) {
            (None, None, None) if layer == 0 && !has_states => {
                self.fault(
                    place,
                    "a state of the first layer needs a `clip`, a `blend`, `matching` or `states`",
                );
                None
            }
            (None, None, None) => None,
            (Some(name), None, None) if !has_states => {
                let (clip, _) = self.baked(&format!("{place}.clip"), name, layer, loops)?;
                Some(Node::Space(BlendSpace::new(vec![(clip, Vec2::ZERO)], loops)))
            }
            (None, Some(blend), None) if !has_states => {
                self.blend_space(&format!("{place}.blend"), blend, layer, loops).map(Node::Space)
            }
            (None, None, Some(matching)) if !has_states => {
                let place = &format!("{place}.matching");
                self.take(
                    place,
                    (layer == 0).then_some(()).ok_or("only the first layer can match"),
                )?;
                self.matching(place, matching).map(|it| Node::Matching(Arc::new(it)))
            }
            _ => {
                self.fault(
                    place,
                    "a state has just one of `clip`, `blend`, `matching` and `states`",
                );
                None
            }
        }
    }

    fn blend_space(
        &mut self,
        place: &str,
        written: &file::Blend,
        layer: usize,
        loops: bool,
    ) -> Option<BlendSpace> {
        let by = Vec::from_iter(
            written.by.as_slice().iter().map(|it| self.parameter(&format!("{place}.by"), it)),
        );
        let mut points = Vec::new();
        for (at, name) in
            self.limited(&format!("{place}.clips"), &written.clips, MAX_POINTS).iter().enumerate()
        {
            let place = format!("{place}.clips[{at}]");
            let clip = self.baked(&place, name, layer, loops);
            points.extend(clip.map(|(clip, _)| (place, clip, self.measured_point(clip, by.len()))));
        }
        for (name, point) in self.limited(&format!("{place}.points"), &written.points.0, MAX_POINTS)
        {
            let (place, numbers) = (format!("{place}.points.{name}"), point.as_slice());
            if numbers.len() != by.len() {
                self.fault(
                    &place,
                    format!("a point needs as many numbers as `by` has parameters: {}", by.len()),
                );
            }
            let point = [0, 1].map(|at| {
                numbers
                    .get(at)
                    .map_or(0.0, |it| self.number(&place, *it, [-MAX_NUMBER, MAX_NUMBER]))
            });
            let clip = self.baked(&place, name, layer, loops);
            points.extend(clip.map(|(clip, _)| (place, clip, Vec2::from(point))));
        }
        let is_measured = written.points.0.is_empty();
        if is_measured == written.clips.is_empty() {
            self.fault(
                place,
                "a blend has either `clips`, which are placed by their speeds, or `points`",
            );
            return None;
        }
        let size = points.iter().map(|(.., point)| point.length()).fold(0.0, f32::max);
        for (at, (place, clip, point)) in points.iter().enumerate() {
            if let Some((_, other, _)) =
                points[..at].iter().find(|it| it.2.distance(*point) <= 0.005 * size)
            {
                let [own, other] = [clip, other].map(|clip| &self.clips[*clip].name);
                let cause = match (is_measured, *point == Vec2::ZERO) {
                    (true, true) => format!(
                        "neither `{own}` nor `{other}` walks or runs; give one a `speed` under `clips`, or use `points`"
                    ),
                    (true, false) => {
                        format!("`{own}` goes as fast as `{other}`; place the clips with `points`")
                    }
                    (false, _) => format!("`{own}` is at the same point as `{other}`"),
                };
                self.fault(place, cause);
                return None;
            }
        }
        points.first()?;
        let mut space = BlendSpace::new(
            points.into_iter().map(|(_, clip, point)| (clip, point)).collect(),
            loops,
        );
        space.smoothing =
            self.blend_time(&format!("{place}.smoothing"), written.smoothing, DEFAULT_SMOOTHING);
        space.by = by;
        Some(if is_measured { space.measured() } else { space })
    }

    /// On one axis, a clip that goes backward has a speed below 0.
    fn measured_point(&self, clip: usize, axes: usize) -> Vec2 {
        let (velocity, skeleton) = (self.clips[clip].velocity(), &self.motion.skeleton);
        let yaw = self.rig.as_ref().map_or(0.0, |rig| rig.yaw(&skeleton.world(skeleton.rest())));
        let is_backward =
            velocity.normalize_or_zero().dot(Placement::new(Vec3::ZERO, yaw).facing()) < -0.5;
        match axes {
            1 => Vec2::X * if is_backward { -velocity.length() } else { velocity.length() },
            _ => to_ground(velocity),
        }
    }

    fn matching(&mut self, place: &str, written: &file::Matching) -> Option<Matching> {
        let mut parameters = |key, names: &[String; 2]| {
            names.each_ref().map(|it| self.parameter(&format!("{place}.{key}"), it))
        };
        let (velocity, facing) = (
            parameters("by", &written.by),
            written.facing.as_ref().map(|it| parameters("facing", it)),
        );
        let names =
            self.limited(&format!("{place}.clips"), &written.clips, MAX_STATES).iter().enumerate();
        let clips = Vec::from_iter(
            names.map(|(at, name)| self.clip(&format!("{place}.clips[{at}]"), name)),
        );
        let motion =
            Motion::new(self.motion.skeleton.clone(), clips.into_iter().collect::<Option<_>>()?);
        let rig = self
            .take(place, self.rig.clone().ok_or("matching needs two legs; name them in `legs`"))?;
        let usual = Dataset::default();
        let (history, horizon) =
            (written.history.unwrap_or(usual.history), written.horizon.unwrap_or(usual.horizon));
        self.has_room(place)?;
        let database = self.take(
            place,
            Database::new(&motion, &rig, Dataset { history, horizon, weights: written.weights }),
        )?;
        for clip in database.passed_over() {
            self.fault(&format!("{place}.clips[{}]", clip.index()), clip);
        }
        let rests = || self.motion.morphs.iter().map(|morph| morph.rest);
        let clips = database.poses_by_clip().map(|(poses, duration)| {
            PackedClip::of(poses.map(|pose| with_morphs(pose, rests())), duration)
        });
        let clips = Vec::from_iter(clips);
        self.bytes += clips.iter().map(PackedClip::size_in_bytes).sum::<usize>();
        // The database stretches each clip to a whole number of poses.
        let notifies =
            motion.clips.iter().zip(database.poses_by_clip()).map(|(clip, (_, length))| {
                let stretch = length / clip.duration().0;
                Vec::from_iter(notifies_of(clip).into_iter().map(|(at, tag)| (at * stretch, tag)))
            });
        let notifies = notifies.collect();
        Some(Matching { database, clips, velocity, facing, notifies })
    }
}
