//! `v4 inspect`.

use std::fmt::Write;
use std::ops::{Bound, ControlFlow};
use std::path::Path;
use std::process::ExitCode;

use serde_json::{Value, json};
use v4_core::inspect::{Description, LogEntry, Row};
use v4_core::{Printable, Recording, Tick};
use v4_host::{AnyInput, Content, Setup};
use v4_inspect::{InspectError, Page, Source};

use crate::cli::Inspect;
use crate::exit::{CommandError, DOES_NOT_HOLD};
use crate::inspection::Recorded;
use crate::style::Style;
use crate::{output, records};

pub(super) fn inspect(
    content: &Content,
    options: &Inspect,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let recording = open(&options.file)?;
    let other = options.against.as_deref().map(open).transpose()?;
    let source = |path: &Path, recording| {
        let mut setup = Recording::<Setup, AnyInput>::setup(recording).clone();
        setup.stage = options.stage.clone().unwrap_or(setup.stage);
        let title = format!("{} ({})", path.file_name().unwrap_or_default().display(), setup.mode);
        Recorded { title, content, setup, recording }
    };
    let mut game = source(&options.file, &recording);
    let bound =
        |tick: Option<u64>| tick.map_or(Bound::Unbounded, |tick| Bound::Included(Tick(tick)));
    let ticks = (bound(options.from), bound(options.to));
    let done = match (options.against.as_deref().zip(other.as_ref()), options.only_tick()) {
        (_, Some(tick)) => print_tick(&mut game, Tick(tick), style).map(|()| None),
        (Some((path, other)), _) => {
            Page::side_by_side(&mut game, &mut source(path, other), ticks).map(Some)
        }
        (None, _) => Page::of(&mut game, ticks).map(Some),
    };
    let named = |error: &InspectError| format!("{}: {error}", options.file.display());
    match done {
        Ok(Some(page)) => write_page(page, options, style),
        Ok(None) => Ok(ExitCode::SUCCESS),
        Err(error @ InspectError::NoDifference { .. }) => {
            style.print(&json!({ "out": null, "first_difference": null }), &error.to_string());
            Ok(ExitCode::SUCCESS)
        }
        Err(error @ InspectError::Replay(_)) => {
            Ok(CommandError(named(&error)).report_as(DOES_NOT_HOLD, style))
        }
        Err(error @ InspectError::TooLarge { .. }) => {
            Err(format!("{} with --from and --to", named(&error)).into())
        }
        Err(error) => Err(named(&error).into()),
    }
}

fn open(path: &Path) -> Result<Recording<Setup, AnyInput>, CommandError> {
    let (file, setup) = records::open(path)?;
    setup.validate().map_err(|cause| format!("{}: {cause}", path.display()))?;
    Ok(file.decode().map_err(|cause| format!("{}: {cause}", path.display()))?)
}

fn write_page(page: Page, options: &Inspect, style: Style) -> Result<ExitCode, CommandError> {
    let page = options.tick.map(Tick).into_iter().fold(page, Page::opening_at);
    let (path, html, ticks) = (options.page(), page.to_html(), page.ticks());
    output::write(&path, html.as_bytes())?;
    let (first, last, megabytes) = (ticks.start(), ticks.end(), html.len() as f32 / 1e6);
    let mut text = format!("wrote {}: ticks {first} to {last}, {megabytes:.1} MB", path.display());
    text.extend(page.first_difference().map(|tick| format!("\nthe runs part at tick {tick}")));
    let json = json!({
        "out": path.to_string_lossy(), "from": first, "to": last, "bytes": html.len(),
        "first_difference": page.first_difference(),
    });
    style.print(&json, &text);
    Ok(ExitCode::SUCCESS)
}

fn print_tick(game: &mut dyn Source, tick: Tick, style: Style) -> Result<(), InspectError> {
    if tick > game.last_tick() {
        return Err(InspectError::NoSuchTicks { last: game.last_tick() });
    }
    let (mut description, mut events, mut last) = (Description::default(), None, Tick(0));
    game.play(&mut |now, moment| {
        last = now;
        if now < tick {
            return ControlFlow::Continue(());
        }
        moment.describe(&mut description);
        events = Some(moment.events());
        ControlFlow::Break(())
    })?;
    let events = events.ok_or(InspectError::NoSuchTicks { last })?;
    // Through text, so that an `f32` keeps its few digits.
    let parts = serde_json::to_string(&(&description.entities, &events)).unwrap_or_default();
    let [entities, listed]: [Value; 2] = serde_json::from_str(&parts).unwrap_or_default();
    let json = json!({ "tick": tick, "entities": entities, "events": listed });
    style.print(&json, &text_of(tick, &description, &events));
    Ok(())
}

fn text_of(tick: Tick, description: &Description, events: &[LogEntry]) -> String {
    let mut text = format!("tick {tick}");
    let mut line =
        |indent: usize, line: &dyn std::fmt::Display| _ = write!(text, "\n{:indent$}{line}", "");
    for entity in &description.entities {
        let place = entity.position.map(|[x, y, z]| format!(" at ({x:.2}, {y:.2}, {z:.2})"));
        line(0, &format_args!("\n{}{}", Printable(&entity.name), place.unwrap_or_default()));
        for panel in entity.panels.iter().filter(|panel| !panel.rows.is_empty()) {
            line(2, &panel.title);
            panel.rows.iter().for_each(|row| line(4, row));
        }
    }
    line(0, &if events.is_empty() { "\nno events" } else { "\nevents" });
    for event in events {
        line(2, &Printable(&event.text));
        event.rows.iter().for_each(|row: &Row| line(4, row));
    }
    text
}
