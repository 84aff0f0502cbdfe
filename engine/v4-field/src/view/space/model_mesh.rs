//! From the meshes of a glTF model to those that are drawn.

use glam::Vec2;
use v4_animation::{Material, Model, Primitive};
use v4_present::space::{Mesh, Paint, Surface, Tint, Vertex};
use v4_present::{Color, Image};

/// The built-in figures' materials that take an actor's colours, and how bright each is.
const TINTED: [(&str, Tint, f32); 10] = [
    ("Jacket", Tint::Cloth, 1.0),
    ("Fatigues", Tint::Cloth, 0.9),
    ("Uniform", Tint::Cloth, 0.9),
    ("Helmet", Tint::Cloth, 0.6),
    ("Shirt", Tint::Cloth, 1.0),
    ("Dress", Tint::Cloth, 1.0),
    ("Waistcoat", Tint::Cloth, 1.0),
    ("Tunic", Tint::Cloth, 1.0),
    ("Hair", Tint::Hair, 1.0),
    ("Skin", Tint::Skin, 1.0),
];

/// Whether a model keeps its own colours, or takes an actor's.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Colors {
    Own,
    Tinted,
}

/// The renderer has no textures, so a PNG one is looked up at each vertex.
pub(super) struct Palette<'a> {
    materials: &'a [Material],
    textures: Vec<Option<Image>>,
    colors: Colors,
    surface: Surface,
}

impl<'a> Palette<'a> {
    pub(super) fn new(model: &'a Model, colors: Colors, surface: Surface) -> Palette<'a> {
        let texture = |material: &Material| {
            Image::from_png(&material.name, &material.texture.as_ref()?.bytes).ok()
        };
        Palette {
            materials: &model.materials,
            textures: model.materials.iter().map(texture).collect(),
            colors,
            surface,
        }
    }

    /// The primitive with no joints yet. One that has no normals gets those of its faces.
    pub(super) fn mesh(&self, primitive: &Primitive) -> Mesh {
        let vertex = |(index, &position)| {
            let normal = primitive.normals.get(index).copied().unwrap_or_default();
            Vertex { position, normal, paint: self.paint(primitive, index), ..Vertex::default() }
        };
        let mut vertices = Vec::from_iter(primitive.positions.iter().enumerate().map(vertex));
        for corners in primitive.triangles.iter().filter(|_| primitive.normals.is_empty()) {
            let [a, b, c] = corners.map(|corner| primitive.positions[corner as usize]);
            corners.iter().for_each(|corner| {
                vertices[*corner as usize].normal += (b - a).cross(c - a).normalize_or_zero()
            });
        }
        Mesh { vertices, triangles: primitive.triangles.clone() }
    }

    fn paint(&self, primitive: &Primitive, vertex: usize) -> Paint {
        let material = &self.materials[primitive.material];
        let tinted = TINTED
            .iter()
            .find(|(name, ..)| self.colors == Colors::Tinted && *name == material.name);
        if let Some(&(_, tint, brightness)) = tinted {
            return Paint {
                tint,
                ..Paint::new(Color::BLACK.mixed(Color::WHITE, brightness), self.surface)
            };
        }
        let texel = self.textures[primitive.material].as_ref().zip(primitive.uvs.get(vertex)).map(
            |(image, uv)| {
                image.get(
                    (uv.rem_euclid(Vec2::ONE) * image.area().size.as_vec2())
                        .as_ivec2()
                        .min(image.area().size - 1),
                )
            },
        );
        let (Color { r, g, b, .. }, own) =
            (texel.unwrap_or(Color::WHITE), primitive.colors.get(vertex).unwrap_or(&[1.0; 4]));
        let channel = |index: usize, texel: u8| {
            (libm::powf(material.base_color[index] * own[index], 1.0 / 2.2) * f32::from(texel))
                as u8
        };
        Paint::new(
            Color { r: channel(0, r), g: channel(1, g), b: channel(2, b), a: u8::MAX },
            self.surface,
        )
    }
}
