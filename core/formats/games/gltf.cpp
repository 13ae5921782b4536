#include "core/formats/games/gltf.h"

#include "core/base/text.h"
#include "core/formats/exported_stage.h"
#include "core/formats/games/gltf_parts.h"
#include "core/formats/games/placements.h"
#include "core/model/schema.h"

namespace chicane {
namespace {

tinygltf::Value sceneExtras(const Document& document, const Stage* stage)
{
    tinygltf::Value::Object extras{{"properties", extraOf(document.settings().properties)}, {"unit", extraOf("metre")}};
    if (stage)
        extras.insert({{"stage", extraOf(stage->id.toString())}, {"stageProperties", extraOf(stage->properties)}});
    if (const std::optional<GeoOrigin>& origin = document.settings().origin)
        extras.insert(
            {{"latitude", tinygltf::Value(origin->latitude)}, {"longitude", tinygltf::Value(origin->longitude)}});
    return tinygltf::Value(std::move(extras));
}

/// As in project files, or the name of one of the project's own kinds.
QString kindNameOf(const Document& document, const Span& span)
{
    const CustomKind* kind = document.find(span.custom);
    const std::string_view name = namesOf(span.kind)[size_t(span.kind)];
    return kind ? kind->name : QString::fromLatin1(name.data(), qsizetype(name.size()));
}

/// Empty nodes for a game to find: where the car starts, and each marker.
void addMarkers(const GltfScene& scene)
{
    const Document& document = scene.network.document();
    std::vector<int> nodes;
    if (!scene.path.empty()) {
        const PathSample start = scene.path.sample(0);
        nodes.push_back(scene.file.addNode(nodeAt("Grid", {start.pose.position, start.height}, start.pose.heading)));
    }
    for (const Span& span : document.all<Span>()) {
        if (!document.isMarker(span) || (scene.stage && !scene.stage->shows(span.layer)))
            continue;
        const RoadShape& road = *scene.network.shape(span.extent.start.road);
        const double distance = road.line.distanceOf(span.extent.start);
        const Pose pose = road.line.poseAt(distance);
        const QString kind = kindNameOf(document, asMetBy(document, scene.stageId(), span));
        tinygltf::Node node = nodeAt(kind + u' ' + span.id.toString(), {pose.position, road.height.valueAt(distance)},
                                     pose.heading + (span.extent.route.value(0).reversed ? pi : 0));
        node.extras = tinygltf::Value(tinygltf::Value::Object{{"id", extraOf(span.id.toString())},
                                                              {"kind", extraOf(kind)},
                                                              {"properties", extraOf(propertiesOf(document, span))}});
        nodes.push_back(scene.file.addNode(std::move(node)));
    }
    scene.file.addGroup("Markers", nodes);
}

} // namespace

Result<QByteArray> writeGltf(const ExportSource& source)
{
    const Document& document = source.document;
    const Result<StagePath> path = pathIfRouted(source);
    if (!path)
        return failure(path.error());
    if (document.all<Road>().empty() && document.all<Object>().empty() && !document.settings().terrain)
        return failure(Text::tr("the project has no road, object or terrain to write"));

    const Network network(document);
    TextureStore textures;
    GlbFile file(document.settings().credit);
    const GltfScene scene{network, document.find(source.stage), *path, textures, file};
    return addLandscape(scene, source.progress.step(0.1, 0.8)).and_then([&] {
        addObjects(scene);
        addMarkers(scene);
        return file.finish(scene.stage ? scene.stage->name : QString(), sceneExtras(document, scene.stage));
    });
}

QStringList gltfLosses(const ExportSource& source)
{
    TextureStore textures;
    textures.prepare(source.document);
    QStringList losses;
    for (const QString& problem : textures.problems())
        losses.append(Text::tr("Written as a placeholder: %1").arg(problem));
    return losses;
}

} // namespace chicane
