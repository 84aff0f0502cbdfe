//! Motion matching: ten times a second, play on from the pose that best fits the body and the stick.

mod basis;
mod character;
mod database;
mod features;
mod file;
mod foot;
mod locomotion;
mod matcher;
mod pose_blend;
mod sampled_clip;
mod steering;
mod tree;
mod trial;

pub use self::character::{Character, Handling};
pub use self::database::{Database, Filter, Match, PassedOver, PoseId, Query};
pub use self::features::{Dataset, FEATURES, Weights};
pub(crate) use self::matcher::{MAX_STEP, Matcher};
pub use self::steering::Stick;
pub use self::trial::Trial;
