//! A bounding volume hierarchy.

use glam::Vec3;

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub(crate) const EMPTY: Bounds = Bounds { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };

    #[inline]
    pub(crate) fn around(points: impl IntoIterator<Item = Vec3>) -> Bounds {
        let add = |bounds: Bounds, point| bounds.union(Bounds { min: point, max: point });
        points.into_iter().fold(Bounds::EMPTY, add)
    }

    #[inline]
    pub(crate) fn union(self, other: Bounds) -> Bounds {
        Bounds { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    #[inline]
    pub(crate) fn grown(self, margin: Vec3) -> Bounds {
        Bounds { min: self.min - margin, max: self.max + margin }
    }

    #[inline]
    pub(crate) fn overlaps(&self, other: &Bounds) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }
}

#[derive(Clone, Copy)]
struct Node {
    bounds: Bounds,
    /// A leaf's first item, or the first of a branch's two children.
    first: u32,
    /// A leaf's number of items; zero for a branch.
    count: u32,
}

/// Finds items, which are numbered from 0, by their boxes.
#[derive(Clone)]
pub(crate) struct Bvh {
    nodes: Vec<Node>,
    items: Vec<u32>,
}

/// Each branch halves its items, so this is enough for any count.
const MAX_DEPTH: usize = 32;

impl Bvh {
    pub(crate) fn new(boxes: &[Bounds], leaf_size: usize) -> Bvh {
        let centres = boxes.iter().map(|bounds| bounds.min + bounds.max);
        let mut items = Vec::from_iter(centres.zip(0u32..));
        let mut nodes = vec![Node { bounds: Bounds::EMPTY, first: 0, count: items.len() as u32 }];
        let mut next = 0;
        while let Some(&Node { first, count, .. }) = nodes.get(next) {
            let own = &mut items[first as usize..][..count as usize];
            if own.len() > leaf_size {
                let spread = Bounds::around(own.iter().map(|(centre, _)| *centre));
                let (axis, half) = ((spread.max - spread.min).max_position(), count / 2);
                own.select_nth_unstable_by(half as usize, |one, other| {
                    one.0[axis].total_cmp(&other.0[axis]).then(one.1.cmp(&other.1))
                });
                (nodes[next].first, nodes[next].count) = (nodes.len() as u32, 0);
                let halves = [(first, half), (first + half, count - half)];
                nodes.extend(halves.map(|(first, count)| Node {
                    bounds: Bounds::EMPTY,
                    first,
                    count,
                }));
            } else {
                // The order that selection leaves differs between versions of Rust.
                own.sort_unstable_by_key(|(_, item)| *item);
            }
            next += 1;
        }
        let items = Vec::from_iter(items.into_iter().map(|(_, item)| item));
        for at in (0..nodes.len()).rev().filter(|_| !items.is_empty()) {
            let (first, count) = (nodes[at].first as usize, nodes[at].count as usize);
            nodes[at].bounds = if count == 0 {
                nodes[first].bounds.union(nodes[first + 1].bounds)
            } else {
                let own = items[first..][..count].iter().map(|item| boxes[*item as usize]);
                own.fold(Bounds::EMPTY, Bounds::union)
            };
        }
        Bvh { nodes, items }
    }

    pub(crate) fn bounds(&self) -> Bounds {
        self.nodes[0].bounds
    }

    /// Visits every item whose box overlaps `bounds`, and some that are near it.
    pub(crate) fn overlapping(&self, bounds: &Bounds, mut visit: impl FnMut(u32)) {
        let distance = |node: &Bounds| if node.overlaps(bounds) { 0.0 } else { f32::INFINITY };
        self.nearest(1.0, distance, |item, limit| {
            visit(item);
            limit
        });
    }

    /// Visits the items whose boxes have a `distance` below `limit`, nearer boxes first. `visit`
    /// is given the limit so far, and returns the new one.
    #[inline]
    pub(crate) fn nearest(
        &self,
        mut limit: f32,
        distance: impl Fn(&Bounds) -> f32,
        mut visit: impl FnMut(u32, f32) -> f32,
    ) {
        let mut stack = [(0.0, 0); MAX_DEPTH];
        let mut depth = usize::from(!self.items.is_empty());
        while depth > 0 {
            depth -= 1;
            let (mut least, mut at) = stack[depth];
            while least < limit {
                let Node { first, count, .. } = self.nodes[at as usize];
                if count > 0 {
                    for item in &self.items[first as usize..][..count as usize] {
                        limit = visit(*item, limit);
                    }
                    break;
                }
                let child = |at: u32| (distance(&self.nodes[at as usize].bounds), at);
                let (one, other) = (child(first), child(first + 1));
                let (near, far) = if other.0 < one.0 { (other, one) } else { (one, other) };
                stack[depth] = far;
                depth += usize::from(far.0 < limit);
                (least, at) = near;
            }
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.nodes) + size_of_val(&*self.items)
    }
}
