//! Walks a map's layers, and sorts what it finds into terrain, markers and scenery.

use std::path::Path;

use glam::{Affine2, IVec2, Vec2};
use v4_core::content::{ContentError, Files};
use v4_tiled::{Element, Layer, LayerContent, Map, Object, Outline, TileRef};

use super::map_item::{Loaded, MapItem, PlacedTile};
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
                let objects = objects.iter().filter(|object| !object.is_text());
                let has_bodies = objects.clone().any(|object| body_of(object).is_some());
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
        let Layer { opacity, blend_mode, ref element, .. } = *layer;
        let size = self.tiles.size_of(tile, element)?;
        let placement =
            Affine2::from_translation(layer.offset) * self.map.tile_placement(cell, tile, size);
        Ok(MapItem::of_tile(
            PlacedTile { tile, size, placement, opacity, blend_mode, element },
            None,
        ))
    }

    fn object(&mut self, object: &'a Object, layer: &Layer) -> Loaded<MapItem<'a>> {
        let (element, shift) = (&object.element, Affine2::from_translation(layer.offset));
        let Some(tile) = &object.tile else {
            let point = || Outline { points: vec![object.position()], is_closed: true };
            let outline = object.outline().unwrap_or_else(point).transformed(shift);
            return Ok(MapItem { tile: None, outline, object: Some(object), element });
        };
        let size = self.tiles.size_of(tile, element)?;
        let placement = shift * object.tile_placement(size).unwrap_or_default();
        let (opacity, blend_mode) = (layer.opacity * object.opacity, layer.blend_mode);
        let placed = PlacedTile { tile, size, placement, opacity, blend_mode, element };
        Ok(MapItem::of_tile(placed, Some(object)))
    }

    /// Its box in the world.
    pub(super) fn bounds(&self, item: &MapItem<'a>) -> Rect {
        Rect::bounding(
            item.outline.points.iter().map(|point| self.to_world.transform_point2(*point)),
        )
    }

    /// Its collision shapes in the world.
    pub(super) fn shapes(&mut self, item: &MapItem<'a>) -> Loaded<Vec<Outline>> {
        let Some(PlacedTile { tile, placement, .. }) = item.tile else {
            return Ok(vec![item.outline.transformed(self.to_world)]);
        };
        let shapes = self.tiles.shapes_of(tile, item.element)?;
        Ok(shapes.iter().map(|shape| shape.transformed(self.to_world * placement)).collect())
    }

    pub(super) fn add_terrain(&mut self, item: &MapItem<'a>, material: Material) -> Loaded {
        let near = Rect { min: IVec2::ZERO, max: self.size }.grown(4 * TILE);
        // Rungs have gaps between them, so a ladder is its whole box.
        let is_whole = matches!(material, Material::Ladder | Material::Zone(_))
            && material != Material::Zone(Zone::Ice);
        let shapes = if is_whole { Vec::new() } else { self.shapes(item)? };
        if is_whole {
            self.add_blocks([self.bounds(item).clipped(near)], material, item.element)?;
        }
        for Outline { points, is_closed } in shapes {
            // Each side of a polyline is a shape by itself.
            for part in points.windows(if is_closed { points.len().max(1) } else { 2 }) {
                let whole = outline::bounds(part).clipped(near);
                let boxes = if material == Material::OneWay || outline::is_box(part) {
                    vec![whole]
                } else {
                    self.spend(outline::cost(part, whole), item.element)?;
                    match *part {
                        [from, to] if !is_closed => outline::line(from, to, near),
                        _ => outline::boxes(part, whole),
                    }
                };
                self.add_blocks(boxes, material, item.element)?;
            }
        }
        Ok(())
    }

    fn add_blocks(
        &mut self,
        boxes: impl IntoIterator<Item = Rect>,
        material: Material,
        user: &Element,
    ) -> Loaded {
        for block in boxes.into_iter().filter(|block| block.size().min_element() > 0) {
            self.spend(WORK_FOR_A_BOX * Terrain::cost_of(block), user)?;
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
