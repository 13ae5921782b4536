#include "core/formats/games/racer_script.h"

#include "core/formats/games/racer_track.h"
#include "core/formats/json.h"

namespace chicane {
namespace {

constexpr auto racerPreamble = R"(// A stage from Chicane for javascript-racer. Load it after the page's own script.
var chicaneStage = )";

constexpr auto racerLoader = R"(;

function resetRoad() {
  var stage = chicaneStage;
  segments = [];
  stage.curves.forEach(function (curve, index) { addSegment(curve, stage.heights[index]); });
  stage.sprites.forEach(function (sprite) { addSprite(sprite[0], SPRITES[sprite[1]], sprite[2]); });
  stage.finishLine.forEach(function (index) { segments[index].color = COLORS.FINISH; });
  stage.startLine.forEach(function (index) { segments[index].color = COLORS.START; });
  trackLength = segments.length * segmentLength;
  resetCars();
}

if (segments.length > 0) resetRoad();
)";

void writeRacerTrack(JsonWriter& json, const RacerTrack& track)
{
    const auto writeIndex = [&](qsizetype index) { json.value(std::max<qsizetype>(index, 0)); };
    // Just ahead of where the game stands its car.
    json.key("startLine").array(std::array{6, 7}, writeIndex);
    json.key("finishLine").array(std::array{track.finish - 3, track.finish - 2, track.finish - 1}, writeIndex);
    json.key("curves").array(track.segments,
                             [&](const RacerTrack::Segment& segment) { json.value(roundTo(segment.curve, 1e-4)); });
    json.key("heights").array(track.segments,
                              [&](const RacerTrack::Segment& segment) { json.value(roundTo(segment.endY, 0.01)); });
    json.key("sprites").array(track.sprites, [&](const RacerTrack::Sprite& sprite) {
        json.tuple(sprite.segment, sprite.name, roundTo(sprite.offset, 0.001));
    });
}

} // namespace

Result<QByteArray> writeRacerScript(const ExportSource& source)
{
    return racerTrackOf(source).map([&](const RacerTrack& track) {
        JsonWriter json;
        json.object([&] {
            json.key("name").value(source.document[source.stage].name);
            json.key("credit").value(source.document.settings().credit);
            writeRacerTrack(json, track);
        });
        QByteArray data;
        json.moveTo(data);
        // A name must not end the script if that is pasted into the page.
        return QByteArray(racerPreamble + data.replace("<", "\\u003c") + racerLoader);
    });
}

QStringList racerLosses(const ExportSource& source)
{
    return racerTrackOf(source).value_or(RacerTrack()).losses;
}

} // namespace chicane
