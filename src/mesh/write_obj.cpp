#include "mesh/write_obj.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace noiselab {
namespace {

class ObjWriter {
public:
    void add(const std::string& name, Mesh mesh) {
        const std::vector<std::uint32_t> first = firstAtSamePosition(mesh.vertices);
        const auto isLost = [&](std::uint32_t index) {
            const glm::vec3 position = mesh.vertices[index].position;
            return !std::isfinite(position.x + position.y + position.z);
        };
        std::erase_if(mesh.triangles, [&](const MeshTriangle& triangle) {
            const auto [a, b, c] = triangle;
            return first[a] == first[b] || first[b] == first[c] || first[c] == first[a] ||
                   std::ranges::any_of(triangle, isLost);
        });
        if (mesh.triangles.empty()) {
            return;
        }
        fillMissingNormals(mesh);
        write("o {}\n", name);

        // OBJ's numbers start at 1, so 0 stands for one that is not written yet.
        std::vector<std::size_t> positionOf(first.size());
        std::vector<std::size_t> uvOf(first.size());
        for (const MeshTriangle& triangle : mesh.triangles) {
            for (const std::uint32_t index : triangle) {
                const auto& [p, normal, uv] = mesh.vertices[index];
                if (positionOf[first[index]] == 0) {
                    positionOf[first[index]] = ++positions_;
                    write("v {:.6f} {:.6f} {:.6f}\nvn {:.4f} {:.4f} {:.4f}\n", p.x, p.y, p.z, normal.x, normal.y,
                          normal.z);
                }
                if (uvOf[index] == 0) {
                    uvOf[index] = ++uvs_;
                    write("vt {:.6f} {:.6f}\n", uv.x, uv.y);
                }
            }
        }
        for (const auto& [a, b, c] : mesh.triangles) {
            write("f {0}/{1}/{0} {2}/{3}/{2} {4}/{5}/{4}\n", positionOf[first[a]], uvOf[a], positionOf[first[b]],
                  uvOf[b], positionOf[first[c]], uvOf[c]);
        }
    }

    [[nodiscard]] std::string text() const { return fmt::to_string(text_); }

private:
    template <typename... Args>
    void write(fmt::format_string<Args...> form, Args&&... args) {
        fmt::format_to(fmt::appender(text_), form, std::forward<Args>(args)...);
    }

    fmt::memory_buffer text_;
    std::size_t positions_ = 0;
    std::size_t uvs_ = 0;
};

} // namespace

std::string writeObj(std::vector<NamedMesh> objects) {
    ObjWriter writer;
    for (NamedMesh& object : objects) {
        writer.add(object.name, std::move(object.mesh));
    }
    return writer.text();
}

} // namespace noiselab
