#include "core/formats/osm/osm_file.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>

#include <QDir>
#include <QTemporaryFile>

#include <unordered_set>

namespace chicane {
namespace {

/// Visits each record of one kind, until `visit` fails. Throws what libosmium does.
template <class Record>
Status forEachRecord(const osmium::io::File& file, const Progress& progress, const auto& visit)
{
    osmium::thread::Pool pool;
    osmium::io::Reader reader(file, osmium::osm_entity_bits::from_item_type(Record::itemtype), pool);
    while (const osmium::memory::Buffer buffer = reader.read()) {
        Status status = progress.report(qsizetype(reader.offset()), qsizetype(reader.file_size()));
        for (const Record& record : buffer.select<Record>()) {
            if (status && record.visible())
                status = visit(record);
        }
        if (!status)
            return status;
    }
    reader.close();
    return {};
}

Result<OsmWays> readWaysThenNodes(const osmium::io::File& file, const std::function<bool(const OsmWay&)>& isWanted,
                                  const Progress& progress)
{
    OsmWays read;
    std::unordered_set<OsmId> seen;
    std::unordered_set<OsmId> needed;
    size_t pointCount = 0;
    const auto addWay = [&](const osmium::Way& record) -> Status {
        if (!record.tags().has_key("highway"))
            return {};
        OsmWay way{record.id(), {}, {}};
        for (const osmium::Tag& tag : record.tags())
            way.tags.emplace(tag.key(), tag.value());
        // Extracts that were put together repeat the ways along their borders.
        if (!isWanted(way) || !seen.insert(way.id).second)
            return {};
        if ((pointCount += record.nodes().size()) > OsmWays::mostPoints)
            return failure(
                Text::tr("the roads have more than %1 points; export a smaller area").arg(OsmWays::mostPoints));
        for (const osmium::NodeRef& node : record.nodes()) {
            way.nodes.push_back(node.ref());
            needed.insert(node.ref());
            // Overpass can give the places in the ways themselves.
            if (node.location().valid())
                read.places[node.ref()] = {node.lon(), node.lat()};
        }
        read.ways.push_back(std::move(way));
        return {};
    };
    const auto addNode = [&](const osmium::Node& node) -> Status {
        if (!needed.contains(node.id()))
            return {};
        if (!node.location().valid())
            return failure(Text::tr("node %1 has no longitude and latitude on earth").arg(node.id()));
        read.places[node.id()] = {node.location().lon(), node.location().lat()};
        return {};
    };
    return forEachRecord<osmium::Way>(file, progress.step(0, 0.5), addWay)
        .and_then([&] { return forEachRecord<osmium::Node>(file, progress.step(0.5, 1), addNode); })
        .map([&] { return std::move(read); });
}

Error xmlFault(const osmium::xml_error& error)
{
    const bool cutOff = error.error_code == XML_ERROR_NO_ELEMENTS || error.error_code == XML_ERROR_UNCLOSED_TOKEN ||
                        error.error_code == XML_ERROR_PARTIAL_CHAR;
    const QString cause = QString::fromStdString(error.error_string);
    if (error.line == 0)
        return {Text::tr("not valid OpenStreetMap data: %1").arg(cause)};
    return onLine(qint64(error.line),
                  cutOff ? Text::tr("the file is cut off") : Text::tr("not valid XML: %1").arg(cause));
}

} // namespace

Result<OsmWays> readHighways(const QByteArray& bytes, OsmEncoding encoding,
                             const std::function<bool(const OsmWay&)>& isWanted, const Progress& progress)
{
    // From memory, libosmium moves all that is left after each block, and can neither tell its progress nor stop.
    QTemporaryFile copy;
    if (!copy.open() || copy.write(bytes) != bytes.size() || !copy.flush())
        return failure(
            Text::tr("a working copy cannot be written in %1: %2").arg(QDir::tempPath(), copy.errorString()));
    try {
        const osmium::io::File file(QFile::encodeName(copy.fileName()).toStdString(),
                                    encoding == OsmEncoding::Pbf ? "pbf" : "xml");
        return readWaysThenNodes(file, isWanted, progress);
    } catch (const osmium::xml_error& error) {
        return failure(xmlFault(error));
    } catch (const std::exception& error) {
        return failure(Text::tr("the file is cut off, damaged or not OpenStreetMap data: %1")
                           .arg(QString::fromUtf8(error.what())));
    }
}

} // namespace chicane
