#!/usr/bin/env bash
# Times an edit of a document's last cell, from the save to the new figure, against Quarto. It needs Linux, and the programs of cells.sh.
#   REPRINT  a built binary (else one is built)
source "$(dirname "$0")/lib.sh"
export DENO_NO_UPDATE_CHECK=1 DO_NOT_TRACK=1 PYTHONDONTWRITEBYTECODE=1
build_reprint

# project TOOL LANGUAGE enters a folder with the language's document, and fails if it was there already.
project() {
	local dir=$SCRATCH/$1-$2
	[ ! -d "$dir" ] || { cd "$dir" && return 1; }
	mkdir "$dir" && cd "$dir" && cp "$PEERS/notebooks/$2.qmd" page1.qmd
}

# reprint_edited LANGUAGE EDITS; drafts.py explains the second.
reprint_edited() (
	! project reprint "$1" || "$REPRINT" init . >/dev/null 2>&1
	"$REPRINT" build >/dev/null 2>&1
	tracked "$PYTHON" "$ROOT/bench/drafts.py" "$REPRINT" "$2"
)

# Quarto keeps Python's kernel for a minute, which the first render starts.
quarto_edited() (
	render=(quarto render page1.qmd --execute-daemon 60)
	project quarto "$1" || true
	[ "$1" = r ] || "${render[@]}" >/dev/null 2>&1
	sed -i "s/EDIT-CELL-[0-9]*/EDIT-CELL-$RANDOM/" page1.qmd
	wall_time "${render[@]}"
)

for row in "python 20" "r 10"; do
	read -r language goal <<<"$row"
	ROUNDS=1 compare "$language, last cell, first edit" s "reprint_edited $language 1" "quarto_edited $language" "$goal"
	ROUNDS=1 compare "$language, last cell, five edits" s "reprint_edited $language 5" "quarto_edited $language" "$goal"
done
