#include "core/geometry/spatial_index.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/algorithms/equals.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>

namespace chicane {
namespace {

namespace geo = boost::geometry;
using TreePoint = geo::model::point<double, 2, geo::cs::cartesian>;
using TreeBox = geo::model::box<TreePoint>;
using TreeValue = std::pair<TreeBox, std::uint64_t>;
using RTree = geo::index::rtree<TreeValue, geo::index::quadratic<16>>;

TreeBox toBox(const Bounds& bounds)
{
    return {{bounds.min.x, bounds.min.y}, {bounds.max.x, bounds.max.y}};
}

std::vector<TreeValue> toValues(const std::vector<SpatialIndex::Entry>& entries)
{
    std::vector<TreeValue> values;
    values.reserve(entries.size());
    for (const auto& entry : entries)
        values.emplace_back(toBox(entry.bounds), entry.key);
    return values;
}

} // namespace

struct SpatialIndex::Tree {
    RTree boxes;
};

SpatialIndex::SpatialIndex() : m_tree(std::make_unique<Tree>()) {}
SpatialIndex::SpatialIndex(SpatialIndex&& other) noexcept = default;
SpatialIndex& SpatialIndex::operator=(SpatialIndex&& other) noexcept = default;
SpatialIndex::~SpatialIndex() = default;

void SpatialIndex::update(const std::vector<Entry>& removed, const std::vector<Entry>& added)
{
    RTree& boxes = m_tree->boxes;
    if (removed.size() == boxes.size()) {
        boxes = RTree(toValues(added)); // Packing is several times as fast as inserting one by one.
        return;
    }
    boxes.remove(toValues(removed));
    boxes.insert(toValues(added));
}

std::vector<std::uint64_t> SpatialIndex::overlapping(const Bounds& area) const
{
    std::vector<TreeValue> found;
    if (!area.empty())
        m_tree->boxes.query(geo::index::intersects(toBox(area)), std::back_inserter(found));
    std::vector<std::uint64_t> keys(found.size());
    std::transform(found.begin(), found.end(), keys.begin(), [](const TreeValue& value) { return value.second; });
    return keys;
}

Bounds SpatialIndex::bounds() const
{
    if (m_tree->boxes.empty())
        return {};
    const TreeBox box = m_tree->boxes.bounds();
    return {{box.min_corner().get<0>(), box.min_corner().get<1>()},
            {box.max_corner().get<0>(), box.max_corner().get<1>()}};
}

} // namespace chicane
