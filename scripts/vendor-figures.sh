#!/bin/sh
# Rebuilds the libraries of interactive figures from their makers' npm packages. Run it as `npm run vendor:figures`.
set -eu

out=$PWD/internal/execute/shown/live/libraries
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

# unpack NAME VERSION
unpack() {
	mkdir "$1"
	tar -xzf "$(npm pack --silent "$1@$2")" -C "$1" --strip-components 1
	tr -d '\r' <"$1/LICENSE" >"$out/${1%.js}.LICENSE.txt"
}

# pack NAME stores what it reads, without the name of a source map that is not there.
pack() {
	sed '/^\/\/# sourceMappingURL=/d' | gzip -9n >"$out/$1.gz"
}

unpack vega 6.4.0
unpack vega-lite 6.5.0
unpack vega-embed 7.5.0
for name in vega vega-lite vega-embed; do
	pack "$name.min.js" <"$name/build/$name.min.js"
done

unpack plotly.js 3.7.0
# Only the outlines of Plotly's default resolution, since the finer ones are five times the size.
node -e '
globalThis.window = {};
const all = Object.entries(require("./plotly.js/dist/plotly-geo-assets.js").topojson);
const topojson = Object.fromEntries(all.filter(([name]) => name.endsWith("_110m")));
console.log(`window.PlotlyGeoAssets = ${JSON.stringify({ topojson })};`);
' | pack plotly.outlines.js
