#include "output/jobs/inspection_text.hpp"

#include "analysis/channel_view.hpp"
#include "base/unicode.hpp"

#include <nlohmann/json.hpp>

namespace noiselab {
namespace {

constexpr std::array<std::pair<const char*, double ChannelStatistics::*>, 4> reportedStatistics{
    {{"min", &ChannelStatistics::min},
     {"max", &ChannelStatistics::max},
     {"mean", &ChannelStatistics::mean},
     {"stddev", &ChannelStatistics::deviation}}};

std::vector<double> ofEachChannel(const Statistics& statistics, double ChannelStatistics::*member) {
    std::vector<double> values;
    values.reserve(statistics.channels.size());
    for (const ChannelStatistics& channel : statistics.channels) {
        values.push_back(channel.count > 0 ? channel.*member : missingValue);
    }
    return values;
}

std::string tableRow(std::string_view label, const auto& cells) {
    std::string row = fmt::format("{:<10}", label);
    for (const auto& cell : cells) {
        if constexpr (std::is_same_v<decltype(cell), const double&>) {
            // A NaN's sign means nothing.
            row += fmt::format(" {:>14.7g}", std::isnan(cell) ? missingValue : cell);
        } else {
            row += fmt::format(" {:>14}", cell);
        }
    }
    return row + '\n';
}

std::string requestedTables(const InspectReport& report) {
    const InspectQuery& query = report.query;
    std::string text;
    if (query.coverageThreshold) {
        text += fmt::format("\ncoverage   {:.4g}% above {}\n", 100 * report.coverage, *query.coverageThreshold);
    }
    if (const auto& [low, high, counts] = report.histogram; !counts.empty()) {
        text += '\n' + tableRow("histogram", std::array{"from", "to", "pixels"});
        const double width = (high - low) / static_cast<double>(counts.size());
        for (std::size_t bin = 0; bin < counts.size(); ++bin) {
            const double from = low + width * static_cast<double>(bin);
            const std::array cells{fmt::format("{:.7g}", from), fmt::format("{:.7g}", from + width),
                                   std::to_string(counts[bin])};
            text += tableRow(std::to_string(bin), cells);
        }
    }
    text += query.slice ? '\n' + tableRow("slice", std::array{"value", "slope"}) : "";
    for (std::size_t i = 0; i < report.slice.values.size(); ++i) {
        text += tableRow(std::to_string(i), std::array{report.slice.values[i], report.slice.slopes[i]});
    }
    text += query.spectrum ? '\n' + tableRow("cycles", std::array{"power"}) : "";
    for (std::size_t cycles = 0; cycles < report.radialSpectrum.size(); ++cycles) {
        text += tableRow(std::to_string(cycles), std::array{report.radialSpectrum[cycles]});
    }
    return text;
}

} // namespace

std::string reportAsText(const InspectReport& report) {
    const Statistics& statistics = report.statistics;
    std::string text = fmt::format("size       {}x{}\n", report.size.width, report.size.height);
    if (const auto& watched = report.watched) {
        const Location& where = watched->location;
        text += printable(fmt::format("watch      {} {}, in {}{}", glsl::nameOf(watched->type), watched->watch.name,
                                      where.file, where.line > 0 ? fmt::format(":{}", where.line) : "")) +
                '\n';
    }
    const std::string_view letters = report.watched ? "xyzw" : "rgba";
    text += tableRow("", letters.substr(0, statistics.channels.size()));
    for (const auto& [name, member] : reportedStatistics) {
        text += tableRow(name, ofEachChannel(statistics, member));
    }
    if (report.query.pixel) {
        text += report.pixel.empty() ? "pixel      unreached\n" : tableRow("pixel", report.pixel);
    }
    text += fmt::format("nan        {}\ninf        {}\n", statistics.nan, statistics.infinite);
    text += report.watched ? fmt::format("unreached  {}\n", statistics.unreached) : "";
    return text + requestedTables(report);
}

std::string reportAsJson(const InspectReport& report) {
    using ReportJson = nlohmann::ordered_json;
    const InspectQuery& query = report.query;
    ReportJson json;
    json["size"] = {report.size.width, report.size.height};
    for (const auto& [name, member] : reportedStatistics) {
        json[name] = ofEachChannel(report.statistics, member);
    }
    json["nan"] = report.statistics.nan;
    json["inf"] = report.statistics.infinite;
    if (const auto& watched = report.watched) {
        json["unreached"] = report.statistics.unreached;
        json["watch"] = {{"name", watched->watch.name},
                         {"type", glsl::nameOf(watched->type)},
                         {"file", watched->location.file},
                         {"line", watched->location.line}};
    }
    if (report.faults) {
        constexpr std::array kinds{"nan", "inf", "undefined"};
        json["faults"] = ReportJson::array();
        for (const Fault& fault : *report.faults) {
            json["faults"].push_back({{"kind", kinds.at(static_cast<std::size_t>(fault.kind))},
                                      {"file", fault.location.file},
                                      {"line", fault.location.line},
                                      {"message", fault.message.text()},
                                      {"pixels", fault.pixels},
                                      {"example", {fault.example.x, fault.example.y}}});
        }
    }
    if (query.pixel) {
        json["pixel"] = report.pixel.empty() ? ReportJson() : ReportJson(report.pixel);
    }
    if (query.coverageThreshold) {
        json["coverage"] = report.coverage;
    }
    if (query.histogramBins) {
        json["histogram"] = {
            {"low", report.histogram.low}, {"high", report.histogram.high}, {"counts", report.histogram.counts}};
    }
    if (query.slice) {
        json["slice"] = {{"values", report.slice.values}, {"slopes", report.slice.slopes}};
    }
    if (query.spectrum) {
        json["spectrum"] = report.radialSpectrum;
    }
    return json.dump(-1, ' ', /*ensure_ascii=*/true, ReportJson::error_handler_t::replace) + '\n';
}

} // namespace noiselab
