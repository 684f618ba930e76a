//! What an app lends to a frame.

use crate::base::{Declared, Defined, Id, Series};
use crate::graphics::{AppData, Canvas};
use crate::widget::{Context, Row};

/// The app's own data, from which some widgets paint without holding a copy. Lend it with
/// [`Frame::with_data`](crate::Frame::with_data).
///
/// Each method is asked once for every strip that the element reaches into, and must give the same
/// answer each time. The library cannot see the data change: say so with
/// [`Ui::repaint`](crate::Ui::repaint) or [`Ui::repaint_area`](crate::Ui::repaint_area).
///
/// The names are those of the `Ui`: in a [fragment](crate::fragment), with the slots before them.
/// [`Id::relative_to`] takes those off.
pub trait Data {
    /// Paints the element whose name is [`Context::id`].
    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let _ = (cx, canvas);
    }

    /// What the [`Chart`](crate::Chart) with this name shows.
    fn samples(&self, chart: Id) -> Option<Series<'_>> {
        let _ = chart;
        None
    }

    /// What the curve at `index` of the [`Graph`](crate::Graph) with this name shows.
    fn curve(&self, graph: Id, index: usize) -> Option<Series<'_>> {
        self.samples(graph).filter(|_| index == 0)
    }

    /// Fills in a row of the [`List`](crate::List) or the [`Log`](crate::Log) whose name is `list`. It is asked only for rows
    /// that reach into the strip, and `index` is below the list's count.
    fn row(&self, list: Id, index: usize, row: &mut Row<'_>) {
        let _ = (list, index, row);
    }

    /// The [`Store`](crate::model::Store) from which a [`Menu`](crate::model::Menu) paints its rows.
    fn store(&self) -> Option<&Defined<'static, Settings>> {
        None
    }
}

/// No data.
impl Data for () {}

/// How a [`Frame`](crate::Frame) holds data. One without any stays `Send`, and links none of this.
pub trait Lender {
    fn data(&self) -> Option<&&dyn Data>;
}

impl Lender for () {
    fn data(&self) -> Option<&&dyn Data> {
        None
    }
}

impl Lender for &dyn Data {
    fn data(&self) -> Option<&&dyn Data> {
        Some(self)
    }
}

/// Stands for [`Store`](crate::model::Store), which is defined in a later layer.
#[derive(Debug)]
#[non_exhaustive]
pub enum Settings {}

impl Declared for AppData {
    type Type<'a> = &'a dyn Data;
}

impl<'a> Canvas<'a> {
    /// What the app has [lent](crate::Frame::with_data) to this frame, if anything.
    pub fn data(&self) -> Option<&'a dyn Data> {
        self.data.copied()
    }
}
