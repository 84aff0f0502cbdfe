const MAX_LISTED: usize = 12;
/// No known name is near a text longer than this, and measuring the distance is quadratic.
const MAX_COMPARED_CHARS: usize = 80;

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
    /// as `weapon`.
    pub fn new<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        UnknownName::among(kind, name, &mut known.into_iter())
    }

    #[cold]
    fn among(kind: &str, name: &str, known: &mut dyn Iterator<Item = &str>) -> Self {
        let name: String = name.chars().take(MAX_COMPARED_CHARS).collect();
        let mut known: Vec<&str> = known.collect();
        known.sort_unstable();
        known.dedup();
        let hint = match known.iter().min_by_key(|other| distance(&name, other)) {
            None => "there are none".into(),
            Some(near) if is_near(&name, near) => format!("did you mean `{near}`?"),
            Some(near) if known.len() > MAX_LISTED => format!("the nearest is `{near}`"),
            Some(_) => format!("expected one of `{}`", known.join("`, `")),
        };
        UnknownName(format!("unknown {kind} `{name}`; {hint}"))
    }
}

/// Its message.
impl From<UnknownName> for String {
    fn from(error: UnknownName) -> String {
        error.0
    }
}

/// Whether `name` could be a typo for `known`.
pub fn is_near(name: &str, known: &str) -> bool {
    let name: String = name.chars().take(MAX_COMPARED_CHARS).collect();
    distance(&name, known) <= loosely(&name).chars().count().div_ceil(3)
}

fn distance(one: &str, other: &str) -> usize {
    strsim::damerau_levenshtein(&loosely(one), &loosely(other))
}
