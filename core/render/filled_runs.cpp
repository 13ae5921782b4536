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
void addPatchedRuns(const Spans& spans, const PixelRun& whole, std::vector<PixelRun>& runs)
{
    const auto i = size_t(whole.row);
    const MipLevel& level = spans.quad->texture->level(spans.halvingsX[i], spans.halvingsY[i]);
    const auto width = float(level.width());
    const float reach = std::abs(spans.step[i]) * float(whole.columns.size() - 1) / 2;
    if (level.wrapX() != Wrap::Transparent && (spans.column[i] - reach < -1 || spans.column[i] + reach > width)) {
        runs.push_back(whole);
        return;
    }
    const MipLevel::Patches& upper = level.patches(spans.fineRow[i] >> 8);
    const MipLevel::Patches& lower = level.patches((spans.fineRow[i] >> 8) + 1);
    std::uint64_t filled = upper.filled | lower.filled;
    if (filled == 0)
        return;
    // A narrow gap costs less to paint than to skip.
    filled |= filled << 1 & filled >> 1;
    const std::uint64_t solid = spans.opacity[i] == fullWeight ? upper.solid & lower.solid : 0;

    const float perColumn = 1 / spans.step[i];
    const float atColumnZero = spans.middle(whole.row) + 1 - spans.column[i] * perColumn;
    const auto pixelsOf = [&](Columns patches, float margin) {
        const float a = atColumnZero + (float(patches.from * level.patchWidth()) - 0.5F - margin) * perColumn;
        const float b =
            atColumnZero + (std::min(float(patches.to * level.patchWidth()), width) - 0.5F + margin) * perColumn;
        const auto held = [&](float x) {
            return int(std::clamp(x, float(whole.columns.from), float(whole.columns.to)));
        };
        return Columns{held(std::min(a, b)), held(std::max(a, b))};
    };
    while (filled != 0) {
        const std::uint64_t before = filled;
        const Columns columns = pixelsOf(takeStreak(filled), 1);
        const Columns streak = longestStreak(solid & (before ^ filled));
        if (columns.size() > 0)
            runs.push_back(
                {whole.spans, whole.row, columns, streak.size() > 0 && width > 2 ? pixelsOf(streak, -1) : Columns()});
    }
}

} // namespace

void addFilledRuns(const Spans& spans, int index, std::vector<PixelRun>& runs)
{
    const Texture* texture = spans.quad->texture;
    const bool patchy = texture && texture->wrapY() == Wrap::Transparent;
    for (int row = 0; row < bandRows; ++row) {
        if (spans.columns(row).size() <= 0)
            continue;
        const PixelRun whole{index, row, spans.columns(row), spans.solid(row)};
        if (patchy && Slant(spans.slant[size_t(row)]) == Slant::Level)
            addPatchedRuns(spans, whole, runs);
        else
            runs.push_back(whole);
    }
}

} // namespace chicane
