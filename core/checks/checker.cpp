#include "core/checks/checker.h"

#include "core/base/overloaded.h"
#include "core/checks/stage_run.h"
#include "core/stage/forks.h"

namespace chicane {
namespace {

template <class Subject>
void runRules(CheckRule::Check<Subject> CheckRule::*check, const CheckContext& context, const Subject& subject,
              Findings& found)
{
    for (const CheckRule& rule : checkRules()) {
        size_t next = found.size();
        if (rule.*check)
            (rule.*check)(context, subject, found);
        for (; next < found.size(); ++next)
            found[next].rule = &rule;
    }
}

Findings findingsAbout(const CheckContext& context, const RecordId& record)
{
    const Document& document = context.document();
    Findings found;
    if (!document.contains(record))
        return found;
    std::visit(Overloaded{[&](NodeId id) { runRules(&CheckRule::onNode, context, document[id], found); },
                          [&](ObjectId id) { runRules(&CheckRule::onObject, context, document[id], found); },
                          [&](RoadId id) {
                              if (const RoadShape& road = *context.network().shape(id); road.drawn)
                                  runRules(&CheckRule::onRoad, context, road, found);
                          },
                          [&](StageId id) {
                              runRules(&CheckRule::onStage, context, document[id], found);
                              for (const BranchChoice& way : waysThrough(document, document[id]))
                                  runRules(&CheckRule::onRun, context, StageRun(context, id, way), found);
                          },
                          [&](auto) { runRules(&CheckRule::onFiles, context, record, found); }},
               record);

    // The ways through a stage share most of their road, and the stages on a road most of their objects.
    QSet<QString> seen;
    Findings distinct;
    for (Finding& finding : found) {
        if (const QString name = finding.key() + finding.lostImage.path; !seen.contains(name)) {
            seen.insert(name);
            distinct.push_back(std::move(finding));
        }
    }
    return distinct;
}

} // namespace

FindingChanges Checker::update(const Document& document, const Progress& progress)
{
    return recheck(m_context.update(document), progress);
}

FindingChanges Checker::lookAtFiles()
{
    return recheck(recordsWithFiles(m_context.document()), {});
}

FindingChanges Checker::recheck(const std::vector<RecordId>& records, const Progress& progress)
{
    FindingChanges changes;
    for (const RecordId& record : records) {
        if (progress.cancelled())
            break;
        ++changes.checked;
        Findings fresh = findingsAbout(m_context, record);
        if (const auto old = m_found.find(record); old != m_found.end()) {
            if (std::equal(fresh.begin(), fresh.end(), old->second.begin(), old->second.end(),
                           [](const Finding& now, const SharedFinding& then) { return now == *then; }))
                continue;
            changes.removed.insert(changes.removed.end(), old->second.begin(), old->second.end());
            m_found.erase(old);
        }
        for (Finding& finding : fresh)
            m_found[record].push_back(changes.added.emplace_back(std::make_shared<const Finding>(std::move(finding))));
    }
    return changes;
}

} // namespace chicane
