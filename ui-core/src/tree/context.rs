//! What a node's widget is told about it.

use super::{Flags, Node, Tree};
use crate::base::{Anchor, Axis, Declared, Error, Id};
use crate::graphics::font::{Font, Paragraph};
use crate::graphics::{Look, LookState, StyleFlags};
use crate::widget::{Context, ElementNode, Packed, Status, Typeface, VTable};

impl<'a> Tree<'a> {
    pub(crate) fn text_of(&self, node: &Node) -> &'a [u8] {
        self.pools
            .text()
            .bytes_of(&node.state.get().payload, self.root.environment.language())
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
            .bytes_of(&state.payload, self.root.environment.language());
        match vtable.is_none_or(|vtable| (vtable.admits)(state, text)) {
            true => Ok(()),
            false => Err(Error::OutOfRange(id)),
        }
    }

    /// `None` for the screen, and before there is a theme.
    pub(crate) fn context(&self, node: &'a Node) -> Option<Context<'a>> {
        let (style, theme, mut vtable) = (node.style.get()?, self.root.theme?, node.vtable.get()?);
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
        let mut padding = match node.has(Flags::FOCUSABLE)
            && !style.flags.contains(StyleFlags::HAS_TEXT_PADDING)
        {
            true => theme.padding,
            false => style.text_padding,
        };
        if let Some(hooks) = environment.scale.hooks {
            (padding, line_height) =
                (hooks.look)(&environment.scale, &mut look, padding, line_height);
        }
        let (mut status, mut label_width) = (Status::empty(), 0);
        status.set(Status::FITS_HEIGHT, node.extent(Axis::Y).fits());
        if node.has(Flags::LABELLED) {
            status |= Status::LABELLED;
            label_width = self.node(node.next.get()).span(Axis::X).len() as u16;
        }

        if let Some(hooks) = self.mirror_hooks(node) {
            (vtable, status) = (&hooks.vtable, status | Status::MIRRORED);
        }
        Some(Context {
            text: match node.state.get().has_text() {
                true => self.text_of(node),
                false => &[],
            },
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
            node: Some(node),
            vtable,
        })
    }
}

impl Declared for ElementNode {
    type Type<'a> = Node;
}

impl Context<'_> {
    /// The element's name, or [`Id::NONE`].
    pub fn id(&self) -> Id {
        self.node.map_or(Id::NONE, |node| node.id.get())
    }

    /// Keeps what painting has found out in the first word of the widget's state. It repaints nothing.
    pub(crate) fn note(&self, bits: u32) {
        if let Some(node) = self.node {
            node.state.update(|it| Packed {
                words: [it.words[0] | bits, it.words[1]],
                ..it
            });
        }
    }

    /// Its [paragraph](Self::paragraph) from about the top of the viewport, for a widget that has a memo.
    ///
    /// `key` is the part of the state's first word that may hold what the memo was made for.
    pub(crate) fn visible_paragraph(&self, anchor: Anchor, key: u32) -> Paragraph<'_> {
        let (lines, top) = (self.paragraph(anchor), self.viewport().top());
        let Some(node) = self.node.filter(|_| self.area().top() < top) else {
            return lines;
        };
        let font: *const dyn Font = self.typeface.font();
        let facts = [
            self.text.as_ptr().addr(),
            font.addr(),
            self.line_height.into(),
            self.content_area().width() as usize,
        ];
        let digest = facts.iter().fold(0_u32, |sum, &fact| {
            (sum ^ fact as u32).wrapping_mul(0x9E37_79B1)
        }) & key;
        let mut state = node.state.get();
        let [word, memo] = &mut state.words;
        if *word & key != digest {
            (*word, *memo) = (*word & !key | digest, 0);
        }
        let lines = lines.resumed(top, memo);
        node.state.set(state);
        lines
    }
}
