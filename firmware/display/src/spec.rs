use ui_core::{Size, Theme, Turn};

/// What an app and its layout need to know of a module.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Spec {
    /// The size of the glass as its controller counts it, which for most TFTs and e-paper is portrait.
    pub native_size: Size,
    /// How far the picture is turned on the glass when the module is the usual way up.
    pub mounting: Turn,
    /// The theme that suits its colours.
    pub theme: &'static Theme,
    /// Only a disc of the screen can be seen.
    pub is_round: bool,
    /// It changes too slowly for any animation.
    pub is_still: bool,
}

impl Spec {
    /// A rectangular glass that is mounted as its controller counts it.
    pub const fn new(width: u16, height: u16, theme: &'static Theme) -> Self {
        Self {
            native_size: Size::new(width as u32, height as u32),
            mounting: Turn::None,
            theme,
            is_round: false,
            is_still: false,
        }
    }

    /// How far from each edge the largest square on a round glass begins.
    pub const fn safe_margin(&self) -> u8 {
        // Half of 1 - 1/√2, in 1,024ths.
        const SHARE: u32 = 150;
        match (self.native_size.width * SHARE).div_ceil(1024) {
            _ if !self.is_round => 0,
            margin @ ..=255 => margin as u8,
            _ => u8::MAX,
        }
    }
}
