#!/bin/sh
# Packs the fonts that the binary carries, unchanged, from the go-fonts modules that go.mod names. It needs zstd.
set -eu
cd "$(dirname "$0")/../internal/typeset/fonts/packed"

# pack MODULE LICENCE FONT... takes each font's name from its folder.
pack() {
  go mod download "codeberg.org/go-fonts/$1"
  source=$(go list -m -f '{{.Dir}}' "codeberg.org/go-fonts/$1")
  cat "$source/$2" > "$1.LICENSE.txt"
  shift 2
  for font; do
    cat "$source/$font"/*.?tf > "$font"
    zstd -q -f -19 --rm "$font"
  done
}

pack dejavu LICENSE-DejaVu dejavusans dejavusansbold dejavusansmono
pack latin-modern LICENSE-GUST lmmath
for family in serif sans mono; do
  pack liberation LICENSE-SIL liberation${family}regular liberation${family}bold liberation${family}italic liberation${family}bolditalic
done
