//! A plan of each storey, as the ground of a picture of people.

use glam::{IVec2, Vec2, Vec3};
use v4_navigation::NavMesh;
use v4_present::{Align, Blit, Color, Scene, palette};

use super::Drawing;
use super::plans::{self, Plan};
use super::storeys::{self, Storey};

/// Under the plans, in pixels.
const CAPTION: i32 = 36;
/// The colours of a storey's floor, and of stairs at their furthest from it.
const FLOOR: Color = Color::hex(0x333b58);
const STAIRS: Color = Color::hex(0x5d6a94);

pub(crate) struct StoreyPlans {
    drawing: Drawing,
    storeys: Vec<Storey>,
    plans: Vec<Plan>,
    pub size: IVec2,
}

impl StoreyPlans {
    /// In a picture about `side` pixels wide.
    pub(crate) fn new(mesh: &NavMesh, side: i32) -> StoreyPlans {
        let drawing = Drawing::new(mesh);
        let (storeys, space) = (storeys::split(&drawing), IVec2::new(side * 5 / 4, side * 7 / 8));
        let color = |storey: &Storey, _: &_, height: f32| {
            FLOOR.mixed(
                STAIRS,
                ((height - storey.low) / (storey.high - storey.low).max(3.0)).clamp(0.0, 1.0),
            )
        };
        let plans = plans::draw(&drawing, &storeys, IVec2::ZERO, space, color);
        StoreyPlans { drawing, storeys, plans, size: space + IVec2::Y * CAPTION }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let mut scene = Scene::sized(palette::NIGHT, self.size);
        for (number, (plan, storey)) in (1..).zip(self.plans.iter().zip(&self.storeys)) {
            scene.image(Blit::new(&plan.image, plan.corner));
            scene.text(storey.label(number), plan.label, Align::Center, 1, palette::MUTED);
        }
        scene
    }

    /// Where a point is drawn, on the plan of the storey that it is on or nearest to.
    pub(crate) fn pixel(&self, point: Vec3) -> Vec2 {
        let plans = self.plans.iter().zip(&self.storeys);
        let nearest =
            plans.min_by_key(|(_, storey)| storey.distance(&self.drawing, point).to_bits());
        nearest.map_or(Vec2::ZERO, |(plan, _)| plan.projection.project(point).truncate())
    }

    pub(crate) fn length(&self, metres: f32) -> f32 {
        let project = |point| self.plans[0].projection.project(point).x;
        project(Vec3::X * metres) - project(Vec3::ZERO)
    }
}
