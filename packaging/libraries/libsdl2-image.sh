# shellcheck shell=sh
# Needs: libsdl2 libpng1.6
set -- -DSDL2IMAGE_SAMPLES=OFF -DSDL2IMAGE_DEPS_SHARED=OFF -DSDL2IMAGE_BACKEND_STB=OFF
for format in BMP GIF JPG LBM PCX PNM QOI SVG TGA XCF XV; do
    set -- "$@" "-DSDL2IMAGE_$format=OFF"
done
with_cmake "$@"
describe SDL2_image -lSDL2_image "sdl2 libpng"
