#!/usr/bin/env bash
# Writes the shell completions that go into the release archives.
set -euo pipefail
cd "$(dirname "$0")/../.."

mkdir -p completions
go build -trimpath -o completions/generator ./cmd/doorknock
trap 'rm completions/generator' EXIT
completions/generator completion bash >completions/doorknock.bash
completions/generator completion zsh >completions/_doorknock
completions/generator completion fish >completions/doorknock.fish
completions/generator completion powershell >completions/doorknock.ps1
