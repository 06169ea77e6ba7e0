#!/usr/bin/env bash
# Times what a recurring report uses: a page for each row, a store, and a live step. Quarto must be on the PATH.
# ONLY picks among: rows store live
source "$(dirname "$0")/lib.sh"
export DENO_NO_UPDATE_CHECK=1 DO_NOT_TRACK=1
build_reprint

# write_rows DIR COUNT FORMATS writes a project that has one of the corpus's pages for each row.
write_rows() {
	"$PYTHON" "$ROOT/bench/site_corpus.py" reprint 1 "$1" --one
	sed -i '/^pdf:/,$d' "$1/reprint.yaml"
	sed "1a each: {n: 1..$2}\nformat: [$3]" "$1/content/summary.md" >"$1/content/row-[n].md"
	rm "$1/content/summary.md" && echo '# Rows' >"$1/content/index.md"
}

our_rows() { rm -rf ours/public && wall_time "$REPRINT" build -C ours; }

# Quarto has no sweep, so it is run once for each row.
their_rows() (cd theirs && seq 5 | wall_time xargs -I @ quarto render summary.qmd --to html,docx --metadata-file results.json -M n:@)

time_rows() {
	write_rows ours 5 "html, docx"
	"$PYTHON" "$ROOT/bench/site_corpus.py" quarto 1 theirs --one && rm theirs/_quarto.yml
	compare "5 rows, page and Word file" s our_rows their_rows 2
	for count in 100 1000; do
		write_rows "$count" "$count" "html, pdf, docx"
		measure "$count rows, page, PDF and Word file" "$REPRINT" build -C "$count"
	done
}

# share LABEL builds the project in this folder, and then a copy that lacks its results.
share() {
	mkdir content ../store && echo '# Shared' >content/index.md && echo 'store: ../store' >>reprint.yaml
	cp -r . ../colleague
	measure "$1: build and send" "$REPRINT" build
	measure "$1: a colleague's build" "$REPRINT" build -C ../colleague
	grep -q reuse "$SCRATCH/log"
}

time_store() {
	mkdir -p {large,many}/first
	cd large/first
	printf 'steps:\n  big:\n    run: mkdir -p "$REPRINT_OUT/cache"; head -c 1000000000 /dev/zero > "$REPRINT_OUT/cache/big"\n' >reprint.yaml
	share "a cache of 1 GB"
	sed -i '1a \  size: {needs: [big], run: wc -c < "$REPRINT_NEEDS/big/cache/big"}' ../colleague/reprint.yaml
	measure "a cache of 1 GB: fetched for a new step" "$REPRINT" build -C ../colleague
	measure "a cache of 1 GB: floor, hash and copy once" sh -c 'big=$(find ../store -size +900M) && openssl dgst -sha256 $big && cp $big ../copy'
	cd ../../many/first
	printf 'steps:\n  fit:\n    run: cp "$REPRINT_PARAMS" "$REPRINT_OUT/kept.json"\n    each: {n: 1..1000}\n' >reprint.yaml
	share "1,000 branches"
}

time_live() {
	mkdir content && echo '{{ sum(orders.rows.n) }}' >content/index.md
	printf 'steps:\n  orders:\n    run: (echo n; seq 1000000) > "$REPRINT_OUT/rows.csv"\n    refresh: 1d\n' >reprint.yaml
	measure "a million live rows: first build" "$REPRINT" build
	measure "a million live rows: --refresh, no change" "$REPRINT" build --refresh
}

time_parts rows store live
