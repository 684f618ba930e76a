//! Moving pictures: what a panel showed over time, as a GIF.

use std::{fmt, fs, mem, path::Path, time::Duration};

use embedded_graphics::{prelude::*, primitives::Rectangle};
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::{Picture, PictureError, picture::Cause};

/// Pixels are enlarged by a whole number until the GIF is nearly this long on its longer side.
const LONGER_SIDE: u32 = 640;

/// The unit of a GIF's delays.
const TICK: Duration = Duration::from_millis(10);

/// Browsers show a frame of fewer ticks for a tenth of a second.
const FEWEST_TICKS: u16 = 2;

/// The quantiser's advised trade of quality for time. Up to 256 colours are kept exactly.
const QUANTISER_SPEED: i32 = 10;

/// What a panel showed over time, from [`Harness::finish_recording`](crate::Harness::finish_recording).
pub struct Recording {
    size: Size,
    zoom: u32,
    /// Each is what differs from those before it, already compressed.
    frames: Vec<Frame<'static>>,
}

impl Recording {
    /// Writes a GIF that loops, with the pixels enlarged by a whole number.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), PictureError> {
        let path = path.as_ref();
        let write = || -> Result<(), Cause> {
            let size = self.size * self.zoom;
            let mut gif = Encoder::new(Vec::new(), size.width as u16, size.height as u16, &[])?;
            gif.set_repeat(Repeat::Infinite)?;
            for frame in &self.frames {
                gif.write_lzw_pre_encoded_frame(frame)?;
            }
            Ok(fs::write(path, gif.into_inner()?)?)
        };
        write().map_err(|cause| PictureError::new("write", path, cause))
    }

    fn push(&mut self, picture: &Picture, area: Rectangle, delay: u16) {
        let part = Picture::from_fn(area.size, |point| {
            picture.pixel(area.top_left + point).unwrap_or_default()
        });
        let part = part.zoomed(self.zoom);
        let bytes: Vec<u8> = part.pixels().flat_map(|c| [c.r(), c.g(), c.b()]).collect();
        let (corner, size) = (area.top_left * self.zoom as i32, part.size());
        let (width, height) = (size.width as u16, size.height as u16);
        let mut frame = Frame {
            left: corner.x as u16,
            top: corner.y as u16,
            delay,
            dispose: DisposalMethod::Keep,
            ..Frame::from_rgb_speed(width, height, &bytes, QUANTISER_SPEED)
        };
        frame.make_lzw_pre_encoded();
        self.frames.push(frame);
    }
}

impl fmt::Debug for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Recording({} frames)", self.frames.len())
    }
}

/// A recording in progress. A picture is stored once the next one tells how long it stayed.
pub(crate) struct Recorder {
    recording: Recording,
    /// What the stored frames add up to, and the time at which they end.
    stored: Option<Picture>,
    stored_until: Duration,
    current: Picture,
}

impl Recorder {
    pub fn new(first: Picture, now: Duration) -> Self {
        let size = first.size();
        let recording = Recording {
            size,
            zoom: (LONGER_SIDE / size.width.max(size.height)).max(1),
            frames: Vec::new(),
        };
        Self {
            recording,
            stored: None,
            stored_until: now,
            current: first,
        }
    }

    /// Notes that `picture` is shown from `now` on. One that stayed too briefly to see is dropped.
    pub fn show(&mut self, picture: Picture, now: Duration) {
        let previous = mem::replace(&mut self.current, picture);
        let ticks = self.ticks_until(now);
        if ticks >= FEWEST_TICKS {
            self.store(previous, ticks);
            self.stored_until = (self.stored_until + TICK * ticks.into()).max(now - TICK);
        }
    }

    pub fn finish(mut self, now: Duration) -> Recording {
        let ticks = self.ticks_until(now).max(FEWEST_TICKS);
        self.store(self.current.clone(), ticks);
        self.recording
    }

    fn ticks_until(&self, now: Duration) -> u16 {
        let ticks = (now - self.stored_until).as_millis() / TICK.as_millis();
        ticks.try_into().unwrap_or(u16::MAX)
    }

    fn store(&mut self, picture: Picture, ticks: u16) {
        // After a rotation the GIF has to hold both shapes.
        let size = self.recording.size.component_max(picture.size());
        self.recording.size = size;
        let whole = Rectangle::new(Point::zero(), size);
        let area = match &self.stored {
            Some(stored) => bounds(
                whole
                    .points()
                    .filter(|&point| stored.pixel(point) != picture.pixel(point)),
            ),
            None => Some(whole),
        };
        if let Some(area) = area {
            self.recording.push(&picture, area, ticks);
        } else if let Some(last) = self.recording.frames.last_mut() {
            last.delay = last.delay.saturating_add(ticks);
        }
        self.stored = Some(picture);
    }
}

fn bounds(points: impl Iterator<Item = Point>) -> Option<Rectangle> {
    let (min, max) = points
        .map(|point| (point, point))
        .reduce(|(min, max), (point, _)| (min.component_min(point), max.component_max(point)))?;
    Some(Rectangle::with_corners(min, max))
}
