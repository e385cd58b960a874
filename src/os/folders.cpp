#include "os/folders.hpp"

#include <uv.h>

#include <array>
#include <cstdlib>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

fs::path askForPath(int (*query)(char*, std::size_t*)) {
    std::array<char, 4096> buffer{};
    std::size_t length = buffer.size();
    return query(buffer.data(), &length) == 0 ? fs::path(buffer.data()) : fs::path(".");
}

} // namespace

fs::path shippedPath(const fs::path& name) {
    std::error_code reportedWhenRead;
    static const fs::path shipped = [&] {
        const fs::path folder = askForPath(uv_exepath).parent_path();
        const bool inBuild = fs::exists(folder / "share/shaders", reportedWhenRead);
        return inBuild ? folder / "share" : folder.parent_path() / "share/noiselab";
    }();
    return fs::weakly_canonical(shipped / name, reportedWhenRead);
}

fs::path homeFolder() {
    return askForPath(uv_os_homedir);
}

fs::path stateFolder() {
    const char* chosen = std::getenv("XDG_STATE_HOME");
    return (chosen != nullptr && *chosen != '\0' ? fs::path(chosen) : homeFolder() / ".local/state") / "noiselab";
}

std::string abbreviateHome(const fs::path& path) {
    const fs::path inside = path.lexically_relative(homeFolder());
    if (inside.empty() || *inside.begin() == "..") {
        return path.string();
    }
    return inside == "." ? "~" : ("~" / inside).string();
}

fs::path expandHome(std::string_view typed) {
    if (typed == "~") {
        return homeFolder();
    }
    return typed.starts_with("~/") ? homeFolder() / typed.substr(2) : fs::path(typed);
}

} // namespace noiselab
