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
  QT_VERSION: 6.9.3 # before 6.9.2, Qt does not link with Xcode 26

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
      - run: sh packaging/dependencies.sh xauth xvfb
      - run: xvfb-run tests/tools/try-package build/package/packages
      - if: startsWith(github.ref, 'refs/tags/v')
        run: sh packaging/linux/sources.sh build/package/packages
      - uses: actions/upload-artifact@v4
        with:
          name: packages-linux
          path: |
            build/package/packages/gavestan*
            build/package/packages/library-sources*
          if-no-files-found: error

  extras:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Fetch the source of the Qt that is shipped
        run: |
          for module in qtbase qtsvg qtmultimedia; do
            git clone --quiet --depth 1 --branch "v$QT_VERSION" "https://github.com/qt/$module" "qt/$module"
          done
      - run: sh packaging/extras.sh extras qt
      - uses: actions/upload-artifact@v4
        with:
          name: extras
          path: extras
      - name: Pack the sources that the LGPL asks to be offered with the Windows and macOS packages
        run: tar --create --xz --exclude-vcs --file library-sources-windows-macos.tar.xz qt --directory extras qrencode
      - uses: actions/upload-artifact@v4
        with:
          name: packages-sources
          path: library-sources*
          if-no-files-found: error

  desktop:
    needs: extras
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: windows, runner: windows-2022, qt: win64_mingw, tools: tools_mingw1310}
          - {name: macos, runner: macos-15, qt: clang_64, tools: ''}
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    env:
      CMAKE_OSX_ARCHITECTURES: arm64;x86_64
      GAVESTAN_ALLOW_WARNINGS: 1 # this Qt may warn of things that the tested ones do not
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: extras
          path: build/extras
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          arch: ${{ matrix.qt }}
          modules: qtmultimedia
          tools: ${{ matrix.tools }}
          cache: true
      # The runner has other MinGWs, whose runtimes do not fit this Qt.
      - if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install --yes --no-progress ninja nsis
          Add-Content $env:GITHUB_PATH "$env:IQTA_TOOLS/mingw1310_64/bin"
          Add-Content $env:GITHUB_ENV "CC=$env:IQTA_TOOLS/mingw1310_64/bin/gcc.exe"
          Add-Content $env:GITHUB_ENV "CXX=$env:IQTA_TOOLS/mingw1310_64/bin/g++.exe"
      - if: runner.os == 'macOS'
        run: brew install ninja
      - run: sh packaging/font/fetch.sh && sh packaging/tweetnacl/fetch.sh
        shell: bash
      # Warnings are errors only on Linux, where anybody can reproduce them.
      - run: >
          cmake --preset package -DBUILD_TESTING=ON -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF
          "-DGAVESTAN_EXTRAS=${{ github.workspace }}/build/extras"
      - run: cmake --build --preset package
      - run: ctest --test-dir build/package --parallel 2 --output-on-failure --no-tests=error
      - run: sh packaging/retry.sh cmake --build --preset package --target package
        shell: bash
      - run: tests/tools/try-package build/package/packages
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.name }}
          path: build/package/packages/gavestan*
          if-no-files-found: error

  # Each system's packages go out even if another's have failed. Running that job again adds them.
  release:
    if: ${{ !cancelled() && startsWith(github.ref, 'refs/tags/v') }}
    needs: [linux, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
      - run: |
          ls gavestan*
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./library-sources* ./gavestan*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
