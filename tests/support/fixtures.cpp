#include "tests/support/fixtures.h"

#include "core/base/files.h"
#include "core/edit/profile.h"
#include "core/formats/formats.h"
#include "core/formats/project_file.h"
#include "core/formats/stage_tables.h"
#include "core/model/catalogue.h"

namespace chicane {
namespace {

template <class T>
T valueOrAbort(const Result<T>& result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return *result;
}

} // namespace

Document fromBendRows(const QByteArray& rows)
{
    return valueOrAbort(readBendList("start,end,turn\n" + rows));
}

Document roadThrough(const std::vector<Vec2>& places, const Corner& corner)
{
    Document document = newProject();
    QList<NodeId> nodes;
    for (const Vec2& place : places) {
        const bool closes = &place == &places.back() && place == places.front();
        nodes.append(closes ? nodes.front() : document.add(Node{{}, place, 0, {}, corner}));
    }
    Route route;
    for (qsizetype i = 1; i < nodes.size(); ++i)
        route.append({document.add(Road{{}, nodes[i - 1], nodes[i], nth<RoadType>(document, 0)})});
    document.change(firstStage(document), [&](Stage& stage) { stage.route = route; });
    return document;
}

Document sampleProject(const QString& name)
{
    return valueOrAbort(loadDocument(":/assets/samples/" + name + ".chicane"));
}

QString corpusFile(const QString& relativePath)
{
    const QDir corpus(qEnvironmentVariable("CHICANE_CORPUS", sourcePath("../shared/corpus")));
    return corpus.exists(relativePath) ? QDir::cleanPath(corpus.absoluteFilePath(relativePath)) : QString();
}

StageId firstStage(const Document& document)
{
    return nth<Stage>(document, 0);
}

StagePath firstPath(const Document& document)
{
    return {document, firstStage(document)};
}

std::vector<Bend> firstBends(const Document& document)
{
    return bendsOf(document, firstPath(document));
}

ObjectId addCone(Document& document, double distance, double offset)
{
    Object object;
    object.type = adopt(document, bundledObjectType("Cone"));
    object.place = placeOnStage(firstPath(document), distance);
    object.offset = offset;
    return document.add(object);
}

QByteArray bytesOf(const Document& document)
{
    return writeProject(document, QDir::root());
}

QString sourcePath(const QString& relative)
{
    return CHICANE_SOURCE_DIR "/" + relative;
}

QByteArray contentsOf(const QString& path)
{
    return valueOrAbort(readFile(path));
}

} // namespace chicane
