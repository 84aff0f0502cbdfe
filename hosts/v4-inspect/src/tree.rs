//! A value with parts, over time: a [`Column`] for each path that it has ever had.

use std::collections::BTreeMap;

use crate::column::{Column, Value};

/// What a node costs beside its key and its column, in the page's index.
const NODE_BYTES: usize = 24;

/// A node's index. A parent's is lower than its children's.
pub(crate) type NodeId = usize;

pub(crate) const ROOT: NodeId = 0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub parent: NodeId,
    pub key: String,
    pub column: Column,
    /// Those that are there now. The first `visited` have been visited in this tick.
    children: Vec<NodeId>,
    visited: usize,
}

/// In each tick, visit a node's children in any order, and then [`close`](Self::close) it. A node that
/// is visited and not closed stays as it was.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub nodes: Vec<Node>,
    by_path: BTreeMap<(NodeId, String), NodeId>,
    /// Counted from the first that is kept.
    pub tick: u64,
    pub bytes: usize,
}

impl Tree {
    pub(crate) fn new() -> Tree {
        Tree { nodes: vec![Node::default()], by_path: BTreeMap::new(), tick: 0, bytes: 0 }
    }

    /// Visits a child. That is quickest in the order of the tick before.
    pub(crate) fn child(&mut self, parent: NodeId, key: &str) -> NodeId {
        let Node { children, visited, .. } = &self.nodes[parent];
        let (next, visited) = (children.get(*visited).copied(), *visited);
        self.nodes[parent].visited += 1;
        if let Some(next) = next.filter(|next| self.nodes[*next].key == key) {
            return next;
        }
        let id = *self.by_path.entry((parent, key.into())).or_insert_with(|| {
            self.nodes.push(Node { parent, key: key.into(), ..Node::default() });
            self.bytes += NODE_BYTES + key.len();
            self.nodes.len() - 1
        });
        let children = &mut self.nodes[parent].children;
        match children[visited..].iter().position(|child| *child == id) {
            Some(ahead) => children.swap(visited, visited + ahead),
            None => children.insert(visited, id),
        }
        id
    }

    /// Visits the next item of a list.
    pub(crate) fn item(&mut self, list: NodeId) -> NodeId {
        let node = &mut self.nodes[list];
        match node.children.get(node.visited) {
            Some(&next) if matches!(node.column.last, Value::List(_)) => {
                node.visited += 1;
                next
            }
            _ => {
                let index = node.visited.to_string();
                self.child(list, &index)
            }
        }
    }

    /// Gives a node its value. The children that were not visited are gone.
    pub(crate) fn close(&mut self, id: NodeId, value: Value<'_>) {
        let node = &mut self.nodes[id];
        self.bytes += node.column.set(self.tick, value);
        let visited = std::mem::take(&mut node.visited);
        if visited < node.children.len() {
            for gone in node.children.split_off(visited) {
                self.close(gone, Value::Absent);
            }
        }
    }

    /// Visits and closes a child that has no parts.
    pub(crate) fn leaf(&mut self, parent: NodeId, key: &str, value: Value<'_>) {
        let id = self.child(parent, key);
        self.close(id, value);
    }

    pub(crate) fn is_absent(&self, id: NodeId) -> bool {
        self.nodes[id].column.last == Value::Absent
    }

    /// The length of a node, if it was a list when it was last closed.
    pub(crate) fn length(&self, id: NodeId) -> usize {
        if let Value::List(length) = self.nodes[id].column.last { length } else { 0 }
    }
}
