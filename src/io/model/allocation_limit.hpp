#pragma once

#include <cstddef>

namespace mirrorlab {

/// Assimp believes the counts in a file, and takes the memory for them before it looks at the rest. It has no option
/// against that. So while one of these lives, this thread's `new` throws std::bad_alloc past a limit.
///
/// On Windows a DLL keeps its own `new`, so there this works only with an Assimp that is linked statically.
class AllocationLimit {
public:
    /// It takes the place of the limit before it, which comes back afterwards.
    explicit AllocationLimit(std::size_t bytes);
    AllocationLimit(const AllocationLimit&) = delete;
    AllocationLimit& operator=(const AllocationLimit&) = delete;
    ~AllocationLimit();

    /// Allows for what a sound file of that size may grow to, when it is unpacked and parsed.
    static void raiseForFile(std::size_t fileBytes);

private:
    std::size_t before_;
};

}  // namespace mirrorlab
