//! An explanation as rows, for a debugger.

use v4_core::inspect::{Panel, Row, Tone};

use super::{Branch, Explanation};
use crate::{TargetId, Value};

impl Explanation {
    /// The running branch with the scores and what was passed over, and then the blackboard.
    /// `name_of` says what to call a target.
    pub fn describe(&self, name_of: &dyn Fn(TargetId) -> String) -> [Panel; 2] {
        let stopped = self.runaway.iter().map(|node| {
            Row::new(node, "stopped").why("it loops without waiting").tone(Tone::Danger)
        });
        let mut rows = Vec::from_iter(stopped);
        for Branch { name, depth, why, passed_over, scores } in &self.active {
            let passed_over = passed_over
                .iter()
                .map(|(name, why)| Row::new(name, "passed over").why(why).tone(Tone::Muted));
            let scores = scores.iter().map(|score| {
                let target = score.target.map(|target| format!(" for {}", name_of(target)));
                let name = format!("score of {}{}", score.option, target.unwrap_or_default());
                let tone = if score.is_running { Tone::Plain } else { Tone::Muted };
                Row::new(name, score.score).why(&score.why).tone(tone)
            });
            let own = Row::new(name, "running").why(why).tone(Tone::Good);
            rows.extend(passed_over.chain(scores).chain([own]).map(|row| row.depth(*depth)));
        }
        rows.extend(self.left.first().map(|left| {
            Row::new("Last left", &*left.branch).why(format!("at tick {}: {}", left.at, left.why))
        }));
        let blackboard = self.blackboard.iter().map(|(name, value)| match *value {
            Value::Number(number) => Row::new(name, number),
            Value::Target(target) => Row::new(name, name_of(target)),
            other => Row::new(name, other.to_string()),
        });
        [Panel::new("Behavior", rows), Panel::new("Blackboard", blackboard)]
    }
}
