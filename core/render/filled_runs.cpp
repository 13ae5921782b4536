#include "core/render/filled_runs.h"

#include <bit>

namespace chicane {
namespace {

/// Takes the lowest streak of set bits out of `bits`.
Columns takeStreak(std::uint64_t& bits)
{
    const int first = std::countr_zero(bits);
    const int end = first + std::countr_one(bits >> first);
    bits &= bits + (std::uint64_t(1) << first);
    return {first, end};
}

Columns longestStreak(std::uint64_t bits)
{
    Columns longest;
    while (bits != 0) {
        if (const Columns streak = takeStreak(bits); streak.size() > longest.size())
            longest = streak;
    }
    return longest;
}

/// Cuts up a level span by the patches of the two rows of texels that it lies between.
void addPatchedRuns(const Spans& spans, int index, int row, std::vector<PixelRun>& runs)
{
    const auto i = size_t(row);
    const Columns whole = spans.columns(row);
    const MipLevel& level = spans.quad->texture->level(spans.halvingsX[i], spans.halvingsY[i]);
    if (level.wrapX() != Wrap::Transparent) {
        const float reach = std::abs(spans.step[i]) * float(whole.size() - 1) / 2;
        if (spans.column[i] - reach < -1 || spans.column[i] + reach > float(level.width())) {
            runs.push_back({index, row, whole, {}});
            return;
        }
    }
    const MipLevel::Patches& upper = level.patches(spans.fineRow[i] >> 8);
    const MipLevel::Patches& lower = level.patches((spans.fineRow[i] >> 8) + 1);
    const std::uint64_t solid = spans.opacity[i] == fullWeight ? upper.solid & lower.solid : 0;

    const float perColumn = 1 / spans.step[i];
    const float perPatch = perColumn * float(level.patchWidth());
    const float atLeftEdge = spans.middle(row) + 1 - (spans.column[i] + 0.5F) * perColumn;
    const auto pixelsOf = [&](Columns patches, float marginTexels) {
        const float margin = marginTexels * perColumn;
        const auto held = [&](float x) { return int(std::min(std::max(x, float(whole.from)), float(whole.to))); };
        const int a = held(atLeftEdge + float(patches.from) * perPatch - margin);
        const int b = held(atLeftEdge + float(patches.to) * perPatch + margin);
        return perColumn > 0 ? Columns{a, b} : Columns{b, a};
    };
    // Filtering reaches half a texel.
    constexpr float blur = 0.6F;
    for (std::uint64_t filled = upper.filled | lower.filled; filled != 0;) {
        const std::uint64_t before = filled;
        const Columns columns = pixelsOf(takeStreak(filled), blur);
        const std::uint64_t solidHere = columns.size() > MipLevel::blockTexels ? solid & (before ^ filled) : 0;
        if (columns.size() > 0)
            runs.push_back(
                {index, row, columns, solidHere != 0 ? pixelsOf(longestStreak(solidHere), -blur) : Columns()});
    }
}

} // namespace

void addFilledRuns(const Spans& spans, int index, std::vector<PixelRun>& runs)
{
    const Texture* texture = spans.quad->texture;
    const bool patchy = texture != nullptr && texture->wrapY() == Wrap::Transparent;
    for (int row = 0; row < bandRows; ++row) {
        if (spans.columns(row).size() <= 0)
            continue;
        if (patchy && Slant(spans.slant[size_t(row)]) == Slant::Level)
            addPatchedRuns(spans, index, row, runs);
        else
            runs.push_back({index, row, spans.columns(row), spans.solid(row)});
    }
}

} // namespace chicane
