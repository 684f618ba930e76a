//! E-paper on an SSD1680, through epdsi.

mod link;

use core::marker::PhantomData;

use embedded_hal::digital::{InputPin, OutputPin};
use embedded_hal_async::delay::DelayNs;
use epdsi::controllers::{Ssd168xRefreshMode, Ssd1680Controller};
use epdsi::{ColorChannel, EpdController};
use ui_core::strip::{BlackWhiteRed, Format, MonoRows};
use ui_core::{Chunk, DrawError, Instant, Millis, Pass, Progress, Rect, Strip, Theme, Turn, theme};

use self::link::{Link, Shared};
use crate::{Bus, Error, Job, Module, Spec, Wires};

/// When e-paper gets a full refresh, which flashes and takes seconds, but clears the ghosts that partial
/// ones leave. The first refresh is always full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RefreshPolicy {
    partials: u16,
    interval: Millis,
}

impl RefreshPolicy {
    /// Ten partial refreshes, or a day.
    pub const DEFAULT: Self = Self::new(10, Millis::from_secs(24 * 60 * 60));

    /// The refresh after this many `partials` is full. If there has been any partial one, a full one also
    /// comes `interval` after the last, although nothing has changed.
    pub const fn new(partials: u16, interval: Millis) -> Self {
        Self { partials, interval }
    }
}

/// The colours of e-paper: [`MonoRows`] or [`BlackWhiteRed`].
pub trait Ink: Format<Word = u8> + Sized {
    #[doc(hidden)]
    const THEME: &'static Theme;

    #[doc(hidden)]
    fn strip(buffer: &mut [u8]) -> Strip<'_, Self>;

    /// Red takes the RAM that a partial refresh needs for the old picture.
    #[doc(hidden)]
    fn red<'a>(chunk: &Chunk<'a, Self>) -> Option<&'a [u8]>;

    #[doc(hidden)]
    const HAS_RED: bool;
}

impl Ink for MonoRows {
    const THEME: &'static Theme = &theme::PAPER;
    const HAS_RED: bool = false;

    fn strip(buffer: &mut [u8]) -> Strip<'_, Self> {
        Strip::mono_rows(buffer)
    }

    fn red<'a>(_: &Chunk<'a, Self>) -> Option<&'a [u8]> {
        None
    }
}

impl Ink for BlackWhiteRed {
    const THEME: &'static Theme = &theme::PAPER_RED;
    const HAS_RED: bool = true;

    fn strip(buffer: &mut [u8]) -> Strip<'_, Self> {
        Strip::black_white_red(buffer)
    }

    fn red<'a>(chunk: &Chunk<'a, Self>) -> Option<&'a [u8]> {
        Some(chunk.red_bytes())
    }
}

/// E-paper on an SSD1680. A frame wakes it, refreshes it once, and puts it to sleep again.
///
/// It needs its reset pin to wake. With red, every refresh is full.
#[derive(Debug)]
pub struct Ssd1680<I, P = ()> {
    spec: Spec,
    busy: P,
    policy: RefreshPolicy,
    /// When the last full refresh began, or `None` if the glass is not known.
    cleared_at: Option<Instant>,
    /// The partial refreshes since then.
    partials: u16,
    ink: PhantomData<I>,
}

impl<I: Ink> Ssd1680<I> {
    /// A glass of this size in portrait.
    pub const fn new(width: u16, height: u16) -> Self {
        let mut spec = Spec::new(width, height, I::THEME);
        spec.is_still = true;
        Self {
            spec,
            busy: (),
            policy: RefreshPolicy::DEFAULT,
            cleared_at: None,
            partials: 0,
            ink: PhantomData,
        }
    }

    /// Sets how far the picture is turned when the module is the usual way up.
    #[must_use]
    pub const fn mounted(mut self, turn: Turn) -> Self {
        self.spec.mounting = turn;
        self
    }

    /// Sets when a refresh is full.
    #[must_use]
    pub const fn refresh_policy(mut self, policy: RefreshPolicy) -> Self {
        self.policy = policy;
        self
    }

    /// Gives it its BUSY pin, which is high while it works.
    pub const fn with_busy<P: InputPin>(self, busy: P) -> Ssd1680<I, P> {
        let Self {
            spec,
            policy,
            cleared_at,
            partials,
            ink,
            ..
        } = self;
        Ssd1680 {
            spec,
            busy,
            policy,
            cleared_at,
            partials,
            ink,
        }
    }
}

impl<I: Ink, P: InputPin> Module for Ssd1680<I, P> {
    fn spec(&self) -> Spec {
        self.spec
    }

    // Each frame resets the controller, to wake it.
    async fn start(
        &mut self,
        _: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        _: Turn,
    ) -> Result<(), Error> {
        self.cleared_at = None;
        Ok(())
    }

    async fn draw(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        mut job: Job<'_, impl FnMut() -> bool>,
    ) -> Result<Progress, DrawError<Error>> {
        let is_due = self.deadline(job.now) == Some(Millis::ZERO);
        let is_stale = |then| job.now.since(then) >= self.policy.interval;
        let is_full = I::HAS_RED
            || self.partials >= self.policy.partials
            || self.cleared_at.is_none_or(is_stale);
        let mode = if is_full {
            Ssd168xRefreshMode::Full
        } else {
            Ssd168xRefreshMode::Partial
        };
        let size = self.spec.native_size;
        let shared = Shared::new(&mut wires.delay, &mut job.pause);
        let mut panel = Panel {
            driver: Ssd1680Controller::new(size.width, size.height).with_refresh_mode(mode),
            link: link::new(&mut wires.bus, &mut wires.reset, &mut self.busy, &shared),
            shared: &shared,
            is_awake: false,
        };

        let mut strip = I::strip(bytemuck::must_cast_slice_mut(job.strip));
        let frame = job
            .ui
            .frame(&mut strip)
            .turned(job.turn)
            .with_data(job.data);
        frame
            .send_twice(async |pass| panel.take(pass, is_full).await)
            .await?;
        if is_due && !panel.is_awake {
            panel
                .take(Pass::<I>::Refresh, is_full)
                .await
                .map_err(DrawError::Display)?;
        }
        if panel.is_awake {
            panel.sleep().await.map_err(DrawError::Display)?;
            match is_full {
                true => (self.cleared_at, self.partials) = (Some(job.now), 0),
                false => self.partials += 1,
            }
        }
        Ok(Progress::Done)
    }

    async fn set_on(
        &mut self,
        _: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        _: bool,
    ) -> Result<(), Error> {
        Ok(())
    }

    fn deadline(&self, now: Instant) -> Option<Millis> {
        let then = self.cleared_at.filter(|_| self.partials > 0)?;
        Some(self.policy.interval.saturating_sub(now.since(then)))
    }
}

/// The controller during one frame.
struct Panel<'a, 'b, B, R, P, D> {
    driver: Ssd1680Controller,
    link: Link<'a, 'b, B, R, P, D>,
    shared: &'a Shared<'b, D>,
    is_awake: bool,
}

impl<B: Bus, R: OutputPin, P: InputPin, D: DelayNs> Panel<'_, '_, B, R, P, D> {
    async fn take<I: Ink>(&mut self, pass: Pass<'_, I>, is_full: bool) -> Result<(), Error> {
        if !core::mem::replace(&mut self.is_awake, true) {
            let woken = self
                .driver
                .init_sequence(&mut self.link, &mut self.shared)
                .await;
            woken.map_err(link::cause)?;
        }
        let (chunk, second) = match &pass {
            Pass::Before(chunk) => (chunk, I::red(chunk).or(is_full.then_some(chunk.bytes()))),
            Pass::Refresh => {
                let refreshed = self
                    .driver
                    .trigger_refresh(&mut self.link, &mut self.shared)
                    .await;
                return refreshed.map_err(link::cause);
            }
            Pass::After(_) if I::HAS_RED => return Ok(()),
            // Some glasses exchange the two RAMs in a refresh, so both are written again.
            Pass::After(chunk) => (chunk, Some(chunk.bytes())),
        };
        self.write(ColorChannel::BlackWhite, chunk.area(), chunk.bytes())
            .await?;
        match second {
            Some(bytes) => self.write(ColorChannel::Red, chunk.area(), bytes).await,
            None => Ok(()),
        }
    }

    async fn write(&mut self, ram: ColorChannel, area: Rect, bytes: &[u8]) -> Result<(), Error> {
        let (driver, link) = (&mut self.driver, &mut self.link);
        let [left, top, right, bottom] =
            [area.left(), area.top(), area.right() - 1, area.bottom() - 1].map(|it| it as u32);
        driver
            .set_window(link, left, top, right, bottom)
            .await
            .map_err(link::cause)?;
        driver
            .set_cursor(link, left, top)
            .await
            .map_err(link::cause)?;
        driver
            .write_frame(link, ram, bytes)
            .await
            .map_err(link::cause)
    }

    async fn sleep(&mut self) -> Result<(), Error> {
        self.driver
            .sleep(&mut self.link, &mut self.shared)
            .await
            .map_err(link::cause)
    }
}
