#include "base/file_reader.hpp"

#include "base/checksum.hpp"

namespace noiselab {

Result<FileSummary> summaryOf(const Result<FileContents>& file) {
    RETURN_IF_FAILED(file);
    return FileSummary{file->realPath, checksumOf(file->bytes)};
}

} // namespace noiselab
