#pragma once

#include "glsl/syntax/basic_type.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What a trace's steps refer to. It is plain data, and each number that names a thing is an index into `SiteTable`.
namespace noiselab::glsl {

/// A scalar, a vector or a matrix inside a value.
struct ValueField {
    /// Such as `.normal` or `[2].x`. It is empty if the field is the whole value.
    std::string path;
    BasicType type;
};

/// A value is recorded as the components of its fields, in order. A matrix goes by column.
struct ValueLayout {
    std::string typeName;
    std::vector<ValueField> fields;
    /// The value is too large to record, so `fields` holds only its start.
    bool isCut = false;

    [[nodiscard]] std::size_t components() const {
        std::size_t count = 0;
        for (const ValueField& field : fields) {
            count += field.type.components();
        }
        return count;
    }
};

enum class SiteKind : std::uint8_t {
    /// `float a = 1.0`
    Initialisation,
    /// `a = b`, `a += b`, `a++`, and an `out` argument when its call ends.
    Assignment,
    /// A parameter, as its function starts.
    Parameter,
    /// A variable without an initialiser. It starts at zero.
    Declaration,
    /// What an `if`, a loop or a `switch` tests.
    Condition,
    /// The caller is about to work out a call's arguments.
    Call,
    /// A function starts.
    Enter,
    /// A `return`, or the end of a function.
    Return,
    /// A loop's body starts.
    Iteration,
    Discard,
    /// Any other statement, such as a `break`.
    Statement,
    /// The `i` of `a[i] = b`. It belongs to its assignment, and is not a step.
    Index,
};

/// An index that is only known when the shader runs.
struct DynamicIndex {
    std::size_t site = 0;
    /// The number of components in one element.
    std::size_t stride = 1;
};

/// The part of a variable that a site writes.
struct WrittenPart {
    std::size_t variable = 0;
    /// For each recorded component, its place in the variable when all dynamic indices are 0.
    std::vector<std::size_t> components;
    std::vector<DynamicIndex> indices;
    /// The site's name, with `[]` for each dynamic index.
    std::string pattern;
};

/// A place in the code that makes a step each time that it runs.
struct Site {
    SiteKind kind = SiteKind::Statement;
    std::size_t file = 0;
    int line = 0;
    /// The lines of its statement, without the statements inside that.
    int firstLine = 0;
    int lastLine = 0;
    /// What is assigned, as it is written. For other kinds, it is the function's name or the statement's keyword.
    std::string name;
    /// Empty if the site has no value.
    std::optional<std::size_t> layout;
    std::optional<WrittenPart> written;
    /// Empty in the initialiser of a global.
    std::optional<std::size_t> function;
    /// The innermost loop that repeats the site, in its own function.
    std::optional<std::size_t> loop;
    /// The site is in that loop's condition or step.
    bool inLoopHead = false;
    /// It is compared with a variable's scope.
    std::size_t position = 0;
};

struct SiteVariable {
    std::string name;
    std::size_t layout = 0;
    bool isGlobal = false;
    /// A local variable is in scope at the positions from `scopeBegin` up to `scopeEnd`.
    std::size_t scopeBegin = 0;
    std::size_t scopeEnd = 0;
};

struct SiteLoop {
    std::size_t file = 0;
    int firstLine = 0;
    int lastLine = 0;
    /// The loop around it, in the same function.
    std::optional<std::size_t> parent;
};

struct SiteTable {
    /// As messages name them.
    std::vector<std::string> files;
    std::vector<std::string> functions;
    std::vector<ValueLayout> layouts;
    std::vector<SiteVariable> variables;
    std::vector<SiteLoop> loops;
    std::vector<Site> sites;
};

} // namespace noiselab::glsl
