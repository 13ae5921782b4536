<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>chicane::Text</name>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>Node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n road(s)</source>
        <translation>
            <numerusform>Road</numerusform>
            <numerusform>%n roads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>Object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n span(s)</source>
        <translation>
            <numerusform>Span</numerusform>
            <numerusform>%n spans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stage %1: %2 m, %3, %n bend(s)
</source>
        <translation>
            <numerusform>Stage %1: %2 m, %3, %n bend
</numerusform>
            <numerusform>Stage %1: %2 m, %3, %n bends
</numerusform>
        </translation>
    </message>
</context>
</TS>
