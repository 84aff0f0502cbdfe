//! The rows of each menu, and what they say.

use super::App;
use super::bindings::keys_of;
use v4_core::Seat;
use v4_core::text::Translate;
use v4_host::StageChoice;
use v4_input::Control;

use super::page::{Item, Row, Screen, Value};

const WAYS: [(Control, &str); 4] = [
    (Control::Up, "control-up"),
    (Control::Down, "control-down"),
    (Control::Left, "control-left"),
    (Control::Right, "control-right"),
];

impl App {
    /// The controls that the mode has named for the first seat, with those names as they are written.
    pub(super) fn named_controls(&self) -> Vec<(Control, String)> {
        let binds = self.host.world().on_seat::<v4_input::InputBind>(Seat::FIRST);
        binds.filter_map(|bind| Some((bind.control, bind.label.clone()?))).collect()
    }

    pub(super) fn items(&self, screen: &Screen) -> Vec<Item> {
        let only = |applies: bool, item| applies.then_some(item);
        let items = match *screen {
            Screen::Title => vec![
                only(self.career().resume.is_some(), Item::Continue),
                Some(Item::Start),
                only(self.selected.max_players > 1, Item::Players),
                only(self.stages_open() > 1, Item::Stage),
                only(self.host.leaderboard().is_some(), Item::Board),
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
                let slots = self.host.mode_info().map_or(0, |it| it.loadout.slots());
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
                    only(self.host.leaderboard().is_some(), Item::Board),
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
        let named = self.named_controls().into_iter().filter(|it| it.0 >= Control::Primary);
        named.map(|(control, label)| (control, self.resources.words.name(&label))).collect()
    }

    pub(super) fn row(&self, item: Item) -> Row {
        let (words, options) = (&self.resources.words, &self.profile.options);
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
        let way = WAYS.iter().find(|it| it.0 == control).map(|it| self.resources.words.say(it.1));
        way.or_else(|| Some(self.buttons().into_iter().find(|it| it.0 == control)?.1))
            .unwrap_or_default()
    }

    pub(super) fn names_of_keys(&self, seat: Seat, control: Control) -> String {
        Vec::from_iter(
            keys_of(&self.controls, seat, control).map(|it| it.name(&self.resources.words)),
        )
        .join(", ")
    }

    pub(super) fn title_of(&self, stage: &StageChoice) -> String {
        let stages = self.host.stages();
        match (stage.among(stages.iter().map(|it| &**it)), stage) {
            (Ok(at), _) => self.resources.words.name(&stages[at]),
            (_, StageChoice::File(path)) => {
                path.rsplit(['/', '\\']).next().unwrap_or_default().into()
            }
            _ => String::new(),
        }
    }
}
