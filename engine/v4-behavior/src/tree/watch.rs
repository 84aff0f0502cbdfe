//! For each leaf, all that could interrupt it, as one flat list.

use super::{Argument, Body, Layout};
use crate::expression::Expression;

/// All that a brain looks at when it thinks, while it runs one leaf.
#[derive(Clone, Debug, Default)]
pub(crate) struct Watches {
    pub facts: Vec<Bounds>,
    pub others: Vec<Watch>,
}

/// A fact that must stay within a range, or else outside it.
#[derive(Clone, Debug)]
pub(crate) struct Bounds {
    pub fact: usize,
    pub least: f32,
    pub most: f32,
    pub stays_within: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Watch {
    /// A node's `while`.
    During(u16),
    /// An earlier child of a priority.
    Rival(u16),
    /// A state's transitions.
    Exits(u16),
    /// The options of a utility, which only a whole step scores.
    Scores,
}

impl Watches {
    /// Adds `whole`, or only its fact if its `condition` is a plain test of one.
    fn add(&mut self, whole: Watch, condition: Option<&Expression>) {
        let must_hold = matches!(whole, Watch::During(_));
        match condition.and_then(Expression::as_bounds) {
            Some((fact, [least, most], is_within)) => {
                self.facts.push(Bounds { fact, least, most, stays_within: is_within == must_hold });
            }
            None => self.others.push(whole),
        }
    }
}

/// `None` if a leaf sets a variable or is under a parallel or a timeout, so that every step must go down the tree.
pub(super) fn watches(layout: &Layout, leaf: u16) -> Option<Watches> {
    match &layout.node(leaf).body {
        Body::Task(_, arguments)
            if !arguments.iter().any(|it| matches!(it, Argument::Output(_))) => {}
        Body::Wait(_) => {}
        _ => return None,
    }
    let mut all = Watches::default();
    for index in layout.upward(leaf) {
        let node = layout.node(index);
        if node.timeout.is_some() || matches!(node.body, Body::Parallel(_)) {
            return None;
        } else if let Some(during) = &node.during {
            all.add(Watch::During(index), Some(&during.expression));
        }
        match layout.node(node.parent).body {
            _ if index == 0 => {}
            Body::Priority => {
                let earlier = layout.children(node.parent).take_while(|it| *it < index);
                for (at, rival) in
                    earlier.map(|at| (at, layout.node(at))).filter(|it| it.1.is_gated)
                {
                    let only = match (&rival.condition, &rival.during, &rival.cooldown, rival.on) {
                        (Some(only), None, None, 0) | (None, Some(only), None, 0) => Some(only),
                        _ => None,
                    };
                    all.add(Watch::Rival(at), only.map(|only| &only.expression));
                }
            }
            Body::Utility(inertia) if inertia.is_finite() => all.others.insert(0, Watch::Scores),
            Body::States if !node.exits.is_empty() => all.others.push(Watch::Exits(index)),
            _ => {}
        }
    }
    Some(all)
}
