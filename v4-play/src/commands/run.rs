use std::process::ExitCode;

use glam::Vec2;
use v4_core::{PlayerInput, Rng};
use v4_present::{Button, Pad, Seat};

use crate::capture::Capture;
use crate::cli::{Input, Run};
use crate::exit::Stop;
use crate::host::Host;
use crate::output::{self, Style};
use crate::session::Session;

/// Random input has a stream of its own, so that it does not mirror the game's chance.
const INPUT_STREAM: u64 = 1;
/// Random input changes about as often as a restless person's.
const CHANGES: f32 = 0.12;

pub(super) fn run(mut host: Host, options: &Run, style: Style) -> Result<ExitCode, Stop> {
    let setup = host.setup(&options.mode, &options.choices)?;
    options.choices.record.iter().try_for_each(|path| output::check_writable(path))?;
    host.load(&setup.mode)?;
    let mut capture = Capture::new(&options.pictures, &host)?;
    let mut rng = Rng::with_stream(setup.seed, INPUT_STREAM);
    let mut session = Session::start(&host, setup)?;
    session.warn();
    match (options.input, options.route.as_deref()) {
        (Input::Bot, route) => session.game.start_bot(route)?,
        (_, Some(_)) => return Err("--route is only for --input bot".into()),
        (_, None) => {}
    }
    let mut pads = vec![PlayerInput::Present(Pad::IDLE); session.players().into()];
    capture.watch(&session);
    while session.ticks().0 < options.ticks && !session.is_over() {
        for (seat, pad) in Seat::all(session.players()).zip(&mut pads) {
            match options.input {
                Input::Bot => *pad = PlayerInput::Present(session.game.bot_pad(seat)),
                Input::Random if rng.chance(CHANGES) => {
                    *pad = PlayerInput::Present(random_pad(&mut rng))
                }
                Input::Random | Input::Idle => {}
            }
        }
        session.step(&pads);
        capture.watch(&session);
    }
    options.choices.record.iter().try_for_each(|path| session.save(path))?;
    capture.finish(&session)?;
    let report = session.report();
    style.print(&report, &report.to_string());
    Ok(ExitCode::SUCCESS)
}

/// It leans forward, so that it sees more of a stage than the first screen.
fn random_pad(rng: &mut Rng) -> Pad {
    let stick = Vec2::new(rng.between(-1.0..2.0), rng.between(-1.0..1.0));
    let buttons = [(Button::Primary, 0.6), (Button::Secondary, 0.4), (Button::Modifier, 0.1)];
    let held = buttons.into_iter().filter(|(_, odds)| rng.chance(*odds));
    held.fold(Pad::IDLE.with_stick(stick), |pad, (button, _)| pad.with(button))
}
