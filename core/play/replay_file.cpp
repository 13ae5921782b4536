#include "core/play/replay_file.h"

#include "core/base/files.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/formats/project_file.h"
#include "core/play/json_fields.h"

namespace chicane {
namespace {

constexpr const char* replayFormat = "chicane-replay";

std::optional<Replay::Event> eventFrom(const JsonValue& json)
{
    const auto isWhole = [&](rapidjson::SizeType index, double least, double most) {
        return json[index].IsNumber() && Range{least, most}.contains(json[index].GetDouble()) &&
               std::trunc(json[index].GetDouble()) == json[index].GetDouble();
    };
    const auto isSteps = [&](rapidjson::SizeType index) { return isWhole(index, 1, Replay::mostTicks); };
    const auto hundredths = [&](rapidjson::SizeType index) { return std::int8_t(json[index].GetDouble()); };
    const rapidjson::SizeType size = json.IsArray() ? json.Size() : 0;
    if (size == 1 && json[0] == "edit")
        return Replay::Edit();
    if (size == 2 && json[0] == "rewind" && isSteps(1))
        return Replay::Rewind{std::int64_t(json[1].GetDouble())};
    if (size == 4 && isSteps(0) && isWhole(1, 0, Input::full) && isWhole(2, 0, Input::full) &&
        isWhole(3, -Input::full, Input::full))
        return Replay::Hold{{hundredths(1), hundredths(2), hundredths(3)}, std::int64_t(json[0].GetDouble())};
    return {};
}

void readEvents(JsonFields& fields, Replay& replay)
{
    qsizetype edits = 0;
    for (const JsonValue& json : fields.list("events")) {
        const std::optional<Replay::Event> event = eventFrom(json);
        if (!event) {
            fields.fail(Text::tr(R"(has an entry, number %1, that is not [steps, throttle, brake, steer], )"
                                 R"(["rewind", steps] or ["edit"])")
                            .arg(replay.events.size() + 1));
            return;
        }
        edits += std::holds_alternative<Replay::Edit>(*event) ? 1 : 0;
        replay.events.push_back(*event);
    }
    if (replay.ticks() > Replay::mostTicks)
        fields.fail(Text::tr("last longer than the limit of four hours"));
    if (edits + 1 != replay.versions.size())
        fields.fail(Text::tr("must have an edit for each project after the first"));
}

void readVersions(JsonFields& fields, Replay& replay, const QDir& folder)
{
    const JsonValue::ConstArray projects = fields.list("projects");
    if (projects.Size() > Replay::mostEdits + 1) {
        fields.fail(Text::tr("holds more than the limit of %1 edits").arg(Replay::mostEdits));
        return;
    }
    for (const JsonValue& json : projects) {
        const Result<Document> version =
            readProject(json.IsString() ? QByteArray(json.GetString(), json.GetStringLength()) : QByteArray(), folder);
        if (!version) {
            fields.fail(Text::tr("holds one that cannot be read: %1").arg(version.error().message));
            return;
        }
        if (!version->contains(replay.stage) || StagePath(*version, replay.stage).empty()) {
            fields.fail(Text::tr("holds one in which the stage has no road"));
            return;
        }
        replay.versions.append(*version);
    }
}

Result<Replay> readReplay(const QByteArray& bytes, const QDir& folder)
{
    JsonFields fields(bytes, replayFormat);
    Replay replay;
    replay.stage = {fields.id("stage")};
    replay.stateHash = fields.text("stateHash");
    replay.frameMilliseconds = fields.numbers("frameMilliseconds", {0, 1e9});
    readVersions(fields, replay, folder);
    readEvents(fields, replay);
    if (!fields.status())
        return failure(fields.status().error());
    const Document& first = replay.versions.front();
    for (const double branch : fields.numbers("branches", {0, double(first[replay.stage].branches.size()) - 1}))
        replay.taken.insert(qsizetype(branch));
    replay.start = fields.number("start", {0, StagePath(first, replay.stage, replay.taken).length()});
    return fields.status().map([&] { return replay; });
}

} // namespace

Result<Replay> loadReplay(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) {
        return readReplay(bytes, QFileInfo(path).absoluteDir()).map_error([&](const Error& error) {
            return aboutFile(path, error);
        });
    });
}

Status saveReplay(const Replay& replay, const QString& path)
{
    JsonLines file(replayFormat);
    file.addValue("stage", replay.stage.toString());
    file.add("branches", [&](JsonWriter& json) { json.array(replay.taken, [&](qsizetype one) { json.value(one); }); });
    file.addValue("start", replay.start);
    file.addValue("stateHash", replay.stateHash);
    file.add("events", [&](JsonWriter& json) {
        const Overloaded write{
            [&](const Replay::Hold& hold) {
                json.tuple(double(hold.steps), double(hold.input.throttle), double(hold.input.brake),
                           double(hold.input.steer));
            },
            [&](const Replay::Rewind& rewind) { json.tuple(std::string_view("rewind"), double(rewind.steps)); },
            [&](const Replay::Edit&) { json.tuple(std::string_view("edit")); }};
        json.array(replay.events, [&](const Replay::Event& event) { std::visit(write, event); });
    });
    file.add("frameMilliseconds",
             [&](JsonWriter& json) { json.array(replay.frameMilliseconds, [&](double time) { json.value(time); }); });
    file.add("projects", [&](JsonWriter& json) {
        json.array(replay.versions, [&](const Document& version) {
            json.value(QString::fromUtf8(writeProject(version, QFileInfo(path).absoluteDir())));
        });
    });
    if (file.bytes().size() > largestFileBytes)
        return failure(
            aboutFile(path, {Text::tr("the replay has too many edits of a large project to be read again")}));
    return writeFile(path, file.bytes());
}

} // namespace chicane
