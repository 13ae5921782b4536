#pragma once

#include "core/tools/editor.h"

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace chicane {

class StatusLine : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns this")
    Q_PROPERTY(QString hint READ hint NOTIFY hintChanged)
    Q_PROPERTY(QString cursor READ cursor NOTIFY hintChanged)
    Q_PROPERTY(QString message READ message NOTIFY messageChanged)
    Q_PROPERTY(bool warning READ warning NOTIFY messageChanged)
    Q_PROPERTY(QString stage READ stage NOTIFY stageChanged)
    Q_PROPERTY(QString drivingTime READ drivingTime NOTIFY stageChanged)
    Q_PROPERTY(QString playhead READ playhead NOTIFY playheadChanged)
    Q_PROPERTY(bool stageEmpty READ stageEmpty NOTIFY stageChanged)

public:
    explicit StatusLine(Editor& editor, QObject* parent = nullptr);

    QString hint() const;
    QString cursor() const { return m_cursor; }
    QString message() const { return m_message; }
    bool warning() const { return m_warning; }
    QString stage() const;
    QString drivingTime() const { return m_drivingTime; }
    QString playhead() const;
    bool stageEmpty() const { return m_editor.path().empty(); }

    /// What the pointer can do where it is, and where that is.
    void setHint(const QString& hint, const QString& cursor);
    void setDriving(bool driving);
    void setDrivingTime(const QString& text);

    /// These show for a few seconds.
    void inform(const QString& message) { show(message, false); }
    void warn(const QString& message) { show(message, true); }

signals:
    void hintChanged();
    void messageChanged();
    void stageChanged();
    void playheadChanged();

private:
    void show(const QString& message, bool warning);

    Editor& m_editor;
    QString m_hint;
    QString m_cursor;
    QString m_message;
    QString m_drivingTime;
    bool m_warning = false;
    bool m_driving = false;
    QTimer m_messageTimer;
};

} // namespace chicane
