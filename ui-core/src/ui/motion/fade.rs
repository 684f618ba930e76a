//! Tweens of colour. Styles are constant, so the mixture is made each time that it is asked for.

use crate::base::{Color, Error, Id, Millis, Opacity, Selector};
use crate::graphics::{Colors, LookState, Style, Theme};
use crate::pipeline::{Motion, Track, Tween, Ui};
use crate::tree::{Flags, Node, Tree};

impl Ui {
    /// [`set_style`](Self::set_style), with the colours of fill, border, text and value changing
    /// over time. The rest of the style changes at once. Where one side has no colour, it stands
    /// for the fill of the nearest ancestor that has one.
    pub fn animate_style(
        &mut self,
        element: impl Into<Selector>,
        style: &'static Style,
        tween: impl Into<Tween>,
    ) -> Result<(), Error> {
        self.fade_to(element.into(), style, tween.into())
    }

    fn fade_to(
        &mut self,
        element: Selector,
        style: &'static Style,
        tween: Tween,
    ) -> Result<(), Error> {
        let tree = self.tree();
        let node = tree.resolve(element)?;
        let element = node.handle();
        let is_same = node
            .style
            .get()
            .is_some_and(|old| core::ptr::eq(old, style));
        let is_under_way = tree.fade_of(node).map(|fade| fade.tween == tween);
        if is_same && is_under_way.unwrap_or(tween.then == Id::NONE) {
            return Ok(());
        }
        if tween.duration > Millis::ZERO || tween.then != Id::NONE {
            let track = Track::Colors(style.normal);
            self.place_for(&Motion::new(track, element, None, tween))?;
        }
        // The colours on the panel follow from flags that only settling brings up to date.
        self.prepare();
        self.tree_mut().settle();
        let shown = self.get(element)?.context().map(|cx| cx.look.colors);
        let track = Track::Colors(shown.unwrap_or(style.normal));
        self.erase_element(element.into())?;
        self.set_style(element, style)?;
        self.root.recolor = Some(recolor);
        self.animate(
            element,
            track,
            |ui, fade| ui.erase_element(fade.element.into()),
            tween,
        )
    }

    fn erase_element(&mut self, element: Selector) -> Result<(), Error> {
        let mut tree = self.tree_mut();
        tree.erase(tree.resolve(element)?);
        tree.root.is_settled.set(false);
        Ok(())
    }
}

impl<'a> Tree<'a> {
    fn fade_of(&self, node: &Node) -> Option<Motion> {
        let element = node.handle();
        let mut motions = self.pools.motions().iter().map(core::cell::Cell::get);
        motions.find(|it| it.element == element && matches!(it.track, Track::Colors(_)))
    }

    fn fill_behind(&self, mut node: &'a Node, theme: &Theme) -> Color {
        while let Some(parent) = self.element(node.parent.get())
            && !node.has(Flags::OVERLAY)
        {
            node = parent;
            let fill = node
                .style
                .get()
                .map(|style| style.colors(node.look().contains(LookState::LIT)).fill);
            if let Some(fill) = fill.filter(|&fill| theme.rgb(fill).is_some()) {
                return fill;
            }
        }
        Color::BACKGROUND
    }
}

fn recolor<'a>(tree: &Tree<'a>, node: &'a Node, colors: &mut Colors) {
    let Some(
        fade @ Motion {
            track: Track::Colors(from),
            ..
        },
    ) = tree.fade_of(node)
    else {
        return;
    };
    let (Some(theme), to) = (tree.root.theme, *colors) else {
        return;
    };
    let amount = Opacity::new(fade.part().between(0, 255).clamp(0, 255) as u8);
    let behind = theme.resolve(tree.fill_behind(node, theme));
    let mix = |from, to| match (theme.resolve(from), theme.resolve(to)) {
        (Color::NONE, Color::NONE) => Color::NONE,
        (Color::NONE, to) => behind.mix(to, amount),
        (from, Color::NONE) => from.mix(behind, amount),
        (from, to) => from.mix(to, amount),
    };
    *colors = Colors {
        fill: mix(from.fill, to.fill),
        border: mix(from.border, to.border),
        text: mix(from.text, to.text),
        accent: mix(from.accent, to.accent),
    };
}
