//! What the front end adds to a game's view: the operators' colours, and the mark of cheats.

use glam::IVec2;
use v4_core::Seat;
use v4_core::roster::{Operator, Palette};
use v4_host::view::{Costume, GameView, Viewer};
use v4_host::{Game, Host, Session, Setup};
use v4_present::{Align, CANVAS, Color, Livery, Scene, palette};

use crate::exit::CommandError;
use crate::resources::Resources;

pub(crate) fn livery(operator: &Operator) -> Livery {
    let Palette { cloth, hair, skin, .. } = operator.palette();
    let colors = [cloth.0, hair.0, skin.0].map(|[r, g, b]| Color { r, g, b, a: u8::MAX });
    Livery::new(operator.figure(), colors)
}

/// The view of a game of the loaded mode, with each seat dressed as the setup's operator.
pub(crate) fn open(
    host: &Host,
    resources: &mut Resources,
    game: &dyn Game,
    setup: &Setup,
) -> Result<GameView, CommandError> {
    let mut view = GameView::open(host, game, &mut resources.assets)?;
    for (seat, id) in Seat::all(setup.players).zip(&setup.operators) {
        // A recording may name one that this roster lacks, who then wears the seat's own colours.
        if let Ok(operator) = resources.roster.find(id) {
            view.dress(seat, livery(operator));
        }
    }
    if resources.is_3d {
        let costume = |(seat, id): (usize, &String)| match resources.looks.character.get(seat) {
            Some(path) => Some(Costume::Model(path.clone())),
            None => resources
                .roster
                .find(id)
                .ok()
                .map(|operator| Costume::Operator(operator.clone().into())),
        };
        let costumes = Vec::from_iter(setup.operators.iter().enumerate().map_while(costume));
        view.show_in_3d(game, &mut resources.assets, &costumes)?;
    } else if let Some(reason) = resources.why_not_3d.take_if(|_| view.has_3d()) {
        note!("{reason}");
    }
    Ok(view)
}

/// The same for a session's game. What is wrong with its art goes to standard error.
pub(crate) fn open_session(
    host: &Host,
    resources: &mut Resources,
    session: &Session,
) -> Result<GameView, CommandError> {
    let view = open(host, resources, session.game(), session.setup())?;
    // A view may paint its level when it is first drawn, which belongs with loading.
    view.backdrop(session.game(), Viewer::default());
    view.warnings().iter().for_each(|warning| note!("warning: {warning}"));
    Ok(view)
}

/// The game with its HUD.
pub(crate) fn draw<'a>(view: &'a GameView, session: &'a Session, viewer: Viewer<'_>) -> Scene<'a> {
    let mut scene = view.draw(session.game(), viewer);
    if session.has_cheated() {
        let mark = viewer.words.say("cheats-used").to_uppercase();
        scene.text(mark, IVec2::new(CANVAS.x / 2, 46), Align::Center, 1, palette::ALARM);
    }
    scene
}
