#include "app/dialogs/system_dialogs.h"

#include "core/base/text.h"

#include <QColorDialog>
#include <QGuiApplication>
#include <QWindow>

namespace chicane {
namespace {

void showOverWindow(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAttribute(Qt::WA_QuitOnClose, false);
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->winId();
    dialog->windowHandle()->setTransientParent(QGuiApplication::focusWindow());
    dialog->show();
}

} // namespace

void askForFile(const FileRequest& request, const std::function<void(const QString&)>& chosen)
{
    auto* dialog = new QFileDialog(nullptr, request.title, request.start);
    dialog->setAcceptMode(request.mode);
    dialog->setFileMode(request.mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    dialog->setNameFilters(request.filters);
    dialog->setDefaultSuffix(request.suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, chosen);
    showOverWindow(dialog);
}

void askForFolder(const QString& title, const QString& start, const std::function<void(const QString&)>& chosen)
{
    auto* dialog = new QFileDialog(nullptr, title, start);
    dialog->setFileMode(QFileDialog::Directory);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, chosen);
    showOverWindow(dialog);
}

void askForImage(const QString& start, const std::function<void(const QString&)>& chosen)
{
    askForFile({QFileDialog::AcceptOpen,
                Text::tr("Choose an image"),
                start,
                {Text::tr("Images (*.png *.webp *.jpg *.jpeg *.svg *.tga *.dds)")}},
               chosen);
}

void askForColour(const QString& title, const QColor& initial, const std::function<void(const QColor&)>& chosen)
{
    auto* dialog = new QColorDialog(initial);
    dialog->setWindowTitle(title);
    QObject::connect(dialog, &QColorDialog::colorSelected, dialog, chosen);
    showOverWindow(dialog);
}

} // namespace chicane
