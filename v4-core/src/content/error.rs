use std::fmt;

use crate::Printable;

pub(super) const NO_SUCH_FILE: &str = "no such file";

/// One error in one content file, with its position where that is known. It is shown on one line,
/// with any control characters as escapes.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
pub struct ContentError {
    file: String,
    position: Option<(u32, u32)>,
    message: String,
}

impl ContentError {
    /// An error in `file`, with no position.
    pub fn new(file: impl fmt::Display, message: impl fmt::Display) -> ContentError {
        ContentError::unplaced(&file, &message)
    }

    #[cold]
    fn unplaced(file: &dyn fmt::Display, message: &dyn fmt::Display) -> ContentError {
        ContentError { file: file.to_string(), position: None, message: message.to_string() }
    }

    /// Sets the error's line and column, counted from 1.
    #[must_use]
    pub fn at(self, line: u32, column: u32) -> ContentError {
        ContentError { position: Some((line, column)), ..self }
    }

    /// The name of the file that has the error.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The error's line, from 1, where it is known.
    pub fn line(&self) -> Option<u32> {
        self.position.map(|(line, _)| line)
    }

    /// The error's column, from 1, where it is known.
    pub fn column(&self) -> Option<u32> {
        self.position.map(|(_, column)| column)
    }

    /// Whether the fault is only that [`Files`](super::Files) has no such file.
    pub fn is_absence(&self) -> bool {
        self.message == NO_SUCH_FILE
    }

    /// The error's message: the path within the file, and the cause.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for ContentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A message can be made of other errors, a line each.
        let (file, message) = (Printable(&self.file), Printable(self.message.replace('\n', "; ")));
        match self.position {
            Some((line, column)) => write!(f, "{file}:{line}:{column}: {message}"),
            None => write!(f, "{file}: {message}"),
        }
    }
}

/// As `Display`, because `unwrap` and a `main` that returns an error print this one.
impl fmt::Debug for ContentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Every error that a validator found, shown one to a line.
#[derive(Clone, Default, PartialEq, Eq, thiserror::Error)]
pub struct Findings(Vec<ContentError>);

impl Findings {
    /// Adds one error.
    pub fn push(&mut self, error: ContentError) {
        self.0.push(error);
    }

    /// Unwraps `result`, or adds its errors to these and returns `None`.
    pub fn take<T>(&mut self, result: Result<T, impl Into<Findings>>) -> Option<T> {
        result.map_err(|errors| self.append(errors.into())).ok()
    }

    #[cold]
    fn append(&mut self, others: Findings) {
        self.0.extend(others.0);
    }

    /// `Ok(value)` if there are no errors, and otherwise the errors in order of file and line.
    pub fn or<T>(mut self, value: T) -> Result<T, Findings> {
        self.sort();
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }

    fn sort(&mut self) {
        self.0.sort_by(|a, b| (&a.file, a.position).cmp(&(&b.file, b.position)));
        self.0.dedup();
    }

    /// Every error that was found.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &ContentError> {
        self.0.iter()
    }
}

impl<'a> IntoIterator for &'a Findings {
    type Item = &'a ContentError;
    type IntoIter = std::slice::Iter<'a, ContentError>;
    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl From<ContentError> for Findings {
    fn from(error: ContentError) -> Self {
        Findings(vec![error])
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.iter().map(ContentError::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

/// As `Display`.
impl fmt::Debug for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
