//! The working tree as a git repository and as packages, both outside the checkout.

use std::path::{Path, PathBuf};
use std::process::Command;

use cargo_strata::Error;

use super::consumer::Consumer;
use super::io::{output, quoted, read, write};
use crate::cargo;
use crate::steps::Step;

/// Where a project gets V4 from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Packages,
    Git,
}

pub(super) struct Export {
    scratch: PathBuf,
    pub repository: PathBuf,
    pub consumers: Vec<Consumer>,
}

fn git(folder: &Path, words: &str) -> Result<String, Error> {
    output(Command::new("git").args(words.split(' ')).current_dir(folder))
}

impl Export {
    /// Copies `checkout` into `scratch`, with its uncommitted changes, and packages its crates.
    pub(super) fn create(checkout: &Path, scratch: &Path) -> Result<Export, Error> {
        let repository = scratch.join("repository");
        let files = git(checkout, "ls-files -z --cached --others --exclude-standard")?;
        for file in files.split('\0').filter(|it| checkout.join(it).is_file()) {
            write(&repository.join(file), read(&checkout.join(file))?)?;
        }
        let identity = "-c user.name=V4 -c user.email= -c commit.gpgsign=false";
        for words in ["init -q", "add -A", &format!("{identity} commit -q --no-verify -m Outside")]
        {
            git(&repository, words)?;
        }
        let mut consumers = Vec::new();
        for workspace in [repository.clone(), repository.join("xtask")] {
            let mut packages = cargo::members(Some(&workspace.join("Cargo.toml")))?.0;
            packages.retain(|it| it.publish.is_none());
            let mut pack = Step::cargo(&workspace, "package --no-verify --target-dir").command;
            output(pack.arg(scratch).args(packages.iter().flat_map(|it| ["--package", &it.name])))?;
            for package in packages {
                let name = format!("{}-{}", package.name, package.version);
                let mut unpack = Command::new("tar");
                output(
                    unpack
                        .args(["-xf", &format!("{name}.crate")])
                        .current_dir(scratch.join("package")),
                )?;
                consumers.push(Consumer::new(package, scratch.join("package").join(name))?);
            }
        }
        Ok(Export { scratch: scratch.into(), repository, consumers })
    }

    pub(super) fn url(&self) -> String {
        format!(
            "file:///{}",
            self.repository.display().to_string().trim_start_matches('/').replace('\\', "/")
        )
    }

    /// The `[profile]` tables, which end V4's own manifest.
    pub(super) fn profiles(&self) -> Result<String, Error> {
        let manifest =
            String::from_utf8_lossy(&read(&self.repository.join("Cargo.toml"))?).into_owned();
        Ok(manifest.find("\n[profile").map_or("", |at| &manifest[at..]).into())
    }

    /// Writes a workspace with one package for each crate, and returns its folder. `profiles` ends its manifest.
    pub(super) fn project(&self, source: Source, profiles: &str) -> Result<PathBuf, Error> {
        let mut manifest =
            "[workspace]\nresolver = \"3\"\nmembers = [\"uses-*\"]\n\n[patch.crates-io]\n"
                .to_owned();
        let folder = self.scratch.join(match source {
            Source::Packages => "from-packages",
            Source::Git => "from-git",
        });
        for consumer in &self.consumers {
            let from = match source {
                Source::Packages => {
                    // In place of a registry.
                    manifest += &format!(
                        "{} = {{ path = {} }}\n",
                        consumer.package.name,
                        quoted(consumer.unpacked.display())
                    );
                    format!("version = {}", quoted(&consumer.package.version))
                }
                Source::Git => format!("git = {}", quoted(self.url())),
            };
            consumer.write(&folder.join(consumer.name()), &from)?;
        }
        write(&folder.join("Cargo.toml"), manifest + profiles)?;
        // So that a new release of somebody else's crate does not decide the result.
        write(&folder.join("Cargo.lock"), read(&self.repository.join("Cargo.lock"))?)?;
        Ok(folder)
    }
}
