//! What an agent does.

use v4_core::Key;
use v4_core::takedowns::Takedown;
use v4_field::{Actor, ActorId, Call, Cue, Ground, Side, Square, World, WorldMut};

use crate::Action;
use crate::state::{Agent, Task};
use crate::{Stealth, Tuning};
use v4_field::Command;

pub(crate) const SNEAK: &str = "Stealth.Sneak";
pub(crate) const PICK: &str = "Stealth.Pick";
const DISGUISE: &str = "Stealth.Disguise";
const DISTRACT: &str = "Stealth.Distract";
const HIDE_BODY: &str = "Stealth.HideBody";

/// In metres: how far hands reach, how far a coin is heard, and how far steps are when `Noise` is full.
pub(crate) const REACH: f32 = 1.3;
const CLINK: f32 = 9.0;
const FOOTSTEPS: f32 = 6.0;
/// The formula for the share of full speed at which one sneaks.
pub(crate) const CREEP: &str = "Stealth.Creep";
/// Ticks from one footfall to the next.
const FOOTFALL: u64 = 18;

/// What an agent could act on from where it stands.
pub(crate) struct InReach<'a> {
    /// Within a few steps, so that the player can be told why no takedown is open.
    pub foe: Option<&'a Actor>,
    pub takedowns: Vec<&'a Takedown>,
    pub body: Option<&'a Actor>,
    /// The same, if it wears something else.
    pub clothes: Option<&'a Actor>,
    pub door: Option<Square>,
    pub has_bin: bool,
    pub has_alarm: bool,
    pub has_poison: bool,
    pub glass: Option<Square>,
}

impl<'a> InReach<'a> {
    pub(crate) fn of(world: World<'a>, tuning: &Tuning, hero: &Actor) -> InReach<'a> {
        let is_near = |it: &Actor, reach| {
            it.side() == Side::Foe && it.gap(hero) < reach && world.geometry().is_clear(hero, it)
        };
        let foe = world.nearest(hero, |it| it.is_up() && is_near(it, 2.0));
        let body = world.nearest(hero, |it| !it.is_up() && is_near(it, REACH));
        let mut takedowns = foe.map(|it| world.open_takedowns(hero, it)).unwrap_or_default();
        // Those that the place makes possible come first.
        takedowns.sort_by_key(|it| {
            it.needs.iter().all(|it| matches!(it, v4_core::takedowns::Condition::RearArc(_)))
        });
        InReach {
            foe,
            takedowns,
            body,
            clothes: body
                .filter(|it| it.dressed_as != hero.dressed_as && tuning.outfit(it).is_some()),
            door: world.barrier_near(hero, REACH, Ground::Door),
            has_bin: world.is_near_mark(hero, REACH, "bin"),
            has_alarm: world.is_near_mark(hero, 0.6, "alarm"),
            has_poison: world.is_near_mark(hero, REACH, "poison"),
            glass: Square::near(hero, REACH)
                .map(|(square, _)| square)
                .find(|square| world.level().has_mark(*square, "glass")),
        }
    }
}

impl Stealth {
    /// `index` is that of the agent.
    pub(crate) fn act(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        index: usize,
        command: &Command<Action>,
    ) {
        self.agents[index].move_about(sim, command);
        for action in command.actions() {
            self.carry_out(sim, tuning, index, *action);
        }
    }

    fn carry_out(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        index: usize,
        action: Action,
    ) -> Option<()> {
        let (world, agent) = (sim.world(), &mut self.agents[index]);
        let (id, hero) = (agent.id, world.actor(agent.id).filter(|_| action != Action::Sneak)?);
        let (near, at, load) = (InReach::of(world, tuning, hero), hero.feet(), hero.load());
        let [foe, body, clothes] = [near.foe, near.body, near.clothes].map(|it| it.map(Actor::id));
        let InReach { door, has_bin, has_alarm, .. } = near;
        let tampering = agent.tampering(&near);
        match action {
            Action::TakeDown(takedown) => _ = sim.take_down(id, foe?, takedown),
            Action::Distract(aim) if sim.verb(id, DISTRACT, []) => match has_alarm {
                true => self.gala.sound_the_alarm(sim, at),
                false => agent.coin = Some(sim.world().landing(at, sim.world().place_of(aim))),
            },
            Action::PickLock if door.is_some() && sim.verb(id, PICK, []) => {
                agent.task = door.map(Task::Picking)
            }
            Action::Poison if tampering.is_some() && sim.verb(id, PICK, []) => {
                agent.task = tampering
            }
            Action::Disguise if sim.verb(id, DISGUISE, [clothes?]) => {
                agent.task = clothes.map(Task::Undressing)
            }
            Action::MoveBody if sim.verb(id, HIDE_BODY, [load.or(body)?]) => match has_bin {
                true => sim.remove(load.or(body)?),
                false => sim.carry(id, body.filter(|_| load.is_none())),
            },
            Action::UseGadget(aim) => {
                _ = sim.use_gadget(id, "Stealth.Gadget", sim.world().place_of(aim))
            }
            Action::NextGadget => sim.next_gadget(id),
            _ => {}
        }
        Some(())
    }

    /// The end of a verb that takes time.
    pub(crate) fn finish(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        id: ActorId,
        cue: Key<Cue>,
    ) -> Option<()> {
        let agent = self.agents.iter_mut().find(|agent| agent.id == id)?;
        if cue == Key::new("Clink") {
            sim.noise(agent.coin.take()?, CLINK, None);
            return Some(());
        }
        match agent.task.take()? {
            Task::Picking(door) => sim.open(door),
            Task::TakingPoison => {
                agent.has_poison = true;
                sim.say("stealth-has-poison");
            }
            Task::Poisoning(glass) => {
                agent.has_poison = false;
                self.poisoned.push(glass);
                sim.say("stealth-poisoned");
            }
            Task::Undressing(body) => {
                let (own, body_itself) =
                    (sim.world().actor(id)?.dressed_as, sim.world().actor(body)?);
                let (theirs, class) = (body_itself.dressed_as, tuning.outfit(body_itself)?.class);
                sim.actor_mut(body)?.dressed_as = own;
                sim.actor_mut(id)?.dressed_as = theirs;
                sim.apply(id, Call::new("Stealth.Outfit").value("Class", class.into()));
            }
        }
        Some(())
    }
}

impl Agent {
    /// What [`Action::Poison`] would do here.
    pub(crate) fn tampering(&self, near: &InReach<'_>) -> Option<Task> {
        match self.has_poison {
            true => near.glass.map(Task::Poisoning),
            false => near.has_poison.then_some(Task::TakingPoison),
        }
    }

    fn move_about(&self, sim: &mut WorldMut<'_>, command: &Command<Action>) -> Option<()> {
        let (id, way) = (self.id, command.walk());
        let sneaks = sim.sustain(id, SNEAK, command.has(&Action::Sneak));
        let actor = sim.world().actor(id).filter(|actor| actor.is_up())?;
        if [PICK, DISGUISE].iter().any(|verb| actor.pawn().is_running(*verb)) {
            return None;
        }
        let creep = sim.world().factor(actor, CREEP);
        sim.actor_mut(id)?.crouch(sneaks);
        sim.walk(id, way * if sneaks { creep } else { 1.0 });
        sim.keep_apart(id);
        if sneaks || way.length() <= creep || !sim.world().now().0.is_multiple_of(FOOTFALL) {
            return None;
        }
        sim.apply(id, "Stealth.Noise");
        let (world, actor) = (sim.world(), sim.world().actor(id)?);
        let (at, reach) = (actor.feet(), FOOTSTEPS * actor.get("Noise") / 100.0);
        // Nobody else would mind, and a ripple at every step tires the eye.
        let minds = |foe: &Actor| foe.distance(at) < 2.0 * reach && world.suspects(foe, actor);
        if world.standing(Side::Foe).any(minds) {
            sim.noise(at, reach, Some(id));
        }
        Some(())
    }
}
