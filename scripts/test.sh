#!/usr/bin/env bash
# Runs the Go tests natively, then the Chromium tests on a fresh build and the main Go tests as WebAssembly under Node.
# Only Go is required. Tests that need a missing program are left out and listed; where $CI is set, that is a failure.
# Its arguments are the flags with which build.sh compiles the page.
set -euo pipefail
cd "$(dirname "$0")/.."

# Everything, the build included, gets the same flags, so that a package is compiled only once for each target.
# Those of the page inline little, which also halves the compiler's time. scripts/lint.sh runs vet.
GOFLAGS="$(go env GOFLAGS) -trimpath -vet=off $*"
# The compiler and the tests then spend less time collecting garbage.
GOGC=400
export GOFLAGS GOGC

logs=$(mktemp -d)
trap 'wait; rm -rf "$logs"' EXIT

# hide_untested drops go test's lines about packages without tests.
hide_untested() { sed '/\[no test files\]$/d'; }

# install_npm_tools installs the packages of e2e/package.json, unless those versions are there.
# If it cannot, as without a network, the tests that need them report that they were left out.
install_npm_tools() {
  command -v npm >/dev/null || return 0
  (cd e2e && { npm ls >/dev/null 2>&1 || npm ci --no-audit --no-fund; }) || echo "npm ci failed in e2e/" >&2
}

# Each package would cost a link and a start of Node, so only these run twice. The root package holds the engine to
# Hadoop's answers, and opens every stored link, lesson and quiz through the whole page.
wasm_packages=(. ./core ./wasm/...)

test_as_wasm() {
  if ! command -v node >/dev/null; then
    echo "left out: the Go tests as WebAssembly: install Node.js"
    return
  fi
  local node_dir runner
  node_dir=$(dirname "$(node -p process.execPath)")
  runner=$(go env GOROOT)/lib/wasm/go_js_wasm_exec
  # A Go program under Node has only a few kilobytes for its environment, so it gets an empty one.
  GOOS=js GOARCH=wasm go test -exec "env -i 'PATH=$node_dir:/usr/bin:/bin' bash '$runner'" "${wasm_packages[@]}"
}

test_in_browsers() {
  # -count=1: Go's test cache does not see the build. -v: skips show only with it.
  # -skip: Chromium has tours of its own, and these are for scripts/browsers.sh.
  # -parallel: a test mostly waits for frames, so four keep two cores busy.
  go -C e2e test -count=1 -parallel 4 -timeout 30m -v -skip '^TestTour' .
}

# The build and the tests as WebAssembly each use one core for most of their time, so each runs beside other tests.
{ install_npm_tools && ./build.sh; } &
building=$!

echo "== Go tests, native"
go test ./... | hide_untested
wait "$building"

test_as_wasm >"$logs/wasm" 2>&1 &
testing_as_wasm=$!

failed=0
echo "== Browser tests"
test_in_browsers | tee "$logs/browser" | grep -Ev '^=== |^ *--- PASS|^PASS$|left out: ' || failed=1

echo "== Go tests, as WebAssembly"
wait "$testing_as_wasm" || failed=1
hide_untested <"$logs/wasm"
[ "$failed" = 0 ] || exit 1

missing=$(sed -n 's/.*left out: /  - /p' "$logs"/* | sort -u)
if [ -n "$missing" ] || grep -q -e '--- SKIP' "$logs/browser"; then
  printf '\n!!!!!!!! NOT EVERYTHING WAS TESTED. Left out:\n%s\n' "${missing:-$(grep -e '--- SKIP' "$logs/browser")}" >&2
  if [ -n "${CI:-}" ]; then
    echo "In CI that is a failure." >&2
    exit 1
  fi
else
  echo "All tests passed, and none was left out."
fi
