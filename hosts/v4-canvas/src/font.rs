//! Which pixels make each character: ASCII from an image, and accents laid over that.

use glam::IVec2;
use v4_core::content::{ContentError, Files};
use v4_present::{GLYPH, Image};

/// The image is ASCII from the space on, 16 to a row. Its last glyph is a pointer.
const COLUMNS: i32 = 16;
const GLYPHS: i32 = 96;

/// The pixels of an accent, from the top left of a capital letter.
type Accent = &'static [[i32; 2]];

/// Letters, the same without their accents, and the accent.
const ACCENTED: [(&str, &str, Accent); 6] = [
    ("áéíóúýÁÉÍÓÚÝ", "aeiouyAEIOUY", &[[3, -3], [4, -3], [2, -2], [3, -2]]),
    ("àèìòùÀÈÌÒÙ", "aeiouAEIOU", &[[1, -3], [2, -3], [2, -2], [3, -2]]),
    ("âêîôûÂÊÎÔÛ", "aeiouAEIOU", &[[2, -3], [3, -3], [1, -2], [4, -2]]),
    ("ãõñÃÕÑ", "aonAON", &[[1, -3], [2, -3], [5, -3], [0, -2], [3, -2], [4, -2]]),
    ("äëïöüÄËÏÖÜ", "aeiouAEIOU", &[[0, -2], [1, -2], [4, -2], [5, -2]]),
    ("çÇ", "cC", &[[3, 7], [2, 8], [3, 8]]),
];
/// A small letter's accent sits this much lower.
const SMALL: i32 = 2;

/// Marks that are drawn as the nearest in ASCII.
const PLAINER: [(&str, char); 5] =
    [("‘’‚", '\''), ("“”„«»", '"'), ("–—", '-'), ("\u{a0}\u{202f}", ' '), ("▶", '\u{7f}')];

/// The glyph and the accent that make it.
fn parts(character: char) -> Option<(char, Accent)> {
    let accented = |(letters, plain, accent): &(&str, &str, Accent)| {
        Some((plain.chars().nth(letters.chars().position(|it| it == character)?)?, *accent))
    };
    let plainer = || PLAINER.iter().find(|(marks, _)| marks.contains(character)).map(|it| it.1);
    let plain = (' '..='~').contains(&character).then_some(character).or_else(plainer);
    plain.map(|plain| (plain, &[][..])).or_else(|| ACCENTED.iter().find_map(accented))
}

/// The built-in font, as `play/font.png`.
pub fn default_files() -> Files {
    v4_core::embed!("content", ["play/font.png"])
}

pub(crate) fn has_glyph(character: char) -> bool {
    parts(character).is_some()
}

pub(crate) struct Font(Vec<Vec<IVec2>>);

impl Font {
    pub(crate) fn load(files: &Files) -> Result<Font, ContentError> {
        let image = Image::load(files, "play/font.png")?;
        let glyph = |code: i32| {
            let corner = IVec2::new(code % COLUMNS, code / COLUMNS) * GLYPH;
            let points =
                (0..GLYPH.element_product()).map(|at| IVec2::new(at % GLYPH.x, at / GLYPH.x));
            points.filter(|point| image.get(corner + point).a > 0).collect()
        };
        Ok(Font((0..GLYPHS).map(glyph).collect()))
    }

    /// One that it lacks is a question mark.
    pub(crate) fn pixels(&self, character: char) -> impl Iterator<Item = IVec2> {
        let (plain, accent) = parts(character).unwrap_or(('?', &[]));
        let is_lowered = plain.is_ascii_lowercase();
        let accent = accent
            .iter()
            .map(move |&[x, y]| IVec2::new(x, if y < 0 && is_lowered { y + SMALL } else { y }));
        // An accent takes the place of the dot.
        let is_dotless = plain == 'i' && plain != character;
        let letter = self.0[plain as usize - ' ' as usize].iter().copied();
        letter.filter(move |point| !is_dotless || point.y >= SMALL).chain(accent)
    }
}
