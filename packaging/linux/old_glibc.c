/* The C++ library asks for this one function of glibc 2.36, which Ubuntu 22.04 does not have. It
 * only seeds libopenmpt's dither. */
#include <stdint.h>
#include <unistd.h>

uint32_t arc4random(void);

uint32_t arc4random(void)
{
    uint32_t number = 0;
    return getentropy(&number, sizeof number) == 0 ? number : 0;
}
