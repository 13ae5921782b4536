#pragma once

#include "core/checks/checker.h"

namespace chicane {

/// A checker's findings, grouped and in order. Taking in a few changes costs next to nothing, however long it is.
class FindingList {
public:
    struct Group {
        bool waived = false;
        Finding::Severity severity = Finding::Severity::Error;
        const CheckRule* rule = nullptr;

        bool operator<(const Group& other) const
        {
            return std::tie(waived, severity, rule) < std::tie(other.waived, other.severity, other.rule);
        }
    };
    using Members = std::vector<SharedFinding>;

    void apply(const FindingChanges& changes);
    /// A waiver is a finding's key, or a rule's id for all that the rule finds.
    void setWaivers(const QList<QString>& waivers);

    /// None is empty. Errors come first and the waived last; members are in the order of their roads.
    const std::map<Group, Members>& groups() const { return m_groups; }

    /// Of those that are not waived.
    qsizetype count(Finding::Severity severity) const;
    qsizetype waivedCount() const;

private:
    std::map<Group, Members> grouped(const Members& findings) const;

    QList<QString> m_waivers;
    QSet<QString> m_waived;
    std::map<Group, Members> m_groups;
};

/// Checks a whole project once.
FindingList findingsIn(const Document& document);

/// Adds or removes waivers.
Document withWaivers(Document document, const QList<QString>& waivers, bool waived);

} // namespace chicane
