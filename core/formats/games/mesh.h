#pragma once

#include "core/render/world_canvas.h"

#include <QHash>
#include <QVector2D>
#include <QVector3D>

namespace chicane {

/// glTF's axes: x east, y up, z south.
inline QVector3D toGltf(const Vec3& point)
{
    return {float(point.at.x), float(point.z), float(-point.at.y)};
}

/// Triangles of one material, in glTF's axes. Faces that lie flat share their corners, and so are shaded smoothly.
class Mesh {
public:
    /// An upright face keeps its winding; any other is turned to face up.
    void add(const Face& face);

    bool empty() const { return m_indices.empty(); }
    const std::vector<QVector3D>& positions() const { return m_positions; }
    const std::vector<QVector2D>& uvs() const { return m_uvs; }
    const std::vector<std::uint32_t>& indices() const { return m_indices; }
    std::vector<QVector3D> normals() const;

private:
    struct Corner {
        std::array<float, 5> values;

        bool operator==(const Corner&) const = default;
        friend size_t qHash(const Corner& corner, size_t seed)
        {
            return qHashRange(corner.values.begin(), corner.values.end(), seed);
        }
    };

    void addTriangle(std::array<WorldVertex, 3> corners);

    std::vector<QVector3D> m_positions;
    std::vector<QVector2D> m_uvs;
    std::vector<QVector3D> m_normalSums;
    std::vector<std::uint32_t> m_indices;
    QHash<Corner, std::uint32_t> m_shared;
};

} // namespace chicane
