#!/bin/bash
# Times `reprint build` against Hugo and Quarto, from an activated environment, on the same pages.
#   REPRINT  a built binary (else one is built)
source "$(dirname "$0")/lib.sh"
export DENO_NO_UPDATE_CHECK=1 DO_NOT_TRACK=1
build_reprint

corpus() { "$PYTHON" "$ROOT/bench/site_corpus.py" "$1" "$2" "$SCRATCH/$1$2" "${@:3}"; }

render() {
	case $1 in
	reprint | deep) wall_time "$REPRINT" build ;;
	hugo) wall_time hugo --quiet --cacheDir "$PWD/.cache" ;;
	quarto) wall_time quarto render ;;
	esac
}

# seconds TOOL PAGES cold|unchanged|edited prints the time of one build.
seconds() (
	[ -d "$SCRATCH/$1$2" ] || corpus "$1" "$2"
	cd "$SCRATCH/$1$2"
	[ "$3" = cold ] || [ -d public ] || render "$1" >/dev/null 2>&1
	case $3 in
	cold) rm -rf public resources .cache .quarto .reprint ;;
	edited) corpus "$1" "$2" --edit "$(date +%s%N)" ;;
	esac
	render "$1"
	[ -d public ] || echo "$1 built nothing"
)

against() { compare "$1" s "seconds reprint $3 $4" "seconds $2 $3 $4" "$5"; }

against "Hugo, 1,000 pages, cold" hugo 1000 cold 2
against "Hugo, 1,000 pages, unchanged" hugo 1000 unchanged 5
against "Hugo, 1,000 pages, edited" hugo 1000 edited 3
against "Quarto, 10 pages, cold" quarto 10 cold 20

# growth LABEL reprint|deep cold|unchanged prints how many times the best build of 1,000 pages that of 10,000 takes.
growth() {
	local label=$1 round
	wanted "$label" || return 0
	for ((round = 0; round < ROUNDS; round++)); do
		echo "$(seconds "$2" 1000 "$3") $(seconds "$2" 10000 "$3")"
	done | awk -v label="$label" -v goal=11 '
		NF != 2 { print label ": each build must print one number, not: " $0 > "/dev/stderr"; failed = 1; exit 1 }
		NR == 1 || $1 < small { small = $1 }
		NR == 1 || $2 < large { large = $2 }
		END {
			if (failed) exit 1
			printf "%-32s %.3f s and %.3f s   %.1f times, %s %d\n", label, small, large, large / small,
				large / small <= goal ? "goal" : "OVER", goal
		}'
}

growth "Ten times the pages, cold" reprint cold
growth "Ten times the pages, unchanged" reprint unchanged
growth "Ten times, deep, cold" deep cold
growth "Ten times, deep, unchanged" deep unchanged

# Hugo takes about a minute over the first of these, so it gets one turn.
ROUNDS=1 against "Hugo, 10,000 pages, cold" hugo 10000 cold 2
against "Hugo, 10,000 pages, unchanged" hugo 10000 unchanged 5
