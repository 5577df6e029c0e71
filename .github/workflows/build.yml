name: Build, test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

env:
  GAVESTAN_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12 # the oldest system that the packages run on
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: packaging/packages
      - uses: actions/upload-artifact@v4
        with:
          name: packages-linux
          path: build/package/packages/gavestan*
          if-no-files-found: error

  extras:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: sh packaging/extras.sh extras
      - uses: actions/upload-artifact@v4
        with:
          name: extras
          path: extras

  desktop:
    needs: extras
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: windows, runner: windows-2022}
          - {name: macos, runner: macos-15}
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    env:
      CMAKE_OSX_ARCHITECTURES: arm64;x86_64
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: extras
          path: build/extras
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.*
          modules: qtmultimedia
          cache: true
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'Windows'
        run: choco install --yes --no-progress ninja nsis
      - if: runner.os == 'macOS'
        run: brew install ninja
      # Warnings are errors only on Linux, where anybody can reproduce them.
      - run: >
          cmake --preset package -DBUILD_TESTING=ON -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF
          "-DGAVESTAN_EXTRAS=${{ github.workspace }}/build/extras"
      - run: cmake --build --preset package
      - run: ctest --test-dir build/package --parallel 2 --output-on-failure --no-tests=error
      - run: cmake --build --preset package --target package
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.name }}
          path: build/package/packages/gavestan*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes ./gavestan*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
