#!/usr/bin/env bash
# Every benchmark, one after another. It takes over an hour, and wants a quiet machine.
source "$(dirname "$0")/lib.sh"
build_reprint
export REPRINT

for topic in site preview pdf word redline citations cells drafts charts diff commands sweeps teams read ticks numerics networks timing regimes install; do
	echo "== $topic"
	bash "$ROOT/bench/$topic.sh"
done
