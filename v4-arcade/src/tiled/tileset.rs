use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{Affine2, IVec2, Mat2, Vec2};
use v4_core::content::Files;
use v4_present::{Area, Color};

use super::object::{Object, Properties};
use super::{Element, Read};

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;
const NUMBER: u32 = (1 << 28) - 1;

/// An image that a map names, not yet read.
#[derive(Clone, Debug)]
pub(crate) struct ImageFile {
    pub path: String,
    /// A colour that stands for clear.
    pub key: Option<Color>,
    pub element: Element,
}

impl ImageFile {
    pub(super) fn of(parent: &Element) -> Option<ImageFile> {
        let element = parent.child("image")?;
        let key = element.text_of("trans").and_then(|text| text.parse().ok());
        Some(ImageFile { path: element.path("source")?, key, element: element.clone() })
    }
}

#[derive(Debug, Default)]
pub(crate) struct Tile {
    pub class: Option<String>,
    pub properties: Properties,
    /// Its collision shapes, in its own pixels.
    pub shapes: Vec<Vec<Vec2>>,
    /// Tile ids, each with its time in milliseconds.
    pub animation: Vec<(u32, u32)>,
    image: Option<ImageFile>,
    part: Option<Area>,
}

#[derive(Debug)]
pub(crate) struct Tileset {
    sheet: Option<ImageFile>,
    tile_size: IVec2,
    margin: i32,
    spacing: i32,
    /// Added to where each tile is drawn.
    pub offset: Vec2,
    /// The point of a tile object that its position gives, from (0, 0) at the top left to (1, 1).
    pub anchor: Vec2,
    tiles: BTreeMap<u32, Tile>,
}

impl Tileset {
    fn read(element: &Element) -> Read<Tileset> {
        let sheet = ImageFile::of(element);
        let small = |key| Ok(i32::from(element.whole::<u16>(key)?.unwrap_or(0)));
        let tile_size = match sheet {
            Some(_) => IVec2::new(element.count("tilewidth")?, element.count("tileheight")?),
            None => IVec2::ONE,
        };
        let alignment = element.text_of("objectalignment").filter(|it| *it != "unspecified");
        let alignment = alignment.unwrap_or("bottomleft").to_lowercase();
        let along = |low, high| {
            0.5 + 0.5 * (f32::from(alignment.contains(high)) - f32::from(alignment.contains(low)))
        };
        let tile = |tile: &Element| Ok((tile.whole("id")?.unwrap_or(0), Tile::read(tile)?));
        Ok(Tileset {
            sheet,
            tile_size,
            margin: small("margin")?,
            spacing: small("spacing")?,
            offset: element
                .child("tileoffset")
                .map_or(Ok(Vec2::ZERO), |it| it.pair("x", "y", 0.0))?,
            anchor: Vec2::new(along("left", "right"), along("top", "bottom")),
            tiles: element.all("tile").map(tile).collect::<Read<_>>()?,
        })
    }

    /// Every image that it names.
    pub(crate) fn images(&self) -> impl Iterator<Item = &ImageFile> {
        self.sheet.iter().chain(self.tiles.values().filter_map(|tile| tile.image.as_ref()))
    }

    /// The image that holds a tile.
    pub(crate) fn image_of(&self, id: u32) -> Option<&ImageFile> {
        self.tiles.get(&id).and_then(|tile| tile.image.as_ref()).or(self.sheet.as_ref())
    }

    /// Where a tile is in that image, given all of the image; `None` if it lies outside.
    pub(crate) fn part_of(&self, id: u32, whole: Area) -> Option<Area> {
        if let Some(tile) = self.tiles.get(&id).filter(|tile| tile.image.is_some()) {
            return Some(tile.part.map_or(whole, |part| part.within(whole)))
                .filter(|it| it.size.min_element() > 0);
        }
        let pitch = self.tile_size.saturating_add(IVec2::splat(self.spacing));
        let fit = (whole.size - self.margin + self.spacing) / pitch;
        let id = i32::try_from(id).ok()?;
        let cell = IVec2::new(id.checked_rem(fit.x)?, id / fit.x);
        (fit.x > 0 && cell.y < fit.y).then(|| Area::new(cell * pitch + self.margin, self.tile_size))
    }
}

impl Tile {
    fn read(element: &Element) -> Read<Tile> {
        let mut shapes = Vec::new();
        for shape in element.all("objectgroup").flat_map(|group| group.all("object")) {
            shapes.extend(Object::read(shape, None, None)?.outline());
        }
        let frames = element.all("animation").flat_map(|animation| animation.all("frame"));
        let frame = |it: &Element| {
            Ok((it.whole("tileid")?.unwrap_or(0), it.whole("duration")?.unwrap_or(0)))
        };
        let part = Area::new(
            element.pair("x", "y", 0.0)?.as_ivec2(),
            element.pair("width", "height", 0.0)?.as_ivec2(),
        );
        Ok(Tile {
            class: element.class().map(str::to_owned),
            properties: Properties::of(element),
            shapes,
            animation: frames.map(frame).collect::<Read<_>>()?,
            image: ImageFile::of(element),
            part: Some(part).filter(|part| part.size.min_element() > 0),
        })
    }
}

/// One use of a tile, with its flips.
#[derive(Clone, Debug)]
pub(crate) struct TileRef {
    pub set: Rc<Tileset>,
    pub id: u32,
    flips: u32,
}

impl TileRef {
    /// What its tileset says about it, if anything.
    pub(crate) fn tile(&self) -> Option<&Tile> {
        self.set.tiles.get(&self.id)
    }

    /// The same for every use of this tile, however flipped.
    pub(crate) fn identity(&self) -> (usize, u32) {
        (Rc::as_ptr(&self.set).addr(), self.id)
    }

    /// Flips a tile of `size` within its own box, and gives the size of the result.
    pub(crate) fn flip(&self, mut size: Vec2) -> (Affine2, Vec2) {
        let mut flip = Affine2::IDENTITY;
        if self.flips & FLIP_DIAGONAL != 0 {
            (flip, size) =
                (Affine2::from_mat2(Mat2::from_cols(Vec2::Y, Vec2::X)), Vec2::new(size.y, size.x));
        }
        let flipped =
            Vec2::new(f32::from(self.flips & FLIP_X != 0), f32::from(self.flips & FLIP_Y != 0));
        (
            Affine2::from_translation(size * flipped)
                * Affine2::from_scale(1.0 - 2.0 * flipped)
                * flip,
            size,
        )
    }
}

/// The tilesets of a map or a template, each with the number of its first tile.
#[derive(Debug)]
pub(crate) struct Tilesets(Vec<(u32, Rc<Tileset>)>);

/// External tilesets by path, so that a map and its templates read each once.
pub(super) type Opened = BTreeMap<String, Rc<Tileset>>;

impl Tilesets {
    pub(super) fn of(parent: &Element, files: &Files, opened: &mut Opened) -> Read<Tilesets> {
        let mut sets = Vec::new();
        for element in parent.all("tileset") {
            let path = element.path("source");
            let set = match path.as_ref().and_then(|path| opened.get(path)) {
                Some(set) => set.clone(),
                None => Rc::new(Tileset::read(
                    element.follow(files, "source", "tileset")?.as_ref().unwrap_or(element),
                )?),
            };
            opened.extend(path.map(|path| (path, set.clone())));
            sets.push((element.whole("firstgid")?.unwrap_or(1), set));
        }
        sets.sort_by_key(|(first, _)| *first);
        Ok(Tilesets(sets))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Tileset> {
        self.0.iter().map(|(_, set)| &**set)
    }

    /// The tile that `user` means by `number`.
    pub(super) fn resolve(&self, number: u32, user: &Element) -> Read<TileRef> {
        let (flips, number) = (number & !NUMBER, number & NUMBER);
        let set = self.0.iter().rfind(|(first, _)| *first <= number);
        let tile = set.map(|(first, set)| TileRef { set: set.clone(), id: number - first, flips });
        tile.filter(|tile| tile.set.image_of(tile.id).is_some())
            .ok_or_else(|| user.error(format!("tile number {number} is in none of the tilesets")))
    }
}
