//! Replays recorded windows and pixels into pictures.

use anyhow::{Context, Result, bail, ensure};
use image::{Rgb, RgbImage};

use super::{
    protocol::Panel,
    report::{Report, Transfer, Window},
};

/// Neither panel can show this colour, so a pixel that was never sent matches no reference.
pub const UNSENT: Rgb<u8> = Rgb([254, 1, 254]);
const PAGE_ROWS: u32 = 8;

/// What the panel shows after each counted step.
pub fn replay(report: &Report) -> Result<Vec<RgbImage>> {
    let mut screen = Screen::new(report.panel);
    let mut frames = Vec::new();
    for step in &report.steps {
        let sent = screen.receive(&step.transfers);
        let sent = sent.with_context(|| format!("in step `{}`", step.name))?;
        ensure!(
            sent == step.bus_bytes,
            "step `{}` counted {} bus bytes but sent {sent}",
            step.name,
            step.bus_bytes
        );
        if step.is_counted() {
            frames.push(screen.picture.clone());
        }
    }
    Ok(frames)
}

struct Screen {
    panel: Panel,
    picture: RgbImage,
}

impl Screen {
    fn new(panel: Panel) -> Self {
        let (width, height) = panel.size();
        let picture = RgbImage::from_pixel(width, height, UNSENT);
        Self { panel, picture }
    }

    /// Applies one step's transfers and returns their bus bytes.
    fn receive(&mut self, transfers: &[Transfer]) -> Result<u64> {
        let mut windows = Vec::new();
        for transfer in transfers {
            match (transfer, windows.last_mut()) {
                (Transfer::Window(window), _) => windows.push((*window, Vec::new())),
                (Transfer::Data(bytes), Some((_, data))) => data.extend_from_slice(bytes),
                (Transfer::Data(_), None) => bail!("pixels came before any window"),
            }
        }
        let mut bus_bytes = 0;
        for (window, data) in windows {
            let painted = self.paint(window, &data);
            painted.with_context(|| format!("bad {window:?}"))?;
            bus_bytes += u64::from(self.panel.window_bytes()) + data.len() as u64;
        }
        Ok(bus_bytes)
    }

    fn paint(&mut self, window: Window, data: &[u8]) -> Result<()> {
        let Window {
            x,
            y,
            width,
            height,
        } = window;
        ensure!(
            x.saturating_add(width) <= self.picture.width()
                && y.saturating_add(height) <= self.picture.height(),
            "it leaves the panel"
        );
        let needed = match self.panel {
            Panel::Tft => 2 * width * height,
            Panel::Oled => {
                let aligned = y % PAGE_ROWS == 0 && height % PAGE_ROWS == 0;
                ensure!(aligned, "it splits a page");
                width * height / PAGE_ROWS
            }
        };
        let given = data.len();
        ensure!(
            given == needed as usize,
            "it takes {needed} bytes, not {given}"
        );

        for row in 0..height {
            for column in 0..width {
                let color = match self.panel {
                    Panel::Tft => {
                        let at = 2 * (row * width + column) as usize;
                        widen(u16::from_be_bytes([data[at], data[at + 1]]))
                    }
                    Panel::Oled => {
                        let byte = data[(row / PAGE_ROWS * width + column) as usize];
                        Rgb([255 * ((byte >> (row % PAGE_ROWS)) & 1); 3])
                    }
                };
                self.picture.put_pixel(x + column, y + row, color);
            }
        }
        Ok(())
    }
}

/// Repeats the top bits of each channel below it, as the reference frames do.
fn widen(color: u16) -> Rgb<u8> {
    let channel = |shift: u16, bits: u16| {
        let top = ((color >> shift) << (8 - bits)) as u8;
        top | (top >> bits)
    };
    Rgb([channel(11, 5), channel(5, 6), channel(0, 5)])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn window([x, y, width, height]: [u32; 4]) -> Transfer {
        Transfer::Window(Window {
            x,
            y,
            width,
            height,
        })
    }

    #[test]
    fn page_bytes_fill_columns_and_then_pages() {
        let mut screen = Screen::new(Panel::Oled);
        let transfers = [window([5, 8, 2, 16]), Transfer::Data(vec![1, 0x80, 2, 0])];
        assert_eq!(screen.receive(&transfers).unwrap(), 6 + 4);

        let pixels = screen.picture.enumerate_pixels();
        let lit = pixels.filter(|(.., color)| color.0 == [255; 3]);
        let lit: Vec<_> = lit.map(|(x, y, _)| (x, y)).collect();
        assert_eq!(lit, [(5, 8), (6, 15), (5, 17)]);
    }

    #[test]
    fn bad_windows_are_refused() {
        for (panel, area, bytes, cause) in [
            (Panel::Tft, [319, 0, 2, 1], 4, "leaves the panel"),
            (Panel::Tft, [0, u32::MAX, 1, 1], 2, "leaves the panel"),
            (Panel::Tft, [0, 0, 2, 1], 2, "takes 4 bytes, not 2"),
            (Panel::Tft, [0, 0, 2, 1], 6, "takes 4 bytes, not 6"),
            (Panel::Oled, [0, 4, 1, 8], 1, "splits a page"),
        ] {
            let transfers = [window(area), Transfer::Data(vec![0; bytes])];
            let error = Screen::new(panel).receive(&transfers).unwrap_err();
            assert!(format!("{error:#}").contains(cause), "{error:#}");
        }
    }
}
