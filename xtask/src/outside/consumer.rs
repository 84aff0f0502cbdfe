//! A package that depends on one of V4's crates, and on no other of them.

use std::fmt::{Display, Write};
use std::path::{Path, PathBuf};

use cargo_metadata::Package;
use cargo_strata::Error;
use serde_json::json;

use super::io::{read, write};
use super::{features, readme};

/// What examples use besides their crate.
const EXAMPLE_DEPENDENCIES: &str = r#"hecs = { version = "0.11", default-features = false, features = ["std"] }
serde = { version = "1", features = ["derive"] }
tempfile = "3"
"#;

struct Program {
    name: String,
    text: String,
    can_run: bool,
    required_features: Vec<String>,
}

impl Program {
    /// The files beside it that it takes in with `include_str!`.
    fn included_files(&self) -> impl Iterator<Item = &str> {
        let calls = self.text.split("include_str!(\"").skip(1);
        calls.filter_map(|call| call.split('"').next()).filter(|name| !name.contains('/'))
    }
}

pub(super) struct Consumer {
    pub package: Package,
    pub unpacked: PathBuf,
    programs: Vec<Program>,
}

impl Consumer {
    /// Its programs are the packaged README's snippets, and each example that is one file.
    /// Snippets that need features say so with `readme-features` in `[package.metadata.outside]`.
    pub(super) fn new(package: Package, unpacked: PathBuf) -> Result<Consumer, Error> {
        let text = |path: &str| {
            read(&unpacked.join(path)).map(|it| String::from_utf8_lossy(&it).into_owned())
        };
        let name = |own: &dyn Display| format!("{}-{own}", package.name);
        let readme_features: Vec<String> =
            match package.metadata.pointer("/outside/readme-features") {
                Some(list) => serde_json::from_value(list.clone()).map_err(|_| {
                    Error::new(format!(
                        "{}: `readme-features` must be a list of features",
                        package.name
                    ))
                })?,
                None => Vec::new(),
            };
        let mut programs = Vec::new();
        for (number, snippet) in (1..).zip(readme::snippets(&text("README.md")?)) {
            programs.push(Program {
                name: name(&format!("readme-{number}")),
                text: snippet.program,
                can_run: snippet.can_run,
                required_features: readme_features.clone(),
            });
        }
        if programs.is_empty() {
            return Err(Error::new(format!("{}: its README has no Rust in it", package.name)));
        }
        for example in package.targets.iter().filter(|it| it.is_example()) {
            let text = text(&format!("examples/{}.rs", example.name))?;
            if !text.contains("#[path") {
                programs.push(Program {
                    name: name(&example.name),
                    text,
                    can_run: true,
                    required_features: example.required_features.clone(),
                });
            }
        }
        Ok(Consumer { package, unpacked, programs })
    }

    pub(super) fn name(&self) -> String {
        format!("uses-{}", self.package.name)
    }

    /// Cargo's flags that pick each program to run.
    pub(super) fn run_flags(&self) -> impl Iterator<Item = String> {
        self.programs.iter().filter(|program| program.can_run).map(|program| {
            match program.required_features.join(",") {
                features if features.is_empty() => format!("--example {}", program.name),
                features => format!("--example {} --features {features}", program.name),
            }
        })
    }

    /// `from` is the keys of the dependency that say where it comes from.
    fn manifest(&self, from: &str) -> String {
        let (name, linked) = (self.name(), &self.package.name);
        let mut manifest =
            format!("[package]\nname = \"{name}\"\nedition = \"2024\"\n\n[features]\n");
        // Each also turns on what it does in the crate, or `default` would meet no `required-features`.
        for feature in self.package.features.keys() {
            let forwarded = format!("{linked}/{feature}");
            let mut values = features::implied_by(&self.package.features, feature);
            values.push(&forwarded);
            let _ = writeln!(manifest, "{feature} = {}", json!(values));
        }
        let _ = write!(
            manifest,
            "\n[dependencies]\n{linked} = {{ {from}, default-features = false }}\n\n[dev-dependencies]\n{EXAMPLE_DEPENDENCIES}"
        );
        for Program { name, required_features, .. } in &self.programs {
            let required = json!(required_features);
            let _ = write!(
                manifest,
                "\n[[example]]\nname = \"{name}\"\nrequired-features = {required}\n"
            );
        }
        manifest
    }

    /// Writes the package into `folder`. `from` is as in [`Self::manifest`].
    pub(super) fn write(&self, folder: &Path, from: &str) -> Result<(), Error> {
        write(&folder.join("Cargo.toml"), self.manifest(from))?;
        write(&folder.join("src/lib.rs"), "")?;
        for name in self.programs.iter().flat_map(Program::included_files) {
            let path = format!("examples/{name}");
            write(&folder.join(&path), read(&self.unpacked.join(&path))?)?;
        }
        self.programs
            .iter()
            .try_for_each(|it| write(&folder.join(format!("examples/{}.rs", it.name)), &it.text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cargo;
    use crate::outside::io::output;
    use crate::steps::Step;

    #[test]
    fn an_example_is_built_only_with_its_required_features() {
        let scratch = tempfile::tempdir().unwrap();
        let (library, project) = (scratch.path().join("lib"), scratch.path().join("project"));
        let manifest = r#"package = { name = "lib", edition = "2024" }
            features = { default = ["view"], view = [] }
            example = [{ name = "draw", required-features = ["view"] }]"#;
        for (path, text) in [
            ("Cargo.toml", manifest),
            ("README.md", "```rust\nlet _ = 1;\n```"),
            ("src/lib.rs", "#[cfg(feature = \"view\")] pub fn draw() { print!(\"drawn\") }"),
            ("examples/draw.rs", r#"fn main() { lib::draw(); print!(include_str!("end.txt")) }"#),
            ("examples/end.txt", "!"),
        ] {
            write(&library.join(path), text).unwrap();
        }
        let package = cargo::members(Some(&library.join("Cargo.toml"))).unwrap().0.remove(0);
        let mut with_view = package.clone();
        with_view.metadata = json!({ "outside": { "readme-features": ["view"] } });
        let flags = Consumer::new(with_view, library.clone()).unwrap().run_flags().next();
        assert_eq!(flags.unwrap(), "--example lib-readme-1 --features view");
        let consumer = Consumer::new(package, library).unwrap();
        assert_eq!(
            Vec::from_iter(consumer.run_flags()),
            ["--example lib-readme-1", "--example lib-draw --features view"]
        );
        let from = "path = \"../lib\"";
        consumer.write(&project, from).unwrap();
        // So that the test needs no registry.
        let manifest = consumer.manifest(from).replace(EXAMPLE_DEPENDENCIES, "");
        write(&project.join("Cargo.toml"), manifest).unwrap();
        let cargo = |words| {
            output(Step::cargo(&project, words).command.env_remove("CARGO_TARGET_DIR")).unwrap()
        };
        cargo("check --examples --no-default-features");
        assert_eq!(cargo("run --example lib-draw"), "drawn!");
    }
}
