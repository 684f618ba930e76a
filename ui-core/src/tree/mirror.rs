//! Mirroring the screen for a language that runs from right to left.
//!
//! Rectangles are always where they are on the screen. A widget that is mirrored knows nothing of it: it
//! works from left to right in its own area, and all that goes to it or comes from it is turned round.

use super::{Node, Tree};
use crate::base::{Declared, Input, Locale, Mirror, MirrorSupport, Point, Rect};
use crate::graphics::font::{Line, Whole};
use crate::graphics::{Canvas, StyleFlags};
use crate::widget::{Changes, Context, DamageSink, Scrolled, ShortPoint, VTable};

/// Mirroring is reached through these, so that an app without such a language links none of it.
pub(crate) struct MirrorHooks {
    is_mirrored: for<'a> fn(&Tree<'a>, &'a Node) -> bool,
    /// What a mirrored widget is called through.
    pub(super) vtable: VTable,
    /// Exchanges Left and Right if the focus is mirrored.
    pub(crate) direct: fn(&Tree<'_>, Input) -> Input,
}

impl Declared for MirrorSupport {
    type Type<'a> = MirrorHooks;
}

impl Locale {
    /// Has it mirror the screen.
    #[must_use]
    pub const fn right_to_left(mut self) -> Self {
        self.mirror = Some(&HOOKS);
        self
    }
}

impl<'a> Tree<'a> {
    /// Set if the element's content and children are mirrored.
    #[inline]
    pub(super) fn mirror_hooks(&self, node: &'a Node) -> Option<&'static MirrorHooks> {
        self.root
            .environment
            .locale?
            .mirror
            .filter(|hooks| (hooks.is_mirrored)(self, node))
    }

    /// What takes a place on the screen to the one that the element's widget knows, and back.
    #[inline(never)]
    pub(crate) fn mirror(&self, node: &'a Node) -> Option<Mirror> {
        self.mirror_hooks(node).map(|_| Mirror::of(node.rect()))
    }
}

fn is_mirrored<'a>(tree: &Tree<'a>, node: &'a Node) -> bool {
    let mut outwards = core::iter::successors(Some(node), |it| tree.element(it.parent.get()));
    node.vtable.get().is_none_or(|it| it.is_mirrored)
        && !outwards.any(|it| {
            it.style
                .get()
                .is_some_and(|style| style.flags.contains(StyleFlags::LEFT_TO_RIGHT))
        })
}

/// The widget's own table.
fn own(cx: &Context<'_>) -> &'static VTable {
    cx.node
        .and_then(|node| node.vtable.get())
        .unwrap_or(&VTable::INERT)
}

static HOOKS: MirrorHooks = MirrorHooks {
    is_mirrored,
    direct: |tree, input| match is_mirrored(tree, tree.node(tree.root.focus.get())) {
        true => input.mirrored(),
        false => input,
    },
    vtable: VTable {
        is_movable: true,
        paint,
        measure: |cx| (own(cx).measure)(cx),
        flow: |cx| (own(cx).flow)(cx),
        ink,
        cursor: |cx| Mirror::of(cx.area()).rect((own(cx).cursor)(cx)),
        place_overlay,
        changed,
        ..VTable::INERT
    },
};

fn paint(cx: &Context<'_>, canvas: &mut Canvas<'_>) {
    if own(cx).is_movable || !canvas.is_recording || canvas.needs(ink(cx)) {
        canvas.mirrored(Mirror::of(cx.area()), |canvas| (own(cx).paint)(cx, canvas));
    }
}

fn ink(cx: &Context<'_>) -> Rect {
    Mirror::of(cx.area()).rect((own(cx).ink)(cx))
}

fn place_overlay(cx: &Context<'_>, parent: Option<Rect>) -> Rect {
    let (mirror, mut seen) = (Mirror::of(cx.viewport()), *cx);
    seen.look.area = mirror.rect(cx.area());
    mirror.rect((own(cx).place_overlay)(
        &seen,
        parent.map(|it| mirror.rect(it)),
    ))
}

fn changed(cx: &Context<'_>, changes: &mut Changes<'_>) {
    let before = changes.before;
    let sink = &mut MirroredSink {
        outer: changes.sink,
        mirrors: [before, cx].map(|it| Mirror::of(it.area())),
    };
    (own(cx).changed)(cx, &mut Changes { before, sink });
}

struct MirroredSink<'a> {
    outer: &'a mut dyn DamageSink,
    /// Those of the element before the change and after it, which differ if it has moved.
    mirrors: [Mirror; 2],
}

impl DamageSink for MirroredSink<'_> {
    fn add(&mut self, area: Rect) {
        self.mirrors
            .iter()
            .for_each(|mirror| self.outer.add(mirror.rect(area)));
    }

    fn text(
        &mut self,
        line: &mut Line<'_>,
        before: &mut Line<'_>,
        wholes: Option<&[Whole<'_>; 2]>,
    ) {
        line.compare_mirrored(
            before,
            self.mirrors,
            &mut |area| self.outer.add(area),
            wholes,
        );
    }

    fn scroll(&mut self, scrolled: &Scrolled) -> bool {
        let ([_, mirror], way) = (self.mirrors, scrolled.way.point());
        self.outer.scroll(&Scrolled {
            area: mirror.rect(scrolled.area),
            way: ShortPoint::of(Point::new(-way.x, way.y)),
            ..*scrolled
        })
    }
}
