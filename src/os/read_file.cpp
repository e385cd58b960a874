#include "os/read_file.hpp"

#include <cerrno>
#include <fstream>

namespace noiselab {

Result<FileContents> readFile(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    const auto unreadable = [&](std::error_code cause) {
        return error("file-unreadable", "cannot read this file: {}", Message::foreign(cause.message()))
            .in(path.string());
    };

    std::error_code failure;
    const fs::file_status status = fs::status(path, failure);
    if (status.type() == fs::file_type::not_found) {
        return error(fileMissing, "no such file").in(path.string());
    }
    if (failure) {
        return unreadable(failure);
    }
    if (!fs::is_regular_file(status)) {
        return error("not-a-file", "this is {}, not a file", fs::is_directory(status) ? "a folder" : "a device or pipe")
            .in(path.string());
    }
    std::ifstream stream(path, std::ios::binary | std::ios::ate);
    if (!stream) {
        return unreadable({errno, std::generic_category()});
    }
    const auto size = static_cast<std::uintmax_t>(stream.tellg());
    if (size > maxFileBytes) {
        return error("file-too-large", "this file is larger than the limit of {} MiB", maxFileBytes >> 20)
            .in(path.string());
    }
    FileContents contents{fs::weakly_canonical(path, failure), std::string(size, '\0')};
    stream.seekg(0).read(contents.bytes.data(), std::ssize(contents.bytes));
    if (stream.bad()) {
        return unreadable({errno, std::generic_category()});
    }
    // An editor may be cutting the file short right now.
    contents.bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return contents;
}

} // namespace noiselab
