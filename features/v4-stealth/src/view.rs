//! The hotel as the player sees it, and what the buttons do.

use v4_core::Cell;
use v4_core::takedowns::Takedown;
use v4_field::v4_input::{Button, Control};
use v4_field::v4_present::palette::{DANGER, FRIEND, GOLD, GOOD, MUTED, NIGHT};
use v4_field::v4_present::{Area, Color, Readout};
use v4_field::view::{CameraRig, Extra, GenreView, Hud, Input, Outfit, Painter, Representation};
use v4_field::{Actor, Command, IVec2, Side, Status, Vec3Swizzles};

use crate::cover::Cover;
use crate::verbs::InReach;
use crate::{Action, Stealth, Tuning};

/// Through walls, the hero senses those within so many metres.
const INSTINCT: f32 = 15.0;
/// Muted, so that those who matter stand out.
const GOWNS: [u32; 8] =
    [0xb080a8, 0x7890b8, 0x70a098, 0xc0a878, 0x9090a8, 0xb88878, 0x9880c8, 0xc8c0c0];
const HAIRS: [u32; 5] = [0x2a2028, 0x5c3c24, 0xb89050, 0x383040, 0x7c3c24];
const SKINS: [u32; 3] = [0xffd0a8, 0xd08858, 0x8c5434];

/// Which of the open takedowns the player has turned to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choice(usize);

impl Choice {
    fn among<'a>(self, near: &InReach<'a>) -> Option<&'a Takedown> {
        near.takedowns.get(self.0 % near.takedowns.len().max(1)).copied()
    }
}

impl GenreView for Stealth {
    const CAMERA: Option<CameraRig> = Some(CameraRig::ThirdPerson { distance: 3.6, shoulder: 0.5 });
    const REPRESENTATION: Representation = Representation::StealthThirdPerson;
    const MONTAGES: &'static [(&'static str, &'static str)] =
        &[("Stealth.Distract", "Throw"), ("Stealth.Gadget", "Throw")];

    type Ui = Choice;

    fn controls(&self, choice: &mut Choice, tuning: &Tuning, input: Input<'_>) -> Command<Action> {
        let Some(hero) = input.world().hero() else { return Command::IDLE };
        let (near, aim) = (InReach::of(input.world(), tuning, hero), input.aim(hero));
        let takedown = choice
            .among(&near)
            .map(|takedown| (Button::Primary, Action::TakeDown(takedown.id.key())));
        choice.0 = near.foe.map_or(0, |_| choice.0 + usize::from(input.presses(Button::Action4)));
        let others = [
            (Button::Secondary, Action::Distract(aim)),
            (Button::Action1, Action::PickLock),
            (Button::Action2, Action::Disguise),
            (Button::Action3, Action::MoveBody),
            (Button::Action5, Action::UseGadget(aim)),
            (Button::Action6, Action::NextGadget),
        ];
        Command::walking(input.stick())
            .with_all(input.held([(Button::Modifier, Action::Sneak)]))
            .with_all(input.pressed(takedown.into_iter().chain(others)))
    }

    fn draw(&self, choice: &Choice, tuning: &Tuning, painter: &mut Painter<'_, '_>) {
        self.paint(painter, tuning, *choice);
    }

    fn readout(&self, hud: Hud<'_>, name: &str) -> Option<Readout<'static>> {
        let (world, words) = (hud.world(), hud.words());
        let text = match (name, world.actor(self.target)) {
            ("objective", _) if self.is_fulfilled => words.say("stealth-leave"),
            ("objective", Some(target)) if !target.is_up() => words.say("stealth-hide-target"),
            ("objective", Some(target)) => self.day.tell(world, target, words)?,
            _ => return None,
        };
        Some(Readout::Text(text.to_uppercase()))
    }
}

impl Stealth {
    fn paint(&self, painter: &mut Painter<'_, '_>, tuning: &Tuning, choice: Choice) -> Option<()> {
        let world = painter.world();
        let hero = world.hero()?;
        let is_known = |it: &Actor| {
            !it.is_up()
                || it.id() == self.target
                || it.is(Status::Revealed)
                || it.at.distance(hero.at) < INSTINCT
                || world.terrain().is_clear(hero.at, it.at)
        };
        painter.cones(is_known);
        if painter.is_3d() {
            self.pose_guests(painter)
        } else {
            self.paint_guests(painter)
        }
        for enforcer in
            world.standing(Side::Foe).filter(|it| is_known(it) && world.kind(it).enforcer)
        {
            painter.ring(enforcer.at, 0.8, GOLD);
        }
        let is_3d = painter.is_3d();
        if !is_3d {
            painter.ring(hero.at, 0.8, FRIEND);
        }
        painter.actors(|actor| is_3d || is_known(actor));
        painter.moods(is_known);
        self.coin.into_iter().for_each(|it| painter.disc(it, 0.15, GOLD));
        let exit = world.nearest_mark(hero, "exit").map(|place| place.xz());
        let target = world.actor(self.target).filter(|_| !self.is_fulfilled);
        let goal = target.map(|it| (it.at, DANGER)).or(exit.map(|it| (it, GOOD)))?;
        let next =
            target.and_then(|it| self.day.next(world, it)).map(|it| (it.1.position().xz(), GOLD));
        let guards = world.standing(Side::Foe).filter(|it| is_known(it)).map(|it| (it.at, MUTED));
        painter.minimap(guards.chain(next).chain([goal, (hero.at, FRIEND)]));
        painter.beacon(goal.0, goal.1);
        painter.crosshair(0.25);
        self.paint_cover(painter, tuning, hero);
        self.prompt(painter, tuning, hero, choice);
        Some(())
    }

    fn pose_guests(&self, painter: &mut Painter<'_, '_>) {
        for guest in self.gala.guests() {
            let who = guest.id().index();
            let colors =
                [GOWNS[who % GOWNS.len()], HAIRS[who % HAIRS.len()], SKINS[who % SKINS.len()]]
                    .map(Color::hex);
            let mut extra = Extra::new(
                guest.feet(),
                who,
                if who % 7 < 4 { Outfit::Guest } else { Outfit::Waiter },
                colors,
            );
            extra.velocity = guest.velocity();
            extra.facing =
                guest.facing().unwrap_or(v4_field::turned(extra.facing, 137.5 * who as f32));
            extra.size = 0.93 + 0.01 * (who % 11) as f32;
            painter.extra(extra);
        }
    }

    fn paint_guests(&self, painter: &mut Painter<'_, '_>) {
        for guest in self.gala.guests() {
            if !painter.shows(guest.position(), 0.5) {
                continue;
            }
            let (at, who) = (painter.pixel(guest.position()).as_ivec2(), guest.id().index());
            let gown = Color::hex(GOWNS[who % GOWNS.len()])
                .mixed(DANGER, if guest.is_in_panic() { 0.6 } else { 0.0 });
            // Shoulders lie across the way that it goes.
            let is_sideways = guest.facing().map_or(who % 3 == 0, |it| it.x.abs() > it.y.abs());
            let (wide, deep) =
                if is_sideways { (IVec2::Y, IVec2::X) } else { (IVec2::X, IVec2::Y) };
            let face = at + (guest.facing().unwrap_or(deep.as_vec2()) * 1.2).round().as_ivec2();
            let parts = [
                (at + 1, wide * 4 + deep * 2, NIGHT.with_alpha(120)),
                (at, wide * 4 + deep, gown.mixed(NIGHT, 0.25)),
                (at, wide * 3 + deep * 2, gown),
                (face, IVec2::ONE, Color::hex(SKINS[who % SKINS.len()])),
                (at, IVec2::ONE, Color::hex(HAIRS[who % HAIRS.len()])),
            ];
            for (middle, half, color) in parts {
                let odd = IVec2::splat((half == IVec2::ONE).into());
                painter.scene().fill(Area::new(middle - half - odd, half * 2 + odd), color);
            }
        }
    }

    fn paint_cover(&self, painter: &mut Painter<'_, '_>, tuning: &Tuning, hero: &Actor) {
        let (id, color) = match self.cover(painter.world(), tuning, hero) {
            Cover::Passing => ("stealth-passing", GOOD),
            Cover::Blending => ("stealth-blending", FRIEND),
            Cover::Trespassing => ("stealth-trespassing", GOLD),
            Cover::RedHanded => ("stealth-red-handed", GOLD),
            Cover::Blown => ("stealth-known", DANGER),
        };
        let outfit =
            tuning.outfit(hero).map(|it| painter.words().name(&it.name)).unwrap_or_default();
        let text = painter.words().with(id, &[("outfit", (&*outfit).into())]);
        painter.caption(&text, color);
    }

    fn prompt(&self, painter: &mut Painter<'_, '_>, tuning: &Tuning, hero: &Actor, choice: Choice) {
        let (world, words) = (painter.world(), painter.words());
        let near = InReach::of(world, tuning, hero);
        if hero.is_held() {
            return;
        } else if let Some(takedown) = choice.among(&near) {
            painter.prompt(Control::Primary, &words.name(takedown.id.as_str()));
        } else if let Some(foe) = near.foe {
            // Why the first of the library is not open.
            let situation = world.situation(hero, foe);
            let why = world
                .takedowns()
                .evaluate(Cell::STEALTH, &situation)
                .find_map(|it| it.1.first().copied());
            why.and_then(|it| words.find(&format!("stealth-{}", it.tag()), &[]))
                .iter()
                .for_each(|it| painter.hint(it, MUTED));
        }
        let body = match (hero.load(), near.has_bin) {
            (_, true) => "stealth-hide",
            (Some(_), _) => "stealth-drop",
            (None, _) => "stealth-drag",
        };
        let prompts = [
            (near.takedowns.len() > 1, Control::Action4, "stealth-another"),
            (near.clothes.is_some(), Control::Action2, "stealth-dress"),
            (near.body.is_some(), Control::Action3, body),
            (near.door.is_some(), Control::Action1, "stealth-pick"),
            (near.has_alarm, Control::Secondary, "stealth-pull"),
        ];
        prompts
            .into_iter()
            .filter(|it| it.0)
            .for_each(|(_, control, id)| painter.prompt(control, &words.say(id)));
    }
}
