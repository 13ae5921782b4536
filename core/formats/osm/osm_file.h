#pragma once

#include "core/base/progress.h"
#include "core/geometry/vec2.h"

#include <QByteArray>

#include <functional>
#include <map>
#include <string>
#include <unordered_map>

namespace chicane {

using OsmId = std::int64_t;

struct OsmWay {
    OsmId id = 0;
    std::vector<OsmId> nodes;
    std::map<std::string, std::string, std::less<>> tags;

    /// Empty if the way lacks it.
    std::string_view tag(std::string_view key) const
    {
        const auto found = tags.find(key);
        return found == tags.end() ? std::string_view() : found->second;
    }
};

struct OsmWays {
    static constexpr size_t mostPoints = 3'000'000;

    std::vector<OsmWay> ways;
    std::unordered_map<OsmId, Vec2> places; ///< Longitude and latitude, of those of their nodes that the file has.
};

enum class OsmEncoding { Xml, Pbf };

/// The ways with a highway tag that `isWanted` picks. Only their nodes are kept, wherever in the file those come.
Result<OsmWays> readHighways(const QByteArray& bytes, OsmEncoding encoding,
                             const std::function<bool(const OsmWay&)>& isWanted, const Progress& progress);

} // namespace chicane
