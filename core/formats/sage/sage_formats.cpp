#include "core/formats/sage/sage_formats.h"

#include "core/base/text.h"
#include "core/formats/sage/map_export.h"
#include "core/formats/sage/map_import.h"
#include "core/formats/sage/road_types.h"
#include "core/formats/sage/wrapper.h"

namespace chicane {

Format sageMapFormat()
{
    return {.name = "map",
            .title = Text::tr("SAGE map"),
            .extensions = {"map"},
            .read = sage::readMap,
            .recognises = sage::looksLikeMap,
            .readsGameFiles = true,
            .write = sage::writeMap,
            .losses = sage::mapLosses};
}

Format roadsIniFormat()
{
    return {.name = "ini",
            .title = Text::tr("SAGE road types"),
            .extensions = {"ini"},
            .read = sage::readRoadsIni,
            .readsGameFiles = true,
            .write = [](const ExportSource& source) { return sage::writeRoadsIni(source.document); },
            .losses = [](const ExportSource& source) { return sage::roadsIniLosses(source.document); }};
}

Result<Import> withGameFiles(Import import, const GameFiles& files, const Progress& progress)
{
    if (files == GameFiles())
        return import;
    return sage::GameData::open(files, {}, progress).and_then([&](sage::GameData&& game) {
        return game.readDefinitions().map([&] {
            const bool addOthers = !files.roads.isEmpty() || !import.document.settings().sourceMap.isEmpty();
            sage::applyDefinitions(import, game, addOthers);
            return std::move(import);
        });
    });
}

} // namespace chicane
