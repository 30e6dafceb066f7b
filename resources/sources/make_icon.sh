#!/usr/bin/env bash
# Writes the Windows icon from the leaf, in the sizes that app/export/game_icon.cpp expects.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
for side in 16 32 48 256; do
    rsvg-convert --keep-aspect-ratio --width $side --height $side --page-width $side --page-height $side \
        resources/art/shell/leaf.svg >"$work/$side.png"
done
icotool --create --bit-depth 32 --output packaging/windows/leaf.ico "$work"/{16,32,48,256}.png
