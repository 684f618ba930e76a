//! The damage of a scroll: only what looks different once the content has moved.
//!
//! Most of a row is one flat colour before and after it moves. The edges and details that are not
//! would overflow the list, so they are found during the frame, one band of rows at a time, by
//! painting the content on a [`Recorder`]. The list holds back all below the band until then.

use super::DamageList;
use super::recorder::Recorder;

use crate::base::{MAX_PIXELS, Rect, Slot, Span};
use crate::graphics::Canvas;
use crate::pipeline::{TreeMut, Ui};
use crate::tree::{Flags, Node};
use crate::widget::{Context, Data, Scrolled, ShortPoint};

/// The rows of a band. It holds about as many details as the list has room for.
const BAND: i32 = 64;

/// A view of fewer words than this is sent sooner than its details are found.
const LEAST_WORDS: i32 = 4096;

/// Content that has moved on the screen, but not yet on the panel.
pub(crate) struct PendingScroll {
    pub hooks: Option<&'static ScrollHooks>,

    /// The part of the view whose damage is not in the list yet.
    rest: Rect,
    /// From where things are now to where the panel shows them.
    back: ShortPoint,
    /// If that is removed and its slot is used again, recording the newcomer only adds damage.
    element: Slot,
    moves_children: bool,
    /// Some of its damage has gone into the list.
    is_begun: bool,
}

/// The first widget that scrolls sets these, so that an app without any links none of this.
pub(crate) struct ScrollHooks {
    pub(super) begin: for<'a> fn(&mut TreeMut<'a>, &'a Node, Rect, &Scrolled) -> bool,
    pub(super) note: fn(&mut DamageList, Rect),
    pub record: fn(&mut Ui, Option<&&dyn Data>),
}

static HOOKS: ScrollHooks = ScrollHooks {
    begin,
    note,
    record,
};

impl PendingScroll {
    pub const NONE: Self = Self {
        hooks: None,

        rest: Rect::EMPTY,
        back: ShortPoint::ZERO,
        element: Slot::SCREEN,
        moves_children: false,
        is_begun: false,
    };

    pub fn is_pending(&self) -> bool {
        self.rest.height() > 0
    }

    /// The first row to which it may still add.
    pub fn floor(&self) -> i32 {
        if self.is_pending() {
            self.rest.top()
        } else {
            i32::MAX
        }
    }

    pub fn cancel(&mut self) {
        self.rest = Rect::EMPTY;
    }
}

impl DamageList {
    pub fn support_scrolling(&mut self) {
        self.scroll.hooks = Some(&HOOKS);
    }

    /// Marks all that is left of a pending scroll.
    pub fn give_up_scroll(&mut self) {
        let rest = core::mem::replace(&mut self.scroll.rest, Rect::EMPTY);
        self.insert(rest, 0);
    }
}

fn begin<'a>(tree: &mut TreeMut<'a>, node: &'a Node, clip: Rect, scrolled: &Scrolled) -> bool {
    let (way, moves_children) = (scrolled.way.point(), scrolled.moves_children);
    let area = clip.intersection(if moves_children {
        tree.window(node)
    } else {
        scrolled.area
    });
    // Another scroll would have to be undone in the right order.
    tree.damage.give_up_scroll();
    let kept = area.intersection(area.translated(-way));
    let is_small = kept.width() * kept.height() < LEAST_WORDS * tree.damage.rows_in_word();
    if !node.has(Flags::SCROLLS) || is_small || way.x * way.y != 0 {
        return false;
    }
    // Layout must place an overlay anew, and what it has had to pull in from too far.
    let near = Rect::from_spans(
        Span::new(-MAX_PIXELS, MAX_PIXELS),
        Span::new(-MAX_PIXELS, MAX_PIXELS),
    );
    let is_bound = |it: &Node| {
        it.flags.get().contains(Flags::OVERLAY | Flags::DRAWN) || !near.covers(it.rect())
    };
    if moves_children && tree.descendants(node).any(is_bound) {
        return false;
    }
    let shift = tree.damage.shift;
    let is_shifted = shift.is_some_and(|shift| shift(tree, node, area, scrolled));
    if !is_shifted && tree.damage.is_delivering() {
        return false;
    }
    if moves_children {
        for inner in tree.descendants(node) {
            inner.set_rect(inner.rect().translated(way));
            tree.note_clipping(inner);
        }
    }
    if is_shifted {
        return true;
    }
    // Where the panel shows what has now left the view, there is nothing to compare with.
    let left_view = |whole: Span, kept: Span| match kept.start == whole.start {
        true if kept.end < whole.end => Span::new(kept.end, whole.end),
        true => whole,
        false => Span::new(whole.start, kept.start),
    };
    tree.damage.insert(
        Rect::from_spans(left_view(area.x(), kept.x()), left_view(area.y(), kept.y())),
        0,
    );
    let scroll = &mut tree.damage.scroll;
    (scroll.rest, scroll.back, scroll.element) = (kept, ShortPoint::of(-way), node.slot.get());
    (scroll.moves_children, scroll.is_begun) = (moves_children, false);
    true
}

/// Content that changes after it has moved is out of date also where the panel still shows it.
fn note(damage: &mut DamageList, changed: Rect) {
    let PendingScroll {
        rest,
        back,
        is_begun,
        ..
    } = damage.scroll;
    if changed.is_empty() {
        return;
    }
    match is_begun || damage.is_delivering() {
        // Changes between the strips must not keep the later bands waiting.
        true => damage.give_up_scroll(),
        false => damage.insert(changed.translated(back.point()).intersection(rest), 0),
    }
}

/// Lists the damage of one band after another, until there is some to deliver.
fn record(ui: &mut Ui, data: Option<&&dyn Data>) {
    while ui.damage.scroll.is_pending() && !ui.damage.is_delivering() {
        let TreeMut { tree, damage } = &mut ui.tree_mut();
        let scroll = &mut damage.scroll;
        let (band, back, moves_children);
        ((band, scroll.rest), scroll.is_begun) = (scroll.rest.split_top(BAND), true);
        (back, moves_children) = (scroll.back.point(), scroll.moves_children);
        // What was removed has been erased.
        if let Some((root, theme)) = tree
            .element(scroll.element)
            .filter(|it| it.is_live())
            .zip(tree.root.theme)
        {
            let mut recorder = Recorder::new(damage, band, back);
            let canvas = &mut Canvas::new(&mut recorder, Rect::EMPTY, theme, data);
            canvas.is_recording = true;
            let area = band.envelope(band.translated(-back));
            let mut next = if moves_children {
                tree.next_within(root, root)
            } else {
                Some(root)
            };
            while let Some(node) = next {
                if let Some(cx) = &tree.enter(node, area, canvas) {
                    record_element(cx, moves_children, canvas);
                }
                next = tree.next_within(node, root).filter(|_| moves_children);
            }
            recorder.finish();
        }
        damage.take_turn();
    }
}

/// What does not promise to look the same in its new place counts as one large detail.
fn record_element(cx: &Context<'_>, has_moved: bool, canvas: &mut Canvas<'_>) {
    let is_flat = cx
        .typeface
        .style
        .background
        .is_none_or(|it| !it.has_content());
    if has_moved && (is_flat || canvas.needs(cx.area())) {
        cx.look.paint(cx.typeface.style, canvas);
    }
    if cx.vtable.is_movable || canvas.needs((cx.vtable.ink)(cx)) {
        (cx.vtable.paint)(cx, canvas);
    }
}
