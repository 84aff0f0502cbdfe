//! The guests: a crowd that mills about, sees too much, and runs.

use serde::{Deserialize, Serialize};
use v4_crowd::{Agent, AgentId, Crowd, Goal, Settings, Stimulus};
use v4_field::{
    ActorId, Event, Ground, InvalidLevel, Level, Square, Vec3, Vec3Swizzles, Walkway, World,
    WorldMut,
};

use crate::Tuning;
use crate::guests::Guest;

/// In metres: how far a guest notices a crime, and how far the scream carries.
const WITNESS: f32 = 4.0;
const SCREAM: f32 = 16.0;
const EVERYWHERE: f32 = 1000.0;
/// Guests look about them every so many ticks.
const GLANCE: u64 = 20;
/// With so many in panic, the target is taken to safety.
const A_STAMPEDE: usize = 40;
/// In metres a second.
const STROLL: std::ops::Range<f32> = 0.9..1.5;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Gala {
    pub crowd: Crowd,
    /// A standing agent for each actor who is among the guests, so that they make room.
    stand_ins: Vec<(ActorId, AgentId)>,
    pub is_in_uproar: bool,
    /// On a client, in place of the crowd: the guests whom its player can see.
    #[serde(default)]
    pub seen: Vec<Option<Guest>>,
}

impl Tuning {
    fn is_public(&self, level: &Level, square: Square) -> bool {
        self.class_at(level, square) == 0
    }

    pub(crate) fn public_floor(&self, level: &Level) -> Result<&Walkway, InvalidLevel> {
        let build = || level.walkway(|square| self.is_public(level, square));
        self.public_floor.get_or_init(build).as_ref().map_err(Clone::clone)
    }
}

impl Gala {
    pub(crate) fn new(sim: &mut WorldMut<'_>, tuning: &Tuning) -> Result<Gala, InvalidLevel> {
        let mut settings = Settings::default();
        settings.seed = sim.rng().next_u32().into();
        let mut gala = Gala { crowd: Crowd::new(settings), ..Gala::default() };
        let level = sim.world().level();
        level.needs("exit")?;
        gala.learn_the_house(level);
        let floor = level.squares().filter(|square| level.ground(*square) == Ground::Floor);
        let public = floor.filter(|square| tuning.is_public(level, *square));
        // Guests begin in the light, and upstairs before downstairs, since they drift out and down.
        let appeal = |square: Square| level.light(square) + 0.2 * f32::from(square.storey.min(1));
        let mut places = Vec::from_iter(public.map(|square| (square, appeal(square))));
        if places.len() < tuning.guests as usize {
            let cause = format!(
                "{} guests do not fit on {} cells of public floor",
                tuning.guests,
                places.len()
            );
            return Err(InvalidLevel::new("tuning.guests", cause));
        }
        for _ in 0..tuning.guests {
            let rng = sim.rng();
            let [one, other] = [(); 2].map(|()| rng.below(places.len() as u32) as usize);
            let (square, _) =
                places.swap_remove(if places[one].1 >= places[other].1 { one } else { other });
            let at =
                square.center() + Vec3::new(rng.between(-0.2..0.2), 0.0, rng.between(-0.2..0.2));
            let guest = Agent::at(at).with_speed(rng.between(STROLL));
            gala.crowd.add(guest).map_err(InvalidLevel::at("tuning.guests"))?;
        }
        gala.crowd.prepare(tuning.public_floor(sim.world().level())?);
        Ok(gala)
    }

    pub(crate) fn learn_the_house(&mut self, level: &Level) {
        // The middle of a square is never refused.
        _ = self.crowd.set_exit_points(level.marked_squares("exit"));
        _ = self.crowd.set_gathering_points(level.marked_squares("gathering"));
    }

    pub(crate) fn guests(&self) -> impl Iterator<Item = &Agent> {
        self.crowd.agents().iter().filter(|agent| agent.goal() != Goal::Stand)
    }

    /// Those who have calmed down before they are out go on leaving, at a walk.
    pub(crate) fn sound_the_alarm(&mut self, sim: &mut WorldMut<'_>, at: Vec3) {
        _ = self.crowd.alarm(at, EVERYWHERE);
        for guest in Vec::from_iter(self.guests().map(Agent::id)) {
            _ = self.crowd.set_goal(guest, Goal::Leave);
        }
        sim.say("stealth-alarm");
    }

    pub(crate) fn step(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning, target: ActorId) {
        let world = sim.world();
        let Ok(floor) = tuning.public_floor(world.level()) else { return };
        let is_clear = |from: Vec3, to: Vec3| world.geometry().is_line_clear(from, to);
        for event in sim.events() {
            let fright = match event {
                Event::Shot { from, .. } => Stimulus::<()>::gunfire(from),
                Event::Noise { at, reach } if reach >= Event::LOUD => {
                    Stimulus::sound(at + Vec3::Y, reach)
                }
                _ => continue,
            };
            _ = self.crowd.startle(&fright, &is_clear);
        }
        self.make_room(world, tuning);
        self.crowd.step(floor).for_each(drop);
        if !world.now().0.is_multiple_of(GLANCE) {
            return;
        }
        self.witness(sim);
        let is_in_uproar = self.guests().filter(|guest| guest.is_in_panic()).count() >= A_STAMPEDE;
        match (std::mem::replace(&mut self.is_in_uproar, is_in_uproar), is_in_uproar) {
            (_, true) => sim.shelter(target),
            (true, false) => sim.stand_down(target),
            _ => {}
        }
    }

    fn make_room(&mut self, world: World<'_>, tuning: &Tuning) {
        let (level, crowd) = (world.level(), &mut self.crowd);
        let place = |id| {
            let actor = world.actor(id).filter(|actor| tuning.is_public(level, actor.square()))?;
            Some(actor.feet()).filter(|feet| world.contains(feet.xz()))
        };
        self.stand_ins.retain(|&(actor, agent)| match place(actor) {
            Some(at) => crowd.set_position(agent, at).is_ok(),
            None => {
                crowd.remove(agent);
                false
            }
        });
        for actor in world.actors().iter().filter(|actor| place(actor.id()).is_some()) {
            if self.stand_ins.iter().all(|(known, _)| *known != actor.id()) {
                let agent = Agent::at(actor).with_radius(0.35).with_goal(Goal::Stand);
                self.stand_ins.extend(crowd.add(agent).map(|agent| (actor.id(), agent)));
            }
        }
    }

    /// A guest who sees a body or a struggle panics, and the scream brings the guards.
    fn witness(&mut self, sim: &mut WorldMut<'_>) {
        let scenes = sim.world().actors().iter().filter(|it| !it.is_up() || it.victim().is_some());
        for scene in Vec::from_iter(scenes.map(|actor| actor.feet())) {
            let sees =
                |at: Vec3| at.distance(scene) < WITNESS && sim.world().is_in_sight(at, scene);
            let witnesses =
                self.guests().filter(|guest| !guest.is_in_panic() && sees(guest.feet()));
            let witnesses = Vec::from_iter(witnesses.map(Agent::id));
            witnesses.iter().for_each(|id| _ = self.crowd.scare(*id, scene));
            if !witnesses.is_empty() {
                sim.noise(scene, SCREAM, None);
            }
        }
    }
}
