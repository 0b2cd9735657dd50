# Hosts this repository's own copy of the site. See docs/hosting.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      # It supplies Trunk, wasm-opt and esbuild.
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/counteroffer
            target
          key: site-${{ hashFiles('Cargo.lock') }}
      - id: pages
        uses: actions/configure-pages@v5
      - run: cargo xtask site
        env:
          SITE_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - run: cp counteroffer-site.zip dist/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: [checks, build]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
