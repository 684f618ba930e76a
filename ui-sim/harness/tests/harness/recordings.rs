//! Recording a GIF.

use std::fs::File;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use gif::{ColorOutput, DecodeOptions};
use ui_harness::{Harness, Panel, Picture, Rotation};

use crate::probe::{self, Probe};

/// Saves the recording, and plays it back: each picture, with its delay in hundredths of a second.
fn replay(probe: &mut Harness<Probe>) -> Vec<(Picture, u16)> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("probe.gif");
    probe.finish_recording().unwrap().save(&path).unwrap();

    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let gif = options.read_info(File::open(path).unwrap()).unwrap();
    let size = Size::new(gif.width().into(), gif.height().into());
    let mut canvas = vec![vec![Rgb888::BLACK; size.width as usize]; size.height as usize];
    let show = |frame: Result<gif::Frame<'_>, _>| {
        let frame = frame.unwrap();
        let (left, top, width) = (
            frame.left as usize,
            frame.top as usize,
            frame.width as usize,
        );
        for (index, rgba) in frame.buffer.chunks(4).enumerate() {
            let color = Rgb888::new(rgba[0], rgba[1], rgba[2]);
            canvas[top + index / width][left + index % width] = color;
        }
        let picture = Picture::from_fn(size, |at| canvas[at.y as usize][at.x as usize]);
        (picture, frame.delay)
    };
    gif.into_iter().map(show).collect()
}

#[test]
fn each_picture_stays_as_long_as_it_was_shown() {
    let mut probe = probe::on(Panel::default());
    probe.start_recording();
    let first = probe.picture().zoomed(2);
    // What is shown for no time is left out.
    probe.play("wait:100 down up wait:200 down").unwrap();
    let second = probe.picture().zoomed(2);
    probe.play("wait:700").unwrap();
    let third = probe.picture().zoomed(2);
    probe.play("wait:50").unwrap();
    assert_eq!(replay(&mut probe), [(first, 30), (second, 70), (third, 5)]);
    assert!(probe.finish_recording().is_none());
}

#[test]
fn the_frames_within_a_wait_are_recorded() {
    let mut probe = probe::ticking(1000);
    probe.start_recording();
    probe.play("wait:2500").unwrap();
    let delays: Vec<_> = replay(&mut probe).iter().map(|&(_, delay)| delay).collect();
    assert_eq!(delays, [100, 100, 50]);
}

#[test]
fn a_rotation_makes_room_for_both_shapes() {
    let mut probe = probe::idle();
    probe.start_recording();
    probe.play("wait:100").unwrap();
    probe.rotate_to(Rotation::Deg90).unwrap();
    let frames = replay(&mut probe);
    assert_eq!(frames.len(), 2);
    assert_eq!(frames[1].0.size(), Size::new(640, 640));
}
