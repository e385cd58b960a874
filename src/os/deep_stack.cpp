#include "os/deep_stack.hpp"

#include <sys/resource.h>

#include <algorithm>

namespace noiselab {

void allowDeepStack() {
    constexpr rlim_t wanted = rlim_t{512} << 20;
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = std::clamp(wanted, limit.rlim_cur, limit.rlim_max);
    setrlimit(RLIMIT_STACK, &limit);
}

} // namespace noiselab
