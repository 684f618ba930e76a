use crate::Error;

/// The most messages of one call.
const MOST: usize = 8;

/// What the actions of one call have [sent](super::Action::send), in order: up to eight.
#[derive(Clone, Debug)]
pub struct Messages<M>([Option<M>; MOST]);

impl<M> Messages<M> {
    /// The most messages of one call.
    pub const MAX: usize = MOST;

    pub(in crate::app) const NONE: Self = Self([const { None }; MOST]);

    pub(super) fn push(&mut self, message: M) -> Result<(), Error> {
        let free = self.0.iter_mut().find(|it| it.is_none());
        *free.ok_or(Error::TooManyMessages)? = Some(message);
        Ok(())
    }
}

impl<M> Iterator for Messages<M> {
    type Item = M;

    fn next(&mut self) -> Option<M> {
        self.0.iter_mut().find_map(Option::take)
    }
}
