//! The module for the [generic controller](crate::controller::generic).

use embedded_hal::digital::OutputPin;
use embedded_hal_async::delay::DelayNs;
use ui_core::{Chunk, DrawError, Progress, Strip, Turn, strip::Format};
use ui_display::{Bus, Error, Job, Module, Spec, Wires};

use crate::{Panel, controller::generic::WRITE, panel::Depth};

pub struct Generic {
    spec: Spec,
    depth: Depth,
}

impl Generic {
    pub fn new(panel: Panel, depth: Depth) -> Self {
        let size = panel.size();
        let spec = Spec::new(size.width as u16, size.height as u16, panel.theme());
        Self { spec, depth }
    }
}

fn draw<F: Format<Word = u8>>(
    bus: &mut impl Bus,
    job: Job<'_, impl FnMut() -> bool>,
    strip: fn(&mut [u8]) -> Strip<'_, F>,
) -> Result<Progress, DrawError<Error>> {
    let mut strip = strip(bytemuck::cast_slice_mut(job.strip));
    let frame = job
        .ui
        .frame(&mut strip)
        .turned(job.turn)
        .with_data(job.data);
    frame.pause_when(job.pause).send(|chunk: Chunk<'_, F>| {
        if let Some(window) = chunk.window() {
            let edges = [window.left(), window.top(), window.right(), window.bottom()];
            bus.send_commands(&[WRITE])?;
            bus.send_data(edges.map(|edge| (edge as u16).to_be_bytes()).as_flattened())?;
        }
        bus.send_data(chunk.bytes())
    })
}

impl Module for Generic {
    fn spec(&self) -> Spec {
        self.spec
    }

    async fn start(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        _: Turn,
    ) -> Result<(), Error> {
        wires.reset(0).await
    }

    async fn draw(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        job: Job<'_, impl FnMut() -> bool>,
    ) -> Result<Progress, DrawError<Error>> {
        match self.depth {
            Depth::Mono => draw(&mut wires.bus, job, |bytes| Strip::mono(bytes)),
            Depth::Gray4 => draw(&mut wires.bus, job, |bytes| Strip::gray4(bytes)),
        }
    }

    // It has no sleep.
    async fn set_on(
        &mut self,
        _: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        _: bool,
    ) -> Result<(), Error> {
        Ok(())
    }
}
