# A tag such as v1.2.3 drafts a release; a manual run only keeps the files. See docs/releasing.md.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:
    inputs:
      PINO_RANKING_URL:
        description: The ranking server that the app ships knowing. Empty takes the repository's variable of this name.
        type: string
        required: false

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  PINO_RANKING_URL: ${{ inputs.PINO_RANKING_URL || vars.PINO_RANKING_URL }}
  PINO_MAINTAINER: ${{ vars.PINO_MAINTAINER }}
  PINO_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

jobs:
  test:
    uses: ./.github/workflows/test.yml

  linux:
    runs-on: ubuntu-24.04
    # The packages need the libraries of the system that built them, or later ones.
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Check that the tag is the version in Cargo.toml
        if: github.ref_type == 'tag'
        run: |
          source packaging/common.sh
          [ "$GITHUB_REF_NAME" = "v$VERSION" ] || { echo "::error::Cargo.toml says $VERSION"; exit 1; }
      - run: scripts/package.sh linux
      - run: scripts/check-package.sh
      - run: scripts/package.sh server
      - uses: actions/upload-artifact@v4
        with:
          name: package-linux
          path: dist
          if-no-files-found: error

  others:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-2025 }
          - { system: macos, runner: macos-latest }
          - { system: android, runner: ubuntu-24.04 }
          - { system: ios, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable --no-self-update

      - name: Package for Windows
        if: matrix.system == 'windows'
        env:
          WINDOWS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          if [ -n "$WINDOWS_CERTIFICATE" ]; then
            WINDOWS_CERTIFICATE_THUMBPRINT=$(pwsh -File packaging/import-certificate.ps1 | tr -d '\r')
            export WINDOWS_CERTIFICATE_THUMBPRINT
          fi
          scripts/package.sh windows

      - name: Package for macOS
        if: matrix.system == 'macos'
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: scripts/package.sh macos

      - uses: actions/setup-java@v5
        if: matrix.system == 'android'
        with:
          distribution: temurin
          java-version: 21
      - name: Package for Android
        if: matrix.system == 'android'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            export ANDROID_KEYSTORE="$RUNNER_TEMP/release.jks"
            base64 --decode <<<"$KEYSTORE" >"$ANDROID_KEYSTORE"
          fi
          NDK_HOME="$ANDROID_NDK_LATEST_HOME" scripts/package.sh android

      - name: Package for iOS
        if: matrix.system == 'ios'
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.IOS_CERTIFICATE && secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          brew install xcodegen
          scripts/package.sh ios

      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.system }}
          path: dist
          if-no-files-found: error

  release:
    needs: [test, linux, others]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          merge-multiple: true
          path: dist
      - run: sha256sum pino-* >SHA256SUMS
        working-directory: dist
      - uses: actions/upload-artifact@v4
        with:
          name: checksums
          path: dist/SHA256SUMS
      - if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
