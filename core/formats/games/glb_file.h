#pragma once

#include "core/base/result.h"
#include "core/formats/games/mesh.h"
#include "core/model/values.h"

#include <tiny_gltf.h>

namespace chicane {

/// A texture, a plain colour, or a texture that the colour tints.
struct Surface {
    const Texture* texture = nullptr;
    Pixel colour = white;

    auto operator<=>(const Surface&) const = default;
};

/// Collects meshes, materials and nodes, which are named by their indices, into one binary glTF file.
class GlbFile {
public:
    using Part = std::pair<int, Mesh>; ///< With its material.

    explicit GlbFile(const QString& credit);

    /// Made on first use, with that use's name. The texture must live as long as this.
    int material(Surface surface, const QString& name);
    /// -1, which is glTF's "no mesh", if all the parts are empty.
    int addMesh(const QString& name, const std::vector<Part>& parts);
    int addNode(tinygltf::Node node);
    /// A node of the scene that holds these; nothing if there are none.
    void addGroup(const QString& name, std::vector<int> children);

    Result<QByteArray> finish(const QString& sceneName, tinygltf::Value extras);

private:
    int texture(const Texture& source, const QString& name);
    int addView(QByteArrayView bytes, int target);
    template <class Element>
    int addAccessor(const std::vector<Element>& elements, int type);

    tinygltf::Model m_model;
    std::map<Surface, int> m_materials;
    std::map<const Texture*, int> m_textures;
};

/// A node at a place on the plan, whose -z axis points along `heading`.
tinygltf::Node nodeAt(const QString& name, const Vec3& place, double heading = 0);

tinygltf::Value extraOf(const QString& text);
/// What is empty is left out of the file.
tinygltf::Value extraOf(const Properties& properties);

} // namespace chicane
