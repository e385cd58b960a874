#include "base/text.hpp"
#include "port/porting.hpp"

namespace noiselab::test {
namespace {

class HlslExport : public Porting {
protected:
    /// A call of the last function of `name`, as a graph would make it for the picture that `pictureOf` draws.
    static std::string callOf(const std::string& name, const std::string& hlsl) {
        const std::string resolution = fmt::format("float3({}, {}, 1)", size.width, size.height);
        const std::map<std::string, std::string, std::less<>> wires{{"vUv", "uv"},
                                                                    {"vPosition", "float3(2 * uv - 1, 0)"},
                                                                    {"uResolution", resolution + ".xy"},
                                                                    {"u_resolution", resolution + ".xy"},
                                                                    {"iResolution", resolution},
                                                                    {"uAspect", "1.5"},
                                                                    {"uTime", "1.25"},
                                                                    {"u_time", "1.25"},
                                                                    {"iTime", "1.25"},
                                                                    {"iFrame", "75"},
                                                                    {"Out", name + "Out"}};
        const std::size_t open = hlsl.find('(', hlsl.rfind("void " + name + "_float("));
        std::vector<std::string> arguments;
        for (const std::string_view parameter :
             split(std::string_view(hlsl).substr(open, hlsl.find(')', open) - open), ',')) {
            arguments.push_back(wires.at(std::string(split(parameter, ' ').back())));
        }
        return fmt::format("float4 {0}Out; {0}_float({1});", name, join(arguments, ", "));
    }

    /// Compiles a pixel shader back to GLSL, and draws that.
    [[nodiscard]] Image drawBack(const std::string& includes, const std::string& body,
                                 const std::string& flags = "") const {
        folder.write("graph.hlsl",
                     fmt::format("#define PI 3.14159\n{}\nfloat4 main(float4 pixel : SV_Position) : SV_Target {{\n"
                                 "float2 uv = pixel.xy / float2({}, {}); {} }}\n",
                                 includes, size.width, size.height, body));
        sh("glslangValidator -V -D -e main -S frag --auto-map-bindings -o graph.spv graph.hlsl;"
           "spirv-cross graph.spv --version 330 --no-420pack-extension --output back.frag");
        return pictureOf({"back.frag", flags});
    }
};

TEST_F(HlslExport, CompiledBackItGivesOurValuesAtNegativeCoordinatesToo) {
    for (const Sample& sample : flatSamples()) {
        SCOPED_TRACE(sample.shader);
        const std::string call = callOf("MyNoise", exported(sample, "hlsl", "my-noise.hlsl"));
        const Image back = drawBack("#include \"my-noise.hlsl\"", call + "return MyNoiseOut;");
        EXPECT_LT(shareThatDiffers(pictureOf(sample), back, 2e-3F), 1e-3);
    }
}

TEST_F(HlslExport, AShadertoyShaderIsAskedForItsResolutionOnce) {
    EXPECT_THAT(exported({"toy.frag"}, "hlsl", "toy.hlsl"),
                testing::AllOf(HasSubstr("float3 iResolution"), Not(HasSubstr("uResolution"))));
}

TEST_F(HlslExport, TwoExportsMeetInOneShaderAndEachControlIsAParameter) {
    const std::string call = callOf("Rock", exported({"fbm"}, "hlsl", "rock.hlsl"));
    exported({"negative.frag"}, "hlsl", "cells.hlsl");
    const Image back = drawBack(
        "#include \"rock.hlsl\"\n#include \"cells.hlsl\"\n#include \"rock.hlsl\"",
        call + "float4 cells; Cells_float(uv, 1, 0, cells); Cells_half(uv, 9, float2(-40, -7), cells); return cells;");
    EXPECT_LT(shareThatDiffers(pictureOf({"negative.frag", "--set uSeed=9 --set uCentre=-40,-7"}), back, 2e-3F), 1e-3);
}

TEST_F(HlslExport, ATextureHasTheSamplerNameThatUnityPairsItWith) {
    const std::string text = exported({"pictures.frag"}, "hlsl", "rock.hlsl");
    EXPECT_THAT(text, HasSubstr("Texture2D<float4> Rock_uRock;\nSamplerState samplerRock_uRock;"));
    folder.write("graph.hlsl", text + "float4 main(float2 uv : TEXCOORD0) : SV_Target {" + callOf("Rock", text) +
                                   "return RockOut; }");
    sh("glslangValidator -V -D -e main -S frag --auto-map-bindings -o graph.spv graph.hlsl");
}

TEST_F(HlslExport, ASurfacesInputsAreParametersAndAMatrixIsTakenAsUnityHasIt) {
    folder.write("surface.frag",
                 "// @mesh(sphere)\n#version 330\nin vec3 vPosition; out vec4 c; uniform mat4 modelMatrix;\n"
                 "void main() { c = modelMatrix * vec4(vPosition, 1.0); c.b = gl_FrontFacing ? c.b : 0.0; }");
    exported({"surface.frag"}, "hlsl", "surface.hlsl");
    const Image back =
        drawBack("#include \"surface.hlsl\"", "float4 c; Surface_float(float3(0.1, 0.2, 0.3), "
                                              "float4x4(1,0,0,0.5, 0,1,0,0, 0,0,2,0, 0,0,0,1), true, c); return c;");
    const glm::vec4 colour = pixelAt(back, 5, 5);
    EXPECT_NEAR(colour.r, 0.6, 1e-3);
    EXPECT_NEAR(colour.g, 0.2, 1e-3);
    EXPECT_NEAR(colour.b, 0.6, 1e-3);
}

TEST_F(HlslExport, KeepsTheCommentsWithTheirCode) {
    const std::string text = exported({"perlin"}, "hlsl", "p.hlsl");
    EXPECT_THAT(text, HasSubstr("// Perlin noise: corners hold gradients"));
    EXPECT_THAT(text, HasSubstr("and rises along its gradient.\nfloat P_ramp("));
    EXPECT_THAT(text, testing::ContainsRegex("    // The blend never passes[^\n]*\n    return 1.86"));
    EXPECT_THAT(text, HasSubstr("Cells across the height"));
}

} // namespace
} // namespace noiselab::test
