version: "2"
run:
  tests: true
  allow-parallel-runners: true
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/doorknock/doorknock]
linters:
  default: standard
  enable: [depguard, forbidigo, errorlint, gocognit, misspell, nilerr, nolintlint, revive, unconvert, usestdlibvars]
  settings:
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    misspell:
      # Vocabularies quote other languages; only comments are checked.
      mode: restricted
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until)$
          msg: parsing and judging are pure; take the time from the evidence
    # Data moves one way: collect -> evidence -> judge -> report -> show.
    depguard:
      rules:
        pure:
          files:
            - "**/internal/evidence/**"
            - "**/internal/parse/**"
            - "**/internal/site/**"
            - "**/internal/judge/**"
            - "**/internal/report/**"
            - "!$test"
          deny:
            - {pkg: net/http, desc: pure packages do no I/O}
            - {pkg: os, desc: pure packages do no I/O}
            - {pkg: math/rand, desc: pure packages are deterministic}
            - {pkg: github.com/doorknock/doorknock/internal/collect, desc: judging never collects}
            - {pkg: github.com/doorknock/doorknock/internal/show, desc: judging never shows}
            - {pkg: github.com/doorknock/doorknock/internal/audit, desc: audit runs the stages}
            - {pkg: github.com/doorknock/doorknock/internal/cli, desc: the command line is outermost}
        before-judging:
          files:
            - "**/internal/evidence/**"
            - "**/internal/parse/**"
            - "**/internal/site/**"
            - "**/internal/collect/**"
            - "!$test"
          deny:
            - {pkg: github.com/doorknock/doorknock/internal/judge, desc: collecting never judges}
            - {pkg: github.com/doorknock/doorknock/internal/report, desc: collecting never judges}
            - {pkg: github.com/doorknock/doorknock/internal/show, desc: collecting never shows}
            - {pkg: github.com/doorknock/doorknock/internal/audit, desc: audit runs the stages}
        show:
          files: ["**/internal/show/**", "!$test"]
          deny:
            - {pkg: github.com/doorknock/doorknock/internal/collect, desc: showing never collects}
            - {pkg: github.com/doorknock/doorknock/internal/judge, desc: showing decides nothing}
            - {pkg: github.com/doorknock/doorknock/internal/audit, desc: audit runs the stages}
  exclusions:
    presets: [std-error-handling]
    rules:
      - linters: [forbidigo]
        path-except: internal/(evidence|parse|site|judge|report)/
      # Pure packages cannot import net/http for its constants.
      - linters: [usestdlibvars]
        path: internal/(evidence|parse|site|judge|report)/
      - linters: [forbidigo, gocognit]
        path: _test\.go
