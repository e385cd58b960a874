#pragma once

#include "base/diagnostic.hpp"
#include "glsl/debug/site_table.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// An instrumented shader runs as the plain one does, but draws what it recorded in place of its colour. It is compiled
// once. The ivec4 `queryUniform` then chooses what is drawn.
namespace noiselab::glsl {

inline constexpr std::string_view queryUniform = "nlab_query";
/// For a trace on a mesh, an array of vec3: each word of the pixel's inputs, with its change along x and along y.
inline constexpr std::string_view pinnedInputsUniform = "nlab_pinnedInputs";

/// For previews, an array of indices into `Legend::previews`.
inline constexpr std::string_view shownLinesUniform = "nlab_shownLines";
inline constexpr std::size_t maxShownLines = 16;

enum class InstrumentKind : std::uint8_t {
    /// The target is a grid of square cells, and every cell runs the pixels at the tile's origin. The query is the
    /// cells' edge, their number in a row, the number of the first, and which pixel of a cell is traced (x + 2y).
    /// Cell 0 draws the colour. Cell 1 draws the number of records as two words, and whether the pixel was discarded.
    /// Each later cell draws one record: a site and three words of its value. A longer value has several records.
    Trace,
    /// On a mesh, draws four words of a pixel's inputs. The query is which four, or -1 for the colour, and then 0 for
    /// the words, 1 for their dFdx or 2 for their dFdy. The first words are `Instrument::part`, the triangle and the
    /// UV.
    MeshInputs,
    /// Draws the last values of lines, as a watch would. The query is the width and height of a pattern that repeats
    /// over the target. Each pixel of the pattern shows the line that `shownLinesUniform` gives for it.
    Previews,
    /// If the query is -1, each of the first three channels is for one `FaultKind`. It holds 1 more than the index of
    /// the first check that found such a fault, or else 0. If the query is a kind, it draws three operands of that
    /// fault, and its iteration or -1.
    Faults,
    /// Draws the four counters from the query on. If the query is -1, it draws the pixel's whole work.
    Cost,
};

inline constexpr int traceHeaderCells = 2;
inline constexpr std::size_t wordsInRecord = 3;

struct Instrument {
    InstrumentKind kind = InstrumentKind::Trace;
    /// Records the shipped library's statements too.
    bool entersLibrary = false;
    /// Which part of a stage the shader draws.
    int part = 0;
    /// The stage takes alpha as coverage, so a pixel that is mostly clear shows what is behind it.
    bool cutsOut = false;
};

/// A line that has a value to preview.
struct PreviewLine {
    std::string file;
    int line = 0;
    /// What the line assigns, or else its keyword, such as `return` or `if`.
    std::string name;
    /// A scalar or a vector. A larger value shows its first such part, and `name` says which.
    BasicType type;
    /// The line is in `main` or `mainImage`.
    bool inEntryPoint = false;

    bool operator==(const PreviewLine&) const = default;
};

enum class FaultKind : std::uint8_t {
    Nan,
    Infinity,
    /// GLSL does not say what the result is, and this driver gave an ordinary number.
    Undefined,
};

/// A place where a fault can start.
struct FaultCheck {
    enum class Target : std::uint8_t {
        /// A built-in function or an operator. Its operands are recorded.
        Operation,
        /// What a statement assigns.
        Variable,
        /// What a function returns.
        Result,
    };

    Location location;
    Target target = Target::Operation;
    std::string name;
};

/// A part of one line's work: the value of a counter, times a weight.
struct CostTerm {
    Location line;
    std::size_t counter = 0;
    double weight = 0;
    /// The counter says how often the line runs.
    bool countsRuns = false;
};

/// What the numbers that an instrumented shader draws mean. The parts of a stage add to one legend.
struct Legend {
    SiteTable table;
    std::vector<PreviewLine> previews;
    std::vector<FaultCheck> checks;
    std::vector<CostTerm> terms;
    std::size_t counters = 0;
};

/// What drawing one instrumented shader needs to know about it.
struct InstrumentFacts {
    /// A declared output may have fewer than four.
    int colourComponents = 4;
    /// The number of words in a pixel's inputs, on a mesh.
    std::size_t inputWords = 0;
    /// It calls `dFdx` or its kin.
    bool takesDerivatives = false;
    /// It lets the driver choose a texture's level of detail, which takes derivatives too.
    bool choosesDetail = false;
};

} // namespace noiselab::glsl
