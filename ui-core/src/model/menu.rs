//! The settings menu.
//!
//! Its widgets move the selection and the focus by themselves. What needs the store they leave as a
//! [`Request`], which [`Store::handle`] answers.

mod answer;
mod frame;
mod layout;
mod page;
mod refresh;
mod row;
mod rows;
mod rules;
mod scroll_stack;
mod sign;
mod spec;
mod title;

pub(super) use rules::RuleHooks;
pub use spec::MenuSpec;

use super::Store;
use crate::widget::{Bookmark, Canvas, Changes, Context, Cue, Response, Widget};
use crate::{Element, Error, Event, Handle, Info, Input, Key, Length::Fill, Ui};
use frame::Frame;
use scroll_stack::ScrollStack;

/// A menu of a model, with a sub-menu for each struct and array. It fills its parent unless it is
/// given a size, and has the theme's font.
///
/// It needs the store in [`Data::store`](crate::Data::store). Without a [`Runner`](crate::Runner), it also needs
/// [`Store::handle`] for each event and [`Store::show`] before each frame. Whatever the size of the model, it takes three elements, and
/// three more while a number or an enum is edited. Add it with [`Ui::add_menu`]. If it has a name, its
/// parts are `title` and `rows` in the scope of that.
///
/// | input | does |
/// | --- | --- |
/// | Up, Down, an encoder, a lone button, a drag | move through the rows, and on to the title |
/// | OK, a tap on a row | flips a switch, or opens a sub-menu or an [`Editor`](super::Editor) |
/// | Back, OK held, OK or a tap on the title | goes back, and from the top sends [`Event::Dismissed`] |
///
/// A [`Text`](crate::Text) whose parent is the menu becomes a row at the end of the top level, or
/// [`under`](Element::under) any group, and
/// sends [`Event::Pressed`] with its own name. The menu sets its place and its style.
///
/// ```
/// use ui_core::model::{Menu, MenuSpec, Model, Property, StoreBuf};
/// use ui_core::{Key, Label, Size, UiBuf, theme};
///
/// #[derive(Clone, Model)]
/// struct Settings {
///     sound: bool,
/// }
///
/// static MENU: MenuSpec = MenuSpec::new(Property::root::<Settings>(), Label::new("Settings"));
///
/// let (mut ui, mut store) = (UiBuf::<6>::new(), StoreBuf::<Settings>::new());
/// ui.set_screen(Size::new(128, 64), &theme::MONO);
/// ui.add_menu(Menu::new(&MENU))?;
/// if let Some(event) = ui.input(Key::Ok) {
///     store.handle(&mut ui, event)?;
/// }
/// assert!(store.get().sound);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Menu {
    spec: &'static MenuSpec,
    scroll_stack: ScrollStack,
    request: Option<Request>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Request {
    /// Acts on the selected row, or accepts what the editor has changed.
    Confirm = 1,
    /// Leaves the page, or cancels the editor.
    Leave = 2,
}

/// The top bits of the state, above the scroll_stack.
const REQUEST_SHIFT: u32 = 62;

impl Menu {
    /// A menu at the first row of its top level.
    #[inline]
    pub fn new(spec: &'static MenuSpec) -> Element<Self> {
        Element::new(Self::unpack((spec, [0; 2]))).size(Fill, Fill)
    }

    /// Adds its title and its rows.
    pub(super) fn complete(ui: &mut Ui, this: Handle<Self>) -> Result<(), Error> {
        layout::Parts::of(ui, this).map(drop)
    }

    /// Whether the focus is in an editor of any menu.
    pub(super) fn is_editing(ui: &Ui) -> bool {
        let mut outwards = core::iter::successors(ui.focused(), |&it| ui.get(it).ok()?.parent());
        outwards.any(|it| ui.find_as::<Frame>(it).is_ok())
    }

    /// If `element` is a menu with a request, answers that, and returns what the app is told.
    pub(super) fn answer(
        ui: &mut Ui,
        element: Handle,
        store: &mut Store,
    ) -> Option<Result<Option<Event>, Error>> {
        let this = ui.find_as::<Self>(element).ok()?;
        let request = ui.edit(this).ok()?.request.take()?;
        Some((ui.widget(this).ok()?.spec.answer)(
            ui, this, store, request,
        ))
    }

    /// If `element` is a menu, has it follow the store.
    pub(super) fn refresh(
        ui: &mut Ui,
        element: Handle,
        store: &mut Store,
        has_news: bool,
    ) -> Result<(), Error> {
        let Ok(this) = ui.find_as::<Self>(element) else {
            return Ok(());
        };
        let menu = ui.widget(this)?;
        (menu.spec.refresh)(ui, this, store, has_news)?;
        if menu.request.is_some() {
            ui.root.bindings().set_has_input(true);
            return Err(Error::NotHandled);
        }
        Ok(())
    }

    /// The event of this response is what brings the store. A press would close a dialog around it.
    fn ask(ui: &mut Ui, this: Handle<Self>, request: Request) -> Result<Response, Error> {
        ui.edit(this)?.request.get_or_insert(request);
        ui.root.bindings().set_has_input(true);
        Ok(Response::Edited)
    }
}

impl Ui {
    /// Adds a menu with its title and its rows, or nothing. After a plain [`add`](Self::add) those
    /// come only with the next frame or input, so until then it cannot be given the focus.
    #[inline]
    pub fn add_menu(&mut self, menu: Element<Menu>) -> Result<Handle<Menu>, Error> {
        self.add_with(menu, Menu::complete)
    }
}

impl Widget for Menu {
    type State = (&'static MenuSpec, [u32; 2]);
    const MIRRORED: bool = true;
    const REACTS: bool = true;
    const ARRANGES: bool = true;

    fn pack(self) -> Self::State {
        let bits = self.scroll_stack.0 | self.request.map_or(0, |it| it as u64) << REQUEST_SHIFT;
        (self.spec, [bits as u32, (bits >> 32) as u32])
    }

    fn unpack((spec, [low, high]): Self::State) -> Self {
        let bits = u64::from(high) << 32 | u64::from(low);
        Self {
            spec,
            scroll_stack: ScrollStack(bits & ScrollStack::MASK),
            request: match bits >> REQUEST_SHIFT {
                1 => Some(Request::Confirm),
                2 => Some(Request::Leave),
                _ => None,
            },
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        let bits = self.scroll_stack.0;
        (bits != 0).then_some(Bookmark([bits as u32, (bits >> 32) as u32]))
    }

    fn resumed(self, Bookmark([low, high]): Bookmark) -> Option<Self> {
        let scroll_stack = Self::unpack((self.spec, [low, high])).scroll_stack;
        Some(Self {
            scroll_stack,
            ..self
        })
    }

    fn paint(&self, _: &Context<'_>, _: &mut Canvas<'_>) {}

    fn changed(&self, _: &Self, _: &Context<'_>, _: &mut Changes<'_>) {}

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let has_focus = || ui.get(this).map(Info::holds_focus);
        match cue {
            Cue::Layout => layout::arrange(ui, this).map(|()| Response::Ignored),
            Cue::Input(Input::Press(Key::Back) | Input::LongPress(Key::Ok))
            | Cue::Event(Event::Dismissed(_)) => Self::ask(ui, this, Request::Leave),
            // A key that is held goes back one level, and no further.
            Cue::Input(Input::Repeat(Key::Back)) => Ok(Response::Handled),
            Cue::Event(Event::Pressed(_)) => Self::ask(ui, this, Request::Confirm),
            Cue::Event(Event::Changed(_) | Event::Focused(_)) if has_focus()? => {
                Ok(Response::Handled)
            }
            _ => Ok(Response::Ignored),
        }
    }
}
