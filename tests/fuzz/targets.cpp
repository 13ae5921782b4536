#include "tests/fuzz/targets.h"

#include "core/base/archive.h"
#include "core/formats/csv.h"
#include "core/formats/project_file.h"
#include "core/formats/sage/bytes.h"
#include "core/formats/sage/map_export.h"
#include "core/formats/sage/map_import.h"
#include "core/formats/sage/refpack.h"
#include "core/formats/sage/road_types.h"
#include "core/formats/sage/wrapper.h"
#include "core/images/dds.h"
#include "core/images/tga.h"
#include "tests/support/sage_samples.h"

#include <QBuffer>

namespace chicane {
namespace {

using Outcome = FuzzTarget::Outcome;

Outcome outcomeOf(const auto& result, const auto& isRight)
{
    if (!result)
        return result.error().message.isEmpty() ? Outcome::Wrong : Outcome::Refused;
    return isRight(*result) ? Outcome::Accepted : Outcome::Wrong;
}

Result<Document> throughProjectFile(const Import& import)
{
    return readProject(writeProject(import.document, QDir()), QDir());
}

Outcome tryRefPack(const QByteArray& bytes)
{
    const auto survives = [](const QByteArray& plain) {
        return sage::decodeRefPack(sage::encodeRefPack(plain), plain.size()) == plain;
    };
    return survives(bytes) ? outcomeOf(sage::decodeRefPack(bytes, 1 << 20), survives) : Outcome::Wrong;
}

Outcome tryMap(const QByteArray& bytes)
{
    return outcomeOf(sage::readMap({bytes}), [&](const Import& import) {
        const Result<QByteArray> written = throughProjectFile(import).and_then([](const Document& document) {
            sage::mapLosses({document});
            return sage::writeMap({document});
        });
        return written.and_then(sage::unwrap) == *sage::unwrap(bytes);
    });
}

Outcome tryArchive(const QByteArray& bytes)
{
    QBuffer archive;
    archive.setData(bytes);
    archive.open(QIODevice::ReadOnly);
    return outcomeOf(readArchiveIndex(archive), [&](const std::vector<ArchiveEntry>& entries) {
        return std::all_of(entries.begin(), entries.end(), [&](const ArchiveEntry& entry) {
            return entry.offset + entry.size <= bytes.size() && !entry.path.split(u'/').contains(u"..");
        });
    });
}

/// What is written must read as itself.
Outcome tryIni(const QByteArray& bytes)
{
    return outcomeOf(sage::readRoadsIni({bytes}), [](const Import& import) {
        const Result<QByteArray> written = throughProjectFile(import).map(sage::writeRoadsIni);
        const auto rewritten = [](const QByteArray& text) {
            return sage::readRoadsIni({text}).and_then(throughProjectFile).map(sage::writeRoadsIni);
        };
        return written && rewritten(*written) == *written;
    });
}

bool hasPixels(const QImage& image)
{
    return !image.isNull();
}

Outcome tryDds(const QByteArray& bytes)
{
    return outcomeOf(readDds(bytes), hasPixels);
}

Outcome tryTga(const QByteArray& bytes)
{
    return outcomeOf(readTga(bytes), hasPixels);
}

Outcome tryCsv(const QByteArray& bytes)
{
    const auto isWhole = [](const CsvRow& row) {
        return row.values.size() == 2 && std::isfinite(row.values[0]) && std::isfinite(row.values[1]);
    };
    return outcomeOf(readNumberTable(bytes, {{"start", {"m"}}, {"turn", {"deg", "°"}}}),
                     [&](const std::vector<CsvRow>& rows) { return std::all_of(rows.begin(), rows.end(), isWhole); });
}

/// Two blocks, for 8 by 4 pixels.
QByteArray ddsSeed(const QByteArray& kind)
{
    QByteArray file = "DDS " + sage::packed<quint32>(124, 0x1007, 4, 8);
    file.append(76 - file.size(), '\0').append(sage::packed<quint32>(32, 4)).append(kind);
    return file.append(128 - file.size(), '\0').append(32, 'x');
}

QByteArray tgaSeed(int type, const QByteArray& pixels)
{
    return sage::packed<quint8>(0, 0, type, 0, 0, 0, 0, 0) + sage::packed<quint16>(0, 0, 2, 2) +
           sage::packed<quint8>(32, 0) + pixels;
}

std::map<QByteArray, FuzzTarget> makeTargets()
{
    const QByteArray map = smallMap().plainBytes();
    const QByteArray ini = "#define W 35\nRoad DefaultRoad ; all\n Texture = \"a b.tga\"\n RoadWidth = W\nEnd\n"
                           "Bridge Iron\n BridgeScale = 2\nEnd\nRoad Lane\r\n RoadWidthInTexture .9f\r\nEND\r\n";
    return {
        {"refpack", {tryRefPack, {sage::encodeRefPack(map)}}},
        {"map", {tryMap, {map, sage::wrap(map, sage::refPackWrapper), sage::wrap(map, QByteArrayView("ZL5\0", 4))}}},
        {"big", {tryArchive, {bigArchive({{"Art\\Textures\\a.dds", "first"}, {"Data\\..\\b", "second"}})}}},
        {"ini", {tryIni, {ini, "\xef\xbb\xbf" + ini}}},
        {"dds", {tryDds, {ddsSeed("DXT1"), ddsSeed("DXT3"), ddsSeed("DXT5")}}},
        {"tga", {tryTga, {tgaSeed(2, QByteArray(16, 'x')), tgaSeed(10, "\x82wxyz" + QByteArray("\0wxyz", 5))}}},
        {"csv", {tryCsv, {"start,turn\n1,2.5\n# no\n3,-4e1\n", "Title\r\n\"Turn (deg)\";Start\r\n1,5°;1.250,0 m\r\n"}}},
    };
}

} // namespace

const std::map<QByteArray, FuzzTarget>& fuzzTargets()
{
    static const std::map<QByteArray, FuzzTarget> targets = makeTargets();
    return targets;
}

} // namespace chicane
