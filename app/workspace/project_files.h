#pragma once

#include "core/formats/formats.h"
#include "core/tools/editor.h"

#include <QtQml/qqmlregistration.h>

namespace chicane {

/// Which file the editor's document belongs to, and opening, saving and exporting it.
class ProjectFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns this")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool modified READ modified NOTIFY changed)
    Q_PROPERTY(QStringList recent READ recent NOTIFY changed)

public:
    enum class Answer { Save, Discard, Cancel };
    Q_ENUM(Answer)

    explicit ProjectFiles(Editor& editor, QObject* parent = nullptr);

    QString name() const { return m_name; }
    /// Empty until the project has a file of its own.
    QString path() const { return m_path; }
    QString folder() const;
    bool modified() const { return m_editor.modified(); }
    static QStringList recent();

    /// These replace the document without asking. After a failure all is as it was.
    Status load(const QString& path);
    Status loadSample(const QString& name);

    /// These ask first if there is unsaved work.
    void startNew();
    void chooseAndOpen();
    void open(const QString& path);
    Q_INVOKABLE void openRecent(const QString& path);
    void openSample(const QString& name);
    /// Whether the window may close now. If not, closeAgreed() follows once it may.
    Q_INVOKABLE bool requestClose();
    Q_INVOKABLE void answer(chicane::ProjectFiles::Answer answer);

    /// `then` runs only after a save that worked.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    void chooseAndExport(const Format& format);

signals:
    void changed();
    void unsavedWorkInTheWay();
    void closeAgreed();
    void written(const QString& message);
    void failed(const QString& title, const QString& message);

private:
    void replaceDocument(const Document& document, const QString& name, const QString& path);
    void whenWorkIsSafe(std::function<void()> proceed);
    void saveTo(const QString& path, const std::function<void()>& then);
    void reportFailedOpen(const Status& status);
    void remember(const QString& path);

    Editor& m_editor;
    QString m_name;
    QString m_path;
    std::function<void()> m_waiting;
    bool m_mayClose = false;
};

} // namespace chicane
