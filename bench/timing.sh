#!/usr/bin/env bash
# Every step of the timing study, at three sizes. ONLY=memory instead prepares and trains on ten million samples.
source "$(dirname "$0")/lib.sh"
build_reprint
PROJECT=$SCRATCH/study

build() { measure "  $1" "$REPRINT" -C "$PROJECT" build "${@:2}"; }
show() { "$REPRINT" -C "$PROJECT" show "$1"; }

start() {
	rm -rf "$PROJECT"
	echo "$1"
	measure "  init" "$REPRINT" init "$PROJECT" --study timing --data "${@:2}"
}

# Each step runs alone, so its time and memory are its own.
each_step() {
	local step began=$SECONDS
	for step in timing_{bars,features,mlp,gru,transformer,overlap,gaps,scores,checks,published}; do
		build "$step" "$step"
	done
	build "pages and PDF"
	echo "  $((SECONDS - began)) s in all, for $(show timing_bars.trades) trades, $(show timing_bars.bars) bars," \
		"$(show timing_bars.samples) samples and $(show timing_scores.fits) fits"
}

for set in us-equities taiex-futures; do
	if wanted "$set"; then
		start "$set" "$SHARED/data/ticks/$set"
		each_step
	fi
done

if wanted synthetic; then
	mkdir -p "$SCRATCH/market/content" "$SCRATCH/trades"
	echo 'steps: {trades: {uses: timing/synthetic, params: {symbols: 4, days: 420, trades: 90}}}' >"$SCRATCH/market/reprint.yaml"
	"$REPRINT" -C "$SCRATCH/market" build trades >/dev/null 2>&1
	find "$SCRATCH/market" -name 'SYN-*.csv' -exec mv {} "$SCRATCH/trades" \;
	# Fewer passes than the usual 40 keep this script short. Each costs the same.
	start "synthetic, ten times the futures, with at most ${PASSES:=8} passes" "$SCRATCH/trades" --min-trades 60
	sed -i.bak "s/passes: 40/passes: $PASSES/" "$PROJECT/content/steps.yaml"
	each_step
fi

[ "${ONLY:-}" = memory ] || exit 0
mkdir -p "$PROJECT/content"
for symbol in {1..10}; do
	awk -v seed="$symbol" 'BEGIN {
		srand(seed)
		print "time,open,high,low,close,volume,vwap,trades,tau_high,tau_low"
		for (minute = 0; minute < 1000100; minute++) {
			open = 50000 + walk
			last = 50000 + (walk += int(21 * rand()) - 10)
			printf "%d,%d,%d,%d,%d,%d,%d,40,0.%d,0.%d\n", 1600000020 + 60 * minute,
				open, open + 11, open - 11, last, 1 + 900 * rand(), (open + last) / 2, 99 * rand(), 99 * rand()
		}
	}' >"$SCRATCH/made-up-$symbol.csv"
done
cat >"$PROJECT/reprint.yaml" <<'YAML'
external: {data: ../*.csv}
steps:
  bars: {uses: timing/bars, inputs: [external/data]}
  features: {uses: timing/features, needs: [bars]}
  fits: {uses: timing/train, needs: [features], params: {model: mlp, seeds: 1, passes: 1}}
YAML
echo "synthetic bars"
build bars bars
build features features
build "one pass of three fits" fits
echo "  $(show bars.samples) samples"
