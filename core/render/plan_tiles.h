#pragma once

#include "core/render/projector.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

namespace chicane {

/// A point in metres from its tile's origin, which keeps single precision fine enough anywhere on the plan.
struct TilePoint {
    float x = 0;
    float y = 0;
    float z = 0;
};

struct Appearance {
    Bounds pixels;
    double scale = 0; ///< The most pixels that a metre of it takes.
};

inline Appearance appearanceOf(const Bounds& area, Range heights, const Projector& view)
{
    Appearance seen;
    for (const Vec2 corner : {area.min, area.max, Vec2{area.min.x, area.max.y}, Vec2{area.max.x, area.min.y}}) {
        for (const double height : {heights.min, heights.max}) {
            seen.pixels.include(view.toScreen({corner, height}));
            seen.scale = std::max(seen.scale, view.scaleAt({corner, height}));
        }
    }
    return seen;
}

/// Small things packed by the square of the plan that their owner is in, to be run through quickly in every frame.
template <class Item>
class PlanTiles {
public:
    static constexpr double side = 512;

    struct Tile {
        Vec2 origin;
        Bounds bounds = {}; ///< Holds all its items, which may reach far out of its square.
        Range heights{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
        std::vector<Item> items = {};
        std::vector<std::uint64_t> owners = {}; ///< Of each item.

        /// Grows to hold the point.
        TilePoint take(const Vec3& point)
        {
            bounds.include(point.at);
            heights = {std::min(heights.min, point.z), std::max(heights.max, point.z)};
            return {float(point.at.x - origin.x), float(point.at.y - origin.y), float(point.z)};
        }

        /// Items stay in the order of their owners, so that how they overlap does not depend on the order of edits.
        Item& add(std::uint64_t owner, const Item& item)
        {
            const auto place = owners.insert(std::upper_bound(owners.begin(), owners.end(), owner), owner);
            return *items.insert(items.begin() + (place - owners.begin()), item);
        }
    };

    PlanTiles() = default;
    Q_DISABLE_COPY_MOVE(PlanTiles)
    ~PlanTiles() = default;

    /// For items that will never be removed.
    Tile& tileAt(Vec2 position)
    {
        const Vec2 origin = roundTo(position, side);
        if (!m_lastUsed || m_lastUsed->origin != origin)
            m_lastUsed = &m_tiles.try_emplace({origin.y, origin.x}, Tile{origin}).first->second;
        return *m_lastUsed;
    }

    /// Where the owner's items go.
    Tile& tileFor(std::uint64_t owner, Vec2 position)
    {
        Tile& tile = tileAt(position);
        m_homes.insert(owner, &tile);
        return tile;
    }

    void remove(const QSet<std::uint64_t>& owners)
    {
        m_lastUsed = nullptr;
        QSet<Tile*> touched;
        for (const std::uint64_t owner : owners) {
            if (Tile* home = m_homes.take(owner))
                touched.insert(home);
        }
        for (Tile* tile : std::as_const(touched)) {
            size_t kept = 0;
            for (size_t i = 0; i < tile->items.size(); ++i) {
                tile->items[kept] = tile->items[i];
                tile->owners[kept] = tile->owners[i];
                kept += owners.contains(tile->owners[i]) ? 0 : 1;
            }
            tile->items.resize(kept);
            tile->owners.resize(kept);
            if (kept == 0)
                m_tiles.erase({tile->origin.y, tile->origin.x});
        }
    }

    void forEachTile(const auto& visit) const
    {
        for (const auto& [square, tile] : m_tiles)
            visit(tile);
    }

    void forEachTile(const auto& visit)
    {
        for (auto& [square, tile] : m_tiles)
            visit(tile);
    }

private:
    std::map<std::pair<double, double>, Tile> m_tiles;
    QHash<std::uint64_t, Tile*> m_homes;
    Tile* m_lastUsed = nullptr;
};

} // namespace chicane
