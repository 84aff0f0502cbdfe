//! Every unit that walks, as an agent of one crowd.

use serde::{Deserialize, Serialize};
use v4_crowd::{Agent, AgentId, Crowd, Goal, PlaceId, Settings};
use v4_field::v4_behavior::Brain;
use v4_field::{Actor, ActorId, IVec2, Terrain, Vec2, WorldMut};

/// Places that nobody is bound for are dropped every so many ticks.
const SWEEP: u64 = 60;

/// Somewhere to go, and the flow field that all who go there share.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spot {
    pub at: Vec2,
    pub place: PlaceId,
    /// Where in its group one unit is to stand, from there.
    pub offset: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Order {
    /// It fights what comes near.
    Hold,
    /// It stops for nothing.
    Move(Spot),
    /// It fights what it meets on the way.
    Assault(Spot),
    /// From a seam to a base, and back.
    Gather {
        seam: Spot,
        base: Spot,
    },
    Build {
        site: ActorId,
        spot: Spot,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Unit {
    pub id: ActorId,
    pub agent: AgentId,
    pub order: Order,
    /// What it goes back to once it has built.
    pub habit: Option<Order>,
    pub is_laden: bool,
    /// `None` until it first thinks.
    pub brain: Option<Brain>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Army {
    pub crowd: Crowd,
    /// In order of id.
    pub units: Vec<Unit>,
    /// Each with its middle cell and its radius.
    places: Vec<(IVec2, u8, PlaceId)>,
}

impl Default for Army {
    fn default() -> Self {
        let mut settings = Settings::default();
        settings.slowing = 0.0;
        Army { crowd: Crowd::new(settings), units: Vec::new(), places: Vec::new() }
    }
}

impl Order {
    pub(crate) fn spots(self) -> impl Iterator<Item = Spot> {
        let (one, other) = match self {
            Order::Hold => (None, None),
            Order::Move(spot) | Order::Assault(spot) | Order::Build { spot, .. } => {
                (Some(spot), None)
            }
            Order::Gather { seam, base } => (Some(seam), Some(base)),
        };
        one.into_iter().chain(other)
    }
}

impl Army {
    pub(crate) fn enlist(&mut self, actor: &Actor, speed: f32) -> Option<()> {
        let agent = Agent::at(actor.at)
            .with_radius(actor.radius().min(0.5))
            .with_speed(speed)
            .with_goal(Goal::Stand);
        let (id, agent) = (actor.id(), self.crowd.add(agent).ok()?);
        self.units.push(Unit {
            id,
            agent,
            order: Order::Hold,
            habit: None,
            is_laden: false,
            brain: None,
        });
        Some(())
    }

    pub(crate) fn unit_mut(&mut self, id: ActorId) -> Option<&mut Unit> {
        self.units.binary_search_by_key(&id, |it| it.id).ok().map(|at| &mut self.units[at])
    }

    pub(crate) fn discharge(&mut self, id: ActorId) {
        self.unit_mut(id)
            .map(|it| it.agent)
            .into_iter()
            .for_each(|agent| _ = self.crowd.remove(agent));
        self.units.retain(|it| it.id != id);
    }

    /// The floor within some metres of a point, or else the nearest.
    pub(crate) fn spot(&mut self, terrain: &Terrain, at: Vec2, radius: f32) -> Spot {
        let (middle, radius) = (Terrain::cell(at), radius.ceil() as u8);
        let known = self.places.iter().find(|it| (it.0, it.1) == (middle, radius)).map(|it| it.2);
        let place = known.unwrap_or_else(|| {
            let cells = Terrain::cells_near(Terrain::center(middle), radius.into()).map(|it| it.0);
            let place = self.crowd.add_place(cells.chain([Terrain::cell(terrain.floor_near(at))]));
            self.places.push((middle, radius, place));
            place
        });
        Spot { at, place, offset: Vec2::ZERO }
    }

    /// Steps the crowd, and puts each actor where its agent is.
    pub(crate) fn march(&mut self, sim: &mut WorldMut<'_>) {
        self.crowd.step(sim.world().terrain().walkable()).for_each(drop);
        for (unit, agent) in
            self.units.iter().filter_map(|it| Some((it, self.crowd.agent(it.agent)?)))
        {
            if let Some(actor) = sim.actor_mut(unit.id) {
                (actor.at, actor.facing) =
                    (agent.position(), agent.facing().unwrap_or(actor.facing));
            }
        }
        if sim.world().now().0.is_multiple_of(SWEEP) {
            let orders = self.units.iter().flat_map(|it| it.habit.into_iter().chain([it.order]));
            let used = Vec::from_iter(orders.flat_map(Order::spots).map(|it| it.place));
            self.places.retain(|it| used.contains(&it.2) || !self.crowd.remove_place(it.2));
        }
    }
}
