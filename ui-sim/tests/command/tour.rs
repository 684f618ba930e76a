//! Without a display. On other systems the variables would not hide it, and a window would open.
#![cfg(target_os = "linux")]

use std::fs::File;

use crate::ui_sim;

#[test]
fn it_says_so_and_records_a_tour() {
    let mono = ["--panel", "ssd1306-128x64", "--flash", "f"];
    for (args, size) in [(&[][..], (640, 480)), (&mono, (640, 320))] {
        let folder = tempfile::tempdir().unwrap();
        let run = ui_sim(folder.path(), args);
        assert_eq!(run.code, Some(0), "{}", run.stderr);
        let reason = match cfg!(feature = "window") {
            true => "no display",
            false => "without the `window` feature",
        };
        assert!(run.stderr.contains(reason), "{}", run.stderr);
        assert!(!folder.path().join("f").exists(), "the tour was saved");

        let gif = gif::Decoder::new(File::open(run.stdout.trim_end()).unwrap()).unwrap();
        assert_eq!((gif.width(), gif.height()), size);
        assert!(gif.into_iter().map(Result::unwrap).count() >= 5);
    }
}
