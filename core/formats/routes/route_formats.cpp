// Real roads; see docs/real-roads.md.

#include "core/base/text.h"
#include "core/formats/routes/geojson_writer.h"
#include "core/formats/routes/line_readers.h"
#include "core/formats/routes/osm_import.h"
#include "core/formats/routes/stage_import.h"

namespace chicane {
namespace {

auto asStages(Result<SourceLines> (*readLines)(const ImportSource&))
{
    return [readLines](const ImportSource& source) {
        constexpr double readingShare = 0.15;
        return readLines({source.bytes, source.path, source.options, source.progress.step(0, readingShare)})
            .and_then([&](SourceLines lines) {
                return stagesFrom(std::move(lines), source.options.fit, source.progress.step(readingShare, 1));
            });
    };
}

} // namespace

Format gpxFormat()
{
    return {.name = "gpx",
            .title = Text::tr("GPX tracks and routes"),
            .extensions = {"gpx"},
            .read = asStages(readGpx),
            .fitting = Fitting::Routes};
}

Format geoJsonFormat()
{
    return {.name = "geojson",
            .title = Text::tr("GeoJSON"),
            .extensions = {"geojson"},
            .read = asStages(readGeoJson),
            .recognises = isGeoJson,
            .fitting = Fitting::Routes,
            .write = writeGeoJson,
            .losses = geoJsonLosses};
}

Format centreLineFormat()
{
    return {.name = "centre-line",
            .title = Text::tr("Centre line"),
            .extensions = {"csv", "tsv"},
            .read = asStages(readCentreLine),
            .recognises = isCentreLine,
            .fitting = Fitting::Routes};
}

Format svgPathsFormat()
{
    return {.name = "svg-paths",
            .title = Text::tr("SVG paths"),
            .extensions = {"svg"},
            .read = asStages(readSvgPaths),
            .fitting = Fitting::Routes};
}

Format osmFormat()
{
    return {.name = "osm",
            .title = Text::tr("OpenStreetMap"),
            .extensions = {"osm"},
            .read = [](const ImportSource& source) { return readOpenStreetMap(source, OsmEncoding::Xml); },
            .fitting = Fitting::Network};
}

Format osmPbfFormat()
{
    return {.name = "osm-pbf",
            .title = Text::tr("OpenStreetMap, binary"),
            .extensions = {"osm.pbf", "pbf"},
            .read = [](const ImportSource& source) { return readOpenStreetMap(source, OsmEncoding::Pbf); },
            .fitting = Fitting::Network};
}

} // namespace chicane
