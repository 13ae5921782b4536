#include "core/render/ribbons.h"

#include "core/network/kerbs.h"

namespace chicane {

double pixelsOffChord(const Rib& from, const Rib& between, const Rib& to, const Projector& projector)
{
    const double length = to.distance - from.distance;
    const double share = length > 0 ? (between.distance - from.distance) / length : 0.5;
    const auto offAt = [&](double side) {
        const auto edge = [&](const Rib& rib) { return rib.at(side * (rib.halfWidth + usualVerge)); };
        const Vec2 off = edge(between) - mix(edge(from), edge(to), share);
        return dot(off, off);
    };
    const double metres =
        std::sqrt(std::max(offAt(-1), offAt(1))) + std::abs(between.height - mix(from.height, to.height, share));
    return metres * projector.scaleAt({between.centre, between.height});
}

std::vector<std::vector<Rib>> kerbRibs(const Junction& junction, double height)
{
    std::vector<std::vector<Rib>> kerbs;
    for (qsizetype mouth = 0; mouth < junction.mouths.size(); ++mouth) {
        const Kerb kerb = kerbAfter(junction, mouth);
        if (kerb.size() < 2)
            continue;
        std::vector<Rib>& ribs = kerbs.emplace_back();
        for (size_t i = 0; i < kerb.size(); ++i) {
            const bool last = i + 1 == kerb.size();
            const Vec2 in = unit(i > 0 ? kerb[i] - kerb[i - 1] : kerb[1] - kerb[0]);
            const Vec2 out = last ? in : unit(kerb[i + 1] - kerb[i]);
            const double step = i > 0 ? norm(kerb[i] - kerb[i - 1]) : 0;
            Rib rib{(i > 0 ? ribs.back().distance : 0) + step, kerb[i], rightOf(unit(in + out)), height};
            if (const double turn = turnBetween(in, out); turn > 0 && !last)
                rib.reach.max = (step + norm(kerb[i + 1] - kerb[i])) / 2 / turn;
            ribs.push_back(rib);
        }
    }
    return kerbs;
}

std::vector<Face> fanFaces(const Junction& junction, double height)
{
    const auto vertex = [&](Vec2 point) { return WorldVertex{{point, height}, point}; };
    std::vector<Face> faces;
    for (const auto& [from, to] : fanOf(junction))
        faces.push_back({vertex(junction.centre), vertex(junction.centre), vertex(from), vertex(to)});
    return faces;
}

} // namespace chicane
