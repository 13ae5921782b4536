#include "tests/bench/canvas_frames.h"

#include "core/base/files.h"
#include "core/formats/json.h"
#include "core/formats/pictures.h"

#include <QColor>
#include <QDir>

#include <numeric>

namespace chicane {
namespace {

QString meanColour(const Quad& quad, Pixel haze)
{
    const QRgb own = multiplied(qUnpremultiply(quad.texture ? quad.texture->mean() : quad.colour), quad.tint);
    const double fog = (quad.corners[0].fog + quad.corners[2].fog) / 2;
    const auto channel = [&](int (*of)(QRgb)) { return int(mix<double>(of(own), of(haze), fog)); };
    return QColor(channel(qRed), channel(qGreen), channel(qBlue)).name();
}

void writeItem(JsonWriter& json, const Quad& quad, Pixel haze, QList<const Texture*>& images)
{
    const auto writePixels = [&](double pixels) { json.value(roundTo(pixels, 0.01)); };
    const auto& [a, b, c, d] = quad.corners;
    if (!quad.billboard) {
        // The peer gets no more to fill than the rasteriser does.
        const auto y = [&](const Vertex& corner) { return std::min(corner.at.y, quad.clipBottom); };
        json.key("fill").value(meanColour(quad, haze));
        json.key("points").array(std::array{a.at.x, y(a), b.at.x, y(b), c.at.x, y(c), d.at.x, y(d)}, writePixels);
        return;
    }
    if (!images.contains(quad.texture))
        images.append(quad.texture);
    json.key("image").value(images.indexOf(quad.texture));
    json.key("rect").array(std::array{a.at.x, a.at.y, c.at.x - a.at.x, c.at.y - a.at.y}, writePixels);
}

} // namespace

Status writeCanvasFrames(const QString& folder, int count, const std::function<DrawList(int)>& frameAt)
{
    const QDir directory(folder);
    directory.mkpath(".");
    std::vector<int> frames(size_t(count), 0);
    std::iota(frames.begin(), frames.end(), 0);

    Status status;
    QList<const Texture*> images;
    JsonWriter json;
    json.object([&] {
        json.key("width").value(qsizetype(frameAt(0).size.width()));
        json.key("height").value(qsizetype(frameAt(0).size.height()));
        json.key("frames").array(frames, [&](int frame) {
            const DrawList list = frameAt(frame);
            json.array(list.quads,
                       [&](const Quad& quad) { json.object([&] { writeItem(json, quad, list.haze, images); }); });
        });
        json.key("images").array(images, [&](const Texture* image) {
            const QString name = QStringLiteral("image-%1.png").arg(images.indexOf(image));
            status = status.and_then([&] { return savePng(image->toImage(), directory.filePath(name)); });
            json.value(name);
        });
    });
    QByteArray bytes;
    json.moveTo(bytes);
    return status.and_then([&] { return writeFile(directory.filePath("frames.json"), bytes); });
}

} // namespace chicane
