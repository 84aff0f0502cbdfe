//! The pseudo-locale: English that shows what was never translated, and what will not fit.

use std::borrow::Cow;

const PLAIN: &str = "aeiouncAEIOUNC";
const MARKED: &str = "áéíõüñçÁÉÍÕÜÑÇ";

/// Every letter that can take an accent has one, and `a` and `e` are doubled, which lengthens the
/// text about as much as a translation does. Arguments are left alone.
pub(super) fn transform(text: &str) -> Cow<'_, str> {
    let letters = text.chars().flat_map(|letter| {
        let marked = PLAIN.chars().zip(MARKED.chars()).find(|(plain, _)| *plain == letter);
        std::iter::repeat_n(
            marked.map_or(letter, |it| it.1),
            1 + usize::from("aeAE".contains(letter)),
        )
    });
    Cow::Owned(letters.collect())
}
