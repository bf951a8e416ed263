# shellcheck shell=sh
# X11, Wayland, PulseAudio and ALSA are loaded at run time, if they are there. Under Wayland, SDL
# shows a window's surface through its renderer and OpenGL.
set -- -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL2_DISABLE_SDL2MAIN=ON
for feature in ARTS CCACHE DISKAUDIO ESD JACK KMSDRM LIBSAMPLERATE NAS OFFSCREEN OSS PIPEWIRE POWER \
    RENDER_D3D RPATH RPI SNDIO VIVANTE VULKAN WAYLAND_QT_TOUCH; do
    set -- "$@" "-DSDL_$feature=OFF"
done
if [ "$SYSTEM" = linux ]; then
    # D-Bus would bring seven libraries. X11 and Wayland reach input methods and screensavers too.
    set -- "$@" -DSDL_DBUS=OFF -DSDL_IBUS=OFF
    # SDL can do without libXext, but asks for one function of it that it never calls, and calls
    # another without asking.
    sed -i /XMissingExtension/d src/video/x11/SDL_x11sym.h
    sed -i 's/return X11_XShmQueryExtension/return SDL_X11_HAVE_SHM \&\& X11_XShmQueryExtension/' \
        src/video/x11/SDL_x11framebuffer.c
else
    set -- "$@" -DSDL_OPENGL=OFF -DSDL_OPENGLES=OFF
fi
with_cmake "$@"
