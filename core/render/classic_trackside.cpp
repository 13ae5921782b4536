#include "core/render/classic_trackside.h"

namespace chicane {
namespace {

/// The distances on its own road that a strip spans.
Range onRoad(const Strip& strip)
{
    const auto [from, to] =
        std::minmax({strip.stretch->toRoad(strip.near.distance), strip.stretch->toRoad(strip.far.distance)});
    return {from, to};
}

} // namespace

ClassicTrackside::ClassicTrackside(DriveFrame& frame, ClassicCanvas& canvas) : m_frame(frame), m_canvas(canvas)
{
    for (const SpanOnStage& met : frame.spans) {
        if (const double into = met.into(frame.scene.path, frame.scene.camera.distance);
            met.span->kind == SpanKind::Tunnel && into > 0)
            m_tunnelAhead = std::max(m_tunnelAhead, met.distances.size() - into);
    }
}

void ClassicTrackside::addHills(const Strip& strip)
{
    if (m_frame.scene.shading == Shading::Textured && strip.near.depth >= m_tunnelAhead)
        addRibbons(strip, Ribbon::Tier::Outside);
}

const Trackside& ClassicTrackside::sideOf(const Stretch& stretch)
{
    if (std::exchange(m_stretch, &stretch) == &stretch)
        return m_side;
    Range along{std::numeric_limits<double>::infinity(), 0};
    for (const Strip& strip : m_canvas.road().strips()) {
        if (strip.stretch != &stretch)
            continue;
        const Range here = onRoad(strip);
        along = {std::min(along.min, here.min), std::max(along.max, here.max)};
    }
    return m_side = tracksideOf(m_frame.trackside, *stretch.shape, along);
}

std::optional<Station> ClassicTrackside::stationOn(const Strip& strip, double along) const
{
    // What stands at a road's very end counts as being just within it.
    const Stretch& stretch = *strip.stretch;
    const double wanted = stretch.toStage(along);
    const double distance =
        std::abs(wanted - stretch.start) < 1e-6 ? stretch.start : std::min(wanted, stretch.end() - 1e-6);
    if (distance < strip.near.distance || distance >= strip.far.distance || wanted > stretch.end() + 1e-6)
        return {};
    return m_canvas.road().stationAt(strip, strip.near.depth + distance - strip.near.distance);
}

/// Turns the last quad into what the picture's shading shows of it.
void ClassicTrackside::finishFace(const Look& look)
{
    DrawList& list = m_frame.list;
    if (m_frame.scene.shading == Shading::Textured)
        return;
    if (m_frame.scene.shading == Shading::Wireframe && look.texture != &softSpot()) {
        list.outlineLast(DrawList::wirePiece);
    } else if (m_frame.scene.shading == Shading::Mask && look.depth == Depth::Solid) {
        list.quads.back().texture = nullptr;
        list.quads.back().colour = black;
        list.quads.back().takeAtmosphere({});
    } else {
        list.quads.pop_back();
    }
}

void ClassicTrackside::addFarEnd()
{
    constexpr double fadingLength = 40;
    const Station& far = m_canvas.road().strips().back().far;
    for (const SpanOnStage& met : m_frame.spans) {
        const double into = met.into(m_frame.scene.path, far.distance);
        const double inside = std::min(into, met.distances.size() - into);
        if (met.span->kind != SpanKind::Tunnel || inside <= 0 || m_frame.scene.shading != Shading::Textured)
            continue;
        // As large as the tube is where it begins to fade.
        const double wall = (far.halfWidth + met.span->gap) / (1 - fadingShare);
        Bounds dark = Bounds::between(far.at(-wall, met.span->height / (1 - fadingShare)), far.at(wall, -1));
        // From outside it shows only through the mouth, not through the hill where that fades.
        if (const Strip* strip = m_canvas.road().stripAt(far.depth - into)) {
            const Station mouth = m_canvas.road().stationAt(*strip, far.depth - into);
            dark.min.x = std::max(dark.min.x, mouth.at(-mouth.halfWidth - met.span->gap).x);
            dark.max.x = std::min(dark.max.x, mouth.at(mouth.halfWidth + met.span->gap).x);
        }
        if (dark.min.x < dark.max.x)
            m_frame.list.addBox(dark, 0xff2c2217).takeAtmosphere({.at = {}, .opacity = inside / fadingLength});
    }
}

void ClassicTrackside::addRibbons(const Strip& strip, Ribbon::Tier tier)
{
    const Stretch& stretch = *strip.stretch;
    const Range here = onRoad(strip);
    const std::vector<Ribbon>& ribbons = sideOf(stretch).ribbons;
    const auto first =
        std::partition_point(ribbons.begin(), ribbons.end(), [&](const Ribbon& ribbon) { return ribbon.tier < tier; });
    const auto end =
        std::partition_point(first, ribbons.end(), [&](const Ribbon& ribbon) { return ribbon.tier == tier; });
    for (const Ribbon& ribbon : std::span(first, end)) {
        if (ribbon.along.max <= here.min || ribbon.along.min >= here.max)
            continue;
        const auto stationOr = [&](double along, const Station& beyond) {
            return here.contains(along) ? stationOn(strip, along).value_or(beyond) : beyond;
        };
        const Station near = stationOr(stretch.reversed ? ribbon.along.max : ribbon.along.min, strip.near);
        const Station far = stationOr(stretch.reversed ? ribbon.along.min : ribbon.along.max, strip.far);
        const Ribbon::Section nearSection = ribbon.sectionAt(stretch.toRoad(near.distance), near.halfWidth);
        const Ribbon::Section farSection = ribbon.sectionAt(stretch.toRoad(far.distance), far.halfWidth);
        m_canvas.add(near, far, strip.clipBottom, ribbon.look, [&](const Station& station, bool second) {
            const SectionPoint& point = (&station == &near ? nearSection : farSection)[second ? 1 : 0];
            const double up = tier == Ribbon::Tier::Outside ? std::max(0.0, point.up) : point.up;
            return m_canvas.vertexAt(station.at(point.offset * stretch.sign(), up), point.uv, station.depth,
                                     ribbon.look);
        });
        // From within, a hill would cover the tube that is drawn before it.
        const auto& corners = m_frame.list.quads.back().corners;
        if (tier == Ribbon::Tier::Outside &&
            cross(corners[2].at - corners[0].at, corners[3].at - corners[1].at) * stretch.sign() <= 0)
            m_frame.list.quads.pop_back();
        else
            finishFace(ribbon.look);
    }
}

void ClassicTrackside::addCrossings(const Strip& strip)
{
    const double sign = strip.stretch->sign();
    const Trackside& side = sideOf(*strip.stretch);
    const auto vertex = [&](const Station& station, const SectionPoint& point, const Look& look) {
        return m_canvas.vertexAt(station.at(point.offset * sign, point.up), point.uv, station.depth, look);
    };
    for (const Gleam& gleam : side.gleams) {
        const std::optional<Station> station = stationOn(strip, gleam.along);
        const Look look = gleam.look();
        if (station && m_frame.scene.shading == Shading::Textured)
            addGleam(m_frame.list, gleam, vertex(*station, gleam.at, look),
                     vertex(*station, gleam.to.value_or(gleam.at), look), station->scale, strip.clipBottom);
    }
    for (const CrossFace& face : side.faces) {
        const std::optional<Station> station = face.facing == sign ? stationOn(strip, face.along) : std::nullopt;
        if (!station)
            continue;
        Quad& quad = m_frame.list.quads.emplace_back(face.look.quad(m_frame.around.lighting));
        std::transform(face.corners.begin(), face.corners.end(), quad.corners.begin(),
                       [&](const SectionPoint& point) { return vertex(*station, point, face.look); });
        quad.clipBottom = strip.clipBottom;
        finishFace(face.look);
    }
}

} // namespace chicane
