#include "cli/completion.hpp"

#include "base/text.hpp"
#include "lesson/course.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"

#include <CLI/CLI.hpp>

namespace noiselab::cli {
namespace {

struct Candidate {
    std::string word;
    std::string description;
};

struct Offer {
    std::string_view paths = "none";
    std::vector<Candidate> candidates;
};

/// How far the words before the cursor have got.
struct LineSoFar {
    const CLI::App* command = nullptr;
    /// The flag whose value comes next.
    const CLI::Option* awaited = nullptr;
    std::size_t positionals = 0;
    bool bare = true;
};

std::vector<const CLI::App*> subcommandsOf(const CLI::App& command) {
    return command.get_subcommands([](const CLI::App*) { return true; });
}

const CLI::Option* flagNamed(const CLI::App& command, const std::string& word) {
    return word.starts_with('-') ? command.get_option_no_throw(word) : nullptr;
}

LineSoFar follow(const CLI::App& app, std::span<const std::string> words) {
    LineSoFar line{&app};
    for (const std::string& word : words) {
        const auto subcommands = subcommandsOf(*line.command);
        const auto subcommand = std::ranges::find(subcommands, word, &CLI::App::get_name);
        if (line.bare && subcommand != subcommands.end()) {
            line = {*subcommand};
            continue;
        }
        const CLI::Option* flag = flagNamed(*line.command, word);
        line.positionals += line.awaited == nullptr && !word.starts_with('-') ? 1 : 0;
        line.awaited = flag != nullptr && flag->get_items_expected_max() > 0 ? flag : nullptr;
        line.bare = false;
    }
    return line;
}

void offerLessons(Offer& offer) {
    if (const auto course = loadCourse({shippedPath("assets"), shippedPath("shaders"), readFile}, languageOfLocale())) {
        for (const LessonEntry& lesson : course->lessons) {
            offer.candidates.push_back({lesson.id, lesson.title});
        }
    }
}

/// `typed` is the value so far.
Offer offerForForm(std::string_view form, std::string_view typed) {
    constexpr std::string_view named = "NAME=";
    if (form.starts_with(named)) {
        if (typed.find('=') == std::string_view::npos) {
            return {};
        }
        form.remove_prefix(named.size());
    }
    // A check adds `:` and its description, and brackets mean that the value may be left out.
    form = form.substr(0, form.find(':'));
    form = form.starts_with('[') ? form.substr(1, form.size() - 2) : form;
    Offer offer;
    for (const std::string_view part : split(form, '|')) {
        if (part == "SHADER" || part == "ID") {
            offerLessons(offer);
        }
        if (part == "SHADER" || part == "OUT" || part == "IMAGE" || part.starts_with("FILE")) {
            offer.paths = "files";
        } else if (part == "DIR") {
            offer.paths = "folders";
        } else if (!part.empty() && lowercase(part) == part) {
            offer.candidates.push_back({std::string(part)});
        }
    }
    return offer;
}

Offer offerFlags(const CLI::App& command) {
    Offer offer;
    for (const CLI::Option* flag : command.get_options()) {
        for (const std::string& name : flag->get_lnames()) {
            offer.candidates.push_back({"--" + name, flag->get_description()});
        }
        for (const std::string& name : flag->get_snames()) {
            offer.candidates.push_back({"-" + name, flag->get_description()});
        }
    }
    return offer;
}

Offer offerFor(const LineSoFar& line, const std::string& word) {
    const CLI::App& command = *line.command;
    if (const std::size_t equals = word.find('='); word.starts_with("--") && equals != std::string::npos) {
        const CLI::Option* flag = flagNamed(command, word.substr(0, equals));
        return flag != nullptr ? offerForForm(flag->get_type_name(), word.substr(equals + 1)) : Offer{};
    }
    if (word.starts_with('-')) {
        return offerFlags(command);
    }
    if (line.awaited != nullptr) {
        return offerForForm(line.awaited->get_type_name(), word);
    }
    const auto positionals = command.get_options(&CLI::Option::get_positional);
    const bool wantsOne =
        line.positionals < positionals.size() || (!positionals.empty() && positionals.back()->get_expected_max() > 1);
    Offer offer = wantsOne
                      ? offerForForm(positionals[std::min(line.positionals, positionals.size() - 1)]->get_name(), word)
                      : Offer{};
    for (const CLI::App* subcommand : line.bare ? subcommandsOf(command) : std::vector<const CLI::App*>()) {
        offer.candidates.push_back({subcommand->get_name(), subcommand->get_description()});
    }
    return !wantsOne && offer.candidates.empty() ? offerFlags(command) : offer;
}

} // namespace

bool asksForCompletion(std::span<const std::string> commandLine) {
    return commandLine.size() > 2 && commandLine[1] == "--complete";
}

void printCompletions(const CLI::App& app, std::span<const std::string> commandLine) {
    const std::string& word = commandLine.back();
    const Offer offer = offerFor(follow(app, commandLine.subspan(2, commandLine.size() - 3)), word);
    fmt::print("{}\n", offer.paths);
    for (const Candidate& candidate : offer.candidates) {
        if (candidate.word.starts_with(word.substr(word.rfind('=') + 1))) {
            fmt::print("{}\t{}\n", candidate.word, candidate.description);
        }
    }
}

} // namespace noiselab::cli
