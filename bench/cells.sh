#!/bin/bash
# Times documents with cells against Quarto, which must be on the PATH with the Python and R of ../shared/dependencies.md.
source "$(dirname "$0")/lib.sh"
export DENO_NO_UPDATE_CHECK=1 DO_NOT_TRACK=1
build_reprint

# project TOOL LANGUAGE PAGES enters a project with that many copies of the language's document.
project() {
	local dir=$SCRATCH/$1-$2-$3 page
	if [ ! -d "$dir" ]; then
		mkdir "$dir"
		for ((page = 1; page <= $3; page++)); do
			sed "s/EDIT-CELL-0/Page $page/" "$PEERS/notebooks/$2.qmd" >"$dir/page$page.qmd"
		done
		(($3 == 1)) || echo 'project: {type: website}' >"$dir/_quarto.yml"
		[ "$1" != reprint ] || "$REPRINT" init "$dir" >/dev/null 2>&1
	fi
	cd "$dir"
}

# plain LANGUAGE times the cells as a script.
plain() (
	project plain "$1" 1
	awk '/^```\{/ { inside = 1; next } /^```/ { inside = 0 } inside' page1.qmd >script
	if [ "$1" = r ]; then wall_time Rscript script; else MPLBACKEND=svg wall_time "$PYTHON" script; fi
)

reprint_cold() (project reprint "$@" && rm -rf public compute .reprint && wall_time "$REPRINT" build)
quarto_cold() (project quarto "$@" && rm -rf _site .quarto && if (($2 == 1)); then wall_time quarto render page1.qmd; else wall_time quarto render; fi)

edit_prose() { sed -i "s/EDIT-PROSE-[0-9]*/EDIT-PROSE-$RANDOM/" page1.qmd; }
reprint_edited() (project reprint "$1" 1 && { [ -d public ] || "$REPRINT" build 2>/dev/null; } && edit_prose && wall_time "$REPRINT" build)
quarto_edited() (project quarto "$1" 1 && edit_prose && wall_time quarto render page1.qmd)

# overhead LANGUAGE gives what each tool adds to the script's time, from the best of each.
overhead() {
	wanted "$1, cold" || return 0
	local round
	for ((round = 0; round < ROUNDS; round++)); do
		echo "$(plain "$1") $(reprint_cold "$1" 1) $(quarto_cold "$1" 1)"
	done | awk -v label="$1, cold" '
		NF != 3 { print label ": each side must print one number, not: " $0 > "/dev/stderr"; exit 1 }
		{ for (i = 1; i <= 3; i++) if (NR == 1 || $i < best[i]) best[i] = $i }
		END {
			share = (best[2] - best[1]) / (best[3] - best[1])
			printf "%-32s script %.2f s   reprint %.2f s   Quarto %.2f s   adds %.2f of what Quarto adds, %s 0.33\n",
				label, best[1], best[2], best[3], share, share <= 1 / 3 ? "goal" : "SHORT of"
		}'
}

for language in python r; do
	overhead "$language"
	compare "$language, prose edited" s "reprint_edited $language" "quarto_edited $language" 100
	ROUNDS=1 compare "$language, twenty pages" s "reprint_cold $language 20" "quarto_cold $language 20" 2
done
