// What leaves for a game; see docs/exporting.md.

#include "core/base/text.h"
#include "core/formats/games/baked.h"
#include "core/formats/games/gltf.h"
#include "core/formats/games/minimap.h"
#include "core/formats/games/racer_script.h"
#include "core/network/planting.h"

namespace chicane {
namespace {

/// Refuses, before anything is planted, a project whose rules would fill the memory.
auto ifNotOvergrown(const auto& write)
{
    return [write = std::function(write)](const ExportSource& source) -> Result<QByteArray> {
        constexpr double mostPlanted = 1e6;
        if (roughlyPlanted(source.document) > mostPlanted)
            return failure(Text::tr("the scenery rules plant more than %1 objects; space them more widely")
                               .arg(roundedNumber(mostPlanted, 0)));
        return write(source);
    };
}

} // namespace

Format bakedFormat()
{
    return {.name = "baked",
            .title = Text::tr("Baked JSON"),
            .extensions = {"json"},
            .write = ifNotOvergrown([](const ExportSource& source) { return writeBaked(source, BakedImages::Named); }),
            .holdsOneStage = true};
}

Format bakedImagesFormat()
{
    return {.name = "baked-images",
            .title = Text::tr("Baked JSON with its images"),
            .extensions = {"json"},
            .write =
                ifNotOvergrown([](const ExportSource& source) { return writeBaked(source, BakedImages::Embedded); }),
            .holdsOneStage = true};
}

Format gltfFormat()
{
    return {.name = "gltf",
            .title = Text::tr("glTF scene"),
            .extensions = {"glb"},
            .write = ifNotOvergrown(writeGltf),
            .losses = gltfLosses,
            .holdsOneStage = true};
}

Format racerFormat()
{
    return {.name = "racer",
            .title = Text::tr("javascript-racer script"),
            .extensions = {"js"},
            .write = ifNotOvergrown(writeRacerScript),
            .losses = racerLosses,
            .holdsOneStage = true};
}

Format minimapSvgFormat()
{
    return {.name = "minimap-svg",
            .title = Text::tr("Minimap as SVG"),
            .extensions = {"svg"},
            .write = writeMinimapSvg,
            .holdsOneStage = true};
}

Format minimapPngFormat()
{
    return {.name = "minimap-png",
            .title = Text::tr("Minimap as PNG"),
            .extensions = {"png"},
            .write = writeMinimapPng,
            .holdsOneStage = true};
}

} // namespace chicane
