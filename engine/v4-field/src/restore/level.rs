//! Whether a level is still the one that a field was saved on.

use v4_core::InvalidState;

use crate::state::{Field, LevelStamp};
use crate::{Level, Part};

/// A member of the cast as a level's author knows it.
pub(super) fn describe(part: &Part) -> String {
    format!("the `{}` who begins at {}", part.kind, part.stops[0].at)
}

impl Field {
    /// Actors and genres name members of the cast by their place, so each must still be in its own.
    /// Only reserves may have been added, after the last.
    pub(super) fn check_level(
        &self,
        level: &Level,
        stamp: &LevelStamp,
    ) -> Result<(), InvalidState> {
        let grids = [self.terrain.walkable(), &self.terrain.transparent];
        let fits = grids.iter().all(|grid| grid.size() == level.size() && grid.cell_size() == 1.0);
        InvalidState::unless(fits, "terrain", "is not of the level's size")?;
        let are_on_floor =
            self.terrain.placed.iter().all(|square| level.ground(*square).is_walkable());
        InvalidState::unless(are_on_floor, "terrain.placed", "has a wall where there is no floor")?;
        let Some(saved) = &self.level.0 else { return Ok(()) };
        InvalidState::unless(
            saved.ground == stamp.ground,
            "level.ground",
            "has changed since the save",
        )?;

        let kept = saved.cast.iter().zip(&stamp.cast).take_while(|(then, now)| then == now).count();
        let fault = |index: usize, cause: String| {
            InvalidState::new(format_args!("level.cast[{index}]"), cause)
        };
        let Some(missing) = saved.cast.get(kept) else {
            return match level.cast().iter().enumerate().skip(kept).find(|(_, part)| !part.reserve)
            {
                Some((index, part)) => Err(fault(
                    index,
                    format!("is {}, who was added after the save", describe(part)),
                )),
                None => Ok(()),
            };
        };
        let cause = match stamp.cast.iter().skip(kept).position(|member| member == missing) {
            Some(further) => {
                let index = kept + further;
                format!("was {}, and who is now `cast[{index}]`", describe(&level.cast()[index]))
            }
            None => {
                let actor = self.actors.iter().find(|actor| actor.part() == Some(kept));
                let kind = actor.and_then(|actor| level.kinds().entry(actor.kind));
                let who = kind.map_or("a member".into(), |(name, _)| format!("a `{name}`"));
                format!(
                    "was {who} who has since left the cast, or been given another kind or other stops"
                )
            }
        };
        Err(fault(kept, cause))
    }
}
