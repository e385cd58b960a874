#pragma once

#include "glsl/service/analysis.hpp"
#include "lsp/positions.hpp"

#include <map>

namespace noiselab::lsp {

/// The texts that the editor has open, which stand in for their files, and the shaders that they belong to.
class Documents {
public:
    struct Document {
        std::string uri;
        /// As the editor spells it, which is where its includes are looked for first.
        std::filesystem::path path;
        std::string text;
        int version = 0;
        /// With this document as the entry. It is empty while it is out of date.
        std::optional<service::Analysis> analysis;
    };

    explicit Documents(glsl::TranslateOptions options);

    void open(const std::string& uri, std::string text, int version);
    /// Applies the protocol's `contentChanges`: all of them, or none if one is malformed.
    void change(const std::string& uri, const Json& changes, int version);
    void close(const std::string& uri);
    /// Call this when files on the disk may have changed.
    void forgetAnalyses();

    /// By their real paths.
    [[nodiscard]] const std::map<std::filesystem::path, Document>& all() const { return documents_; }
    [[nodiscard]] static std::filesystem::path realPathOf(const std::string& uri);
    [[nodiscard]] std::string uriOf(const std::filesystem::path& realPath) const;
    [[nodiscard]] Positions positionsIn(const service::Analysis& analysis, const std::filesystem::path& realPath) const;

    /// Sees an open document through the largest open shader that uses it, which may be itself.
    [[nodiscard]] service::Analysis analysisOf(const std::filesystem::path& realPath);
    /// Each open shader that uses the file, with that as its edited file. Shaders that are part of another are left
    /// out.
    [[nodiscard]] std::vector<service::Analysis> shadersUsing(const std::filesystem::path& realPath);

private:
    [[nodiscard]] Result<FileContents> read(const std::filesystem::path& path) const;
    [[nodiscard]] std::filesystem::path entryOf(const Document& document) const;
    [[nodiscard]] std::vector<service::Analysis> analysesUsing(const std::filesystem::path& realPath);

    service::AnalysisRequest request_;
    std::map<std::filesystem::path, Document> documents_;
};

} // namespace noiselab::lsp
