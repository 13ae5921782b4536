// Prints the road of a project's first stage at every 100 m: sample-road FILE

#include <core/formats/formats.h>
#include <core/stage/stage_path.h>

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (argc != 2) {
        std::fputs("usage: sample-road FILE\n", stderr);
        return 2;
    }

    const chicane::Result<chicane::Document> project = chicane::loadDocument(QCoreApplication::arguments().at(1));
    if (!project) {
        std::fprintf(stderr, "%s\n", qPrintable(project.error().message));
        return 2;
    }
    if (project->all<chicane::Stage>().empty()) {
        std::fputs("the project has no stage\n", stderr);
        return 2;
    }

    const chicane::StagePath path(*project, project->all<chicane::Stage>().begin()->id);
    std::puts("distance,x,y,height,width");
    for (int metres = 0; metres < path.length(); metres += 100) {
        const chicane::PathSample road = path.sample(metres);
        std::printf("%d,%.2f,%.2f,%.2f,%.2f\n", metres, road.pose.position.x, road.pose.position.y, road.height,
                    road.width);
    }
}
