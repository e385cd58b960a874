#include "os/mapped_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace noiselab {

MappedFile::MappedFile(const std::filesystem::path& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return;
    }
    const auto size = static_cast<std::size_t>(lseek(file, 0, SEEK_END));
    if (void* start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0); start != MAP_FAILED) {
        bytes_ = {static_cast<char*>(start), size};
    }
    close(file);
}

MappedFile::~MappedFile() {
    if (!bytes_.empty()) {
        munmap(bytes_.data(), bytes_.size());
    }
}

} // namespace noiselab
