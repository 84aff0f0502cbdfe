//! `v4 board`: a week's leaderboard, to read, to audit or to enter a recording on.

use std::path::Path;
use std::process::ExitCode;

use serde_json::json;
use v4_host::Standing;
use v4_present::stopwatch;

use crate::cli::Board;
use crate::exit::{CommandError, DOES_NOT_HOLD};
use crate::style::Style;
use crate::{output, records};
use v4_host::Host;

pub(super) fn board(
    mut host: Host,
    folder: &Path,
    options: &Board,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let setup = host.setup(&options.mode)?;
    host.load(&setup.mode)?;
    let leaderboard = host.leaderboard().ok_or(format!("`{}` has no leaderboard", setup.mode))?;
    let (mut week, mut refusal) = (options.week.unwrap_or_else(v4_host::this_week), None);
    let mut damage = None;
    if let Some((file, account)) = options.submit.as_ref().zip(options.account.as_ref()) {
        let (run, setup) = records::open(file)?;
        week = setup.week.unwrap_or(week);
        // An entry mends the file.
        damage = leaderboard.top(folder, week)?.damage;
        refusal = leaderboard.submit(folder, account, &run).err().map(|why| why.to_string());
    }
    let ranking = leaderboard.top(folder, week)?;
    let (top, damage) = (ranking.standings, damage.or(ranking.damage).map(|it| it.to_string()));
    damage.iter().for_each(|damage| note!("warning: {damage}; entries may be missing"));
    if let Some((rank, path)) = options.rank.zip(options.record.as_ref()) {
        let row = top
            .iter()
            .find(|row| row.rank == rank)
            .ok_or(format!("week {week} has no rank {rank}"))?;
        if row.replay.is_empty() {
            return Err(format!("the board no longer has the replay of rank {rank}").into());
        }
        output::write(path, &row.replay)?;
    }
    let fault = |row: &Standing| {
        options.verify.then(|| leaderboard.audit(row).err()).flatten().map(|why| why.to_string())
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
    style.print_lines(&report, lines);
    Ok(if holds { ExitCode::SUCCESS } else { DOES_NOT_HOLD.into() })
}
