//! Which module of a crate names things in which other.

use rustc_hash::FxHashSet;

use super::parser::Parsed;
use super::resolver::{Meaning, Resolution, Resolver};
use super::tree::{Mention, ModuleId, ModuleTree, Path, Site, plain};
use crate::kind::Kind;
use crate::wording::listed;

/// The first place where one module names one thing in another.
pub(crate) struct ModuleUse<'a> {
    pub from: ModuleId,
    pub to: ModuleId,
    /// `Dev` in code that only tests compile.
    pub kind: Kind,
    pub site: Site<'a>,
    /// Whether the path only passes through `to`, a module of nothing but re-exports.
    pub is_passing: bool,
}

impl ModuleTree<'_> {
    /// "`a::b` uses `X` and `Y` of `c`", for uses that share their top-level modules.
    pub(crate) fn describe(&self, uses: &[&ModuleUse<'_>]) -> String {
        let (user, first) = (&self.modules[uses[0].from].path, &self.modules[uses[0].to].path);
        let mut names = Vec::from_iter(uses.iter().map(|used| used.site.word));
        names.sort_unstable();
        names.dedup();
        let is_one_pair =
            uses.iter().all(|used| (used.from, used.to) == (uses[0].from, uses[0].to));
        let top = |module: ModuleId| &self.modules[self.modules[module].top.unwrap_or(module)].path;
        match names[..] {
            _ if !is_one_pair => {
                format!(
                    "`{}` uses {} of `{}`",
                    top(uses[0].from),
                    listed(&names, 6),
                    top(uses[0].to)
                )
            }
            [only] if first.rsplit("::").next() == Some(only) => format!("`{user}` uses `{first}`"),
            _ => format!("`{user}` uses {} of `{first}`", listed(&names, 6)),
        }
    }
}

pub(crate) fn module_uses<'a>(tree: &ModuleTree<'a>) -> Parsed<Vec<ModuleUse<'a>>> {
    let mut has_code = vec![false; tree.modules.len()];
    for module in tree.modules.iter().filter(|module| module.has_code) {
        module.top.into_iter().for_each(|top| has_code[top] = true);
    }
    let mut uses = Uses { tree, has_code, seen: FxHashSet::default(), found: Vec::new() };
    let mut resolver = Resolver::new(tree);
    for (id, import) in tree.imports.iter().enumerate() {
        uses.add(&import.path, &resolver.import(id), import.is_glob);
    }
    for mention in &tree.mentions {
        if says_more_than_imports(&mut resolver, mention) {
            let resolution = resolver.path(&mention.path, mention.namespace);
            if !resolution.meanings.is_empty() && !is_hidden(&mut resolver, &mention.path) {
                uses.add(&mention.path, &resolution, false);
            }
        }
    }
    resolver.finish()?;
    Ok(uses.found)
}

/// A path that starts at an imported type or function leads nowhere that its `use` does not.
fn says_more_than_imports<'a>(resolver: &mut Resolver<'_, 'a>, mention: &Mention<'a>) -> bool {
    let module = &resolver.tree.modules[mention.path.module];
    let segments = resolver.tree.segments(&mention.path);
    match module.names.get(plain(segments[0])) {
        _ if module.top.is_none() => false,
        None => segments.len() > 1 || !module.globs.is_empty(),
        Some(bindings) => {
            let is_module = |meaning: &Meaning<'_>| matches!(meaning, Meaning::Module(_));
            segments.len() > 1
                && bindings.iter().any(|binding| resolver.meanings(binding).iter().any(is_module))
        }
    }
}

/// Whether a lone name, which a glob could supply, is a variant that the module imports, whose `use` counts.
fn is_hidden<'a>(resolver: &mut Resolver<'_, 'a>, path: &Path<'a>) -> bool {
    let tree = resolver.tree;
    let [name] = *tree.segments(path) else { return false };
    let mut sources = tree.modules[path.module].globs.iter().flat_map(|it| resolver.meanings(it));
    sources.any(
        |source| matches!(source, Meaning::Item(id) if tree.items[id].variants.contains(&name)),
    )
}

struct Uses<'t, 'a> {
    tree: &'t ModuleTree<'a>,
    /// By top-level module.
    has_code: Vec<bool>,
    seen: FxHashSet<(ModuleId, ModuleId, &'a str, bool)>,
    found: Vec<ModuleUse<'a>>,
}

impl<'a> Uses<'_, 'a> {
    fn add(&mut self, path: &Path<'a>, resolution: &Resolution<'a>, is_glob: bool) {
        let mut is_reexport = true;
        for meaning in &resolution.meanings {
            let (home, is_passing) = match *meaning {
                Meaning::Module(module) => (module, is_glob),
                Meaning::Unseen(module) => (module, true),
                Meaning::Item(item) => (self.tree.items[item].module, false),
                Meaning::Outside(_) => continue,
            };
            is_reexport &= !self.tree.ancestors(home).any(|it| Some(it) == resolution.named);
            self.add_one(path, home, is_passing);
        }
        if let Some(named) = resolution.named.filter(|_| is_reexport) {
            self.add_one(path, named, true);
        }
    }

    fn add_one(&mut self, path: &Path<'a>, to: ModuleId, may_pass: bool) {
        let (from, site) = (path.module, self.tree.site(path));
        let (Some(_), Some(top)) = (self.tree.modules[from].top, self.tree.modules[to].top) else {
            return;
        };
        if from != to && self.seen.insert((from, to, site.word, path.is_test)) {
            let kind = if path.is_test { Kind::Dev } else { Kind::Normal };
            let is_passing = may_pass && !self.has_code[top];
            self.found.push(ModuleUse { from, to, kind, site, is_passing });
        }
    }
}
