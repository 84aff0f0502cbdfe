//! Budgets for how a game feels, judged from samples.
//!
//! ```
//! use v4_core::Cell;
//! use v4_core::feel::{Metric, Statistic, Suite};
//!
//! let mut suite = Suite::default();
//! suite.register(Metric::new(Cell::ARCADE, "FrameMs", Statistic::P95, 16.67))?;
//! assert!(!suite.passes()); // nothing has been measured
//! suite.record("FrameMs", [2.0, 3.0, 2.5])?;
//! assert!(suite.passes());
//! # Ok::<(), v4_core::feel::MetricRefusal>(())
//! ```

use crate::Cell;
use crate::content::UnknownName;

/// The summary of a metric's samples that is compared with its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Statistic {
    /// The mean of the samples.
    Average,
    /// The least sample that at least 95% of them do not exceed.
    P95,
    /// The greatest sample.
    Max,
}

/// Something that one cell must keep within a budget, and its samples so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Metric {
    cell: Cell,
    name: String,
    statistic: Statistic,
    budget: f64,
    /// In rising order.
    samples: Vec<f64>,
}

impl Metric {
    /// A metric that passes when `statistic` is at most `budget`. Put the unit in its name.
    pub fn new(cell: Cell, name: &str, statistic: Statistic, budget: f64) -> Metric {
        Metric { cell, name: name.into(), statistic, budget, samples: Vec::new() }
    }

    /// The cell that the metric belongs to.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The name under which samples are recorded.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The highest value that passes, in the metric's own unit.
    pub fn budget(&self) -> f64 {
        self.budget
    }

    /// How many samples have been recorded.
    pub fn sample_count(&self) -> usize {
        self.samples.len()
    }

    /// A statistic of the samples; `None` if there are none yet.
    pub fn get(&self, statistic: Statistic) -> Option<f64> {
        let (count, most) = (self.samples.len(), *self.samples.last()?);
        Some(match statistic {
            Statistic::Average => self.samples.iter().sum::<f64>() / count as f64,
            Statistic::P95 => self.samples[(count * 95).div_ceil(100) - 1],
            Statistic::Max => most,
        })
    }

    /// Whether the metric is within its budget. A metric with no samples fails.
    pub fn passes(&self) -> bool {
        self.get(self.statistic).is_some_and(|value| value <= self.budget)
    }
}

/// Why a [`Suite`] did not take a metric or its samples.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum MetricRefusal {
    /// Another metric has this name.
    #[error("the metric `{0}` is registered twice")]
    Taken(String),
    /// No metric has this name.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// A sample is infinite or NaN.
    #[error("{0} is no sample")]
    NotANumber(f64),
}

impl MetricRefusal {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            MetricRefusal::Taken(_) => "metric-taken",
            MetricRefusal::Unknown(_) => "metric-unknown",
            MetricRefusal::NotANumber(_) => "metric-not-a-number",
        }
    }
}

/// The metrics of every cell.
#[derive(Clone, Debug, Default)]
pub struct Suite(Vec<Metric>);

impl Suite {
    /// Adds a metric. Refuses a name that is taken.
    pub fn register(&mut self, metric: Metric) -> Result<(), MetricRefusal> {
        if self.0.iter().any(|other| other.name == metric.name) {
            return Err(MetricRefusal::Taken(metric.name));
        }
        self.0.push(metric);
        Ok(())
    }

    /// Adds samples to a metric, and returns it. Refuses them all if one is not a finite number.
    pub fn record(
        &mut self,
        name: &str,
        samples: impl IntoIterator<Item = f64>,
    ) -> Result<&Metric, MetricRefusal> {
        let Some(at) = self.0.iter().position(|metric| metric.name == name) else {
            return Err(UnknownName::new("metric", name, self.0.iter().map(Metric::name)).into());
        };
        let (metric, samples) = (&mut self.0[at], Vec::from_iter(samples));
        if let Some(sample) = samples.iter().find(|sample| !sample.is_finite()) {
            return Err(MetricRefusal::NotANumber(*sample));
        }
        metric.samples.extend(samples);
        metric.samples.sort_by(f64::total_cmp);
        Ok(metric)
    }

    /// Every metric, in the order of registration.
    pub fn metrics(&self) -> &[Metric] {
        &self.0
    }

    /// Whether the suite has at least one metric, and all of them pass.
    pub fn passes(&self) -> bool {
        !self.0.is_empty() && self.0.iter().all(Metric::passes)
    }
}
