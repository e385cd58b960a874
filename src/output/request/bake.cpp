#include "output/request/bake.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

namespace noiselab {
namespace {

const glsl::Control& bakeControl(std::string_view name, std::span<const glsl::Control> controls) {
    const auto control = std::ranges::find(controls, name, &glsl::Control::name);
    assert(control != controls.end());
    return *control;
}

glsl::Range limitsOf(const glsl::Control& control) {
    constexpr glsl::Range anyUint{0, std::numeric_limits<std::uint32_t>::max()};
    // The seed's range limits only its slider.
    return control.type.scalar == glsl::Scalar::Uint ? anyUint : control.range.value_or(anyUint);
}

bool withinLimits(const glsl::Control& control, const glsl::Value& value) {
    const glsl::Range limits = limitsOf(control);
    return std::ranges::all_of(value, [&](double each) { return each >= limits.low && each <= limits.high; });
}

Message whatFlagTakes(const BakeFlag& flag, const glsl::Control& control) {
    const glsl::Range limits = limitsOf(control);
    if (control.type.components() > 1) {
        return Message::format("{}, each a whole number from {} to {}", flag.form, limits.low, limits.high);
    }
    if (control.type.scalar == glsl::Scalar::Float) {
        return Message::format("a number from {} to {}", limits.low, limits.high);
    }
    return Message::format("a whole number from {} to {}", limits.low, limits.high);
}

Status applyBakeFlag(const BakeFlag& flag, std::string_view text, std::span<const glsl::Control> controls,
                     Parameters& parameters) {
    const auto wrong = [&](std::string_view given, const Message& wanted) {
        return error("bad-value", "--{}: '{}' is not {}", flag.name, given, wanted);
    };
    const auto pieces = flag.uniforms.size() == 1 ? std::vector{text} : split(text, ',');
    if (pieces.size() > flag.uniforms.size()) {
        return wrong(text, Message::verbatim(std::string(flag.form)));
    }
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const glsl::Control& control = bakeControl(flag.uniforms[i], controls);
        const auto value = glsl::parseValue(control, pieces[i]);
        if (!value && !control.choices.empty()) {
            return error("bad-value", "--{}: '{}' is not one of {}", flag.name, pieces[i],
                         lowercase(join(control.choices, ", ")));
        }
        if (!value || !withinLimits(control, *value)) {
            return wrong(pieces[i], whatFlagTakes(flag, control));
        }
        parameters[control.name] = *value;
    }
    if (!flag.switchesOn.empty()) {
        parameters[std::string(flag.switchesOn)] = {1};
    }
    return {};
}

bool isOn(const Parameters& parameters, std::string_view name) {
    const auto found = parameters.find(name);
    return found != parameters.end() && found->second != glsl::Value{0};
}

} // namespace

std::span<const BakeFlag> bakeFlags() {
    constexpr std::string_view layer = "NOISE[,CELLS[,OCTAVES[,FRACTAL]]]";
    static const std::vector<BakeFlag> flags{
        {"noise", "value|perlin|simplex|voronoi", "The NOISE; perlin unless given", {"uNoise"}},
        {"cells", "N", "Cells across the shorter side; 8 unless given", {"uCells"}},
        {"octaves", "N", "Layers to sum; 1 unless given", {"uOctaves"}},
        {"fractal", "fbm|turbulence|ridged", "The FRACTAL, which is how octaves are summed", {"uFractal"}},
        {"lacunarity", "X", "How much finer each octave is; 2 unless given", {"uLacunarity"}},
        {"gain", "X", "How strong each octave is beside the last; 0.5 unless given", {"uGain"}},
        {"warp", "CELLS", "How far another noise pushes the pattern about", {"uWarp"}},
        {"contrast", "X", "Stretches the values about the middle", {"uContrast"}},
        {"seed", "N", "Picks another pattern", {"uSeed"}},
        {"normal-map", "[opengl|directx]", "Write normals in place of heights", {"uNormalMap"}, "opengl"},
        {"bump", "CELLS", "A normal map's height from black to white; 1 unless given", {"uBump"}},
        {"chunk", "X,Y", "One chunk of an endless pattern, in place of a tile", {"uChunk"}, {}, "uEndless"},
        {"edges", "shared|apart", "Whether neighbours have their edge pixels in common; chunks do", {"uEdges"}},
        {"green", layer, "Pack a noise into green", {"uGreenNoise", "uGreenCells", "uGreenOctaves", "uGreenFractal"}},
        {"blue", layer, "Pack a noise into blue", {"uBlueNoise", "uBlueCells", "uBlueOctaves", "uBlueFractal"}},
        {"alpha", layer, "Pack a noise into alpha", {"uAlphaNoise", "uAlphaCells", "uAlphaOctaves", "uAlphaFractal"}},
    };
    return flags;
}

Result<Parameters> bakeParameters(const Settings& flags, std::span<const glsl::Control> controls) {
    Parameters parameters;
    for (const BakeFlag& flag : bakeFlags()) {
        const auto given = flags.find(flag.name);
        if (given == flags.end()) {
            continue;
        }
        const std::string_view text = given->second.empty() ? flag.bareValue : given->second;
        RETURN_IF_FAILED(applyBakeFlag(flag, text, controls, parameters));
    }
    return parameters;
}

Settings takeBakeFlags(Parameters& parameters, std::span<const glsl::Control> controls) {
    Settings flags;
    for (const BakeFlag& flag : bakeFlags()) {
        const bool switched = isOn(parameters, flag.switchesOn);
        std::vector<std::string> pieces;
        std::size_t needed = switched || flag.name == "noise" ? 1 : 0;
        bool fits = switched || flag.switchesOn.empty();
        for (const std::string_view name : flag.uniforms) {
            const glsl::Control& control = bakeControl(name, controls);
            const glsl::Value& value = valueOf(control, parameters);
            pieces.push_back(control.choices.empty() ? glsl::formatValue(control, value)
                                                     : lowercase(control.choices[static_cast<std::size_t>(value[0])]));
            if (value != control.defaultValue) {
                needed = pieces.size();
            }
            fits = fits && withinLimits(control, value);
        }
        if (fits && needed > 0) {
            flags[std::string(flag.name)] = join(std::span(pieces).first(needed), ",");
            std::erase_if(parameters, [&](const auto& each) {
                return each.first == flag.switchesOn || std::ranges::count(flag.uniforms, each.first) > 0;
            });
        }
    }
    return flags;
}

Result<Channels> bakeChannels(const Parameters& parameters) {
    const bool packed = isOn(parameters, "uGreenNoise") || isOn(parameters, "uBlueNoise");
    const bool normals = isOn(parameters, "uNormalMap");
    if (packed && normals) {
        return error("bad-channels", "a normal map fills red, green and blue, so only alpha can take another noise");
    }
    if (isOn(parameters, "uAlphaNoise")) {
        return Channels::Rgba;
    }
    return packed || normals ? Channels::Rgb : Channels::Gray;
}

Status checkBakeSize(const Parameters& parameters, std::span<const glsl::Control> controls, Size size) {
    const auto number = [&](std::string_view name) {
        return static_cast<int>(valueOf(bakeControl(name, controls), parameters)[0]);
    };
    const auto choice = [&](std::string_view name) { return bakeControl(name, controls).choices[number(name)]; };
    const bool sharesEdges = choice("uEdges") == "Shared" || (choice("uEdges") == "Auto" && number("uEndless") != 0);
    const int side = std::min(size.width, size.height);
    for (const std::string_view channel : {"u", "uGreen", "uBlue", "uAlpha"}) {
        const std::string noise = choice(fmt::format("{}Noise", channel));
        const int ownCells = number(fmt::format("{}Cells", channel));
        const int cells = std::max(ownCells > 0 ? ownCells : number("uCells"), 1);
        // With shared edges and one pixel a cell, each pixel is a point of the lattice, where only value noise varies.
        const std::int64_t fewest =
            std::int64_t{cells} + (sharesEdges ? 1 : 0) + (sharesEdges && noise != "Value" ? 1 : 0);
        if (noise != "None" && side < fewest) {
            return error("too-few-pixels",
                         "there are too few pixels for a cell: {} cells need a side of at least {}, not {}", cells,
                         fewest, side)
                .withHint("use fewer cells, or a larger size");
        }
    }
    return {};
}

} // namespace noiselab
