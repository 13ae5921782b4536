#pragma once

#include "app/exchange/exports.h"
#include "app/exchange/game_folders.h"
#include "app/exchange/route_import.h"
#include "app/workspace/recovery_offer.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace chicane {

class DiskCopy;
class Recovery;

/// Which file the editor's document belongs to, and opening, saving and exporting it.
class ProjectFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns this")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool modified READ modified NOTIFY changed)
    Q_PROPERTY(QString atStake READ atStake NOTIFY unsavedWorkInTheWay)
    Q_PROPERTY(QStringList recent READ recent NOTIFY changed)
    Q_PROPERTY(chicane::BackgroundJob* job READ job CONSTANT)
    Q_PROPERTY(chicane::Prompt* prompt READ prompt CONSTANT)
    Q_PROPERTY(chicane::RouteImport* routeImport READ routeImport CONSTANT)
    Q_PROPERTY(chicane::GameFolders* gameFolders READ gameFolders CONSTANT)
    Q_PROPERTY(chicane::Exports* exports READ exports CONSTANT)
    Q_PROPERTY(chicane::RecoveryOffer* recoveryOffer READ recoveryOffer CONSTANT)

public:
    enum class Answer { Save, Discard, Cancel };
    Q_ENUM(Answer)

    /// Work that goes with the project but is not in its document.
    struct Companion {
        QString atStake;              ///< A sentence on what is unsaved; empty if nothing is.
        std::function<Status()> save; ///< Beside the project, which has a file by then.
    };

    explicit ProjectFiles(Editor& editor, QObject* parent = nullptr);
    ~ProjectFiles() override;

    QString name() const { return m_name; }
    /// Empty until the project has a file of its own.
    QString path() const;
    QString folder() const;
    bool modified() const;
    /// What closing the project would lose, a sentence to a line.
    QString atStake() const;
    static QStringList recent();

    BackgroundJob* job() { return &m_job; }
    Prompt* prompt() { return &m_prompt; }
    RouteImport* routeImport() { return &m_routeImport; }
    GameFolders* gameFolders() { return &m_gameFolders; }
    Exports* exports() { return &m_exports; }
    RecoveryOffer* recoveryOffer() { return &m_recoveryOffer; }
    Recovery& recovery() { return *m_recovery; }

    /// Call whenever what it has unsaved changes.
    void setCompanion(const QString& name, const Companion& companion);

    /// These replace the document at once and without asking. After a failure all is as it was.
    Status load(const QString& path, const ImportOptions& options = {});
    Status loadSample(const QString& name, const ImportOptions& options = {});

    /// These ask first if there is unsaved work.
    void startNew();
    void chooseAndOpen();
    void open(const QString& path, const ImportOptions& options = {});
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
    /// The project has just come from its recovery folder, in which companions may find their own files.
    void recovered();
    void written(const QString& message);
    void failed(const QString& title, const QString& message);

private:
    void replaceDocument(const Document& document, const QString& name, const Derived& ready = {});
    void startUntitled(const Document& document, const QString& name, const Derived& ready = {});
    void openInBackground(const QString& path, const ImportOptions& options);
    void takeImport(const SourceFile& file, const Import& import, const Derived& ready = {});
    void recover(const QString& folder);
    void keepSafe();
    void whenWorkIsSafe(std::function<void()> proceed);
    void saveEverything(const std::function<void()>& then);
    void saveUnlessChanged(const QString& file, const std::function<void()>& then);
    void saveTo(const QString& file, const std::function<void()>& then);
    void reportFailedOpen(const Status& status);
    void remember(const QString& path);

    Editor& m_editor;
    QString m_name;
    QMap<QString, Companion> m_companions;
    std::function<void()> m_waiting;
    bool m_mayClose = false;
    BackgroundJob m_job{std::chrono::milliseconds(40)};
    Prompt m_prompt;
    RouteImport m_routeImport;
    GameFolders m_gameFolders{m_editor, m_job, m_prompt};
    Exports m_exports{m_editor, m_job, m_prompt};
    RecoveryOffer m_recoveryOffer{m_prompt};
    std::unique_ptr<DiskCopy> m_disk;
    std::unique_ptr<Recovery> m_recovery;
};

} // namespace chicane
