#include "base/text.hpp"
#include "course/fixture.hpp"

#include <gmock/gmock.h>

#include <regex>

namespace noiselab::test {
namespace {

std::string shaderShowing(const std::string& value) {
    return R"(#version 330 core
#include <noiselab/noise.glsl>
in vec2 vUv;
out vec4 fragColor;
uniform float uTime;
uniform float uAspect;
uniform float uScale = 3.0;
uniform vec2 uOffset;
uniform uint uSeed;
void main() {
    vec2 p = (vUv - 0.5) * vec2(uAspect, 1.0) * uScale + uOffset;
    vec2 xy = gl_FragCoord.xy;
    fragColor = vec4(vec3()" +
           value + "), 1.0);\n}\n";
}

/// An exercise whose solution shows `valueNoise(p)`.
Result<Exercise> exerciseWithPlan(const std::string& plan, Language language = Language::English) {
    needGl();
    const Course course = must(shippedCourse(
        language, {{"lessons/grid/check.json", plan}, {"lessons/grid/solution.frag", shaderShowing("valueNoise(p)")}}));
    return Exercise::load(course, must(course.find("grid")));
}

/// A pass has the name `passes`.
ExerciseFailure judged(const std::string& check, const std::string& value, Language language = Language::English) {
    const Exercise exercise = must(exerciseWithPlan(R"({"checks": [{"check": )" + check + "}]}", language));
    return must(exercise.check(mustCompile(shaderShowing(value)))).value_or(ExerciseFailure{"passes"});
}

TEST(Checks, EachPassesWhatHasItsPropertyAndNamesWhatLacksIt) {
    struct Case {
        const char* check;
        const char* right;
        const char* wrong;
        const char* failure;
    };
    const Case cases[]{
        {R"("matches")", "valueNoise(p) + 0.005", "valueNoise(p) + 0.02", "unlike-target"},
        {R"("matches", "settings": ["", "uSeed=3"])", "valueNoise(p)", "valueNoise(p, uSeed)", "unlike-target"},
        {R"("matches", "channel": "g")", "0, valueNoise(p), 0", "valueNoise(p), 0, 0", "unlike-target"},
        {R"("matches")", "valueNoise(p)", "valueNoise(p) / floor(vUv.x * 200.0)", "not-a-number"},
        {R"("same", "add": "uOffset=2,0")", "fract(0.5 * p.x)", "fract(0.3 * p.x)", "changed"},
        {R"("same", "add": "time=4", "settings": ["time=1"])", "mod(uTime, 4.0)", "mod(uTime, 3.0)", "changed"},
        {R"("same", "set": "time=4", "settings": ["time=1"])", "mod(uTime, 3.0)", "mod(uTime, 4.0)", "changed"},
        {R"("differs", "set": "uSeed=1")", "valueNoise(p, uSeed)", "valueNoise(p)", "unchanged"},
        {R"("continuous")", "5.0 * abs(p.x - 0.31)", "p.x + 0.03 * step(0.31, p.y)", "jumps"},
        {R"("continuous")", "valueNoise(p)", "valueNoise(p) + 0.1 * whiteNoise(xy)", "jumps"},
        {R"("continuous", "of": "slope")", "valueNoise(p)", "0.1 * abs(p.x - 0.31)", "slope-jumps"},
        {R"("continuous", "of": "curvature")", "0.5 * perlinNoise(p)", "valueNoise(p)", "curvature-jumps"},
        {R"("range")", "vUv.x", "1.1 * vUv.x", "out-of-range"},
        {R"("range", "low": -1)", "1.2 * vUv.x - 0.5", "0.9 * vUv.x", "narrow-range"},
        {R"("mean", "low": 0.45, "high": 0.55)", "vUv.x", "vUv.x * vUv.x", "wrong-mean"},
        {R"("deviation", "low": 0.25)", "vUv.x", "0.5 * vUv.x", "wrong-deviation"},
        {R"("coverage", "threshold": 0.7, "high": 0.35)", "vUv.x", "sqrt(vUv.x)", "wrong-coverage"},
        {R"("tiles")", "periodicValueNoise(4.0 * vUv, ivec2(4), 0u)", "vUv.x", "seam-sideways"},
        {R"("tiles")", "0.5", "periodicValueNoise(4.0 * vUv, ivec2(4, 0), 0u)", "seam-upwards"},
        {R"("unrelated")", "whiteNoise(xy)", "whiteNoise(xy.x + 3.0 * xy.y)", "related"},
        {R"("unrelated")", "whiteNoise(xy)", "fract(whiteNoise(xy.x) + whiteNoise(xy.y))", "mirrored"},
    };
    for (const Case& each : cases) {
        SCOPED_TRACE(each.check);
        EXPECT_EQ(judged(each.check, each.right).message, "") << each.right;
        for (const Language language : {Language::English, Language::Chinese}) {
            const ExerciseFailure failure = judged(each.check, each.wrong, language);
            EXPECT_EQ(failure.name, each.failure) << each.wrong;
            // Every blank is filled, and the sentence ends as that language's do.
            EXPECT_EQ(failure.message.find('{'), std::string::npos) << failure.message;
            EXPECT_THAT(failure.message, testing::EndsWith(language == Language::English ? "." : "。"));
        }
    }
}

TEST(Checks, SayHowLargeAJumpIsAndThatItLiesOnCellBorders) {
    EXPECT_THAT(judged(R"("continuous")", "0.4 * floor(p.x) + 0.1 * p.y").message,
                testing::HasSubstr("jumps, by up to 0.4. It happens at cell borders"));
    EXPECT_THAT(judged(R"("continuous", "of": "slope")", "0.35 * abs(p.x - 0.4)").message,
                testing::HasSubstr("jumps, by up to 0.7, which shows as a crease. It is worst near p = (0.3"));
}

TEST(Checks, SayThatAnAnswerIsWrongOnlyBelowZero) {
    EXPECT_THAT(judged(R"("matches")", "valueNoise(abs(p))").message, testing::HasSubstr("x or y is negative"));
    EXPECT_THAT(judged(R"("matches")", "valueNoise(-p)").message, testing::Not(testing::HasSubstr("negative")));
}

TEST(Checks, GiveTheMaskThePlaceAndTheSettingOfAFailure) {
    const ExerciseFailure failure = judged(
        R"("matches", "size": [100, 50], "settings": ["", "time=2;uSeed=4"], "advice": {"en": "Look.", "zh": "看。"})",
        "valueNoise(p) + uTime * max(0.0, 0.2 - distance(vUv, vec2(0.75, 0.25)))", Language::Chinese);
    EXPECT_EQ(failure.advice, "看。");
    EXPECT_EQ(failure.setting.time, 2);
    EXPECT_EQ(failure.setting.parameters.at("uSeed"), glsl::Value{4});
    const glm::dvec2 place = failure.worstPlace.value_or(glm::dvec2(0));
    EXPECT_NEAR(place.x, 0.75, 0.02);
    EXPECT_NEAR(place.y, 0.25, 0.02);
    ASSERT_EQ(failure.mask.size, (Size{100, 50}));
    EXPECT_GT(failure.mask.at(70, 10), 0);
    EXPECT_EQ(failure.mask.at(70, 40), 0);
}

TEST(Checks, IgnoreALearnersOwnDefaultsButNeedTheUniformsTheySet) {
    const Exercise exercise = must(exerciseWithPlan(R"({"settings": ["uSeed=2"], "checks": [{"check": "matches"}]})"));
    const auto nameAfter = [&](const char* old, const char* replacement) {
        const std::string answer = std::regex_replace(shaderShowing("valueNoise(p)"), std::regex(old), replacement);
        return must(exercise.check(mustCompile(answer))).value_or(ExerciseFailure{"passes"}).name;
    };
    EXPECT_EQ(nameAfter("uScale = 3", "uScale = 9"), "passes");
    EXPECT_EQ(nameAfter("uniform uint uSeed;", ""), "control-missing");
}

TEST(Checks, ATeachersMistakeIsNamed) {
    const std::pair<const char*, const char*> mistakes[]{
        {"{\n\"checks\": [,", "line 2"},
        {"[]", "an object"},
        {"{}", "'checks' not found"},
        {R"({"checks": []})", "at least one check"},
        {R"({"settings": [], "checks": [{"check": "range"}]})", "at least one entry"},
        {R"({"checks": [{"check": "range"}, {"check": "matchs"}]})", "check 2: there is no check 'matchs'"},
        {R"({"checks": [{"check": "matches", "tolerence": 1}]})", "did you mean 'tolerance'"},
        {R"({"checks": [{"check": "tiles", "low": 1}]})", "no option 'low'"},
        {R"({"checks": [{"check": "range", "low": "none"}]})", "must be number"},
        {R"({"checks": [{"check": "range", "low": 2}]})", "less than"},
        {R"({"checks": [{"check": "same"}]})", "either"},
        {R"({"checks": [{"check": "range", "size": [0, 9]}]})", "from 16 to 2048"},
        {R"({"checks": [{"check": "range", "settings": ["uGone=1"]}]})", "no control 'uGone'"},
        {R"({"checks": [{"check": "range", "settings": ["play"]}]})", "only controls and the time"},
    };
    for (const auto& [plan, cause] : mistakes) {
        const auto exercise = exerciseWithPlan(plan);
        EXPECT_THAT(exercise ? "" : describe(exercise.errors()),
                    testing::AllOf(testing::HasSubstr("check.json: error"), testing::HasSubstr(cause)));
    }
}

TEST(Checks, HaveTheSameBlanksInBothLanguages) {
    const auto blanksOf = [](std::string_view sentence) {
        std::set<std::string_view> blanks;
        for (const std::string_view piece : split(sentence, '{')) {
            blanks.insert(piece.substr(0, piece.find('}') + 1));
        }
        return blanks;
    };
    const std::string messages = bytesOf(must(shippedCourse()).source.assets / "lessons/messages.tsv");
    for (const std::string_view line : split(messages, '\n')) {
        if (!line.empty() && !line.starts_with('#')) {
            const auto columns = split(line, '\t');
            ASSERT_EQ(columns.size(), 3) << line;
            EXPECT_EQ(blanksOf(columns[1]), blanksOf(columns[2])) << line;
        }
    }
}

} // namespace
} // namespace noiselab::test
