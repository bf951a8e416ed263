# shellcheck shell=sh
# X11, Wayland, PulseAudio and ALSA are loaded at run time, if they are there. Under Wayland, SDL
# shows a window's surface through its renderer and OpenGL.
set -- -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL2_DISABLE_SDL2MAIN=ON
for feature in ARTS CCACHE DISKAUDIO ESD JACK KMSDRM LIBSAMPLERATE NAS OFFSCREEN OSS PIPEWIRE POWER \
    RENDER_D3D RPATH RPI SNDIO VIVANTE VULKAN WAYLAND_QT_TOUCH; do
    set -- "$@" "-DSDL_$feature=OFF"
done
[ "$SYSTEM" = linux ] || set -- "$@" -DSDL_OPENGL=OFF -DSDL_OPENGLES=OFF
with_cmake "$@"
