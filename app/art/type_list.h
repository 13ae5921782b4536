#pragma once

#include "app/art/stored_rows.h"
#include "core/art/type_edits.h"

#include <QUrl>

namespace chicane {

class ChosenType;
class Workspace;

/// The project's types of the chosen kind, and the edits of that list.
class TypeList : public chicane::StoredRows {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The art studio owns this")
    Q_PROPERTY(int chosenRow READ chosenRow NOTIFY refreshed)
    Q_PROPERTY(QStringList bundledNames READ bundledNames NOTIFY kindChanged)

public:
    TypeList(Workspace& workspace, ChosenType& chosen, QObject* parent);

    int chosenRow() const;
    void refresh();

    Q_INVOKABLE void choose(int row);
    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void move(int from, int to);
    void duplicate();
    void selectUsers();

    QStringList bundledNames() const;
    Q_INVOKABLE void addBundled(int index);

    /// Each image that can be read becomes a type.
    Q_INVOKABLE void addImages(const QList<QUrl>& files);
    /// Replaces the picture that is shown.
    Q_INVOKABLE void useImage(const QUrl& file);

    /// Deletes the chosen type at once if nothing uses it, and otherwise asks for a replacement.
    void askToDelete();
    Q_INVOKABLE void deleteChosen(int replacement);

signals:
    void refreshed();
    void kindChanged();
    void renameWanted();
    void replacementWanted(const QString& message, const QStringList& choices);

private:
    QList<TypeId> types() const;
    QList<TypeId> replacements() const;
    bool canUse(const QString& path);
    void add(const QString& label, const std::function<TypeId(Document&)>& make);

    Workspace& m_workspace;
    ChosenType& m_chosen;
    size_t m_kind = 0;
};

} // namespace chicane
