//! The right pictures: how far an image's frames are from them, and the least that they take to send.

use anyhow::{Result, ensure};
use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use image::{RgbImage, imageops};
use ui_sim::Picture;

use super::{
    catalog::{AS_VIEW, Image, VIEW, Work},
    frames::UNSENT,
    repaint::Repaint,
};
use crate::paths::in_repo;

const STEPS_BEFORE_SETTINGS: usize = 7;
const BYTES_PER_PIXEL: u64 = 2;
const LIST_ROW_WIDTH: u32 = 315;
const GENERATED_ROW_WIDTH: u32 = 124;

/// The file of what the panel must show after a step, if there is one.
fn expected(work: Work, step: &str) -> Result<Option<Picture>> {
    let (dir, name) = match (work, step) {
        (Work::Menu | Work::Fragments | Work::Model, _) => ("tests/bench/menu-frames", step),
        (Work::Generated, _) => ("tests/bench/generated-frames", step),
        (Work::List, _) => ("tests/bench/list-frames", step),
        (Work::Monitor | Work::Way | Work::Column | Work::Graph, _) | (Work::Growth, "build") => {
            return Ok(None);
        }
        (Work::Growth, "add" | "added" | "remove" | "removed") => ("tests/scene/frames", "close"),
        (Work::Scene | Work::Growth, _) => ("tests/scene/frames", step),
    };
    Ok(Some(Picture::load(in_repo(format!("{dir}/{name}.png")))?))
}

/// For each step that has a right picture, how many pixels differ from it.
pub struct Comparison(Vec<(&'static str, usize)>);

impl Comparison {
    pub fn of(image: &Image, frames: &[RgbImage], repaint: &Repaint) -> Result<Self> {
        let work = image.work;
        ensure!(frames.len() == work.steps().len(), "a frame is missing");
        let mut counts = Vec::new();
        for (index, (&step, frame)) in work.steps().iter().zip(frames).enumerate() {
            let expected = match work {
                // LVGL's widgets have a look of their own.
                Work::Monitor if !image.is_peer() => Some(to_picture(&repaint.0[index])),
                // A generated menu has a look of its own too.
                Work::Way
                    if *image == AS_VIEW || *image == VIEW && index < STEPS_BEFORE_SETTINGS =>
                {
                    Some(to_picture(&repaint.0[index]))
                }
                _ => expected(work, step)?,
            };
            if let Some(expected) = expected {
                let frame = to_picture(&comparable_part(work, frame));
                counts.push((step, expected.count_differences(&frame)));
            }
        }
        Ok(Self(counts))
    }

    /// The wrong pixels in the worst frame, if any was compared.
    pub fn worst(&self) -> Option<u64> {
        self.0.iter().map(|&(_, count)| count as u64).max()
    }

    /// Names each wrong frame of the library. A peer may round its corners in its own way.
    pub fn faults(&self, image: &Image) -> Vec<String> {
        let wrong = self.0.iter().filter(|it| it.1 > 0 && !image.is_peer());
        wrong
            .map(|(step, count)| format!("{}, `{step}`: {count} pixels differ", image.name))
            .collect()
    }
}

/// Lists and menus of any length share their pictures, which end before the scrollbar.
fn comparable_part(work: Work, frame: &RgbImage) -> RgbImage {
    let width = match work {
        Work::List => LIST_ROW_WIDTH,
        Work::Generated => GENERATED_ROW_WIDTH,
        _ => frame.width(),
    };
    imageops::crop_imm(frame, 0, 0, width, frame.height()).to_image()
}

fn to_picture(frame: &RgbImage) -> Picture {
    Picture::from_fn(frame.dimensions().into(), |Point { x, y }| {
        let [red, green, blue] = frame.get_pixel(x as u32, y as u32).0;
        Rgb888::new(red, green, blue)
    })
}

/// For each step of the scene, the bytes of the pixels that differ from the frame before.
pub struct Floor(pub Vec<u64>);

impl Floor {
    pub fn of_scene() -> Result<Self> {
        let steps = Work::Scene.steps().iter();
        let pictures = steps.filter_map(|step| expected(Work::Scene, step).transpose());
        Ok(Self::of(&pictures.collect::<Result<Vec<_>>>()?))
    }

    fn of(pictures: &[Picture]) -> Self {
        let blank = to_picture(&RgbImage::from_pixel(1, 1, UNSENT));
        let before = [&blank].into_iter().chain(pictures);
        let changed = before.zip(pictures).map(|(a, b)| a.count_differences(b));
        Self(changed.map(|it| it as u64 * BYTES_PER_PIXEL).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::catalog::{GROWTH, MENU, MONITOR, SCENE};

    fn right_frames(work: Work) -> Vec<RgbImage> {
        let frame = |step| {
            let Some(picture) = expected(work, step).unwrap() else {
                return RgbImage::new(1, 1);
            };
            let bytes = picture.pixels().flat_map(|it| [it.r(), it.g(), it.b()]);
            let Size { width, height } = picture.size();
            RgbImage::from_vec(width, height, bytes.collect()).unwrap()
        };
        work.steps().iter().copied().map(frame).collect()
    }

    #[test]
    fn one_wrong_pixel_is_a_fault() {
        for image in [SCENE, MENU, GROWTH[1].0] {
            let faults = |frames: &[_]| {
                Comparison::of(&image, frames, &Repaint::blank())
                    .unwrap()
                    .faults(&image)
            };
            let mut frames = right_frames(image.work);
            assert_eq!(faults(&frames), [""; 0]);
            frames.last_mut().unwrap().put_pixel(5, 5, UNSENT);
            let fault = format!("{}, `switch`: 1 pixels differ", image.name);
            assert_eq!(faults(&frames), [fault]);
        }
    }

    #[test]
    fn a_pixel_that_a_full_repaint_would_change_is_a_fault() {
        let mut frames = Repaint::blank().0;
        frames[10].put_pixel(5, 5, UNSENT);
        let comparison = Comparison::of(&MONITOR, &frames, &Repaint::blank()).unwrap();
        assert_eq!(
            comparison.faults(&MONITOR),
            ["monitor, `glide`: 1 pixels differ"]
        );
    }

    #[test]
    fn a_missing_frame_is_refused() {
        assert!(Comparison::of(&MENU, &right_frames(Work::Menu)[1..], &Repaint::blank()).is_err());
    }

    #[test]
    fn the_floor_is_what_a_separate_rig_found() {
        let known = [153_600, 0, 19_696, 64, 70, 42_230, 42_230, 104_344];
        assert_eq!(Floor::of_scene().unwrap().0, known);
    }
}
