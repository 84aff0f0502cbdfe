//! The building as the player sees it, and what the buttons do.

use v4_field::v4_input::{Button, Control};
use v4_field::v4_present::palette::{DANGER, FRIEND, GOOD, NIGHT};
use v4_field::v4_present::{Color, Readout};
use v4_field::view::{GenreView, Hud, Input, Painter};
use v4_field::{Actor, Command, Look, Point, Side, Status, Terrain, Vec2, is_within_arc};

use crate::{Action, Tactical, Tuning, gunplay, verbs};

/// With this few left, they are pointed out.
const STRAGGLERS: usize = 3;
/// With no mouse, the gun finds a foe within so many degrees.
const ASSIST: f32 = 70.0;

impl GenreView for Tactical {
    type Ui = ();

    fn controls(&self, (): &mut (), _: &Tuning, input: Input<'_>) -> Command<Action> {
        let world = input.world();
        let Some(hero) = input.player() else { return Command::IDLE };
        let is_ahead = |it: &Actor| {
            it.side() == Side::Foe
                && it.is_up()
                && is_within_arc(hero.facing, it.at - hero.at, ASSIST)
                && world.is_in_sight(hero.at, it.at)
        };
        let target = input.pointer().or_else(|| Some(world.nearest(hero.at, is_ahead)?.at));
        let aim = target.map_or(input.aim(hero), Point::on_ground);
        let held = [
            (Button::Modifier, Action::Sprint),
            (Button::Secondary, Action::Aim),
            (Button::Primary, Action::Fire),
        ];
        let pressed = [
            (Button::Action1, Action::Breach),
            (Button::Action2, Action::Reload),
            (Button::Action3, Action::Melee),
            (Button::Action4, Action::Throw(aim)),
            (Button::Action5, Action::UseGadget(aim)),
            (Button::Action6, Action::NextGadget),
        ];
        let command = Command::walking(input.stick())
            .with_all(input.held(held))
            .with_all(input.pressed(pressed));
        match target {
            Some(target) => command.looking(Look::along(hero.toward(target))),
            None => command,
        }
    }

    fn draw(&self, (): &(), tuning: &Tuning, painter: &mut Painter<'_, '_>) {
        let world = painter.world();
        let Some(hero) = painter.focus() else { return };
        let is_known = |it: &Actor| {
            it.is(Status::Revealed) || it.side() == hero.side() || world.is_in_sight(hero.at, it.at)
        };
        for at in self.supplies.iter().copied().map(Terrain::center) {
            let parts = [
                (0.42, 0.34, NIGHT),
                (0.36, 0.28, Color::WHITE),
                (0.2, 0.07, GOOD),
                (0.07, 0.2, GOOD),
            ];
            parts.into_iter().for_each(|(x, y, color)| {
                painter.block(at - Vec2::new(x, y), at + Vec2::new(x, y), color)
            });
        }
        painter.actors(|it| !it.is_up());
        painter.fog(hero.at);
        let (spread, range) =
            (gunplay::spread(hero, tuning), world.kind(hero).gun.map_or(0.0, |it| it.range));
        painter.fan(hero.at, hero.facing, 2.0 * spread, range, FRIEND.with_alpha(26));
        painter.actors(|it| it.is_up() && is_known(it));
        painter.moods(is_known);
        for foe in world.standing(Side::Foe).filter(|it| is_known(it) && gunplay::is_pinned(it)) {
            painter.label(foe.at + Vec2::Y * 1.3, &painter.words().say("tactical-pinned"), FRIEND);
        }
        if self.left <= STRAGGLERS {
            world.standing(Side::Foe).for_each(|it| painter.beacon(it.at, DANGER));
        }
        if world.door_near(hero.at, verbs::KICK).is_some() && !hero.is_held() {
            painter.prompt(Control::Action1, &painter.words().say("tactical-kick"));
        }
        painter.crosshair(0.3);
    }

    fn readout(&self, hud: Hud<'_>, name: &str) -> Option<Readout<'static>> {
        let (world, words) = (hud.world(), hud.words());
        let hero = hud.focus()?;
        let text = match name {
            "objective" => {
                let counts = [
                    ("left", self.left.into()),
                    ("grenades", world.charges(hero, gunplay::THROW).into()),
                ];
                words.with("tactical-objective", &counts)
            }
            "Ammo" if hero.pawn().is_running(gunplay::RELOAD) => words.say("tactical-reloading"),
            "Ammo" => words.with("tactical-ammo", &[("rounds", (hero.get("Ammo") as u32).into())]),
            _ => return None,
        };
        Some(Readout::Text(text.to_uppercase()))
    }
}
