#include "core/formats/games/game_formats.h"

#include "core/base/text.h"
#include "core/formats/games/baked.h"
#include "core/formats/games/gltf.h"
#include "core/formats/games/minimap.h"
#include "core/formats/games/racer_script.h"

namespace chicane {

std::vector<Format> gameFormats()
{
    return {
        {.name = "baked",
         .title = Text::tr("Baked JSON"),
         .extensions = {"json"},
         .write = [](const ExportSource& source) { return writeBaked(source, BakedImages::Named); },
         .holdsOneStage = true},
        {.name = "baked-images",
         .title = Text::tr("Baked JSON with its images"),
         .extensions = {"json"},
         .write = [](const ExportSource& source) { return writeBaked(source, BakedImages::Embedded); },
         .holdsOneStage = true},
        {.name = "gltf",
         .title = Text::tr("glTF scene"),
         .extensions = {"glb"},
         .write = writeGltf,
         .losses = gltfLosses,
         .holdsOneStage = true},
        {.name = "racer",
         .title = Text::tr("javascript-racer script"),
         .extensions = {"js"},
         .write = writeRacerScript,
         .losses = racerLosses,
         .holdsOneStage = true},
        {.name = "minimap-svg",
         .title = Text::tr("Minimap as SVG"),
         .extensions = {"svg"},
         .write = writeMinimapSvg,
         .holdsOneStage = true},
        {.name = "minimap-png",
         .title = Text::tr("Minimap as PNG"),
         .extensions = {"png"},
         .write = writeMinimapPng,
         .holdsOneStage = true},
    };
}

} // namespace chicane
