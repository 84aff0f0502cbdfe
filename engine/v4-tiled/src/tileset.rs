use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{Affine2, IVec2, Mat2, Vec2};
use v4_core::content::Files;

use crate::shape::Shape;
use crate::{Element, ImageFile, ImagePart, Outline, Properties, Result};

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;
const NUMBER: u32 = (1 << 28) - 1;

/// The size at which the tiles of a tileset are drawn in a tile layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RenderSize {
    /// The tile's own size.
    #[default]
    Tile,
    /// The size of a cell of the map's grid.
    Grid,
}

/// How a tile fills a box that is not of its own size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FillMode {
    /// The tile is stretched to the box.
    #[default]
    Stretch,
    /// The tile keeps its proportions, and is as large as fits in the middle of the box.
    PreserveAspectFit,
}

impl FillMode {
    /// The size at which a tile of `size` is drawn in a box of size `within`.
    pub fn fit(self, size: Vec2, within: Vec2) -> Vec2 {
        match self {
            FillMode::Stretch => within,
            FillMode::PreserveAspectFit => size * (within / size).min_element(),
        }
    }
}

/// What a tileset says about one of its tiles.
#[derive(Debug, Default)]
pub struct Tile {
    /// The tile's class (in older files, its type).
    pub class: Option<String>,
    /// The tile's custom properties.
    pub properties: Properties,
    /// Its collision shapes, in its own pixels.
    pub shapes: Vec<Outline>,
    /// Tile ids, each with its time in milliseconds.
    pub animation: Vec<(u32, u32)>,
    image: Option<ImageFile>,
    part: Option<ImagePart>,
}

/// One sheet of tiles, or a collection of images.
#[derive(Debug)]
pub struct Tileset {
    sheet: Option<ImageFile>,
    tile_size: IVec2,
    margin: i32,
    spacing: i32,
    /// Added to where each tile is drawn. It is in the tile's own pixels, so it scales with the tile.
    pub offset: Vec2,
    /// The size at which tiles are drawn in a tile layer.
    pub render_size: RenderSize,
    /// How a tile fills a cell or an object that is not of its own size.
    pub fill_mode: FillMode,
    /// The point of a tile object that its position gives, from (0, 0) at the top left to (1, 1).
    pub anchor: Vec2,
    tiles: BTreeMap<u32, Tile>,
}

impl Tileset {
    fn read(element: &Element) -> Result<Tileset> {
        let sheet = ImageFile::of(element)?;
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
            render_size: element.choice(
                "tilerendersize",
                &[("tile", RenderSize::Tile), ("grid", RenderSize::Grid)],
            )?,
            fill_mode: element.choice(
                "fillmode",
                &[
                    ("stretch", FillMode::Stretch),
                    ("preserve-aspect-fit", FillMode::PreserveAspectFit),
                ],
            )?,
            anchor: Vec2::new(along("left", "right"), along("top", "bottom")),
            tiles: element.all("tile").map(tile).collect::<Result<_>>()?,
        })
    }

    /// Every image that it names.
    pub fn images(&self) -> impl Iterator<Item = &ImageFile> {
        self.sheet.iter().chain(self.tiles.values().filter_map(|tile| tile.image.as_ref()))
    }

    /// Whether a tile has an image of its own, and is not cut from the tileset's sheet.
    pub fn has_own_image(&self, id: u32) -> bool {
        self.tiles.get(&id).is_some_and(|tile| tile.image.is_some())
    }

    /// The image that holds a tile.
    pub fn image_of(&self, id: u32) -> Option<&ImageFile> {
        self.tiles.get(&id).and_then(|tile| tile.image.as_ref()).or(self.sheet.as_ref())
    }

    /// Where a tile is in its image, given the size of that image; `None` if it lies outside.
    pub fn part_of(&self, id: u32, image_size: IVec2) -> Option<ImagePart> {
        if let Some(tile) = self.tiles.get(&id).filter(|tile| tile.image.is_some()) {
            let part = tile.part.unwrap_or(ImagePart { at: IVec2::ZERO, size: image_size });
            let at = part.at.max(IVec2::ZERO);
            let size = part.at.saturating_add(part.size).min(image_size).saturating_sub(at);
            return (size.min_element() > 0).then_some(ImagePart { at, size });
        }
        let pitch = self.tile_size.saturating_add(IVec2::splat(self.spacing));
        let fit = (image_size - self.margin).saturating_add(IVec2::splat(self.spacing)) / pitch;
        let id = i32::try_from(id).ok()?;
        let cell = IVec2::new(id.checked_rem(fit.x)?, id / fit.x);
        (fit.x > 0 && cell.y < fit.y)
            .then(|| ImagePart { at: cell * pitch + self.margin, size: self.tile_size })
    }

    /// The size of a tile in pixels, where the tileset tells it without the image being read.
    pub fn size_of(&self, id: u32) -> Option<IVec2> {
        match self.tiles.get(&id).and_then(|tile| tile.image.as_ref()) {
            Some(image) => Some(self.part_of(id, image.size?)?.size),
            None => Some(self.tile_size),
        }
    }
}

impl Tile {
    fn read(element: &Element) -> Result<Tile> {
        let mut shapes = Vec::new();
        for shape in element.all("objectgroup").flat_map(|group| group.all("object")) {
            shapes.extend(Shape::read(shape)?.outline(Vec2::ZERO));
        }
        let frames = element.all("animation").flat_map(|animation| animation.all("frame"));
        let frame = |it: &Element| {
            Ok((it.whole("tileid")?.unwrap_or(0), it.whole("duration")?.unwrap_or(0)))
        };
        let part = ImagePart {
            at: element.pair("x", "y", 0.0)?.as_ivec2(),
            size: element.pair("width", "height", 0.0)?.as_ivec2(),
        };
        Ok(Tile {
            class: element.class().map(str::to_owned),
            properties: Properties::of(element),
            shapes,
            animation: frames.map(frame).collect::<Result<_>>()?,
            image: ImageFile::of(element)?,
            part: Some(part).filter(|part| part.size.min_element() > 0),
        })
    }
}

/// One use of a tile, with its flips.
#[derive(Clone, Debug)]
pub struct TileRef {
    /// The tileset that the tile is from.
    pub set: Rc<Tileset>,
    /// The tile's number in that tileset, from 0.
    pub id: u32,
    flips: u32,
}

impl TileRef {
    /// What its tileset says about it, if anything.
    pub fn tile(&self) -> Option<&Tile> {
        self.set.tiles.get(&self.id)
    }

    /// A key that is equal for every use of this tile in a map, however flipped.
    pub fn identity(&self) -> (usize, u32) {
        (Rc::as_ptr(&self.set).addr(), self.id)
    }

    /// The transform from the pixels of a tile of `size` to a box of size `within`, counted from the
    /// box's top left. It applies the tile's flips and its tileset's fill mode and offset.
    pub(crate) fn placement(&self, size: Vec2, within: Vec2) -> Affine2 {
        let drawn = self.set.fill_mode.fit(size, within);
        let offset = self.set.offset * (drawn / size);
        let (flip, flipped) = self.flip(size);
        // A diagonal flip turns the box too, which then stands on the same bottom left corner.
        let (turned, drawn) = (self.flip(within).1, self.flip(drawn).1);
        let corner = Vec2::Y * (within.y - turned.y) + (turned - drawn) / 2.0;
        Affine2::from_translation(corner + offset) * Affine2::from_scale(drawn / flipped) * flip
    }

    /// Flips a tile of `size` within its own box, and gives the size of the result.
    pub fn flip(&self, mut size: Vec2) -> (Affine2, Vec2) {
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
pub struct Tilesets(Vec<(u32, Rc<Tileset>)>);

/// External tilesets by path, so that a map and its templates read each once.
pub(crate) type Opened = BTreeMap<String, Rc<Tileset>>;

impl Tilesets {
    pub(crate) fn of(parent: &Element, files: &Files, opened: &mut Opened) -> Result<Tilesets> {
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

    /// Each tileset, in the order of its tiles' numbers.
    pub fn iter(&self) -> impl Iterator<Item = &Tileset> {
        self.0.iter().map(|(_, set)| &**set)
    }

    /// The tile that `user` means by `number`.
    pub(crate) fn resolve(&self, number: u32, user: &Element) -> Result<TileRef> {
        let (flips, number) = (number & !NUMBER, number & NUMBER);
        let set = self.0.iter().rfind(|(first, _)| *first <= number);
        let tile = set.map(|(first, set)| TileRef { set: set.clone(), id: number - first, flips });
        match tile {
            Some(tile) if tile.set.image_of(tile.id).is_some() => Ok(tile),
            Some(tile) if tile.tile().is_some() => {
                Err(user.error(format!("tile number {number} has no image in its tileset")))
            }
            _ => Err(user.error(format!("tile number {number} is in none of the tilesets"))),
        }
    }
}
