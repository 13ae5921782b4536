// Seams are measured on sections: the colours along a line across the road, blurred enough to lose the grain.

#include "core/art/seam_report.h"

#include "core/art/texel_means.h"
#include "core/base/parallel.h"
#include "core/base/range.h"
#include "core/base/text.h"

namespace chicane {
namespace {

constexpr int sectionPoints = 192;

using Section = std::array<Tone, sectionPoints>;

struct Points {
    int first = 0;
    int end = 0;
};

struct Mismatch {
    double amount = 0;
    std::optional<int> point = {}; ///< None if it is the whole width's.

    /// It shows above 1. Grain hides more at one point than across the whole width.
    double visibility() const { return amount / (point ? 0.08 : 0.04); }
    bool operator<(const Mismatch& other) const { return visibility() < other.visibility(); }
};

class SeamGauge {
public:
    SeamGauge(const QImage& atlas, double widthInTexture)
        : m_atlas(atlas), m_half{0, widthInTexture / 8},
          m_slack(
              std::clamp(int(std::ceil(1.2 * sectionPoints / (2 * m_half.y * atlas.height()))), 2, sectionPoints / 8))
    {
        // A straight may end anywhere along its length, so a joint is sound if any part of the straight matches it.
        constexpr int places = 256;
        m_straight.resize(places);
        parallelFor(places, [&](int i) {
            m_straight[size_t(i)] = sectionAt({double(i) / places, straightCentre()}, m_half, {depth / 4, 0}, 4);
        });
        m_least = m_most = m_straight.front();
        for (const Section& section : m_straight) {
            for (size_t i = 0; i < sectionPoints; ++i)
                include(i, section[i], 1.0 / places);
        }
    }

    /// The step from the last column to the first, less the sharpest steps that the artwork takes anyway.
    Mismatch ofRepeat() const
    {
        const int columns = m_atlas.width();
        std::vector<Section> sections(static_cast<size_t>(columns));
        parallelFor(columns, [&](int x) {
            sections[size_t(x)] = sectionAt({(x + 0.5) / columns, straightCentre()}, m_half, {}, 1);
        });
        Mismatch worst;
        std::vector<double> steps(sections.size());
        for (int i = m_slack; i < sectionPoints - m_slack; ++i) {
            for (size_t x = 0; x < steps.size(); ++x)
                steps[x] = contrastBetween(sections[x][size_t(i)], sections[(x + 1) % steps.size()][size_t(i)]);
            const double seam = steps.back();
            // The fourth largest: a line that jogs aside and comes back at the seam must not excuse itself.
            const auto usual = steps.begin() + std::min(4, columns - 1);
            std::nth_element(steps.begin(), usual, steps.end(), std::greater());
            worst = std::max(worst, {seam - *usual, i});
        }
        return worst;
    }

    /// A straight may arrive either way up, so the better way counts.
    Mismatch ofJoint(const Joint& joint, bool liesOverTheStraight) const
    {
        const Vec2 inward = joint.inward * (liesOverTheStraight ? -depth : depth);
        const auto wayUp = [&](double way) {
            Section section = sectionAt(joint.middle, joint.half * way, inward, 4);
            for (size_t i = 0; liesOverTheStraight && i < sectionPoints; ++i) {
                for (size_t channel = 0; channel < 4; ++channel)
                    section[i][channel] += (1 - section[i][3]) * m_mean[i][channel];
            }
            const Range clear = way > 0 ? joint.clear : Range{-joint.clear.max, -joint.clear.min};
            const auto pointAt = [](double halves) { return int((halves + 1) / 2 * sectionPoints); };
            const Points points{pointAt(clear.min) + m_slack, pointAt(clear.max) - m_slack};
            return std::max(markingMismatch(section, points), toneMismatch(section, points));
        };
        return std::min(wayUp(1), reversed(wayUp(-1)));
    }

private:
    /// Of a section, in road widths. Crossings reach only a little further than this under their straights.
    static constexpr double depth = 0.012;

    static Mismatch reversed(Mismatch mismatch)
    {
        return {mismatch.amount, mismatch.point ? std::optional(sectionPoints - 1 - *mismatch.point) : std::nullopt};
    }

    Section sectionAt(Vec2 middle, Vec2 half, Vec2 along, int samples) const
    {
        Section sharp;
        for (size_t i = 0; i < sectionPoints; ++i) {
            const Vec2 at = middle + half * ((2 * double(i) + 1) / sectionPoints - 1);
            sharp[i] = meanAlong(m_atlas, at, at + along, samples);
        }
        Section blurred{};
        const int reach = m_slack;
        for (int i = 0; i < sectionPoints; ++i) {
            for (int j = i - reach; j <= i + reach; ++j) {
                for (size_t channel = 0; channel < 4; ++channel)
                    blurred[size_t(i)][channel] +=
                        sharp[size_t(std::clamp(j, 0, sectionPoints - 1))][channel] / (2 * reach + 1);
            }
        }
        return blurred;
    }

    void include(size_t point, const Tone& tone, double weight)
    {
        for (size_t channel = 0; channel < 4; ++channel) {
            m_least[point][channel] = std::min(m_least[point][channel], tone[channel]);
            m_most[point][channel] = std::max(m_most[point][channel], tone[channel]);
            m_mean[point][channel] += tone[channel] * weight;
        }
    }

    /// By how much either side has a colour at this point that the other has nowhere near it.
    double gapAt(const Section& section, int point) const
    {
        double widest = 0;
        for (size_t channel = 0; channel < 4; ++channel) {
            Range shown{1, 0};
            Range allowed{1, 0};
            for (int near = point - m_slack; near <= point + m_slack; ++near) {
                const double value = section[size_t(near)][channel];
                shown = {std::min(shown.min, value), std::max(shown.max, value)};
                allowed = {std::min(allowed.min, m_least[size_t(near)][channel]),
                           std::max(allowed.max, m_most[size_t(near)][channel])};
            }
            const double here = section[size_t(point)][channel];
            widest =
                std::max({widest, allowed.min - here, here - allowed.max, m_least[size_t(point)][channel] - shown.max,
                          shown.min - m_most[size_t(point)][channel]});
        }
        return widest;
    }

    Mismatch markingMismatch(const Section& section, Points points) const
    {
        Mismatch worst;
        for (int i = points.first; i < points.end; ++i)
            worst = std::max(worst, {gapAt(section, i), i});
        return worst;
    }

    /// A change of shade across the whole road shows even where it is smaller than the grain.
    Mismatch toneMismatch(const Section& section, Points points) const
    {
        double least = 1;
        for (const Section& straight : m_straight) {
            Tone difference{};
            for (auto i = size_t(points.first); i < size_t(points.end); ++i) {
                for (size_t channel = 0; channel < 4; ++channel)
                    difference[channel] += (section[i][channel] - straight[i][channel]) / (points.end - points.first);
            }
            least = std::min(least, contrastBetween(difference, {}));
        }
        return {least};
    }

    const QImage& m_atlas;
    Vec2 m_half;
    int m_slack; ///< By so many points, about a texel, a marking may be out of line.
    std::vector<Section> m_straight;
    Section m_least{};
    Section m_most{};
    Section m_mean{};
};

SeamCheck checkOf(SeamCheck::Kind kind, AtlasPart part, const Joint& joint, Mismatch mismatch, const QString& advice)
{
    constexpr double closeUp = 0.012;
    const Bounds place = mismatch.point
                             ? Bounds::around(joint.at((2.0 * *mismatch.point + 1) / sectionPoints - 1), closeUp)
                             : Bounds::between(joint.at(-1), joint.at(1)).grown(closeUp);
    const bool fault = mismatch.visibility() > 1;
    return {kind,
            part,
            fault,
            mismatch.amount,
            Text::tr("%1, %2").arg(nameOf(part), joint.name),
            fault ? advice : QString(),
            place};
}

} // namespace

void measureSeams(const QImage& atlas, double widthInTexture, SeamReport& report)
{
    const SeamGauge gauge(atlas, widthInTexture);
    const Joint repeat{Text::tr("where it repeats"), {1, straightCentre()}, {0, widthInTexture / 8}, {}};
    report.push_back(checkOf(SeamCheck::Kind::Repeat, AtlasPart::Straight, repeat, gauge.ofRepeat(),
                             Text::tr("The right edge of the atlas does not lead into the left.")));
    for (const AtlasRegion& region : regionsInUse(widthInTexture)) {
        for (const Joint& joint : region.joints) {
            const Mismatch mismatch = gauge.ofJoint(joint, region.part == AtlasPart::Cap);
            report.push_back(checkOf(SeamCheck::Kind::Joint, region.part, joint, mismatch,
                                     mismatch.point ? Text::tr("A marking or an edge does not meet the straight's.")
                                                    : Text::tr("The surface is not the shade of the straight.")));
        }
    }
}

} // namespace chicane
