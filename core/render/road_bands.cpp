#include "core/render/road_bands.h"

namespace chicane {

std::optional<Band> vergeBand(const Verge& verge, double side, TextureRun run, TextureStore& textures,
                              Filtering filtering)
{
    // A verge starts under the road, so that no ground shows between their soft edges.
    constexpr double tuckedUnder = 0.08;
    if (verge.width <= 0 || verge.texture.path.isEmpty())
        return {};
    return Band{
        &textures.verge(verge.texture, filtering), false, {side, side}, {-side * tuckedUnder, side * verge.width}, run};
}

Bands bandsOf(const Network& network, RoadId road, TextureStore& textures)
{
    const RoadType& type = network.document()[network.shape(road)->type];
    const TextureRun run = network.textureRun(road);
    // Whole repeats of the verge to one of the atlas, so that a ring closes for both.
    const double vergeRepeats = std::max(1.0, std::round(type.repeatLength() / vergeRepeatMetres));
    const double right = run.reversed() ? -1 : 1;

    Bands bands;
    for (const auto& [verge, side] : {std::pair(&type.left, -right), std::pair(&type.right, right)}) {
        const std::optional<Band> band =
            vergeBand(*verge, side, {run.start * vergeRepeats, run.perMetre * vergeRepeats}, textures, type.filtering);
        if (band && !network.document().settings().asSage)
            bands.append(*band);
    }
    bands.append({&textures.atlas(type).piece(sage::PieceKind::Straight), true, {-right, right}, {}, run});
    return bands;
}

} // namespace chicane
