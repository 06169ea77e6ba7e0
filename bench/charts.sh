#!/usr/bin/env bash
# Times a frame in Chromium, without a GPU, while a chart is zoomed a step in each. It has no peer.
# A screen shows a frame every 16.7 ms, which is the floor; 100 points show what the machine adds to that.
source "$(dirname "$0")/lib.sh"

go -C "$ROOT" test ./internal/typeset/chart -run '^$' -bench "Zoom/${ONLY:-.}" -benchtime 1x |
	awk '/ms\/frame/ { split($1, name, "[/-]"); printf "zoom, %-8s %9d points %8.1f ms a frame\n", name[2], name[3], $3; rows++ } END { exit !rows }'
