#pragma once

#include "glsl/debug/hooks.hpp"
#include "glsl/debug/site_table.hpp"
#include "glsl/debug/subject.hpp"

#include <functional>

namespace noiselab::glsl {

/// Where a site's code goes, and how that code reads the site's value.
struct Anchor {
    enum class Place : std::uint8_t {
        /// The value is the expression's.
        Value,
        /// The value is `text`.
        AfterExpression,
        BeforeExpression,
        BeforeStatement,
        AfterStatement,
        AfterGlobal,
    };

    /// An index into `SiteTable::sites`.
    std::size_t site = 0;
    Place place = Place::Value;
    ExpressionId expression = 0;
    const Statement* statement = nullptr;
    const Declaration* global = nullptr;
    /// Unknown if the site has no value.
    Type type;
    /// For `Value`, it is added to the expression's value: `a++` gives the old value, and the new one is `+ 1`.
    std::string text;
    /// False in a function that nothing calls.
    bool runs = true;
};

/// Adds the subject's sites to `table`, and returns an anchor for each.
[[nodiscard]] std::vector<Anchor> findSites(const Subject& subject, SiteTable& table);

/// Makes an expression from an expression for a site's value. That is empty if the site has no value.
using SiteAction = std::function<std::string(const std::string& value)>;

/// Runs an action each time that the site runs.
void attach(const Anchor& anchor, const SiteAction& action, Hooks& hooks);

} // namespace noiselab::glsl
