use crate::Color;

/// How one player's character is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each colour is that of what it names")]
pub struct Livery {
    /// Which of the game's bodies, counting from 1. Past the last, it counts round again.
    pub figure: u8,
    pub cloth: Color,
    pub hair: Color,
    pub skin: Color,
}

impl Livery {
    /// A livery for one of the figures, from the colours of its cloth, hair and skin.
    pub fn new(figure: u8, [cloth, hair, skin]: [Color; 3]) -> Livery {
        Livery { figure, cloth, hair, skin }
    }
}
