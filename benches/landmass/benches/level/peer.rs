//! The peer, on the polygons that V4 baked.

use std::sync::Arc;
use std::time::Duration;

use landmass::{
    Agent, AgentId, Archipelago, ArchipelagoOptions, FromAgentRadius, Island, NavigationMesh,
    Transform, XYZ,
};
use v4_navigation::{NavMesh, Navigation, Vec3, Vec3Swizzles};

use crate::{RADIUS, Trip, Walkers, timed};

const DT: f32 = 1.0 / 60.0;
const SPEED: f32 = 1.34;

pub struct Landmass<'a> {
    world: Archipelago<XYZ>,
    agents: Vec<AgentId>,
    mesh: &'a NavMesh,
}

/// It has Z up.
fn theirs(point: Vec3) -> landmass::Vec3 {
    point.xzy().to_array().into()
}

fn ours(point: landmass::Vec3) -> Vec3 {
    Vec3::from(point.to_array()).xzy()
}

/// It joins polygons that share two vertices.
fn welded(mesh: &NavMesh) -> NavigationMesh<XYZ> {
    let mut vertices: Vec<Vec3> = Vec::new();
    let mut index_of = |corner: Vec3| {
        let is_same = |known: &Vec3| {
            known.xz().distance(corner.xz()) < 0.001 && (known.y - corner.y).abs() < 0.9
        };
        vertices.iter().position(is_same).unwrap_or_else(|| {
            vertices.push(corner);
            vertices.len() - 1
        })
    };
    let polygons = Vec::from_iter(
        mesh.polygons().map(|polygon| Vec::from_iter(polygon.corners().map(&mut index_of))),
    );
    NavigationMesh {
        vertices: vertices.into_iter().map(theirs).collect(),
        polygon_type_indices: vec![0; polygons.len()],
        polygons,
        height_mesh: None,
    }
}

impl Landmass<'_> {
    pub fn new<'a>(mesh: &'a NavMesh, trips: &[Trip]) -> Landmass<'a> {
        let mut options = ArchipelagoOptions::<XYZ>::from_agent_radius(RADIUS);
        // By default it loses an agent who is 10 cm under a polygon, as on stairs.
        let reach = &mut options.point_sample_distance;
        (reach.horizontal_distance, reach.distance_above, reach.distance_below) = (0.2, 1.0, 1.0);
        let mut world = Archipelago::new(options);
        let island = Arc::new(welded(mesh).validate().expect("convex polygons"));
        world.add_island(Island::new(Transform::default(), island));
        let add = |trip: &Trip| {
            let mut agent =
                Agent::create(theirs(trip.from), landmass::Vec3::ZERO, RADIUS, SPEED, SPEED);
            agent.current_target = Some(theirs(trip.to));
            world.add_agent(agent)
        };
        Landmass { agents: trips.iter().map(add).collect(), world, mesh }
    }
}

impl Walkers for Landmass<'_> {
    /// It leaves moving them to the host, and that is not counted against it.
    fn step(&mut self) -> Duration {
        let time = timed(|| self.world.update(DT));
        for id in &self.agents {
            let agent = self.world.get_agent_mut(*id).expect("added");
            agent.velocity = *agent.get_desired_velocity();
            let from = self.mesh.nearest(ours(agent.position)).expect("on the mesh");
            agent.position =
                theirs(self.mesh.move_along(from, ours(agent.velocity).xz() * DT).position);
        }
        time
    }

    fn feet(&self) -> Vec<Vec3> {
        self.agents
            .iter()
            .map(|id| ours(self.world.get_agent(*id).expect("added").position))
            .collect()
    }
}
