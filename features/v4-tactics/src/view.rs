//! The camp as the player sees it, with the squad's plans.

use v4_field::v4_input::{Button, Control};
use v4_field::v4_present::palette::{DANGER, FRIEND, GOLD, GOOD, MUTED, NIGHT};
use v4_field::v4_present::{Color, Readout};
use v4_field::view::{CameraRig, GenreView, Hud, Input, Painter, Representation};
use v4_field::{Actor, ActorId, Command, Point, Side, Terrain, Vec2, World};

use crate::state::Task;
use crate::{Action, Order, Tactics, Tuning};

const MAX_POINTS: f32 = 8.0;
/// How near a click must be to somebody, in metres.
const SLACK: f32 = 1.0;

/// Whom a click there would mean.
fn under<'a>(world: World<'a>, point: Vec2, side: Side) -> Option<&'a Actor> {
    world.nearest(point, |it| it.side() == side && it.is_up() && it.at.distance(point) < SLACK)
}

impl GenreView for Tactics {
    const CAMERA: Option<CameraRig> = Some(CameraRig::Overhead { distance: 30.0 });
    const REPRESENTATION: Representation = Representation::TacticsTopDown;
    const MONTAGES: &'static [(&'static str, &'static str)] = &[("Tactics.Gadget", "Throw")];

    /// The specialist whom the player has selected.
    type Ui = Option<ActorId>;

    fn controls(&self, selected: &mut Self::Ui, _: &Tuning, input: Input<'_>) -> Command<Action> {
        Command::IDLE.with_all(self.action(selected, input))
    }

    fn focus<'a>(&self, selected: &Self::Ui, world: World<'a>) -> Option<&'a Actor> {
        let member =
            self.squad.iter().find(|member| Some(member.id) == *selected).or(self.squad.first());
        member.map(|member| member.id).or(*selected).map_or(world.hero(), |id| world.actor(id))
    }

    fn draw(&self, _: &Self::Ui, tuning: &Tuning, painter: &mut Painter<'_, '_>) {
        self.paint(painter, tuning);
    }

    fn readout(&self, hud: Hud<'_>, name: &str) -> Option<Readout<'static>> {
        match name {
            "objective" => Some(Readout::Text(
                hud.words()
                    .with("tactics-objective", &[("left", self.officers.into())])
                    .to_uppercase(),
            )),
            "ActionPoints" => hud.gauge(name, MAX_POINTS),
            _ => None,
        }
    }
}

impl Tactics {
    fn action(&self, selected: &mut Option<ActorId>, input: Input<'_>) -> Option<Action> {
        let world = input.world();
        let id = *selected.insert(self.focus(selected, world)?.id());
        let order = if input.presses(Button::Action2) {
            let index = self.squad.iter().position(|member| member.id == id)?;
            *selected = Some(self.squad[(index + 1) % self.squad.len()].id);
            return None;
        } else if input.presses(Button::Action1) {
            return Some(Action::Execute(id));
        } else if input.presses(Button::Primary) {
            *selected = Some(under(world, input.pointer()?, Side::Friend)?.id());
            return None;
        } else if input.presses(Button::Secondary) {
            let point = input.pointer()?;
            under(world, point, Side::Foe)
                .map_or(Order::Move(Point::on_ground(point)), |foe| Order::TakeDown(foe.id()))
        } else {
            Order::UseGadget(Point::on_ground(
                input.pointer().filter(|_| input.presses(Button::Action5))?,
            ))
        };
        Some(if input.holds(Button::Modifier) {
            Action::Plan(id, order)
        } else {
            Action::Order(id, order)
        })
    }

    fn paint(&self, painter: &mut Painter<'_, '_>, tuning: &Tuning) -> Option<()> {
        let (world, words) = (painter.world(), painter.words());
        let is_known = |it: &Actor| {
            world
                .standing(Side::Friend)
                .any(|friend| friend.at.distance(it.at) <= friend.get("Vision"))
        };
        painter.shroud(&Vec::from_iter(
            world.standing(Side::Friend).map(|it| (it.at, it.get("Vision"))),
        ));
        painter.cones(is_known);
        let hero = painter.focus()?;
        for (member, actor) in self.squad.iter().filter_map(|it| Some((it, world.actor(it.id)?))) {
            trail(painter, actor.at, member.orders.iter(), FRIEND.with_alpha(150));
            trail(painter, actor.at, member.planned.iter(), GOLD);
            painter.ring(
                actor.at,
                0.8,
                if hero.id() == member.id { Color::WHITE } else { FRIEND.with_alpha(110) },
            );
            painter.bar(
                actor.at + Vec2::Y * 1.1,
                1.5,
                actor.get("ActionPoints") / MAX_POINTS,
                GOLD,
            );
        }
        painter.actors(is_known);
        painter.moods(is_known);
        tuning.officers(world).for_each(|it| painter.beacon(it.at, DANGER));
        world
            .level()
            .marked("exit")
            .take(usize::from(self.officers == 0))
            .for_each(|it| painter.beacon(Terrain::center(it), GOOD));

        painter.label(
            painter.over(hero),
            &words.name(&tuning.specialist(hero)?.name),
            Color::WHITE,
        );
        if self.squad.iter().any(|it| !it.planned.is_empty()) {
            painter.prompt(Control::Action1, &words.say("tactics-go"));
        }
        let foe = under(world, painter.pointer()?, Side::Foe).filter(|it| is_known(it))?;
        let known = Vec::from_iter(
            tuning.specialist(hero)?.takedowns.iter().map(|it| words.name(it.as_str())),
        );
        painter.ring(foe.at, 0.8, DANGER);
        painter.hint(&known.join(" / "), MUTED);
        Some(())
    }
}

fn trail<'a>(
    painter: &mut Painter<'_, '_>,
    mut from: Vec2,
    orders: impl Iterator<Item = &'a Task>,
    color: Color,
) {
    let world = painter.world();
    for order in orders {
        let (to, mark) = match *order {
            Task::Move(point) => (point, color),
            Task::Takedown(victim) => (world.actor(victim).map_or(from, |it| it.at), DANGER),
            Task::Gadget(point) => {
                painter.line(from, point, 0.05, GOOD);
                painter.ring(point, 0.5, GOOD);
                continue;
            }
        };
        let path = world.terrain().walkable().path(Terrain::cell(from), Terrain::cell(to));
        for dot in path.iter().flat_map(|it| it.cells().skip(1)).map(Terrain::center) {
            painter.disc(dot, 0.16, NIGHT.with_alpha(140));
            painter.disc(dot, 0.1, color);
        }
        painter.ring(to, 0.55, mark);
        from = to;
    }
}
