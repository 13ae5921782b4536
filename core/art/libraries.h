#pragma once

#include "core/art/type_edits.h"

// A library is a project file whose types other projects link. Each keeps its own copies of them, marked with the
// library's path, so it still opens and draws without the library.

namespace chicane {

struct Library {
    Asset file;
    Document types;
};

Result<Library> readLibrary(const Asset& file);
Status writeLibrary(const Library& library);

/// The project's types of the same names become copies of the library's, and the rest are added.
Document linkLibrary(Document document, const Library& library);

/// Its types stay, as the project's own.
Document unlinkLibrary(Document document, const Asset& file);

/// Brings the copies up to date and adds new types. Those that the library has dropped become the project's own, and
/// a type of the project's own stands in for the library's of the same name.
///
/// Given the library as it was `before`, only what has changed since is taken, which spares edits to the other copies.
Document updateFromLibrary(Document document, const Library& library, const Document& before = {});

/// Writes a type, and a prefab's parts, into the library, and marks them in the project as copies from it.
Status storeInLibrary(Document& document, const TypeId& type, Library& library);

/// The project with the types of all its libraries as they are now. One that cannot be read is left as it was.
Document withCurrentLibraries(Document document, QStringList& problems);

} // namespace chicane
