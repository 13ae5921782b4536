<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi_FI" sourcelanguage="en_GB">
<context>
    <name>ActionButton</name>
    <message>
        <source>%1  (%2)</source>
        <translation>%1  (%2)</translation>
    </message>
</context>
<context>
    <name>AppMenus</name>
    <message>
        <source>Edit</source>
        <translation>Muokkaa</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Tiet</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Työkalut</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etappi</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Maisema</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Pelaa</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekti</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Näytä</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ohje</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ikkuna</translation>
    </message>
</context>
<context>
    <name>BendPane</name>
    <message>
        <source>Bends</source>
        <translation>Kaarteet</translation>
    </message>
    <message>
        <source>What follows</source>
        <translation>Jatko</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Pysyy</translation>
    </message>
    <message>
        <source>Later nodes keep their places, and the bend&apos;s other numbers give way</source>
        <translation>Myöhemmät solmut pysyvät paikoillaan, ja kaarteen muut luvut joustavat</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Siirtyy</translation>
    </message>
    <message>
        <source>The rest of the stage is carried along with the bend&apos;s end</source>
        <translation>Etapin loppuosa siirtyy kaarteen lopun mukana</translation>
    </message>
    <message>
        <source>Straight m</source>
        <translation>Suora m</translation>
    </message>
    <message>
        <source>Start m</source>
        <translation>Alku m</translation>
    </message>
    <message>
        <source>End m</source>
        <translation>Loppu m</translation>
    </message>
    <message>
        <source>Turn °</source>
        <translation>Kulma °</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Säde</translation>
    </message>
    <message>
        <source>No bends yet. Draw a corner, or add one with +.</source>
        <translation>Ei vielä kaarteita. Piirrä kulma tai lisää kaarre +-painikkeella.</translation>
    </message>
</context>
<context>
    <name>BendRow</name>
    <message>
        <source>Bend %1</source>
        <translation>Kaarre %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>BendsAndProblems</name>
    <message>
        <source>Bends</source>
        <translation>Kaarteet</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Ongelmat</translation>
    </message>
    <message>
        <source>Problems %1</source>
        <translation>Ongelmat %1</translation>
    </message>
    <message>
        <source>Errors: %L1. Warnings: %L2.</source>
        <translation>Virheitä: %L1. Varoituksia: %L2.</translation>
    </message>
</context>
<context>
    <name>ChoiceBox</name>
    <message>
        <source>Mixed</source>
        <translation>Useita</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>Komennot</translation>
    </message>
    <message>
        <source>Type a command, or something in the library</source>
        <translation>Kirjoita komento tai kirjastosta haettava nimi</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Mikään ei vastaa hakua.</translation>
    </message>
</context>
<context>
    <name>ControlsDialog</name>
    <message>
        <source>Keys and gamepad</source>
        <translation>Näppäimet ja peliohjain</translation>
    </message>
    <message>
        <source>Click a control to change it. A gamepad can be plugged in at any time.</source>
        <translation>Vaihda ohjausta napsauttamalla sitä. Peliohjaimen voi kytkeä milloin tahansa.</translation>
    </message>
    <message>
        <source>Click a control to change it. The gamepad is %1.</source>
        <translation>Vaihda ohjausta napsauttamalla sitä. Peliohjain on %1.</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Paina näppäintä</translation>
    </message>
    <message>
        <source>Press or push</source>
        <translation>Paina tai kallista</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>Palauta oletukset</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
    <message>
        <source>%1, key: %2</source>
        <translation>%1, näppäin: %2</translation>
    </message>
    <message>
        <source>%1, gamepad: %2</source>
        <translation>%1, peliohjain: %2</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Drop a file to open it, or a Roads.ini or a game folder to use its road types</source>
        <translation>Avaa tiedosto pudottamalla se, tai pudota Roads.ini tai pelikansio käyttääksesi sen tietyyppejä</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Tallennetaanko projektin %1 muutokset?</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Älä tallenna</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peru</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Tallenna</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
</context>
<context>
    <name>DriveDisplay</name>
    <message>
        <source>Finished in %1. Escape returns to editing.</source>
        <translation>Maalissa ajassa %1. Esc palaa muokkaukseen.</translation>
    </message>
    <message>
        <source>Hold ↑ to drive, and steer with ← →</source>
        <translation>Aja pitämällä ↑ pohjassa ja ohjaa näppäimillä ← →</translation>
    </message>
    <message>
        <source>%1 km/h</source>
        <translation>%1 km/h</translation>
    </message>
    <message>
        <source>◀ Going left at the fork · steer to choose</source>
        <translation>◀ Haaraumasta vasemmalle · valitse ohjaamalla</translation>
    </message>
    <message>
        <source>Steer to choose · going right at the fork ▶</source>
        <translation>Valitse ohjaamalla · haaraumasta oikealle ▶</translation>
    </message>
</context>
<context>
    <name>EaselPane</name>
    <message>
        <source>Paint</source>
        <translation>Maalaa</translation>
    </message>
    <message>
        <source>Make a whole atlas from a few settings</source>
        <translation>Tee kokonainen atlas muutamasta asetuksesta</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Tiedosto</translation>
    </message>
    <message>
        <source>A prefab is made of other object types</source>
        <translation>Prefab koostuu muista kohdetyypeistä</translation>
    </message>
    <message>
        <source>Drop an image here</source>
        <translation>Pudota kuva tähän</translation>
    </message>
    <message>
        <source>Use this image</source>
        <translation>Käytä tätä kuvaa</translation>
    </message>
    <message>
        <source>RGBA</source>
        <translation>RGBA</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>Mip %1</source>
        <translation>Mip %1</translation>
    </message>
    <message>
        <source>Mip level</source>
        <translation>Mip-taso</translation>
    </message>
    <message>
        <source>Show outlines and handles</source>
        <translation>Näytä ääriviivat ja kahvat</translation>
    </message>
    <message>
        <source>Fit the picture</source>
        <translation>Sovita kuva näkyviin</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Kuva</translation>
    </message>
</context>
<context>
    <name>ExportsDialog</name>
    <message>
        <source>Exports and your game</source>
        <translation>Viennit ja pelisi</translation>
    </message>
    <message>
        <source>The project remembers each file that you export, and writes them all again when you ask.</source>
        <translation>Projekti muistaa jokaisen viemäsi tiedoston ja kirjoittaa ne kaikki pyynnöstä uudelleen.</translation>
    </message>
    <message>
        <source>Export whenever the project is saved</source>
        <translation>Vie aina, kun projekti tallennetaan</translation>
    </message>
    <message>
        <source>The command that starts your game</source>
        <translation>Komento, joka käynnistää pelisi</translation>
    </message>
    <message>
        <source>./game --track {export}</source>
        <translation>./peli --track {export}</translation>
    </message>
    <message>
        <source>It runs in the project&apos;s folder, after the exports. {export} and {project} stand for those files, and {stage} for the stage&apos;s name. Put double quotes round words with spaces.</source>
        <translation>Se suoritetaan projektin kansiossa vientien jälkeen. {export} ja {project} tarkoittavat vienti- ja projektitiedostoa ja {stage} etapin nimeä. Pane välilyöntejä sisältävät sanat lainausmerkkeihin.</translation>
    </message>
    <message>
        <source>Export again</source>
        <translation>Vie uudelleen</translation>
    </message>
    <message>
        <source>Run the game</source>
        <translation>Käynnistä peli</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
    <message>
        <source>Nothing has been exported yet.</source>
        <translation>Mitään ei ole vielä viety.</translation>
    </message>
    <message>
        <source>Export as…</source>
        <translation>Vie muodossa…</translation>
    </message>
</context>
<context>
    <name>FieldRow</name>
    <message>
        <source>Mixed</source>
        <translation>Useita</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Valitse väri</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Poista</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>File</source>
        <translation>Tiedosto</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Avaa viimeaikainen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Vie</translation>
    </message>
</context>
<context>
    <name>FrameMenu</name>
    <message>
        <source>Preview frame</source>
        <translation>Esikatselun kehys</translation>
    </message>
</context>
<context>
    <name>GameFilesDialog</name>
    <message>
        <source>Game files</source>
        <translation>Pelitiedostot</translation>
    </message>
    <message>
        <source>SAGE maps take their road types and textures from these folders, and from the BIG archives in them. The top one wins, so add the game first and then the mod.</source>
        <translation>SAGE-kartat saavat tietyyppinsä ja tekstuurinsa näistä kansioista ja niiden BIG-arkistoista. Ylin voittaa, joten lisää ensin peli ja sitten modi.</translation>
    </message>
    <message>
        <source>No folder yet.</source>
        <translation>Ei vielä kansioita.</translation>
    </message>
    <message>
        <source>Add a game or mod folder…</source>
        <translation>Lisää peli- tai modikansio…</translation>
    </message>
    <message>
        <source>Give this project road types and textures from</source>
        <translation>Hae tähän projektiin tietyypit ja tekstuurit</translation>
    </message>
    <message>
        <source>These folders</source>
        <translation>Näistä kansioista</translation>
    </message>
    <message>
        <source>A Roads.ini…</source>
        <translation>Roads.ini-tiedostosta…</translation>
    </message>
    <message>
        <source>A folder of textures…</source>
        <translation>Tekstuurikansiosta…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
</context>
<context>
    <name>GeneratorPane</name>
    <message>
        <source>Seed</source>
        <translation>Siemenluku</translation>
    </message>
    <message>
        <source>To a length</source>
        <translation>Pituuden mukaan</translation>
    </message>
    <message>
        <source>To a driving time</source>
        <translation>Ajoajan mukaan</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Pituus</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Aika</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Bends</source>
        <translation>Kaarteet</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Mäet</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Maisema</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Liikenne</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peru</translation>
    </message>
    <message>
        <source>Add the stage</source>
        <translation>Lisää etappi</translation>
    </message>
    <message>
        <source>What to aim at</source>
        <translation>Tavoite</translation>
    </message>
</context>
<context>
    <name>HistoryPane</name>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Close the history</source>
        <translation>Sulje historia</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>Tuo %1</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Lähde</translation>
    </message>
    <message>
        <source>Fitted road</source>
        <translation>Sovitettu tie</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Solmut</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranssi</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automaattinen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Mittakaava</translation>
    </message>
    <message>
        <source>Close gaps up to</source>
        <translation>Suljettava aukko</translation>
    </message>
    <message>
        <source>Join the parts into one stage</source>
        <translation>Liitä osat yhdeksi etapiksi</translation>
    </message>
    <message>
        <source>Close the gap of %1 m</source>
        <translation>Sulje %1 m:n aukko</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Tulos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peru</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Tuo</translation>
    </message>
</context>
<context>
    <name>InspectorPane</name>
    <message>
        <source>Inspector</source>
        <translation>Tarkastelu</translation>
    </message>
</context>
<context>
    <name>JobDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Peru</translation>
    </message>
</context>
<context>
    <name>KindMenu</name>
    <message>
        <source>Show and lock</source>
        <translation>Näytä ja lukitse</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Give the name of your own language.</extracomment>
        <translation>Suomi</translation>
    </message>
    <message>
        <source>%1 (not yet reviewed)</source>
        <translation>%1 (ei vielä tarkastettu)</translation>
    </message>
    <message>
        <source>Chicane will use this language from its next start.</source>
        <translation>Chicane käyttää tätä kieltä seuraavasta käynnistyksestä alkaen.</translation>
    </message>
    <message>
        <source>This translation was made by a language model, and has not yet been reviewed by native speakers.</source>
        <translation>Tämän käännöksen on tehnyt kielimalli, eivätkä äidinkieliset puhujat ole vielä tarkastaneet sitä.</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>Kieli (Language)</translation>
    </message>
</context>
<context>
    <name>LapPane</name>
    <message>
        <source>Drive</source>
        <translation>Ajo</translation>
    </message>
    <message>
        <source>%1 km/h</source>
        <translation>%1 km/h</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Nopeus</translation>
    </message>
    <message>
        <source>True projection</source>
        <translation>Aito projektio</translation>
    </message>
    <message>
        <source>Place on the lap</source>
        <translation>Paikka kierroksella</translation>
    </message>
    <message>
        <source>Drive on the type compared with</source>
        <translation>Ajo vertailtavalla tyypillä</translation>
    </message>
</context>
<context>
    <name>LibraryPane</name>
    <message>
        <source>Library</source>
        <translation>Kirjasto</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Kohteet</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Jaksot</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Tiet</translation>
    </message>
</context>
<context>
    <name>LinkedFilesPane</name>
    <message>
        <source>Linked files</source>
        <translation>Linkitetyt tiedostot</translation>
    </message>
    <message>
        <source>No libraries are linked, and no images are missing.</source>
        <translation>Kirjastoja ei ole linkitetty, eikä kuvia puutu.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Kirjasto</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>Etsi…</translation>
    </message>
    <message>
        <source>Unlink it, and keep its types as the project&apos;s own</source>
        <translation>Poista linkitys ja säilytä sen tyypit projektin omina</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>%1%2 – Chicane</source>
        <translation>%1%2 – Chicane</translation>
    </message>
</context>
<context>
    <name>MenuRow</name>
    <message>
        <source>Menus</source>
        <translation>Valikot</translation>
    </message>
</context>
<context>
    <name>OutlinePane</name>
    <message>
        <source>Outline</source>
        <translation>Rakenne</translation>
    </message>
</context>
<context>
    <name>PainterPane</name>
    <message>
        <source>Atlas painter</source>
        <translation>Atlasmaalari</translation>
    </message>
    <message>
        <source>Close without saving</source>
        <translation>Sulje tallentamatta</translation>
    </message>
    <message>
        <source>%1 × %1 pixels</source>
        <translation>%1 × %1 pikseliä</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Koko</translation>
    </message>
    <message>
        <source>Save for a new type…</source>
        <translation>Tallenna uudelle tyypille…</translation>
    </message>
    <message>
        <source>Save for the chosen type…</source>
        <translation>Tallenna valitulle tyypille…</translation>
    </message>
</context>
<context>
    <name>PathList</name>
    <message>
        <source>Take off the list</source>
        <translation>Poista luettelosta</translation>
    </message>
</context>
<context>
    <name>PinDialog</name>
    <message>
        <source>Pinned. What is wrong here?</source>
        <translation>Merkitty. Mikä tässä on vialla?</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Huomautus</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
</context>
<context>
    <name>PinsPane</name>
    <message>
        <source>Bug pins</source>
        <translation>Bugimerkinnät</translation>
    </message>
    <message>
        <source>Pin a bug while you drive. The pin keeps the place, the picture and the replay.</source>
        <translation>Merkitse bugi ajaessasi. Merkintä säilyttää paikan, kuvan ja uusinnan.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Näytä</translation>
    </message>
    <message>
        <source>See what the tester saw, on the stage as it was</source>
        <translation>Katso, mitä testaaja näki, silloisella etapilla</translation>
    </message>
    <message>
        <source>Retest</source>
        <translation>Testaa</translation>
    </message>
    <message>
        <source>Drive today&apos;s stage from just before it</source>
        <translation>Aja nykyistä etappia hieman ennen sitä kohtaa</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Korjattu</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Huomautus</translation>
    </message>
    <message>
        <source>Delete the pin…</source>
        <translation>Poista merkintä…</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Vakavuus</translation>
    </message>
</context>
<context>
    <name>PlanPane</name>
    <message>
        <source>Plan</source>
        <translation>Tasokuva</translation>
    </message>
    <message>
        <source>Show and lock by kind</source>
        <translation>Näytä ja lukitse lajeittain</translation>
    </message>
</context>
<context>
    <name>PlayPane</name>
    <message>
        <source>Finished in %1</source>
        <translation>Maalissa ajassa %1</translation>
    </message>
    <message>
        <source>This stage has no road yet. Draw one in the Design workspace.</source>
        <translation>Tällä etapilla ei ole vielä tietä. Piirrä se Suunnittelu-työtilassa.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Esikatselu</translation>
    </message>
    <message>
        <source>Place in the replay</source>
        <translation>Kohta uusinnassa</translation>
    </message>
</context>
<context>
    <name>PlaytestWorkspace</name>
    <message>
        <source>Telemetry</source>
        <translation>Telemetria</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Bugit</translation>
    </message>
    <message>
        <source>Problems %L1</source>
        <translation>Ongelmat %L1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Ongelmat</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Tarkastelu</translation>
    </message>
</context>
<context>
    <name>PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation>Esikatselu</translation>
    </message>
    <message>
        <source>Device frames and retro resolution</source>
        <translation>Laitekehykset ja retroresoluutio</translation>
    </message>
    <message>
        <source>This stage has no road yet. Draw one on the plan.</source>
        <translation>Tällä etapilla ei ole vielä tietä. Piirrä se tasokuvaan.</translation>
    </message>
</context>
<context>
    <name>ProblemRow</name>
    <message>
        <source>Restore all of these</source>
        <translation>Palauta nämä kaikki</translation>
    </message>
    <message>
        <source>Restore this problem</source>
        <translation>Palauta tämä ongelma</translation>
    </message>
    <message>
        <source>Turn this rule off for the project</source>
        <translation>Poista tämä sääntö käytöstä projektissa</translation>
    </message>
    <message>
        <source>Waive this problem</source>
        <translation>Ohita tämä ongelma</translation>
    </message>
</context>
<context>
    <name>ProblemsPane</name>
    <message>
        <source>Problems</source>
        <translation>Ongelmat</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Tarkistetaan…</translation>
    </message>
    <message>
        <source>Waived %L1</source>
        <translation>Ohitetut %L1</translation>
    </message>
    <message>
        <source>Show the problems that were accepted, to take that back</source>
        <translation>Näytä ohitetut ongelmat, jotta voit palauttaa ne</translation>
    </message>
    <message>
        <source>Show the rules and their thresholds in the inspector</source>
        <translation>Näytä säännöt ja niiden raja-arvot tarkastelussa</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Ongelmia ei löytynyt.</translation>
    </message>
</context>
<context>
    <name>ProfilePane</name>
    <message>
        <source>Profile</source>
        <translation>Profiili</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Jaksot</translation>
    </message>
</context>
<context>
    <name>PromptDialog</name>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peru</translation>
    </message>
</context>
<context>
    <name>RecentFiles</name>
    <message>
        <source>Recent files</source>
        <translation>Viimeaikaiset tiedostot</translation>
    </message>
    <message>
        <source>None yet. Open a project, a SAGE map or a real road, or drop one on this window.</source>
        <translation>Ei vielä yhtään. Avaa projekti, SAGE-kartta tai todellinen tie, tai pudota sellainen tähän ikkunaan.</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>Recover unsaved work</source>
        <translation>Palauta tallentamaton työ</translation>
    </message>
    <message>
        <source>Chicane ended before this was saved. It is kept until you recover or delete it, and the File menu shows it again.</source>
        <translation>Chicane sulkeutui ennen kuin tämä tallennettiin. Se säilyy, kunnes palautat tai poistat sen, ja löytyy Tiedosto-valikosta.</translation>
    </message>
    <message>
        <source>No unsaved work has been left behind.</source>
        <translation>Tallentamatonta työtä ei ole jäänyt.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Poista…</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Palauta</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Myöhemmin</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
</context>
<context>
    <name>RunsPane</name>
    <message>
        <source>Runs</source>
        <translation>Ajot</translation>
    </message>
    <message>
        <source>Every run is recorded here, to watch, to race as a ghost or to save.</source>
        <translation>Jokainen ajo nauhoitetaan tähän. Sen voi katsoa, tallentaa tai ottaa haamuksi kilpailemaan.</translation>
    </message>
    <message>
        <source>Show in the telemetry and on the plan</source>
        <translation>Näytä telemetriassa ja tasokuvassa</translation>
    </message>
    <message>
        <source>%1 · older stage</source>
        <translation>%1 · vanhempi etappi</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Katso uusinta</translation>
    </message>
    <message>
        <source>Race it as a ghost</source>
        <translation>Kilpaile sen haamua vastaan</translation>
    </message>
    <message>
        <source>Save the replay…</source>
        <translation>Tallenna uusinta…</translation>
    </message>
    <message>
        <source>Forget this run</source>
        <translation>Unohda tämä ajo</translation>
    </message>
</context>
<context>
    <name>SeamPane</name>
    <message>
        <source>Seam report</source>
        <translation>Saumaraportti</translation>
    </message>
</context>
<context>
    <name>ShortcutRow</name>
    <message>
        <source>Press a key</source>
        <translation>Paina näppäintä</translation>
    </message>
    <message>
        <source>Change %1 for “%2”</source>
        <translation>Vaihda komennon ”%2” näppäin %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Poista %1</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Lisää näppäin</translation>
    </message>
    <message>
        <source>Restore the default</source>
        <translation>Palauta oletus</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Pikanäppäimet</translation>
    </message>
    <message>
        <source>Click a key to change it. The wheel zooms, the right or middle button pans, and a right click opens a menu. The keys that drive are under Play.</source>
        <translation>Vaihda näppäin napsauttamalla sitä. Rulla zoomaa, oikea tai keskipainike panoroi, ja oikean painikkeen napsautus avaa valikon. Ajonäppäimet ovat Pelaa-valikossa.</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Etsi komentoa tai näppäintä</translation>
    </message>
    <message>
        <source>Take it over</source>
        <translation>Siirrä se tähän</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Jätä ennalleen</translation>
    </message>
    <message>
        <source>Click again to lose all your changes</source>
        <translation>Napsauta uudelleen, niin kaikki muutoksesi häviävät</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>Palauta oletukset</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
</context>
<context>
    <name>SideBySide</name>
    <message>
        <source>Draft</source>
        <translation>Luonnos</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>· %1</source>
        <translation>· %1</translation>
    </message>
</context>
<context>
    <name>ThinScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Vierityspalkki</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>%1 · unsaved</source>
        <translation>%1 · tallentamatta</translation>
    </message>
    <message>
        <source>Some files cannot be read. Relink them in the Art workspace</source>
        <translation>Joitakin tiedostoja ei voi lukea. Linkitä ne uudelleen Grafiikka-työtilassa</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tauko</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Pelaa</translation>
    </message>
</context>
<context>
    <name>TypeListPane</name>
    <message>
        <source>Roads</source>
        <translation>Tiet</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Kohteet</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Ympäristöt</translation>
    </message>
    <message>
        <source>The project has none yet. Add one, or drop images here.</source>
        <translation>Projektissa ei ole vielä yhtään. Lisää uusi tai pudota kuvia tähän.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Lisää</translation>
    </message>
    <message>
        <source>Bundled</source>
        <translation>Valmiit</translation>
    </message>
    <message>
        <source>Add to the list</source>
        <translation>Lisää luetteloon</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Poistetaanko %1?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peru</translation>
    </message>
    <message>
        <source>Replace and delete</source>
        <translation>Korvaa ja poista</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tyypit</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>Korvaaja</translation>
    </message>
</context>
<context>
    <name>TypePane</name>
    <message>
        <source>It belongs to this project. Stored in a library, other projects can link it.</source>
        <translation>Se kuuluu tähän projektiin. Kirjastoon tallennettuna muutkin projektit voivat linkittää sen.</translation>
    </message>
    <message>
        <source>Changed here. Store it in %1 or detach it, to keep the changes.</source>
        <translation>Muutettu täällä. Säilytä muutokset tallentamalla se kirjastoon %1 tai irrottamalla se.</translation>
    </message>
    <message>
        <source>It lives in the library %1.</source>
        <translation>Se on kirjastossa %1.</translation>
    </message>
    <message>
        <source>Store in a library</source>
        <translation>Tallenna kirjastoon</translation>
    </message>
    <message>
        <source>New library…</source>
        <translation>Uusi kirjasto…</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Tallenna</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Palauta</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Irrota</translation>
    </message>
    <message>
        <source>Make it the project&apos;s own</source>
        <translation>Tee siitä projektin oma</translation>
    </message>
</context>
<context>
    <name>TypeRow</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Welcome to Chicane</source>
        <translation>Tervetuloa Chicaneen</translation>
    </message>
    <message>
        <source>Draw a road on the plan, watch the driver&apos;s view follow, and drive it.</source>
        <translation>Piirrä tie tasokuvaan, katso kuljettajan näkymän seuraavan mukana ja aja se.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Esimerkit</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Rannikko</translation>
    </message>
    <message>
        <source>A dressed lap by the sea</source>
        <translation>Maisemoitu kierros meren rannalla</translation>
    </message>
    <message>
        <source>Night highway</source>
        <translation>Öinen moottoritie</translation>
    </message>
    <message>
        <source>Lights and traffic after dark</source>
        <translation>Valoja ja liikennettä pimeällä</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Kaupunki</translation>
    </message>
    <message>
        <source>A network with crossings</source>
        <translation>Tieverkko risteyksineen</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Uusi projekti</translation>
    </message>
    <message>
        <source>Empty plan</source>
        <translation>Tyhjä tasokuva</translation>
    </message>
    <message>
        <source>Click to draw the first road</source>
        <translation>Piirrä ensimmäinen tie napsauttamalla</translation>
    </message>
    <message>
        <source>Generate a circuit</source>
        <translation>Luo kilparata</translation>
    </message>
    <message>
        <source>A closed lap from a few sliders</source>
        <translation>Kierros muutamalla säätimellä</translation>
    </message>
    <message>
        <source>Generate a highway</source>
        <translation>Luo moottoritie</translation>
    </message>
    <message>
        <source>A long run from a few sliders</source>
        <translation>Pitkä reitti muutamalla säätimellä</translation>
    </message>
    <message>
        <source>Show this page at the start</source>
        <translation>Näytä tämä sivu käynnistettäessä</translation>
    </message>
    <message>
        <source>Go to the editor</source>
        <translation>Siirry editoriin</translation>
    </message>
</context>
<context>
    <name>YardPane</name>
    <message>
        <source>Test yard</source>
        <translation>Koekenttä</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekti</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Vertaa…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vertailukohta</translation>
    </message>
    <message>
        <source>Fit the plan</source>
        <translation>Sovita tasokuva näkyviin</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Tasokuva</translation>
    </message>
    <message>
        <source>Plan of the type compared with</source>
        <translation>Vertailtavan tyypin tasokuva</translation>
    </message>
</context>
<context>
    <name>chicane::ArtStudio</name>
    <message>
        <source>Save an image in your paint program and it shows here at once · Drop images on the list or the picture</source>
        <translation>Tallenna kuva piirto-ohjelmassasi, niin se näkyy tässä heti · Pudota kuvia luetteloon tai kuvan päälle</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>Ladattu uudelleen: %1</translation>
    </message>
    <message>
        <source>Cannot be shown: %1</source>
        <translation>Ei voi näyttää: %1</translation>
    </message>
</context>
<context>
    <name>chicane::AtlasPainting</name>
    <message>
        <source>Save the atlas</source>
        <translation>Tallenna atlas</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-kuva (*.png)</translation>
    </message>
    <message>
        <source>The atlas was not saved</source>
        <translation>Atlasta ei tallennettu</translation>
    </message>
    <message>
        <source>Paint atlas</source>
        <translation>Maalaa atlas</translation>
    </message>
    <message>
        <source>Saved %1. Paint over it, and each save shows here</source>
        <translation>Tallennettu: %1. Maalaa sen päälle, niin jokainen tallennus näkyy tässä</translation>
    </message>
</context>
<context>
    <name>chicane::BackgroundJob</name>
    <message>
        <source>Cancelled: %1</source>
        <translation>Peruttu: %1</translation>
    </message>
</context>
<context>
    <name>chicane::BendModel</name>
    <message>
        <source>Change bend</source>
        <translation>Muuta kaarretta</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
</context>
<context>
    <name>chicane::CanvasItem</name>
    <message>
        <source>%1 ms · slowest lately %2 ms</source>
        <translation>%1 ms · hitain viime aikoina %2 ms</translation>
    </message>
</context>
<context>
    <name>chicane::ControlMap</name>
    <message>
        <source>Left stick ←</source>
        <translation>Vasen sauva ←</translation>
    </message>
    <message>
        <source>Left stick →</source>
        <translation>Vasen sauva →</translation>
    </message>
    <message>
        <source>Left stick ↑</source>
        <translation>Vasen sauva ↑</translation>
    </message>
    <message>
        <source>Left stick ↓</source>
        <translation>Vasen sauva ↓</translation>
    </message>
    <message>
        <source>Right stick ←</source>
        <translation>Oikea sauva ←</translation>
    </message>
    <message>
        <source>Right stick →</source>
        <translation>Oikea sauva →</translation>
    </message>
    <message>
        <source>Right stick ↑</source>
        <translation>Oikea sauva ↑</translation>
    </message>
    <message>
        <source>Right stick ↓</source>
        <translation>Oikea sauva ↓</translation>
    </message>
    <message>
        <source>D-pad ←</source>
        <translation>Ristiohjain ←</translation>
    </message>
    <message>
        <source>D-pad →</source>
        <translation>Ristiohjain →</translation>
    </message>
    <message>
        <source>D-pad ↑</source>
        <translation>Ristiohjain ↑</translation>
    </message>
    <message>
        <source>D-pad ↓</source>
        <translation>Ristiohjain ↓</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Vasen liipaisin</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Oikea liipaisin</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>Vasen olkapainike</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>Oikea olkapainike</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>Kaasu</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Jarru</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>Ohjaa vasemmalle</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>Ohjaa oikealle</translation>
    </message>
    <message>
        <source>Rewind, while held</source>
        <translation>Kelaa taakse pohjassa pitäen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Pelaa tai pidä tauko</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Aloita uudelleen</translation>
    </message>
    <message>
        <source>Single step</source>
        <translation>Yksi askel</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Hidastus</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilotti</translation>
    </message>
    <message>
        <source>Pin a bug</source>
        <translation>Merkitse bugi</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>ei näppäintä</translation>
    </message>
    <message>
        <source>%1 plays and pauses · %2 accelerates · %3 brakes · %4 and %5 steer · %6 rewinds · %7 pins a bug</source>
        <translation>%1 käynnistää ja pysäyttää · %2 kiihdyttää · %3 jarruttaa · %4 ja %5 ohjaavat · %6 kelaa taakse · %7 merkitsee bugin</translation>
    </message>
</context>
<context>
    <name>chicane::Dashboard</name>
    <message>
        <source>Checkpoint %1   %2</source>
        <translation>Tarkistuspiste %1   %2</translation>
    </message>
    <message>
        <source>Lap %1   %2</source>
        <translation>Kierros %1   %2</translation>
    </message>
    <message>
        <source>Best   %1</source>
        <translation>Paras   %1</translation>
    </message>
</context>
<context>
    <name>chicane::DiskCopy</name>
    <message>
        <source>%1. The project is still open, and Save writes it again.</source>
        <translation>%1. Projekti on yhä auki, ja Tallenna kirjoittaa sen uudelleen.</translation>
    </message>
    <message>
        <source>The file has changed, and cannot be reloaded</source>
        <translation>Tiedosto on muuttunut, eikä sitä voi ladata uudelleen</translation>
    </message>
    <message>
        <source>%1

The project stays as it was until the file is mended.</source>
        <translation>%1

Projekti pysyy ennallaan, kunnes tiedosto on korjattu.</translation>
    </message>
    <message>
        <source>%1 has changed on disk</source>
        <translation>%1 on muuttunut levyllä</translation>
    </message>
    <message>
        <source>You have unsaved edits. Reload puts the file&apos;s version in their place, and Undo brings them back. Cancel keeps yours, and Save will ask before it replaces the file.</source>
        <translation>Sinulla on tallentamattomia muokkauksia. Lataa uudelleen korvaa ne tiedoston versiolla, ja Kumoa tuo ne takaisin. Peru säilyttää omasi, ja Tallenna kysyy ennen tiedoston korvaamista.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Lataa uudelleen</translation>
    </message>
    <message>
        <source>Merge both</source>
        <translation>Yhdistä molemmat</translation>
    </message>
    <message>
        <source>Merge, with mine in these clashes</source>
        <translation>Yhdistä, omani voittavat näissä ristiriidoissa</translation>
    </message>
    <message>
        <source>Merge my edits</source>
        <translation>Yhdistä omat muokkaukset</translation>
    </message>
    <message>
        <source>Settle the conflicts</source>
        <translation>Ratkaise ristiriidat</translation>
    </message>
    <message>
        <source>Save the project to finish the merge</source>
        <translation>Viimeistele yhdistäminen tallentamalla projekti</translation>
    </message>
    <message>
        <source>%1 has merge conflicts</source>
        <translation>Tiedostossa %1 on yhdistämisristiriitoja</translation>
    </message>
    <message>
        <source>Choose the side that wins these lines; all else in the file is kept, and Undo brings back what is open now. To choose line by line, cancel and edit the file as text. It reloads when you have.</source>
        <translation>Valitse, kumpi versio voittaa näillä riveillä; kaikki muu tiedostossa säilyy, ja Kumoa palauttaa sen, mikä on nyt auki. Jos haluat valita rivi kerrallaan, peru ja muokkaa tiedostoa tekstinä. Se latautuu sen jälkeen uudelleen.</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Ota heidän versionsa</translation>
    </message>
    <message>
        <source>Keep ours</source>
        <translation>Pidä meidän versiomme</translation>
    </message>
    <message>
        <source>Reload the file</source>
        <translation>Lataa tiedosto uudelleen</translation>
    </message>
    <message>
        <source>Reloaded %1, which had changed on disk</source>
        <translation>%1 oli muuttunut levyllä ja ladattiin uudelleen</translation>
    </message>
</context>
<context>
    <name>chicane::EaselView</name>
    <message>
        <source>Draft</source>
        <translation>Luonnos</translation>
    </message>
    <message>
        <source>%1 · %2 × %3</source>
        <translation>%1 · %2 × %3</translation>
    </message>
    <message>
        <source>Drag pans · Wheel zooms · Double-click fits</source>
        <translation>Vetäminen panoroi · Rulla zoomaa · Kaksoisnapsautus sovittaa</translation>
    </message>
    <message>
        <source>Remove light</source>
        <translation>Poista valo</translation>
    </message>
    <message>
        <source>Add light</source>
        <translation>Lisää valo</translation>
    </message>
</context>
<context>
    <name>chicane::Exports</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Forget the export</source>
        <translation>Unohda vienti</translation>
    </message>
    <message>
        <source>Export on save</source>
        <translation>Vie tallennettaessa</translation>
    </message>
    <message>
        <source>Set the game&apos;s command</source>
        <translation>Aseta pelin komento</translation>
    </message>
    <message>
        <source>several stages are named %1; rename one</source>
        <translation>usean etapin nimi on %1; nimeä jokin niistä uudelleen</translation>
    </message>
    <message>
        <source>there is no longer a stage named %1; export to this file anew, or take it off the list</source>
        <translation>etappia %1 ei enää ole; vie tähän tiedostoon uudelleen tai poista se luettelosta</translation>
    </message>
    <message>
        <source>this version of Chicane does not write %1</source>
        <translation>tämä Chicanen versio ei kirjoita muotoa %1</translation>
    </message>
    <message>
        <source>the path cannot be followed</source>
        <translation>polkua ei voi seurata</translation>
    </message>
    <message>
        <source>this is the project&apos;s own file</source>
        <translation>tämä on projektin oma tiedosto</translation>
    </message>
    <message>
        <source>Remember the export</source>
        <translation>Muista vienti</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Viety: %1</translation>
    </message>
    <message>
        <source>Replace %1 (%2)</source>
        <translation>Korvaa %1 (%2)</translation>
    </message>
    <message>
        <source>Create %1 (%2)</source>
        <translation>Luo %1 (%2)</translation>
    </message>
    <message>
        <source>Let this project write these files?</source>
        <translation>Saako tämä projekti kirjoittaa nämä tiedostot?</translation>
    </message>
    <message>
        <source>The project lists them as its exports, and you have not chosen them on this computer.</source>
        <translation>Projekti luettelee ne vienteinään, etkä ole valinnut niitä tällä tietokoneella.</translation>
    </message>
    <message>
        <source>Write them</source>
        <translation>Kirjoita ne</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Viedään</translation>
    </message>
    <message>
        <source>The export will differ from the project</source>
        <translation>Vienti poikkeaa projektista</translation>
    </message>
    <message>
        <source>Nothing has been written yet.</source>
        <translation>Mitään ei ole vielä kirjoitettu.</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Vie silti</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Mitään ei viety</translation>
    </message>
    <message>
        <source>Only %1 was exported</source>
        <translation>Vain %1 vietiin</translation>
    </message>
    <message>
        <source>The game was not started</source>
        <translation>Peliä ei käynnistetty</translation>
    </message>
    <message>
        <source>Started %1</source>
        <translation>Käynnistetty: %1</translation>
    </message>
    <message>
        <source>Run this project&apos;s command?</source>
        <translation>Suoritetaanko tämän projektin komento?</translation>
    </message>
    <message>
        <source>It can do anything that you can. Run it only if you wrote it, or trust whoever did.</source>
        <translation>Se voi tehdä kaiken, mitä sinäkin. Suorita se vain, jos kirjoitit sen itse tai luotat sen kirjoittajaan.</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Suorita</translation>
    </message>
</context>
<context>
    <name>chicane::FieldModel</name>
    <message>
        <source>None</source>
        <translation>Ei mitään</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Muuta arvoa ”%1”</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Valitse tiedosto…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3</source>
        <translation>%1: arvon on oltava vähintään %2 ja enintään %3</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Poista %1</translation>
    </message>
</context>
<context>
    <name>chicane::FitView</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
</context>
<context>
    <name>chicane::GameFolders</name>
    <message>
        <source>Choose a game or mod folder</source>
        <translation>Valitse peli- tai modikansio</translation>
    </message>
    <message>
        <source>Choose a Roads.ini</source>
        <translation>Valitse Roads.ini</translation>
    </message>
    <message>
        <source>INI files (*.ini)</source>
        <translation>INI-tiedostot (*.ini)</translation>
    </message>
    <message>
        <source>Choose a folder of textures</source>
        <translation>Valitse tekstuurikansio</translation>
    </message>
    <message>
        <source>Looking for road types and textures</source>
        <translation>Etsitään tietyyppejä ja tekstuureja</translation>
    </message>
    <message>
        <source>The project was not changed</source>
        <translation>Projektia ei muutettu</translation>
    </message>
    <message>
        <source>Use game files</source>
        <translation>Käytä pelitiedostoja</translation>
    </message>
    <message>
        <source>Road types changed or added: %1</source>
        <translation>Muutettuja tai lisättyjä tietyyppejä: %1</translation>
    </message>
</context>
<context>
    <name>chicane::Generator</name>
    <message>
        <source>Generate a highway</source>
        <translation>Luo moottoritie</translation>
    </message>
    <message>
        <source>Generate a circuit</source>
        <translation>Luo kilparata</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Luodaan…</translation>
    </message>
    <message>
        <source>%1 km, about %2 s without traffic</source>
        <translation>%1 km, noin %2 s ilman liikennettä</translation>
    </message>
</context>
<context>
    <name>chicane::HistoryList</name>
    <message>
        <source>As opened</source>
        <translation>Avattaessa</translation>
    </message>
</context>
<context>
    <name>chicane::LibraryLinks</name>
    <message>
        <source>Chicane library or project (*.chicane)</source>
        <translation>Chicane-kirjasto tai -projekti (*.chicane)</translation>
    </message>
    <message>
        <source>Saved, but these will go back to their library&apos;s values unless you store them in it or detach them: %1</source>
        <translation>Tallennettu, mutta nämä palaavat kirjastonsa arvoihin, ellet tallenna niitä sinne tai irrota niitä: %1</translation>
    </message>
    <message>
        <source>Update from library</source>
        <translation>Päivitä kirjastosta</translation>
    </message>
    <message>
        <source>Updated from %1</source>
        <translation>Päivitetty kirjastosta %1</translation>
    </message>
    <message>
        <source>Using the project&apos;s copies of a library&apos;s types: %1</source>
        <translation>Käytetään projektin kopioita kirjaston tyypeistä: %1</translation>
    </message>
    <message>
        <source>a project cannot be its own library</source>
        <translation>projekti ei voi olla oma kirjastonsa</translation>
    </message>
    <message>
        <source>Link a library</source>
        <translation>Linkitä kirjasto</translation>
    </message>
    <message>
        <source>The library was not linked</source>
        <translation>Kirjastoa ei linkitetty</translation>
    </message>
    <message>
        <source>Link library</source>
        <translation>Linkitä kirjasto</translation>
    </message>
    <message>
        <source>Unlink library</source>
        <translation>Poista kirjaston linkitys</translation>
    </message>
    <message>
        <source>New library</source>
        <translation>Uusi kirjasto</translation>
    </message>
    <message>
        <source>Store in library</source>
        <translation>Tallenna kirjastoon</translation>
    </message>
    <message>
        <source>Stored %1 in %2</source>
        <translation>%1 tallennettiin kirjastoon %2</translation>
    </message>
    <message>
        <source>Nothing was stored</source>
        <translation>Kirjastoon ei tallennettu mitään</translation>
    </message>
    <message>
        <source>Revert to library</source>
        <translation>Palauta kirjastosta</translation>
    </message>
    <message>
        <source>Detach from library</source>
        <translation>Irrota kirjastosta</translation>
    </message>
</context>
<context>
    <name>chicane::LinkedFiles</name>
    <message>
        <source>Relink image</source>
        <translation>Linkitä kuva uudelleen</translation>
    </message>
    <message>
        <source>The image was not relinked</source>
        <translation>Kuvaa ei linkitetty uudelleen</translation>
    </message>
    <message>
        <source>Collect assets</source>
        <translation>Kerää resurssit</translation>
    </message>
    <message>
        <source>Some images were not collected</source>
        <translation>Joitakin kuvia ei kerätty</translation>
    </message>
    <message>
        <source>Images copied beside the project: %1</source>
        <translation>Projektin viereen kopioituja kuvia: %1</translation>
    </message>
</context>
<context>
    <name>chicane::OutlineModel</name>
    <message>
        <source>Project settings</source>
        <translation>Projektin asetukset</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etapit</translation>
    </message>
    <message>
        <source>%1 (broken)</source>
        <translation>%1 (katkennut)</translation>
    </message>
    <message>
        <source>Fork %1, taken</source>
        <translation>Haarauma %1, valittu</translation>
    </message>
    <message>
        <source>Fork %1, click to take</source>
        <translation>Haarauma %1, valitse tästä</translation>
    </message>
    <message>
        <source>Layers: new things go on the lit one</source>
        <translation>Tasot: uudet tulevat korostetulle</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Ympäristöt</translation>
    </message>
    <message>
        <source>Kinds of span and marker</source>
        <translation>Jakso- ja merkkilajit</translation>
    </message>
    <message>
        <source>Road types</source>
        <translation>Tietyypit</translation>
    </message>
    <message>
        <source>Object types</source>
        <translation>Kohdetyypit</translation>
    </message>
</context>
<context>
    <name>chicane::PinList</name>
    <message>
        <source>A pin was not saved with the project</source>
        <translation>Bugimerkintää ei tallennettu projektin mukana</translation>
    </message>
    <message>
        <source>The pin was not deleted</source>
        <translation>Merkintää ei poistettu</translation>
    </message>
    <message>
        <source>Save the project to keep these pins beside it.</source>
        <translation>Tallenna projekti, jotta nämä merkinnät säilyvät sen vieressä.</translation>
    </message>
    <message>
        <source>%1 m · %2</source>
        <translation>%1 m · %2</translation>
    </message>
    <message>
        <source>Its road has gone</source>
        <translation>Sen tietä ei enää ole</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>The bug was not pinned</source>
        <translation>Bugia ei merkitty</translation>
    </message>
    <message>
        <source>The pin was not opened</source>
        <translation>Merkintää ei avattu</translation>
    </message>
    <message>
        <source>Pin at %1 m</source>
        <translation>Merkintä kohdassa %1 m</translation>
    </message>
    <message>
        <source>The pin&apos;s stage no longer passes that place</source>
        <translation>Merkinnän etappi ei enää kulje siitä paikasta</translation>
    </message>
    <message>
        <source>The pin was not saved</source>
        <translation>Merkintää ei tallennettu</translation>
    </message>
    <message>
        <source>Delete this pin?</source>
        <translation>Poistetaanko tämä merkintä?</translation>
    </message>
    <message>
        <source>Its picture and its replay are deleted too. This cannot be undone.</source>
        <translation>Myös sen kuva ja uusinta poistetaan. Tätä ei voi kumota.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Vie raportti</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Verkkosivut</translation>
    </message>
    <message>
        <source>Export the pins</source>
        <translation>Vie merkinnät</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Taulukot</translation>
    </message>
    <message>
        <source>Pins that are not saved beside the project yet: %1.</source>
        <translation>Merkintöjä, joita ei ole vielä tallennettu projektin viereen: %1.</translation>
    </message>
</context>
<context>
    <name>chicane::PlanView</name>
    <message>
        <source>E %1   N %2</source>
        <translation>I %1   P %2</translation>
    </message>
</context>
<context>
    <name>chicane::PreviewView</name>
    <message>
        <source>Horizon</source>
        <translation>Horisontti</translation>
    </message>
    <message>
        <source>Change horizon</source>
        <translation>Muuta horisonttia</translation>
    </message>
    <message>
        <source>Preview: wheel moves the camera · Drag an object or the horizon · Click what a rule planted to select the rule, or the road to go there</source>
        <translation>Esikatselu: rulla siirtää kameraa · Vedä kohdetta tai horisonttia · Valitse sääntö napsauttamalla sen sijoittamaa kohdetta, tai siirry napsauttamalla tietä</translation>
    </message>
</context>
<context>
    <name>chicane::ProblemModel</name>
    <message>
        <source>The last edit is still being checked. Try again in a moment</source>
        <translation>Viimeisintä muokkausta tarkistetaan vielä. Yritä hetken kuluttua uudelleen</translation>
    </message>
    <message>
        <source>Waive problem</source>
        <translation>Ohita ongelma</translation>
    </message>
    <message>
        <source>Turn off rule</source>
        <translation>Poista sääntö käytöstä</translation>
    </message>
    <message>
        <source>Restore problems</source>
        <translation>Palauta ongelmat</translation>
    </message>
</context>
<context>
    <name>chicane::ProfileView</name>
    <message>
        <source>Radius %1 m right</source>
        <translation>Säde %1 m oikealle</translation>
    </message>
    <message>
        <source>Radius %1 m left</source>
        <translation>Säde %1 m vasemmalle</translation>
    </message>
    <message>
        <source>%1 · %2 m high · %3% grade · %4 m wide</source>
        <translation>%1 · korkeus %2 m · kaltevuus %3 % · leveys %4 m</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Suora</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Change height</source>
        <translation>Muuta korkeutta</translation>
    </message>
    <message>
        <source>Change width</source>
        <translation>Muuta leveyttä</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Lisää piste</translation>
    </message>
    <message>
        <source>Profile: drag to move the camera · Drag a point · Double-click to add a height or width point · Wheel zooms</source>
        <translation>Profiili: siirrä kameraa vetämällä · Vedä pistettä · Kaksoisnapsautus lisää korkeus- tai leveyspisteen · Rulla zoomaa</translation>
    </message>
</context>
<context>
    <name>chicane::ProjectFiles</name>
    <message>
        <source>All that Chicane opens (*%1)</source>
        <translation>Kaikki, mitä Chicane avaa (*%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Kaikki tiedostot (*)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Nimetön</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Tietoja: %1</translation>
    </message>
    <message>
        <source>Game files…</source>
        <translation>Pelitiedostot…</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Avataan %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Tallennetaan %1</translation>
    </message>
    <message>
        <source>The file was not opened</source>
        <translation>Tiedostoa ei avattu</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Avaa</translation>
    </message>
    <message>
        <source>Drop one file from this computer at a time.</source>
        <translation>Pudota kerrallaan yksi tällä tietokoneella oleva tiedosto.</translation>
    </message>
    <message>
        <source>Another file is still being read or written. Drop it again in a moment.</source>
        <translation>Toista tiedostoa luetaan tai kirjoitetaan vielä. Pudota tämä hetken kuluttua uudelleen.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Tallenna nimellä</translation>
    </message>
    <message>
        <source>The project was not saved</source>
        <translation>Projektia ei tallennettu</translation>
    </message>
    <message>
        <source>%1 exists. To replace it, give its whole name.</source>
        <translation>%1 on jo olemassa. Jos haluat korvata sen, anna sen koko nimi.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Tallennettu: %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Vie</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe</source>
        <translation>Tallentamatonta työtä ei voi varmuuskopioida</translation>
    </message>
    <message>
        <source>%1

Chicane keeps trying. Until it succeeds, a crash would lose what you have not saved.</source>
        <translation>%1

Chicane yrittää edelleen. Kunnes se onnistuu, kaatuminen hävittäisi tallentamattoman työsi.</translation>
    </message>
    <message>
        <source>Your edits will be lost if you do not.</source>
        <translation>Muuten muokkauksesi menetetään.</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Palautetaan</translation>
    </message>
    <message>
        <source>The work was not recovered</source>
        <translation>Työtä ei palautettu</translation>
    </message>
    <message>
        <source>Not everything was saved</source>
        <translation>Kaikkea ei tallennettu</translation>
    </message>
    <message>
        <source>Replace the changed %1?</source>
        <translation>Korvataanko muuttunut %1?</translation>
    </message>
    <message>
        <source>The file has changed since you opened or saved it. Replacing it loses those changes.</source>
        <translation>Tiedosto on muuttunut sen jälkeen, kun avasit tai tallensit sen. Korvaaminen hävittää nämä muutokset.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Korvaa</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Tallenna nimellä…</translation>
    </message>
    <message>
        <source>it would be larger than the limit of %1 MiB, and not open again</source>
        <translation>se ylittäisi kokorajan %1 MiB eikä enää avautuisi</translation>
    </message>
</context>
<context>
    <name>chicane::RecoveryOffer</name>
    <message>
        <source>Never saved</source>
        <translation>Ei koskaan tallennettu</translation>
    </message>
    <message>
        <source>Delete the unsaved work on %1?</source>
        <translation>Poistetaanko projektin %1 tallentamaton työ?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Tätä ei voi kumota.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>The unsaved work was not deleted</source>
        <translation>Tallentamatonta työtä ei poistettu</translation>
    </message>
</context>
<context>
    <name>chicane::RouteImport</name>
    <message>
        <source>Nodes: %1, from %2 points</source>
        <translation>Solmuja: %1 (%2 pisteestä)</translation>
    </message>
    <message>
        <source>Length: %1 km</source>
        <translation>Pituus: %1 km</translation>
    </message>
    <message>
        <source>Furthest from the source: %1 m</source>
        <translation>Suurin poikkeama lähteestä: %1 m</translation>
    </message>
    <message>
        <source>Stages: %1 closed, %2 open</source>
        <translation>Suljettuja etappeja: %1, avoimia: %2</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation>%1 ei ole välillä %2–%3</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranssi</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Mittakaava</translation>
    </message>
    <message>
        <source>Close gaps up to</source>
        <translation>Suljettava aukko</translation>
    </message>
</context>
<context>
    <name>chicane::RunList</name>
    <message>
        <source>%1, unfinished</source>
        <translation>%1, kesken</translation>
    </message>
    <message>
        <source>Best lap %1</source>
        <translation>Paras kierros %1</translation>
    </message>
    <message>
        <source>%1 · crashes: %2</source>
        <translation>%1 · kolareita: %2</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ajo %1</translation>
    </message>
    <message>
        <source>This replay does not end in the state that was recorded</source>
        <translation>Tämä uusinta ei pääty nauhoitettuun tilaan</translation>
    </message>
    <message>
        <source>The replay was not opened</source>
        <translation>Uusintaa ei avattu</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>Avaa uusinta</translation>
    </message>
    <message>
        <source>Replays (*.replay)</source>
        <translation>Uusinnat (*.replay)</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Tallenna uusinta</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Uusinnat</translation>
    </message>
    <message>
        <source>Export the telemetry</source>
        <translation>Vie telemetria</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Taulukot</translation>
    </message>
</context>
<context>
    <name>chicane::SeamList</name>
    <message>
        <source>Nothing found</source>
        <translation>Ei huomautettavaa</translation>
    </message>
    <message>
        <source>%1 to look at</source>
        <translation>Tarkistettavia: %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>The pieces that it affects are lit up on the plan · F fits the picture again</source>
        <translation>Palat, joihin se vaikuttaa, on korostettu tasokuvassa · F sovittaa kuvan taas näkyviin</translation>
    </message>
</context>
<context>
    <name>chicane::Session</name>
    <message>
        <source>The stage has changed since. This is how it was.</source>
        <translation>Etappi on sittemmin muuttunut. Tällainen se oli.</translation>
    </message>
    <message>
        <source>As the tester saw it</source>
        <translation>Kuten testaaja sen näki</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Uusinta</translation>
    </message>
    <message>
        <source>A run ends after four hours or %1 edits</source>
        <translation>Ajo päättyy neljän tunnin tai %1 muokkauksen jälkeen</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Nauhoitetaan</translation>
    </message>
    <message>
        <source>Paused. Edits apply at once.</source>
        <translation>Tauko. Muokkaukset vaikuttavat heti.</translation>
    </message>
</context>
<context>
    <name>chicane::ShortcutList</name>
    <message>
        <source>Press the key for “%1”, or Escape to leave it as it is.</source>
        <translation>Paina näppäintä komennolle ”%1”, tai jätä se ennalleen painamalla Esc.</translation>
    </message>
    <message>
        <source>%1 is kept for moving about the window. Press another key.</source>
        <translation>%1 on varattu ikkunassa liikkumiseen. Paina toista näppäintä.</translation>
    </message>
    <message>
        <source>In the Playtest workspace %1 works the car instead.</source>
        <translation>Pelitestaus-työtilassa %1 ohjaa sen sijaan autoa.</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2” (%3).</source>
        <translation>%1 kuuluu jo komennolle ”%2” (%3).</translation>
    </message>
    <message>
        <source>“%1” shares a key. %2</source>
        <translation>Komennolla ”%1” on yhteinen näppäin toisen kanssa. %2</translation>
    </message>
</context>
<context>
    <name>chicane::SpanLaneView</name>
    <message>
        <source>Spans</source>
        <translation>Jaksot</translation>
    </message>
    <message>
        <source>Choose trees, water or a tunnel under Spans in the library, and drag here</source>
        <translation>Valitse kirjaston Jaksot-kohdasta puita, vettä tai tunneli ja vedä tässä</translation>
    </message>
    <message>
        <source>Spans: drag a bar or its ends · Choose a span in the library to lay a new one here</source>
        <translation>Jaksot: vedä palkkia tai sen päitä · Valitse kirjastosta jakso, niin voit asettaa tähän uuden</translation>
    </message>
    <message>
        <source>%1: drag it or its ends</source>
        <translation>%1: vedä sitä tai sen päitä</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
</context>
<context>
    <name>chicane::StatusLine</name>
    <message>
        <source>Driving: ↑ or W accelerates · ↓ or S brakes · ← → or A D steer · Escape returns to editing</source>
        <translation>Ajo: ↑ tai W kiihdyttää · ↓ tai S jarruttaa · ← → tai A D ohjaavat · Esc palaa muokkaukseen</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Broken after %1</source>
        <translation>Katkeaa kohdassa %1</translation>
    </message>
    <message>
        <source>Broken on another way · %1</source>
        <translation>Katkeaa toisella reittihaaralla · %1</translation>
    </message>
    <message>
        <source>Closed loop · %1</source>
        <translation>Suljettu lenkki · %1</translation>
    </message>
    <message>
        <source>Wraps · %1</source>
        <translation>Palaa alkuun · %1</translation>
    </message>
    <message>
        <source>Point to point · %1</source>
        <translation>Pisteestä pisteeseen · %1</translation>
    </message>
</context>
<context>
    <name>chicane::TelemetryView</name>
    <message>
        <source>km/h</source>
        <translation>km/h</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Ohjaus</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Sivu</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Telemetry: the dashed line is the safe speed · Drag the playhead, to restart from there · Wheel zooms</source>
        <translation>Telemetria: katkoviiva on turvallinen nopeus · Vedä toistokohtaa aloittaaksesi siitä uudelleen · Rulla zoomaa</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
</context>
<context>
    <name>chicane::Text</name>
    <message>
        <source>the folder cannot be made</source>
        <translation>kansiota ei voi luoda</translation>
    </message>
    <message>
        <source>top</source>
        <translation>ylhäällä</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>alhaalla</translation>
    </message>
    <message>
        <source>left</source>
        <translation>vasemmalla</translation>
    </message>
    <message>
        <source>right</source>
        <translation>oikealla</translation>
    </message>
    <message>
        <source>side</source>
        <translation>sivulla</translation>
    </message>
    <message>
        <source>start</source>
        <translation>alku</translation>
    </message>
    <message>
        <source>end</source>
        <translation>loppu</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Suora</translation>
    </message>
    <message>
        <source>Broad bend</source>
        <translation>Loiva kaarre</translation>
    </message>
    <message>
        <source>Tight bend</source>
        <translation>Jyrkkä kaarre</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Symmetric Y</source>
        <translation>Symmetrinen Y</translation>
    </message>
    <message>
        <source>Asymmetric Y</source>
        <translation>Epäsymmetrinen Y</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Pääty</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Paikkaus</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Left verge</source>
        <translation>Vasen piennar</translation>
    </message>
    <message>
        <source>Right verge</source>
        <translation>Oikea piennar</translation>
    </message>
    <message>
        <source>Facade</source>
        <translation>Julkisivu</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Ikkunat</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Edestä</translation>
    </message>
    <message>
        <source>Backdrop %1</source>
        <translation>Taustakuva %1</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Maa</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Kuu</translation>
    </message>
    <message>
        <source>Drag the waterline to where the picture meets the horizon</source>
        <translation>Vedä vesiraja kohtaan, jossa kuva kohtaa horisontin</translation>
    </message>
    <message>
        <source>Move waterline</source>
        <translation>Siirrä vesirajaa</translation>
    </message>
    <message>
        <source>What is below the waterline is drawn below the horizon, as water</source>
        <translation>Vesirajan alapuolinen osa piirretään vedeksi horisontin alle</translation>
    </message>
    <message>
        <source>Waterline %1</source>
        <translation>Vesiraja %1</translation>
    </message>
    <message>
        <source>Drag the straight&apos;s edge to crop it · Point at a piece to find it on the plan</source>
        <translation>Rajaa suoraa vetämällä sen reunaa · Osoita palaa, niin näet sen tasokuvassa</translation>
    </message>
    <message>
        <source>Crop atlas</source>
        <translation>Rajaa atlasta</translation>
    </message>
    <message>
        <source>Drag to set the width in texture. The road stays as wide as it is · Shift lets it change</source>
        <translation>Aseta leveys tekstuurissa vetämällä. Tien leveys säilyy · Vaihto antaa sen muuttua</translation>
    </message>
    <message>
        <source>%1: dark fringe</source>
        <translation>%1: tumma reunus</translation>
    </message>
    <message>
        <source>See-through texels are dark, and games filter them into the edge. Spread the road&apos;s colour under them.</source>
        <translation>Läpinäkyvät tekselit ovat tummia, ja pelien suodatus sekoittaa ne reunaan. Levitä tien väri niiden alle.</translation>
    </message>
    <message>
        <source>Straight: cut off at the top</source>
        <translation>Suora: leikkautuu ylhäältä</translation>
    </message>
    <message>
        <source>Straight: cut off at the bottom</source>
        <translation>Suora: leikkautuu alhaalta</translation>
    </message>
    <message>
        <source>The artwork goes on to a width in texture of %1.</source>
        <translation>Grafiikka ulottuu tekstuurissa leveyteen %1.</translation>
    </message>
    <message>
        <source>The library has a different %1 already. Rename this one to store it there</source>
        <translation>Kirjastossa on jo erilainen %1. Nimeä tämä uudelleen, jotta voit tallentaa sen sinne</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ei mitään</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Katkoviiva</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Yhtenäinen</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Kaksoisviiva</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Pinta</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Materiaali</translation>
    </message>
    <message>
        <source>Asphalt</source>
        <translation>Asfaltti</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Sora</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Maapohja</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>Mukulakivi</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Väri</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Tehosteväri</translation>
    </message>
    <message>
        <source>Dust on asphalt, stones on gravel, weeds on dirt, the warmer stones among cobbles</source>
        <translation>Pöly asfaltilla, kivet soralla, rikkaruohot maapohjalla, lämpimämmän sävyiset kivet mukulakivissä</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Reunat</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Siistit</translation>
    </message>
    <message>
        <source>Bordered</source>
        <translation>Reunustetut</translation>
    </message>
    <message>
        <source>Frayed</source>
        <translation>Rosoiset</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Kuluma</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Muunnelma</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Mitoitus</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Leveys</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>In texture</source>
        <translation>Tekstuurissa</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Kaistat</translation>
    </message>
    <message>
        <source>Markings</source>
        <translation>Tiemerkinnät</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>Keskiviiva</translation>
    </message>
    <message>
        <source>Between an even number of lanes</source>
        <translation>Kun kaistoja on parillinen määrä</translation>
    </message>
    <message>
        <source>Its colour</source>
        <translation>Sen väri</translation>
    </message>
    <message>
        <source>Lane lines</source>
        <translation>Kaistaviivat</translation>
    </message>
    <message>
        <source>Edge lines</source>
        <translation>Reunaviivat</translation>
    </message>
    <message>
        <source>Their colour</source>
        <translation>Niiden väri</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>where it repeats</source>
        <translation>jatkoskohta</translation>
    </message>
    <message>
        <source>The right edge of the atlas does not lead into the left.</source>
        <translation>Atlaksen oikea reuna ei jatku vasempaan.</translation>
    </message>
    <message>
        <source>A marking or an edge does not meet the straight&apos;s.</source>
        <translation>Merkintä tai reuna ei osu kohdakkain suoran kanssa.</translation>
    </message>
    <message>
        <source>The surface is not the shade of the straight.</source>
        <translation>Pinta on eri sävyinen kuin suoralla.</translation>
    </message>
    <message>
        <source>Decal in a bend at %1, %2</source>
        <translation>Siirtokuva kaarteessa kohdassa %1, %2</translation>
    </message>
    <message>
        <source>Decal in a crossing at %1, %2</source>
        <translation>Siirtokuva risteyksessä kohdassa %1, %2</translation>
    </message>
    <message>
        <source>A type that is more than 1 wide in its texture has art only for single straights.</source>
        <translation>Tyypillä, jonka leveys tekstuurissa on yli 1, on grafiikkaa vain yksittäisille suorille.</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Solid for %1</source>
        <translation>Törmäysleveys %1</translation>
    </message>
    <message>
        <source>Not solid</source>
        <translation>Ei törmäystä</translation>
    </message>
    <message>
        <source>Change collision width</source>
        <translation>Muuta törmäysleveyttä</translation>
    </message>
    <message>
        <source>Drag to set the width that cars hit. With none, they pass through</source>
        <translation>Aseta vetämällä leveys, johon autot törmäävät. Ilman sitä ne ajavat läpi</translation>
    </message>
    <message>
        <source>Move light</source>
        <translation>Siirrä valoa</translation>
    </message>
    <message>
        <source>Drag the light · Double-click to remove it</source>
        <translation>Vedä valoa · Poista se kaksoisnapsauttamalla</translation>
    </message>
    <message>
        <source>Resize light</source>
        <translation>Muuta valon kokoa</translation>
    </message>
    <message>
        <source>Drag to set how far the light glows</source>
        <translation>Aseta vetämällä, kuinka kauas valo hehkuu</translation>
    </message>
    <message>
        <source>Change poses</source>
        <translation>Muuta asentoja</translation>
    </message>
    <message>
        <source>Drag to the end of the first pose. They run from turning left to turning right</source>
        <translation>Vedä ensimmäisen asennon loppuun. Asennot etenevät vasemmalle kääntyvästä oikealle kääntyvään</translation>
    </message>
    <message>
        <source>Poses: %1</source>
        <translation>Asentoja: %1</translation>
    </message>
    <message>
        <source>Drag the anchor, the height and the solid width · Double-click to add a night light</source>
        <translation>Vedä ankkuria, korkeutta ja törmäysleveyttä · Lisää yövalo kaksoisnapsauttamalla</translation>
    </message>
    <message>
        <source>Move anchor</source>
        <translation>Siirrä ankkuria</translation>
    </message>
    <message>
        <source>Drag to the point that stands on the ground · Shift does not snap</source>
        <translation>Vedä pisteeseen, joka koskettaa maata · Vaihto estää kohdistuksen</translation>
    </message>
    <message>
        <source>Change height</source>
        <translation>Muuta korkeutta</translation>
    </message>
    <message>
        <source>Drag to set the size. The figure is 1.8 m tall</source>
        <translation>Aseta koko vetämällä. Hahmon pituus on 1.8 m</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Drag the headlights · Double-click to add one</source>
        <translation>Vedä ajovaloja · Lisää uusi kaksoisnapsauttamalla</translation>
    </message>
    <message>
        <source>%1 is still in use</source>
        <translation>%1 on yhä käytössä</translation>
    </message>
    <message>
        <source>a path in the archive is longer than %1 bytes</source>
        <translation>arkistossa on yli %1 tavun pituinen polku</translation>
    </message>
    <message>
        <source>the archive is cut off in its index</source>
        <translation>arkisto katkeaa kesken hakemiston</translation>
    </message>
    <message>
        <source>the archive is cut off before the end of %1</source>
        <translation>arkisto katkeaa ennen tiedoston %1 loppua</translation>
    </message>
    <message>
        <source>this is not a BIG archive: it does not begin with BIGF or BIG4</source>
        <translation>tämä ei ole BIG-arkisto: sen alussa ei ole tunnusta BIGF tai BIG4</translation>
    </message>
    <message>
        <source>the archive lists more than %1 files</source>
        <translation>arkistossa on yli %1 tiedostoa</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>ei voi lukea: %1</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>tiedostoa ei ole</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>tämä on kansio eikä tiedosto</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>ei ole tavallinen tiedosto</translation>
    </message>
    <message>
        <source>no such file in the archive</source>
        <translation>tiedostoa ei ole arkistossa</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>rivi %1: %2</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>tiedosto ylittää kokorajan %1 MiB</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>ei voi kirjoittaa: %1</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>peruttu</translation>
    </message>
    <message>
        <source>The tunnel&apos;s wall</source>
        <translation>Tunnelin seinä</translation>
    </message>
    <message>
        <source>The barrier</source>
        <translation>Kaide</translation>
    </message>
    <message>
        <source>The hillside</source>
        <translation>Rinne</translation>
    </message>
    <message>
        <source>%1 hides the road within the %2 m that stopping takes</source>
        <translation>%1 peittää tien näkyvistä %2 m:n pysähtymismatkalla</translation>
    </message>
    <message>
        <source>Blind bend</source>
        <translation>Pimeä kaarre</translation>
    </message>
    <message>
        <source>Hazard height</source>
        <translation>Estekorkeus</translation>
    </message>
    <message>
        <source>The height of what the stage&apos;s camera must be able to see over a crest</source>
        <translation>Kuinka korkea este etapin kameran on nähtävä mäenharjan yli</translation>
    </message>
    <message>
        <source>A crest leaves %1 m of sight, and stopping takes %2 m</source>
        <translation>Näkemä mäenharjalla on %1 m, ja pysähtyminen vie %2 m</translation>
    </message>
    <message>
        <source>Blind crest</source>
        <translation>Pimeä mäenharja</translation>
    </message>
    <message>
        <source>Room to spare</source>
        <translation>Pelivara</translation>
    </message>
    <message>
        <source>How much wider than the stage&apos;s vehicle a gap between obstacles must be</source>
        <translation>Kuinka paljon etapin ajoneuvoa leveämpi esteiden välisen aukon on oltava</translation>
    </message>
    <message>
        <source>The road is blocked across its whole width</source>
        <translation>Tie on tukossa koko leveydeltään</translation>
    </message>
    <message>
        <source>Move the objects off the road</source>
        <translation>Siirrä kohteet pois tieltä</translation>
    </message>
    <message>
        <source>Blocked road</source>
        <translation>Tukittu tie</translation>
    </message>
    <message>
        <source>Braking used</source>
        <translation>Jarrutusosuus</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>The share of the vehicle&apos;s full braking that a driver can count on between bends</source>
        <translation>Osuus ajoneuvon täydestä jarrutuksesta, johon kuljettaja voi luottaa kaarteiden välillä</translation>
    </message>
    <message>
        <source>Overspeed</source>
        <translation>Ylinopeus</translation>
    </message>
    <message>
        <source>How much too fast a driver may come to a bend, and still save it</source>
        <translation>Kuinka paljon liian lujaa kuljettaja voi tulla kaarteeseen ja silti selvitä</translation>
    </message>
    <message>
        <source>Slowing from %1 to %2 km/h takes %3 m, and the bend before leaves %4 m</source>
        <translation>Hidastus nopeudesta %1 nopeuteen %2 km/h vie %3 m, ja edellisen kaarteen jälkeen on tilaa %4 m</translation>
    </message>
    <message>
        <source>No room to brake</source>
        <translation>Ei tilaa jarruttaa</translation>
    </message>
    <message>
        <source>The route breaks off here</source>
        <translation>Reitti katkeaa tässä</translation>
    </message>
    <message>
        <source>A branch begins here, where the stage never comes</source>
        <translation>Tästä alkaa reittihaara, mutta etappi ei kulje tästä</translation>
    </message>
    <message>
        <source>Route round the gap</source>
        <translation>Reititä katkoksen ohi</translation>
    </message>
    <message>
        <source>No road leads across the gap. Draw one, or join the two ends</source>
        <translation>Katkoksen yli ei johda tietä. Piirrä tie tai liitä päät yhteen</translation>
    </message>
    <message>
        <source>Broken route</source>
        <translation>Katkennut reitti</translation>
    </message>
    <message>
        <source>the threshold %1 must be a number from %2 to %3, so %4 is used</source>
        <translation>raja-arvon %1 on oltava luku väliltä %2–%3, joten käytetään arvoa %4</translation>
    </message>
    <message>
        <source>no rule has a threshold named %1</source>
        <translation>millään säännöllä ei ole raja-arvoa %1</translation>
    </message>
    <message>
        <source>Ends apart</source>
        <translation>Päiden väli</translation>
    </message>
    <message>
        <source>Two free ends that are nearer than this almost meet</source>
        <translation>Tätä lähempänä toisiaan olevat vapaat päät melkein kohtaavat</translation>
    </message>
    <message>
        <source>Two ends are %1 m apart, and not joined</source>
        <translation>Kahden pään väli on %1 m, eikä niitä ole liitetty</translation>
    </message>
    <message>
        <source>Join the ends</source>
        <translation>Liitä päät</translation>
    </message>
    <message>
        <source>Ends that almost meet</source>
        <translation>Melkein kohtaavat päät</translation>
    </message>
    <message>
        <source>A span</source>
        <translation>Jakso</translation>
    </message>
    <message>
        <source>%1 uses %2, which is missing</source>
        <translation>%1 käyttää tiedostoa %2, joka puuttuu</translation>
    </message>
    <message>
        <source>These libraries are missing: %1</source>
        <translation>Nämä kirjastot puuttuvat: %1</translation>
    </message>
    <message>
        <source>The reference image %1 is missing</source>
        <translation>Mallikuva %1 puuttuu</translation>
    </message>
    <message>
        <source>Missing asset</source>
        <translation>Puuttuva resurssi</translation>
    </message>
    <message>
        <source>Overhang</source>
        <translation>Ylitys</translation>
    </message>
    <message>
        <source>How far a solid object may reach into a road</source>
        <translation>Kuinka pitkälle kiinteä kohde saa ulottua tielle</translation>
    </message>
    <message>
        <source>%1 reaches %2 m into the road</source>
        <translation>%1 ulottuu %2 m tielle</translation>
    </message>
    <message>
        <source>Move it off the road</source>
        <translation>Siirrä se pois tieltä</translation>
    </message>
    <message>
        <source>Object on the road</source>
        <translation>Kohde tiellä</translation>
    </message>
    <message>
        <source>There is no free ground nearby for %1</source>
        <translation>Lähellä ei ole vapaata maata kohteelle %1</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Alikulkukorkeus</translation>
    </message>
    <message>
        <source>How far one road must be above another to pass over it</source>
        <translation>Kuinka paljon ylempänä tien on oltava ylittääkseen toisen</translation>
    </message>
    <message>
        <source>Shared width</source>
        <translation>Yhteinen leveys</translation>
    </message>
    <message>
        <source>How far two roads that do not cross may overlap</source>
        <translation>Kuinka paljon kaksi risteämätöntä tietä saa olla päällekkäin</translation>
    </message>
    <message>
        <source>One road passes only %1 m above another</source>
        <translation>Tie kulkee vain %1 m toisen yläpuolella</translation>
    </message>
    <message>
        <source>A road ends on another without joining it</source>
        <translation>Tie päättyy toisen päälle liittymättä siihen</translation>
    </message>
    <message>
        <source>Two roads cross without a crossing</source>
        <translation>Kaksi tietä risteää ilman risteystä</translation>
    </message>
    <message>
        <source>Two roads overlap by %1 m</source>
        <translation>Kaksi tietä on %1 m päällekkäin</translation>
    </message>
    <message>
        <source>Join the roads here</source>
        <translation>Liitä tiet tässä</translation>
    </message>
    <message>
        <source>The roads cannot be joined here</source>
        <translation>Teitä ei voi liittää tässä</translation>
    </message>
    <message>
        <source>Overlapping roads</source>
        <translation>Päällekkäiset tiet</translation>
    </message>
    <message>
        <source>Arm shortfall</source>
        <translation>Haaran vajaus</translation>
    </message>
    <message>
        <source>How much less of an arm a crossing may have than it needs</source>
        <translation>Kuinka paljon tarvittavaa lyhyempi risteyksen haara saa olla</translation>
    </message>
    <message>
        <source>The crossing needs %1 m of an arm, and has %2 m</source>
        <translation>Risteys tarvitsee haaraa %1 m, ja sitä on %2 m</translation>
    </message>
    <message>
        <source>Lengthen the arm</source>
        <translation>Pidennä haaraa</translation>
    </message>
    <message>
        <source>Merge its far end into the crossing</source>
        <translation>Yhdistä sen toinen pää risteykseen</translation>
    </message>
    <message>
        <source>Arm too short</source>
        <translation>Liian lyhyt haara</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reaktioaika</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>The time before a driver brakes, which adds to the sight that crests and bends need</source>
        <translation>Aika ennen jarrutusta; se pidentää näkemää, jonka mäenharjat ja kaarteet vaativat</translation>
    </message>
    <message>
        <source>Steepest grade</source>
        <translation>Suurin kaltevuus</translation>
    </message>
    <message>
        <source>The most that a road may rise or fall over 10 m</source>
        <translation>Kuinka paljon tie saa enintään nousta tai laskea 10 m:n matkalla</translation>
    </message>
    <message>
        <source>The grade reaches %1%</source>
        <translation>Kaltevuus on enimmillään %1 %</translation>
    </message>
    <message>
        <source>Steep grade</source>
        <translation>Jyrkkä mäki</translation>
    </message>
    <message>
        <source>Least radius</source>
        <translation>Pienin säde</translation>
    </message>
    <message>
        <source>widths</source>
        <translation>leveyttä</translation>
    </message>
    <message>
        <source>Of a bend&apos;s centre line. Below half the road&apos;s width, the inner edge is cut off</source>
        <translation>Kaarteen keskiviivan säde. Jos se on alle puolet tien leveydestä, sisäreuna leikkautuu</translation>
    </message>
    <message>
        <source>Sharpest angle</source>
        <translation>Suurin taitekulma</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>A bend that turns no further than this may be as tight as it likes</source>
        <translation>Kaarre, joka kääntyy enintään näin paljon, saa olla kuinka jyrkkä tahansa</translation>
    </message>
    <message>
        <source>A bend of %1° has a radius of %2 m, and its road needs %3 m</source>
        <translation>Kaarre kääntyy %1°, sen säde on %2 m, ja tie vaatii %3 m</translation>
    </message>
    <message>
        <source>Widen the bend</source>
        <translation>Loivenna kaarretta</translation>
    </message>
    <message>
        <source>The legs have no room for a wider bend</source>
        <translation>Viereisillä suorilla ei ole tilaa loivemmalle kaarteelle</translation>
    </message>
    <message>
        <source>Bend too tight</source>
        <translation>Liian jyrkkä kaarre</translation>
    </message>
    <message>
        <source>E %1, N %2</source>
        <translation>I %1, P %2</translation>
    </message>
    <message>
        <source>the start, %1, is below 0</source>
        <translation>alku, %1, on alle 0</translation>
    </message>
    <message>
        <source>the end, %1, comes before the start, %2</source>
        <translation>loppu, %1, on ennen alkua, %2</translation>
    </message>
    <message>
        <source>the end is past the limit of %1 m</source>
        <translation>loppu ylittää rajan %1 m</translation>
    </message>
    <message>
        <source>the turn is past the limit of %1 degrees</source>
        <translation>käännös ylittää %1 asteen rajan</translation>
    </message>
    <message>
        <source>a bend of no length must turn by less than 180 degrees</source>
        <translation>kaarteen, jonka pituus on nolla, on käännyttävä alle 180 astetta</translation>
    </message>
    <message>
        <source>This stage has no loose end. Double-click a road to add a node, then drag it aside</source>
        <translation>Tällä etapilla ei ole vapaata päätä. Lisää solmu kaksoisnapsauttamalla tietä ja vedä se sivuun</translation>
    </message>
    <message>
        <source>it leads to the loop&apos;s start, which cannot be carried along; choose Stays</source>
        <translation>se johtaa lenkin alkuun, jota ei voi siirtää mukana; valitse Pysyy</translation>
    </message>
    <message>
        <source>the bend cannot have that value while what follows stays in place</source>
        <translation>kaarteella ei voi olla tätä arvoa, jos jatko pysyy paikallaan</translation>
    </message>
    <message>
        <source>the bend would start at %1 m, and there is no room for it before %2 m</source>
        <translation>kaarre alkaisi kohdasta %1 m, eikä sille ole tilaa ennen kohtaa %2 m</translation>
    </message>
    <message>
        <source>Bend %1: %2</source>
        <translation>Kaarre %1: %2</translation>
    </message>
    <message>
        <source>it lies at a crossing or past an end of the stage, so it can only be moved on the plan</source>
        <translation>se on risteyksessä tai etapin pään ulkopuolella, joten sitä voi siirtää vain tasokuvassa</translation>
    </message>
    <message>
        <source>a duplicate road, or one of no length, also ends there; delete that first</source>
        <translation>siihen päättyy myös kahdentunut tai nollan pituinen tie; poista se ensin</translation>
    </message>
    <message>
        <source>SAGE&apos;s bends have fixed sizes; turn off &quot;As SAGE draws it&quot; to type numbers</source>
        <translation>SAGEn kaarteiden koot ovat kiinteät; poista ”Kuten SAGE sen piirtää” käytöstä, jotta voit syöttää lukuja</translation>
    </message>
    <message>
        <source>there is no room for that before the next node or bend</source>
        <translation>sille ei ole tilaa ennen seuraavaa solmua tai kaarretta</translation>
    </message>
    <message>
        <source>A road needs two different ends</source>
        <translation>Tie tarvitsee kaksi eri päätä</translation>
    </message>
    <message>
        <source>There is a road here already</source>
        <translation>Tässä on jo tie</translation>
    </message>
    <message>
        <source>Two roads would meet the roundabout at the same place; try another size</source>
        <translation>Kaksi tietä liittyisi kiertoliittymään samassa kohdassa; kokeile toista kokoa</translation>
    </message>
    <message>
        <source>To merge, select two or more nodes</source>
        <translation>Valitse yhdistettäväksi vähintään kaksi solmua</translation>
    </message>
    <message>
        <source>To join, select two nodes, or roads that follow each other</source>
        <translation>Valitse liitettäväksi kaksi solmua tai peräkkäisiä teitä</translation>
    </message>
    <message>
        <source>To make a prefab, select two or more objects</source>
        <translation>Valitse prefabiin vähintään kaksi kohdetta</translation>
    </message>
    <message>
        <source>The objects of a prefab must be on one layer</source>
        <translation>Prefabin kohteiden on oltava samalla tasolla</translation>
    </message>
    <message>
        <source>%1 has properties, a height above the ground or a solid width of its own, which a prefab&apos;s part cannot keep</source>
        <translation>Kohteella %1 on omia ominaisuuksia, korkeus maasta tai oma törmäysleveys, joita prefabin osa ei voi säilyttää</translation>
    </message>
    <message>
        <source>A road joins these two nodes already</source>
        <translation>Näiden kahden solmun välillä on jo tie</translation>
    </message>
    <message>
        <source>A fork with a finish of its own cannot be driven backwards; delete it or lead it back first</source>
        <translation>Haaraumaa, jolla on oma maali, ei voi ajaa takaperin; poista se tai johda se ensin takaisin etapille</translation>
    </message>
    <message>
        <source>a height grid may be at most %1 pixels a side</source>
        <translation>korkeusruudukon sivu saa olla enintään %1 pikseliä</translation>
    </message>
    <message>
        <source>no header row with the columns %1 was found</source>
        <translation>otsikkoriviä, jolla on sarakkeet %1, ei löytynyt</translation>
    </message>
    <message>
        <source>there are two columns named %1</source>
        <translation>kahden sarakkeen nimi on %1</translation>
    </message>
    <message>
        <source>a quote is never closed; the file may be cut off</source>
        <translation>lainausmerkkiä ei suljeta; tiedosto on ehkä katkennut</translation>
    </message>
    <message>
        <source>there are %1 values, but the header has %2 columns</source>
        <translation>arvoja on %1, mutta otsikkorivillä on %2 saraketta</translation>
    </message>
    <message>
        <source>there are more than %1 rows</source>
        <translation>rivejä on yli %1</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>kentällä %1 ei ole arvoa</translation>
    </message>
    <message>
        <source>the project has no stage to write</source>
        <translation>projektissa ei ole kirjoitettavaa etappia</translation>
    </message>
    <message>
        <source>the stage %1 has a gap after (%2, %3)</source>
        <translation>etapilla %1 on katkos kohdan (%2, %3) jälkeen</translation>
    </message>
    <message>
        <source>the stage %1 has no road</source>
        <translation>etapilla %1 ei ole tietä</translation>
    </message>
    <message>
        <source>the stage is longer than the limit of %1 km for samples</source>
        <translation>etappi ylittää näytteiden pituusrajan %1 km</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>tiedosto on tyhjä</translation>
    </message>
    <message>
        <source>the tolerance, scale, joining and closing apply only to real roads</source>
        <translation>toleranssi, mittakaava, liittäminen ja sulkeminen koskevat vain todellisia teitä</translation>
    </message>
    <message>
        <source>Chicane opens %1. This is none of those, nor a project (%2)</source>
        <translation>Chicane avaa muodot %1. Tämä ei ole mikään niistä eikä projekti (%2)</translation>
    </message>
    <message>
        <source>the scenery rules plant more than %1 objects; space them more widely</source>
        <translation>maisemasäännöt sijoittavat yli %1 kohdetta; harvenna niitä</translation>
    </message>
    <message>
        <source>Baked JSON</source>
        <translation>Esilaskettu JSON</translation>
    </message>
    <message>
        <source>Baked JSON with its images</source>
        <translation>Esilaskettu JSON kuvineen</translation>
    </message>
    <message>
        <source>glTF scene</source>
        <translation>glTF-näkymä</translation>
    </message>
    <message>
        <source>javascript-racer script</source>
        <translation>javascript-racer-skripti</translation>
    </message>
    <message>
        <source>Minimap as SVG</source>
        <translation>Pienoiskartta SVG-muodossa</translation>
    </message>
    <message>
        <source>Minimap as PNG</source>
        <translation>Pienoiskartta PNG-muodossa</translation>
    </message>
    <message>
        <source>the scene is too large for a glTF file, which holds 2 GiB</source>
        <translation>näkymä on liian suuri glTF-tiedostoon, johon mahtuu 2 GiB</translation>
    </message>
    <message>
        <source>the project has no road, object or terrain to write</source>
        <translation>projektissa ei ole kirjoitettavaa tietä, kohdetta eikä maastoa</translation>
    </message>
    <message>
        <source>Written as a placeholder: %1</source>
        <translation>Kirjoitettu paikkamerkkinä: %1</translation>
    </message>
    <message>
        <source>the project has no road to draw</source>
        <translation>projektissa ei ole piirrettävää tietä</translation>
    </message>
    <message>
        <source>the stage needs more than %1 segments, which is the limit</source>
        <translation>etappi ylittää %1 segmentin rajan</translation>
    </message>
    <message>
        <source>A straight of %1 m is added after the finish, since a lap there has at least 300 segments and ends at the height of its start</source>
        <translation>Maalin jälkeen lisätään %1 m:n suora, koska pelissä kierros on vähintään 300 segmenttiä ja päättyy lähtökorkeuteen</translation>
    </message>
    <message>
        <source>The game has no sprite for these, so they are left out: %1. A text property racerSprite, such as TREE1, gives a type one</source>
        <translation>Pelissä ei ole spriteä näille, joten ne jätetään pois: %1. Tekstiominaisuus racerSprite, esimerkiksi TREE1, antaa tyypille spriten</translation>
    </message>
    <message>
        <source>The sharpest curve is %1, at %2 m. Above 3.33 the car cannot hold its line at top speed</source>
        <translation>Suurin kaarevuus on %1 kohdassa %2 m. Jos se on yli 3.33, auto ei pysy ajolinjallaan huippunopeudella</translation>
    </message>
    <message>
        <source>The road is %1 m wide throughout, and not from %2 to %3 m</source>
        <translation>Tien leveys on kauttaaltaan %1 m eikä %2–%3 m</translation>
    </message>
    <message>
        <source>Forks are left out, and the main route is taken</source>
        <translation>Haaraumat jätetään pois, ja pääreittiä käytetään</translation>
    </message>
    <message>
        <source>The lap starts again after the finish</source>
        <translation>Kierros alkaa maalin jälkeen alusta</translation>
    </message>
    <message>
        <source>lists and records nest more than %1 deep</source>
        <translation>luetteloita ja tietueita on sisäkkäin yli %1 tasoa</translation>
    </message>
    <message>
        <source>a merge conflict is not resolved here</source>
        <translation>tässä on ratkaisematon yhdistämisristiriita</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>tiedosto on katkennut</translation>
    </message>
    <message>
        <source>a number is out of range</source>
        <translation>luku on sallitun alueen ulkopuolella</translation>
    </message>
    <message>
        <source>the text is not UTF-8; save the file as UTF-8</source>
        <translation>teksti ei ole UTF-8:aa; tallenna tiedosto UTF-8-muodossa</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>virheellinen JSON: %1</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>rivi %1, sarake %2: %3</translation>
    </message>
    <message>
        <source>the roads have more than %1 points; export a smaller area</source>
        <translation>teissä on yli %1 pistettä; vie pienempi alue</translation>
    </message>
    <message>
        <source>node %1 has no longitude and latitude on earth</source>
        <translation>solmulla %1 ei ole kelvollista pituus- ja leveysastetta</translation>
    </message>
    <message>
        <source>not valid OpenStreetMap data: %1</source>
        <translation>virheellistä OpenStreetMap-dataa: %1</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>virheellinen XML: %1</translation>
    </message>
    <message>
        <source>a working copy cannot be written in %1: %2</source>
        <translation>työkopiota ei voi kirjoittaa kansioon %1: %2</translation>
    </message>
    <message>
        <source>the file is cut off, damaged or not OpenStreetMap data: %1</source>
        <translation>tiedosto on katkennut tai vioittunut, tai se ei ole OpenStreetMap-dataa: %1</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>muisti ei riitä kuvalle</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 puuttuu</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>luettelo</translation>
    </message>
    <message>
        <source>the id %1 is used twice</source>
        <translation>tunnistetta %1 käytetään kahdesti</translation>
    </message>
    <message>
        <source>a record in braces</source>
        <translation>tietue aaltosulkeissa</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 on annettu kahdesti</translation>
    </message>
    <message>
        <source>%1 is not a field here</source>
        <translation>%1 ei ole tässä sallittu kenttä</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>kentän %1 on oltava %2</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>luku</translation>
    </message>
    <message>
        <source>a whole number of up to 9 digits</source>
        <translation>enintään 9-numeroinen kokonaisluku</translation>
    </message>
    <message>
        <source>Base64</source>
        <translation>Base64-muodossa</translation>
    </message>
    <message>
        <source>a number, text, true or false</source>
        <translation>luku, teksti, true tai false</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true tai false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>teksti lainausmerkeissä</translation>
    </message>
    <message>
        <source>a colour such as &quot;#3a86d4&quot;</source>
        <translation>väri, kuten &quot;#3a86d4&quot;</translation>
    </message>
    <message>
        <source>an id in quotes, of 1 to 12 letters and digits and other than 0</source>
        <translation>tunniste lainausmerkeissä: 1–12 kirjainta tai numeroa, ei kuitenkaan 0</translation>
    </message>
    <message>
        <source>%1 must be one of %2</source>
        <translation>kentän %1 on oltava jokin näistä: %2</translation>
    </message>
    <message>
        <source>not a Chicane project: it does not have &quot;format&quot;: &quot;chicane&quot;</source>
        <translation>ei ole Chicane-projekti: siitä puuttuu &quot;format&quot;: &quot;chicane&quot;</translation>
    </message>
    <message>
        <source>saved by a newer version of Chicane (format %1; this one reads up to %2). Update Chicane to open it</source>
        <translation>tallennettu Chicanen uudemmalla versiolla (muoto %1; tämä lukee muotoon %2 asti). Päivitä Chicane, jotta voit avata sen</translation>
    </message>
    <message>
        <source>&quot;version&quot; must be %1</source>
        <translation>kentän &quot;version&quot; on oltava %1</translation>
    </message>
    <message>
        <source>not a Chicane project: it does not begin with &quot;{&quot;</source>
        <translation>ei ole Chicane-projekti: se ei ala merkillä &quot;{&quot;</translation>
    </message>
    <message>
        <source>A table has no place for the credit, so pass it on with the file: %1</source>
        <translation>Taulukossa ei ole paikkaa lähdemaininnalle, joten toimita se tiedoston mukana: %1</translation>
    </message>
    <message>
        <source>the project would be larger than %1 MiB, and could not be opened again</source>
        <translation>projektin koko olisi yli %1 MiB, eikä sitä voisi enää avata</translation>
    </message>
    <message>
        <source>Chicane project</source>
        <translation>Chicane-projekti</translation>
    </message>
    <message>
        <source>Bend list</source>
        <translation>Kaarreluettelo</translation>
    </message>
    <message>
        <source>Samples for every metre</source>
        <translation>Näytteet metrin välein</translation>
    </message>
    <message>
        <source>there is a width to one side only; give both sides, or one column named &quot;width&quot;</source>
        <translation>leveys on annettu vain toiselle puolelle; anna molemmat puolet tai yksi sarake nimeltä &quot;width&quot;</translation>
    </message>
    <message>
        <source>the width is %1, but must be above 0</source>
        <translation>leveys on %1, mutta sen on oltava yli 0</translation>
    </message>
    <message>
        <source>there are no rows below the header</source>
        <translation>otsikkorivin alla ei ole rivejä</translation>
    </message>
    <message>
        <source>longitude %1, latitude %2 is not on earth; positions must be in WGS84 degrees</source>
        <translation>pituusaste %1, leveysaste %2 ei ole maapallolla; sijaintien on oltava WGS84-asteina</translation>
    </message>
    <message>
        <source>the roads reach more than %1 km from their middle; look for a stray point, or use a smaller scale</source>
        <translation>tiet ulottuvat yli %1 km:n päähän keskikohdastaan; etsi harhapiste tai käytä pienempää mittakaavaa</translation>
    </message>
    <message>
        <source>Polygons were left out: %1.</source>
        <translation>Pois jätettyjä monikulmioita: %1.</translation>
    </message>
    <message>
        <source>there is no LineString or Polygon to make a road of</source>
        <translation>tiedostossa ei ole LineString- eikä Polygon-kohdetta, josta tien voisi tehdä</translation>
    </message>
    <message>
        <source>%1 is not the list that this type needs</source>
        <translation>%1 ei ole tämän tyypin vaatima luettelo</translation>
    </message>
    <message>
        <source>this is not GeoJSON: it has no &quot;type&quot;</source>
        <translation>tämä ei ole GeoJSONia: siitä puuttuu &quot;type&quot;</translation>
    </message>
    <message>
        <source>%1 is not a type of GeoJSON</source>
        <translation>%1 ei ole GeoJSON-tyyppi</translation>
    </message>
    <message>
        <source>position %1: %2</source>
        <translation>sijainti %1: %2</translation>
    </message>
    <message>
        <source>it must be a list of numbers: longitude, latitude and perhaps a height</source>
        <translation>sen on oltava lukuluettelo: pituusaste, leveysaste ja mahdollisesti korkeus</translation>
    </message>
    <message>
        <source>there are more than %1 points</source>
        <translation>pisteitä on yli %1</translation>
    </message>
    <message>
        <source>the project has no roads to write</source>
        <translation>projektissa ei ole kirjoitettavia teitä</translation>
    </message>
    <message>
        <source>The project has no place on earth, so its (0, 0) is put at longitude 0, latitude 0.</source>
        <translation>Projektilla ei ole sijaintia maapallolla, joten sen (0, 0) sijoitetaan pituusasteelle 0 ja leveysasteelle 0.</translation>
    </message>
    <message>
        <source>Objects are left out: %1.</source>
        <translation>Pois jääviä kohteita: %1.</translation>
    </message>
    <message>
        <source>this is not GPX: it begins with the element %1</source>
        <translation>tämä ei ole GPX:ää: se alkaa elementillä %1</translation>
    </message>
    <message>
        <source>there is no track or route; waypoints alone do not make a road</source>
        <translation>tiedostossa ei ole jälkeä eikä reittiä; pelkistä reittipisteistä ei synny tietä</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ei ole luku</translation>
    </message>
    <message>
        <source>more than %1 roads meet at node %2</source>
        <translation>solmussa %2 kohtaa yli %1 tietä</translation>
    </message>
    <message>
        <source>Ways that were cut short where the file lacks their nodes: %1.</source>
        <translation>Viivoja, jotka katkaistiin tiedostosta puuttuvien solmujen kohdalta: %1.</translation>
    </message>
    <message>
        <source>there are no drivable roads; the file may be cut off before its ways</source>
        <translation>ajokelpoisia teitä ei ole; tiedosto on ehkä katkennut ennen viivojaan</translation>
    </message>
    <message>
        <source>the file has ways, but not their nodes; export it with them</source>
        <translation>tiedostossa on viivoja mutta ei niiden solmuja; vie se solmuineen</translation>
    </message>
    <message>
        <source>none of the roads has any length</source>
        <translation>kaikkien teiden pituus on nolla</translation>
    </message>
    <message>
        <source>GPX tracks and routes</source>
        <translation>GPX-jäljet ja -reitit</translation>
    </message>
    <message>
        <source>GeoJSON</source>
        <translation>GeoJSON</translation>
    </message>
    <message>
        <source>SVG paths</source>
        <translation>SVG-polut</translation>
    </message>
    <message>
        <source>OpenStreetMap</source>
        <translation>OpenStreetMap</translation>
    </message>
    <message>
        <source>OpenStreetMap, binary</source>
        <translation>OpenStreetMap, binääri</translation>
    </message>
    <message>
        <source>The file&apos;s (%1, %2) was moved to the plan&apos;s (0, 0).</source>
        <translation>Tiedoston piste (%1, %2) siirrettiin tasokuvan pisteeseen (0, 0).</translation>
    </message>
    <message>
        <source>a height is %1 m, but must be from %2 to %3</source>
        <translation>korkeus on %1 m, mutta sen on oltava vähintään %2 ja enintään %3</translation>
    </message>
    <message>
        <source>a width is %1 m, but must be from %2 to %3</source>
        <translation>leveys on %1 m, mutta sen on oltava vähintään %2 ja enintään %3</translation>
    </message>
    <message>
        <source>point %1: %2</source>
        <translation>piste %1: %2</translation>
    </message>
    <message>
        <source>Lines that reach less than half a metre were left out: %1.</source>
        <translation>Pois jätettyjä alle puolen metrin viivoja: %1.</translation>
    </message>
    <message>
        <source>no line has two points half a metre apart</source>
        <translation>missään viivassa ei ole kahta pistettä puolen metrin päässä toisistaan</translation>
    </message>
    <message>
        <source>there are more than %1 lines</source>
        <translation>viivoja on yli %1</translation>
    </message>
    <message>
        <source>the lines are longer than the limit of %1 km</source>
        <translation>viivat ylittävät pituusrajan %1 km</translation>
    </message>
    <message>
        <source>this is not SVG: it begins with the element %1</source>
        <translation>tämä ei ole SVG:tä: se alkaa elementillä %1</translation>
    </message>
    <message>
        <source>elements nest more than %1 deep</source>
        <translation>elementtejä on sisäkkäin yli %1 tasoa</translation>
    </message>
    <message>
        <source>it repeats its shapes too often to be a drawing of a road</source>
        <translation>se toistaa muotojaan liian monesti ollakseen piirros tiestä</translation>
    </message>
    <message>
        <source>there is no path to make a road of</source>
        <translation>tiedostossa ei ole polkua, josta tien voisi tehdä</translation>
    </message>
    <message>
        <source>the map&apos;s table has more than %1 names</source>
        <translation>kartan taulukossa on yli %1 nimeä</translation>
    </message>
    <message>
        <source>the map is cut off in its table of names</source>
        <translation>kartta katkeaa kesken nimitaulukon</translation>
    </message>
    <message>
        <source>the map is cut off or damaged in chunk %1, %2</source>
        <translation>kartta on katkennut tai vioittunut lohkossa %1, %2</translation>
    </message>
    <message>
        <source>the map has more than %1 objects or chunks</source>
        <translation>kartassa on yli %1 kohdetta tai lohkoa</translation>
    </message>
    <message>
        <source>this is not a SAGE map: unpacked, it does not begin with CkMp</source>
        <translation>tämä ei ole SAGE-kartta: purettuna se ei ala tunnuksella CkMp</translation>
    </message>
    <message>
        <source>The roads make %1 pieces, and the game draws %2 (MaxRoadSegments in GameData.ini).</source>
        <translation>Teistä tulee %1 palaa, ja peli piirtää niistä %2 (MaxRoadSegments tiedostossa GameData.ini).</translation>
    </message>
    <message>
        <source>Straights too long for the game to drape, which need splitting, lie at: %1.</source>
        <translation>Jaettavia suoria, jotka ovat liian pitkiä pelin sovitettaviksi maastoon, on kohdissa: %1.</translation>
    </message>
    <message>
        <source>In places one view may hold more than the game draws of a road type (MaxRoadVertex and MaxRoadIndex in GameData.ini): %1.</source>
        <translation>Paikoin näkymässä voi olla yhtä tietyyppiä enemmän kuin peli piirtää (MaxRoadVertex ja MaxRoadIndex tiedostossa GameData.ini): %1.</translation>
    </message>
    <message>
        <source>There are %1 bridges, and the game draws %2.</source>
        <translation>Siltoja on %1, ja peli piirtää niistä %2.</translation>
    </message>
    <message>
        <source>There are %1 waypoints, and WorldBuilder takes %2.</source>
        <translation>Reittipisteitä on %1, ja WorldBuilder hyväksyy %2.</translation>
    </message>
    <message>
        <source>The map has %1 by %2 cells. Published maps stay under %3 a side, so the game may not cope.</source>
        <translation>Kartassa on %1 × %2 ruutua. Julkaistujen karttojen sivu on alle %3 ruutua, joten peli ei ehkä selviä siitä.</translation>
    </message>
    <message>
        <source>no such folder</source>
        <translation>kansiota ei ole</translation>
    </message>
    <message>
        <source>HeightMapData has the obsolete version %1</source>
        <translation>HeightMapData on vanhentunutta versiota %1</translation>
    </message>
    <message>
        <source>HeightMapData has %1 by %2 heights, and the limit is %3 a side</source>
        <translation>HeightMapData sisältää %1 × %2 korkeutta, ja raja on %3 sivua kohti</translation>
    </message>
    <message>
        <source>HeightMapData is damaged: its sizes do not agree</source>
        <translation>HeightMapData on vioittunut: sen koot eivät täsmää</translation>
    </message>
    <message>
        <source>A map&apos;s land spans %1 m of height, so %2% of it is cut off flat.</source>
        <translation>Kartan maastossa voi olla korkeuseroa %1 m, joten siitä %2 % leikataan tasaiseksi.</translation>
    </message>
    <message>
        <source>The map keeps its size, so the height grid is cut or extended to fit it.</source>
        <translation>Kartan koko säilyy, joten korkeusruudukkoa leikataan tai jatketaan sen mukaan.</translation>
    </message>
    <message>
        <source>SAGE drapes roads over the land. Roads that lose their own heights: %1.</source>
        <translation>SAGE sovittaa tiet maaston pintaan. Teitä, jotka menettävät omat korkeutensa: %1.</translation>
    </message>
    <message>
        <source>A road type has one width in SAGE. Roads that lose their own widths: %1.</source>
        <translation>SAGEssa tietyypillä on vain yksi leveys. Teitä, jotka menettävät omat leveytensä: %1.</translation>
    </message>
    <message>
        <source>SAGE&apos;s bridges are single straight spans. Other bridges, which will lie on the ground: %1.</source>
        <translation>SAGEn sillat ovat yksiaukkoisia ja suoria. Muita siltoja, jotka jäävät maan pinnalle: %1.</translation>
    </message>
    <message>
        <source>Bridges that become the game&apos;s ConcreteTwoLane: %1.</source>
        <translation>Siltoja, joista tulee pelin ConcreteTwoLane: %1.</translation>
    </message>
    <message>
        <source>SAGE has no patches. Crossings where roads will overlap or leave gaps, as Project › As SAGE draws it shows: %1.</source>
        <translation>SAGEssa ei ole paikkauksia. Risteyksiä, joissa tiet menevät päällekkäin tai jättävät aukkoja (katso Projekti › Kuten SAGE sen piirtää): %1.</translation>
    </message>
    <message>
        <source>The game must be told of these road types. Export Roads.ini, and add them to its own: %1.</source>
        <translation>Nämä tietyypit on kerrottava pelille. Vie Roads.ini ja lisää ne pelin omaan tiedostoon: %1.</translation>
    </message>
    <message>
        <source>SAGE has no verges: %1.</source>
        <translation>SAGEssa ei ole pientareita: %1.</translation>
    </message>
    <message>
        <source>Objects are left out unless their type&apos;s property sage.object names one of the game&apos;s: %1.</source>
        <translation>Kohteet jätetään pois, ellei niiden tyypin ominaisuus sage.object nimeä jotakin pelin kohdetta: %1.</translation>
    </message>
    <message>
        <source>Objects that lose their scale, mirroring or tint: %1.</source>
        <translation>Kohteita, jotka menettävät mittakaavansa, peilauksensa tai sävynsä: %1.</translation>
    </message>
    <message>
        <source>Scenery rules, water, tunnels, markers and other spans, which are left out: %1.</source>
        <translation>Pois jääviä maisemasääntöjä, vesiä, tunneleita, merkkejä ja muita jaksoja: %1.</translation>
    </message>
    <message>
        <source>a map is limited to %1 objects and road points, and to %2 MiB</source>
        <translation>kartassa saa olla enintään %1 kohdetta ja tiepistettä, ja sen koko saa olla enintään %2 MiB</translation>
    </message>
    <message>
        <source>The game shows no credit, so give this one with the map: %1</source>
        <translation>Peli ei näytä lähdemainintaa, joten toimita tämä kartan mukana: %1</translation>
    </message>
    <message>
        <source>object %1 of ObjectsList is damaged</source>
        <translation>ObjectsList-lohkon kohde %1 on vioittunut</translation>
    </message>
    <message>
        <source>WaypointsList is damaged</source>
        <translation>WaypointsList on vioittunut</translation>
    </message>
    <message>
        <source>the map is cut off or damaged: it has no %1</source>
        <translation>kartta on katkennut tai vioittunut: siitä puuttuu %1</translation>
    </message>
    <message>
        <source>No Roads.ini was found, so the widths and looks of these road types are guesses: %1.</source>
        <translation>Roads.ini-tiedostoa ei löytynyt, joten näiden tietyyppien leveydet ja ulkoasut ovat arvauksia: %1.</translation>
    </message>
    <message>
        <source>Road types that Roads.ini does not define, drawn 30 units wide as in the game: %1.</source>
        <translation>Tietyypit, joita Roads.ini ei määrittele ja jotka piirretään 30 yksikön levyisinä kuten pelissä: %1.</translation>
    </message>
    <message>
        <source>Stray road points and objects far off the map, kept but not shown: %1.</source>
        <translation>Irrallisia tiepisteitä ja kaukana kartan ulkopuolella olevia kohteita, jotka säilytetään mutta joita ei näytetä: %1.</translation>
    </message>
    <message>
        <source>The map may be cut off: it has no %1.</source>
        <translation>Kartta on ehkä katkennut: siitä puuttuu %1.</translation>
    </message>
    <message>
        <source>the map has more than %1 types of road or %2 types of object</source>
        <translation>kartassa on yli %1 tietyyppiä tai yli %2 kohdetyyppiä</translation>
    </message>
    <message>
        <source>the map has more than %1 km of road</source>
        <translation>kartassa on yli %1 km tietä</translation>
    </message>
    <message>
        <source>more than %1 road segments meet at an end of object %2</source>
        <translation>kohteen %2 päässä kohtaa yli %1 tiesegmenttiä</translation>
    </message>
    <message>
        <source>the project covers %1 by %2 m, and a map is limited to %3 m a side</source>
        <translation>projektin koko on %1 × %2 m, ja kartan sivu saa olla enintään %3 m</translation>
    </message>
    <message>
        <source>the map kept in the project cannot be read: %1</source>
        <translation>projektiin tallennettua karttaa ei voi lukea: %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ja %2 muuta</translation>
    </message>
    <message>
        <source>the RefPack data is cut off</source>
        <translation>RefPack-data on katkennut</translation>
    </message>
    <message>
        <source>the RefPack data is damaged before its byte %1</source>
        <translation>RefPack-data on vioittunut ennen tavua %1</translation>
    </message>
    <message>
        <source>Road types whose widths were brought within the limits: %1.</source>
        <translation>Tietyypit, joiden leveys muutettiin sallittuihin rajoihin: %1.</translation>
    </message>
    <message>
        <source>Textures that were not found, and have stand-ins: %1.</source>
        <translation>Tekstuurit, joita ei löytynyt ja joilla on korvike: %1.</translation>
    </message>
    <message>
        <source>The file has no Road block.</source>
        <translation>Tiedostossa ei ole Road-lohkoa.</translation>
    </message>
    <message>
        <source>A name must be one word that no other type has, so some become: %1.</source>
        <translation>Nimen on oltava yksi sana, joka ei ole toisen tyypin käytössä, joten osa nimistä muuttuu: %1.</translation>
    </message>
    <message>
        <source>The game lacks the bundled textures, so the most similar of its own are named for: %1.</source>
        <translation>Pelissä ei ole Chicanen omia tekstuureja, joten näille nimetään pelin lähimmät vastineet: %1.</translation>
    </message>
    <message>
        <source>The game reads only TGA and DDS. Save these images in Art/Textures as: %1.</source>
        <translation>Peli lukee vain TGA- ja DDS-kuvia. Tallenna nämä kuvat kansioon Art/Textures nimillä: %1.</translation>
    </message>
    <message>
        <source>SAGE has no verges, lanes or grip: %1.</source>
        <translation>SAGEssa ei ole pientareita, kaistoja eikä pitoa: %1.</translation>
    </message>
    <message>
        <source>There are %1 road types. Zero Hour draws only the last %2, and Generals the last 39.</source>
        <translation>Tietyyppejä on %1. Zero Hour piirtää vain %2 viimeistä ja Generals 39 viimeistä.</translation>
    </message>
    <message>
        <source>more than %1 types are defined</source>
        <translation>tyyppejä on määritelty yli %1</translation>
    </message>
    <message>
        <source>the file is cut off: %1 has no End</source>
        <translation>tiedosto on katkennut: lohkosta %1 puuttuu End</translation>
    </message>
    <message>
        <source>the game takes %1 only as %2</source>
        <translation>peli hyväksyy sanan %1 vain muodossa %2</translation>
    </message>
    <message>
        <source>the game takes no line of more than %1 bytes</source>
        <translation>peli ei hyväksy yli %1 tavun rivejä</translation>
    </message>
    <message>
        <source>a Road has no field %1</source>
        <translation>Road-lohkossa ei ole kenttää %1</translation>
    </message>
    <message>
        <source>%1 is read with a decimal comma, but the game needs a point</source>
        <translation>luvussa %1 on desimaalipilkku, mutta peli vaatii pisteen</translation>
    </message>
    <message>
        <source>%1 has no End</source>
        <translation>lohkosta %1 puuttuu End</translation>
    </message>
    <message>
        <source>%1 is defined again, which Generals and Zero Hour refuse</source>
        <translation>%1 määritellään uudelleen, mitä Generals ja Zero Hour eivät hyväksy</translation>
    </message>
    <message>
        <source>this is not an INI file: it is not text</source>
        <translation>tämä ei ole INI-tiedosto: se ei ole tekstiä</translation>
    </message>
    <message>
        <source>the game refuses a file that begins with a byte order mark</source>
        <translation>peli ei hyväksy tiedostoa, joka alkaa tavujärjestysmerkillä (BOM)</translation>
    </message>
    <message>
        <source>SAGE map</source>
        <translation>SAGE-kartta</translation>
    </message>
    <message>
        <source>SAGE road types</source>
        <translation>SAGE-tietyypit</translation>
    </message>
    <message>
        <source>the zlib data is cut off or damaged</source>
        <translation>zlib-data on katkennut tai vioittunut</translation>
    </message>
    <message>
        <source>this is not a SAGE map: it does not begin with CkMp, EAR or ZL</source>
        <translation>tämä ei ole SAGE-kartta: se ei ala tunnuksella CkMp, EAR tai ZL</translation>
    </message>
    <message>
        <source>the map is compressed as %1, which cannot be read; save it again in WorldBuilder</source>
        <translation>kartta on pakattu muotoon %1, jota ei voi lukea; tallenna se uudelleen WorldBuilderissa</translation>
    </message>
    <message>
        <source>unpacked, the map is larger than the limit of %1 MiB</source>
        <translation>purettuna kartta ylittää kokorajan %1 MiB</translation>
    </message>
    <message>
        <source>the map unpacks to %1 bytes, but its header says %2</source>
        <translation>kartta purkautuu %1 tavuksi, mutta otsakkeen mukaan koko on %2</translation>
    </message>
    <message>
        <source>no header row was found: a bend list needs the columns start,end,turn, and a centre line x,y or latitude,longitude</source>
        <translation>otsikkoriviä ei löytynyt: kaarreluettelo tarvitsee sarakkeet start,end,turn ja keskiviiva sarakkeet x,y tai latitude,longitude</translation>
    </message>
    <message>
        <source>this row starts at %1 and overlaps line %2, which ends at %3</source>
        <translation>tämä rivi alkaa kohdasta %1 ja menee päällekkäin rivin %2 kanssa, joka päättyy kohtaan %3</translation>
    </message>
    <message>
        <source>a bend of no length needs some road before it and after it</source>
        <translation>kaarre, jonka pituus on nolla, tarvitsee tietä kummallekin puolelleen</translation>
    </message>
    <message>
        <source>the last row ends at 0, so the stage has no length</source>
        <translation>viimeinen rivi päättyy kohtaan 0, joten etapilla ei ole pituutta</translation>
    </message>
    <message>
        <source>broken at (%1, %2)</source>
        <translation>katkeaa kohdassa (%1, %2)</translation>
    </message>
    <message>
        <source>closed loop</source>
        <translation>suljettu lenkki</translation>
    </message>
    <message>
        <source>wraps</source>
        <translation>palaa alkuun</translation>
    </message>
    <message>
        <source>point to point</source>
        <translation>pisteestä pisteeseen</translation>
    </message>
    <message>
        <source>Nodes: %1
Roads: %2 (%3 m)
Junctions: %4
Objects: %5
</source>
        <translation>Solmuja: %1
Teitä: %2 (%3 m)
Risteyksiä: %4
Kohteita: %5
</translation>
    </message>
    <message>
        <source>Road type %1: drawn %2 m wide
</source>
        <translation>Tietyyppi %1: piirtoleveys %2 m
</translation>
    </message>
    <message numerus="yes">
        <source>Stage %1: %2 m, %3, %n bend(s)
</source>
        <translation>
            <numerusform>Etappi %1: %2 m, %3, %n kaarre
</numerusform>
            <numerusform>Etappi %1: %2 m, %3, %n kaarretta
</numerusform>
        </translation>
    </message>
    <message>
        <source>Crossing %1 at (%2, %3)
</source>
        <translation>Risteys %1 kohdassa (%2, %3)
</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3; write it without a mark between the thousands, or with one more decimal</source>
        <translation>%1 voi olla %2 tai %3; kirjoita se ilman tuhaterotinta tai lisää yksi desimaali</translation>
    </message>
    <message>
        <source>uncompressed</source>
        <translation>pakkaamaton</translation>
    </message>
    <message>
        <source>this DDS is %1; save it as DXT1, DXT3 or DXT5</source>
        <translation>tämä DDS on %1; tallenna se muodossa DXT1, DXT3 tai DXT5</translation>
    </message>
    <message>
        <source>the SVG is damaged or has no size</source>
        <translation>SVG on vioittunut, tai sillä ei ole kokoa</translation>
    </message>
    <message>
        <source>not a PNG, WebP, JPEG, SVG, TGA or DDS image</source>
        <translation>ei ole PNG-, WebP-, JPEG-, SVG-, TGA- eikä DDS-kuva</translation>
    </message>
    <message>
        <source>the image is damaged or cut short</source>
        <translation>kuva on vioittunut tai katkennut</translation>
    </message>
    <message>
        <source>the image has no pixels</source>
        <translation>kuvassa ei ole pikseleitä</translation>
    </message>
    <message>
        <source>the image is larger than %1 pixels a side</source>
        <translation>kuvan sivu on yli %1 pikseliä</translation>
    </message>
    <message>
        <source>the file ends before the image does</source>
        <translation>tiedosto loppuu kesken kuvan</translation>
    </message>
    <message>
        <source>not a TGA image</source>
        <translation>ei ole TGA-kuva</translation>
    </message>
    <message>
        <source>the TGA is damaged, or of a kind that cannot be read</source>
        <translation>TGA on vioittunut tai tyyppiä, jota ei voi lukea</translation>
    </message>
    <message>
        <source>Tree row</source>
        <translation>Puurivi</translation>
    </message>
    <message>
        <source>Palm row</source>
        <translation>Palmurivi</translation>
    </message>
    <message>
        <source>Street lamps</source>
        <translation>Katuvalot</translation>
    </message>
    <message>
        <source>Highway lamps</source>
        <translation>Moottoritien valot</translation>
    </message>
    <message>
        <source>Marker posts</source>
        <translation>Reunapaalut</translation>
    </message>
    <message>
        <source>Woods</source>
        <translation>Metsikkö</translation>
    </message>
    <message>
        <source>Fir forest</source>
        <translation>Kuusimetsä</translation>
    </message>
    <message>
        <source>Scrub</source>
        <translation>Pensaikko</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Kivikko</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <translation>Suuntamerkit</translation>
    </message>
    <message>
        <source>City blocks</source>
        <translation>Korttelit</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Järvi</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meri</translation>
    </message>
    <message>
        <source>Closed lane</source>
        <translation>Suljettu kaista</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunneli</translation>
    </message>
    <message>
        <source>Guard rail</source>
        <translation>Tiekaide</translation>
    </message>
    <message>
        <source>Stone wall</source>
        <translation>Kivimuuri</translation>
    </message>
    <message>
        <source>Concrete wall</source>
        <translation>Betonikaide</translation>
    </message>
    <message>
        <source>Kerbs</source>
        <translation>Reunakivet</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Ympäristö</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Lähtö</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Tarkistuspiste</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Maali</translation>
    </message>
    <message>
        <source>Camera key</source>
        <translation>Kamera-avain</translation>
    </message>
    <message>
        <source>Row: %1</source>
        <translation>Rivi: %1</translation>
    </message>
    <message>
        <source>Scatter: %1</source>
        <translation>Sirottelu: %1</translation>
    </message>
    <message>
        <source>Rail or wall</source>
        <translation>Kaide tai muuri</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4</source>
        <translation>%1 on %2, mutta sen on oltava vähintään %3 ja enintään %4</translation>
    </message>
    <message>
        <source>the heights of %1 do not fill whole rows</source>
        <translation>kentän %1 korkeudet eivät täytä kokonaisia rivejä</translation>
    </message>
    <message>
        <source>the property %1 must be a finite number</source>
        <translation>ominaisuuden %1 on oltava äärellinen luku</translation>
    </message>
    <message>
        <source>a span must start on the first road of its route and end on the last</source>
        <translation>jakson on alettava reittinsä ensimmäiseltä tieltä ja päätyttävä viimeiselle</translation>
    </message>
    <message>
        <source>the prefab %1 cannot have another prefab as a part</source>
        <translation>prefabin %1 osana ei voi olla toista prefabia</translation>
    </message>
    <message>
        <source>%1 names %2, which does not exist</source>
        <translation>%1 viittaa tunnisteeseen %2, jota ei ole</translation>
    </message>
    <message>
        <source>the wrong kind of file: it does not have &quot;format&quot;: &quot;%1&quot;</source>
        <translation>väärä tiedostotyyppi: siitä puuttuu &quot;format&quot;: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>is from a newer Chicane. Update Chicane to open this file</source>
        <translation>on peräisin uudemmasta Chicanesta. Päivitä Chicane, jotta voit avata tiedoston</translation>
    </message>
    <message>
        <source>line %1: %2 %3</source>
        <translation>rivi %1: %2 %3</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>on annettu kahdesti</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>saa olla vain tekstiä lainausmerkeissä</translation>
    </message>
    <message>
        <source>must be a number from %1 to %2</source>
        <translation>saa olla vain luku, joka on vähintään %1 ja enintään %2</translation>
    </message>
    <message>
        <source>must be two numbers</source>
        <translation>saa olla vain kahden luvun pari</translation>
    </message>
    <message>
        <source>must be an id of letters and digits</source>
        <translation>saa olla vain kirjaimista ja numeroista koostuva tunniste</translation>
    </message>
    <message>
        <source>must be one of %1</source>
        <translation>saa olla vain jokin näistä: %1</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>saa olla vain luettelo</translation>
    </message>
    <message>
        <source>must hold numbers from %1 to %2</source>
        <translation>saa sisältää vain lukuja, jotka ovat vähintään %1 ja enintään %2</translation>
    </message>
    <message>
        <source>must be a time such as 2030-01-31T12:00:00Z</source>
        <translation>saa olla vain aika, kuten 2030-01-31T12:00:00Z</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Vähäinen</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Vakava</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Estävä</translation>
    </message>
    <message>
        <source>cannot be deleted: %1</source>
        <translation>ei voi poistaa: %1</translation>
    </message>
    <message>
        <source>has an entry, number %1, that is not [steps, throttle, brake, steer], [&quot;rewind&quot;, steps] or [&quot;edit&quot;]</source>
        <translation>sisältää alkion, numero %1, joka ei ole [askeleet, kaasu, jarru, ohjaus], [&quot;rewind&quot;, askeleet] eikä [&quot;edit&quot;]</translation>
    </message>
    <message>
        <source>last longer than the limit of four hours</source>
        <translation>ylittää neljän tunnin rajan</translation>
    </message>
    <message>
        <source>must have an edit for each project after the first</source>
        <translation>tarvitsee muokkauksen jokaista ensimmäisen jälkeistä projektia kohti</translation>
    </message>
    <message>
        <source>holds more than the limit of %1 edits</source>
        <translation>ylittää %1 muokkauksen rajan</translation>
    </message>
    <message>
        <source>holds one that cannot be read: %1</source>
        <translation>sisältää projektin, jota ei voi lukea: %1</translation>
    </message>
    <message>
        <source>holds one in which the stage has no road</source>
        <translation>sisältää projektin, jossa etapilla ei ole tietä</translation>
    </message>
    <message>
        <source>the replay has too many edits of a large project to be read again</source>
        <translation>uusinnassa on niin monta suuren projektin muokkausta, ettei sitä voisi enää lukea</translation>
    </message>
    <message>
        <source>the route breaks off at %1 m (east %2, north %3)</source>
        <translation>reitti katkeaa kohdassa %1 m (itä %2, pohjoinen %3)</translation>
    </message>
    <message>
        <source>the car stopped at %1 m (east %2, north %3)</source>
        <translation>auto pysähtyi kohtaan %1 m (itä %2, pohjoinen %3)</translation>
    </message>
    <message>
        <source>the stage has no road</source>
        <translation>etapilla ei ole tietä</translation>
    </message>
    <message>
        <source>the car could not keep to this way at a fork</source>
        <translation>auto ei pysynyt haaraumassa tällä reitillä</translation>
    </message>
    <message>
        <source>the route does not lead to this branch</source>
        <translation>reitti ei johda tähän reittihaaraan</translation>
    </message>
    <message>
        <source>it was driven on the stage %1, which is not in this project</source>
        <translation>se ajettiin etapilla %1, jota ei ole tässä projektissa</translation>
    </message>
    <message>
        <source>the stage %1 no longer has a road</source>
        <translation>etapilla %1 ei ole enää tietä</translation>
    </message>
    <message>
        <source>Draw road: click open ground, a road, or a road&apos;s end to go on from it</source>
        <translation>Piirrä tie: napsauta maata tai tietä, tai jatka tietä napsauttamalla sen päätä</translation>
    </message>
    <message>
        <source>Click to add a node · Roads in the way get crossings; Ctrl bridges them · Shift snaps to 15° · Escape or double-click ends</source>
        <translation>Lisää solmu napsauttamalla · Ylitettäviin teihin tulee risteys; Ctrl tekee sillan · Vaihto kohdistaa 15° välein · Esc tai kaksoisnapsautus lopettaa</translation>
    </message>
    <message>
        <source>Draw road</source>
        <translation>Piirrä tie</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Kuva</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Parallaksi</translation>
    </message>
    <message>
        <source>How fast it passes in a bend. 1 keeps to the compass; nearer things pass faster</source>
        <translation>Kuinka nopeasti se liukuu kaarteessa. 1 pysyy ilmansuunnassaan; lähempänä olevat liukuvat nopeammin</translation>
    </message>
    <message>
        <source>Waterline</source>
        <translation>Vesiraja</translation>
    </message>
    <message>
        <source>The share of the picture that is above the horizon. Highlights move on the rest</source>
        <translation>Horisontin yläpuolelle jäävä osuus kuvasta. Muulla osalla liikkuu heijastuksia</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Nosto</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Sävy</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Yö</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Valot</translation>
    </message>
    <message>
        <source>Street lamps, windows and vehicles&apos; lights</source>
        <translation>Katuvalot, ikkunat ja ajoneuvojen valot</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Tähdet</translation>
    </message>
    <message>
        <source>Line glow</source>
        <translation>Viivojen hehku</translation>
    </message>
    <message>
        <source>Ground lines</source>
        <translation>Maan viivat</translation>
    </message>
    <message>
        <source>Tilted lines that suggest hills</source>
        <translation>Vinoja viivoja, jotka luovat vaikutelman mäistä</translation>
    </message>
    <message>
        <source>Hue drift</source>
        <translation>Sävyn liukuma</translation>
    </message>
    <message>
        <source>Its bearing</source>
        <translation>Sen suunta</translation>
    </message>
    <message>
        <source>Its height</source>
        <translation>Sen korkeus</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Taivas</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>Utu</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Sumu</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Valo</translation>
    </message>
    <message>
        <source>Tints all that does not shine</source>
        <translation>Sävyttää kaiken, mikä ei loista itse</translation>
    </message>
    <message>
        <source>Ground tint</source>
        <translation>Maan sävy</translation>
    </message>
    <message>
        <source>Add a backdrop</source>
        <translation>Lisää taustakuva</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>Handling of %1</source>
        <translation>Ajo-ominaisuudet: %1</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Huippunopeus</translation>
    </message>
    <message>
        <source>Off the road</source>
        <translation>Maastossa</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Kiihtyvyys</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Jarrutus</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Ohjaus</translation>
    </message>
    <message>
        <source>Its fastest sideways speed</source>
        <translation>Suurin sivuttaisnopeus</translation>
    </message>
    <message>
        <source>Tyre grip</source>
        <translation>Renkaiden pito</translation>
    </message>
    <message>
        <source>Multiplies the road&apos;s grip</source>
        <translation>Kerroin tien pidolle</translation>
    </message>
    <message>
        <source>Measured: %1</source>
        <translation>Mitattu: %1</translation>
    </message>
    <message>
        <source>Measure: drag from one place to another; the ends snap to nodes and roads</source>
        <translation>Mittaa: vedä paikasta toiseen; päät kohdistuvat solmuihin ja teihin</translation>
    </message>
    <message>
        <source>%1 · rises %2 m</source>
        <translation>%1 · nousu %2 m</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Itä</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Pohjoinen</translation>
    </message>
    <message>
        <source>Eased</source>
        <translation>Siirtymäkaari</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Ympyränkaari</translation>
    </message>
    <message>
        <source>SAGE angled</source>
        <translation>SAGE, kulmikas</translation>
    </message>
    <message>
        <source>SAGE tight</source>
        <translation>SAGE, jyrkkä</translation>
    </message>
    <message>
        <source>SAGE broad</source>
        <translation>SAGE, loiva</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Kaarre</translation>
    </message>
    <message>
        <source>An eased bend tightens and opens smoothly; an arc has one radius; SAGE&apos;s have fixed sizes</source>
        <translation>Siirtymäkaari jyrkkenee ja loivenee pehmeästi; ympyränkaarella on yksi säde; SAGEn kaarteiden koot ovat kiinteät</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>Piirtotapa</translation>
    </message>
    <message>
        <source>Angled, for lack of room</source>
        <translation>Kulmikas, koska tila ei riitä</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Säde</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Pituus</translation>
    </message>
    <message>
        <source>0 makes a sharp angle</source>
        <translation>0 tekee terävän kulman</translation>
    </message>
    <message>
        <source>Squeezed to</source>
        <translation>Supistettuna</translation>
    </message>
    <message>
        <source>Fades out</source>
        <translation>Häivytys</translation>
    </message>
    <message>
        <source>Ends the road with its atlas&apos;s cap, which blends into a road of another type that it lies on</source>
        <translation>Päättää tien atlaksen päätyyn, joka sulautuu alla olevaan erityyppiseen tiehen</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>Solmu</numerusform>
            <numerusform>%n solmua</numerusform>
        </translation>
    </message>
    <message>
        <source>Bend, %1° right</source>
        <translation>Kaarre, %1° oikealle</translation>
    </message>
    <message>
        <source>Bend, %1° left</source>
        <translation>Kaarre, %1° vasemmalle</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Korkeus</translation>
    </message>
    <message>
        <source>Road width</source>
        <translation>Tien leveys</translation>
    </message>
    <message>
        <source>The width at this node; 0 goes back to the road type&apos;s</source>
        <translation>Leveys tässä solmussa; 0 palauttaa tietyypin leveyden</translation>
    </message>
    <message>
        <source>Place %1: click beside a road, and it will follow that road · Pick another in the library · Escape ends</source>
        <translation>Sijoita %1: napsauta tien viereen, niin se seuraa tietä · Valitse toinen kirjastosta · Esc lopettaa</translation>
    </message>
    <message>
        <source>Place object</source>
        <translation>Sijoita kohde</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Siirrä</translation>
    </message>
    <message>
        <source>Move reference image</source>
        <translation>Siirrä mallikuvaa</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>North · perspective %1</source>
        <translation>Pohjoinen · perspektiivi %1</translation>
    </message>
    <message>
        <source>%1 m · %2°</source>
        <translation>%1 m · %2°</translation>
    </message>
    <message>
        <source>Patch, %1 arms</source>
        <translation>Paikkaus, %1 haaraa</translation>
    </message>
    <message>
        <source>%1 crossing</source>
        <translation>%1-risteys</translation>
    </message>
    <message>
        <source>%1. Usually %2 %3</source>
        <translation>%1. Tavallisesti %2 %3</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Sääntö: %1</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Tarkistetaan</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekti</translation>
    </message>
    <message>
        <source>As SAGE</source>
        <translation>Kuten SAGE</translation>
    </message>
    <message>
        <source>Shows only what SAGE would build: its own bends and crossings, and no patches or verges</source>
        <translation>Näyttää vain sen, minkä SAGE rakentaisi: sen omat kaarteet ja risteykset ilman paikkauksia ja pientareita</translation>
    </message>
    <message>
        <source>Reference image</source>
        <translation>Mallikuva</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Suunta</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Peittävyys</translation>
    </message>
    <message>
        <source>Height grid</source>
        <translation>Korkeusruudukko</translation>
    </message>
    <message>
        <source>West edge</source>
        <translation>Länsireuna</translation>
    </message>
    <message>
        <source>South edge</source>
        <translation>Eteläreuna</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Korkeusero</translation>
    </message>
    <message>
        <source>From its lowest point to its highest</source>
        <translation>Matalimmasta kohdasta korkeimpaan</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Etäisyys</translation>
    </message>
    <message numerus="yes">
        <source>%n road(s)</source>
        <translation>
            <numerusform>Tie</numerusform>
            <numerusform>%n tietä</numerusform>
        </translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tyyppi</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Silta</translation>
    </message>
    <message>
        <source>It stands on piers, and the ground does not rise to meet it</source>
        <translation>Tie on pilarien varassa, eikä maa nouse sen tasolle</translation>
    </message>
    <message>
        <source>Height point</source>
        <translation>Korkeuspiste</translation>
    </message>
    <message>
        <source>Width point</source>
        <translation>Leveyspiste</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>Kohde</numerusform>
            <numerusform>%n kohdetta</numerusform>
        </translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Sivumitta</translation>
    </message>
    <message>
        <source>From the centre line, positive to the right</source>
        <translation>Keskiviivasta, positiivinen oikealle</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Mittakaava</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Peilattu</translation>
    </message>
    <message>
        <source>Above ground</source>
        <translation>Korkeus maasta</translation>
    </message>
    <message>
        <source>Solid width</source>
        <translation>Törmäysleveys</translation>
    </message>
    <message>
        <source>The width that cars hit. At 0 they pass through</source>
        <translation>Leveys, johon autot törmäävät. Arvolla 0 ne ajavat läpi</translation>
    </message>
    <message>
        <source>Add roundabout</source>
        <translation>Lisää kiertoliittymä</translation>
    </message>
    <message>
        <source>Roundabout: click a crossing, a road or open ground, or drag from there to set its radius</source>
        <translation>Kiertoliittymä: napsauta risteystä, tietä tai maata, tai aseta säde vetämällä siitä</translation>
    </message>
    <message>
        <source>Radius %1 m</source>
        <translation>Säde %1 m</translation>
    </message>
    <message>
        <source>Click the next waypoint · Come back to the first to close the loop · Escape or double-click ends</source>
        <translation>Napsauta seuraavaa reittipistettä · Sulje lenkki palaamalla ensimmäiseen · Esc tai kaksoisnapsautus lopettaa</translation>
    </message>
    <message>
        <source>Route: click a node to begin a new stage there, or this stage&apos;s last node to go on from it</source>
        <translation>Reitti: aloita uusi etappi napsauttamalla solmua, tai jatka tätä etappia napsauttamalla sen viimeistä solmua</translation>
    </message>
    <message>
        <source>Click waypoints along the other way · End on the stage to rejoin it · Escape or double-click ends</source>
        <translation>Napsauta toisen reittihaaran reittipisteitä · Palaa etapille lopettamalla sille · Esc tai kaksoisnapsautus lopettaa</translation>
    </message>
    <message>
        <source>Fork: click a crossing that the stage passes; the driver will choose there by steering</source>
        <translation>Haarauma: napsauta etapin varrella olevaa risteystä; kuljettaja valitsee siinä reitin ohjaamalla</translation>
    </message>
    <message>
        <source>Fork stage</source>
        <translation>Haaroita etappi</translation>
    </message>
    <message>
        <source>Route stage</source>
        <translation>Reititä etappi</translation>
    </message>
    <message>
        <source>There is no way there, short of turning round or going against a one-way road</source>
        <translation>Sinne ei pääse kääntymättä ympäri tai ajamatta yksisuuntaista väärään suuntaan</translation>
    </message>
    <message>
        <source>Drag to size the bend</source>
        <translation>Muuta kaarteen kokoa vetämällä</translation>
    </message>
    <message>
        <source>Drag along the roads</source>
        <translation>Vedä teitä pitkin</translation>
    </message>
    <message>
        <source>Drag the camera along the stage</source>
        <translation>Vedä kameraa etappia pitkin</translation>
    </message>
    <message>
        <source>Click to select the road and move the camera here · Double-click to insert a node</source>
        <translation>Napsautus valitsee tien ja siirtää kameran tähän · Kaksoisnapsautus lisää solmun</translation>
    </message>
    <message>
        <source>Drag to move · Shift snaps to 15° · A road&apos;s end joins what it is dropped on, unless Ctrl is held</source>
        <translation>Siirrä vetämällä · Vaihto kohdistaa 15° välein · Tien pää liittyy siihen, mihin sen pudotat, ellei Ctrl ole pohjassa</translation>
    </message>
    <message>
        <source>Select: click, or drag a box · Shift adds · Right or middle button pans · Wheel zooms</source>
        <translation>Valitse: napsauta tai vedä laatikko · Vaihto lisää · Oikea tai keskipainike panoroi · Rulla zoomaa</translation>
    </message>
    <message>
        <source>Insert node</source>
        <translation>Lisää solmu</translation>
    </message>
    <message>
        <source>A property needs a name</source>
        <translation>Ominaisuus tarvitsee nimen</translation>
    </message>
    <message>
        <source>There is a property %1 already</source>
        <translation>Ominaisuus %1 on jo olemassa</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>Add a type</source>
        <translation>Lisää tyyppi</translation>
    </message>
    <message>
        <source>None: in every stage</source>
        <translation>Ei mitään: kaikilla etapeilla</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Taso</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Ominaisuudet</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Ominaisuus</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Arvo</translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation>Lisää ominaisuus</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Teksti</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Luku</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Kyllä tai ei</translation>
    </message>
    <message>
        <source>Size bend</source>
        <translation>Muuta kaarteen kokoa</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Alku</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Loppu</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Puoli</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Oikea</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Vasen</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Molemmat</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Väli</translation>
    </message>
    <message>
        <source>Alleys</source>
        <translation>Kujat</translation>
    </message>
    <message>
        <source>Lights every</source>
        <translation>Valojen väli</translation>
    </message>
    <message>
        <source>From the edge</source>
        <translation>Reunasta</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Vyöhyke</translation>
    </message>
    <message>
        <source>Radius below</source>
        <translation>Säde alle</translation>
    </message>
    <message>
        <source>Blend over</source>
        <translation>Siirtymä</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Seinät</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Tekstuuri</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Katto</translation>
    </message>
    <message>
        <source>Shore</source>
        <translation>Ranta</translation>
    </message>
    <message>
        <source>Mouths</source>
        <translation>Suuaukot</translation>
    </message>
    <message>
        <source>None leaves a bare tube with no hill over it, for a tunnel under other roads</source>
        <translation>Ei mitään jättää paljaan putken ilman mäkeä; se sopii tunneliin muiden teiden alla</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Kohteet</translation>
    </message>
    <message>
        <source>Least scale</source>
        <translation>Pienin koko</translation>
    </message>
    <message>
        <source>Most scale</source>
        <translation>Suurin koko</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Siemenluku</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Polttoväli</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>The camera eases to these by the marker, and keeps them until the next key</source>
        <translation>Kamera liukuu näihin arvoihin merkkiin mennessä ja pitää ne seuraavaan avaimeen asti</translation>
    </message>
    <message>
        <source>Horizon down</source>
        <translation>Horisontti alas</translation>
    </message>
    <message>
        <source>Portrait only</source>
        <translation>Vain pysty</translation>
    </message>
    <message>
        <source>It applies only to frames that are taller than they are wide</source>
        <translation>Koskee vain kehyksiä, joiden korkeus on leveyttä suurempi</translation>
    </message>
    <message numerus="yes">
        <source>%n span(s)</source>
        <translation>
            <numerusform>Jakso</numerusform>
            <numerusform>%n jaksoa</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind of marker</source>
        <translation>Merkkilaji</translation>
    </message>
    <message>
        <source>Kind of span</source>
        <translation>Jaksolaji</translation>
    </message>
    <message>
        <source>Whether this stage shows the layer</source>
        <translation>Näkyykö taso tällä etapilla</translation>
    </message>
    <message>
        <source>Move span</source>
        <translation>Siirrä jaksoa</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Lisää %1</translation>
    </message>
    <message>
        <source>%1: click on a road, or in the lanes under the profile · Escape ends</source>
        <translation>%1: napsauta tietä tai profiilin alla olevia raitoja · Esc lopettaa</translation>
    </message>
    <message>
        <source>%1: drag along a road or in the lanes under the profile · Double-click it in the library for the whole stage</source>
        <translation>%1: vedä tietä tai profiilin alla olevia raitoja pitkin · Kaksoisnapsautus kirjastossa kattaa koko etapin</translation>
    </message>
    <message>
        <source>Layers shown</source>
        <translation>Näkyvät tasot</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Liikenne</translation>
    </message>
    <message>
        <source>In each km</source>
        <translation>Kilometrillä</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Nopeus</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/h</translation>
    </message>
    <message>
        <source>Oncoming</source>
        <translation>Vastaantulijat</translation>
    </message>
    <message>
        <source>The share that comes the other way, where the road has a lane for it</source>
        <translation>Vastaan tulevien osuus siellä, missä tiellä on niille kaista</translation>
    </message>
    <message>
        <source>Keeps left</source>
        <translation>Ajaa vasemmalla</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Ajoneuvot</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Use a preset</source>
        <translation>Käytä esiasetusta</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Takaa</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Puskuri</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Korkea</translation>
    </message>
    <message>
        <source>Long lens</source>
        <translation>Teleobjektiivi</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Lentävä</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seuranta</translation>
    </message>
    <message>
        <source>How much of the car&apos;s sideways movement the camera takes on</source>
        <translation>Kuinka paljon kamera myötäilee auton sivuttaisliikettä</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Suuntaus</translation>
    </message>
    <message>
        <source>How far it turns from the road&apos;s heading to where the road vanishes</source>
        <translation>Kuinka paljon se kääntyy tien suunnasta kohti tien katoamispistettä</translation>
    </message>
    <message>
        <source>Shows the car</source>
        <translation>Auto näkyy</translation>
    </message>
    <message>
        <source>A flying camera&apos;s motion, which shows while you drive</source>
        <translation>Lentävän kameran liike, joka näkyy ajaessa</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Huojunta</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Keinunta</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Kallistus</translation>
    </message>
    <message>
        <source>Barrel roll</source>
        <translation>Vaakakierre</translation>
    </message>
    <message>
        <source>One full turn in the last tenth of the stage</source>
        <translation>Yksi täysi kierros etapin viimeisellä kymmenyksellä</translation>
    </message>
    <message>
        <source>Draw distance</source>
        <translation>Piirtoetäisyys</translation>
    </message>
    <message>
        <source>Strip length</source>
        <translation>Siivun pituus</translation>
    </message>
    <message>
        <source>Near limit</source>
        <translation>Lähiraja</translation>
    </message>
    <message>
        <source>Pixel ratio</source>
        <translation>Pikselisuhde</translation>
    </message>
    <message>
        <source>In a device frame the picture is drawn at no more than this, and scaled up</source>
        <translation>Laitekehyksessä kuva piirretään enintään tällä suhteella ja suurennetaan</translation>
    </message>
    <message>
        <source>In pixels of a picture 600 high; shorter is wider and feels faster</source>
        <translation>Pikseleinä kuvassa, jonka korkeus on 600; lyhyempi on laajempi ja tuntuu nopeammalta</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horisontti</translation>
    </message>
    <message>
        <source>Its row in a picture 600 high; it can also be dragged in the preview</source>
        <translation>Sen rivi kuvassa, jonka korkeus on 600; sitä voi myös vetää esikatselussa</translation>
    </message>
    <message>
        <source>Camera height</source>
        <translation>Kameran korkeus</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etappi</translation>
    </message>
    <message>
        <source>At its end</source>
        <translation>Lopussa</translation>
    </message>
    <message>
        <source>Closed loop</source>
        <translation>Suljettu lenkki</translation>
    </message>
    <message>
        <source>Wrap to the start</source>
        <translation>Palaa alkuun</translation>
    </message>
    <message>
        <source>A wrapping stage restarts without closing on the plan, as most arcade laps do</source>
        <translation>Alkuun palaava etappi alkaa uudelleen sulkeutumatta tasokuvassa, kuten useimmat arcade-radat</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pelaaja</translation>
    </message>
    <message>
        <source>The stage is broken here</source>
        <translation>Etappi katkeaa tässä</translation>
    </message>
    <message>
        <source>Wraps to the start</source>
        <translation>Palaa alkuun</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Kierrä</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Drag the round handle to rotate (Shift snaps to 15°) and the diamond to scale · The Edit menu mirrors</source>
        <translation>Kierrä pyöreästä kahvasta (Vaihto kohdistaa 15° välein) ja skaalaa vinoneliöstä · Peilaus on Muokkaa-valikossa</translation>
    </message>
    <message>
        <source>Rotate and scale: first select something, by clicking or with a box</source>
        <translation>Kierrä ja skaalaa: valitse ensin jotakin napsauttamalla tai laatikolla</translation>
    </message>
    <message>
        <source>Lit windows</source>
        <translation>Ikkunoiden valot</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Syvyys</translation>
    </message>
    <message>
        <source>Anchor across</source>
        <translation>Ankkuri X</translation>
    </message>
    <message>
        <source>The point that stands on the ground, as a share of the picture from its left</source>
        <translation>Maata koskettava piste osuutena kuvasta sen vasemmasta reunasta</translation>
    </message>
    <message>
        <source>Anchor down</source>
        <translation>Ankkuri Y</translation>
    </message>
    <message>
        <source>Faces the road</source>
        <translation>Tielle päin</translation>
    </message>
    <message>
        <source>It is drawn for the right of the road, and mirrored on the left</source>
        <translation>Se on piirretty tien oikealle puolelle ja peilataan vasemmalla</translation>
    </message>
    <message>
        <source>Make it a vehicle</source>
        <translation>Tee siitä ajoneuvo</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Ajoneuvo</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>Asennot</translation>
    </message>
    <message>
        <source>Side by side in the sprite, from turning left to turning right</source>
        <translation>Rinnakkain spritessä vasemmalle kääntyvästä oikealle kääntyvään</translation>
    </message>
    <message>
        <source>From in front</source>
        <translation>Edestä</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Vauhti</translation>
    </message>
    <message>
        <source>Its share of the traffic&apos;s speed</source>
        <translation>Sen nopeus suhteessa muuhun liikenteeseen</translation>
    </message>
    <message>
        <source>Any colour</source>
        <translation>Satunnainen väri</translation>
    </message>
    <message>
        <source>Each one in traffic gets a colour of its own</source>
        <translation>Jokainen saa liikenteessä oman värinsä</translation>
    </message>
    <message>
        <source>Light %1</source>
        <translation>Valo %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Laji</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Tasainen</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>Katuvalo</translation>
    </message>
    <message>
        <source>Tail light</source>
        <translation>Takavalo</translation>
    </message>
    <message>
        <source>Headlight</source>
        <translation>Ajovalo</translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation>Suuntavilkku</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Vilkkumajakka</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Hehku</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Vaakasuunta</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Pystysuunta</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Osa %1</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Oikealle</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Eteenpäin</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>Lisää osa</translation>
    </message>
    <message>
        <source>Road type</source>
        <translation>Tietyyppi</translation>
    </message>
    <message>
        <source>Filtering</source>
        <translation>Suodatus</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Pehmeä</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Lähin</translation>
    </message>
    <message>
        <source>Nearest keeps the hard edges of pixel art, on the road and its verges</source>
        <translation>Lähin säilyttää pikseligrafiikan terävät reunat tiellä ja pientareilla</translation>
    </message>
    <message>
        <source>SAGE&apos;s RoadWidth: the length that a quarter of the atlas spans</source>
        <translation>SAGEn RoadWidth: pituus, jonka neljännes atlaksesta kattaa</translation>
    </message>
    <message>
        <source>SAGE&apos;s RoadWidthInTexture: the road is drawn this many widths wide</source>
        <translation>SAGEn RoadWidthInTexture: tie piirretään näin monen leveyden levyisenä</translation>
    </message>
    <message>
        <source>Drawn width</source>
        <translation>Piirtoleveys</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Pito</translation>
    </message>
    <message>
        <source>Lanes forward</source>
        <translation>Menokaistat</translation>
    </message>
    <message>
        <source>Lanes back</source>
        <translation>Tulokaistat</translation>
    </message>
    <message>
        <source>Object type</source>
        <translation>Kohdetyyppi</translation>
    </message>
    <message>
        <source>Add a light</source>
        <translation>Lisää valo</translation>
    </message>
    <message>
        <source>A name cannot be empty</source>
        <translation>Nimi ei voi olla tyhjä</translation>
    </message>
    <message>
        <source>The name %1 is taken</source>
        <translation>Nimi %1 on jo käytössä</translation>
    </message>
    <message>
        <source>Select some roads or objects to copy</source>
        <translation>Valitse kopioitavia teitä tai kohteita</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Liitä</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that was copied in Chicane</source>
        <translation>Leikepöydällä ei ole mitään Chicanessa kopioitua</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Monista</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Leikkaa</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopioi</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Kumoa: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Kumoa</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Tee uudelleen: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Tee uudelleen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Valitse kaikki</translation>
    </message>
    <message>
        <source>Cancel or deselect</source>
        <translation>Peru tai poista valinta</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Uusi</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Avaa…</translation>
    </message>
    <message>
        <source>Open the coast sample</source>
        <translation>Avaa rannikkoesimerkki</translation>
    </message>
    <message>
        <source>Open the town sample</source>
        <translation>Avaa kaupunkiesimerkki</translation>
    </message>
    <message>
        <source>Open the night highway sample</source>
        <translation>Avaa öisen moottoritien esimerkki</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Tallenna</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Tallenna nimellä…</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Export again</source>
        <translation>Vie uudelleen</translation>
    </message>
    <message>
        <source>Run your game</source>
        <translation>Käynnistä pelisi</translation>
    </message>
    <message>
        <source>Exports and your game…</source>
        <translation>Viennit ja pelisi…</translation>
    </message>
    <message>
        <source>SAGE game files…</source>
        <translation>SAGE-pelitiedostot…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Lopeta</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Jaa</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Liitä yhteen</translation>
    </message>
    <message>
        <source>Merge nodes</source>
        <translation>Yhdistä solmut</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Irrota</translation>
    </message>
    <message>
        <source>Reverse roads</source>
        <translation>Käännä teiden suunta</translation>
    </message>
    <message>
        <source>Rotate a quarter turn</source>
        <translation>Kierrä neljänneskierros</translation>
    </message>
    <message>
        <source>Mirror east and west</source>
        <translation>Peilaa itä ja länsi</translation>
    </message>
    <message>
        <source>Mirror north and south</source>
        <translation>Peilaa pohjoinen ja etelä</translation>
    </message>
    <message>
        <source>The image was not added</source>
        <translation>Kuvaa ei lisätty</translation>
    </message>
    <message>
        <source>Add object type</source>
        <translation>Lisää kohdetyyppi</translation>
    </message>
    <message>
        <source>Add road type</source>
        <translation>Lisää tietyyppi</translation>
    </message>
    <message>
        <source>Add reference image</source>
        <translation>Lisää mallikuva</translation>
    </message>
    <message>
        <source>Add height grid</source>
        <translation>Lisää korkeusruudukko</translation>
    </message>
    <message>
        <source>New road type</source>
        <translation>Uusi tietyyppi</translation>
    </message>
    <message>
        <source>New object type from an image…</source>
        <translation>Uusi kohdetyyppi kuvasta…</translation>
    </message>
    <message>
        <source>Reference image to trace…</source>
        <translation>Mallikuva piirtämisen pohjaksi…</translation>
    </message>
    <message>
        <source>Remove the reference image</source>
        <translation>Poista mallikuva</translation>
    </message>
    <message>
        <source>Height grid from a grey image…</source>
        <translation>Korkeusruudukko harmaasävykuvasta…</translation>
    </message>
    <message>
        <source>Remove the height grid</source>
        <translation>Poista korkeusruudukko</translation>
    </message>
    <message>
        <source>As SAGE draws it</source>
        <translation>Kuten SAGE sen piirtää</translation>
    </message>
    <message>
        <source>Make prefab</source>
        <translation>Tee prefab</translation>
    </message>
    <message>
        <source>New layer</source>
        <translation>Uusi taso</translation>
    </message>
    <message>
        <source>New kind</source>
        <translation>Uusi laji</translation>
    </message>
    <message>
        <source>New environment</source>
        <translation>Uusi ympäristö</translation>
    </message>
    <message>
        <source>%1 ahead of the camera</source>
        <translation>%1 kameran eteen</translation>
    </message>
    <message>
        <source>%1 along the whole stage</source>
        <translation>%1 koko etapille</translation>
    </message>
    <message>
        <source>Turn rules into objects</source>
        <translation>Muuta säännöt kohteiksi</translation>
    </message>
    <message>
        <source>Turn into objects</source>
        <translation>Muuta kohteiksi</translation>
    </message>
    <message>
        <source>Group into a prefab</source>
        <translation>Ryhmitä prefabiksi</translation>
    </message>
    <message>
        <source>Unpack prefabs</source>
        <translation>Pura prefabit</translation>
    </message>
    <message>
        <source>New layer, with the selection</source>
        <translation>Uusi taso valinnasta</translation>
    </message>
    <message>
        <source>New environment for this stage</source>
        <translation>Uusi ympäristö tälle etapille</translation>
    </message>
    <message>
        <source>New kind of span</source>
        <translation>Uusi jaksolaji</translation>
    </message>
    <message>
        <source>New kind of marker</source>
        <translation>Uusi merkkilaji</translation>
    </message>
    <message>
        <source>Generate a highway…</source>
        <translation>Luo moottoritie…</translation>
    </message>
    <message>
        <source>Generate a circuit…</source>
        <translation>Luo kilparata…</translation>
    </message>
    <message>
        <source>New stage</source>
        <translation>Uusi etappi</translation>
    </message>
    <message>
        <source>Duplicate stage</source>
        <translation>Monista etappi</translation>
    </message>
    <message>
        <source>Mend stage</source>
        <translation>Korjaa etappi</translation>
    </message>
    <message>
        <source>Not all of it could be mended: draw a road across the gap, or delete the fork</source>
        <translation>Kaikkea ei voitu korjata: piirrä tie katkoksen yli tai poista haarauma</translation>
    </message>
    <message>
        <source>Delete fork</source>
        <translation>Poista haarauma</translation>
    </message>
    <message>
        <source>Add bend</source>
        <translation>Lisää kaarre</translation>
    </message>
    <message>
        <source>Stop driving</source>
        <translation>Lopeta ajaminen</translation>
    </message>
    <message>
        <source>Drive from here</source>
        <translation>Aja tästä</translation>
    </message>
    <message>
        <source>Camera to the start</source>
        <translation>Kamera lähtöön</translation>
    </message>
    <message>
        <source>Camera back</source>
        <translation>Kamera taaksepäin</translation>
    </message>
    <message>
        <source>Camera forward</source>
        <translation>Kamera eteenpäin</translation>
    </message>
    <message>
        <source>Reverse stage</source>
        <translation>Käännä etapin suunta</translation>
    </message>
    <message>
        <source>Start the loop at the camera</source>
        <translation>Aloita lenkki kameran kohdalta</translation>
    </message>
    <message>
        <source>Move start line</source>
        <translation>Siirrä lähtöviivaa</translation>
    </message>
    <message>
        <source>Mend by the shortest way</source>
        <translation>Korjaa lyhintä reittiä</translation>
    </message>
    <message>
        <source>Delete the fork that is taken</source>
        <translation>Poista valittu haarauma</translation>
    </message>
    <message>
        <source>Delete stage, keeping its roads</source>
        <translation>Poista etappi, säilytä sen tiet</translation>
    </message>
    <message>
        <source>Delete stage</source>
        <translation>Poista etappi</translation>
    </message>
    <message>
        <source>Add a bend at the end</source>
        <translation>Lisää kaarre loppuun</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Valitse ja siirrä</translation>
    </message>
    <message>
        <source>Rotate and scale</source>
        <translation>Kierrä ja skaalaa</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Kiertoliittymä</translation>
    </message>
    <message>
        <source>Place objects</source>
        <translation>Sijoita kohteita</translation>
    </message>
    <message>
        <source>Lay rules and spans</source>
        <translation>Aseta sääntöjä ja jaksoja</translation>
    </message>
    <message>
        <source>Route a stage</source>
        <translation>Reititä etappi</translation>
    </message>
    <message>
        <source>Fork the stage</source>
        <translation>Haaroita etappi</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mittaa</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>Kohdista ruudukkoon</translation>
    </message>
    <message>
        <source>Snap to 15°</source>
        <translation>Kohdista 15° välein</translation>
    </message>
    <message>
        <source>Fit everything</source>
        <translation>Sovita kaikki näkyviin</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Lähennä</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Loitonna</translation>
    </message>
    <message>
        <source>Isometric view</source>
        <translation>Isometrinen näkymä</translation>
    </message>
    <message>
        <source>Turn the view left</source>
        <translation>Kierrä näkymää vasemmalle</translation>
    </message>
    <message>
        <source>Turn the view right</source>
        <translation>Kierrä näkymää oikealle</translation>
    </message>
    <message>
        <source>Less perspective</source>
        <translation>Vähemmän perspektiiviä</translation>
    </message>
    <message>
        <source>More perspective</source>
        <translation>Enemmän perspektiiviä</translation>
    </message>
    <message>
        <source>Fill the pane</source>
        <translation>Täytä paneeli</translation>
    </message>
    <message>
        <source>16:9</source>
        <translation>16:9</translation>
    </message>
    <message>
        <source>4:3</source>
        <translation>4:3</translation>
    </message>
    <message>
        <source>Phone, portrait</source>
        <translation>Puhelin, pysty</translation>
    </message>
    <message>
        <source>Phone, landscape</source>
        <translation>Puhelin, vaaka</translation>
    </message>
    <message>
        <source>Retro resolution</source>
        <translation>Retroresoluutio</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>Näytä ruudukko</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Rautalankamalli</translation>
    </message>
    <message>
        <source>True projection</source>
        <translation>Aito projektio</translation>
    </message>
    <message>
        <source>Large preview</source>
        <translation>Suuri esikatselu</translation>
    </message>
    <message>
        <source>Show nodes</source>
        <translation>Näytä solmut</translation>
    </message>
    <message>
        <source>Lock nodes</source>
        <translation>Lukitse solmut</translation>
    </message>
    <message>
        <source>Show roads</source>
        <translation>Näytä tiet</translation>
    </message>
    <message>
        <source>Lock roads</source>
        <translation>Lukitse tiet</translation>
    </message>
    <message>
        <source>Show objects</source>
        <translation>Näytä kohteet</translation>
    </message>
    <message>
        <source>Lock objects</source>
        <translation>Lukitse kohteet</translation>
    </message>
    <message>
        <source>Show buildings</source>
        <translation>Näytä rakennukset</translation>
    </message>
    <message>
        <source>Lock buildings</source>
        <translation>Lukitse rakennukset</translation>
    </message>
    <message>
        <source>Show span handles</source>
        <translation>Näytä jaksojen kahvat</translation>
    </message>
    <message>
        <source>Lock span handles</source>
        <translation>Lukitse jaksojen kahvat</translation>
    </message>
    <message>
        <source>Show the reference image</source>
        <translation>Näytä mallikuva</translation>
    </message>
    <message>
        <source>Lock the reference image</source>
        <translation>Lukitse mallikuva</translation>
    </message>
    <message>
        <source>Export a template</source>
        <translation>Vie mallipohja</translation>
    </message>
    <message>
        <source>%1 image (*.%2)</source>
        <translation>%1-kuva (*.%2)</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Viety: %1</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Mitään ei viety</translation>
    </message>
    <message>
        <source>Save a copy to paint on</source>
        <translation>Tallenna kopio maalattavaksi</translation>
    </message>
    <message>
        <source>The image was not copied</source>
        <translation>Kuvaa ei kopioitu</translation>
    </message>
    <message>
        <source>From an image…</source>
        <translation>Kuvasta…</translation>
    </message>
    <message>
        <source>Use another image…</source>
        <translation>Käytä toista kuvaa…</translation>
    </message>
    <message>
        <source>Use a copy, to paint on…</source>
        <translation>Käytä maalattavaa kopiota…</translation>
    </message>
    <message>
        <source>Select what uses it</source>
        <translation>Valitse sen käyttökohteet</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Suunnittelu</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Grafiikka</translation>
    </message>
    <message>
        <source>Paint an atlas from settings</source>
        <translation>Maalaa atlas asetusten mukaan</translation>
    </message>
    <message>
        <source>Export a template as %1…</source>
        <translation>Vie mallipohja %1-muodossa…</translation>
    </message>
    <message>
        <source>Keep this version to compare with</source>
        <translation>Säilytä tämä versio vertailuun</translation>
    </message>
    <message>
        <source>Stop or go</source>
        <translation>Pysäytä tai jatka</translation>
    </message>
    <message>
        <source>Link a library…</source>
        <translation>Linkitä kirjasto…</translation>
    </message>
    <message>
        <source>Collect assets</source>
        <translation>Kerää resurssit</translation>
    </message>
    <message>
        <source>project</source>
        <translation>projekti</translation>
    </message>
    <message>
        <source>%1 at %2 m (%3)</source>
        <translation>%1 kohdassa %2 m (%3)</translation>
    </message>
    <message>
        <source>... and %1 more [%2], which --all lists</source>
        <translation>... ja %1 muuta [%2], jotka --all luettelee</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2. Waived: %3.</source>
        <translation>Virheitä: %1. Varoituksia: %2. Ohitettuja: %3.</translation>
    </message>
    <message>
        <source>Lists a project&apos;s problems, and fails if any is an error.</source>
        <translation>Luettelee projektin ongelmat ja epäonnistuu, jos jokin niistä on virhe.</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Tulostaa JSONia.</translation>
    </message>
    <message>
        <source>Lists every warning, and not only the first 10 of each rule.</source>
        <translation>Luettelee kaikki varoitukset eikä vain kunkin säännön 10 ensimmäistä.</translation>
    </message>
    <message>
        <source>Fails on warnings too.</source>
        <translation>Epäonnistuu myös varoituksista.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Näyttää tämän ohjeen.</translation>
    </message>
    <message>
        <source>%1 See &quot;%2 --help&quot;</source>
        <translation>%1 Katso &quot;%2 --help&quot;</translation>
    </message>
    <message>
        <source>Usage: %1 [options]
%2
%3</source>
        <translation>Käyttö: %1 [valitsimet]
%2
%3</translation>
    </message>
    <message>
        <source>usage: %1 [options]</source>
        <translation>käyttö: %1 [valitsimet]</translation>
    </message>
    <message>
        <source>--%1 is %2, but must be %3</source>
        <translation>--%1 on %2, mutta sen on oltava %3</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>luku, joka on vähintään %1 ja enintään %2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>kokonaisluku</translation>
    </message>
    <message>
        <source>a size such as 900x600, up to %1 a side</source>
        <translation>koko, kuten 900x600, jonka sivu on enintään %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>jokin näistä: %1</translation>
    </message>
    <message>
        <source>no such file or folder, for --%1</source>
        <translation>valitsimelle --%1 annettua tiedostoa tai kansiota ei ole</translation>
    </message>
    <message>
        <source>given only once</source>
        <translation>annettu vain kerran</translation>
    </message>
    <message>
        <source>the name of a stage (%1)</source>
        <translation>etapin nimi (%1)</translation>
    </message>
    <message>
        <source>no such command: %1. See &quot;%2 --help&quot;</source>
        <translation>tuntematon komento: %1. Katso &quot;%2 --help&quot;</translation>
    </message>
    <message>
        <source>the output cannot be written</source>
        <translation>tulostetta ei voi kirjoittaa</translation>
    </message>
    <message>
        <source>Takes road types from this Roads.ini.</source>
        <translation>Ottaa tietyypit tästä Roads.ini-tiedostosta.</translation>
    </message>
    <message>
        <source>Looks for road textures in this folder.</source>
        <translation>Etsii teiden tekstuureja tästä kansiosta.</translation>
    </message>
    <message>
        <source>Looks for both in this game or mod folder. Repeat it; the first wins.</source>
        <translation>Etsii molempia tästä peli- tai modikansiosta. Voi toistaa; ensimmäinen voittaa.</translation>
    </message>
    <message>
        <source>How far a real road may be from its points. Default: 2, or less for a narrow one.</source>
        <translation>Kuinka kaukana todellinen tie saa olla pisteistään. Oletus: 2, kapealla tiellä vähemmän.</translation>
    </message>
    <message>
        <source>Multiplies the size of a real road. Default: 1.</source>
        <translation>Kertoo todellisen tien koon. Oletus: 1.</translation>
    </message>
    <message>
        <source>Joins the parts of a real road into one stage.</source>
        <translation>Liittää todellisen tien osat yhdeksi etapiksi.</translation>
    </message>
    <message>
        <source>Closes a real road whose ends are this near. Default: 25.</source>
        <translation>Sulkee todellisen tien, jonka päät ovat näin lähekkäin. Oletus: 25.</translation>
    </message>
    <message>
        <source>its extension names no format; give --format with one of %1</source>
        <translation>pääte ei vastaa mitään muotoa; anna --format ja jokin näistä: %1</translation>
    </message>
    <message>
        <source>One of %1. Default: by OUT&apos;s extension.</source>
        <translation>Jokin näistä: %1. Oletus: OUT-tiedoston päätteen mukaan.</translation>
    </message>
    <message>
        <source>Writes a JUnit XML report too.</source>
        <translation>Kirjoittaa myös JUnit XML -raportin.</translation>
    </message>
    <message>
        <source>the report would replace the file that it is about</source>
        <translation>raportti korvaisi tiedoston, jota se koskee</translation>
    </message>
    <message>
        <source>Usage: chicane [FILE]           Opens the editor; with no file, on a sample.
                                It takes the same options for reading as convert.
       chicane COMMAND --help   Lists a command&apos;s options.

Commands:
</source>
        <translation>Käyttö: chicane [FILE]           Avaa editorin; ilman tiedostoa avaa esimerkin.
                                 Lukemisen valitsimet ovat samat kuin convert-komennolla.
        chicane COMMAND --help   Luettelee komennon valitsimet.

Komennot:
</translation>
    </message>
    <message>
        <source>there is no display to open the editor on. See &quot;chicane --help&quot; for commands that need none</source>
        <translation>editorille ei ole näyttöä. &quot;chicane --help&quot; luettelee komennot, jotka eivät tarvitse sitä</translation>
    </message>
    <message>
        <source>the window cannot be opened</source>
        <translation>ikkunaa ei voi avata</translation>
    </message>
    <message>
        <source>this is the input, and writing over it would lose some of it; give another OUT</source>
        <translation>tämä on syötetiedosto, ja sen korvaaminen hävittäisi osan siitä; anna toinen OUT</translation>
    </message>
    <message>
        <source>Writes a file in another format.</source>
        <translation>Kirjoittaa tiedoston toiseen muotoon.</translation>
    </message>
    <message>
        <source>The stage to write, for formats that hold one. Default: the first.</source>
        <translation>Kirjoitettava etappi muodoille, joihin mahtuu yksi. Oletus: ensimmäinen.</translation>
    </message>
    <message>
        <source>cannot generate %1; the choices are: highway, circuit, town</source>
        <translation>%1 ei ole luotavissa; vaihtoehdot ovat highway, circuit ja town</translation>
    </message>
    <message>
        <source>--%1 does not go with %2</source>
        <translation>--%1 ei käy yhdessä tämän kanssa: %2</translation>
    </message>
    <message>
        <source>give --length or --time, not both</source>
        <translation>anna --length tai --time, ei molempia</translation>
    </message>
    <message>
        <source>give the file to write with -o OUT</source>
        <translation>anna kirjoitettava tiedosto valitsimella -o OUT</translation>
    </message>
    <message>
        <source>Makes a project from a recipe.</source>
        <translation>Luo projektin reseptistä.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Kirjoitettava tiedosto.</translation>
    </message>
    <message>
        <source>The same seed gives the same bytes. Default: 1.</source>
        <translation>Sama siemenluku tuottaa samat tavut. Oletus: 1.</translation>
    </message>
    <message>
        <source>Of a highway or a circuit. Default: 3600.</source>
        <translation>Moottoritien tai kilparadan pituus. Oletus: 3600.</translation>
    </message>
    <message>
        <source>A driving time to aim at, in place of a length.</source>
        <translation>Tavoiteltava ajoaika pituuden sijaan.</translation>
    </message>
    <message>
        <source>From 0 to 2. Default: 1.</source>
        <translation>Väliltä 0–2. Oletus: 1.</translation>
    </message>
    <message>
        <source>How many roads a town has. Default: 120.</source>
        <translation>Kaupungin teiden määrä. Oletus: 120.</translation>
    </message>
    <message>
        <source>Says what a file holds.</source>
        <translation>Kertoo, mitä tiedosto sisältää.</translation>
    </message>
    <message>
        <source>Lists the crossings too.</source>
        <translation>Luettelee myös risteykset.</translation>
    </message>
    <message>
        <source>there is no stage to drive</source>
        <translation>ajettavaa etappia ei ole</translation>
    </message>
    <message>
        <source>it was driven on the stage %1</source>
        <translation>se ajettiin etapilla %1</translation>
    </message>
    <message>
        <source>the stage has changed since this was recorded; it is played on the stage as it was</source>
        <translation>etappi on muuttunut nauhoituksen jälkeen; uusinta toistetaan entisellä etapilla</translation>
    </message>
    <message>
        <source>the stage has changed since this was recorded; its inputs are played on the stage as it is now</source>
        <translation>etappi on muuttunut nauhoituksen jälkeen; syötteet toistetaan nykyisellä etapilla</translation>
    </message>
    <message>
        <source>the replay does not end in the state that was recorded, %1</source>
        <translation>uusinta ei pääty nauhoitettuun tilaan %1</translation>
    </message>
    <message>
        <source>%1, branch %2</source>
        <translation>%1, reittihaara %2</translation>
    </message>
    <message>
        <source>finished in %1</source>
        <translation>maalissa ajassa %1</translation>
    </message>
    <message>
        <source>not finished: %1</source>
        <translation>ei maalissa: %1</translation>
    </message>
    <message>
        <source>%1; crashes: %2; state %3</source>
        <translation>%1; kolareita: %2; tila %3</translation>
    </message>
    <message>
        <source>Drives every stage and branch with the autopilot, or plays a replay.</source>
        <translation>Ajaa jokaisen etapin ja reittihaaran autopilotilla tai toistaa uusinnan.</translation>
    </message>
    <message>
        <source>Default: all.</source>
        <translation>Oletus: kaikki.</translation>
    </message>
    <message>
        <source>Plays this in place of the autopilot.</source>
        <translation>Toistaa tämän autopilotin sijaan.</translation>
    </message>
    <message>
        <source>Plays the replay on the stage as it was, if that has changed.</source>
        <translation>Toistaa uusinnan entisellä etapilla, jos etappi on muuttunut.</translation>
    </message>
    <message>
        <source>there is no stage with a road to drive on</source>
        <translation>millään etapilla ei ole ajettavaa tietä</translation>
    </message>
    <message>
        <source>give the picture&apos;s file with -o OUT.png</source>
        <translation>anna kuvatiedosto valitsimella -o OUT.png</translation>
    </message>
    <message>
        <source>drawn as a placeholder: %1</source>
        <translation>piirretty paikkamerkkinä: %1</translation>
    </message>
    <message>
        <source>Draws a picture, as the window would.</source>
        <translation>Piirtää kuvan samoin kuin ikkuna.</translation>
    </message>
    <message>
        <source>The PNG file to write.</source>
        <translation>Kirjoitettava PNG-tiedosto.</translation>
    </message>
    <message>
        <source>drive (default), plan or iso.</source>
        <translation>drive (oletus), plan tai iso.</translation>
    </message>
    <message>
        <source>Default: the first.</source>
        <translation>Oletus: ensimmäinen.</translation>
    </message>
    <message>
        <source>The camera&apos;s distance on the stage. Default: 0.</source>
        <translation>Kameran etäisyys etapin alusta. Oletus: 0.</translation>
    </message>
    <message>
        <source>Shows the player&apos;s car there, with traffic and camera after so long.</source>
        <translation>Näyttää siinä pelaajan auton sekä liikenteen ja kameran tämän ajan kuluttua.</translation>
    </message>
    <message>
        <source>Default: 900x600.</source>
        <translation>Oletus: 900x600.</translation>
    </message>
    <message>
        <source>The focal length, in pixels of the output.</source>
        <translation>Polttoväli tuloskuvan pikseleinä.</translation>
    </message>
    <message>
        <source>The horizon&apos;s row, in pixels of the output.</source>
        <translation>Horisontin rivi tuloskuvan pikseleinä.</translation>
    </message>
    <message>
        <source>Above the road.</source>
        <translation>Tien pinnasta.</translation>
    </message>
    <message>
        <source>classic (default) or true.</source>
        <translation>classic (oletus) tai true.</translation>
    </message>
    <message>
        <source>textured (default), wireframe or mask.</source>
        <translation>textured (oletus), wireframe tai mask.</translation>
    </message>
    <message>
        <source>The command uses %1, and there is none yet. Save or export first.</source>
        <translation>Komento käyttää arvoa %1, jota ei vielä ole. Tallenna tai vie ensin.</translation>
    </message>
    <message>
        <source>Program: %1</source>
        <translation>Ohjelma: %1</translation>
    </message>
    <message>
        <source>Argument: %1</source>
        <translation>Argumentti: %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Kansio: %1</translation>
    </message>
    <message>
        <source>%1 was not found, or is not a program.</source>
        <translation>Tiedostoa %1 ei löytynyt, tai se ei ole ohjelma.</translation>
    </message>
    <message>
        <source>The command names no program.</source>
        <translation>Komennossa ei ole ohjelman nimeä.</translation>
    </message>
    <message>
        <source>%1 to drive</source>
        <translation>ajoaika %1</translation>
    </message>
    <message>
        <source>The autopilot stops at %1 m</source>
        <translation>Autopilotti pysähtyy kohtaan %1 m</translation>
    </message>
    <message>
        <source>%1  (%2)</source>
        <translation>%1  (%2)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Pelaa tai pidä tauko</translation>
    </message>
    <message>
        <source>Restart from the playhead</source>
        <translation>Aloita uudelleen toistokohdasta</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Pysäytä</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Kelaa taakse</translation>
    </message>
    <message>
        <source>Single step</source>
        <translation>Yksi askel</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Hidastus</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Autopilotti</translation>
    </message>
    <message>
        <source>Pin a bug</source>
        <translation>Merkitse bugi</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Pelitestaus</translation>
    </message>
    <message>
        <source>Play in full screen</source>
        <translation>Pelaa koko näytöllä</translation>
    </message>
    <message>
        <source>Keys and gamepad…</source>
        <translation>Näppäimet ja peliohjain…</translation>
    </message>
    <message>
        <source>Open a replay…</source>
        <translation>Avaa uusinta…</translation>
    </message>
    <message>
        <source>Export the telemetry as CSV…</source>
        <translation>Vie telemetria CSV-muodossa…</translation>
    </message>
    <message>
        <source>Export the pins as a web page…</source>
        <translation>Vie merkinnät verkkosivuna…</translation>
    </message>
    <message>
        <source>Export the pins as CSV…</source>
        <translation>Vie merkinnät CSV-muodossa…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Tallennettu: %1</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Mitään ei tallennettu</translation>
    </message>
    <message>
        <source>Relink image</source>
        <translation>Linkitä kuva uudelleen</translation>
    </message>
    <message>
        <source>At %1 m</source>
        <translation>Kohdassa %1 m</translation>
    </message>
    <message>
        <source>Find the image…</source>
        <translation>Etsi kuva…</translation>
    </message>
    <message>
        <source>Curve, 1/km</source>
        <translation>Kaari, 1/km</translation>
    </message>
    <message>
        <source>Height, m</source>
        <translation>Korkeus, m</translation>
    </message>
    <message>
        <source>Safe speed, 0 to %1 km/h</source>
        <translation>Turvallinen nopeus, 0–%1 km/h</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>Valitse kuva</translation>
    </message>
    <message>
        <source>Images (*.png *.webp *.jpg *.jpeg *.svg *.tga *.dds)</source>
        <translation>Kuvat (*.png *.webp *.jpg *.jpeg *.svg *.tga *.dds)</translation>
    </message>
    <message>
        <source>The project changed in the meantime, so that edit was not made</source>
        <translation>Projekti muuttui sillä välin, joten muokkausta ei tehty</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Kumotaan</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>Tehdään uudelleen</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopioidaan</translation>
    </message>
    <message>
        <source>Frame times</source>
        <translation>Kuvien piirtoajat</translation>
    </message>
    <message>
        <source>Line %1, ours: %2</source>
        <translation>Rivi %1, meidän: %2</translation>
    </message>
    <message>
        <source>Line %1, theirs: %2</source>
        <translation>Rivi %1, heidän: %2</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>jätetty pois</translation>
    </message>
    <message>
        <source>deleted in ours, but changed in theirs</source>
        <translation>poistettu meidän versiossamme mutta muutettu heidän versiossaan</translation>
    </message>
    <message>
        <source>changed in ours, but deleted in theirs</source>
        <translation>muutettu meidän versiossamme mutta poistettu heidän versiossaan</translation>
    </message>
    <message>
        <source>added in both ours and theirs, with different values</source>
        <translation>lisätty kumpaankin versioon eri arvoilla</translation>
    </message>
    <message>
        <source>%1 is %2 in ours, but %3 in theirs</source>
        <translation>%1 on meidän versiossamme %2 mutta heidän versiossaan %3</translation>
    </message>
    <message>
        <source>the changes in ours and theirs do not fit together</source>
        <translation>meidän ja heidän muutoksensa eivät sovi yhteen</translation>
    </message>
    <message>
        <source>the changes in ours and theirs do not fit together: %1</source>
        <translation>meidän ja heidän muutoksensa eivät sovi yhteen: %1</translation>
    </message>
    <message>
        <source>deleted in theirs, but used by %1 in ours</source>
        <translation>poistettu heidän versiossaan, mutta %1 käyttää sitä meidän versiossamme</translation>
    </message>
    <message>
        <source>deleted in ours, but used by %1 in theirs</source>
        <translation>poistettu meidän versiossamme, mutta %1 käyttää sitä heidän versiossaan</translation>
    </message>
    <message>
        <source>Recover unsaved work…</source>
        <translation>Palauta tallentamaton työ…</translation>
    </message>
    <message>
        <source>all else is merged, and both sides of each clash are in the file, between markers. Open it in Chicane to choose a side, or keep one side of each in a text editor</source>
        <translation>kaikki muu on yhdistetty, ja kunkin ristiriidan molemmat versiot ovat tiedostossa erottimien välissä. Valitse versio avaamalla tiedosto Chicanessa, tai jätä kustakin toinen tekstieditorissa</translation>
    </message>
    <message>
        <source>Merges two versions of a project over OURS, as git&apos;s merge driver.</source>
        <translation>Yhdistää projektin kaksi versiota tiedostoon OURS gitin yhdistämisajurina.</translation>
    </message>
    <message>
        <source>A run was not recovered</source>
        <translation>Ajoa ei palautettu</translation>
    </message>
    <message>
        <source>Runs that are not saved: %1. Save puts them in a folder beside the project.</source>
        <translation>Tallentamattomia ajoja: %1. Tallenna vie ne kansioon projektin viereen.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Nimetön</translation>
    </message>
    <message>
        <source>another Chicane window has this open</source>
        <translation>tämä on auki toisessa Chicane-ikkunassa</translation>
    </message>
    <message>
        <source>the folder cannot be deleted</source>
        <translation>kansiota ei voi poistaa</translation>
    </message>
    <message>
        <source>Put the camera here</source>
        <translation>Siirrä kamera tähän</translation>
    </message>
    <message>
        <source>Insert a node here</source>
        <translation>Lisää solmu tähän</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>Liitä tähän</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>Etsi komento…</translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation>Muokkaushistoria</translation>
    </message>
    <message>
        <source>Open the menus</source>
        <translation>Avaa valikot</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>Palauta asettelu</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tumma teema</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Vaalea teema</translation>
    </message>
    <message>
        <source>Welcome page</source>
        <translation>Aloitussivu</translation>
    </message>
    <message>
        <source>Keyboard shortcuts…</source>
        <translation>Pikanäppäimet…</translation>
    </message>
    <message>
        <source>Rename the type</source>
        <translation>Nimeä tyyppi uudelleen</translation>
    </message>
    <message>
        <source>Duplicate the type</source>
        <translation>Monista tyyppi</translation>
    </message>
    <message>
        <source>Delete the type</source>
        <translation>Poista tyyppi</translation>
    </message>
    <message>
        <source>%1 is not a unit that fits here; use one of: %2</source>
        <translation>%1 ei ole tähän sopiva yksikkö; käytä jotakin näistä: %2</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Vie</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Tiedosto</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Muokkaa</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Tiet</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Työkalut</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Maisema</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Näytä</translation>
    </message>
    <message>
        <source>Preview frame</source>
        <translation>Esikatselun kehys</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Työtila</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ikkuna</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Kieli (Language)</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ohje</translation>
    </message>
    <message>
        <source>Width in texture %1 · %2 m wide</source>
        <translation>Leveys tekstuurissa %1 · leveys %2 m</translation>
    </message>
    <message>
        <source>A fork begins at a crossing that the stage passes. Draw a side road from the stage first</source>
        <translation>Haarauma alkaa etapin varrella olevasta risteyksestä. Piirrä ensin etapilta lähtevä sivutie</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Kirjasto</translation>
    </message>
    <message>
        <source>Only one of the numbers that are multiplied or divided may have a unit</source>
        <translation>Vain yhdellä kerrottavista tai jaettavista luvuista saa olla yksikkö</translation>
    </message>
    <message>
        <source>A percentage can only be typed alone</source>
        <translation>Prosenttiluvun voi kirjoittaa vain yksinään</translation>
    </message>
    <message>
        <source>About %1 min without traffic</source>
        <translation>Noin %1 min ilman liikennettä</translation>
    </message>
</context>
<context>
    <name>chicane::TypeList</name>
    <message>
        <source>Decal, %1 wide</source>
        <translation>Siirtokuva, leveys %1</translation>
    </message>
    <message>
        <source>%1 wide</source>
        <translation>Leveys %1</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>Building, %1 high</source>
        <translation>Rakennus, korkeus %1</translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation>Korkeus %1</translation>
    </message>
    <message>
        <source>Vehicle, %1 high</source>
        <translation>Ajoneuvo, korkeus %1</translation>
    </message>
    <message>
        <source>Backdrops: %1</source>
        <translation>Taustakuvia: %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Nimeä uudelleen</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Järjestä</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Monista</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Lisää</translation>
    </message>
    <message>
        <source>The image was not used</source>
        <translation>Kuvaa ei käytetty</translation>
    </message>
    <message>
        <source>Add from image</source>
        <translation>Lisää kuvasta</translation>
    </message>
    <message>
        <source>Change image</source>
        <translation>Vaihda kuva</translation>
    </message>
    <message>
        <source>Nothing uses %1</source>
        <translation>%1 ei ole käytössä</translation>
    </message>
    <message>
        <source>%1 is in use. Add another to take its place first</source>
        <translation>%1 on käytössä. Lisää ensin toinen sen tilalle</translation>
    </message>
    <message>
        <source>Places where it is used: %1. They will have this instead:</source>
        <translation>Käyttökohteita: %1. Ne saavat tilalle tämän:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>It is still in %1, and returns when that is next read</source>
        <translation>Se on yhä kirjastossa %1 ja palaa, kun kirjasto seuraavan kerran luetaan</translation>
    </message>
</context>
<context>
    <name>chicane::YardDriveView</name>
    <message>
        <source>Click to stop or go · Wheel moves along the road</source>
        <translation>Napsautus pysäyttää tai jatkaa · Rulla siirtää tietä pitkin</translation>
    </message>
</context>
<context>
    <name>chicane::YardPlanView</name>
    <message>
        <source>Point at a piece to find it in the atlas · Drag pans · Wheel zooms · Double-click drives from here</source>
        <translation>Osoita palaa, niin näet sen atlaksessa · Vetäminen panoroi · Rulla zoomaa · Kaksoisnapsautus ajaa tästä</translation>
    </message>
</context>
<context>
    <name>chicane::Yards</name>
    <message>
        <source>Nothing</source>
        <translation>Ei mitään</translation>
    </message>
    <message>
        <source>Before the last save</source>
        <translation>Ennen viime tallennusta</translation>
    </message>
    <message>
        <source>%1, as kept</source>
        <translation>%1, säilytetty versio</translation>
    </message>
</context>
</TS>
