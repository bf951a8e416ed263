# shellcheck shell=sh
# Only the tests link it.
with_cmake -DWITH_STATIC_LIB=ON -DWITH_EXAMPLES=OFF
rm -f "$PREFIX/lib/libcmocka.dll.a" "$PREFIX"/lib/libcmocka.so* "$PREFIX"/bin/*cmocka.dll
describe cmocka -lcmocka-static
