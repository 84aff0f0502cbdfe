//! Following `mod` and `include!` from a crate's roots through all its files.

use std::ops::Range;
use std::path::{Path as FilePath, PathBuf};

use super::attributes::Attributes;
use super::include::included_path;
use super::lexer::Token::{self, Mark};
use super::lexer::Tokens;
use super::tree::{
    Binding, Declaration, Module, ModuleId, ModuleTree, Path, Role, Visibility, plain,
};
use crate::Error;
use crate::paths::canonical;
use crate::text::{Location, Text};

/// Modules, macro calls, functions and included files, one inside another.
const MAX_DEPTH: usize = 128;
/// For one package. A file that two modules share counts twice.
const MAX_BYTES: usize = 256 << 20;
/// What an empty file counts for.
const BYTES_PER_FILE: usize = 4096;

/// Keeps the text that a [`ModuleTree`] points into.
pub(crate) type Files = typed_arena::Arena<Text>;

/// The first file of a library or an executable.
pub(crate) struct Root<'a> {
    pub file: &'a FilePath,
    /// `None` for an executable.
    pub library_name: Option<&'a str>,
    /// In the 2015 edition, the path of a `use` starts at the root.
    pub is_2015: bool,
}

/// Why a crate's sources could not be read.
#[derive(Debug)]
pub(crate) struct Unreadable {
    pub place: Location,
    pub cause: String,
}

impl Unreadable {
    pub(crate) fn error(&self, root: &FilePath) -> Error {
        Error::new(format!("{}: {}", self.place.brief(root), self.cause))
    }
}

pub(super) type Parsed<T> = Result<T, Box<Unreadable>>;

pub(crate) fn parse<'a>(roots: &[Root<'a>], files: &'a Files) -> Parsed<ModuleTree<'a>> {
    let mut parser = Parser {
        tree: ModuleTree::default(),
        files,
        bytes: 0,
        is_2015: false,
        type_parameters: Vec::new(),
        variables: Vec::new(),
    };
    for root in roots {
        let module = parser.add_module(None, "", root.file.with_file_name(""), false);
        parser.tree.library = parser.tree.library.or(root.library_name.map(|name| (module, name)));
        parser.is_2015 = root.is_2015;
        let (file, tokens) = parser.read(root.file)?;
        let scope = Scope {
            file,
            tokens: &tokens,
            module,
            role: Role::Body,
            is_test: false,
            is_in_block: false,
            is_conditional: false,
            is_inline: false,
            depth: 0,
        };
        parser.items(scope, 0..tokens.list.len(), None)?;
    }
    Ok(parser.tree)
}

/// The files that `roots` compile, as far as they can be read.
pub(crate) fn files_of(roots: &[Root<'_>]) -> Vec<PathBuf> {
    let files = Files::new();
    drop(parse(roots, &files));
    files.into_vec().into_iter().map(|file| file.path).collect()
}

pub(super) struct Parser<'a> {
    pub tree: ModuleTree<'a>,
    files: &'a Files,
    bytes: usize,
    pub is_2015: bool,
    /// Those of the items around the current token. They hide other names.
    pub type_parameters: Vec<&'a str>,
    /// The words so far that may be variables of the function around the current token.
    pub variables: Vec<&'a str>,
}

/// Where the parser is.
#[derive(Clone, Copy)]
pub(super) struct Scope<'t, 'a> {
    pub file: &'a Text,
    pub tokens: &'t Tokens<'a>,
    pub module: ModuleId,
    pub role: Role,
    pub is_test: bool,
    pub is_in_block: bool,
    /// Under a `cfg`, or in a macro call, so that some builds may not have it.
    pub is_conditional: bool,
    /// Inside a `mod name { … }` of this file.
    is_inline: bool,
    depth: usize,
}

impl<'t, 'a> Scope<'t, 'a> {
    pub(super) fn tokens(&self, range: Range<usize>) -> &'t [Token<'a>] {
        self.tokens.list.get(range).unwrap_or_default()
    }

    pub(super) fn with_role(self, role: Role) -> Self {
        Scope { role, ..self }
    }

    pub(super) fn for_tests_if(self, is_test: bool) -> Self {
        Scope { is_test: self.is_test || is_test, ..self }
    }

    pub(super) fn conditional_if(self, is_conditional: bool) -> Self {
        Scope { is_conditional: self.is_conditional || is_conditional, ..self }
    }

    pub(super) fn in_block(self) -> Self {
        Scope { is_in_block: true, role: Role::Body, ..self }
    }

    /// One level further in, at the token `at`.
    pub(super) fn deeper(self, at: usize) -> Parsed<Self> {
        if self.depth < MAX_DEPTH {
            return Ok(Scope { depth: self.depth + 1, ..self });
        }
        let word = self.tokens(0..at).iter().rev().find_map(Token::word);
        Err(Box::new(Unreadable {
            place: word.map_or_else(|| self.file.place(0..0), |word| self.file.place_of(word)),
            cause: format!("items nest more than {MAX_DEPTH} deep here, or a file includes itself"),
        }))
    }
}

impl<'a> Parser<'a> {
    fn read(&mut self, path: &FilePath) -> Parsed<(&'a Text, Tokens<'a>)> {
        let fault = |place, cause: &str| Box::new(Unreadable { place, cause: cause.into() });
        let start = || Location::start_of(path);
        let file = &*self.files.alloc(Text::load(path).map_err(|why| fault(start(), &why))?);
        self.bytes += file.content.len() + BYTES_PER_FILE;
        if self.bytes > MAX_BYTES {
            return Err(fault(start(), "the crate has more than 256 MiB of source"));
        }
        let tokens = Tokens::of(&file.content);
        match tokens.unmatched_bracket {
            Some(at) => Err(fault(file.place(at..at + 1), "this bracket has no partner")),
            None => Ok((file, tokens)),
        }
    }

    fn add_module(
        &mut self,
        parent: Option<ModuleId>,
        name: &str,
        folder: PathBuf,
        is_test: bool,
    ) -> ModuleId {
        let id = self.tree.modules.len();
        let around = parent.map(|parent| &self.tree.modules[parent]);
        let module = Module {
            path: match around {
                Some(around) if around.top.is_some() => format!("{}::{name}", around.path),
                _ => name.into(),
            },
            top: around.map(|around| around.top.unwrap_or(id)),
            root: around.map_or(id, |around| around.root),
            parent,
            is_test,
            file: None,
            folder,
            names: Default::default(),
            globs: Vec::new(),
            derives: Default::default(),
            has_code: false,
        };
        self.tree.modules.push(module);
        id
    }

    pub(super) fn bind(
        &mut self,
        scope: Scope<'_, 'a>,
        name: &'a str,
        to: Declaration,
        visibility: Visibility,
    ) {
        let binding = Binding { to, visibility, is_test: scope.is_test };
        self.tree.modules[scope.module].names.entry(plain(name)).or_default().push(binding);
    }

    /// The path whose segments were pushed since there were `start` of them.
    pub(super) fn path_since(&self, scope: Scope<'_, 'a>, start: usize) -> Path<'a> {
        let Scope { module, file, is_test, .. } = scope;
        Path { segments: start..self.tree.segments.len(), module, file, is_test }
    }

    /// `mod name { … }` or `mod name;`, where `body` is the index after the name.
    pub(super) fn module(
        &mut self,
        scope: Scope<'_, 'a>,
        (name, body): (&'a str, usize),
        attributes: &Attributes<'a>,
        visibility: Visibility,
    ) -> Parsed<()> {
        let around = self.tree.modules[scope.module].folder.clone();
        let base =
            if scope.is_inline { around.clone() } else { scope.file.path.with_file_name("") };
        let usual = around.join(plain(name));
        let outer = Scope { is_in_block: false, ..scope.deeper(body)? };
        let add = |parser: &mut Self, folder| {
            let module = parser.add_module(Some(scope.module), plain(name), folder, scope.is_test);
            parser.bind(scope, name, Declaration::Module(module), visibility);
            module
        };
        if scope.tokens(body..body + 1) == [Mark(b'{')] {
            let module = add(self, attributes.path.map_or(usual, |path| base.join(path)));
            let inner = Scope { module, is_inline: true, ..outer };
            return self.items(inner, scope.tokens.inside(body), None);
        }
        let named = attributes.path.iter().chain(&attributes.conditional_paths);
        let mut files: Vec<_> = named
            .map(|path| canonical(&base.join(path)))
            .filter(|file| file.is_file())
            .map(|file| (file.with_file_name(""), file))
            .collect();
        if attributes.path.is_none() {
            let file = [usual.with_extension("rs"), usual.join("mod.rs")]
                .into_iter()
                .find(|file| file.is_file());
            files.extend(file.map(|file| (usual.clone(), file)));
        }
        if files.is_empty() && !scope.is_conditional {
            let (place, cause) = (scope.file.place_of(name), "this module has no file".into());
            return Err(Box::new(Unreadable { place, cause }));
        } else if files.is_empty() {
            add(self, usual);
        }
        for (folder, path) in files {
            let module = add(self, folder);
            let (file, tokens) = self.read(&path)?;
            self.tree.modules[module].file = Some(file);
            let inner = Scope { file, tokens: &tokens, module, is_inline: false, ..outer };
            self.items(inner, 0..tokens.list.len(), None)?;
        }
        Ok(())
    }

    /// `include!`, whose argument begins at the token `at`.
    pub(super) fn include(&mut self, scope: Scope<'_, 'a>, at: usize) -> Parsed<()> {
        let named = included_path(&scope.file.path, scope.tokens(at..scope.tokens.list.len()));
        let package = || scope.file.path.ancestors().find(|it| it.join("Cargo.toml").is_file());
        let path = named.and_then(|named| Some(canonical(&package()?.join(named))));
        let Some(path) = path.filter(|path| path.is_file()) else { return Ok(()) };
        let (file, tokens) = self.read(&path)?;
        let (inner, all) =
            (Scope { file, tokens: &tokens, ..scope.deeper(at)? }, tokens.list.len());
        if scope.is_in_block { self.code(inner, 0..all) } else { self.items(inner, 0..all, None) }
    }
}
