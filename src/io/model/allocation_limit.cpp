#include "io/model/allocation_limit.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <new>
#include <utility>

namespace mirrorlab {
namespace {

constexpr std::size_t noLimit = std::numeric_limits<std::size_t>::max();
/// `delete` does not always tell a block's size. The many small blocks that come and go would only seem to add up.
constexpr std::size_t smallestCounted = 4096;

thread_local std::size_t bytesLeft = noLimit;

/// Null if it is refused.
void* allocate(std::size_t bytes) noexcept {
    if (bytes >= smallestCounted && bytesLeft != noLimit) {
        if (bytes > bytesLeft) return nullptr;
        bytesLeft -= bytes;
    }
    return std::malloc(std::max<std::size_t>(bytes, 1));
}

void* allocateOrThrow(std::size_t bytes) {
    void* block = allocate(bytes);
    if (block == nullptr) throw std::bad_alloc();
    return block;
}

void release(void* block, std::size_t bytes) noexcept {
    if (bytes >= smallestCounted && bytesLeft != noLimit) bytesLeft += bytes;
    std::free(block);
}

}  // namespace

AllocationLimit::AllocationLimit(std::size_t bytes) : before_(std::exchange(bytesLeft, bytes)) {}

AllocationLimit::~AllocationLimit() { bytesLeft = before_; }

void AllocationLimit::raiseForFile(std::size_t fileBytes) {
    constexpr std::size_t mostGrowth = 200;
    if (bytesLeft != noLimit) bytesLeft += mostGrowth * fileBytes;
}

}  // namespace mirrorlab

// C++ lets a program replace these. The replacements then serve its libraries too.
void* operator new(std::size_t bytes) { return mirrorlab::allocateOrThrow(bytes); }
void* operator new[](std::size_t bytes) { return mirrorlab::allocateOrThrow(bytes); }
void* operator new(std::size_t bytes, const std::nothrow_t&) noexcept { return mirrorlab::allocate(bytes); }
void* operator new[](std::size_t bytes, const std::nothrow_t&) noexcept { return mirrorlab::allocate(bytes); }
void operator delete(void* block) noexcept { std::free(block); }
void operator delete[](void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t bytes) noexcept { mirrorlab::release(block, bytes); }
void operator delete[](void* block, std::size_t bytes) noexcept { mirrorlab::release(block, bytes); }
