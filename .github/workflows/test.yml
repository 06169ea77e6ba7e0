name: Test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: golang:1.26-bookworm
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install -y --no-install-recommends chromium poppler-utils procps git-lfs
      - run: make test test-unobserved
        env:
          GOFLAGS: -buildvcs=false

  starter:
    strategy:
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - run: go install ./cmd/reprint
      - run: reprint check # the showcase, built on Linux, has the same bytes here
      - run: |
          cd "$RUNNER_TEMP" && reprint init report && cd report
          echo 'include: [copy.yaml]' >> reprint.yaml
          echo "steps: {copy: {run: cp data/rents.csv \"\$REPRINT_OUT\"}}" > copy.yaml
          reprint build && reprint check && reprint verify
