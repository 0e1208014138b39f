name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The archive needs the glibc that it was built with, so it is built on an old one.
          - { system: linux, runner: ubuntu-24.04, container: "python:3.11-bookworm" }
          - { system: windows, runner: windows-2022 }
          - { system: macos, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: matrix.system != 'linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install the tests' tools
        if: matrix.system == 'linux'
        run: apt-get update && apt-get install -y --no-install-recommends fonts-dejavu-core poppler-utils
      - name: Check that the tag is the program's version
        if: github.ref_type == 'tag'
        run: test "$(python packaging/bootstrap.py run --version | tr -d '\r')" = "Limiar ${GITHUB_REF_NAME#v}"

      - name: Package
        run: python packaging/bootstrap.py package --log-level WARN
      - name: Self-test the portable zip and the installed program
        if: matrix.system == 'windows'
        shell: pwsh
        run: |
          $folder = Join-Path $env:RUNNER_TEMP "Ação"
          Expand-Archive (Get-Item dist/packages/*.zip) "$folder/zip"
          Start-Process (Get-Item dist/packages/*-setup.exe) -Wait `
            -ArgumentList "/VERYSILENT /SUPPRESSMSGBOXES /DIR=`"$folder\installed`""
          foreach ($program in "zip/*/limiar.exe", "installed/limiar.exe", "installed/limiar-window.exe") {
            $run = Start-Process (Get-Item "$folder/$program") -ArgumentList "--self-test" -NoNewWindow -Wait -PassThru
            if ($run.ExitCode -ne 0) { throw "$program failed its self-test" }
          }
      - name: Self-test the app in the disk image
        if: matrix.system == 'macos'
        run: |
          hdiutil attach dist/packages/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/Ação"
          codesign --verify --deep --strict "$RUNNER_TEMP/Ação/Limiar.app"
          "$RUNNER_TEMP/Ação/Limiar.app/Contents/MacOS/limiar" --self-test
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist/packages/*
          if-no-files-found: error

      # Last, so that a failing test still leaves a package to look at. It does stop the release.
      - name: Test
        env:
          # Offscreen on Windows, Qt warns unless it is told where fonts are.
          QT_QPA_FONTDIR: ${{ github.workspace }}/resources/fonts
        run: python packaging/bootstrap.py test
      - name: Test the compiled rules
        run: python packaging/bootstrap.py test -o "pythonpath=build tests packaging" tests/forecast tests/geometry tests/rules
      - name: Lint
        if: matrix.system == 'linux'
        run: python packaging/bootstrap.py lint

  # The build job tests the oldest Python that Limiar supports.
  newest-python:
    runs-on: ubuntu-24.04
    container: python:3.15-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install the tests' tools
        run: apt-get update && apt-get install -y --no-install-recommends fonts-dejavu-core poppler-utils
      - name: Run
        run: python packaging/bootstrap.py run --self-test
      - name: Test
        run: python packaging/bootstrap.py test

  bare-debian:
    needs: build
    runs-on: ubuntu-24.04
    container: debian:12-slim
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: linux
      - name: Self-test the archive where there is no Python
        run: |
          apt-get update && apt-get install -y --no-install-recommends libegl1 libgl1 fontconfig-config
          mkdir Ação && tar -xf Limiar-*.tar.gz -C Ação --strip-components 1
          Ação/limiar --self-test

  release:
    if: github.ref_type == 'tag'
    needs: [build, newest-python, bare-debian]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the packages to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Limiar-* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber Limiar-* SHA256SUMS
