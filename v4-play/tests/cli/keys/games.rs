//! Games that are played once on the built-in content, and then again on edited content.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

use v4_canvas::Canvas;
use v4_core::content::Files;
use v4_core::text::{Argument, Translate};
use v4_core::{Outcome, PlayerInput, Provenance, Seat};
use v4_host::view::{Assets, GameView, Viewer};
use v4_host::{
    AnyInput, BoxError, Content, Game, Host, Pilot, PilotKind, Plugin, Setup, StageChoice,
};
use v4_mixer::{FILE_VOLUMES, Mixer};
use v4_modes::WorldKind;
use v4_present::{Color, Livery};

/// A game is compared at every eleventh tick, or less often if that would be more times than this.
const MOST_LOOKS: usize = 300;
const SAMPLES_A_TICK: u32 = 16;

/// What is compared.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Watch {
    /// The state.
    Rules,
    /// The pictures, the sound, and what the menus are given.
    Senses,
}

pub(super) struct Scenario {
    setup: Setup,
    pilot: PilotKind,
    most_ticks: usize,
    livery: Option<Livery>,
    /// These three are of the built-in content.
    inputs: OnceLock<Vec<Vec<PlayerInput<AnyInput>>>>,
    rules: OnceLock<Vec<u64>>,
    senses: OnceLock<Vec<u64>>,
}

impl Scenario {
    pub(super) fn new(mode: &str, stage: u32, pilot: PilotKind, most_ticks: usize) -> Scenario {
        let mut setup = Setup::new(mode);
        setup.stage = StageChoice::Number(stage);
        let (inputs, rules, senses) = Default::default();
        let livery = Some(Livery::new(1, [Color::WHITE; 3]));
        Scenario { setup, pilot, most_ticks, livery, inputs, rules, senses }
    }

    /// With no operator, whose colours would hide the hero's own.
    pub(super) fn undressed(self) -> Scenario {
        Scenario { livery: None, ..self }
    }

    pub(super) fn with(mut self, change: impl FnOnce(&mut Setup)) -> Scenario {
        change(&mut self.setup);
        self
    }

    /// Whether the same commands give something else on `edited`. It stops at the first difference.
    pub(super) fn differs(
        &self,
        built_in: &mut Loaded,
        edited: &mut Loaded,
        watch: Watch,
    ) -> Result<bool, BoxError> {
        if watch == Watch::Rules && self.provenance(edited)? == self.provenance(built_in)? {
            return Ok(false);
        }
        self.inputs.get_or_init(|| self.record(built_in).expect("it is built in"));
        let known = if watch == Watch::Rules { &self.rules } else { &self.senses };
        let known = known.get_or_init(|| {
            let mut hashes = Vec::new();
            let mut keep = |hash| {
                hashes.push(hash);
                true
            };
            self.replay(built_in, watch, &mut keep).expect("it is built in");
            hashes
        });
        let mut known = known.iter();
        Ok(!self.replay(edited, watch, &mut |hash| known.next() == Some(&hash))?)
    }

    pub(super) fn provenance(&self, loaded: &mut Loaded) -> Result<Provenance, BoxError> {
        Ok(loaded.start(&self.setup)?.provenance())
    }

    /// Starts the game and its view, for the sake of their errors.
    pub(super) fn open(&self, loaded: &mut Loaded) -> Result<(), BoxError> {
        let game = loaded.start(&self.setup)?;
        Ok(GameView::open(&loaded.host, &*game, &mut loaded.assets).map(drop)?)
    }

    fn record(&self, loaded: &mut Loaded) -> Result<Vec<Vec<PlayerInput<AnyInput>>>, BoxError> {
        let (mut game, mut ticks) = (loaded.start(&self.setup)?, Vec::new());
        game.start_bot(None)?;
        let pilot = |seat| Pilot::new(self.pilot, self.setup.seed, seat);
        let mut pilots = Vec::from_iter(Seat::all(self.setup.players).map(pilot));
        while game.outcome() == Outcome::Running && ticks.len() < self.most_ticks {
            let inputs =
                pilots.iter_mut().map(|pilot| PlayerInput::Present(pilot.input(&mut *game)));
            let inputs = Vec::from_iter(inputs);
            game.step(&inputs)?;
            ticks.push(inputs);
        }
        Ok(ticks)
    }

    /// Gives `goes_on` a hash for each tick that is compared, and returns whether it took them all.
    fn replay(
        &self,
        loaded: &mut Loaded,
        watch: Watch,
        goes_on: &mut dyn FnMut(u64) -> bool,
    ) -> Result<bool, BoxError> {
        let mut game = loaded.start(&self.setup)?;
        let Loaded { host, assets, canvas, .. } = loaded;
        let open = || GameView::open(host, &*game, assets);
        let mut view = (watch == Watch::Senses).then(open).transpose()?;
        if let Some((view, livery)) = view.as_mut().zip(self.livery) {
            view.dress(Seat::FIRST, livery);
        }
        let mut mixer = Mixer::new(60 * SAMPLES_A_TICK);
        let ticks = self.inputs.get().map_or(&[][..], Vec::as_slice);
        let between_looks = (ticks.len() / MOST_LOOKS).max(11) | 1;
        let mut hasher = DefaultHasher::new();
        if view.is_some() {
            menus(host).hash(&mut hasher);
        }
        for (tick, inputs) in ticks.iter().enumerate() {
            game.step(inputs)?;
            if let Some(view) = &mut view {
                mixer.play(view.update(&*game), FILE_VOLUMES);
                mixer.samples(SAMPLES_A_TICK).for_each(|sample| sample.hash(&mut hasher));
            }
            if tick % between_looks != 0 && tick + 1 != ticks.len() {
                continue;
            }
            match &mut view {
                None => game.hash().hash(&mut hasher),
                Some(view) => {
                    canvas.render(&view.draw(&*game, Viewer::new(&Arguments)));
                    hasher.write(canvas.pixels().as_flattened());
                }
            }
            if !goes_on(hasher.finish()) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Shows a message as its arguments, so that a change to one reaches the picture.
struct Arguments;

impl Translate for Arguments {
    fn find(&self, _: &str, arguments: &[(&str, Argument<'_>)]) -> Option<String> {
        let show = |(_, value): &(&str, Argument<'_>)| match value {
            Argument::Text(text) => (*text).to_owned(),
            other => format!("{other:?}"),
        };
        (!arguments.is_empty()).then(|| arguments.iter().map(show).collect())
    }
}

/// What the front end takes from the loaded mode to show, or to read keys by.
fn menus(host: &Host) -> String {
    let info = host.mode_info().map(|info| (&info.ending, &info.briefing));
    let briefings = host.campaign().map(|campaign| {
        Vec::from_iter(campaign.chapters().iter().map(|chapter| chapter.briefing.clone()))
    });
    format!("{:?}", (host.stages(), host.controls(), info, briefings))
}

/// A host on some content.
pub(super) struct Loaded {
    host: Host,
    assets: Assets,
    canvas: Canvas,
    mode: String,
}

impl Loaded {
    pub(super) fn new(plugins: &[Plugin], files: &Files) -> Result<Loaded, BoxError> {
        let content = Content::new(plugins).with_files(files.clone());
        Ok(Loaded {
            host: Host::new(&content, WorldKind::Standalone)?,
            assets: Assets::new(files.clone()),
            canvas: Canvas::new(&v4_canvas::default_files())?,
            mode: String::new(),
        })
    }

    fn start(&mut self, setup: &Setup) -> Result<Box<dyn Game>, BoxError> {
        if self.mode != setup.mode {
            self.mode.clear();
            self.host.load(&setup.mode)?;
            self.mode.clone_from(&setup.mode);
        }
        self.host.enter(setup)?;
        Ok(self.host.launch(setup)?)
    }
}
