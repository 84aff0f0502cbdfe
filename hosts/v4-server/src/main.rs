//! The dedicated server, with the modes of the cargo features that are on.

fn main() -> std::process::ExitCode {
    v4_server::run(&[
        #[cfg(feature = "contra")]
        v4_mode_contra::plugin(),
        #[cfg(feature = "boss-gauntlet")]
        v4_mode_boss_gauntlet::plugin(),
        #[cfg(feature = "stealth")]
        v4_stealth::plugin(),
        #[cfg(feature = "tactical")]
        v4_tactical::plugin(),
    ])
}
