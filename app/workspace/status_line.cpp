#include "app/workspace/status_line.h"

namespace chicane {

StatusLine::StatusLine(Editor& editor, QObject* parent) : QObject(parent), m_editor(editor)
{
    m_messageTimer.setSingleShot(true);
    connect(&m_messageTimer, &QTimer::timeout, this, [this] { inform({}); });
    connect(&editor, &Editor::refused, this, &StatusLine::warn);
    connect(&editor, &Editor::historyChanged, this, [this] { inform({}); });
    connect(&editor, &Editor::documentChanged, this, &StatusLine::stageChanged);
    connect(&editor, &Editor::playheadChanged, this, &StatusLine::playheadChanged);
}

QString StatusLine::hint() const
{
    return m_driving ? tr("Driving: ↑ or W accelerates · ↓ or S brakes · ← → or A D steer · Escape returns to editing")
                     : m_hint;
}

QString StatusLine::stage() const
{
    const StagePath& path = m_editor.path();
    const QString length = tr("%1 m").arg(std::lround(path.length()));
    if (path.brokenAt())
        return tr("Broken after %1").arg(length);
    if (!m_editor.breaks().isEmpty())
        return tr("Broken on another way · %1").arg(length);
    if (path.closed())
        return tr("Closed loop · %1").arg(length);
    return path.repeats() ? tr("Wraps · %1").arg(length) : tr("Point to point · %1").arg(length);
}

QString StatusLine::playhead() const
{
    return tr("%1 m").arg(m_editor.playhead(), 0, 'f', 1);
}

void StatusLine::setHint(const QString& hint, const QString& cursor)
{
    m_hint = hint;
    m_cursor = cursor;
    emit hintChanged();
}

void StatusLine::setDriving(bool driving)
{
    m_driving = driving;
    emit hintChanged();
}

void StatusLine::setDrivingTime(const QString& text)
{
    m_drivingTime = text;
    emit stageChanged();
}

void StatusLine::show(const QString& message, bool warning)
{
    m_message = message;
    m_warning = warning;
    if (!message.isEmpty())
        m_messageTimer.start(warning ? 9000 : 4000);
    emit messageChanged();
}

} // namespace chicane
