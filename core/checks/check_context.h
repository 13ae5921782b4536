#pragma once

#include "core/checks/check_rule.h"

namespace chicane {

/// What rules read: a network of their own, with the stages on each road and the ground that each object covers.
class CheckContext {
public:
    /// How far, in metres, a change can alter what is found about a road, a node or a stage.
    static constexpr double reach = 100;

    /// Returns the records to check again, each once. Some may no longer exist.
    std::vector<RecordId> update(const Document& document);

    const Network& network() const { return m_network; }
    const Document& document() const { return m_network.document(); }
    double valueOf(const Threshold& threshold) const { return threshold.in(document().settings()); }

    /// Those whose route or branches use the road, sorted.
    QList<StageId> stagesOn(RoadId road) const { return m_stages.value(road); }
    /// SAGE maps lay roads as paint too, for pavements, markings and cracks. Only a stage shows which are for driving.
    bool mayBePaint(RoadId road) const { return document().settings().asSage && stagesOn(road).isEmpty(); }
    /// The solid objects of which any part may be in the area, in document order.
    QList<ObjectId> solidsIn(const Bounds& area) const;

    Finding::Site siteOn(RoadId road, double along) const;
    /// The node must have an arm.
    Finding::Site siteAt(NodeId node) const;

private:
    /// What an edit has touched.
    struct Damage {
        std::vector<RecordId> records;
        std::vector<Bounds> areas;
    };

    void addAreas(const QSet<RoadId>& roads, QSet<SpanId> spans, Damage& damage) const;
    void updateStages(const Document& before, Damage& damage);
    void updateSolids(const QSet<ObjectId>& objects, Damage& damage);
    void addNeighbours(Damage& damage) const;

    Network m_network;
    QHash<RoadId, QList<StageId>> m_stages;
    QHash<ObjectId, Bounds> m_solids;
    SpatialIndex m_solidIndex;
    bool m_started = false;
};

template <class Record>
void addAllOf(const Document& document, std::vector<RecordId>& records)
{
    for (const Record& record : document.all<Record>())
        records.emplace_back(record.id);
}

/// The settings, and all records of the kinds that name files.
std::vector<RecordId> recordsWithFiles(const Document& document);

} // namespace chicane
