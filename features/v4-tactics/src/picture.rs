//! The camp as the player sees it, with the squad's plans.

use v4_field::palette::{DANGER, FRIEND, GOLD, GOOD, MUTED, NIGHT};
use v4_field::{Actor, Painter, Side, Terrain, Vec2};
use v4_present::{Color, Control};

use crate::orders::{Order, under};
use crate::{MOST_POINTS, Tactics, Tuning};

impl Tactics {
    pub(crate) fn paint(&self, painter: &mut Painter<'_, '_>, tuning: &Tuning) -> Option<()> {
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
        for (member, actor) in self.squad.iter().filter_map(|it| Some((it, world.actor(it.id)?))) {
            trail(painter, actor.at, member.orders.iter(), FRIEND.with_alpha(150));
            trail(painter, actor.at, member.planned.iter(), GOLD);
            painter.ring(
                actor.at,
                0.8,
                if world.hero()?.id() == member.id { Color::WHITE } else { FRIEND.with_alpha(110) },
            );
            painter.bar(
                actor.at + Vec2::Y * 1.1,
                1.5,
                actor.get("ActionPoints") / MOST_POINTS,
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
        let hero = world.hero()?;
        painter.label(
            hero.at - Vec2::Y * 0.9,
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
    orders: impl Iterator<Item = &'a Order>,
    color: Color,
) {
    let world = painter.world();
    for order in orders {
        let (to, mark) = match *order {
            Order::Move(point) => (point, color),
            Order::Takedown(victim) => (world.actor(victim).map_or(from, |it| it.at), DANGER),
            Order::Gadget(point) => {
                painter.line(from, point, 0.05, GOOD);
                painter.ring(point, 0.5, GOOD);
                continue;
            }
        };
        let path = world.terrain().feet().path(Terrain::cell(from), Terrain::cell(to));
        for dot in path.iter().flat_map(|it| it.cells().skip(1)).map(Terrain::center) {
            painter.disc(dot, 0.16, NIGHT.with_alpha(140));
            painter.disc(dot, 0.1, color);
        }
        painter.ring(to, 0.55, mark);
        from = to;
    }
}
