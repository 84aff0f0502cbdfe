//! Finding a place in a document, from an index that grows as errors ask for it. Without that, a
//! file with an error in every entry would be read again for each.

use std::collections::BTreeMap;
use std::ops::Range;

use super::json::Node;
use super::loosely;

/// How many bytes lie between two offsets whose line and column are kept.
const STRIDE: usize = 1024;

/// An index of one text. Every method must be given that text.
#[derive(Debug, Default)]
pub(super) struct Places {
    /// The line and the column at each multiple of the stride, as far as they have been needed.
    milestones: Vec<(u32, u32)>,
    /// Where the text's one value is. `None` inside if the text is not JSON.
    root: Option<Option<Range<usize>>>,
    /// By the offset of each list or object.
    children: BTreeMap<usize, Children>,
}

#[derive(Debug, Default)]
struct Children {
    items: Vec<Range<usize>>,
    /// By the loose spelling of each key.
    members: BTreeMap<String, Range<usize>>,
}

impl Places {
    /// Both count from 1, and a column counts characters.
    pub(super) fn line_and_column(&mut self, text: &str, offset: usize) -> (u32, u32) {
        let (bytes, offset) = (text.as_bytes(), text.floor_char_boundary(offset));
        let nearest = offset / STRIDE;
        while self.milestones.len() <= nearest {
            let end = self.milestones.len() * STRIDE;
            let before = self.milestones.last();
            self.milestones.push(before.map_or((1, 1), |at| after(*at, &bytes[end - STRIDE..end])));
        }
        after(self.milestones[nearest], &bytes[nearest * STRIDE..offset])
    }

    /// The offset of the value at `path`, or of the deepest one on the way to it. `None` if the
    /// text is not JSON.
    pub(super) fn offset_of(&mut self, text: &str, mut path: &str) -> Option<usize> {
        let root = || serde_json::from_str(text).ok().map(|raw| span(text, &Node::root(raw)));
        let mut value = self.root.get_or_insert_with(root).clone()?;
        loop {
            path = path.trim_start_matches('.');
            if path.is_empty() {
                return Some(value.start);
            }
            let children =
                self.children.entry(value.start).or_insert_with(|| Children::of(text, &value));
            let Some(step) = children.first_step(path) else { return Some(value.start) };
            (value, path) = step;
        }
    }
}

impl Children {
    fn of(text: &str, value: &Range<usize>) -> Children {
        let node = Node::at(&text[value.clone()], "");
        let items = node.items().unwrap_or_default().iter().map(|item| span(text, item)).collect();
        let mut members = BTreeMap::new();
        for (key, member) in node.entries().unwrap_or_default() {
            members.entry(loosely(&key)).or_insert(span(text, &member));
        }
        Children { items, members }
    }

    /// The child that `path` begins with, and the rest of the path.
    fn first_step<'p>(&self, path: &'p str) -> Option<(Range<usize>, &'p str)> {
        if let Some((index, rest)) = path.strip_prefix('[').and_then(|path| path.split_once(']')) {
            return Some((self.items.get(index.parse::<usize>().ok()?)?.clone(), rest));
        }
        // A key can hold dots itself, so the longest that fits wins.
        let ends = path.match_indices(['.', '[']).map(|(end, _)| end).chain([path.len()]);
        ends.rev()
            .find_map(|end| Some((self.members.get(&loosely(&path[..end]))?.clone(), &path[end..])))
    }
}

fn span(text: &str, node: &Node<'_>) -> Range<usize> {
    let start = node.address() - text.as_ptr().addr();
    start..start + node.text().len()
}

/// The line and the column that follow `bytes`.
fn after(start: (u32, u32), bytes: &[u8]) -> (u32, u32) {
    bytes.iter().fold(start, |(line, column), byte| match byte {
        b'\n' => (line + 1, 1),
        // The later bytes of a character.
        0x80..0xc0 => (line, column),
        _ => (line, column + 1),
    })
}
