# Builds the program and the Python package, with the site in them, for three systems. A tag gets them as a draft
# release, and nothing is published. See docs/host.md and docs/write-an-agent.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # It supplies Trunk, wasm-opt and esbuild.
      - uses: mamba-org/setup-micromamba@v3
      - run: cargo xtask site
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist

  program:
    needs: site
    strategy:
      matrix:
        include:
          # A program runs with the C library that it was built with, or a newer one.
          - { name: linux-x86_64, runner: ubuntu-22.04 }
          - { name: macos-arm64, runner: macos-latest }
          - { name: macos-x86_64, runner: macos-15-intel }
          - { name: windows-x86_64, runner: windows-latest, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      PROGRAM: counteroffer${{ matrix.suffix }}
      ARCHIVE: counteroffer-${{ matrix.name }}.tar.gz
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: dist
      - run: cargo build --release --package counteroffer --locked
        env:
          COUNTEROFFER_SITE: ${{ github.workspace }}/dist
      - name: Check that it serves its page
        run: |
          "target/release/$PROGRAM" host --port 8080 > /dev/null &
          curl --fail --silent --retry 20 --retry-connrefused --retry-delay 1 --output page.html http://127.0.0.1:8080/
          kill $!
          grep --quiet counteroffer-host page.html
      # An archive keeps the permission to run the program.
      - run: tar -czf "$ARCHIVE" LICENSE-* examples/host -C target/release "$PROGRAM"
      - uses: actions/upload-artifact@v7
        with:
          name: program-${{ matrix.name }}
          path: ${{ env.ARCHIVE }}

  wheel:
    needs: site
    strategy:
      matrix:
        include:
          - { name: linux-x86_64, runner: ubuntu-22.04 }
          - { name: macos-arm64, runner: macos-latest }
          - { name: macos-x86_64, runner: macos-15-intel }
          - { name: windows-x86_64, runner: windows-latest }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: dist
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install --constraint python/requirements.txt maturin
      # With Zig as its linker, a wheel for Linux also runs on the old C libraries of university clusters.
      - if: runner.os == 'Linux'
        run: |
          pip install ziglang
          echo "FLAGS=--zig --compatibility=manylinux2014" >> "$GITHUB_ENV"
      - run: echo "$FLAGS" | xargs maturin build --release --out wheels
        env:
          COUNTEROFFER_SITE: ${{ github.workspace }}/dist
      - name: Check that it plays and packs a study
        run: |
          pip install wheels/*.whl
          cd "$RUNNER_TEMP"
          python -c "import counteroffer; print(counteroffer.match('contract', ['diplomat', 'linear'], games=2))"
          counteroffer study pack "$GITHUB_WORKSPACE/tests/fixtures/study-v1.json"
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.name }}
          path: wheels

  release:
    if: github.ref_type == 'tag'
    needs: [checks, program, wheel]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: "{program,wheel}-*"
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.tar.gz ./*.whl --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
