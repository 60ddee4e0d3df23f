#include "core/base/Allocator.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace caveat {

void tuneAllocator()
{
#ifdef __GLIBC__
    // Left to itself, glibc keeps the memory of discarded page images, a quarter of the peak on a sharp screen.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    // And it makes a system call for each page by which a thread's heap grows.
    mallopt(M_TOP_PAD, 8 << 20);
#endif
}

void returnFreeMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace caveat
