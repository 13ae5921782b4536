#include "core/render/ribbons.h"

#include "core/network/kerbs.h"
#include "core/network/sage_units.h"

namespace chicane {
namespace {

double pavedHeight(const Document& document, NodeId node, Vec2 point)
{
    return document[node].height + restingHeight(document.settings(), point, {});
}

} // namespace

std::vector<std::vector<Rib>> kerbRibs(const Document& document, NodeId node, const Junction& junction)
{
    std::vector<std::vector<Rib>> kerbs;
    for (qsizetype mouth = 0; mouth < junction.mouths.size(); ++mouth) {
        const Kerb kerb = kerbAfter(junction, mouth);
        if (kerb.size() < 2)
            continue;
        std::vector<Rib>& ribs = kerbs.emplace_back();
        for (size_t i = 0; i < kerb.size(); ++i) {
            const bool last = i + 1 == kerb.size();
            const Vec2 in = i > 0 ? unit(kerb[i] - kerb[i - 1]) : -junction.mouths[mouth].direction;
            const Vec2 out =
                last ? junction.mouths[(mouth + 1) % junction.mouths.size()].direction : unit(kerb[i + 1] - kerb[i]);
            const double step = i > 0 ? norm(kerb[i] - kerb[i - 1]) : 0;
            Rib rib{(i > 0 ? ribs.back().distance : 0) + step, kerb[i],
                    rightOf(unit(i == 0 ? in
                                 : last ? out
                                        : in + out)),
                    pavedHeight(document, node, kerb[i])};
            if (const double turn = turnBetween(in, out); turn > 0 && i > 0 && !last)
                rib.reach.max = (step + norm(kerb[i + 1] - kerb[i])) / 2 / turn;
            ribs.push_back(rib);
        }
    }
    return kerbs;
}

std::vector<Face> fanFaces(const Document& document, NodeId node, const Junction& junction)
{
    const auto vertex = [&](Vec2 point) { return WorldVertex{{point, pavedHeight(document, node, point)}, point}; };
    std::vector<Face> faces;
    for (const auto& [from, to] : fanOf(junction))
        faces.push_back({vertex(junction.centre), vertex(junction.centre), vertex(from), vertex(to)});
    return faces;
}

} // namespace chicane
