#include "app/cli/commands.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/conflict_markers.h"
#include "core/formats/project_file.h"
#include "core/formats/project_merge.h"

namespace chicane {
namespace {

/// Git hands over copies in another folder, so the paths of images must stay as they are written.
Result<Document> readForMerge(const QString& role, const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) -> Result<Document> {
        // So it is when both branches have added the file.
        if (role == u"BASE" && bytes.isEmpty())
            return Document();
        return readProject(bytes, std::nullopt).map_error([&](const Error& error) {
            return aboutFile(path + " (" + role + u')', error);
        });
    });
}

Status mergeFiles(Arguments& arguments)
{
    QList<Document> versions;
    for (const char* role : {"BASE", "OURS", "THEIRS"}) {
        const Result<Document> version = readForMerge(role, arguments.operand(versions.size()));
        if (!version)
            return failure(version.error());
        versions.append(*version);
    }
    const Merge merge = mergeProjects(versions[0], versions[1], versions[2]);
    const QString path = arguments.operand(1);
    const QByteArray ours = writeProject(merge.withOurs, std::nullopt);
    if (merge.clashes.isEmpty())
        return writeFile(path, ours);

    return writeFile(path, withConflictMarkers(ours, writeProject(merge.withTheirs, std::nullopt))).map([&] {
        for (const QString& clash : merge.clashes)
            printProblem(clash);
        printProblem(Text::tr("all else is merged, and both sides of each clash are in the file, between markers. Open "
                              "it in Chicane to choose a side, or keep one side of each in a text editor"));
        arguments.setFoundErrors(true);
    });
}

} // namespace

Command mergeCommand()
{
    return {"merge",
            Text::tr("Merges two versions of a project over OURS, as git's merge driver."),
            {"BASE", "OURS", "THEIRS"},
            {},
            mergeFiles};
}

} // namespace chicane
