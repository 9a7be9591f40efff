name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: python tools/run.py test

  build:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          # The portable build brings its own Python, so the runner's glibc does not matter.
          - os: ubuntu-latest
            options: --portable
            pack: tar -czf release/Sobremesa-linux.tar.gz -C dist Sobremesa Sobremesa.desktop Sobremesa.png
          - os: windows-latest
            pack: cp dist/Sobremesa.exe release
          # An app runs on the kind of processor that built it.
          - os: macos-latest
            pack: ditto -c -k --keepParent dist/Sobremesa.app release/Sobremesa-macos-apple-silicon.zip
          - os: macos-26-intel
            pack: ditto -c -k --keepParent dist/Sobremesa.app release/Sobremesa-macos-intel.zip
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
      - name: The tag must be the version
        run: test "$GITHUB_REF_NAME" = "$(python -c 'import game; print("v" + game.__version__, end="")')"
      - run: python tools/run.py build --check ${{ matrix.options }}
      # An archive keeps the permission to execute, which a bare download loses.
      - run: mkdir release && ${{ matrix.pack }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: release
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum Sobremesa* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes Sobremesa* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
