#pragma once

#include "core/geometry/bounds.h"
#include "core/model/document.h"

#include <map>
#include <memory>

namespace chicane {

class Network;

/// The land: the project's height grid, or without one a surface that rises to meet each road and falls away to the
/// height of the lowest node, or in mountains to the lie of the land. It is worked out tile by tile as it is asked for,
/// so use it from one thread.
class Ground {
public:
    static constexpr int tileCells = 16;
    /// How far from a road, in metres, the land still feels it.
    static constexpr double reach = 150;

    struct Tile {
        Vec2 origin;
        double cellSize = 0;
        double level = 0;           ///< The height of all of it, if `heights` is empty.
        std::vector<float> heights; ///< At the corners of its cells, row by row from the south-west.

        double at(int column, int row) const
        {
            return heights.empty() ? level : heights[size_t(row) * (tileCells + 1) + size_t(column)];
        }
    };

    explicit Ground(const Network& network) : m_network(network) {}

    /// The side of a cell. It doubles with each step of coarseness.
    double cellSize(int coarseness) const;
    const Tile& tile(int coarseness, std::int64_t column, std::int64_t row) const;

    double heightAt(Vec2 point, int coarseness = 0) const;
    double baseHeight() const { return m_nodeHeights.empty() ? 0 : m_nodeHeights.begin()->first; }
    /// From the lowest ground to the highest node or terrain.
    Range heights() const;

    /// Takes in a new version of the network's document, in which roads have changed only within `changed`.
    void update(const Document& before, const std::vector<Bounds>& changed);

private:
    void shape(Tile& tile) const;
    double upliftAt(Vec2 point) const;
    std::vector<Vec3> findUplifts() const;

    const Network& m_network;
    std::map<double, qsizetype> m_nodeHeights;                                    ///< How many nodes have each height.
    std::map<std::pair<double, double>, std::map<double, qsizetype>> m_districts; ///< The same, by district.
    std::vector<Vec3> m_uplifts; ///< How far above the base each district's land lies; empty if none does.
    Range m_terrainHeights;
    mutable std::map<std::tuple<int, std::int64_t, std::int64_t>, Tile> m_tiles;
};

} // namespace chicane
