//! Items: what each defines, and which of its parts a user of the crate would see.

use std::ops::Range;

use super::attributes::Attributes;
use super::lexer::Token::{self, Colons, Mark, Text, Word};
use super::parser::{Parsed, Parser, Scope};
use super::tree::{Binding, Declaration, Item, ItemId, ItemKind, Role, Visibility, plain};

/// The trait or `impl` whose members are being read.
#[derive(Clone, Copy)]
pub(super) enum Owner {
    Trait(ItemId),
    InherentImpl(ItemId),
    TraitImpl(ItemId),
}

/// What stands before an item's keyword.
struct Prefix<'a> {
    attributes: Attributes<'a>,
    visibility: Visibility,
    owner: Option<Owner>,
}

impl<'a> Parser<'a> {
    pub(super) fn items(
        &mut self,
        mut scope: Scope<'_, 'a>,
        range: Range<usize>,
        owner: Option<Owner>,
    ) -> Parsed<()> {
        let mut at = range.start;
        while at < range.end {
            if let [Mark(b'#'), Mark(b'!'), Mark(b'['), rest @ ..] = scope.tokens(at..range.end) {
                scope = scope.for_tests_if(super::is_only_for_tests(rest));
                scope = scope.conditional_if(rest.first() == Some(&Word("cfg")));
                at = scope.tokens.after(at + 2);
            } else {
                at = self.item(scope, at..range.end, owner)?.max(at + 1);
            }
        }
        Ok(())
    }

    /// Reads the item that `range` begins with, and returns the index after it.
    pub(super) fn item(
        &mut self,
        scope: Scope<'_, 'a>,
        range: Range<usize>,
        owner: Option<Owner>,
    ) -> Parsed<usize> {
        let (attributes, at) = self.attributes(scope, range.clone());
        let scope = scope.for_tests_if(attributes.is_test).with_role(Role::Body);
        let scope = scope.conditional_if(attributes.is_conditional);
        let (visibility, mut at) = self.visibility(scope, at..range.end);
        loop {
            at += match scope.tokens(at..range.end) {
                [Word("extern"), Text(_), ..] => 2,
                [Word("extern"), Word("fn") | Mark(b'{'), ..]
                | [Word("const"), Word("fn" | "unsafe" | "async" | "extern"), ..]
                | [Word("unsafe" | "async" | "safe" | "default" | "auto"), Word(_), ..] => 1,
                _ => break,
            };
        }
        let outer = (self.type_parameters.len(), self.variables.len());
        let after =
            self.declaration(scope, at..range.end, &Prefix { attributes, visibility, owner });
        self.type_parameters.truncate(outer.0);
        self.variables.truncate(outer.1);
        after
    }

    fn declaration(
        &mut self,
        scope: Scope<'_, 'a>,
        range: Range<usize>,
        prefix: &Prefix<'a>,
    ) -> Parsed<usize> {
        let Range { start: at, end } = range;
        let tokens = scope.tokens(range.clone());
        self.tree.modules[scope.module].has_code |=
            !scope.is_test && !matches!(tokens, [] | [Word("use" | "mod"), ..]);
        match *tokens {
            [Word("use"), ..] => self.use_tree(scope, at + 1..end, prefix.visibility),
            [Word("extern"), Word("crate"), Word(_), ..] => {
                Ok(self.extern_crate(scope, at + 2..end, prefix.visibility))
            }
            [Word("mod"), Word(name), Mark(b'{' | b';'), ..] => {
                self.module(scope, (name, at + 2), &prefix.attributes, prefix.visibility)?;
                Ok(scope.tokens.after(at + 2))
            }
            [Word("fn"), Word(name), ..] => self.function(scope, name, at + 2..end, prefix),
            [Word(keyword @ ("struct" | "union" | "enum" | "trait")), Word(name), ..] => {
                self.type_definition(scope, (keyword, name), at + 2..end, prefix)
            }
            [Word("impl"), ..] => self.impl_block(scope, at + 1..end),
            [Word("type"), Word(name), ..] => {
                let item = self.define(scope, name, ItemKind::Alias, prefix);
                let semicolon = scope.tokens.find(range, |token| token == Mark(b';'));
                self.generics(scope, at + 2..semicolon);
                self.code(scope.with_role(Role::Signature(item)), at + 2..semicolon)?;
                Ok(semicolon + 1)
            }
            [Word("static"), Word("mut" | "ref"), Word(name), Mark(b':'), ..] => {
                self.constant(scope, name, at + 4..end, prefix)
            }
            [Word("const" | "static"), Word(name), Mark(b':'), ..] => {
                self.constant(scope, name, at + 3..end, prefix)
            }
            [Word("macro_rules"), Mark(b'!'), Word(name), Mark(b'{' | b'(' | b'['), ..] => {
                self.macro_definition(scope, (name, at + 3), prefix);
                Ok(scope.tokens.after(at + 3))
            }
            _ => self.other(scope, range, prefix.owner),
        }
    }

    /// A macro call, an `extern` block, or one piece of a macro's own language. What brackets hold
    /// is read as items, since that is what most such macros pass on.
    fn other(
        &mut self,
        scope: Scope<'_, 'a>,
        range: Range<usize>,
        owner: Option<Owner>,
    ) -> Parsed<usize> {
        let at = range.start;
        match *scope.tokens(range.clone()) {
            [Mark(b'{' | b'(' | b'['), ..] => {
                self.items(scope.deeper(at)?.conditional_if(true), scope.tokens.inside(at), owner)?;
                Ok(scope.tokens.after(at))
            }
            [Word(word), ..] => {
                self.tree.macro_arguments.insert(word);
                let after = self.path(scope, range.clone())?;
                match scope.tokens(after..range.end) {
                    // The call's attributes hold for all that it is given.
                    [Mark(b'!'), Mark(b'{' | b'(' | b'['), ..] => {
                        self.other(scope, after + 1..range.end, owner)
                    }
                    _ => Ok(after),
                }
            }
            [Colons, Word(_), ..] => self.other(scope, at + 1..range.end, owner),
            _ => Ok(at + 1),
        }
    }

    /// The attributes that `range` begins with, and the index after them.
    pub(super) fn attributes(
        &mut self,
        scope: Scope<'_, 'a>,
        range: Range<usize>,
    ) -> (Attributes<'a>, usize) {
        let (mut attributes, mut at) = (Attributes::default(), range.start);
        while let [Mark(b'#'), Mark(b'['), ..] = scope.tokens(at..range.end) {
            attributes.add(scope.tokens(scope.tokens.inside(at + 1)));
            at = scope.tokens.after(at + 1);
        }
        self.rooted_paths(scope.for_tests_if(attributes.is_test), range.start..at);
        for inner in range.start..at {
            match *scope.tokens(inner..at) {
                [Word(first), Colons, ..] => self.tree.attribute_paths.extend([first]),
                [Word("derive"), Mark(b'('), ..] => {
                    let list = scope.tokens(scope.tokens.inside(inner + 1));
                    self.tree.modules[scope.module]
                        .derives
                        .extend(list.iter().filter_map(Token::word));
                }
                _ => {}
            }
        }
        (attributes, at)
    }

    /// The visibility that `range` begins with, and the index after it.
    fn visibility(&self, scope: Scope<'_, 'a>, range: Range<usize>) -> (Visibility, usize) {
        let (module, at) = (&self.tree.modules[scope.module], range.start);
        let (visibility, after) = match scope.tokens(range) {
            [Word("pub"), Mark(b'('), Word("self"), Mark(b')'), ..] => {
                (Visibility::Within(scope.module), at + 4)
            }
            [Word("pub"), Mark(b'('), Word("super"), Mark(b')'), ..] => {
                (Visibility::Within(module.parent.unwrap_or(module.root)), at + 4)
            }
            [Word("pub"), Mark(b'('), Word("crate"), Mark(b')'), ..]
            | [Word("pub"), Mark(b'('), Word("in"), ..] => {
                (Visibility::Within(module.root), scope.tokens.after(at + 1))
            }
            [Word("pub"), ..] => (Visibility::Public, at + 1),
            _ => (Visibility::Within(scope.module), at),
        };
        (if scope.is_in_block { Visibility::Block } else { visibility }, after)
    }

    fn define(
        &mut self,
        scope: Scope<'_, 'a>,
        name: &'a str,
        kind: ItemKind,
        prefix: &Prefix<'a>,
    ) -> ItemId {
        let (id, is_marked_public) =
            (self.tree.items.len(), prefix.visibility == Visibility::Public);
        let (parent, is_public) = match prefix.owner {
            None => (None, is_marked_public),
            Some(Owner::InherentImpl(parent)) => (Some(parent), is_marked_public),
            Some(Owner::Trait(parent)) => (Some(parent), true),
            // The trait has fixed all the rest.
            Some(Owner::TraitImpl(parent)) => (Some(parent), kind == ItemKind::Alias),
        };
        if parent.is_none() && kind != ItemKind::Impl {
            self.bind(scope, name, Declaration::Item(id), prefix.visibility);
        }
        let (module, is_public) = (scope.module, is_public && !scope.is_test);
        self.tree.items.push(Item { name, kind, module, parent, is_public, variants: Vec::new() });
        id
    }

    /// Notes the type parameters that `range` begins with, and returns the index after them.
    fn generics(&mut self, scope: Scope<'_, 'a>, range: Range<usize>) -> usize {
        let [Mark(b'<'), ..] = scope.tokens(range.clone()) else { return range.start };
        let close = scope.tokens.find_in_type(range.start + 1..range.end, b">;");
        let mut at = range.start + 1;
        while at < close {
            if let [Word("const"), Word(name), ..] | [Word(name), ..] = *scope.tokens(at..close) {
                self.type_parameters.push(name);
            }
            at = scope.tokens.find_in_type(at..close, b",") + 1;
        }
        (close + 1).min(range.end)
    }

    fn function(
        &mut self,
        scope: Scope<'_, 'a>,
        name: &'a str,
        rest: Range<usize>,
        prefix: &Prefix<'a>,
    ) -> Parsed<usize> {
        let item = self.define(scope, name, ItemKind::Value, prefix);
        let body = scope.tokens.find_in_type(rest.clone(), b"{;");
        let (shown, mut at) = (scope.with_role(Role::Signature(item)), rest.start);
        let open = self.generics(scope, rest.start..body);
        let Range { start: mut next, end } = scope.tokens.inside(open);
        // A parameter's pattern is not part of the signature.
        while next < end.min(body) {
            let comma = scope.tokens.find_in_type(next..end, b",");
            let colon = scope.tokens.find(next..comma, |token| token == Mark(b':'));
            self.code(shown, at..next)?;
            self.code(scope, next..colon)?;
            self.variables.extend(scope.tokens(next..colon).iter().filter_map(Token::word));
            (at, next) = (colon, comma + 1);
        }
        self.code(shown, at..body)?;
        if body < rest.end {
            self.code(scope.in_block(), scope.tokens.inside(body))?;
        }
        Ok(scope.tokens.after(body).min(rest.end))
    }

    fn constant(
        &mut self,
        scope: Scope<'_, 'a>,
        name: &'a str,
        rest: Range<usize>,
        prefix: &Prefix<'a>,
    ) -> Parsed<usize> {
        let item = self.define(scope, name, ItemKind::Value, prefix);
        let value = scope.tokens.find_in_type(rest.clone(), b"=;");
        let semicolon = scope.tokens.find(value..rest.end, |token| token == Mark(b';'));
        self.code(scope.with_role(Role::Signature(item)), rest.start..value)?;
        self.code(scope.in_block(), value..semicolon)?;
        Ok(semicolon + 1)
    }

    fn type_definition(
        &mut self,
        scope: Scope<'_, 'a>,
        (keyword, name): (&str, &'a str),
        rest: Range<usize>,
        prefix: &Prefix<'a>,
    ) -> Parsed<usize> {
        let item = self.define(scope, name, ItemKind::Type, prefix);
        let shown = scope.with_role(Role::Signature(item));
        let body = scope.tokens.find_in_type(rest.clone(), b"{;");
        let mut bounds = self.generics(scope, rest.start..body);
        self.code(shown, rest.start..bounds)?;
        if let [Mark(b'('), ..] = scope.tokens(bounds..body) {
            self.fields(shown, scope.tokens.inside(bounds))?;
            bounds = scope.tokens.after(bounds);
        }
        self.code(shown, bounds..body)?;
        if body < rest.end {
            let inside = scope.tokens.inside(body);
            match keyword {
                "trait" => self.items(scope.deeper(body)?, inside, Some(Owner::Trait(item)))?,
                "enum" => self.variants(shown, inside, item)?,
                _ => self.fields(shown, inside)?,
            }
        }
        Ok(scope.tokens.after(body).min(rest.end))
    }

    fn fields(&mut self, shown: Scope<'_, 'a>, range: Range<usize>) -> Parsed<()> {
        let mut at = range.start;
        while at < range.end {
            let (attributes, start) = self.attributes(shown, at..range.end);
            let (visibility, start) = self.visibility(shown, start..range.end);
            let comma = shown.tokens.find_in_type(start..range.end, b",");
            let role = if visibility == Visibility::Public { shown.role } else { Role::Body };
            self.code(shown.with_role(role).for_tests_if(attributes.is_test), start..comma)?;
            at = comma + 1;
        }
        Ok(())
    }

    fn variants(&mut self, shown: Scope<'_, 'a>, range: Range<usize>, of: ItemId) -> Parsed<()> {
        let mut at = range.start;
        while at < range.end {
            let (attributes, start) = self.attributes(shown, at..range.end);
            let scope = shown.for_tests_if(attributes.is_test);
            let comma = scope.tokens.find(start..range.end, |token| token == Mark(b','));
            let value = scope.tokens.find(start..comma, |token| token == Mark(b'='));
            if let [Word(name), ..] = *scope.tokens(start..value) {
                self.tree.items[of].variants.push(name);
                self.code(scope, start + 1..value)?;
            }
            self.code(scope.in_block(), value..comma)?;
            at = comma + 1;
        }
        Ok(())
    }

    fn impl_block(&mut self, scope: Scope<'_, 'a>, rest: Range<usize>) -> Parsed<usize> {
        let tokens = scope.tokens;
        let body = tokens.find_in_type(rest.clone(), b"{;");
        let header = self.generics(scope, rest.start..body);
        let bounds = tokens.find(header..body, |token| token == Word("where"));
        let word_for = tokens.find(header..bounds, |token| token == Word("for"));
        let own_type = if word_for < bounds { word_for + 1 } else { header };
        let arguments = tokens.find(own_type..bounds, |token| token == Mark(b'<'));
        let name = scope.tokens(own_type..arguments).iter().rev().find_map(Token::word);
        let prefix = Prefix {
            attributes: Attributes::default(),
            visibility: Visibility::Public,
            owner: None,
        };
        let item = self.define(scope, name.unwrap_or("impl"), ItemKind::Impl, &prefix);
        self.code(scope.with_role(Role::Signature(item)), rest.start..header)?;
        self.code(scope.with_role(Role::ImplHeader(item)), header..bounds)?;
        self.code(scope.with_role(Role::Signature(item)), bounds..body)?;
        let owner =
            if word_for < bounds { Owner::TraitImpl(item) } else { Owner::InherentImpl(item) };
        if body < rest.end {
            self.items(scope.deeper(body)?, tokens.inside(body), Some(owner))?;
        }
        if let Owner::InherentImpl(_) = owner {
            let mut members = self.tree.items[item..].iter().filter(|it| it.parent == Some(item));
            self.tree.items[item].is_public &= members.any(|member| member.is_public);
        }
        Ok(tokens.after(body).min(rest.end))
    }

    fn macro_definition(
        &mut self,
        scope: Scope<'_, 'a>,
        (name, body): (&'a str, usize),
        prefix: &Prefix<'a>,
    ) {
        let to = Declaration::Item(self.define(scope, name, ItemKind::Macro, prefix));
        if prefix.attributes.is_exported_macro {
            let binding = Binding { to, visibility: Visibility::Public, is_test: scope.is_test };
            let root = self.tree.modules[scope.module].root;
            self.tree.modules[root].names.entry(plain(name)).or_default().push(binding);
        }
        self.rooted_paths(scope, scope.tokens.inside(body));
    }
}
