#!/usr/bin/env bash
# Reading bars into memory, against the faster of polars and pyarrow.
source "$(dirname "$0")/rows.sh"

ours() { BARS=$1 go_bench compute/market ReadMinutes bars/s 8x; } # as many reads as the two peers have together

theirs() {
	local files impl
	mapfile -t files < <(compgen -G "$1")
	for impl in polars pandas-pyarrow; do
		peer bench.py read-csv --impl "$impl" --bars "${files[@]}" | field throughput
	done | sort -g | tail -1
}

NQ=$SHARED/data/bars/nq-databento
gzip -dc "$NQ"/20*.csv.gz | awk 'NR == 1 || !/^time/' >"$SCRATCH/all.csv"
gzip -dc "$SHARED/data/bars/mnq-ninjatrader/2024.csv.gz" >"$SCRATCH/small.csv"
sed 's/$/\r/' "$SCRATCH/all.csv" >"$SCRATCH/crlf.csv"

race "plain, 2.46M bars" "$SCRATCH/all.csv" 1.5
race "plain, CRLF" "$SCRATCH/crlf.csv" 1.5
race "plain, 68,511 bars" "$SCRATCH/small.csv" 1.5
race "gzip, seven files" "$NQ/20*.csv.gz" 1
race "gzip, one file" "$NQ/2022.csv.gz" 1

if wanted "plain, 19.7M bars"; then
	# The seven years again and again, each time eight years later, which keeps the leap days.
	for years in {0..56..8}; do
		awk -v years="$years" 'NR > 1 { print substr($0, 1, 4) + years substr($0, 5) } NR == 1 && !years' "$SCRATCH/all.csv"
	done >"$SCRATCH/large.csv"
	ROUNDS=1 race "plain, 19.7M bars" "$SCRATCH/large.csv" 1.5
fi
