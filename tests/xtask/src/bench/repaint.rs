//! The monitor's right frames, from an image that paints each one whole, and the docs' pictures of them.

use anyhow::{Context, Result, ensure};
use image::{Rgb, RgbImage, imageops};

use super::{
    catalog::{MONITOR, Work},
    frames,
    protocol::Panel,
    qemu::Mode,
    report::Report,
};
use crate::paths::in_repo;

/// Each picture of the docs, and the steps that it shows.
const PICTURES: [(&str, &[&str]); 2] = [
    (
        "docs/pictures/monitor.png",
        &["leap", "trend", "row", "open"],
    ),
    ("docs/pictures/monitor-steps.png", Work::Monitor.steps()),
];
const FRAMES_ACROSS: u32 = 4;
const GAP: u32 = 4;
const GROUND: Rgb<u8> = Rgb([128; 3]);

/// The frame after each step.
pub struct Repaint(pub Vec<RgbImage>);

impl Repaint {
    pub fn of_monitor() -> Result<Self> {
        let elf = MONITOR.workspace.build("monitor-repaint", MONITOR.target)?;
        let report = Report::of(&elf, Mode::Frames)?;
        let frames = frames::replay(&report)?;
        let (width, height) = report.panel.size();
        for step in report.into_counted(Work::Monitor.steps())? {
            let is_whole = step.bus_bytes >= u64::from(2 * width * height);
            ensure!(is_whole, "`{}` sent less than a screen", step.name);
        }
        Ok(Self(frames))
    }

    /// The pictures whose pixels [`write_pictures`](Self::write_pictures) would change.
    pub fn stale_pictures(&self) -> Vec<String> {
        let is_current = |path, steps| {
            image::open(in_repo(path)).is_ok_and(|it| it.to_rgb8() == self.sheet(steps))
        };
        let stale = PICTURES
            .iter()
            .filter(|(path, steps)| !is_current(path, steps));
        stale.map(|&(path, _)| path.to_owned()).collect()
    }

    pub fn write_pictures(&self) -> Result<()> {
        for (path, steps) in PICTURES {
            let saved = self.sheet(steps).save(in_repo(path));
            saved.with_context(|| format!("cannot write {path}"))?;
            eprintln!("wrote {path}");
        }
        Ok(())
    }

    fn sheet(&self, shown: &[&str]) -> RgbImage {
        let (width, height) = Panel::Tft.size();
        let (width, height) = (width + GAP, height + GAP);
        let rows = (shown.len() as u32).div_ceil(FRAMES_ACROSS);
        let mut sheet =
            RgbImage::from_pixel(FRAMES_ACROSS * width - GAP, rows * height - GAP, GROUND);
        let frames = Work::Monitor.steps().iter().zip(&self.0);
        let frames = frames.filter(|(step, _)| shown.contains(step));
        for (index, (_, frame)) in (0..).zip(frames) {
            let (x, y) = (
                index % FRAMES_ACROSS * width,
                index / FRAMES_ACROSS * height,
            );
            imageops::replace(&mut sheet, frame, x.into(), y.into());
        }
        sheet
    }
}

#[cfg(test)]
impl Repaint {
    pub fn blank() -> Self {
        Self(vec![RgbImage::new(8, 8); Work::Monitor.steps().len()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_frames_make_the_pictures_stale() {
        assert_eq!(
            Repaint::blank().stale_pictures(),
            PICTURES.map(|(path, _)| path)
        );
    }
}
