#include "lesson/terminal_text.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

#include <algorithm>

namespace noiselab {
namespace {

using TextGrid = std::vector<std::vector<std::string>>;

std::size_t columnsOf(std::string_view text) {
    std::size_t columns = 0;
    while (const auto character = firstCharacter(text)) {
        columns += isWideCharacter(character->codePoint) ? 2 : 1;
        text.remove_prefix(character->bytes);
    }
    return columns;
}

/// One line for each row, with its cells under one another.
std::vector<std::string> alignedLines(const TextGrid& rows) {
    std::vector<std::string> lines(rows.size());
    for (std::size_t column = 0; !rows.empty() && column < rows[0].size(); ++column) {
        const std::size_t start = columnsOf(std::ranges::max(lines, {}, columnsOf)) + 2;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            lines[row].append(start - columnsOf(lines[row]), ' ').append(rows[row].at(column));
        }
    }
    return lines;
}

class TerminalPage {
public:
    TerminalPage(const Lesson& lesson, const LinkTexts& replacements) : lesson_(lesson), replacements_(replacements) {}

    void add(const TextBlocks& blocks) {
        for (const TextBlock& each : blocks) {
            page_ += '\n';
            std::visit([this](const auto& block) { this->write(block); }, each);
        }
    }

    [[nodiscard]] std::string finish() const {
        std::string page = page_ + (notes_.empty() ? "" : "\n");
        for (std::size_t i = 0; i < notes_.size(); ++i) {
            page += fmt::format("[{}] {}\n", i + 1, printable(notes_[i]));
        }
        return page;
    }

private:
    void write(const block::Heading& heading) {
        page_ += fmt::format("{} {}\n", std::string(heading.level, '#'), flatten(heading.text));
    }

    void write(const block::Paragraph& paragraph) {
        page_ += fmt::format("{}{}\n", paragraph.quoted ? "> " : "", flatten(paragraph.text));
    }

    void write(const block::List& list) {
        unsigned number = list.start.value_or(0);
        for (const RichText& item : list.items) {
            page_ += fmt::format("  {} {}\n", list.start ? fmt::format("{}.", number++) : "-", flatten(item));
        }
    }

    void write(const block::Table& table) {
        TextGrid rows;
        for (const std::vector<RichText>& row : table.rows) {
            rows.emplace_back();
            for (const RichText& cell : row) {
                rows.back().push_back(flatten(cell));
            }
        }
        page_ += join(alignedLines(rows), "\n") + '\n';
    }

    void write(const block::Code& code) {
        for (std::string_view rest = code.text; !rest.empty();) {
            const std::string_view text = takeLine(rest);
            page_ += text.empty() ? "\n" : fmt::format("    {}\n", printable(text));
        }
    }

    std::string flatten(const RichText& runs) {
        std::string text;
        for (std::size_t i = 0; i < runs.size(); ++i) {
            const TextRun& run = runs[i];
            const LessonLink* link = run.link ? &lesson_.links[*run.link] : nullptr;
            const bool endsLink = link != nullptr && (i + 1 == runs.size() || runs[i + 1].link != run.link);
            if (link != nullptr && replacements_.contains(link->target)) {
                text += endsLink ? replacements_.at(link->target) : "";
                continue;
            }
            text += run.code ? fmt::format("`{}`", run.text) : run.text;
            if (endsLink && link->kind != LessonLink::Kind::Cost) {
                notes_.push_back(noteFor(*link));
                text += fmt::format("[{}]", notes_.size());
            }
        }
        return text;
    }

    /// The command that comes nearest to a click, and then the steps that are left to do in the window.
    [[nodiscard]] std::string noteFor(const LessonLink& link) const {
        if (link.kind == LessonLink::Kind::Open) {
            return "noiselab lesson show " + link.lesson;
        }
        std::string command = "noiselab " + lesson_.entry.id;
        std::vector<std::string> others;
        for (const std::string_view text :
             split(std::string_view(link.target).substr(link.target.find(':') + 1), ';')) {
            const auto steps = parseSteps(text);
            if (steps && !steps->empty() && std::holds_alternative<step::SetControl>(steps->front())) {
                command += fmt::format(" --set {}", text);
            } else if (!text.empty() && text != "reset") {
                others.emplace_back(text);
            }
        }
        return others.empty() ? command : fmt::format("{}   # {}", command, join(others, ", "));
    }

    const Lesson& lesson_;
    const LinkTexts& replacements_;
    std::string page_;
    std::vector<std::string> notes_;
};

} // namespace

std::string lessonAsText(const Lesson& lesson, std::size_t hints, const LinkTexts& replacements) {
    TerminalPage page(lesson, replacements);
    page.add(lesson.body);
    page.add(lesson.task);
    for (const TextBlocks& hint : std::span(lesson.hints).first(std::min(hints, lesson.hints.size()))) {
        page.add(hint);
    }
    return fmt::format("# {}\n\n{}\n{}", lesson.entry.title, lesson.entry.idea, page.finish());
}

std::string contentsAsText(const Course& course) {
    TextGrid rows;
    for (const LessonEntry& lesson : course.lessons) {
        rows.push_back({lesson.id, lesson.title, lesson.idea});
    }
    const std::vector<std::string> lines = alignedLines(rows);
    std::string text;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::size_t part = course.lessons[i].part;
        if (i == 0 || part != course.lessons[i - 1].part) {
            text += fmt::format("{}{}. {}\n", i == 0 ? "" : "\n", part + 1, course.parts[part]);
        }
        text += lines[i] + '\n';
    }
    return text;
}

} // namespace noiselab
