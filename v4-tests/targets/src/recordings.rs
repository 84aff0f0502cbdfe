//! The game's modes, recorded on one target and played again on another.

use v4_core::content::Files;
use v4_core::{RecordingFile, Seat, Tick, gadgets, roster, takedowns};
use v4_host::{BoxError, Content, Host, HostError, PlayerInput, Session, Setup, StageChoice};
use v4_modes::WorldKind;

/// A stage is recorded until it ends, or for a minute, since qemu is slow.
const LONGEST: Tick = Tick(60 * 60);

fn host() -> Result<Host, HostError> {
    let plugins = [
        v4_mode_contra::plugin(),
        v4_mode_boss_gauntlet::plugin(),
        v4_stealth::plugin(),
        v4_tactical::plugin(),
        v4_tactics::plugin(),
        v4_arpg::plugin(),
        v4_rts::plugin(),
        v4_campaign::plugin(),
    ];
    let catalogues: [Files; 3] =
        [roster::default_files(), gadgets::default_files(), takedowns::default_files()];
    let content = catalogues.into_iter().fold(Content::new(&plugins), Content::with_built_in);
    Host::new(&content, WorldKind::DedicatedServer)
}

/// Has the bot play the last stage of each mode. The campaign's recording among the game's tests has the first, whole.
pub fn record_each_mode() -> Result<Vec<(String, Vec<u8>)>, BoxError> {
    let mut host = host()?;
    let modes = Vec::from_iter(host.modes().iter().map(|(id, _)| id.to_string()));
    let mut recordings = Vec::new();
    for mode in modes {
        host.load(&mode)?;
        if host.campaign().is_some() {
            continue;
        }
        let mut setup = host.setup(&mode)?;
        if host.stages().len() > 1 {
            setup.stage = StageChoice::Number(host.stages().len() as u32);
        }
        let mut session = Session::start(&mut host, setup)?;
        session.game_mut().start_bot(None)?;
        while !session.is_over() && session.ticks() < LONGEST {
            let command = session.game_mut().bot_input(Seat::FIRST);
            session.step(&[PlayerInput::Present(command)])?;
        }
        recordings.push((mode, session.recording().to_bytes()?));
    }
    Ok(recordings)
}

/// Plays a recording, checking each tick, and reports how it ended.
pub fn replay(bytes: &[u8]) -> Result<String, BoxError> {
    let file = RecordingFile::open(bytes)?;
    let (mut host, setup) = (host()?, file.setup::<Setup>()?);
    let mode = setup.mode.clone();
    host.load(&mode)?;
    let mut session = Session::start(&mut host, setup)?;
    session.replay(&mut host, &file.decode()?, |_, _| Ok::<_, HostError>(()))??;
    let end = session.recording().summary();
    Ok(format!("{mode}: {} after {} ticks, {}\n", end.outcome, end.ticks, end.hash))
}
