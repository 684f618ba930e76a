//! The reference scene in embedded-gui.

#![no_std]
#![no_main]

mod look;

use embedded_graphics_core::{pixelcolor::Rgb565, prelude::RgbColor};
use embedded_gui::{GuiContext, GuiError, InputEvent, Rect, Style, WidgetId};
use rig::{Panel, Rig};

use crate::look::{BACKGROUND, CHARGE, DIALOG, FONT, PLAIN, SURFACE, rounded, square};

type Gui = GuiContext<'static, 24, 4, 4>;

const BUFFER_PIXELS: usize = 320 * 24;

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut BUFFER: [Rgb565; BUFFER_PIXELS] = [Rgb565::BLACK; BUFFER_PIXELS];

    let mut rig = Rig::start(Panel::Tft);
    assert!(play(&mut rig, BUFFER).is_ok());
    rig.finish()
}

fn play(rig: &mut Rig, buffer: &mut [Rgb565]) -> Result<(), GuiError> {
    let mut frame = |gui: &mut Gui, step| {
        let Ok(()) = gui.render_dirty_buffered(&mut rig.sink, buffer);
        gui.clear_dirty();
        rig.end_step(step);
    };

    let gui = &mut Gui::new(Rect::new(0, 0, 320, 240));
    let settings = Settings::build(gui)?;
    frame(gui, "first");
    frame(gui, "idle");

    gui.handle_input(InputEvent::Down)?;
    take_events(gui);
    frame(gui, "focus");

    gui.set_text(settings.clock, "12:35")?;
    frame(gui, "clock");

    gui.set_widget_width(settings.charge, 51)?;
    gui.set_text(settings.value, "51%")?;
    frame(gui, "bar");

    let opener = gui.focus();
    gui.set_hidden(settings.dialog, false)?;
    gui.set_focus(Some(settings.no))?;
    take_events(gui);
    frame(gui, "open");

    gui.set_focus(opener)?;
    take_events(gui);
    gui.set_hidden(settings.dialog, true)?;
    frame(gui, "close");

    // Widgets can only be removed all at once, which would repaint the header too.
    gui.set_hidden(settings.body, true)?;
    gui.set_text(settings.title, "About")?;
    build_about(gui)?;
    frame(gui, "switch");
    Ok(())
}

/// Each move of the focus queues events, and a full queue refuses the next move.
fn take_events(gui: &mut Gui) {
    while gui.pop_event().is_some() {}
}

/// The widgets that later steps change.
struct Settings {
    title: WidgetId,
    clock: WidgetId,
    body: WidgetId,
    charge: WidgetId,
    value: WidgetId,
    dialog: WidgetId,
    no: WidgetId,
}

impl Settings {
    fn build(gui: &mut Gui) -> Result<Self, GuiError> {
        // The buffer is cleared to this colour anyway, so the background needs no widget.
        let mut theme = gui.theme();
        theme.panel.background = Some(BACKGROUND);
        gui.set_theme(theme)?;

        panel(gui, None, Rect::new(0, 0, 320, 28), square(SURFACE))?;
        let title = label(gui, None, 8, 7, "Settings")?;
        let clock = label(gui, None, 272, 7, "12:34")?;

        let body = panel(gui, None, Rect::new(8, 36, 304, 193), PLAIN)?;
        let names = ["Display", "Sound", "Network", "Power", "Storage", "About"];
        for (row, name) in (0..).zip(names) {
            button(gui, Some(body), Rect::new(0, 33 * row, 180, 28), name)?;
        }

        let card = Rect::new(188, 0, 116, 193);
        let card = Some(panel(gui, Some(body), card, rounded(SURFACE))?);
        label(gui, card, 8, 8, "Battery")?;
        // Two panels, because the stock bar needs `rich-widgets`, which doubles the flash.
        panel(gui, card, Rect::new(8, 28, 100, 12), square(BACKGROUND))?;
        let charge = panel(gui, card, Rect::new(8, 28, 50, 12), square(CHARGE))?;
        let value = label(gui, card, 8, 48, "50%")?;

        let dialog = panel(gui, None, Rect::new(60, 70, 200, 100), rounded(DIALOG))?;
        label(gui, Some(dialog), 40, 16, "Erase all data?")?;
        let no = button(gui, Some(dialog), Rect::new(16, 56, 76, 28), "No")?;
        button(gui, Some(dialog), Rect::new(108, 56, 76, 28), "Yes")?;
        gui.set_hidden(dialog, true)?;

        Ok(Self {
            title,
            clock,
            body,
            charge,
            value,
            dialog,
            no,
        })
    }
}

fn build_about(gui: &mut Gui) -> Result<(), GuiError> {
    let lines = [
        "Model TH-200",
        "Firmware 1.4.2",
        "Serial 00A1-77F3",
        "Uptime 12 days",
    ];
    for (row, line) in (0..).zip(lines) {
        label(gui, None, 8, 40 + 20 * row, line)?;
    }
    // It takes the focus, as nothing else can.
    button(gui, None, Rect::new(8, 201, 180, 28), "Back")?;
    Ok(())
}

type Parent = Option<WidgetId>;
type Added = Result<WidgetId, GuiError>;

fn panel(gui: &mut Gui, parent: Parent, area: Rect, style: Style) -> Added {
    let id = gui.add_panel(area, style)?;
    adopt(gui, parent, id)
}

fn label(gui: &mut Gui, parent: Parent, x: i32, y: i32, text: &'static str) -> Added {
    let width = text.len() as u32 * u32::from(FONT.advance);
    let id = gui.add_label(Rect::new(x, y, width, FONT.height.into()), text, PLAIN)?;
    adopt(gui, parent, id)
}

fn button(gui: &mut Gui, parent: Parent, area: Rect, text: &'static str) -> Added {
    let id = gui.add_button(area, text, look::button())?;
    adopt(gui, parent, id)
}

fn adopt(gui: &mut Gui, parent: Parent, id: WidgetId) -> Added {
    if let Some(parent) = parent {
        gui.add_child(parent, id)?;
    }
    Ok(id)
}
