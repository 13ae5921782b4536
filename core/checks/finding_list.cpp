#include "core/checks/finding_list.h"

namespace chicane {
namespace {

bool isListedBefore(const SharedFinding& a, const SharedFinding& b)
{
    const auto place = [](const Finding& finding) {
        return finding.site ? std::pair(finding.site->rank, finding.site->along) : std::pair(qsizetype(-1), 0.0);
    };
    if (place(*a) != place(*b))
        return place(*a) < place(*b);
    return std::tie(a->stage, a->culprits, a->message) < std::tie(b->stage, b->culprits, b->message);
}

/// Both are in order.
void removeMembers(FindingList::Members& members, const FindingList::Members& gone)
{
    std::vector<SharedFinding*> places;
    for (const SharedFinding& finding : gone) {
        const auto first = std::lower_bound(members.begin(), members.end(), finding, isListedBefore);
        places.push_back(&*std::find(first, members.end(), finding));
    }
    for (SharedFinding* place : places)
        place->reset();
    std::erase(members, nullptr);
}

/// Merges from the back, so that only the new ones are compared and each old one moves at most once.
void addMembers(FindingList::Members& members, const FindingList::Members& fresh)
{
    members.resize(members.size() + fresh.size());
    auto placed = members.end();
    auto oldEnd = placed - std::ssize(fresh);
    for (auto finding = fresh.rbegin(); finding != fresh.rend(); ++finding) {
        const auto later = std::upper_bound(members.begin(), oldEnd, *finding, isListedBefore);
        placed = std::move_backward(later, oldEnd, placed);
        oldEnd = later;
        *--placed = *finding;
    }
}

} // namespace

std::map<FindingList::Group, FindingList::Members> FindingList::grouped(const Members& findings) const
{
    std::map<Group, Members> groups;
    for (const SharedFinding& finding : findings) {
        const bool waived =
            !m_waived.isEmpty() && (m_waived.contains(finding->rule->id) || m_waived.contains(finding->key()));
        groups[{waived, finding->severity, finding->rule}].push_back(finding);
    }
    for (auto& [group, members] : groups)
        std::stable_sort(members.begin(), members.end(), isListedBefore);
    return groups;
}

void FindingList::apply(const FindingChanges& changes)
{
    for (const auto& [group, gone] : grouped(changes.removed))
        removeMembers(m_groups[group], gone);
    for (const auto& [group, fresh] : grouped(changes.added))
        addMembers(m_groups[group], fresh);
    std::erase_if(m_groups, [](const auto& group) { return group.second.empty(); });
}

void FindingList::setWaivers(const QList<QString>& waivers)
{
    if (waivers == m_waivers)
        return;
    m_waivers = waivers;
    m_waived = {waivers.begin(), waivers.end()};
    Members all;
    for (const auto& [group, members] : m_groups)
        all.insert(all.end(), members.begin(), members.end());
    m_groups = grouped(all);
}

qsizetype FindingList::count(Finding::Severity severity) const
{
    qsizetype count = 0;
    for (const auto& [group, members] : m_groups)
        count += !group.waived && group.severity == severity ? std::ssize(members) : 0;
    return count;
}

qsizetype FindingList::waivedCount() const
{
    qsizetype count = 0;
    for (const auto& [group, members] : m_groups)
        count += group.waived ? std::ssize(members) : 0;
    return count;
}

FindingList findingsIn(const Document& document)
{
    FindingList list;
    list.setWaivers(document.settings().waivers);
    list.apply(Checker().update(document));
    return list;
}

Document withWaivers(Document document, const QList<QString>& waivers, bool waived)
{
    document.change(Settings::id, [&](Settings& settings) {
        std::set<QString> all(settings.waivers.cbegin(), settings.waivers.cend());
        for (const QString& waiver : waivers) {
            if (waived)
                all.insert(waiver);
            else
                all.erase(waiver);
        }
        settings.waivers = {all.begin(), all.end()};
    });
    return document;
}

} // namespace chicane
