# Shared by read.sh and ticks.sh, each of which defines `ours` and `theirs`: given a pattern of files, they print rows a second.
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"
build_reprint

# race LABEL PATTERN GOAL compares the two sides, and then runs `reprint data` on the same files. For gzip it
# also gives the limit: the rate of the library's inflating alone, and that as a multiple of the peer's rate.
race() {
	wanted "$1" || return 0
	local rates=$SCRATCH/peer-rates round
	rm -f "$rates"
	compare "$1" rows/s "ours '$2'" "theirs '$2' | tee -a '$rates'" "$3"
	if [[ $2 == *.gz ]]; then
		for ((round = 0; round < ROUNDS; round++)); do
			FILES=$2 go_bench compute/sheet Inflating rows/s 6x
		done | sort -g | tail -1 | awk -v peer="$(sort -g "$rates" | tail -1)" '
			{ printf "%-32s   limit %10.4g rows/s   %.2fx the peer\n", "  inflating alone", $1, $1 / peer }'
	fi
	measure "  reprint data" "$REPRINT" data "$2"
}
