//! A crowd, for a debugger.

use v4_core::inspect::{Form, Shape, Tone};

use crate::{Agent, Crowd};

impl Crowd {
    /// The agents as dots on the layer `crowd`: first the calm ones, and then those in panic.
    pub fn shapes(&self) -> [Shape; 2] {
        let radius = self.agents().first().map_or(0.0, Agent::radius);
        // A step sorts them by place, and a debugger follows a dot by its index.
        let mut all = Vec::from_iter(self.agents());
        all.sort_by_cached_key(|agent| agent.id().index() as u64);
        [(false, Tone::Plain), (true, Tone::Warning)].map(|(is_in_panic, tone)| {
            let agents = all.iter().copied().filter(|agent| agent.is_in_panic() == is_in_panic);
            Shape::new("crowd", Form::Dots { radius }, agents.map(Agent::feet)).tone(tone)
        })
    }
}
