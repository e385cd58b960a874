#include "desktop/place_file.hpp"

#include "support/process.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

namespace noiselab::test {
namespace {

Point uncoveredPointOf(Area quad) {
    return quad.at(0.9, 0.4);
}

} // namespace

std::vector<Area> PlaceFile::find(std::string_view name) const {
    std::vector<Area> found;
    const Point window = desktop_->windowArea().corner;
    std::ifstream file(path_);
    Area area;
    std::string path;
    while (file >> area.corner.x >> area.corner.y >> area.size.width >> area.size.height) {
        std::getline(file.ignore(), path);
        if (path == name || path.ends_with("/" + std::string(name))) {
            found.push_back({{window.x + area.corner.x, window.y + area.corner.y}, area.size});
        }
    }
    return found;
}

Area PlaceFile::waitFor(std::string_view name) const {
    // A dialog finds its size over its first frames.
    constexpr int enoughLooks = 4;
    std::vector<Area> found;
    int equalLooks = 0;
    const bool still = eventually([&] {
        const std::vector<Area> before = std::exchange(found, find(name));
        equalLooks = found.size() == 1 && found == before ? equalLooks + 1 : 0;
        return equalLooks == enoughLooks;
    });
    if (!still) {
        std::ostringstream message;
        message << found.size() << " controls are called " << name << ", among:\n" << std::ifstream(path_).rdbuf();
        throw std::runtime_error(message.str());
    }
    return found.front();
}

Point PlaceFile::onQuad() const {
    return uncoveredPointOf(waitFor("quad"));
}

bool PlaceFile::quadShows(Rgb colour, int tolerance) const {
    return eventually([&] {
        const std::vector<Area> quads = find("quad");
        return !quads.empty() && near(desktop_->pixel(uncoveredPointOf(quads.front())), colour, tolerance);
    });
}

Point PlaceFile::inCode(int line, int column) const {
    const Area firstColumn = waitFor("code/line " + std::to_string(line));
    return {firstColumn.centre().x + (column - 1) * firstColumn.size.width, firstColumn.centre().y};
}

} // namespace noiselab::test
