#include "os/folders.hpp"

#include "base/text.hpp"
#include "os/read_file.hpp"

#include <uv.h>

#include <array>
#include <cstdlib>
#include <iomanip>
#include <sstream>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

fs::path askForPath(int (*query)(char*, std::size_t*)) {
    std::array<char, 4096> buffer{};
    std::size_t length = buffer.size();
    return query(buffer.data(), &length) == 0 ? fs::path(buffer.data()) : fs::path(".");
}

fs::path folderInVariable(const char* variable, std::string_view usual) {
    const char* chosen = std::getenv(variable);
    return chosen != nullptr && *chosen != '\0' ? fs::path(chosen) : homeFolder() / usual;
}

/// `value` is `"$HOME/name"` or `"/name"`, with a shell's backslashes. Empty for anything else.
fs::path folderInSetting(std::string_view value) {
    std::string name;
    std::istringstream(std::string(value)) >> std::quoted(name);
    constexpr std::string_view home = "$HOME/";
    if (name.starts_with(home)) {
        // The home folder itself means that the user has turned this folder off.
        return name == home ? fs::path() : homeFolder() / name.substr(home.size());
    }
    return name.starts_with('/') ? fs::path(name) : fs::path();
}

fs::path userFolder(std::string_view key, std::string_view usual) {
    const auto file = readFile(folderInVariable("XDG_CONFIG_HOME", ".config") / "user-dirs.dirs");
    fs::path folder;
    for (std::string_view rest = file ? withoutByteOrderMark(file->bytes) : ""; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        const std::size_t equals = line.find('=');
        if (equals != std::string_view::npos && trim(line.substr(0, equals)) == key) {
            folder = folderInSetting(line.substr(equals + 1));
        }
    }
    return folder.empty() ? homeFolder() / usual : folder.lexically_normal();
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

fs::path picturesFolder() {
    return userFolder("XDG_PICTURES_DIR", "Pictures");
}

fs::path documentsFolder() {
    return userFolder("XDG_DOCUMENTS_DIR", "Documents");
}

fs::path stateFolder() {
    return folderInVariable("XDG_STATE_HOME", ".local/state") / "noiselab";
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

bool liesWithin(const fs::path& path, const fs::path& folder) {
    std::error_code failure;
    const fs::path inside =
        fs::weakly_canonical("." / path, failure).lexically_relative(fs::weakly_canonical("." / folder, failure));
    return !inside.empty() && *inside.begin() != "..";
}

} // namespace noiselab
