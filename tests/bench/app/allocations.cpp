#include "tests/bench/app/allocations.h"

#include <cstddef>

namespace {

thread_local long allocations = 0;

} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier): these are glibc's own names for its allocator.
extern "C" {
void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size);
void* __libc_realloc(void* memory, std::size_t size);

void* malloc(std::size_t size) {
    ++allocations;
    return __libc_malloc(size);
}

void* calloc(std::size_t count, std::size_t size) {
    ++allocations;
    return __libc_calloc(count, size);
}

void* realloc(void* memory, std::size_t size) {
    ++allocations;
    return __libc_realloc(memory, size);
}
}
// NOLINTEND(bugprone-reserved-identifier)

long tricade::bench::allocationsSoFar() {
    return allocations;
}
