# shellcheck shell=sh
# Needs: libsdl2 libvorbis
# With its own decoder for Ogg Vorbis, SDL2_mixer would cut off the end of a sound.
with_cmake -DSDL2MIXER_VORBIS=VORBISFILE -DSDL2MIXER_VORBIS_VORBISFILE_SHARED=OFF \
    -DSDL2MIXER_CMD=OFF -DSDL2MIXER_FLAC=OFF -DSDL2MIXER_MIDI=OFF -DSDL2MIXER_MOD=OFF \
    -DSDL2MIXER_SAMPLES=OFF -DSDL2MIXER_MP3=OFF -DSDL2MIXER_OPUS=OFF
describe SDL2_mixer -lSDL2_mixer "sdl2 vorbisfile"
