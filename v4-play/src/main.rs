//! `v4`: the game in a window, or headless for scripts.

fn main() -> std::process::ExitCode {
    v4_play::run(&[])
}
