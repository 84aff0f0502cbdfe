//! The cost of a frame at 1080p on each stage, as `v4 feel` times it.

use std::process::Command;

/// A quarter of a 60 Hz frame.
const BUDGET_NS: f64 = 4_166_667.0;
const STAGES: u32 = 8;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for stage in (1..=STAGES).map(|stage| stage.to_string()) {
        let words = ["feel", "Arcade.Contra", "--json", "--stage", &stage];
        let ran = Command::new(env!("CARGO_BIN_EXE_v4")).args(words).output()?;
        let report: serde_json::Value = serde_json::from_slice(&ran.stdout)?;
        let p95 = report["p95_ms"].as_f64().ok_or_else(|| report.to_string())?;
        for (runner, time) in [("v4", p95 * 1e6), ("a quarter of a frame", BUDGET_NS)] {
            println!("test p95 frame, stage {stage}/{runner} ... bench: {time:.0} ns/iter (+/- 0)");
        }
    }
    Ok(())
}
