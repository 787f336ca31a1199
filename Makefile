VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
TARGETS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64
BUILD   := CGO_ENABLED=0 go build -trimpath -ldflags="-s -w -X main.version=$(VERSION)"

.PHONY: build test check docs dist $(TARGETS)

build:
	$(BUILD) -o tablekeeper ./cmd/tablekeeper

test:
	go test ./...

check:
	.ci/run

docs:
	go test ./cmd/tablekeeper -run 'TestTheCommandReference|TestTheManualsExamples' -update

# The licences must go with every copy of the program.
dist: $(TARGETS)
	cp LICENSE LICENSE-OGL NOTICE dist/

$(TARGETS):
	GOOS=$(word 1,$(subst -, ,$@)) GOARCH=$(word 2,$(subst -, ,$@)) $(BUILD) -o dist/tablekeeper-$@$(if $(findstring windows,$@),.exe) ./cmd/tablekeeper
