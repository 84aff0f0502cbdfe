use std::sync::Arc;

/// The base colour of a surface.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Material {
    /// The material's name in its file.
    pub name: String,
    /// Linear red, green, blue and alpha. It multiplies the texture and the vertices' colours.
    pub base_color: [f32; 4],
    /// The base colour's image, in sRGB.
    pub texture: Option<Texture>,
    /// What alpha does.
    pub transparency: Transparency,
    /// Whether the backs of triangles are drawn too.
    pub is_double_sided: bool,
}

impl Material {
    /// An opaque material of one linear colour.
    pub fn plain(name: &str, [red, green, blue]: [f32; 3]) -> Material {
        Material {
            name: name.into(),
            base_color: [red, green, blue, 1.0],
            texture: None,
            transparency: Transparency::Opaque,
            is_double_sided: false,
        }
    }
}

/// What the alpha of a [`Material`] does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transparency {
    /// Alpha is ignored.
    Opaque,
    /// Nothing is drawn where alpha is below this value.
    Cutout(f32),
    /// The surface is blended over what is behind it.
    Blended,
}

/// An image as its file has it, for your renderer to decode. Materials that use one image share its bytes.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Texture {
    /// The image's index in the model's file, by which to upload each image once.
    pub image: usize,
    /// The bytes of a PNG or JPEG file, or of any other format that the model's file used.
    pub bytes: Arc<[u8]>,
}

impl std::fmt::Debug for Texture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Texture(image {}, {} bytes)", self.image, self.bytes.len())
    }
}
