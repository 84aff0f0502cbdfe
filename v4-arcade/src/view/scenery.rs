//! A stage's look: layers of pictures in canvas pixels, with y pointing down from the map's top.

use glam::{Affine2, BVec2, IVec2, Vec2};
use v4_core::Tick;
use v4_core::content::ContentError;
use v4_present::{CANVAS, Color, Image, Scene, SoundBank};
use v4_tiled::{ImageSource, Layer, LayerContent, Map};

use super::pictures::{Picture, PictureId, Pictures, PlacedPicture};
use crate::geometry::HALF_VIEW;
use crate::stage::build::{Builder, VisibleLayer};
use crate::stage::map_item::{Loaded, PlacedTile, one_of};
use crate::{Rules, Stage};

/// World units to a pixel, so that the canvas shows just what is in play.
pub(super) const PIXEL: i32 = 2 * HALF_VIEW.x as i32 / CANVAS.x;
/// For a map that names no background, as the editor shows those against a plain one.
const DAYLIGHT: Color = Color::hex(0x6f9fd0);

/// Which side of the actors a layer is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Depth {
    Behind,
    InFront,
}

#[derive(Debug)]
pub(super) struct Sheet {
    pub depth: Depth,
    pub parallax: Vec2,
    pub repeats: BVec2,
    pub pictures: Vec<PlacedPicture>,
    /// None of them is wider or taller.
    pub largest: IVec2,
}

#[derive(Debug)]
pub(super) struct Scenery {
    pub background: Color,
    pub weather: Option<Weather>,
    /// The middle of the view at which every layer is where the editor shows it.
    pub(super) parallax_origin: Vec2,
    pub(super) sheets: Vec<Sheet>,
    pub(super) pictures: Vec<Picture>,
    /// For each mover: its picture, at the start of its way.
    pub movers: Vec<Option<PlacedPicture>>,
    /// For each of the stage's enemies and pickups: the map's own tile, shown in place of the sprite.
    pub enemies: Vec<Option<PlacedPicture>>,
    pub pickups: Vec<Option<PlacedPicture>>,
    /// The name of its song.
    pub music: Option<String>,
    pub warnings: Vec<ContentError>,
}

impl Sheet {
    fn paint<'a>(
        layer: &'a Layer,
        visible: VisibleLayer<'a>,
        all: &mut Pictures<'a>,
    ) -> Loaded<Sheet> {
        let mut pictures =
            visible.tiles.into_iter().map(|tile| all.tile(tile)).collect::<Loaded<Vec<_>>>()?;
        let mut repeats = BVec2::FALSE;
        if let LayerContent::Image { file, repeats: own } = &layer.content
            && layer.is_visible
        {
            repeats = *own;
            pictures.push(all.backdrop(file, layer)?);
        }
        Ok(Sheet {
            depth: if visible.is_foreground { Depth::InFront } else { Depth::Behind },
            parallax: layer.parallax,
            repeats,
            largest: pictures
                .iter()
                .map(|picture| all.all[picture.id.0].largest())
                .fold(IVec2::ZERO, IVec2::max),
            pictures,
        })
    }
}

impl Scenery {
    /// Reads the map that a stage was made from, with its images.
    pub(super) fn load(stage: &Stage, rules: &Rules, sounds: &SoundBank) -> Loaded<Scenery> {
        let map = Map::read(&stage.files, &stage.path)?;
        let Builder { tiles, visible, .. } = Builder::walk(&map, &stage.files, rules)?;
        let to_canvas = Affine2::from_scale(Vec2::splat(1.0 / PIXEL as f32)) * visible.from_top;
        let mut pictures = Pictures::new(tiles.images, to_canvas);
        let layers = map.layers.iter().zip(visible.layers);
        let sheets = layers
            .map(|(layer, tiles)| Sheet::paint(layer, tiles, &mut pictures))
            .collect::<Loaded<_>>()?;
        let enemies = own_pictures(visible.enemies, &mut pictures)?;
        let pickups = own_pictures(visible.pickups, &mut pictures)?;
        let mut mover = |(tile, shift)| {
            let picture = pictures.tile(tile)?;
            let shift = to_canvas.transform_vector2(shift).round().as_ivec2();
            Ok(PlacedPicture { at: picture.at.saturating_add(shift), ..picture })
        };
        let movers = visible.movers.into_iter().map(|tile| tile.map(&mut mover).transpose());
        let movers = movers.collect::<Loaded<_>>()?;

        let mut warnings = Vec::new();
        for file in map.tilesets.iter().flat_map(|set| set.images()) {
            if !pictures.images.has_read(file)
                && let ImageSource::Path(path) = &file.source
                && let Err(error) = stage.files.bytes(path)
            {
                warnings.push(file.element.error(format!("{error}, but no cell uses it")));
            }
        }
        let music = map.properties.text("music");
        warnings.extend(
            music
                .and_then(|song| sounds.songs().find(song).err())
                .map(|cause| map.element.error(cause)),
        );
        let weather =
            map.properties.text("weather").map(|text| one_of("weather", text, &Weather::NAMES));
        Ok(Scenery {
            background: map.background.map_or(DAYLIGHT, |[r, g, b]| Color { r, g, b, a: u8::MAX }),
            weather: weather.transpose().map_err(|cause| map.element.error(cause))?,
            parallax_origin: to_canvas.transform_point2(map.parallax_origin),
            music: music.map(str::to_owned),
            pictures: pictures.all,
            sheets,
            movers,
            enemies,
            pickups,
            warnings,
        })
    }

    pub(super) fn picture(&self, id: PictureId, tick: Tick) -> &Image {
        self.pictures[id.0].at(tick)
    }

    /// Draws the layers at `depth`, for a view whose top left is at `corner`.
    pub(super) fn draw<'a>(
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
            for PlacedPicture { id, at, paint } in &sheet.pictures {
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
                    scene.image(paint.blit(image, at));
                }
            }
        }
    }
}

/// What drifts across the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weather {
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

fn own_pictures<'a>(
    tiles: Vec<Option<PlacedTile<'a>>>,
    pictures: &mut Pictures<'a>,
) -> Loaded<Vec<Option<PlacedPicture>>> {
    tiles.into_iter().map(|tile| tile.map(|tile| pictures.tile(tile)).transpose()).collect()
}
