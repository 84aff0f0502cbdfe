//! The menus: which there are, their rows, and what the rows say.

use v4_core::text::Translate;
use v4_present::{Control, Seat, Setup, StageChoice, Standing};

use super::App;
use super::bindings::keys_of;
use super::operators::Likeness;

/// How many can play at one machine.
pub(super) const LOCAL_PLAYERS: u8 = 2;
/// Of the operators, and of a leaderboard.
pub(super) const COLUMNS: usize = 12;
pub(super) const BOARD_ROWS: usize = 14;

pub(super) enum Screen {
    Loading,
    Failed(String),
    Title,
    Modes,
    /// With the places in the roster that earlier seats have taken, and a picture of everyone.
    Operators {
        taken: Vec<usize>,
        portraits: Vec<Likeness>,
    },
    /// Of the game that is about to be played.
    Briefing(Setup),
    Options,
    Keys(Seat),
    AwaitingKey(Seat, Control),
    /// With the rank of the player's own row.
    Board(Vec<Standing>, Option<usize>),
    /// Until every machine has loaded the game.
    Lobby,
    Paused,
    #[cfg(feature = "cheats")]
    Console,
    /// Over the game's last frame.
    Ended,
    Initials([u8; 3]),
    Ending,
}

pub(super) struct Page {
    pub screen: Screen,
    /// The row, operator or letter that is pointed at.
    pub row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Item {
    Continue,
    Start,
    Go,
    /// By its slot in the loadout.
    Gadget(usize),
    Players,
    Stage,
    Board,
    Modes,
    /// By its place in the menu.
    Playlist(usize),
    Options,
    ExtraHit,
    Music,
    Sounds,
    Shake,
    Language,
    Keys,
    KeysOf(Seat),
    Key(Seat, Control),
    ResetKeys,
    Resume,
    NextStage,
    Again,
    Title,
    Reload,
    Back,
    Quit,
}

/// One line of a menu.
pub(super) struct Row {
    pub label: String,
    pub value: Value,
}

pub(super) enum Value {
    None,
    Text(String),
    /// Left and right change it.
    Choice(String),
    /// The same, from 0 to 1.
    Gauge(f32),
}

const WAYS: [(Control, &str); 4] = [
    (Control::Up, "control-up"),
    (Control::Down, "control-down"),
    (Control::Left, "control-left"),
    (Control::Right, "control-right"),
];

impl App {
    pub(super) fn items(&self, screen: &Screen) -> Vec<Item> {
        let only = |applies: bool, item| applies.then_some(item);
        let items = match *screen {
            Screen::Title => vec![
                only(self.career().resume.is_some(), Item::Continue),
                Some(Item::Start),
                only(self.selected.max_players > 1, Item::Players),
                only(self.stages_open() > 1, Item::Stage),
                only(self.host.rankings().is_some(), Item::Board),
                Some(Item::Modes),
                Some(Item::Options),
                Some(Item::Quit),
            ],
            Screen::Modes => {
                let way_out = if self.still.is_some() { Item::Back } else { Item::Quit };
                (0..self.host.playlists().len())
                    .map(Item::Playlist)
                    .chain([way_out])
                    .map(Some)
                    .collect()
            }
            Screen::Briefing(_) => {
                let slots = self.host.programme().map_or(0, |it| it.loadout.slots());
                [Item::Go].into_iter().chain((0..slots).map(Item::Gadget)).map(Some).collect()
            }
            Screen::Options => {
                use Item::{Back, ExtraHit, Keys, Language, Music, Shake, Sounds};
                [ExtraHit, Music, Sounds, Shake, Language, Keys, Back].map(Some).into()
            }
            Screen::Keys(seat) => {
                let buttons = self.buttons().into_iter().map(|(control, _)| control);
                let keys =
                    WAYS.into_iter().map(|it| it.0).chain(buttons).map(|it| Item::Key(seat, it));
                [Item::KeysOf(seat)]
                    .into_iter()
                    .chain(keys)
                    .chain([Item::ResetKeys, Item::Back])
                    .map(Some)
                    .collect()
            }
            Screen::Failed(_) if self.breakdown.is_some() => vec![Some(Item::Quit)],
            Screen::Failed(_) => [Item::Back, Item::Reload, Item::Quit].map(Some).into(),
            Screen::Paused => {
                [Item::Resume, Item::Options, Item::Again, Item::Title, Item::Quit].map(Some).into()
            }
            Screen::Ended => {
                let first = if self.next_stage().is_some() { Item::NextStage } else { Item::Again };
                vec![
                    Some(first),
                    only(self.host.rankings().is_some(), Item::Board),
                    only(first == Item::Again, Item::Options),
                    Some(Item::Title),
                    Some(Item::Quit),
                ]
            }
            Screen::Lobby => vec![Some(Item::Options), Some(Item::Quit)],
            Screen::Ending => vec![Some(Item::Title)],
            _ => Vec::new(),
        };
        items.into_iter().flatten().filter(|item| self.is_offered_online(*item, screen)).collect()
    }

    /// The buttons that the mode has named, with those names.
    pub(super) fn buttons(&self) -> Vec<(Control, String)> {
        let named = self.host.labels().into_iter().filter(|it| it.0 >= Control::Primary);
        named.map(|(control, label)| (control, self.host.words.name(&label))).collect()
    }

    pub(super) fn row(&self, item: Item) -> Row {
        let (words, options) = (&self.host.words, &self.profile.options);
        let plain = |id| (words.say(id), Value::None);
        let choice = |id, value| (words.say(id), Value::Choice(value));
        let (label, value) = match item {
            Item::Continue => {
                let stage = self.career().resume.map(|setup| self.title_of(&setup.stage));
                (words.say("menu-continue"), Value::Text(stage.unwrap_or_default()))
            }
            Item::Start => plain("menu-start"),
            Item::Go => plain("menu-go"),
            Item::Gadget(slot) => choice(
                "menu-gadget",
                self.gadget_in(slot).map_or(words.say("gadget-none"), |it| words.name(&it.name)),
            ),
            Item::Players => choice("menu-players", self.players().to_string()),
            Item::Stage => choice("menu-stage", self.title_of(&self.selected.stage)),
            Item::Board => plain("menu-board"),
            Item::Modes => plain("menu-modes"),
            Item::Playlist(row) => (words.name(&self.host.playlists()[row].title), Value::None),
            Item::Options => plain("menu-options"),
            Item::ExtraHit => choice(
                "option-extra-hit",
                words.say(if options.extra_hit { "option-on" } else { "option-off" }),
            ),
            Item::Music => (words.say("option-music"), Value::Gauge(options.music.share())),
            Item::Sounds => (words.say("option-sounds"), Value::Gauge(options.sounds.share())),
            Item::Shake => (words.say("option-shake"), Value::Gauge(options.shake.share())),
            Item::Language => choice("option-language", words.say("language-name")),
            Item::Keys => plain("option-keys"),
            Item::KeysOf(seat) => choice("keys-player", seat.to_string()),
            Item::Key(seat, control) => {
                (self.name_of_control(control), Value::Text(self.names_of_keys(seat, control)))
            }
            Item::ResetKeys => plain("keys-reset"),
            Item::Resume => plain("menu-resume"),
            Item::NextStage => plain("menu-next-stage"),
            Item::Again => plain("menu-again"),
            Item::Title => plain("menu-title"),
            Item::Reload => plain("menu-reload"),
            Item::Back => plain("menu-back"),
            Item::Quit => plain("menu-quit"),
        };
        Row { label, value }
    }

    pub(super) fn name_of_control(&self, control: Control) -> String {
        let way = WAYS.iter().find(|it| it.0 == control).map(|it| self.host.words.say(it.1));
        way.or_else(|| Some(self.buttons().into_iter().find(|it| it.0 == control)?.1))
            .unwrap_or_default()
    }

    pub(super) fn names_of_keys(&self, seat: Seat, control: Control) -> String {
        Vec::from_iter(keys_of(&self.controls, seat, control).map(|it| it.name(&self.host.words)))
            .join(", ")
    }

    pub(super) fn title_of(&self, stage: &StageChoice) -> String {
        let stages = self.host.stages();
        match (stage.among(stages.iter().map(|it| &**it)), stage) {
            (Ok(at), _) => self.host.words.name(&stages[at]),
            (_, StageChoice::File(path)) => {
                path.rsplit(['/', '\\']).next().unwrap_or_default().into()
            }
            _ => String::new(),
        }
    }
}
