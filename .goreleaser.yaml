version: 2
project_name: doorknock

env:
  - CGO_ENABLED=0

before:
  hooks:
    - .github/scripts/completions.sh

builds:
  - main: ./cmd/doorknock
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags:
      - -s -w -X github.com/doorknock/doorknock/internal/version.release={{ .Version }}
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    name_template: "{{ .ProjectName }}_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    files:
      - LICENSE
      - NOTICE
      - README.md
      # The README links to these.
      - docs/*
      - schemas/*.json
      - completions/*

checksum:
  name_template: checksums.txt

release:
  prerelease: auto
