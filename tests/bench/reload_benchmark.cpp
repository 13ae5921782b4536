#include "tests/bench/benchmarks.h"

#include "core/art/hot_reload.h"
#include "core/art/test_yard.h"
#include "core/art/yard_scene.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/pictures.h"
#include "core/model/catalogue.h"
#include "core/render/plan_scene.h"
#include "core/render/rasteriser.h"

#include <QEventLoop>
#include <QTemporaryDir>

namespace chicane {
namespace {

/// From the end of each save until the test yard, with every piece, has been drawn from above and from the road.
Status timeReloads(const QString& path, const QByteArray& bytes)
{
    constexpr int saves = 21;
    constexpr QSize paneSize(640, 480);
    RoadType type = bundledRoadTypes().front();
    type.texture = {path};
    const Network yard(testYard({type}));
    const StagePath lap(yard, yard.document().all<Stage>().begin()->id);
    PlanCamera camera{paneSize, {}};
    fitToNetwork(camera, yard);

    TextureStore textures;
    QImage picture;
    const auto draw = [&] {
        rasterise(buildDrawList(PlanScene{yard, camera}, textures), picture);
        rasterise(buildDrawList(lapScene(yard, lap, 0, paneSize, DriveProjection::True), textures), picture);
    };
    draw();
    if (!textures.problems().isEmpty())
        return failure(textures.problems().front());
    HotReload reload(textures);
    reload.follow();
    QEventLoop waiting;
    QObject::connect(&reload, &HotReload::reloaded, &waiting, &QEventLoop::quit);

    std::vector<double> decodes;
    std::vector<double> delays;
    for (int save = 0; save < saves; ++save) {
        decodes.push_back(medianMilliseconds(1, [&](int) { picture = *loadImage({path}); }));
        if (Status saved = writeFile(path, bytes); !saved)
            return saved;
        delays.push_back(medianMilliseconds(1, [&](int) {
            waiting.exec();
            draw();
        }));
    }
    const auto settling = double(FileWatch::settling.count());
    const double decode = medianOf(decodes);
    const double delay = medianOf(delays);
    return print(QStringLiteral("{\"decode_ms\": %1, \"delay_ms\": %2, \"settling_ms\": %3, \"ratio\": %4}\n")
                     .arg(roundedNumber(decode, 1), roundedNumber(delay, 1), roundedNumber(settling, 1),
                          roundedNumber((delay - settling) / decode, 2))
                     .toUtf8());
}

Status benchmarkReload(Arguments& arguments)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("atlas");
    const Status made = arguments.has("atlas")
                            ? readFile(arguments.text("atlas")).and_then([&](const QByteArray& bytes) {
                                  return writeFile(path, bytes);
                              })
                            : loadImage(bundledRoadTypes().front().texture).and_then([&](const QImage& atlas) {
                                  return savePng(atlas, path);
                              });
    return made.and_then([&] { return readFile(path); }).and_then([&](const QByteArray& bytes) {
        return timeReloads(path, bytes);
    });
}

} // namespace

Command reloadBenchmark()
{
    return {"reload",
            Text::tr("Times saving an atlas until it is in the picture, less the settling delay, against decoding it."),
            {},
            {{"atlas", Text::tr("Default: the two-lane atlas as a PNG of 2048 pixels a side."), "FILE"}},
            benchmarkReload};
}

} // namespace chicane
