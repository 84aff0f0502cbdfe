//! From a tree as it is written to its layout. Every fault is reported.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use v4_core::content::{Document, Findings, UnknownName, loosely};
use v4_core::{Key, Seconds, StateHash, TickRate, mix_bits};

use super::finish::finished;
use super::{Body, Choice, Exit, Flat, Layout, Repeat};
use crate::node::{After, Written};
use crate::vocabulary::Names;
use crate::{Kind, Node, TreeDef, Until};

const MAX_NODES: usize = 4096;
const MAX_DEPTH: usize = 64;
/// Leaves that run at once.
const MAX_TRACKS: u8 = 32;
const DEFAULT_THINK: Seconds = Seconds(0.1);
const DEFAULT_INERTIA: f32 = 0.25;
const FOREVER: &str = "forever";

pub(super) struct Compiler<'a> {
    pub written: &'a TreeDef,
    pub layout: Layout,
    pub query_names: Vec<&'a str>,
    /// Counts the tree's random numbers.
    pub salt: u32,
    file: &'a Document,
    found: Findings,
    /// The subtrees that are being expanded, and all that have been.
    open: Vec<&'a str>,
    used: BTreeSet<&'a str>,
    /// How many nodes have asked for each id, so that like siblings get different ones.
    ids: BTreeMap<u32, u32>,
    /// Each `as`, with its option and its variable.
    bindings: Vec<(String, u16, usize)>,
    depth: usize,
}

/// Where a node goes.
#[derive(Clone, Copy)]
struct Slot {
    parent: u16,
    track: u8,
}

pub(super) fn compile(
    written: &TreeDef,
    file: &Document,
    names: &Names,
    rate: TickRate,
) -> Result<Layout, Findings> {
    let think = rate.ticks(written.think.unwrap_or(DEFAULT_THINK)).0.max(1);
    let text = serde_json::to_string(written).expect("its keys are strings");
    let hash = StateHash::of(&(plain_hash(&text), &names.events, rate)).bits();
    let (nodes, variables, queries, counters) = Default::default();
    let layout = Layout {
        nodes,
        variables,
        queries,
        names: names.clone(),
        counters,
        first_bits: 0,
        think,
        rate,
        hash,
    };
    let (query_names, found, open, used, ids, bindings) = Default::default();
    let mut compiler = Compiler {
        written,
        layout,
        query_names,
        salt: 0,
        file,
        found,
        open,
        used,
        ids,
        bindings,
        depth: 0,
    };
    compiler.add_variables();
    compiler.add_queries();
    compiler.child("root", &written.root, Slot { parent: 0, track: 0 }, None);
    // A misspelt `use` has been reported already.
    let is_sound = compiler.found.iter().len() == 0;
    for name in written.subtrees.keys().filter(|name| is_sound && !compiler.used.contains(&***name))
    {
        compiler.found.push(file.error(&format!("subtrees.{name}"), "nothing uses this subtree"));
    }
    if is_sound {
        compiler.check_bindings();
    }
    compiler.found.or(compiler.layout).map(finished)
}

impl<'a> Compiler<'a> {
    pub(super) fn fault(&mut self, place: &str, cause: impl Display) {
        self.found.push(self.file.error(place, cause));
    }

    pub(super) fn take<T>(&mut self, place: &str, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|cause| self.fault(place, cause)).ok()
    }

    /// Lays out a node with its gates, and returns its index. `above` is its parent's body.
    fn child(
        &mut self,
        place: &str,
        node: &'a Node,
        slot: Slot,
        above: Option<&Body>,
    ) -> Option<u16> {
        let label = label(node);
        let index = self.push(place, &label, slot)?;
        let key = |key: &str| format!("{place}.{key}");
        if label.is_empty() && node.name.is_some() {
            self.fault(&key("name"), "a name cannot be empty");
        }
        let condition = self.expression(&key("if"), node.r#if.as_ref(), Kind::Flag).map(Box::new);
        let during =
            self.expression(&key("while"), node.r#while.as_ref(), Kind::Flag).map(Box::new);
        let on = self.event(&key("on"), node.on.as_ref());
        let mut timer = |name: &str, written: Option<&Written>| {
            let time = self.seconds(&key(name), written)?;
            Some(Box::new((self.counter(index, name), time)))
        };
        let (cooldown, timeout) =
            (timer("cooldown", node.cooldown.as_ref()), timer("timeout", node.timeout.as_ref()));
        let mut choice = self.choice(place, node, matches!(above, Some(Body::Utility(_))));
        if let Some(Choice { targets: Some((_, variable)), failed_targets, .. }) =
            choice.as_deref_mut()
        {
            *failed_targets = self.counter(index, "for-each");
            self.bindings.push((key("as"), index, *variable));
        }
        if !node.transitions.is_empty() && !matches!(above, Some(Body::States)) {
            self.fault(&key("transitions"), "only a child of `states` has transitions");
        }
        let own = &mut self.layout.nodes[usize::from(index)];
        (own.condition, own.during, own.on, own.cooldown, own.timeout) =
            (condition, during, on, cooldown, timeout);
        (own.choice, own.is_optional, own.is_named) =
            (choice, node.optional, node.name.is_some() || node.r#use.is_some());
        own.is_gated = own.has_gates();
        self.depth += 1;
        match &node.hold {
            Some(claim) => self.holding(place, node, claim, index),
            None => self.body(place, node, index),
        }
        self.depth -= 1;
        Some(index)
    }

    /// Adds a node that does nothing yet.
    fn push(&mut self, place: &str, label: &str, Slot { parent, track }: Slot) -> Option<u16> {
        let limits = [
            (self.layout.nodes.len() >= MAX_NODES, MAX_NODES, "nodes"),
            (self.depth >= MAX_DEPTH, MAX_DEPTH, "levels"),
            (track >= MAX_TRACKS, MAX_TRACKS.into(), "parallel branches"),
        ];
        if let Some((_, most, what)) = limits.into_iter().find(|(is_over, ..)| *is_over) {
            if self.found.iter().all(|it| !it.message().contains("over the limit")) {
                self.fault(place, format!("the tree is over the limit of {most} {what}"));
            }
            return None;
        }
        let above = self
            .layout
            .nodes
            .get(usize::from(parent))
            .map_or(0, |it| mix_bits(u64::from(it.id) << 8 | kind_of(&it.body)));
        let wanted = mix_bits(above ^ plain_hash(label)) as u32;
        let earlier = self.ids.entry(wanted).or_default();
        let (id, index) = (
            mix_bits(u64::from(wanted) << 32 | u64::from(*earlier)) as u32,
            self.layout.nodes.len() as u16,
        );
        *earlier += 1;
        self.layout.nodes.push(Flat::empty(index, parent, track, id, label));
        Some(index)
    }

    fn check_bindings(&mut self) {
        let bindings = std::mem::take(&mut self.bindings);
        for (at, (place, option, variable)) in bindings.iter().enumerate() {
            let clashes = |(_, other, own): &(String, u16, usize)| {
                own == variable && self.layout.can_overlap(*option, *other)
            };
            if bindings[..at].iter().any(clashes) {
                self.fault(place, "another option that can run at the same time has this variable");
            }
        }
    }

    fn counter(&mut self, node: u16, purpose: &str) -> usize {
        let id = self.layout.node(node).id ^ Key::<()>::new(purpose).bits() as u32;
        self.layout.counters.push(id.max(1));
        self.layout.counters.len() - 1
    }

    fn close(&mut self, index: u16, body: Body, tracks_end: u8) {
        let end = self.layout.nodes.len() as u16;
        let own = &mut self.layout.nodes[usize::from(index)];
        (own.body, own.end, own.tracks.end) = (body, end, tracks_end.max(own.tracks.end));
    }

    /// A node with a `hold` is two branches in parallel: the claim, and the node's own body.
    fn holding(&mut self, place: &str, node: &'a Node, claim: &'a Node, index: u16) {
        let (body, track) = (Body::Parallel(Until::Any), self.layout.node(index).tracks.start);
        self.layout.nodes[usize::from(index)].body = body.clone();
        let Some(held) =
            self.child(&format!("{place}.hold"), claim, Slot { parent: index, track }, None)
        else {
            return;
        };
        if !self.can_last(held) {
            self.fault(
                &format!("{place}.hold"),
                "it would end at once, and its node with it; hold a `task`",
            );
        }
        let slot = Slot { parent: index, track: self.layout.node(held).tracks.end };
        let Some(inner) = self.push(place, &kind_label(node), slot) else { return };
        self.body(place, node, inner);
        self.close(index, body, self.layout.node(inner).tracks.end);
    }

    fn body(&mut self, place: &str, node: &'a Node, index: u16) {
        self.check_keys(place, node);
        let groups = [
            ("sequence", &node.sequence, Body::Sequence),
            ("priority", &node.priority, Body::Priority),
            ("parallel", &node.parallel, Body::Parallel(node.until.unwrap_or_default())),
            ("utility", &node.utility, Body::Utility(self.inertia(place, node))),
            ("states", &node.states, Body::States),
        ];
        if let Some((key, Some(children), body)) =
            groups.into_iter().find(|(_, children, _)| children.is_some())
        {
            self.group(&format!("{place}.{key}"), children, index, body);
        } else if let Some(name) = &node.r#use {
            self.subtree(&format!("{place}.use"), name, index);
        } else {
            let body = self.leaf(place, node);
            if let Body::Task(task, _) = body {
                self.layout.nodes[usize::from(index)].task_id = self.layout.names.tasks[task].id();
            }
            self.close(index, body, 0);
        }
        self.layout.nodes[usize::from(index)].repeat = self.repeat(place, node, index);
    }

    /// Whether the node that was last laid out has a task or a wait. After a fault, it is taken to.
    fn can_last(&self, index: u16) -> bool {
        let under = &self.layout.nodes[usize::from(index)..];
        self.found.iter().len() > 0
            || under.iter().any(|it| matches!(it.body, Body::Task(..) | Body::Wait(_)))
    }

    fn check_keys(&mut self, place: &str, node: &Node) {
        let groups = [&node.sequence, &node.priority, &node.parallel, &node.utility, &node.states]
            .map(Option::is_some);
        let leaves =
            [node.task.is_some(), node.wait.is_some(), node.set.is_some(), node.r#use.is_some()];
        let kinds = groups.into_iter().chain(leaves).filter(|is_given| *is_given).count();
        if kinds > 1 || kinds == 0 && node.r#if.is_none() && node.on.is_none() {
            let kinds = "`task`, `wait`, `set`, `use`, `sequence`, `priority`, `parallel`, `utility` and `states`";
            self.fault(place, format!("a node has just one of {kinds}, or only an `if`"));
        }
        for (key, is_given, owner, has_owner) in [
            ("with", !node.with.is_empty(), "task", node.task.is_some()),
            ("until", node.until.is_some(), "parallel", node.parallel.is_some()),
            ("inertia", node.inertia.is_some(), "utility", node.utility.is_some()),
        ] {
            if is_given && !has_owner {
                self.fault(&format!("{place}.{key}"), format!("only a `{owner}` has this"));
            }
        }
    }

    fn group(&mut self, place: &str, children: &'a [Node], index: u16, body: Body) {
        if children.is_empty() {
            self.fault(place, "it needs at least one node");
        }
        self.layout.nodes[usize::from(index)].body = body.clone();
        if matches!(body, Body::Parallel(_)) {
            // A branch that is edited in has not begun, so its parallel must not be taken for the old one.
            let labels = Vec::from_iter(children.iter().map(label)).join(",");
            self.layout.nodes[usize::from(index)].id ^= plain_hash(&labels) as u32;
        }
        let start = self.layout.node(index).tracks.start;
        let (mut end, mut laid) = (start, Vec::new());
        for (at, node) in children.iter().enumerate() {
            let slot = Slot {
                parent: index,
                track: if matches!(body, Body::Parallel(_)) { end } else { start },
            };
            let Some(child) = self.child(&format!("{place}[{at}]"), node, slot, Some(&body)) else {
                break;
            };
            end = end.max(self.layout.node(child).tracks.end);
            laid.push(child);
        }
        if matches!(body, Body::States) && laid.len() == children.len() {
            self.transitions(place, children, &laid);
        }
        self.close(index, body, end);
    }

    fn subtree(&mut self, place: &str, name: &str, index: u16) {
        let subtrees = &self.written.subtrees;
        let found = subtrees.iter().find(|(own, _)| loosely(own) == loosely(name));
        let unknown = || UnknownName::new("subtree", name, subtrees.keys().map(|it| &**it));
        let Some((name, node)) = self.take(place, found.ok_or_else(unknown)) else { return };
        if self.open.contains(&&**name) {
            return self
                .fault(place, format!("`{name}` uses itself: {} > {name}", self.open.join(" > ")));
        }
        self.open.push(name);
        self.used.insert(name);
        self.layout.nodes[usize::from(index)].body = Body::Sequence;
        let slot = Slot { parent: index, track: self.layout.node(index).tracks.start };
        if let Some(inner) = self.child(&format!("subtrees.{name}"), node, slot, None) {
            // So that the subtree's own condition can interrupt, and is not found false only once it has.
            self.layout.lift_gates(inner, index);
            self.close(index, Body::Sequence, self.layout.node(inner).tracks.end);
        }
        self.open.pop();
    }

    fn transitions(&mut self, place: &str, states: &[Node], laid: &[u16]) {
        let (names, mut reached) = (Vec::from_iter(states.iter().map(label)), BTreeSet::from([0]));
        let faults = self.found.iter().len();
        for (at, state) in states.iter().enumerate() {
            if names[..at].iter().any(|other| loosely(other) == loosely(&names[at])) {
                self.fault(
                    &format!("{place}[{at}]"),
                    format!("two states are named `{}`", names[at]),
                );
            }
            for (number, written) in state.transitions.iter().enumerate() {
                let place = format!("{place}[{at}].transitions[{number}]");
                if written.r#if.is_none() && written.on.is_none() && written.after.is_none() {
                    self.fault(&place, "a transition needs an `if`, an `on` or an `after`");
                }
                let condition =
                    self.expression(&format!("{place}.if"), written.r#if.as_ref(), Kind::Flag);
                let on = self.event(&format!("{place}.on"), written.on.as_ref());
                let to = names.iter().position(|name| loosely(name) == loosely(&written.to));
                let unknown =
                    || UnknownName::new("state", &written.to, names.iter().map(|it| &**it));
                if let Some(to) = self.take(&format!("{place}.to"), to.ok_or_else(unknown)) {
                    reached.extend((to != at).then_some(to));
                    let exit = Exit { to: laid[to], condition, on, after: written.after };
                    self.layout.nodes[usize::from(laid[at])].exits.push(exit);
                }
            }
        }
        let is_sound = self.found.iter().len() == faults;
        for at in (0..states.len()).filter(|at| is_sound && !reached.contains(at)) {
            self.fault(
                &format!("{place}[{at}]"),
                format!("no transition leads to `{}`", names[at]),
            );
        }
    }

    fn inertia(&mut self, place: &str, node: &Node) -> f32 {
        let Some(written) = &node.inertia else { return DEFAULT_INERTIA };
        let share = if is_forever(written) {
            Some(f32::INFINITY)
        } else {
            written.text().parse().ok().filter(|it| (0.0..=1000.0).contains(it))
        };
        self.take(
            &format!("{place}.inertia"),
            share.ok_or("expected a share from 0 to 1000, or \"forever\""),
        )
        .unwrap_or(0.0)
    }

    fn repeat(&mut self, place: &str, node: &Node, index: u16) -> Repeat {
        let (place, Some(written)) = (&format!("{place}.repeat"), &node.repeat) else {
            return Repeat::Once;
        };
        if !is_forever(written) {
            let times = written.text().parse().ok().filter(|times| *times > 0);
            let times = self.take(
                place,
                times.ok_or("expected a whole number from 1 to 65535, or \"forever\""),
            );
            return times.map_or(Repeat::Once, |times| Repeat::Times {
                counter: self.counter(index, "repeat") as u16,
                times,
            });
        }
        let under = &self.layout.nodes[usize::from(index)..];
        let is_sound = self.found.iter().len() == 0;
        if is_sound
            && !under
                .iter()
                .any(|it| matches!(it.body, Body::Task(..) | Body::Wait(_)) || it.is_gated)
        {
            self.fault(
                place,
                "it would loop without waiting; give it a `wait`, a `task` or a condition",
            );
        }
        Repeat::Forever
    }
}

/// It is the same in any letter case, and with any spaces.
fn plain_hash(text: &str) -> u64 {
    Key::<()>::new(&text.to_lowercase().replace(char::is_whitespace, "")).bits()
}

pub(super) fn is_forever(written: &Written) -> bool {
    written.text().eq_ignore_ascii_case(FOREVER)
}

/// Only groups of one kind keep their place when a tree is edited.
fn kind_of(body: &Body) -> u64 {
    match body {
        Body::Sequence => 1,
        Body::Priority => 2,
        Body::Parallel(_) => 3,
        Body::Utility(_) => 4,
        _ => 5,
    }
}

fn label(node: &Node) -> String {
    node.name.as_ref().map_or_else(|| kind_label(node), |name| name.trim().into())
}

fn kind_label(node: &Node) -> String {
    let kinds = [
        ("wait", node.wait.is_some()),
        ("set", node.set.is_some()),
        ("sequence", node.sequence.is_some()),
        ("priority", node.priority.is_some()),
        ("parallel", node.parallel.is_some()),
        ("utility", node.utility.is_some()),
        ("states", node.states.is_some()),
    ];
    let kind = kinds.into_iter().find(|(_, is_it)| *is_it).map_or("check", |(kind, _)| kind);
    node.task.as_ref().or(node.r#use.as_ref()).map_or(kind, |name| name.trim()).into()
}

impl After {
    pub(crate) fn matches(self, has_succeeded: bool) -> bool {
        self == After::Either || (self == After::Success) == has_succeeded
    }
}
