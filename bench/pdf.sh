#!/bin/bash
# Times `reprint build` against Quarto and Typst, which must be on the PATH, on the same ten-page PDF.
# reprint's time includes its site; the peers make the PDF alone.
source "$(dirname "$0")/lib.sh"
export DENO_NO_UPDATE_CHECK=1 DO_NOT_TRACK=1
build_reprint

# report TOOL PARTS enters a report of that many parts, of about two pages each.
report() {
	[ -d "$SCRATCH/$1$2" ] || "$PYTHON" "$ROOT/bench/site_corpus.py" "$1" "$2" "$SCRATCH/$1$2" --one
	cd "$SCRATCH/$1$2"
}

reprint_cold() (report reprint "$1" && rm -rf public .reprint && wall_time "$REPRINT" build)
reprint_edited() (reprint_cold "$1" >/dev/null && report reprint "$1" && echo "Edited." >>content/summary.md && wall_time "$REPRINT" build)
quarto_cold() (report quarto "$1" && rm -rf public .quarto && wall_time quarto render summary.qmd --to typst -M keep-typ:true)

typst_alone() (
	report quarto "$1"
	[ -f summary.typ ] || quarto_cold "$1" >/dev/null
	wall_time typst compile summary.typ alone.pdf
)

compare "Quarto, 10-page PDF, cold" s "reprint_cold 5" "quarto_cold 5" 5
compare "Typst alone, 10 pages, edited" s "reprint_edited 5" "typst_alone 5" 2

# These have no peer: Quarto takes about five minutes over the second, and Typst needs the file that Quarto writes.
for parts in 28 280; do
	report reprint "$parts"
	measure "A PDF of about $((parts * 25 / 14)) pages, cold" "$REPRINT" build
done
