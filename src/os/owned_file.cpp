#include "os/owned_file.hpp"

#include "os/atomic_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <tuple>

namespace noiselab {

OwnedFile::OwnedFile(const std::filesystem::path& path) {
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    // It is locked before it has its name, so that it is never seen without an owner.
    if (auto file = AtomicFile::create(path)) {
        descriptor_ = open(file->temporaryPath().c_str(), O_WRONLY | O_CLOEXEC);
        flock(descriptor_, LOCK_EX);

        std::ignore = file->commit();
    }
}

OwnedFile::~OwnedFile() {
    close(descriptor_);
}

bool OwnedFile::hasOwner(const std::filesystem::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    const bool owned = descriptor >= 0 && flock(descriptor, LOCK_SH | LOCK_NB) != 0;
    close(descriptor);
    return owned;
}

} // namespace noiselab
