//! The kinds of edge: for the code itself, for its build script, and for its tests.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Normal,
    Build,
    Dev,
}

impl Kind {
    pub(crate) const ALL: [Kind; 3] = [Kind::Normal, Kind::Build, Kind::Dev];
    pub(crate) const NAMED: [(&str, Kind); 3] =
        [("normal", Kind::Normal), ("build", Kind::Build), ("dev", Kind::Dev)];
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Kind::NAMED[*self as usize].0)
    }
}
