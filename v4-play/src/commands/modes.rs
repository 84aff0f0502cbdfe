use std::process::ExitCode;

use serde_json::json;
use v4_modes::{Holding, Owned};

use crate::exit::CommandError;
use crate::style::Style;
use v4_host::Host;

pub(super) fn list(host: &Host, style: Style) -> Result<ExitCode, CommandError> {
    let modes = host.modes();
    let listed: Vec<_> = modes
        .iter()
        .map(|(id, mode)| json!({ "id": id, "cell": mode.cell, "title": mode.title }))
        .collect();
    let rows = host.registry().playlists();
    let playlists: Vec<_> = rows
        .iter()
        .map(|(id, row)| json!({ "id": id, "experience": row.experience, "title": row.title }))
        .collect();
    let lines = modes.iter().map(|(id, mode)| format!("{id:<22}{:<12}{}", mode.cell, mode.title));
    let lines = lines.chain(rows.iter().map(|(id, row)| {
        format!("{id:<22}{:<12}{:<22}plays {}", "(playlist)", row.title, row.experience)
    }));
    style.print_lines(&json!({ "modes": listed, "playlists": playlists }), lines);
    Ok(ExitCode::SUCCESS)
}

pub(super) fn inventory(mut host: Host, id: &str, style: Style) -> Result<ExitCode, CommandError> {
    host.load(&host.setup(id)?.mode)?;
    let inventory = host.loader().inventory();
    let owned = |it: &Owned| json!({ "action": it.action, "what": it.description, "actors": it.actors.len() });
    let part = |Holding { owner, assets, resources, .. }: &Holding| json!({ "name": owner.name(), "assets": assets, "resources": Vec::from_iter(resources.iter().map(owned)) });
    let parts: Vec<_> = inventory.holdings().iter().map(part).collect();
    style.print(&json!({ "parts": parts }), inventory.to_string().trim_end());
    Ok(ExitCode::SUCCESS)
}
