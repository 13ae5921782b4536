#pragma once

#include "app/art/stored_rows.h"
#include "app/exchange/background_job.h"
#include "core/art/seam_report.h"

#include <QTimer>

namespace chicane {

class Workspace;

/// The seam report of the road type that is shown. It is made again once changes have paused.
class SeamList : public chicane::StoredRows {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The art studio owns this")
    Q_PROPERTY(int faults READ faults NOTIFY reported)
    Q_PROPERTY(QString summary READ summary NOTIFY reported)

public:
    SeamList(Workspace& workspace, QObject* parent);

    const SeamReport& report() const { return m_report; }
    int faults() const;
    QString summary() const;
    void refreshSoon() { m_pause.start(); }

    Q_INVOKABLE void zoomTo(int row);

signals:
    void reported();
    void atlasPlaceWanted(const chicane::Bounds& place);
    void planPlaceWanted(const chicane::Bounds& place);

private:
    void refresh();
    void show(const SeamReport& report);

    Workspace& m_workspace;
    SeamReport m_report;
    std::pair<qint64, double> m_measured; ///< The image and the crop that the report is of.
    QTimer m_pause;
    BackgroundJob m_job{std::chrono::milliseconds(0)};
};

} // namespace chicane
