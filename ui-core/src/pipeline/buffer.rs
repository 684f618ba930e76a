use core::cell::Cell;
use core::fmt;
use core::ops::{Deref, DerefMut};

use crate::base::Declared;
use crate::pipeline::{DamageList, Finger, Hooks, Motion, News, Presses, Schedule, Ui};
use crate::tree::{Link, MotionPool, Node, Pools, Root, TextPool};

/// The memory of a [`Ui`], to which it dereferences.
///
/// | capacity | counts | bytes each on a 32-bit chip |
/// | --- | --- | --- |
/// | `ELEMENTS` | elements | 72 |
/// | `TEXT` | bytes of [formatted text](Ui::format_text); constant text takes none | 1 |
/// | `LINKS` | [links](Ui::link); navigation by geometry takes none | 8 |
/// | `MOTIONS` | [tweens](Ui::animate_offset) and [timers](Ui::start_timer) at once | 52 |
///
/// [`Ui::usage`] tells how much of each an app has needed.
pub struct UiBuf<
    const ELEMENTS: usize,
    const TEXT: usize = 64,
    const LINKS: usize = ELEMENTS,
    const MOTIONS: usize = 4,
>(Ui<Arrays<ELEMENTS, TEXT, LINKS, MOTIONS>>);

impl<const ELEMENTS: usize, const TEXT: usize, const LINKS: usize, const MOTIONS: usize>
    UiBuf<ELEMENTS, TEXT, LINKS, MOTIONS>
{
    /// An empty `Ui`. It is all zeroes, so a static one takes no flash.
    pub const fn new() -> Self {
        const {
            let most = i16::MAX as usize;
            let fits = ELEMENTS <= most && TEXT <= most && LINKS <= most && MOTIONS <= most;
            assert!(fits, "a capacity of UiBuf is at most 32,767");
        }
        Self(Ui {
            root: Root::new(),
            schedule: Schedule::IDLE,
            presses: Presses::NONE,
            news: News::NONE,
            hooks: Hooks::NONE,

            finger: Finger::UP,
            damage: DamageList::new(),
            pools: Arrays {
                text: TextPool::new(),
                nodes: [const { Node::vacant() }; ELEMENTS],
                links: [const { Cell::new(Link::UNUSED) }; LINKS],
                motions: [const { Cell::new(Motion::FREE) }; MOTIONS],
            },
        })
    }
}

impl<const E: usize, const T: usize, const L: usize, const M: usize> Default for UiBuf<E, T, L, M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const E: usize, const T: usize, const L: usize, const M: usize> Deref for UiBuf<E, T, L, M> {
    type Target = Ui;

    fn deref(&self) -> &Ui {
        &self.0
    }
}

impl<const E: usize, const T: usize, const L: usize, const M: usize> DerefMut
    for UiBuf<E, T, L, M>
{
    fn deref_mut(&mut self) -> &mut Ui {
        &mut self.0
    }
}

impl<const E: usize, const T: usize, const L: usize, const M: usize> AsRef<Ui>
    for UiBuf<E, T, L, M>
{
    fn as_ref(&self) -> &Ui {
        self
    }
}

impl<const E: usize, const T: usize, const L: usize, const M: usize> AsMut<Ui>
    for UiBuf<E, T, L, M>
{
    fn as_mut(&mut self) -> &mut Ui {
        self
    }
}

impl AsRef<Self> for Ui {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl AsMut<Self> for Ui {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}

impl<const E: usize, const T: usize, const L: usize, const M: usize> fmt::Debug
    for UiBuf<E, T, L, M>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

/// The capacities of a [`UiBuf`], by which a screen file's are checked when the app is compiled.
pub trait Capacity: Sealed {
    /// How many elements it holds.
    const ELEMENTS: usize;
    /// How many bytes of formatted text it holds.
    const TEXT: usize;
    /// How many links it holds.
    const LINKS: usize;
    /// How many tweens and timers it runs at once.
    const MOTIONS: usize;
}

pub trait Sealed {}

impl<const E: usize, const T: usize, const L: usize, const M: usize> Sealed for UiBuf<E, T, L, M> {}

impl<const E: usize, const T: usize, const L: usize, const M: usize> Capacity
    for UiBuf<E, T, L, M>
{
    const ELEMENTS: usize = E;
    const TEXT: usize = T;
    const LINKS: usize = L;
    const MOTIONS: usize = M;
}

struct Arrays<const ELEMENTS: usize, const TEXT: usize, const LINKS: usize, const MOTIONS: usize> {
    text: TextPool<[u8; TEXT]>,
    nodes: [Node; ELEMENTS],
    links: [Cell<Link>; LINKS],
    motions: [Cell<Motion>; MOTIONS],
}

impl<const E: usize, const T: usize, const L: usize, const M: usize> Pools for Arrays<E, T, L, M> {
    fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    fn text(&self) -> &TextPool {
        &self.text
    }

    fn parts_mut(&mut self) -> (&[Node], &mut TextPool) {
        (&self.nodes, &mut self.text)
    }

    fn links(&self) -> &[Cell<Link>] {
        &self.links
    }

    fn motions(&self) -> &[Cell<Motion>] {
        &self.motions
    }
}

impl Declared for MotionPool {
    type Type<'a> = [Cell<Motion>];
}
