use std::fmt::{self, Write};

use serde::Serialize;

use super::walk::{Leaf, Step, Visitor, walk};

/// The first place at which two states differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The path to the field, such as `enemies[3].health`.
    pub path: String,
    /// The field's value in the first state.
    pub left: String,
    /// The field's value in the second state.
    pub right: String,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` is {} in one and {} in the other", self.path, self.left, self.right)
    }
}

/// Two states that should be the same and are not, each as JSON, for `v4-inspect` to show.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct DivergedStates {
    /// The state of the first run, or of this machine.
    pub left: String,
    /// The state of the second run, or of the other machine.
    pub right: String,
}

impl DivergedStates {
    /// Serializes both; `None` if JSON cannot hold one.
    pub fn of<T: Serialize>(left: &T, right: &T) -> Option<DivergedStates> {
        let json = |state| String::from_utf8(serde_json::to_vec(state).ok()?).ok();
        Some(DivergedStates { left: json(left)?, right: json(right)? })
    }
}

/// Without the states, which would bury the error that holds them.
impl fmt::Debug for DivergedStates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DivergedStates").finish_non_exhaustive()
    }
}

/// Where two values first differ, in the order of their fields; `None` if they hash alike.
pub fn first_difference<T: Serialize + ?Sized>(left: &T, right: &T) -> Option<Difference> {
    let (left, right) = (leaves(left), leaves(right));
    let at = (0..left.len().max(right.len())).find(|&at| left.get(at) != right.get(at))?;
    let sides = [left.get(at), right.get(at)];
    // Where one list ends and the other goes on, the longer path names the extra item.
    let path = sides.iter().flatten().map(|(path, _)| path).max_by_key(|path| path.len())?;
    let [left, right] = sides.map(|side| match side {
        Some((own, value)) if own == path => value.clone(),
        _ => "missing".into(),
    });
    Some(Difference { path: path.trim_start_matches('.').into(), left, right })
}

/// The path to the first floating-point number in `value` that `matches`.
pub(super) fn first_number<T: Serialize>(
    value: &T,
    matches: &dyn Fn(f64) -> bool,
) -> Option<String> {
    let mut finder = Finder { steps: Vec::new(), matches, found: None };
    walk(value, &mut finder);
    finder.found
}

struct Finder<'a> {
    steps: Vec<Step>,
    matches: &'a dyn Fn(f64) -> bool,
    found: Option<String>,
}

impl Visitor for Finder<'_> {
    fn enter(&mut self, step: Step) {
        self.steps.push(step);
    }

    fn leave(&mut self) {
        self.steps.pop();
    }

    fn leaf(&mut self, leaf: Leaf<'_>) {
        if let (Leaf::Float(number), None) = (leaf, &self.found)
            && (self.matches)(number)
        {
            let mut path = String::new();
            self.steps.iter().for_each(|step| append(&mut path, *step));
            self.found = Some(path.trim_start_matches('.').into());
        }
    }
}

fn append(path: &mut String, step: Step) {
    let _ = match step {
        Step::Field(name) => write!(path, ".{name}"),
        Step::Index(index) => write!(path, "[{index}]"),
        Step::Key(index) => write!(path, "[key {index}]"),
    };
}

fn leaves<T: Serialize + ?Sized>(value: &T) -> Vec<(String, String)> {
    let mut lister = Lister::default();
    walk(value, &mut lister);
    lister.leaves
}

#[derive(Default)]
struct Lister {
    path: String,
    lengths: Vec<usize>,
    leaves: Vec<(String, String)>,
}

impl Visitor for Lister {
    fn enter(&mut self, step: Step) {
        self.lengths.push(self.path.len());
        append(&mut self.path, step);
    }

    fn leave(&mut self) {
        self.path.truncate(self.lengths.pop().unwrap_or(0));
    }

    fn leaf(&mut self, leaf: Leaf<'_>) {
        let value = match leaf {
            Leaf::Bool(value) => value.to_string(),
            Leaf::Unsigned(value) => value.to_string(),
            Leaf::Signed(value) => value.to_string(),
            Leaf::Float(value) if f64::from(value as f32) == value => format!("{:?}", value as f32),
            Leaf::Float(value) => format!("{value:?}"),
            Leaf::Text(text) => format!("{text:?}"),
            Leaf::Bytes(bytes) => format!("{bytes:?}"),
            Leaf::Variant(name) => name.into(),
            Leaf::None => "None".into(),
            Leaf::Some => "Some".into(),
            Leaf::Start => "a list".into(),
            Leaf::End(length) => format!("{length} long"),
        };
        self.leaves.push((self.path.clone(), value));
    }
}
