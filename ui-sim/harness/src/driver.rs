//! The real display drivers, set up for any [`Panel`](crate::Panel) and connected to its model.

mod color;
mod mono;
#[cfg(test)]
mod tests;

use ui_core::{Data, DrawError, Strip, Ui};

use self::{
    color::ColorTarget,
    mono::{PagedTarget, SidewaysTarget},
};
use crate::{BusError, Glass, Rotation, panel::Wiring};

/// The driver that firmware would use for a panel: `mipidsi` or `ssd1306`.
pub(crate) struct Driver {
    glass: Glass,
    route: Route,
}

enum Route {
    Color(ColorTarget),
    Mono(mono::Mono),
}

/// The way to draw through a [`Driver`]. On a mono panel it depends on the rotation.
enum Target<'a> {
    /// A colour panel.
    Color(&'a mut ColorTarget),
    /// A mono panel at 0 or 180 degrees.
    Paged(&'a mut PagedTarget),
    /// A mono panel at 90 or 270 degrees.
    Sideways(&'a mut SidewaysTarget),
}

impl Driver {
    /// Resets and initialises the controller, and turns `glass` so that the image is upright.
    ///
    /// Nothing is drawn, and the initialisation is left in the traffic of `glass`.
    pub fn new(glass: &Glass, rotation: Rotation) -> Result<Self, BusError> {
        let route = match glass.panel().wiring() {
            Wiring::Tft(wiring) => Route::Color(ColorTarget::new(glass, wiring, rotation)?),
            Wiring::Oled(oled) => Route::Mono(mono::Mono::new(glass, oled, rotation)?),
        };
        glass.turn_to(rotation);
        let glass = glass.clone();
        Ok(Self { glass, route })
    }

    /// Rotates the running display and turns the glass to match. Redraw everything afterwards.
    pub fn rotate_to(&mut self, rotation: Rotation) -> Result<(), BusError> {
        match &mut self.route {
            Route::Color(color) => color.rotate_to(self.glass.panel().native_rotation(rotation))?,
            Route::Mono(mono) => mono.rotate_to(&self.glass, rotation)?,
        }
        self.glass.turn_to(rotation);
        Ok(())
    }

    /// Draws what has changed, by the route and with a strip that firmware would use.
    pub fn draw(&mut self, ui: &mut Ui, data: &dyn Data) -> Result<(), DrawError<BusError>> {
        let width = ui.screen().size().width as usize;
        match self.target() {
            Target::Color(display) => ui
                .frame(&mut Strip::rgb565(&mut vec![0; 2 * width]))
                .with_data(data)
                .draw(display),
            Target::Paged(display) => ui
                .frame(&mut Strip::mono(&mut vec![0; width]))
                .with_data(data)
                .send(|chunk| {
                    if let Some(window) = chunk.window() {
                        display.set_draw_area(&window.into())?;
                    }
                    display.draw(chunk.bytes())
                }),
            // The controller's pages are now columns of the screen.
            Target::Sideways(display) => ui
                .frame(&mut Strip::mono(&mut vec![0; width]).aligned(8, 8))
                .with_data(data)
                .draw(display),
        }
        .map(drop)
    }

    /// What to draw on.
    fn target(&mut self) -> Target<'_> {
        match &mut self.route {
            Route::Color(color) => Target::Color(color),
            Route::Mono(mono) => mono.target(),
        }
    }
}
