scale=$(tr -dc 0-9 < "$REPRINT_PARAMS")
awk -v scale="$scale" '{s += $1} END {print "{\"sum\": " s * scale "}"}' "$REPRINT_NEEDS/load/cache/rows" > "$REPRINT_OUT/values.json"
wc -c < "$REPRINT_NEEDS/load/cache/windows.txt" | tr -d ' ' > "$REPRINT_OUT/bytes.txt"
