# Builds the binaries for a version's tag, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The platforms that THIRD-PARTY.md covers. An older Linux asks for an older glibc.
        include:
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/release/puzzleforge${{ matrix.suffix }}
      PACKAGE: puzzleforge-${{ github.ref_name }}-${{ matrix.target }}
      # Without npm the build would succeed, and lack the web app.
      PUZZLEFORGE_REQUIRE_NPM: "1"
    steps:
      # Line ends that changed would change what is embedded.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Build
        run: |
          rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$rust" --profile minimal --target "$TARGET" --no-self-update
          cargo "+$rust" build --release --locked --package puzzleforge-cli --target "$TARGET"
      - name: Check that it has the tag's version, and makes a book
        run: |
          test "$("$BINARY" --version)" = "puzzleforge ${GITHUB_REF_NAME#v}"
          "$BINARY" sudoku --count 2 --out target/sudoku.pdf
      - name: Gather the licences of what is built in
        run: |
          licences=$PWD/$PACKAGE/licences
          gather() {
            mkdir -p "$licences/$1"
            (cd "$2" && find . -type f \( -iname 'licen[cs]e*' -o -iname 'copy[ir]*' -o -iname 'notice*' \) |
              tar -cf - -T -) | (cd "$licences/$1" && tar -xf -)
          }
          cargo vendor --locked target/vendor > /dev/null
          gather crates target/vendor
          for packages in "target/$TARGET"/release/build/puzzleforge-{topics-*/out,web-*/out/app}/node_modules; do
            gather npm "$packages"
          done
      - name: Pack
        run: |
          mkdir -p "$PACKAGE/completions" "$PACKAGE/man1" dist
          cp "$BINARY" README.md LICENSE-APACHE LICENSE-MIT THIRD-PARTY.md "$PACKAGE"
          "$BINARY" man --out "$PACKAGE/man1"
          "$BINARY" completions bash > "$PACKAGE/completions/puzzleforge.bash"
          "$BINARY" completions elvish > "$PACKAGE/completions/puzzleforge.elv"
          "$BINARY" completions fish > "$PACKAGE/completions/puzzleforge.fish"
          "$BINARY" completions powershell > "$PACKAGE/completions/_puzzleforge.ps1"
          "$BINARY" completions zsh > "$PACKAGE/completions/_puzzleforge"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/$PACKAGE.zip" "$PACKAGE"
          else
            tar -czf "dist/$PACKAGE.tar.gz" "$PACKAGE"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum puzzleforge-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes puzzleforge-* SHA256SUMS
