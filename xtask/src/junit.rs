use std::fmt::Write;

use crate::spec_run::{SpecRun, TestResult};

/// One suite for each spec.
pub(crate) fn document(runs: &[SpecRun]) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    for run in runs {
        let (name, class) = (escaped(&run.name), escaped(&format!("{}.{}", run.package, run.name)));
        let (errors, skipped) = (
            usize::from(run.error.is_some()),
            run.count(|outcome| *outcome == TestResult::Ignored),
        );
        let (tests, failures, time) = (run.tests.len() + errors, run.failed(), run.seconds);
        let _ = writeln!(
            xml,
            r#"  <testsuite name="{name}" tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}" time="{time}">"#
        );
        let mut case = |name: &str, inside: &str| {
            let _ = writeln!(
                xml,
                r#"    <testcase classname="{class}" name="{name}">{inside}</testcase>"#
            );
        };
        for (test, outcome) in &run.tests {
            match outcome {
                TestResult::Passed => case(&escaped(test), ""),
                TestResult::Ignored => case(&escaped(test), "<skipped/>"),
                TestResult::Failed(printed) => {
                    case(&escaped(test), &format!("<failure>{}</failure>", escaped(printed)))
                }
            }
        }
        run.error.inspect(|error| case(&name, &format!(r#"<error message="{error}"/>"#)));
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

/// XML has no way to write most control characters, so they are left out.
fn escaped(text: &str) -> String {
    let is_legal = |c: &char| {
        (!c.is_control() || matches!(c, '\n' | '\t')) && !matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    let text: String = text.chars().filter(is_legal).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
