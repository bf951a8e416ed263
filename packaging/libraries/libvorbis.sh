# shellcheck shell=sh
# Needs: libogg
with_cmake
