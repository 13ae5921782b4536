#include "app/art/seam_list.h"

#include "app/art/atlas_painting.h"
#include "app/art/chosen_type.h"
#include "app/workspace/workspace.h"

namespace chicane {

SeamList::SeamList(Workspace& workspace, QObject* parent)
    : StoredRows({"title", "advice", "amount", "fault"}, parent), m_workspace(workspace)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(150));
    connect(&m_pause, &QTimer::timeout, this, &SeamList::refresh);
}

int SeamList::faults() const
{
    return int(std::count_if(m_report.begin(), m_report.end(), [](const SeamCheck& check) { return check.fault; }));
}

QString SeamList::summary() const
{
    if (m_report.empty())
        return {};
    return faults() == 0 ? tr("Nothing found") : tr("%1 to look at").arg(faults());
}

void SeamList::refresh()
{
    const RoadType type = m_workspace.art()->painting()->shownRoad();
    const QImage atlas = m_workspace.textures().image(type.texture);
    const std::pair measured(atlas.cacheKey(), type.widthInTexture);
    if (std::exchange(m_measured, measured) == measured && !isDecal(type.widthInTexture))
        return;
    m_job.run(
        {},
        [atlas, type, document = m_workspace.editor().document()](const Progress&) {
            return atlas.isNull() ? SeamReport() : seamReport(atlas, type, document);
        },
        [this](const SeamReport& report) { show(report); });
}

void SeamList::show(const SeamReport& report)
{
    m_report = report;
    QList<QVariantList> rows;
    for (const SeamCheck& check : m_report) {
        const QString amount =
            check.kind == SeamCheck::Kind::Decal ? QString() : tr("%1%").arg(std::lround(100 * check.amount));
        rows.append({check.title, check.advice, amount, check.fault});
    }
    setRows(rows);
    emit reported();
}

void SeamList::zoomTo(int row)
{
    if (row < 0 || row >= std::ssize(m_report))
        return;
    const SeamCheck check = m_report[size_t(row)];
    m_workspace.art()->chosen()->setPicture(0);
    if (check.kind == SeamCheck::Kind::Decal) {
        emit planPlaceWanted(check.place);
    } else {
        m_workspace.art()->pointIn(
            this, tr("The pieces that it affects are lit up on the plan · F fits the picture again"), check.part);
        emit atlasPlaceWanted(check.place);
    }
}

} // namespace chicane
