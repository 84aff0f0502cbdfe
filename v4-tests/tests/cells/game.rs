//! A mission to press buttons in.

use serde_json::{Value, json};
use v4_core::Seat;
use v4_core::content::Files;
use v4_core::{Key, PlayerInput, Simulation};
use v4_field::view::GenreView;
use v4_field::view::MissionView;
use v4_field::{Actor, ActorId, Event, Mission, Plan, Vec2, World, WorldMut};
use v4_gameplay::Grant;
use v4_host::Setup;
use v4_host::view::{Assets, Devices, Shown, View};
use v4_input::{Button, Pad};

/// A cell's files, to be changed before they are played.
pub(crate) struct Draft<G> {
    pub files: Files,
    pub setup: Setup,
    genre: std::marker::PhantomData<G>,
}

/// A pad, and the pixel that the mouse is on.
#[derive(Clone, Copy)]
pub(crate) struct Held {
    pub pad: Pad,
    pub pointer: Option<v4_field::IVec2>,
}

impl Held {
    pub(crate) fn with(self, button: Button) -> Held {
        Held { pad: self.pad.with(button), ..self }
    }
}

impl From<Pad> for Held {
    fn from(pad: Pad) -> Held {
        Held { pad, pointer: None }
    }
}

/// The pad whose stick points along a direction on the ground.
pub(crate) fn steering(way: Vec2) -> Pad {
    Pad::IDLE.with_stick(Vec2::new(way.x, -way.y))
}

pub(crate) struct Game<G: GenreView> {
    pub plan: Plan<G>,
    pub mission: Mission<G>,
    /// Buttons reach the mission through it, as a player's do.
    pub view: MissionView<G>,
    /// All so far, each with its tick.
    pub log: Vec<(u64, Event)>,
}

impl<G: GenreView> Draft<G> {
    pub(crate) fn shipped() -> Draft<G> {
        Draft {
            files: v4_field::default_files::<G>(),
            setup: Setup::new(G::MODE),
            genre: std::marker::PhantomData,
        }
    }

    pub(crate) fn edit(mut self, name: &str, change: impl FnOnce(&mut Value)) -> Draft<G> {
        let path = format!("{}/{name}.json", G::FOLDER);
        let mut json =
            serde_json::from_slice(&self.files.bytes(&path).expect("built in")).expect("JSON");
        change(&mut json);
        self.files = self.files.with(&path, serde_json::to_vec_pretty(&json).expect("JSON"));
        self
    }

    /// The cell's second mission.
    pub(crate) fn second() -> Draft<G> {
        let files = v4_field::default_files::<G>();
        let bytes = files.bytes(&format!("{}/level-2.json", G::FOLDER)).expect("built in");
        Draft::shipped().edit("level", |it| *it = serde_json::from_slice(&bytes).expect("JSON"))
    }

    /// Sets a value of the level, by its JSON pointer.
    pub(crate) fn set(self, pointer: &str, value: Value) -> Draft<G> {
        let (parent, key) = pointer.rsplit_once('/').expect("a pointer");
        self.edit("level", |level| match level.pointer_mut(parent).expect("it is there") {
            Value::Array(list) => list[key.parse::<usize>().expect("an index")] = value,
            object => object[key] = value,
        })
    }

    pub(crate) fn knob(self, name: &str, value: f32) -> Draft<G> {
        self.edit("director", |file| {
            let knob = &mut file["arms"][G::CELL.name()]["knobs"][name];
            assert!(knob.is_object(), "{name}");
            knob["start"] = json!(value);
        })
    }

    pub(crate) fn gadget(mut self, id: &str) -> Draft<G> {
        self.setup.gadgets.push(id.into());
        self
    }

    /// Friends have every verb of the cell.
    pub(crate) fn start(self) -> Game<G> {
        let plan = Plan::<G>::load(&self.files).expect("it is valid");
        let names = plan.gameplay().abilities().iter().map(|(name, _)| name);
        let verbs = names.filter(|name| name.as_str().starts_with(G::CELL.name()));
        let verbs = Vec::from_iter(verbs.cloned().map(Grant::Ability));
        let plan = plan.granting(verbs);
        let mission = Mission::start(&plan, &self.setup).expect("it starts");
        let view = MissionView::open(Shown::new(&mission, &plan), &mut Assets::new(self.files));
        Game { view: view.expect("its art is valid"), mission, plan, log: Vec::new() }
    }
}

impl<G: GenreView> Game<G> {
    pub(crate) fn world(&self) -> World<'_> {
        self.mission.world(&self.plan)
    }

    pub(crate) fn hero(&self) -> &Actor {
        self.view.focus(Shown::new(&self.mission, &self.plan)).expect("it is there")
    }

    /// By its place in the cast.
    pub(crate) fn part(&self, part: usize) -> &Actor {
        self.find(part).expect("it is there")
    }

    pub(crate) fn find(&self, part: usize) -> Option<&Actor> {
        self.world().actors().iter().find(|it| it.part() == Some(part))
    }

    pub(crate) fn edit<T>(&mut self, change: impl FnOnce(&mut WorldMut<'_>, ActorId) -> T) -> T {
        let hero = self.hero().id();
        self.mission.edit(&self.plan, |sim| change(sim, hero))
    }

    pub(crate) fn put_hero(&mut self, x: f32, y: f32) {
        self.edit(|sim, hero| sim.actor_mut(hero).expect("it is there").at = Vec2::new(x, y));
    }

    /// Some ticks of one command for the first seat, with no view in between.
    pub(crate) fn command(
        &mut self,
        command: &v4_field::Command<G::Action>,
        ticks: u32,
    ) -> &mut Self {
        for _ in 0..ticks {
            let events = self.mission.step(&self.plan, &[PlayerInput::Present(command.clone())]);
            let now = self.world().now().0;
            self.log.extend(events.into_iter().map(|event| (now, event)));
        }
        self
    }

    /// One tick, with what each seat holds.
    pub(crate) fn step(&mut self, seats: &[Held]) {
        let shown = Shown::new(&self.mission, &self.plan);
        let command = |(seat, held): (Seat, &Held)| {
            self.view.command(shown, seat, Devices::new(held.pad, held.pointer))
        };
        let inputs = Vec::from_iter(Seat::all(4).zip(seats).map(command).map(PlayerInput::Present));
        let events = self.mission.step(&self.plan, &inputs);
        self.view.observe(Shown::new(&self.mission, &self.plan), &events);
        let now = self.world().now().0;
        self.log.extend(events.into_iter().map(|it| (now, it)));
    }

    pub(crate) fn hold(&mut self, held: impl Into<Held>, ticks: u32) -> &mut Self {
        let held = held.into();
        (0..ticks).for_each(|_| self.step(&[held]));
        self
    }

    pub(crate) fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(Pad::IDLE, ticks)
    }

    /// It takes two ticks.
    pub(crate) fn tap(&mut self, button: Button) -> &mut Self {
        self.hold(Pad::IDLE.with(button), 1).wait(1)
    }

    pub(crate) fn at(&self, button: Button, point: impl Into<Vec2>) -> Held {
        Held { pad: Pad::IDLE.with(button), pointer: Some(self.view.pixel_of(point.into())) }
    }

    pub(crate) fn click(&mut self, button: Button, point: impl Into<Vec2>) -> &mut Self {
        self.hold(self.at(button, point), 1).wait(1)
    }

    /// How far the hero gets to the south in a quarter of a second, with a button held.
    pub(crate) fn stride(&mut self, button: Option<Button>) -> f32 {
        let from = self.hero().at;
        self.hold(button.into_iter().fold(steering(Vec2::Y), Pad::with), 15).hero().at.y - from.y
    }

    /// Returns the ticks that it took.
    #[track_caller]
    pub(crate) fn until(&mut self, holds: impl Fn(&Self) -> bool) -> u32 {
        (0..7200).find(|ticks| holds(self.wait((*ticks).min(1)))).expect("it comes to hold")
    }

    /// The tick of the first such event.
    pub(crate) fn when(&self, is_it: impl Fn(&Event) -> bool) -> Option<u64> {
        self.log.iter().find(|it| is_it(&it.1)).map(|it| it.0)
    }

    pub(crate) fn has_used(&self, verb: &str) -> bool {
        self.when(|it| matches!(it, Event::Verb { verb: used, .. } if *used == Key::new(verb)))
            .is_some()
    }
}

#[track_caller]
pub(crate) fn assert_near(value: f32, expected: f32, within: f32) {
    assert!((value - expected).abs() <= within, "{value} is not within {within} of {expected}");
}
