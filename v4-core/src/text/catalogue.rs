use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;

use super::{Argument, Locale, Translate, arguments, pseudo};
use crate::content::{Document, Findings};

/// In one message. Fluent's parser can recurse for each, and one that seems to close may only be text.
const MAX_BRACKETS: usize = 200;

#[derive(Clone, Debug, Default)]
struct Language {
    resources: Vec<Arc<FluentResource>>,
    /// By id, with the arguments that each uses.
    ids: BTreeMap<String, BTreeSet<String>>,
}

/// Fluent messages in any number of locales.
///
/// ```
/// use v4_core::content::Document;
/// use v4_core::text::{Catalogue, Locale, Translate};
///
/// let english = "lives = { $count ->\n [one] One life\n *[other] { $count } lives\n }\nquit = Quit";
/// let mut catalogue = Catalogue::default();
/// catalogue.add(Locale::english(), &Document::new("en.ftl", english))?;
/// catalogue.add("pt".parse()?, &Document::new("pt.ftl", "quit = Sair"))?;
///
/// let words = catalogue.localizer(&"pt-BR".parse()?);
/// assert_eq!(words.say("quit"), "Sair");
/// assert_eq!(words.with("lives", &[("count", 3.into())]), "3 lives");
/// assert_eq!(catalogue.missing(&"pt-BR".parse()?), ["lives"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Catalogue(BTreeMap<Locale, Language>);

impl Catalogue {
    /// Adds a file's messages to a locale. A file with a fault adds nothing.
    pub fn add(&mut self, locale: Locale, file: &Document) -> Result<(), Findings> {
        let (text, mut found) = (file.text(), Findings::default());
        if let Some(offset) = too_deep(text) {
            return Err(file
                .error_at_offset(
                    offset,
                    format!(
                        "this message opens over {MAX_BRACKETS} brackets, and could nest too deep"
                    ),
                )
                .into());
        }
        let resource = FluentResource::try_new(text.into()).unwrap_or_else(|(resource, errors)| {
            errors
                .iter()
                .for_each(|error| found.push(file.error_at_offset(error.pos.start, error)));
            resource
        });
        let mut language = self.0.get(&locale).cloned().unwrap_or_default();
        for entry in resource.entries() {
            if let Entry::Message(message) = entry
                && language
                    .ids
                    .insert(
                        message.id.name.into(),
                        message.value.iter().flat_map(arguments::of).collect(),
                    )
                    .is_some()
            {
                let offset = message.id.name.as_ptr().addr() - resource.source().as_ptr().addr();
                found.push(
                    file.error_at_offset(offset, format!("`{}` is defined twice", message.id.name)),
                );
            }
        }
        language.resources.push(resource.into());
        found.or(()).map(|()| _ = self.0.insert(locale, language))
    }

    /// The locales that have a file.
    pub fn locales(&self) -> impl Iterator<Item = &Locale> {
        self.0.keys()
    }

    /// The locale in which a message for `wanted` is first looked for.
    pub fn nearest(&self, wanted: &Locale) -> Locale {
        wanted
            .fallback_chain()
            .into_iter()
            .find(|it| self.0.contains_key(it))
            .unwrap_or_else(Locale::english)
    }

    /// The ids for which `locale` would fall back on English, in order.
    pub fn missing(&self, locale: &Locale) -> Vec<&str> {
        let own: Vec<_> = locale.fallback_chain().iter().filter_map(|it| self.0.get(it)).collect();
        let english = self.0.get(&Locale::english()).into_iter().flat_map(|it| it.ids.keys());
        english
            .filter(|id| !own.iter().any(|it| it.ids.contains_key(*id)))
            .map(|id| &**id)
            .collect()
    }

    /// Each id whose message in `locale` uses an argument that the English one does not, with that argument.
    pub fn unknown_arguments(&self, locale: &Locale) -> Vec<(&str, &str)> {
        let (Some(own), Some(english)) = (self.0.get(locale), self.0.get(&Locale::english()))
        else {
            return Vec::new();
        };
        let pairs = own
            .ids
            .iter()
            .filter_map(|(id, used)| Some((id, used.difference(english.ids.get(id)?))));
        pairs.flat_map(|(id, unknown)| unknown.map(move |it| (&**id, &**it))).collect()
    }

    /// A localizer that looks each message up in `locale`, then in its language alone, then in
    /// English.
    pub fn localizer(&self, locale: &Locale) -> Localizer {
        let is_pseudo = *locale == Locale::pseudo();
        let bundle = |locale: Locale| {
            let resources = &self.0.get(&locale)?.resources;
            let mut bundle = FluentBundle::new_concurrent(vec![locale.0]);
            // A game's font has no glyphs for the marks that isolate text direction.
            bundle.set_use_isolating(false);
            bundle.set_transform(is_pseudo.then_some(pseudo::transform));
            let _ = bundle.add_builtins();
            resources.iter().for_each(|it| bundle.add_resource_overriding(it.clone()));
            Some(bundle)
        };
        let chain = locale.fallback_chain().into_iter().chain([Locale::english()]);
        Localizer { bundles: chain.filter_map(bundle).collect(), is_pseudo }
    }
}

/// Where a message passes the limit.
fn too_deep(text: &str) -> Option<usize> {
    let is_of_an_id = |it: char| it.is_ascii_alphanumeric() || matches!(it, '-' | '_');
    let (mut offset, mut opened) = (0, 0);
    for line in text.split_inclusive('\n') {
        let after_id = line.trim_start_matches(is_of_an_id);
        if after_id.len() < line.len() && after_id.trim_start().starts_with('=') {
            opened = 0;
        }
        for (at, _) in line.match_indices(['{', '(']) {
            opened += 1;
            if opened > MAX_BRACKETS {
                return Some(offset + at);
            }
        }
        offset += line.len();
    }
    None
}

/// A [`Catalogue`]'s messages for one player.
pub struct Localizer {
    bundles: Vec<FluentBundle<Arc<FluentResource>>>,
    is_pseudo: bool,
}

impl Translate for Localizer {
    /// A translation that cannot be formatted, as with a misspelt argument, gives way to the next.
    fn find(&self, id: &str, arguments: &[(&str, Argument<'_>)]) -> Option<String> {
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match *argument {
                Argument::Text(text) => values.set(*name, text),
                Argument::Number(number) => values.set(*name, number),
            }
        }
        let text = self.bundles.iter().find_map(|bundle| {
            let mut errors = Vec::new();
            let text =
                bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&values), &mut errors);
            errors.is_empty().then(|| text.into_owned())
        })?;
        Some(if self.is_pseudo { format!("[{text}]") } else { text })
    }
}

impl fmt::Debug for Localizer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.bundles.iter().flat_map(|bundle| &bundle.locales)).finish()
    }
}
