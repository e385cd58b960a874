#include "cli/lesson_command.hpp"

#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/terminal.hpp"
#include "gl/headless_context.hpp"
#include "lesson/cost.hpp"
#include "lesson/exercise.hpp"
#include "lesson/terminal_text.hpp"
#include "os/atomic_file.hpp"
#include "os/folders.hpp"
#include "os/read_file.hpp"
#include "output/metadata/shell_command.hpp"

#include <nlohmann/json.hpp>

namespace noiselab::cli {
namespace {

std::string lessonsAsJson(const Course& course) {
    auto list = nlohmann::ordered_json::array();
    for (const LessonEntry& lesson : course.lessons) {
        list.push_back(
            {{"id", lesson.id}, {"title", lesson.title}, {"idea", lesson.idea}, {"part", course.parts[lesson.part]}});
    }
    return list.dump(2) + '\n';
}

/// By link. One that cannot be measured keeps its own text, so that a lesson can be read without a driver.
LinkTexts measureCosts(const Course& course, const Lesson& lesson, gl::DeviceChoice device) {
    LinkTexts costs;
    if (std::ranges::count(lesson.links, LessonLink::Kind::Cost, &LessonLink::kind) == 0) {
        return costs;
    }
    const auto context = gl::HeadlessContext::create(device);
    Diagnostics faults;
    for (const LessonLink& link : lesson.links) {
        if (link.kind != LessonLink::Kind::Cost || costs.contains(link.target)) {
            continue;
        }
        if (const auto cost = context ? measureCost(course, link) : context.errors()) {
            costs[link.target] = describeCost(*cost);
        } else {
            appendNew(faults, {warning("cost", "a cost is left out: {}", cost.firstError().message)});
        }
    }
    print(faults);
    return costs;
}

Status showLesson(const LessonCommand& command, const Course& course, const CheckWording& wording) {
    const auto lesson = loadLesson(course, command.id);
    if (const Status sound = lesson ? checkLinks(course, *lesson) : lesson.errors(); !sound) {
        return sound.errors();
    }
    std::string text = lessonAsText(*lesson, command.hints, measureCosts(course, *lesson, command.device)) + '\n';
    text += wording.say("start-with", {{"command", fmt::format("noiselab lesson start {0} -o {0}.frag", command.id)}});
    if (const std::size_t next = command.hints + 1; command.hints < lesson->hints.size()) {
        text += '\n' + wording.say("next-hint",
                                   {{"number", std::to_string(next)},
                                    {"count", std::to_string(lesson->hints.size())},
                                    {"command", fmt::format("noiselab lesson show {} --hints {}", command.id, next)}});
    }
    return printOut(text + '\n');
}

Status handOut(const LessonCommand& command, const Course& course, const LessonEntry& lesson,
               const CheckWording& wording) {
    std::error_code notThere;
    if (exists(symlink_status(command.output, notThere))) {
        return error("file-exists", "this is already there, and may hold your work")
            .in(command.output.string())
            .withHint("choose another name, or delete it first");
    }
    const bool starter = command.verb == LessonCommand::Verb::Start;
    const auto code = readExerciseFile(course, lesson, starter ? lesson.starter() : lesson.solution());
    // Even a file that appeared since the look above is not replaced.
    const auto written = code ? writeFile(command.output, *code, IfExists::PickNewName) : code.errors();
    if (!written) {
        return written.errors();
    }
    const std::string file = (command.output.parent_path() / written->filename()).string();
    const std::string verify = fmt::format("noiselab lesson verify {} {}", lesson.id, shellOperand(file));
    return printOut(wording.say("verify-with", {{"file", printable(file)}, {"command", verify}}) + '\n');
}

Status verifyAnswer(const Exercise& exercise, const CourseSource& source, const std::string& file) {
    const auto answer = Renderer::load(file, source.loadOptions(), source.files);
    const auto checked = answer ? exercise.check(*answer) : answer.errors();
    if (!checked) {
        return checked.errors();
    }
    const std::optional<ExerciseFailure>& failure = *checked;
    return failure ? error(failure->name, "{}", failure->message).in(file).withHint(Message::verbatim(failure->advice))
                   : Status();
}

ExitStatus verifyAnswers(const LessonCommand& command, const Course& course, const LessonEntry& lesson,
                         const CheckWording& wording) {
    const auto context = gl::HeadlessContext::create(command.device);
    const auto exercise = context ? Exercise::load(course, lesson) : context.errors();
    if (!exercise) {
        return report(exercise.errors());
    }
    ExitStatus worst = ExitStatus::Done;
    for (const std::string& file : command.answers) {
        const Status verdict = verifyAnswer(*exercise, course.source, file);
        const Status told =
            printOut(fmt::format("{}: {}\n", printable(file), wording.say(verdict ? "passed" : "failed")));
        worst = std::max({worst, report(verdict), report(told)});
    }
    return worst;
}

} // namespace

void addLessonVerbs(CLI::App& lesson, LessonCommand& command) {
    using enum LessonCommand::Verb;
    lesson.require_subcommand(1);
    const auto addVerb = [&](LessonCommand::Verb verb, const char* name, const char* help) {
        CLI::App* app = lesson.add_subcommand(name, help)->callback([&command, verb] { command.verb = verb; });
        addLanguageFlag(*app, command.language);
        if (verb != List) {
            app->add_option("ID", command.id, "A lesson's id")->type_name("")->required();
        }
        if (verb == Show || verb == Verify) {
            addDeviceFlag(*app, command.device);
        }
        if (verb == Start || verb == Solution) {
            app->add_option("-o,--output", command.output, "Must not exist yet")->type_name("FILE")->required();
        }
        return app;
    };
    addVerb(List, "list", "List the lessons")->add_flag("--json", command.json, "As JSON");
    addVerb(Show, "show", "Print a lesson")
        ->add_option("--hints", command.hints, "With this many of its hints")
        ->type_name("N")
        ->check(CLI::Range(0, 1000).description(""));
    addVerb(Start, "start", "Write the starter of a lesson's exercise");
    addVerb(Solution, "solution", "Write the solution of a lesson's exercise");
    addVerb(Verify, "verify", "Check answers to a lesson's exercise; exits with 1 if any fails")
        ->add_option("FILE", command.answers, "Shaders")
        ->type_name("")
        ->required();
}

ExitStatus run(const LessonCommand& command) {
    using enum LessonCommand::Verb;
    const auto course = loadCourse({shippedPath("assets"), shippedPath("shaders"), readFile},
                                   command.language.value_or(languageOfLocale()));
    if (course && command.verb == List) {
        return report(printOut(command.json ? lessonsAsJson(*course) : contentsAsText(*course)));
    }
    const auto lesson = course ? course->find(command.id) : course.errors();
    const auto wording = lesson ? CheckWording::load(*course) : lesson.errors();
    if (!wording) {
        return report(wording.errors());
    }
    return command.verb == Verify ? verifyAnswers(command, *course, *lesson, *wording)
           : command.verb == Show ? report(showLesson(command, *course, *wording))
                                  : report(handOut(command, *course, *lesson, *wording));
}

} // namespace noiselab::cli
