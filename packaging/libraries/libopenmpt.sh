# shellcheck shell=sh
# It only plays S3M songs here, so it needs no decoders, and size counts for more than speed.
with_configure CXXFLAGS="$CFLAGS -Os" --disable-openmpt123 --disable-examples --disable-tests \
    --disable-doxygen-doc --without-zlib --without-mpg123 --without-ogg --without-vorbis \
    --without-vorbisfile --without-portaudio --without-portaudiocpp --without-sndfile --without-flac
