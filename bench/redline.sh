#!/usr/bin/env bash
# Times the redlines of a paper in which a word of each line has changed. They have no peer, so the paper's own build stands beside them.
source "$(dirname "$0")/lib.sh"
build_reprint

for size in 5:10 280:500; do
	parts=${size%:*} pages=${size#*:}
	"$PYTHON" "$ROOT/bench/site_corpus.py" reprint "$parts" "$SCRATCH/$parts" --one
	cd "$SCRATCH/$parts"
	printf 'docx:\n  summary.docx: [summary.md]\n' >>reprint.yaml
	measure "about $pages pages: site, PDF and Word" "$REPRINT" build
	commit
	sed -i -E '/^[A-Z]/s/ [a-z]+ / revised /' content/summary.md
	for format in docx pdf; do
		measure "about $pages pages: redline as $format" "$REPRINT" diff --format "$format"
	done
done
