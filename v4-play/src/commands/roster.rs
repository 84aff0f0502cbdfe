//! `v4 roster`.

use std::path::Path;
use std::process::ExitCode;

use glam::IVec2;
use serde_json::{Value, json};
use v4_core::content::Files;
use v4_core::roster::{Credit, Operator, Palette, Roster, Verdict};
use v4_core::text::Locale;
use v4_present::{Blit, Color, Scene, SoundBank};

use super::check;
use crate::cli::RosterArgs;
use crate::exit::CommandError;
use crate::language;
use crate::output;
use crate::style::Style;
use v4_canvas::Canvas;
use v4_canvas::encode;
use v4_demos::gallery::{self, PORTRAIT, THEMES};
use v4_host::Content;
use v4_mixer::{FILE_RATE, FILE_VOLUMES, Mixer};

const THEME_SECONDS: u32 = 20;
const PORTRAIT_SCALE: usize = 4;

pub(super) fn roster(
    content: &Content,
    locale: Option<Locale>,
    options: &RosterArgs,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let (files, roster) = (&content.files, Roster::load(&content.files)?);
    if options.shipping {
        let found = roster.check_shipping(|asset| files.bytes(&format!("roster/{asset}")).is_ok());
        return Ok(check::conclude(
            found,
            json!({}),
            "nothing is uncast, pending or unresolved",
            style,
        ));
    } else if let Some(id) = &options.operator {
        let operator = roster.find(id)?;
        let (json, text) = profile_of(files, operator)?;
        options.wav.iter().try_for_each(|path| write_theme(files, operator, path))?;
        options.png.iter().try_for_each(|path| write_portrait(files, operator, path))?;
        style.print(&json, &text);
        return Ok(ExitCode::SUCCESS);
    }
    if let Some(path) = &options.png {
        let words =
            language::catalogue(content)?.localizer(&locale.unwrap_or_else(Locale::english));
        output::write(path, &encode::png(&gallery::rivalry_graph(files, &roster, &words)?, 1)?)?;
    }
    let rivalries =
        Vec::from_iter(roster.rivalries().into_iter().map(|pair| pair.map(Operator::id)));
    let line = |it: &Operator| {
        format!(
            "{:<14}{:<15}{:<34}{}",
            it.id(),
            format!("{:?}", it.discipline()),
            Vec::from_iter(it.rivals()).join(", "),
            it.signature()
        )
    };
    let mut lines = Vec::from_iter(roster.operators().iter().map(line));
    lines.push(format!("{} operators, {} rivalries", lines.len(), rivalries.len()));
    let operators = Vec::from_iter(roster.operators().iter().map(summary));
    style.print_lines(&json!({ "operators": operators, "rivalries": rivalries }), lines);
    Ok(ExitCode::SUCCESS)
}

fn summary(operator: &Operator) -> Value {
    let Palette { cloth, hair, skin, .. } = operator.palette();
    let [cloth, hair, skin] =
        [cloth.0, hair.0, skin.0].map(|[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}"));
    json!({
        "id": operator.id(), "name": operator.name(), "discipline": operator.discipline(),
        "signature": operator.signature(), "rivals": Vec::from_iter(operator.rivals()),
        "palette": { "cloth": cloth, "hair": hair, "skin": skin },
    })
}

fn profile_of(files: &Files, operator: &Operator) -> Result<(Value, String), CommandError> {
    let (story, mut json) = (operator.story(files)?, summary(operator));
    let credit = |it: &Credit| format!("{}: {}", it.role(), it.performer().unwrap_or("uncast"));
    let review = operator.review(files).ok().flatten().map(|review| {
        let passed = review.checks.values().filter(|it| matches!(it, Verdict::Pass(_))).count();
        format!("Review: {}; {passed} of {} items pass", review.by, review.checks.len())
    });
    let credits = [
        credit(operator.mocap()),
        credit(operator.voice()),
        format!("Theme: {}", operator.theme().by),
    ];
    let credits = Vec::from_iter(credits.into_iter().chain(review));
    let (backstory, interview) = (story.backstory(), story.interview());
    let text = format!(
        "# {}\n\n\"{}\"\n\n{backstory}\n\n## Interview\n\n{interview}\n\n## Credits\n\n{}",
        operator.name(),
        operator.signature(),
        credits.join("\n")
    );
    (json["backstory"], json["interview"]) = (backstory.into(), interview.into());
    (json["words"], json["credits"]) = (story.words().into(), credits.into());
    Ok((json, text))
}

fn write_portrait(files: &Files, operator: &Operator, path: &Path) -> Result<(), CommandError> {
    let (face, mut canvas) =
        (gallery::portrait(files, operator)?, Canvas::of_size(files, IVec2::splat(PORTRAIT))?);
    let mut scene = Scene::new(Color::BLACK);
    scene.image(Blit::new(&face, IVec2::ZERO));
    canvas.render(&scene);
    output::write(path, &encode::png(&canvas, PORTRAIT_SCALE)?)
}

fn write_theme(files: &Files, operator: &Operator, path: &Path) -> Result<(), CommandError> {
    let (bank, song, mut mixer) =
        (SoundBank::load(files, THEMES)?, &*operator.theme().song, Mixer::new(FILE_RATE));
    bank.songs().find(song).map_err(|cause| format!("{THEMES}: {cause}"))?;
    mixer.play(bank.audio(Some(song.into()), []), FILE_VOLUMES);
    output::write(
        path,
        &v4_mixer::wav(&Vec::from_iter(mixer.samples(THEME_SECONDS * FILE_RATE)), FILE_RATE),
    )
}
