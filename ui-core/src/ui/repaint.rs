//! Saying that the app's own data has changed.

use crate::base::{Error, Rect, Selector};
use crate::pipeline::Ui;
use crate::tree::Flags;

impl Ui {
    /// Has the next frame paint an element again, because the [`Data`](crate::Data) it shows has changed.
    pub fn repaint(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        self.mark_area(element.into(), Rect::new(0, 0, i32::MAX, i32::MAX))
    }

    /// The same for a part of it, counted from its top left corner, or where it is mirrored its top right one.
    pub fn repaint_area(&mut self, element: impl Into<Selector>, area: Rect) -> Result<(), Error> {
        self.mark_area(element.into(), area)
    }

    fn mark_area(&mut self, element: Selector, area: Rect) -> Result<(), Error> {
        let mut tree = self.tree_mut();
        let node = tree.resolve(element)?;
        // One that is not drawn yet is painted whole anyway.
        if node.has(Flags::DRAWN) {
            let area = area.translated(node.rect().top_left());
            let area = tree.mirror(node).map_or(area, |mirror| mirror.rect(area));
            tree.mark(node, area.intersection(tree.visible_rect(node)));
        }
        Ok(())
    }
}
