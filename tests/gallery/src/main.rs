//! A main loop around the exhibit that `EXHIBIT` names at build time: a widget, `all` or `none`.
//!
//! The compiler sees neither the inputs nor which app the loop runs, so the loop is the same in
//! every image.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::panic::PanicInfo;

use ui_core::{App, Error, Input, Millis, Size, Strip, Text, Touch, Ui};
use ui_gallery::{ALL, Exhibit, GalleryUi, Look, Program, Showing};

const LOOK: Look = Look::DARK;

const CHOSEN: &[Exhibit] = match option_env!("EXHIBIT") {
    Some(name) if name.eq_ignore_ascii_case("all") => ALL,
    Some(name) if !name.eq_ignore_ascii_case("none") => {
        core::slice::from_ref(Exhibit::named(name).expect("no exhibit has this name"))
    }
    _ => &[],
};

/// That of each chosen exhibit, or else of the empty page.
const PROGRAMS: [Program; if CHOSEN.is_empty() { 1 } else { CHOSEN.len() }] = {
    let (mut programs, mut index) = ([Program::EMPTY; _], 0);
    while index < CHOSEN.len() {
        programs[index] = CHOSEN[index].program();
        index += 1;
    }
    programs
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
    let mut ui = GalleryUi::new();
    loop {
        for program in &PROGRAMS {
            let app = &mut Showing::of(black_box(*program), LOOK);
            black_box(run(&mut ui, black_box(app)).is_ok());
        }
    }
}

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    loop {}
}
