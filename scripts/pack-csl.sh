#!/bin/sh
# Packs the citation styles and locales that the binary carries, unchanged, from Debian's
# citation-style-language-styles and citation-style-language-locales.
set -eu
archive=$(cd "$(dirname "$0")/.." && pwd)/internal/document/csl/styles/published.zip
cd /usr/share/citation-style-language/styles
python3 -m zipfile -c "$archive" apa.csl chicago-author-date.csl chicago-fullnote-bibliography.csl ieee.csl nature.csl vancouver.csl ../locales/locales-*.xml
