//! What the hero does.

use v4_core::Key;
use v4_core::takedowns::Takedown;
use v4_field::{Actor, Call, Cue, Ground, Side, Square, Vec3Swizzles, World, WorldMut};

use crate::Action;
use crate::state::Task;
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

/// What the hero could act on from where it stands.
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
}

impl<'a> InReach<'a> {
    pub(crate) fn of(world: World<'a>, tuning: &Tuning, hero: &Actor) -> InReach<'a> {
        let is_near = |it: &Actor, reach| {
            it.side() == Side::Foe
                && it.gap(hero) < reach
                && world.terrain().is_clear(hero.at, it.at)
        };
        let foe = world.nearest(hero.at, |it| it.is_up() && is_near(it, 2.0));
        let body = world.nearest(hero.at, |it| !it.is_up() && is_near(it, REACH));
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
            has_bin: world.is_near_mark(hero.at, REACH, "bin"),
            has_alarm: world.is_near_mark(hero.at, 0.6, "alarm"),
        }
    }
}

impl Stealth {
    pub(crate) fn act(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        command: &Command<Action>,
    ) {
        self.move_about(sim, command);
        for action in command.actions() {
            self.carry_out(sim, tuning, *action);
        }
    }

    fn carry_out(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning, action: Action) -> Option<()> {
        let (world, id) = (sim.world(), self.hero);
        let hero = world.hero().filter(|_| action != Action::Sneak)?;
        let (near, at, load) = (InReach::of(world, tuning, hero), hero.at, hero.load());
        let [foe, body, clothes] = [near.foe, near.body, near.clothes].map(|it| it.map(Actor::id));
        let InReach { door, has_bin, has_alarm, .. } = near;
        match action {
            Action::TakeDown(takedown) => _ = sim.take_down(id, foe?, takedown),
            Action::Distract(aim) if sim.verb(id, DISTRACT, []) => match has_alarm {
                true => self.gala.sound_the_alarm(sim, at),
                false => self.coin = Some(sim.world().landing(at, sim.world().clamp(aim)).xz()),
            },
            Action::PickLock if door.is_some() && sim.verb(id, PICK, []) => {
                self.task = door.map(Task::Picking)
            }
            Action::Disguise if sim.verb(id, DISGUISE, [clothes?]) => {
                self.task = clothes.map(Task::Undressing)
            }
            Action::MoveBody if sim.verb(id, HIDE_BODY, [load.or(body)?]) => match has_bin {
                true => sim.remove(load.or(body)?),
                false => sim.carry(id, body.filter(|_| load.is_none())),
            },
            Action::UseGadget(aim) => {
                _ = sim.use_gadget(id, "Stealth.Gadget", sim.world().clamp(aim))
            }
            Action::NextGadget => sim.next_gadget(id),
            _ => {}
        }
        Some(())
    }

    fn move_about(&self, sim: &mut WorldMut<'_>, command: &Command<Action>) -> Option<()> {
        let (id, way) = (self.hero, command.walk());
        let sneaks = sim.sustain(id, SNEAK, command.has(&Action::Sneak));
        if [PICK, DISGUISE]
            .iter()
            .any(|verb| sim.world().hero().is_none_or(|it| it.pawn().is_running(*verb)))
        {
            return None;
        }
        sim.actor_mut(id)?.crouch(sneaks);
        let creep = sim.world().factor(sim.world().hero()?, CREEP);
        sim.walk(id, way * if sneaks { creep } else { 1.0 });
        sim.keep_apart(id);
        if sneaks || way.length() <= creep || !sim.world().now().0.is_multiple_of(FOOTFALL) {
            return None;
        }
        sim.apply(id, "Stealth.Noise");
        let world = sim.world();
        let hero = world.hero()?;
        let (at, reach) = (hero.at, FOOTSTEPS * hero.get("Noise") / 100.0);
        // Nobody else would mind, and a ripple at every step tires the eye.
        if world
            .standing(Side::Foe)
            .any(|it| it.at.distance(at) < 2.0 * reach && world.suspects(it, hero))
        {
            sim.noise(at, reach, Some(id));
        }
        Some(())
    }

    /// The end of a verb that takes time.
    pub(crate) fn finish(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        cue: Key<Cue>,
    ) -> Option<()> {
        if cue == Key::new("Clink") {
            sim.noise(self.coin.take()?, CLINK, None);
            return Some(());
        }
        match self.task.take()? {
            Task::Picking(door) => sim.open(door),
            Task::Undressing(body) => {
                let (own, body_itself) = (sim.world().hero()?.dressed_as, sim.world().actor(body)?);
                let (theirs, class) = (body_itself.dressed_as, tuning.outfit(body_itself)?.class);
                sim.actor_mut(body)?.dressed_as = own;
                sim.actor_mut(self.hero)?.dressed_as = theirs;
                sim.apply(self.hero, Call::new("Stealth.Outfit").value("Class", class.into()));
            }
        }
        Some(())
    }
}
