// Any bytes go through the lexer, the preprocessor, the rewrites, the JSON reader and the reader of driver logs.

#include "glsl/driver_log.hpp"
#include "shaders/invariants.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace noiselab;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const std::string broken = test::brokenByLexing(bytes) + test::brokenByLoading(bytes);
    if (!broken.empty()) {
        std::fputs(broken.c_str(), stderr);
        std::abort();
    }
    static_cast<void>(glsl::parseDriverLog(bytes));
    return 0;
}
