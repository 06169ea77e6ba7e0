#!/usr/bin/env bash
# Times `reprint diff` on the showcase. Its peer here is a build from frozen results, which reads one version and not two.
source "$(dirname "$0")/lib.sh"
build_reprint

git clone -q "$ROOT" "$SCRATCH/unchanged"
git clone -q "$ROOT" "$SCRATCH/changed"
sed -i -E 's/([0-9]\.[0-9])/\17/g' "$SCRATCH"/changed/compute/frozen/pca_fixed/{values.json,*.csv}

build() { wall_time "$REPRINT" build --frozen -C "$SCRATCH/unchanged"; }
review() { wall_time "$REPRINT" diff -C "$SCRATCH/$1"; }

compare "diff, nothing changed" s "review unchanged" build 0.8
compare "diff, one step's results changed" s "review changed" build 0.8
