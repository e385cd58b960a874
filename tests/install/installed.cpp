#include "install/installed.hpp"

#include <cstdlib>

namespace noiselab::test {
namespace fs = std::filesystem;

Installed::Installed() {
    const fs::path build = fs::path(noiselabProgram()).parent_path();
    user.environment["PATH"] = (home / "links").string() + ':' + std::getenv("PATH");
    user.environment["XDG_RUNTIME_DIR"] = home.path();
    if (const Outcome installed = run({CMAKE_PROGRAM, "--install", build, "--prefix", home / "first"});
        installed.status != 0) {
        throw std::runtime_error(installed.output);
    }
    fs::rename(home / "first", prefix);
    fs::create_directory(home / "links");
    fs::create_symlink(prefix / "bin/noiselab", home / "links/noiselab");
}

Outcome Installed::run(const std::vector<std::string>& command) const {
    Process process(command, user);
    const int status = process.wait();
    return {status, process.output()};
}

} // namespace noiselab::test
