#include "core/base/enlist.h"
#include "core/formats/formats.h"

namespace chicane {

static std::vector<Format> makeFormats()
{
    std::vector<Format> all;
    CHICANE_ENLIST(all, projectFileFormat);
    CHICANE_ENLIST(all, bendListFormat);
    CHICANE_ENLIST(all, samplesFormat);
    CHICANE_ENLIST(all, sageMapFormat);
    CHICANE_ENLIST(all, roadsIniFormat);
    CHICANE_ENLIST(all, gpxFormat);
    CHICANE_ENLIST(all, geoJsonFormat);
    CHICANE_ENLIST(all, centreLineFormat);
    CHICANE_ENLIST(all, svgPathsFormat);
    CHICANE_ENLIST(all, osmFormat);
    CHICANE_ENLIST(all, osmPbfFormat);
    CHICANE_ENLIST(all, bakedFormat);
    CHICANE_ENLIST(all, bakedImagesFormat);
    CHICANE_ENLIST(all, gltfFormat);
    CHICANE_ENLIST(all, racerFormat);
    CHICANE_ENLIST(all, minimapSvgFormat);
    CHICANE_ENLIST(all, minimapPngFormat);
    return all;
}

const std::vector<Format>& formats()
{
    static const std::vector<Format> all = makeFormats();
    return all;
}

const Format& projectFormat()
{
    return formats().front();
}

} // namespace chicane
