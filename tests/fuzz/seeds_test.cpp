#include "fuzz/parsers/parsers.hpp"
#include "os/read_file.hpp"
#include "support/draw.hpp"

#include <gtest/gtest.h>

#include <random>

namespace noiselab::fuzz {
namespace {

/// In the order of their names, so that the damage is the same on every machine.
std::map<std::string, std::string> seedsOf(const Parser& parser) {
    std::map<std::string, std::string> seeds;
    for (const auto& file : std::filesystem::directory_iterator(std::filesystem::path(FUZZ_SEEDS) / parser.name)) {
        seeds[file.path().filename()] = test::must(readFile(file)).bytes;
    }
    return seeds;
}

std::string damaged(std::string bytes, std::mt19937& random) {
    for (std::size_t edits = 1 + random() % 3; edits > 0 && !bytes.empty(); --edits) {
        const std::size_t from = random() % bytes.size();
        const std::string piece =
            random() % 4 == 0 ? std::string(1, static_cast<char>(random())) : bytes.substr(from, random() % 12);
        const std::size_t to = random() % bytes.size();
        bytes.replace(to, random() % 2 == 0 ? piece.size() : random() % 8, piece);
    }
    return bytes;
}

class EveryParser : public testing::TestWithParam<Parser> {};

/// A seed that is refused leads a fuzzer nowhere.
TEST_P(EveryParser, AcceptsItsSeeds) {
    const auto seeds = seedsOf(GetParam());
    ASSERT_FALSE(seeds.empty());
    for (const auto& [name, bytes] : seeds) {
        EXPECT_TRUE(GetParam().accepts(bytes)) << name;
    }
}

TEST_P(EveryParser, ReadsADamagedSeedOrSaysWhyNot) {
    std::mt19937 random(1);
    for (const auto& [name, bytes] : seedsOf(GetParam())) {
        // Each damaged command line would print its complaint.
        for (int trial = 0; trial < (name.starts_with("command") ? 0 : 250); ++trial) {
            const std::string input = damaged(bytes, random);
            ASSERT_NO_THROW(GetParam().accepts(input)) << name << " as " << testing::PrintToString(input);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, EveryParser, testing::ValuesIn(parsers),
                         [](const auto& each) { return std::string(each.param.name); });

} // namespace
} // namespace noiselab::fuzz
