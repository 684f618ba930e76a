//! A main loop around the exhibit that `EXHIBIT` names at build time: a widget, `all` or `none`.
//!
//! The compiler sees neither the inputs nor which app the loop runs, so the loop is the same in
//! every image.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::panic::PanicInfo;

use ui_core::{App, Error, Input, Millis, Size, Strip, Text, Touch, Ui};
use ui_gallery::{ALL, Exhibit, GalleryUi, Look, Showing};

const LOOK: Look = Look::DARK;

const CHOSEN: &[Exhibit] = match option_env!("EXHIBIT") {
    Some(name) if name.eq_ignore_ascii_case("all") => ALL,
    Some(name) if !name.eq_ignore_ascii_case("none") => {
        core::slice::from_ref(Exhibit::named(name).expect("no exhibit has this name"))
    }
    _ => &[],
};

/// An app for each chosen exhibit, or else the empty page.
const APPS: [Showing; if CHOSEN.is_empty() { 1 } else { CHOSEN.len() }] = {
    let (mut apps, mut index) = ([const { Showing::empty(LOOK) }; _], 0);
    while index < CHOSEN.len() {
        apps[index] = CHOSEN[index].app(LOOK);
        index += 1;
    }
    apps
};

fn run(ui: &mut Ui, app: &mut dyn App) -> Result<(), Error> {
    let mut buffer = [0; 2 * 240];
    let mut strip = Strip::rgb565(&mut buffer);
    ui.set_screen(black_box(Size::new(240, 135)), LOOK.theme());
    ui.add(Text::new(black_box("")))?;
    app.start(ui)?;
    loop {
        ui.update(black_box(Millis::ZERO));
        let event = match black_box((None::<Input>, None::<Touch>)) {
            (Some(input), _) => ui.input(input),
            (_, Some(touch)) => ui.touch(touch),
            _ => ui.next_event(),
        };
        if let Some(event) = event {
            app.event(ui, event)?;
        }
        let frame = ui.frame(&mut strip).with_data(app.data());
        let sent = frame.send(|chunk| {
            black_box((chunk.window(), chunk.bytes()));
            black_box(Ok::<_, ()>(()))
        });
        black_box((sent.is_ok(), ui.deadline()));
    }
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    let (mut ui, mut apps) = (GalleryUi::new(), APPS);
    loop {
        for app in black_box(apps.as_mut_slice()) {
            black_box(run(&mut ui, black_box(app)).is_ok());
        }
    }
}

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    loop {}
}
