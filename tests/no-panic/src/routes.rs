//! Every pixel format by every route.

use core::marker::PhantomData;

use embedded_graphics::pixelcolor::{Gray4, Rgb666};
use embedded_graphics::prelude::*;
use ui_core::strip::Format;
use ui_core::{Chunk, Strip, Turn, Ui};

use crate::{any, keep, keep_all};

struct Display<C>(PhantomData<C>);

impl<C> OriginDimensions for Display<C> {
    fn size(&self) -> Size {
        any(Size::zero())
    }
}

impl<C: PixelColor> DrawTarget for Display<C> {
    type Color = C;
    type Error = u8;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), u8> {
        pixels.into_iter().for_each(keep);
        any(Ok(()))
    }
}

fn take<F: Format>(chunk: Chunk<'_, F>) -> Result<(), u8> {
    keep_all![chunk.window(), chunk.area(), chunk.words(), chunk.scroll()];
    any(Ok(()))
}

/// Calls a generic route with a strip of each format.
macro_rules! in_every_format {
    ($route:ident, $ui:ident) => {
        $route($ui, Strip::rgb565(any(&mut [])));
        $route($ui, Strip::mono(any(&mut [])));
        $route($ui, Strip::mono_rows(any(&mut [])));
        $route($ui, Strip::black_white_red(any(&mut [])));
        $route($ui, Strip::gray4(any(&mut [])));
        $route($ui, Strip::rgb888(any(&mut [])));
        $route(
            $ui,
            Strip::<ui_core::strip::Pixels<Rgb666>>::pixels(any(&mut [])),
        );
        $route(
            $ui,
            Strip::<ui_core::strip::Pixels<Gray4>>::pixels(any(&mut [])),
        );
    };
}

pub fn blocking(ui: &mut Ui) {
    fn route<F: Format>(ui: &mut Ui, strip: Strip<'_, F>) {
        let strip = &mut strip.aligned(any(1), any(1));
        let (display, pause) = (&mut Display(PhantomData), || any(true));
        keep_all![
            ui.draw(display, strip),
            ui.frame(strip).pause_when(pause).draw(display),
            ui.frame(strip).send(take),
            ui.frame(strip).with_data(any(&())).send(take),
            ui.frame(strip).pause_when(pause).send(take),
            ui.frame(strip).turned(any(Turn::None)).send(take),
            ui.frame(strip).scrolling(any(None)).send(take),
        ];
    }
    in_every_format!(route, ui);

    let write = |bytes: &[u8]| any(Err::<(), _>(any(bytes).len()));
    let (mut color, mut mono) = (Strip::rgb565(any(&mut [])), Strip::mono(any(&mut [])));
    keep_all![
        ui.frame(&mut color).send(|chunk| write(chunk.bytes())),
        ui.frame(&mut mono).send(|chunk| write(chunk.bytes())),
    ];
}

#[cfg(feature = "async")]
pub fn overlapped(ui: &mut Ui) {
    use core::task::{Context, Poll, Waker};
    use core::{future::poll_fn, pin::pin};

    fn route<F: Format>(ui: &mut Ui, strip: Strip<'_, F>) {
        let strip = &mut strip.aligned(any(1), any(1));
        {
            let future = pin!(
                ui.frame(strip)
                    .turned(any(Turn::None))
                    .send_twice(async |pass| {
                        poll_fn(|_| any(Poll::Ready(()))).await;
                        keep(pass);
                        any(Ok::<(), u8>(()))
                    })
            );
            keep(any(future).poll(&mut Context::from_waker(any(Waker::noop()))));
        }
        let frame = ui.frame(strip).with_data(any(&())).pause_when(|| any(true));
        let future = pin!(frame.send_async(async |chunk| {
            poll_fn(|_| any(Poll::Ready(()))).await;
            take(chunk)
        }));
        keep(any(future).poll(&mut Context::from_waker(any(Waker::noop()))));
    }
    in_every_format!(route, ui);
}
