name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, because its browsers are ordinary packages that xtask can install.
    container: rust:1.96-bookworm
    timeout-minutes: 45
    env:
      # Firefox won't start as root in a home folder that isn't root's.
      HOME: /root
    steps:
      - uses: actions/checkout@v6
        with:
          # A journey updates from an earlier release, which is built from the history.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - uses: actions/cache@v5
        with:
          path: ~/.cache/flip-and-flag
          key: test-tools-${{ hashFiles('Cargo.lock', 'xtask/src/setup.rs') }}
          restore-keys: test-tools-
      - run: git config --global --add safe.directory '*'
      - run: rustup component add clippy rustfmt
      - run: GOBIN=/usr/local/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      - run: bash .ci/run
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: test-results
          path: test-results
