#pragma once

#include "app/models/row_model.h"
#include "core/play/pins.h"

#include <QFileSystemWatcher>

namespace chicane {

class Session;
class Workspace;

/// The project's bug pins, and where each is today. Every change is written at once. A project that has no file yet
/// keeps its pins in its recovery folder until it is saved.
class PinList : public chicane::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The playtest owns this")
    Q_PROPERTY(QStringList severities READ severities CONSTANT)
    Q_PROPERTY(QString remark READ remark NOTIFY changed)

public:
    struct Entry {
        Pin pin;
        std::optional<RoadHit> place = {}; ///< None once its road has gone.
        Vec3 point = {};
        std::optional<double> distance = {}; ///< On the editor's stage, if that passes it.
    };

    PinList(Workspace& workspace, Session& session, QObject* parent);

    const QList<Entry>& entries() const { return m_entries; }
    const PinFolder& folder() const { return m_folder; }
    static QStringList severities() { return severityNames(); }
    QString remark() const;

    /// Pauses the session, which must show a run, and pins that moment.
    void pin(const DriveView& view);
    void reload();
    void exportPage();
    void exportTable();

    // By the pin's name, as other people's pins may arrive at any time.
    Q_INVOKABLE void open(const QString& name);
    Q_INVOKABLE void retest(const QString& name);
    Q_INVOKABLE void setNote(const QString& name, const QString& note);
    Q_INVOKABLE void setSeverity(const QString& name, int severity);
    Q_INVOKABLE void setFixed(const QString& name, bool fixed);
    /// Asks first.
    Q_INVOKABLE void remove(const QString& name);

signals:
    void changed();
    void pinned(const QString& name);

protected:
    QVariantList valuesOf(int row) const override;

private:
    std::optional<Entry> named(const QString& name) const;
    QList<Pin> pins() const;
    void change(const QString& name, const std::function<void(Pin&)>& modify);
    PinFolder waitingFolder() const;
    Status moveWaitingPins();
    void countWaitingPins();
    void takeFolder();
    void followSave();
    void locate();
    bool worked(const QString& title, const Status& status);

    Workspace& m_workspace;
    Session& m_session;
    QString m_project;
    PinFolder m_folder;
    QList<Entry> m_entries;
    QStringList m_problems;
    QFileSystemWatcher m_watcher;
};

} // namespace chicane
