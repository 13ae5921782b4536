#pragma once

#include "core/base/result.h"
#include "core/checks/finding.h"
#include "core/network/network.h"

namespace chicane {

class CheckContext;
class StageRun;

/// A number that a rule judges by, and that a project may set for itself.
struct Threshold {
    const char* key; ///< In Settings::thresholds.
    double usual;
    Range range;
    // These three are translated as they are shown.
    const char* label;
    const char* unit;
    const char* tip;

    /// The usual value stands in for one that is no number within the range.
    double in(const Settings& settings) const;
};

/// A rule looks at one record at a time, and at nothing further than CheckContext::reach from it.
struct CheckRule {
    template <class Subject>
    using Check = void (*)(const CheckContext&, const Subject&, Findings&);

    QString id;
    QString title;
    std::vector<Threshold> thresholds = {};
    Check<Node> onNode = nullptr;
    Check<RoadShape> onRoad = nullptr; ///< Only those that are drawn.
    Check<Object> onObject = nullptr;
    Check<Stage> onStage = nullptr;
    Check<StageRun> onRun = nullptr;   ///< Each way through each stage.
    Check<RecordId> onFiles = nullptr; ///< Each record of a kind that names files.
    /// The finding must be one of the network's document.
    Result<Document> (*fix)(const Network&, const Finding&) = nullptr;
};

/// In the order in which their findings are listed.
const std::vector<CheckRule>& checkRules();

/// One line for each of the project's thresholds that is not used as it is written.
QStringList thresholdComplaints(const Settings& settings);

} // namespace chicane
