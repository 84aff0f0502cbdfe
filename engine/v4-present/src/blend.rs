/// How the colours of an image combine with those already drawn under it.
///
/// All but `Add` are the separable blend modes of CSS, on each of the sRGB channels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BlendMode {
    /// The image covers what is under it.
    #[default]
    Normal,
    /// The sum of the two, up to white.
    Add,
    /// The product of the two, which darkens.
    Multiply,
    /// The inverse of the product of their inverses, which lightens.
    Screen,
    /// Multiplies where what is under the image is dark, and screens where it is light.
    Overlay,
    /// The darker of the two.
    Darken,
    /// The lighter of the two.
    Lighten,
    /// Brightens what is under the image, the more as the image is light.
    ColorDodge,
    /// Darkens what is under the image, the more as the image is dark.
    ColorBurn,
    /// Multiplies where the image is dark, and screens where it is light.
    HardLight,
    /// Darkens where the image is dark and lightens where it is light, gently.
    SoftLight,
    /// The lighter of the two less the darker.
    Difference,
    /// Like `Difference`, with less contrast.
    Exclusion,
}
