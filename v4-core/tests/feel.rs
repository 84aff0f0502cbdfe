//! Verdicts from samples.

use v4_core::Cell;
use v4_core::feel::{Metric, Statistic, Suite};

fn suite(statistic: Statistic, budget: f64) -> Suite {
    let mut suite = Suite::default();
    suite.register(Metric::new(Cell::ARCADE, "Ms", statistic, budget)).expect("a new name");
    suite
}

#[test]
fn a_budget_is_met_at_its_figure_and_missed_just_under_it() {
    // Of 1 to 40, the mean is 20.5 and the 38th is the 95th percentile.
    for (statistic, figure) in
        [(Statistic::Average, 20.5), (Statistic::P95, 38.0), (Statistic::Max, 40.0)]
    {
        for (budget, passes) in [(figure, true), (figure - 0.01, false)] {
            let mut suite = suite(statistic, budget);
            suite.record("Ms", (1..=40).rev().map(f64::from)).unwrap();
            assert_eq!(suite.passes(), passes, "{statistic:?} against {budget}");
        }
    }
}

#[test]
fn what_was_not_measured_fails() {
    let mut suite = suite(Statistic::Max, 1.0);
    assert!(suite.record("Ms", [0.5, f64::NAN]).is_err() && suite.record("Mz", [0.5]).is_err());
    assert!(!suite.passes() && !Suite::default().passes());
    suite.record("Ms", [0.5]).unwrap();
    suite.register(Metric::new(Cell::STEALTH, "Other", Statistic::Max, 1.0)).unwrap();
    assert!(suite.metrics()[0].passes() && !suite.passes());
    assert!(suite.register(Metric::new(Cell::RTS, "Ms", Statistic::Max, 1.0)).is_err());
}
