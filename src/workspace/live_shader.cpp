#include "workspace/live_shader.hpp"

#include "base/log.hpp"
#include "os/read_file.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace noiselab {
namespace {

std::size_t fingerprint(const Result<FileContents>& file) {
    const std::hash<std::string> hash;
    return file ? hash(file->bytes) ^ hash(file->realPath.string()) : ~hash(file.firstError().message);
}

} // namespace

LiveShader::LiveShader(std::function<void()> wake)
    : watcher_([this, wake = std::move(wake)] {
          touched_ = true;
          wake();
      }) {}

void LiveShader::open(std::filesystem::path entry, LoadOptions options) {
    entry_ = std::move(entry);
    options_ = std::move(options);
    renderer_.reset();
    ++generation_;
    if (const Status status = reload(); !status) {
        problems_ = status.errors();
    }
}

Status LiveShader::reconfigure(LoadOptions options) {
    LoadOptions old = std::exchange(options_, std::move(options));
    Status status = reload();
    if (!status && broken()) {
        problems_ = status.errors();
        return {};
    }
    if (!status) {
        options_ = std::move(old);
        std::ignore = reload();
    }
    return status;
}

bool LiveShader::update(Instant now) {
    // Editors empty or remove a file just before they write it. Errors wait this long, so that those do not flash.
    constexpr std::chrono::milliseconds grace{120};
    const auto differs = [](const auto& seen) { return fingerprint(readFile(seen.first)) != seen.second; };
    if (touched_.exchange(false) && std::ranges::any_of(seen_, differs)) {
        const Status status = reload();
        if (status) {
            return true;
        }
        heldErrors_ = status.errors();
        errorsDue_ = now + grace;
    }
    if (errorsDue_ && now >= *errorsDue_) {
        problems_ = std::move(heldErrors_);
        errorsDue_.reset();
        return true;
    }
    return false;
}

Status LiveShader::reload() {
    // Shared, because the sketch keeps the reader.
    const auto seen = std::make_shared<decltype(seen_)>();
    const FileReader files = [seen](const std::filesystem::path& path) {
        auto file = readFile(path);
        seen->emplace(path, fingerprint(file));
        return file;
    };
    auto loaded = Renderer::load(entry_, options_, files, renderer());
    seen_ = *seen;
    const auto paths = std::views::keys(seen_);
    watcher_.watch({paths.begin(), paths.end()});
    errorsDue_.reset();
    trace(fmt::format("{} {}", loaded ? "loaded" : "could not load", entry_.string()));
    if (!loaded) {
        return loaded.errors();
    }
    generation_ += renderer_ && loaded->drawsSameAs(*renderer_) && loaded->controls() == renderer_->controls() ? 0 : 1;
    renderer_ = std::move(*loaded);
    problems_ = renderer_->sketch().warnings;
    return {};
}

} // namespace noiselab
