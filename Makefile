GOLANGCI_LINT_VERSION := v2.15.0
TOOLS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/analyzer
GOLANGCI_LINT := $(TOOLS)/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint

# The race detector needs a C compiler.
RACE := $(if $(shell command -v cc 2>/dev/null),-race)

# A release is a tag such as v1.2.3. Any other commit is named after the last one.
VERSION := $(shell git describe --tags --match 'v[0-9]*' --dirty 2>/dev/null || echo v0.0.0-$$(git describe --always --dirty 2>/dev/null || echo unknown))
PROGRAM := bin/analyzer
# Under the name default.pgo, every test of the program would compile all its packages a second time.
PROFILE := cmd/analyzer/cpu.pgo
PREFIX := $(HOME)/.local
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
DIST := dist
MAINTAINER := The analyzer project
# The name that the chart looks for by default.
IMAGE = analyzer:$(shell sed -n 's/^appVersion: *//p' deploy/chart/Chart.yaml | tr -d '"')
ARCH = $(shell go env GOARCH)

.PHONY: profile soak install dist image test-integration bench generate build demo test lint clean

build:
	CGO_ENABLED=0 go build -trimpath -pgo $(PROFILE) -ldflags '$(STRIP) -X main.release=$(VERSION)' -o '$(PROGRAM)' ./cmd/analyzer

install: build
	deploy/install '$(PROGRAM)' '$(DESTDIR)$(PREFIX)'
	@case ":$$PATH:" in *':$(PREFIX)/bin:'*) ;; *) echo 'Add $(PREFIX)/bin to your PATH.' ;; esac

dist:
	VERSION='$(VERSION)' PLATFORMS='$(PLATFORMS)' DIST='$(DIST)' MAINTAINER='$(MAINTAINER)' deploy/dist

# Needs no container engine.
image:
	GOOS=linux GOARCH='$(ARCH)' $(MAKE) build STRIP='-s -w' PROGRAM='$(DIST)/image/analyzer'
	GOOS= GOARCH= go run -C deploy/image . -program '$(abspath $(DIST))/image/analyzer' -arch '$(ARCH)' -tag '$(IMAGE)' -out '$(abspath $(DIST))/image.tar'
	rm -r '$(DIST)/image'

# Exit status 1 means that an incident was found, which is the point.
demo: build
	@bin/analyzer scan fixtures/demo; test $$? -eq 1

# The JSON Schemas, docs/catalogue.md and signatures/index.gob. A test fails while one is stale.
generate:
	go run ./internal/author/generate

test:
	go test $(RACE) -timeout 30m ./...

# Installs real servers and starts them on loopback, one package at a time.
test-integration:
	.ci/install-integration
	go test -count=1 -tags integration -p 1 -timeout 40m $$(grep -rlx --include='*_test.go' '//go:build integration' . | sed 's|/[^/]*$$||' | sort -u)

# Twenty minutes of the roles match and correlate while pods come and go.
soak:
	.ci/install-kafka
	go test -tags integration -count 1 -v -timeout 1h -run TestSoak ./internal/testbed/fleet -soak 20m

# Needs Linux, ripgrep, Java, Maven and 4 GB of temporary space. The labelled corpus is used if it is there.
bench: build
	.ci/install-kafka
	ANALYZER_CORPUS=$(abspath $(wildcard ../shared/corpus)) go test -run '^$$' -bench . -benchtime 3x -timeout 1h ./internal/testbed/bench

# Records the profile that guides the compiler, after a change to where the time goes.
profile:
	ANALYZER_CORPUS=$(abspath $(wildcard ../shared/corpus)) ANALYZER_PROFILE=$(abspath $(PROFILE)) go test -trimpath -run '^$$' -bench Profile -benchtime 3x ./internal/testbed/bench

lint: $(GOLANGCI_LINT)
	go vet -tags integration ./...
	$(GOLANGCI_LINT) run --allow-serial-runners ./...

$(GOLANGCI_LINT):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

clean:
	rm -rf bin dist
