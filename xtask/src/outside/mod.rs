//! `outside`: each crate as a user outside the checkout gets it.

mod consumer;
mod export;
mod features;
mod io;
mod readme;

use std::collections::BTreeSet;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

use cargo_strata::Error;
use clap::Args;

use self::consumer::Consumer;
use self::export::{Export, Source};
pub(crate) use self::io::output;
use crate::steps::{self, Step, root};
use crate::table::table;

/// The packages that can be installed: each one's folder, name and executable, and something for it to do.
const PROGRAMS: [(&str, &str, &str, &[&str]); 2] = [
    ("v4-play", "v4-play", "v4", &["run", "Stealth.Contract", "--ticks", "60", "--png", "v4.png"]),
    (
        "xtask/strata",
        "cargo-strata",
        "cargo-strata",
        &["strata", "lint", "--manifest-path", "../repository/Cargo.toml"],
    ),
];

/// Link each library from outside the checkout, from its package and by a git URL
///
/// Each crate's README and examples are compiled in a project that depends on that crate alone,
/// with its default features, with none and with all.
#[derive(Args)]
#[command(after_help = "Example:\n  cargo xtask outside --run")]
pub(crate) struct Outside {
    /// Run them too, and install and run `v4` and `cargo strata` from a path and by the git URL
    #[arg(long)]
    run: bool,
    /// Only compile the packages all at once, with all their features and with none. It takes a third
    /// of the time, and misses a crate that leans on a feature which another turns on
    #[arg(long, conflicts_with_all = ["run", "weigh"])]
    together: bool,
    /// Only count each crate's dependencies, and time its build from nothing
    #[arg(long, conflicts_with = "run")]
    weigh: bool,
}

impl Outside {
    pub(crate) fn run(&self) -> Result<ExitCode, Error> {
        let scratch = tempfile::tempdir().map_err(Error::new)?;
        let export = Export::create(&root(), scratch.path())?;
        if self.weigh {
            return print_build_costs(&export.consumers, &export.project(Source::Packages, "")?);
        }
        // With these, and V4's own target folder, other people's crates are checked only once.
        let profiles = export.profiles()?;
        let packaged = export.project(Source::Packages, &profiles)?;
        let check = |words: &str| {
            Step::cargo(&packaged, &format!("check --examples {words}")).with_note("packages")
        };
        let mut all = Vec::new();
        if self.together {
            // The game turns on every cell's view, whatever its own features are.
            let bare = "--workspace --no-default-features --exclude uses-v4-play";
            all.extend(["--workspace --all-features", bare].map(check));
        } else {
            for consumer in &export.consumers {
                let sets = features::distinct_flags(&consumer.package.features).into_iter();
                all.extend(sets.map(|set| check(&format!("--package {} {set}", consumer.name()))));
            }
            let cloned = export.project(Source::Git, &profiles)?;
            all.push(Step::cargo(&cloned, "check --workspace --examples").with_note("git"));
        }
        if self.run {
            for consumer in &export.consumers {
                let words = consumer
                    .run_flags()
                    .map(|flags| format!("run --package {} {flags}", consumer.name()));
                all.extend(words.map(|words| Step::cargo(&packaged, &words).with_note("packages")));
            }
            all.extend(install_steps(&export, scratch.path())?);
        }
        let target = std::env::var_os("CARGO_TARGET_DIR")
            .map_or(root().join("target"), |it| root().join(it));
        all.iter_mut().for_each(|step| _ = step.command.env("CARGO_TARGET_DIR", &target));
        Ok(steps::run(all))
    }
}

fn install_steps(export: &Export, scratch: &Path) -> Result<Vec<Step>, Error> {
    let mut all = Vec::new();
    for (folder, package, program, words) in PROGRAMS {
        let path = export.repository.join(folder).display().to_string();
        for (flag, from) in [("path", vec![path]), ("git", vec![export.url(), package.into()])] {
            let home = scratch.join(format!("{program}-by-{flag}"));
            std::fs::create_dir(&home).map_err(Error::new)?;
            let mut install = Step::cargo(&home, &format!("install --locked --root . --{flag}"));
            install.command.args(from);
            let mut run = Command::new(home.join("bin").join(program));
            run.args(words).current_dir(&home);
            all.extend([
                install.with_note(package),
                Step::new(format!("{program} {}", words.join(" ")), run),
            ]);
        }
    }
    Ok(all)
}

fn print_build_costs(consumers: &[Consumer], project: &Path) -> Result<ExitCode, Error> {
    let row = |consumer: &Consumer| {
        let cargo = |words: &str| {
            Step::cargo(project, &format!("{words} --package {}", consumer.name())).command
        };
        let count = |flags| {
            let tree =
                io::output(&mut cargo(&format!("tree --edges no-dev --prefix none {flags}")))?;
            let crates =
                BTreeSet::from_iter(tree.lines().map(|it| Vec::from_iter(it.split(' ').take(2))));
            // Neither the project nor the crate itself counts.
            Ok::<_, Error>((crates.len() - 2).to_string())
        };
        let (default, all) = (count("")?, count("--all-features")?);
        let (target, started) = (tempfile::tempdir().map_err(Error::new)?, Instant::now());
        io::output(cargo("build").env("CARGO_TARGET_DIR", target.path()))?;
        let time = format!("{:.0} s", started.elapsed().as_secs_f32());
        Ok([consumer.package.name.to_string(), default, all, time])
    };
    let rows = consumers.iter().map(row).collect::<Result<Vec<_>, Error>>()?;
    print!("{}", table(["crate", "dependencies", "with all features", "debug build"], 1, rows));
    Ok(ExitCode::SUCCESS)
}
