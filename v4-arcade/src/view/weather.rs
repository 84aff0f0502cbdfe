//! Snow, rain and the like. Each fleck's place follows from the tick, so there is no state.

use glam::{IVec2, Vec2};
use v4_core::{Rng, Seconds, Ticks};
use v4_present::{Area, CANVAS, Color};

use super::painter::Painter;
use super::scenery::Weather;
use crate::geometry::cycle;

struct Flecks {
    count: u32,
    /// Pixels a tick, for the nearest.
    velocity: Vec2,
    size: IVec2,
    /// How far each swings from side to side.
    sway: f32,
    color: Color,
}

fn flecks(weather: Weather) -> Flecks {
    let (count, velocity, size, sway, color, alpha) = match weather {
        Weather::Snow => (90, [-0.7, 0.9], [2, 2], 6.0, 0xeef6ff, 190),
        Weather::Rain => (90, [-0.8, 9.0], [1, 9], 0.0, 0xa8c0e0, 90),
        Weather::Embers => (40, [-0.5, -0.7], [2, 1], 9.0, 0xffb040, 170),
        Weather::Spores => (45, [0.15, -0.25], [2, 2], 12.0, 0xc0f0a0, 110),
        Weather::Mist => (60, [0.3, 1.6], [1, 3], 4.0, 0xe0f4ff, 90),
    };
    let color = Color::hex(color).with_alpha(alpha);
    Flecks { count, velocity: velocity.into(), size: size.into(), sway, color }
}

impl Painter<'_> {
    pub(super) fn weather(&mut self) {
        let Some(flecks) = self.scenery.weather.map(flecks) else { return };
        let (mut rng, time) = (Rng::new(0), self.clock().0);
        for _ in 0..flecks.count {
            let (start, nearness) = (Vec2::new(rng.unit(), rng.unit()), rng.between(0.4..1.0));
            let swing = cycle(Ticks(time.wrapping_add(rng.below(600))), Seconds(3.0)) * flecks.sway;
            let moved = (flecks.velocity * time as f32 - self.corner.as_vec2()) * nearness;
            let at = (start * CANVAS.as_vec2() + moved + swing.with_y(0.0)).as_ivec2();
            let size = (flecks.size.as_vec2() * nearness).round().as_ivec2().max(IVec2::ONE);
            self.scene.fill(Area::new(at.rem_euclid(CANVAS), size), flecks.color);
        }
    }
}
