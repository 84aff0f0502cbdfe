//! Some guards on their rounds near the gunman, who hear the shot and go to look.

use glam::Vec2;
use v4_core::{Rng, Tag};
use v4_crowd::{FlowField, Grid};
use v4_perception::{Mind, Observer, Perception, Stimulus, Target};
use v4_schedules::{Body, Character, Node, Routine, Seconds, TickRate, Ticks};

use crate::DemoError;

const GUARDS: usize = 4;
const GUNMAN: usize = GUARDS;
/// How far a walk their rounds are from the gunman, in metres.
const BEAT: std::ops::Range<f32> = 12.0..40.0;
const STOPS: usize = 3;
const PAUSE: Seconds = Seconds(1.0);

pub(super) struct Guards {
    perception: Perception<usize>,
    rounds: Vec<(Routine, Character)>,
}

impl Guards {
    pub(super) fn new(grid: &Grid, gunman: Vec2, rng: &mut Rng) -> Result<Guards, DemoError> {
        let field = FlowField::new(grid, [grid.cell_at(gunman)]);
        let beat: Vec<_> = grid
            .open_cells()
            .filter(|cell| field.distance(*cell).is_some_and(|it| BEAT.contains(&it)))
            .collect();
        let mut guards = Guards { perception: Perception::default(), rounds: Vec::new() };
        for id in (0..GUARDS).filter(|_| !beat.is_empty()) {
            let stops = (0..STOPS)
                .filter_map(|_| rng.pick(&beat))
                .map(|cell| Node::new(*cell, "Watch", PAUSE));
            let routine = Routine::new(stops, TickRate::DEFAULT)?;
            let guard =
                Character::new(&routine, grid).forecast(&routine, grid, Ticks(rng.below(3_600)));
            guards.perception.add_observer(
                id,
                Observer::new(Tag::new("Guards")).at(guard.position()).facing(guard.facing()),
            )?;
            guards.rounds.push((routine, guard));
        }
        Ok(guards)
    }

    pub(super) fn step(&mut self, grid: &Grid, shot: Option<Vec2>) -> Result<(), DemoError> {
        if let Some(at) = shot {
            self.perception.add_target(GUNMAN, Target::new(Tag::new("Gunmen")).at(at))?;
            self.perception.submit(Stimulus::gunfire(at).by(GUNMAN))?;
        }
        self.perception.step(grid).for_each(drop);
        for (id, (routine, guard)) in self.rounds.iter_mut().enumerate() {
            guard.step(routine, grid, Body::observer(&mut self.perception, id))?;
        }
        Ok(())
    }

    pub(super) fn minds(&self) -> impl Iterator<Item = &Mind<usize>> {
        self.perception.observers().map(|(_, mind)| mind)
    }
}
