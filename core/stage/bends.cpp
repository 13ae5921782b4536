#include "core/stage/bends.h"

#include "core/network/topology.h"

namespace chicane {
namespace {

double straightHeading(const Stretch& stretch)
{
    return stretch.line.curves[1].start.heading + stretch.headingShift;
}

/// What happens at the node between two stretches, either of which is missing at the end of an open stage.
Bend bendBetween(const Document& document, const Stretch* in, const Stretch* out)
{
    Bend bend;
    bend.start = bend.end = in ? in->end() : 0;
    if (in) {
        bend.start -= in->curveLength(2);
        bend.turn += in->curveTurn(2);
        bend.in = in->leg();
    }
    if (out) {
        bend.end += out->curveLength(0);
        bend.turn += out->curveTurn(0);
    }
    if (in && out)
        bend.turn += wrapAngle(straightHeading(*out) - straightHeading(*in) - bend.turn);
    else if (bend.length() <= 0)
        bend.turn = 0;
    bend.nodes = {in ? document.endOf(in->leg()) : document.startOf(out->leg())};
    return bend;
}

bool continues(const Document& document, const Bend& earlier, const Bend& later)
{
    if (!later.in.road || !document[later.in.road].insideBend)
        return false;
    const std::optional<BendChain> chain = bendAfter(document, later.in);
    return chain && chain->nodes.contains(earlier.nodes.back()) && document.startOf(later.in) == earlier.nodes.back();
}

} // namespace

std::vector<Bend> bendsOf(const Document& document, const StagePath& path)
{
    std::vector<Bend> bends;
    const auto add = [&](const Stretch* in, const Stretch* out) {
        const Bend bend = bendBetween(document, in, out);
        if (std::abs(bend.turn) < leastTurn)
            return;
        if (bends.empty() || !continues(document, bends.back(), bend)) {
            bends.push_back(bend);
            return;
        }
        bends.back().end = bend.end;
        bends.back().turn += bend.turn;
        bends.back().nodes += bend.nodes;
    };

    const std::vector<Stretch>& stretches = path.stretches();
    if (path.empty())
        return bends;
    if (!path.closed())
        add(nullptr, &stretches.front());
    for (size_t i = 1; i < stretches.size(); ++i)
        add(&stretches[i - 1], &stretches[i]);
    // A loop that starts part of the way along a road has met its last node already.
    if (stretches.front().skipped == 0)
        add(&stretches.back(), path.closed() ? &stretches.front() : nullptr);

    for (Bend& bend : bends) {
        // An eased bend is tightest in the middle; one through a crossing has an arc of its own at each end.
        for (const double share : {0.5, 0.001, 0.999}) {
            const double at = mix(bend.start, bend.end, share);
            const double curvature = bend.length() > 0 ? path.stretchAt(at).curvatureAt(at) : 0;
            bend.peakCurvature = std::abs(curvature) > std::abs(bend.peakCurvature) ? curvature : bend.peakCurvature;
        }
    }
    return bends;
}

} // namespace chicane
