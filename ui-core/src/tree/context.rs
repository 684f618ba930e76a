//! What a node's widget is told about it.

use super::{Flags, Node, Tree};
use crate::base::{Axis, Error, Id};
use crate::graphics::font::Font;
use crate::graphics::{Look, LookState};
use crate::widget::{Context, Packed, Status, Typeface, VTable};

impl<'a> Tree<'a> {
    pub(crate) fn text_of(&self, node: &Node) -> &'a [u8] {
        self.pools
            .text()
            .bytes_of(&node.state.get().payload, self.root.environment.language)
    }

    /// Refuses a state whose widget cannot have its text.
    pub(crate) fn check_text(
        &self,
        vtable: Option<&VTable>,
        state: &Packed,
        id: Id,
    ) -> Result<(), Error> {
        let text = self
            .pools
            .text()
            .bytes_of(&state.payload, self.root.environment.language);
        match vtable.is_none_or(|vtable| (vtable.admits)(state, text)) {
            true => Ok(()),
            false => Err(Error::OutOfRange(id)),
        }
    }

    /// `None` for the screen, and before there is a theme.
    pub(crate) fn context(&self, node: &'a Node) -> Option<Context<'a>> {
        let (style, theme, vtable) = (node.style.get()?, self.root.theme?, node.vtable.get()?);
        let environment = &self.root.environment;
        let mut look = Look::new(node.rect(), style, theme, node.look());
        if !(LookState::LIT | LookState::EDITING).contains(look.state) {
            look.adapt(style, theme);
        }
        if let Some(recolor) = self.root.recolor {
            recolor(self, node, &mut look.colors);
        }
        if look.border_width > 0 && theme.rgb(look.colors.border).is_none() {
            look.border_width = 0;
        }
        let mut line_height = style.font.map_or(environment.line_height, Font::height);
        let mut padding = match node.has(Flags::FOCUSABLE) && !style.has_text_padding {
            true => theme.padding,
            false => style.text_padding,
        };
        if let Some(hooks) = environment.scale.hooks {
            (padding, line_height) = (hooks.text)(&environment.scale, padding, line_height);
        }
        let (mut status, mut label_width) = (Status::empty(), 0);
        status.set(Status::FITS_HEIGHT, node.extent(Axis::Y).fits());
        if node.has(Flags::LABELLED) {
            status |= Status::LABELLED;
            label_width = self.node(node.next.get()).span(Axis::X).len() as u16;
        }
        Some(Context {
            text: self.text_of(node),
            look,
            padding,
            line_height,
            status,
            label_width,
            state: node.state.get(),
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
