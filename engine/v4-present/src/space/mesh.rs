use glam::Vec3;

use crate::Color;

/// The pattern that a renderer lays over a colour. It follows the world's axes, so a mesh needs no texture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the pattern of what it names")]
pub enum Surface {
    #[default]
    Plain,
    Checks,
    Planks,
    Stones,
    Grass,
    Carpet,
    Stripes,
    Water,
    /// A painted wall, with a darker band at its foot.
    Plaster,
    Ceiling,
    Leaves,
    /// It shines, and no shadow falls on it.
    Glow,
    /// Skin and clothes, which keep some light in the dark and have a bright rim.
    Figure,
}

/// Which of an [`Instance`](super::Instance)'s colours takes the place of a vertex's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the colour of what it names")]
pub enum Tint {
    #[default]
    None,
    Cloth,
    Hair,
    Skin,
}

/// How a face looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paint {
    /// The face's colour.
    pub color: Color,
    /// The pattern over that colour.
    pub surface: Surface,
    /// The instance's colour that multiplies it.
    pub tint: Tint,
}

impl Paint {
    /// A colour with a pattern.
    pub const fn new(color: Color, surface: Surface) -> Paint {
        Paint { color, surface, tint: Tint::None }
    }
}

impl From<Color> for Paint {
    fn from(color: Color) -> Paint {
        Paint::new(color, Surface::Plain)
    }
}

/// A corner of a [`Mesh`]'s triangles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vertex {
    /// Where it is in the mesh's own space.
    pub position: Vec3,
    /// The unit vector out of the surface.
    pub normal: Vec3,
    /// How the surface looks here.
    pub paint: Paint,
    /// The joints that move it, counted from its instance's first.
    pub joints: [u16; 4],
    /// The share that each of those joints has.
    pub weights: [f32; 4],
}

/// Triangles, whose corners go anticlockwise as seen from outside.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Three places in `vertices` for each triangle.
    pub triangles: Vec<[u32; 3]>,
}

impl Mesh {
    /// A rougher copy for far away, in which the vertices of each cube of `size` metres are one.
    #[must_use]
    pub fn simplified(&self, size: f32) -> Mesh {
        let mut cubes = std::collections::BTreeMap::new();
        let (mut vertices, mut counts) = (Vec::<Vertex>::new(), Vec::new());
        let merged = Vec::from_iter(self.vertices.iter().map(|vertex| {
            let cube = ((vertex.position / size).floor().as_ivec3().to_array(), vertex.joints[0]);
            let index = *cubes.entry(cube).or_insert_with(|| {
                vertices.push(Vertex { position: Vec3::ZERO, normal: Vec3::ZERO, ..*vertex });
                counts.push(0.0);
                vertices.len() - 1
            });
            vertices[index].position += vertex.position;
            vertices[index].normal += vertex.normal;
            counts[index] += 1.0;
            index as u32
        }));
        for (vertex, count) in vertices.iter_mut().zip(counts) {
            (vertex.position, vertex.normal) =
                (vertex.position / count, vertex.normal.normalize_or(Vec3::Y));
        }
        let triangles =
            self.triangles.iter().map(|corners| corners.map(|corner| merged[corner as usize]));
        let mut triangles =
            Vec::from_iter(triangles.filter(|[a, b, c]| a != b && b != c && a != c));
        triangles.sort_unstable();
        triangles.dedup();
        Mesh { vertices, triangles }
    }
}
