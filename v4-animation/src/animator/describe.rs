//! An animator, for a debugger.

use v4_core::inspect::{Panel, Row, Tone};

use super::Animator;
use crate::AnimGraph;

impl Animator {
    /// Each layer's state, the montages that are playing, and the parameters.
    pub fn describe(&self, graph: &AnimGraph) -> Panel {
        let states = graph.layers.iter().filter_map(|layer| {
            let state = self.state(graph, &layer.name)?;
            Some(Row::new(format!("layer {}", layer.name), state))
        });
        let montages = graph.montages.iter().filter_map(|(name, _)| {
            let position = self.position(graph, name)?;
            let why = format!("seconds into {}, of {:.2}", position.section, position.duration.0);
            Some(Row::new(format!("montage {name}"), position.time.0).why(why).tone(Tone::Good))
        });
        let parameters = self.parameters.iter().filter_map(|(key, value)| {
            Some(Row::new(graph.parameters.entry(*key)?.0.as_str(), *value).depth(1))
        });
        Panel::new("Animation", states.chain(montages).chain(parameters))
    }
}
