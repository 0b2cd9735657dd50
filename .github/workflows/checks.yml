# Runs every check on a pull request. The Pages workflow runs it too, before it deploys.
name: Checks

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      # It supplies Trunk, wasm-opt, esbuild and the linters. The runner has Chrome and Firefox.
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/counteroffer
            target
          key: checks-${{ hashFiles('Cargo.lock') }}
          restore-keys: checks-
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: browser-results
          path: target/browser-results
          if-no-files-found: ignore
