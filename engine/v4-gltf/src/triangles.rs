//! The triangles of a mesh's primitive.

use gltf::json::mesh::{Mode, Primitive};
use gltf::json::validation::Checked::Valid;
use v4_core::content::ContentError;

use crate::Gltf;

impl Gltf {
    /// Reads the triangles of a primitive that has `vertices` vertices, as indices into them.
    /// Strips and fans are taken apart, and points and lines give none.
    pub fn triangles(
        &self,
        primitive: &Primitive,
        vertices: usize,
    ) -> Result<Vec<[u32; 3]>, ContentError> {
        let Valid(mode @ (Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan)) =
            primitive.mode
        else {
            return Ok(Vec::new());
        };
        let checked = |[index]: [f32; 1]| match index >= 0.0 && (index as usize) < vertices {
            true => Ok(index as u32),
            false => Err(self.error(format!("there is no vertex {index}"))),
        };
        let corners: Vec<u32> = match primitive.indices {
            Some(indices) => {
                self.floats::<1>(indices)?.into_iter().map(checked).collect::<Result<_, _>>()?
            }
            None => (0..vertices as u32).collect(),
        };
        Ok(match mode {
            Mode::TriangleStrip => {
                // Every other triangle of a strip goes round the other way.
                let wound = |(at, &[first, second, third]): (usize, &[u32; 3])| {
                    if at % 2 == 0 { [first, second, third] } else { [second, first, third] }
                };
                corners.array_windows().enumerate().map(wound).collect()
            }
            Mode::TriangleFan => {
                let rim = corners.array_windows().skip(1);
                rim.map(|[one, other]| [corners[0], *one, *other]).collect()
            }
            _ => corners.as_chunks().0.to_vec(),
        })
    }
}
