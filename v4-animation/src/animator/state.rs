use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::{Key, Seconds, Tag};

use super::layer::{Context, Machine, Triggers};
use super::playing::Playing;
use super::{Event, Lookup, Refusal};
use crate::graph::{Blending, ParameterKind};
use crate::placement::{MAX_SAVED_NUMBER, wrap_angle};
use crate::{AnimGraph, Layer, Montage, Parameter, Placement, State};

/// A longer step is cut to this, in seconds.
const MAX_STEP: f32 = 60.0;
pub(super) const MAX_VALUE: f32 = 1e6;
/// Room is kept for this many events and montages, so that a usual step allocates nothing.
const USUAL_EVENTS: usize = 8;
const USUAL_MONTAGES: usize = 3;

/// One character's place in an [`AnimGraph`]: its parameters, states, montages and placement.
///
/// It holds no pose, so it is a few hundred bytes of plain data whatever the skeleton: clone it to
/// rewind, and serialize it to save. A server steps it for root motion and notifies, and a client
/// also gives it to a [`Poser`](crate::Poser). Every call takes the same graph. Pass one that was
/// deserialized, or whose graph was read again, through [`restore`](Self::restore).
#[doc(alias = "AnimInstance")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Animator {
    /// In the order of the graph's indices.
    pub(super) parameters: Vec<(Key<Parameter>, f32)>,
    pub(super) layers: Vec<Machine>,
    /// With the oldest first. At most one in each slot has not ended.
    pub(super) montages: Vec<Playing>,
    pub(super) placement: Placement,
    /// The root's last step, and its velocity with the rate of turning as Y.
    pub(super) root_motion: Placement,
    pub(super) velocity: Vec3,
    /// Those that the next step will hand over.
    pub(super) events: Vec<Event>,
    /// Those that the game has been told are open, so that a graph that is read again can close them.
    pub(super) windows: Vec<Tag>,
}

/// From 0 to 1, with no speed at either end.
pub(super) fn eased(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

pub(super) fn note_windows(open: &mut Vec<Tag>, events: &[Event]) {
    for event in events {
        match event {
            Event::WindowOpened(tag) => open.push(tag.clone()),
            Event::WindowClosed(tag) if let Some(at) = open.iter().position(|it| it == tag) => {
                open.remove(at);
            }
            _ => {}
        }
    }
}

impl Animator {
    /// A character at the origin, in each layer's first state and with each parameter at its default.
    pub fn new(graph: &AnimGraph) -> Animator {
        let mut by_index = Vec::from_iter(graph.parameters.iter());
        by_index.sort_by_key(|(_, parameter)| parameter.index);
        let parameters = Vec::from_iter(by_index.iter().map(|(name, it)| (name.key(), it.default)));
        let (placement, velocity, mut events) =
            (Placement::default(), Vec3::ZERO, Vec::with_capacity(USUAL_EVENTS));
        let mut context =
            Context { graph, values: &parameters, placement, velocity, events: &mut events };
        let layers = graph.layers.iter().map(|layer| Machine::new(layer, &mut context)).collect();
        let montages = Vec::with_capacity(USUAL_MONTAGES);
        Animator {
            parameters,
            layers,
            montages,
            placement,
            root_motion: placement,
            velocity,
            events,
            windows: Vec::with_capacity(USUAL_MONTAGES),
        }
    }

    /// Sets a parameter to a number or a `bool`.
    pub fn set<'a>(
        &mut self,
        graph: &AnimGraph,
        parameter: impl Into<Lookup<'a, Parameter>>,
        value: impl Into<f64>,
    ) -> Result<(), Refusal> {
        let value = value.into() as f32;
        let fits = |kind| kind == ParameterKind::Number || value == 0.0 || value == 1.0;
        self.set_number(graph, &parameter.into(), value, fits)
    }

    /// Fires a trigger. It is true during the next step, and is then cleared.
    pub fn trigger<'a>(
        &mut self,
        graph: &AnimGraph,
        trigger: impl Into<Lookup<'a, Parameter>>,
    ) -> Result<(), Refusal> {
        self.set_number(graph, &trigger.into(), 1.0, |kind| kind == ParameterKind::Trigger)
    }

    fn set_number(
        &mut self,
        graph: &AnimGraph,
        name: &Lookup<'_, Parameter>,
        value: f32,
        fits: impl Fn(ParameterKind) -> bool,
    ) -> Result<(), Refusal> {
        let own = self.parameters.iter_mut().find(|(key, _)| *key == name.key);
        let Some((own, (name, parameter))) = own.zip(graph.parameters.entry(name.key)) else {
            return Err(name.unknown("parameter", graph.parameters()));
        };
        if !fits(parameter.kind) {
            return Err(Refusal::WrongKind(name.clone()));
        }
        own.1 = Some(value).filter(|it| it.abs() <= MAX_VALUE).ok_or(Refusal::OutOfRange)?;
        Ok(())
    }

    /// A parameter's value. A flag's is 0 or 1.
    pub fn get(&self, parameter: impl Into<Key<Parameter>>) -> Option<f32> {
        let wanted = parameter.into();
        self.parameters.iter().find(|(key, _)| *key == wanted).map(|(_, value)| *value)
    }

    /// Advances by `time`, up to a minute, and returns what has happened since the last step. Each
    /// layer takes at most one transition, and root motion moves the [`placement`](Self::placement).
    pub fn step(
        &mut self,
        graph: &AnimGraph,
        time: Seconds,
    ) -> impl ExactSizeIterator<Item = Event> + use<'_> {
        if time.0 > 0.0 {
            self.advance(graph, time.0.min(MAX_STEP));
        }
        note_windows(&mut self.windows, &self.events);
        self.events.drain(..)
    }

    fn advance(&mut self, graph: &AnimGraph, seconds: f32) {
        let start = self.placement;
        self.fade_montages(graph, seconds);
        // The highest layer that plays a montage over the whole body moves the root.
        let mover = self
            .montages
            .iter()
            .filter(|it| !it.has_ended)
            .filter_map(|it| graph.montages.get(it.montage));
        let mover =
            mover.map(|it| it.layer).filter(|layer| graph.layers[*layer].moves_the_root()).max();
        let step = self.play_layers(graph, seconds);
        self.placement = start.then(step);
        self.play_montages(graph, seconds, mover);
        self.root_motion = start.step_to(self.placement);
        if !self.is_fading() {
            self.layers.iter_mut().for_each(|machine| machine.settled = machine.playback);
            self.montages.iter_mut().for_each(|playing| playing.settled = playing.time);
        }
    }

    /// Whether any layer or montage is on its way in or out.
    pub(super) fn is_fading(&self) -> bool {
        let is_between = |share: f32| 0.0 < share && share < 1.0;
        self.montages.iter().any(|playing| playing.has_ended || playing.weight < 1.0)
            || self.layers.iter().any(|it| is_between(it.fade) || is_between(it.switch))
    }

    /// Whether a layer's states are mostly hidden by its own montage, or by the whole body of a
    /// higher layer.
    fn is_hidden(&self, graph: &AnimGraph, index: usize) -> bool {
        let weight = |at: usize| self.layers[at].weight(&graph.layers[at], &self.parameters);
        let by_a_montage = self.montages.iter().any(|playing| {
            graph.montages.get(playing.montage).is_some_and(|Montage { layer, .. }| {
                let is_over = if *layer == index {
                    !matches!(graph.layers[index].blending, Blending::Additive)
                } else {
                    *layer > index && graph.layers[*layer].moves_the_root()
                };
                is_over && weight(*layer) * playing.weight > 0.5
            })
        });
        let mut higher = index + 1..self.layers.len().min(graph.layers.len());
        by_a_montage
            || weight(index) == 0.0
            || higher.any(|at| {
                graph.layers[at].moves_the_root() && weight(at) * self.layers[at].fade > 0.5
            })
    }

    /// Returns the root's step, less the share of it that montages cover.
    fn play_layers(&mut self, graph: &AnimGraph, seconds: f32) -> Placement {
        let mut shown = 0_u32;
        for index in 0..self.layers.len().min(graph.layers.len()) {
            self.layers[index].follow_flag(&graph.layers[index], &self.parameters, seconds);
            shown |= u32::from(!self.is_hidden(graph, index)) << index;
        }
        let (values, placement, velocity) = (&self.parameters[..], self.placement, self.velocity);
        let mut context = Context { graph, values, placement, velocity, events: &mut self.events };
        let (mut step, mut uncovered, mut are_triggers_wanted) = (Placement::default(), 1.0, false);
        for (index, (machine, layer)) in self.layers.iter_mut().zip(&graph.layers).enumerate() {
            are_triggers_wanted |= machine.take_transition(layer, &mut context) == Triggers::Wanted;
            let weight = machine.weight(layer, values);
            let own = machine.play(layer, seconds, shown >> index & 1 == 1, &mut context);
            if layer.moves_the_root() {
                let share = weight * eased(machine.fade);
                let yaw = step.yaw + (own.yaw - step.yaw) * share;
                step = Placement::new(step.position.lerp(own.position, share), yaw);
                let is_own = |it: &&Playing| {
                    graph.montages.get(it.montage).is_some_and(|it| it.layer == index)
                };
                let shown =
                    self.montages.iter().filter(is_own).map(|it| 1.0 - weight * eased(it.weight));
                uncovered = (uncovered + (1.0 - uncovered) * share) * shown.product::<f32>();
            }
        }
        self.velocity = step.position.with_y(step.yaw) / seconds.max(1e-6);
        if !are_triggers_wanted {
            for (_, trigger) in
                graph.parameters.iter().filter(|(_, it)| it.kind == ParameterKind::Trigger)
            {
                self.parameters
                    .get_mut(trigger.index)
                    .into_iter()
                    .for_each(|(_, value)| *value = 0.0);
            }
        }
        step.scaled(uncovered)
    }

    /// Where to draw the character. Root motion moves it, at the speed of the feet for clips in place.
    pub fn placement(&self) -> Placement {
        self.placement
    }

    /// Moves the character. If your game moves it, call this after each step; if root motion does,
    /// call it with the result of your collisions. One that is not finite is ignored.
    pub fn set_placement(&mut self, placement: Placement) {
        if placement.position.abs().cmplt(Vec3::splat(MAX_SAVED_NUMBER)).all()
            && placement.yaw.is_finite()
        {
            self.hold_back_warps(placement.position);
            self.placement = Placement { yaw: wrap_angle(placement.yaw), ..placement };
        }
    }

    /// How far the last step moved and turned the character, in its own space before that step.
    pub fn root_motion(&self) -> Placement {
        self.root_motion
    }

    /// The name of the innermost state that a layer is in. `None` if it has no states.
    pub fn state<'g>(&self, graph: &'g AnimGraph, layer: impl Into<Key<Layer>>) -> Option<&'g str> {
        let wanted = layer.into();
        let (machine, layer) =
            self.layers.iter().zip(&graph.layers).find(|(it, _)| it.layer == wanted)?;
        layer.states.entry(machine.state).map(|(name, _)| name.as_str())
    }

    /// Whether any layer is in this state, or in one within it.
    pub fn is_in(&self, graph: &AnimGraph, state: impl Into<Key<State>>) -> bool {
        let (wanted, layers) = (state.into(), self.layers.iter().zip(&graph.layers));
        layers
            .filter_map(|(machine, layer)| layer.states.get(machine.state))
            .any(|it| it.path.contains(&wanted))
    }
}
