#!/bin/sh
# Rebuilds the modules in this folder. They are checked in because conda-forge has no Slang.
# Last run with Slang 2026.12.
set -eu
here=$(cd "$(dirname "$0")" && pwd)

# Slang writes absolute paths into debug information; this one is the same for everyone.
work=/tmp/slang-corpus
mkdir "$work"
trap 'rm -r "$work"' EXIT
cp "$here"/*.slang "$work"
cd "$work"

compile() {
    output="$here/${source%.slang}.$1.spv"
    shift
    slangc "$source" -target spirv -fvk-use-entrypoint-name -Wno-41012 "$@" -o "$output"
}
for source in *.slang; do
    compile plain -O2 -g0 -profile spirv_1_6
    compile lines -O0 -g1 -profile spirv_1_3
    compile source -O0 -g2 -profile spirv_1_5
    compile optimized -O2 -g2 -profile spirv_1_4
done
