use std::collections::BTreeMap;

use v4_animation::{Motion, Quat, Seconds, Vec3};
use v4_core::Rng;
use v4_core::content::Files;

use crate::{assert_near, mocap};

const ARM: &str = "HIERARCHY
ROOT Upper Arm
{
  OFFSET 9 9 9
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT Hand
  {
    OFFSET 2 0 0
    CHANNELS 1 Yposition
    End Site
    {
      OFFSET 1 0 0
    }
  }
}
MOTION
Frames: 2
Frame Time: 0.5
0 0 0 0 0 0 0
10 0 0 90 0 0 4
";

fn hand(text: &str, time: f32) -> Vec3 {
    let Motion { skeleton, clips, .. } = Motion::from_bvh("arm.bvh", text).expect("valid");
    skeleton.world(&clips[0].sample(Seconds(time)))[skeleton.find("hand").expect("defined")]
        .translation
}

#[test]
fn every_captured_clip_is_within_a_ten_thousandth_of_its_height_of_the_reference() {
    let Some(folder) = mocap() else { return };
    let reference = std::fs::read(folder.join("joints.json")).unwrap();
    let reference: BTreeMap<String, BTreeMap<usize, BTreeMap<String, Vec3>>> =
        serde_json::from_slice(&reference).unwrap();
    assert_eq!(reference.len(), 19);
    for (file, frames) in reference {
        let Motion { skeleton, clips, .. } = Motion::load(&Files::folder(&folder), &file).unwrap();
        for (frame, joints) in frames {
            let world = skeleton.world(&clips[0].sample(clips[0].frame_times()[frame]));
            // The head's joint is 140 cm up, so the figure is taller.
            joints.iter().for_each(|(name, at)| {
                assert_near(world[skeleton.find(name).unwrap()].translation, *at, 0.014)
            });
        }
    }
}

#[test]
fn a_position_replaces_its_axis_of_the_offset_and_between_frames_a_turn_is_even() {
    assert_near(hand(ARM, 0.0), [2.0, 0.0, 0.0], 1e-6);
    assert_near(hand(ARM, 0.5), [6.0, 2.0, 0.0], 1e-5);
    // A third of the way: 30°, of the offset (2, 4/3).
    assert_near(
        hand(ARM, 0.5 / 3.0),
        [10.0 / 3.0 + 1.732_051 - 2.0 / 3.0, 1.0 + 1.154_701, 0.0],
        1e-5,
    );
}

#[test]
fn rotations_apply_in_the_order_of_their_channels() {
    for order in ["XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"] {
        let channels = String::from_iter(order.chars().map(|axis| format!("{axis}rotation ")));
        let text = ARM
            .replace("Zrotation Xrotation Yrotation", &channels)
            .replace("10 0 0 90 0 0 4", "0 0 0 20 50 -110 4");
        let turns = order.bytes().zip([20.0_f32, 50.0, -110.0]).map(|(axis, it)| {
            Quat::from_axis_angle(Vec3::AXES[usize::from(axis - b'X')], it.to_radians())
        });
        assert_near(hand(&text, 0.5), turns.product::<Quat>() * Vec3::new(2.0, 4.0, 0.0), 1e-5);
    }
}

#[test]
fn it_reads_the_same_however_it_was_saved() {
    let clean = Motion::from_bvh("arm.bvh", ARM).unwrap();
    let variants = [
        ARM.replace('\n', "\r\n"),
        ARM.replace('\n', "\r"),
        ARM.replace("  ", "\t").replace("0 0", "0\t0"),
        format!("\u{feff}{ARM}"),
        ARM.trim_end().into(),
        ARM.replace('\n', " \n\n"),
        ARM.replace("\n  {", "{").replace("Frames: ", "frames :"),
        ARM.replace("End Site", "end site").replace("Yposition", "YPOSITION").replace("90", "+9e1")
            + "\u{1a}",
    ];
    for text in variants {
        assert_eq!(Motion::from_bvh("arm.bvh", &text).as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    let cases = [
        (
            "Frames: 2",
            "Frames: 3",
            "17:9: it says 3 frames, and has 2; it may be cut off after line 20",
        ),
        ("Frames: 2", "Frames: 99999999999", "17:9: with 2 joints, a file has 1 to 4194304 frames"),
        (
            " 0 0 4\n",
            "",
            "20:1: the file is cut off: this frame has 4 numbers, and the joints have 7 channels",
        ),
        ("90", "90,5", "20:8: expected a number such as -1.5, and found `90,5`"),
        ("90", "nan", "20:8: expected a number"),
        ("0.5", "0", "18:13: the frame time must be above zero"),
        ("1 Yposition", "1 Wposition", "9:16: expected a channel"),
        ("}\nMOTION", "MOTION", "15:1: expected `JOINT`"),
    ];
    for (from, to, cause) in cases {
        let error = Motion::from_bvh("arm.bvh", &ARM.replace(from, to)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("arm.bvh:{cause}")), "{error}");
    }
}

#[test]
fn a_file_cut_anywhere_is_an_error_with_a_line_and_none_that_is_altered_panics() {
    for length in 0..ARM.len() - 1 {
        assert!(
            Motion::from_bvh("arm.bvh", &ARM[..length]).unwrap_err().line().is_some(),
            "{length}"
        );
    }
    let (mut rng, words) = (Rng::new(1), Vec::from_iter(ARM.split_inclusive([' ', '\n'])));
    let read = (0..3000).filter(|_| {
        let (at, other) =
            (rng.below(words.len() as u32) as usize, rng.below(words.len() as u32) as usize);
        let text = [&words[..at], &words[other..=other], &words[at + 1..]].concat().concat();
        Motion::from_bvh("arm.bvh", &text)
            .is_ok_and(|it| it.clips[0].sample(Seconds(0.2)).transforms().len() == 2)
    });
    assert!((100..2000).contains(&read.count()));
}
