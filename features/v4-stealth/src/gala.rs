//! The guests: a crowd that mills about, sees too much, and runs.

use serde::{Deserialize, Serialize};
use v4_crowd::{Agent, AgentId, Crowd, Goal, Grid, Settings, Stimulus};
use v4_field::{
    ActorId, Event, Ground, InvalidLevel, Terrain, Vec2, Vec3Swizzles, World, WorldMut,
};

use crate::Tuning;

/// In metres: how far a guest notices a crime, how far the scream carries, and how far a noise must carry to frighten.
const WITNESS: f32 = 4.0;
const SCREAM: f32 = 16.0;
const FRIGHTENING: f32 = v4_field::Event::LOUD;
const EVERYWHERE: f32 = 1000.0;
/// Guests look about them every so many ticks.
const GLANCE: u64 = 20;
/// With so many in panic, the target is taken to safety.
const A_STAMPEDE: usize = 40;
/// In metres a second.
const STROLL: std::ops::Range<f32> = 0.9..1.5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Gala {
    pub crowd: Crowd,
    /// Where guests may go.
    pub floor: Grid,
    /// A standing agent for each actor who is on that floor, so that guests make room.
    stand_ins: Vec<(ActorId, AgentId)>,
    pub is_in_uproar: bool,
}

/// The floor that lies in no zone.
pub(crate) fn public_floor(world: World<'_>, tuning: &Tuning) -> Grid {
    let level = world.level();
    level.grid(|cell| {
        level.ground(cell) == Ground::Floor && tuning.class_at(world, Terrain::center(cell)) == 0
    })
}

impl Gala {
    pub(crate) fn new(sim: &mut WorldMut<'_>, tuning: &Tuning) -> Result<Gala, InvalidLevel> {
        let mut settings = Settings::default();
        settings.seed = sim.rng().next_u32().into();
        let (world, mut crowd) = (sim.world(), Crowd::new(settings));
        let level = world.level();
        let floor = public_floor(world, tuning);
        crowd.set_exits(level.needs("exit")?);
        crowd.set_gatherings(level.marked("gathering"));
        let mut places = Vec::from_iter(floor.open_cells());
        if places.len() < tuning.guests as usize {
            return Err(InvalidLevel::new(
                "tuning.guests",
                format!(
                    "{} guests do not fit on {} cells of public floor",
                    tuning.guests,
                    places.len()
                ),
            ));
        }
        for _ in 0..tuning.guests {
            let rng = sim.rng();
            let cell = places.swap_remove(rng.below(places.len() as u32) as usize);
            let at = Terrain::center(cell)
                + Vec2::new(rng.between(-0.25..0.25), rng.between(-0.25..0.25));
            crowd
                .add(Agent::at(at).with_speed(rng.between(STROLL)))
                .map_err(InvalidLevel::at("tuning.guests"))?;
        }
        Ok(Gala { crowd, floor, stand_ins: Vec::new(), is_in_uproar: false })
    }

    pub(crate) fn guests(&self) -> impl Iterator<Item = &Agent> {
        self.crowd.agents().iter().filter(|it| it.goal() != Goal::Stand)
    }

    pub(crate) fn sound_the_alarm(&mut self, sim: &mut WorldMut<'_>, at: Vec2) {
        _ = self.crowd.alarm(at, EVERYWHERE);
        sim.say("stealth-alarm");
    }

    pub(crate) fn step(&mut self, sim: &mut WorldMut<'_>, target: ActorId) {
        for event in sim.events() {
            let fright = match event {
                Event::Shot { from, .. } => Stimulus::<()>::gunfire(from.xz()),
                Event::Noise { at, reach } if reach >= FRIGHTENING => {
                    Stimulus::sound(at.xz(), reach)
                }
                _ => continue,
            };
            _ = self.crowd.startle(&fright, &self.floor);
        }
        self.make_room(sim);
        self.crowd.step(&self.floor).for_each(drop);
        if !sim.world().now().0.is_multiple_of(GLANCE) {
            return;
        }
        self.witness(sim);
        let is_in_uproar = self.guests().filter(|it| it.is_in_panic()).count() >= A_STAMPEDE;
        match (std::mem::replace(&mut self.is_in_uproar, is_in_uproar), is_in_uproar) {
            (_, true) => sim.shelter(target),
            (true, false) => sim.stand_down(target),
            _ => {}
        }
    }

    fn make_room(&mut self, sim: &WorldMut<'_>) {
        let (world, crowd) = (sim.world(), &mut self.crowd);
        let place =
            |id| Some(world.actor(id)?.at).filter(|at| self.floor.is_open(Terrain::cell(*at)));
        self.stand_ins.retain(|&(actor, agent)| match place(actor) {
            Some(at) => crowd.set_position(agent, at).is_ok(),
            None => {
                crowd.remove(agent);
                false
            }
        });
        for actor in world.actors().iter().filter(|it| place(it.id()).is_some()) {
            if self.stand_ins.iter().all(|it| it.0 != actor.id()) {
                let agent = crowd.add(Agent::at(actor.at).with_radius(0.35).with_goal(Goal::Stand));
                self.stand_ins.extend(agent.map(|it| (actor.id(), it)));
            }
        }
    }

    /// A guest who sees a body or a struggle panics, and the scream brings the guards.
    fn witness(&mut self, sim: &mut WorldMut<'_>) {
        let scenes = sim.world().actors().iter().filter(|it| !it.is_up() || it.victim().is_some());
        for scene in Vec::from_iter(scenes.map(|it| it.at)) {
            let sees =
                |at: Vec2| at.distance(scene) < WITNESS && sim.world().is_in_sight(at, scene);
            let witnesses = Vec::from_iter(
                self.guests().filter(|it| !it.is_in_panic() && sees(it.position())).map(Agent::id),
            );
            witnesses.iter().for_each(|id| _ = self.crowd.scare(*id, scene));
            if !witnesses.is_empty() {
                sim.noise(scene, SCREAM, None);
            }
        }
    }
}
