#!/usr/bin/env bash
# Run once, when Gradescope builds the image. The grader and its libraries are in the bundle; only Node is not.
set -euo pipefail

source_dir="$(cd "$(dirname "$0")" && pwd)"
grader="$source_dir/lifegrade/dist/harness/cli/bin.js"
version=v22.12.0

if node "$grader" --version >/dev/null 2>&1; then
  exit 0
fi

if ! command -v curl >/dev/null; then
  apt-get update
  apt-get install -y curl ca-certificates
fi

case "$(uname -m)" in
  aarch64) archive="node-$version-linux-arm64.tar.gz" ;;
  *) archive="node-$version-linux-x64.tar.gz" ;;
esac

cd "$(mktemp -d)"
curl -fsSLO --retry 3 "https://nodejs.org/dist/$version/$archive"
curl -fsSL --retry 3 "https://nodejs.org/dist/$version/SHASUMS256.txt" | grep " $archive\$" | sha256sum --check
mkdir -p "$source_dir/node"
tar -xzf "$archive" -C "$source_dir/node" --strip-components=1
"$source_dir/node/bin/node" "$grader" --version
