#include "app/art/library_links.h"

#include "app/art/chosen_type.h"
#include "app/dialogs/system_dialogs.h"
#include "app/workspace/workspace.h"
#include "core/art/hot_reload.h"
#include "core/base/files.h"
#include "core/tools/bulk_edit.h"

namespace chicane {
namespace {

QStringList libraryFilters()
{
    return {LibraryLinks::tr("Chicane library or project (*.chicane)")};
}

} // namespace

LibraryLinks::LibraryLinks(Workspace& workspace, ChosenType& chosen, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_chosen(chosen)
{
    connect(&workspace.editor(), &Editor::documentReplaced, this, [this] {
        m_contents.clear();
        m_stamps.clear();
        m_problems.clear();
        m_watch.follow({});
    });
    connect(&workspace.editor(), &Editor::historyChanged, this, &LibraryLinks::readNewLinks, Qt::QueuedConnection);
    connect(workspace.files(), &ProjectFiles::saved, this, &LibraryLinks::warnOfEdits, Qt::QueuedConnection);
    connect(&chosen, &ChosenType::changed, this, &LibraryLinks::changed);
    connect(&m_watch, &FileWatch::changed, this, [this](const QString& path) { read({path}, false); });
}

QList<Asset> LibraryLinks::files() const
{
    return m_workspace.editor().committed().settings().libraries;
}

QStringList LibraryLinks::names() const
{
    QStringList all;
    for (const Asset& file : files())
        all.append(QFileInfo(file.path).completeBaseName());
    return all;
}

Asset LibraryLinks::homeFile() const
{
    return m_chosen.exists() ? libraryOf(m_workspace.editor().document(), m_chosen.id()) : Asset();
}

QString LibraryLinks::home() const
{
    return QFileInfo(homeFile().path).completeBaseName();
}

Document LibraryLinks::asInLibrary(const Asset& file) const
{
    const Document& document = m_workspace.editor().document();
    return m_contents.contains(file.path) ? updateFromLibrary(document, {file, m_contents[file.path]}) : document;
}

bool LibraryLinks::edited() const
{
    return m_chosen.exists() &&
           std::visit([&](auto id) { return asInLibrary(homeFile())[id] != m_workspace.editor().document()[id]; },
                      m_chosen.id());
}

void LibraryLinks::warnOfEdits()
{
    const Document& document = m_workspace.editor().document();
    QStringList unstored;
    for (const Asset& file : files()) {
        forEachKindOfType([&, original = asInLibrary(file)]<class Type>(const Type&) {
            for (const Type& type : document.all<Type>()) {
                if (type != original[type.id])
                    unstored.append(type.name);
            }
        });
    }
    if (!unstored.isEmpty())
        m_workspace.status()->warn(
            tr("Saved, but these will go back to their library's values unless you store them in it or detach them: %1")
                .arg(unstored.join(", ")));
}

void LibraryLinks::remember(const Library& library)
{
    m_contents.insert(library.file.path, library.types);
    m_problems.remove(library.file.path);
    m_stamps.insert(library.file.path, m_stamps.value(library.file.path, FileStamp::of(library.file.path)));
    m_watch.follow(m_stamps);
}

void LibraryLinks::readNewLinks()
{
    for (const Asset& file : files()) {
        if (m_stamps.contains(file.path))
            continue;
        m_stamps.insert(file.path, FileStamp::of(file.path));
        m_watch.follow(m_stamps);
        read(file, true);
    }
    emit changed();
}

void LibraryLinks::read(const Asset& file, bool lastTry)
{
    const Result<Library> library = readLibrary(file);
    const bool linked = files().contains(file);
    if (library) {
        Editor& editor = m_workspace.editor();
        const Document updated = updateFromLibrary(editor.committed(), *library, m_contents.value(file.path));
        remember(*library);
        if (linked && !updated.sameRecordsAs(editor.committed()) && editor.apply(tr("Update from library"), updated))
            m_workspace.status()->inform(tr("Updated from %1").arg(QFileInfo(file.path).fileName()));
    } else if (!lastTry) {
        QTimer::singleShot(HotReload::usualPatience, this, [this, file, stamp = FileStamp::of(file.path)] {
            if (m_stamps.contains(file.path) && stamp == FileStamp::of(file.path))
                read(file, true);
        });
    } else if (linked) {
        m_problems.insert(file.path, library.error().message);
        m_workspace.status()->warn(
            tr("Using the project's copies of a library's types: %1").arg(library.error().message));
    }
    emit changed();
}

Status LibraryLinks::checkIsAnother(const Asset& file) const
{
    if (const QString own = m_workspace.files()->path(); !own.isEmpty() && QFileInfo(own) == QFileInfo(file.path))
        return failure(aboutFile(file.path, {tr("a project cannot be its own library")}));
    return {};
}

void LibraryLinks::chooseAndLink(const Asset& lost)
{
    askForFile({QFileDialog::AcceptOpen, tr("Link a library"), m_workspace.files()->folder(), libraryFilters()},
               [this, lost](const QString& path) { link({path}, lost); });
}

void LibraryLinks::link(const Asset& file, const Asset& lost)
{
    const Result<Library> library = checkIsAnother(file).and_then([&] { return readLibrary(file); });
    if (!library) {
        emit m_workspace.files()->failed(tr("The library was not linked"), library.error().message);
        return;
    }
    Editor& editor = m_workspace.editor();
    remember(*library);
    editor.apply(
        tr("Link library"),
        linkLibrary(lost.path.isEmpty() ? editor.committed() : unlinkLibrary(editor.committed(), lost), *library));
}

void LibraryLinks::unlink(const Asset& file)
{
    m_workspace.editor().apply(tr("Unlink library"), unlinkLibrary(m_workspace.editor().committed(), file));
}

void LibraryLinks::storeIn(int library)
{
    if (library >= 0 && library < files().size()) {
        store(files()[library]);
        return;
    }
    askForFile({QFileDialog::AcceptSave, tr("New library"),
                QDir(m_workspace.files()->folder()).filePath("library.chicane"), libraryFilters(), "chicane"},
               [this](const QString& path) { store({path}); });
}

void LibraryLinks::storeAtHome()
{
    store(homeFile());
}

void LibraryLinks::store(const Asset& file)
{
    Editor& editor = m_workspace.editor();
    editor.interrupt();
    // Read afresh, so that what others have stored in it is kept.
    const bool isNew = !fileExists(file.path) && !files().contains(file);
    const Status stored = checkIsAnother(file)
                              .and_then([&] {
                                  return isNew ? Result<Library>(Library{file, {}}) : readLibrary(file);
                              })
                              .and_then([&](Library library) {
                                  Document document = editor.committed();
                                  return storeInLibrary(document, m_chosen.id(), library)
                                      .and_then([&] { return writeLibrary(library); })
                                      .map([&] {
                                          document = updateFromLibrary(document, library, m_contents.value(file.path));
                                          remember(library);
                                          editor.apply(tr("Store in library"), document);
                                      });
                              });
    if (stored)
        m_workspace.status()->inform(
            tr("Stored %1 in %2").arg(quoted(m_chosen.name()), QDir::toNativeSeparators(file.path)));
    else
        emit m_workspace.files()->failed(tr("Nothing was stored"), stored.error().message);
}

void LibraryLinks::revert()
{
    m_workspace.editor().interrupt();
    Document document = m_workspace.editor().committed();
    std::visit([&](auto id) { document.put(asInLibrary(homeFile())[id]); }, m_chosen.id());
    m_workspace.editor().apply(BulkEdit::made(tr("Revert to library"), {document}));
}

void LibraryLinks::makeOwn()
{
    Document document = m_workspace.editor().committed();
    std::visit([&](auto id) { document.change(id, [](auto& type) { type.library = {}; }); }, m_chosen.id());
    m_workspace.editor().apply(tr("Detach from library"), document);
}

} // namespace chicane
