#include "core/play/pins.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/edit/profile.h"
#include "core/formats/pictures.h"
#include "core/play/json_fields.h"
#include "core/play/replay_file.h"

#include <QRandomGenerator>

namespace chicane {
namespace {

constexpr const char* pinFormat = "chicane-pin";
const QStringList severityKeys{"minor", "major", "blocker"};
const QStringList statusKeys{"open", "fixed"};
const QStringList projectionKeys{"classic", "true"};
const QStringList shadingKeys{"textured", "wireframe"};

Result<Pin> readPin(const QByteArray& bytes, const QString& name)
{
    constexpr Range distances{-1e9, 1e9};
    constexpr Range pixels{1, 16384};
    JsonFields fields(bytes, pinFormat);
    Pin pin{name, QDateTime::fromString(fields.text("made"), Qt::ISODate)};
    if (!pin.made.isValid())
        fields.fail(Text::tr("must be a time such as 2030-01-31T12:00:00Z"));
    pin.note = fields.text("note");
    pin.severity = Pin::Severity(fields.choice("severity", severityKeys));
    pin.fixed = fields.choice("status", statusKeys) == 1;
    pin.stage = {fields.id("stage")};
    pin.stageName = fields.text("stageName");
    pin.distance = fields.number("distance", distances);
    pin.anchor = {RoadId{fields.id("road")}, NodeId{fields.id("node")},    fields.number("fromNode", distances),
                  fields.point("position"),  fields.point("nodePosition"), fields.point("aside")};
    pin.view = {QSize{int(fields.number("width", pixels)), int(fields.number("height", pixels))},
                Shading(fields.choice("shading", shadingKeys)),
                DriveProjection(fields.choice("projection", projectionKeys))};
    return fields.status().map([&] { return pin; });
}

} // namespace

Anchor Anchor::on(const Document& document, const StagePath& path, double distance, double offset)
{
    const Place place = placeOnStage(path, distance);
    const NodeId node = document.startOf({place.road, place.from == RoadEnd::End});
    const Pose centre = path.sample(distance).pose;
    return {
        place.road, node, place.distance, centre.position, document[node].position, rightOf(centre.ahead()) * offset};
}

std::optional<RoadHit> Anchor::findIn(const Network& network) const
{
    constexpr double reach = 60;
    const Document& document = network.document();
    if (const Road* own = document.find(road); own && (own->from == node || own->to == node)) {
        const CentreLine& line = network.shape(road)->line;
        const double along = line.distanceOf({road, own->from == node ? RoadEnd::Start : RoadEnd::End, distance});
        if (std::abs(distance) <= line.length() && Range{1e-6, line.length() - 1e-6}.contains(along))
            return RoadHit{road, {along}};
    }
    const Node* from = document.find(node);
    return network.nearestRoad(from ? position + from->position - nodePosition : position, reach);
}

Pin Pin::at(const TestDrive& drive, const DriveView& view)
{
    const Course& course = drive.course();
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QString luck = QString::number(QRandomGenerator::global()->generate(), 36);
    Pin pin{now.toString("yyyyMMdd-HHmmss-") + luck, now};
    pin.stage = course.stage().id;
    pin.stageName = course.stage().name;
    pin.distance = course.path().within(drive.car().distance + CarState::bodyAhead + course.playerHalfSize().y);
    pin.anchor = Anchor::on(course.document(), course.path(), pin.distance, drive.car().offset);
    pin.view = view;
    return pin;
}

QStringList severityNames()
{
    return {Text::tr("Minor"), Text::tr("Major"), Text::tr("Blocker")};
}

PinFolder PinFolder::beside(const QString& projectPath)
{
    const QFileInfo project(projectPath);
    return PinFolder(project.absoluteDir().filePath(project.completeBaseName() + ".pins"));
}

QList<Pin> PinFolder::load(QStringList& problems) const
{
    QList<Pin> pins;
    for (const QFileInfo& file : QDir(m_path).entryInfoList({"*.pin"}, QDir::Files, QDir::Name)) {
        const Result<Pin> pin = readFile(file.filePath()).and_then([&](const QByteArray& bytes) {
            return readPin(bytes, file.completeBaseName()).map_error([&](const Error& error) {
                return aboutFile(file.filePath(), error);
            });
        });
        if (pin)
            pins.append(*pin);
        else
            problems.append(pin.error().message);
    }
    std::stable_sort(pins.begin(), pins.end(), [](const Pin& a, const Pin& b) { return a.made < b.made; });
    return pins;
}

Status PinFolder::add(const Pin& pin, const QImage& picture, const Replay& replay) const
{
    QDir().mkpath(m_path);
    // The pin itself comes last, so that there is never one without the other two.
    return savePng(picture, picturePath(pin))
        .and_then([&] { return saveReplay(replay, replayPath(pin)); })
        .and_then([&] { return save(pin); });
}

Status PinFolder::save(const Pin& pin) const
{
    JsonLines file(pinFormat);
    file.addValue("made", pin.made.toString(Qt::ISODateWithMs));
    file.addValue("note", pin.note);
    file.addValue("severity", severityKeys[qsizetype(pin.severity)]);
    file.addValue("status", statusKeys[pin.fixed ? 1 : 0]);
    file.addValue("stage", pin.stage.toString());
    file.addValue("stageName", pin.stageName);
    file.addValue("distance", pin.distance);
    file.addValue("road", pin.anchor.road.toString());
    file.addValue("node", pin.anchor.node.toString());
    file.addValue("fromNode", pin.anchor.distance);
    file.add("position", [&](JsonWriter& json) { json.tuple(pin.anchor.position.x, pin.anchor.position.y); });
    file.add("nodePosition",
             [&](JsonWriter& json) { json.tuple(pin.anchor.nodePosition.x, pin.anchor.nodePosition.y); });
    file.add("aside", [&](JsonWriter& json) { json.tuple(pin.anchor.aside.x, pin.anchor.aside.y); });
    file.addValue("width", double(pin.view.size.width()));
    file.addValue("height", double(pin.view.size.height()));
    file.addValue("shading", shadingKeys[qsizetype(pin.view.shading)]);
    file.addValue("projection", projectionKeys[qsizetype(pin.view.projection)]);
    return writeFile(fileOf(pin, ".pin"), file.bytes());
}

Status PinFolder::remove(const Pin& pin) const
{
    for (const char* suffix : {".pin", ".png", ".replay"}) {
        if (QFile file(fileOf(pin, suffix)); file.exists() && !file.remove())
            return failure(aboutFile(file.fileName(), {Text::tr("cannot be deleted: %1").arg(file.errorString())}));
    }
    QDir().rmdir(m_path);
    return {};
}

Status PinFolder::copyTo(const PinFolder& other, const Pin& pin) const
{
    // The replay is written anew, as its images are named from its folder.
    return loadReplay(replayPath(pin)).and_then([&](const Replay& replay) {
        return other.add(pin, QImage(picturePath(pin), "PNG"), replay);
    });
}

} // namespace chicane
