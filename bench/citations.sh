#!/bin/bash
# Times `reprint build` against pandoc's citeproc, which must be on the PATH, on a synthetic page with 2,000 citations of 1,000 works.
# reprint's time includes its whole site; pandoc makes one page.
source "$(dirname "$0")/lib.sh"
build_reprint

mkdir -p "$SCRATCH/citations/content"
cd "$SCRATCH/citations"
"$PYTHON" -m zipfile -e "$ROOT/internal/document/csl/styles/published.zip" styles
awk 'BEGIN {
	for (i = 0; i < 1000; i++)
		printf "@article{k%d, author = {Ann Ash%d and Bo Birch%d and Cy Cedar}, title = {On the Tides of Bay %d}, journal = {Sea Letters}, volume = %d, number = 2, pages = {%d--%d}, year = %d, doi = {10.1/x%d}}\n", i, i % 400, i % 7, i, i % 50 + 1, i + 1, i + 12, 1990 + i % 30, i
}' >content/works.bib
awk 'BEGIN {
	print "# Tides"
	for (i = 0; i < 1000; i++) printf "\nAs @k%d has it, the tide turns [see @k%d, p. %d].\n", i, i * 7 % 1000, i + 1
}' >content/index.md

reprint_cold() (echo "csl: styles/$1.csl" >reprint.yaml && rm -rf public .reprint && wall_time "$REPRINT" build)
pandoc_alone() (wall_time pandoc --citeproc --csl "styles/$1.csl" --bibliography content/works.bib content/index.md -o pandoc.html)

for style in apa ieee; do
	compare "pandoc, 2,000 citations, $style" s "reprint_cold $style" "pandoc_alone $style" 5
done
