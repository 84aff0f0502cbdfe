//! The bytes of images, still encoded.

use std::sync::Arc;

use gltf::json::{Image, Index};
use v4_core::content::ContentError;

use crate::Gltf;
use crate::buffer::load_uri;

impl Gltf {
    /// Reads an image's bytes, such as those of a PNG or JPEG file. They are not decoded.
    pub fn image(&self, index: Index<Image>) -> Result<Arc<[u8]>, ContentError> {
        let image = self.get("image", index)?;
        match (image.buffer_view, &image.uri) {
            (Some(view), _) => self.view(view).map(Arc::from),
            (None, Some(uri)) => load_uri(uri, &self.files, &self.path)
                .map_err(|cause| self.error(format!("image {index}: {cause}"))),
            (None, None) => Err(self.error(format!("image {index} has no `uri` or `bufferView`"))),
        }
    }
}
