#!/usr/bin/env bash
# Installs reprint both ways that users do, and builds the starter and both studies outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
data=$PWD/../shared/data
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

SOURCE=https://example.org/reprint.tar.gz make dist
(cd dist && shasum -a 256 --check --quiet SHA256SUMS)
mkdir "$scratch/archive"
tar -C "$scratch/archive" --strip-components 1 -xzf dist/*-"$(go env GOOS)-$(go env GOARCH)".tar.gz

# git is told that the module's address is this checkout, so nothing of it comes from the network.
module=$(go list -m)
commit=$(git rev-parse HEAD)
export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="url.file://$PWD.insteadOf" GIT_CONFIG_VALUE_0="https://$module"
cd "$scratch"
CGO_ENABLED=0 GOPRIVATE=$module GOBIN=$scratch/installed go install -trimpath "$module/cmd/reprint@$commit"

for reprint in "$scratch/archive/reprint" "$scratch/installed/reprint"; do
  "$reprint" --version
  rm -rf starter regimes timing
  "$reprint" init starter
  grep -qE "REPRINT_SOURCE: \"(https://example.org/reprint.tar.gz|$module@v[0-9])" starter/.github/workflows/report.yml
  "$reprint" init regimes --study regimes --data "$data/bars/mnq-ninjatrader"
  "$reprint" init timing --study timing --data "$data/ticks/us-equities/AIG.csv.gz"
  # Brief training is enough to show that an installed binary has all that it needs.
  sed -i -E 's/^( *samples:) 200000/\1 1000/' regimes/content/*.yaml
  sed -i -E 's/(passes:) [0-9]+/\1 1/' timing/content/steps.yaml
  for project in starter regimes timing; do
    "$reprint" build -C $project 2>&1 | tail -n 20 | grep -v '^run \|^done '
    "$reprint" check -C $project
  done
done
