//! What the hero does.

use v4_field::{
    Actor, Hands, Side, Status, Terrain, Turn, Vec2, WarpContext, is_within_arc, turned,
};
use v4_present::Button;

use crate::gunplay::{AIM, RELOAD, THROW, fire, spread};
use crate::{Tactical, Tuning};

/// In metres: from how far a door is kicked, how far behind it that stuns, and how far it is heard.
pub(crate) const KICK: f32 = 1.8;
const SHOCK: f32 = 6.0;
const CRASH: f32 = 12.0;
/// What speed is multiplied by.
const SPRINTING: f32 = 1.7;
const AIMING: f32 = 0.55;
/// A blow's reach in metres, and its arc in degrees.
const BLOW: (f32, f32) = (1.0, 120.0);
/// With no mouse, the gun finds a foe within so many degrees.
const ASSIST: f32 = 70.0;

impl Tactical {
    pub(crate) fn act(&mut self, turn: &mut Turn<'_>, tuning: &Tuning, hands: Hands) -> Option<()> {
        let (id, way) = (self.hero, hands.stick());
        let sprints =
            turn.sustain(id, "Tactical.Sprint", hands.holds(Button::Modifier) && way != Vec2::ZERO);
        let aims = turn.sustain(id, AIM, hands.holds(Button::Secondary));
        turn.strafe(
            id,
            way * if sprints {
                SPRINTING
            } else if aims {
                AIMING
            } else {
                1.0
            },
        );
        turn.keep_apart(id);
        let world = turn.world();
        let hero = world.hero().filter(|it| !it.is_held())?;
        let is_ahead = |it: &Actor| {
            it.side() == Side::Foe
                && it.is_up()
                && is_within_arc(hero.facing, it.at - hero.at, ASSIST)
                && world.is_in_sight(hero.at, it.at)
        };
        let aim = hands.pointer().or_else(|| Some(world.nearest(hero.at, is_ahead)?.at));
        let facing =
            aim.filter(|_| !sprints).map_or(way.normalize_or(hero.facing), |it| hero.toward(it));
        let (aim, spread, door) =
            (aim.unwrap_or(hands.aim(hero)), spread(hero, tuning), world.door_near(hero.at, KICK));
        turn.actor_mut(id)?.facing = facing;
        if hands.holds(Button::Primary) {
            let error = turn.rng().between(-1.0..1.0) * spread;
            fire(turn, id, turned(facing, error));
        }
        if hands.presses(Button::Action1) && door.is_some() && turn.verb(id, "Tactical.Breach", [])
        {
            let (middle, across) = (Terrain::center(door?), turn.world().level().across(door?));
            let outward = across * across.dot(turn.world().hero()?.at - middle).signum();
            turn.warp_to(id, WarpContext::Breach, middle + outward * 0.2, outward);
            self.door = door;
        } else if hands.presses(Button::Action2) {
            turn.verb(id, RELOAD, []);
        } else if hands.presses(Button::Action3) {
            self.strike(turn, tuning);
        } else if hands.presses(Button::Action4) && turn.verb(id, THROW, []) {
            turn.launch(id, &tuning.grenade, aim);
        } else if hands.presses(Button::Action5) {
            turn.use_gadget(id, "Tactical.Gadget", aim);
        } else if hands.presses(Button::Action6) {
            turn.next_gadget(id);
        }
        Some(())
    }

    fn strike(&self, turn: &mut Turn<'_>, tuning: &Tuning) -> Option<()> {
        let victims = turn.world().within_swing(turn.world().hero()?, BLOW.0, BLOW.1);
        for victim in turn.verb(self.hero, "Tactical.Melee", victims.clone()).then_some(victims)? {
            turn.hurt(self.hero, victim, tuning.melee_damage);
        }
        Some(())
    }

    /// The boot has met the door.
    pub(crate) fn burst_in(
        &mut self,
        turn: &mut Turn<'_>,
        tuning: &Tuning,
        from: Vec2,
    ) -> Option<()> {
        let door = self.door.take()?;
        turn.open(door);
        let (middle, world) = (Terrain::center(door), turn.world());
        let inside = middle + (middle - from).normalize_or_zero();
        let shocked = world
            .standing(Side::Foe)
            .filter(|it| it.at.distance(middle) < SHOCK && world.terrain().is_clear(inside, it.at));
        for id in Vec::from_iter(shocked.map(Actor::id)) {
            turn.afflict(id, Status::Stunned, tuning.breach_stun);
        }
        turn.noise(middle, CRASH, None);
        Some(())
    }
}
