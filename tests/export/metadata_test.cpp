#include "fixture.hpp"

#include "image/png_chunks.hpp"
#include "output/metadata/reopen_picture.hpp"

#include <fmt/format.h>

namespace noiselab::test {
namespace {

class Metadata : public InFolder {
protected:
    /// As much of a PNG as its memory needs.
    void forge(const std::string& name, const std::string& json) const {
        Bytes file(pngSignature.begin(), pngSignature.end());
        appendPngText(file, {"noiselab", json});
        folder.write(name, std::string(file.begin(), file.end()));
    }

    void forgeWithSource(const std::string& name, const std::string& source) const {
        const PictureMetadata metadata{.file = "a.frag", .sources = {{"a.frag", source}}, .size = {4, 4}};
        forge(name, toPngText(metadata).text);
    }
};

TEST_F(Metadata, AChaptersPictureComesBackAnywhere) {
    sh("noiselab render fbm --size 48x32 --time 2.5 --set uScale=3.3 --set uSeed=4000000000 --set uBase=voronoi "
       "--depth 16 --channels rgba --supersample 2 -o a.png; mkdir far; mv a.png far; noiselab render far/a.png -o "
       "b.png");
    EXPECT_TRUE(sameBytes("far/a.png", "b.png"));
    EXPECT_EQ(must(reopenPicture(folder / "b.png")).metadata.lesson, "fbm");
}

TEST_F(Metadata, EverythingThatAPictureDependsOnComesBack) {
    folder.write("a.frag",
                 "#iChannel1 \"builtin:keyboard\"\nvoid mainImage(out vec4 c, in vec2 p) {\n"
                 "c = fract(TINT * texture(iChannel0, p / 7.0) + iMouse / 9.0 + iDate / 7.0 + float(iFrame) / 11.0 "
                 "+ iTimeDelta + 0.3 * texelFetch(iChannel1, ivec2(65, 0), 0)); }");
    sh("noiselab bake --size 8 -o t.png");
    const Words flags{"-D TINT=0.5",
                      "--texture iChannel0=t.png",
                      "--filter iChannel0=nearest",
                      "--wrap iChannel0=mirror",
                      "--time 1 --fps 7",
                      "--frame 3",
                      "--drag 0.5,0.2,0.3,0.4,1,0",
                      "--date 2020,1,2,3",
                      "--keys-held 65"};
    sh(fmt::format("noiselab render a.frag --size 16 -o a.png {}; noiselab render a.png -o b.png",
                   fmt::join(flags, " ")));
    EXPECT_TRUE(sameBytes("a.png", "b.png"));
}

TEST_F(Metadata, FlagsOverrideWhatIsRemembered) {
    folder.write("a.frag", shaderOf("uA, uB, uTime, C", "uniform float uA, uB;"));
    sh("noiselab render a.frag --size 4 --set uA=0.2 --set uB=0.4 --time 0.6 -D C=0.0 --channels rgba -o a.png;"
       "noiselab render a.png --size 9x5 --set uB=1 --time 0.8 -D C=0.4 -o b.png; noiselab render a.png -o c.jpg");
    EXPECT_EQ(png("b.png").size(), (Size{9, 5}));
    EXPECT_EQ(pixelAt(png("b.png"), 0, 0), glm::vec4(0.2F, 1, 0.8F, 0.4F));
}

TEST_F(Metadata, HoldsNoSourceUnlessAskedAndNeverAFolder) {
    const std::string home = (folder / "private").string();
    folder.write("private/lib/tint.glsl", "#include \"../hidden/tint.glsl\"\nfloat tint() { return deeper; }");
    folder.write("private/hidden/tint.glsl", "const float deeper = 0.25; // \xd6\xd0\xce\xc4");
    folder.write("private/more/noise.glsl", "const float own = 0.5;");
    folder.write(
        "private/a.frag",
        shaderOf("tint() * own, texture(uNamed, vUv).r * texture(uChosen, vUv).r, valueNoise(vUv * 5.0), 1",
                 fmt::format("#include \"{0}/lib/tint.glsl\"\n#include <noise.glsl>\n#include <noiselab/noise.glsl>\n"
                             "#if 0\n#include \"{0}/unused.glsl\"\n#endif\n"
                             "uniform sampler2D uNamed; // {0}/t.png\nuniform sampler2D uChosen;",
                             home)));
    const std::string render =
        fmt::format("noiselab render {0}/a.frag -I {0}/more --texture uChosen={0}/t.png --size 16 -o ", home);
    sh("noiselab bake --size 8 -o private/t.png; " + render + "plain.png; " + render + "full.png --embed-source");
    EXPECT_THAT(folder.read("plain.png"), testing::AllOf(HasSubstr("a.frag"), Not(HasSubstr("deeper"))));
    EXPECT_THAT(folder.read("full.png"), HasSubstr("deeper"));
    for (const char* folderName : {"private", "hidden", "lib/", "more", "noiselab-test", "shaders"}) {
        EXPECT_THAT(folder.read("plain.png") + folder.read("full.png"), Not(HasSubstr(folderName)));
    }
    sh("mv private/t.png .; rm -r private; noiselab render full.png --embed-source -o again.png");
    EXPECT_TRUE(sameBytes("full.png", "again.png"));
}

TEST_F(Metadata, EmbedsPassesAndShadertoyExports) {
    folder.write("from/passes/grow.glsl", feedbackShader());
    folder.write("from/a.frag",
                 "#iChannel0 \"file://passes/grow.glsl\"\n"
                 "void mainImage(out vec4 c, in vec2 p) { c = texelFetch(iChannel0, ivec2(p), 0).gbra; }");
    folder.write("from/b.json", R"({"renderpass": [{"type": "image", "name": "Image", "inputs": [],
        "code": "void mainImage(out vec4 c, in vec2 p) { c = vec4(p / 8.0, iTime, 1); }"}]})");
    sh("for name in a.frag b.json; do noiselab render from/$name --size 8 --time 0.1 --embed-source -o $name.png; done;"
       "rm -r from; for name in a.frag b.json; do noiselab render $name.png --embed-source -o $name.again.png; done");
    EXPECT_TRUE(sameBytes("a.frag.png", "a.frag.again.png"));
    EXPECT_TRUE(sameBytes("b.json.png", "b.json.again.png"));
}

TEST_F(Metadata, SaysWhenTheShaderHasChangedOrIsGone) {
    folder.write("a.frag", shaderOf("0.5"));
    sh("noiselab render a.frag --size 4 -o a.png");
    folder.write("a.frag", shaderOf("0.5", "// Only a comment."));
    EXPECT_EQ(sh("noiselab render a.png -o b.png"), "");
    folder.write("a.frag", shaderOf("0.6"));
    EXPECT_THAT(sh("noiselab render a.png -o b.png"), HasSubstr("a.frag has changed"));
    sh("rm a.frag");
    expectRefusal("noiselab render a.png -o b.png", 1, "a.frag, which is not beside it");
}

TEST_F(Metadata, AStrangersPictureCannotNameAFileOutsideItsFolder) {
    folder.write("secret.frag", shaderOf("1"));
    sh("noiselab bake --size 4 --cells 2 -o secret.png; mkdir in; ln -s ../secret.frag in/link.frag");
    const std::map<std::string, std::string> attempts{
        {R"("file": "../secret.frag")", "has a folder"},
        {fmt::format(R"("file": "{}")", (folder / "secret.frag").string()), "has a folder"},
        {R"("lesson": "../bake/bake")", "has a folder"},
        {R"("file": "link.frag")", "a link out of its folder"},
        {R"("lesson": "fbm", "textures": [{"sampler": "a", "picture": "../secret.png"}])", "has a folder"},
        {R"("lesson": "fbm", "defines": ["A\n#include \"/secret\""])", "several lines"},
    };
    for (const auto& [fields, words] : attempts) {
        forge("in/a.png", R"({"version": 1, "size": "4x4", )" + fields + "}");
        expectRefusal("noiselab render in/a.png -o out.png", 1, words);
    }
}

TEST_F(Metadata, AnEmbeddedSourceCannotReadOutsideItsFolder) {
    folder.write("secret.frag", shaderOf("1"));
    sh("noiselab bake --size 4 --cells 2 -o secret.png");
    for (const std::string& up : {std::string("../"), std::string("../../"), (folder / "").string()}) {
        forgeWithSource("in/a.png", "#include \"" + up + "secret.frag\"\n");
        expectRefusal("noiselab render in/a.png -o out.png", 1, "cannot find the included file");
        forgeWithSource("in/a.png", shaderOf("texture(uT, vUv)", "uniform sampler2D uT; // " + up + "secret.png"));
        expectRefusal("noiselab render in/a.png -o out.png", 1, "secret.png: no such file");
    }
    // What the user names is another matter.
    sh("noiselab render in/a.png --texture uT=secret.png -o out.png");
    EXPECT_EQ(pixelAt(png("out.png"), 1, 2).r, pixelAt(png("secret.png"), 1, 2).r);
}

TEST_F(Metadata, DamagedNewerOrAbsentMemoryIsAClearError) {
    const std::map<std::string, std::string> memories{
        {R"({"version": 3})", "version 3"},
        {R"({"version": 1e22})", "version 2147483647"},
        {R"({"version": 1, "size": "4x4"})", "names no shader"},
        {R"({"version": 1, "size": "4x4", "lesson": "future"})", "'future'"},
        {R"({"version": 1, "size": "0x4", "lesson": "fbm"})", "out of range"},
        {R"({"version": 1, "size": "4x4", "lesson": "fbm", "inputs": {"fps": "0"}})", "out of range"},
        {R"({"version": 1, "size": 4, "lesson": "fbm"})", "not in the form"},
        {R"({"version": 1, "si)", "cut off"},
        {std::string(200000, '[') + std::string(200000, ']'), "nest at most"},
    };
    for (const auto& [json, words] : memories) {
        forge("a.png", json);
        expectRefusal("noiselab render a.png -o out.png", 1, words);
    }
    sh("noiselab bake --size 4 --cells 2 -o whole.png");
    const std::string whole = folder.read("whole.png");
    for (std::size_t length = 0; length < whole.find("IDAT") - 4; ++length) {
        ASSERT_EQ(readMetadata(whole.substr(0, length)).firstError().name, "no-memory");
    }
}

TEST_F(Metadata, KnowsItsTexturesAndItsMeshFromOthersOfTheSameName) {
    folder.write("a.frag", shaderOf("texture(t, vUv) * texture(u, vUv)",
                                    "uniform sampler2D t;\nuniform sampler2D u; // b.png\n"));
    folder.write("other/m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    folder.write("m.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 3\n");
    sh("noiselab bake --size 16 -o other/a.png; noiselab bake --size 16 --seed 1 -o a.png; cp a.png b.png;"
       "noiselab render a.frag --texture t=other/a.png --mesh other/m.obj --size 16 -o made.png");
    expectRefusal("noiselab render made.png --mesh other/m.obj -o again.png", 1, "--texture t=FILE");
    expectRefusal("noiselab render made.png --texture t=other/a.png -o again.png", 1, "another mesh");
    sh("cp other/* .; noiselab render made.png -o again.png");
    EXPECT_TRUE(sameBytes("made.png", "again.png"));

    sh("cp a.png b.png");
    expectRefusal("noiselab render made.png -o again.png", 1, "--texture u=FILE");
    sh("noiselab render made.png --texture u=b.png -o again.png");
}

TEST_F(Metadata, NoticesAChangedHintThatChangesThePicture) {
    folder.write("a.frag", shaderOf("vUv, 0, 1", "\n// @mesh(cube) @backdrop(1, 0, 0)\n"));
    sh("noiselab render a.frag --size 16 -o a.png; sed -i 's/@mesh/A cube: &/' a.frag");
    EXPECT_EQ(sh("noiselab render a.png -o b.png"), "");
    EXPECT_THAT(sh("sed -i 's/(1, 0, 0)/(0, 0, 1)/' a.frag; noiselab render a.png -o b.png"), HasSubstr("has changed"));
}

TEST_F(Metadata, AWatchInAnotherPassThanTheOneAskedForIsRefused) {
    expectRefusal("noiselab render baked --pass BUFFER_0 --watch n --size 16 -o a.exr", 1, "another pass");
    sh("noiselab render baked --pass Image --watch n --size 16 -o a.exr");
}

} // namespace
} // namespace noiselab::test
