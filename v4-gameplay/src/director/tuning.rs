use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};
use v4_core::content::{Document, Findings, Named, Table, Version};
use v4_core::{Cell, Name, Seconds, TickRate};

use super::Weights;

/// Between two steps.
pub(super) const MIN_INTERVAL: Seconds = Seconds(45.0);
/// A share by which rounding may put a figure past a limit that it meets.
pub(super) const ROUNDING: f32 = 1e-3;
const MAX_STEPS_AT_ONCE: f32 = 2.0;
const MIN_PARRY_FRAMES: f32 = 6.0;

/// What a knob measures, where players are known to notice a change in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Unit {
    /// Any other quantity: it moves by at most two of its own steps at once.
    #[default]
    Plain,
    /// A parry window: it moves by at most 1 frame, and never goes under 6.
    ParryFrames,
    /// A reaction time: it moves by at most 120 ms.
    ReactionMs,
}

impl Unit {
    fn max_unnoticed(self) -> f32 {
        match self {
            Unit::Plain => f32::INFINITY,
            Unit::ParryFrames => 1.0,
            Unit::ReactionMs => 120.0,
        }
    }
}

/// A tuning value that the director adjusts, such as spawn density. In a file:
/// `{ "start": 1, "step": 0.08, "min": 0.5, "max": 1.6 }`, and perhaps a `unit`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Knob {
    /// What the knob measures.
    #[serde(default)]
    unit: Unit,
    /// Its value at level 0.
    start: f32,
    /// How far it moves for each level.
    step: f32,
    /// Its least value.
    min: f32,
    /// Its greatest value.
    max: f32,
}

impl Named for Knob {
    const KIND: &'static str = "knob";
}

/// A knob's start, step and range are inconsistent, or its name is taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidKnob(String);

impl Knob {
    /// A knob that is `start` at level 0, and gains `step` for each level harder, within `range`.
    pub fn new(unit: Unit, start: f32, step: f32, range: std::ops::RangeInclusive<f32>) -> Knob {
        Knob { unit, start, step, min: *range.start(), max: *range.end() }
    }

    pub(super) fn max_unnoticed(&self) -> f32 {
        self.unit.max_unnoticed().min(MAX_STEPS_AT_ONCE * self.step.abs())
    }

    pub(super) fn at(&self, level: i16) -> f32 {
        (self.start + self.step * f32::from(level)).clamp(self.min, self.max)
    }

    fn fault(&self) -> Option<String> {
        let Knob { unit, start, step, min, max } = *self;
        if ![start, step, min, max].iter().all(|number| number.is_finite())
            || step == 0.0
            || !(min..=max).contains(&start)
        {
            Some("it needs a `start` from `min` to `max`, and a `step` that is not zero".into())
        } else if step.abs() > unit.max_unnoticed() {
            Some(format!(
                "a step of {} would be noticed; the most is {}",
                step.abs(),
                unit.max_unnoticed()
            ))
        } else {
            let is_too_short = unit == Unit::ParryFrames && min < MIN_PARRY_FRAMES;
            is_too_short.then(|| format!("a parry window is never under {MIN_PARRY_FRAMES} frames"))
        }
    }
}

/// What a step changes in one cell.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct CellTuning {
    pub weights: Weights,
    pub knobs: Table<Knob>,
}

impl CellTuning {
    /// The lowest and the highest level at which a knob still moves.
    pub(super) fn levels(&self) -> (i16, i16) {
        let ends = self
            .knobs
            .iter()
            .flat_map(|(_, knob)| [knob.min, knob.max].map(|end| (end - knob.start) / knob.step));
        ends.fold((0, 0), |(low, high), end| {
            (low.min((end + ROUNDING).floor() as i16), high.max((end - ROUNDING).ceil() as i16))
        })
    }
}

/// What the AI director may change.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// The pressure that the director aims for, from 0 to 1.
    target: Option<f32>,
    /// How far the pressure may be from that before the director acts.
    deadband: Option<f32>,
    /// The seconds that the pressure is averaged over.
    window: Option<NonZeroU16>,
    /// The tuning of each cell.
    #[serde(default)]
    arms: BTreeMap<Cell, CellTuningFile>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct CellTuningFile {
    /// How much damage, deaths, detection and progress each count.
    weights: Option<Weights>,
    /// The values that the director moves, by name.
    #[serde(default)]
    knobs: Table<Knob>,
}

/// A [`Director`](super::Director)'s definitions: an arm (a set of knobs) for each cell, and when
/// to change level.
#[derive(Clone, Debug, Serialize)]
pub struct Tunings {
    pub(super) rate: TickRate,
    pub(super) target: f32,
    pub(super) deadband: f32,
    /// In seconds. No longer than the wait between steps, so that each is judged by its own result.
    pub(super) window: u16,
    arms: BTreeMap<Cell, CellTuning>,
}

impl Default for Tunings {
    fn default() -> Self {
        Tunings {
            rate: TickRate::DEFAULT,
            target: 0.55,
            deadband: 0.08,
            window: 30,
            arms: BTreeMap::new(),
        }
    }
}

impl Tunings {
    /// Tunings with no knobs. They aim for a pressure of 0.55 ± 0.08, over the last 30 seconds.
    pub fn new() -> Tunings {
        Tunings::default()
    }

    /// The default tunings, with the knobs of V4's six cells.
    pub fn shipped() -> Tunings {
        let mut tunings = Tunings::new();
        let file = Document::new("director.json", include_str!("../../content/director.json"));
        tunings.add_document(&file).expect("the shipped arms are valid");
        tunings
    }

    /// Sets how many times a second you call [`Director::step`](super::Director::step).
    #[must_use]
    pub fn with_rate(self, rate: TickRate) -> Tunings {
        Tunings { rate, ..self }
    }

    /// Adds a knob to a cell's arm, or begins an arm with it.
    pub fn add_knob(&mut self, cell: Cell, name: &str, knob: Knob) -> Result<(), InvalidKnob> {
        knob.fault().map_or(Ok(()), |fault| Err(InvalidKnob(fault)))?;
        self.arms
            .entry(cell)
            .or_default()
            .knobs
            .insert(name, knob)
            .map_err(|taken| InvalidKnob(taken.to_string()))
    }

    /// Gives a cell weights of its own.
    pub fn set_weights(&mut self, cell: Cell, weights: Weights) {
        self.arms.entry(cell).or_default().weights = weights;
    }

    /// Adds a JSON file: `"version": 1`, and `arms` by cell, each with `knobs` by name and perhaps
    /// `weights`. It may also set `target`, `deadband` and `window`. A file with a fault changes nothing.
    pub fn add_document(&mut self, document: &Document) -> Result<(), Findings> {
        let (file, mut next, mut findings) =
            (document.read::<File>()?, self.clone(), Findings::default());
        for (key, value, place) in [
            ("target", file.target, &mut next.target),
            ("deadband", file.deadband, &mut next.deadband),
        ] {
            *place = value.unwrap_or(*place);
            if !(0.0..=1.0).contains(place) {
                findings.push(document.error(key, "it must be from 0 to 1"));
            }
        }
        next.window = file.window.map_or(next.window, NonZeroU16::get);
        if f32::from(next.window) > MIN_INTERVAL.0 {
            let cause = format!("it must be at most the {} s between two steps", MIN_INTERVAL.0);
            findings.push(document.error("window", cause));
        }
        for (cell, arm) in file.arms {
            next.arms.entry(cell).or_default();
            arm.weights.inspect(|weights| next.set_weights(cell, *weights));
            for (name, knob) in arm.knobs {
                let added = next.add_knob(cell, name.as_str(), knob);
                findings.take(
                    added.map_err(|cause| {
                        document.error(&format!("arms.{cell}.knobs.{name}"), cause)
                    }),
                );
            }
        }
        findings.or(next).map(|next| *self = next)
    }

    /// Finds what a file sets in vain, if the game that reads it plays one cell and asks for only
    /// these knobs.
    pub fn find_unused(document: &Document, cell: Cell, knobs: &[&str]) -> Result<(), Findings> {
        let mut found = Findings::default();
        for (own, arm) in document.read::<File>()?.arms {
            if own != cell {
                let cause = format!("it has no effect, since only {cell} reads this file");
                found.push(document.error(&format!("arms.{own}"), cause));
                continue;
            }
            for (name, _) in arm.knobs.iter() {
                if !knobs.iter().any(|knob| name.key() == (*knob).into()) {
                    let cause = "it has no effect, since the cell has no such knob";
                    found.push(document.error(&format!("arms.{cell}.knobs.{name}"), cause));
                }
            }
        }
        found.or(())
    }

    /// The names of a cell's knobs.
    pub fn knobs(&self, cell: Cell) -> impl Iterator<Item = &Name<Knob>> {
        self.cell_tuning(cell).into_iter().flat_map(|arm| arm.knobs.iter()).map(|(name, _)| name)
    }

    pub(super) fn cell_tuning(&self, cell: Cell) -> Option<&CellTuning> {
        self.arms.get(&cell)
    }
}

#[cfg(feature = "schema")]
v4_core::has_format!(Tunings, File, "director");
