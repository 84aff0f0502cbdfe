//! A level from a glTF file, with its cast, doors, lamps and marks in the nodes' `extras`.

use glam::{Vec3, Vec3Swizzles};
use serde::Deserialize;
use v4_core::content::{ContentError, Document, Files};
use v4_core::{Name, Seconds, StateHash};
use v4_navigation::{Mark, Navigation, Triangle};

use super::{Barrier, Compass, Ground, Kind, Level, Part, Role, Solids, Stop, Tile};
use super::{LARGEST, MAX_STOREYS};
use crate::{STOREY, Square, at_height};

/// A triangle that is within this many metres of a barrier's box is a part of that barrier.
const SNUG: f32 = 0.01;

/// The file that a level's geometry comes from.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "view"), expect(dead_code, reason = "the view draws the file"))]
pub(crate) struct ModelSource {
    pub files: Files,
    pub path: String,
    /// What is added to a point of the file, so that the level has its corner at the origin.
    pub offset: Vec3,
}

/// A node's custom properties, beside the `nav_` ones that `v4-navigation` reads.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Extras {
    kind: Option<Name<Kind>>,
    route: Option<String>,
    seconds: Seconds,
    sweeps: f32,
    task: String,
    is: Option<Ground>,
    mark: Option<Name<Ground>>,
    lamp: f32,
    light: Option<f32>,
}

struct Node {
    extras: Extras,
    position: Vec3,
    faces: Compass,
    low: Vec3,
    high: Vec3,
}

impl Node {
    fn read(mark: &Mark, path: &str) -> Result<Node, ContentError> {
        let mut properties = mark.properties.clone();
        properties.retain(|key, _| !key.to_lowercase().starts_with("nav_"));
        let fault =
            |cause: &str| ContentError::new(path, format!("the node `{}`: {cause}", mark.name));
        let text = serde_json::Value::Object(properties).to_string();
        let extras: Extras =
            Document::new(path, &text).read().map_err(|error| fault(error.message()))?;
        if extras.is.is_some_and(|is| !is.is_barrier()) {
            return Err(fault("`is` can be `door` or `panel`"));
        } else if !(0.0..=super::FURTHEST_LAMP).contains(&extras.lamp) {
            return Err(fault(&format!("`lamp` must be from 0 to {}", super::FURTHEST_LAMP)));
        }
        let (outline, (bottom, top)) =
            (mark.volume.outline().iter(), mark.volume.heights().into_inner());
        let (low, high) =
            bounds(outline.flat_map(|corner| [bottom, top].map(|y| at_height(*corner, y))));
        Ok(Node {
            extras,
            position: mark.position,
            faces: Compass::nearest(mark.forward.xz()),
            low,
            high,
        })
    }

    fn stop(&self) -> Stop {
        let Extras { seconds, sweeps, ref task, .. } = self.extras;
        let (at, point) = (Square::of(self.position), Some(self.position));
        Stop {
            at,
            point,
            seconds,
            task: task.clone(),
            seated: false,
            faces: Some(self.faces),
            sweeps,
        }
    }

    fn covers(&self, square: Square) -> bool {
        let storeys = Square::of(self.low.max(self.position - Vec3::Y)).storey
            ..=Square::of(self.high - Vec3::Y).storey.max(Square::of(self.position).storey);
        let middle = square.center().xz();
        let is_inside = middle.clamp(self.low.xz(), self.high.xz()) == middle;
        square == Square::of(self.position) || (is_inside && storeys.contains(&square.storey))
    }
}

fn bounds(points: impl Iterator<Item = Vec3>) -> (Vec3, Vec3) {
    points.fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)))
}

impl Barrier {
    /// Whether a triangle of a model is this door's or panel's own.
    pub(crate) fn holds(&self, corners: [Vec3; 3]) -> bool {
        corners.iter().all(|corner| corner.clamp(self.low - SNUG, self.high + SNUG) == *corner)
    }
}

impl Level {
    /// Gives a level that has no ground yet that of a model, and returns the cast that is placed in it.
    pub(crate) fn take_model(
        &mut self,
        files: &Files,
        path: &str,
    ) -> Result<Vec<Part>, ContentError> {
        let model = v4_navigation::Level::load(files, path)?;
        let mut marks = Vec::from_iter(model.marks());
        marks.sort_by_cached_key(|mark| mark.name.to_lowercase());
        let mut nodes =
            marks.into_iter().map(|mark| Node::read(mark, path)).collect::<Result<Vec<_>, _>>()?;

        let (low, high) = bounds(model.triangles().iter().flat_map(|face| face.corners));
        let heights =
            nodes.iter().filter(|node| node.extras.kind.is_some()).map(|node| node.position.y);
        let ground = heights
            .reduce(f32::min)
            .ok_or_else(|| ContentError::new(path, "no node has a `kind`, so nobody is there"))?;
        let offset = -low.floor().with_y(ground);
        let (size, storeys) =
            ((high + offset).xz().ceil(), ((high.y - ground) / STOREY).floor().max(0.0) + 1.0);
        if size.min_element() < 1.0
            || size.max_element() > LARGEST as f32
            || storeys > MAX_STOREYS as f32
        {
            let most = format!(
                "1 to {LARGEST} m each way, and under {} m high",
                MAX_STOREYS as f32 * STOREY
            );
            return Err(ContentError::new(path, format!("a level is {most}")));
        }
        for node in &mut nodes {
            (node.position, node.low, node.high) =
                (node.position + offset, node.low + offset, node.high + offset);
        }
        self.size = size.as_ivec2();
        self.cells = vec![0; (size.element_product() * storeys) as usize];
        self.tiles = vec![Tile::plain(Ground::Floor, 1.0)];
        self.model = Some(ModelSource { files: files.clone(), path: path.into(), offset });

        let barrier = |node: &Node| {
            let square = Square::of(node.low.midpoint(node.high).with_y(node.low.y));
            Some(Barrier { square, is: node.extras.is?, low: node.low, high: node.high })
        };
        self.barriers = nodes.iter().filter_map(barrier).collect();
        let moved = |face: &Triangle| Triangle {
            corners: face.corners.map(|corner| corner + offset),
            ..*face
        };
        let is_fixed =
            |face: &Triangle| !self.barriers.iter().any(|barrier| barrier.holds(face.corners));
        let faces = Vec::from_iter(
            model.triangles().iter().map(moved).filter(is_fixed).map(|face| (face, Role::Solid)),
        );
        self.model_hash =
            Some(StateHash::of(&Vec::from_iter(faces.iter().map(|(face, _)| face.corners))));
        let solids = Solids::bake(self, faces.clone(), &faces)
            .map_err(|fault| ContentError::new(path, fault))?;
        self.lay_tiles(&solids, &nodes).ok_or_else(|| {
            ContentError::new(path, "it has over 256 mixtures of marks and light")
        })?;
        self.solids = Some(solids.into());
        let lamps = nodes.iter().filter(|node| node.extras.lamp > 0.0);
        self.shine(lamps.map(|node| (Square::of(node.position - Vec3::Y), node.extras.lamp)));
        Ok(cast(&nodes))
    }

    /// Marks, light and the map go by squares, so each square gets the tile that is most like it.
    fn lay_tiles(&mut self, solids: &Solids, nodes: &[Node]) -> Option<()> {
        for (index, square) in self.squares().enumerate() {
            let is_here = |floor: Vec3| Square::of(floor) == square;
            let is = match self.barriers.iter().find(|barrier| barrier.square == square) {
                Some(barrier) => barrier.is,
                None if solids
                    .mesh
                    .nearest(square.center() + Vec3::Y)
                    .is_some_and(|at| is_here(at.position)) =>
                {
                    Ground::Floor
                }
                None if square.storey == 0 => Ground::Wall,
                None => Ground::Air,
            };
            let over = nodes.iter().filter(|node| node.covers(square)).map(|node| &node.extras);
            let light = over.clone().filter_map(|extras| extras.light).next_back().unwrap_or(1.0);
            let marks = Vec::from_iter(over.filter_map(|extras| extras.mark.clone()));
            let known = self
                .tiles
                .iter()
                .position(|tile| (tile.is, tile.light, &tile.marks) == (is, light, &marks));
            self.cells[index] = known.unwrap_or(self.tiles.len()).try_into().ok()?;
            if known.is_none() {
                let mut tile = Tile::plain(is, light);
                tile.marks = marks;
                self.tiles.push(tile);
            }
        }
        Some(())
    }
}

/// Each node with a `kind` is a part. It walks to the other nodes of its `route`, in order of name.
fn cast(nodes: &[Node]) -> Vec<Part> {
    let part = |node: &Node| {
        let is_on_route = |other: &&Node| {
            let routes = other.extras.route.as_ref().zip(node.extras.route.as_ref());
            other.extras.kind.is_none()
                && routes.is_some_and(|(one, other)| one.eq_ignore_ascii_case(other))
        };
        let stops =
            [node].into_iter().chain(nodes.iter().filter(is_on_route)).map(Node::stop).collect();
        Some(Part {
            kind: node.extras.kind.clone()?,
            side: None,
            stops,
            reserve: false,
            refuge: None,
            routine: None,
        })
    };
    nodes.iter().filter_map(part).collect()
}
