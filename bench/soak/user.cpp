#include "user.hpp"

#include "support/draw.hpp"
#include "workspace/commands/learning.hpp"

#include <thread>

namespace noiselab::bench {

using test::must;

struct User::Project {
    std::string_view name;
    /// Of a shader whose `main` goes on with a variable `n`, and then `paint`.
    std::string_view declarations;
    std::string_view paint;
    std::string_view exportedAs;
    /// A file that it reads, and what is saved there for a given number.
    std::string_view input;
    std::string (*inputText)(int) = nullptr;
};

namespace {

std::string includeFor(int number) {
    return fmt::format("float bias() {{ return {}.0; }}\n", number);
}

std::string pictureFor(int number) {
    // Radiance's format, in rows too short to be compressed.
    return "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 512 +X 4\n" +
           std::string(std::size_t{512} * 4 * 4, static_cast<char>(64 + number % 61));
}

std::string meshFor(int number) {
    return fmt::format("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1.{}\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n", number);
}

} // namespace

User::User(const test::Scratch& home) : home_(home) {
    must(model_.start({}));
    model_.state().picture = {{96, 64}, false, home / "exports"};
}

void User::workOneRound() {
    static constexpr std::array<Project, 5> projects{{
        {"included", "#include \"lib/bias.glsl\"\n#include <noiselab/noise.glsl>",
         "gl_FragColor = vec4(valueNoise(vUv * n + bias()));", ".mp4", "lib/bias.glsl", includeFor},
        {"textured", "#iChannel0 \"file://picture.hdr\"", "gl_FragColor = texture2D(iChannel0, vUv) * n;", ".exr",
         "picture.hdr", pictureFor},
        {"feedback", "uniform sampler2D u_doubleBuffer0;",
         "gl_FragColor = texture2D(u_doubleBuffer0, vUv);\n#ifdef DOUBLE_BUFFER_0\ngl_FragColor += n;\n#endif", ".jpg"},
        {"meshed", "// @mesh(shape.obj)", "gl_FragColor = vec4(n);", ".obj", "shape.obj", meshFor},
        {"plain", "uniform float uGain;", "gl_FragColor = vec4(n * uGain);", ".png"},
    }};
    // LLVM keeps each constant that llvmpipe ever gave it, about 0.6 KiB a new number, so every round has the same
    // ones.
    texts_ = 0;
    // For the same reason, the first quarter of a whole run goes through the whole course.
    for (std::size_t left = (model_.classroom().course().lessons.size() + 4) / 5; left > 0; --left) {
        takeLesson();
    }
    for (const Project& project : projects) {
        workOn(project, reloadsARound / static_cast<int>(projects.size()));
    }
    runUntil([this] { return !model_.viewer().inspector.behind(); });
}

void User::workOn(const Project& project, int reloads) {
    const std::string file = fmt::format("{0}/{0}.frag", project.name);
    const std::string input = fmt::format("{}/{}", project.name, project.input);
    const auto shader = [&](std::string_view mistake = "") {
        return fmt::format("varying vec2 vUv;\n{}\nvoid main() {{\nfloat n = fract(vUv.x * {}.5);\n{}\n{}\n}}\n",
                           project.declarations, ++texts_, mistake, project.paint);
    };
    if (project.inputText != nullptr) {
        home_.write(input, project.inputText(++texts_));
    }
    must(model_.open(home_.write(file, shader())));
    for (int step = 0; step < reloads; ++step) {
        const bool breaks = step % 10 == 3 || step % 10 == 4;
        if (breaks) {
            save(file, shader(step % 10 == 3 ? "undeclared();" : "#include \"missing/file.glsl\""));
        } else if (step % 10 == 6 && project.inputText != nullptr) {
            save(input, project.inputText(++texts_));
        } else if (step % 10 == 7) {
            type(shader());
        } else {
            save(file, shader());
        }
        if (model_.shader().broken() != breaks) {
            throw std::runtime_error(fmt::format("{}, step {}: {}", file, step, describe(model_.shader().problems())));
        }
        if (step == reloads / 5) {
            model_.viewer().hold(file);
            must(model_.viewer().showVariable({"n"}));
        } else if (step == 2 * reloads / 5) {
            model_.resetView();
        }
        showFrame();
        if (step % 10 == 9) {
            exportAs(step + 1 == reloads ? project.exportedAs : ".png");
        }
    }
}

void User::takeLesson() {
    const auto& lessons = model_.classroom().course().lessons;
    must(model_.open(lessons[lessons_++ % lessons.size()].shader));
    showFrame();
    exportAs(".png");
    must(startExercise(model_));
    showFrame();
    checkExercise(model_);
    test::settle(model_);
}

void User::save(const std::string& name, const std::string& text) {
    const int loads = model_.shader().loads();
    std::filesystem::rename(home_.write(name + "~", text), home_ / name);
    runUntil([&] { return model_.shader().loads() > loads; });
    test::settle(model_);
    ++reloads_;
}

void User::type(const std::string& text) {
    model_.editor().run(TextCommand::SelectAll);
    model_.editor().paste(text);
    model_.catchUpWithEdits();
    model_.editor().save();
    test::settle(model_);
    ++reloads_;
}

void User::exportAs(std::string_view extension) {
    runUntil([this] { return model_.player().preview().shown().has_value(); });
    const ExportForm form{.name = "out", .format = must(formatOf(fmt::format("out{}", extension))), .seconds = 0.1};
    PlannedExport planned = must(planFrom(model_, form));
    const std::filesystem::path output = planned.request.output;
    startExport(model_, std::move(planned));
    runUntil([this] { return !model_.exports().busy(); });
    if (!std::filesystem::remove(output)) {
        throw std::runtime_error("nothing was exported to " + output.string());
    }
    ++exports_;
}

void User::showFrame() {
    const Instant now = std::chrono::steady_clock::now();
    model_.draw({.pixels = {96, 64}, .inspectorOpen = true}, now);
    model_.afterFrame(now);
}

void User::runUntil(const std::function<bool()>& done) {
    const Instant limit = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    for (Instant now; now = std::chrono::steady_clock::now(), model_.update(now), !done();) {
        if (now > limit) {
            throw std::runtime_error("the workspace did not answer");
        }
        showFrame();
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

} // namespace noiselab::bench
