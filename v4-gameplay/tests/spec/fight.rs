//! Several pawns of one stat block, with every cast delivered and every event kept.

use v4_gameplay::{Call, Cast, Definitions, Delivered, Effect, Event, Hit, Launch, Pawn};

pub(crate) struct Fight {
    pub defs: Definitions,
    pub pawns: Vec<Pawn<usize>>,
    /// Each with its tick and its pawn.
    pub events: Vec<(u64, usize, Event<usize>)>,
}

impl Fight {
    /// `rules` are the keys of a file other than its version and its stat block.
    pub(crate) fn new(rules: &str) -> Fight {
        Fight::of(Definitions::from_json("test.json", &file(rules)).expect("valid"))
    }

    /// Three fighters, each with a seed of its own.
    pub(crate) fn of(defs: Definitions) -> Fight {
        let fighter = |id| Pawn::new(&defs, id, "Fighter").expect("defined").seeded(id as u64);
        Fight { pawns: (0..3).map(fighter).collect(), defs, events: Vec::new() }
    }

    pub(crate) fn grant(&mut self, id: usize, abilities: &[&str]) -> &mut Fight {
        for ability in abilities {
            self.pawns[id].grant(&self.defs, *ability).expect("defined");
        }
        self
    }

    pub(crate) fn set(&mut self, id: usize, attribute: &str, value: f32) -> &mut Fight {
        self.pawns[id].set_base(&self.defs, attribute, value).expect("a fighter has it");
        self
    }

    pub(crate) fn get(&self, id: usize, attribute: &str) -> f32 {
        self.pawns[id].get(attribute).expect("a fighter has it")
    }

    pub(crate) fn health(&self) -> [f32; 3] {
        [0, 1, 2].map(|id| self.get(id, "Health"))
    }

    pub(crate) fn deliver(&mut self, cast: Cast<usize>) -> Vec<Delivered<usize>> {
        cast.deliver(&self.defs, &mut self.pawns)
    }

    /// Returns what the effect itself did.
    pub(crate) fn send<'a>(
        &mut self,
        from: usize,
        effect: impl Into<Call<'a, Effect>>,
        to: usize,
    ) -> Delivered<usize> {
        let cast = self.pawns[from].send(&self.defs, effect, [to]).expect("it can be sent");
        self.deliver(cast).remove(0)
    }

    /// A refusal is returned as its tag.
    pub(crate) fn press(
        &mut self,
        id: usize,
        ability: &str,
        targets: &[usize],
    ) -> Result<(), &'static str> {
        let cast = self.pawns[id].activate(&self.defs, ability, targets.iter().copied());
        self.deliver(cast.map_err(|refusal| refusal.tag())?);
        Ok(())
    }

    pub(crate) fn run(&mut self, ticks: u32) -> &mut Fight {
        for _ in 0..ticks {
            self.take_events();
            self.pawns.iter_mut().for_each(|pawn| {
                let events = Vec::from_iter(pawn.step(&self.defs));
                self.events
                    .extend(events.into_iter().map(|event| (pawn.now().0, pawn.id(), event)));
            });
            self.take_events();
        }
        self
    }

    /// Delivers the casts among the events, and takes the events of that.
    pub(crate) fn take_events(&mut self) -> &mut Fight {
        let casts = Vec::from_iter(
            self.events.extract_if(.., |(.., event)| matches!(event, Event::Cast(_))),
        );
        for (.., event) in casts {
            if let Event::Cast(cast) = event {
                self.deliver(cast);
            }
        }
        for pawn in &mut self.pawns {
            let (now, id) = (pawn.now().0, pawn.id());
            self.events.extend(pawn.take_events().map(|event| (now, id, event)));
        }
        self
    }

    /// Each with its tick.
    pub(crate) fn hits(&mut self, effect: &str) -> Vec<(u64, Hit<usize>)> {
        let hits = self.take_events().events.iter().filter_map(|(tick, _, event)| match event {
            Event::Hit(hit) if hit.cause().effect() == Some(effect.into()) => {
                Some((*tick, hit.clone()))
            }
            _ => None,
        });
        hits.collect()
    }

    /// The tick and the amount of each.
    pub(crate) fn amounts(&mut self, effect: &str) -> Vec<(u64, f32)> {
        self.hits(effect).iter().map(|(tick, hit)| (*tick, hit.amount())).collect()
    }

    pub(crate) fn launched(&mut self) -> Launch<usize> {
        let launch = self.take_events().events.iter().rev().find_map(|(.., event)| match event {
            Event::Launched(launch) => Some((**launch).clone()),
            _ => None,
        });
        launch.expect("something was launched")
    }

    /// A pawn's events in words, and then forgets all events.
    pub(crate) fn log(&mut self, id: usize) -> Vec<String> {
        let events = std::mem::take(&mut self.take_events().events);
        let own = events.iter().filter(|(_, pawn, _)| *pawn == id);
        own.map(|(.., event)| event.display(&self.defs).to_string()).collect()
    }
}

pub(crate) fn file(rules: &str) -> String {
    format!(
        r#"{{ "version": 2, "stat_blocks": {{ "Crate": {{ "attributes": {{ "Health": {{ "base": 50, "min": 0 }} }} }},
  "Fighter": {{ "attributes": {{ "Health": {{ "base": 100, "min": 0, "max": 200 }}, "Mana": {{ "base": 50, "min": 0 }},
    "Power": {{ "base": 1 }}, "Haste": {{ "base": 1 }}, "Armor": {{ "base": 0 }},
    "Ward": {{ "base": 0, "min": 0 }}, "Barrier": {{ "base": 0, "min": 0 }} }} }} }},
{rules} }}"#
    )
}
