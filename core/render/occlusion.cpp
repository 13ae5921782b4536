#include "core/render/occlusion.h"

namespace chicane {
namespace {

/// What is hidden in one row, from left to right. It may forget some, which is then painted and painted over.
class RowCover {
public:
    void forEachGapIn(Columns wanted, const auto& use) const
    {
        for (size_t i = 0; i < m_count && m_parts[i].from < wanted.to; ++i) {
            if (m_parts[i].from > wanted.from)
                use(Columns{wanted.from, m_parts[i].from});
            wanted.from = std::max(wanted.from, m_parts[i].to);
        }
        if (wanted.size() > 0)
            use(wanted);
    }

    void add(Columns part)
    {
        size_t first = 0;
        while (first < m_count && m_parts[first].to < part.from)
            ++first;
        size_t end = first;
        for (; end < m_count && m_parts[end].from <= part.to; ++end)
            part = {std::min(part.from, m_parts[end].from), std::max(part.to, m_parts[end].to)};
        if (first == end) {
            if (part.size() < leastWorthSkipping || m_count == m_parts.size())
                return;
            for (size_t i = m_count++; i > first; --i)
                std::swap(m_parts[i], m_parts[i - 1]);
        } else if (end > first + 1) {
            m_count = size_t(std::copy(m_parts.begin() + end, m_parts.begin() + m_count, m_parts.begin() + first + 1) -
                             m_parts.begin());
        }
        m_parts[first] = part;
    }

private:
    static constexpr int leastWorthSkipping = 48;

    size_t m_count = 0;
    std::array<Columns, 15> m_parts;
};

} // namespace

void dropHiddenRuns(std::span<const PixelRun> runs, std::vector<PixelRun>& shown)
{
    std::array<RowCover, bandRows> covers;
    shown.clear();
    for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
        RowCover& cover = covers[size_t(run->row)];
        const size_t before = shown.size();
        cover.forEachGapIn(run->columns, [&](Columns gap) { shown.emplace_back(*run).columns = gap; });
        if (shown.size() == before)
            continue;
        if (const Columns solid = run->solid.within(run->columns); solid.size() > 0)
            cover.add(solid);
    }
}

} // namespace chicane
