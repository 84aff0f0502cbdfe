use std::path::Path;
use std::process::ExitCode;

use serde_json::json;
use v4_core::content::Files;

use crate::exit::CommandError;
use crate::output;
use crate::style::Style;

pub(super) fn write_out(
    files: &Files,
    folder: &Path,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let (kept, written): (Vec<_>, Vec<_>) =
        files.embedded_paths().partition(|path| folder.join(path).exists());
    for path in &written {
        let target = folder.join(path);
        let parent = target.parent().unwrap_or(folder);
        std::fs::create_dir_all(parent)
            .map_err(|error| format!("{}: {error}", parent.display()))?;
        output::write(&target, &files.bytes(path)?)?;
    }
    let text = format!(
        "wrote {} files to {}, and kept {} that were there",
        written.len(),
        folder.display(),
        kept.len()
    );
    style.print(&json!({ "written": written, "kept": kept }), &text);
    Ok(ExitCode::SUCCESS)
}
