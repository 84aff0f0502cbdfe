//! What a map's tiles and objects become by their roles, and where a stage starts and ends.

use glam::{IVec2, Vec2};
use v4_core::content::{UnknownName, is_near, loosely};
use v4_core::{Key, Seconds};

use super::build::Builder;
use super::map_item::{Loaded, MapItem, named};
use super::role::Role;
use super::{Placed, Side, Spawner};
use crate::RATE;
use crate::geometry::{HALF_VIEW, Rect, TILE};
use crate::rules::{COIN, STAND_IN_ENEMY};
use crate::terrain::{Material, Mover, Terrain, Zone};
use v4_tiled::Properties;

const MAX_MARKERS: usize = 20_000;
const MAX_MOVERS: usize = 1_000;
/// The properties of an enemy or a pickup.
const PLACED: [&str; 3] = ["drop", "facing", "delay"];
const SPAWN_EVERY: f32 = 2.5;
const MOVER_TRIP: f32 = 2.0;
/// How near the end of its ground a map with no boss is cleared. Many end in a wall.
const FAR_EDGE: i32 = 2 * TILE;

impl<'a> Builder<'a> {
    /// Returns whether the thing is also part of the scenery.
    pub(super) fn place(&mut self, item: &MapItem<'a>, role: Option<Role>) -> Loaded<bool> {
        let rules = self.rules;
        let enemy = item.class().and_then(|class| named(&rules.enemies, class));
        let pickup = item.class().and_then(|class| named(&rules.pickups, class));
        let bounds = self.bounds(item);
        match role {
            _ if let Some(kind) = enemy => self.add_enemy(item, kind)?,
            _ if let Some(kind) = pickup => self.add_pickup(item, kind)?,
            None if item.object.is_some() => {
                self.warn_of_misspelling(item);
                return Ok(true);
            }
            None | Some(Role::Decoration | Role::Foreground) => return Ok(true),
            Some(Role::Terrain(material)) => {
                return self.add_terrain(item, material).map(|()| true);
            }
            Some(Role::Ice) => {
                self.add_terrain(item, Material::Solid)?;
                return self.add_terrain(item, Material::Zone(Zone::Ice)).map(|()| true);
            }
            Some(role @ (Role::Conveyor | Role::Wind | Role::Spring | Role::LowGravity)) => {
                return self.add_terrain(item, Material::Zone(item.zone(role)?)).map(|()| true);
            }
            Some(Role::Exit) => {
                self.layout.goals.push(if bounds.size() == IVec2::ZERO {
                    bounds.grown(TILE)
                } else {
                    bounds
                });
                return Ok(true);
            }
            Some(Role::Mover) => self.add_mover(item)?,
            Some(Role::Coin) => self.add_pickup(item, COIN.into())?,
            Some(Role::Pickup) => {
                self.add_pickup(item, item.key("drop", &rules.pickups)?.unwrap_or(COIN.into()))?
            }
            Some(Role::Enemy) => {
                if let Some(class) =
                    item.class().filter(|class| Role::of([&class.to_string()]).is_none())
                {
                    let cause =
                        rules.enemies.find(class).err().map(String::from).unwrap_or_default();
                    self.warnings.push(
                        item.element.error(format!("{cause} (a {STAND_IN_ENEMY} stands in)")),
                    );
                }
                self.add_enemy(item, STAND_IN_ENEMY.into())?;
            }
            Some(Role::Start) => self.start = self.start.or(Some(bounds.feet())),
            Some(Role::Arena) if bounds.size().x < 8 * TILE => {
                return Err(item.element.error("an arena is a rectangle at least 8 tiles wide"));
            }
            Some(Role::Arena) => {
                if bounds.size().x > 2 * HALF_VIEW.x as i32 + TILE {
                    self.warnings.push(item.element.error(
                        "this arena is wider than the screen, so its guards can be out of sight",
                    ));
                }
                self.layout.arenas.push(bounds);
            }
            Some(Role::Route) => {
                let name = item.object.and_then(|object| object.name.clone());
                self.layout.routes.push((
                    name.ok_or_else(|| item.element.error("a route needs a name"))?,
                    bounds,
                ));
            }
            Some(Role::Spawner) => self.add_spawner(item)?,
        }
        let layout = &self.layout;
        let markers = [
            layout.enemies.len(),
            layout.pickups.len(),
            layout.spawners.len(),
            layout.routes.len(),
            layout.arenas.len(),
        ];
        if markers.iter().sum::<usize>() > MAX_MARKERS || self.movers.len() > MAX_MOVERS {
            return Err(item.element.error(format!(
                "over the limit of {MAX_MARKERS} objects or {MAX_MOVERS} moving platforms"
            )));
        }
        Ok(false)
    }

    /// Other games have classes of their own, so only one that is nearly ours is worth a word.
    fn warn_of_misspelling(&mut self, item: &MapItem<'a>) {
        let Some(class) = item.class() else { return };
        let (enemies, pickups) = (&self.rules.enemies, &self.rules.pickups);
        let known = Vec::from_iter(enemies.names_near(class).chain(pickups.names_near(class)));
        if known.iter().any(|name| is_near(class, name)) {
            self.warnings.push(item.element.error(UnknownName::new("class", class, known)));
        }
    }

    fn placed<Kind>(
        &mut self,
        item: &MapItem<'a>,
        kind: Key<Kind>,
        at: IVec2,
    ) -> Loaded<Placed<Kind>> {
        let is_a_slip = |name: &&str| {
            PLACED.iter().all(|it| loosely(it) != loosely(name))
                && PLACED.iter().any(|it| is_near(name, it))
        };
        let slips = item.properties().into_iter().flat_map(Properties::names).filter(is_a_slip);
        self.warnings.extend(
            slips.map(|name| item.element.error(UnknownName::new("property", name, PLACED))),
        );
        let drop = item.key("drop", &self.rules.pickups)?;
        let facing = item.word("facing", &[("left", -1), ("right", 1)])?;
        let delay = RATE.ticks(Seconds(item.number("delay")?.unwrap_or(0.0).max(0.0)));
        Ok(Placed { kind, at, drop, facing, delay })
    }

    fn add_enemy(&mut self, item: &MapItem<'a>, kind: Key<crate::rules::EnemyKind>) -> Loaded {
        let placed = self.placed(item, kind, self.bounds(item).feet())?;
        if !(0..=self.size.x).contains(&placed.at.x) {
            self.warnings
                .push(item.element.error("this enemy is outside the map, and is left out"));
            return Ok(());
        }
        self.layout.enemies.push(placed);
        self.visible.enemies.push(item.tile);
        Ok(())
    }

    fn add_pickup(&mut self, item: &MapItem<'a>, kind: Key<crate::rules::PickupKind>) -> Loaded {
        let placed = self.placed(item, kind, self.bounds(item).center().as_ivec2())?;
        self.layout.pickups.push(placed);
        self.visible.pickups.push(item.tile);
        Ok(())
    }

    fn add_spawner(&mut self, item: &MapItem<'a>) -> Loaded {
        let sides = [
            ("ahead", Side::Ahead),
            ("behind", Side::Behind),
            ("both", Side::Both),
            ("above", Side::Above),
        ];
        let enemy = item.key("enemy", &self.rules.enemies)?.unwrap_or(STAND_IN_ENEMY.into());
        let spawner = Spawner {
            area: self.bounds(item),
            enemy,
            every: item.seconds("every", SPAWN_EVERY)?,
            side: item.word("side", &sides)?.unwrap_or(Side::Ahead),
            drop: item.key("drop", &self.rules.pickups)?,
        };
        self.layout.spawners.push(spawner);
        Ok(())
    }

    /// Its way is `dx`, `dy` and `seconds`, or else the bounds and speeds that Python Arcade uses.
    fn add_mover(&mut self, item: &MapItem<'a>) -> Loaded {
        let bounds = Rect::bounding(item.outline.points.iter().copied());
        let mut travel =
            Vec2::new(item.number("dx")?.unwrap_or(0.0), item.number("dy")?.unwrap_or(0.0));
        let (mut shift, mut seconds) = (Vec2::ZERO, MOVER_TRIP);
        for (axis, [low, high, speed]) in [
            ["boundary-left", "boundary-right", "change-x"],
            ["boundary-top", "boundary-bottom", "change-y"],
        ]
        .into_iter()
        .enumerate()
        {
            if let (Some(low), Some(high), Some(speed)) =
                (item.number(low)?, item.number(high)?, item.number(speed)?)
            {
                // Those count heights from the bottom of the map, and speeds in pixels a tick.
                let [low, high] =
                    [low, high].map(|edge| if axis == 0 { edge } else { self.map.size.y - edge });
                shift[axis] = low - bounds.min[axis] as f32;
                travel[axis] = (high - low - bounds.size()[axis] as f32).max(0.0);
                seconds = (travel[axis] / speed.abs().max(0.1) / RATE.hertz() as f32).max(1.0);
            }
        }
        let in_world = |way| {
            self.to_world
                .transform_vector2(way)
                .round()
                .clamp(Vec2::splat(-1e6), Vec2::splat(1e6))
                .as_ivec2()
        };
        let (moved, travel) = (in_world(shift), in_world(travel));
        let start = Rect::bounding(self.shapes(item)?.into_iter().flat_map(|shape| shape.points))
            .moved(moved);
        self.movers.push(Mover { start, travel, one_way_trip: item.seconds("seconds", seconds)? });
        self.visible.movers.push(item.tile.map(|tile| (tile, shift)));
        Ok(())
    }

    pub(super) fn finish_layout(&mut self, terrain: &Terrain) -> Loaded {
        let (size, whole) =
            (self.rules.tuning.movement.size(), Rect { min: IVec2::ZERO, max: terrain.size });
        let floors =
            terrain.blocks(Material::Solid, whole).chain(terrain.blocks(Material::OneWay, whole));
        let Some(far_edge) = floors.map(|floor| floor.max.x.min(whole.max.x)).max() else {
            let names: Vec<_> =
                self.map.layers.iter().filter_map(|layer| layer.labels.first().cloned()).collect();
            return Err(self.map.element.error(format!(
                "it has no ground to stand on: give a layer the name or class `ground`, `solid` or `platforms` (it has `{}`)",
                names.join("`, `")
            )));
        };
        let columns =
            |from: i32| (from.max(size.x)..=whole.max.x - size.x).step_by(TILE as usize / 2);
        let marked = self.start.and_then(|start| {
            columns(start.x).find_map(|x| {
                terrain
                    .safe_places(x, size)
                    .filter(|it| it.y <= start.y + TILE)
                    .max_by_key(|it| it.y)
            })
        });
        // The top of a wall at the map's edge is safe too, so the lowest place near the first wins.
        let first = || {
            let x = columns(0).find(|x| terrain.safe_places(*x, size).next().is_some())?;
            columns(x)
                .take(8)
                .flat_map(|x| terrain.safe_places(x, size))
                .min_by_key(|it| (it.y, it.x))
        };
        let no_start = || {
            self.map.element.error(
                "no ground is safe to start on: all of it is too narrow, too low or by a hazard",
            )
        };
        self.layout.start = marked.or_else(first).ok_or_else(no_start)?;
        self.layout.arenas.sort_by_key(|arena| arena.min.x);
        for Placed { kind, at, .. } in &self.layout.enemies {
            let Some((name, kind)) = self.rules.enemies.entry(*kind) else { continue };
            let middle = kind.body.facing(1).moved(*at).center();
            if kind.nature.holds_an_arena()
                && kind.boss.is_none()
                && terrain.touches(Material::Solid, Rect::around(middle, Vec2::ONE))
            {
                let tile =
                    (self.to_world.inverse().transform_point2(middle) / self.map.tile_size).floor();
                self.warnings.push(self.map.element.error(format!(
                    "the {name} at tile {tile} is inside the ground, where it cannot be shot"
                )));
            }
        }
        if self.layout.enemies.iter().any(|placed| self.rules.is_boss(placed.kind)) {
            self.layout.goals.clear();
        } else if self.layout.goals.is_empty() {
            self.layout.goals.push(Rect::new(far_edge - FAR_EDGE, 0, whole.max.x, 2 * whole.max.y));
        }
        Ok(())
    }
}
