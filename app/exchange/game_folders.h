#pragma once

#include "app/exchange/background_job.h"
#include "app/exchange/prompt.h"
#include "core/formats/format.h"
#include "core/tools/editor.h"

namespace chicane {

/// Where the user's SAGE games and mods are, and taking road types and textures from such files into the project.
class GameFolders : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The project's files own this")
    Q_PROPERTY(QStringList folders READ folders NOTIFY changed)

public:
    GameFolders(Editor& editor, BackgroundJob& job, Prompt& prompt) : m_editor(editor), m_job(job), m_prompt(prompt) {}

    /// The first wins. They belong to the user, and not to a project.
    static QStringList folders();
    /// Without those that are gone, or on a disk that is not plugged in.
    static QStringList present();

    /// Puts the folder first, and applies them all to the project.
    void add(const QString& folder);
    Q_INVOKABLE void remove(int index);

    /// Each of these is one undo step.
    void useRoads(const QString& path);
    Q_INVOKABLE void applyFolders();
    Q_INVOKABLE void chooseFolder();
    Q_INVOKABLE void chooseRoads();
    Q_INVOKABLE void chooseTextures();

signals:
    void changed();
    void requested();
    void failed(const QString& title, const QString& message);

private:
    void store(const QStringList& folders);
    void apply(GameFiles files);

    Editor& m_editor;
    BackgroundJob& m_job;
    Prompt& m_prompt;
};

} // namespace chicane
