#include "app/shell/window_layout.h"

#include "app/shell/shell.h"
#include "app/workspace/workspace.h"

#include <QGuiApplication>
#include <QScreen>
#include <QSettings>

namespace chicane {
namespace {

constexpr auto geometryKey = "layout/geometry";
constexpr auto maximisedKey = "layout/maximised";
constexpr auto workspaceKey = "layout/workspace";
constexpr auto splitsKey = "layout/splits";
constexpr auto historyKey = "layout/history";

/// The screen that it was on may be gone, or smaller.
QRect movedOntoAScreen(QRect place)
{
    const QScreen* own = QGuiApplication::screenAt(place.center());
    const QRect screen = (own ? own : QGuiApplication::primaryScreen())->availableGeometry();
    place.setSize(place.size().boundedTo(screen.size()));
    place.moveTo(std::clamp(place.x(), screen.x(), screen.x() + screen.width() - place.width()),
                 std::clamp(place.y(), screen.y(), screen.y() + screen.height() - place.height()));
    return place;
}

} // namespace

WindowLayout::WindowLayout(Workspace& workspace)
    : m_workspace(workspace), m_splits(QSettings().value(splitsKey).toMap()),
      m_showsHistory(QSettings().value(historyKey).toBool())
{
}

void WindowLayout::show(QWindow& window)
{
    const QSettings settings;
    if (const QRect place = settings.value(geometryKey).toRect(); place.isValid()) {
        const QRect fitted = movedOntoAScreen(place);
        window.setGeometry({fitted.topLeft(), fitted.size().expandedTo(window.minimumSize())});
    }
    if (const QString id = settings.value(workspaceKey).toString();
        m_workspace.actions()->idsUnder("workspace.").contains(id))
        m_workspace.actions()->find(id)->trigger();
    window.setVisibility(settings.value(maximisedKey).toBool() ? QWindow::Maximized : QWindow::Windowed);
}

void WindowLayout::keep(QWindow* window)
{
    QSettings settings;
    settings.setValue(workspaceKey, m_workspace.shell()->openWorkspace());
    if (window->visibility() == QWindow::Windowed)
        settings.setValue(geometryKey, window->geometry());
    if (window->visibility() == QWindow::Windowed || window->visibility() == QWindow::Maximized)
        settings.setValue(maximisedKey, window->visibility() == QWindow::Maximized);
}

void WindowLayout::keepSplit(const QString& name, const QVariantList& sizes)
{
    m_splits[name] = sizes;
    storePanes();
}

void WindowLayout::setShowsHistory(bool shows)
{
    m_showsHistory = shows;
    storePanes();
}

void WindowLayout::reset()
{
    m_splits.clear();
    setShowsHistory(false);
    m_workspace.largePreview = false;
    emit m_workspace.viewOptionsChanged();
}

void WindowLayout::storePanes()
{
    QSettings settings;
    settings.setValue(splitsKey, m_splits);
    settings.setValue(historyKey, m_showsHistory);
    emit changed();
}

} // namespace chicane
