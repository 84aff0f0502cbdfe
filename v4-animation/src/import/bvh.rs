//! Biovision hierarchy files: a tree of joints, and then a line of numbers for each frame.

use std::path::Path;

use glam::{Quat, Vec3};
use v4_core::Seconds;
use v4_core::content::{ContentError, Document};

use crate::Motion;
use crate::rotation::{self, QuatExt};
use crate::skeleton::MAX_JOINTS;
use crate::{Clip, Skeleton, Transform};

/// Frames times joints. They take 48 bytes each.
const MAX_TRANSFORMS: usize = 8 << 20;
const KINDS: [&str; 3] = ["position", "rotation", "scale"];
const MAX_CHANNELS: usize = 3 * KINDS.len();

type Read<T> = Result<T, ContentError>;

#[derive(Clone, Copy)]
enum Channel {
    Position(usize),
    Rotation(usize),
    Scale(usize),
}

struct Node<'a> {
    name: &'a str,
    parent: Option<usize>,
    offset: Vec3,
    channels: Vec<Channel>,
}

struct Reader<'a> {
    file: &'a Document,
    rest: &'a str,
    /// The word that was last taken, which an error points at.
    last: &'a str,
}

fn is_blank(letter: char) -> bool {
    // Old editors end a file with Ctrl-Z, and old exporters with a zero.
    letter.is_whitespace() || ['\u{1a}', '\0'].contains(&letter)
}

impl<'a> Reader<'a> {
    fn fault(&self, cause: impl std::fmt::Display) -> ContentError {
        self.file
            .error_at_offset(self.last.as_ptr().addr() - self.file.text().as_ptr().addr(), cause)
    }

    fn unexpected(&self, wanted: &str) -> ContentError {
        self.fault(format!(
            "expected {wanted}, and found `{}`",
            String::from_iter(self.last.escape_debug().take(40))
        ))
    }

    /// A brace is a word by itself, and a colon ends one.
    fn word(&mut self, wanted: &str) -> Read<&'a str> {
        let rest = self.rest.trim_start_matches(|it| is_blank(it) || it == ':');
        let length = if rest.starts_with(['{', '}']) {
            1
        } else {
            rest.find(|it| is_blank(it) || "{}:".contains(it)).unwrap_or(rest.len())
        };
        if length == 0 {
            return Err(self.fault(format!("the file is cut off: {wanted} should come next")));
        }
        (self.last, self.rest) = rest.split_at(length);
        Ok(self.last)
    }

    fn expect(&mut self, keyword: &str) -> Read<()> {
        let wanted = format!("`{keyword}`");
        self.word(&wanted)?
            .eq_ignore_ascii_case(keyword)
            .then_some(())
            .ok_or_else(|| self.unexpected(&wanted))
    }

    fn as_number(&self) -> Read<f32> {
        self.last
            .parse()
            .ok()
            .filter(|it: &f32| it.is_finite())
            .ok_or_else(|| self.unexpected("a number such as -1.5"))
    }

    fn number(&mut self) -> Read<f32> {
        self.word("a number").and_then(|_| self.as_number())
    }

    fn count(&mut self) -> Read<usize> {
        self.word("a count")?.parse().map_err(|_| self.unexpected("a whole number"))
    }

    fn offset(&mut self) -> Read<Vec3> {
        Ok(Vec3::new(self.number()?, self.number()?, self.number()?))
    }

    /// The rest of the line, since a name may have spaces in it.
    fn name(&mut self) -> Read<&'a str> {
        let (name, rest) =
            self.rest.split_at(self.rest.find(['\n', '{']).unwrap_or(self.rest.len()));
        self.rest = rest;
        self.expect("{").map(|()| name.trim())
    }

    fn channel(&mut self) -> Read<Channel> {
        let word = self.word("a channel")?.to_ascii_lowercase();
        let axis = ["x", "y", "z"].iter().position(|axis| word.starts_with(axis));
        let kind = KINDS.iter().position(|kind| word.get(1..) == Some(kind));
        let (axis, kind) = axis
            .zip(kind)
            .ok_or_else(|| self.unexpected("a channel such as `Xposition` or `Zrotation`"))?;
        Ok([Channel::Position, Channel::Rotation, Channel::Scale][kind](axis))
    }

    /// The joints, and the order in which their channels come in a frame.
    fn hierarchy(&mut self) -> Read<(Vec<Node<'a>>, Vec<usize>)> {
        let (mut nodes, mut open, mut order) = (Vec::<Node<'a>>::new(), Vec::new(), Vec::new());
        self.expect("HIERARCHY")?;
        loop {
            let wanted = if open.is_empty() {
                "`ROOT` or `MOTION`"
            } else {
                "`JOINT`, `OFFSET`, `CHANNELS`, `End Site` or `}`"
            };
            match (&*self.word(wanted)?.to_ascii_lowercase(), open.last().copied()) {
                ("root" | "joint", _) if nodes.len() == MAX_JOINTS => {
                    return Err(self.fault(format!("over the limit of {MAX_JOINTS} joints")));
                }
                ("root", parent @ None) | ("joint", parent @ Some(_)) => {
                    open.push(nodes.len());
                    nodes.push(Node {
                        name: self.name()?,
                        parent,
                        offset: Vec3::ZERO,
                        channels: Vec::new(),
                    });
                }
                ("offset", Some(at)) => nodes[at].offset = self.offset()?,
                ("channels", Some(at)) if nodes[at].channels.is_empty() => match self.count()? {
                    count @ ..=MAX_CHANNELS => {
                        nodes[at].channels =
                            (0..count).map(|_| self.channel()).collect::<Read<_>>()?;
                        order.push(at);
                    }
                    _ => return Err(self.unexpected(&format!("at most {MAX_CHANNELS} channels"))),
                },
                ("end", Some(_)) => {
                    self.name().and_then(|_| self.expect("OFFSET")).and_then(|()| self.offset())?;
                    self.expect("}")?;
                }
                ("}", Some(_)) => _ = open.pop(),
                ("motion", None) if !nodes.is_empty() => return Ok((nodes, order)),
                _ => return Err(self.unexpected(wanted)),
            }
        }
    }

    fn frame(
        &mut self,
        line: &'a str,
        nodes: &[Node<'_>],
        order: &[usize],
    ) -> Read<Vec<Transform>> {
        let mut words = line.split(is_blank).filter(|word| !word.is_empty());
        let (found, wanted) =
            (words.clone().count(), nodes.iter().map(|node| node.channels.len()).sum::<usize>());
        self.last = line;
        if found != wanted {
            let hint = if found < wanted && self.rest.trim_end().ends_with(line) {
                "the file is cut off: "
            } else {
                ""
            };
            return Err(self.fault(format!(
                "{hint}this frame has {found} numbers, and the joints have {wanted} channels"
            )));
        }
        let mut pose =
            Vec::from_iter(nodes.iter().map(|node| Transform::new(node.offset, Quat::IDENTITY)));
        for ((at, channel), word) in order
            .iter()
            .flat_map(|at| nodes[*at].channels.iter().map(|it| (*at, *it)))
            .zip(&mut words)
        {
            self.last = word;
            let (value, transform) = (self.as_number()?, &mut pose[at]);
            match channel {
                // It replaces the offset, and is not added to it.
                Channel::Position(axis) => transform.translation[axis] = value,
                Channel::Rotation(axis) => {
                    transform.rotation = transform
                        .rotation
                        .after(rotation::about(Vec3::AXES[axis], value.to_radians()))
                }
                Channel::Scale(axis) => transform.scale[axis] = value,
            }
        }
        Ok(pose)
    }
}

pub(super) fn read(file: &Document) -> Read<Motion> {
    let mut reader = Reader { file, rest: file.text(), last: file.text() };
    let (nodes, order) = reader.hierarchy()?;
    let count = reader.expect("Frames").and_then(|()| reader.count())?;
    let claim = reader.last;
    if count == 0 || count > MAX_TRANSFORMS / nodes.len() {
        return Err(reader.fault(format!(
            "with {} joints, a file has 1 to {} frames",
            nodes.len(),
            MAX_TRANSFORMS / nodes.len()
        )));
    }
    let frame_time = reader
        .expect("Frame")
        .and_then(|()| reader.expect("Time"))
        .and_then(|()| reader.number())?;
    let bad_time =
        reader.fault("the frame time must be above zero, and the clip at most a day long");
    let mut lines =
        reader.rest.lines().map(|line| line.trim_matches(is_blank)).filter(|line| !line.is_empty());
    let frames = lines
        .by_ref()
        .take(count)
        .map(|line| reader.frame(line, &nodes, &order))
        .collect::<Read<Vec<_>>>()?;
    let (found, ends) = (frames.len() + lines.count(), reader.fault("").line().unwrap_or(0));
    reader.last = claim;
    let miscount =
        |hint: &str| reader.fault(format!("it says {count} frames, and has {found}; {hint}"));
    if found < count {
        return Err(miscount(&format!("it may be cut off after line {ends}")));
    }
    let warnings = Vec::from_iter(
        (found > count).then(|| miscount(&format!("those after line {ends} are not read"))),
    );
    let joints = nodes
        .iter()
        .map(|node| (node.name, node.parent, Transform::new(node.offset, Quat::IDENTITY)));
    let skeleton = Skeleton::new(joints).map_err(|cause| ContentError::new(file.name(), cause))?;
    let name = Path::new(file.name()).file_stem().unwrap_or_default().to_string_lossy();
    let clip =
        Clip::from_frames(&name, &skeleton, Seconds(frame_time), frames).map_err(|_| bad_time)?;
    Ok(Motion { skeleton, clips: vec![clip], morphs: Vec::new(), warnings })
}
