#!/bin/bash
# Times `reprint build` against Hugo and Quarto, from an activated environment, on the same pages.
#   REPRINT  a built binary (else one is built)
source "$(dirname "$0")/lib.sh"
export DENO_NO_UPDATE_CHECK=1 DO_NOT_TRACK=1
build_reprint

corpus() { "$PYTHON" "$ROOT/bench/site_corpus.py" "$1" "$2" "$SCRATCH/$1$2" "${@:3}"; }

render() {
	case $1 in
	reprint) wall_time "$REPRINT" build ;;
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
against "Hugo, 1,000 pages, unchanged" hugo 1000 unchanged 3
against "Hugo, 1,000 pages, edited" hugo 1000 edited 3
against "Quarto, 10 pages, cold" quarto 10 cold 20

# Hugo takes about a minute over the first of these, so each gets one turn.
ROUNDS=1
against "Hugo, 10,000 pages, cold" hugo 10000 cold 2
against "Hugo, 10,000 pages, unchanged" hugo 10000 unchanged 3
