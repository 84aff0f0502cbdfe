//! A small simulation, with faults that can be planted in it.

use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};
use v4_core::{Outcome, PlayerInput, Recording, Rng, Simulation, StateHash};

#[derive(Default)]
pub(crate) struct Rules {
    pub goal: u32,
    /// From this tick on, the step reads `outside`, which no rollback rewinds.
    pub reads_outside_from: Option<u32>,
    pub outside: AtomicU32,
    pub reads_unsaved_field: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Counter {
    tick: u32,
    rng: Rng,
    pub totals: Vec<u32>,
    won: bool,
    #[serde(skip)]
    unsaved: u32,
}

impl Simulation for Counter {
    const NAME: &'static str = "counter";
    const VERSION: u32 = 3;
    type Definitions = Rules;
    type Setup = u64;
    type Input = u8;
    type Event = ();
    type Error = std::convert::Infallible;

    fn content_hash(rules: &Rules) -> StateHash {
        StateHash::of(&rules.goal)
    }

    fn start(_: &Rules, seed: &u64) -> Result<Self, Self::Error> {
        Ok(Counter { tick: 0, rng: Rng::new(*seed), totals: vec![0, 0], won: false, unsaved: 0 })
    }

    fn step(&mut self, rules: &Rules, inputs: &[PlayerInput<u8>]) -> Vec<()> {
        self.tick += 1;
        self.rng.next_u32();
        for (total, input) in self.totals.iter_mut().zip(inputs) {
            *total += input.present().map_or(0, |add| u32::from(*add));
        }
        if rules.reads_outside_from.is_some_and(|from| self.tick >= from) {
            self.totals[1] += rules.outside.fetch_add(1, Ordering::Relaxed);
        }
        if rules.reads_unsaved_field {
            self.totals[0] += self.unsaved;
            self.unsaved += 1;
        }
        self.won = self.totals[0] >= rules.goal;
        Vec::new()
    }

    fn outcome(&self) -> Outcome {
        if self.won { Outcome::Cleared } else { Outcome::Running }
    }
}

/// 100 ticks in which the first player adds 2, and the second adds 1 and drops after 50.
pub(crate) fn inputs() -> impl Iterator<Item = [PlayerInput<u8>; 2]> {
    let second = |tick| if tick < 50 { PlayerInput::Present(1) } else { PlayerInput::Dropped };
    (0..100).map(move |tick| [PlayerInput::Present(2), second(tick)])
}

pub(crate) fn record(rules: &Rules) -> Recording<u64, u8> {
    let Ok(mut game) = Counter::start(rules, &7);
    let mut recording = Recording::of(&game, rules, 7);
    for input in inputs() {
        game.step(rules, &input);
        recording.push(&input, StateHash::of(&game), game.outcome());
    }
    recording
}
