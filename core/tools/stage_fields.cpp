// The fields of a stage: its camera and its surroundings.

#include "core/tools/inspection.h"

#include "core/base/text.h"
#include "core/model/limits.h"

namespace chicane {
namespace {

auto lensValue(double StageCamera::*value)
{
    return member(&Stage::camera, value);
}

} // namespace

Fields cameraFields(const Editor& editor)
{
    Fields fields;
    if (!editor.stage())
        return fields;
    FieldMaker<Stage> stage(fields, editor.document(), {editor.stage()});
    stage
        .number("focalLength", Text::tr("Focal length"), Text::tr("px"), limits::focalLength,
                lensValue(&StageCamera::focalLength))
        .withSlider({150, 1200}, 0)
        .explained(Text::tr("In pixels of a picture 600 high; shorter is wider and feels faster"));
    stage.number("horizon", Text::tr("Horizon"), Text::tr("px"), limits::horizon, lensValue(&StageCamera::horizon))
        .withSlider({0, StageCamera::referenceRows}, 0)
        .explained(Text::tr("Its row in a picture 600 high; it can also be dragged in the preview"));
    stage
        .number("cameraHeight", Text::tr("Camera height"), Text::tr("m"), limits::cameraHeight,
                lensValue(&StageCamera::height))
        .withSlider({0.5, 12}, 2);
    return fields;
}

void addStageFields(FieldMaker<Stage> stages, const Editor& editor)
{
    stages.heading(Text::tr("Stage"));
    stages.add(Field::Kind::Text, "name", Text::tr("Name"), member(&Stage::name));
    if (editor.path().closed())
        stages.readout(Text::tr("At its end"), Text::tr("Closed loop"));
    else
        stages
            .choice(
                "wraps", Text::tr("At its end"), {Text::tr("Finish"), Text::tr("Wrap to the start")},
                [](const Stage& stage) { return int(stage.wraps); },
                [](Document& document, StageId id, int wraps) {
                    document.change(id, [&](Stage& stage) { stage.wraps = wraps != 0; });
                })
            .explained(Text::tr("A wrapping stage restarts without closing on the plan, as most arcade laps do"));

    stages.heading(Text::tr("Projection"));
    const QString metres = Text::tr("m");
    stages.number("drawDistance", Text::tr("Draw distance"), metres, limits::drawDistance,
                  lensValue(&StageCamera::drawDistance));
    stages.number("follow", Text::tr("Follow"), {}, limits::fraction, lensValue(&StageCamera::follow))
        .withSlider(limits::fraction, 2)
        .explained(Text::tr("How much of the car's sideways movement the camera takes on"));
    stages.number("stripLength", Text::tr("Strip length"), metres, limits::stripLength,
                  lensValue(&StageCamera::stripLength));
    stages.number("nearLimit", Text::tr("Near limit"), metres, limits::nearLimit, lensValue(&StageCamera::nearLimit));
}

} // namespace chicane
