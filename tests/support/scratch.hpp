#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace noiselab::test {

/// A new, empty folder, removed with all that is in it at the end.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

    /// Saves in place, as simple editors do, making folders as needed. Returns the whole path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const std::filesystem::path& name) const;

    /// The names directly inside `folder`, hidden ones too.
    [[nodiscard]] std::set<std::string> names(const std::filesystem::path& folder = {}) const;

private:
    std::filesystem::path path_;
};

} // namespace noiselab::test
