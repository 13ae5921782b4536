#pragma once

#include "core/art/file_watch.h"
#include "core/art/libraries.h"

#include <QQmlEngine>

namespace chicane {

class ChosenType;
class Workspace;

/// Keeps the project's copies of library types as their files are, and writes the chosen type back when asked to.
/// What comes from a library is an undo step like any other.
class LibraryLinks : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The art studio owns this")
    Q_PROPERTY(QStringList names READ names NOTIFY changed)
    Q_PROPERTY(QString home READ home NOTIFY changed)
    Q_PROPERTY(bool edited READ edited NOTIFY changed)

public:
    LibraryLinks(Workspace& workspace, ChosenType& chosen, QObject* parent);

    QList<Asset> files() const;
    QStringList names() const;
    QString problemWith(const Asset& file) const { return m_problems.value(file.path); }

    /// The name of the chosen type's library, and whether the type has been changed since it came from there.
    QString home() const;
    bool edited() const;

    /// In place of `lost`, if that is given.
    void chooseAndLink(const Asset& lost = {});
    void unlink(const Asset& file);

    /// These act on the chosen type. An index that is not one of names() asks for a new library.
    Q_INVOKABLE void storeIn(int library);
    Q_INVOKABLE void storeAtHome();
    Q_INVOKABLE void revert();
    Q_INVOKABLE void makeOwn();

signals:
    void changed();

private:
    Asset homeFile() const;
    Document asInLibrary(const Asset& file) const;
    Status checkIsAnother(const Asset& file) const;
    void link(const Asset& file, const Asset& lost);
    void store(const Asset& file);
    void readNewLinks();
    void read(const Asset& file, bool lastTry);
    void remember(const Library& library);
    void warnOfEdits();

    Workspace& m_workspace;
    ChosenType& m_chosen;
    QHash<QString, Document> m_contents; ///< As last read. Unlinked ones stay, for an undo that links them again.
    QHash<QString, FileStamp> m_stamps;
    QHash<QString, QString> m_problems;
    FileWatch m_watch;
};

} // namespace chicane
