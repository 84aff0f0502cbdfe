//! An evacuation drill: a shot is fired in a calm crowd, panic spreads, and then the alarm sounds.

mod exits;
mod film;
mod guards;
mod picture;

use std::f32::consts::PI;

use glam::Vec2;
use v4_core::{Rng, StateHash, Tick, TickRate};
use v4_crowd::{Agent, Crowd, Event, Grid, Settings, Stimulus};
use v4_perception::Cone;

pub(crate) use self::film::Film;
use self::guards::Guards;
use crate::cli::Evacuate;
use crate::exit::Stop;

const SECOND: u64 = TickRate::DEFAULT.hertz() as u64;
const SHOT: Tick = Tick(SECOND);
/// Everyone who is still calm is then told to leave.
const ALARM: Tick = Tick(10 * SECOND);
/// Few hear the shot over the din, so most of the panic is caught from others. In metres.
const HEARD_WITHIN: f32 = 8.0;
/// In a dense crowd one sees no further than to about this many others.
const NEIGHBOURS_SEEN: f32 = 12.0;
/// To a square metre of floor.
const DENSEST: f32 = 4.0;
const MOST_AGENTS: usize = 1_000_000;
/// People walk at about 1.34 m/s, some faster and some slower.
const SPEEDS: std::ops::Range<f32> = 1.14..1.54;

pub(crate) struct Drill {
    pub grid: Grid,
    pub crowd: Crowd,
    /// Only for the picture: the crowd knows nothing of them.
    guards: Option<Guards>,
    gunman: Vec2,
    pub evacuated: usize,
    pub panicked: usize,
    /// By each agent's index: whether it has ever been in a wall.
    has_been_in_wall: Vec<bool>,
    /// Of the state at the end of each second so far.
    history: StateHash,
}

impl Drill {
    pub(crate) fn new(grid: Grid, options: &Evacuate) -> Result<Drill, Stop> {
        let (mut floor, mut rng) = (Vec::from_iter(grid.open_cells()), Rng::new(options.seed));
        let (name, area) =
            (options.map.display(), floor.len() as f32 * grid.cell_size() * grid.cell_size());
        let room = ((area * DENSEST) as usize).min(MOST_AGENTS);
        if floor.is_empty() {
            return Err(format!("{name}: the map has no floor").into());
        } else if options.agents > room {
            return Err(format!(
                "{name}: it has room for at most {room} agents, not {}",
                options.agents
            )
            .into());
        }
        let mut settings = Settings::default();
        (settings.seed, settings.gunfire_range) = (options.seed, HEARD_WITHIN);
        let sight = (NEIGHBOURS_SEEN * area / (PI * options.agents as f32)).sqrt();
        settings.senses.focus = Cone::new(sight.min(settings.senses.focus.range()), 360.0);
        let mut crowd = Crowd::new(settings);
        crowd.set_exits(
            exits::choose(&grid, &floor, &options.exit)
                .map_err(|cause| format!("{name}: {cause}"))?,
        );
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
        let guards = (options.png.is_some() || options.gif.is_some())
            .then(|| Guards::new(&grid, gunman, &mut rng))
            .transpose()?;
        let (has_been_in_wall, history) = (vec![false; options.agents], StateHash::of(&crowd));
        Ok(Drill {
            grid,
            crowd,
            guards,
            gunman,
            evacuated: 0,
            panicked: 0,
            has_been_in_wall,
            history,
        })
    }

    /// The part of a tick that is timed.
    pub(crate) fn step_crowd(&mut self) -> Result<(), Stop> {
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

    /// The rest of it.
    pub(crate) fn keep_watch(&mut self) -> Result<(), Stop> {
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

    pub(crate) fn is_over(&self) -> bool {
        let agents = self.crowd.agents();
        agents.is_empty() || (self.crowd.now() > ALARM && agents.iter().all(Agent::is_cut_off))
    }

    pub(crate) fn in_walls(&self) -> usize {
        self.has_been_in_wall.iter().filter(|has| **has).count()
    }

    /// Of the whole run, since the last state is only an empty map.
    pub(crate) fn hash(&self) -> StateHash {
        StateHash::of(&(self.history, &self.crowd))
    }
}
