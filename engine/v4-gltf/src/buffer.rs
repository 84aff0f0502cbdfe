//! The bytes of buffers and views: from a GLB's chunk, a `data:` URI, or a file beside this one.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gltf::json::buffer::View;
use gltf::json::{Buffer, Index};
use percent_encoding::percent_decode_str;
use v4_core::content::{ContentError, Files};

use crate::{Gltf, extensions};

/// Over all of a file's buffers, since any number of them can name one large file.
const MAX_BYTES: usize = 1 << 30;

/// The buffers of one file, each loaded when it is first read.
pub(crate) struct Buffers {
    /// A GLB's binary chunk, which only the first buffer can be.
    blob: Option<Arc<[u8]>>,
    loaded: Vec<OnceCell<Result<Arc<[u8]>, String>>>,
    bytes_loaded: Cell<usize>,
}

impl Buffers {
    pub(crate) fn new(count: usize, blob: Option<Vec<u8>>) -> Buffers {
        let loaded = vec![OnceCell::new(); count];
        Buffers { blob: blob.map(Arc::from), loaded, bytes_loaded: Cell::new(0) }
    }
}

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
        let bytes = self.buffers.loaded[view.buffer.value()]
            .get_or_init(|| self.load_buffer(view.buffer.value(), buffer))
            .as_ref();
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

    fn load_buffer(&self, index: usize, buffer: &Buffer) -> Result<Arc<[u8]>, String> {
        if self.buffers.bytes_loaded.get() >= MAX_BYTES {
            return Err(format!("the buffers are over the limit of {} GiB", MAX_BYTES >> 30));
        }
        let is_fallback =
            buffer.extensions.as_ref().is_some_and(|it| extensions::meshopt(&it.others).is_some());
        let bytes = match (&buffer.uri, &self.buffers.blob) {
            (Some(uri), _) => self.load_uri(uri)?,
            (None, Some(blob)) if index == 0 && !is_fallback => blob.clone(),
            (None, _) => return Err("it has no `uri`".into()),
        };
        self.buffers.bytes_loaded.update(|sum| sum + bytes.len());
        Ok(bytes)
    }

    fn load_uri(&self, uri: &str) -> Result<Arc<[u8]>, String> {
        match uri.strip_prefix("data:").and_then(|rest| rest.split_once(',')) {
            Some((_, data)) => STANDARD
                .decode(data)
                .map(Arc::from)
                .map_err(|cause| format!("its data is not Base64: {cause}")),
            None => {
                let name = percent_decode_str(uri).decode_utf8_lossy();
                self.files.bytes(&Files::beside(&self.path, &name)).map_err(|it| it.to_string())
            }
        }
    }
}
