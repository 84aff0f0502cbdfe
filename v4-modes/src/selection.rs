//! Which experience to load, when several sources have a say.

use std::collections::BTreeMap;

use crate::{LoadError, Modes};

/// Who can name the experience, the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Source {
    /// The matchmaker's assignment.
    Matchmaking,
    /// An option of the address that was travelled to.
    UrlOption,
    /// A developer's own setting.
    DeveloperSetting,
    /// The command line.
    CommandLine,
    /// The map's own setting.
    WorldSetting,
    /// The game's default.
    Default,
}

/// What to do when the winner is unknown or invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fallback {
    /// Take the default.
    Default,
    /// Take the next source's that is valid.
    NextSource,
    /// Return the error.
    Refuse,
}

/// What each source asks for.
///
/// ```
/// # use v4_modes::*;
/// # let mut registry = Registry::<Shelves>::new();
/// # let text = r#"{ "version": 1, "experiences": { "Lobby": { "pawn": "none" }, "Race": { "pawn": "none" } } }"#;
/// # registry.add_document(&Document::new("modes.json", text))?;
/// # let modes = Modes::new(registry, Files::default());
/// let choice = Selection::new("Lobby")
///     .offer(Source::CommandLine, Some("Lobby"))
///     .url("maps/coast?laps=3&experience=race")
///     .choose(&modes, Fallback::Default)?;
/// assert_eq!((&*choice.experience, choice.source), ("Race", Source::UrlOption));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Selection(BTreeMap<Source, String>);

/// The experience to load, and how it came to that.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// Its id, as the registry spells it.
    pub experience: String,
    /// Who asked for it.
    pub source: Source,
    /// The stronger sources whose wishes could not be met, and why.
    pub passed_over: Vec<(Source, LoadError)>,
}

impl Selection {
    /// With only a default.
    pub fn new(default: &str) -> Selection {
        Selection([(Source::Default, default.into())].into())
    }

    /// Says what one source asks for. `None` and blank text ask for nothing.
    #[must_use]
    pub fn offer(mut self, source: Source, id: Option<impl AsRef<str>>) -> Selection {
        let id = id.as_ref().map(|id| id.as_ref().trim()).filter(|id| !id.is_empty());
        self.0.extend(id.map(|id| (source, id.into())));
        self
    }

    /// Offers the `experience` option of an address. Options follow `?` or `&`, and are not decoded.
    #[must_use]
    pub fn url(self, url: &str) -> Selection {
        let options = url.split('#').take(1).flat_map(|url| url.split(['?', '&']).skip(1));
        let mut options = options.filter_map(|option| option.split_once('='));
        let found = options.find(|(key, _)| key.trim().eq_ignore_ascii_case("experience"));
        self.offer(Source::UrlOption, found.map(|(_, id)| id))
    }

    /// Validates and logs the winner. If nothing is left to fall back on, the error is the winner's.
    pub fn choose<W: 'static>(
        &self,
        modes: &Modes<W>,
        fallback: Fallback,
    ) -> Result<Choice, LoadError> {
        let mut passed_over: Vec<(Source, LoadError)> = Vec::new();
        for (&source, id) in &self.0 {
            let is_tried = match fallback {
                _ if passed_over.is_empty() => true,
                Fallback::Default => source == Source::Default,
                Fallback::NextSource => true,
                Fallback::Refuse => false,
            };
            match is_tried.then(|| modes.plan(Some(id), &[])) {
                Some(Ok(plan)) => {
                    let experience = plan.experience().unwrap_or(id).to_owned();
                    tracing::info!(experience, ?source, "chosen");
                    return Ok(Choice { experience, source, passed_over });
                }
                Some(Err(error)) => {
                    tracing::warn!(?source, ?fallback, "{error}");
                    passed_over.push((source, error));
                }
                None => {}
            }
        }
        // There is always a default, so one has been tried.
        Err(passed_over.swap_remove(0).1)
    }
}
