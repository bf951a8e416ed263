# shellcheck shell=sh disable=SC2086 # each flag is a word
# What the recipes share. A recipe is named after a Debian source package. scripts/build-libraries
# runs it in that package's unpacked source, with SYSTEM, PREFIX and VERSION set.

# The linker drops each function that wuplay does not use.
export CFLAGS="-O2 -ffunction-sections -fdata-sections"
export CC=gcc CXX=g++ AR=ar
host=
toolchain=
if [ "$SYSTEM" = windows ]; then
    host=x86_64-w64-mingw32
    toolchain=$PACKAGING/windows/mingw.cmake
    CC=$host-gcc-win32 CXX=$host-g++-win32 AR=$host-ar
    # There, sections of their own would put zeroed data into the file.
    CFLAGS=-O2
fi
export PKG_CONFIG_PATH="$PREFIX/lib/pkgconfig"

# with_cmake [OPTION...]
with_cmake() {
    cmake -S . -B built -G Ninja -DCMAKE_TOOLCHAIN_FILE="$toolchain" -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE=-DNDEBUG -DCMAKE_PREFIX_PATH="$PREFIX" \
        -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCMAKE_INSTALL_LIBDIR=lib "$@"
    cmake --build built --parallel "$(nproc)" --target install
}

# with_configure [OPTION...]
with_configure() {
    ./configure ${host:+--host=$host} --prefix="$PREFIX" --disable-shared \
        --disable-dependency-tracking "$@"
    make -j "$(nproc)" install
}

# by_hand LIBRARY FILE...: for a few C files that need no configuring.
by_hand() {
    library=$1
    shift
    $CC $CFLAGS -c "$@"
    rm -f "$PREFIX/lib/lib$library.a"
    $AR rcs "$PREFIX/lib/lib$library.a" ./*.o
}

# describe NAME LIBS [REQUIRES [CFLAGS]]: for a library that does not tell pkg-config how to link it
# statically.
describe() {
    cat >"$PREFIX/lib/pkgconfig/$1.pc" <<END
Name: $1
Description: $1
Version: $VERSION
Requires: ${3:-}
Libs: -L"$PREFIX/lib" $2
Cflags: -I"$PREFIX/include" ${4:-}
END
}
