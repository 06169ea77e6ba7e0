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

for state in cold unchanged edited; do
	compare "Hugo, 1,000 pages, $state" s "seconds reprint 1000 $state" "seconds hugo 1000 $state"
done
compare "Quarto, 10 pages, cold" s "seconds reprint 10 cold" "seconds quarto 10 cold"

# Growth is linear if the second time is ten times the first.
compare "Growth, 1,000 to 10,000 pages" s "seconds reprint 1000 unchanged" "seconds reprint 10000 unchanged"
