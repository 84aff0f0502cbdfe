//! What the hero does.

use serde::{Deserialize, Serialize};
use v4_core::Key;
use v4_core::takedowns::Takedown;
use v4_field::{Actor, ActorId, Call, Cue, Hands, IVec2, Side, Turn, World};
use v4_present::Button;

use crate::{Stealth, Tuning};

pub(crate) const SNEAK: &str = "Stealth.Sneak";
pub(crate) const PICK: &str = "Stealth.Pick";
const DISGUISE: &str = "Stealth.Disguise";
const DISTRACT: &str = "Stealth.Distract";
const HIDE_BODY: &str = "Stealth.HideBody";

/// In metres: how far hands reach, how far a coin is heard, and how far steps are when `Noise` is full.
pub(crate) const REACH: f32 = 1.3;
const CLINK: f32 = 9.0;
const FOOTSTEPS: f32 = 6.0;
/// The share of full speed at which one sneaks.
const CREEP: f32 = 0.55;
/// Ticks from one footfall to the next.
const FOOTFALL: u64 = 18;

/// What a verb that takes time is being done to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Chore {
    Picking(IVec2),
    Undressing(ActorId),
}

/// What the hero could act on from where it stands.
pub(crate) struct AtHand<'a> {
    /// Within a few steps, so that the player can be told why no takedown is open.
    pub foe: Option<&'a Actor>,
    pub takedowns: Vec<&'a Takedown>,
    pub body: Option<&'a Actor>,
    /// The same, if it wears something else.
    pub clothes: Option<&'a Actor>,
    pub door: Option<IVec2>,
    pub has_bin: bool,
    pub has_alarm: bool,
}

impl<'a> AtHand<'a> {
    pub(crate) fn of(world: World<'a>, tuning: &Tuning, hero: &Actor) -> AtHand<'a> {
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
        AtHand {
            foe,
            takedowns,
            body,
            clothes: body
                .filter(|it| it.dressed_as != hero.dressed_as && tuning.outfit(it).is_some()),
            door: world.door_near(hero.at, REACH),
            has_bin: world.is_near_mark(hero.at, REACH, "bin"),
            has_alarm: world.is_near_mark(hero.at, 0.6, "alarm"),
        }
    }

    pub(crate) fn takedown(&self, choice: u8) -> Option<&'a Takedown> {
        self.takedowns.get(usize::from(choice) % self.takedowns.len().max(1)).copied()
    }
}

impl Stealth {
    pub(crate) fn act(&mut self, turn: &mut Turn<'_>, tuning: &Tuning, hands: Hands) -> Option<()> {
        self.move_about(turn, hands);
        let (world, id) = (turn.world(), self.hero);
        let hero = world.hero()?;
        let (near, aim, load) = (AtHand::of(world, tuning, hero), hands.aim(hero), hero.load());
        let [foe, body, clothes] = [near.foe, near.body, near.clothes].map(|it| it.map(Actor::id));
        let (takedown, landing, at) = (
            near.takedown(self.choice).map(|it| it.id.key()),
            world.landing(hero.at, aim),
            hero.at,
        );
        let AtHand { door, has_bin, has_alarm, .. } = near;
        self.choice = if foe.is_some() {
            self.choice.wrapping_add(hands.presses(Button::Action4).into())
        } else {
            0
        };
        if hands.presses(Button::Primary) {
            turn.take_down(id, foe?, takedown?);
        } else if hands.presses(Button::Secondary) && turn.verb(id, DISTRACT, []) {
            match has_alarm {
                true => self.gala.sound_the_alarm(turn, at),
                false => self.coin = Some(landing),
            }
        } else if hands.presses(Button::Action1) && door.is_some() && turn.verb(id, PICK, []) {
            self.chore = door.map(Chore::Picking);
        } else if hands.presses(Button::Action2) && turn.verb(id, DISGUISE, [clothes?]) {
            self.chore = clothes.map(Chore::Undressing);
        } else if hands.presses(Button::Action3) && turn.verb(id, HIDE_BODY, [load.or(body)?]) {
            match has_bin {
                true => turn.remove(load.or(body)?),
                false => turn.carry(id, body.filter(|_| load.is_none())),
            }
        } else if hands.presses(Button::Action5) {
            turn.use_gadget(id, "Stealth.Gadget", aim);
        } else if hands.presses(Button::Action6) {
            turn.next_gadget(id);
        }
        Some(())
    }

    fn move_about(&self, turn: &mut Turn<'_>, hands: Hands) -> Option<()> {
        let (id, way) = (self.hero, hands.stick());
        let sneaks = turn.sustain(id, SNEAK, hands.holds(Button::Modifier));
        if [PICK, DISGUISE]
            .iter()
            .any(|verb| turn.world().hero().is_none_or(|it| it.pawn().is_running(*verb)))
        {
            return None;
        }
        turn.walk(id, way * if sneaks { CREEP } else { 1.0 });
        turn.keep_apart(id);
        if sneaks || way.length() <= CREEP || !turn.world().now().0.is_multiple_of(FOOTFALL) {
            return None;
        }
        turn.apply(id, "Stealth.Noise");
        let world = turn.world();
        let hero = world.hero()?;
        let (at, reach) = (hero.at, FOOTSTEPS * hero.get("Noise") / 100.0);
        // Nobody else would mind, and a ripple at every step tires the eye.
        if world
            .standing(Side::Foe)
            .any(|it| it.at.distance(at) < 2.0 * reach && world.suspects(it, hero))
        {
            turn.noise(at, reach, Some(id));
        }
        Some(())
    }

    /// The end of a verb that takes time.
    pub(crate) fn finish(
        &mut self,
        turn: &mut Turn<'_>,
        tuning: &Tuning,
        cue: Key<Cue>,
    ) -> Option<()> {
        if cue == Key::new("Clink") {
            turn.noise(self.coin.take()?, CLINK, None);
            return Some(());
        }
        match self.chore.take()? {
            Chore::Picking(door) => turn.open(door),
            Chore::Undressing(body) => {
                let (own, body_itself) =
                    (turn.world().hero()?.dressed_as, turn.world().actor(body)?);
                let (theirs, class) = (body_itself.dressed_as, tuning.outfit(body_itself)?.class);
                turn.actor_mut(body)?.dressed_as = own;
                turn.actor_mut(self.hero)?.dressed_as = theirs;
                turn.apply(self.hero, Call::new("Stealth.Outfit").value("Class", class.into()));
            }
        }
        Some(())
    }
}
