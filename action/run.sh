#!/usr/bin/env bash
# The body of the GitHub Action: visits the site once, writes every report from
# that visit, and exits as Doorknock did. action.yml sets the variables.
# It keeps to Bash 3.2, which macOS runners have.
set -euo pipefail

set_output() { printf '%s=%s\n' "$1" "$2" >>"$GITHUB_OUTPUT"; }

# An error may quote the site, and the runner obeys "##[" anywhere in a line.
# One stream keeps every line between the two marks.
exec 2>&1
verdict=
resume_commands=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
echo "::stop-commands::$resume_commands"
trap 'echo "::$resume_commands::"; [ -z "$verdict" ] || echo "::error title=Doorknock::$verdict"' EXIT

finish() {
  set_output exit-code "$1"
  case $1 in
    0) exit 0 ;;
    1) verdict="A gate failed." ;;
    3) verdict="The site could not be read." ;;
    *) verdict="The run did not finish." ;;
  esac
  printf "\n**Doorknock: %s** The step's log gives the reason.\n" "$verdict" >>"$GITHUB_STEP_SUMMARY"
  exit "$1"
}

refuse() {
  echo "doorknock: $1" >&2
  finish 2
}

case $INPUT_COMMAND in
  scan | deep | job) ;;
  *) refuse "the command input must be scan, deep or job" ;;
esac
[ -n "$INPUT_TARGET" ] || refuse "the target input is empty; give a URL or a plan"
[ -z "$INPUT_JOB" ] || [ "$INPUT_COMMAND" = job ] || refuse "the job input needs 'command: job'"

visit=("$DOORKNOCK_BIN" "$INPUT_COMMAND")
[ -z "$INPUT_FAIL_UNDER" ] || visit+=("--fail-under=$INPUT_FAIL_UNDER")
[ -z "$INPUT_FAIL_ON" ] || visit+=("--fail-on=$INPUT_FAIL_ON")
[ -z "$INPUT_BASELINE" ] || visit+=("--baseline=$INPUT_BASELINE")
plan=
[ "$INPUT_COMMAND" = scan ] || [ ! -f "$INPUT_TARGET" ] || plan=$INPUT_TARGET
# These follow the gates, so that a flag that lacks its value cannot swallow one.
while read -r line; do
  [ -z "$line" ] || visit+=("$line")
  case $line in --plan=*) plan=${line#--plan=} ;; esac
done <<<"${INPUT_ARGS//$'\r'/}"

# A new folder each time, so that an earlier step's report never stands in for this one's.
reports=$(mktemp -d "$RUNNER_TEMP/doorknock.XXXXXX")
evidence=$reports/evidence.zip
markdown=$reports/report.md

status=0
"${visit[@]}" --save="$evidence" --format=markdown --output="$markdown" \
  -- "$INPUT_TARGET" ${INPUT_JOB:+"$INPUT_JOB"} </dev/null || status=$?

if [ -s "$markdown" ]; then
  cat "$markdown" >>"$GITHUB_STEP_SUMMARY"
  set_output markdown "$markdown"
fi

if [ ! -s "$evidence" ]; then
  [ "$status" != 0 ] || refuse "no evidence was saved; remove any flag that skips the visit from the args input"
  finish "$status"
fi
set_output evidence "$evidence"

for format in json sarif; do
  report=$reports/report.$format
  # An unreadable site gives exit 3 again, but still has a report, so the file decides.
  complaint=$("$DOORKNOCK_BIN" "$INPUT_COMMAND" --evidence="$evidence" --format="$format" --output="$report" \
    ${plan:+"--plan-path=$plan"} -- ${INPUT_JOB:+"$INPUT_JOB"} 2>&1) || true
  if [ -s "$report" ]; then
    set_output "$format" "$report"
  else
    echo "$complaint" >&2
    [ "$status" != 0 ] || status=2
  fi
done

finish "$status"
