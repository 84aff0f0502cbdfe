//! A package that depends on one of V4's crates, and on no other of them.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use cargo_metadata::Package;
use cargo_strata::Error;

use super::io::{read, write};
use super::readme;

/// What examples use besides their crate.
const EXAMPLE_DEPENDENCIES: &str = r#"hecs = { version = "0.11", default-features = false, features = ["std"] }
serde = { version = "1", features = ["derive"] }
tempfile = "3"
"#;

struct Program {
    name: String,
    text: String,
    can_run: bool,
}

pub(super) struct Consumer {
    pub package: Package,
    pub unpacked: PathBuf,
    programs: Vec<Program>,
}

impl Consumer {
    /// Its programs are the packaged README's snippets, and each example that is one file.
    pub(super) fn new(package: Package, unpacked: PathBuf) -> Result<Consumer, Error> {
        let text = |path: &str| {
            read(&unpacked.join(path)).map(|it| String::from_utf8_lossy(&it).into_owned())
        };
        let name = |own: &dyn Display| format!("{}-{own}", package.name);
        let mut programs = Vec::new();
        for (number, snippet) in (1..).zip(readme::snippets(&text("README.md")?)) {
            programs.push(Program {
                name: name(&format!("readme-{number}")),
                text: snippet.program,
                can_run: snippet.can_run,
            });
        }
        if programs.is_empty() {
            return Err(Error::new(format!("{}: its README has no Rust in it", package.name)));
        }
        for example in package.targets.iter().filter(|it| it.is_example()) {
            let text = text(&format!("examples/{}.rs", example.name))?;
            if !text.contains("#[path") {
                programs.push(Program { name: name(&example.name), text, can_run: true });
            }
        }
        Ok(Consumer { package, unpacked, programs })
    }

    pub(super) fn name(&self) -> String {
        format!("uses-{}", self.package.name)
    }

    pub(super) fn programs_to_run(&self) -> impl Iterator<Item = &str> {
        self.programs.iter().filter(|it| it.can_run).map(|it| &*it.name)
    }

    /// The default features, none, each of the default ones alone, and all; but no set twice.
    pub(super) fn feature_flags(&self) -> Vec<String> {
        let (features, mut flags) = (&self.package.features, vec![String::new()]);
        if let Some(default) = features.get("default") {
            flags.push("--no-default-features".into());
            flags.extend(default.iter().map(|it| format!("--no-default-features --features {it}")));
        }
        flags.extend((!features.is_empty()).then(|| "--all-features".into()));
        flags
    }

    /// `from` is the keys of the dependency that say where it comes from.
    pub(super) fn write(&self, folder: &Path, from: &str) -> Result<(), Error> {
        let (name, linked) = (self.name(), &self.package.name);
        let features =
            self.package.features.keys().map(|it| format!("{it} = [\"{linked}/{it}\"]\n"));
        let manifest = format!(
            "[package]\nname = \"{name}\"\nedition = \"2024\"\n\n[features]\n{}\n\
            [dependencies]\n{linked} = {{ {from}, default-features = false }}\n\n[dev-dependencies]\n{EXAMPLE_DEPENDENCIES}",
            String::from_iter(features)
        );
        write(&folder.join("Cargo.toml"), manifest)?;
        write(&folder.join("src/lib.rs"), "")?;
        self.programs
            .iter()
            .try_for_each(|it| write(&folder.join(format!("examples/{}.rs", it.name)), &it.text))
    }
}
