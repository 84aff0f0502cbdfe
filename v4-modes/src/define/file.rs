//! Reading a file of experiences, a section at a time, so that every fault in it is found.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use v4_core::content::{
    ContentError, Document, Findings, Named, Section, Table, UnknownName, Version, loosely,
};
use v4_core::{Name, Tag};

use super::part::{Listed, ListedActionSet, ListedFeature};
use super::registry::{ActionKind, Tables};
use super::{Experience, Part, PawnData, Playlist, Reference, Registry, Step};
use crate::action::Extend;
use crate::error::MAX_FINDINGS;
use crate::{Action, Bundle, Owner, Role};

const MAX_BYTES: usize = 1 << 20;
const INHERITANCE_HINT: (&[&str], &str) = (
    &["parent", "extends", "inherits", "base"],
    "an experience has no parent; put what two have in common in an action set",
);
const GAMEPLAY_HINT: (&[&str], &str) = (
    &["features", "actionsets", "actions", "pawn"],
    "this belongs in the experience; a mode or a playlist holds no gameplay",
);

impl<W: 'static> Registry<W> {
    /// Adds a JSON file of up to 1 MiB: `"version": 1`, and any of `experiences`, `action_sets`,
    /// `features`, `modes` and `playlists`, each an object keyed by name. A file with a fault adds
    /// nothing. Files may name each other's parts in any order; see [`validate`](Self::validate).
    ///
    /// | In | Keys |
    /// |---|---|
    /// | an experience | `pawn` ([`PawnData`] or `"none"`), and any of `features`, `action_sets`, `actions`, `assets` |
    /// | an action set | none: it is a list of actions |
    /// | a feature | any of `requires`, `actions`, `assets` |
    /// | `assets` | any of `shared`, `client` and `server`, each a list of paths |
    /// | an action | its kind, and perhaps `role`; for one on actors, `to` and perhaps `on` |
    /// | a mode, a playlist | the fields of [`Mode`](crate::Mode) and [`Playlist`] |
    #[inline(never)] // So that every crate of a game shares the first copy that is compiled.
    pub fn add_document(&mut self, document: &Document) -> Result<(), Findings> {
        if document.text().len() > MAX_BYTES {
            let cause = format!("the file is over the limit of {} MiB; split it", MAX_BYTES >> 20);
            return Err(ContentError::new(document.name(), cause).into());
        }
        let mut reader = Reader { registry: self, findings: Findings::default() };
        let new = reader.file(&document.section()?)?;
        reader.findings.or(())?;
        merge(&mut self.tables.features, new.features);
        merge(&mut self.tables.action_sets, new.action_sets);
        merge(&mut self.tables.experiences, new.experiences);
        merge(&mut self.tables.modes, new.modes);
        merge(&mut self.tables.playlists, new.playlists);
        self.tables.listed.extend(new.listed);
        Ok(())
    }
}

fn merge<T: Named>(table: &mut Table<T>, new: Table<T>) {
    for (name, row) in new {
        table.insert(name, row).expect("the reader found the name free");
    }
}

struct Reader<'a, W> {
    registry: &'a Registry<W>,
    findings: Findings,
}

impl<W: 'static> Reader<'_, W> {
    fn file(&mut self, root: &Section) -> Result<Tables<W>, ContentError> {
        // A newer file is refused as newer, and not for its new keys.
        let version = root.members()?.into_iter().find(|(key, _)| loosely(key) == "version");
        let (_, version) = version.ok_or_else(|| root.error("the key `version` is missing"))?;
        version.read::<Version<1>>()?;
        let keys = ["version", "features", "action_sets", "experiences", "modes", "playlists"];
        let [_, features, action_sets, experiences, modes, playlists] = self.keys(root, keys, None);
        let (old, mut listed) = (&self.registry.tables, Vec::new());
        let mut list = |listing: &str, name: &str, place: &Section| {
            listed.push((
                listing.into(),
                Reference { name: name.trim().into(), place: Some(place.clone()) },
            ));
        };
        Ok(Tables {
            features: self.table(features, &old.features, Self::feature),
            action_sets: self.table(action_sets, &old.action_sets, Self::action_set),
            experiences: self.table(experiences, &old.experiences, Self::experience),
            modes: self.table(modes, &old.modes, |reader, id, section| {
                list(id, id, section);
                reader.listing(section)
            }),
            playlists: self.table(playlists, &old.playlists, |reader, name, section| {
                reader.listing(section).inspect(|it: &Playlist| list(name, &it.experience, section))
            }),
            listed,
        })
    }

    fn table<T: Named>(
        &mut self,
        section: Option<Section>,
        existing: &Table<T>,
        mut read: impl FnMut(&mut Self, &str, &Section) -> Option<T>,
    ) -> Table<T> {
        let mut table = Table::default();
        for (name, section) in section.and_then(|it| self.take(|| it.members())).unwrap_or_default()
        {
            let Some(row) = read(self, &name, &section) else { continue };
            let added = match existing.entry(&*name) {
                _ if name.is_empty() => Err("a name cannot be empty".into()),
                Some((taken, _)) => {
                    Err(format!("the {} `{taken}` is already defined elsewhere", T::KIND))
                }
                None => table.insert(&*name, row).map_err(|taken| taken.to_string()),
            };
            self.take(|| added.map_err(|cause| section.error(cause)));
        }
        table
    }

    fn feature(&mut self, name: &str, section: &Section) -> Option<ListedFeature<W>> {
        let [requires, assets, actions] =
            self.keys(section, ["requires", "assets", "actions"], None);
        let part = self.part(Owner::Feature(name.into()), section, actions);
        let (features, assets) = (self.names(requires), self.assets(assets));
        Some(Listed(Arc::new(Part { features, assets, ..part })))
    }

    fn action_set(&mut self, name: &str, section: &Section) -> Option<ListedActionSet<W>> {
        let part = self.part(Owner::ActionSet(name.into()), section, Some(section.clone()));
        Some(Listed(Arc::new(part)))
    }

    fn experience(&mut self, name: &str, section: &Section) -> Option<Experience<W>> {
        self.take(|| section.members())?;
        let keys = ["features", "action_sets", "actions", "assets", "pawn"];
        let [features, sets, actions, assets, pawn] =
            self.keys(section, keys, Some(INHERITANCE_HINT));
        let mut part = self.part(Owner::Experience(name.into()), section, actions);
        (part.features, part.action_sets) = (self.names(features), self.names(sets));
        part.assets = self.assets(assets);
        let missing = || section.error("the key `pawn` is missing; give pawn data, or \"none\"");
        let place = self.take(|| pawn.ok_or_else(missing))?;
        let pawn = self.take(|| pawn_data(&place))?;
        if let Some(data) = &pawn {
            let make = self.registry.pawn_action;
            let make =
                self.take(|| make.ok_or_else(|| place.error("this game takes no pawn data")))?;
            part.steps
                .insert(0, Step { place: Some(place), ..Step::new("pawn", make(data.clone())) });
        }
        Some(Experience { part: Arc::new(part), pawn })
    }

    fn listing<T: DeserializeOwned>(&mut self, section: &Section) -> Option<T> {
        let members = self.take(|| section.members())?;
        let (words, advice) = GAMEPLAY_HINT;
        let misplaced = members.iter().find(|(key, _)| words.contains(&&*loosely(key)));
        self.take(|| {
            misplaced.map_or_else(|| section.read(), |(_, value)| Err(value.error(advice)))
        })
    }

    fn part(&mut self, owner: Owner, place: &Section, actions: Option<Section>) -> Part<W> {
        let (registry, items) = (self.registry, self.items(actions));
        let steps = items.iter().filter_map(|item| self.take(|| step(registry, item))).collect();
        Part { steps, place: Some(place.clone()), ..Part::new(owner) }
    }

    fn assets(&mut self, section: Option<Section>) -> Vec<(Bundle, Reference)> {
        let Some(section) = section else { return Vec::new() };
        let lists = self.keys(&section, ["shared", "client", "server"], None);
        let bundles = [Bundle::Shared, Bundle::Client, Bundle::Server].into_iter().zip(lists);
        bundles
            .flat_map(|(bundle, list)| self.names(list).into_iter().map(move |it| (bundle, it)))
            .collect()
    }

    fn names(&mut self, list: Option<Section>) -> Vec<Reference> {
        let items = self.items(list).into_iter();
        let name = |item: Section| {
            let name = self.take(|| item.read::<Name<()>>())?.to_string();
            Some(Reference { name, place: Some(item) })
        };
        items.filter_map(name).collect()
    }

    fn items(&mut self, list: Option<Section>) -> Vec<Section> {
        list.and_then(|list| self.take(|| list.items())).unwrap_or_default()
    }

    /// The value of each of `keys`. Any other is a fault, with `advice` for some.
    fn keys<const N: usize>(
        &mut self,
        section: &Section,
        keys: [&str; N],
        advice: Option<(&[&str], &str)>,
    ) -> [Option<Section>; N] {
        let mut found = [const { None }; N];
        for (key, value) in self.take(|| section.members()).unwrap_or_default() {
            let wanted = loosely(&key);
            let advice = advice.filter(|(words, _)| words.contains(&&*wanted));
            self.take(|| match (keys.iter().position(|known| loosely(known) == wanted), advice) {
                (Some(at), _) => fill(&mut found[at], &key, value),
                (None, Some((_, advice))) => Err(value.error(advice)),
                (None, None) => Err(value.error(UnknownName::new("key", &key, keys))),
            });
        }
        found
    }

    /// Once there are too many findings nothing more is tried, since placing each takes a scan.
    fn take<T>(&mut self, read: impl FnOnce() -> Result<T, ContentError>) -> Option<T> {
        let has_room = self.findings.iter().len() < MAX_FINDINGS;
        has_room.then(|| self.findings.take(read()))?
    }
}

fn fill(slot: &mut Option<Section>, key: &str, value: Section) -> Result<(), ContentError> {
    slot.replace(value.clone())
        .map_or(Ok(()), |_| Err(value.error(format!("`{key}` is given twice"))))
}

fn pawn_data(section: &Section) -> Result<Option<PawnData>, ContentError> {
    match section.members() {
        Ok(_) => section.read().map(Some),
        Err(_) if section.read::<String>().is_ok_and(|word| loosely(&word) == "none") => Ok(None),
        Err(_) => Err(section.error("expected \"none\", or { \"stat_block\": … }")),
    }
}

fn step<W: 'static>(registry: &Registry<W>, section: &Section) -> Result<Step<W>, ContentError> {
    let (mut to, mut on, mut role, mut kinds) = (None, None, None, Vec::new());
    for (key, value) in section.members()? {
        match (&*loosely(&key), registry.kinds.get(&loosely(&key))) {
            ("to", _) => fill(&mut to, &key, value)?,
            ("on", _) => fill(&mut on, &key, value)?,
            ("role", _) => fill(&mut role, &key, value)?,
            (_, Some(kind)) => kinds.push((kind, value)),
            (_, None) => {
                let known = registry.kinds.values().map(|(name, _)| &**name);
                let known = known.chain(["to", "on", "role"]);
                return Err(value.error(UnknownName::new("kind of action or key", &key, known)));
            }
        }
    }
    let [((name, kind), value)] = &kinds[..] else {
        return Err(section.error(format!("an action has one kind, and this has {}", kinds.len())));
    };
    let action: Arc<dyn Action<W>> = match (kind, to.as_ref().or(on.as_ref())) {
        (ActionKind::World(_), Some(target)) => {
            return Err(target.error(format!("`{name}` applies to the world, and not to actors")));
        }
        (ActionKind::World(read), None) => read(value)?,
        (ActionKind::Actors(usual, read), _) => {
            let missing = || section.error(format!("`{name}` needs `to`, a kind of actor"));
            let to = to.ok_or_else(missing)?.read::<Tag>()?;
            let on = on.map_or_else(|| Ok(usual.clone()), |on| on.read())?;
            Arc::new(Extend { to, on, handler: read(registry, value)? })
        }
    };
    let mut step = Step { place: Some(section.clone()), ..Step::new(name, action) };
    if let Some(written) = role {
        let own = std::mem::replace(&mut step.role, written.read()?);
        if own != Role::Both && own != step.role {
            return Err(written.error(format!("`{name}` runs only on the {own}")));
        }
    }
    Ok(step)
}
