#!/usr/bin/env bash
# The whole regime study, through to its site and PDF, with the time and memory of each step:
# on one year of real bars, on the usual six, and on 2 and 20 million synthetic ones.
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

# study LABEL COMMAND... builds the project that the command makes.
study() {
	wanted "$1" || return 0
	"${@:2}"
	measure "regime study, $1" "$REPRINT" build -C "$PROJECT"
	sed -n 's/^done /   /p' "$SCRATCH/log" | sort
	measure "    its site and PDF alone" "$REPRINT" build --frozen -C "$PROJECT" --out "$SCRATCH/site"
	rm -rf "$PROJECT" "$SCRATCH/site"
}

study "one year" real "$BARS/2024.csv.gz"
study "2018-2023" real "$BARS"
study "2 million synthetic bars" synthetic 2020 2557
study "20 million synthetic bars" synthetic 1970 20819
