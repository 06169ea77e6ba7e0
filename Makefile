# make        builds the showcase into public/
# make test   runs the tests

export CGO_ENABLED = 0

.PHONY: all binary test lint check bench dist clean

all: binary
	bin/reprint build

binary:
	go build -o bin/ ./cmd/reprint

test:
	go test ./...

hooks = internal/execute/software/hooks

# Needs golangci-lint, Node.js for the scripts in assets/, and ruff, mypy and R's lintr for the hooks.
lint: node_modules
	go vet ./...
	golangci-lint run
	npm run --silent lint
	ruff check --no-cache $(hooks)
	ruff format --no-cache --check $(hooks)
	mypy --strict --cache-dir /dev/null $(hooks)/*.py
	Rscript -e 'faults <- lintr::lint_dir("$(hooks)"); print(faults); quit(status = length(faults) > 0)'

node_modules: package-lock.json
	npm ci --silent
	touch $@

check: binary
	bin/reprint check

# Needs the peers; docs/performance.md says how to install them.
bench: binary
	bench/all.sh

dist:
	scripts/dist.sh

clean:
	rm -rf bin dist
