use super::text::label;
use crate::widget::{
    Canvas, Changes, Context, Cue, Flow, Gesture, Phase, Response, Widget, WithText,
};
use crate::{
    Anchor, Color, Element, Error, Handle, Input, Key, Label, Length::Fill, Padding, Panel, Size,
    Style, Ui,
};

/// The label of a [key of the app's own](Key::F1). That key or a tap sends [`Event::Pressed`](crate::Event::Pressed)
/// with its name, and so does each repeat of the key. It takes no focus.
///
/// While it is hidden or disabled, or a dialog is open that it is not in, it does nothing. Under a dialog its label
/// is dimmed. Of two for one key, the upper one acts.
///
/// ```
/// use ui_core::{Event, Id, Key, SoftKey, UiBuf};
///
/// const OUTPUT: Id = Id::new("output");
/// let mut ui: UiBuf<3> = UiBuf::new();
/// let bar = ui.add(SoftKey::bar())?;
/// ui.add(SoftKey::new(Key::F1, "Preset").parent(bar))?;
/// ui.add(SoftKey::new(Key::F2, "Output").parent(bar).id(OUTPUT))?;
/// assert_eq!(ui.input(Key::F2), Some(Event::Pressed(OUTPUT)));
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoftKey {
    /// The index among [`Key::OWN`].
    index: u8,
    long_press: bool,
    is_covered: bool,
    /// A finger is on it.
    is_down: bool,
}

impl SoftKey {
    /// One for `key`, which takes its share of a row. With any key but the app's own, only a finger presses it.
    #[inline]
    pub fn new(key: Key, label: impl Into<Label>) -> Element<Self> {
        let index = Key::OWN
            .iter()
            .position(|&it| it == key)
            .unwrap_or(Key::OWN.len());
        Element::new(Self::unpack(WithText([index as u32, 0])))
            .text(label)
            .width(Fill)
    }

    /// A row for soft keys, along the bottom of its parent.
    #[inline]
    pub fn bar() -> Element<Panel> {
        Panel::row().gap(2).width(Fill).anchor(Anchor::Bottom)
    }
}

impl Element<SoftKey> {
    /// Makes a long press send [`Event::LongPressed`](crate::Event::LongPressed).
    #[inline]
    pub fn long_press(self) -> Self {
        self.with(|it| it.long_press = true)
    }
}

impl Widget for SoftKey {
    type State = WithText;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    const STYLE: &'static Style = &Style::CARD
        .fill(Color::CONTROL)
        .text_padding(Padding::xy(2, 2));

    fn pack(self) -> WithText {
        WithText([
            u32::from_le_bytes([
                self.index,
                self.long_press.into(),
                self.is_covered.into(),
                self.is_down.into(),
            ]),
            0,
        ])
    }

    fn unpack(WithText([word, _]): WithText) -> Self {
        let [index, long_press, is_covered, is_down] = word.to_le_bytes();
        Self {
            index,
            long_press: long_press != 0,
            is_covered: is_covered != 0,
            is_down: is_down != 0,
        }
    }

    fn keep(&mut self, old: &Self) {
        (self.is_covered, self.is_down) = (old.is_covered, old.is_down);
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        if self.is_down {
            canvas.outline(
                cx.area(),
                cx.radius(),
                cx.border_width().saturating_add(1),
                cx.accent_color(),
            );
        }
        if !self.is_covered {
            label::paint(Anchor::Center, 0, cx, canvas);
        } else if canvas.resolve(Color::DISABLED) != canvas.resolve(Color::TEXT) {
            cx.line(Anchor::Center)
                .paint_cut(0, Color::DISABLED, canvas);
        }
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        cx.text_size()
    }

    fn flow(&self, cx: &Context<'_>) -> Flow {
        Flow::FREE.padding(cx.text_padding())
    }

    fn ink(&self, cx: &Context<'_>) -> crate::Rect {
        if self.is_down {
            cx.area()
        } else {
            label::ink(Anchor::Center, 0, cx)
        }
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        match self.is_covered || (before.is_covered, before.is_down) != (false, self.is_down) {
            true => changes.mark(cx.area()),
            false => label::changed([Anchor::Center; 2], 0, cx, changes),
        }
    }

    fn touch(&mut self, gesture: Gesture, _: &Context<'_>) -> Response {
        self.is_down = matches!(gesture.phase(), Phase::Press | Phase::Hold);
        match gesture.phase() {
            Phase::Tap => Response::Pressed,
            Phase::Hold if self.long_press => Response::LongPressed,
            _ => Response::Ignored,
        }
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let (info, key) = (ui.get(this)?, ui.widget(this)?);
        match cue {
            Cue::Layout => ui.set_widget(
                this,
                Self {
                    is_covered: info.is_enabled() && !info.is_reachable(),
                    ..key
                },
            )?,
            Cue::OwnKey(input) if Key::OWN.get(usize::from(key.index)) == Some(&input.key()) => {
                let is_long = key.long_press && matches!(input, Input::LongPress(_));
                return Ok(if is_long {
                    Response::LongPressed
                } else {
                    Response::Pressed
                });
            }
            _ => {}
        }
        Ok(Response::Ignored)
    }
}
