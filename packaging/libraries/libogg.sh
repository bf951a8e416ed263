# shellcheck shell=sh
with_cmake -DBUILD_TESTING=OFF -DINSTALL_DOCS=OFF
