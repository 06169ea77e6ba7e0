#!/usr/bin/env bash
# Runs `make test-systems` on the Windows program, under Wine. The first argument is a folder with
# conda-forge's packages of .ci/windows.txt for win-64. That Windows has no sh and no python3 on its PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
programs=$(realpath "$1")
scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all LANG=C.UTF-8
# No .NET or browser is fetched and no menu is changed. Python would crash in Wine's wbemprox, and can do without.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,wbemprox='
export TMPDIR=$scratch # where Wine seeks its server
unset PYTHONDONTWRITEBYTECODE # each start of a kernel would compile it anew
export WINEPATH="Z:$programs;Z:$programs/Library/bin"
trap 'wineserver --kill; wineserver --wait; rm -rf "$scratch"' EXIT

GOOS=windows go build -tags wine -ldflags=-checklinkname=0 -o "$scratch" ./cmd/reprint
# Wine's services are started here, as they would else hold a test's pipes open.
mkdir "$WINEPREFIX"
wineserver --persistent > /dev/null 2>&1
wineboot --init > /dev/null 2>&1
wine winecfg -v win10 > /dev/null 2>&1
WINEDLLOVERRIDES+=";explorer.exe=" # or the first step to need a desktop would leave one running

# Go takes random numbers from a library that Wine 8 lacks. This one hands the call on to its older twin.
random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if ! [[ -e $random ]]; then
  printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' > "$scratch/random.def"
  ld -m i386pep --shared --entry 0 -o "$random" "$scratch/random.def"
fi

mkdir "$scratch/bin"
for program in "$scratch/reprint" "$programs/python"; do
  printf '#!/bin/sh\nTMPDIR="%s" exec wine "%s.exe" "$@"\n' "$scratch" "$program" > "$scratch/bin/${program##*/}"
done
chmod +x "$scratch"/bin/*
PATH=$scratch/bin:$PATH make test-systems
