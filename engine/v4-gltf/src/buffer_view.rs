//! The bytes of a buffer view: a checked part of a buffer.

use gltf::json::Index;
use gltf::json::buffer::View;
use v4_core::content::ContentError;

use crate::{Gltf, extensions};

/// The `length` bytes from `offset` on. `None` if there are fewer.
pub(crate) fn part(bytes: &[u8], offset: u64, length: u64) -> Option<&[u8]> {
    bytes.get(offset.try_into().ok()?..)?.get(..length.try_into().ok()?)
}

impl Gltf {
    /// Reads the bytes of a buffer view. For one that is compressed with meshopt, they come from the
    /// file's uncompressed fallback, and it is an error if there is none.
    pub fn view(&self, index: Index<View>) -> Result<&[u8], ContentError> {
        let view = self.get("buffer view", index)?;
        let buffer = self.get("buffer", view.buffer)?;
        let bytes = self.buffers.bytes(view.buffer.value(), buffer, &self.files, &self.path);
        let compression = view.extensions.as_ref().and_then(|it| extensions::meshopt(&it.others));
        let bytes = bytes.map_err(|cause| match compression {
            Some(name) => self.error(format!(
                "buffer view {index} is compressed with `{name}`, which V4 does not read, and has \
                no fallback (buffer {}: {cause}); export it uncompressed or with a fallback",
                view.buffer
            )),
            None => self.error(format!("buffer {}: {cause}", view.buffer)),
        })?;
        part(bytes, view.byte_offset.map_or(0, |offset| offset.0), view.byte_length.0)
            .ok_or_else(|| self.error(format!("buffer view {index} reaches past its buffer")))
    }
}
