#!/usr/bin/env bash
# Times each command on the showcase, and on projects far larger than usual. These have no peer,
# so a floor stands beside the slow ones: what the same work takes with no reprint at all.
# ONLY picks among: showcase starter steps observer order table input study quarto
source "$(dirname "$0")/lib.sh"
build_reprint

# reload LABEL PAGE prints the median time from saving a page to the event at which a browser reloads it.
reload() {
	local address event version began round server
	mkfifo "$SCRATCH/greeting"
	"$REPRINT" serve --port 0 >"$SCRATCH/greeting" 2>/dev/null &
	server=$!
	read -r _ _ address _ <"$SCRATCH/greeting"
	for round in 1 2 3 4 5; do
		# The whole site is built once the events have ceased.
		while read -r -t 3 event; do [ -z "$event" ] || version=${event%%,*}; done
		began=$EPOCHREALTIME
		printf '\nSaved %d.\n' $round >>"$2"
		while read -r event && [[ -z $event || ${event%%,*} == "$version" ]]; do :; done
		echo "$began $EPOCHREALTIME"
		version=${event%%,*}
	done < <(curl -sN --noproxy '*' --max-time 120 "$address.reprint/events") | awk '{ print $2 - $1 }' | sort -n |
		awk -v label="$1" 'NR == 3 { printf "%-44s %8.2f s\n", label, $1 }'
	kill $server && wait $server
	rm "$SCRATCH/greeting"
}

time_showcase() {
	git clone -q "$ROOT" clone && cd clone
	measure "showcase: status" "$REPRINT" status
	measure "showcase: show" "$REPRINT" show pca_fixed.silhouette
	measure "showcase: build" "$REPRINT" build --frozen
	measure "showcase: check" "$REPRINT" check
	measure "showcase: diff" "$REPRINT" diff
	reload "showcase: serve, save to reload" content/index.md
}

time_starter() {
	measure "starter: init" "$REPRINT" init .
	measure "starter: build" "$REPRINT" build
	measure "starter: verify" "$REPRINT" verify
	measure "starter: theme" "$REPRINT" theme
	reload "starter: serve, save to reload" content/index.md
}

time_steps() {
	mkdir content && echo '{{ s999.n }}' >content/index.md
	awk 'BEGIN {
		print "steps:"
		for (i = 0; i < 1000; i++) {
			printf "  s%d:\n    run: cp \"$REPRINT_PARAMS\" \"$REPRINT_OUT/values.json\"\n    params: {n: %d}\n", i, i
			if (i > 0) printf "    needs: [s%d]\n", i / 2
		}
	}' >reprint.yaml
	mkdir floor && echo '{"n": 1}' >floor/params && seq 1000 >floor/numbers
	measure "1,000 steps: floor, their shells alone" xargs -a floor/numbers -P "$(nproc)" -I @ sh -e -c 'cp floor/params floor/@'
	measure "1,000 steps: first build" "$REPRINT" build
	measure "1,000 steps: nothing to do" "$REPRINT" build
	measure "1,000 steps: clean" "$REPRINT" clean --all
}

# The cells of the peers' Python document, as a plain script and as a step. PYTHON needs their libraries.
time_observer() {
	mkdir content && echo '# Observed' >content/index.md
	awk '/^```/ { inside = /python/; next } inside' "$PEERS/notebooks/python.qmd" >cells.py
	printf 'steps:\n  cells:\n    run: %s cells.py\n' "$PYTHON" >reprint.yaml
	export MPLBACKEND=agg
	for _ in $(seq "$ROUNDS"); do
		measure "six cells: floor, the plain script" "$PYTHON" cells.py
		measure "six cells: as an observed step" "$REPRINT" build --rerun all
	done
	measure "six cells: nothing to do" "$REPRINT" build
}

# The long step is declared last, and the floor is its two seconds.
time_order() {
	mkdir content && echo '# Order' >content/index.md
	{ echo steps: && printf '  short%d: {run: sleep 0.5}\n' 1 2 3 4 && echo '  long: {run: sleep 2}'; } >reprint.yaml
	measure "4 short steps, 1 of 2 s: first build" "$REPRINT" build --jobs 2
	measure "4 short steps, 1 of 2 s: times known" "$REPRINT" build --jobs 2 --rerun all
}

rows() { awk -v seed="$1" 'BEGIN { srand(seed); print "id,x,y"; for (i = 0; i < 1e6; i++) printf "%d,%.5f,%.5f\n", i, rand(), rand() }'; }

time_table() {
	printf 'steps:\n  big:\n    run: cp rows.csv "$REPRINT_OUT"\n' >reprint.yaml
	mkdir content && printf '{{ mean(big.rows.x) }}\n\n```table\ndata: big.rows\n```\n' >content/index.md
	rows 1 >rows.csv
	measure "a million rows: first build" "$REPRINT" build
	commit
	rows 2 >rows.csv
	"$REPRINT" build 2>/dev/null
	measure "a million rows, all changed: diff" "$REPRINT" diff
}

# Text is the harder case, since its line ends count.
time_input() {
	printf 'steps:\n  big: {run: "true", inputs: [big.csv]}\n' >reprint.yaml
	mkdir content && echo '# Big' >content/index.md
	rows 1 >part
	for _ in $(seq 90); do cat part; done >big.csv
	sync big.csv && sleep 3 # a file's hash is remembered only once it has been at rest
	for _ in $(seq "$ROUNDS"); do # in turns, as the first to copy pays for the page cache
		rm -rf compute public .reprint
		measure "2 GB of input: floor, hash and copy once" sh -c 'openssl dgst -sha256 big.csv && cp big.csv copy && rm copy'
		measure "2 GB of input: first build" "$REPRINT" build
	done
	measure "2 GB of input: nothing to do" "$REPRINT" build
}

time_study() {
	measure "init --study regimes" "$REPRINT" init regimes --study regimes --data "$SHARED/data/bars/nq-databento"
	measure "init --study timing" "$REPRINT" init timing --study timing --data "$SHARED/data/ticks/taiex-futures"
}

time_quarto() {
	"$PYTHON" "$ROOT/bench/site_corpus.py" quarto 1000 site
	measure "init of a Quarto site of 1,000 pages" "$REPRINT" init site
}

time_parts showcase starter steps observer order table input study quarto
