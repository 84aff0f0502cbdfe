use std::collections::BTreeMap;

use glam::{Affine2, IVec2, Vec2};
use v4_core::content::Files;

use crate::cells::{self, MAX_CELLS};
use crate::tileset::{Opened, Tilesets};
use crate::{BlendMode, Element, ImageFile, Object, Properties, RenderSize, Result, TileRef};

/// An orthogonal map. Lengths are its own pixels, with y pointing down.
#[derive(Debug)]
#[non_exhaustive]
pub struct Map {
    /// The width and height of a cell of the grid.
    pub tile_size: Vec2,
    /// The top left corner, which is not zero in a map that Tiled calls infinite.
    pub corner: Vec2,
    /// The width and height of the whole map.
    pub size: Vec2,
    /// The red, green and blue of the background, if the map names one.
    pub background: Option<[u8; 3]>,
    /// The middle of the view at which every layer is where the editor shows it.
    pub parallax_origin: Vec2,
    /// The map's custom properties.
    pub properties: Properties,
    /// The tilesets that the map lists.
    pub tilesets: Tilesets,
    /// The layers from back to front, with groups flattened.
    pub layers: Vec<Layer>,
    /// Where the map is written, to blame in errors.
    pub element: Element,
}

/// A layer, with what its groups add to it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Layer {
    /// Its class and its name, and then those of each group around it.
    pub labels: Vec<String>,
    /// How far the layer is moved, in pixels.
    pub offset: Vec2,
    /// How fast the layer scrolls on each axis, where 1 is with the map.
    pub parallax: Vec2,
    /// From 0 (clear) to 1.
    pub opacity: f32,
    /// How the layer's colours combine with those under it. As in Tiled, a group's mode has no effect.
    pub blend_mode: BlendMode,
    /// Whether the editor shows the layer and every group around it.
    pub is_visible: bool,
    /// The layer's tiles, objects or image.
    pub content: LayerContent,
    /// Where the layer is written, to blame in errors.
    pub element: Element,
}

/// What a [`Layer`] holds.
#[derive(Clone, Debug)]
pub enum LayerContent {
    /// Each cell that has a tile, in the order of drawing.
    Tiles(Vec<(IVec2, TileRef)>),
    /// Objects, in the order of drawing.
    Objects(Vec<Object>),
    /// One image.
    Image {
        /// The image's file.
        file: ImageFile,
        /// Whether the image is repeated along each axis.
        repeats: glam::BVec2,
    },
    /// An image layer that names no image.
    Nothing,
}

impl Map {
    /// Reads the map at `path`, with the tilesets and templates that it names. It reads no image.
    pub fn read(files: &Files, path: &str) -> Result<Map> {
        let element = Element::open(files, path, "map")?;
        if let Some(other) =
            element.text_of("orientation").filter(|it| !it.eq_ignore_ascii_case("orthogonal"))
        {
            return Err(element.error(format!(
                "it is {other}, so it is not a side-scrolling map; those are orthogonal"
            )));
        }
        let tile_size =
            IVec2::new(element.count("tilewidth")?, element.count("tileheight")?).as_vec2();
        let mut opened = Opened::new();
        let tilesets = Tilesets::of(&element, files, &mut opened)?;
        let (templates, layers) = Default::default();
        let mut reader = Reader {
            files,
            map: &element,
            tilesets: &tilesets,
            opened,
            templates,
            layers,
            cells_left: MAX_CELLS,
        };
        reader.group(&element, None)?;
        let layers = reader.layers;
        let declared = (IVec2::ZERO, IVec2::new(element.count("width")?, element.count("height")?));
        let (first, last) = used_cells(&layers)
            .filter(|_| element.flag("infinite") == Some(true))
            .unwrap_or(declared);

        Ok(Map {
            tile_size,
            corner: first.as_vec2() * tile_size,
            size: (last - first).as_vec2() * tile_size,
            background: element.color("backgroundcolor"),
            parallax_origin: element.pair("parallaxoriginx", "parallaxoriginy", 0.0)?,
            properties: Properties::of(&element),
            tilesets,
            layers,
            element: element.alone(),
        })
    }

    /// The transform from the pixels of a tile of `size` to where it is drawn in `cell`, before its
    /// layer's offset. A tile that is larger than the grid stands on the bottom left corner of the cell.
    pub fn tile_placement(&self, cell: IVec2, tile: &TileRef, size: Vec2) -> Affine2 {
        let within = match tile.set.render_size {
            RenderSize::Tile => size,
            RenderSize::Grid => self.tile_size,
        };
        let corner = (cell + IVec2::Y).as_vec2() * self.tile_size - Vec2::Y * within.y;
        Affine2::from_translation(corner) * tile.placement(size, within)
    }
}

fn used_cells(layers: &[Layer]) -> Option<(IVec2, IVec2)> {
    let cells = layers.iter().flat_map(|layer| match &layer.content {
        LayerContent::Tiles(cells) => &cells[..],
        _ => &[],
    });
    cells
        .map(|(cell, _)| (*cell, cell + 1))
        .reduce(|(low, high), (from, to)| (low.min(from), high.max(to)))
}

struct Reader<'a> {
    files: &'a Files,
    map: &'a Element,
    tilesets: &'a Tilesets,
    opened: Opened,
    /// By path: the object, and its tile.
    templates: BTreeMap<String, (Element, Option<TileRef>)>,
    layers: Vec<Layer>,
    cells_left: usize,
}

impl Reader<'_> {
    fn group(&mut self, group: &Element, outer: Option<&Layer>) -> Result<()> {
        for element in &group.children {
            let content = match &*element.name {
                "layer" => self.tiles(element)?,
                "objectgroup" => self.objects(element)?,
                "imagelayer" => ImageFile::of(element)?.map_or(LayerContent::Nothing, |file| {
                    let repeats = ["repeatx", "repeaty"].map(|key| element.flag(key) == Some(true));
                    LayerContent::Image { file, repeats: repeats.into() }
                }),
                "group" => LayerContent::Nothing,
                _ => continue,
            };
            let labels =
                element.class().into_iter().chain(element.text_of("name")).map(str::to_owned);
            let layer = Layer {
                labels: labels.chain(outer.into_iter().flat_map(|it| it.labels.clone())).collect(),
                offset: element.pair("offsetx", "offsety", 0.0)?
                    + outer.map_or(Vec2::ZERO, |it| it.offset),
                parallax: element.pair("parallaxx", "parallaxy", 1.0)?
                    * outer.map_or(Vec2::ONE, |it| it.parallax),
                opacity: element.number("opacity", 1.0)? * outer.map_or(1.0, |it| it.opacity),
                blend_mode: element.choice("mode", &BlendMode::WORDS)?,
                is_visible: element.flag("visible") != Some(false)
                    && outer.is_none_or(|it| it.is_visible),
                content,
                element: element.alone(),
            };
            match &*element.name {
                "group" => self.group(element, Some(&layer))?,
                _ => self.layers.push(layer),
            }
        }
        Ok(())
    }

    fn tiles(&mut self, layer: &Element) -> Result<LayerContent> {
        let mut cells = cells::of(layer, self.map, &mut self.cells_left)?;
        let order = self.map.text_of("renderorder").unwrap_or_default().to_lowercase();
        let way = |backward| if order.contains(backward) { -1 } else { 1 };
        let (across, down) = (way("left"), way("up"));
        cells.sort_by_key(|(cell, _)| (cell.y * down, cell.x * across));
        let tile = |(cell, number)| Ok((cell, self.tilesets.resolve(number, layer)?));
        cells.into_iter().map(tile).collect::<Result<_>>().map(LayerContent::Tiles)
    }

    fn objects(&mut self, layer: &Element) -> Result<LayerContent> {
        let mut objects = Vec::new();
        for element in layer.all("object") {
            let tile = tile_of(element, self.tilesets)?;
            let template = self.template(element)?;
            let tile = tile.or(template.and_then(|(_, tile)| tile.clone()));
            objects.push(Object::read(element, template.map(|(object, _)| object), tile)?);
        }
        if !layer.text_of("draworder").is_some_and(|order| order.eq_ignore_ascii_case("index")) {
            objects.sort_by(|a, b| a.position().y.total_cmp(&b.position().y));
        }
        Ok(LayerContent::Objects(objects))
    }

    fn template(&mut self, user: &Element) -> Result<Option<&(Element, Option<TileRef>)>> {
        let Some(path) = user.path("template") else { return Ok(None) };
        if !self.templates.contains_key(&path)
            && let Some(root) = user.follow(self.files, "template", "template")?
        {
            let object = root.child("object").ok_or_else(|| root.error("it has no object"))?;
            let tile = tile_of(object, &Tilesets::of(&root, self.files, &mut self.opened)?)?;
            self.templates.insert(path.clone(), (object.clone(), tile));
        }
        Ok(self.templates.get(&path))
    }
}

fn tile_of(object: &Element, tilesets: &Tilesets) -> Result<Option<TileRef>> {
    object
        .whole("gid")?
        .filter(|number| *number != 0)
        .map(|number| tilesets.resolve(number, object))
        .transpose()
}
