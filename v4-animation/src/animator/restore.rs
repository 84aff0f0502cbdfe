//! Taking back an animator that was saved, or whose graph has changed.

use v4_core::InvalidState;

use super::layer::{MAX_JUMPS, Machine};
use super::montages::MAX_IN_A_SLOT;
use super::playback::Playback;
use super::playing::{Next, Playing};
use super::state::{MAX_VALUE, note_windows};
use super::{Animator, Event};
use crate::graph::{MAX_SPEED, Node};
use crate::{AnimGraph, Layer};

/// No number in an animator is further from 0. Seconds and strides only ever grow.
const MAX_NUMBER: f32 = 1e12;

fn check_playback(playback: &Playback, layer: &Layer, field: &str) -> Result<(), InvalidState> {
    let state = layer.states.get(playback.state);
    let has_its_clip = state.is_some_and(|state| match &state.node {
        Node::Matching(matching) => (playback.clip as usize) < matching.clips.len(),
        _ => true,
    });
    InvalidState::unless(
        has_its_clip,
        field,
        "plays a state or a clip that the layer does not have",
    )?;
    let is_in_range =
        playback.speed.abs() <= MAX_SPEED && playback.at.abs().max_element() <= MAX_VALUE;
    InvalidState::unless(is_in_range, field, "has a speed or a point beyond its limit")
}

fn check_machine(machine: &Machine, layer: &Layer) -> Result<(), InvalidState> {
    let Some(state) = layer.states.get(machine.state).filter(|it| it.entry == machine.state) else {
        return Err(InvalidState::new(
            "state",
            format!("is not an innermost state of the layer `{}`", layer.name),
        ));
    };
    InvalidState::unless((0.0..=1.0).contains(&machine.fade), "fade", "is not from 0 to 1")?;
    InvalidState::unless((0.0..=1.0).contains(&machine.switch), "switch", "is not from 0 to 1")?;
    InvalidState::unless(machine.jumps.len() <= MAX_JUMPS, "jumps", "has too many")?;
    check_playback(&machine.playback, layer, "playback")?;
    for (at, jump) in machine.jumps.iter().enumerate() {
        let field = &format!("jumps[{at}]");
        InvalidState::unless(
            (0.0..jump.duration).contains(&jump.age) && jump.duration <= 60.0,
            field,
            "is not under way",
        )?;
        [jump.from, jump.to]
            .iter()
            .try_for_each(|playback| check_playback(playback, layer, field))?;
    }
    let is_playing = matches!(state.node, Node::Empty) || machine.playback.state == machine.state;
    InvalidState::unless(is_playing, "playback", "is of another state")?;
    match (&state.node, &machine.matcher) {
        (Node::Matching(matching), Some(matcher)) => {
            matcher.check(&matching.database).map_err(|it| it.within("matcher"))
        }
        (Node::Matching(_), None) | (_, Some(_)) => {
            Err(InvalidState::new("matcher", "is not as the state has it"))
        }
        _ => Ok(()),
    }
}

fn restore_montage(
    playing: &mut Playing,
    others: &[Playing],
    graph: &AnimGraph,
) -> Result<(), InvalidState> {
    let Some(montage) = graph.montages.get(playing.montage) else {
        return Err(InvalidState::new("montage", "is not in the graph"));
    };
    let Some(index) = montage.index_of(playing.section_name) else {
        return Err(InvalidState::new("section", "is not in the montage"));
    };
    playing.section = index;
    let section = &montage.sections[index];
    let has_next = !matches!(playing.next, Next::Section(next) if montage.index_of(next).is_none());
    InvalidState::unless(has_next, "next", "is not in the montage")?;
    InvalidState::unless(
        (0.0..=section.duration.next_up()).contains(&playing.time),
        "time",
        "is not within the section",
    )?;
    InvalidState::unless(playing.speed.abs() <= MAX_SPEED, "speed", "is beyond its limit")?;
    InvalidState::unless((0.0..=1.0).contains(&playing.weight), "weight", "is not from 0 to 1")?;
    let is_in_the_slot = |other: &&Playing| {
        graph.montages.get(other.montage).is_some_and(|it| it.layer == montage.layer)
    };
    let earlier = others.iter().filter(is_in_the_slot);
    let has_room =
        earlier.clone().count() < MAX_IN_A_SLOT && earlier.clone().all(|it| it.has_ended);
    InvalidState::unless(has_room, "montage", "is in a slot that is taken")
}

impl Animator {
    /// Takes back an animator that was deserialized or whose graph was read again, or says why it
    /// cannot go on with `graph`.
    ///
    /// One that was saved with this graph comes back unchanged. With another, it keeps the parameters
    /// and layers that are still there, and new ones begin at their defaults. The next step closes and
    /// opens the windows that have changed. It is refused if a state, a montage or a section that it is
    /// playing has gone.
    pub fn restore(mut self, graph: &AnimGraph) -> Result<Animator, InvalidState> {
        InvalidState::unless_bounded(&self, MAX_NUMBER)?;
        let mut fresh = Animator::new(graph);
        for (key, value) in &mut fresh.parameters {
            *value = self.get(*key).unwrap_or(*value);
            InvalidState::unless(
                value.abs() <= MAX_VALUE,
                "parameters",
                "has one beyond its limit",
            )?;
        }
        for (at, machine) in self.layers.iter().enumerate() {
            let own = graph.layers.iter().position(|layer| layer.name.key() == machine.layer);
            // A layer that has no states, or had none, has nothing to carry over.
            let has_states = |own: &usize| {
                graph.layers[*own].entry.is_some() && machine.state != v4_core::Key::new("")
            };
            if let Some(own) = own.filter(has_states) {
                check_machine(machine, &graph.layers[own])
                    .map_err(InvalidState::in_item("layers", at))?;
                fresh.layers[own].clone_from(machine);
            }
        }
        for at in 0..self.montages.len() {
            let (earlier, later) = self.montages.split_at_mut(at);
            restore_montage(&mut later[0], earlier, graph)
                .map_err(InvalidState::in_item("montages", at))?;
        }
        self.settle_windows(graph);
        Ok(Animator { parameters: fresh.parameters, layers: fresh.layers, ..self })
    }

    /// Closes the windows that the graph no longer has open at this time, and opens its new ones.
    fn settle_windows(&mut self, graph: &AnimGraph) {
        let (mut stale, mut opened) = (self.windows.clone(), Vec::new());
        note_windows(&mut stale, &self.events);
        for playing in self.montages.iter().filter(|playing| !playing.has_ended) {
            let montage = graph.montages.get(playing.montage);
            for tag in
                montage.iter().flat_map(|it| playing.open_windows(&it.sections[playing.section]))
            {
                match stale.iter().position(|open| open == tag) {
                    Some(at) => drop(stale.remove(at)),
                    None => opened.push(Event::WindowOpened(tag.clone())),
                }
            }
        }
        self.events.extend(stale.into_iter().map(Event::WindowClosed).chain(opened));
    }
}
