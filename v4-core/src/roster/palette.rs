use serde::Deserialize;

/// Red, green and blue. In a file: `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = String;
    fn try_from(text: String) -> Result<Rgb, String> {
        let digits = text.trim().trim_start_matches('#');
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, r, g, b]) if digits.len() == 6 => Ok(Rgb([r, g, b])),
            _ => Err(format!("`{text}` is not a colour such as #ff8800")),
        }
    }
}

/// The colours by which an operator is known in every cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the colour of what it names")]
pub struct Palette {
    /// The colour of the clothes.
    pub cloth: Rgb,
    /// The colour of the hair.
    pub hair: Rgb,
    /// The colour of the skin.
    pub skin: Rgb,
}

#[cfg(feature = "schema")]
crate::written_as!([] Rgb => { "type": "string", "pattern": "^#?[0-9a-fA-F]{6}$" });
