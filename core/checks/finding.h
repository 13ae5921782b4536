#pragma once

#include "core/network/road_shape.h"

#include <memory>

namespace chicane {

struct CheckRule;

/// One fault that a rule has found. It says nothing that an edit far away could change, such as a distance on a stage.
struct Finding {
    /// An error means that a stage cannot be driven or shown as it was made.
    enum class Severity { Error, Warning };

    struct Site {
        RoadId road;
        double along = 0;
        Vec2 position;
        qsizetype rank = 0; ///< Of the road, which puts a list in order.

        bool operator==(const Site&) const = default;
    };

    QString message;
    QList<RecordId> culprits;
    std::optional<Site> site = {};
    Severity severity = Severity::Warning;
    StageId stage = {};   ///< If it is a fault of one stage, and not of all that use the road.
    QString fix = {};     ///< What the rule's fix would do, if it has one for this.
    Asset lostImage = {}; ///< For the user to find.
    const CheckRule* rule = nullptr;

    bool operator==(const Finding&) const = default;

    bool isError() const { return severity == Severity::Error; }
    /// Its rule, stage and culprits, which name it in the project's waivers for as long as they last.
    QString key() const;
};

using Findings = std::vector<Finding>;
using SharedFinding = std::shared_ptr<const Finding>;

/// "error" or "warning".
QString nameOf(Finding::Severity severity);

} // namespace chicane
