#!/usr/bin/env bash
# Checks that other processors render the committed showcase to the same bytes,
# and that the kernels are right on arm64, to the same bits. Needs qemu-user, on amd64.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CGO_ENABLED=0

echo "with fused multiply-add, in another zone and locale, on one core:"
GOAMD64=v3 go build -trimpath -o "$scratch/v3" ./cmd/reprint
TZ=Asia/Tokyo LC_ALL=C GOMAXPROCS=1 "$scratch/v3" check

echo "on arm64:"
GOARCH=arm64 go build -trimpath -o "$scratch/arm64" ./cmd/reprint
qemu-aarch64 "$scratch/arm64" check
GOARCH=arm64 go test -trimpath -exec qemu-aarch64 ./compute/kernel ./compute/sheet ./internal/base/expression ./internal/base/portable
GOARCH=arm64 go test -trimpath -exec qemu-aarch64 -run SameBits ./compute/nn
