use std::f32::consts::PI;

use glam::Vec2;
use v4_core::{Rng, StateHash, Tick, TickRate};
use v4_crowd::{Agent, Crowd, Event, Grid, Settings, Stimulus};
use v4_perception::Cone;

use super::exits;
use super::guards::Guards;
use crate::DemoError;

pub(super) const SECOND: u64 = TickRate::DEFAULT.hertz() as u64;
const SHOT: Tick = Tick(SECOND);
/// Everyone who is still calm is then told to leave.
pub(super) const ALARM: Tick = Tick(10 * SECOND);
/// Few hear the shot over the din, so most of the panic is caught from others. In metres.
const HEARD_WITHIN: f32 = 8.0;
/// In a dense crowd one sees no further than to about this many others.
const NEIGHBOURS_SEEN: f32 = 12.0;
/// To a square metre of floor.
const DENSEST: f32 = 4.0;
const MAX_AGENTS: usize = 1_000_000;
/// People walk at about 1.34 m/s, some faster and some slower.
const SPEEDS: std::ops::Range<f32> = 1.14..1.54;

/// What an [`Evacuation`] starts from.
#[derive(Clone, Debug, Default)]
pub struct EvacuationSetup {
    /// How many people there are, up to four to a square metre of floor.
    pub agents: usize,
    /// The cells that lead out. With none, some are chosen along the walls.
    pub exits: Vec<glam::IVec2>,
    /// The seed of where people start, and of all chance.
    pub seed: u64,
}

/// A crowd on a map. A shot is fired after one second, and the alarm sounds after ten.
pub struct Evacuation {
    /// The map.
    pub grid: Grid,
    /// The people who are still inside.
    pub crowd: Crowd,
    /// Only for the picture: the crowd knows nothing of them.
    pub(super) guards: Option<Guards>,
    pub(super) gunman: Vec2,
    rng: Rng,
    /// How many have got out.
    pub evacuated: usize,
    /// How many have panicked.
    pub panicked: usize,
    /// By each agent's index: whether it has ever been in a wall.
    has_been_in_wall: Vec<bool>,
    /// Of the state at the end of each second so far.
    history: StateHash,
}

impl Evacuation {
    /// Scatters the people over the floor. It is an error if they do not fit, or an exit is no floor.
    pub fn new(grid: Grid, options: &EvacuationSetup) -> Result<Evacuation, DemoError> {
        let (mut floor, mut rng) = (Vec::from_iter(grid.open_cells()), Rng::new(options.seed));
        let area = floor.len() as f32 * grid.cell_size() * grid.cell_size();
        let room = ((area * DENSEST) as usize).min(MAX_AGENTS);
        if floor.is_empty() {
            return Err("the map has no floor".into());
        } else if options.agents > room {
            return Err(
                format!("it has room for at most {room} agents, not {}", options.agents).into()
            );
        }
        let mut settings = Settings::default();
        (settings.seed, settings.gunfire_range) = (options.seed, HEARD_WITHIN);
        let sight = (NEIGHBOURS_SEEN * area / (PI * options.agents as f32)).sqrt();
        settings.senses.focus = Cone::new(sight.min(settings.senses.focus.range()), 360.0);
        let mut crowd = Crowd::new(settings);
        crowd.set_exits(exits::choose(&grid, &floor, &options.exits)?);
        // Each cell is used once before any is used again.
        for number in 0..options.agents {
            let at = number % floor.len();
            let other = at + rng.below((floor.len() - at) as u32) as usize;
            floor.swap(at, other);
            let agent = Agent::at(Vec2::ZERO).with_speed(rng.between(SPEEDS));
            let play = (grid.cell_size() / 2.0 - agent.radius()).max(0.0);
            let position = grid.center(floor[at])
                + Vec2::new(rng.between(-play..play), rng.between(-play..play));
            crowd.add(Agent::at(position).with_speed(agent.speed()))?;
        }
        let middle = grid.size().as_vec2() * grid.cell_size() / 2.0;
        let to_middle = |spot: &Vec2| spot.distance(middle).to_bits();
        let gunman = crowd
            .agents()
            .iter()
            .map(Agent::position)
            .min_by_key(to_middle)
            .unwrap_or(grid.center(floor[0]));

        let (has_been_in_wall, history) = (vec![false; options.agents], StateHash::of(&crowd));
        Ok(Evacuation {
            grid,
            crowd,
            guards: None,
            gunman,
            rng,
            evacuated: 0,
            panicked: 0,
            has_been_in_wall,
            history,
        })
    }

    pub(super) fn post_guards(&mut self) -> Result<(), DemoError> {
        self.guards = Some(Guards::new(&self.grid, self.gunman, &mut self.rng)?);
        Ok(())
    }

    /// The crowd's part of a tick, which is the part to time. Call [`finish_tick`](Self::finish_tick) after it.
    pub fn step_crowd(&mut self) -> Result<(), DemoError> {
        if self.crowd.now() == SHOT {
            self.crowd.startle(&Stimulus::<()>::gunfire(self.gunman), &self.grid)?;
        } else if self.crowd.now() == ALARM {
            self.crowd.evacuate();
        }
        for event in self.crowd.step(&self.grid) {
            self.evacuated += usize::from(matches!(event, Event::Escaped(_)));
            self.panicked += usize::from(matches!(event, Event::Panicked(_)));
        }
        Ok(())
    }

    /// The rest of a tick: the guards, the check for people in walls, and the hash.
    pub fn finish_tick(&mut self) -> Result<(), DemoError> {
        let is_in_wall = |agent: &&Agent| !self.grid.is_open(self.grid.cell_at(agent.position()));
        for agent in self.crowd.agents().iter().filter(is_in_wall) {
            self.has_been_in_wall[agent.id().index()] = true;
        }
        if self.crowd.now().0.is_multiple_of(SECOND) {
            self.history = self.hash();
        }
        let shot = (self.crowd.now() == SHOT).then_some(self.gunman);
        self.guards.iter_mut().try_for_each(|guards| guards.step(&self.grid, shot))
    }

    /// Whether everyone who can get out has done so.
    pub fn is_over(&self) -> bool {
        let agents = self.crowd.agents();
        agents.is_empty() || (self.crowd.now() > ALARM && agents.iter().all(Agent::is_cut_off))
    }

    /// How many people have ever been inside a wall.
    pub fn in_walls(&self) -> usize {
        self.has_been_in_wall.iter().filter(|has| **has).count()
    }

    /// A hash of the whole run, since the last state is only an empty map.
    pub fn hash(&self) -> StateHash {
        StateHash::of(&(self.history, &self.crowd))
    }
}

impl std::fmt::Debug for Evacuation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Evacuation").field("evacuated", &self.evacuated).finish_non_exhaustive()
    }
}
