//! A stage's look: layers of pictures in canvas pixels, with y pointing down from the map's top.

use glam::{BVec2, IVec2, Vec2};
use v4_core::Tick;
use v4_present::{Blit, CANVAS, Color, Image, Scene};

use super::pictures::{Picture, PictureId};

/// Which side of the actors a layer is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Behind,
    InFront,
}

/// What drifts across the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weather {
    Snow,
    Rain,
    Embers,
    Spores,
    Mist,
}

impl Weather {
    pub(super) const NAMES: [(&str, Weather); 5] = [
        ("snow", Weather::Snow),
        ("rain", Weather::Rain),
        ("embers", Weather::Embers),
        ("spores", Weather::Spores),
        ("mist", Weather::Mist),
    ];
}

#[derive(Debug)]
pub(super) struct Sheet {
    pub depth: Depth,
    pub parallax: Vec2,
    pub opacity: u8,
    pub repeats: BVec2,
    /// Each with its top left corner.
    pub pictures: Vec<(PictureId, IVec2)>,
    /// None of them is wider or taller.
    pub largest: IVec2,
}

#[derive(Debug)]
pub(crate) struct Scenery {
    pub background: Color,
    pub weather: Option<Weather>,
    /// The middle of the view at which every layer is where the editor shows it.
    pub(super) parallax_origin: Vec2,
    pub(super) sheets: Vec<Sheet>,
    pub(super) pictures: Vec<Picture>,
    /// For each mover: its picture, and where that starts.
    pub movers: Vec<Option<(PictureId, IVec2)>>,
}

impl Scenery {
    pub(crate) fn picture(&self, id: PictureId, tick: Tick) -> &Image {
        self.pictures[id.0].at(tick)
    }

    /// Draws the layers at `depth`, for a view whose top left is at `corner`.
    pub(crate) fn draw<'a>(
        &'a self,
        scene: &mut Scene<'a>,
        depth: Depth,
        corner: IVec2,
        tick: Tick,
    ) {
        let from_origin = (corner + CANVAS / 2).as_vec2() - self.parallax_origin;
        for sheet in self.sheets.iter().filter(|sheet| sheet.depth == depth) {
            let shift =
                ((1.0 - sheet.parallax) * from_origin).round().as_ivec2().saturating_sub(corner);
            for (id, at) in &sheet.pictures {
                let at = at.saturating_add(shift);
                let is_past = |edge: BVec2| (edge & !sheet.repeats).any();
                // Nearly all of a map is off the screen, and this costs less than finding its frame.
                if is_past(at.cmpge(CANVAS) | at.saturating_add(sheet.largest).cmple(IVec2::ZERO)) {
                    continue;
                }
                let image = self.picture(*id, tick);
                let size = image.area().size;
                let first = IVec2::select(sheet.repeats, at.rem_euclid(size) - size, at);
                let copies = IVec2::select(sheet.repeats, CANVAS / size + 2, IVec2::ONE);
                for copy in 0..copies.element_product() {
                    let at = first + size * IVec2::new(copy % copies.x, copy / copies.x);
                    scene.image(Blit::new(image, at).opacity(sheet.opacity));
                }
            }
        }
    }
}
