#include "tests/ui/window_driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>

namespace chicane {
namespace {

Workspace& prepared(Workspace& workspace, const Document& document)
{
    // The one exception is the off-screen platform's remark on dialogs.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    workspace.editor().reset(document);
    return workspace;
}

QQuickItem* findVisible(QQuickItem* item, const std::function<bool(const QQuickItem&)>& matches)
{
    if (!item->isVisible())
        return nullptr;
    if (matches(*item))
        return item;
    for (QQuickItem* child : item->childItems()) {
        if (QQuickItem* found = findVisible(child, matches))
            return found;
    }
    return nullptr;
}

QPoint middleOfItemShowing(const QQuickWindow& window, const char* type, const char* property, const QString& text)
{
    const QQuickItem* found = findVisible(window.contentItem(), [&](const QQuickItem& item) {
        return item.inherits(type) && item.property(property) == text;
    });
    if (!found)
        qFatal("nothing shows \"%s\"", qPrintable(text));
    return found->mapToScene(found->boundingRect().center()).toPoint();
}

} // namespace

WindowDriver::WindowDriver(const Document& document) : m_window(prepared(m_workspace, document))
{
    if (!window())
        qFatal("the window did not load");
    window()->resize(1366, 740);
    window()->requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(window()));
    settle();
}

void WindowDriver::settle() const
{
    QCoreApplication::processEvents();
    window()->grabWindow();
    QCoreApplication::processEvents();
}

QQuickItem* WindowDriver::find(const QString& name) const
{
    return findVisible(window()->contentItem(), [&](const QQuickItem& item) { return item.objectName() == name; });
}

QQuickItem& WindowDriver::item(const QString& name) const
{
    QQuickItem* found = find(name);
    if (!found)
        qFatal("no visible item is named \"%s\"", qPrintable(name));
    return *found;
}

QPoint WindowDriver::within(const QString& name, double across, double down) const
{
    return pixelIn(name, {item(name).width() * across, item(name).height() * down});
}

QPoint WindowDriver::pixelIn(const QString& name, Vec2 pixel) const
{
    return item(name).mapToScene({pixel.x, pixel.y}).toPoint();
}

QPoint WindowDriver::onPlan(Vec2 point, double height)
{
    return pixelIn("plan", m_workspace.plan().context().camera.toScreen({point, height}));
}

void WindowDriver::moveTo(QPoint point, Qt::KeyboardModifiers modifiers) const
{
    QTest::mouseEvent(QTest::MouseMove, window(), Qt::NoButton, modifiers, point);
    settle();
}

void WindowDriver::press(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    moveTo(point, modifiers);
    QTest::mousePress(window(), m_held = button, modifiers, point);
    settle();
}

void WindowDriver::release(QPoint point, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseRelease(window(), std::exchange(m_held, Qt::NoButton), modifiers, point);
    settle();
}

void WindowDriver::click(QPoint point, Qt::KeyboardModifiers modifiers)
{
    press(point, Qt::LeftButton, modifiers);
    release(point, modifiers);
}

void WindowDriver::doubleClick(QPoint point) const
{
    moveTo(point);
    QTest::mouseDClick(window(), Qt::LeftButton, {}, point);
    settle();
}

void WindowDriver::drag(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    press(from, button, modifiers);
    moveTo((from + to) / 2, modifiers);
    moveTo(to, modifiers);
    release(to, modifiers);
}

void WindowDriver::wheel(QPoint point, int notches) const
{
    moveTo(point);
    QWheelEvent event(point, window()->mapToGlobal(point), {}, {0, 120 * notches}, Qt::NoButton, {}, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(window(), &event);
    settle();
}

void WindowDriver::key(const QString& sequence) const
{
    QTest::keySequence(window(), QKeySequence(sequence));
    settle();
}

void WindowDriver::typeInto(const QString& name, const QString& text)
{
    click(name);
    for (const QChar letter : text)
        QTest::keyClick(window(), letter.toLatin1());
    key("Return");
}

void WindowDriver::openMenu(const QString& menu)
{
    click(middleOfItemShowing(*window(), "QQuickMenuBarItem", "text", menu));
    settle();
}

void WindowDriver::chooseFromMenu(const QString& menu, const QString& actionId)
{
    openMenu(menu);
    click("menu." + actionId);
}

void WindowDriver::chooseOption(const QString& box, const QString& option)
{
    click(box);
    click(middleOfItemShowing(*window(), "QQuickItemDelegate", "modelData", option));
}

void WindowDriver::answerFileDialog(const QString& path)
{
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    QVERIFY(dialog);
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    QTRY_VERIFY(!QApplication::activeModalWidget());
    waitForFiles();
    if (!window()->isVisible())
        return;
    window()->requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(window()));
    settle();
}

void WindowDriver::waitForFiles()
{
    ProjectFiles& files = *m_workspace.files();
    QCoreApplication::processEvents();
    QTRY_VERIFY_WITH_TIMEOUT(!files.job()->running() && !files.routeImport()->job()->running() &&
                                 !m_workspace.generator()->working(),
                             60'000);
    if (window()->isVisible())
        settle();
}

QImage WindowDriver::pictureOf(const QString& name) const
{
    return window()->grabWindow().copy(item(name).mapRectToScene(item(name).boundingRect()).toRect());
}

} // namespace chicane
