#include "rig.hpp"

#include <fmt/core.h>

int main(int argc, char** argv) {
    using namespace noiselab::bench;
    const std::vector<std::string> words(argv + 1, argv + argc);
    try {
        if (words.size() == 2 && words[0] == "peer") {
            compareWithPeer(std::filesystem::absolute(words[1]));
        } else if (!words.empty() && words[0] == "lessons") {
            timeLessons({words.begin() + 1, words.end()});
        } else if (words.size() == 1 && words[0] == "inspector") {
            timeInspector();
        } else if (words.size() == 2 && words[0] == "answers") {
            timeAnswers(words[1]);
        } else if (words.size() >= 2 && words[0] == "compiles") {
            timeCompiles({words.begin() + 1, words.end()});
        } else if (words.size() == 1 && words[0] == "editor") {
            timeEditor();
        } else if (words.size() >= 2 && words[0] == "tracing") {
            timeTracing({words.begin() + 1, words.end()});
        } else if (words.size() == 1 && words[0] == "jobs") {
            timeSlowJobs();
        } else if (words.size() == 1 && words[0] == "scaling") {
            timeScaling();
        } else {
            std::fputs("usage: window_bench peer GLSLVIEWER | lessons [ID...] | inspector | answers HEAVY.frag | "
                       "editor | jobs | compiles SLOW.frag [SHADER...] | tracing ID... | scaling\n",
                       stderr);
            return 2;
        }
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "window_bench: %s\n", failure.what());
        return 1;
    }
}
