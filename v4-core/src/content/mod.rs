//! Reading the files that people write, with errors that name the file, the place and the cause.
//!
//! ```
//! use v4_core::content::Document;
//!
//! #[derive(Debug, serde::Deserialize)]
//! struct Gun {
//!     damage: u32,
//! }
//!
//! let error = Document::new("gun.json", r#"{ "damge": 4 }"#).read::<Gun>().unwrap_err();
//! assert_eq!(error.to_string(), "gun.json:1:12: damge: unknown key `damge`; did you mean `damage`?");
//! ```

mod document;
mod error;
mod fault;
mod files;
mod json;
mod places;
mod section;
mod spelling;
mod table;

pub use document::{Document, Version};
pub use error::{ContentError, Findings};
pub use files::Files;
pub use section::Section;
pub use spelling::{KnownNames, UnknownName, is_near, loosely};
pub use table::{DuplicateName, Named, Table};

/// An enum's variant as files write it.
#[cfg(any(feature = "roster", feature = "gadgets"))]
pub(crate) fn variant_name(variant: &impl serde::Serialize) -> String {
    serde_json::to_string(variant).unwrap_or_default().trim_matches('"').into()
}
