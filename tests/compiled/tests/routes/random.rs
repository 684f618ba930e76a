use std::fs;

use crate::coverage::Coverage;
use crate::rig::{Device, Panel, Seen, compiled, loaded, open, play_both};

struct File {
    path: &'static str,
    device: fn(Panel) -> Device,
    needs: [usize; 4],
}

fn files() -> Vec<File> {
    macro_rules! file {
        ($module:path, $path:literal) => {{
            use $module as module;
            File {
                path: $path,
                device: |panel| compiled!($module, panel),
                needs: [
                    module::ELEMENTS,
                    module::TEXT,
                    module::LINKS,
                    module::MOTIONS,
                ],
            }
        }};
    }
    ::compiled::random_files!(file).into()
}

#[test]
fn the_random_files_have_every_widget_key_and_action() {
    let mut coverage = Coverage::default();
    assert!(coverage.missing().len() > 200);
    for file in files() {
        coverage.add_file(&serde_json::from_slice(&fs::read(file.path).unwrap()).unwrap());
    }
    assert_eq!(coverage.missing(), [].into());
}

#[test]
fn both_routes_give_the_same_pixels_focus_and_events() {
    let (files, mut screens, mut pictures, mut sent) = (files(), 0, 0, 0);
    for File {
        path,
        device,
        needs,
    } in &files
    {
        let (file, mut seen) = (open(path), Seen::default());
        let live = file.needs();
        assert_eq!(
            [live.elements(), live.text(), live.links(), live.motions()],
            *needs,
            "{path}"
        );
        for (seed, panel) in (0..4).zip(Panel::BOTH.into_iter().cycle()) {
            let (mut one, mut other) = (loaded(&file, panel), device(panel));
            play_both(path, seed, 150, [&mut one, &mut other], &mut seen);
            sent += one.sent.len();
        }
        screens += seen.screens.len();
        pictures += seen.pictures.len();
    }
    let each = [screens, pictures, sent].map(|it| it / files.len());
    println!(
        "{} files, each with screens, pictures and messages: {each:?}",
        files.len()
    );
    assert!(
        each[0] >= 2 && each[1] >= 40 && each[2] >= 10,
        "the monkey got nowhere: {each:?}"
    );
}
