//! The exact nearest pose, by a tree of boxes that are tested sixteen at a time.
//!
//! Each lane adds its squares in the order that a plain loop would, with no fused operation. So a cost
//! is that loop's to the bit, and since rounding never reorders, a box's bound is never above it.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::features::{FEATURES, Features};

const LANES: usize = 16;
/// Enough levels of nodes for 16 times the most poses that a database can have.
const MAX_DEPTH: usize = 5;
/// Boxes span only the first features, which hold nearly all of any distance.
const BOUNDED: usize = 16;
/// After each run of so many features, a block whose every lane is too far already is left.
const RUN: usize = 8;

type Lanes = [f32; LANES];

/// The tags that a pose must have, and those that it must not, as bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct TagMask {
    pub required: u64,
    pub excluded: u64,
}

impl TagMask {
    /// For some poses: the tags that any has, and those that all have.
    #[inline(always)]
    pub(super) fn may_pass(self, (any, all): (u64, u64)) -> bool {
        any & self.required == self.required && all & self.excluded == 0
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub features: Features,
    pub pose: u32,
    pub tags: u64,
}

#[derive(Clone, Debug)]
#[repr(align(64))]
struct Block {
    features: [Lanes; FEATURES],
    poses: [u32; LANES],
    tags: [u64; LANES],
}

#[derive(Clone, Copy, Debug)]
enum Child {
    Node(u32),
    Block(u32),
}

#[derive(Clone, Debug)]
#[repr(align(64))]
struct Node {
    /// The least and the most of each feature.
    bounds: [[Lanes; 2]; BOUNDED],
    children: Vec<(Child, (u64, u64))>,
}

#[derive(Clone, Debug)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    blocks: Vec<Block>,
    root: Child,
    level: Level,
}

/// Halves `entries` along the feature that varies most, until each part has at most `size`.
fn split<'a>(entries: &'a mut [Entry], size: usize, parts: &mut Vec<&'a mut [Entry]>) {
    if entries.len() <= size {
        return parts.push(entries);
    }
    let (mut sums, mut squares) = ([0.0; BOUNDED], [0.0; BOUNDED]);
    for entry in &*entries {
        for at in 0..BOUNDED {
            let value = entry.features[at] - entries[0].features[at];
            (sums[at], squares[at]) = (sums[at] + value, squares[at] + value * value);
        }
    }
    let variance = |at: &usize| squares[*at] - sums[*at] * sums[*at] / entries.len() as f32;
    let widest = (0..BOUNDED).max_by(|a, b| variance(a).total_cmp(&variance(b))).unwrap_or(0);
    let middle = entries.len().div_ceil(size) / 2 * size;
    entries
        .select_nth_unstable_by(middle, |a, b| a.features[widest].total_cmp(&b.features[widest]));
    let (low, high) = entries.split_at_mut(middle);
    [low, high].into_iter().for_each(|half| split(half, size, parts));
}

impl Tree {
    /// There must be at least one.
    pub(super) fn of(mut entries: Vec<Entry>) -> Tree {
        let mut tree = Tree {
            nodes: Vec::new(),
            blocks: Vec::new(),
            root: Child::Block(0),
            level: Level::new(),
        };
        tree.root = tree.grow(&mut entries);
        tree
    }

    fn grow(&mut self, entries: &mut [Entry]) -> Child {
        if entries.len() <= LANES {
            // Lanes past the last repeat it.
            let lanes: [Entry; LANES] =
                std::array::from_fn(|lane| entries[lane.min(entries.len() - 1)]);
            let features = std::array::from_fn(|at| lanes.map(|it| it.features[at]));
            self.blocks.push(Block {
                features,
                poses: lanes.map(|it| it.pose),
                tags: lanes.map(|it| it.tags),
            });
            return Child::Block(self.blocks.len() as u32 - 1);
        }
        let (mut parts, size) = (Vec::new(), LANES.pow((entries.len() - 1).ilog(LANES)));
        split(entries, size, &mut parts);
        let mut node = Node {
            bounds: [[[f32::INFINITY; LANES], [f32::NEG_INFINITY; LANES]]; BOUNDED],
            children: Vec::new(),
        };
        for (lane, part) in parts.into_iter().enumerate() {
            for entry in &*part {
                for ([low, high], value) in node.bounds.iter_mut().zip(entry.features) {
                    (low[lane], high[lane]) = (low[lane].min(value), high[lane].max(value));
                }
            }
            let tags =
                part.iter().fold((0, u64::MAX), |(any, all), it| (any | it.tags, all & it.tags));
            node.children.push((self.grow(part), tags));
        }
        self.nodes.push(node);
        Child::Node(self.nodes.len() as u32 - 1)
    }

    /// The cost and the pose, if any costs at most `limit`. Of two that cost the same, it is the lower pose.
    pub(super) fn nearest(
        &self,
        query: &Features,
        mask: TagMask,
        limit: f32,
    ) -> Option<(f32, u32)> {
        let best = dispatch!(self.level, simd => self.descend(simd, query, mask, limit));
        (best.1 != u32::MAX).then_some(best)
    }

    #[inline(always)]
    fn descend<S: Simd>(&self, simd: S, query: &Features, mask: TagMask, limit: f32) -> (f32, u32) {
        let (mut best, mut waiting, mut count) =
            ((limit, u32::MAX), [(0.0, self.root); MAX_DEPTH * LANES], 1);
        while count > 0 {
            count -= 1;
            let (bound, child) = waiting[count];
            match child {
                _ if bound > best.0 => {}
                Child::Node(at) => {
                    let (node, first) = (&self.nodes[at as usize], count);
                    for (bound, (child, tags)) in
                        node.gaps(simd, query).into_iter().zip(&node.children)
                    {
                        if bound <= best.0 && mask.may_pass(*tags) {
                            waiting[count] = (bound, *child);
                            count += 1;
                        }
                    }
                    // The nearest is taken first, since what it finds may rule out the rest.
                    waiting[first..count]
                        .sort_unstable_by_key(|it| std::cmp::Reverse(it.0.to_bits()));
                }
                Child::Block(at) => self.blocks[at as usize].improve(simd, query, mask, &mut best),
            }
        }
        best
    }
}

impl Node {
    #[inline(always)]
    fn gaps<S: Simd>(&self, simd: S, query: &Features) -> Lanes {
        let mut sum = f32x16::splat(simd, 0.0);
        for ([low, high], value) in self.bounds.iter().zip(query) {
            let value = f32x16::splat(simd, *value);
            let gap = value.max(f32x16::from_slice(simd, low)).min(f32x16::from_slice(simd, high))
                - value;
            sum += gap * gap;
        }
        sum.into()
    }
}

impl Block {
    #[inline(always)]
    fn improve<S: Simd>(&self, simd: S, query: &Features, mask: TagMask, best: &mut (f32, u32)) {
        let mut sum = f32x16::splat(simd, 0.0);
        for (features, query) in
            self.features.as_chunks::<RUN>().0.iter().zip(query.as_chunks::<RUN>().0)
        {
            for (lanes, value) in features.iter().zip(query) {
                let gap = f32x16::from_slice(simd, lanes) - *value;
                sum += gap * gap;
            }
            if !sum.simd_le(best.0).any_true() {
                return;
            }
        }
        for (lane, cost) in Lanes::from(sum).into_iter().enumerate() {
            if (cost, self.poses[lane]) < *best && mask.may_pass((self.tags[lane], self.tags[lane]))
            {
                *best = (cost, self.poses[lane]);
            }
        }
    }
}
