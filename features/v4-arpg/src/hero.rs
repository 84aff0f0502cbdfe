//! The hero's six moves. It always faces the master, except as it rolls.

use serde::{Deserialize, Serialize};
use v4_core::{Key, Ticks};
use v4_field::{Actor, Cue, Hands, InvalidLevel, Turn, Vec2, WarpContext};
use v4_present::Button;

use crate::{ActionRpg, Tuning, is_broken, shake};

/// A press is kept for this long, if the move cannot begin yet.
const BUFFER: Ticks = Ticks(12);
/// What speed is multiplied by.
const ROLLING: f32 = 2.3;
const SWINGING: f32 = 0.3;
/// A finisher is begun from within so many metres.
pub(crate) const LUNGE: f32 = 4.0;
/// What a blow that lands adds to `Will` and to `Mana`.
const ZEAL: f32 = 6.0;

/// One of the hero's attacks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Blow {
    damage: f32,
    posture: f32,
    /// In metres from its edge, and degrees.
    pub reach: f32,
    pub arc: f32,
}

impl Blow {
    pub(crate) fn check(self, key: &str) -> Result<(), InvalidLevel> {
        check_swing(key, self.damage, self.reach, self.arc)
            .and(InvalidLevel::check(key, [("posture", self.posture, 0.0..=100.0)]))
    }
}

pub(crate) fn check_swing(
    key: &str,
    damage: f32,
    reach: f32,
    arc: f32,
) -> Result<(), InvalidLevel> {
    InvalidLevel::check(
        key,
        [
            ("damage", damage, 0.0..=10_000.0),
            ("reach", reach, 0.0..=20.0),
            ("arc", arc, 0.0..=360.0),
        ],
    )
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Move {
    Light,
    Heavy,
    Parry,
    Dodge,
    Finisher,
    Spell,
}

const MOVES: [(Move, Button, &str); 6] = [
    (Move::Light, Button::Primary, "ActionRPG.Light"),
    (Move::Heavy, Button::Secondary, "ActionRPG.Heavy"),
    (Move::Parry, Button::Modifier, "ActionRPG.Parry"),
    (Move::Dodge, Button::Action1, "ActionRPG.Dodge"),
    (Move::Finisher, Button::Action3, "ActionRPG.Finisher"),
    (Move::Spell, Button::Action5, "ActionRPG.Spell"),
];

impl Move {
    pub(crate) fn button(self) -> Button {
        MOVES[self as usize].1
    }

    pub(crate) fn verb(self) -> &'static str {
        MOVES[self as usize].2
    }

    /// The one that an actor is in the middle of.
    pub(crate) fn of(actor: &Actor) -> Option<Move> {
        MOVES.into_iter().find(|it| actor.pawn().is_running(it.2)).map(|it| it.0)
    }
}

impl ActionRpg {
    pub(crate) fn act(&mut self, turn: &mut Turn<'_>, hands: Hands) -> Option<()> {
        let (id, now) = (self.hero, turn.world().now());
        let pressed = MOVES.into_iter().find(|it| hands.presses(it.1)).map(|it| (it.0, now));
        self.buffered = pressed.or(self.buffered.filter(|it| now.since(it.1) < BUFFER));
        if hands.presses(Button::Action6) {
            turn.next_gadget(id);
        }
        if turn.world().hero()?.is_held() {
            return None;
        } else if Move::of(turn.world().hero()?).is_none()
            && let Some((wish, _)) = self.buffered.take()
        {
            self.begin_move(turn, wish, hands.stick());
        }
        let (hero, master) = self.pair(turn.world()).filter(|it| !it.0.is_held())?;
        let (doing, facing, to_him) = (Move::of(hero), hero.facing, hero.toward(master.at));
        match doing {
            Some(Move::Dodge) => turn.strafe(id, facing * ROLLING),
            _ => {
                turn.strafe(id, hands.stick() * doing.map_or(1.0, |_| SWINGING));
                turn.keep_apart(id);
                turn.actor_mut(id)?.turn_to(to_him);
            }
        }
        Some(())
    }

    fn begin_move(&mut self, turn: &mut Turn<'_>, wish: Move, stick: Vec2) -> Option<()> {
        let (hero, master) = self.pair(turn.world())?;
        let (id, him, at, to_him) = (self.hero, master.id(), master.at, hero.toward(master.at));
        let is_open = is_broken(master) && master.is_up() && hero.gap(master) < LUNGE;
        let began = match wish {
            Move::Spell => turn.use_gadget(id, wish.verb(), at),
            Move::Finisher => is_open && turn.verb(id, wish.verb(), [him]),
            _ => turn.verb(id, wish.verb(), []),
        };
        self.began = began.then_some(turn.world().now())?;
        turn.actor_mut(id)?.facing =
            if wish == Move::Dodge { stick.normalize_or(-to_him) } else { to_him };
        if wish == Move::Finisher {
            // He must still be on his knees when it lands.
            turn.apply(him, "ActionRPG.Broken");
            turn.warp_onto(id, WarpContext::Finisher, him);
        }
        Some(())
    }

    /// A swing has come to the cue of its name.
    pub(crate) fn strike(
        &mut self,
        turn: &mut Turn<'_>,
        tuning: &Tuning,
        cue: Key<Cue>,
    ) -> Option<()> {
        let (_, blow) = [("Light", tuning.light), ("Heavy", tuning.heavy)]
            .into_iter()
            .find(|it| Key::new(it.0) == cue)?;
        let hero = turn.world().hero()?;
        let (from, victim) =
            (hero.at, *turn.world().within_swing(hero, blow.reach, blow.arc).first()?);
        let damage = turn.hurt(self.hero, victim, blow.damage);
        shake(turn, victim, blow.posture);
        ["Will", "Mana"].into_iter().for_each(|it| turn.adjust(self.hero, it, ZEAL));
        // Nothing but a parry stops an attack that he has begun.
        if self.master.swing.is_none() && !turn.world().actor(victim)?.is_held() {
            turn.reel(victim, damage, from);
        }
        Some(())
    }

    /// The finisher has come to its sync marker.
    pub(crate) fn finish(&mut self, turn: &mut Turn<'_>, tuning: &Tuning) -> Option<()> {
        let (hero, master) = self.pair(turn.world())?;
        let (from, full) = (hero.at, master.get("Health") / master.health().max(f32::EPSILON));
        let damage = turn.hurt(self.hero, self.master.id, tuning.finisher * full);
        turn.reel(self.master.id, damage, from);
        Some(())
    }
}
