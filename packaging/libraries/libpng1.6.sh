# shellcheck shell=sh
# Needs: zlib
with_cmake -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
describe libpng "-lpng16 -lm" zlib
