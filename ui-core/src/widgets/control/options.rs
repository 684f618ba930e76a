use super::{Ways, stepped};
use crate::Labels;
use crate::widget::{Context, Response, Step};

/// A list of texts, of which one is selected unless it is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub labels: Labels,
    /// At most [`last`](Self::last).
    pub selected: i32,
}

impl Options {
    pub const fn new(labels: Labels, selected: u32) -> Self {
        let selected = selected as i32;
        Self { labels, selected }
    }

    pub const fn pack(self) -> (Labels, [u32; 2]) {
        (self.labels, [self.selected as u32, 0])
    }

    /// How many there are, of which no more count than could be laid out.
    pub fn count(&self) -> i32 {
        self.labels.len().min(i16::MAX as usize) as i32
    }

    /// The index of the last one, or 0.
    pub fn last(&self) -> i32 {
        (self.count() - 1).max(0)
    }

    /// Selects the one nearest to `index`, and returns whether that is another.
    #[inline(never)]
    pub fn select(&mut self, index: i32) -> bool {
        let index = index.min(self.last()).max(0);
        core::mem::replace(&mut self.selected, index) != index
    }

    pub fn adjust(&mut self, step: Step) -> Response {
        let index = step.apply(self.selected, 1, 0..=self.last());
        stepped(step, self.select(index))
    }

    /// Whether there is one before the selected one, and whether after.
    #[inline(never)]
    pub fn ways(&self) -> Ways {
        Ways {
            down: self.selected > 0,
            up: self.selected < self.last(),
        }
    }

    /// Beyond the options, it is empty.
    pub fn text(&self, index: i32, cx: &Context<'_>) -> &'static str {
        self.labels
            .get(index as usize)
            .map_or("", |label| cx.translate(label))
    }

    pub fn width_of(&self, index: i32, cx: &Context<'_>) -> i32 {
        cx.width_of(self.text(index, cx))
    }

    pub fn widest(&self, cx: &Context<'_>) -> i32 {
        (0..self.count()).fold(0, |widest, index| widest.max(self.width_of(index, cx)))
    }
}

/// How far to scroll something `total` long in `room`, so that `middle` is as central as it can be.
pub fn scroll_to(middle: i32, total: i32, room: i32) -> i32 {
    (middle - (room >> 1)).min(total - room).max(0)
}

/// The methods of a widget that has a field `options`.
macro_rules! selection {
    ($widget:ident) => {
        impl $widget {
            /// The index of the selected one. It is 0 if there are none.
            pub const fn selected(&self) -> usize {
                self.options.selected as usize
            }

            /// Selects the one at `index`, or else the last.
            pub fn set_selected(&mut self, index: usize) {
                Widget::set_value(self, index.try_into().unwrap_or(i32::MAX));
            }

            /// The texts.
            pub const fn labels(&self) -> Labels {
                self.options.labels
            }

            /// Replaces the texts. The selection keeps its index, or else is the last.
            pub fn set_labels(&mut self, labels: impl Into<Labels>) {
                self.options.labels = labels.into();
                self.set_selected(self.selected());
            }
        }

        impl Element<$widget> {
            /// Selects the one at `index`, or else the last.
            #[inline]
            pub fn selected(self, index: usize) -> Self {
                self.with(|widget| widget.set_selected(index))
            }
        }
    };
}
pub(crate) use selection;
