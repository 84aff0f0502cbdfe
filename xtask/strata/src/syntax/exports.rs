//! The other crates that a library shows to its users.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::parser::Parsed;
use super::resolver::{Meaning, Resolver};
use super::tree::{
    Binding, Declaration, ItemId, ItemKind, Mention, ModuleId, ModuleTree, Namespace, Role, Site,
    Visibility, is_in_prelude,
};

/// A place where the public API names something of another crate.
pub(crate) struct Export<'a> {
    /// That crate's name in code.
    pub from_crate: &'a str,
    /// The item whose signature it is, as in `client::Client::get`; `None` for a `pub use`.
    pub item: Option<String>,
    pub site: Site<'a>,
}

pub(crate) fn exports<'a>(tree: &ModuleTree<'a>) -> Parsed<Vec<Export<'a>>> {
    let count = tree.items.len();
    let mut api = Api {
        tree,
        resolver: Resolver::new(tree),
        mentions: vec![Vec::new(); count],
        members: vec![Vec::new(); count],
        waiting: vec![Vec::new(); count],
        unmet: vec![0; count],
        pending: Vec::from_iter(tree.library.map(|(root, _)| Meaning::Module(root))),
        found: Vec::new(),
    };
    api.index();
    let mut seen = BTreeSet::new();
    while let Some(next) = api.pending.pop() {
        match next {
            Meaning::Module(module) if seen.insert(next) => api.show_module(module, None),
            Meaning::Item(item) if seen.insert(next) => api.show_item(item),
            _ => {}
        }
    }
    api.resolver.finish()?;
    Ok(api.found)
}

/// A walk from the library's root over all that its users can name or be handed.
struct Api<'t, 'a> {
    tree: &'t ModuleTree<'a>,
    resolver: Resolver<'t, 'a>,
    /// By item: the paths in its signature.
    mentions: Vec<Vec<&'t Mention<'a>>>,
    members: Vec<Vec<ItemId>>,
    /// By type or trait: the `impl` blocks that are public only if it is.
    waiting: Vec<Vec<ItemId>>,
    /// By `impl` block: how many of its types and traits are not known to be public.
    unmet: Vec<usize>,
    pending: Vec<Meaning<'a>>,
    found: Vec<Export<'a>>,
}

impl<'t, 'a> Api<'t, 'a> {
    fn index(&mut self) {
        let tree = self.tree;
        for mention in tree.mentions.iter().filter(|mention| !mention.path.is_test) {
            if let (Role::Signature(item) | Role::ImplHeader(item), Namespace::TypeOrValue) =
                (mention.role, mention.namespace)
            {
                self.mentions[item].push(mention);
            }
        }
        for (id, item) in tree.items.iter().enumerate().filter(|(_, item)| item.is_public) {
            item.parent.into_iter().for_each(|parent| self.members[parent].push(id));
            if item.kind == ItemKind::Impl {
                for needed in self.types_of_impl(id) {
                    self.waiting[needed].push(id);
                    self.unmet[id] += 1;
                }
            }
        }
    }

    /// The crate's own types and traits in an `impl` block's header, seen through aliases.
    fn types_of_impl(&mut self, block: ItemId) -> BTreeSet<ItemId> {
        let header = self.mentions[block].iter().filter(|it| it.role == Role::ImplHeader(block));
        let (mut pending, mut seen) = (header.copied().collect::<Vec<_>>(), BTreeSet::new());
        while let Some(mention) = pending.pop() {
            for meaning in self.resolver.path(&mention.path, mention.namespace).meanings {
                if let Meaning::Item(item) = meaning
                    && seen.insert(item)
                    && self.tree.items[item].kind == ItemKind::Alias
                {
                    pending.extend(&self.mentions[item]);
                }
            }
        }
        seen.retain(|item| self.tree.items[*item].kind == ItemKind::Type);
        seen
    }

    /// With an `importer`, only what that module's glob brings from it.
    fn show_module(&mut self, id: ModuleId, importer: Option<ModuleId>) {
        let (tree, module) = (self.tree, &self.tree.modules[id]);
        let named =
            module.names.iter().flat_map(|(name, all)| all.iter().map(move |it| (Some(*name), it)));
        for (name, binding) in named.chain(module.globs.iter().map(|glob| (None, glob))) {
            let is_hidden = name
                .zip(importer)
                .is_some_and(|(name, importer)| hides(tree, importer, name, binding));
            if binding.visibility != Visibility::Public || binding.is_test || is_hidden {
                continue;
            }
            for meaning in self.resolver.meanings(binding) {
                match (meaning, binding.to) {
                    (Meaning::Outside(from_crate), Declaration::Import(import)) => {
                        let site = tree.site(&tree.imports[import].path);
                        self.found.push(Export { from_crate, item: None, site });
                    }
                    (Meaning::Module(source), _) if name.is_none() && importer.is_none() => {
                        self.show_module(source, Some(id));
                    }
                    _ => self.show(meaning),
                }
            }
        }
    }

    fn show_item(&mut self, item: ItemId) {
        for mention in std::mem::take(&mut self.mentions[item]) {
            for meaning in self.meanings(mention) {
                let Meaning::Outside(from_crate) = meaning else {
                    self.show(meaning);
                    continue;
                };
                let (item, site) = (Some(self.name(item)), self.tree.site(&mention.path));
                self.found.push(Export { from_crate, item, site });
            }
        }
        self.pending.extend(self.members[item].iter().map(|member| Meaning::Item(*member)));
        for &block in &self.waiting[item] {
            self.unmet[block] -= 1;
            self.pending.extend((self.unmet[block] == 0).then_some(Meaning::Item(block)));
        }
    }

    /// A private alias in a signature shows what it stands for. Any other private item shows nothing.
    fn show(&mut self, meaning: Meaning<'a>) {
        let is_private = matches!(meaning, Meaning::Item(id)
            if !self.tree.items[id].is_public && self.tree.items[id].kind != ItemKind::Alias);
        self.pending.extend((!is_private).then_some(meaning));
    }

    fn meanings(&mut self, mention: &Mention<'a>) -> Vec<Meaning<'a>> {
        let meanings = self.resolver.path(&mention.path, mention.namespace).meanings;
        let first = self.tree.segments(&mention.path)[0];
        let is_unexplained = meanings.iter().all(|meaning| *meaning == Meaning::Outside(first))
            && first.starts_with(char::is_uppercase)
            && !is_in_prelude(first)
            && !self.tree.macro_arguments.contains(first);
        let source = is_unexplained.then(|| self.only_outside_glob(mention.path.module)).flatten();
        source.map_or(meanings, |source| vec![Meaning::Outside(source)])
    }

    /// The one other crate from which globs bring names into a module, if there is just one.
    fn only_outside_glob(&mut self, module: ModuleId) -> Option<&'a str> {
        let (mut pending, mut seen) = (vec![module], FxHashSet::from_iter([module]));
        let mut crates = BTreeSet::new();
        while let Some(importer) = pending.pop() {
            for glob in &self.tree.modules[importer].globs {
                if glob.is_test || !self.tree.is_visible(glob.visibility, module) {
                    continue;
                }
                for meaning in self.resolver.meanings(glob) {
                    match meaning {
                        Meaning::Module(source) if seen.insert(source) => pending.push(source),
                        Meaning::Outside(name) => crates.extend([name]),
                        _ => {}
                    }
                }
            }
        }
        crates.pop_first().filter(|_| crates.is_empty())
    }

    fn name(&self, item: ItemId) -> String {
        let item = &self.tree.items[item];
        let parent = item.parent.map_or("", |parent| self.tree.items[parent].name);
        let parts = [&self.tree.modules[item.module].path, parent, item.name];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("::")
    }
}

/// Whether `importer` has an item of its own that takes the place of one that its glob would bring.
fn hides(tree: &ModuleTree<'_>, importer: ModuleId, name: &str, brought: &Binding) -> bool {
    let kind = |binding: &Binding| match binding.to {
        Declaration::Item(item) if !binding.is_test && binding.visibility != Visibility::Block => {
            Some(tree.items[item].kind)
        }
        _ => None,
    };
    let mut own = tree.modules[importer].names.get(name).into_iter().flatten();
    kind(brought).is_some() && own.any(|own| kind(own) == kind(brought))
}
