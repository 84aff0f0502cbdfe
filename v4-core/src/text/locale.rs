use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

/// A language, and perhaps a script and a region: `pt-BR`. `pt_br.UTF-8` reads as the same.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Locale(pub(super) LanguageIdentifier);

/// Text that is not a [`Locale`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a locale such as `en` or `pt-BR`")]
pub struct InvalidLocale(String);

impl Locale {
    /// The locale `en`, on which every other falls back in the end.
    pub fn english() -> Locale {
        "en".parse().expect("a valid locale")
    }

    /// The pseudo-locale `en-XA`: English in brackets, accented and lengthened. Text that looks
    /// plain in it did not go through the catalogue.
    pub fn pseudo() -> Locale {
        "en-XA".parse().expect("a valid locale")
    }

    /// Itself, and then with less and less: `pt-BR`, `pt`.
    pub(super) fn fallback_chain(&self) -> Vec<Locale> {
        let LanguageIdentifier { language, script, region, .. } = self.0;
        let wider = [(script, region), (script, None), (None, None)].map(|(script, region)| {
            Locale(LanguageIdentifier::from_parts(language, script, region, &[]))
        });
        let mut lineage: Vec<_> = [self.clone()].into_iter().chain(wider).collect();
        lineage.dedup();
        lineage
    }
}

impl FromStr for Locale {
    type Err = InvalidLocale;
    fn from_str(text: &str) -> Result<Locale, InvalidLocale> {
        let tag = text.trim().split(['.', '@']).next().filter(|tag| !tag.is_empty());
        tag.and_then(|tag| tag.parse().ok()).map(Locale).ok_or_else(|| InvalidLocale(text.into()))
    }
}

impl TryFrom<String> for Locale {
    type Error = InvalidLocale;
    fn try_from(text: String) -> Result<Locale, InvalidLocale> {
        text.parse()
    }
}

impl From<Locale> for String {
    fn from(locale: Locale) -> String {
        locale.to_string()
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
