# The settings and functions that .ci/run and .ci/full share. Source it in the root of the checkout.

# Nothing is edited or debugged here.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=0
# Each workspace has its own folder for its results.
unset CARGO_TARGET_DIR

# A build with this prefix also runs clippy on the workspace's own crates.
linted=(env RUSTC_WORKSPACE_WRAPPER="$PWD/.ci/lint-and-compile")

# Prints a command's output in one piece when it has ended, so that the lanes do not mix.
step() {
  local output status=0 TIMEFORMAT='took %0R s; of a core, %0U s in programs and %0S s in the kernel'
  output=$({ time "$@"; } 2>&1) || status=$?
  printf '\n[%4ds] %s\n%s\n' "$SECONDS" "$*" "$output"
  return "$status"
}
within() { (cd "$1" && "${@:2}"); }

# Runs functions side by side, each to its end or its first failure.
lanes() {
  local lane failed=0
  local -A pids
  for lane; do
    "$lane" &
    pids[$lane]=$!
  done
  for lane; do
    wait "${pids[$lane]}" || { echo "failed: $lane" && failed=1; }
  done
  return "$failed"
}

# `cargo xtask` would wait for the lane that builds in the same folder.
xtask() { target/debug/xtask "$@"; }

# Has the cross workspaces of a lane build in one folder. Their build scripts then share ui-build and its
# dependencies, which take minutes, as long as their lock files agree on those.
share_builds() {
  export CARGO_BUILD_BUILD_DIR=$PWD/target/cross CARGO_PROFILE_RELEASE_BUILD_OVERRIDE_DEBUG=false
}
