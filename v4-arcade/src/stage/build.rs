//! Walks a map's layers, and sorts what it finds into terrain, markers and scenery.

use std::path::Path;

use glam::{Affine2, BVec2, IVec2, Vec2};
use v4_core::content::{ContentError, Files};
use v4_present::Color;

use super::pictures::{PictureId, Studio, corners};
use super::role::Role;
use super::scenery::{Depth, Scenery, Sheet, Weather};
use super::thing::{Thing, one_of};
use super::{Layout, Stage, outline};
use crate::Rules;
use crate::geometry::{HALF_VIEW, PIXEL, Rect, TILE};
use crate::terrain::{Material, Mover, Terrain, Zone};
use crate::tiled::{Content, Element, Layer, Map, Object, TileRef};

/// The newest `stage-version` property of a map that this build knows.
const VERSION: f32 = 1.0;
/// In world units: 10,000 tiles by 1,000.
const LARGEST: IVec2 = IVec2::new(500_000, 50_000);
/// Boxes made, edges looked at and cells of the index filled, for one stage.
const MOST_WORK: u64 = 50_000_000;
const WORK_FOR_A_BOX: u64 = 10;
/// For a map that names no background, as the editor shows those against a plain one.
const DAYLIGHT: Color = Color::hex(0x6f9fd0);
/// A drawn hero has some air around it.
const HERO_PICTURE_TO_BODY: f32 = 1.1;

pub(super) type Built<T = ()> = Result<T, ContentError>;

pub(super) struct Builder<'a> {
    pub map: &'a Map,
    pub rules: &'a Rules,
    pub studio: Studio<'a>,
    pub size: IVec2,
    /// From the map's pixels.
    pub to_world: Affine2,
    pub to_canvas: Affine2,
    work: u64,
    blocks: Vec<(Rect, Material)>,
    pub movers: Vec<(Mover, Option<(PictureId, IVec2)>)>,
    pub start: Option<IVec2>,
    pub layout: Layout,
    pub warnings: Vec<ContentError>,
}

pub(super) fn stage(map: &Map, path: &str, files: &Files, rules: &Rules) -> Built<Stage> {
    let mut builder = Builder::new(map, files, rules)?;
    let sheets = map.layers.iter().map(|layer| builder.layer(layer)).collect::<Built<Vec<_>>>()?;
    let unused = map
        .tilesets
        .iter()
        .flat_map(|set| set.images())
        .filter(|file| !builder.studio.has_read(file));
    let missing =
        unused.filter_map(|file| files.bytes(&file.path).err().map(|error| (file, error)));
    let missing: Vec<_> = missing
        .map(|(file, error)| file.element.error(format!("{error}, but no cell uses it")))
        .collect();
    builder.warnings.extend(missing);
    let (movers, mover_pictures) = std::mem::take(&mut builder.movers).into_iter().unzip();
    let terrain = Terrain::new(builder.size, std::mem::take(&mut builder.blocks), movers);
    builder.finish_layout(&terrain)?;
    builder.layout.camera_lead =
        map.properties.number("camera-lead")?.map(|it| it.clamp(0.0, HALF_VIEW.x));
    let weather =
        map.properties.text("weather").map(|text| one_of("weather", text, &Weather::NAMES));
    let weather = weather.transpose().map_err(|cause| map.element.error(cause))?;
    let music = map.properties.text("music");
    builder.warnings.extend(
        music.and_then(|it| rules.sounds.songs().find(it).err()).map(|it| map.element.error(it)),
    );
    let stem = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
    Ok(Stage {
        title: map
            .properties
            .text("title")
            .map_or_else(|| stem.replace(['_', '-'], " "), str::to_owned),
        music: music.map(str::to_owned),
        warnings: builder.warnings,
        terrain,
        layout: builder.layout,
        scenery: Scenery {
            background: map.background.unwrap_or(DAYLIGHT),
            parallax_origin: builder.to_canvas.transform_point2(map.parallax_origin),
            weather,
            sheets,
            pictures: builder.studio.pictures,
            movers: mover_pictures,
        },
    })
}

/// World units to one of the map's pixels.
fn scale(map: &Map, rules: &Rules) -> Built<f32> {
    let objects = map.layers.iter().flat_map(|layer| match &layer.content {
        Content::Objects(objects) => &objects[..],
        _ => &[],
    });
    let mut heroes = objects.filter(|it| {
        it.tile.is_some() && it.size.y > 0.0 && Role::of(&it.class) == Some(Role::Start)
    });
    Ok(match (map.properties.number("units-per-tile")?, heroes.next()) {
        (Some(units), _) => units / map.tile_size.y,
        (None, Some(hero)) => {
            rules.tuning.movement.size().y as f32 * HERO_PICTURE_TO_BODY / hero.size.y
        }
        (None, None) => TILE as f32 / map.tile_size.y,
    })
}

impl<'a> Builder<'a> {
    fn new(map: &'a Map, files: &'a Files, rules: &'a Rules) -> Built<Self> {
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
            to_canvas: Affine2::from_scale(Vec2::splat(1.0 / PIXEL as f32)) * from_top,
            studio: Studio::new(files),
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

    fn layer(&mut self, layer: &'a Layer) -> Built<Sheet> {
        let role = Role::of(&layer.labels);
        let mut sheet = Sheet {
            depth: if role == Some(Role::Foreground) { Depth::InFront } else { Depth::Behind },
            parallax: layer.parallax,
            opacity: (layer.opacity * f32::from(u8::MAX)).round() as u8,
            repeats: BVec2::FALSE,
            pictures: Vec::new(),
            largest: IVec2::ZERO,
        };
        match &layer.content {
            Content::Tiles(cells) => {
                for (cell, tile) in cells {
                    let thing = self.cell(*cell, tile, layer)?;
                    let own = tile.tile().and_then(|tile| Role::of(&tile.class));
                    if self.place(&thing, own.or(role))? && layer.is_visible {
                        sheet.pictures.extend(self.picture(&thing)?);
                    }
                }
            }
            Content::Objects(objects) => {
                let has_bodies = objects.iter().any(|object| body_of(object).is_some());
                for object in objects {
                    let thing = self.object(object, layer)?;
                    // Where some objects of a layer are marked as bodies, the rest only adorn them.
                    let role =
                        role.filter(|role| !has_bodies || *role != Role::Terrain(Material::Solid));
                    let role = Role::of(&object.class)
                        .or(body_of(object))
                        .or(role)
                        .or_else(|| marker_named(object));
                    if self.place(&thing, role)? && layer.is_visible && object.is_visible {
                        sheet.pictures.extend(self.picture(&thing)?);
                    }
                }
            }
            Content::Image { file, repeats } if layer.is_visible => {
                sheet.repeats = *repeats;
                sheet.pictures.push(
                    self.studio
                        .backdrop(file, self.to_canvas * Affine2::from_translation(layer.offset))?,
                );
            }
            Content::Image { .. } | Content::Nothing => {}
        }
        let sizes = sheet.pictures.iter().map(|(id, _)| self.studio.pictures[id.0].largest());
        sheet.largest = sizes.fold(IVec2::ZERO, IVec2::max);
        Ok(sheet)
    }

    fn cell(&mut self, cell: IVec2, tile: &'a TileRef, layer: &'a Layer) -> Built<Thing<'a>> {
        let size = self.studio.size_of(tile, &layer.element)?;
        let (flip, flipped) = tile.flip(size);
        // A tile larger than the grid stands on the bottom left corner of its cell.
        let corner = (cell + IVec2::Y).as_vec2() * self.map.tile_size - Vec2::Y * flipped.y;
        let placement = Affine2::from_translation(corner + tile.set.offset + layer.offset) * flip;
        Ok(Thing {
            tile: Some((tile, size, placement)),
            outline: corners(size, placement).into(),
            object: None,
            element: &layer.element,
        })
    }

    fn object(&mut self, object: &'a Object, layer: &Layer) -> Built<Thing<'a>> {
        let (element, shift) = (&object.element, Affine2::from_translation(layer.offset));
        let Some(tile) = &object.tile else {
            let outline = object.outline().unwrap_or_else(|| vec![object.position]);
            let outline = outline.into_iter().map(|point| shift.transform_point2(point)).collect();
            return Ok(Thing { tile: None, outline, object: Some(object), element });
        };
        let size = self.studio.size_of(tile, element)?;
        let (flip, flipped) = tile.flip(size);
        let shown = if object.size.min_element() > 0.0 { object.size } else { flipped };
        let placement =
            shift * object.placement(shown) * Affine2::from_scale(shown / flipped) * flip;
        Ok(Thing {
            tile: Some((tile, size, placement)),
            outline: corners(size, placement).into(),
            object: Some(object),
            element,
        })
    }

    pub(super) fn picture(&mut self, thing: &Thing<'a>) -> Built<Option<(PictureId, IVec2)>> {
        let picture = |(tile, _, placement)| {
            self.studio.tile(tile, self.to_canvas * placement, thing.element)
        };
        thing.tile.map(picture).transpose()
    }

    /// Its box in the world.
    pub(super) fn bounds(&self, thing: &Thing<'a>) -> Rect {
        Rect::bounding(thing.outline.iter().map(|point| self.to_world.transform_point2(*point)))
    }

    /// Its collision shapes in the world.
    pub(super) fn shapes(&mut self, thing: &Thing<'a>) -> Built<Vec<Vec<Vec2>>> {
        let placed = |shape: &Vec<Vec2>, by: Affine2| {
            shape.iter().map(|it| by.transform_point2(*it)).collect()
        };
        let Some((tile, _, placement)) = thing.tile else {
            return Ok(vec![placed(&thing.outline, self.to_world)]);
        };
        let shapes = self.studio.shapes_of(tile, thing.element)?;
        Ok(shapes.iter().map(|shape| placed(shape, self.to_world * placement)).collect())
    }

    pub(super) fn add_terrain(&mut self, thing: &Thing<'a>, material: Material) -> Built {
        let near = Rect { min: IVec2::ZERO, max: self.size }.grown(4 * TILE);
        // Rungs have gaps between them, so a ladder is its whole box.
        let is_whole = matches!(material, Material::Ladder | Material::Zone(_))
            && material != Material::Zone(Zone::Ice);
        let shapes = if is_whole { Vec::new() } else { self.shapes(thing)? };
        let mut boxes = Vec::from_iter(is_whole.then(|| self.bounds(thing).clipped(near)));
        for shape in shapes {
            let mut whole = Rect::bounding(shape.iter().copied());
            whole.min.y = whole.min.y.min(whole.max.y - 1);
            let whole = whole.clipped(near);
            if material == Material::OneWay || outline::is_box(&shape) {
                boxes.push(whole);
            } else {
                self.spend(outline::cost(&shape, whole), thing.element)?;
                boxes.extend(outline::boxes(&shape, whole));
            }
        }
        for block in boxes.into_iter().filter(|block| block.size().min_element() > 0) {
            self.spend(WORK_FOR_A_BOX * Terrain::cost_of(block), thing.element)?;
            self.blocks.push((block, material));
        }
        Ok(())
    }

    fn spend(&mut self, work: u64, user: &Element) -> Built {
        self.work += work;
        if self.work > MOST_WORK {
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
