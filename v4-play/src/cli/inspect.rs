use std::path::PathBuf;

use clap::Args;
use v4_host::StageChoice;

#[derive(Debug, Args)]
pub(crate) struct Inspect {
    /// The recording
    pub file: PathBuf,
    /// Where to write the page [default: beside the recording, ending in .html]
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Print this tick's actors and events in place of a page or, with --out, open the page there
    #[arg(long, value_name = "N")]
    pub tick: Option<u64>,
    /// Show this recording beside the first, from where the two first differ
    #[arg(long, value_name = "FILE")]
    pub against: Option<PathBuf>,
    /// The page's first tick
    #[arg(long, value_name = "N")]
    pub from: Option<u64>,
    /// The page's last tick
    #[arg(long, value_name = "N")]
    pub to: Option<u64>,
    /// Where the recording's map is now, if it has moved
    #[arg(long)]
    pub stage: Option<StageChoice>,
}

impl Inspect {
    /// The tick to print, if nothing asks for a page.
    pub(crate) fn only_tick(&self) -> Option<u64> {
        let asks_for_a_page =
            self.out.is_some() || self.against.is_some() || self.from.or(self.to).is_some();
        self.tick.filter(|_| !asks_for_a_page)
    }

    pub(crate) fn page(&self) -> PathBuf {
        self.out.clone().unwrap_or_else(|| match self.file.extension() {
            Some(ending) if ending.eq_ignore_ascii_case("v4r") => self.file.with_extension("html"),
            _ => self.file.with_added_extension("html"),
        })
    }
}
