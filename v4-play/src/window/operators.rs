//! The screen on which players choose whom to be.

use glam::IVec2;
use v4_core::text::Translate;
use v4_present::{Align, Area, Blit, Color, Image, Scene};

use super::App;
use super::page::{COLUMNS, OperatorArt};
use super::screens::{FOOTER, SEAT_COLORS};
use super::widgets::{GOLD, MIDDLE, MUTED, Widgets};
use v4_demos::gallery::{self, PORTRAIT};

const CELL: IVec2 = IVec2::new(50, 58);
const OPERATOR_ROWS: usize = 3;
const GRID: IVec2 = IVec2::new(MIDDLE - CELL.x * COLUMNS as i32 / 2, 78);

/// The place in the roster that is shown at a pixel.
pub(super) fn operator_at(pixel: IVec2, chosen: usize) -> Option<usize> {
    let [column, row] = (pixel - GRID).div_euclid(CELL).to_array().map(|it| it as usize);
    (column < COLUMNS && row < OPERATOR_ROWS)
        .then(|| chosen - chosen % (COLUMNS * OPERATOR_ROWS) + row * COLUMNS + column)
}

impl App {
    pub(super) fn operators<'a>(
        &self,
        scene: &mut Scene<'a>,
        taken: &[usize],
        portraits: &'a [OperatorArt],
        chosen: usize,
    ) {
        let (words, color_of) =
            (&self.resources.words, |seat: usize| SEAT_COLORS[seat % SEAT_COLORS.len()]);
        scene.dim(190);
        let heading = words.with(
            "operators",
            &[("seat", (taken.len() + 1).into()), ("players", self.players().into())],
        );
        scene.text(
            heading.to_uppercase(),
            IVec2::new(MIDDLE, 34),
            Align::Center,
            2,
            color_of(taken.len()),
        );
        let first = chosen - chosen % (COLUMNS * OPERATOR_ROWS);
        for (at, portrait) in portraits.iter().enumerate().skip(first).take(COLUMNS * OPERATOR_ROWS)
        {
            let cell = IVec2::new((at % COLUMNS) as i32, ((at - first) / COLUMNS) as i32);
            let corner = GRID + CELL * cell;
            let seat =
                taken.iter().position(|it| *it == at).or((at == chosen).then_some(taken.len()));
            if let Some(seat) = seat {
                scene.fill(
                    Area::new(corner, CELL),
                    if at == chosen { color_of(taken.len()) } else { color_of(seat) },
                );
            }
            scene.fill(
                Area::new(corner + 2, CELL - 4),
                if seat.is_some() { Color::hex(0x4a4670) } else { Color::hex(0x2a2748) },
            );
            let feet = corner + IVec2::new(CELL.x / 2, CELL.y - 5);
            match (&portrait.figure, &portrait.face) {
                (Some(figure), _) => scene.image(figure.blit(at as u32, feet)),
                (_, Some(face)) => {
                    scene.image(Blit::new(face, corner + 2).part(Area::new(
                        (face.area().size - CELL + 4).max(IVec2::ZERO) / 2,
                        CELL - 4,
                    )))
                }
                _ => {}
            }
            if let Some(seat) = seat.filter(|_| self.players() > 1) {
                scene.text((seat + 1).to_string(), corner + 4, Align::Left, 1, color_of(seat));
            }
        }
        self.profile_of(scene, chosen, portraits[chosen].face.as_ref());
    }

    fn profile_of<'a>(&self, scene: &mut Scene<'a>, chosen: usize, face: Option<&'a Image>) {
        let (words, roster) = (&self.resources.words, &self.resources.roster);
        let (operator, corner) = (&roster.operators()[chosen], IVec2::new(20, FOOTER + 6));
        let rivals =
            operator.rivals().flat_map(|id| roster.find(id)).map(|it| words.name(it.name()));
        let rivals = Vec::from_iter(rivals);
        let rivals = words.with(
            "rivals",
            &[("count", rivals.len().into()), ("names", (&*rivals.join(", ")).into())],
        );
        let about =
            format!("{}   {rivals}", words.say(gallery::discipline(operator))).to_uppercase();
        scene.footer(FOOTER);
        face.into_iter().for_each(|face| scene.image(Blit::new(face, corner)));
        let line = |down| corner + IVec2::new(PORTRAIT + 12, down);
        scene.text(words.name(operator.name()).to_uppercase(), line(4), Align::Left, 2, GOLD);
        scene.text(words.name(operator.signature()), line(30), Align::Left, 1, Color::WHITE);
        scene.text(about, line(50), Align::Left, 1, MUTED);
    }
}
