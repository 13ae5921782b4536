#include "core/tools/plan_marks.h"
#include "core/tools/span_lanes.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace chicane {

class PlanMarksTest : public QObject {
    Q_OBJECT

private slots:
    static void startAndFinishAreLabelledAtTheirGatesWhichHaveTheirOwnColours()
    {
        Document document = roadThrough({{0, 0}, {0, 400}});
        const RoadId road = nth<Road>(document, 0);
        for (const auto& [kind, distance] :
             {std::pair(SpanKind::Start, 50), {SpanKind::Camera, 200}, {SpanKind::Finish, 300}}) {
            Span span;
            span.kind = kind;
            span.extent.route = {{road}};
            span.extent.start = span.extent.end = {road, RoadEnd::Start, double(distance)};
            document.add(span);
        }
        Editor editor(document);
        const PlanContext context{editor, {{500, 500}, {0, 200}, 1}};
        Overlay overlay;
        markPlan(overlay, context, {});

        QMap<QString, double> northings;
        for (const Overlay::Label& label : overlay.labels)
            northings[label.text] = context.camera.toPlan(label.at, 0).y;
        QCOMPARE(northings["Start"], 50);
        QCOMPARE(northings["Finish"], 300);
        QList<QRgb> colours;
        for (const Overlay::Handle& handle : overlay.handles) {
            if (handle.colour)
                colours.append(*handle.colour);
        }
        QList<QRgb> expected;
        for (const Span& span : document.all<Span>())
            expected.append(colourOf(document, span));
        QCOMPARE(colours, expected);
    }

    static void theCameraIsWhereTheDriverHasSteered()
    {
        Editor editor(roadThrough({{0, 0}, {0, 400}}));
        editor.setPlayhead(120);
        const PlanContext context{editor, {{500, 500}, {0, 200}, 1}};
        Overlay overlay;
        markCamera(overlay, context, {.offset = 6});
        QVERIFY(norm(context.camera.toPlan(overlay.handles.back().at, 0) - Vec2{6, 120}) < 1e-9);
    }
};

CHICANE_SUITE(PlanMarksTest)

} // namespace chicane

#include "plan_marks_test.moc"
