//! The house as the player sees it, and what the buttons do.

use v4_core::Cell;
use v4_core::takedowns::Takedown;
use v4_field::v4_input::{Button, Control};
use v4_field::v4_present::palette::{DANGER, FRIEND, GOLD, GOOD, MUTED};
use v4_field::v4_present::{Color, Readout};
use v4_field::view::{CameraRig, GenreView, Hud, Input, Painter, Representation};
use v4_field::{Actor, Command, ServerGenre, Side, Status, Vec3};

use crate::state::{Cover, Task};
use crate::verbs::InReach;
use crate::{Action, Stealth, Tuning};

const POISON: Color = Color::hex(0xb080ff);

/// Which of the open takedowns the player has turned to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choice(usize);

impl Choice {
    fn among<'a>(self, near: &InReach<'a>) -> Option<&'a Takedown> {
        near.takedowns.get(self.0 % near.takedowns.len().max(1)).copied()
    }
}

impl GenreView for Stealth {
    const CAMERA: Option<CameraRig> =
        Some(CameraRig::ThirdPerson { distance: 3.2, shoulder: 0.55 });
    const REPRESENTATION: Representation = Representation::StealthThirdPerson;
    const MONTAGES: &'static [(&'static str, &'static str)] =
        &[("Stealth.Distract", "Throw"), ("Stealth.Gadget", "Throw")];

    type Ui = Choice;

    fn controls(&self, choice: &mut Choice, tuning: &Tuning, input: Input<'_>) -> Command<Action> {
        let Some(hero) = input.player() else { return Command::IDLE };
        let (near, aim) = (InReach::of(input.world(), tuning, hero), input.aim(hero));
        let takedown = choice
            .among(&near)
            .map(|takedown| (Button::Primary, Action::TakeDown(takedown.id.key())));
        choice.0 = near.foe.map_or(0, |_| choice.0 + usize::from(input.presses(Button::Action4)));
        let tampers = self.agent(hero.id()).is_some_and(|agent| agent.tampering(&near).is_some());
        let others = [
            (Button::Secondary, Action::Distract(aim)),
            (Button::Action1, if tampers { Action::Poison } else { Action::PickLock }),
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
            ("objective", Some(_)) => self.timetable(world, words)?,
            ("light", _) => {
                let light =
                    hud.focus().map(|hero| world.level().light(hero.square()) * hero.exposure)?;
                return Some(Readout::Gauge(words.say("stealth-light").to_uppercase(), light));
            }
            _ => return None,
        };
        Some(Readout::Text(text.to_uppercase()))
    }
}

impl Stealth {
    fn paint(&self, painter: &mut Painter<'_, '_>, tuning: &Tuning, choice: Choice) -> Option<()> {
        let (world, hero, is_3d) = (painter.world(), painter.focus()?, painter.is_3d());
        let is_known = |actor: &Actor| {
            !actor.is_up()
                || actor.is(Status::Revealed)
                || self.reveals(world, actor)
                || world.geometry().is_clear(hero, actor)
        };
        let is_near = |actor: &Actor| is_known(actor) && (actor.height - hero.height).abs() < 2.0;
        painter.cones(|foe| is_near(foe) && (!is_3d || world.suspects(foe, hero)));
        self.draw_guests(painter);
        for foe in world.standing(Side::Foe).filter(|foe| is_near(foe) && world.kind(foe).enforcer)
        {
            painter.ring(foe, 0.8, GOLD);
        }
        for agent in world.players().filter(|agent| !is_3d || agent.id() != hero.id()) {
            painter.ring(agent, 0.8, FRIEND);
        }
        painter.actors(|actor| is_3d || is_known(actor));
        painter.moods(is_near);
        self.agents
            .iter()
            .filter_map(|agent| agent.coin)
            .for_each(|at| painter.disc(at, 0.15, GOLD));
        let agent = self.agent(hero.id())?;
        let wanted = if agent.has_poison { "glass" } else { "poison" };
        let hints = Vec::from_iter(
            world.level().marked_squares(wanted).filter(|_| self.poisoned.is_empty()),
        );
        for square in hints
            .iter()
            .chain(&self.poisoned)
            .filter(|square| square.storey == hero.square().storey)
        {
            painter.ring(*square, 0.9, POISON);
        }
        let target = world.actor(self.target).filter(|_| !self.is_fulfilled);
        let exit = || Some((world.nearest_mark(hero, "exit")?, GOOD));
        let (goal, color) = target.map(|target| (target.feet(), DANGER)).or_else(exit)?;
        let next = target.and(self.next_stop(world)).map(|(stop, _)| (stop.position(), GOLD));
        let guards =
            world.standing(Side::Foe).filter(|foe| is_near(foe)).map(|foe| (foe.feet(), MUTED));
        let dots = guards
            .chain(hints.iter().map(|square| (square.center(), POISON)))
            .chain(next)
            .chain([(goal, color)])
            .chain(world.players().map(|agent| (agent.feet(), FRIEND)));
        painter.minimap(dots.map(|(at, color): (Vec3, _)| (v4_field::Vec3Swizzles::xz(at), color)));
        painter.beacon(goal, color);
        painter.crosshair(0.25);
        paint_cover(painter, tuning, hero, agent.cover);
        self.prompt(painter, tuning, hero, choice);
        Some(())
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
        let tampering = self.agent(hero.id()).and_then(|agent| agent.tampering(&near));
        let prompts = [
            (near.takedowns.len() > 1, Control::Action4, "stealth-another"),
            (near.clothes.is_some(), Control::Action2, "stealth-dress"),
            (near.body.is_some(), Control::Action3, body),
            (near.door.is_some() && tampering.is_none(), Control::Action1, "stealth-pick"),
            (
                matches!(tampering, Some(Task::TakingPoison)),
                Control::Action1,
                "stealth-take-poison",
            ),
            (matches!(tampering, Some(Task::Poisoning(_))), Control::Action1, "stealth-poison"),
            (near.has_alarm, Control::Secondary, "stealth-pull"),
        ];
        prompts
            .into_iter()
            .filter(|it| it.0)
            .for_each(|(_, control, id)| painter.prompt(control, &words.say(id)));
    }
}

fn paint_cover(painter: &mut Painter<'_, '_>, tuning: &Tuning, hero: &Actor, cover: Cover) {
    let (id, color) = match cover {
        Cover::Passing => ("stealth-passing", GOOD),
        Cover::Blending => ("stealth-blending", FRIEND),
        Cover::Trespassing => ("stealth-trespassing", GOLD),
        Cover::RedHanded => ("stealth-red-handed", GOLD),
        Cover::Blown => ("stealth-known", DANGER),
    };
    let outfit =
        tuning.outfit(hero).map(|worn| painter.words().name(&worn.name)).unwrap_or_default();
    let text = painter.words().with(id, &[("outfit", (&*outfit).into())]);
    painter.caption(&text, color);
}
