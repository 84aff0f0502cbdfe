//! What is worked out once all of a tree has been laid out.

use super::watch::watches;
use super::{Body, Flat, Layout};

/// Whether a group would fail at once unless a child's condition or score let that begin.
fn opens_by_children(layout: &Layout, index: u16) -> bool {
    let (node, mut children) =
        (layout.node(index), layout.children(index).map(|it| layout.node(it)));
    !node.is_optional
        && match node.body {
            Body::Sequence | Body::States => children.next().is_some_and(|first| {
                first.is_gated && !first.is_optional && first.exits.is_empty()
            }),
            Body::Priority => children.all(|child| child.is_gated),
            Body::Utility(_) => true,
            _ => false,
        }
}

/// Gives out the bits and the counters, and works out what must be watched.
pub(super) fn finished(mut layout: Layout) -> Layout {
    for index in (1..layout.nodes.len()).rev() {
        let opens = opens_by_children(&layout, index as u16);
        let node = &mut layout.nodes[index];
        (node.opens_by_children, node.is_gated) = (opens, node.is_gated || opens);
    }
    let is_live = |source: Option<&crate::expression::Source>| source.is_some_and(|it| it.is_live);
    let can_open = |node: &Flat| {
        is_live(node.condition.as_deref())
            || is_live(node.during.as_deref())
            || node.cooldown.is_some()
            || node.opens_by_children
    };
    // The bits go after the counters that nodes have taken.
    layout.first_bits = layout.counters.len();
    let mut bits = 32 * layout.counters.len() as u32;
    for index in 0..layout.nodes.len() as u16 {
        let (node, parent) = (layout.node(index), layout.node(layout.node(index).parent));
        let siblings = || layout.children(node.parent).filter(|_| index > 0);
        let (is_challenged, has_a_bit) = match parent.body {
            Body::Priority => (
                siblings().take_while(|it| *it < index).any(|it| can_open(layout.node(it))),
                node.is_gated,
            ),
            Body::Utility(inertia) => (inertia.is_finite() && siblings().next().is_some(), true),
            _ => (
                node.exits
                    .iter()
                    .any(|exit| exit.after.is_none() && is_live(exit.condition.as_ref())),
                false,
            ),
        };
        let is_watched =
            index > 0 && parent.is_watched || is_challenged || is_live(node.during.as_deref());
        let node = &mut layout.nodes[usize::from(index)];
        (node.is_watched, node.bit) = (is_watched, bits);
        bits += u32::from(has_a_bit);
    }
    for leaf in 0..layout.nodes.len() {
        layout.nodes[leaf].watches = watches(&layout, leaf as u16);
    }
    layout.counters.resize(bits.div_ceil(32) as usize, 0);
    layout
}
