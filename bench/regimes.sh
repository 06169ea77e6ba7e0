#!/usr/bin/env bash
# The whole regime study, through to its site and PDF, with the time and memory of each step:
# on one year of real bars, on the usual six, and on 2 and 20 million synthetic ones.
# Then, as "against 39f3709", the six years beside that release, which is built from the history.
# A build names no memory for a step that stays under 100 MB.
source "$(dirname "$0")/lib.sh"
build_reprint
PROJECT=$SCRATCH/study
BARS=$SHARED/data/bars/nq-databento

real() { "$REPRINT" init "$PROJECT" --study regimes --data "$1" --ucr "$SHARED/data/ucr" >/dev/null; }

# synthetic YEAR DAYS gives a project the showcase's market from that year to 2026, with the periods and memory that init would choose.
synthetic() {
	real "$BARS/2024.csv.gz"
	sed -i -e '/^  data:/d' "$PROJECT/reprint.yaml"
	sed -i -E -e '/inputs: \[external\/data\]/d; /^    memory:/d' \
		-e "s/(fit_from:).*/\1 $1-01-01/" -e 's/(score_from:).*/\1 2025-01-01/; s/(sealed_from:).*/\1 2026-01-01/' \
		-e '/least_hours: \{/a\      synthetic: {days: '"$2"', volatility_bp: 2.5, price: 12000, step: 0.25, trend: {share: 0, strength: 0}}' \
		-e '/uses: regimes\/(pca|vendors)$/a\    memory: 10GB' \
		-e '/uses: regimes\/(pca|vendors|variants|benchmark)$/!s/^    uses: .*/&\n    memory: 5GB/' "$PROJECT"/content/*.yaml
}

step_times() { sed -n 's/^done /   /p' "$SCRATCH/log" | sort; }

# study LABEL COMMAND... builds the project that the command makes.
study() {
	wanted "$1" || return 0
	"${@:2}"
	measure "regime study, $1" "$REPRINT" build -C "$PROJECT"
	step_times
	measure "    its site and PDF alone" "$REPRINT" build --frozen -C "$PROJECT" --out "$SCRATCH/site"
	rm -rf "$PROJECT" "$SCRATCH/site"
}

# verdicts prints a line for each of the project's marks: its name, and whether it passed.
verdicts() {
	"$REPRINT" show marks -C "$PROJECT" | awk -F '"' '/^  "/ { name = $2 } /^    "passed"/ { print name $3 }' | tr -d ,
}

# experiments SIDE STEP... builds those steps, without the site, and keeps their time under that name.
experiments() {
	measure "the experiments of $RELEASE, $1" "$REPRINT" build -C "$PROJECT" "${@:2}"
	step_times
	cut -d ' ' -f 1 "$SCRATCH/measured" >"$SCRATCH/$1.seconds"
}

# against_release DATA times the release's steps with both binaries, and then the steps that were added since.
# It fails if a mark of the release has another outcome today.
against_release() {
	local today=$REPRINT REPRINT=$SCRATCH/release/reprint steps
	unpack "$RELEASE" "$SCRATCH/release"
	go -C "$SCRATCH/release" build -o "$REPRINT" ./cmd/reprint
	real "$1"
	mapfile -t steps < <("$REPRINT" status -C "$PROJECT" | awk '/^[a-z0-9_]+  / { print $1 }')
	experiments release "${steps[@]}"
	verdicts >"$SCRATCH/release.verdicts"
	rm -rf "$PROJECT"

	REPRINT=$today
	real "$1"
	experiments today "${steps[@]}"
	measure "the steps added since, the site and the PDF" "$REPRINT" build -C "$PROJECT"
	step_times
	verdicts >"$SCRATCH/today.verdicts"
	rm -rf "$PROJECT"

	paste "$SCRATCH"/{today,release}.seconds |
		awk '{ printf "today takes %.3f of that time, %s two thirds\n", $1 / $2, 3 * $1 <= 2 * $2 ? "goal" : "SHORT of" }'
	awk 'NR == FNR { today[$1] = $2; next }
		today[$1] == $2 { same++; next }
		{ print "DIFFERENT verdict, " $0 " then, and " today[$1] " today" }
		END { printf "%d of %d verdicts are the same\n", same, FNR; exit !(same && same == FNR) }' "$SCRATCH"/{today,release}.verdicts
}

study "one year" real "$BARS/2024.csv.gz"
study "2018-2023" real "$BARS"
study "2 million synthetic bars" synthetic 2020 2557
study "20 million synthetic bars" synthetic 1970 20819
if wanted "against $RELEASE"; then against_release "$BARS"; fi
