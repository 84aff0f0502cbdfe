//! Each storey from above, side by side.

use glam::{IVec2, Vec3, Vec3Swizzles};
use v4_present::{Color, Image, palette};

use super::raster::{Facet, Projection, Raster};
use super::{Drawing, Storey};

/// The height of a plan's label, in pixels.
const LABEL: i32 = 22;
const OTHER_STOREYS: Color = Color::hex(0x1d2136);

pub(super) struct Plan {
    pub image: Image,
    /// Where the image and the middle of its label's top go in the whole picture.
    pub corner: IVec2,
    pub label: IVec2,
    pub projection: Projection,
}

/// Lays the plans out in the columns that make them biggest. `color` gives that of a point at a height.
pub(super) fn draw(
    drawing: &Drawing,
    storeys: &[Storey],
    corner: IVec2,
    space: IVec2,
    color: impl Fn(&Storey, &Facet, f32) -> Color,
) -> Vec<Plan> {
    let (count, metres) = (storeys.len() as i32, (drawing.high - drawing.low).xz());
    let size_with = |columns: i32| {
        space / IVec2::new(columns, (count + columns - 1) / columns) - IVec2::Y * LABEL
    };
    let scale_with =
        |columns: &i32| (size_with(*columns).as_vec2() / metres).min_element().to_bits();
    let columns = (1..=count).max_by_key(scale_with).unwrap_or(1);
    let size = size_with(columns);
    let projection = Projection::fitting(
        [Vec3::X, Vec3::Z, Vec3::Y],
        [drawing.low, drawing.high].into_iter(),
        size,
        10.0,
    );
    let top = projection.project(drawing.low).y as i32;

    let plan = |(number, storey): (i32, &Storey)| {
        let mut raster = Raster::new(size, projection, palette::NIGHT);
        for facet in drawing.polygons.iter().flat_map(|polygon| &polygon.facets) {
            raster
                .triangle(facet.corners.map(|corner| corner.with_y(drawing.low.y - 10.0)), |_| {
                    OTHER_STOREYS
                });
        }
        let own = storey.polygons.iter().map(|polygon| &drawing.polygons[*polygon]);
        for facet in own.clone().flat_map(|polygon| &polygon.facets) {
            raster.triangle(facet.corners, |height| color(storey, facet, height));
        }
        raster.edges(own, 1);
        let corner = corner
            + IVec2::new(number % columns, number / columns) * (size + IVec2::Y * LABEL)
            + IVec2::Y * LABEL;
        Plan {
            image: raster.image(),
            corner,
            label: corner + IVec2::new(size.x / 2, top - 16),
            projection: projection.moved(corner),
        }
    };
    (0..).zip(storeys).map(plan).collect()
}
