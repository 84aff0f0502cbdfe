//! The images of a map: named as files, or embedded in it.

use std::fmt;
use std::rc::Rc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use glam::IVec2;

use crate::{Element, Result};

/// An image that a map names or holds, not yet decoded.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ImageFile {
    /// Where the image's bytes are.
    pub source: ImageSource,
    /// The red, green and blue of a colour that stands for clear.
    pub key: Option<[u8; 3]>,
    /// The width and height in pixels, if the file that names the image gives them.
    pub size: Option<IVec2>,
    /// Where the image is named, to blame in errors.
    pub element: Element,
}

/// Where the bytes of an [`ImageFile`] are. It displays as a name for the image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImageSource {
    /// A path among the files that the map was read from.
    Path(String),
    /// The bytes of an image file that is written into the map or the tileset.
    Embedded(Rc<[u8]>),
}

/// A rectangle of an image's pixels, with y pointing down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImagePart {
    /// The top left corner.
    pub at: IVec2,
    /// The width and height.
    pub size: IVec2,
}

impl ImageFile {
    /// The image of a tileset, a tile or an image layer, if it has one.
    pub(crate) fn of(parent: &Element) -> Result<Option<ImageFile>> {
        let Some(element) = parent.child("image") else { return Ok(None) };
        let side = |key| element.count(key).ok();
        Ok(ImageSource::of(element)?.map(|source| ImageFile {
            source,
            key: element.color("trans"),
            size: side("width").zip(side("height")).map(IVec2::from),
            element: element.alone(),
        }))
    }
}

impl ImageSource {
    fn of(image: &Element) -> Result<Option<ImageSource>> {
        let not_base64 = || image.error("an embedded image must be in Base64");
        let letters = match (image.text_of("source"), image.child("data")) {
            (Some(source), _) => {
                let Some(uri) = source.strip_prefix("data:") else {
                    return Ok(image.path("source").map(ImageSource::Path));
                };
                uri.split_once(";base64,").ok_or_else(not_base64)?.1
            }
            (None, Some(data)) => {
                let encoding = data.text_of("encoding").unwrap_or_default();
                if !encoding.eq_ignore_ascii_case("base64") {
                    return Err(not_base64());
                }
                &data.text
            }
            (None, None) => return Ok(None),
        };
        let letters: String = letters.split_whitespace().collect();
        match BASE64_STANDARD.decode(letters) {
            Ok(bytes) => Ok(Some(ImageSource::Embedded(bytes.into()))),
            Err(error) => Err(image.error(format!("its data is damaged or cut off: {error}"))),
        }
    }
}

impl fmt::Display for ImageSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            ImageSource::Path(path) => path,
            ImageSource::Embedded(_) => "the embedded image",
        })
    }
}
