//! The account of what crossed the bus.

use std::{mem, time::Duration};

use embedded_graphics::{prelude::*, primitives::Rectangle};

use crate::Rotation;

/// What crossed the bus in one action of a [`Harness`](crate::Harness), or between two calls of
/// [`Glass::take_traffic`](crate::Glass::take_traffic).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    bytes: usize,
    windows: usize,
    rectangles: Vec<Rectangle>,
    overdrawn: usize,
    refreshes: Vec<Refresh>,
    vcom_reversals: usize,
}

/// One refresh of e-paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refresh {
    /// Which waveform it had.
    pub kind: RefreshKind,
    /// How long such a refresh is said to take. No simulated time passes in it.
    pub time: Duration,
}

/// How e-paper is refreshed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RefreshKind {
    /// All of the glass flashes.
    Full,
    /// Only the pixels that differ from the last picture change.
    Partial,
}

impl Traffic {
    /// How many bytes were sent, commands included.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// How many address windows were opened for writing.
    pub fn windows(&self) -> usize {
        self.windows
    }

    /// For each window in turn, the bounds of the pixels written to it, as the viewer sees them.
    ///
    /// What missed the glass is left out. A window that was cut short gives only the rows it began.
    pub fn rectangles(&self) -> &[Rectangle] {
        &self.rectangles
    }

    /// How many pixels of the glass were written more than once in a frame. Those may flicker.
    pub fn overdrawn(&self) -> usize {
        self.overdrawn
    }

    /// Each refresh of e-paper, in turn.
    pub fn refreshes(&self) -> &[Refresh] {
        &self.refreshes
    }

    /// How often the voltage on a memory LCD was reversed.
    pub fn vcom_reversals(&self) -> usize {
        self.vcom_reversals
    }

    /// Adds the account of a later frame. What it writes again is not overdrawn.
    pub(crate) fn append(&mut self, later: Self) {
        self.bytes += later.bytes;
        self.windows += later.windows;
        self.rectangles.extend(later.rectangles);
        self.overdrawn += later.overdrawn;
        self.refreshes.extend(later.refreshes);
        self.vcom_reversals += later.vcom_reversals;
    }
}

/// Collects [`Traffic`], in native coordinates so that the viewer may turn meanwhile.
pub(crate) struct Meter {
    size: Size,
    traffic: Traffic,
    /// How often each pixel was written.
    writes: Vec<u8>,
    /// The least and the greatest corner written in the open window.
    corners: Option<(Point, Point)>,
}

impl Meter {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            traffic: Traffic::default(),
            writes: vec![0; (size.width * size.height) as usize],
            corners: None,
        }
    }

    pub fn count_bytes(&mut self, bytes: usize) {
        self.traffic.bytes += bytes;
    }

    pub fn count_refresh(&mut self, refresh: Refresh) {
        self.traffic.refreshes.push(refresh);
    }

    pub fn count_vcom_reversal(&mut self) {
        self.traffic.vcom_reversals += 1;
    }

    pub fn open_window(&mut self) {
        self.close_window();
        self.traffic.windows += 1;
    }

    /// Notes a write to `point`, unless it is off the glass.
    pub fn count_pixel(&mut self, point: Point) {
        let Some(index) = index_of(point, self.size) else {
            return;
        };
        let writes = &mut self.writes[index];
        *writes = writes.saturating_add(1);
        self.traffic.overdrawn += usize::from(*writes == 2);
        let (min, max) = self.corners.unwrap_or((point, point));
        self.corners = Some((min.component_min(point), max.component_max(point)));
    }

    pub fn take(&mut self, view: Rotation) -> Traffic {
        self.close_window();
        if !self.traffic.rectangles.is_empty() {
            self.writes.fill(0);
        }
        let mut traffic = mem::take(&mut self.traffic);
        for area in &mut traffic.rectangles {
            let last = area.bottom_right().unwrap_or(area.top_left);
            *area = Rectangle::with_corners(
                view.to_viewer(area.top_left, self.size),
                view.to_viewer(last, self.size),
            );
        }
        traffic
    }

    fn close_window(&mut self) {
        if let Some((min, max)) = self.corners.take() {
            let area = Rectangle::with_corners(min, max);
            self.traffic.rectangles.push(area);
        }
    }
}

/// The place of `point` in a row-major grid of `size`, if it is inside.
pub(crate) fn index_of(point: Point, size: Size) -> Option<usize> {
    let (x, y) = (u32::try_from(point.x).ok()?, u32::try_from(point.y).ok()?);
    (x < size.width && y < size.height).then(|| (y * size.width + x) as usize)
}
