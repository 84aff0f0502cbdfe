//! The peer: ORCA, as the `dodgy_2d` crate has it.

use std::borrow::Cow;

use v4_crowd::Vec2;

use crate::neighbours::Neighbours;
use crate::open::{RADIUS, Walkers};

const DT: f32 = 1.0 / 60.0;
const SPEED: f32 = 1.34;
/// It heeds so many neighbours, and looks so many seconds ahead.
const MOST_NEIGHBOURS: usize = 10;
const HORIZON: f32 = 1.0;

pub struct Orca {
    agents: Vec<dodgy_2d::Agent>,
    goals: Vec<dodgy_2d::Vec2>,
    velocities: Vec<dodgy_2d::Vec2>,
    index: Neighbours,
}

impl Orca {
    pub fn new(scene: &[(Vec2, Vec2)]) -> Orca {
        let (theirs, velocity) =
            (|point: Vec2| dodgy_2d::Vec2::from(point.to_array()), dodgy_2d::Vec2::ZERO);
        let agent = |start| dodgy_2d::Agent {
            position: theirs(start),
            velocity,
            radius: RADIUS,
            avoidance_responsibility: 1.0,
        };
        let (agents, goals) =
            scene.iter().map(|(start, goal)| (agent(*start), theirs(*goal))).unzip();
        Orca {
            agents,
            goals,
            velocities: vec![velocity; scene.len()],
            index: Neighbours::default(),
        }
    }
}

impl Walkers for Orca {
    fn step(&mut self) {
        let options = dodgy_2d::AvoidanceOptions {
            obstacle_margin: 0.0,
            time_horizon: HORIZON,
            obstacle_time_horizon: HORIZON,
        };
        self.index.build(self.agents.iter().map(|agent| agent.position.to_array().into()));
        let (mut found, mut neighbours) = (Vec::new(), Vec::new());
        for entry in &self.index.sorted {
            self.index.find(*entry, &mut found);
            if found.len() > MOST_NEIGHBOURS {
                found.select_nth_unstable_by_key(MOST_NEIGHBOURS, |(squared, _)| squared.to_bits());
            }
            neighbours.clear();
            neighbours.extend(
                found
                    .iter()
                    .take(MOST_NEIGHBOURS)
                    .map(|(_, other)| Cow::Borrowed(&self.agents[*other as usize])),
            );
            let (agent, goal) = (&self.agents[entry.1 as usize], self.goals[entry.1 as usize]);
            let preferred = ((goal - agent.position) * 2.0).clamp_length_max(SPEED);
            self.velocities[entry.1 as usize] =
                agent.compute_avoiding_velocity(&neighbours, &[], preferred, SPEED, DT, &options);
        }
        for (agent, velocity) in self.agents.iter_mut().zip(&self.velocities) {
            (agent.position, agent.velocity) = (agent.position + *velocity * DT, *velocity);
        }
    }

    fn positions(&self) -> Vec<Vec2> {
        self.agents.iter().map(|agent| agent.position.to_array().into()).collect()
    }
}
