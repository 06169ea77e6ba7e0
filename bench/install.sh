#!/bin/bash
# Compiles the last commit and an earlier release, each with an empty build cache. It reports the processor time
# of `make binary`, and the sizes of what that and `go install` give. Downloads are not timed.
source "$(dirname "$0")/lib.sh"
export CGO_ENABLED=0

# figures COMMIT prints seconds, and the bytes of both binaries.
figures() (
	unpack "$1" "$SCRATCH/$1" && cd "$SCRATCH/$1" || exit
	go list -deps ./cmd/reprint >/dev/null
	export GOCACHE=$PWD/.cache GOBIN=$PWD/installed
	env time -f '%U %S' -o spent make -s binary && go install ./cmd/reprint || exit
	echo "$(awk '{ print $1 + $2 }' spent) $(wc -c <bin/reprint) $(wc -c <installed/reprint)"
)

wanted "First make" || exit 0
before=$(figures "$RELEASE")
now=$(figures HEAD)
echo "$now $before" | awk -v release="$RELEASE" '
	function row(label, unit, now, before) {
		printf "%-32s reprint %7.1f %-2s   %s %7.1f %-2s   %.2f times that\n", label, now, unit, release, before, unit, now / before
	}
	{
		row("First make, processor time", "s", $1, $4)
		row("Binary, by make", "MB", $2 / 1e6, $5 / 1e6)
		row("Binary, by go install", "MB", $3 / 1e6, $6 / 1e6)
	}'
