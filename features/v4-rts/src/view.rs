//! The battlefield as the players see it. A unit is a few pixels.

use v4_field::v4_present::palette::{DANGER, FRIEND, GOOD, MUTED, NIGHT};
use v4_field::v4_present::{Area, Color, Readout};
use v4_field::view::{Framing, GenreView, Hud, Input, Painter};
use v4_field::{Actor, Command, IVec2, Side, Vec2, turned};

use crate::army::Order;
use crate::selection::Selection;
use crate::state::Site;
use crate::tuning::Is;
use crate::{Action, Rts, Tuning};

const UMBER: Color = Color::hex(0xc890ff);

impl GenreView for Rts {
    const FRAMING: Framing = Framing::WholeLevel;
    const DRAWS_FIGURES: bool = false;
    type Ui = Selection;

    fn controls(
        &self,
        selection: &mut Selection,
        tuning: &Tuning,
        input: Input<'_>,
    ) -> Command<Action> {
        selection.update(tuning, input);
        Command::IDLE.with_all(selection.action(tuning, input))
    }

    fn draw(&self, selection: &Selection, tuning: &Tuning, painter: &mut Painter<'_, '_>) {
        self.paint(painter, tuning, selection);
    }

    fn readout(&self, hud: Hud<'_>, name: &str) -> Option<Readout<'static>> {
        let (world, words) = (hud.world(), hud.words());
        let figures = [
            ("umber", self.umber.into()),
            ("own", world.standing(Side::Friend).count().into()),
            ("brood", world.standing(Side::Foe).count().into()),
            ("wait", (self.waves.wait(world).0.ceil() as u32).into()),
        ];
        (name == "forces").then(|| Readout::Text(words.with("rts-forces", &figures).to_uppercase()))
    }
}

impl Rts {
    fn paint(&self, painter: &mut Painter<'_, '_>, tuning: &Tuning, selection: &Selection) {
        let world = painter.world();
        for (site, actor) in self.sites.iter().filter_map(|it| Some((it, world.actor(it.id)?))) {
            building(painter, tuning, site, actor);
        }
        let mut goals = Vec::new();
        for (unit, actor) in self.army.units.iter().filter_map(|it| Some((it, world.actor(it.id)?)))
        {
            let is_selected = selection.units.contains(unit.id);
            let (at, nose) =
                (painter.pixel(actor.at).as_ivec2(), (actor.facing * 2.4).round().as_ivec2());
            let cloth = color_of(painter, tuning, actor).mixed(NIGHT, 0.6 * (1.0 - actor.health()));
            let (rim, half) = (
                if is_selected { Color::WHITE } else { NIGHT },
                IVec2::splat((actor.radius() * 7.0) as i32),
            );
            let scene = painter.scene();
            for grown in [IVec2::X, IVec2::Y] {
                scene.fill(Area::new(at - half - grown, 2 * (half + grown)), rim);
            }
            scene.fill(Area::new(at - half, 2 * half), cloth);
            scene.fill(
                Area::new(at + nose - 1, IVec2::splat(2)),
                if unit.is_laden { UMBER } else { cloth.mixed(Color::WHITE, 0.6) },
            );
            match unit.order {
                Order::Move(spot) if is_selected => goals.push((spot.at, GOOD)),
                Order::Assault(spot) if is_selected => goals.push((spot.at, DANGER)),
                _ => {}
            }
            goals.dedup();
        }
        goals.into_iter().take(4).for_each(|(at, color)| painter.beacon(at, color));
        if let Some([one, other]) = selection.drag {
            painter.block(one, other, Color::WHITE.with_alpha(40));
            let corners = [one, one.with_x(other.x), other, one.with_y(other.y), one]
                .map(|it| painter.pixel(it));
            painter.scene().line(corners, 1.0, Color::WHITE);
        }
        let under = painter
            .pointer()
            .and_then(|point| world.nearest(point, |it| it.at.distance(point) < it.radius() + 0.3));
        if let Some((actor, role)) = under.and_then(|it| Some((it, tuning.role(it)?))) {
            painter.hint(
                &format!("{} {:.0}", painter.words().name(&role.name), actor.get("Health").ceil()),
                MUTED,
            );
        }
    }
}

fn color_of(painter: &Painter<'_, '_>, tuning: &Tuning, actor: &Actor) -> Color {
    let wears_livery = actor.side() == Side::Friend && tuning.is(actor) != Is::Worker;
    painter.livery().filter(|_| wears_livery).unwrap_or_else(|| painter.cloth(actor))
}

fn building(painter: &mut Painter<'_, '_>, tuning: &Tuning, site: &Site, actor: &Actor) {
    let (at, size, color) = (actor.at, actor.radius(), color_of(painter, tuning, actor));
    if actor.side() == Side::Foe {
        let throb = 0.06 * ((painter.world().now().0 % 80) as f32 / 40.0 - 1.0).abs();
        for lobe in (0..7).map(|it| at + turned(Vec2::X, 51.0 * it as f32) * size * 0.7) {
            painter.disc(lobe, size * 0.55, NIGHT);
            painter.disc(lobe, size * 0.48, color.mixed(NIGHT, 0.4));
        }
        [(0.72 + throb, color), (0.35, NIGHT), (0.18 + throb, UMBER)]
            .into_iter()
            .for_each(|(share, color)| painter.disc(at, size * share, color));
    } else {
        let roof = if site.work_left > 0.0 { MUTED.mixed(NIGHT, 0.5) } else { color };
        painter.block(at - size + 0.3, at + size + 0.4, NIGHT.with_alpha(110));
        for (inset, color) in [(0.0, NIGHT), (0.13, MUTED), (0.38, roof.mixed(NIGHT, 0.3))] {
            painter.block(at - size + inset, at + size - inset, color);
        }
        painter.block(at - size + 0.38, at + Vec2::new(size - 0.38, 0.0), roof);
        match (tuning.is(actor), actor.get("UnitAttack") > 0.0) {
            (Is::Base, _) => [(0.5, NIGHT), (0.42, MUTED), (0.24, UMBER)]
                .into_iter()
                .for_each(|it| painter.disc(at, size * it.0, it.1)),
            (_, true) => {
                painter.disc(at, size * 0.5, NIGHT);
                painter.line(at, at + actor.facing * size * 1.1, 0.3, Color::WHITE);
            }
            _ => painter.block(at + Vec2::new(size - 0.5, -0.5), at + Vec2::new(size, 0.5), NIGHT),
        }
    }
    let built = tuning.role(actor).map_or(1.0, |it| 1.0 - site.work_left / it.takes.0.max(0.1));
    let (share, color) =
        if site.work_left > 0.0 { (built, FRIEND) } else { (actor.health(), GOOD) };
    if share < 1.0 {
        painter.bar(at - Vec2::Y * (size + 0.6), 2.0 * size, share, color);
    }
}
