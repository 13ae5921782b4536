#pragma once

#include "app/models/row_model.h"
#include "app/playtest/unsaved_runs.h"
#include "core/play/trace.h"

#include <QColor>

namespace chicane {

class Session;
class Workspace;

/// The runs that have been driven or opened since the project was, newest first.
class RunList : public chicane::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The playtest owns this")

public:
    struct Entry {
        int serial = 0; ///< The session's; 0 for one from a file, and -1 for one that was recovered.
        QString name;   ///< In files, and so never translated.
        QString title;  ///< In the window.
        QColor colour;
        Replay replay = {};
        Trace trace = {};
        QString outcome = {};
        QString version = {}; ///< Of the stage, at its end.
        bool shown = true;
    };

    RunList(Workspace& workspace, Session& session, QObject* parent);

    /// Those that are chosen for the telemetry and the plan, and were driven on the editor's stage.
    QList<const Entry*> shown() const;

    Q_INVOKABLE void toggle(int row);
    Q_INVOKABLE void watch(int row);
    Q_INVOKABLE void race(int row);
    Q_INVOKABLE void save(int row);
    Q_INVOKABLE void remove(int row);
    /// Lists a replay from a file, in place of any other of that name.
    void take(const QString& name, const Replay& replay);
    void chooseAndOpen();
    void exportTelemetry();

signals:
    void changed();

protected:
    QVariantList valuesOf(int row) const override;

private:
    Entry& add(int serial, const QString& name, const QString& title);
    /// Pauses the run in progress, so that the row has all of it.
    Entry settled(int row);
    void addPlayed(int serial, const QString& name, const Replay& replay);
    void keepRecording();
    void open(const QString& path);
    void refresh();

    Workspace& m_workspace;
    Session& m_session;
    QList<Entry> m_entries;
    UnsavedRuns m_unsaved;
    int m_added = 0;
};

} // namespace chicane
