#pragma once

#include <QMap>

#include <protozero/pbf_writer.hpp>

#include <QtEndian>

#include <array>

namespace chicane {

/// One uncompressed block of an OpenStreetMap PBF file. The numbers are the fields of its fileformat.proto.
inline QByteArray pbfBlock(const char* type, const std::string& contents)
{
    std::string blob;
    protozero::pbf_writer(blob).add_bytes(1, contents);
    std::string header;
    protozero::pbf_writer fields(header);
    fields.add_string(1, type);
    fields.add_int32(3, int(blob.size()));
    QByteArray length(4, 0);
    qToBigEndian(quint32(header.size()), length.data());
    return length + QByteArray::fromStdString(header + blob);
}

/// One road of three nodes. The numbers are the fields of osmformat.proto, whose lists hold differences.
inline QByteArray pbfRoad()
{
    const std::array<std::int64_t, 3> ids{1, 1, 1};
    const std::array<std::int64_t, 3> latitudes{470'000'000, 12'500, 7'500};
    const std::array<std::int64_t, 3> longitudes{75'000'000, 0, 15'000};
    const std::array keys{1U, 3U};
    const std::array values{2U, 4U};
    std::string block;
    protozero::pbf_writer fields(block);
    {
        protozero::pbf_writer strings(fields, 1);
        for (const char* text : {"", "highway", "primary", "width", "7.25"})
            strings.add_string(1, text);
    }
    {
        protozero::pbf_writer group(fields, 2);
        protozero::pbf_writer nodes(group, 2);
        nodes.add_packed_sint64(1, ids.begin(), ids.end());
        nodes.add_packed_sint64(8, latitudes.begin(), latitudes.end());
        nodes.add_packed_sint64(9, longitudes.begin(), longitudes.end());
    }
    {
        protozero::pbf_writer group(fields, 2);
        protozero::pbf_writer way(group, 3);
        way.add_int64(1, 1);
        way.add_packed_uint32(2, keys.begin(), keys.end());
        way.add_packed_uint32(3, values.begin(), values.end());
        way.add_packed_sint64(8, ids.begin(), ids.end());
    }
    std::string header;
    protozero::pbf_writer(header).add_string(4, "DenseNodes");
    return pbfBlock("OSMHeader", header) + pbfBlock("OSMData", block);
}

/// By the names of the formats that Chicane reads and does not write. They hold decimals, and the capital I that
/// Turkish does not lower to i.
inline QMap<QString, QByteArray> readerInputs()
{
    return {{"gpx", "<gpx><trk><name>IMOLA</name><trkseg><trkpt lat='47.0' lon='7.5'><ele>10.25</ele></trkpt>"
                    "<trkpt lat='47.00125' lon='7.5'><ele>12.5</ele></trkpt>"
                    "<trkpt lat='47.002' lon='7.5015'><ele>11.75</ele></trkpt></trkseg></trk></gpx>"},
            {"centre-line", "X,Y,WIDTH\n0.5,0.25,7.5\n0.5,120.75,8.25\n90.125,200.5,6.5\n"},
            {"svg-paths", "<svg xmlns='http://www.w3.org/2000/svg'><path transform='scale(1.5)' fill='none' "
                          "stroke='black' d='M0.5 0.25 C0.5 80.75 40.5 120.25 150.75 120.5'/></svg>"},
            {"osm", "<osm version='0.6'><node id='1' lat='47.0' lon='7.5'/><node id='2' lat='47.00125' lon='7.5'/>"
                    "<node id='3' lat='47.002' lon='7.5015'/><way id='1'><nd ref='1'/><nd ref='2'/><nd ref='3'/>"
                    "<tag k='highway' v='primary'/><tag k='width' v='7.25'/></way></osm>"},
            {"osm-pbf", pbfRoad()}};
}

} // namespace chicane
