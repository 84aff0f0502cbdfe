//! The base colours and textures of glTF 2.0.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::Deserialize;
use v4_core::content::ContentError;
use v4_gltf::Gltf;
use v4_gltf::json::material::AlphaMode;
use v4_gltf::json::texture::Info;
use v4_gltf::json::validation::Checked::Valid;

use crate::{Material, Texture, Transparency};

/// Over all the images, since any number of them can name one large file.
const MAX_IMAGE_BYTES: usize = 1 << 30;

/// Which coordinates a texture takes, and what `KHR_texture_transform` does to them.
#[derive(Clone, Copy)]
pub(super) struct TextureCoordinates {
    pub set: u32,
    offset: Vec2,
    /// The cosine and the sine.
    turn: Vec2,
    scale: Vec2,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct TextureTransform {
    offset: Option<Vec2>,
    rotation: Option<f32>,
    scale: Option<Vec2>,
    tex_coord: Option<u32>,
}

impl Default for TextureCoordinates {
    fn default() -> Self {
        TextureCoordinates { set: 0, offset: Vec2::ZERO, turn: Vec2::X, scale: Vec2::ONE }
    }
}

impl TextureCoordinates {
    fn of(info: &Info) -> Result<Self, String> {
        let written =
            info.extensions.as_ref().and_then(|it| it.others.get("KHR_texture_transform"));
        let transform = written.map(TextureTransform::deserialize).transpose();
        let transform = transform
            .map_err(|cause| format!("KHR_texture_transform: {cause}"))?
            .unwrap_or_default();
        // V runs down the image, so an anticlockwise turn is a negative angle.
        let (sine, cosine) = libm::sincosf(-transform.rotation.unwrap_or(0.0));
        Ok(TextureCoordinates {
            set: transform.tex_coord.unwrap_or(info.tex_coord),
            offset: transform.offset.unwrap_or(Vec2::ZERO),
            turn: Vec2::new(cosine, sine),
            scale: transform.scale.unwrap_or(Vec2::ONE),
        })
    }

    pub(super) fn apply(&self, uv: Vec2) -> Vec2 {
        self.offset + self.turn.rotate(uv * self.scale)
    }
}

struct Images<'a> {
    file: &'a Gltf,
    read: BTreeMap<usize, Texture>,
    bytes: usize,
}

impl Images<'_> {
    fn texture(&mut self, info: &Info) -> Result<(Texture, TextureCoordinates), String> {
        let message = |cause: ContentError| cause.message().to_owned();
        let source = self.file.get("texture", info.index).map_err(message)?.source;
        let image = source.value();
        if !self.read.contains_key(&image) {
            if self.bytes > MAX_IMAGE_BYTES {
                return Err(format!(
                    "the images are over the limit of {} GiB",
                    MAX_IMAGE_BYTES >> 30
                ));
            }
            let bytes = self.file.image(source).map_err(message)?;
            self.bytes += bytes.len();
            self.read.insert(image, Texture { image, bytes });
        }
        Ok((self.read[&image].clone(), TextureCoordinates::of(info)?))
    }
}

/// Every material, and the coordinates that its texture takes.
pub(super) fn all(
    file: &Gltf,
    warnings: &mut Vec<ContentError>,
) -> (Vec<Material>, Vec<TextureCoordinates>) {
    let mut images = Images { file, read: BTreeMap::new(), bytes: 0 };
    let materials = file.json().materials.iter().enumerate().map(|(at, written)| {
        let surface = &written.pbr_metallic_roughness;
        let texture = surface.base_color_texture.as_ref().and_then(|info| {
            let warning = |cause| file.error(format!("materials[{at}] has no texture: {cause}"));
            images.texture(info).map_err(|cause| warnings.push(warning(cause))).ok()
        });
        let (texture, coordinates) = texture.unzip();
        let material = Material {
            name: written.name.clone().unwrap_or_else(|| format!("material {at}")),
            base_color: surface.base_color_factor.0,
            texture,
            transparency: match written.alpha_mode {
                Valid(AlphaMode::Mask) => {
                    Transparency::Cutout(written.alpha_cutoff.unwrap_or_default().0)
                }
                Valid(AlphaMode::Blend) => Transparency::Blended,
                _ => Transparency::Opaque,
            },
            is_double_sided: written.double_sided,
        };
        (material, coordinates.unwrap_or_default())
    });
    materials.unzip()
}
