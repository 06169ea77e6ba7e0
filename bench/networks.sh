#!/usr/bin/env bash
# Training speed against PyTorch, at the shapes of ../shared/peers/COMPUTE.md, and as a share of the processor's limit.
# The peer gets the better of float32 and bfloat16. torch.compile is not tried.
source "$(dirname "$0")/lib.sh"

# ours SHAPE/BATCH UNIT
ours() { go_bench compute/nn "^BenchmarkTrain$/^${1%/*}$/^${1#*/}$" "$2"; }

theirs() {
	local run=(peer bench.py "${1%/*}" --batch "${1#*/}" --seconds 1) half=(--bf16)
	[ "${1%/*}" != transformer ] || half+=(--impl matmul) # fused attention is slow in bfloat16
	{ "${run[@]}" && "${run[@]}" "${half[@]}"; } | field throughput | sort -g | tail -1
}

race() { compare "$1" samples/s "ours $1 samples/s" "theirs $1" "${2:-}"; }

race cae/64 2.5
race mlp/256 1.3
race gru/256 3
race transformer/256 3
for case in cae/{128,256} {mlp,gru,transformer}/{64,1000}; do
	ROUNDS=1 race "$case"
done

limit=$(go_bench compute/kernel '^BenchmarkLimit$' GFLOP/s)
pair_limit=$(go_bench compute/kernel PairLimit GFLOP/s)
echo "The limit in float32: $limit GFLOP/s${pair_limit:+; on bfloat16 pairs: $pair_limit GFLOP/s}"
for case in cae/64 cae-3x30/128 cae-1x44/256 {mlp,gru,transformer}/{256,1000} \
	{mlp-20x35-64,gru-20x35-32,transformer-20x35-64}/128 {mlp-30x10-500,gru-30x10-100,transformer-30x10-48}/1000; do
	wanted "$case" || continue
	own_limit=$limit
	[ "$case" != cae/64 ] || own_limit=${pair_limit:-$limit} # the other pictures have an odd number of channels
	echo "$case $(ours "$case" GFLOP/s) $(REPRINT_KERNELS=avx2 ours "$case" GFLOP/s)" |
		awk -v limit="$own_limit" '{ printf "%-32s %3.0f%% of the limit; on AVX2 %.2f of that speed\n", $1, 100 * $2 / limit, $3 / $2 }'
done
