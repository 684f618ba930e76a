//! Calls all of `ui-core` on values that the compiler cannot see.
//!
//! The panic handler calls a function that does not exist, so the image links only if the optimiser
//! has removed every path to it. A new public function needs a call here, and a new widget one of
//! `tree::add`.

#![no_std]
#![no_main]

mod containers;
mod controls;
mod devices;
mod displays;
mod fragments;
mod input;
mod instruments;
mod menus;
mod motion;
mod pictures;
mod replicas;
mod routes;
mod scripts;
mod storage;
mod storyboards;
mod text;
mod tree;
mod values;
mod views;
mod widget;

use core::hint::black_box;
use core::panic::PanicInfo;

use scene::{Scene, SceneUi, Step};
use scripts::app;
use ui_core::{Ui, UiBuf};

/// A value of this type, of which the compiler knows nothing. It also hides what a reference leads
/// to, and the length of a slice.
fn any<T>(example: T) -> T {
    black_box(example)
}

/// Uses a result, so that the code that makes it is linked.
fn keep<T>(result: T) {
    black_box(result);
}

/// Keeps the result of each expression.
macro_rules! keep_all {
    ($($result:expr),* $(,)?) => {{ $($crate::keep($result);)* }};
}
use keep_all;

fn reference_scene(_: &mut Ui) {
    let mut ui = SceneUi::new();
    if let Ok(scene) = Scene::new(&mut ui) {
        keep(scene.step(&mut ui, any(Step::First)));
        routes::blocking(&mut ui);
    }
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    // Called through pointers, so that a part that never returns cannot hide the ones after it.
    let parts: &[fn(&mut Ui)] = &[
        reference_scene,
        controls::numbers,
        controls::options,
        controls::switches,
        controls::text,
        containers::floating,
        containers::scrolling,
        devices::encoder,
        devices::touchscreen,
        displays::texts,
        displays::widgets,
        fragments::rebuild,
        fragments::support,
        input::keypad,
        input::navigation,
        input::touch,
        instruments::keys,
        instruments::layouts,
        instruments::readings,
        instruments::values,
        menus::bindings,
        menus::menu,
        menus::store,
        menus::values,
        motion::timers,
        motion::tweens,
        pictures::all,
        replicas::link,
        routes::blocking,
        #[cfg(feature = "async")]
        routes::overlapped,
        storage::blocking,
        #[cfg(feature = "async")]
        storage::asynchronous::load_and_save,
        storage::settings,
        storyboards::actions,
        storyboards::play,
        scripts::play,
        text::fonts,
        text::formatting,
        text::languages,
        tree::build,
        tree::change,
        tree::read,
        values::geometry,
        values::looks,
        values::time,
        views::run,
        widget::add,
    ];
    let mut ui: UiBuf<8> = UiBuf::default();
    loop {
        for part in any(parts) {
            part(&mut ui);
        }
    }
}

#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_panic_path_is_left() -> !;
    }
    // Keeps the files and lines in the image, for the report.
    keep(info.location());
    a_panic_path_is_left()
}
