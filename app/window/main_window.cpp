#include "app/window/main_window.h"

#include "app/models/thumbnails.h"
#include "app/shell/shell.h"
#include "app/shell/stage_pictures.h"
#include "app/views/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIcon>
#include <QQuickStyle>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(Chicane_AppPlugin)

namespace chicane {
namespace {

void setUpLook()
{
    // The views are drawn on the CPU, so a GPU would only add a copy and a driver that can fail.
    if (!qEnvironmentVariableIsSet("QT_QUICK_BACKEND") && !qEnvironmentVariableIsSet("QSG_RHI_BACKEND"))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    QQuickStyle::setStyle("Basic");
    QFontDatabase::addApplicationFont(":/fonts/icons.ttf");
    QApplication::setStyle("Fusion");
    QApplication::setFont(Theme::font());
    QApplication::setWindowIcon(QIcon(":/assets/icons/chicane.svg"));
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
{
    static std::once_flag lookIsSet;
    std::call_once(lookIsSet, setUpLook);
    Theme::restore();
    workspace.actions()->refresh();

    m_engine.addImportPath("qrc:/qml");
    m_engine.addImageProvider("thumbnails", new Thumbnails);
    m_engine.addImageProvider("stages", new StagePictures);
    m_engine.setInitialProperties({{"workspace", QVariant::fromValue(&workspace)}});
    m_engine.load(QUrl("qrc:/qml/Chicane/Ui/Main.qml"));
    if (!window())
        return;
    QObject::connect(&workspace, &Workspace::viewOptionsChanged,
                     m_engine.singletonInstance<Theme*>(qmlTypeId("Chicane.App", 1, 0, "Theme")), &Theme::refresh);
    window()->installEventFilter(workspace.driving());
    workspace.shell()->layout()->show(*window());
}

} // namespace chicane
