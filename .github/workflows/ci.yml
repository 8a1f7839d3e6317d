name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      matrix:
        flags: ["", -race -timeout 30m]
    # .ci/run installs Debian's Chromium and PostgreSQL; Ubuntu's Chromium is a snap.
    container:
      image: golang:1.26
      options: --init --shm-size=1g
    env:
      # Git refuses to describe a checkout that the container's user does not own.
      GOFLAGS: -buildvcs=false
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: .ci/run ${{ matrix.flags }}
