name: specs

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  CARGO_INCREMENTAL: 0
  CARGO_PROFILE_DEV_DEBUG: 0

jobs:
  crates:
    runs-on: ubuntu-latest
    outputs:
      names: ${{ steps.list.outputs.names }}
    steps:
      - uses: actions/checkout@v4
      - id: list
        name: List the crates that have specs
        run: |
          names=$(cargo metadata --no-deps --format-version 1 | jq -c '[.packages[] | select(.metadata.specs) | .name]')
          echo "names=$names" >> "$GITHUB_OUTPUT"

  spec:
    needs: crates
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        crate: ${{ fromJSON(needs.crates.outputs.names) }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo xtask spec "$CRATE" --junit specs.xml
        env:
          CRATE: ${{ matrix.crate }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: specs-${{ matrix.crate }}
          path: specs.xml

  full:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: .ci/full --no-tests
        env:
          BROWSER: google-chrome

  ci:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  # These two jobs have not yet been run. Until they have passed, a failure does not fail the workflow.
  other-systems:
    name: ${{ matrix.os }} (not yet run)
    runs-on: ${{ matrix.os }}
    continue-on-error: true
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v4
      # Among these, recordings that were made on Linux must verify.
      - run: cargo xtask test
      - run: cargo test --manifest-path hosts/v4-ffi/Cargo.toml
