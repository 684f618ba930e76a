//! How long the library keeps the processor between two chances to pause.

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::{catalog::Image, protocol::Mark, qemu::Mode, report::Report};

/// The [`Longest`] stretches of each step, in instructions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pauses {
    pub between: Vec<u64>,
    pub before_first: Vec<u64>,
}

impl Pauses {
    /// Runs the image's twin that marks its pauses, if it has one.
    pub fn measure(image: &Image) -> Result<Option<Self>> {
        let Some(bin) = image.pauses_bin else {
            return Ok(None);
        };
        let elf = image.workspace.build(bin, image.target)?;
        let mut pauses = Self::default();
        for step in Report::of(&elf, Mode::Counts)?.into_counted(image.work.steps())? {
            let longest = Longest::of(&step.marks);
            let longest = longest.with_context(|| format!("in step `{}` of {bin}", step.name))?;
            pauses.between.push(longest.between_pauses);
            pauses.before_first.push(longest.before_first_pause);
        }
        Ok(Some(pauses))
    }
}

/// The longest stretches of one step. The return of a frame is a chance to pause too.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Longest {
    /// Within a frame. Its first stretch starts at the call of `Ui::frame`.
    pub between_pauses: u64,
    /// From the start of a turn, and so with the update, the input and the app's own work.
    pub before_first_pause: u64,
}

impl Longest {
    pub fn of(marks: &[(Mark, u64)]) -> Result<Self> {
        ensure!(!marks.is_empty(), "no frame was marked");
        let mut longest = Self::default();
        for turn in marks.split_inclusive(|&(mark, _)| mark == Mark::Done) {
            let [(Mark::Frame, before_frame), stretches @ ..] = turn else {
                bail!("a turn has no frame");
            };
            ensure!(
                matches!(stretches, [.., (Mark::Done, _)]),
                "a frame did not return"
            );
            let first = before_frame + stretches[0].1;
            let lengths = stretches.iter().map(|&(_, length)| length);
            longest.between_pauses = lengths.fold(longest.between_pauses, u64::max);
            longest.before_first_pause = longest.before_first_pause.max(first);
        }
        Ok(longest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Mark::{Done, Frame, Pause};

    fn longest(marks: &[(Mark, u64)]) -> [u64; 2] {
        let longest = Longest::of(marks).unwrap();
        [longest.between_pauses, longest.before_first_pause]
    }

    #[test]
    fn the_work_before_a_frame_counts_only_towards_its_first_pause() {
        assert_eq!(
            longest(&[(Frame, 900), (Pause, 20), (Pause, 70), (Done, 5)]),
            [70, 920]
        );
    }

    #[test]
    fn any_stretch_of_any_turn_may_be_the_longest() {
        let first = [(Frame, 10), (Pause, 20), (Done, 5)];
        assert_eq!(
            longest(&[&first[..], &[(Frame, 1), (Done, 80)]].concat()),
            [80, 81]
        );
        assert_eq!(
            longest(&[&first[..], &[(Frame, 1), (Pause, 2), (Done, 90)]].concat()),
            [90, 30]
        );
    }

    #[test]
    fn marks_out_of_order_are_refused() {
        for marks in [&[][..], &[(Pause, 1), (Done, 1)], &[(Frame, 1), (Pause, 1)]] {
            assert!(Longest::of(marks).is_err(), "{marks:?}");
        }
    }
}
