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

  systems:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - uses: actions/setup-python@v6
        with:
          python-version: '3.13'
      - uses: r-lib/actions/setup-r@v2
      - run: python -m pip install ipykernel
      - run: Rscript -e "install.packages(c('knitr', 'rmarkdown'))"
      - run: go install ./cmd/reprint
      - run: reprint check # the showcase, built on Linux, has the same bytes here
      - run: go test -tags systems ./cmd/reprint/systems
