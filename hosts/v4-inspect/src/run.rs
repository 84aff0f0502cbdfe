//! One run of a game, taken down tick by tick.
//!
//! The tree's root has `state`, `inputs`, `shapes` and `entities`. Lengths in the last two are whole
//! hundredths.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use v4_core::inspect::{
    Description, Detail, Entity, Form, LogEntry, Map, Panel, Plane, Position, Reading, Shape, Tone,
};
use v4_core::{Key, Tick, TickRate};

use crate::column::Value;
use crate::json::Reader;
use crate::sampling::{CROWD, Sampling};
use crate::tree::{NodeId, ROOT, Tree};
use crate::{InspectError, MAX_UNPACKED_BYTES, Moment};

/// How much of a tick is kept.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keep {
    Everything,
    /// Crowds only now and then.
    Usual,
}

/// Which parts of a description are kept in one tick.
#[derive(Clone, Copy)]
struct Due {
    crowds: bool,
    panels: bool,
    reasons: bool,
    shapes: bool,
}

#[derive(Clone, Serialize)]
pub(crate) struct Run {
    title: String,
    rate: u32,
    sampling: Sampling,
    pub first: Option<Tick>,
    pub last: Tick,
    /// Each as the ticks since the one before, and an index into `entries`.
    events: Vec<(u64, usize)>,
    /// Many events are alike, and share one.
    entries: Vec<LogEntry>,
    /// Each from a tick on.
    maps: Vec<(Tick, Plane, Vec<f32>)>,
    /// Each from a tick on, and until one.
    map_shapes: Vec<(Tick, Option<Tick>, Shape)>,
    #[serde(skip)]
    pub tree: Tree,
    #[serde(skip)]
    working: Working,
}

/// What is needed only until the last tick.
#[derive(Clone, Default)]
struct Working {
    description: Description,
    map_revision: Option<u64>,
    /// The index of each of the map's present shapes, by its `Debug` text.
    map_shapes: BTreeMap<String, usize>,
    names: BTreeMap<u64, String>,
    /// The index of each entry, by its JSON.
    entries: BTreeMap<String, usize>,
    last_event: Tick,
    /// About those of the events and the maps.
    bytes: usize,
}

impl Run {
    pub(crate) fn new(title: String, rate: TickRate, sampling: Sampling) -> Run {
        let (first, last, events, entries, maps, map_shapes, working) = Default::default();
        let (rate, tree) = (rate.hertz(), Tree::new());
        Run { title, rate, sampling, first, last, events, entries, maps, map_shapes, tree, working }
    }

    pub(crate) fn titled(self, title: &str) -> Run {
        Run { title: title.into(), ..self }
    }

    /// Takes down the next tick. With `other`, that JSON is the state in place of the moment's own.
    pub(crate) fn push(
        &mut self,
        tick: Tick,
        moment: &dyn Moment,
        other: Option<&str>,
        keep: Keep,
    ) -> Result<(), InspectError> {
        let first = *self.first.get_or_insert(tick);
        let is_due =
            |period| keep == Keep::Everything || tick == first || tick.0.is_multiple_of(period);
        let Sampling { values, places, reasons, shapes, rounds, .. } = self.sampling;
        self.tree.tick = tick.0 - first.0;

        let is_crowded = self.working.description.entities.len() > CROWD;
        if is_crowded && !is_due(places) {
            _ = ["shapes", "entities"].map(|key| self.tree.child(ROOT, key));
        } else {
            let has_panels = !is_crowded || is_due(values);
            let mut description = std::mem::take(&mut self.working.description);
            description.reset(if has_panels { Detail::All } else { Detail::None });
            match other {
                Some(state) => moment.describe_other(state, &mut description),
                None => moment.describe(&mut description),
            }
            self.push_map(tick, &description.map);
            let [crowds, reasons, shapes] = [places, reasons, shapes].map(is_due);
            self.push_description(
                &description,
                Due { crowds, panels: has_panels, reasons, shapes },
            );
            self.working.description = description;
        }

        let unsaveable = |cause| InspectError::Unsaveable { tick, cause };
        let state = other.map_or_else(|| moment.state(), |state| Ok(state.into()));
        let longest = if is_due(values) { usize::MAX } else { CROWD };
        for (key, json) in
            [("state", state.map_err(unsaveable)?), ("inputs", moment.inputs().into_bytes())]
        {
            let node = self.tree.child(ROOT, key);
            let mut reader =
                Reader { tree: &mut self.tree, names: &self.working.names, longest, rounds };
            reader.read(node, &json).map_err(unsaveable)?;
        }
        self.tree.close(ROOT, Value::Object);

        moment.events().into_iter().for_each(|entry| self.push_event(tick, entry));
        if self.tree.bytes + self.working.bytes > MAX_UNPACKED_BYTES {
            return Err(InspectError::TooLarge { first, last_that_fits: self.last.max(first) });
        }
        self.last = tick;
        Ok(())
    }

    fn push_event(&mut self, tick: Tick, entry: LogEntry) {
        let Working { entries: known, last_event, bytes, .. } = &mut self.working;
        let json = serde_json::to_string(&entry).unwrap_or_default();
        let index = *known.entry(json).or_insert_with_key(|json| {
            *bytes += json.len();
            self.entries.push(entry);
            self.entries.len() - 1
        });
        *bytes += "[0,1234],".len();
        self.events.push((tick.0 - std::mem::replace(last_event, tick).0, index));
    }

    fn push_map(&mut self, tick: Tick, map: &Map) {
        if std::mem::replace(&mut self.working.map_revision, map.revision()) == map.revision() {
            return;
        }
        let names = map.names.iter().map(|name| (Key::<()>::new(name).bits(), name.clone()));
        self.working.names.extend(names);
        self.maps.push((tick, map.plane, map.storeys.clone()));
        let mut before = std::mem::take(&mut self.working.map_shapes);
        for shape in &map.shapes {
            let text = format!("{shape:?}");
            let known = before.remove(&text).or(self.working.map_shapes.get(&text).copied());
            let index = known.unwrap_or_else(|| {
                self.working.bytes += text.len();
                self.map_shapes.push((tick, None, shape.clone()));
                self.map_shapes.len() - 1
            });
            self.working.map_shapes.insert(text, index);
        }
        before.into_values().for_each(|gone| self.map_shapes[gone].1 = Some(tick));
    }

    fn push_description(&mut self, description: &Description, due: Due) {
        let tree = &mut self.tree;
        let shapes = tree.child(ROOT, "shapes");
        if due.crowds || !description.shapes.iter().any(is_a_crowd) {
            push_shapes(tree, shapes, &description.shapes);
        }
        let entities = tree.child(ROOT, "entities");
        for entity in &description.entities {
            let node = tree.child(entities, &entity.handle.0.to_string());
            push_entity(tree, node, entity, due);
        }
        tree.close(entities, Value::Object);
    }
}

fn is_a_crowd(shape: &Shape) -> bool {
    shape.points.len() > 2 * CROWD
}

fn push_entity(tree: &mut Tree, node: NodeId, entity: &Entity, due: Due) {
    tree.leaf(node, "tone", tone(entity.tone));
    tree.leaf(node, "radius", hundredths(entity.radius));
    push_points(tree, node, "position", entity.position.as_slice());
    push_points(tree, node, "facing", entity.facing.as_slice());
    let shapes = tree.child(node, "shapes");
    if due.shapes || tree.is_absent(shapes) {
        push_shapes(tree, shapes, &entity.shapes);
    }
    let panels = tree.child(node, "panels");
    if due.panels {
        for (place, panel) in (0..).zip(&entity.panels) {
            let node = tree.child(panels, panel.title);
            push_rows(tree, node, panel, due);
            tree.close(node, Value::Whole(place));
        }
        tree.close(panels, Value::Object);
    }
    tree.close(node, Value::Text((&entity.name).into()));
}

/// A row is a node under its name, so that it can be followed while others come and go. Its `look`
/// is its place in the panel, and then a byte each for its depth and its tone.
fn push_rows(tree: &mut Tree, node: NodeId, panel: &Panel, due: Due) {
    let mut names = BTreeSet::new();
    for (place, row) in panel.rows.iter().enumerate() {
        let id = match names.insert(&row.name) {
            true => tree.child(node, &row.name),
            false => {
                let earlier = panel.rows[..place].iter().filter(|other| other.name == row.name);
                tree.child(node, &format!("{} ({})", row.name, earlier.count() + 1))
            }
        };
        let look = (place as i64) << 16 | i64::from(row.depth) << 8 | row.tone as i64;
        tree.leaf(id, "look", Value::Whole(look));
        let value = match &row.value {
            Reading::Number(number) if number.is_finite() => Value::thousandths((*number).into()),
            Reading::Number(number) => Value::Word(number.to_string().into()),
            Reading::Text(text) => Value::Word(text.into()),
        };
        if !row.why.is_empty() {
            let why = tree.child(id, "why");
            if due.reasons || tree.is_absent(why) || tree.nodes[id].column.last != value {
                tree.close(why, Value::Text((&row.why).into()));
            }
        }
        tree.close(id, value);
    }
}

fn push_shapes(tree: &mut Tree, list: NodeId, shapes: &[Shape]) {
    for shape in shapes {
        let node = tree.item(list);
        tree.leaf(node, "layer", Value::Word(shape.layer.into()));
        tree.leaf(node, "tone", tone(shape.tone));
        if is_a_crowd(shape) {
            let to_tenths = |point: &Position| point.map(|number| (number * 10.0).round() / 10.0);
            push_points(tree, node, "points", &Vec::from_iter(shape.points.iter().map(to_tenths)));
        } else {
            push_points(tree, node, "points", &shape.points);
        }
        let form = match shape.form {
            Form::Line => "line",
            Form::Polygon => "polygon",
            Form::Circle { radius } | Form::Dots { radius } => {
                tree.leaf(node, "radius", hundredths(radius));
                if matches!(shape.form, Form::Dots { .. }) { "dots" } else { "circle" }
            }
            Form::Cone { facing, range, degrees } => {
                push_points(tree, node, "facing", &[facing]);
                tree.leaf(node, "range", hundredths(range));
                tree.leaf(node, "degrees", hundredths(degrees));
                "cone"
            }
            _ => "line",
        };
        tree.close(node, Value::Word(form.into()));
    }
    tree.close(list, Value::List(shapes.len()));
}

/// As one list of numbers, three to a point.
fn push_points(tree: &mut Tree, parent: NodeId, key: &str, points: &[Position]) {
    let list = tree.child(parent, key);
    for number in points.as_flattened() {
        let item = tree.item(list);
        tree.close(item, hundredths(*number));
    }
    tree.close(list, Value::List(3 * points.len()));
}

fn hundredths(number: f32) -> Value<'static> {
    Value::Whole((number * 100.0).round() as i64)
}

fn tone(tone: Tone) -> Value<'static> {
    Value::Whole(tone as i64)
}
