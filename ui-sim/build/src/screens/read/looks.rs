//! Styles, backgrounds and themes.

use std::any::Any;

use ui_core::font::Font;
use ui_core::{Anchor, Background, Bitmap, Color, Padding, Style, Theme};

use super::cutting::Fixed;
use super::definitions::DefinitionKind;
use super::fonts::FontRef;
use super::{Props, Reader};
use crate::screens::dual::{Dual, call, maybe};
use crate::screens::table::{BACKGROUND, BASE_STYLES, BASE_THEMES, LOOK, THEME};
use crate::screens::text::{Entry, Json};

/// Changes to a style, which is the widget's own unless `base` names another.
#[derive(Clone, Default)]
pub struct Look {
    base: Option<&'static str>,
    /// If two layers have a key, the first counts.
    layers: Vec<Props>,
}

/// A widget's default style.
#[derive(Clone)]
pub struct DefaultStyle {
    pub style: Dual<Style>,
    /// It shows the focus by its fill, which a new fill must not take away.
    pub is_button_like: bool,
}

impl DefaultStyle {
    pub fn of(base: &str) -> Self {
        let style = match base {
            "card" => call!(Style::CARD),
            "dialog" => call!(Style::DIALOG),
            "button" => call!(Style::BUTTON),
            "bar" => call!(Style::BAR),
            _ => call!(Style::PLAIN),
        };
        let is_button_like = base == "button";
        Self {
            style,
            is_button_like,
        }
    }
}

impl Props {
    pub fn has_look(&self) -> bool {
        LOOK.own.iter().any(|it| self.has(it.name))
    }

    pub fn look(&self) -> Look {
        self.look_over(Look::default())
    }

    /// A `style` of its own takes the place of `under`.
    pub fn look_over(&self, under: Look) -> Look {
        let mut look = self.get("style").unwrap_or(under);
        look.layers.insert(0, self.clone());
        look
    }
}

impl Look {
    pub fn get<T: Any + Clone>(&self, name: &str) -> Option<T> {
        self.layers.iter().find_map(|it| it.get(name))
    }

    pub fn style(&self, default_style: &DefaultStyle) -> Dual<&'static Style> {
        let default_style = self
            .base
            .map_or_else(|| default_style.clone(), DefaultStyle::of);
        let mut style = default_style.style;
        let color = |name| self.get::<Dual<Color>>(name);
        let byte = |name| self.get::<i64>(name).map(|it| it as u8);

        maybe!(style.fill(color("fill")));
        let kept_focus = color("fill").filter(|_| default_style.is_button_like);
        maybe!(
            style.focused_fill(color("focused_fill").or(kept_focus.map(|_| call!(Color::ACCENT))))
        );
        if let Some(width) = byte("border_width").or(color("border").map(|_| 1)) {
            style = call!(style.border(width, color("border").unwrap_or(call!(Color::MUTED))));
        }
        maybe!(style.focused_border(color("focused_border")));
        maybe!(style.text(color("color")));
        maybe!(style.focused_text(color("focused_color")));
        maybe!(style.accent(color("accent")));
        maybe!(style.focused_accent(color("focused_accent")));
        maybe!(style.radius(byte("radius")));
        maybe!(style.touch_margin(byte("touch_margin")));
        maybe!(style.font(self.get("font").map(plain_font)));
        maybe!(style.text_padding(self.get::<Dual<Padding>>("text_padding")));
        maybe!(style.background(self.get::<Dual<&Background>>("background")));
        style.lent()
    }
}

fn plain_font(font: FontRef) -> Dual<&'static dyn Font> {
    font.map(|it| it as &dyn Font)
}

impl Reader {
    pub(super) fn style(&mut self, json: &Json) -> Option<Look> {
        let name = self.name(json)?;
        match BASE_STYLES.iter().find(|it| **it == name) {
            Some(base) if !self.is_defined(DefinitionKind::Style, name) => Some(Look {
                base: Some(base),
                layers: Vec::new(),
            }),
            _ => self.defined(DefinitionKind::Style, json),
        }
    }

    pub(super) fn theme(&mut self, json: &Json) -> Option<Dual<Theme>> {
        if let Some(name) = json.as_str() {
            if self.is_defined(DefinitionKind::Theme, name) || !BASE_THEMES.contains(&name) {
                return self.defined(DefinitionKind::Theme, json);
            }
            return Some(self.base_theme(name));
        }
        let base = Entry::find(self.object(json)?, "base");
        // Only a name, or themes could be nested without end.
        if let Some(base) = base {
            self.name(&base.value)?;
        }
        let props = self.record(&THEME, json)?;
        let mut theme = match (
            base.and_then(|it| it.value.as_str()).unwrap_or("dark"),
            props.has("font"),
        ) {
            // It needs no letters for a font that is replaced.
            (name, true)
                if BASE_THEMES.contains(&name) && !self.is_defined(DefinitionKind::Theme, name) =>
            {
                base_theme(name)
            }
            _ => props.get("base").unwrap_or_else(|| self.base_theme("dark")),
        };
        // Fixed colours first, so that a role which is given as another gets that one's new colour.
        for of_roles in [false, true] {
            let is_role =
                |it: &Dual<Color>| it.value != Color::NONE && it.value.to_rgb888().is_none();
            let color = |name| props.get(name).filter(|it| is_role(it) == of_roles);
            macro_rules! palette {
                ($($role:ident)*) => {$(maybe!(theme.$role(color(stringify!($role))));)*};
            }
            palette!(background surface raised control track outline text muted disabled accent on_accent);
        }
        maybe!(theme.font(props.get("font").map(plain_font)));
        maybe!(theme.radius(props.integer::<u8>("radius")));
        if let Some([x, y]) = props.get::<[i64; 2]>("padding") {
            theme = call!(theme.padding(x as u8, y as u8));
        }
        Some(theme)
    }

    /// One of [`BASE_THEMES`], with the letters that the file needs.
    pub(super) fn base_theme(&mut self, name: &str) -> Dual<Theme> {
        let mut theme = base_theme(name);
        let fixed = if matches!(name, "mono" | "lcd" | "gray") {
            Fixed::Small
        } else {
            Fixed::Large
        };
        maybe!(theme.font(self.extended(fixed).map(plain_font)));
        theme
    }

    pub(super) fn background(&mut self, json: &Json) -> Option<Dual<&'static Background>> {
        if let Some(focused) = Entry::find(self.object(json)?, "focused")
            && let Some(again) = Entry::find(self.object(&focused.value)?, "focused")
        {
            return self.fail(again.at, "this is the background with the focus already");
        }
        let props = self.record(&BACKGROUND, json)?;
        let kind = self.one_of(&props, &["vertical", "horizontal", "shade", "image"])?;
        if kind != Some("shade") {
            self.refuse(&props, &["opacity"], "\"shade\"");
        }
        if kind != Some("image") {
            self.refuse(&props, &["anchor", "tiled", "rim", "tint"], "\"image\"");
        }
        let mut background = match kind {
            Some("vertical") => {
                let [top, bottom] = props.get::<[Dual<Color>; 2]>("vertical")?;
                call!(Background::vertical(top, bottom))
            }
            Some("horizontal") => {
                let [left, right] = props.get::<[Dual<Color>; 2]>("horizontal")?;
                call!(Background::horizontal(left, right))
            }
            Some("shade") => {
                let opacity = call!(Opacity::percent(props.number::<u8>("opacity")));
                call!(Background::shade(
                    props.get::<Dual<Color>>("shade")?,
                    opacity
                ))
            }
            Some(_) => self.picture(&props)?,
            None => call!(Background::fill()),
        };
        maybe!(background.tint(props.get::<Dual<Color>>("tint")));
        maybe!(background.smooth() if props.flag("smooth"));
        maybe!(background.focused(props.get::<Dual<&Background>>("focused")));
        Some(background.lent())
    }

    fn picture(&mut self, props: &Props) -> Option<Dual<Background>> {
        let image: Dual<&Bitmap> = props.get("image")?;
        self.one_of(props, &["anchor", "rim"])?;
        if props.flag("tiled") {
            self.refuse(props, &["anchor", "rim"], "a picture that is not tiled");
            return Some(call!(Background::tiled(image)));
        }
        let anchor = props.variant::<Anchor>("anchor");
        Some(match props.get::<Dual<Padding>>("rim") {
            Some(rim) => call!(Background::nine_patch(image, rim)),
            None => call!(Background::image(
                image,
                anchor.unwrap_or(call!(Anchor::Center))
            )),
        })
    }
}

/// One of [`BASE_THEMES`].
pub fn base_theme(name: &str) -> Dual<Theme> {
    match name {
        "light" => call!(theme::LIGHT),
        "mono" => call!(theme::MONO),
        "lcd" => call!(theme::LCD),
        "gray" => call!(theme::GRAY),
        "paper" => call!(theme::PAPER),
        "paper_red" => call!(theme::PAPER_RED),
        _ => call!(theme::DARK),
    }
}
