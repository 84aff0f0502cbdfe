//! The page: which ticks go into it, and how they are packed.
//!
//! Its data is gzipped, and then in base64, so nothing from a game is ever markup. Unpacked, it is four
//! bytes of the length of a JSON index, that index, and the bytes of the columns.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Write;
use std::ops::{Bound, ControlFlow, RangeBounds, RangeInclusive};

use base64::Engine;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;
use v4_core::{DivergedStates, SyncError, Tick};

use crate::parting::Parting;
use crate::run::{Keep, Run};
use crate::sampling::Sampling;
use crate::{InspectError, Source};

/// Two runs are shown from so many ticks before they part, until so many after.
const LEAD: u64 = 300;
const TAIL: u64 = 900;

const TEMPLATE: &str = include_str!("../page/index.html");
const STYLE: &str = include_str!("../page/style.css");
const SCRIPTS: [&str; 7] = [
    include_str!("../page/data.js"),
    include_str!("../page/dom.js"),
    include_str!("../page/map.js"),
    include_str!("../page/timeline.js"),
    include_str!("../page/events.js"),
    include_str!("../page/values.js"),
    include_str!("../page/app.js"),
];

/// One run of a game, or two side by side, ready to be written as a web page.
pub struct Page {
    runs: Vec<Run>,
    parting: Option<Parting>,
    opens_at: Option<Tick>,
}

impl fmt::Debug for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Page").field("ticks", &self.ticks()).finish_non_exhaustive()
    }
}

impl Page {
    /// Plays a game, and keeps a range of its ticks: `..` for all.
    pub fn of(game: &mut dyn Source, ticks: impl RangeBounds<Tick>) -> Result<Page, InspectError> {
        let (first, last) = ends_of(ticks);
        let run = record(game, first.unwrap_or(0)..=last.unwrap_or(u64::MAX), None)?;
        Ok(Page { runs: vec![run], parting: None, opens_at: None })
    }

    /// Plays two games, and keeps both from 300 ticks before their states first differ until 900
    /// after. Either end of `ticks` replaces that.
    pub fn side_by_side(
        a: &mut dyn Source,
        b: &mut dyn Source,
        ticks: impl RangeBounds<Tick>,
    ) -> Result<Page, InspectError> {
        let (parting, (first, last)) = (Parting::find(a, b)?, ends_of(ticks));
        let first = first.unwrap_or(parting.tick.0.saturating_sub(LEAD));
        let ticks = first..=last.unwrap_or(parting.tick.0.max(first).saturating_add(TAIL));
        let runs = vec![
            record(a, ticks.clone(), Some(parting.tick))?,
            record(b, ticks, Some(parting.tick))?,
        ];
        Ok(Page { runs, opens_at: Some(parting.tick), parting: Some(parting) })
    }

    /// The page of a failed sync test or of a desync: the 300 ticks of `game` that led up to `tick`,
    /// and then the two `states` that it came to, under these `titles`.
    pub fn of_divergence(
        game: &mut dyn Source,
        tick: Tick,
        states: &DivergedStates,
        titles: [&str; 2],
    ) -> Result<Page, InspectError> {
        let mut shared = Run::new(game.title(), game.rate(), Sampling::for_comparing(LEAD));
        let mut runs = Ok(Vec::new());
        // A machine that joined late has not recorded the ticks before.
        let end = tick.min(game.last_tick());
        game.play(&mut |now, moment| {
            if now == end {
                let sides = titles.into_iter().zip([&states.left, &states.right]);
                let fork = |(title, state): (&str, &String)| {
                    let mut run = shared.clone().titled(title);
                    run.push(tick, moment, Some(state), Keep::Everything).map(|()| run)
                };
                runs = sides.map(fork).collect();
                return ControlFlow::Break(());
            }
            let keep = if now.0 + 1 == tick.0 { Keep::Everything } else { Keep::Usual };
            if end == tick
                && now.0 + LEAD >= tick.0
                && let Err(error) = shared.push(now, moment, None, keep)
            {
                runs = Err(error);
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        })?;
        let (runs, cause) = (
            runs?,
            "Both had the same inputs. So a step depends on something outside the saved state.",
        );
        if runs.is_empty() {
            return Err(InspectError::NoSuchTicks { last: shared.last });
        }
        Ok(Page {
            runs,
            parting: Some(Parting { tick, causes: vec![cause.into()] }),
            opens_at: Some(tick),
        })
    }

    /// The page of a sync test that began at `game`'s tick `from`, and failed.
    pub fn of_sync_error(
        game: &mut dyn Source,
        from: Tick,
        error: &SyncError,
    ) -> Result<Page, InspectError> {
        let SyncError::Diverged { tick, states: Some(states), .. } = error else {
            return Err(InspectError::Source("the state cannot be saved".into()));
        };
        let titles = ["as first played", "as played again from a save"];
        Page::of_divergence(game, Tick(from.0 + tick.0), states, titles)
    }

    /// This page, which opens at a tick and not at its first.
    #[must_use]
    pub fn opening_at(self, tick: Tick) -> Page {
        Page { opens_at: Some(tick), ..self }
    }

    /// The ticks that the page has.
    pub fn ticks(&self) -> RangeInclusive<Tick> {
        let last = self.runs.iter().map(|run| run.last).max();
        self.runs[0].first.unwrap_or_default()..=last.unwrap_or_default()
    }

    /// The first tick at which two runs differ; `None` in a page of one.
    pub fn first_difference(&self) -> Option<Tick> {
        self.parting.as_ref().map(|parting| parting.tick)
    }

    /// The whole page. It needs no other file, no server and no network.
    pub fn to_html(&self) -> String {
        let data = base64::engine::general_purpose::STANDARD.encode(self.pack());
        (TEMPLATE.replacen("/*style*/", STYLE, 1))
            .replacen("/*scripts*/", &SCRIPTS.concat(), 1)
            .replacen("/*data*/", &data, 1)
    }

    fn pack(&self) -> Vec<u8> {
        #[derive(Serialize)]
        struct Index<'a> {
            runs: Vec<Indexed<'a>>,
            parting: &'a Option<Parting>,
            opens_at: Option<Tick>,
        }

        #[derive(Serialize)]
        struct Indexed<'a> {
            about: &'a Run,
            parents: Vec<usize>,
            keys: Vec<&'a str>,
            /// For each node, the index of its column.
            columns: Vec<usize>,
        }

        // Many values change alike, in one run and across two, and share a column.
        let (mut known, mut sizes, mut bytes) = (BTreeMap::new(), Vec::new(), Vec::<u8>::new());
        let mut runs = Vec::new();
        for run in &self.runs {
            let nodes = run.tree.nodes.iter();
            let columns = nodes.clone().map(|node| &node.column).map(|column| {
                *known.entry((&column.payloads, &column.heads)).or_insert_with(|| {
                    sizes.push((column.changes, column.heads.len(), column.payloads.len()));
                    bytes.extend(column.heads.iter().chain(&column.payloads));
                    sizes.len() - 1
                })
            });
            runs.push(Indexed {
                about: run,
                columns: columns.collect(),
                parents: nodes.clone().enumerate().map(|(id, node)| id - node.parent).collect(),
                keys: nodes.map(|node| &*node.key).collect(),
            });
        }
        let index = Index { runs, parting: &self.parting, opens_at: self.opens_at };
        let index = serde_json::to_vec(&(index, sizes)).expect("it has no map with compound keys");
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        let parts = [&(index.len() as u32).to_le_bytes()[..], &index, &bytes];
        let written = parts.into_iter().try_for_each(|part| packer.write_all(part));
        written.and_then(|()| packer.finish()).expect("it is written to memory")
    }
}

/// The first and the last tick of a range, where it has them.
fn ends_of(ticks: impl RangeBounds<Tick>) -> (Option<u64>, Option<u64>) {
    let end = |bound: Bound<&Tick>, inward: i64| match bound {
        Bound::Included(tick) => Some(tick.0),
        Bound::Excluded(tick) => Some(tick.0.saturating_add_signed(inward)),
        Bound::Unbounded => None,
    };
    (end(ticks.start_bound(), 1), end(ticks.end_bound(), -1))
}

/// All of `parting` is kept, and of the tick before it.
fn record(
    game: &mut dyn Source,
    ticks: RangeInclusive<u64>,
    parting: Option<Tick>,
) -> Result<Run, InspectError> {
    let (first, last) = (*ticks.start(), game.last_tick().0.min(*ticks.end()));
    if first > last {
        return Err(InspectError::NoSuchTicks { last: game.last_tick() });
    }
    let sampling = if parting.is_some() { Sampling::for_comparing } else { Sampling::for_length };
    let mut run = Run::new(game.title(), game.rate(), sampling(last - first));
    let (mut result, mut reached) = (Ok(()), Tick(0));
    game.play(&mut |tick, moment| {
        reached = tick;
        let is_at_parting =
            parting.is_some_and(|parting| (tick.0..=tick.0 + 1).contains(&parting.0));
        let is_whole = tick.0 == last || is_at_parting;
        if tick.0 >= first {
            result =
                run.push(tick, moment, None, if is_whole { Keep::Everything } else { Keep::Usual });
        }
        if result.is_ok() && tick.0 < last {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;
    result?;
    if run.first.is_some() { Ok(run) } else { Err(InspectError::NoSuchTicks { last: reached }) }
}
