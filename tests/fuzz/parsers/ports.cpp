#include "fuzz/parsers/parsers.hpp"

#include "port/comments.hpp"
#include "port/edits.hpp"
#include "port/hlsl_text.hpp"
#include "port/listing.hpp"
#include "port/page_text.hpp"
#include "port/webgl_rules.hpp"

namespace noiselab::fuzz {
namespace {

/// The second half is what a compiler made of the first.
void readCompilersOutput(std::string_view bytes) {
    const std::string_view output = bytes.substr(bytes.size() / 2);
    std::ignore = port::withCommentsOf(bytes.substr(0, bytes.size() / 2), output);
    std::ignore = port::asLibrary(output, "A_");
}

void checkPageText(std::string_view bytes) {
    const std::string literal = port::templateLiteral(bytes);
    require(literal.find("</") == std::string::npos && literal.find("<!") == std::string::npos &&
                literal.find("${") == std::string::npos,
            "code in a page must not end its script, or run");
    require(port::htmlText(bytes).find('<') == std::string::npos, "a title must open no element");
}

void applyEveryEdit(port::WorkingCopy& copy) {
    Parameters values;
    for (const glsl::Control& control : copy.original.uniforms.controls) {
        values[control.name] = control.defaultValue;
    }
    port::renameAwayFrom(copy, port::hlslWords(), port::Reach::Everywhere);
    port::zeroVariables(copy);
    port::placePixelsByUv(copy);
    for (const port::Port& each : copy.ports) {
        if (each.role == port::Role::Control) {
            port::initialiseControl(copy, each, values);
            port::setQualifiers(copy, each, "const");
        } else if (each.holds == glsl::HostValue::SamplerSize) {
            port::measureSampler(copy, each);
        }
    }
    port::deferInitialisers(copy);
    port::startAtMain(copy);
}

} // namespace

bool tryPort(std::string_view bytes) {
    readCompilersOutput(bytes);
    checkPageText(bytes);
    const FileReader none = [](const std::filesystem::path&) -> Result<FileContents> {
        return error(fileMissing, "no such file");
    };
    const auto shader = glsl::translate({{.name = "a", .bytes = std::string(bytes)}}, {}, none);
    auto copy = shader ? port::openWorkingCopy(*shader, {.declarations = port::uvAndSize}) : shader.errors();
    if (!acceptedOrExplained(copy)) {
        return false;
    }
    applyEveryEdit(*copy);
    std::ignore = port::findWebGlViolation(copy->code());
    const port::Listing listing = port::list(*copy, port::MacroUse::Keep);
    std::ignore = port::locate(*copy, listing, static_cast<int>(bytes.size() % 16));
    return true;
}

} // namespace noiselab::fuzz
