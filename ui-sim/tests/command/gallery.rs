//! `ui-sim gallery` where it cannot open.

use std::path::Path;

use crate::ui_sim;

// Elsewhere there is a display without these variables, and the window would stay open.
#[cfg(target_os = "linux")]
#[test]
fn without_a_display_it_says_so_and_points_to_the_manual() {
    let run = ui_sim(Path::new("."), &["gallery", "numberfield"]);
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
    for part in ["cannot open a window", "docs/widgets.md"] {
        assert!(run.stderr.contains(part), "{}", run.stderr);
    }
}

#[test]
fn an_unknown_widget_is_named_beside_the_known_ones() {
    let run = ui_sim(Path::new("."), &["gallery", "Treemap"]);
    assert_eq!(run.code, Some(2));
    for part in ["Treemap", "PopupMenu"] {
        assert!(run.stderr.contains(part), "{}", run.stderr);
    }
}
