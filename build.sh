#!/usr/bin/env bash
# Builds SplitLens into dist/. Needs only Go and bash 3.2.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
  cat <<'TEXT'
usage: ./build.sh [VERB]
  (none)        write dist/site/, dist/splitlens.html and dist/splitlens
  serve [PORT]  build, and serve the site on loopback
  test          run the tests
  browsers [firefox|webkit]…
                build, and tour every view in those browsers, or in both
  bench [--baseline COMMIT] [--quick] [ROW]…
                build, and measure the speed table in Chromium, beside release 2 or that commit
  release       build, and pack an archive with the licence notices
TEXT
}

# Inlining is on only in the packages where the time goes. With Go's default, the gzipped program is 0.7 MB larger.
# With no inlining at all it is 0.1 MB smaller, but planning 100,000 files takes 1.8 times the processor time.
inlining=(-gcflags=all=-l)
for hot in runtime internal/... math math/bits sync/atomic unicode/utf8 strings strconv html io syscall/js \
  maragu.dev/gomponents splitlens/internal/ui/markup splitlens/wasm/dom splitlens/core splitlens/internal/intake/scan; do
  inlining+=("-gcflags=$hot=")
done

build() {
  GOOS=js GOARCH=wasm go build -trimpath "${inlining[@]}" -ldflags='-s -w' -o "$scratch/program.wasm" ./wasm
  go run -trimpath ./cmd/site pack "$scratch/program.wasm" "$(go env GOROOT)/lib/wasm/wasm_exec.js" dist
  go build -trimpath -o dist/splitlens ./cmd/splitlens
}

# bench measures the build beside its two yardsticks: a baseline, and an empty program.
bench() {
  local baseline=2fe6001 # release 2
  if [ "${1:-}" = --baseline ]; then
    baseline=${2:?--baseline needs a commit}
    shift 2
  fi
  if ! git cat-file -e "$baseline"; then
    echo "The benchmark needs a clone that has its baseline, commit $baseline." >&2
    return 1
  fi
  mkdir "$scratch/baseline"
  git archive "$baseline" | tar -x -C "$scratch/baseline"
  "$scratch/baseline/build.sh" >/dev/null
  GOOS=js GOARCH=wasm go -C e2e build -trimpath -ldflags='-s -w' -o "$scratch/empty.wasm" ./bench/empty
  echo "The baseline is commit $baseline."
  go -C e2e run ./bench -dist ../dist -baseline-dist "$scratch/baseline/dist" -empty "$scratch/empty.wasm" "$@"
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

verb=${1:-build}
[ $# -eq 0 ] || shift
case $verb in
  build) build ;;
  serve)
    build
    go run -trimpath ./cmd/site serve dist/site "$@"
    ;;
  test) scripts/test.sh "${inlining[@]}" ;;
  browsers)
    build
    scripts/browsers.sh "$@"
    ;;
  bench)
    build
    bench "$@"
    ;;
  release)
    build
    scripts/release.sh dist
    ;;
  help | -h | --help) usage ;;
  *)
    usage >&2
    exit 2
    ;;
esac
