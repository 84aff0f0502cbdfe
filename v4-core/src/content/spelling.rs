use crate::Printable;

/// Enough for the keys of any object.
const MAX_LISTED: usize = 32;
/// No known name is near a text longer than this, and measuring the distance is quadratic.
const MAX_COMPARED_CHARS: usize = 80;
/// How many names to each side of a misspelt one are compared with it, in each of the two orders.
const NEIGHBOURS: usize = 16;

/// A word in lower case without its spaces and punctuation: `Max Health`, `max_health` and
/// `max-health` all give `maxhealth`.
pub fn loosely(word: &str) -> String {
    word.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A name that is not among those known. Its message suggests the nearest, or lists them.
///
/// ```
/// let error = v4_core::content::UnknownName::new("weapon", "lazer", ["spread", "laser"]);
/// assert_eq!(error.to_string(), "unknown weapon `lazer`; did you mean `laser`?");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownName(String);

impl UnknownName {
    /// The error for a `name` that is not among `known`. `kind` is what the message calls it, such
    /// as `weapon`. It compares every name, so to report many, narrow them with [`KnownNames`].
    pub fn new<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        UnknownName::among(kind, name, &mut known.into_iter())
    }

    #[cold]
    fn among(kind: &str, name: &str, known: &mut dyn Iterator<Item = &str>) -> Self {
        let name: String = name.chars().take(MAX_COMPARED_CHARS).collect();
        let mut known: Vec<&str> = known.collect();
        known.sort_unstable();
        known.dedup();
        let loose = loosely(&name);
        let hint = match known.iter().min_by_key(|other| distance(&loose, other)) {
            None => "there are none".into(),
            Some(near) if is_near(&name, near) => format!("did you mean `{near}`?"),
            Some(near) if known.len() > MAX_LISTED => {
                // For `walk`, `Walking_A` is of more use than `Idle`.
                let longer = known.iter().filter(|other| loosely(other).starts_with(&loose));
                format!("the nearest is `{}`", longer.min_by_key(|it| it.len()).unwrap_or(near))
            }
            Some(_) => format!("expected one of `{}`", known.join("`, `")),
        };
        UnknownName(Printable(format_args!("unknown {kind} `{name}`; {hint}")).to_string())
    }
}

/// Its message.
impl From<UnknownName> for String {
    fn from(error: UnknownName) -> String {
        error.0
    }
}

/// Names that are sorted once, so that each misspelling is compared with only a few of them.
#[derive(Clone, Debug, Default)]
pub struct KnownNames {
    /// Each name after its loose spelling, in order of that.
    by_start: Vec<(String, String)>,
    /// The same with that spelling reversed, since a slip near the start leaves the end as it was.
    by_end: Vec<(String, String)>,
}

impl KnownNames {
    /// The names that begin or end most like `name`: 64 at most, and all if there are no more.
    pub fn near(&self, name: &str) -> impl Iterator<Item = &str> {
        let loose = loosely(name);
        let (alike_at_start, alike_at_end) = if self.by_start.len() <= 4 * NEIGHBOURS {
            (&self.by_start[..], &[][..])
        } else {
            (around(&self.by_start, &loose), around(&self.by_end, &reversed(&loose)))
        };
        alike_at_start.iter().chain(alike_at_end).map(|(_, name)| name.as_str())
    }

    fn sorted(names: &mut dyn Iterator<Item = &str>) -> KnownNames {
        let mut by_start = Vec::from_iter(names.map(|name| (loosely(name), name.to_owned())));
        by_start.sort_unstable();
        by_start.dedup();
        let mut by_end =
            Vec::from_iter(by_start.iter().map(|(loose, name)| (reversed(loose), name.clone())));
        by_end.sort_unstable();
        KnownNames { by_start, by_end }
    }
}

impl<'a> FromIterator<&'a str> for KnownNames {
    fn from_iter<I: IntoIterator<Item = &'a str>>(names: I) -> KnownNames {
        KnownNames::sorted(&mut names.into_iter())
    }
}

fn around<'a>(sorted: &'a [(String, String)], spelling: &str) -> &'a [(String, String)] {
    let place = sorted.partition_point(|(other, _)| other.as_str() < spelling);
    &sorted[place.saturating_sub(NEIGHBOURS)..sorted.len().min(place + NEIGHBOURS)]
}

fn reversed(word: &str) -> String {
    word.chars().rev().collect()
}

/// Whether `name` could be a typo for `known`.
pub fn is_near(name: &str, known: &str) -> bool {
    let loose = loosely(&String::from_iter(name.chars().take(MAX_COMPARED_CHARS)));
    distance(&loose, known) <= loose.chars().count().div_ceil(3)
}

fn distance(loose: &str, known: &str) -> usize {
    strsim::osa_distance(loose, &loosely(known))
}
