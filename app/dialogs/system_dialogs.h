#pragma once

#include <QColor>
#include <QFileDialog>

#include <functional>

// The system's own dialogs. They return at once, and call back only if the user accepts.

namespace chicane {

struct FileRequest {
    QFileDialog::AcceptMode mode = QFileDialog::AcceptOpen;
    QString title;
    QString start; ///< A folder, or a file to suggest.
    QStringList filters;
    QString suffix = {};
};

void askForFile(const FileRequest& request, const std::function<void(const QString&)>& chosen);
void askForFolder(const QString& title, const QString& start, const std::function<void(const QString&)>& chosen);
void askForImage(const QString& start, const std::function<void(const QString&)>& chosen);
void askForColour(const QString& title, const QColor& initial, const std::function<void(const QColor&)>& chosen);

} // namespace chicane
