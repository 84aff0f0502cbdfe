//! `v4 feel`: times the frames of a real game, each as the window would make it at 1080p.

use std::process::ExitCode;
use std::time::Duration;

use glam::IVec2;
use serde_json::json;
use v4_core::PlayerInput;
use v4_core::Seat;
use v4_core::feel::{Statistic, Suite};
use v4_host::FeelGate;
use v4_host::view::Viewer;

use crate::cli::Feel;
use crate::exit::{CommandError, DOES_NOT_HOLD};
use crate::resources::Loaded;
use crate::style::Style;
use crate::{graphics, view};
use v4_canvas::Canvas;
use v4_host::Host;
use v4_host::Session;
use v4_render::{Gpu, Quality, Renderer};

const WINDOW: IVec2 = IVec2::new(1920, 1080);

pub(super) fn feel(
    mut loaded: Loaded,
    options: &Feel,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let mut gate = gate_of(&mut loaded.host, &options.mode)?;
    gate.setup.stage = options.stage.clone().unwrap_or(gate.setup.stage);
    let start = crate::clock::now();
    let found = graphics::choose(loaded.resources.looks.view, || Ok((Gpu::headless()?, ())))?;
    let mut renderer = found.ok().map(|(gpu, ())| Renderer::new(gpu, Quality::Fine));
    loaded.resources.is_3d = renderer.is_some();
    let (suite, parts) =
        measure(&mut loaded, &gate, renderer.as_mut(), || crate::clock::now() - start)?;
    let [step, draw] = [parts.steps, parts.draws]
        .map(|time| time.as_secs_f64() * 1000.0 / f64::from(gate.frames.0));
    let Parts { draw_calls, triangles, .. } = parts;
    let (metric, passes) = (&suite.metrics()[0], suite.passes());
    let [average, p95, max] = [Statistic::Average, Statistic::P95, Statistic::Max]
        .map(|it| metric.get(it).unwrap_or(0.0));
    let (name, frames, budget) = (metric.name(), metric.sample_count(), metric.budget());
    let report = json!({
        "metric": name, "frames": frames, "avg_ms": average, "p95_ms": p95, "max_ms": max,
        "budget_ms": budget, "passes": passes, "step_ms": step, "draw_ms": draw,
        "draw_calls": draw_calls, "triangles": triangles,
    });
    let verdict = if passes { "passes" } else { "FAILS" };
    let text = format!(
        "{name} {verdict}: over {frames} frames, average {average:.2} ms, p95 {p95:.2} ms, maximum {max:.2} ms; the budget is {budget} ms"
    );
    let calls = if draw_calls > 0 {
        format!(
            " (the processor's part, of up to {draw_calls} draw calls and {triangles} triangles)"
        )
    } else {
        String::new()
    };
    style.print(
        &report,
        &format!("{text}\non average, a step takes {step:.2} ms and drawing {draw:.2} ms{calls}"),
    );
    Ok(if passes { ExitCode::SUCCESS } else { DOES_NOT_HOLD.into() })
}

fn gate_of(host: &mut Host, mode: &str) -> Result<FeelGate, CommandError> {
    let id = host.setup(mode)?.mode;
    host.load(&id)?;
    Ok(host
        .mode_info()
        .and_then(|it| it.feel_gate.clone())
        .ok_or(format!("`{id}` has no feel gate"))?)
}

/// What the frames took in all, and the most that one drew in 3D.
#[derive(Clone, Copy, Default)]
struct Parts {
    steps: Duration,
    draws: Duration,
    draw_calls: usize,
    triangles: usize,
}

/// `clock` is read before each frame, after its step, and at its end. The bot's thinking is left out, as a person's is.
fn measure(
    Loaded { host, resources }: &mut Loaded,
    gate: &FeelGate,
    mut renderer: Option<&mut Renderer>,
    mut clock: impl FnMut() -> Duration,
) -> Result<(Suite, Parts), CommandError> {
    let mut parts = Parts::default();
    let (mut session, mut canvas) =
        (Session::start(host, gate.setup.clone())?, Canvas::new(host.files())?);
    let mut view = view::open_session(host, resources, &session)?;
    let (mut window, mut frames) = (vec![0; WINDOW.element_product() as usize], Vec::new());
    session.game_mut().start_bot(None)?;
    // The renderer takes in the level, as it does while a game loads.
    if let Some((renderer, space)) =
        renderer.as_mut().zip(view.backdrop(session.game(), Viewer::default()).space())
    {
        renderer.rehearse(space, Some(graphics::overlay(&canvas)), WINDOW);
    }
    for tick in 0..gate.lead_in.0 + gate.frames.0 {
        let seats = Seat::all(session.players());
        let inputs: Vec<_> =
            seats.map(|seat| PlayerInput::Present(session.game_mut().bot_input(seat))).collect();
        if session.is_over() {
            return Err(format!(
                "the game ended after {tick} ticks, before all its frames were timed"
            )
            .into());
        } else if tick < gate.lead_in.0 {
            session.step(&inputs)?;
            view.update(session.game());
            continue;
        }
        let start = clock();
        session.step(&inputs)?;
        let stepped = clock();
        std::hint::black_box(view.update(session.game()));
        let scene = view::draw(&view, &session, Viewer::new(&resources.words));
        canvas.render(&scene);
        match renderer.as_mut().zip(scene.space()) {
            Some((renderer, space)) => {
                renderer.rehearse(space, Some(graphics::overlay(&canvas)), WINDOW);
                parts.draw_calls = parts.draw_calls.max(renderer.stats().draw_calls);
                parts.triangles = parts.triangles.max(renderer.stats().triangles);
            }
            None => canvas.enlarge(std::hint::black_box(&mut window), WINDOW),
        }
        let end = clock();
        (parts.steps, parts.draws) =
            (parts.steps + (stepped - start), parts.draws + (end - stepped));
        frames.push((end - start).as_secs_f64() * 1000.0);
    }
    let mut suite = Suite::default();
    suite.register(gate.metric.clone())?;
    suite.record(gate.metric.name(), frames)?;
    Ok((suite, parts))
}

#[cfg(all(test, feature = "contra"))]
mod tests {
    use v4_core::Ticks;

    use super::*;
    use crate::content;

    fn contra() -> (Loaded, FeelGate) {
        let content = content::load(&content::built_in_plugins(), None).expect("built in");
        let mut host =
            Loaded::new(&content, None, v4_modes::WorldKind::Standalone).expect("built in");
        let gate = gate_of(&mut host.host, "Arcade.Contra").expect("it has one");
        (host, gate)
    }

    #[test]
    fn the_gate_fails_once_more_than_one_frame_in_twenty_is_slow() {
        let (mut host, mut gate) = contra();
        (gate.lead_in, gate.frames) = (Ticks(10), Ticks(40));
        for (slow, passes) in [(2, true), (3, false)] {
            let (mut readings, mut time) = (0, Duration::ZERO);
            let clock = || {
                readings += 1;
                time += Duration::from_millis(if readings <= 3 * slow { 9 } else { 8 });
                time
            };
            let (suite, _) = measure(&mut host, &gate, None, clock).unwrap();
            assert_eq!((suite.passes(), suite.metrics()[0].sample_count()), (passes, 40));
        }
    }

    #[test]
    fn a_frame_that_really_stalls_fails_a_short_gate() {
        let ((mut host, mut gate), start, mut readings) = (contra(), crate::clock::now(), 0);
        (gate.lead_in, gate.frames) = (Ticks::ZERO, Ticks(10));
        let clock = || {
            readings += 1;
            std::thread::sleep(Duration::from_millis(if readings == 8 { 20 } else { 0 }));
            crate::clock::now() - start
        };
        assert!(!measure(&mut host, &gate, None, clock).unwrap().0.passes());
    }
}
