#include "app/shell/stage_pictures.h"

#include "core/formats/formats.h"
#include "core/generate/recipe.h"
#include "core/render/drive_scene.h"
#include "core/render/plan_scene.h"
#include "core/render/rasteriser.h"

namespace chicane {
namespace {

Result<Document> documentToShow(const QString& id)
{
    if (id == u"highway" || id == u"circuit")
        return addGenerated({}, {id == u"highway" ? Recipe::Kind::Highway : Recipe::Kind::Circuit}).document;
    return loadDocument(QStringLiteral(":/assets/samples/%1.chicane").arg(id), {});
}

QImage pictureOfStage(const Document& document, const QString& id, QSize size)
{
    const Network network(document);
    const StageId stage = document.all<Stage>().begin()->id;
    TextureStore textures;
    if (id != u"town") {
        const StagePath path(network, stage, {});
        // The night sample is the highway recipe's own stage, so the two show different places.
        const double shareOfStage = id == u"highway" ? 0.4 : 0.06;
        return rasterise(buildDrawList(DriveView{size}.still(network, path, shareOfStage * path.length()), textures));
    }
    PlanCamera camera{size, {}};
    camera.setIsometric(true);
    fitToNetwork(camera, network);
    camera.zoomAt(camera.frame().centre(), 2.5);
    return rasterise(buildDrawList(PlanScene{network, camera, 1, {.layers = {document, stage}}}, textures));
}

} // namespace

QImage StagePictures::requestImage(const QString& id, QSize* size, const QSize& requestedSize)
{
    *size = requestedSize;
    // Drawn large and then halved, which smooths the edges.
    return documentToShow(id)
        .map([&](const Document& document) {
            return pictureOfStage(document, id, 2 * requestedSize)
                .scaled(requestedSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        })
        .value_or(QImage());
}

} // namespace chicane
