# Shared by the scripts in this folder, which time reprint and a peer in turns.
#   PYTHON   the peers' interpreter (python3)
#   ROUNDS   how many turns each side gets (3)
#   ONLY     run just the comparisons whose label matches this pattern
#   RELEASE  the earlier commit that some compare with (39f3709)
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
SHARED=$ROOT/../shared
PEERS=$SHARED/peers
PYTHON=${PYTHON:-python3}
ROUNDS=${ROUNDS:-3}
RELEASE=${RELEASE:-39f3709}
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT

# wanted LABEL succeeds if ONLY lets that part run.
wanted() { [[ $1 =~ ${ONLY:-.} ]]; }

# tracked PROGRAM ARGUMENT... runs it, and notes its peak memory for compare. It needs GNU time.
tracked() { env time -q -f %M -a -o "${PEAKS:-/dev/null}" "$@"; }

# go_bench PACKAGE PATTERN UNIT [BENCHTIME] prints one metric, such as ns/op, of one benchmark.
go_bench() {
	local binary=$SCRATCH/${1//\//_}.test
	[ -x "$binary" ] || go -C "$ROOT" test -c -o "$binary" "./$1"
	(cd "$ROOT/$1" && tracked "$binary" -test.run '^$' -test.bench "$2" -test.benchtime "${4:-1s}") |
		awk -v unit="$3" '/^Benchmark/ { for (i = 3; i < NF; i++) if ($(i + 1) == unit) print $i }'
}

# build_reprint sets REPRINT to a binary, unless it names one already.
build_reprint() {
	[ -z "${REPRINT:-}" ] || return 0
	REPRINT=$SCRATCH/reprint
	go -C "$ROOT" build -o "$REPRINT" ./cmd/reprint
}

# unpack COMMIT FOLDER makes a folder with the sources of that commit.
unpack() { mkdir "$2" && git -C "$ROOT" archive "$1" -- . ':!public' ':!compute/frozen' | tar -x -C "$2"; }

# wall_time PROGRAM ARGUMENT... prints the seconds that it takes.
wall_time() {
	local TIMEFORMAT=%R
	{ time tracked "$@" >/dev/null 2>&1 || echo "$1 failed"; } 2>&1
}

# measure LABEL COMMAND... prints the time and the largest process's memory, and
# leaves what the command said in $SCRATCH/log.
measure() {
	env time -f '%e %M' -o "$SCRATCH/measured" "${@:2}" >"$SCRATCH/log" 2>&1 || { cat "$SCRATCH/log" && exit 1; }
	awk -v label="$1" '{ printf "%-44s %8.2f s %7.0f MB\n", label, $1, $2 * 1.024 / 1000 }' "$SCRATCH/measured"
}

# time_parts PART... calls time_PART for each that is wanted, in an empty folder.
time_parts() {
	local part
	for part; do
		wanted "$part" || continue
		mkdir "$SCRATCH/$part" && cd "$SCRATCH/$part"
		"time_$part"
		cd "$SCRATCH" && rm -rf "$part"
	done
}

# commit records all that is in this folder, in a repository of its own.
commit() { git init -q && git add -A && git -c user.name=bench -c user.email=bench@example.org commit -qm bench; }

# peer SCRIPT ARGUMENT... runs one of the peers' Python scripts.
peer() { tracked "$PYTHON" "$PEERS/$1" "${@:2}"; }

# field NAME prints a number from the JSON lines on its input.
field() { sed -n "s/.*\"$1\": \([-+.e0-9]*\).*/\1/p"; }

# turn COMMAND prints what the command does, and then the peak of what it tracked, in kB.
turn() {
	local PEAKS=$SCRATCH/peaks
	echo 0 >"$PEAKS"
	echo "$(eval "$1") $(sort -n "$PEAKS" | tail -1)"
}

# compare LABEL UNIT OURS THEIRS [GOAL] runs two commands in turns. Each prints one
# number: a rate if UNIT ends in /s, and otherwise a time. It reports each side's
# best and its peak memory, and how many times faster ours is.
compare() {
	wanted "$1" || return 0
	local round
	for ((round = 0; round < ROUNDS; round++)); do
		echo "$(turn "$3") $(turn "$4")"
	done | awk -v label="$1" -v unit="$2" -v goal="${5:-}" '
		function better(a, b) { return (unit ~ /\/s$/) == (a > b) ? a : b }
		NF != 4 { print label ": each side must print one number, not: " $0 > "/dev/stderr"; failed = 1; exit 1 }
		{
			ours = NR == 1 ? $1 : better($1, ours); theirs = NR == 1 ? $3 : better($3, theirs)
			if ($2 > ourPeak) ourPeak = $2
			if ($4 > theirPeak) theirPeak = $4
		}
		END {
			if (failed) exit 1
			ratio = unit ~ /\/s$/ ? ours / theirs : theirs / ours
			printf "%-32s reprint %10.4g %s %5.0f MB   peer %10.4g %s %5.0f MB   %.2fx%s\n", label,
				ours, unit, ourPeak * 1.024 / 1000, theirs, unit, theirPeak * 1.024 / 1000, ratio,
				goal == "" ? "" : (ratio >= goal ? ", goal " : ", SHORT of ") goal
		}'
}
