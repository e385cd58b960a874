#pragma once

#include "glsl/rewrite/token_edits.hpp"
#include "glsl/translate/read_code.hpp"

namespace noiselab::port {

enum class Role : std::uint8_t { Input, Output, Control, BuiltIn, Scene, Sampler };

/// A global variable that connects a shader to its host: an input, an output or a uniform.
struct Port {
    Role role = Role::Control;
    /// Index into the tree's variables.
    std::size_t variable = 0;
    /// The name that the user and the sketch know. An edit may give the variable another name in the code.
    std::string name;
    glsl::HostValue holds = glsl::HostValue::Zero;
    glsl::SceneValue sceneValue = glsl::SceneValue::Zero;
};

/// A constant or a struct of our library, which is erased if nothing uses it.
struct LibraryPart {
    glsl::Extent extent;
    glsl::TokenIndex name = 0;
};

/// One shader that is being exported to another host. It is core GLSL, with a record of how its author wrote it.
/// Each global has a declaration of its own. Once the copy is open, edits only change the text of tokens.
struct WorkingCopy {
    const glsl::Translation& original;
    glsl::Spelling spelling;
    glsl::ReadCode read;
    std::vector<Port> ports;
    std::vector<LibraryPart> library;
    bool callsMainImage = false;

    /// `#define` lines that give the shader's names to what the host has.
    std::string hostMacros;
    /// Lines that we add before and after the code.
    std::string opening;
    std::string ending;
    /// Statements for before and after the call of the entry point.
    std::vector<std::string> setUp;
    std::vector<std::string> finish;
    /// What a `mainImage` is given.
    std::string_view fragCoord = "gl_FragCoord.xy";
    /// Where the shader declares `gl_FragCoord` again, to give it a layout.
    std::optional<glsl::Extent> fragCoordDeclaration;
    /// The variable that holds the picture's colour, and its components. Empty in a vertex shader.
    std::string colour;
    glsl::BasicType colourType{glsl::Scalar::Float, 4};
    /// We added the colour variable, and the code for each target must declare it.
    bool colourUndeclared = false;

    [[nodiscard]] glsl::Code& code() { return read.code; }
    [[nodiscard]] const glsl::Code& code() const { return read.code; }
    [[nodiscard]] const glsl::Variable& variableOf(const Port& port) const {
        return code().tree.variables[port.variable];
    }
    /// Returns the port's current name in the code.
    [[nodiscard]] std::string_view nameOf(const Port& port) const;
    [[nodiscard]] std::string_view typeOf(const Port& port) const { return code().text(variableOf(port).type); }
    /// Empty for an array or a struct.
    [[nodiscard]] std::optional<glsl::BasicType> basicTypeOf(const Port& port) const;
    [[nodiscard]] bool mentions(std::string_view name) const;
    void rename(std::string_view name, std::string newName);
    /// Whether we shipped or generated `file`. Unused code may be dropped from such a file.
    [[nodiscard]] bool isOurs(std::uint16_t file) const;
};

struct WorkingCopyOptions {
    /// Declarations of the ports that we add. Each gets the role that its name has without our prefix.
    std::string_view declarations;
    /// Core GLSL that means the same as the source, to be read in its place.
    std::optional<std::string> rewritten;
    /// The host clamps out-of-range indices itself.
    bool forWebGl = false;
};

/// Reads `original` again, from the text that it holds.
[[nodiscard]] Result<WorkingCopy> openWorkingCopy(const glsl::Translation& original,
                                                  const WorkingCopyOptions& how = {});

/// A name as the user knows it. An edit may have put our prefix before it, or more text after it.
[[nodiscard]] std::string_view usersName(std::string_view text);
[[nodiscard]] std::string_view firstWord(std::string_view text);

} // namespace noiselab::port
