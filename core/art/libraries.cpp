#include "core/art/libraries.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/project_file.h"
#include "core/model/validation.h"

#include <QFileInfo>

namespace chicane {
namespace {

template <class Type>
using Twins = QHash<Id<Type>, Id<Type>>;

/// For the library's types, the project's that stand for them: by name, and else by id, which outlasts a renaming.
/// Ids come second because unrelated projects can have the same ones.
template <class Type>
Twins<Type> twinsIn(const Document& document, const Library& library)
{
    QHash<QString, Id<Type>> byName;
    for (const Type& own : document.all<Type>()) {
        if (own.library == library.file || !byName.contains(own.name))
            byName.insert(own.name, own.id);
    }
    Twins<Type> twins;
    QSet<Id<Type>> taken;
    for (const Type& type : library.types.all<Type>()) {
        if (const Id<Type> own = byName.take(type.name))
            taken.insert(twins[type.id] = own);
    }
    for (const Type& type : library.types.all<Type>()) {
        const Type* own = document.find(type.id);
        if (own && own->library == library.file && !twins.contains(type.id) && !taken.contains(type.id))
            twins.insert(type.id, type.id);
    }
    return twins;
}

/// Makes room for a type from elsewhere, under the same id if that is free.
template <class Type>
Id<Type> admit(Document& document, const Type& type)
{
    if (document.find(type.id))
        return document.add(type);
    document.put(type);
    return type.id;
}

template <class Type>
Type translated(Type type, const Twins<Type>& twins, const Asset& library)
{
    type.id = twins[type.id];
    type.library = library;
    if constexpr (std::is_same_v<Type, ObjectType>) {
        for (Part& part : type.parts)
            part.type = twins[part.type];
    }
    return type;
}

void setLinked(Document& document, const Asset& file, bool linked)
{
    document.change(Settings::id, [&](Settings& settings) {
        if (!linked)
            settings.libraries.removeAll(file);
        else if (!settings.libraries.contains(file))
            settings.libraries.append(file);
    });
}

template <class Type>
void disownCopies(Document& document, const Asset& file, const QList<Id<Type>>& kept)
{
    for (const Table<Type> types = document.all<Type>(); const Type& type : types) {
        if (type.library == file && !kept.contains(type.id))
            document.change(type.id, [](Type& own) { own.library = {}; });
    }
}

template <class Type>
void updateCopies(Document& document, const Library& library, const Document& before)
{
    Twins<Type> twins = twinsIn<Type>(document, library);
    QList<Type> fresh;
    for (Type type : library.types.all<Type>()) {
        const bool changed = !before.find(type.id) || before[type.id] != type;
        type.library = library.file;
        if (!twins.contains(type.id))
            twins.insert(type.id, admit(document, type));
        else if (!changed || document[twins[type.id]].library != library.file)
            continue;
        fresh.append(type);
    }
    for (const Type& type : std::as_const(fresh))
        document.put(translated(type, twins, library.file));
    disownCopies<Type>(document, library.file, twins.values());
}

/// The last is the one that was asked for. The others are its parts, which are added only if the library lacks them.
template <class Type>
Status storeTypes(Document& document, const QList<Id<Type>>& ids, Library& library)
{
    Twins<Type> twins;
    const Twins<Type> inProject = twinsIn<Type>(document, library);
    for (const Id<Type> id : ids) {
        if (!twins.contains(id))
            twins.insert(id, inProject.key(id) ? inProject.key(id) : admit(library.types, document[id]));
    }
    for (const Id<Type> id : ids) {
        const Type stored = translated(document[id], twins, {});
        const bool known = bool(inProject.key(id));
        if (known && id != ids.back())
            continue;
        if (known && document[id].library != library.file && stored != library.types[stored.id])
            return failure(Text::tr("The library has a different %1 already. Rename this one to store it there")
                               .arg(quoted(stored.name)));
        library.types.put(stored);
        if (id == ids.back() || document[id].library.path.isEmpty())
            document.change(id, [&](Type& own) { own.library = library.file; });
    }
    return {};
}

} // namespace

Result<Library> readLibrary(const Asset& file)
{
    return readFile(file.path).and_then([&](const QByteArray& bytes) {
        return readProject(bytes, QFileInfo(file.path).dir())
            .map([&](const Document& types) {
                return Library{file, types};
            })
            .map_error([&](const Error& error) { return aboutFile(file.path, error); });
    });
}

Status writeLibrary(const Library& library)
{
    return writeFile(library.file.path, writeProject(library.types, QFileInfo(library.file.path).dir()));
}

Document linkLibrary(Document document, const Library& library)
{
    setLinked(document, library.file, true);
    forEachKindOfType([&]<class Type>(const Type&) {
        for (const Id<Type> own : twinsIn<Type>(document, library))
            document.change(own, [&](Type& type) { type.library = library.file; });
    });
    return updateFromLibrary(document, library);
}

Document unlinkLibrary(Document document, const Asset& file)
{
    setLinked(document, file, false);
    forEachKindOfType([&]<class Type>(const Type&) { disownCopies<Type>(document, file, {}); });
    return document;
}

Document updateFromLibrary(Document document, const Library& library, const Document& before)
{
    forEachKindOfType([&]<class Type>(const Type&) { updateCopies<Type>(document, library, before); });
    return document;
}

Status storeInLibrary(Document& document, const TypeId& type, Library& library)
{
    setLinked(document, library.file, true);
    const Document before = library.types;
    return std::visit(
               [&]<class Type>(Id<Type> id) {
                   QList<Id<Type>> ids{id};
                   if constexpr (std::is_same_v<Type, ObjectType>) {
                       for (const Part& part : document[id].parts)
                           ids.prepend(part.type);
                   }
                   return storeTypes(document, ids, library);
               },
               type)
        .and_then([&] { return checkChanges(before, library.types); });
}

Document withCurrentLibraries(Document document, QStringList& problems)
{
    for (const QList<Asset> files = document.settings().libraries; const Asset& file : files) {
        const Result<Document> updated = readLibrary(file).and_then([&](const Library& library) {
            Document fresh = updateFromLibrary(document, library);
            return checkChanges(document, fresh).map([&] { return fresh; }).map_error([&](const Error& error) {
                return aboutFile(file.path, error);
            });
        });
        if (updated)
            document = *updated;
        else
            problems.append(updated.error().message);
    }
    return document;
}

} // namespace chicane
