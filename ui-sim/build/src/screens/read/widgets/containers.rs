//! Panels and pages.

use ui_core::{Justify, Padding};

use super::part;
use crate::screens::dual::{Dual, call, maybe};
use crate::screens::read::{Part, Props, Reader};

const SIDEWAYS: [&str; 2] = ["on_swipe_left", "on_swipe_right"];
const UPRIGHT: [&str; 2] = ["on_swipe_up", "on_swipe_down"];

impl Reader {
    pub(super) fn panel(&mut self, props: &Props) -> Option<Part> {
        macro_rules! spaced {
            ($widget:ident, $element:expr) => {{
                let mut element = $element;
                maybe!(element.gap(props.integer::<u8>("gap")));
                maybe!(element.padding(props.get::<Dual<Padding>>("padding")));
                Some(part!($widget, element, props))
            }};
        }
        let layout = props.word("layout");
        macro_rules! laid_out {
            ($widget:ident) => {
                match layout {
                    "row" => call!($widget::row()),
                    "column" => call!($widget::column()),
                    _ => call!($widget::new()),
                }
            };
        }
        match self.kind_of_panel(props)? {
            None => spaced!(Panel, laid_out!(Panel)),
            Some("layout") => spaced!(Grid, call!(Panel::grid(props.number::<u8>("columns")))),
            Some("safe_area") => spaced!(SafeArea, laid_out!(SafeArea)),
            Some("scroll") => {
                let mut scroll = if layout == "row" {
                    call!(Scroll::row())
                } else {
                    call!(Scroll::column())
                };
                maybe!(scroll.jumping() if props.flag("jumping"));
                spaced!(Scroll, scroll)
            }
            Some("wrap") => {
                let panel = laid_out!(Panel);
                let mut flex = call!(panel.wrapping());
                maybe!(flex.justify(props.variant::<Justify>("justify")));
                spaced!(Flex, flex)
            }
            Some("justify") => {
                let panel = laid_out!(Panel);
                spaced!(
                    Flex,
                    call!(panel.justify(props.variant::<Justify>("justify")?))
                )
            }
            Some(_) => {
                let panel = laid_out!(Panel);
                let mut area = call!(panel.swipeable());
                maybe!(area.horizontal() if !UPRIGHT.iter().any(|it| props.has(it)));
                maybe!(area.vertical() if !SIDEWAYS.iter().any(|it| props.has(it)));
                spaced!(SwipeArea, area)
            }
        }
    }

    /// The one key that makes it more than a plain panel, if one does.
    fn kind_of_panel(&mut self, props: &Props) -> Option<Option<&'static str>> {
        let layout = props.word("layout");
        let flag = |key| props.flag(key).then_some(key);
        let kinds = [
            flag("scroll"),
            flag("safe_area"),
            (layout == "grid").then_some("layout"),
            flag("wrap").or((props.word("justify") != "start").then_some("justify")),
            SIDEWAYS.into_iter().chain(UPRIGHT).find(|it| props.has(it)),
        ];
        if props.flag("jumping") && !props.flag("scroll") {
            self.refuse(props, &["jumping"], "\"scroll\"");
        }
        if layout != "grid" {
            self.refuse(props, &["columns"], "a \"layout\" of \"grid\"");
        }
        let mut kinds = kinds.into_iter().flatten();
        match (kinds.next(), kinds.next()) {
            (Some(one), Some(other)) => {
                let named = |key| if key == "layout" { "grid" } else { key };
                let (outer, inner) = (named(other), named(one));
                self.fail(props.at(other), format!("a panel with {outer:?} cannot have {inner:?} too: put one panel inside another"))
            }
            (Some("wrap"), _) if layout != "row" => {
                self.fail(props.at("wrap"), r#""wrap" needs a "layout" of "row""#)
            }
            (Some(key @ ("scroll" | "justify")), _) if layout == "free" => self.fail(
                props.at(key),
                format!(r#"{key:?} needs a "layout" of "row" or "column""#),
            ),
            (kind, _) => Some(kind),
        }
    }

    pub(super) fn pages(&mut self, props: &Props) -> Option<Part> {
        let mut pages = call!(Pages::new());
        maybe!(pages.selected(props.integer::<usize>("value")));
        maybe!(pages.without_dots() if !props.flag("dots"));
        Some(part!(Pages, pages, props).with_values(0..=u8::MAX.into()))
    }
}
