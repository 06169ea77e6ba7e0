#!/bin/bash
# Times `reprint build` against pandoc, which must be on the PATH, on the same ten pages as a Word file.
# reprint's time includes its site; pandoc makes the Word file alone.
source "$(dirname "$0")/lib.sh"
build_reprint

for tool in reprint quarto; do
	"$PYTHON" "$ROOT/bench/site_corpus.py" "$tool" 5 "$SCRATCH/$tool" --one
done
sed -i 's/pdf:/docx:/g' "$SCRATCH/reprint/reprint.yaml"

reprint_cold() (cd "$SCRATCH/reprint" && rm -rf public .reprint && wall_time "$REPRINT" build)
pandoc_alone() (cd "$SCRATCH/quarto" && wall_time pandoc --from markdown summary.qmd --output summary.docx)

compare "pandoc alone, 10 pages to Word" s reprint_cold pandoc_alone 5
