#pragma once

#include "debugger/results/trace_reader.hpp"
#include "output/jobs/reached_frame.hpp"
#include "support/draw.hpp"

#include <gmock/gmock.h>

namespace noiselab::test {

using Texts = std::vector<std::string>;

/// A compiled `shader.frag` at one moment.
struct Debugged {
    explicit Debugged(const std::string& source, MemoryFiles others = {}, LoadOptions options = {})
        : renderer(mustCompile(source, others, std::move(options))), files(readerOf(std::move(others))),
          debugger(renderer, files) {}

    [[nodiscard]] ReachedFrame reach() const {
        return must(reachFrame(renderer, {{inputs, std::make_shared<Parameters>(parameters)}}));
    }
    [[nodiscard]] TraceReader trace(const TraceRequest& request = {}) {
        return TraceReader(must(debugger.trace(reach().forDebugger(), request)));
    }
    [[nodiscard]] FaultReport faults(const FaultRequest& request = {}) {
        return must(debugger.faults(reach().forDebugger(), request));
    }
    [[nodiscard]] Profile profile() { return must(debugger.profile(reach().forDebugger())); }
    [[nodiscard]] Image picture() const { return draw(renderer, inputs, parameters); }

    Renderer renderer;
    FileReader files;
    Debugger debugger;
    FrameInputs inputs{.size = {4, 4}};
    Parameters parameters;
};

/// `before` is line 1, `main` opens on line 2, and `body` starts on line 3. `k` is the pixel's column.
[[nodiscard]] inline std::string shaderWith(const std::string& body, const std::string& before = "") {
    return before + "\nout vec4 colour; void main() { int k = int(gl_FragCoord.x);\n" + body + "\n}\n";
}

/// `name=value` for each step that has a value, except that of `k`.
[[nodiscard]] inline Texts valuesIn(const TraceReader& reader) {
    Texts texts;
    for (StepIndex step = 0; step < reader.steps().size(); ++step) {
        if (reader.siteOf(step).layout && reader.steps()[step].name != "k") {
            texts.push_back(reader.steps()[step].name + "=" + reader.valueTextOf(step));
        }
    }
    return texts;
}

/// The first step of this name that has a value. Throws if there is none.
[[nodiscard]] inline StepIndex stepNamed(const TraceReader& reader, std::string_view name) {
    StepIndex step = 0;
    while (reader.steps().at(step).name != name || !reader.siteOf(step).layout) {
        ++step;
    }
    return step;
}

} // namespace noiselab::test
