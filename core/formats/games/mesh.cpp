#include "core/formats/games/mesh.h"

namespace chicane {

void Mesh::add(const Face& face)
{
    addTriangle({face[0], face[1], face[2]});
    addTriangle({face[0], face[2], face[3]});
}

void Mesh::addTriangle(std::array<WorldVertex, 3> corners)
{
    constexpr float leastTwiceArea = 1e-6F;
    constexpr float uprightBelow = 0.1F;
    const QVector3D first = toGltf(corners[0].point);
    const QVector3D across =
        QVector3D::crossProduct(toGltf(corners[1].point) - first, toGltf(corners[2].point) - first);
    if (across.length() < leastTwiceArea)
        return;
    QVector3D normal = across / across.length();
    const bool upright = std::abs(normal.y()) < uprightBelow;
    if (!upright && normal.y() < 0) {
        std::swap(corners[1], corners[2]);
        normal = -normal;
    }

    for (const WorldVertex& corner : corners) {
        const QVector3D at = toGltf(corner.point);
        const QVector2D uv(float(corner.uv.x), float(corner.uv.y));
        const auto next = std::uint32_t(m_positions.size());
        const Corner key{{at.x(), at.y(), at.z(), uv.x(), uv.y()}};
        const std::uint32_t index = upright ? next : m_shared.value(key, next);
        if (index == next) {
            m_positions.push_back(at);
            m_uvs.push_back(uv);
            m_normalSums.emplace_back();
            if (!upright)
                m_shared.insert(key, index);
        }
        m_normalSums[index] += normal;
        m_indices.push_back(index);
    }
}

std::vector<QVector3D> Mesh::normals() const
{
    std::vector<QVector3D> normals = m_normalSums;
    for (QVector3D& normal : normals)
        normal.normalize();
    return normals;
}

} // namespace chicane
