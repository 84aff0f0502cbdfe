//! The bytes of buffers: from a GLB's chunk, a `data:` URI, or a file beside this one.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gltf::json::Buffer;
use percent_encoding::percent_decode_str;
use v4_core::content::Files;

use crate::extensions;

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

    /// The bytes of `buffer`, which is at `index` in the file at `path`, or why they cannot be loaded.
    pub(crate) fn bytes(
        &self,
        index: usize,
        buffer: &Buffer,
        files: &Files,
        path: &str,
    ) -> Result<&[u8], &str> {
        let loaded = self.loaded[index].get_or_init(|| self.load(index, buffer, files, path));
        loaded.as_deref().map_err(String::as_str)
    }

    fn load(
        &self,
        index: usize,
        buffer: &Buffer,
        files: &Files,
        path: &str,
    ) -> Result<Arc<[u8]>, String> {
        if self.bytes_loaded.get() >= MAX_BYTES {
            return Err(format!("the buffers are over the limit of {} GiB", MAX_BYTES >> 30));
        }
        let is_fallback =
            buffer.extensions.as_ref().is_some_and(|it| extensions::meshopt(&it.others).is_some());
        let bytes = match (&buffer.uri, &self.blob) {
            (Some(uri), _) => load_uri(uri, files, path)?,
            (None, Some(blob)) if index == 0 && !is_fallback => blob.clone(),
            (None, _) => return Err("it has no `uri`".into()),
        };
        self.bytes_loaded.update(|sum| sum + bytes.len());
        Ok(bytes)
    }
}

pub(crate) fn load_uri(uri: &str, files: &Files, path: &str) -> Result<Arc<[u8]>, String> {
    match uri.strip_prefix("data:").and_then(|rest| rest.split_once(',')) {
        Some((_, data)) => STANDARD
            .decode(data)
            .map(Arc::from)
            .map_err(|cause| format!("its data is not Base64: {cause}")),
        None => files.bytes(&path_of(uri, path)).map_err(|it| it.to_string()),
    }
}

/// The file that a URI in the file at `path` names.
pub(crate) fn path_of(uri: &str, path: &str) -> String {
    Files::beside(path, &percent_decode_str(uri).decode_utf8_lossy())
}
