//! Links, which the editor writes at both ends.

use super::{
    Change, EditError, ParsedFile, Place,
    draft::{Draft, Outcome},
    place::is_shared,
};
use crate::source::{Path, Snippet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Up,
    Down,
    Left,
    Right,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The side's key in `links`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    fn path(self) -> Path {
        Path::of(&["links", self.key()])
    }
}

/// The element of the outline at the other end of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbour {
    pub element: usize,
    /// The link is written at that end only.
    pub is_implied: bool,
}

impl ParsedFile {
    /// The target of a link that is written on the element itself.
    pub fn own_link(&self, element: usize, side: Side) -> Option<usize> {
        let links = &self.outline().elements[element].links;
        links
            .iter()
            .find(|(key, _)| *key == side.key())
            .map(|&(_, to)| to)
    }

    pub fn neighbour(&self, element: usize, side: Side) -> Option<Neighbour> {
        let own = self.own_link(element, side).map(|element| Neighbour {
            element,
            is_implied: false,
        });
        own.or_else(|| {
            let mut others = 0..self.outline().elements.len();
            let element =
                others.rfind(|&it| self.own_link(it, side.opposite()) == Some(element))?;
            Some(Neighbour {
                element,
                is_implied: true,
            })
        })
    }
}

impl Draft<'_> {
    pub fn link(&mut self, from: &Place, side: Side, to: Option<&Place>) -> Outcome {
        let Some(to) = to else {
            self.release_neighbour(from, side)?;
            self.change_object(from, &from.object(), Change::Remove(side.path()))?;
            return Ok(None);
        };
        let is_apart =
            from.tree() != to.tree() && !is_shared(&from.tree()) && !is_shared(&to.tree());
        if is_apart || from == to {
            return Err(EditError::Apart);
        }
        let ends = [(from, side, to), (to, side.opposite(), from)];
        for (this, side, _) in ends {
            self.release_neighbour(this, side)?;
        }
        // A shared element cannot name an element of one screen, so its link back is implied.
        for (this, side, other) in ends
            .into_iter()
            .filter(|it| !is_shared(&it.0.tree()) || is_shared(&it.2.tree()))
        {
            let name = Snippet::string(&self.ensure_name(other)?);
            self.change_object(this, &this.object(), Change::Set(side.path(), name))?;
        }
        Ok(None)
    }

    /// Clears the link by which the neighbour on a side leads back.
    fn release_neighbour(&mut self, place: &Place, side: Side) -> Result<(), EditError> {
        let parsed = self.parsed();
        let leads_back = |this| {
            let other = parsed.neighbour(this, side)?.element;
            (parsed.own_link(other, side.opposite()) == Some(this)).then_some(other)
        };
        let neighbour = parsed
            .element_of(place)
            .and_then(leads_back)
            .and_then(|it| match place.is_in_template() {
                true => parsed
                    .definition_of(it)
                    .map(Place::Element)
                    .filter(|it| it.tree() == place.tree()),
                false => parsed.place_of(it).cloned(),
            });
        neighbour.map_or(Ok(()), |it| {
            self.change_object(&it, &it.object(), Change::Remove(side.opposite().path()))
        })
    }

    /// The name by which the element's screen refers to it.
    fn ensure_name(&mut self, place: &Place) -> Result<String, EditError> {
        match place {
            Place::Element(path) => self.ensure_id(path),
            Place::Inner { key, .. } if key.contains('#') => Err(EditError::Nameless),
            Place::Inner { instance, key } => Ok(format!(
                "{}.{}",
                self.ensure_id(instance)?,
                key.replace('$', "$$")
            )),
            Place::Entry(_) => Err(EditError::NoElement),
        }
    }
}
