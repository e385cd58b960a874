#include "base/text.hpp"
#include "os/read_file.hpp"
#include "port/porting.hpp"

#include <unistd.h>

namespace noiselab::test {
namespace {

class ThreeJsExport : public Porting {
protected:
    static constexpr int columns = 4;

    /// Has the page take three.js from the installed package, which must be of the version that it asks for.
    void useLocalThree(const std::string& file) const {
        const std::string page = folder.read(file);
        const std::size_t start = page.find("https://");
        const std::string address = page.substr(start, page.find("/build/", start) - start);
        const std::string version = address.substr(address.find('@') + 1);
        ASSERT_THAT(must(readFile(THREE_FOLDER "/package.json")).bytes, HasSubstr("\"version\": \"" + version + "\""));
        folder.write(file, replaceAll(page, address, "file://" THREE_FOLDER));
    }

    std::string chromium(const std::string& arguments) const {
        return sh(fmt::format("HOME=$PWD chromium --headless {} --user-data-dir=profile --no-first-run --disable-sync "
                              "--disable-background-networking --disable-component-update --no-proxy-server "
                              "--host-resolver-rules='MAP * ~NOTFOUND' "
                              "--use-angle=swiftshader --enable-unsafe-swiftshader --allow-file-access-from-files "
                              "--hide-scrollbars --enable-logging=stderr --virtual-time-budget=20000 {}",
                              geteuid() == 0 ? "--no-sandbox" : "", arguments));
    }

    /// Shows the pages side by side, since a browser takes long to start.
    void expectOurPictures(const std::vector<Sample>& samples, double mostDiffering) const {
        std::string frames = "<!doctype html><body style='margin:0'>";
        for (int index = 0; index < std::ssize(samples); ++index) {
            const std::string file = fmt::format("{}.html", index);
            exported(samples[index], "threejs", file);
            useLocalThree(file);
            frames += fmt::format("<iframe src='{}#{}' width={} height={} "
                                  "style='border:0;position:absolute;left:{}px;top:{}px'></iframe>",
                                  file, time, size.width, size.height, index % columns * size.width,
                                  index / columns * size.height);
        }
        folder.write("all.html", frames);
        const std::string log = chromium("--window-size=800,800 --screenshot=all.png all.html");
        EXPECT_THAT(log, testing::AllOf(Not(HasSubstr("Uncaught")), Not(HasSubstr("THREE."))));
        const Image all = readPng(folder / "all.png");
        for (int index = 0; index < std::ssize(samples); ++index) {
            Image shown(size, {});
            const int bottom = all.size().height - (index / columns + 1) * size.height;
            for (int y = 0; y < size.height; ++y) {
                std::ranges::copy(all.row(bottom + y).subspan(index % columns * shown.rowBytes(), shown.rowBytes()),
                                  shown.row(y).begin());
            }
            EXPECT_LT(shareThatDiffers(pictureOf(samples[index]), shown, 4.0F / 255), mostDiffering)
                << samples[index].shader;
        }
    }
};

TEST_F(ThreeJsExport, ChromiumDrawsOurPicture) {
    sh("noiselab bake --size 64 --depth 16 -o deep.png; noiselab bake --size 16x64 --cells 2 -o column.png");
    std::vector<Sample> samples = flatSamples();
    samples.insert(samples.end(), {{"pictures.frag"},
                                   {"pictures.frag", "--texture uRock=deep.png --wrap uRock=mirror"},
                                   {"trail.frag"},
                                   {"two_readers.json"},
                                   {"volume.frag", "--texture uCloud=column.png"},
                                   {"baked"}});
    expectOurPictures(samples, 0.005);
}

// Browsers place their samples otherwise, so edges differ.
TEST_F(ThreeJsExport, ChromiumDrawsOurPictureOfAMesh) {
    expectOurPictures({{"displacement", "--set uContours=0 --density 48"},
                       {"spaces"},
                       {"toy.frag", "--mesh torus --lit --camera 10,50,3 --turntable 5"},
                       {"negative.frag", "--mesh terrain --relief 0.05 --density 32"}},
                      0.04);
}

TEST_F(ThreeJsExport, CommentsAndNamesStayText) {
    const std::string comment = "// </script><script>document.body.id = 'ran'</script> <!-- <script> `; "
                                "${document.body.id = 'ran'} \\n {{data}}";
    folder.write("a.frag",
                 shaderOf("vec4(0, 1, 0, 1)", "\n" + comment + "\n/*\n#include <gone>\n*/ // \xb1\x60\xb1\x5c\n"));
    const std::string file = "<img src=x onerror=document.body.id=1>&amp;.html";
    sh("noiselab export a.frag --to threejs -o '" + file + "'; mv '" + file + "' page.html");
    useLocalThree("page.html");
    folder.write("page.html",
                 replaceAll(folder.read("page.html"), "const heldAt",
                            "console.log(document.title, passes[0].material.fragmentShader);\nconst heldAt"));

    const std::string log = chromium("--screenshot=page.png --dump-dom \"file://$PWD/page.html#0\"");
    EXPECT_THAT(log, HasSubstr("\"" + file.substr(0, file.size() - 5)));
    EXPECT_THAT(log, HasSubstr(comment));
    EXPECT_THAT(log, HasSubstr("<body>"));
    EXPECT_EQ(pixelAt(readPng(folder / "page.png"), 20, 300), glm::vec4(0, 1, 0, 1));
}

} // namespace
} // namespace noiselab::test
