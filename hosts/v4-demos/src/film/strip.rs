use std::collections::BTreeMap;

use glam::{IVec2, Mat4, Vec2, Vec3};
use v4_animation::{Model, Placement, Primitive, Surface, Transparency};
use v4_canvas::{Canvas, encode};
use v4_core::content::Files;
use v4_present::{Align, Blit, Color, Image, Scene};

use super::Terrain;
use super::shading::{Camera, SKY, Triangle, Vertex, linear};
use crate::DemoError;

const FRAME: IVec2 = IVec2::new(200, 240);
const FRAMES_IN_A_ROW: usize = 8;
const TILES: [Color; 2] = [Color::hex(0x596488), Color::hex(0x4a5373)];
const CAPTION: Color = Color::hex(0xf2f0e6);

/// One character in one frame of a [`Film`].
#[derive(Clone, Copy, Debug)]
pub struct Actor<'a> {
    /// What the character looks like.
    pub model: &'a Model,
    /// Each joint's matrix, in the space that the skeleton stands in.
    pub world: &'a [Mat4],
    /// The weights of the model's morph targets. Any that are left out are at rest.
    pub morphs: &'a [f32],
    /// Where the skeleton stands.
    pub placement: Placement,
}

/// Pictures of skinned characters, to be laid side by side or played as a GIF. Only PNG textures are drawn.
#[derive(Debug)]
pub struct Film {
    /// The ground.
    pub terrain: Terrain,
    /// Where the camera stands, as a yaw in radians: at 0, it looks at the face of a character whose yaw is 0.
    pub camera_yaw: f32,
    /// How much a frame takes in from top to bottom, in metres.
    pub height: f32,
    files: Files,
    /// By the address of their bytes.
    textures: BTreeMap<usize, Option<Image>>,
    frames: Vec<(Image, String)>,
}

impl Film {
    /// An empty film, framed for a person. `files` holds the font.
    pub fn new(files: &Files) -> Film {
        let (terrain, textures, frames) = Default::default();
        Film { terrain, camera_yaw: -1.1, height: 2.5, files: files.clone(), textures, frames }
    }

    /// Adds a frame with `focus` in its middle. `caption` can have several lines.
    pub fn shoot(&mut self, actors: &[Actor<'_>], focus: Vec3, caption: &str) {
        let materials = actors.iter().flat_map(|actor| &actor.model.materials);
        for texture in materials.filter_map(|material| material.texture.as_ref()) {
            let decode = || Image::from_png("texture", &texture.bytes).ok();
            self.textures.entry(texture.bytes.as_ptr().addr()).or_insert_with(decode);
        }
        let mut figures = Vec::new();
        for actor in actors {
            for mesh in &actor.model.meshes {
                let surfaces = actor.model.skinned(mesh, actor.world, actor.morphs);
                for (primitive, surface) in mesh.primitives.iter().zip(&surfaces) {
                    self.add_triangles(actor, primitive, surface, &mut figures);
                }
            }
        }
        let back = Placement::new(Vec3::ZERO, self.camera_yaw).facing();
        // Uphill of the character, the camera stays above the ground.
        let [near, far] = [0.0, 10.0].map(|away| self.terrain.surface(focus + back * away).0.y);
        let back = (back + Vec3::Y * (0.2 + (far - near).max(0.0) / 10.0)).normalize();
        let camera = Camera { focus, back, height: self.height };
        let picture = camera.picture(FRAME, &figures, &self.ground(focus));
        self.frames.push((picture, caption.into()));
    }

    fn add_triangles<'a>(
        &'a self,
        actor: &Actor<'_>,
        primitive: &Primitive,
        surface: &Surface,
        triangles: &mut Vec<Triangle<'a>>,
    ) {
        let material = &actor.model.materials[primitive.material];
        let texture = material.texture.as_ref();
        let texture = texture.and_then(|it| self.textures[&it.bytes.as_ptr().addr()].as_ref());
        let cutoff = match material.transparency {
            Transparency::Opaque => 0.0,
            Transparency::Cutout(cutoff) => cutoff,
            Transparency::Blended => 0.5,
        };
        let root = actor.placement.transform().matrix();
        for corners in primitive.triangles.iter().map(|it| it.map(|corner| corner as usize)) {
            let [a, b, c] = corners.map(|at| surface.positions[at]);
            let flat = (b - a).cross(c - a).normalize_or_zero();
            let vertex = |at: usize| Vertex {
                position: root.transform_point3(surface.positions[at]),
                normal: root.transform_vector3(surface.normals.get(at).copied().unwrap_or(flat)),
                uv: primitive.uvs.get(at).copied().unwrap_or_default(),
                color: Vec3::from_slice(&material.base_color)
                    * primitive.colors.get(at).map_or(Vec3::ONE, |it| Vec3::from_slice(it)),
            };
            triangles.push(Triangle { corners: corners.map(vertex), texture, cutoff });
        }
    }

    fn ground(&self, focus: Vec3) -> Vec<Triangle<'static>> {
        let halves = |(corners, is_dark): ([Vec3; 4], bool)| {
            let normal =
                (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or_zero();
            let color = linear(TILES[usize::from(is_dark)]);
            let [a, b, c, d] =
                corners.map(|position| Vertex { position, normal, uv: Vec2::ZERO, color });
            [[a, b, c], [a, c, d]].map(|corners| Triangle { corners, texture: None, cutoff: 0.0 })
        };
        self.terrain.tiles(focus, 1.9 * self.height).into_iter().flat_map(halves).collect()
    }

    /// A canvas with these frames in rows.
    fn canvas(&self, frames: &[(Image, String)]) -> Result<Canvas, DemoError> {
        let (columns, rows) =
            (frames.len().min(FRAMES_IN_A_ROW), frames.len().div_ceil(FRAMES_IN_A_ROW));
        let size = FRAME * IVec2::new(columns as i32, rows as i32).max(IVec2::ONE);
        let (mut canvas, mut scene) =
            (Canvas::of_size(&self.files, size)?, Scene::sized(SKY, size));
        for (at, (picture, caption)) in frames.iter().enumerate() {
            let corner =
                FRAME * IVec2::new((at % FRAMES_IN_A_ROW) as i32, (at / FRAMES_IN_A_ROW) as i32);
            scene.image(Blit::new(picture, corner));
            for (row, line) in (0..).zip(caption.lines()) {
                scene.text(line, corner + IVec2::new(4, 4 + 10 * row), Align::Left, 1, CAPTION);
            }
        }
        canvas.render(&scene);
        Ok(canvas)
    }

    /// A PNG of `count` frames that are evenly spread over the film, eight to a row.
    pub fn png(&self, count: usize) -> Result<Vec<u8>, DemoError> {
        let (count, last) = (count.min(self.frames.len()), self.frames.len().saturating_sub(1));
        let chosen = (0..count).map(|at| self.frames[at * last / (count - 1).max(1)].clone());
        Ok(encode::png(&self.canvas(&Vec::from_iter(chosen))?, 1)?)
    }

    /// A GIF of every frame, each shown for `delay` hundredths of a second.
    pub fn gif(&self, delay: u16) -> Result<Vec<u8>, DemoError> {
        let frame = |frame| Ok(encode::frame(&self.canvas(frame)?, delay));
        let frames: Result<Vec<_>, DemoError> = self.frames.chunks(1).map(frame).collect();
        Ok(encode::gif(&frames?)?)
    }
}
