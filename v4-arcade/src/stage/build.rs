//! Walks a map's layers, and sorts what it finds into terrain, markers and scenery.

use std::path::Path;

use glam::{Affine2, IVec2, Vec2};
use v4_core::content::{ContentError, Files};
use v4_tiled::{Element, Layer, LayerContent, Map, Object, TileRef};

use super::map_item::{Loaded, MapItem, PlacedTile, corners};
use super::role::Role;
use super::tile_shapes::TileShapes;
use super::{Layout, Stage, StageStamp, outline};
use crate::Rules;
use crate::geometry::{HALF_VIEW, Rect, TILE};
use crate::terrain::{Material, Mover, Terrain, Zone};

/// The newest `stage-version` property of a map that this build knows.
const VERSION: f32 = 1.0;
/// In world units: 10,000 tiles by 1,000.
const LARGEST: IVec2 = IVec2::new(500_000, 50_000);
/// Boxes made, edges looked at and cells of the index filled, for one stage.
const MAX_WORK: u64 = 50_000_000;
const WORK_FOR_A_BOX: u64 = 10;
/// A drawn hero has some air around it.
const HERO_PICTURE_TO_BODY: f32 = 1.1;

/// Which of a map's tiles are to be seen, and where. The simulation has no use for it.
#[derive(Default)]
pub(crate) struct VisibleTiles<'a> {
    /// From the map's pixels to world units, with y down from the top of the stage.
    pub from_top: Affine2,
    /// In the order of the map's layers.
    pub layers: Vec<VisibleLayer<'a>>,
    /// In the order of the stage's own lists.
    pub enemies: Vec<Option<PlacedTile<'a>>>,
    pub pickups: Vec<Option<PlacedTile<'a>>>,
    /// Each with how far its way starts from where the map has it, in the map's pixels.
    pub movers: Vec<Option<(PlacedTile<'a>, Vec2)>>,
}

pub(crate) struct VisibleLayer<'a> {
    pub is_foreground: bool,
    pub tiles: Vec<PlacedTile<'a>>,
}

pub(crate) struct Builder<'a> {
    pub(super) map: &'a Map,
    pub(super) rules: &'a Rules,
    pub tiles: TileShapes<'a>,
    pub(super) size: IVec2,
    /// From the map's pixels.
    pub(super) to_world: Affine2,
    work: u64,
    blocks: Vec<(Rect, Material)>,
    pub(super) movers: Vec<Mover>,
    pub(super) start: Option<IVec2>,
    pub(super) layout: Layout,
    pub(super) warnings: Vec<ContentError>,
    pub visible: VisibleTiles<'a>,
}

impl Stage {
    /// Reads a Tiled map (XML or JSON), with the tilesets and templates that it names.
    ///
    /// An image is read only for a tile that has one of its own, or that is ground and has no
    /// collision shape. Without the `view` feature none is read, and such ground is an error.
    pub fn load(files: &Files, path: &str, rules: &Rules) -> Result<Stage, ContentError> {
        let map = Map::read(files, path)?;
        let mut builder = Builder::walk(&map, files, rules)?;
        let (blocks, movers) =
            (std::mem::take(&mut builder.blocks), std::mem::take(&mut builder.movers));
        let terrain = Terrain::new(builder.size, blocks, movers);
        builder.finish_layout(&terrain)?;
        builder.layout.camera_lead =
            map.properties.number("camera-lead")?.map(|lead| lead.clamp(0.0, HALF_VIEW.x));
        let stem = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
        Ok(Stage {
            stamp: StageStamp::of(&terrain, &builder.layout),
            title: map
                .properties
                .text("title")
                .map_or_else(|| stem.replace(['_', '-'], " "), str::to_owned),
            warnings: builder.warnings,
            terrain,
            layout: builder.layout,
            files: files.clone(),
            path: path.into(),
        })
    }
}

/// World units to one of the map's pixels.
fn scale(map: &Map, rules: &Rules) -> Loaded<f32> {
    let objects = map.layers.iter().flat_map(|layer| match &layer.content {
        LayerContent::Objects(objects) => &objects[..],
        _ => &[],
    });
    let mut heroes = objects.filter(|it| {
        it.tile.is_some() && it.size().y > 0.0 && Role::of(&it.class) == Some(Role::Start)
    });
    Ok(match (map.properties.number("units-per-tile")?, heroes.next()) {
        (Some(units), _) => units / map.tile_size.y,
        (None, Some(hero)) => {
            rules.tuning.movement.size().y as f32 * HERO_PICTURE_TO_BODY / hero.size().y
        }
        (None, None) => TILE as f32 / map.tile_size.y,
    })
}

impl<'a> Builder<'a> {
    /// Goes through every layer.
    pub(crate) fn walk(map: &'a Map, files: &'a Files, rules: &'a Rules) -> Loaded<Self> {
        let mut builder = Builder::new(map, files, rules)?;
        map.layers.iter().try_for_each(|layer| builder.layer(layer))?;
        Ok(builder)
    }

    fn new(map: &'a Map, files: &'a Files, rules: &'a Rules) -> Loaded<Self> {
        // Maps from other games have a `version` of their own, so only ours carry this one.
        if let Some(version) =
            map.properties.number("stage-version")?.filter(|version| *version > VERSION)
        {
            return Err(map.element.error(format!(
                "it is stage version {version}, and this build reads up to {VERSION}"
            )));
        }
        let scale = scale(map, rules)?;
        let size = (map.size * scale).round().as_ivec2();
        if size.cmpgt(LARGEST).any() || size.min_element() < 1 {
            let (tiles, most) = (size / TILE, LARGEST / TILE);
            return Err(map.element.error(format!(
                "it comes to {} × {} tiles; the limit is {} × {}",
                tiles.x, tiles.y, most.x, most.y
            )));
        }
        // A low map gets sky above it, up to the height of the screen.
        let sky = ((2.0 * HALF_VIEW.y) as i32 - size.y).max(0);
        let from_top = Affine2::from_translation(Vec2::Y * sky as f32)
            * Affine2::from_scale(Vec2::splat(scale))
            * Affine2::from_translation(-map.corner);
        let size = size + IVec2::Y * sky;
        Ok(Builder {
            to_world: Affine2::from_translation(Vec2::Y * size.y as f32)
                * Affine2::from_scale(Vec2::new(1.0, -1.0))
                * from_top,
            visible: VisibleTiles { from_top, ..VisibleTiles::default() },
            tiles: TileShapes::new(files),
            work: 0,
            map,
            rules,
            size,
            blocks: Vec::new(),
            movers: Vec::new(),
            start: None,
            layout: Layout::default(),
            warnings: Vec::new(),
        })
    }

    fn layer(&mut self, layer: &'a Layer) -> Loaded {
        let role = Role::of(&layer.labels);
        let mut tiles = Vec::new();
        match &layer.content {
            LayerContent::Tiles(cells) => {
                let mut roles = std::collections::BTreeMap::new();
                for (cell, tile) in cells {
                    let item = self.cell(*cell, tile, layer)?;
                    let own = *roles
                        .entry(tile.identity())
                        .or_insert_with(|| Role::of(&tile.tile()?.class));
                    if self.place(&item, own.or(role))? && layer.is_visible {
                        tiles.extend(item.tile);
                    }
                }
            }
            LayerContent::Objects(objects) => {
                let has_bodies = objects.iter().any(|object| body_of(object).is_some());
                for object in objects {
                    let item = self.object(object, layer)?;
                    // Where some objects of a layer are marked as bodies, the rest only adorn them.
                    let role =
                        role.filter(|role| !has_bodies || *role != Role::Terrain(Material::Solid));
                    let role = Role::of(&object.class)
                        .or(body_of(object))
                        .or(role)
                        .or_else(|| marker_named(object));
                    if self.place(&item, role)? && layer.is_visible && object.is_visible {
                        tiles.extend(item.tile);
                    }
                }
            }
            LayerContent::Image { .. } | LayerContent::Nothing => {}
        }
        self.visible
            .layers
            .push(VisibleLayer { is_foreground: role == Some(Role::Foreground), tiles });
        Ok(())
    }

    fn cell(&mut self, cell: IVec2, tile: &'a TileRef, layer: &'a Layer) -> Loaded<MapItem<'a>> {
        let size = self.tiles.size_of(tile, &layer.element)?;
        let (flip, flipped) = tile.flip(size);
        // A tile larger than the grid stands on the bottom left corner of its cell.
        let corner = (cell + IVec2::Y).as_vec2() * self.map.tile_size - Vec2::Y * flipped.y;
        let placement = Affine2::from_translation(corner + tile.set.offset + layer.offset) * flip;
        Ok(MapItem {
            tile: Some(PlacedTile { tile, size, placement, element: &layer.element }),
            outline: corners(size, placement).into(),
            object: None,
            element: &layer.element,
        })
    }

    fn object(&mut self, object: &'a Object, layer: &Layer) -> Loaded<MapItem<'a>> {
        let (element, shift) = (&object.element, Affine2::from_translation(layer.offset));
        let Some(tile) = &object.tile else {
            let outline = object.outline().unwrap_or_else(|| vec![object.position()]);
            let outline = outline.into_iter().map(|point| shift.transform_point2(point)).collect();
            return Ok(MapItem { tile: None, outline, object: Some(object), element });
        };
        let size = self.tiles.size_of(tile, element)?;
        let (flip, flipped) = tile.flip(size);
        let shown = if object.size().min_element() > 0.0 { object.size() } else { flipped };
        let placement =
            shift * object.placement(shown) * Affine2::from_scale(shown / flipped) * flip;
        Ok(MapItem {
            tile: Some(PlacedTile { tile, size, placement, element }),
            outline: corners(size, placement).into(),
            object: Some(object),
            element,
        })
    }

    /// Its box in the world.
    pub(super) fn bounds(&self, item: &MapItem<'a>) -> Rect {
        Rect::bounding(item.outline.iter().map(|point| self.to_world.transform_point2(*point)))
    }

    /// Its collision shapes in the world.
    pub(super) fn shapes(&mut self, item: &MapItem<'a>) -> Loaded<Vec<Vec<Vec2>>> {
        let placed = |shape: &Vec<Vec2>, by: Affine2| {
            shape.iter().map(|it| by.transform_point2(*it)).collect()
        };
        let Some(PlacedTile { tile, placement, .. }) = item.tile else {
            return Ok(vec![placed(&item.outline, self.to_world)]);
        };
        let shapes = self.tiles.shapes_of(tile, item.element)?;
        Ok(shapes.iter().map(|shape| placed(shape, self.to_world * placement)).collect())
    }

    pub(super) fn add_terrain(&mut self, item: &MapItem<'a>, material: Material) -> Loaded {
        let near = Rect { min: IVec2::ZERO, max: self.size }.grown(4 * TILE);
        // Rungs have gaps between them, so a ladder is its whole box.
        let is_whole = matches!(material, Material::Ladder | Material::Zone(_))
            && material != Material::Zone(Zone::Ice);
        let shapes = if is_whole { Vec::new() } else { self.shapes(item)? };
        let mut boxes = Vec::from_iter(is_whole.then(|| self.bounds(item).clipped(near)));
        for shape in shapes {
            let mut whole = Rect::bounding(shape.iter().copied());
            whole.min.y = whole.min.y.min(whole.max.y - 1);
            let whole = whole.clipped(near);
            if material == Material::OneWay || outline::is_box(&shape) {
                boxes.push(whole);
            } else {
                self.spend(outline::cost(&shape, whole), item.element)?;
                boxes.extend(outline::boxes(&shape, whole));
            }
        }
        for block in boxes.into_iter().filter(|block| block.size().min_element() > 0) {
            self.spend(WORK_FOR_A_BOX * Terrain::cost_of(block), item.element)?;
            self.blocks.push((block, material));
        }
        Ok(())
    }

    fn spend(&mut self, work: u64, user: &Element) -> Loaded {
        self.work += work;
        if self.work > MAX_WORK {
            return Err(user
                .error("the map's collision shapes are over the limit of about 5 million boxes"));
        }
        Ok(())
    }
}

/// The role of an object that a physics engine's `bodyType` property marks as a body.
fn body_of(object: &Object) -> Option<Role> {
    let material =
        if object.properties.is_set("floating") { Material::OneWay } else { Material::Solid };
    object.properties.text("body-type").map(|_| Role::Terrain(material))
}

/// A start or an exit is often only named so.
fn marker_named(object: &Object) -> Option<Role> {
    Role::of(&object.name).filter(|role| matches!(role, Role::Start | Role::Exit))
}
