name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  # Pinned, since each new Clippy brings new warnings, and warnings are denied.
  RUSTUP_TOOLCHAIN: 1.95.0
  CARGO_INCREMENTAL: 0

defaults:
  run:
    shell: bash

jobs:
  debian:
    name: Test on Debian ${{ matrix.suites }}
    runs-on: ubuntu-24.04
    # The suites compare with Debian 12's GIMP, TORCS and Minetest.
    container:
      image: rust:1.95.0-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        # The usual suites, then those that run only when named.
        suites: ["", platforms, dist, openarena]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: actions/setup-go@v6
        if: matrix.suites == ''
        with:
          go-version: stable
          cache: false
      - run: go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
        if: matrix.suites == ''
      - run: rustup component add clippy rustfmt
      # The checkout belongs to the runner's user, and the container's is root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run ${{ matrix.suites }}
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() && matrix.suites == '' }}
        with:
          name: screenshots
          path: target/tour/*.png

  elsewhere:
    name: Test on ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15, ubuntu-24.04-arm]
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      # Not as CI, so that the tests which need GIMP, Assimp or PostgreSQL may be skipped.
      - run: CI=false cargo xtask test rust
      - run: cargo xtask test godot
        if: ${{ !cancelled() }}

  package:
    name: Package for ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
          - { target: universal-apple-darwin, runner: macos-15 }
          # The runner has the NDK, and sets ANDROID_NDK_HOME.
          - { target: aarch64-linux-android, runner: ubuntu-24.04, parts: addon sdk }
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo xtask dist --target ${{ matrix.target }} ${{ matrix.parts }}
      - uses: actions/upload-artifact@v6
        with:
          name: dist-${{ matrix.target }}
          path: dist/
          if-no-files-found: error

  addon:
    name: Join the add-on for all platforms
    needs: package
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: actions/download-artifact@v7
        with:
          pattern: dist-*
          path: target/packages
          merge-multiple: true
      - run: cargo xtask dist --merge target/packages
      - uses: actions/upload-artifact@v6
        with:
          name: addon
          path: dist/
          if-no-files-found: error
