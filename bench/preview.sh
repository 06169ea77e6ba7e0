#!/usr/bin/env bash
# Times `reprint serve` against `hugo server` on the same pages, from a save to the new page. It needs Linux.
#   REPRINT  a built binary (else one is built)
source "$(dirname "$0")/lib.sh"
build_reprint

# seconds TOOL PAGES EDIT PAUSE; preview.py explains the last two.
seconds() (
	[ -d "$SCRATCH/$1$2" ] || "$PYTHON" "$ROOT/bench/site_corpus.py" "$1" "$2" "$SCRATCH/$1$2"
	cd "$SCRATCH/$1$2"
	server=("$REPRINT" serve)
	[ "$1" = reprint ] || server=(hugo server --renderToMemory --cacheDir "$SCRATCH/cache")
	tracked "$PYTHON" "$ROOT/bench/preview.py" "$3" "$4" "${server[@]}" --port PORT
)

against() { compare "$1" s "seconds reprint $2 $3 $4" "seconds hugo $2 $3 $4" "${5:-}"; }

ROUNDS=1 # each turn is a median already, and Hugo takes a minute to start on the larger site
against "1,000 pages, prose" 1000 prose rested 5
against "1,000 pages, prose, hurried" 1000 prose hurried 5
against "1,000 pages, a title" 1000 title rested
against "1,000 pages, data" 1000 data rested
against "10,000 pages, prose" 10000 prose rested 5
against "10,000 pages, prose, hurried" 10000 prose hurried 5
