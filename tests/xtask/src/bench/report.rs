//! Reads the records that an image wrote.

use std::{mem, path::Path};

use anyhow::{Context, Result, bail, ensure};

use super::{
    protocol::{Mark, Panel, Tag, UNCOUNTED},
    qemu::{self, Mode},
};

const TAGS: [Tag; 8] = [
    Tag::Start,
    Tag::Step,
    Tag::Pool,
    Tag::Window,
    Tag::Bytes,
    Tag::Words,
    Tag::Fill,
    Tag::Mark,
];

/// One run of an image.
pub struct Report {
    pub panel: Panel,
    /// The depth of the stack in `main`, between calls.
    pub resting_stack: u64,
    /// Bytes of static heap that were never used.
    pub spare_pool: u64,
    pub steps: Vec<Step>,
}

pub struct Step {
    pub name: String,
    pub instructions: u64,
    pub bus_bytes: u64,
    pub peak_stack: u64,
    /// Empty unless frames were recorded.
    pub transfers: Vec<Transfer>,
    /// Each mark, with the instructions since the one before or the start of the step.
    pub marks: Vec<(Mark, u64)>,
}

impl Step {
    pub fn is_counted(&self) -> bool {
        self.name != UNCOUNTED
    }
}

/// Something that crossed the bus.
pub enum Transfer {
    Window(Window),
    /// In the order in which the panel receives it.
    Data(Vec<u8>),
}

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Report {
    pub fn of(elf: &Path, mode: Mode) -> Result<Self> {
        Self::parse(&qemu::run(elf, mode)?)
    }

    pub fn peak_stack(&self) -> u64 {
        let peaks = self.steps.iter().map(|step| step.peak_stack);
        peaks.fold(self.resting_stack, u64::max)
    }

    /// Fails unless the counted steps are those `expected`, and returns them.
    pub fn into_counted(mut self, expected: &[&str]) -> Result<Vec<Step>> {
        self.steps.retain(Step::is_counted);
        let names: Vec<_> = self.steps.iter().map(|step| &step.name).collect();
        ensure!(names == expected, "it ran the steps {names:?}");
        Ok(self.steps)
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let mut file = Reader(bytes);
        let (Tag::Start, mut start) = file.record()? else {
            bail!("the report has no start record");
        };
        let [panel, resting_stack] = start.numbers()?;
        let mut panels = [Panel::Tft, Panel::Oled].into_iter();
        let panel = panels.find(|&known| known as u32 == panel);
        let mut report = Self {
            panel: panel.context("unknown panel")?,
            resting_stack: resting_stack.into(),
            spare_pool: 0,
            steps: Vec::new(),
        };

        let (mut transfers, mut marks) = (Vec::new(), Vec::new());
        while !file.0.is_empty() {
            let (tag, mut payload) = file.record()?;
            match tag {
                Tag::Start => bail!("the image started the rig twice"),
                Tag::Step => {
                    let [ticks, bus_bytes, peak_stack] = payload.numbers()?;
                    report.steps.push(Step {
                        name: str::from_utf8(payload.0)?.to_owned(),
                        instructions: qemu::instructions(ticks),
                        bus_bytes: bus_bytes.into(),
                        peak_stack: peak_stack.into(),
                        transfers: mem::take(&mut transfers),
                        marks: mem::take(&mut marks),
                    });
                }
                Tag::Mark => {
                    let [number, ticks] = payload.numbers()?;
                    let mut known = [Mark::Frame, Mark::Pause, Mark::Done].into_iter();
                    let mark = known.find(|&mark| mark as u32 == number);
                    marks.push((mark.context("unknown mark")?, qemu::instructions(ticks)));
                }
                Tag::Pool => {
                    let [size, peak] = payload.numbers()?;
                    let spare = size.checked_sub(peak).context("a pool overflowed")?;
                    report.spare_pool += u64::from(spare);
                }
                Tag::Window => {
                    let [x, y, width, height] = payload.numbers()?;
                    transfers.push(Transfer::Window(Window {
                        x,
                        y,
                        width,
                        height,
                    }));
                }
                Tag::Bytes => transfers.push(Transfer::Data(payload.0.to_vec())),
                Tag::Words => {
                    let (words, _) = payload.0.as_chunks();
                    let swapped = words.iter().flat_map(|&[low, high]| [high, low]);
                    transfers.push(Transfer::Data(swapped.collect()));
                }
                Tag::Fill => {
                    let [color, count] = payload.numbers()?;
                    let pixel = u16::try_from(color)?.to_be_bytes();
                    transfers.push(Transfer::Data(pixel.repeat(count as usize)));
                }
            }
        }
        ensure!(transfers.is_empty(), "the image drew after its last step");
        Ok(report)
    }
}

/// The bytes not yet read.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn record(&mut self) -> Result<(Tag, Self)> {
        let [number, length] = self.numbers()?;
        let tag = TAGS.into_iter().find(|&tag| tag as u32 == number);
        let tag = tag.with_context(|| format!("unknown record {number}"))?;
        let payload = self.0.split_off(..length as usize);
        Ok((tag, Self(payload.context("the report is cut short")?)))
    }

    fn numbers<const N: usize>(&mut self) -> Result<[u32; N]> {
        let bytes = self.0.split_off(..4 * N);
        let (words, _) = bytes.context("the report is cut short")?.as_chunks();
        Ok(std::array::from_fn(|i| u32::from_le_bytes(words[i])))
    }
}
