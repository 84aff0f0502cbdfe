//! The tile numbers of a layer, in any of Tiled's encodings.

use std::io::{self, Read as _};

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};
use glam::IVec2;

use crate::{Element, Result};

/// In all of a map's layers together.
pub(crate) const MAX_CELLS: usize = 4_000_000;

/// Each cell that is not empty, with its number. `budget` is how many more cells may be read.
pub(crate) fn of(layer: &Element, map: &Element, budget: &mut usize) -> Result<Vec<(IVec2, u32)>> {
    // In JSON, a layer of any unknown `type` comes here.
    let no_data =
        || layer.error("it has no data, and is no `objectgroup`, `imagelayer` or `group`");
    let data = layer.child("data").ok_or_else(no_data)?;
    let mut blocks = Vec::new();
    for chunk in data.all("chunk") {
        let corner = IVec2::new(
            chunk.whole::<i16>("x")?.unwrap_or(0).into(),
            chunk.whole::<i16>("y")?.unwrap_or(0).into(),
        );
        blocks.push((chunk, chunk, corner));
    }
    let is_endless_and_empty = map.flag("infinite") == Some(true) && data.text.trim().is_empty();
    if blocks.is_empty() && !is_endless_and_empty {
        blocks.push((layer, data, IVec2::ZERO));
    }
    let mut cells = Vec::new();
    for (sized, holder, corner) in blocks {
        let (width, height) = (sized.count("width")?, sized.count("height")?);
        let wanted = (width as usize).saturating_mul(height as usize);
        let over =
            || layer.error(format!("the map is over the limit of {MAX_CELLS} cells in all layers"));
        *budget = budget.checked_sub(wanted).ok_or_else(over)?;
        let numbers = decode(data, holder, wanted).map_err(|cause| layer.error(cause))?;
        if numbers.len() != wanted {
            let found =
                if numbers.len() > wanted { "more".into() } else { numbers.len().to_string() };
            return Err(
                layer.error(format!("{width} × {height} takes {wanted} cells, and it has {found}"))
            );
        }
        let used = (0..).zip(numbers).filter(|(_, number)| *number != 0);
        cells
            .extend(used.map(|(at, number)| (corner + IVec2::new(at % width, at / width), number)));
    }
    Ok(cells)
}

/// At most one more than the `wanted` numbers in `holder`, by the encoding that `data` names.
fn decode(
    data: &Element,
    holder: &Element,
    wanted: usize,
) -> std::result::Result<Vec<u32>, String> {
    let number = |text: &str| {
        text.trim_end_matches(".0").parse().map_err(|_| format!("`{text}` is not a tile number"))
    };
    match data.text_of("encoding").map(str::to_lowercase).as_deref() {
        None if holder.child("tile").is_some() => {
            holder.all("tile").map(|tile| tile.text_of("gid").map_or(Ok(0), number)).collect()
        }
        None | Some("csv") => {
            let words = holder.text.split(|c: char| c == ',' || c.is_whitespace());
            words.filter(|word| !word.is_empty()).take(wanted + 1).map(number).collect()
        }
        Some("base64") => {
            let letters: String = holder.text.split_whitespace().collect();
            let packed = base64::prelude::BASE64_STANDARD.decode(letters).map_err(io::Error::other);
            let compression = data.text_of("compression").unwrap_or_default().to_lowercase();
            let bytes =
                packed.and_then(|packed| unpack(&packed, &compression, (wanted as u64 + 1) * 4));
            let bytes =
                bytes.map_err(|error| format!("its data is damaged or cut off: {error}"))?;
            Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
        }
        Some(other) => Err(format!("the encoding `{other}` is not one of Tiled's")),
    }
}

fn unpack(packed: &[u8], compression: &str, most: u64) -> io::Result<Vec<u8>> {
    let reader: Box<dyn io::Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => {
            Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(io::Error::other)?)
        }
        other => {
            return Err(io::Error::other(format!(
                "the compression `{other}` is not one of Tiled's"
            )));
        }
    };
    let mut bytes = Vec::new();
    reader.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
