//! What a node's widget is told about it.

use super::{Flags, Node, Tree};
use crate::base::Axis;
use crate::graphics::Look;
use crate::graphics::font::Font;
use crate::widget::{Context, Status, Typeface};

impl<'a> Tree<'a> {
    pub(crate) fn text_of(&self, node: &Node) -> &'a [u8] {
        self.text
            .bytes_of(&node.state.get().payload, self.root.environment.language)
    }

    /// `None` for the screen, and before there is a theme.
    pub(crate) fn context(&self, node: &'a Node) -> Option<Context<'a>> {
        let (style, theme, vtable) = (node.style.get()?, self.root.theme?, node.vtable.get()?);
        let environment = &self.root.environment;
        let mut colors = style.colors(node.has(Flags::LIT), !node.has(Flags::DIMMED));
        if let Some(recolor) = self.root.recolor {
            recolor(self, node, &mut colors);
        }
        let has_border = style.border_width > 0 && theme.rgb(colors.border).is_some();
        let mut line_height = style.font.map_or(environment.line_height, Font::height);
        let mut padding = match node.has(Flags::FOCUSABLE) && !style.has_text_padding {
            true => theme.padding,
            false => style.text_padding,
        };
        if let Some(hooks) = environment.scale.hooks {
            (padding, line_height) = (hooks.text)(&environment.scale, padding, line_height);
        }
        let text = self.text_of(node);
        let mut status = Status::empty();
        status.set(Status::EDITING, node.has(Flags::EDITING));
        status.set(Status::LABELLED, node.has(Flags::LABELLED));
        status.set(Status::FITS_HEIGHT, node.extent(Axis::Y).fits());
        Some(Context {
            look: Look {
                area: node.rect(),
                radius: style.radius.unwrap_or(theme.radius),
                border_width: if has_border { style.border_width } else { 0 },
                is_focused: node.has(Flags::LIT),
                is_enabled: !node.has(Flags::DIMMED),
                colors,
                style,
            },
            padding,
            line_height,
            status,
            state: node.state.get(),
            text,
            typeface: Typeface {
                style,
                theme,
                environment,
            },
            id: node.id.get(),
            vtable,
        })
    }
}
