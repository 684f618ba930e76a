use core::fmt;
use core::marker::PhantomData;

use crate::base::Resolve;
use crate::widget::Widget;
use crate::{Id, Selector};

/// The name of an element whose widget is known. A screen file's ids become constants of this type.
/// It goes wherever an [`Id`] selects an element, and into [`Ui::edit`](crate::Ui::edit) and [`Ui::widget`](crate::Ui::widget).
///
/// ```
/// use ui_core::storyboard::Name;
/// use ui_core::{Event, Id, Key, Slider, UiBuf};
///
/// const VOLUME: Name<Slider> = Name::new(Id::new("volume"));
///
/// let mut ui: UiBuf<1> = UiBuf::new();
/// ui.add(Slider::new(0..=10).id(VOLUME.id()))?;
/// ui.edit(VOLUME)?.set_value(4);
/// match ui.input(Key::Right) {
///     Some(Event::Changed(id)) if id == VOLUME => assert_eq!(ui.widget(VOLUME)?.value(), 5),
///     other => panic!("{other:?}"),
/// }
/// # Ok::<(), ui_core::Error>(())
/// ```
pub struct Name<W>(Id, PhantomData<fn() -> W>);

impl<W: Widget> Name<W> {
    /// The element of this name is a `W`.
    pub const fn new(id: Id) -> Self {
        Self(id, PhantomData)
    }

    /// The name that events have.
    pub const fn id(self) -> Id {
        self.0
    }
}

impl<W: Widget> Resolve<W> for Name<W> {
    fn selector(self) -> Selector {
        self.into()
    }
}

impl<W> PartialEq<Name<W>> for Id {
    fn eq(&self, name: &Name<W>) -> bool {
        self.to_hash() == name.0.to_hash()
    }
}

impl<W> From<Name<W>> for Selector {
    fn from(name: Name<W>) -> Self {
        name.0.into()
    }
}

impl<W> Clone for Name<W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<W> Copy for Name<W> {}

impl<W> fmt::Debug for Name<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Name({})", self.0)
    }
}
