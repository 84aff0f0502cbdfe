use std::f32::consts::PI;

use glam::{IVec2, Vec3, Vec3Swizzles};
use v4_core::{Rng, StateHash, Tick, TickRate};
use v4_crowd::{Agent, Crowd, Event, Grid, OpenGround, Settings, Stimulus};
use v4_navigation::{AgentSize, Level, NavMesh};
use v4_perception::Cone;

use super::guards::Guards;
use super::site::Site;
use super::{exits, overlap};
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
/// Two overlap only if their heights differ by less than this share of an agent's.
const SAME_STOREY: f32 = 0.75;

/// What an [`Evacuation`] starts from.
#[derive(Clone, Debug, Default)]
pub struct EvacuationSetup {
    /// How many people there are, up to four to a square metre of floor.
    pub agents: usize,
    /// Their radius in metres, if it is not the usual 0.2.
    pub radius: Option<f32>,
    /// The seed of where people start, and of all chance.
    pub seed: u64,
}

/// A crowd on a map or in a level. A shot is fired after one second, and the alarm sounds after ten.
pub struct Evacuation {
    pub(super) site: Site,
    /// The people who are still inside.
    pub crowd: Crowd,
    /// Only for the picture: the crowd knows nothing of them.
    pub(super) guards: Option<Guards>,
    pub(super) gunman: Vec3,
    rng: Rng,
    /// How many have got out by each exit.
    pub by_exit: Vec<usize>,
    /// How many have panicked.
    pub panicked: usize,
    /// How far any two have ever been inside each other, in metres.
    pub deepest_overlap: f32,
    /// By each agent's index: whether it has ever been in a wall.
    has_been_in_wall: Vec<bool>,
    /// Of the state at the end of each second so far.
    history: StateHash,
}

impl Evacuation {
    /// Scatters the people over a map. With no `exits`, some are chosen along the walls. It is an
    /// error if the people do not fit, or an exit is no floor.
    pub fn on_map(
        grid: Grid,
        exits: &[IVec2],
        setup: &EvacuationSetup,
    ) -> Result<Evacuation, DemoError> {
        let exits = exits::on_map(&grid, exits)?;
        Evacuation::new(Site::Map(grid), setup, |crowd| {
            crowd.set_exits(exits);
            Ok(())
        })
    }

    /// Scatters the people over all of a mesh from which an exit can be reached. With no `exits`, two
    /// are chosen far apart and low down. The `level` muffles the shot.
    pub fn in_level(
        level: Option<Level>,
        mesh: NavMesh,
        exits: &[Vec3],
        setup: &EvacuationSetup,
    ) -> Result<Evacuation, DemoError> {
        let exits = exits::on_mesh(&mesh, exits)?;
        Evacuation::new(Site::Level(level, mesh), setup, |crowd| crowd.set_exit_points(exits))
    }

    fn new(
        site: Site,
        setup: &EvacuationSetup,
        set_exits: impl FnOnce(&mut Crowd) -> Result<(), v4_crowd::Refusal>,
    ) -> Result<Evacuation, DemoError> {
        let (area, mut rng, count) = (site.area(), Rng::new(setup.seed), setup.agents);
        let no_room = |room: usize| format!("it has room for at most {room} agents, not {count}");
        let room = ((area * DENSEST) as usize).min(MAX_AGENTS);
        if count > room {
            return Err(no_room(room).into());
        }
        let mut settings = Settings::default();
        (settings.seed, settings.gunfire_range) = (setup.seed, HEARD_WITHIN);
        let sight = (NEIGHBOURS_SEEN * area / (PI * count as f32)).sqrt();
        settings.senses.focus = Cone::new(sight.min(settings.senses.focus.range()), 360.0);
        let mut crowd = Crowd::new(settings);
        set_exits(&mut crowd)?;
        let radius = setup.radius.unwrap_or(Agent::at(Vec3::ZERO).radius());
        Crowd::default().add(Agent::at(Vec3::ZERO).with_radius(radius))?;
        let spots = site.spots(count, radius, crowd.exit_points(), &mut rng).map_err(no_room)?;
        for spot in &spots {
            crowd.add(Agent::at(*spot).with_radius(radius).with_speed(rng.between(SPEEDS)))?;
        }
        crowd.prepare(&site);
        let middle =
            spots.iter().map(|spot| spot.as_dvec3()).sum::<glam::DVec3>() / count.max(1) as f64;
        let gunman = spots.into_iter().min_by_key(|spot| spot.distance(middle.as_vec3()).to_bits());
        Ok(Evacuation {
            site,
            guards: None,
            gunman: gunman.unwrap_or_default(),
            rng,
            by_exit: vec![0; crowd.exits().len() + crowd.exit_points().len()],
            panicked: 0,
            deepest_overlap: 0.0,
            has_been_in_wall: vec![false; count],
            history: StateHash::of(&crowd),
            crowd,
        })
    }

    pub(super) fn post_guards(&mut self) -> Result<(), DemoError> {
        if let (Site::Map(grid), None) = (&self.site, &self.guards) {
            self.guards = Some(Guards::new(grid, self.gunman.xz(), &mut self.rng)?);
        }
        Ok(())
    }

    /// The crowd's part of a tick, which is the part to time. Call [`finish_tick`](Self::finish_tick) after it.
    pub fn step_crowd(&mut self) -> Result<(), DemoError> {
        if self.crowd.now() == SHOT {
            let shot = Stimulus::<()>::gunfire(self.gunman);
            match &self.site {
                Site::Map(grid) => self.crowd.startle(&shot, grid),
                Site::Level(Some(level), mesh) => self.crowd.startle(&shot, &level.with_mesh(mesh)),
                Site::Level(None, _) => self.crowd.startle(&shot, &OpenGround),
            }?;
        } else if self.crowd.now() == ALARM {
            self.crowd.evacuate();
        }
        self.panicked +=
            self.crowd.step(&self.site).filter(|event| matches!(event, Event::Panicked(_))).count();
        for escape in self.crowd.escapes() {
            self.by_exit[escape.exit] += 1;
        }
        Ok(())
    }

    /// The rest of a tick: the guards, the checks for people in walls or in each other, and the hash.
    pub fn finish_tick(&mut self) -> Result<(), DemoError> {
        for agent in self.crowd.agents().iter().filter(|agent| self.site.is_in_wall(agent)) {
            self.has_been_in_wall[agent.id().index()] = true;
        }
        let size =
            if let Site::Level(_, mesh) = &self.site { mesh.agent() } else { AgentSize::default() };
        let overlap = overlap::deepest(self.crowd.agents(), size.height * SAME_STOREY);
        self.deepest_overlap = self.deepest_overlap.max(overlap);
        if self.crowd.now().0.is_multiple_of(SECOND) {
            self.history = self.hash();
        }
        match (&mut self.guards, &self.site) {
            (Some(guards), Site::Map(grid)) => {
                guards.step(grid, (self.crowd.now() == SHOT).then_some(self.gunman.xz()))
            }
            _ => Ok(()),
        }
    }

    /// Whether everyone who can get out has done so.
    pub fn is_over(&self) -> bool {
        let agents = self.crowd.agents();
        agents.is_empty() || (self.crowd.now() > ALARM && agents.iter().all(Agent::is_cut_off))
    }

    /// How many have got out.
    pub fn evacuated(&self) -> usize {
        self.by_exit.iter().sum()
    }

    /// The floor's area, in square metres.
    pub fn area(&self) -> f32 {
        self.site.area()
    }

    /// How many people have ever been inside a wall, or off the mesh.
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
        f.debug_struct("Evacuation").field("by_exit", &self.by_exit).finish_non_exhaustive()
    }
}
