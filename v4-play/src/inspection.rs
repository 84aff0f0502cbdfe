//! A recording of any mode as the inspector's source, and the pages of sync tests and desyncs.

use std::ops::ControlFlow;
use std::path::Path;

use v4_core::inspect::{Description, LogEntry, Row, Tone};
use v4_core::{PlayerInput, Recording, ReplayError, StateHash, Tick};
use v4_host::view::GameView;
use v4_host::{AnyInput, Content, Host, HostError, Session, Setup};
use v4_inspect::{InspectError, Moment, Page, Source, Visit};
use v4_modes::WorldKind;

use crate::exit::CommandError;
use crate::output;

pub(crate) struct Recorded<'a> {
    pub title: String,
    pub content: &'a Content,
    /// That of the recording, unless its map has moved.
    pub setup: Setup,
    pub recording: &'a Recording<Setup, AnyInput>,
}

impl<'a> Recorded<'a> {
    /// The game of a session so far.
    pub(crate) fn of(host: &'a Host, session: &'a Session) -> Recorded<'a> {
        let (recording, content) = (session.recording(), host.content());
        let setup = recording.setup().clone();
        Recorded { title: setup.mode.clone(), content, setup, recording }
    }
}

/// Why a replay ends before its recording does.
enum Stop {
    SeenEnough,
    Failed(HostError),
}

impl From<HostError> for Stop {
    fn from(error: HostError) -> Stop {
        Stop::Failed(error)
    }
}

impl Source for Recorded<'_> {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn setup(&self) -> String {
        serde_json::to_string(self.recording.setup()).unwrap_or_default()
    }

    fn last_tick(&self) -> Tick {
        self.recording.summary().ticks
    }

    fn play(&mut self, visit: Visit<'_>) -> Result<(), InspectError> {
        match self.replay(visit) {
            Err(Stop::Failed(error)) => Err(InspectError::Source(error.to_string().into())),
            // The last tick has an event that says so.
            Ok(Err(ReplayError::Diverged { .. } | ReplayError::OtherOutcome { .. })) => Ok(()),
            Ok(verdict) => Ok(verdict?),
            Err(Stop::SeenEnough) => Ok(()),
        }
    }
}

impl Recorded<'_> {
    fn replay(&self, visit: Visit<'_>) -> Result<Result<(), ReplayError>, Stop> {
        let mut host = Host::new(self.content, WorldKind::Standalone)?;
        host.load(&self.setup.mode).map_err(HostError::from)?;
        let mut session = Session::start(&mut host, self.setup.clone())?;
        let mut inputs = [&[][..]].into_iter().chain(self.recording.inputs());
        let mut view: Option<(usize, Option<GameView>)> = None;
        session.replay(&mut host, self.recording, |host, session| {
            let view = match &mut view {
                Some((generation, view)) if *generation == session.generation() => view,
                stale => &mut stale.insert((session.generation(), animated_view(host, session))).1,
            };
            view.iter_mut().for_each(|view| _ = view.update(session.game()));
            let (inputs, recording) = (inputs.next().unwrap_or_default(), self.recording);
            match visit(
                session.ticks(),
                &Played { session, view: view.as_ref(), inputs, recording },
            ) {
                ControlFlow::Continue(()) => Ok(()),
                ControlFlow::Break(()) => Err(Stop::SeenEnough),
            }
        })
    }
}

/// Animations are a 3D view's. It is never drawn, so it needs no GPU. Art that cannot be read only
/// leaves them out.
fn animated_view(host: &Host, session: &Session) -> Option<GameView> {
    let assets = &mut v4_host::view::Assets::new(host.files().clone());
    let mut view = GameView::open(host, session.game(), assets).ok().filter(GameView::has_3d)?;
    view.show_in_3d(session.game(), assets, &[]).ok().map(|()| view)
}

struct Played<'a> {
    session: &'a Session,
    view: Option<&'a GameView>,
    inputs: &'a [PlayerInput<AnyInput>],
    recording: &'a Recording<Setup, AnyInput>,
}

impl Moment for Played<'_> {
    fn state(&self) -> Result<Vec<u8>, serde_json::Error> {
        self.session.game().to_json()
    }

    fn hash(&self) -> StateHash {
        self.session.game().hash()
    }

    fn inputs(&self) -> String {
        serde_json::to_string(self.inputs).unwrap_or_default()
    }

    /// With what the recording notes beside the inputs.
    fn events(&self) -> Vec<LogEntry> {
        let (now, setup) = (self.session.recording().summary(), self.recording.setup());
        let mut notes = Vec::new();
        for reload in setup.reloads.iter().filter(|reload| reload.after == now.ticks) {
            notes.extend(reload.edits.iter().map(|edit| {
                let lines = edit.patch.iter().flat_map(|patch| patch.lines().skip(2));
                let changed = lines.filter_map(|line| match line.split_at_checked(1)? {
                    ("-", old) => Some(Row::new("was", "").why(old.trim())),
                    ("+", new) => Some(Row::new("is now", "").why(new.trim())),
                    _ => None,
                });
                LogEntry::new("Reload", format!("{} is reloaded", edit.path)).with_rows(changed)
            }));
        }
        let switches = setup.switches.iter().filter(|switch| switch.after == now.ticks);
        notes.extend(
            switches.map(|it| LogEntry::new("Switch", format!("{} is loaded", it.experience))),
        );
        let cheats = setup.cheats.iter().filter(|cheat| cheat.after == Some(now.ticks));
        notes.extend(cheats.map(|it| LogEntry::new("Cheat", format!("`{}` is used", it.line))));
        let fault = self.recording.check(now.ticks, now.hash, now.outcome).err();
        let fault =
            fault.map(|fault| LogEntry::new("Recording", fault.to_string()).tone(Tone::Danger));
        let notes = notes.into_iter().map(|note| note.tone(Tone::Warning));
        self.session.game().log().into_iter().chain(notes).chain(fault).collect()
    }

    fn describe(&self, description: &mut Description) {
        match self.view {
            Some(view) => view.describe(self.session.game(), description),
            None => self.session.game().describe(description),
        }
    }

    fn describe_other(&self, state: &str, description: &mut Description) {
        self.session.game().describe_saved(state, description);
    }
}

/// Writes the page of a failure beside any earlier one, and returns its path. That it cannot be
/// written is only a warning, since the failure is the news.
pub(crate) fn write_failure(page: Result<Page, InspectError>, path: &Path) -> Option<String> {
    let numbered = (2..).map(|number| output::numbered(path, number));
    let path = [path.into()].into_iter().chain(numbered).find(|path| !path.exists())?;
    let written = page.map_err(CommandError::from);
    match written.and_then(|page| output::write(&path, page.to_html().as_bytes())) {
        Ok(()) => note!("wrote {}, which shows both states", path.display()),
        Err(CommandError(cause)) => note!("warning: there is no page of it: {cause}"),
    }
    path.is_file().then(|| path.display().to_string())
}
