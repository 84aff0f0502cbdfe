//! What a path means, through imports, globs and re-exports, in all builds at once.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::parser::{Parsed, Unreadable};
use super::tree::{
    Binding, Declaration, ImportId, ItemId, ItemKind, ModuleId, ModuleTree, Namespace, Path,
    Visibility, is_in_prelude, plain,
};

/// Imports that each need the next.
const MAX_DEPTH: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Meaning<'a> {
    Module(ModuleId),
    Item(ItemId),
    /// A name in this module that its text does not declare, such as one that a macro makes.
    Unseen(ModuleId),
    /// Anything in another crate, by that crate's name in code.
    Outside(&'a str),
}

#[derive(Default)]
pub(super) struct Resolution<'a> {
    /// More than one where `cfg` chooses, or where a module and a function share a name.
    pub meanings: Vec<Meaning<'a>>,
    /// The last module that the path spells out.
    pub named: Option<ModuleId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Query<'a> {
    module: ModuleId,
    name: &'a str,
    namespace: Namespace,
    is_test: bool,
    /// Whether what the module's functions declare counts too, as for a path's first segment.
    sees_blocks: bool,
}

/// The modules that one module imports everything from, each with the `use` that does it.
#[derive(Default)]
struct Globs {
    by_module: FxHashMap<ModuleId, Vec<Binding>>,
    /// Those whose own globs the importer can see.
    onward: Vec<ModuleId>,
    /// The enums whose variants it imports.
    enums: Vec<(ItemId, Binding)>,
}

pub(super) struct Resolver<'t, 'a> {
    pub tree: &'t ModuleTree<'a>,
    /// The modules that declare each name.
    declarers: FxHashMap<&'a str, Vec<ModuleId>>,
    /// An import that is being resolved means nothing to itself.
    imports: Vec<Option<Rc<Resolution<'a>>>>,
    globs: Vec<Option<Rc<Globs>>>,
    through_globs: FxHashMap<Query<'a>, Vec<Meaning<'a>>>,
    depth: usize,
    /// Counts the times that an answer was cut short by an import that is being resolved.
    cuts: usize,
    is_open: Vec<bool>,
    too_deep: Option<ImportId>,
}

impl<'t, 'a> Resolver<'t, 'a> {
    pub(super) fn new(tree: &'t ModuleTree<'a>) -> Self {
        let mut declarers = FxHashMap::<_, Vec<_>>::default();
        for (id, module) in tree.modules.iter().enumerate() {
            module.names.keys().for_each(|name| declarers.entry(*name).or_default().push(id));
        }
        for variant in tree.items.iter().flat_map(|item| &item.variants) {
            declarers.entry(*variant).or_default();
        }
        Resolver {
            tree,
            declarers,
            imports: vec![None; tree.imports.len()],
            globs: vec![None; tree.modules.len()],
            through_globs: FxHashMap::default(),
            depth: 0,
            cuts: 0,
            is_open: vec![false; tree.imports.len()],
            too_deep: None,
        }
    }

    /// Fails if any answer was given up on.
    pub(super) fn finish(self) -> Parsed<()> {
        let Some(import) = self.too_deep else { return Ok(()) };
        Err(Box::new(Unreadable {
            place: self.tree.site(&self.tree.imports[import].path).place(),
            cause: format!("more than {MAX_DEPTH} imports lead one to the next here"),
        }))
    }

    pub(super) fn import(&mut self, id: ImportId) -> Rc<Resolution<'a>> {
        if let Some(known) = &self.imports[id] {
            return known.clone();
        } else if self.is_open[id] {
            self.cuts += 1;
            return Rc::default();
        } else if self.depth >= MAX_DEPTH {
            self.too_deep = Some(id);
            return Rc::default();
        }
        let import = &self.tree.imports[id];
        let namespace = if import.is_glob { Namespace::Container } else { Namespace::Any };
        (self.is_open[id], self.depth) = (true, self.depth + 1);
        let mut resolution = self.path(&import.path, namespace);
        (self.is_open[id], self.depth) = (false, self.depth - 1);
        // In `use name;` the name is a crate's, even if another build imports it from elsewhere.
        if let [name] = self.tree.segments(&import.path)
            && resolution.meanings.iter().all(|meaning| matches!(meaning, Meaning::Outside(_)))
        {
            resolution.meanings.push(self.other_crate(import.path.module, name));
        }
        self.imports[id].insert(Rc::new(resolution)).clone()
    }

    /// A lone name that nothing in the crate declares has no meanings.
    pub(super) fn path(&mut self, path: &Path<'a>, namespace: Namespace) -> Resolution<'a> {
        let (segments, here) = (self.tree.segments(path), &self.tree.modules[path.module]);
        let query = |at: usize, module| Query {
            module,
            name: plain(segments[at]),
            namespace: if at + 1 == segments.len() { namespace } else { Namespace::Container },
            is_test: path.is_test,
            sees_blocks: at == 0,
        };
        let (mut meanings, next) = match *segments {
            ["", name, ..] => (vec![self.other_crate(path.module, name)], 2),
            ["crate", ..] => (vec![Meaning::Module(here.root)], 1),
            ["self" | "super", ..] => (vec![Meaning::Module(path.module)], 0),
            _ => (self.lookup(query(0, path.module)), 1),
        };
        if meanings.is_empty() && segments.len() > 1 {
            meanings.push(self.other_crate(path.module, segments[0]));
        }
        let mut named = None;
        for (at, segment) in segments.iter().enumerate().skip(next) {
            for meaning in std::mem::take(&mut meanings) {
                let Meaning::Module(module) = meaning else {
                    meanings.push(meaning);
                    continue;
                };
                match *segment {
                    "self" => meanings.push(meaning),
                    "super" => {
                        meanings.extend(self.tree.modules[module].parent.map(Meaning::Module))
                    }
                    _ => {
                        let found = self.lookup(query(at, module));
                        meanings.extend(found.is_empty().then_some(Meaning::Unseen(module)));
                        meanings.extend(found);
                        named = Some(module);
                    }
                }
            }
            meanings.sort();
            meanings.dedup();
        }
        Resolution { meanings, named }
    }

    /// The crate that `name` stands for in `module`, which may be this package's own.
    fn other_crate(&self, module: ModuleId, name: &'a str) -> Meaning<'a> {
        let root = self.tree.modules[module].root;
        match (self.tree.crate_aliases.get(name).copied().unwrap_or(name), self.tree.library) {
            ("self", _) => Meaning::Module(root),
            (name, Some((library, own))) if name == own && library != root => {
                Meaning::Module(library)
            }
            (name, _) => Meaning::Outside(plain(name)),
        }
    }

    fn lookup(&mut self, query: Query<'a>) -> Vec<Meaning<'a>> {
        let declared =
            Vec::from_iter(self.declared(query.module, query).into_iter().map(|it| it.0));
        if declared.iter().any(|meaning| !self.may_be_derive(query.module, query.name, *meaning)) {
            return declared;
        }
        Some(self.lookup_in_globs(query)).filter(|found| !found.is_empty()).unwrap_or(declared)
    }

    fn lookup_in_globs(&mut self, query: Query<'a>) -> Vec<Meaning<'a>> {
        if self.tree.modules[query.module].globs.is_empty()
            || !self.declarers.contains_key(query.name)
        {
            return Vec::new();
        } else if let Some(known) = self.through_globs.get(&query) {
            return known.clone();
        }
        let cuts = self.cuts;
        let found = self.search_globs(query);
        if self.cuts == cuts {
            self.through_globs.insert(query, found.clone());
        }
        found
    }

    /// Whether an import may be only a derive macro, as `thiserror::Error` is, and so hide no type.
    fn may_be_derive(&self, module: ModuleId, name: &str, meaning: Meaning<'_>) -> bool {
        matches!(meaning, Meaning::Outside(from) if !matches!(from, "std" | "core" | "alloc"))
            && self.tree.modules[module].derives.contains(name)
    }

    /// What `module` itself declares or imports under the name.
    fn declared(&mut self, module: ModuleId, query: Query<'a>) -> Vec<(Meaning<'a>, Visibility)> {
        let (tree, mut found) = (self.tree, Vec::new());
        for binding in tree.modules[module].names.get(query.name).into_iter().flatten() {
            if is_in_build(binding, module, query) {
                let fitting =
                    self.meanings(binding).into_iter().filter(|it| fits(tree, *it, query));
                found.extend(fitting.map(|meaning| (meaning, binding.visibility)));
            }
        }
        if found.len() > 1
            || (!found.is_empty()
                && tree.modules[module].derives.contains(query.name)
                && is_in_prelude(query.name))
        {
            found.retain(|(meaning, _)| !self.may_be_derive(module, query.name, *meaning));
        }
        found
    }

    pub(super) fn meanings(&mut self, binding: &Binding) -> Vec<Meaning<'a>> {
        match binding.to {
            Declaration::Module(module) => vec![Meaning::Module(module)],
            Declaration::Item(item) => vec![Meaning::Item(item)],
            Declaration::Import(import) => self.import(import).meanings.clone(),
        }
    }

    fn search_globs(&mut self, query: Query<'a>) -> Vec<Meaning<'a>> {
        let (tree, mut found) = (self.tree, Vec::new());
        let (mut pending, mut seen) = (vec![query.module], FxHashSet::from_iter([query.module]));
        while let Some(importer) = pending.pop() {
            let globs = self.globs(importer);
            // A crate's root may have thousands of globs, and a name thousands of declarers.
            let declarers = &self.declarers[query.name];
            let sources: Vec<_> = if declarers.len() < globs.by_module.len() {
                declarers.iter().chain(&globs.onward).copied().collect()
            } else {
                globs.by_module.keys().copied().collect()
            };
            let is_usable = |glob: &Binding| {
                is_in_build(glob, importer, query)
                    && (importer == query.module || tree.is_visible(glob.visibility, query.module))
            };
            let enums = globs.enums.iter().filter(|(item, glob)| {
                is_usable(glob) && tree.items[*item].variants.contains(&query.name)
            });
            found.extend(enums.map(|(item, _)| Meaning::Item(*item)));
            for source in sources {
                let bindings = globs.by_module.get(&source);
                if !bindings.is_some_and(|all| all.iter().any(is_usable)) || !seen.insert(source) {
                    continue;
                }
                let declared = self.declared(source, query);
                pending.extend(declared.is_empty().then_some(source));
                let visible = declared.into_iter().filter(|&(_, visibility)| {
                    [importer, query.module].iter().all(|it| tree.is_visible(visibility, *it))
                });
                found.extend(visible.map(|(meaning, _)| meaning));
            }
        }
        found.sort();
        found.dedup();
        found
    }

    fn globs(&mut self, importer: ModuleId) -> Rc<Globs> {
        if let Some(known) = &self.globs[importer] {
            return known.clone();
        }
        let (tree, cuts, mut globs) = (self.tree, self.cuts, Globs::default());
        for glob in &tree.modules[importer].globs {
            for meaning in self.meanings(glob) {
                if let Meaning::Item(item) = meaning {
                    globs.enums.push((item, *glob));
                }
                let Meaning::Module(source) = meaning else { continue };
                globs.by_module.entry(source).or_default().push(*glob);
                let mut further = tree.modules[source].globs.iter();
                let leads_on = further.any(|glob| tree.is_visible(glob.visibility, importer));
                globs.onward.extend(leads_on.then_some(source));
            }
        }
        let globs = Rc::new(globs);
        if self.cuts == cuts {
            self.globs[importer] = Some(globs.clone());
        }
        globs
    }
}

/// Whether a binding of `module` exists for the code that asks.
fn is_in_build(binding: &Binding, module: ModuleId, query: Query<'_>) -> bool {
    (query.is_test || !binding.is_test)
        && (binding.visibility != Visibility::Block
            || (query.sees_blocks && module == query.module))
}

fn fits(tree: &ModuleTree<'_>, meaning: Meaning<'_>, query: Query<'_>) -> bool {
    match (meaning, query.namespace) {
        (Meaning::Unseen(_) | Meaning::Outside(_), _) | (_, Namespace::Any) => true,
        (Meaning::Module(_), namespace) => namespace == Namespace::Container,
        (Meaning::Item(item), namespace) => match tree.items[item].kind {
            ItemKind::Macro => namespace == Namespace::Macro,
            ItemKind::Value => namespace == Namespace::TypeOrValue,
            _ => namespace != Namespace::Macro,
        },
    }
}
