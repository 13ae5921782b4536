#pragma once

#include "app/exchange/exports.h"
#include "app/exchange/game_folders.h"
#include "app/exchange/route_import.h"

#include <QUrl>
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
    Q_PROPERTY(chicane::BackgroundJob* job READ job CONSTANT)
    Q_PROPERTY(chicane::Prompt* prompt READ prompt CONSTANT)
    Q_PROPERTY(chicane::RouteImport* routeImport READ routeImport CONSTANT)
    Q_PROPERTY(chicane::GameFolders* gameFolders READ gameFolders CONSTANT)
    Q_PROPERTY(chicane::Exports* exports READ exports CONSTANT)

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

    BackgroundJob* job() { return &m_job; }
    Prompt* prompt() { return &m_prompt; }
    RouteImport* routeImport() { return &m_routeImport; }
    GameFolders* gameFolders() { return &m_gameFolders; }
    Exports* exports() { return &m_exports; }

    /// These replace the document at once and without asking. After a failure all is as it was.
    Status load(const QString& path, const ImportOptions& options = {});
    Status loadSample(const QString& name, const ImportOptions& options = {});

    /// These ask first if there is unsaved work.
    void startNew();
    void chooseAndOpen();
    void open(const QString& path);
    Q_INVOKABLE void openRecent(const QString& path);
    Q_INVOKABLE void openDropped(const QList<QUrl>& urls);
    void openSample(const QString& name);
    /// Whether the window may close now. If not, closeAgreed() follows once it may.
    Q_INVOKABLE bool requestClose();
    Q_INVOKABLE void answer(chicane::ProjectFiles::Answer answer);

    /// `then` runs only after a save that worked, and any exports that go with it.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    void chooseAndExport(const Format& format);

signals:
    void changed();
    void unsavedWorkInTheWay();
    void closeAgreed();
    void saved();
    void written(const QString& message);
    void failed(const QString& title, const QString& message);

private:
    void replaceDocument(const Document& document, const QString& name, const QString& path);
    void openInBackground(const QString& path);
    void takeImport(const SourceFile& file, const Import& import);
    void whenWorkIsSafe(std::function<void()> proceed);
    void saveTo(const QString& path, const std::function<void()>& then);
    void reportFailedOpen(const Status& status);
    void remember(const QString& path);

    Editor& m_editor;
    QString m_name;
    QString m_path;
    std::function<void()> m_waiting;
    bool m_mayClose = false;
    BackgroundJob m_job{std::chrono::milliseconds(250)};
    Prompt m_prompt;
    RouteImport m_routeImport;
    GameFolders m_gameFolders{m_editor, m_job, m_prompt};
    Exports m_exports{m_editor, m_job, m_prompt};
};

} // namespace chicane
