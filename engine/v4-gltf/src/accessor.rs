//! The numbers of an accessor: strided, quantized or sparse.

use gltf::json::accessor::sparse::Sparse;
use gltf::json::accessor::{ComponentType, Type};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Index};
use v4_core::content::ContentError;

use crate::Gltf;
use crate::buffer_view::part;
use crate::extensions::DRACO;

/// In one accessor. One with no view is all zeros, so its count is not bounded by the file's size.
const MAX_NUMBERS: u64 = 64 << 20;

/// How each number of an accessor is stored.
#[derive(Clone, Copy)]
struct Encoding {
    component: ComponentType,
    is_normalized: bool,
}

impl Encoding {
    fn number(self, bytes: &[u8]) -> f32 {
        let bits = unsigned(bytes);
        let (number, most) = match self.component {
            ComponentType::F32 => return f32::from_bits(bits),
            ComponentType::I8 => (f32::from(bits as i8), f32::from(i8::MAX)),
            ComponentType::U8 => (bits as f32, f32::from(u8::MAX)),
            ComponentType::I16 => (f32::from(bits as i16), f32::from(i16::MAX)),
            ComponentType::U16 => (bits as f32, f32::from(u16::MAX)),
            ComponentType::U32 => (bits as f32, u32::MAX as f32),
        };
        if self.is_normalized { (number / most).max(-1.0) } else { number }
    }

    /// `bytes` must begin with a whole element.
    fn element<const N: usize>(self, bytes: &[u8]) -> [f32; N] {
        let size = self.component.size();
        std::array::from_fn(|at| self.number(&bytes[at * size..][..size]))
    }
}

/// Up to four bytes, with the lowest first.
fn unsigned(bytes: &[u8]) -> u32 {
    bytes.iter().rev().fold(0, |bits, byte| bits << 8 | u32::from(*byte))
}

/// The type of accessor that has so many numbers in an element, and its name.
const fn shape(numbers: usize) -> (Type, &'static str) {
    match numbers {
        1 => (Type::Scalar, "SCALAR"),
        2 => (Type::Vec2, "VEC2"),
        3 => (Type::Vec3, "VEC3"),
        4 => (Type::Vec4, "VEC4"),
        16 => (Type::Mat4, "MAT4"),
        _ => panic!("an element has 1, 2, 3, 4 or 16 numbers"),
    }
}

impl Gltf {
    /// Reads an accessor's elements, of `N` numbers each: 1 for a `SCALAR`, 2 to 4 for a vector, or
    /// 16 for a `MAT4`. Any other `N` does not compile.
    ///
    /// Integers keep their values, unless the accessor is `normalized`. There is at least one
    /// element, and every number is finite.
    pub fn floats<const N: usize>(
        &self,
        index: Index<Accessor>,
    ) -> Result<Vec<[f32; N]>, ContentError> {
        let (accessor, (kind, name)) = (self.get("accessor", index)?, const { shape(N) });
        let fault = |cause: &str| self.error(format!("accessor {index} {cause}"));
        let Valid(component) = accessor.component_type else {
            return Err(fault("has an unknown component type"));
        };
        let encoding = Encoding { component: component.0, is_normalized: accessor.normalized };
        let (count, limit) = (accessor.count.0, MAX_NUMBERS / N as u64);
        if accessor.type_ != Valid(kind) {
            return Err(fault(&format!("should be a {name}")));
        } else if count == 0 {
            return Err(fault("is empty"));
        } else if count > limit {
            return Err(fault(&format!("is over the limit of {limit} elements")));
        }
        let mut elements = match accessor.buffer_view {
            Some(view) => {
                let size = N * encoding.component.size();
                let stride = self.get("buffer view", view)?.byte_stride.map_or(0, |it| it.0);
                let (stride, offset) =
                    (stride.max(size), accessor.byte_offset.map_or(0, |it| it.0));
                let length = (count - 1).saturating_mul(stride as u64).saturating_add(size as u64);
                let bytes = part(self.view(view)?, offset, length)
                    .ok_or_else(|| fault("reaches past its buffer view"))?;
                bytes.chunks(stride).map(|bytes| encoding.element(bytes)).collect()
            }
            None if self.in_draco.contains(&index.value()) => {
                return Err(fault(&format!(
                    "is compressed with `{DRACO}`, which V4 does not read; export it uncompressed"
                )));
            }
            None => vec![[0.0; N]; count as usize],
        };
        if let Some(sparse) = &accessor.sparse {
            self.substitute(sparse, encoding, &mut elements, &fault)?;
        }
        match elements.iter().position(|element| !element.iter().all(|it| it.is_finite())) {
            Some(at) => Err(fault(&format!("is not finite at element {at}"))),
            None => Ok(elements),
        }
    }

    /// Writes the sparse part of an accessor over its `elements`.
    fn substitute<const N: usize>(
        &self,
        Sparse { count, indices, values, .. }: &Sparse,
        encoding: Encoding,
        elements: &mut [[f32; N]],
        fault: &dyn Fn(&str) -> ContentError,
    ) -> Result<(), ContentError> {
        use ComponentType::{U8, U16, U32};
        let index_size = match indices.component_type {
            Valid(kind) if matches!(kind.0, U8 | U16 | U32) => kind.0.size(),
            _ => return Err(fault("has sparse indices that are not unsigned integers")),
        };
        if count.0 > elements.len() as u64 {
            return Err(fault("has more sparse values than elements"));
        }
        let packed =
            |view, offset, size: usize| match part(self.view(view)?, offset, count.0 * size as u64)
            {
                Some(bytes) => Ok(bytes.chunks(size)),
                None => Err(fault("has a sparse part that reaches past its buffer view")),
            };
        let size = N * encoding.component.size();
        let places = packed(indices.buffer_view, indices.byte_offset.0, index_size)?.map(unsigned);
        for (at, value) in places.zip(packed(values.buffer_view, values.byte_offset.0, size)?) {
            let Some(element) = elements.get_mut(at as usize) else {
                return Err(fault(&format!("has the sparse index {at}, which is past its end")));
            };
            *element = encoding.element(value);
        }
        Ok(())
    }
}
