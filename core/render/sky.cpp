#include "core/render/sky.h"

namespace chicane {
namespace {

void addGradient(DrawList& list, Range rows, Pixel colour, double fogAtTop, double fogAtBottom, double clipBottom)
{
    if (rows.size() <= 0)
        return;
    Quad& quad = list.addBox({{0, rows.min}, {double(list.size.width()), rows.max}}, colour);
    quad.clipBottom = clipBottom;
    for (Vertex& corner : quad.corners)
        corner.fog = corner.at.y == rows.min ? fogAtTop : fogAtBottom;
}

/// A panorama stands on the horizon and goes once round the compass.
void addPanorama(DrawList& list, const Texture& picture, const StageCamera& lens, double heading, double clipBottom)
{
    const double width = 2 * pi * lens.focalLength;
    if (width < 1)
        return;
    // One row past the horizon, so that its soft lower edge does not let the sky through.
    const Range rows{lens.horizon - width / picture.aspect(), lens.horizon + 1};
    const double north = list.size.width() / 2.0 - heading * lens.focalLength;
    for (double left = north - std::ceil(north / width) * width; left < list.size.width(); left += width)
        list.addBillboard({{left, rows.min}, {left + width, rows.max}}, picture).clipBottom = clipBottom;
}

} // namespace

void addSky(DrawList& list, const Environment& environment, const StageCamera& lens, double heading, double bottom,
            TextureStore& textures)
{
    const double hazeTop = lens.horizon - 0.62 * lens.focalLength;
    const double hazeMiddle = mix(hazeTop, lens.horizon, 0.6);
    addGradient(list, {0, hazeTop}, environment.sky.rgb, 0, 0, bottom);
    addGradient(list, {hazeTop, hazeMiddle}, environment.sky.rgb, 0, 0.45, bottom);
    addGradient(list, {hazeMiddle, lens.horizon}, environment.sky.rgb, 0.45, 1, bottom);

    // Level land from the draw distance out to the horizon, and whatever shows past the foot of a hill.
    const Pixel land = textures.ground(environment.ground).mean() | black;
    const double landTop = lens.horizon + lens.height * lens.focalLength / lens.drawDistance;
    const double farFog = mix(environment.fog, 1.0, environment.fog);
    addGradient(list, {lens.horizon, landTop}, land, farFog, environment.fog, bottom);
    addGradient(list, {landTop, double(list.size.height())}, land, environment.fog, environment.fog / 2, bottom);

    for (const Backdrop& layer : environment.backdrops)
        addPanorama(list, textures.panorama(layer.image), lens, heading, bottom);
}

} // namespace chicane
