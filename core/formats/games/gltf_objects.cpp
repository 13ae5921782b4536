#include "core/formats/games/gltf_parts.h"

#include "core/formats/games/placements.h"
#include "core/render/figures.h"

namespace chicane {
namespace {

/// Upright, and facing a driver who comes along the object's heading.
int spriteMesh(const GltfScene& scene, const ObjectType& type, Pixel tint)
{
    const Texture& picture = scene.textures.sprite(type.sprite);
    const double poses = type.poses();
    const Vec2 size{type.height * picture.aspect() / poses, type.height};
    const auto corner = [&](Vec2 share) {
        return WorldVertex{{{(share.x - type.anchor.x) * size.x, 0}, (type.anchor.y - share.y) * size.y},
                           {(std::floor(poses / 2) + share.x) / poses, share.y}};
    };
    Mesh mesh;
    mesh.add({corner({0, 1}), corner({1, 1}), corner({1, 0}), corner({0, 0})});
    return scene.file.addMesh(type.name, {{scene.file.material({&picture, tint}, type.name), mesh}});
}

int blockMesh(const GltfScene& scene, const ObjectType& type, Pixel tint)
{
    // Walls go on below the foot, so that a slope leaves no gap under them.
    constexpr double cellar = 3;
    const std::array<Vec2, 4> corners = footprintOf({}, *type.block, 1);
    Mesh walls;
    Face top;
    for (size_t side = 0; side < corners.size(); ++side) {
        const Vec2 from = corners[side];
        const Vec2 to = corners[(side + 1) % corners.size()];
        const Vec2 bays = facadeRepeats(norm(to - from), type.height);
        const auto corner = [&](double along, double height) {
            return WorldVertex{{mix(from, to, along), height}, {bays.x * along, bays.y * (1 - height / type.height)}};
        };
        walls.add({corner(0, -cellar), corner(1, -cellar), corner(1, type.height), corner(0, type.height)});
        top[side] = {{from, type.height}};
    }
    Mesh roof;
    roof.add(top);
    return scene.file.addMesh(type.name,
                              {{scene.file.material({&scene.textures.facade(type.sprite), tint}, type.name), walls},
                               {scene.file.material({nullptr, type.block->roof.rgb}, type.name + " roof"), roof}});
}

tinygltf::Value objectExtras(const Document& document, const Placement& placement)
{
    const ObjectType& type = document[placement.prop.type];
    const Layer* layer = document.find(placement.prop.layer);
    return tinygltf::Value(
        tinygltf::Value::Object{{"id", extraOf(placement.id())},
                                {"type", extraOf(type.name)},
                                {"billboard", tinygltf::Value(!type.block)},
                                {"collisionWidth", tinygltf::Value(placement.prop.collisionWidth(document))},
                                {"layer", extraOf(layer ? layer->name : QString())},
                                {"rule", extraOf(placement.rule() ? placement.rule().toString() : QString())},
                                {"properties", extraOf(placement.properties(document))}});
}

} // namespace

void addObjects(const GltfScene& scene)
{
    const Document& document = scene.network.document();
    std::map<std::pair<ObjectTypeId, Pixel>, int> meshes;
    QSet<QString> written;
    std::vector<int> nodes;
    for (const Placement& placement : allPlacements(scene.network, scene.path, scene.stageId())) {
        const Prop& prop = placement.prop;
        const ObjectType& type = document[prop.type];
        const QString id = placement.id();
        if (written.contains(id))
            continue;
        written.insert(id);
        const auto [mesh, isNew] = meshes.try_emplace({type.id, prop.tint.rgb});
        if (isNew)
            mesh->second = (type.block ? blockMesh : spriteMesh)(scene, type, prop.tint.rgb);
        const bool facesDriver = placement.spot && !type.block;
        tinygltf::Node node =
            nodeAt(type.name + u' ' + id, placement.foot(scene.network),
                   facesDriver ? scene.path.sample(placement.spot->distance).pose.heading : prop.footing.heading);
        node.mesh = mesh->second;
        node.scale = {placement.mirrored(document) ? -prop.scale : prop.scale, prop.scale, prop.scale};
        node.extras = objectExtras(document, placement);
        nodes.push_back(scene.file.addNode(std::move(node)));
    }
    scene.file.addGroup("Objects", nodes);
}

} // namespace chicane
