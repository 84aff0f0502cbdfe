use crate::InvalidAnimation;

/// Picks a row by the band that a number is in, such as a hit reaction by its damage.
///
/// ```
/// # use v4_animation::Chooser;
/// let reactions = Chooser::new([(0.0, Some(20.0), "flinch"), (20.0, None, "stagger")])?;
/// assert_eq!([19.9, 20.0].map(|damage| *reactions.choose(damage)), ["flinch", "stagger"]);
/// # Ok::<(), v4_animation::InvalidAnimation>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Chooser<T>(Vec<(f32, T)>);

impl<T> Chooser<T> {
    /// A chooser from rows of `(from, to, value)`. A row covers `from` up to `to`, or with `None`
    /// all above. In any order, the rows must cover everything from 0 up, with no gap and no
    /// overlap.
    pub fn new(
        rows: impl IntoIterator<Item = (f32, Option<f32>, T)>,
    ) -> Result<Self, InvalidAnimation> {
        let (mut rows, mut covered) = (Vec::from_iter(rows), 0.0);
        rows.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (from, to) in rows.iter().map(|row| (row.0, row.1.unwrap_or(f32::INFINITY))) {
            if !(0.0..to).contains(&from) {
                return Err(InvalidAnimation(format!(
                    "the row from {from} to {to} is empty, or below 0"
                )));
            } else if from > covered {
                return Err(InvalidAnimation(format!("there is a gap from {covered} to {from}")));
            } else if from < covered {
                return Err(InvalidAnimation(format!(
                    "two rows overlap from {from} to {}",
                    to.min(covered)
                )));
            }
            covered = to;
        }
        match covered {
            f32::INFINITY => {
                Ok(Chooser(rows.into_iter().map(|(from, _, row)| (from, row)).collect()))
            }
            _ => Err(InvalidAnimation(format!("there is a gap from {covered} up"))),
        }
    }

    /// Each row's value, with the number at which its band begins.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (f32, &T)> {
        self.0.iter().map(|(from, row)| (*from, row))
    }

    /// The row whose band holds `value`. A value below 0 gives the first row.
    pub fn choose(&self, value: f32) -> &T {
        &self.0[self.0.partition_point(|(from, _)| *from <= value).saturating_sub(1)].1
    }
}
