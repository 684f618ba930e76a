use crate::{Error, Id, Pool, Ui};

/// One of the places of a player, of four bytes. It is `None` until something is kept in it.
pub(super) type Place = Option<i32>;

/// The most bytes of a text that can be kept, which is the most that an entry holds.
const MAX_BYTES: usize = 256;
/// No byte of UTF-8 is this, so it fills the places after the end of a text.
const PADDING: u8 = 0xFF;

/// Something about an element that a [`Player`](super::Player) keeps while the element's screen is
/// not shown, and so is not in the `Ui`.
#[derive(Clone, Copy, Debug)]
pub struct Kept<S> {
    pub(super) screen: S,
    pub(super) element: Id,
    pub(super) places: u16,
    pub(super) form: Form,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Form {
    /// It is read from the element when its screen is left.
    State {
        read: fn(&Ui, Id, &mut [Place]) -> Result<(), Error>,
        write: fn(&mut Ui, Id, &[Place]) -> Result<(), Error>,
    },
    /// The numbers of the rules that have changed the element, from the earliest.
    Actions,
}

impl<S> Kept<S> {
    /// The value of an [exposed](crate::Element::exposed) element. It takes one place.
    pub const fn value(screen: S, element: Id) -> Self {
        Self::new(
            screen,
            element,
            1,
            Form::State {
                read: |ui, id, places| ui.value(id).map(|value| places.fill(Some(value))),
                write: |ui, id, places| first(places).map_or(Ok(()), |it| ui.set_value(id, it)),
            },
        )
    }

    /// Whether an element is hidden. It takes one place.
    pub const fn visible(screen: S, element: Id) -> Self {
        Self::new(
            screen,
            element,
            1,
            Form::State {
                read: |ui, id, places| {
                    ui.get(id)
                        .map(|it| places.fill(Some(it.is_hidden().into())))
                },
                write: |ui, id, places| {
                    first(places).map_or(Ok(()), |it| ui.set_visible(id, it == 0))
                },
            },
        )
    }

    /// Whether an element is disabled. It takes one place.
    pub const fn enabled(screen: S, element: Id) -> Self {
        Self::new(
            screen,
            element,
            1,
            Form::State {
                read: |ui, id, places| {
                    ui.get(id)
                        .map(|it| places.fill(Some(it.is_disabled().into())))
                },
                write: |ui, id, places| {
                    first(places).map_or(Ok(()), |it| ui.set_enabled(id, it == 0))
                },
            },
        )
    }

    /// What has been typed into a [`TextEntry`](crate::TextEntry), of up to that many bytes. It takes a
    /// place for every four of them. With a longer text, the screen cannot be left: that is [`Error::Full`].
    pub const fn text(screen: S, element: Id, bytes: u16) -> Self {
        Self::new(
            screen,
            element,
            bytes.div_ceil(4),
            Form::State {
                read: read_text,
                write: write_text,
            },
        )
    }

    /// The text, style, picture, place, size and depth that actions have given an element. They are carried
    /// out again when the screen comes back. It takes a place for each of those `actions`.
    pub const fn actions(screen: S, element: Id, actions: u16) -> Self {
        Self::new(screen, element, actions, Form::Actions)
    }

    /// How many of a player's `KEPT` places it takes.
    pub const fn places(&self) -> usize {
        self.places as usize
    }

    const fn new(screen: S, element: Id, places: u16, form: Form) -> Self {
        Self {
            screen,
            element,
            places,
            form,
        }
    }
}

/// Each of `kept` that is of `screen` with its places, for as far as there are enough.
pub(super) fn with_places<'a, S: PartialEq>(
    kept: &'a [Kept<S>],
    mut places: &'a mut [Place],
    screen: S,
) -> impl Iterator<Item = (&'a Kept<S>, &'a mut [Place])> {
    let all = kept.iter().map_while(move |kept| {
        let own;
        (own, places) = core::mem::take(&mut places).split_at_mut_checked(kept.places())?;
        Some((kept, own))
    });
    all.filter(move |(kept, _)| kept.screen == screen)
}

/// Makes `rule` the latest of those in `places`.
pub(super) fn note_action(places: &mut [Place], rule: i32) {
    let mut carried = Some(rule);
    for place in places.iter_mut().rev() {
        carried = core::mem::replace(place, carried);
        if carried == Some(rule) {
            return;
        }
    }
}

fn first(places: &[Place]) -> Place {
    *places.first()?
}

fn read_text(ui: &Ui, id: Id, places: &mut [Place]) -> Result<(), Error> {
    let info = ui.get(id)?;
    let text = info.text().ok_or(Error::NoText)?;
    // A constant text comes back by itself, and in the language of that time.
    if info.pooled_bytes() != text.len() {
        places.fill(None);
    } else if text.len() > MAX_BYTES.min(4 * places.len()) {
        return Err(Error::Full(Pool::Text));
    } else {
        let mut bytes = text.bytes();
        places.fill_with(|| {
            Some(i32::from_le_bytes(
                [(); 4].map(|()| bytes.next().unwrap_or(PADDING)),
            ))
        });
    }
    Ok(())
}

fn write_text(ui: &mut Ui, id: Id, places: &[Place]) -> Result<(), Error> {
    let bytes = places.iter().flatten().flat_map(|word| word.to_le_bytes());
    let mut text = heapless::Vec::<u8, MAX_BYTES>::new();
    for byte in bytes.take_while(|&byte| byte != PADDING) {
        text.push(byte).or(Err(Error::Full(Pool::Text)))?;
    }
    match (first(places), str::from_utf8(&text)) {
        (Some(_), Ok(text)) => ui.format_text(id, text),
        _ => Ok(()),
    }
}
