use std::fmt;

use glam::{IVec2, Vec2, Vec3};
use v4_animation::figure::Outfit;
use v4_core::Seat;
use v4_core::content::{Files, Findings};
use v4_core::inspect::Description;
use v4_core::roster::Representation;
use v4_host::Plugin;
use v4_host::view::{Assets, Costume, Devices, Projection, Shown, View, Viewer};
use v4_input::Pad;
use v4_present::{Audio, Livery, Readout, Scene, Sprite};

use super::effects::Effects;
use super::scenery::Scenery;
use super::space::{Cast, Lens, Set, SpaceView, Wardrobe};
use super::{GenreView, Hud, Input, Painter};
use crate::plugin::{check_each, register};
use crate::{Actor, Command, Event, Mission, STOREY, Square, World, at_height, default_files};

/// A genre for a host, with its view. It publishes the mode that the genre's `mode.json` describes,
/// and a feature with its cell's name.
pub const fn plugin<G: GenreView>() -> Plugin {
    let plugin = Plugin::new(default_files::<G>, register::<G>, check::<G>);
    #[cfg(feature = "schema")]
    let plugin = plugin.with_formats(super::formats::formats::<G>);
    plugin.with_view::<MissionView<G>>()
}

/// Reads a genre's rules and its art, starts its level, and reports every fault.
pub fn check<G: GenreView>(files: &Files) -> Result<(), Findings> {
    check_each::<G>(files, |plan, found| {
        if !G::DRAWS_FIGURES {
            found.take(super::level_art::find_undrawn(&plan.file));
        }
        found.take(Scenery::load(
            &plan.file,
            &plan.rules.level,
            G::FRAMING,
            &Assets::new(files.clone()),
        ));
    })
}

/// How far the player can point in 3D, in metres.
const POINTING: f32 = 150.0;

/// The built-in figure for an operator's representation, such as `cobra/suit`, by its last part.
fn outfit_for(representation: &str) -> Option<Outfit> {
    match &*representation.rsplit('/').next()?.to_lowercase() {
        "arms" | "kit" => Some(Outfit::Operator),
        "suit" => Some(Outfit::Suit),
        "figure" | "unit" => Some(Outfit::Soldier),
        "hero" => Some(Outfit::Duelist),
        _ => None,
    }
}

/// What the view remembers of one seat's player.
#[derive(Default)]
struct Player<Ui> {
    ui: Ui,
    /// The pad of the tick before, to tell a press from a hold.
    pad: Pad,
    pointer: Option<IVec2>,
}

/// The camera, art, sparks and controls of a [`Mission`].
pub struct MissionView<G: GenreView> {
    scenery: Scenery,
    effects: Effects,
    /// By seat.
    players: Vec<Player<G::Ui>>,
    /// The seat whose interface is drawn: the first that has been given a command here.
    own: Option<Seat>,
}

impl<G: GenreView> fmt::Debug for MissionView<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MissionView").field(&G::MODE).finish()
    }
}

impl<G: GenreView> MissionView<G> {
    /// The pixel of the canvas at which a point of the ground is shown now.
    pub fn pixel_of(&self, point: Vec2) -> IVec2 {
        let in_space = self
            .scenery
            .space
            .as_ref()
            .and_then(|view| view.lens.camera(1.0).pixel_of(at_height(point, 0.0)));
        in_space.map_or(self.scenery.camera.pixel_of(point), |pixel| pixel.as_ivec2())
    }

    /// The place in the world that a player points at.
    fn pointed_place(&self, world: World<'_>, pixel: Option<IVec2>) -> Option<Vec3> {
        let map = self.scenery.camera;
        let Some(lens) = self.scenery.space.as_ref().map(|view| &view.lens) else {
            let point = at_height(map.point_under(pixel?), f32::from(map.storey) * STOREY);
            return Some(world.geometry().floor_under(point + Vec3::Y));
        };
        let camera = lens.camera(1.0);
        let way = if lens.is_overhead() {
            camera.ray_through(pixel?.as_vec2() + 0.5)
        } else {
            camera.forward
        };
        let to_the_ground =
            if way.y < 0.0 { (camera.eye.y / -way.y).min(POINTING) } else { POINTING };
        // The walls of a flat level have no top, so from above only its floor is pointed at.
        let has_walls = !(lens.is_overhead() && world.level().is_flat());
        let reach = if has_walls {
            world.geometry().reach(camera.eye, way, to_the_ground)
        } else {
            to_the_ground
        };
        Some(camera.eye + way * (reach - 0.02))
    }

    /// The actor whom the camera follows and the HUD is of.
    pub fn focus<'a>(&self, game: Shown<'a, Mission<G>>) -> Option<&'a Actor> {
        let world = game.state.world(game.definitions);
        let own = world.player(self.own.unwrap_or(Seat::FIRST)).filter(|_| world.has_players());
        // One who is down watches a teammate.
        let teammate =
            own.filter(|own| !own.is_up()).and_then(|own| world.standing(own.side()).next());
        teammate.or(own).or_else(|| game.state.genre().focus(&self.player().ui, world))
    }

    fn player(&self) -> &Player<G::Ui> {
        &self.players[self.own.map_or(0, Seat::index)]
    }

    fn follow(&mut self, game: Shown<'_, Mission<G>>) {
        let (world, Some(actor)) = (game.state.world(game.definitions), self.focus(game)) else {
            return;
        };
        self.scenery.camera.focus = actor.at;
        let (level, square) = (world.level(), actor.square());
        let top = level.storeys() - 1;
        let is_open = |storey| level.ground(Square { storey, ..square }).is_open_air();
        // One who commands from above must be able to point at a roof.
        let sees_roofs = G::COMMANDS_A_SIDE && (square.storey.saturating_add(1)..=top).all(is_open);
        self.scenery.camera.storey = if sees_roofs { top } else { square.storey.min(top) };
        let hint = game.state.genre().camera_hint(&self.player().ui, world, actor);
        let is_own =
            self.own.and_then(|seat| world.player(seat)).is_some_and(|own| own.id() == actor.id());
        if let Some(view) = &mut self.scenery.space {
            view.lens.follow(world, actor, is_own, hint);
        }
    }

    fn animate(&mut self, game: Shown<'_, Mission<G>>, events: &[Event]) {
        let (world, tuning) = (game.state.world(game.definitions), game.definitions.tuning());
        if let Some(view) = self.scenery.space.as_mut().filter(|_| G::DRAWS_FIGURES) {
            view.cast.observe(world, events, G::MONTAGES, &|actor| {
                game.state.genre().acting(tuning, world, actor)
            });
        }
    }
}

impl<G: GenreView> View for MissionView<G> {
    type Game = Mission<G>;

    fn open(game: Shown<'_, Mission<G>>, assets: &mut Assets) -> Result<Self, Findings> {
        let plan = game.definitions;
        let mut view = MissionView {
            scenery: Scenery::load(&plan.file, &plan.rules.level, G::FRAMING, assets)?,
            effects: Effects::default(),
            players: Seat::all(plan.rules.players.max(1)).map(|_| Player::default()).collect(),
            own: None,
        };
        view.follow(game);
        Ok(view)
    }

    fn command(
        &mut self,
        game: Shown<'_, Mission<G>>,
        seat: Seat,
        devices: Devices,
    ) -> Command<G::Action> {
        let (world, is_watching) =
            (game.state.world(game.definitions), *self.own.get_or_insert(seat) == seat);
        if let Some(view) = self.scenery.space.as_mut().filter(|_| is_watching) {
            view.lens.steer(devices, world.level().size().as_vec2());
        }
        let pointer = self
            .pointed_place(world, devices.pointer)
            .filter(|_| is_watching || devices.pointer.is_some());
        let Some(player) = self.players.get_mut(seat.index()) else { return Command::IDLE };
        player.pointer = devices.pointer;
        let (pad, before) = (devices.pad, std::mem::replace(&mut player.pad, devices.pad));
        let lens = self.scenery.space.as_ref().map(|view| &view.lens).filter(|_| is_watching);
        let input = Input {
            world,
            seat,
            pad,
            before,
            pointer,
            pixel: devices.pointer,
            lens,
            map: self.scenery.camera,
        };
        game.state.genre().controls(&mut player.ui, game.definitions.tuning(), input)
    }

    fn observe(&mut self, game: Shown<'_, Mission<G>>, events: &[Event]) {
        self.follow(game);
        self.animate(game, events);
        let (world, focus) = (game.state.world(game.definitions), self.focus(game).map(Actor::id));
        let side = world.side_of(self.own.unwrap_or(Seat::FIRST));
        let is_shown = |event: &&Event| game.state.genre().shows(world, side, event);
        self.effects.observe(
            world,
            focus,
            side,
            &Vec::from_iter(events.iter().filter(is_shown).cloned()),
        );
    }

    fn draw<'a>(&'a self, game: Shown<'a, Mission<G>>, viewer: Viewer<'_>) -> Scene<'a> {
        let (world, player) = (game.state.world(game.definitions), self.player());
        let mut painter =
            Painter::new(world, &self.scenery, &self.effects, viewer, self.focus(game));
        painter.pointer = self.pointed_place(world, player.pointer);
        painter.side = world.side_of(self.own.unwrap_or(Seat::FIRST));
        game.state.genre().draw(&player.ui, game.definitions.tuning(), &mut painter);
        painter.finish()
    }

    fn hear(&self, game: Shown<'_, Mission<G>>) -> Audio {
        let song =
            self.scenery.art.song.filter(|_| !game.state.world(game.definitions).is_decided());
        self.scenery.sounds.audio(song, self.effects.sounds())
    }

    fn readout<'a>(
        &'a self,
        game: Shown<'a, Mission<G>>,
        viewer: Viewer<'_>,
        name: &str,
        seat: Option<Seat>,
    ) -> Option<Readout<'a>> {
        if seat.is_some_and(|seat| seat != Seat::FIRST) {
            return None;
        }
        let hud = Hud {
            world: game.state.world(game.definitions),
            words: viewer.words,
            focus: self.focus(game),
            side: game.state.world(game.definitions).side_of(self.own.unwrap_or(Seat::FIRST)),
        };
        game.state.genre().readout(hud, name).or_else(|| hud.standard(G::FOLDER, name))
    }

    fn dress(&mut self, seat: Seat, livery: Livery) -> Option<Sprite> {
        self.scenery.liveries.insert(seat.index(), livery);
        None
    }

    fn show_in_3d(
        &mut self,
        game: Shown<'_, Mission<G>>,
        assets: &mut Assets,
        costumes: &[Costume],
    ) -> Result<(), Findings> {
        let Some(rig) = G::CAMERA else { return Ok(()) };
        let mut cast = Cast::new(assets.shared(Wardrobe::load)?);
        if G::MATCHES_MOTION {
            cast.match_motion(game.state.world(game.definitions))?;
        }
        for (seat, costume) in costumes.iter().enumerate() {
            match costume {
                Costume::Model(path) => cast.add_stand_in(seat, &Files::folder(""), path)?,
                Costume::Operator(operator) => {
                    let arms = operator.representation(Representation::TacticalFirstPerson);
                    self.scenery.arms.extend(arms.and_then(outfit_for).map(|arms| (seat, arms)));
                    match operator.representation(G::REPRESENTATION) {
                        Some(path) if crate::plugin::is_gltf(path) => {
                            cast.add_stand_in(seat, assets.files(), path)?
                        }
                        name => self
                            .scenery
                            .figures
                            .extend(name.and_then(outfit_for).map(|outfit| (seat, outfit))),
                    }
                }
            }
        }
        let set = Set::build(&game.definitions.rules.level, &self.scenery.art)?;
        self.scenery.space = Some(SpaceView { set, lens: Lens::new(rig), cast });
        self.follow(game);
        self.animate(game, &[]);
        Ok(())
    }

    fn describe(&self, description: &mut Description) {
        self.scenery.space.iter().for_each(|view| view.cast.describe(description));
    }

    fn projection(&self, _: Shown<'_, Mission<G>>, viewer: Viewer<'_>) -> Option<Projection> {
        let map = self.scenery.camera;
        Some(match &self.scenery.space {
            Some(view) => Projection::Camera(view.lens.camera(viewer.between_ticks)),
            None => Projection::Above {
                origin: map.origin().as_vec2(),
                scale: map.scale as f32,
                storey: map.storey.into(),
            },
        })
    }

    fn has_3d(&self) -> bool {
        G::CAMERA.is_some()
    }

    fn captures_mouse(&self) -> bool {
        self.scenery.space.as_ref().is_some_and(|view| !view.lens.is_overhead())
    }
}
