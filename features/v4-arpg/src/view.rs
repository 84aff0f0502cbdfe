//! The duel as the player sees it: above all, where and when the next blow falls.

use v4_core::{Seconds, Tag};
use v4_field::v4_input::{Button, Control};
use v4_field::v4_present::Color;
use v4_field::v4_present::palette::{DANGER, FRIEND, GOLD, MUTED};
use v4_field::view::{Acting, CameraHint, CameraRig, GenreView, Input, Painter, Representation};
use v4_field::{Actor, Command, STEP, Vec3, World};

use crate::hero::LUNGE;
use crate::master::{lunge_ticks, recovery};
use crate::state::is_broken;
use crate::tuning::PARRY_WINDOW;
use crate::{Action, ActionRpg, Move, Tuning};

/// A blade is drawn back so many degrees, and follows through as far.
const BACKSWING: f32 = 110.0;
/// How far into its clip a blow lands, in seconds.
const BLADE_LANDS: f32 = 0.43;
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
    const CAMERA: Option<CameraRig> = Some(CameraRig::ThirdPerson { distance: 3.4, shoulder: 1.5 });
    const REPRESENTATION: Representation = Representation::ArpgThirdPerson;
    const MONTAGES: &'static [(&'static str, &'static str)] =
        &[("ActionRPG.Parry", "Parry"), ("ActionRPG.Spell", "Throw")];

    type Ui = ();

    fn camera_hint(&self, (): &(), world: World<'_>, _: &Actor) -> CameraHint {
        let mut hint = CameraHint::default();
        hint.target = self.pair(world).map(|(_, master)| master.feet());
        hint
    }

    fn acting(&self, tuning: &Tuning, world: World<'_>, actor: &Actor) -> Option<Acting> {
        if is_broken(actor) {
            return Some(Acting::new("crouch", Seconds(0.0)));
        } else if actor.id() == self.master.id {
            let swing = self.master.swing?;
            let clip = match tuning.attacks.get(swing.attack)?.arc {
                ..60.0 => "thrust",
                ..100.0 => "strike-overhead",
                _ => "strike-left",
            };
            let along =
                world.now().since(swing.began).0 as f32 / swing.lands.since(swing.began).0 as f32;
            return Some(Acting::new(clip, Seconds(BLADE_LANDS * along * along)));
        }
        let own = Move::of(actor)?;
        let run = actor.pawn().running(own.verb())?;
        let (clip, cue) = match own {
            Move::Light => ("strike-right", "Light"),
            Move::Heavy => ("strike-overhead", "Heavy"),
            Move::Dodge => {
                return Some(Acting::new("roll", Seconds(2.0 * STEP * run.elapsed().0 as f32)));
            }
            _ => return None,
        };
        let age = run.elapsed().0 as f32;
        let time =
            run.time_to_cue(world.gameplay(), cue).map_or(BLADE_LANDS + age * STEP, |left| {
                BLADE_LANDS * age / (age + left.0 as f32).max(1.0)
            });
        Some(Acting::new(clip, Seconds(time)))
    }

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
        let (top, width) = match painter.is_3d() {
            true => (painter.over(master), 4.0),
            false => (Vec3::new(world.level().size().x as f32 / 2.0, 0.0, 0.45), 14.0),
        };
        let below = if painter.is_3d() { Vec3::NEG_Y * 0.09 } else { Vec3::Z * 0.25 };
        painter.bar(top, width, master.health(), DANGER);
        painter.bar(top + below, 0.57 * width, master.get("Posture") / 100.0, GOLD);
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
