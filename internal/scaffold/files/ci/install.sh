mkdir -p "$scratch/bin" "$scratch/source"
export CGO_ENABLED=0
case $REPRINT_SOURCE in
  "")
    echo "Set REPRINT_SOURCE in <% .File %> to where reprint comes from." >&2
    exit 1 ;;
  *.tar.gz | *.tar.gz#*)
    curl -fsSL --retry 3 -o "$scratch/archive" "${REPRINT_SOURCE%#*}"
    if [[ $REPRINT_SOURCE == *#* ]]; then
      echo "${REPRINT_SOURCE##*#}  $scratch/archive" | sha256sum --check
    fi
    tar -C "$scratch/bin" --strip-components 1 -xzf "$scratch/archive" ;;
  *.git@*)
    git -C "$scratch/source" init -q
    git -C "$scratch/source" fetch -q --depth 1 "${REPRINT_SOURCE%@*}" "${REPRINT_SOURCE##*@}"
    git -C "$scratch/source" checkout -q FETCH_HEAD
    go build -C "$scratch/source" -o "$scratch/bin/" ./cmd/reprint ;;
  *@*)
    GOBIN=$scratch/bin go install "${REPRINT_SOURCE%@*}/cmd/reprint@${REPRINT_SOURCE##*@}" ;;
  *)
    go build -C "$REPRINT_SOURCE" -o "$scratch/bin/" ./cmd/reprint ;;
esac
"$scratch/bin/reprint" --version
