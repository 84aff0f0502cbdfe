use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use v4_core::content::{ContentError, Document, Findings, Named, Table, loosely, unknown};

use crate::action::{AddAll, NamedAction};
use crate::experience::{ActionSet, Experience, File, WrittenAction, WrittenPawn};
use crate::{AbilityGrant, Action, Feature, Holds, Mode, PawnData, plan};

type ReadAction<W> = fn(&Document, &str) -> Result<Arc<dyn Action<W>>, ContentError>;
type PawnAction<W> = fn(PawnData) -> Arc<dyn Action<W>>;

/// All that can be loaded into a world of type `W`. Names match in any letter case.
pub struct Registry<W> {
    kinds: BTreeMap<String, ReadAction<W>>,
    pawn_action: Option<PawnAction<W>>,
    pub(crate) features: Table<Feature<W>>,
    pub(crate) action_sets: Table<ActionSet<W>>,
    pub(crate) experiences: Table<Experience<W>>,
    modes: Table<Mode>,
}

impl<W> Default for Registry<W> {
    fn default() -> Self {
        Registry {
            kinds: BTreeMap::new(),
            pawn_action: None,
            features: Table::default(),
            action_sets: Table::default(),
            experiences: Table::default(),
            modes: Table::default(),
        }
    }
}

impl<W: 'static> Registry<W> {
    /// An empty registry.
    pub fn new() -> Self {
        Self::default()
    }

    /// One whose experiences can have pawn data, and the action `grant-abilities`.
    pub fn with_pawns() -> Self
    where
        W: Holds<PawnData> + Holds<AbilityGrant>,
    {
        let pawn_action: PawnAction<W> = |data| Arc::new(AddAll(vec![data]));
        let mut registry = Registry { pawn_action: Some(pawn_action), ..Self::new() };
        registry.add_resource_kind::<AbilityGrant>("grant-abilities");
        registry
    }

    /// Lets files write an `A` as `{ "<kind>": … }`. Add kinds before the files that use them.
    pub fn add_action_kind<A: Action<W> + DeserializeOwned>(&mut self, kind: &str) {
        self.kinds.insert(kind.into(), |file, path| Ok(Arc::new(file.read_at::<A>(path)?)));
    }

    /// Lets files add a list of `R` to the world, as `{ "<kind>": [ … ] }`.
    pub fn add_resource_kind<R>(&mut self, kind: &str)
    where
        R: DeserializeOwned + Clone + Send + Sync + 'static,
        W: Holds<R>,
    {
        self.kinds.insert(kind.into(), |file, path| Ok(Arc::new(AddAll::<R>(file.read_at(path)?))));
    }

    /// Adds a feature, unless its name is taken.
    pub fn add_feature(&mut self, name: &str, feature: Feature<W>) -> Result<(), ContentError> {
        self.features
            .insert(name, feature)
            .map_err(|cause| ContentError::new("(defined in Rust)", cause))
    }

    /// Adds a JSON file: `"version": 1`, and any of `modes`, `experiences` and `action_sets`, each
    /// an object keyed by name. A file with a fault adds nothing.
    pub fn add_document(&mut self, document: &Document) -> Result<(), Findings> {
        let File { modes, experiences, action_sets, .. } = document.read()?;
        let mut findings = Findings::default();
        let mut sets = Vec::new();
        for (name, written) in action_sets {
            let actions = self.read_actions(document, &format!("action_sets.{name}"), &written);
            let actions = findings.take(actions).unwrap_or_default();
            sets.push((name, ActionSet { actions, file: document.clone() }));
        }
        let mut read = Vec::new();
        for (name, written) in experiences {
            let path = format!("experiences.{name}");
            let fault = |key, cause| document.error(&format!("{path}.{key}"), cause);
            if written.parent.is_some() {
                findings.push(fault("parent", "an experience has no parent; share an action set"));
            }
            let actions = self.read_actions(document, &format!("{path}.actions"), &written.actions);
            let mut actions = findings.take(actions).unwrap_or_default();
            match (written.pawn, self.pawn_action) {
                (WrittenPawn::None, _) => {}
                (WrittenPawn::Data(data), Some(make)) => {
                    actions.insert(0, NamedAction { name: "pawn".into(), action: make(data) });
                }
                (WrittenPawn::Data(_), None) => {
                    findings.push(fault("pawn", "this game takes no pawn data"))
                }
            }
            let (features, action_sets) = (written.features, written.action_sets);
            read.push((
                name,
                Experience { features, action_sets, actions, file: document.clone() },
            ));
        }
        let modes = modes.into_iter().map(|(name, mode)| (name.to_string(), mode)).collect();
        let sets = findings.take(staged(&self.action_sets, sets, document, "action_sets"));
        let read = findings.take(staged(&self.experiences, read, document, "experiences"));
        let modes = findings.take(staged(&self.modes, modes, document, "modes"));
        findings.or(())?;
        merge(&mut self.action_sets, sets);
        merge(&mut self.experiences, read);
        merge(&mut self.modes, modes);
        Ok(())
    }

    /// The published modes, by id.
    pub fn modes(&self) -> &Table<Mode> {
        &self.modes
    }

    /// Finds, for every experience at once, what would stop its load before any asset is read.
    pub fn validate(&self) -> Result<(), Findings> {
        let mut findings = Findings::default();
        for (name, experience) in self.experiences.iter() {
            for fault in plan::of(self, name.as_str()).err().unwrap_or_default() {
                findings.push(experience.file.error(&format!("experiences.{name}"), fault));
            }
        }
        for (name, set) in self.action_sets.iter().filter(|(_, set)| set.actions.is_empty()) {
            findings.push(set.file.error(&format!("action_sets.{name}"), "it has no actions"));
        }
        for (name, _) in self.modes.iter() {
            if let Err(cause) = self.experiences.find(name.as_str()) {
                findings.push(ContentError::new(format!("(mode {name})"), cause));
            }
        }
        findings.or(())
    }

    fn read_actions(
        &self,
        document: &Document,
        list: &str,
        written: &[WrittenAction],
    ) -> Result<Vec<NamedAction<W>>, Findings> {
        let read = |path: String, entry: &WrittenAction| {
            let [kind] = Vec::from_iter(entry.keys())[..] else {
                return Err(document.error(&path, "an action is an object with one key, its kind"));
            };
            let Some((name, read)) =
                self.kinds.iter().find(|(own, _)| loosely(own) == loosely(kind))
            else {
                let known = self.kinds.keys().map(String::as_str);
                return Err(document.error(&path, unknown("kind of action", kind, known)));
            };
            Ok(NamedAction {
                name: name.clone(),
                action: read(document, &format!("{path}.{kind}"))?,
            })
        };
        let mut findings = Findings::default();
        let actions = written.iter().enumerate();
        let actions =
            actions.filter_map(|(at, entry)| findings.take(read(format!("{list}[{at}]"), entry)));
        let actions = actions.collect();
        findings.or(actions)
    }
}

/// The rows as a table of their own, if none has a name that `existing` has.
fn staged<T: Named>(
    existing: &Table<T>,
    rows: Vec<(String, T)>,
    document: &Document,
    section: &str,
) -> Result<Table<T>, Findings> {
    let (mut table, mut findings) = (Table::default(), Findings::default());
    for (name, row) in rows {
        let inserted = match existing.entry(&*name) {
            Some((taken, _)) => Err(format!("another file already has the {} `{taken}`", T::KIND)),
            None => table.insert(&*name, row),
        };
        findings
            .take(inserted.map_err(|cause| document.error(&format!("{section}.{name}"), cause)));
    }
    findings.or(table)
}

fn merge<T: Named>(table: &mut Table<T>, staged: Option<Table<T>>) {
    for (name, row) in staged.into_iter().flatten() {
        table.insert(name, row).expect("staging found the name free");
    }
}

impl<W> fmt::Debug for Registry<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Registry").field("modes", &self.modes).finish_non_exhaustive()
    }
}
