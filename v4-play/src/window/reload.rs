//! Taking up the content's files as they are saved.

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use glam::IVec2;
use notify::{EventKind, RecursiveMode, Watcher};
use v4_canvas::Canvas;
use v4_core::Ticks;
use v4_core::text::Translate;
use v4_host::{Content, Reloaded};
use v4_present::{Align, Area, CANVAS, Color, GLYPH, Scene};

use super::App;
use super::app::MenuArt;
use super::page::Screen;
use super::widgets::{ALARM, LINE, NIGHT};
use crate::exit::CommandError;
use crate::profile::Profile;
use crate::view;

/// An editor saves in several steps, so a reload waits until the folder has been still for this long.
const SETTLING: Duration = Duration::from_millis(60);
/// It waits no more than so many times, in case something else keeps writing there.
const MOST_WAITS: usize = 200;
const SHOWN: Ticks = Ticks(150);
const MARGIN: i32 = 8;
const MOST_LINES: usize = 8;

/// Calls `wake` whenever something in a folder has changed, until the result is dropped.
pub(super) fn watch(
    folder: &Path,
    wake: impl Fn() + Send + 'static,
) -> Result<notify::RecommendedWatcher, notify::Error> {
    let (sender, changes) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        // Reading the files is reported too.
        if !event.is_ok_and(|event| matches!(event.kind, EventKind::Access(_))) {
            _ = sender.send(());
        }
    })?;
    watcher.watch(folder, RecursiveMode::Recursive)?;
    std::thread::spawn(move || {
        while changes.recv().is_ok() {
            _ = (0..MOST_WAITS).find(|_| changes.recv_timeout(SETTLING).is_err());
            wake();
        }
    });
    Ok(watcher)
}

impl App {
    /// Reads the content's folder again. Returns a canvas with its font, if anything was taken up.
    pub(super) fn reload(&mut self) -> Option<Canvas> {
        let before = self.content_fault.take();
        self.try_reload().unwrap_or_else(|CommandError(fault)| {
            if before.as_ref() != Some(&fault) {
                note!("not reloaded: {fault}");
            }
            self.content_fault = Some(fault);
            None
        })
    }

    fn try_reload(&mut self) -> Result<Option<Canvas>, CommandError> {
        let old = self.host.content();
        let content = old.read_again()?;
        let edits = old.edits_to(&content);
        if edits.is_empty() || self.online.is_some() {
            return Ok(None);
        }
        content.strays.iter().for_each(|stray| note!("warning: {stray}"));
        let (canvas, art) = (Canvas::new(&content.files)?, MenuArt::load(&content.files)?);
        let (before, now) = (old.mod_name(), content.mod_name());
        let restart = self.take_up(&content)?;
        // Progress with changed content is kept apart.
        if before != now {
            self.profile = Profile::open(self.profile.folder.clone(), now);
        }
        self.art = art;
        let (files, words) = (
            Vec::from_iter(edits.iter().map(|edit| &*edit.path)).join(", "),
            &self.resources.words,
        );
        note!("reloaded {files}");
        let message = match restart {
            Some(reason) => {
                note!("the stage begins again: {reason}");
                words.with("reload-restarted", &[("files", (&*files).into())])
            }
            None => words.with("reload-done", &[("files", (&*files).into())]),
        };
        self.toast = (message, SHOWN);
        Ok(Some(canvas))
    }

    /// All that can fail comes before anything is replaced. Returns why the stage began again, if it did.
    fn take_up(&mut self, content: &Content) -> Result<Option<String>, CommandError> {
        let mut resources = self.resources.with_content(content)?;
        let Some(running) = self.session.as_ref().filter(|session| !session.is_over()) else {
            return self.take_up_in_a_menu(content, resources).map(|()| None);
        };
        let Reloaded { host, session, restart, .. } = running.reload(&self.host, content)?;
        let view = view::open_session(&host, &mut resources, &session)?;
        crate::report::warn(&session);
        if restart.is_some() {
            self.end_session();
        }
        (self.host, self.resources, self.session, self.view) =
            (host, resources, Some(session), Some(view));
        self.debugger.forget();
        self.apply_bindings();
        self.update_view();
        Ok(restart.map(|reason| reason.to_string()))
    }

    fn take_up_in_a_menu(
        &mut self,
        content: &Content,
        resources: crate::resources::Resources,
    ) -> Result<(), CommandError> {
        let is_stuck = matches!(self.screen(), Some(Screen::Loading | Screen::Failed(_)));
        let host = match is_stuck {
            true => v4_host::Host::new(content, v4_modes::WorldKind::Standalone)?,
            false => self.host.with_content(content)?,
        };
        let old = (
            std::mem::replace(&mut self.host, host),
            std::mem::replace(&mut self.resources, resources),
        );
        if is_stuck {
            self.load(self.selected.clone());
        } else if let Err(fault) = self.pose_still() {
            (self.host, self.resources) = old;
            self.apply_bindings();
            return Err(fault);
        } else if self.session.is_none() {
            // The rows of an open menu may be gone.
            self.show(Screen::Title);
        }
        Ok(())
    }

    /// It stays until the file is mended.
    pub(super) fn draw_content_fault(&self, scene: &mut Scene<'_>) {
        let Some(fault) = &self.content_fault else { return };
        let columns = ((CANVAS.x - 2 * MARGIN) / GLYPH.x) as usize;
        let lines = textwrap::wrap(fault, columns).into_iter().take(MOST_LINES);
        let heading = (self.resources.words.say("reload-refused"), ALARM);
        let lines = Vec::from_iter(
            [heading].into_iter().chain(lines.map(|line| (line.into(), Color::WHITE))),
        );
        scene
            .fill(Area::new(IVec2::ZERO, CANVAS.with_y(LINE * lines.len() as i32 + MARGIN)), NIGHT);
        for (row, (text, color)) in (0..).zip(lines) {
            scene.text(text, IVec2::new(MARGIN, MARGIN - 2 + LINE * row), Align::Left, 1, color);
        }
    }
}
