//! `v4 board`: a week's leaderboard, to read, to audit or to enter a recording on.

use std::path::Path;
use std::process::ExitCode;

use serde_json::json;
use v4_core::content::Files;
use v4_core::{Recording, RecordingFile};
use v4_present::{Pad, Setup, Standing, stopwatch};

use crate::cli::{Board, Choices};
use crate::exit::{DOES_NOT_HOLD, Stop};
use crate::host::Host;
use crate::output::{self, Style};

pub(super) fn board(
    mut host: Host,
    folder: &Path,
    options: &Board,
    style: Style,
) -> Result<ExitCode, Stop> {
    let setup = host.setup(&options.mode, &Choices { week: options.week, ..Choices::default() })?;
    host.load(&setup.mode)?;
    let rankings = host.rankings().ok_or(format!("`{}` has no leaderboard", setup.mode))?;
    let (mut week, mut refusal) = (setup.week.unwrap_or(0), None);
    let mut damage = None;
    if let Some((file, account)) = options.submit.as_ref().zip(options.account.as_ref()) {
        let run = read(file)?;
        week = run.setup().week.unwrap_or(week);
        // An entry mends the file.
        damage = rankings.top(folder, week)?.damage;
        refusal = rankings.submit(folder, account, &run).err().map(|why| why.to_string());
    }
    let ranking = rankings.top(folder, week)?;
    let (top, damage) = (ranking.standings, damage.or(ranking.damage).map(|it| it.to_string()));
    damage.iter().for_each(|damage| eprintln!("warning: {damage}; entries may be missing"));
    if let Some((rank, path)) = options.rank.zip(options.record.as_ref()) {
        let row = top
            .iter()
            .find(|row| row.rank == rank)
            .ok_or(format!("week {week} has no rank {rank}"))?;
        output::write(path, &row.replay)?;
    }
    let fault = |row: &Standing| {
        options.verify.then(|| rankings.audit(row).err()).flatten().map(|why| why.to_string())
    };
    let rows: Vec<_> = top.iter().map(|row| (row, fault(row))).collect();
    let line = |(row, fault): &(&Standing, Option<String>)| {
        let extra = if row.setup.extra_hit { ", extra hit" } else { "" };
        let verdict = fault
            .as_ref()
            .map_or(if options.verify { "; verified".into() } else { String::new() }, |why| {
                format!("; {why}")
            });
        format!(
            "{:>3}  {:<16} {:>8}  {}P{extra}{verdict}",
            row.rank,
            row.account,
            stopwatch(row.time),
            row.setup.players
        )
    };
    let entry = |(row, fault): &(&Standing, Option<String>)| {
        json!({
            "rank": row.rank, "account": row.account, "ticks": row.time, "players": row.setup.players,
            "extra_hit": row.setup.extra_hit, "reason": fault,
        })
    };
    let heading = format!("week {week}{}", if rows.is_empty() { " has no entries" } else { "" });
    let lines = refusal
        .iter()
        .map(|why| format!("not entered: {why}"))
        .chain([heading])
        .chain(rows.iter().map(line));
    let holds = refusal.is_none()
        && !(options.verify && damage.is_some())
        && rows.iter().all(|(_, fault)| fault.is_none());
    let report = json!({ "week": week, "entries": Vec::from_iter(rows.iter().map(entry)), "passes": holds, "reason": refusal, "damage": damage });
    style.print(&report, &Vec::from_iter(lines).join("\n"));
    Ok(if holds { ExitCode::SUCCESS } else { DOES_NOT_HOLD.into() })
}

fn read(file: &Path) -> Result<Recording<Setup, Pad>, Stop> {
    let name = file.display().to_string();
    let run = RecordingFile::open(&Files::folder("").bytes(&name)?).and_then(|file| file.decode());
    Ok(run.map_err(|error| format!("{name}: {error}"))?)
}
