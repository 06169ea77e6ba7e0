# make        builds the showcase into public/
# make test   runs the tests that need only Go

export CGO_ENABLED = 0

.PHONY: all binary test test-unobserved test-kernels test-judges test-services test-browsers test-systems test-wine lint check replication bench dist clean

all: binary
	bin/reprint build

# Without the tables that only a debugger reads; a panic still names its lines.
binary:
	go build -ldflags=-s -o bin/ ./cmd/reprint

# On Linux every scenario also runs as it would elsewhere, without the observer. That half has a target of its own.
unobserved = TestScenarios/unobserved

test:
	go test $(if $(filter linux,$(shell go env GOOS)),-skip $(unobserved)) ./...

test-unobserved:
	go test -run $(unobserved) ./cmd/reprint

# The packages that have tests with a build tag.
tagged = $$(git grep -l '^//go:build $(1)' -- '*_test.go' | xargs dirname | sort -u | sed 's|^|./|')

# Runs documents on real Jupyter kernels and knitr; .ci/kernels.txt lists what must be on the PATH.
test-kernels:
	go test -tags kernels -timeout 20m -run Kernel $(call tagged,kernels)

# Has other programs judge our files: LibreOffice, and those that .ci/judges.txt lists.
test-judges:
	go test -tags judges -run Judge $(call tagged,judges)

# Builds against real servers on loopback; .ci/services.txt lists what must be on the PATH.
test-services:
	go test -tags services -run Service $(call tagged,services)

# Takes Firefox and WebKit along the main paths; .ci/browsers.txt says what must be on the PATH.
test-browsers:
	go test -tags browsers -run OtherBrowsers ./cmd/reprint

# What every system must pass alike. It needs reprint, git, Python with ipykernel and R with knitr on the PATH.
test-systems:
	go test -count 1 -tags systems ./cmd/reprint/systems

# The same with the Windows program, under Wine. WINDOWS is a folder with the packages of .ci/windows.txt.
test-wine:
	scripts/wine.sh "$(WINDOWS)"

tags = kernels,judges,services,browsers,systems

# The Python and R that run inside steps.
python = $(shell git ls-files 'internal/*.py')
r = $(shell git ls-files 'internal/*.R')

# Needs golangci-lint, Node.js for the scripts in assets/, and ruff, mypy and R's lintr.
lint: node_modules
	go vet -tags $(tags) ./...
	GOOS=windows go vet ./internal/execute/shell ./internal/execute/software
	golangci-lint run --build-tags $(tags)
	npm run --silent lint
	ruff check --no-cache $(python)
	ruff format --no-cache --check $(python)
	mypy --strict --cache-dir /dev/null $(python)
	Rscript -e 'faults <- Map(lintr::lint, commandArgs(TRUE)); print(faults[lengths(faults) > 0]); quit(status = sum(lengths(faults)) > 0)' $(r)

node_modules: package-lock.json
	npm ci --silent
	touch $@

check: binary
	bin/reprint check

# Repeats the runs on real data, and writes their summaries into replication/. docs/replication.md says what DATA holds.
PROJECTS ?= /tmp/replication

replication: binary
	go run ./scripts/replicate -data "$(DATA)" -projects "$(PROJECTS)" $(if $(JOBS),-jobs $(JOBS)) $(RUNS)

# Needs the peers; docs/performance.md says how to install them.
bench: binary
	bench/all.sh

dist:
	scripts/dist.sh

clean:
	rm -rf bin dist
