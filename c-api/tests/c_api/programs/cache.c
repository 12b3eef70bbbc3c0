// Fills the cache of the library that its argument names, and watches the heap while it sizes,
// clears and unloads it.

#include <dlfcn.h>
#include <malloc.h>

#include "check.h"

#define PICTURE_BYTES ((size_t)256 * 256 * 4)

// AddressSanitizer has a heap of its own, and only it defines this.
__attribute__((weak)) size_t __sanitizer_get_current_allocated_bytes(void);

// The library's few small tables look lost once it is unloaded.
int __lsan_is_turned_off(void) { return 1; }

static size_t heap_bytes(void) {
    if (__sanitizer_get_current_allocated_bytes) return __sanitizer_get_current_allocated_bytes();
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void *library;

#define LOADED(name) (__extension__(__typeof__(&(name))) dlsym(library, #name))

static void grow(uint64_t seeds) {
    for (uint64_t seed = 0; seed < seeds; seed++) {
        EvoGenome *genome;
        EvoImage *image;
        CHECK(LOADED(evo_genome_random)("pattern", "classic", seed, NULL, &genome) ==
              EVO_STATUS_OK);
        CHECK(LOADED(evo_genome_to_image)(genome, NULL, &image) == EVO_STATUS_OK);
        LOADED(evo_image_free)(image);
        LOADED(evo_genome_free)(genome);
    }
}

int main(int count, char **arguments) {
    const size_t at_first = heap_bytes();
    CHECK(count == 2 && (library = dlopen(arguments[1], RTLD_NOW)));
    grow(8);
    grow(8);
    CHECK(LOADED(evo_cache_bytes)() / PICTURE_BYTES == 8);
    CHECK(LOADED(evo_cache_clear)() == EVO_STATUS_OK && LOADED(evo_cache_bytes)() == 0);
    CHECK(heap_bytes() < at_first + PICTURE_BYTES);

    CHECK(LOADED(evo_cache_set_capacity)(6 * PICTURE_BYTES) == EVO_STATUS_OK);
    grow(8);
    CHECK((heap_bytes() - at_first) / PICTURE_BYTES == 5);
    CHECK(dlclose(library) == 0 && heap_bytes() < at_first + PICTURE_BYTES);
    puts("passed");
    return EXIT_SUCCESS;
}
