//! A platform that a ban names, as the compiler describes it.

use std::process::Command;

use cargo_platform::Cfg;

use super::graph::Edge;
use crate::{Error, process};

/// A target, and the machine on which its build scripts and macros run.
pub(crate) struct Platform {
    target: Machine,
    host: Machine,
}

struct Machine {
    triple: String,
    cfgs: Vec<Cfg>,
}

impl Machine {
    /// The target need not be installed.
    fn ask(flags: &[String]) -> Result<Machine, Error> {
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.env("RUSTUP_AUTO_INSTALL", "0").args(["--print=host-tuple", "--print=cfg"]);
        let text = process::run(rustc.args(flags))?;
        let mut lines = text.lines();
        let triple = lines.next().unwrap_or_default().into();
        Ok(Machine { triple, cfgs: lines.filter_map(|line| line.parse().ok()).collect() })
    }
}

impl Platform {
    /// Takes a target triple, such as `wasm32-unknown-unknown`.
    pub(crate) fn named(triple: &str) -> Result<Platform, Error> {
        let triple = triple.to_lowercase();
        let target = Machine::ask(&[format!("--target={triple}")])?;
        Ok(Platform { target: Machine { triple, ..target }, host: Machine::ask(&[])? })
    }

    pub(crate) fn triple(&self) -> &str {
        &self.target.triple
    }

    pub(super) fn has(&self, edge: &Edge, is_on_host: bool) -> bool {
        let machine = if is_on_host { &self.host } else { &self.target };
        edge.platform().is_none_or(|wanted| wanted.matches(&machine.triple, &machine.cfgs))
    }
}
