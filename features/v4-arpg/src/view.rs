//! The duel as the player sees it: above all, where and when the next blow falls.

use v4_core::Tag;
use v4_field::v4_input::{Button, Control};
use v4_field::v4_present::Color;
use v4_field::v4_present::palette::{DANGER, FRIEND, GOLD, MUTED};
use v4_field::view::{GenreView, Input, Painter};
use v4_field::{Actor, Command, Vec2};

use crate::hero::LUNGE;
use crate::master::{lunge_ticks, recovery};
use crate::state::is_broken;
use crate::tuning::PARRY_WINDOW;
use crate::{Action, ActionRpg, Move, Tuning};

/// A blade is drawn back so many degrees, and follows through as far.
const BACKSWING: f32 = 110.0;
/// The hero has this tag while a blow would be parried.
const PARRYING: Tag = Tag::new("Guarding.Parry");

const BUTTONS: [(Button, Action); 7] = [
    (Button::Primary, Action::Begin(Move::Light)),
    (Button::Secondary, Action::Begin(Move::Heavy)),
    (Button::Modifier, Action::Begin(Move::Parry)),
    (Button::Action1, Action::Begin(Move::Dodge)),
    (Button::Action3, Action::Begin(Move::Finisher)),
    (Button::Action5, Action::Begin(Move::Spell)),
    (Button::Action6, Action::NextSpell),
];

impl GenreView for ActionRpg {
    type Ui = ();

    fn controls(&self, (): &mut (), _: &Tuning, input: Input<'_>) -> Command<Action> {
        Command::walking(input.stick()).with_all(input.pressed(BUTTONS))
    }

    fn draw(&self, (): &(), tuning: &Tuning, painter: &mut Painter<'_, '_>) {
        self.paint(painter, tuning);
    }
}

impl ActionRpg {
    fn paint(&self, painter: &mut Painter<'_, '_>, tuning: &Tuning) -> Option<()> {
        let (world, words) = (painter.world(), painter.words());
        let (hero, master) = self.pair(world)?;
        let his = self
            .telegraph(painter, tuning, master)
            .unwrap_or(if recovery(master).is_zero() { 0.0 } else { -BACKSWING });
        let own = self.flourish(painter, tuning, hero);
        painter.actor(master, his);
        painter.actor(hero, own);
        let top = Vec2::new(world.level().size().x as f32 / 2.0, 0.45);
        painter.bar(top, 14.0, master.health(), DANGER);
        painter.bar(top + Vec2::Y * 0.25, 8.0, master.get("Posture") / 100.0, GOLD);
        for actor in [hero, master].into_iter().filter(|it| is_broken(it) && it.is_up()) {
            painter.beacon(actor.at, GOLD);
        }
        if is_broken(master) && master.is_up() && !hero.is_held() {
            match hero.gap(master) < LUNGE {
                true => painter.prompt(Control::Action3, &words.say("arpg-finish")),
                false => painter.hint(&words.say("arpg-closer"), MUTED),
            }
        }
        Some(())
    }

    /// It fills as the blow nears, and turns white while a parry would work. Returns his blade's angle.
    fn telegraph(
        &self,
        painter: &mut Painter<'_, '_>,
        tuning: &Tuning,
        master: &Actor,
    ) -> Option<f32> {
        let (swing, world) = (self.master.swing?, painter.world());
        let (attack, left) =
            (tuning.attacks.get(swing.attack)?, swing.lands.since(world.now()).0 as f32);
        let along = 1.0 - left / swing.lands.since(swing.began).0 as f32;
        let color = match attack.perilous {
            true => DANGER,
            false if left <= world.knob(PARRY_WINDOW) => Color::WHITE,
            false => GOLD,
        };
        let lunge = attack.lunge * lunge_ticks(master).map_or(1.0, |(left, all)| left / all);
        let reach = master.radius() + attack.reach + lunge;
        painter.fan(master.at, master.facing, attack.arc, reach, color.with_alpha(45));
        painter.fan(master.at, master.facing, attack.arc, reach * along, color.with_alpha(85));
        Some(BACKSWING * (2.0 * along).min(1.0) * (left / 3.0 - 1.0).min(1.0))
    }

    /// Returns the hero's blade's angle.
    fn flourish(&self, painter: &mut Painter<'_, '_>, tuning: &Tuning, hero: &Actor) -> f32 {
        let (blow, verb, cue) = match Move::of(hero) {
            Some(Move::Light) => (tuning.light, Move::Light.verb(), "Light"),
            Some(Move::Heavy) => (tuning.heavy, Move::Heavy.verb(), "Heavy"),
            Some(Move::Parry) => {
                let is_timely = hero.pawn().tags().has(&PARRYING);
                painter.fan(
                    hero.at,
                    hero.facing,
                    150.0,
                    1.0,
                    FRIEND.with_alpha(if is_timely { 170 } else { 50 }),
                );
                return -85.0;
            }
            Some(Move::Dodge) => {
                (1..4u8).for_each(|it| {
                    painter.disc(
                        hero.at - hero.facing * 0.35 * f32::from(it),
                        0.4,
                        FRIEND.with_alpha(90 / it),
                    )
                });
                return 150.0;
            }
            _ => return 0.0,
        };
        let Some(run) = hero.pawn().running(verb) else { return 0.0 };
        let age = run.elapsed().0 as f32;
        // The ticks until the blow falls, which are below zero once it has.
        let left =
            run.time_to_cue(painter.world().gameplay(), cue).map_or(-age, |left| left.0 as f32);
        if (-4.0..=2.0).contains(&left) {
            painter.fan(
                hero.at,
                hero.facing,
                blow.arc,
                hero.radius() + blow.reach,
                FRIEND.with_alpha(90),
            );
        }
        let drawn = if left > 0.0 { (2.0 * age / (age + left)).min(1.0) } else { 1.0 };
        BACKSWING * drawn * (left / 3.0).clamp(-1.0, 1.0)
    }
}
