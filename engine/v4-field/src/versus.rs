/// A genre's mode of players against players. Its `mode.json` gives it the feature with the cell's
/// name and then `Versus`. It has no director, both sides get what it grants, and only the genre ends it.
#[derive(Clone, Copy, Debug)]
pub struct Versus {
    /// The id of the mode.
    pub mode: &'static str,
    /// The files of its stages, under the genre's folder.
    pub levels: &'static [&'static str],
    /// The most players that it has seats for.
    pub players: u8,
}
