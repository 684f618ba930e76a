//! The app around an exhibit.

use ui_core::font::sans_16;
use ui_core::{App, Data, Error, Event, Handle, Length::Fill, Panel, Theme, Ui, UiBuf, theme};

use crate::exhibits::Models;

/// Memory enough for any exhibit.
pub type GalleryUi = UiBuf<16>;

static DARK: Theme = theme::DARK.font(&sans_16::BASIC);
static LIGHT: Theme = theme::LIGHT.font(&sans_16::BASIC);

/// A theme, and the spacing of the page that suits its font.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    theme: &'static Theme,
    padding: u8,
    gap: u8,
}

impl Look {
    /// The dark theme in `sans_16`, for a panel of 240x135.
    pub const DARK: Self = Self { theme: &DARK, padding: 12, gap: 7 };

    /// The same in the light theme.
    pub const LIGHT: Self = Self { theme: &LIGHT, ..Self::DARK };

    /// The mono theme, for a panel of 128x64.
    pub const MONO: Self = Self { theme: &theme::MONO, padding: 4, gap: 4 };

    /// For the theme of any panel.
    pub const fn in_theme(theme: &'static Theme) -> Self {
        Self { theme, ..Self::MONO }
    }

    /// The theme.
    pub const fn theme(self) -> &'static Theme {
        self.theme
    }
}

pub(crate) type Build = fn(&mut Ui, Handle<Panel>) -> Result<(), Error>;
pub(crate) type OnEvent = fn(&mut Models, &mut Ui, Event) -> Result<(), Error>;

/// The functions of an exhibit's file, without its source and its data.
#[derive(Clone, Copy, Debug)]
pub struct Program {
    pub(crate) build: Build,
    pub(crate) on_event: OnEvent,
    pub(crate) data: fn(&Models) -> &dyn Data,
}

impl Program {
    /// That of the page alone.
    pub const EMPTY: Self =
        Self { build: |_, _| Ok(()), on_event: |_, _, _| Ok(()), data: |_| &() };
}

/// An app that shows one exhibit, on a page: a column that fills the screen.
#[derive(Debug)]
pub struct Showing {
    program: Program,
    look: Look,
    models: Models,
}

impl Showing {
    /// An app that runs `program`.
    pub const fn of(program: Program, look: Look) -> Self {
        Self { program, look, models: Models::START }
    }
}

impl App for Showing {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.set_theme(self.look.theme);
        let margin = ui.safe_area().left() - ui.viewport().left();
        let page = Panel::column().padding(self.look.padding.max(margin as u8));
        let page = ui.add(page.gap(self.look.gap).size(Fill, Fill))?;
        (self.program.build)(ui, page)
    }

    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        (self.program.on_event)(&mut self.models, ui, event)
    }

    fn data(&self) -> &dyn Data {
        (self.program.data)(&self.models)
    }
}
