# shellcheck shell=sh
# Only its compressor and its checksums. They choose their instructions when they first run.
make -f Makefile.unx -j "$(nproc)" lib units="crc igzip" arch="${host:+mingw}" AS=nasm CC="$CC" \
    AR="$AR" have_threads=n
cp bin/isa-l.a "$PREFIX/lib/libisal.a"
mkdir -p "$PREFIX/include/isa-l"
cp include/crc.h include/igzip_lib.h include/types.h "$PREFIX/include/isa-l"
describe libisal -lisal
