//! Union-find.

/// Numbers from 0, in sets that can be joined. A set is known by its lowest number.
pub(crate) struct DisjointSets(Vec<u32>);

impl DisjointSets {
    pub(crate) fn new(count: usize) -> DisjointSets {
        DisjointSets((0..count as u32).collect())
    }

    #[inline]
    pub(crate) fn find(&mut self, mut item: u32) -> u32 {
        while self.0[item as usize] != item {
            let grandparent = self.0[self.0[item as usize] as usize];
            self.0[item as usize] = grandparent;
            item = grandparent;
        }
        item
    }

    #[inline]
    pub(crate) fn join(&mut self, one: u32, other: u32) {
        let (one, other) = (self.find(one), self.find(other));
        self.0[one.max(other) as usize] = one.min(other);
    }

    /// For each number, that of its set when sets are counted from 0; and how many sets there are.
    pub(crate) fn into_labels(mut self) -> (Vec<u32>, usize) {
        let mut count = 0;
        for item in 0..self.0.len() {
            let parent = self.0[item] as usize;
            // A parent is never higher than its child, so it already holds its label.
            self.0[item] = if parent == item { count } else { self.0[parent] };
            count += u32::from(parent == item);
        }
        (self.0, count as usize)
    }
}
