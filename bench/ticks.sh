#!/usr/bin/env bash
# Trades to minute bars with the times of their highs and lows, against a polars group-by that does the same.
source "$(dirname "$0")/rows.sh"

ours() { TICKS=$1 go_bench compute/timing/bars TradesToBars trades/s 8x; }
theirs() { tracked "$PYTHON" "$ROOT/bench/ticks.py" "$1"; }

TICKS=$SHARED/data/ticks
race "gzip, futures" "$TICKS/taiex-futures/*.gz" 2
race "gzip, equities" "$TICKS/us-equities/*.gz" 2
race "gzip, one small file" "$TICKS/us-equities/IBM.csv.gz" 2

if wanted "plain, futures"; then
	for file in "$TICKS"/taiex-futures/*.gz; do
		gzip -dc "$file" >"$SCRATCH/$(basename "$file" .gz)"
	done
	race "plain, futures" "$SCRATCH/TX-*.csv" 2
fi

if wanted "plain, equities in one file"; then
	{
		echo time,price,size,symbol
		for file in "$TICKS"/us-equities/*.gz; do
			gzip -dc "$file" | sed "1d; s/\$/,$(basename "$file" .csv.gz)/"
		done | LC_ALL=C sort -s -t, -k1,1
	} >"$SCRATCH/mixed.csv"
	race "plain, equities in one file" "$SCRATCH/mixed.csv" 2
fi

if wanted "50 million synthetic ticks"; then
	# Each of two million seconds has the same 25 ticks, of four symbols.
	awk 'BEGIN {
		print "time,price,size,symbol"
		for (i = 0; i < 25; i++) rest[i] = sprintf("%03d,%d.25,%d,S%d", 40 * i, 100 + i, 1 + i % 9, i % 4)
		for (second = 0; second < 2e6; second++) {
			unix = sprintf("%d", 1704153600 + second)
			for (i = 0; i < 25; i++) print unix rest[i]
		}
	}' >"$SCRATCH/many.csv"
	measure "50 million synthetic ticks: reprint data" "$REPRINT" data "$SCRATCH/many.csv"
fi
