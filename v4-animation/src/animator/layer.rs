//! One layer's state machine, running.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use v4_core::Key;

use super::Event;
use super::playback::{Jump, Playback};
use super::state::eased;
use crate::graph::{BlendSpace, Facts, MAX_SPEED, Matching, Mix, Needs, Node, Transition, Value};
use crate::matching::{MAX_STEP, Matcher};
use crate::{AnimGraph, Handling, Layer, Parameter, Placement, State, Stick};

/// The most jumps that are smoothed at once. A transition waits until there is room for its own.
pub(super) const MAX_JUMPS: usize = 6;
/// How long a jump of motion matching is smoothed for, in seconds.
const MATCHING_BLEND: f32 = 0.35;
/// The seconds over which a motion's speed is measured.
pub(super) const MOMENT: f32 = 1.0 / 120.0;

pub(super) type Values = [(Key<Parameter>, f32)];

pub(super) fn parameter(values: &Values, index: usize) -> f32 {
    values.get(index).map_or(0.0, |(_, value)| *value)
}

pub(super) fn value(values: &Values, value: Value) -> f32 {
    match value {
        Value::Constant(number) => number,
        Value::Parameter(index) | Value::Flag(index) => parameter(values, index),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Machine {
    pub layer: Key<Layer>,
    /// The innermost state, and the seconds since it was entered.
    pub state: Key<State>,
    pub time: f32,
    /// The seconds until a transition that cannot be interrupted is over.
    pub locked: f32,
    /// Of the state or, while an empty one fades the layer out, of the last that played anything.
    pub playback: Playback,
    /// The playback as it was when nothing in the animator was last fading, or as the state began.
    pub settled: Playback,
    /// A weight that is a flag, on its way between 0 and 1.
    pub switch: f32,
    /// The root's velocity, in its own space, that a state with `momentum` keeps.
    pub momentum: Vec3,
    /// How much of the layer shows, from 0 to 1, and how long the whole fade takes.
    pub fade: f32,
    pub fade_time: f32,
    /// With the oldest first.
    pub jumps: Vec<Jump>,
    pub matcher: Option<Matcher>,
}

/// What a step of a layer reads and writes, beside the layer itself.
pub(super) struct Context<'a> {
    pub graph: &'a AnimGraph,
    pub values: &'a Values,
    pub placement: Placement,
    /// The root's in the last step, in its own space and with the rate of turning as Y.
    pub velocity: Vec3,
    pub events: &'a mut Vec<Event>,
}

/// Whether a layer has dealt with the triggers that have fired.
#[derive(PartialEq)]
pub(super) enum Triggers {
    Seen,
    /// A transition is waiting for room.
    Wanted,
}

fn per_second(step: Placement, seconds: f32) -> Vec3 {
    step.position.with_y(step.yaw) / seconds
}

fn point_of(space: &BlendSpace, values: &Values) -> Vec2 {
    Vec2::from([0, 1].map(|axis| space.by.get(axis).map_or(0.0, |by| parameter(values, *by))))
}

impl Machine {
    pub(super) fn new(layer: &Layer, context: &mut Context<'_>) -> Machine {
        let state = layer.entry.unwrap_or(Key::new(""));
        let playback =
            Playback { state, seconds: 0.0, strides: 0.0, at: Vec2::ZERO, clip: 0, speed: 1.0 };
        let mut machine = Machine {
            layer: layer.name.key(),
            state,
            time: 0.0,
            locked: 0.0,
            playback,
            settled: playback,
            switch: value(context.values, layer.weight).clamp(0.0, 1.0),
            momentum: Vec3::ZERO,
            fade: 0.0,
            fade_time: 0.0,
            jumps: Vec::with_capacity(if layer.entry.is_some() { MAX_JUMPS } else { 0 }),
            matcher: None,
        };
        machine.enter(layer, state, 0.0, context);
        machine
    }

    /// The layer's weight, from 0 to 1.
    pub(super) fn weight(&self, layer: &Layer, values: &Values) -> f32 {
        match layer.weight {
            Value::Flag(_) => eased(self.switch),
            weight => value(values, weight).clamp(0.0, 1.0),
        }
    }

    pub(super) fn follow_flag(&mut self, layer: &Layer, values: &Values, seconds: f32) {
        if let Value::Flag(flag) = layer.weight {
            let change = seconds / layer.flag_blend;
            let change = if parameter(values, flag) > 0.0 { change } else { -change };
            self.switch = (self.switch + change).clamp(0.0, 1.0);
        }
    }

    /// Takes the first transition whose condition holds: the layer's own, and then those of each
    /// state from the outermost in.
    pub(super) fn take_transition(&mut self, layer: &Layer, context: &mut Context<'_>) -> Triggers {
        let Some(state) = layer.states.get(self.state).filter(|_| self.locked <= 0.0) else {
            return Triggers::Seen;
        };
        let within = state.path.iter().filter_map(|key| layer.states.get(*key));
        let mut all =
            layer.transitions.iter().chain(within.flat_map(|state| &state.transitions)).peekable();
        if all.peek().is_none() {
            return Triggers::Seen;
        }
        let values = context.values;
        let facts = Facts {
            parameter: |index| parameter(values, index),
            is_done: self.is_done(state, context.graph),
            time: self.time,
        };
        let is_due = |transition: &&Transition| {
            let needs =
                if state.path.contains(&transition.to) { Needs::AnEvent } else { Needs::Nothing };
            transition.when.holds(&facts, needs)
        };
        let Some(transition) = all.find(is_due) else { return Triggers::Seen };
        if self.jumps.len() >= MAX_JUMPS && transition.blend > 0.0 {
            return Triggers::Wanted;
        }
        let innermost = layer.states.get(transition.to).and_then(|it| layer.states.entry(it.entry));
        if let Some((name, _)) = innermost {
            self.enter(layer, name.key(), transition.blend, context);
            self.locked = if transition.is_interruptible { 0.0 } else { transition.blend };
            context.events.push(Event::Entered { layer: layer.name.clone(), state: name.clone() });
        }
        Triggers::Seen
    }

    fn is_done(&self, state: &State, graph: &AnimGraph) -> bool {
        let Node::Space(space) = &state.node else { return false };
        let duration = graph.clips[space.mix(self.playback.at, &graph.clips).heaviest()].duration;
        match (space.is_looping, self.playback.speed < 0.0) {
            (false, true) => self.playback.seconds <= 0.0 && self.time > 0.0,
            _ => self.playback.seconds.abs() >= f64::from(duration),
        }
    }

    fn enter(&mut self, layer: &Layer, key: Key<State>, blend: f32, context: &mut Context<'_>) {
        (self.state, self.time, self.fade_time, self.matcher) = (key, 0.0, blend, None);
        let Some(state) = layer.states.get(key) else { return };
        let (from, clips) = (self.playback, &context.graph.clips);
        // The strides go on, so that the feet stay in step from one state to the next.
        let mut to =
            Playback { state: key, seconds: 0.0, at: Vec2::ZERO, clip: 0, speed: 1.0, ..from };
        let mut drift = Vec3::ZERO;
        self.momentum = Vec3::ZERO;
        match &state.node {
            Node::Empty => return,
            Node::Space(space) => {
                to.at = point_of(space, context.values);
                to.speed = value(context.values, state.speed).clamp(-MAX_SPEED, MAX_SPEED);
                let mix = space.mix(to.at, clips);
                if !space.is_looping && to.speed < 0.0 {
                    to.seconds = f64::from(clips[mix.heaviest()].duration).next_up();
                } else if context.graph.rig.is_none() && space.by.is_empty() {
                    to.strides = 0.0;
                }
                let step = to.root_motion(&to.after(MOMENT, &mix), &mix, clips, space);
                drift = context.velocity - per_second(step, MOMENT);
                if state.keeps_momentum {
                    (self.momentum, drift) = (drift.with_y(0.0), Vec3::Y * drift.y);
                }
            }
            Node::Matching(matching) => {
                let velocity = Placement { position: Vec3::ZERO, ..context.placement }
                    .transform()
                    .point(context.velocity.with_y(0.0));
                let matcher = Matcher::new(
                    &matching.database,
                    &Handling::default(),
                    context.placement,
                    velocity,
                );
                to = matched(to, matching, &matcher);
                self.matcher = Some(matcher);
            }
        }
        self.playback = to;
        if self.fade <= 0.0 {
            self.settled = to;
        }
        if blend <= 0.0 || self.fade <= 0.0 {
            self.jumps.clear();
        } else {
            // The root's speed already has what is left of the earlier jumps in it.
            self.jumps.iter_mut().for_each(|jump| jump.drift = Vec3::ZERO);
            self.jumps.push(Jump { from, to, drift, age: 0.0, duration: blend });
        }
        if blend <= 0.0 {
            self.fade = 1.0;
        }
    }

    /// Plays on, and returns the root's step. A layer that is hidden passes no notifies.
    pub(super) fn play(
        &mut self,
        layer: &Layer,
        seconds: f32,
        is_shown: bool,
        context: &mut Context<'_>,
    ) -> Placement {
        if layer.entry.is_none() {
            return Placement::default();
        }
        let is_empty = self.state != self.playback.state
            || layer.states.get(self.state).is_none_or(|state| matches!(state.node, Node::Empty));
        let change = if self.fade_time > 0.0 { seconds / self.fade_time } else { 1.0 };
        self.fade = (self.fade + if is_empty { -change } else { change }).clamp(0.0, 1.0);
        (self.time, self.locked) = (self.time + seconds, (self.locked - seconds).max(0.0));
        let mut step = match layer.states.get(self.playback.state).filter(|_| self.fade > 0.0) {
            Some(state @ State { node: Node::Space(space), .. }) => {
                let (before, mix) = self.play_space(state, space, seconds, context);
                let clips = &context.graph.clips;
                if !is_empty && is_shown {
                    let notify =
                        |tag: &v4_core::Tag| context.events.push(Event::Notify(tag.clone()));
                    before.pass_notifies(&self.playback, &clips[mix.leader(clips)], space, notify);
                }
                let step = before.root_motion(&self.playback, &mix, clips, space);
                Placement { position: step.position + self.momentum * seconds, ..step }
            }
            Some(State { node: Node::Matching(matching), .. }) => {
                self.play_matching(matching, seconds, is_shown, context)
            }
            _ => Placement::default(),
        };
        for jump in &mut self.jumps {
            let ([before, _], smoothed) = (jump.left(), seconds.min(jump.duration - jump.age));
            jump.age += seconds;
            let extra = jump.drift * before.midpoint(jump.left()[0]) * smoothed;
            step = Placement::new(step.position + extra.with_y(0.0), step.yaw + extra.y);
        }
        self.jumps.retain(|jump| jump.age < jump.duration);
        step
    }

    /// Returns the playback as it was, at its new point.
    fn play_space(
        &mut self,
        state: &State,
        space: &BlendSpace,
        seconds: f32,
        context: &Context<'_>,
    ) -> (Playback, Mix) {
        let (playback, wanted) = (&mut self.playback, point_of(space, context.values));
        if playback.at != wanted {
            let left =
                if space.smoothing > 0.0 { libm::exp2f(-seconds / space.smoothing) } else { 0.0 };
            let gap = (playback.at - wanted) * left;
            playback.at = if gap.length_squared() < 1e-8 { wanted } else { wanted + gap };
        }
        playback.speed = value(context.values, state.speed).clamp(-MAX_SPEED, MAX_SPEED);
        let (before, mix) = (*playback, space.mix(playback.at, &context.graph.clips));
        *playback = before.after(seconds, &mix);
        if !space.is_looping {
            let longest = mix
                .playing()
                .map(|(clip, _)| context.graph.clips[clip].duration)
                .fold(0.0, f32::max);
            playback.seconds = playback.seconds.clamp(0.0, f64::from(longest).next_up());
        }
        (before, mix)
    }

    fn play_matching(
        &mut self,
        matching: &Matching,
        seconds: f32,
        is_shown: bool,
        context: &mut Context<'_>,
    ) -> Placement {
        let Some(matcher) = &mut self.matcher else { return Placement::default() };
        let (database, handling) = (&matching.database, &Handling::default());
        let pair = |by: [usize; 2]| Vec2::from(by.map(|index| parameter(context.values, index)));
        let facing = matching.facing.map(pair).filter(|facing| *facing != Vec2::ZERO);
        let stick = Stick { facing, ..Stick::new(pair(matching.velocity)) };
        matcher.carry_to(context.placement);
        let parts = (seconds / MAX_STEP).ceil();
        for _ in 0..parts as u32 {
            let better = matcher.choose(database, handling, &stick, seconds / parts);
            if let Some(pose) = better.filter(|_| self.jumps.len() < MAX_JUMPS - 1 || parts > 1.0) {
                matcher.jump(database, pose);
                let (from, to) = (self.playback, matched(self.playback, matching, matcher));
                let jump = Jump { from, to, drift: Vec3::ZERO, age: 0.0, duration: MATCHING_BLEND };
                // A step that is this long shows no jump.
                self.jumps.extend((parts <= 1.0).then_some(jump));
            }
            let (clip, from) = database.clip_and_time(matcher.playing, matcher.share);
            matcher.play(database, handling, seconds / parts);
            let (_, to) = database.clip_and_time(matcher.playing, matcher.share);
            let passed = matching.notifies_between(clip, from, to).filter(|_| is_shown);
            context.events.extend(passed.cloned().map(Event::Notify));
        }
        self.playback = matched(self.playback, matching, matcher);
        context.placement.step_to(matcher.root)
    }
}

fn matched(playback: Playback, matching: &Matching, matcher: &Matcher) -> Playback {
    let (clip, seconds) = matching.database.clip_and_time(matcher.playing, matcher.share);
    Playback { clip: clip as u32, seconds: seconds.into(), ..playback }
}
