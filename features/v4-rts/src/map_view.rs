//! Units and buildings on the map, where a unit is a few pixels.

use v4_field::v4_present::palette::{MUTED, NIGHT};
use v4_field::v4_present::{Area, Color};
use v4_field::view::Painter;
use v4_field::{Actor, IVec2, Vec2, turned};

use crate::Tuning;
use crate::army::Unit;
use crate::colors::{UMBER, color_of};
use crate::state::Site;
use crate::tuning::{Is, Shape};

pub(crate) fn unit(painter: &mut Painter<'_, '_>, unit: &Unit, actor: &Actor, is_selected: bool) {
    let (at, metre) =
        (painter.pixel(actor), painter.pixel(actor.at + 1.0).x - painter.pixel(actor).x);
    let (at, nose) = (at.as_ivec2(), (actor.facing * 0.3 * metre).round().as_ivec2());
    let cloth = color_of(painter, actor).mixed(NIGHT, 0.6 * (1.0 - actor.health()));
    let half = IVec2::splat(((actor.radius() * 0.9 * metre) as i32).max(1));
    let scene = painter.scene();
    for grown in [IVec2::X, IVec2::Y] {
        scene.fill(
            Area::new(at - half - grown, 2 * (half + grown)),
            if is_selected { Color::WHITE } else { NIGHT },
        );
    }
    scene.fill(Area::new(at - half, 2 * half), cloth);
    let tip = if unit.is_laden { UMBER } else { cloth.mixed(Color::WHITE, 0.6) };
    scene.fill(Area::new(at + nose - half / 2, half.min(IVec2::splat(2))), tip);
}

pub(crate) fn building(painter: &mut Painter<'_, '_>, tuning: &Tuning, site: &Site, actor: &Actor) {
    let (at, size, color) = (actor.at, actor.radius(), color_of(painter, actor));
    if tuning.shape(painter.world(), actor) == Shape::Hive {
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
}
