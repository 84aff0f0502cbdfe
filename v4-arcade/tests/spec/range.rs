//! A firing range: a small stage written in world units, and a battle on it.

use std::sync::{Arc, LazyLock};

use glam::{IVec2, Vec2};
use v4_arcade::{Battle, Event, Hero, Kit, Mission, Rules, Stage, default_files};
use v4_core::Seat;
use v4_core::content::Files;
use v4_core::{PlayerInput, Simulation};
use v4_host::Setup;
use v4_input::{Button, Pad};

pub(crate) const VERBS: [&str; 3] = ["Shoot", "Jump", "DropPlatform"];
const HEIGHT: i32 = 1000;
/// Where the first hero starts.
pub(crate) const START: IVec2 = IVec2::new(300, 100);

pub(crate) static RULES: LazyLock<Arc<Rules>> =
    LazyLock::new(|| Rules::load(&default_files()).expect("built in").into());

/// The built-in files, with `from` replaced in one of them.
pub(crate) fn edited(path: &str, from: &str, to: &str) -> Files {
    let file = default_files().document(path).expect("built in");
    assert!(file.text().contains(from), "{path} has no {from}");
    default_files().with(path, file.text().replace(from, to).into_bytes())
}

pub(crate) fn hero(rules: &Rules) -> Hero {
    let kit = VERBS.into_iter().fold(Kit::standard(rules, "Arcade"), Kit::ability);
    Hero::new(rules, Seat::FIRST, &kit).expect("built in")
}

/// An object from left, bottom, right and top, with any properties.
pub(crate) fn thing(
    class: &str,
    [left, bottom, right, top]: [i32; 4],
    properties: &[(&str, &str)],
) -> String {
    let properties: String = properties
        .iter()
        .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#))
        .collect();
    let (y, width, height) = (HEIGHT - top, right - left, top - bottom);
    format!(
        r#"<object type="{class}" x="{left}" y="{y}" width="{width}" height="{height}"><properties>{properties}</properties></object>"#
    )
}

pub(crate) fn block(class: &str, edges: [i32; 4]) -> String {
    thing(class, edges, &[])
}

pub(crate) fn point(class: &str, x: i32, y: i32) -> String {
    block(class, [x, y, x, y])
}

/// Level ground under all of the range.
pub(crate) fn floor() -> String {
    block("solid", [0, 0, 8000, 100])
}

pub(crate) fn stick(x: i8, y: i8) -> Pad {
    Pad::IDLE.with_stick(Vec2::new(x.into(), y.into()))
}

pub(crate) fn jump() -> Pad {
    Pad::IDLE.with(Button::Secondary)
}

pub(crate) fn fire() -> Pad {
    Pad::IDLE.with(Button::Primary)
}

pub(crate) struct Range {
    pub mission: Mission,
    pub battle: Battle,
}

impl Range {
    pub(crate) fn new(objects: &[String]) -> Range {
        Range::with(RULES.clone(), &VERBS, 1, objects)
    }

    pub(crate) fn with(
        rules: Arc<Rules>,
        verbs: &[&str],
        players: u8,
        objects: &[String],
    ) -> Range {
        let objects = point("start", START.x, START.y) + &objects.concat();
        let map = format!(
            r#"<map width="160" height="20" tilewidth="50" tileheight="50"><objectgroup>{objects}</objectgroup></map>"#
        );
        let stage =
            Stage::load(&Files::default().with("range.tmx", map.into_bytes()), "range.tmx", &rules);
        let mission = Mission::new(
            rules,
            stage.expect("the range is a valid map"),
            "Arcade",
            verbs.iter().copied(),
        );
        let mut setup = Setup::new("Range");
        setup.players = players;
        Range { battle: Battle::start(&mission, &setup).expect("a valid setup"), mission }
    }

    /// Holds the pads for so many ticks.
    pub(crate) fn play(&mut self, pads: &[Pad], ticks: u32) -> Vec<Event> {
        let inputs: Vec<_> = pads.iter().copied().map(PlayerInput::Present).collect();
        (0..ticks).flat_map(|_| self.battle.step(&self.mission, &inputs)).collect()
    }

    pub(crate) fn hold(&mut self, pad: Pad, ticks: u32) -> Vec<Event> {
        self.play(&[pad], ticks)
    }

    /// Holds the pad until `done`, for ten seconds at most.
    pub(crate) fn until(&mut self, pad: Pad, done: impl Fn(&Hero) -> bool) {
        for _ in 0..600 {
            if done(self.hero()) {
                return;
            }
            self.hold(pad, 1);
        }
        panic!("it never happened: {:?}", self.hero());
    }

    /// The greatest height that the feet reach while the pad is held.
    pub(crate) fn peak(&mut self, pad: Pad, ticks: u32) -> i32 {
        let height = |_| {
            self.hold(pad, 1);
            self.feet().y
        };
        (0..ticks).map(height).max().unwrap_or_default()
    }

    pub(crate) fn hero(&self) -> &Hero {
        &self.battle.heroes()[0]
    }

    pub(crate) fn feet(&self) -> IVec2 {
        self.hero().feet()
    }

    /// The health of each enemy, from left to right.
    pub(crate) fn healths(&self) -> Vec<u32> {
        let mut enemies: Vec<_> = self.battle.enemies().collect();
        enemies.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
        enemies.into_iter().map(|(_, health)| health).collect()
    }
}
