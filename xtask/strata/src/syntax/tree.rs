//! A crate's modules, with what each defines, imports and mentions. No name is resolved yet.

use std::ops::Range;
use std::path::PathBuf;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::text::{Location, Text};

/// An index into [`ModuleTree::modules`].
pub(crate) type ModuleId = usize;
pub(super) type ItemId = usize;
pub(super) type ImportId = usize;

/// The modules of a package's library and executables. Each of those has a root of its own.
#[derive(Default)]
pub(crate) struct ModuleTree<'a> {
    pub modules: Vec<Module<'a>>,
    pub(super) items: Vec<Item<'a>>,
    pub(super) imports: Vec<Import<'a>>,
    pub(super) mentions: Vec<Mention<'a>>,
    /// The segments of all paths, end to end.
    pub(super) segments: Vec<&'a str>,
    /// The library's root, and the name by which executables use it.
    pub(super) library: Option<(ModuleId, &'a str)>,
    /// For `extern crate old as new`, the old name by the new.
    pub(super) crate_aliases: FxHashMap<&'a str, &'a str>,
    /// The words given to macros that stand where an item does. A macro may define any of them.
    pub(super) macro_arguments: FxHashSet<&'a str>,
    /// The words before a `::` in attributes.
    pub(super) attribute_paths: FxHashSet<&'a str>,
}

pub(crate) struct Module<'a> {
    /// From the root, as in `runtime::io`. The root's is empty.
    pub path: String,
    /// The module just under the root that it is or lies in; `None` for a root.
    pub top: Option<ModuleId>,
    pub is_test: bool,
    /// `None` for a root, and for a module inside another's file.
    pub file: Option<&'a Text>,
    pub parent: Option<ModuleId>,
    pub(super) root: ModuleId,
    /// Where the files of its children are.
    pub(super) folder: PathBuf,
    pub(super) names: FxHashMap<&'a str, Vec<Binding>>,
    pub(super) globs: Vec<Binding>,
    /// The names in its `#[derive]` lists.
    pub(super) derives: FxHashSet<&'a str>,
    /// Whether it holds more than imports.
    pub(super) has_code: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Visibility {
    Public,
    Within(ModuleId),
    /// Declared inside a function, so no path leads to it.
    Block,
}

/// What a name in a module stands for.
#[derive(Clone, Copy)]
pub(super) struct Binding {
    pub to: Declaration,
    pub visibility: Visibility,
    pub is_test: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Declaration {
    Module(ModuleId),
    Item(ItemId),
    Import(ImportId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ItemKind {
    /// A struct, enum, union or trait.
    Type,
    Alias,
    /// A function, constant or static.
    Value,
    Macro,
    Impl,
}

pub(super) struct Item<'a> {
    /// For an `impl`, that of its type.
    pub name: &'a str,
    pub kind: ItemKind,
    pub module: ModuleId,
    /// The trait or `impl` that it is a member of.
    pub parent: Option<ItemId>,
    pub is_public: bool,
    pub variants: Vec<&'a str>,
}

/// Which of the things that share a name is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Namespace {
    /// All of them, as in a `use`.
    Any,
    /// A module or a type, as before `::`.
    Container,
    TypeOrValue,
    Macro,
}

/// A path as it is written.
#[derive(Clone)]
pub(super) struct Path<'a> {
    /// A range of [`ModuleTree::segments`]. A leading `::` is an empty first segment.
    pub segments: Range<usize>,
    pub module: ModuleId,
    pub file: &'a Text,
    pub is_test: bool,
}

/// One leaf of a `use` tree, or an `extern crate`.
pub(super) struct Import<'a> {
    pub path: Path<'a>,
    pub is_glob: bool,
}

/// A path in code.
pub(super) struct Mention<'a> {
    pub path: Path<'a>,
    pub namespace: Namespace,
    pub role: Role,
}

/// What a path is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Code that no user of the crate sees.
    Body,
    /// What a user sees who can see this item.
    Signature(ItemId),
    /// The trait or the type of this `impl`.
    ImplHeader(ItemId),
}

/// A word in a source file.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub file: &'a Text,
    pub word: &'a str,
}

impl Site<'_> {
    pub(crate) fn place(&self) -> Location {
        self.file.place_of(self.word)
    }
}

impl<'a> ModuleTree<'a> {
    pub(super) fn segments(&self, path: &Path<'a>) -> &[&'a str] {
        &self.segments[path.segments.clone()]
    }

    /// Whether any path has `name` as a segment.
    pub(crate) fn names(&self, name: &str) -> bool {
        self.attribute_paths.contains(name) || self.segments.contains(&name)
    }

    /// The last segment of a path.
    pub(super) fn site(&self, path: &Path<'a>) -> Site<'a> {
        Site { file: path.file, word: self.segments[path.segments.end - 1] }
    }

    pub(super) fn is_visible(&self, visibility: Visibility, viewer: ModuleId) -> bool {
        match visibility {
            Visibility::Public => true,
            Visibility::Within(scope) => self.ancestors(viewer).any(|module| module == scope),
            Visibility::Block => false,
        }
    }

    /// The module itself, and then those around it.
    pub(crate) fn ancestors(&self, module: ModuleId) -> impl Iterator<Item = ModuleId> {
        std::iter::successors(Some(module), |module| self.modules[*module].parent)
    }
}

/// Whether a type or a trait of this name needs no import.
pub(super) fn is_in_prelude(name: &str) -> bool {
    const PRELUDE: &str = "AsMut AsRef AsyncFn AsyncFnMut AsyncFnOnce Box Clone Copy Default \
        DoubleEndedIterator Drop Eq ExactSizeIterator Extend Fn FnMut FnOnce From FromIterator \
        Future Into IntoFuture IntoIterator Iterator Option Ord PartialEq PartialOrd Result Send \
        Sized String Sync ToOwned ToString TryFrom TryInto Unpin Vec";
    PRELUDE.split(' ').any(|known| known == name)
}

/// A name without the `r#` that lets it be a keyword.
pub(super) fn plain(word: &str) -> &str {
    word.strip_prefix("r#").unwrap_or(word)
}
