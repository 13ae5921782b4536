// Repaints the bundled road and ground textures: chicane-paint RESOURCES_DIR

#include "core/paint/atlas_painter.h"
#include "core/paint/ground_painter.h"
#include "core/paint/verge_painter.h"

#include <QCoreApplication>
#include <QDir>
#include <QImageWriter>
#include <QSaveFile>

#include <cstdlib>
#include <map>

using namespace chicane::paint;

namespace {

constexpr int atlasSize = 2048;
constexpr int groundSize = 512;

// Lossless WebP blackens transparent texels, which would show as a dark fringe, so it suits only opaque images.
constexpr int atlasQuality = 86;
constexpr int asphaltQuality = 92; // Its faint grain is the first thing the encoder would drop.
constexpr int tileQuality = 96;
constexpr int lossless = 100;

std::map<QString, GroundLook> bundledGrounds()
{
    return {
        {"grass", {}},
        {"sand", {.cover = GroundCover::Sand, .colour = QColor(0xe2cd9c), .accent = QColor(0xf2e3bb), .seed = 2}},
        {"earth", {.cover = GroundCover::Earth, .colour = QColor(0xa67c55), .accent = QColor(0xcdb088), .seed = 3}},
    };
}

std::map<QString, VergeLook> bundledVerges()
{
    return {
        {"gravel", {}},
        {"kerb", {.kind = VergeKind::Kerb, .colour = QColor(0xd63c34), .accent = QColor(0xf4f1e8), .widthMetres = 1}},
        {"pavement",
         {.kind = VergeKind::Pavement, .colour = QColor(0xd5c6ab), .accent = QColor(0xd0cec8), .widthMetres = 1.8}},
    };
}

bool writeWebp(const QImage& image, const QString& path, int quality)
{
    const auto fail = [&](const QString& reason) {
        qCritical("Cannot write %s: %s", qUtf8Printable(path), qUtf8Printable(reason));
        return false;
    };
    if (!QFileInfo(path).dir().mkpath("."))
        return fail("its folder cannot be created");
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return fail(file.errorString());
    QImageWriter writer(&file, "webp");
    writer.setQuality(quality);
    if (!writer.write(image))
        return fail(writer.errorString());
    return file.commit() || fail(file.errorString());
}

/// Stops painting at the first write that fails.
bool paintBundle(const QDir& resources)
{
    bool written = true;
    for (const auto& [name, look] : bundledRoadLooks()) {
        const QString path = resources.filePath("roads/" + name + ".webp");
        const int quality = look.surface == RoadSurface::Asphalt ? asphaltQuality : atlasQuality;
        const int size = name.startsWith(u"sage-") ? atlasSize / 2 : atlasSize;
        written = written && writeWebp(paintAtlas(look, size), path, quality);
    }
    for (const auto& [name, look] : bundledGrounds()) {
        const QString path = resources.filePath("ground/" + name + ".webp");
        written = written && writeWebp(paintGround(look, groundSize), path, tileQuality);
    }
    for (const auto& [name, look] : bundledVerges()) {
        const QString path = resources.filePath("ground/verge-" + name + ".webp");
        written = written && writeWebp(paintVerge(look), path, look.kind == VergeKind::Gravel ? tileQuality : lossless);
    }
    return written;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 2 || !QFileInfo(arguments[1]).isDir()) {
        qCritical("Usage: chicane-paint RESOURCES_DIR (an existing folder)");
        return EXIT_FAILURE;
    }
    return paintBundle(QDir(arguments[1])) ? EXIT_SUCCESS : EXIT_FAILURE;
}
