#pragma once

#include "app/exchange/background_job.h"
#include "app/exchange/consents.h"
#include "app/exchange/prompt.h"
#include "core/formats/formats.h"
#include "core/tools/editor.h"

namespace chicane {

/// Writes exports, remembers them in the project, repeats them, and starts the user's game.
///
/// A project may come from anyone. So no file that it names is written, and its command is not run, until the user has
/// seen which and agreed.
class Exports : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The project's files own this")
    Q_PROPERTY(QStringList titles READ titles NOTIFY changed)
    Q_PROPERTY(QStringList paths READ paths NOTIFY changed)
    Q_PROPERTY(bool onSave READ onSave WRITE setOnSave NOTIFY changed)
    Q_PROPERTY(QString gameCommand READ gameCommand WRITE setGameCommand NOTIFY changed)

public:
    using Then = std::function<void()>;

    Exports(Editor& editor, BackgroundJob& job, Prompt& prompt);

    /// The path is empty for a project that has no file.
    void projectOpened(const QString& path);
    /// Repeats the exports if the project asks for that. `then` runs unless one fails or is declined.
    void projectSaved(const QString& path, const Then& then);

    /// Of each remembered export: its format and stage, and its file.
    QStringList titles() const;
    QStringList paths() const;
    /// Where this format was last written, for the stage in view.
    QString lastPathFor(const Format& format) const;

    /// Writes a file that the user has just chosen, and remembers it.
    void add(const Format& format, const QString& path);
    Q_INVOKABLE void forget(int index);

    bool onSave() const { return settings().exportOnSave; }
    void setOnSave(bool on);
    QString gameCommand() const { return settings().gameCommand; }
    void setGameCommand(const QString& command);

    /// With nothing to do, these show the dialog that sets them up.
    Q_INVOKABLE void repeat();
    Q_INVOKABLE void runGame();

signals:
    void changed();
    void requested();
    void done(const QString& message);
    void failed(const QString& title, const QString& message);

private:
    struct Target {
        const Format* format = nullptr;
        StageId stage;
        QString path; ///< Where the bytes will go, with any links followed.

        QString consent() const { return QStringList{"write", format->name, path}.join(u'\n'); }
    };

    const Settings& settings() const { return m_editor.committed().settings(); }
    void changeSettings(const QString& label, const std::function<void(Settings&)>& modify);
    Result<Target> targetOf(const RememberedExport& remembered) const;
    void repeatThen(const Then& then);
    void whenAgreed(const QStringList& consents, Prompt::Content question, const Then& then);
    void prepare(const QList<Target>& targets, const Then& then);
    void write(const std::vector<PreparedFile>& files, const Then& then);
    void fail(const Error& error);

    Editor& m_editor;
    BackgroundJob& m_job;
    Prompt& m_prompt;
    QString m_projectPath;
    Consents m_consents;
    QStringList m_agreedCommand; ///< Only while the project is open: what a command starts may change between times.
};

} // namespace chicane
