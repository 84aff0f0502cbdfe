use std::path::PathBuf;

use clap::Args;
use v4_core::gadgets::Field;

#[derive(Debug, Args)]
pub(crate) struct RosterArgs {
    /// Print this operator's story and credits
    #[arg(value_name = "ID")]
    pub operator: Option<String>,
    /// Draw the rivalry graph to this file or, given an ID, that operator's portrait
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Write the operator's theme to this file
    #[arg(long, value_name = "FILE", requires = "operator")]
    pub wav: Option<PathBuf>,
    /// List what is uncast, pending or unresolved, and exit with 1 if anything is
    #[arg(long, conflicts_with_all = ["operator", "png"])]
    pub shipping: bool,
}

#[derive(Debug, Args)]
pub(crate) struct GadgetArgs {
    /// Print this gadget's ledger too
    #[arg(value_name = "ID")]
    pub gadget: Option<String>,
    /// List the buffs and nerfs in FILE: from the library in use, or from the first of two files
    #[arg(long, value_name = "FILE", num_args = 1..=2, action = clap::ArgAction::Set, conflicts_with = "gadget")]
    pub diff: Vec<PathBuf>,
    /// Change one of its numbers in the --content folder, as in cooldown=8
    #[arg(long, value_name = "FIELD=VALUE", value_parser = change, requires_all = ["gadget", "reason"])]
    pub set: Option<(Field, f32)>,
    /// Why, for the ledger
    #[arg(long, value_name = "TEXT", requires = "set")]
    pub reason: Option<String>,
}

fn change(text: &str) -> Result<(Field, f32), String> {
    let (field, value) = text.split_once('=').ok_or("write it as in cooldown=8")?;
    Ok((field.parse()?, value.trim().parse().map_err(|_| format!("`{value}` is not a number"))?))
}
