use glam::Vec3;
use serde::Deserialize;
use v4_present::Color;
use v4_present::space::{Sky, Skyline};

/// A level's `sky`.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(in crate::view) enum Weather {
    #[default]
    Day,
    Dusk,
    Night,
    Mist,
    Sunset,
}

impl Weather {
    pub(super) fn sky(self) -> Sky {
        let (colors, sun, fog_distance, skyline) = match self {
            Weather::Day => (
                [0x3f82d8, 0xc4e2ee, 0x64542c, 0x46507c, 0xd8e0f8],
                [-0.5, 0.75, 0.42],
                170.0,
                Skyline::Hills,
            ),
            Weather::Dusk => (
                [0x2c2c6c, 0xf09868, 0x603c1c, 0x443f74, 0xf4ece4],
                [-0.72, 0.36, 0.6],
                150.0,
                Skyline::City,
            ),
            Weather::Night => (
                [0x0a0e30, 0x38407c, 0x303444, 0x384078, 0xfff0d8],
                [0.45, 0.6, 0.55],
                120.0,
                Skyline::City,
            ),
            Weather::Mist => (
                [0x6c94b0, 0xc0d4d0, 0x504828, 0x48587c, 0xe0ecf4],
                [-0.45, 0.7, 0.5],
                130.0,
                Skyline::Hills,
            ),
            Weather::Sunset => (
                [0x482c80, 0xf8a080, 0x704824, 0x48386c, 0xe8d8f0],
                [0.7, 0.33, -0.55],
                110.0,
                Skyline::Hills,
            ),
        };
        let [zenith, horizon, sun_color, dark, bright] = colors.map(Color::hex);
        Sky {
            zenith,
            horizon,
            sun: sun_color,
            dark,
            bright,
            sun_direction: Vec3::from(sun).normalize(),
            fog_distance,
            skyline,
        }
    }
}
