#pragma once

#include "core/geometry/bounds.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace chicane {

/// Finds keys by where their boxes lie on the plan.
class SpatialIndex {
public:
    struct Entry {
        Bounds bounds;
        std::uint64_t key = 0;
    };

    SpatialIndex();
    SpatialIndex(SpatialIndex&& other) noexcept;
    SpatialIndex& operator=(SpatialIndex&& other) noexcept;
    ~SpatialIndex();

    /// Entries to remove must be given as they were added.
    void update(const std::vector<Entry>& removed, const std::vector<Entry>& added);

    /// In no particular order.
    std::vector<std::uint64_t> overlapping(const Bounds& area) const;

    Bounds bounds() const;

private:
    struct Tree;
    std::unique_ptr<Tree> m_tree;
};

} // namespace chicane
