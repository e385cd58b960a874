#include "glsl/debug/value_words.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace noiselab::glsl {
namespace {

bool takesTwoWords(BasicType type) {
    return type.scalar == Scalar::Int || type.scalar == Scalar::Uint;
}

BasicType recordedTypeOf(Type type) {
    return basicTypeOf(type).value_or(BasicType{Scalar::Float, type.rows, type.columns});
}

class LayoutBuilder {
public:
    explicit LayoutBuilder(const Code& code) : code_(code) {}

    ValueLayout build(Type type) {
        layout_.typeName = code_.nameOf(type);
        add(type, "");
        return std::move(layout_);
    }

private:
    void add(Type type, const std::string& path) {
        // Nested structs of samplers have no components, and could be walked for ever.
        constexpr std::size_t maxParts = 16 * maxRecordedComponents;
        layout_.isCut = layout_.isCut || ++parts_ > maxParts;
        if (layout_.isCut) {
            return;
        }
        if (type.isNumeric()) {
            addField({path, recordedTypeOf(type)});
        } else if (type.kind == TypeKind::Struct) {
            for (const std::size_t member : code_.tree.structures[type.index].members) {
                add(code_.semantics.variableTypes[member],
                    fmt::format("{}.{}", path, code_.text(code_.tree.variables[member].name)));
            }
        } else if (type.kind == TypeKind::Array) {
            const auto length = code_.semantics.lengthOf(type);
            layout_.isCut = !length;
            for (std::int64_t index = 0; index < length.value_or(0) && !layout_.isCut; ++index) {
                add(code_.semantics.elementOf(type), fmt::format("{}[{}]", path, index));
            }
        }
    }

    void addField(ValueField field) {
        components_ += field.type.components();
        layout_.isCut = components_ > maxRecordedComponents;
        if (!layout_.isCut) {
            layout_.fields.push_back(std::move(field));
        }
    }

    const Code& code_;
    ValueLayout layout_;
    std::size_t components_ = 0;
    std::size_t parts_ = 0;
};

} // namespace

ValueLayout layoutOf(const Code& code, Type type) {
    return LayoutBuilder(code).build(type);
}

std::size_t componentsOf(const Code& code, Type type) {
    const ValueLayout layout = layoutOf(code, type);
    return layout.isCut ? maxRecordedComponents : layout.components();
}

std::vector<std::string> componentTexts(std::string_view value, BasicType type) {
    if (type.components() == 1) {
        return {std::string(value)};
    }
    std::vector<std::string> texts;
    for (int column = 0; column < type.columns; ++column) {
        const std::string vector = type.columns > 1 ? fmt::format("{}[{}]", value, column) : std::string(value);
        for (const char letter : std::string_view("xyzw").substr(0, type.rows)) {
            texts.push_back(fmt::format("{}.{}", vector, letter));
        }
    }
    return texts;
}

std::vector<std::string> wordsOf(std::string_view value, const ValueLayout& layout) {
    std::vector<std::string> words;
    for (const ValueField& field : layout.fields) {
        for (const std::string& component : componentTexts(fmt::format("{}{}", value, field.path), field.type)) {
            if (takesTwoWords(field.type)) {
                words.push_back(fmt::format("float(uint({}) >> 16u)", component));
                words.push_back(fmt::format("float(uint({}) & 65535u)", component));
            } else {
                words.push_back(fmt::format("float({})", component));
            }
        }
    }
    return words;
}

std::string valueFromWords(const Code& code, Type type, const std::function<std::string()>& nextWord) {
    std::vector<std::string> arguments;
    if (type.kind == TypeKind::Struct) {
        for (const std::size_t member : code.tree.structures[type.index].members) {
            arguments.push_back(valueFromWords(code, code.semantics.variableTypes[member], nextWord));
        }
    }
    for (std::int64_t index = 0; type.kind == TypeKind::Array && index < code.semantics.lengthOf(type); ++index) {
        arguments.push_back(valueFromWords(code, code.semantics.elementOf(type), nextWord));
    }
    for (int component = 0; type.isNumeric() && component < type.components(); ++component) {
        const std::string first = nextWord();
        arguments.push_back(type.isIntegral() ? fmt::format("uint({}) << 16u | uint({})", first, nextWord()) : first);
    }
    return fmt::format("{}({})", code.nameOf(type), join(arguments, ", "));
}

std::size_t wordCountOf(const ValueLayout& layout) {
    std::size_t count = 0;
    for (const ValueField& field : layout.fields) {
        count += field.type.components() * (takesTwoWords(field.type) ? 2 : 1);
    }
    return count;
}

void appendComponents(std::span<const float> words, const ValueLayout& layout, std::vector<double>& components) {
    constexpr double wordRange = 0x1p16;
    constexpr double uintRange = 0x1p32;
    auto word = words.begin();
    for (const ValueField& field : layout.fields) {
        for (std::size_t left = field.type.components(); left > 0; --left) {
            double value = *word++;
            if (takesTwoWords(field.type)) {
                value = value * wordRange + *word++;
            }
            const bool isNegativeInt = field.type.scalar == Scalar::Int && value >= uintRange / 2;
            components.push_back(isNegativeInt ? value - uintRange : value);
        }
    }
}

std::string widenedToVec4(std::string_view value, int rows) {
    constexpr std::array<std::string_view, 4> widened{"vec4(vec3({}), 1.0)", "vec4({}, 0.0, 1.0)", "vec4({}, 1.0)",
                                                      "vec4({})"};
    return fmt::format(fmt::runtime(widened.at(rows - 1)), value);
}

} // namespace noiselab::glsl
