/* The libraries ask for these two functions of glibc 2.36, which Ubuntu 22.04 does not have. They
 * serve libopenmpt's dither, and the names of libzip's temporary files. */
#include <stdint.h>
#include <stdlib.h>
#include <sys/random.h>

void arc4random_buf(void *bytes, size_t size)
{
    if (getrandom(bytes, size, 0) != (ssize_t)size)
        abort();
}

uint32_t arc4random(void)
{
    uint32_t number = 0;
    arc4random_buf(&number, sizeof number);
    return number;
}
