name: Doorknock
description: Check that AI agents can do business with your site, and gate a pull request on the result.
branding:
  icon: check-circle
  color: green

inputs:
  command:
    description: scan, deep or job.
    default: scan
  target:
    description: A URL for scan, a URL or a plan for deep, or a plan for job.
    required: true
  job:
    description: For job, the one job to rate. By default, all of the plan's.
  fail-under:
    description: For scan, fail unless the score is at least this.
  fail-on:
    description: Gates, separated by commas, such as fail, stopper, below-target or regression.
  baseline:
    description: The JSON report that the regression gate compares with.
  args:
    description: Further flags, one a line and without quotes, such as --timeout=1m.

outputs:
  exit-code:
    description: 0 for a pass, 1 for a failed gate, 2 for bad usage and 3 for an unreadable site.
    value: ${{ steps.run.outputs.exit-code }}
  markdown:
    description: The path of the Markdown report.
    value: ${{ steps.run.outputs.markdown }}
  json:
    description: The path of the JSON report.
    value: ${{ steps.run.outputs.json }}
  sarif:
    description: The path of the SARIF report.
    value: ${{ steps.run.outputs.sarif }}
  evidence:
    description: The path of the evidence bundle.
    value: ${{ steps.run.outputs.evidence }}

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v7
      with:
        go-version: stable
        # The cache's key can come only from files in the caller's workspace.
        cache: false

    - name: Build Doorknock
      shell: bash
      working-directory: ${{ github.action_path }}
      # The caller's own Go settings must not reach this build.
      env:
        CGO_ENABLED: "0"
        GOARCH: ""
        GOFLAGS: ""
        GOOS: ""
        GOWORK: "off"
      run: go build -trimpath -o "$RUNNER_TEMP/doorknock-bin/" ./cmd/doorknock

    - name: Run Doorknock
      id: run
      shell: bash
      env:
        DOORKNOCK_BIN: ${{ runner.temp }}/doorknock-bin/doorknock
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_TARGET: ${{ inputs.target }}
        INPUT_JOB: ${{ inputs.job }}
        INPUT_FAIL_UNDER: ${{ inputs.fail-under }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_ARGS: ${{ inputs.args }}
      run: bash "$GITHUB_ACTION_PATH/action/run.sh"
