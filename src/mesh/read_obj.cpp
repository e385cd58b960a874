#include "mesh/read_obj.hpp"

#include "base/text.hpp"
#include "mesh/obj_lines.hpp"
#include "mesh/triangulate.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <istream>
#include <limits>

namespace noiselab {
namespace {

Diagnostic tooManyTriangles() {
    return error("obj-too-large", "a mesh may have at most {} triangles", maxObjTriangles);
}

/// Counts lines by their first letters. This is much faster than parsing, so a huge file is refused at once.
Status checkLineCounts(std::string_view bytes) {
    constexpr std::size_t shortestLine = std::string_view("vt 0\n").size();
    if (bytes.size() < shortestLine * maxObjVertices) {
        return {};
    }
    std::size_t faces = 0;
    std::size_t positions = 0;
    std::size_t uvs = 0;
    std::size_t normals = 0;
    while (!bytes.empty()) {
        const std::string_view line = takeLine(bytes);
        const std::string_view start = line.substr(std::min(line.find_first_not_of(" \t"), line.size()), 2);
        if (start.starts_with('f')) {
            ++faces;
        } else if (start == "vt") {
            ++uvs;
        } else if (start == "vn") {
            ++normals;
        } else if (start.starts_with('v')) {
            ++positions;
        }
        if (faces > maxObjTriangles) {
            return tooManyTriangles();
        }
        if (std::max({positions, uvs, normals}) > maxObjVertices) {
            return error("obj-too-large", "a mesh may have at most {} vertices", maxObjVertices);
        }
    }
    return {};
}

/// The things of one kind that faces refer to by number.
template <typename Item>
struct ObjList {
    Message kind;
    std::vector<Item> items;
    /// A face may refer to an item that comes later in the file, so the highest such number is checked at the end.
    int highestAhead = 0;
    Location highestAheadAt;

    /// Turns an OBJ number into an index from 0. Returns -1 if the corner has no such item.
    int resolve(int number, ObjLines& lines) {
        const int count = static_cast<int>(items.size());
        if (number < -count) {
            lines.fail(error("obj-index", "there is no {} {}: only {} come before this line", kind, number, count));
        } else if (number > std::max(count, highestAhead)) {
            highestAhead = number;
            highestAheadAt = lines.location();
        }
        return number < 0 ? count + number : number - 1;
    }

    Status check() const {
        if (highestAhead > std::ssize(items)) {
            return error("obj-index", "there is no {} {}: the file has {}", kind, highestAhead, items.size())
                .at(highestAheadAt);
        }
        return {};
    }
};

struct ObjCorner {
    int position;
    int uv;
    int normal;

    bool operator==(const ObjCorner&) const = default;
};

struct ObjContents {
    ObjLines lines;
    /// Positions are doubles, because a survey's coordinates may be millions of times larger than its details.
    ObjList<glm::dvec3> positions{"vertex"};
    ObjList<glm::vec2> uvs{"texture coordinate"};
    ObjList<glm::vec3> normals{"normal"};
    std::vector<ObjCorner> corners;
    std::vector<int> faceSizes;

    void addFace(std::span<const tinyobj::index_t> face) {
        if (std::ssize(face) > maxObjFaceCorners) {
            lines.fail(error("obj-too-large", "a face may have at most {} corners", maxObjFaceCorners));
        }
        for (const tinyobj::index_t& corner : face) {
            if (corner.vertex_index == 0) {
                lines.fail(error("obj-index", "there is no vertex 0: they are numbered from 1"));
            }
            corners.push_back({positions.resolve(corner.vertex_index, lines), uvs.resolve(corner.texcoord_index, lines),
                               normals.resolve(corner.normal_index, lines)});
        }
        faceSizes.push_back(static_cast<int>(face.size()));
        if (triangleCount() > maxObjTriangles) {
            lines.fail(tooManyTriangles());
        }
    }

    [[nodiscard]] std::size_t triangleCount() const { return corners.size() - 2 * faceSizes.size(); }
};

Status parseObj(ObjContents& contents) {
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = [](void* into, double x, double y, double z, double /*w*/) {
        static_cast<ObjContents*>(into)->positions.items.emplace_back(x, y, z);
    };
    callbacks.texcoord_cb = [](void* into, double u, double v, double /*w*/) {
        static_cast<ObjContents*>(into)->uvs.items.emplace_back(u, v);
    };
    callbacks.normal_cb = [](void* into, double x, double y, double z) {
        // The normal is rounded to floats first, so that its square cannot underflow in a double.
        const glm::dvec3 normal = glm::vec3(x, y, z);
        static_cast<ObjContents*>(into)->normals.items.emplace_back(glm::length(normal) > 0 ? glm::normalize(normal)
                                                                                            : glm::dvec3(0));
    };
    callbacks.index_cb = [](void* into, tinyobj::index_t* corners, int count) {
        static_cast<ObjContents*>(into)->addFace({corners, static_cast<std::size_t>(count)});
    };
    std::istream stream(&contents.lines);
    tinyobj::LoadObjWithCallback(stream, callbacks, &contents);
    if (const auto& failure = contents.lines.failure()) {
        return *failure;
    }
    if (contents.corners.empty()) {
        return error("obj-empty", "this file has no faces")
            .withHint(contents.positions.items.empty() ? "a mesh must be a Wavefront OBJ"
                                                       : "points, lines and curves are not drawn");
    }
    RETURN_IF_FAILED(contents.positions.check());
    // Some exporters write numbers for UVs and normals, but leave out the UVs and normals themselves.
    if (!contents.uvs.items.empty()) {
        RETURN_IF_FAILED(contents.uvs.check());
    }
    if (!contents.normals.items.empty()) {
        RETURN_IF_FAILED(contents.normals.check());
    }
    return {};
}

/// Moves the positions that faces use into the unit sphere. Returns the size of their box there.
Result<glm::dvec3> fitToUnitSphere(ObjContents& contents) {
    std::vector<glm::dvec3>& positions = contents.positions.items;
    glm::dvec3 low(std::numeric_limits<double>::max());
    glm::dvec3 high = -low;
    for (const ObjCorner& corner : contents.corners) {
        low = glm::min(low, positions[corner.position]);
        high = glm::max(high, positions[corner.position]);
    }
    const glm::dvec3 centre = (low + high) / 2.0;
    double radius = 0;
    for (const ObjCorner& corner : contents.corners) {
        radius = std::max(radius, glm::distance(positions[corner.position], centre));
    }
    if (radius == 0) {
        return error("obj-empty", "all the vertices of this mesh are at one point");
    }
    for (glm::dvec3& position : positions) {
        position = (position - centre) / radius;
    }
    return (high - low) / radius;
}

/// Makes one vertex for each different corner.
class ObjVertices {
public:
    ObjVertices(const ObjContents& contents, glm::dvec3 extent, Mesh& mesh)
        : contents_(contents), extent_(extent), mesh_(mesh), latestAt_(contents.positions.items.size(), none) {}

    std::uint32_t indexOf(const ObjCorner& corner) {
        // A missed duplicate costs only one vertex, but a full search at the centre of a fan would take quadratic time.
        constexpr int longestSearch = 16;
        std::uint32_t index = latestAt_[corner.position];
        for (int step = 0; index != none && step < longestSearch; ++step) {
            if (made_[index].corner == corner) {
                return index;
            }
            index = made_[index].earlier;
        }
        made_.push_back({corner, latestAt_[corner.position]});
        const glm::dvec3 position = contents_.positions.items[corner.position];
        const auto& normals = contents_.normals.items;
        const auto& uvs = contents_.uvs.items;
        mesh_.vertices.push_back({position,
                                  corner.normal < 0 || normals.empty() ? glm::vec3(0) : normals[corner.normal],
                                  corner.uv < 0 || uvs.empty() ? projected(position) : uvs[corner.uv]});
        latestAt_[corner.position] = static_cast<std::uint32_t>(made_.size() - 1);
        return latestAt_[corner.position];
    }

private:
    struct Made {
        ObjCorner corner;
        /// The vertex before it at the same position.
        std::uint32_t earlier;
    };
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    [[nodiscard]] glm::vec2 projected(glm::dvec3 p) const {
        glm::dvec2 flat(-p.z, p.y);
        if (extent_.z <= std::min(extent_.x, extent_.y)) {
            flat = glm::dvec2(p.x, p.y);
        } else if (extent_.y <= extent_.x) {
            flat = glm::dvec2(p.x, -p.z);
        }
        return flat / std::max({extent_.x, extent_.y, extent_.z}) + 0.5;
    }

    const ObjContents& contents_;
    glm::dvec3 extent_;
    Mesh& mesh_;
    std::vector<std::uint32_t> latestAt_;
    std::vector<Made> made_;
};

Result<Mesh> meshOfObj(const ObjContents& contents, glm::dvec3 extent) {
    Mesh mesh;
    mesh.vertices.reserve(contents.positions.items.size());
    mesh.triangles.reserve(contents.triangleCount());
    ObjVertices vertices(contents, extent, mesh);
    auto corner = contents.corners.begin();
    std::vector<std::uint32_t> face;
    Triangulator triangulator;
    for (const int size : contents.faceSizes) {
        face.resize(size);
        std::ranges::generate(face, [&] { return vertices.indexOf(*corner++); });
        if (!triangulator.addFace(face, mesh)) {
            return error("obj-too-large", "this mesh has too many large faces that are not convex")
                .withHint("export it as triangles");
        }
    }
    fillMissingNormals(mesh);
    return mesh;
}

/// The errors have no file name yet.
Result<Mesh> meshOfObjText(std::string_view bytes) {
    RETURN_IF_FAILED(checkLineCounts(bytes));
    ObjContents contents{ObjLines(bytes)};
    RETURN_IF_FAILED(parseObj(contents));
    const auto extent = fitToUnitSphere(contents);
    RETURN_IF_FAILED(extent);
    return meshOfObj(contents, *extent);
}

} // namespace

Result<Mesh> readObj(std::string_view bytes, const std::string& name) {
    constexpr std::size_t head = 64;
    if (bytes.substr(0, head).find('\0') != std::string_view::npos) {
        return error("obj-not-text", "this file is saved as UTF-16, or is not text")
            .in(name)
            .withHint("a mesh must be a Wavefront OBJ, in ASCII or UTF-8");
    }
    auto mesh = meshOfObjText(bytes);
    if (!mesh) {
        Diagnostic failure = mesh.firstError();
        failure.location.file = name;
        return failure;
    }
    return mesh;
}

} // namespace noiselab
