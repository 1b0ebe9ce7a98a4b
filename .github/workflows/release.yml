name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: The tag must be the crate's version
        run: test "v$(cargo pkgid | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - if: runner.os == 'Linux'
        run: cargo test --locked && .ci/package
      - if: runner.os != 'Linux'
        env:
          # So that Windows needs no Visual C++ runtime.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
        run: |
          target=$(rustc --print host-tuple)
          name=tictactoe-${GITHUB_REF_NAME#v}-$target
          cargo install --locked --path . --root build
          mv build/bin "$name"
          cp README.md LICENSE "$name"
          bash .ci/notices "$target" >"$name/NOTICES"
          mkdir -p target/dist
          tar -czf "target/dist/$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist/tictactoe*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum tictactoe* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft tictactoe* SHA256SUMS
