#include "workspace/workspace.hpp"

#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "sketch/built_in_pictures.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

namespace noiselab {
namespace fs = std::filesystem;
namespace {

/// Absolute, but with links kept: a link may be pointed elsewhere, and the shader then follows.
fs::path absolutePath(const fs::path& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored);
    const fs::path tidy = whole.lexically_normal();
    return fs::equivalent(whole, tidy, ignored) ? tidy : whole;
}

bool namesAFile(const TextureChoice& choice) {
    return !choice.source.empty() && !choice.source.starts_with(builtin::prefix);
}

} // namespace

Workspace::Workspace(std::function<void()> wake) : stateFile_(stateFolder() / "state.json"), shader_(std::move(wake)) {
    if (auto saved = stateFile_.load()) {
        state_ = std::move(*saved);
    } else {
        notices_.add(saved.firstError());
    }
}

Workspace::~Workspace() {
    // A picture that the user asked for is not lost by closing the window straight after.
    while (exports_.busy()) {
        exports_.work();
    }
    if (stateFile_.isBehind(state_)) {
        notices_.check(stateFile_.save(state_));
    }
}

Status Workspace::start(StartRequest request) {
    auto chapters = loadChapters(shippedPath("assets"), shippedPath("shaders"), readFile);
    if (!chapters) {
        return chapters.errors();
    }
    chapters_ = std::move(*chapters);
    glsl_ = request.load.glsl;
    glsl_.includePaths.library = shippedPath("shaders");

    const auto path = resolveShader(request.shader.empty() ? state_.lastShader : request.shader, chapters_);
    Status selected = path ? select(*path) : path.errors();
    selected = selected || !request.shader.empty() ? selected : select(chapters_.front().shader);
    if (!selected) {
        return selected;
    }
    const ShaderMemory before = ownMemory();
    ownMemory().dialect = glsl_.dialect ? glsl_.dialect : ownMemory().dialect;
    for (auto [key, choice] : request.load.textures) {
        choice.source = namesAFile(choice) ? absolutePath(choice.source).string() : choice.source;
        const auto file = namesAFile(choice) ? readFile(choice.source) : FileContents{};
        selected = file ? selected : file.errors();
        ownMemory().textures[key] = choice;
    }
    if (selected) {
        load();
        startValues_ = std::move(request.assignments);
        selected = shader_.broken() ? Status{} : checkTextureNames(request.load.textures, shader_.renderer()->sketch());
    }
    selected = selected ? applyStartValues() : selected;
    ownMemory() = selected ? ownMemory() : before;
    return selected;
}

Status Workspace::applyStartValues() {
    if (startValues_.empty() || shader_.renderer() == nullptr) {
        return {};
    }
    ControlValues current = values();
    const auto given = parseAssignments(std::exchange(startValues_, {}), current.controls());
    if (!given) {
        return given.errors();
    }
    for (const glsl::Control& control : current.controls()) {
        if (const auto value = given->find(control.name); value != given->end()) {
            current.set(control, value->second);
        }
    }
    return {};
}

bool Workspace::update(Instant now) {
    bool changed = shader_.update(now);
    if (changed) {
        printNewProblems();
        notices_.check(applyStartValues());
    }
    changed |= exports_.busy();
    exports_.work();
    changed |= notices_.expire(now);

    // Soon enough that a crash loses next to nothing, and seldom enough that a drag does not hammer the disk.
    constexpr std::chrono::milliseconds saveDelay{500};
    if (saveDue_ && now >= *saveDue_) {
        saveDue_.reset();
        changed |= !notices_.check(stateFile_.save(state_));
    } else if (!saveDue_ && stateFile_.isBehind(state_)) {
        saveDue_ = now + saveDelay;
    }
    return changed;
}

std::optional<Instant> Workspace::nextDeadline() const {
    if (exports_.busy() || (!saveDue_ && stateFile_.isBehind(state_))) {
        return Instant{};
    }
    std::optional<Instant> next;
    for (const auto deadline : {shader_.nextDeadline(), notices_.nextDeadline(), saveDue_}) {
        next = deadline && (!next || *deadline < *next) ? deadline : next;
    }
    return next;
}

void Workspace::draw(Size quad, Instant now) {
    notices_.check(player_.draw(shader_, values().changed(), quad, now));
}

Status Workspace::select(const fs::path& path) {
    const auto file = readFile(path);
    if (!file) {
        return file.errors();
    }
    const auto chapter = std::ranges::find(chapters_, file->realPath, &Chapter::shader);
    chapter_ = chapter == chapters_.end() ? nullptr : &*chapter;
    state_.lastShader = chapter_ != nullptr ? chapter_->id : absolutePath(path).string();
    if (chapter_ == nullptr) {
        constexpr std::size_t mostRecent = 10;
        std::erase(state_.recentFiles, state_.lastShader);
        state_.recentFiles.insert(state_.recentFiles.begin(), state_.lastShader);
        state_.recentFiles.resize(std::min(state_.recentFiles.size(), mostRecent));
    }
    // Otherwise the shader could not load, and would show no control to choose another picture with.
    std::erase_if(ownMemory().textures, [this](const auto& entry) {
        std::error_code ignored;
        const bool gone = namesAFile(entry.second) && !fs::exists(entry.second.source, ignored);
        if (gone) {
            notices_.add(
                warning(fileMissing, "{} had this picture, which is gone", entry.first).in(entry.second.source));
        }
        return gone;
    });
    return {};
}

void Workspace::load() {
    shader_.open(chapter_ != nullptr ? chapter_->shader : fs::path(state_.lastShader), loadOptions(ownMemory()));
    player_.showPass(std::nullopt);
    startValues_.clear();
    printNewProblems();
}

Status Workspace::open(const fs::path& path) {
    const bool wasChapter = chapter_ != nullptr;
    if (Status selected = select(path); !selected) {
        return selected;
    }
    load();
    // Chapters keep the time, so that one can be compared with the next.
    if (!wasChapter || chapter_ == nullptr) {
        player_.clock().seek(0);
        player_.input() = {};
    }
    return {};
}

void Workspace::turnChapter(int by) {
    const std::ptrdiff_t index = chapter_ != nullptr ? chapter_ - chapters_.data() + by : 0;
    if (index >= 0 && index < std::ssize(chapters_)) {
        notices_.check(open(chapters_[index].shader));
    }
}

ControlValues Workspace::values() {
    const Renderer* renderer = shader_.renderer();
    return {renderer != nullptr ? std::span(renderer->controls()) : std::span<const glsl::Control>(),
            ownMemory().values, chapter_ != nullptr ? &state_.chapters.values : nullptr};
}

Aspect Workspace::aspect() const {
    return chapter_ != nullptr ? state_.chapters.aspect.value_or(Aspect::ThreeTwo)
                               : memory().aspect.value_or(Aspect::Fill);
}

void Workspace::setAspect(Aspect aspect) {
    (chapter_ != nullptr ? state_.chapters : ownMemory()).aspect = aspect;
}

LoadOptions Workspace::loadOptions(const ShaderMemory& memory) const {
    LoadOptions options{.glsl = glsl_, .textures = memory.textures};
    options.glsl.dialect = memory.dialect;
    return options;
}

Status Workspace::chooseTexture(const std::string& key, const std::optional<TextureChoice>& choice) {
    ShaderMemory changed = memory();
    changed.textures.erase(key);
    if (choice) {
        changed.textures[key] = *choice;
    }
    return reconfigure(std::move(changed));
}

Status Workspace::chooseDialect(std::optional<glsl::Dialect> dialect) {
    ShaderMemory changed = memory();
    changed.dialect = dialect;
    return reconfigure(std::move(changed));
}

Status Workspace::reconfigure(ShaderMemory memory) {
    Status status = shader_.reconfigure(loadOptions(memory));
    if (status) {
        ownMemory() = std::move(memory);
    }
    printNewProblems();
    return status;
}

void Workspace::printNewProblems() {
    if (shader_.problems() != printed_) {
        printed_ = shader_.problems();
        std::fputs(describe(printed_).c_str(), stderr);
    }
}

} // namespace noiselab
