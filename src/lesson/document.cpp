#include "lesson/document.hpp"

#include "base/unicode.hpp"
#include "language/language.hpp"

#include <md4c.h>

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

namespace noiselab {
namespace {

bool startsWide(std::string_view text) {
    const auto first = firstCharacter(text);
    return first && isWideCharacter(first->codePoint);
}

bool endsWide(std::string_view text) {
    constexpr std::size_t wideBytes = 3;
    return text.size() >= wideBytes && startsWide(text.substr(text.size() - wideBytes));
}

std::string textOf(const MD_ATTRIBUTE& attribute) {
    return attribute.size == 0 ? std::string() : std::string(attribute.text, attribute.size);
}

/// Turns md4c's events into a document. It goes on after a fault, so that one run names them all.
class DocumentBuilder {
public:
    DocumentBuilder(std::string_view markdown, std::string name) : markdown_(markdown), name_(std::move(name)) {}

    void enterBlock(MD_BLOCKTYPE type, const void* detail) {
        if (list_ != nullptr && type != MD_BLOCK_LI && type != MD_BLOCK_P) {
            refuse("a list inside a list, or any other block there");
        }
        lineBroke_ = true;
        switch (type) {
        case MD_BLOCK_H:
            text_ = &add(block::Heading{static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level)}).text;
            break;
        case MD_BLOCK_P: text_ = list_ != nullptr ? text_ : &add(block::Paragraph{.quoted = quoted_}).text; break;
        case MD_BLOCK_QUOTE: quoted_ = true; break;
        case MD_BLOCK_UL: list_ = &add(block::List{}); break;
        case MD_BLOCK_OL: list_ = &add(block::List{static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start}); break;
        case MD_BLOCK_LI: text_ = list_ != nullptr ? &list_->items.emplace_back() : nullptr; break;
        case MD_BLOCK_CODE:
            code_ = &add(block::Code{textOf(static_cast<const MD_BLOCK_CODE_DETAIL*>(detail)->info)});
            break;
        case MD_BLOCK_TABLE: table_ = &add(block::Table{}); break;
        case MD_BLOCK_TR: table_->rows.emplace_back(); break;
        case MD_BLOCK_TH:
        case MD_BLOCK_TD: text_ = &table_->rows.back().emplace_back(); break;
        case MD_BLOCK_HR: refuse("a horizontal rule"); break;
        default: break;
        }
    }

    void leaveBlock(MD_BLOCKTYPE type) {
        quoted_ = quoted_ && type != MD_BLOCK_QUOTE;
        list_ = type == MD_BLOCK_UL || type == MD_BLOCK_OL ? nullptr : list_;
        code_ = nullptr;
    }

    void enterSpan(MD_SPANTYPE type, const void* detail) {
        if (type == MD_SPAN_IMG) {
            refuse("a picture");
        } else if (type == MD_SPAN_A) {
            target_ = textOf(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href);
            look_.link = document_.links.size();
        }
        setLook(type, true);
    }

    void leaveSpan(MD_SPANTYPE type) {
        setLook(type, false);
        if (type != MD_SPAN_A) {
            return;
        }
        if (text_ != nullptr && (text_->empty() || text_->back().link != look_.link)) {
            append("…");
        }
        look_.link.reset();
        if (auto link = parseLink(target_)) {
            link->location = here();
            document_.links.push_back(std::move(*link));
        } else {
            faults_.push_back(link.firstError().at(here()));
        }
    }

    void addText(MD_TEXTTYPE type, std::string_view text) {
        // md4c points into the source, but for the spaces and line ends that it makes up.
        if (std::less_equal<>()(markdown_.data(), text.data()) &&
            std::less<>()(text.data(), markdown_.data() + markdown_.size())) {
            reached_ = text.data();
        }
        if (code_ != nullptr) {
            code_->text += text;
        } else if (type == MD_TEXT_SOFTBR) {
            lineBroke_ = true;
        } else if (text_ != nullptr) {
            append(type == MD_TEXT_BR ? "\n" : printable(text));
        }
    }

    Result<LessonDocument> finish() { return faults_.empty() ? Result(std::move(document_)) : faults_; }

private:
    template <typename Block>
    Block& add(Block block) {
        // Growing the list of blocks moves them.
        list_ = nullptr;
        text_ = nullptr;
        return std::get<Block>(document_.blocks.emplace_back(std::move(block)));
    }

    void setLook(MD_SPANTYPE type, bool on) {
        look_.emphasis = type == MD_SPAN_EM ? on : look_.emphasis;
        look_.strong = type == MD_SPAN_STRONG ? on : look_.strong;
        look_.code = type == MD_SPAN_CODE ? on : look_.code;
    }

    void append(std::string_view text) {
        if (std::exchange(lineBroke_, false) && !text_->empty() && !endsWide(text_->back().text) && !startsWide(text)) {
            // The space between two lines is part of a link or of an emphasis only if both sides are.
            const TextRun& before = text_->back();
            appendAs({"", before.emphasis && look_.emphasis, before.strong && look_.strong, false,
                      before.link == look_.link ? look_.link : std::nullopt},
                     " ");
        }
        appendAs(look_, text);
    }

    void appendAs(const TextRun& look, std::string_view text) {
        const auto lookOf = [](const TextRun& run) { return std::tie(run.emphasis, run.strong, run.code, run.link); };
        if (text_->empty() || lookOf(text_->back()) != lookOf(look)) {
            text_->push_back(look);
        }
        text_->back().text += text;
    }

    [[nodiscard]] Location here() const {
        const int line = 1 + static_cast<int>(std::count(markdown_.data(), reached_, '\n'));
        return {name_, line, 0, std::string(glsl::lineOf(markdown_, line))};
    }

    void refuse(const Message& what) {
        faults_.push_back(error("unsupported-markdown", "a lesson cannot show {}, which follows", what).at(here()));
    }

    std::string_view markdown_;
    std::string name_;
    const char* reached_ = markdown_.data();
    LessonDocument document_;
    Diagnostics faults_;

    RichText* text_ = nullptr;
    block::List* list_ = nullptr;
    block::Table* table_ = nullptr;
    block::Code* code_ = nullptr;
    TextRun look_;
    std::string target_;
    bool quoted_ = false;
    bool lineBroke_ = false;
};

DocumentBuilder& builderOf(void* user) {
    return *static_cast<DocumentBuilder*>(user);
}

} // namespace

Result<LessonDocument> parseLessonMarkdown(std::string_view markdown, const std::string& name) {
    MD_PARSER parser{};
    parser.flags = MD_FLAG_TABLES | MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS;
    parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* user) {
        builderOf(user).enterBlock(type, detail);
        return 0;
    };
    parser.leave_block = [](MD_BLOCKTYPE type, void*, void* user) {
        builderOf(user).leaveBlock(type);
        return 0;
    };
    parser.enter_span = [](MD_SPANTYPE type, void* detail, void* user) {
        builderOf(user).enterSpan(type, detail);
        return 0;
    };
    parser.leave_span = [](MD_SPANTYPE type, void*, void* user) {
        builderOf(user).leaveSpan(type);
        return 0;
    };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* user) {
        builderOf(user).addText(type, {text, size});
        return 0;
    };
    DocumentBuilder builder(markdown, name);
    if (md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &builder) != 0) {
        return error("out-of-memory", "there is too little memory to read this lesson").in(name);
    }
    return builder.finish();
}

std::string plainText(const RichText& text) {
    std::string plain;
    for (const TextRun& run : text) {
        plain += run.text;
    }
    return plain;
}

} // namespace noiselab
