//! A file does the same when it is loaded as when it is compiled.

#[allow(dead_code, reason = "the build script uses the rest")]
#[path = "../../build/coverage.rs"]
mod coverage;
mod defaults;
mod device;
#[path = "../../build/host.rs"]
mod host;
mod names;
mod random;
mod rig;
mod scene;
mod scripts;

use compiled::app;
