#include "core/stage/stage_spans.h"

namespace chicane {
namespace {

constexpr double spanRounding = 2e-3;

std::optional<Range> distancesOf(const SpanPiece& piece, const Stretch& stretch, bool isMarker)
{
    const auto [from, to] = std::minmax({stretch.toStage(piece.along.min), stretch.toStage(piece.along.max)});
    const Range own{stretch.start, stretch.end()};
    if (from > own.max + spanRounding || to < own.min - spanRounding)
        return {};
    const Range shared{own.clamp(from), own.clamp(to)};
    return isMarker || shared.size() > spanRounding || piece.runLength == 0 ? std::optional(shared) : std::nullopt;
}

/// Makes one of the two parts of each span that a loop's start line cuts.
void joinAcrossStart(std::vector<SpanOnStage>& spans, const QHash<SpanId, size_t>& lastOf, double length)
{
    for (SpanOnStage& first : spans) {
        SpanOnStage& last = spans[lastOf[first.span->id]];
        if (&first == &last || first.distances.min > spanRounding || last.distances.max < length - spanRounding)
            continue;
        if (last.distances.size() == 0) {
            last.against = first.against;
            last.distances = first.distances;
        } else {
            last.distances.max = length + first.distances.max;
        }
        first.distances = {1, 0};
    }
    std::erase_if(spans, [](const SpanOnStage& met) { return met.distances.size() < 0; });
}

} // namespace

double SpanOnStage::into(const StagePath& path, double distance) const
{
    const double middle = (distances.min + distances.max) / 2;
    const double fromMiddle =
        path.repeats() && path.length() > 0 ? std::remainder(distance - middle, path.length()) : distance - middle;
    return fromMiddle + distances.size() / 2;
}

std::vector<SpanOnStage> spansOn(const Network& network, const StagePath& path)
{
    const Document& document = network.document();
    if (document.all<Span>().empty())
        return {};
    const LayerChoice layers(document, path.stage());
    std::vector<SpanOnStage> spans;
    QHash<SpanId, size_t> lastOf;
    for (const Stretch& stretch : path.stretches()) {
        for (const SpanPiece& piece : network.scenery().piecesOn(stretch.shape->id)) {
            const Span& span = document[piece.span];
            const std::optional<Range> distances = distancesOf(piece, stretch, document.isMarker(span));
            if (!distances || !layers.shows(span.layer))
                continue;
            const auto last = lastOf.constFind(span.id);
            if (last != lastOf.cend() && std::abs(spans[*last].distances.max - distances->min) < spanRounding) {
                spans[*last].distances.max = distances->max;
            } else {
                lastOf[span.id] = spans.size();
                spans.push_back({&span, *distances, piece.reversed != stretch.reversed});
            }
        }
    }
    if (path.closed())
        joinAcrossStart(spans, lastOf, path.length());
    std::stable_sort(spans.begin(), spans.end(),
                     [](const SpanOnStage& a, const SpanOnStage& b) { return a.distances.min < b.distances.min; });
    return spans;
}

std::vector<Pass> passesOver(const StagePath& path, Range distances)
{
    // A lap so short that more are in view is no road to drive.
    constexpr int mostLaps = 20;
    std::vector<Pass> passes;
    const double onLap = path.within(distances.min);
    double lapStart = path.repeats() ? distances.min - onLap : 0;
    const Stretch* stretch = &path.stretchAt(onLap);
    for (int laps = 0; lapStart + stretch->start <= distances.max && laps < mostLaps;) {
        passes.push_back({stretch, lapStart});
        if (stretch != &path.stretches().back()) {
            ++stretch;
            continue;
        }
        laps += path.repeats() ? 1 : mostLaps;
        lapStart += path.length();
        stretch = &path.stretches().front();
    }
    return passes;
}

void forEachPropBeside(const Network& network, const StagePath& path, const std::vector<Pass>& passes,
                       const std::function<void(const Prop&, double, double)>& visit)
{
    const LayerChoice layers(network.document(), path.stage());
    Bounds area;
    for (const auto& [stretch, lapStart] : passes) {
        area.include(stretch->shape->bounds);
        // A loop's first road is in two stretches, and each takes its own part.
        const bool cutShort = stretch->skipped + stretch->length < stretch->line.length() - spanRounding;
        network.scenery().forEachPropOn(
            stretch->shape->id, layers, [&, &on = *stretch, lap = lapStart](const Prop& prop) {
                const double distance = on.toStage(prop.along);
                if ((on.skipped == 0 || distance >= on.start) && (!cutShort || distance < on.end()))
                    visit(prop, lap + distance + prop.ahead * on.sign(), prop.offset * on.sign());
            });
    }

    constexpr double freeReach = 240;
    for (const ObjectId id : network.freeObjectsIn(area.grown(freeReach))) {
        forEachPropOf(network, id, layers, [&](const Prop& prop) {
            const StagePath::Location at = path.locate(prop.footing.position);
            for (const Pass& pass : passes) {
                if (pass.stretch == &path.stretches()[at.stretch] && norm(at.local) <= freeReach)
                    visit(prop, pass.lapStart + at.distance + at.local.y, at.local.x);
            }
        });
    }
}

} // namespace chicane
