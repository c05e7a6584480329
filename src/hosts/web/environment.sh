# shellcheck shell=bash
# Sourced by the scripts that use the page's toolchain. All checkouts share one.
export MARK1_TOOLCHAIN=${MARK1_TOOLCHAIN:-${XDG_CACHE_HOME:-$HOME/.cache}/mark1/web}
export PATH=$MARK1_TOOLCHAIN/emscripten/bin:$PATH
export EM_BINARYEN_ROOT=$MARK1_TOOLCHAIN/node_modules/binaryen
