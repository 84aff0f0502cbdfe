//! Choosing between the 3D view and the map.

use v4_canvas::Canvas;

use v4_render::{Gpu, Overlay, RenderError};

use crate::cli::ViewChoice;
use crate::exit::CommandError;

/// The device to draw in 3D with, if that is what the player's choice comes to. Otherwise it says why not.
pub(crate) fn choose<T>(
    choice: Option<ViewChoice>,
    find: impl FnOnce() -> Result<(Gpu, T), RenderError>,
) -> Result<Result<(Gpu, T), Option<String>>, CommandError> {
    if choice == Some(ViewChoice::Map) {
        return Ok(Err(None));
    }
    match (find(), choice) {
        (Err(cause), Some(_)) => Err(format!("--view 3d: {cause}").into()),
        (Err(cause), None) => Ok(Err(Some(format!("{cause}, so this is the map view")))),
        (Ok((gpu, _)), None) if gpu.is_software() => {
            Ok(Err(Some("the only graphics adapter is a software one, so this is the map view; --view 3d uses it anyway".into())))
        }
        (Ok(found), _) => Ok(Ok(found)),
    }
}

pub(crate) fn overlay(canvas: &Canvas) -> Overlay<'_> {
    Overlay { pixels: canvas.pixels(), size: canvas.size() }
}
