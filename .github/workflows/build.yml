name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven

      - name: Check, test, and play in a real window
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Check and test
        if: runner.os != 'Linux'
        run: mvn -B --no-transfer-progress verify

      - name: Pack the image and the installer
        run: mvn -B --no-transfer-progress -DskipTests -Parchive,installer package
      - uses: actions/upload-artifact@v4
        with:
          name: image-${{ runner.os }}-${{ runner.arch }}
          path: |
            target/fangkuai-*.tar.gz
            target/fangkuai-*.zip
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: installer-${{ runner.os }}-${{ runner.arch }}
          path: |
            target/*.deb
            target/*.msi
            target/*.dmg
          if-no-files-found: error
