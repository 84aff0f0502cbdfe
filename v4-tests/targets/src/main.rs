//! `v4-targets` plays the scenario, `v4-targets FILE` a recording, and `v4-targets --record FOLDER` makes those.

use std::fs;
use std::path::Path;

use hashes::{BoxError, record_each_mode, replay, scenario};

fn main() -> Result<(), BoxError> {
    match &Vec::from_iter(std::env::args().skip(1))[..] {
        [] => print!("{}", scenario()?),
        [file] => print!("{}", replay(&fs::read(file)?)?),
        [flag, folder] if flag == "--record" => {
            for (name, bytes) in record_each_mode()? {
                fs::write(Path::new(folder).join(format!("{name}.v4r")), bytes)?;
            }
        }
        _ => return Err("usage: v4-targets [FILE | --record FOLDER]".into()),
    }
    Ok(())
}
