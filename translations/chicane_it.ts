<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT" sourcelanguage="en_GB">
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
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Strade</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Strumenti</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Tappa</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Scenario</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Progetto</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aiuto</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Finestra</translation>
    </message>
</context>
<context>
    <name>BendPane</name>
    <message>
        <source>Bends</source>
        <translation>Curve</translation>
    </message>
    <message>
        <source>What follows</source>
        <translation>Il seguito</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Resta</translation>
    </message>
    <message>
        <source>Later nodes keep their places, and the bend&apos;s other numbers give way</source>
        <translation>I nodi successivi restano al loro posto, e cedono gli altri numeri della curva</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Si sposta</translation>
    </message>
    <message>
        <source>The rest of the stage is carried along with the bend&apos;s end</source>
        <translation>Il resto della tappa si sposta insieme alla fine della curva</translation>
    </message>
    <message>
        <source>Straight m</source>
        <translation>Rettilineo m</translation>
    </message>
    <message>
        <source>Start m</source>
        <translation>Inizio m</translation>
    </message>
    <message>
        <source>End m</source>
        <translation>Fine m</translation>
    </message>
    <message>
        <source>Turn °</source>
        <translation>Svolta °</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Raggio</translation>
    </message>
    <message>
        <source>No bends yet. Draw a corner, or add one with +.</source>
        <translation>Ancora nessuna curva. Disegna un angolo, o aggiungine una con +.</translation>
    </message>
</context>
<context>
    <name>BendRow</name>
    <message>
        <source>Bend %1</source>
        <translation>Curva %1</translation>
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
        <translation>Curve</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemi</translation>
    </message>
    <message>
        <source>Problems %1</source>
        <translation>Problemi %1</translation>
    </message>
    <message>
        <source>Errors: %L1. Warnings: %L2.</source>
        <translation>Errori: %L1. Avvisi: %L2.</translation>
    </message>
</context>
<context>
    <name>ChoiceBox</name>
    <message>
        <source>Mixed</source>
        <translation>Vari</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>Comandi</translation>
    </message>
    <message>
        <source>Type a command, or something in the library</source>
        <translation>Digita un comando o un elemento della libreria</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nessun risultato.</translation>
    </message>
</context>
<context>
    <name>ControlsDialog</name>
    <message>
        <source>Keys and gamepad</source>
        <translation>Tasti e gamepad</translation>
    </message>
    <message>
        <source>Click a control to change it. A gamepad can be plugged in at any time.</source>
        <translation>Fai clic su un comando per cambiarlo. Puoi collegare un gamepad in qualsiasi momento.</translation>
    </message>
    <message>
        <source>Click a control to change it. The gamepad is %1.</source>
        <translation>Fai clic su un comando per cambiarlo. Il gamepad è %1.</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Premi un tasto</translation>
    </message>
    <message>
        <source>Press or push</source>
        <translation>Premi o muovi</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>Ripristina i predefiniti</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>%1, key: %2</source>
        <translation>%1, tasto: %2</translation>
    </message>
    <message>
        <source>%1, gamepad: %2</source>
        <translation>%1, gamepad: %2</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Drop a file to open it, or a Roads.ini or a game folder to use its road types</source>
        <translation>Rilascia un file per aprirlo, oppure un Roads.ini o una cartella di gioco per usarne i tipi di strada</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Salvare le modifiche a %1?</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Non salvare</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>DriveDisplay</name>
    <message>
        <source>Finished in %1. Escape returns to editing.</source>
        <translation>Completata in %1. Esc torna alla modifica.</translation>
    </message>
    <message>
        <source>Hold ↑ to drive, and steer with ← →</source>
        <translation>Tieni premuto ↑ per guidare, e sterza con ← →</translation>
    </message>
    <message>
        <source>%1 km/h</source>
        <translation>%1 km/h</translation>
    </message>
    <message>
        <source>◀ Going left at the fork · steer to choose</source>
        <translation>◀ A sinistra al bivio · sterza per scegliere</translation>
    </message>
    <message>
        <source>Steer to choose · going right at the fork ▶</source>
        <translation>Sterza per scegliere · a destra al bivio ▶</translation>
    </message>
</context>
<context>
    <name>EaselPane</name>
    <message>
        <source>Paint</source>
        <translation>Dipingi</translation>
    </message>
    <message>
        <source>Make a whole atlas from a few settings</source>
        <translation>Crea un intero atlante da poche impostazioni</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>A prefab is made of other object types</source>
        <translation>Un prefab è fatto di altri tipi di oggetto</translation>
    </message>
    <message>
        <source>Drop an image here</source>
        <translation>Rilascia qui un’immagine</translation>
    </message>
    <message>
        <source>Use this image</source>
        <translation>Usa questa immagine</translation>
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
        <translation>Livello mip</translation>
    </message>
    <message>
        <source>Show outlines and handles</source>
        <translation>Mostra contorni e maniglie</translation>
    </message>
    <message>
        <source>Fit the picture</source>
        <translation>Inquadra l’immagine</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Immagine</translation>
    </message>
</context>
<context>
    <name>ExportsDialog</name>
    <message>
        <source>Exports and your game</source>
        <translation>Esportazioni e il tuo gioco</translation>
    </message>
    <message>
        <source>The project remembers each file that you export, and writes them all again when you ask.</source>
        <translation>Il progetto ricorda ogni file che esporti, e li riscrive tutti quando lo chiedi.</translation>
    </message>
    <message>
        <source>Export whenever the project is saved</source>
        <translation>Esporta a ogni salvataggio del progetto</translation>
    </message>
    <message>
        <source>The command that starts your game</source>
        <translation>Il comando che avvia il tuo gioco</translation>
    </message>
    <message>
        <source>./game --track {export}</source>
        <translation>./gioco --track {export}</translation>
    </message>
    <message>
        <source>It runs in the project&apos;s folder, after the exports. {export} and {project} stand for those files, and {stage} for the stage&apos;s name. Put double quotes round words with spaces.</source>
        <translation>Viene eseguito nella cartella del progetto, dopo le esportazioni. {export} e {project} indicano quei file, e {stage} il nome della tappa. Metti tra virgolette doppie le parole con spazi.</translation>
    </message>
    <message>
        <source>Export again</source>
        <translation>Esporta di nuovo</translation>
    </message>
    <message>
        <source>Run the game</source>
        <translation>Avvia il gioco</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Nothing has been exported yet.</source>
        <translation>Non è stato ancora esportato nulla.</translation>
    </message>
    <message>
        <source>Export as…</source>
        <translation>Esporta come…</translation>
    </message>
</context>
<context>
    <name>FieldRow</name>
    <message>
        <source>Mixed</source>
        <translation>Vari</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Scegli un colore</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Apri recenti</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
</context>
<context>
    <name>FrameMenu</name>
    <message>
        <source>Preview frame</source>
        <translation>Formato dell’anteprima</translation>
    </message>
</context>
<context>
    <name>GameFilesDialog</name>
    <message>
        <source>Game files</source>
        <translation>File di gioco</translation>
    </message>
    <message>
        <source>SAGE maps take their road types and textures from these folders, and from the BIG archives in them. The top one wins, so add the game first and then the mod.</source>
        <translation>Le mappe SAGE prendono tipi di strada e texture da queste cartelle, e dagli archivi BIG che contengono. Vince quella in cima, quindi aggiungi prima il gioco e poi la mod.</translation>
    </message>
    <message>
        <source>No folder yet.</source>
        <translation>Ancora nessuna cartella.</translation>
    </message>
    <message>
        <source>Add a game or mod folder…</source>
        <translation>Aggiungi una cartella di gioco o di mod…</translation>
    </message>
    <message>
        <source>Give this project road types and textures from</source>
        <translation>Dai a questo progetto tipi di strada e texture da</translation>
    </message>
    <message>
        <source>These folders</source>
        <translation>Queste cartelle</translation>
    </message>
    <message>
        <source>A Roads.ini…</source>
        <translation>Un Roads.ini…</translation>
    </message>
    <message>
        <source>A folder of textures…</source>
        <translation>Una cartella di texture…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>GeneratorPane</name>
    <message>
        <source>Seed</source>
        <translation>Seme</translation>
    </message>
    <message>
        <source>To a length</source>
        <translation>Per lunghezza</translation>
    </message>
    <message>
        <source>To a driving time</source>
        <translation>Per tempo di guida</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lunghezza</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Bends</source>
        <translation>Curve</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Colline</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Scenario</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Traffico</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Add the stage</source>
        <translation>Aggiungi la tappa</translation>
    </message>
    <message>
        <source>What to aim at</source>
        <translation>Obiettivo</translation>
    </message>
</context>
<context>
    <name>HistoryPane</name>
    <message>
        <source>History</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>Close the history</source>
        <translation>Chiudi la cronologia</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>Importa %1</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Originale</translation>
    </message>
    <message>
        <source>Fitted road</source>
        <translation>Strada adattata</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodi</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolleranza</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatica</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Scala</translation>
    </message>
    <message>
        <source>Close gaps up to</source>
        <translation>Chiudi varchi fino a</translation>
    </message>
    <message>
        <source>Join the parts into one stage</source>
        <translation>Unisci le parti in una sola tappa</translation>
    </message>
    <message>
        <source>Close the gap of %1 m</source>
        <translation>Chiudi il varco di %1 m</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importa</translation>
    </message>
</context>
<context>
    <name>InspectorPane</name>
    <message>
        <source>Inspector</source>
        <translation>Ispettore</translation>
    </message>
</context>
<context>
    <name>JobDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>KindMenu</name>
    <message>
        <source>Show and lock</source>
        <translation>Mostra e blocca</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Give the name of your own language.</extracomment>
        <translation>Italiano</translation>
    </message>
    <message>
        <source>%1 (not yet reviewed)</source>
        <translation>%1 (non ancora revisionato)</translation>
    </message>
    <message>
        <source>Chicane will use this language from its next start.</source>
        <translation>Chicane userà questa lingua dal prossimo avvio.</translation>
    </message>
    <message>
        <source>This translation was made by a language model, and has not yet been reviewed by native speakers.</source>
        <translation>Questa traduzione è opera di un modello linguistico, e non è ancora stata revisionata da persone di madrelingua.</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>Lingua (Language)</translation>
    </message>
</context>
<context>
    <name>LapPane</name>
    <message>
        <source>Drive</source>
        <translation>Guida</translation>
    </message>
    <message>
        <source>%1 km/h</source>
        <translation>%1 km/h</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>True projection</source>
        <translation>Proiezione reale</translation>
    </message>
    <message>
        <source>Place on the lap</source>
        <translation>Posizione nel giro</translation>
    </message>
    <message>
        <source>Drive on the type compared with</source>
        <translation>Guida sul tipo di confronto</translation>
    </message>
</context>
<context>
    <name>LibraryPane</name>
    <message>
        <source>Library</source>
        <translation>Libreria</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Oggetti</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Tratti</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Strade</translation>
    </message>
</context>
<context>
    <name>LinkedFilesPane</name>
    <message>
        <source>Linked files</source>
        <translation>File collegati</translation>
    </message>
    <message>
        <source>No libraries are linked, and no images are missing.</source>
        <translation>Nessuna libreria è collegata, e non manca alcuna immagine.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Libreria</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>Ricollega…</translation>
    </message>
    <message>
        <source>Unlink it, and keep its types as the project&apos;s own</source>
        <translation>Scollegala, e tieni i suoi tipi nel progetto</translation>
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
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>OutlinePane</name>
    <message>
        <source>Outline</source>
        <translation>Struttura</translation>
    </message>
</context>
<context>
    <name>PainterPane</name>
    <message>
        <source>Atlas painter</source>
        <translation>Pittore di atlanti</translation>
    </message>
    <message>
        <source>Close without saving</source>
        <translation>Chiudi senza salvare</translation>
    </message>
    <message>
        <source>%1 × %1 pixels</source>
        <translation>%1 × %1 pixel</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dimensione</translation>
    </message>
    <message>
        <source>Save for a new type…</source>
        <translation>Salva per un nuovo tipo…</translation>
    </message>
    <message>
        <source>Save for the chosen type…</source>
        <translation>Salva per il tipo scelto…</translation>
    </message>
</context>
<context>
    <name>PathList</name>
    <message>
        <source>Take off the list</source>
        <translation>Togli dall’elenco</translation>
    </message>
</context>
<context>
    <name>PinDialog</name>
    <message>
        <source>Pinned. What is wrong here?</source>
        <translation>Segnalato. Che cosa non va qui?</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
</context>
<context>
    <name>PinsPane</name>
    <message>
        <source>Bug pins</source>
        <translation>Segnalazioni</translation>
    </message>
    <message>
        <source>Pin a bug while you drive. The pin keeps the place, the picture and the replay.</source>
        <translation>Segnala un bug mentre guidi. La segnalazione conserva il punto, l’immagine e il replay.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>See what the tester saw, on the stage as it was</source>
        <translation>Guarda ciò che ha visto il tester, sulla tappa com’era</translation>
    </message>
    <message>
        <source>Retest</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Drive today&apos;s stage from just before it</source>
        <translation>Guida la tappa attuale da poco prima di quel punto</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Risolto</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Delete the pin…</source>
        <translation>Elimina la segnalazione…</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravità</translation>
    </message>
</context>
<context>
    <name>PlanPane</name>
    <message>
        <source>Plan</source>
        <translation>Pianta</translation>
    </message>
    <message>
        <source>Show and lock by kind</source>
        <translation>Mostra e blocca per tipo</translation>
    </message>
</context>
<context>
    <name>PlayPane</name>
    <message>
        <source>Finished in %1</source>
        <translation>Completata in %1</translation>
    </message>
    <message>
        <source>This stage has no road yet. Draw one in the Design workspace.</source>
        <translation>Questa tappa non ha ancora strade. Disegnane una nell’area Design.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Anteprima</translation>
    </message>
    <message>
        <source>Place in the replay</source>
        <translation>Posizione nel replay</translation>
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
        <translation>Bug</translation>
    </message>
    <message>
        <source>Problems %L1</source>
        <translation>Problemi %L1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemi</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Ispettore</translation>
    </message>
</context>
<context>
    <name>PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation>Anteprima</translation>
    </message>
    <message>
        <source>Device frames and retro resolution</source>
        <translation>Formati di dispositivo e risoluzione rétro</translation>
    </message>
    <message>
        <source>This stage has no road yet. Draw one on the plan.</source>
        <translation>Questa tappa non ha ancora strade. Disegnane una sulla pianta.</translation>
    </message>
</context>
<context>
    <name>ProblemRow</name>
    <message>
        <source>Restore all of these</source>
        <translation>Ripristinali tutti</translation>
    </message>
    <message>
        <source>Restore this problem</source>
        <translation>Ripristina questo problema</translation>
    </message>
    <message>
        <source>Turn this rule off for the project</source>
        <translation>Disattiva questa regola per il progetto</translation>
    </message>
    <message>
        <source>Waive this problem</source>
        <translation>Ignora questo problema</translation>
    </message>
</context>
<context>
    <name>ProblemsPane</name>
    <message>
        <source>Problems</source>
        <translation>Problemi</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verifica…</translation>
    </message>
    <message>
        <source>Waived %L1</source>
        <translation>Ignorati %L1</translation>
    </message>
    <message>
        <source>Show the problems that were accepted, to take that back</source>
        <translation>Mostra i problemi ignorati, per ripristinarli</translation>
    </message>
    <message>
        <source>Show the rules and their thresholds in the inspector</source>
        <translation>Mostra le regole e le loro soglie nell’ispettore</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Nessun problema trovato.</translation>
    </message>
</context>
<context>
    <name>ProfilePane</name>
    <message>
        <source>Profile</source>
        <translation>Profilo</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Tratti</translation>
    </message>
</context>
<context>
    <name>PromptDialog</name>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>RecentFiles</name>
    <message>
        <source>Recent files</source>
        <translation>File recenti</translation>
    </message>
    <message>
        <source>None yet. Open a project, a SAGE map or a real road, or drop one on this window.</source>
        <translation>Ancora nessuno. Apri un progetto, una mappa SAGE o una strada reale, o rilasciane uno su questa finestra.</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>Recover unsaved work</source>
        <translation>Recupera il lavoro non salvato</translation>
    </message>
    <message>
        <source>Chicane ended before this was saved. It is kept until you recover or delete it, and the File menu shows it again.</source>
        <translation>Chicane si è chiuso prima che questo fosse salvato. Resta conservato finché non lo recuperi o lo elimini, e lo ritrovi nel menu File.</translation>
    </message>
    <message>
        <source>No unsaved work has been left behind.</source>
        <translation>Non è rimasto alcun lavoro non salvato.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Elimina…</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Più tardi</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>RunsPane</name>
    <message>
        <source>Runs</source>
        <translation>Corse</translation>
    </message>
    <message>
        <source>Every run is recorded here, to watch, to race as a ghost or to save.</source>
        <translation>Ogni corsa è registrata qui, per rivederla, sfidarla come fantasma o salvarla.</translation>
    </message>
    <message>
        <source>Show in the telemetry and on the plan</source>
        <translation>Mostra nella telemetria e sulla pianta</translation>
    </message>
    <message>
        <source>%1 · older stage</source>
        <translation>%1 · tappa precedente</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Guarda il replay</translation>
    </message>
    <message>
        <source>Race it as a ghost</source>
        <translation>Sfidala come fantasma</translation>
    </message>
    <message>
        <source>Save the replay…</source>
        <translation>Salva il replay…</translation>
    </message>
    <message>
        <source>Forget this run</source>
        <translation>Dimentica questa corsa</translation>
    </message>
</context>
<context>
    <name>SeamPane</name>
    <message>
        <source>Seam report</source>
        <translation>Rapporto giunture</translation>
    </message>
</context>
<context>
    <name>ShortcutRow</name>
    <message>
        <source>Press a key</source>
        <translation>Premi un tasto</translation>
    </message>
    <message>
        <source>Change %1 for “%2”</source>
        <translation>Cambia %1 per «%2»</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Rimuovi %1</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Aggiungi un tasto</translation>
    </message>
    <message>
        <source>Restore the default</source>
        <translation>Ripristina il predefinito</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Scorciatoie da tastiera</translation>
    </message>
    <message>
        <source>Click a key to change it. The wheel zooms, the right or middle button pans, and a right click opens a menu. The keys that drive are under Play.</source>
        <translation>Fai clic su un tasto per cambiarlo. La rotella fa zoom, il tasto destro o centrale sposta la vista, e un clic destro apre un menu. I tasti di guida sono nel menu Gioca.</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Cerca un comando o un tasto</translation>
    </message>
    <message>
        <source>Take it over</source>
        <translation>Riassegnalo</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Lascialo</translation>
    </message>
    <message>
        <source>Click again to lose all your changes</source>
        <translation>Fai di nuovo clic per perdere tutte le tue modifiche</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>Ripristina i predefiniti</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>SideBySide</name>
    <message>
        <source>Draft</source>
        <translation>Bozza</translation>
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
        <translation>Barra di scorrimento</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>%1 · unsaved</source>
        <translation>%1 · non salvato</translation>
    </message>
    <message>
        <source>Some files cannot be read. Relink them in the Art workspace</source>
        <translation>Alcuni file non si possono leggere. Ricollegali nell’area Grafica</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
</context>
<context>
    <name>TypeListPane</name>
    <message>
        <source>Roads</source>
        <translation>Strade</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Oggetti</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Ambienti</translation>
    </message>
    <message>
        <source>The project has none yet. Add one, or drop images here.</source>
        <translation>Il progetto non ne ha ancora. Aggiungine uno, o rilascia qui delle immagini.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>Bundled</source>
        <translation>Inclusi</translation>
    </message>
    <message>
        <source>Add to the list</source>
        <translation>Aggiungi all’elenco</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Eliminare %1?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Replace and delete</source>
        <translation>Sostituisci ed elimina</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tipi</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>Sostituto</translation>
    </message>
</context>
<context>
    <name>TypePane</name>
    <message>
        <source>It belongs to this project. Stored in a library, other projects can link it.</source>
        <translation>Appartiene a questo progetto. Se lo archivi in una libreria, altri progetti possono collegarlo.</translation>
    </message>
    <message>
        <source>Changed here. Store it in %1 or detach it, to keep the changes.</source>
        <translation>Modificato qui. Archivialo in %1 o staccalo, per conservare le modifiche.</translation>
    </message>
    <message>
        <source>It lives in the library %1.</source>
        <translation>Si trova nella libreria %1.</translation>
    </message>
    <message>
        <source>Store in a library</source>
        <translation>Archivia in una libreria</translation>
    </message>
    <message>
        <source>New library…</source>
        <translation>Nuova libreria…</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Archivia</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Stacca</translation>
    </message>
    <message>
        <source>Make it the project&apos;s own</source>
        <translation>Rendilo proprio del progetto</translation>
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
        <translation>Nome</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Welcome to Chicane</source>
        <translation>Ti diamo il benvenuto in Chicane</translation>
    </message>
    <message>
        <source>Draw a road on the plan, watch the driver&apos;s view follow, and drive it.</source>
        <translation>Disegna una strada sulla pianta, guarda la vista del pilota seguirla, e guidala.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Esempi</translation>
    </message>
    <message>
        <source>Coast</source>
        <translation>Costa</translation>
    </message>
    <message>
        <source>A dressed lap by the sea</source>
        <translation>Un giro allestito in riva al mare</translation>
    </message>
    <message>
        <source>Night highway</source>
        <translation>Autostrada di notte</translation>
    </message>
    <message>
        <source>Lights and traffic after dark</source>
        <translation>Luci e traffico dopo il tramonto</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Città</translation>
    </message>
    <message>
        <source>A network with crossings</source>
        <translation>Una rete con incroci</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nuovo progetto</translation>
    </message>
    <message>
        <source>Empty plan</source>
        <translation>Pianta vuota</translation>
    </message>
    <message>
        <source>Click to draw the first road</source>
        <translation>Fai clic per disegnare la prima strada</translation>
    </message>
    <message>
        <source>Generate a circuit</source>
        <translation>Genera un circuito</translation>
    </message>
    <message>
        <source>A closed lap from a few sliders</source>
        <translation>Un giro chiuso da pochi cursori</translation>
    </message>
    <message>
        <source>Generate a highway</source>
        <translation>Genera un’autostrada</translation>
    </message>
    <message>
        <source>A long run from a few sliders</source>
        <translation>Un lungo percorso da pochi cursori</translation>
    </message>
    <message>
        <source>Show this page at the start</source>
        <translation>Mostra questa pagina all’avvio</translation>
    </message>
    <message>
        <source>Go to the editor</source>
        <translation>Vai all&apos;editor</translation>
    </message>
</context>
<context>
    <name>YardPane</name>
    <message>
        <source>Test yard</source>
        <translation>Campo prova</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Progetto</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Confronta con…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Confronta con</translation>
    </message>
    <message>
        <source>Fit the plan</source>
        <translation>Inquadra la pianta</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Pianta</translation>
    </message>
    <message>
        <source>Plan of the type compared with</source>
        <translation>Pianta del tipo di confronto</translation>
    </message>
</context>
<context>
    <name>chicane::ArtStudio</name>
    <message>
        <source>Save an image in your paint program and it shows here at once · Drop images on the list or the picture</source>
        <translation>Salva un’immagine nel tuo programma di disegno e appare subito qui · Rilascia le immagini sull’elenco o sulla figura</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>Ricaricato: %1</translation>
    </message>
    <message>
        <source>Cannot be shown: %1</source>
        <translation>Impossibile mostrare: %1</translation>
    </message>
</context>
<context>
    <name>chicane::AtlasPainting</name>
    <message>
        <source>Save the atlas</source>
        <translation>Salva l’atlante</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Immagine PNG (*.png)</translation>
    </message>
    <message>
        <source>The atlas was not saved</source>
        <translation>L’atlante non è stato salvato</translation>
    </message>
    <message>
        <source>Paint atlas</source>
        <translation>Dipingi atlante</translation>
    </message>
    <message>
        <source>Saved %1. Paint over it, and each save shows here</source>
        <translation>Salvato: %1. Dipingici sopra, e ogni salvataggio appare qui</translation>
    </message>
</context>
<context>
    <name>chicane::BackgroundJob</name>
    <message>
        <source>Cancelled: %1</source>
        <translation>Interrotto: %1</translation>
    </message>
</context>
<context>
    <name>chicane::BendModel</name>
    <message>
        <source>Change bend</source>
        <translation>Modifica curva</translation>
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
        <translation>%1 ms · il più lento di recente %2 ms</translation>
    </message>
</context>
<context>
    <name>chicane::ControlMap</name>
    <message>
        <source>Left stick ←</source>
        <translation>Levetta sinistra ←</translation>
    </message>
    <message>
        <source>Left stick →</source>
        <translation>Levetta sinistra →</translation>
    </message>
    <message>
        <source>Left stick ↑</source>
        <translation>Levetta sinistra ↑</translation>
    </message>
    <message>
        <source>Left stick ↓</source>
        <translation>Levetta sinistra ↓</translation>
    </message>
    <message>
        <source>Right stick ←</source>
        <translation>Levetta destra ←</translation>
    </message>
    <message>
        <source>Right stick →</source>
        <translation>Levetta destra →</translation>
    </message>
    <message>
        <source>Right stick ↑</source>
        <translation>Levetta destra ↑</translation>
    </message>
    <message>
        <source>Right stick ↓</source>
        <translation>Levetta destra ↓</translation>
    </message>
    <message>
        <source>D-pad ←</source>
        <translation>Croce ←</translation>
    </message>
    <message>
        <source>D-pad →</source>
        <translation>Croce →</translation>
    </message>
    <message>
        <source>D-pad ↑</source>
        <translation>Croce ↑</translation>
    </message>
    <message>
        <source>D-pad ↓</source>
        <translation>Croce ↓</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>Grilletto sinistro</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>Grilletto destro</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>Dorsale sinistro</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>Dorsale destro</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>Accelera</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Frena</translation>
    </message>
    <message>
        <source>Steer left</source>
        <translation>Sterza a sinistra</translation>
    </message>
    <message>
        <source>Steer right</source>
        <translation>Sterza a destra</translation>
    </message>
    <message>
        <source>Rewind, while held</source>
        <translation>Riavvolgi, tenendo premuto</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Gioca o metti in pausa</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Single step</source>
        <translation>Passo singolo</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Rallentatore</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Pilota automatico</translation>
    </message>
    <message>
        <source>Pin a bug</source>
        <translation>Segnala un bug</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>nessun tasto</translation>
    </message>
    <message>
        <source>%1 plays and pauses · %2 accelerates · %3 brakes · %4 and %5 steer · %6 rewinds · %7 pins a bug</source>
        <translation>%1 avvia e mette in pausa · %2 accelera · %3 frena · %4 e %5 sterzano · %6 riavvolge · %7 segnala un bug</translation>
    </message>
</context>
<context>
    <name>chicane::Dashboard</name>
    <message>
        <source>Checkpoint %1   %2</source>
        <translation>Checkpoint %1   %2</translation>
    </message>
    <message>
        <source>Lap %1   %2</source>
        <translation>Giro %1   %2</translation>
    </message>
    <message>
        <source>Best   %1</source>
        <translation>Migliore   %1</translation>
    </message>
</context>
<context>
    <name>chicane::DiskCopy</name>
    <message>
        <source>%1. The project is still open, and Save writes it again.</source>
        <translation>%1. Il progetto è ancora aperto, e Salva lo riscrive.</translation>
    </message>
    <message>
        <source>The file has changed, and cannot be reloaded</source>
        <translation>Il file è cambiato, e non si può ricaricare</translation>
    </message>
    <message>
        <source>%1

The project stays as it was until the file is mended.</source>
        <translation>%1

Il progetto resta com’era finché il file non viene corretto.</translation>
    </message>
    <message>
        <source>%1 has changed on disk</source>
        <translation>%1 è cambiato sul disco</translation>
    </message>
    <message>
        <source>You have unsaved edits. Reload puts the file&apos;s version in their place, and Undo brings them back. Cancel keeps yours, and Save will ask before it replaces the file.</source>
        <translation>Hai modifiche non salvate. Ricarica le sostituisce con la versione del file, e Modifica › Annulla le riporta. Il pulsante Annulla tiene le tue, e Salva chiederà conferma prima di sostituire il file.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Ricarica</translation>
    </message>
    <message>
        <source>Merge both</source>
        <translation>Unisci entrambe</translation>
    </message>
    <message>
        <source>Merge, with mine in these clashes</source>
        <translation>Unisci, tenendo le mie in questi conflitti</translation>
    </message>
    <message>
        <source>Merge my edits</source>
        <translation>Unisci le mie modifiche</translation>
    </message>
    <message>
        <source>Settle the conflicts</source>
        <translation>Risolvi i conflitti</translation>
    </message>
    <message>
        <source>Save the project to finish the merge</source>
        <translation>Salva il progetto per completare il merge</translation>
    </message>
    <message>
        <source>%1 has merge conflicts</source>
        <translation>%1 ha conflitti di merge</translation>
    </message>
    <message>
        <source>Choose the side that wins these lines; all else in the file is kept, and Undo brings back what is open now. To choose line by line, cancel and edit the file as text. It reloads when you have.</source>
        <translation>Scegli la versione che prevale in queste righe; il resto del file è conservato, e Modifica › Annulla riporta ciò che è aperto ora. Per scegliere riga per riga, annulla e modifica il file come testo. Si ricarica quando hai finito.</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Prendi la loro</translation>
    </message>
    <message>
        <source>Keep ours</source>
        <translation>Tieni la nostra</translation>
    </message>
    <message>
        <source>Reload the file</source>
        <translation>Ricarica il file</translation>
    </message>
    <message>
        <source>Reloaded %1, which had changed on disk</source>
        <translation>Ricaricato %1, che era cambiato sul disco</translation>
    </message>
</context>
<context>
    <name>chicane::EaselView</name>
    <message>
        <source>Draft</source>
        <translation>Bozza</translation>
    </message>
    <message>
        <source>%1 · %2 × %3</source>
        <translation>%1 · %2 × %3</translation>
    </message>
    <message>
        <source>Drag pans · Wheel zooms · Double-click fits</source>
        <translation>Trascina per spostare la vista · La rotella fa zoom · Doppio clic inquadra</translation>
    </message>
    <message>
        <source>Remove light</source>
        <translation>Rimuovi luce</translation>
    </message>
    <message>
        <source>Add light</source>
        <translation>Aggiungi luce</translation>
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
        <translation>Dimentica l’esportazione</translation>
    </message>
    <message>
        <source>Export on save</source>
        <translation>Esporta al salvataggio</translation>
    </message>
    <message>
        <source>Set the game&apos;s command</source>
        <translation>Imposta il comando del gioco</translation>
    </message>
    <message>
        <source>several stages are named %1; rename one</source>
        <translation>più tappe si chiamano %1; rinominane una</translation>
    </message>
    <message>
        <source>there is no longer a stage named %1; export to this file anew, or take it off the list</source>
        <translation>non c’è più una tappa di nome %1; esporta di nuovo in questo file, o toglilo dall’elenco</translation>
    </message>
    <message>
        <source>this version of Chicane does not write %1</source>
        <translation>questa versione di Chicane non scrive %1</translation>
    </message>
    <message>
        <source>the path cannot be followed</source>
        <translation>impossibile seguire il percorso</translation>
    </message>
    <message>
        <source>this is the project&apos;s own file</source>
        <translation>questo è il file del progetto stesso</translation>
    </message>
    <message>
        <source>Remember the export</source>
        <translation>Ricorda l’esportazione</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Esportato: %1</translation>
    </message>
    <message>
        <source>Replace %1 (%2)</source>
        <translation>Sostituisci %1 (%2)</translation>
    </message>
    <message>
        <source>Create %1 (%2)</source>
        <translation>Crea %1 (%2)</translation>
    </message>
    <message>
        <source>Let this project write these files?</source>
        <translation>Consentire a questo progetto di scrivere questi file?</translation>
    </message>
    <message>
        <source>The project lists them as its exports, and you have not chosen them on this computer.</source>
        <translation>Il progetto li elenca come sue esportazioni, e tu non li hai scelti su questo computer.</translation>
    </message>
    <message>
        <source>Write them</source>
        <translation>Scrivili</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Esportazione in corso</translation>
    </message>
    <message>
        <source>The export will differ from the project</source>
        <translation>L’esportazione sarà diversa dal progetto</translation>
    </message>
    <message>
        <source>Nothing has been written yet.</source>
        <translation>Non è ancora stato scritto nulla.</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Esporta comunque</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Non è stato esportato nulla</translation>
    </message>
    <message>
        <source>Only %1 was exported</source>
        <translation>È stato esportato solo %1</translation>
    </message>
    <message>
        <source>The game was not started</source>
        <translation>Il gioco non è stato avviato</translation>
    </message>
    <message>
        <source>Started %1</source>
        <translation>Avviato: %1</translation>
    </message>
    <message>
        <source>Run this project&apos;s command?</source>
        <translation>Eseguire il comando di questo progetto?</translation>
    </message>
    <message>
        <source>It can do anything that you can. Run it only if you wrote it, or trust whoever did.</source>
        <translation>Può fare tutto ciò che puoi fare tu. Eseguilo solo se l’hai scritto tu, o ti fidi di chi l’ha scritto.</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Eseguilo</translation>
    </message>
</context>
<context>
    <name>chicane::FieldModel</name>
    <message>
        <source>None</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifica «%1»</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Scegli un file…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3</source>
        <translation>%1 deve essere da %2 a %3</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Rimuovi %1</translation>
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
        <translation>Scegli una cartella di gioco o di mod</translation>
    </message>
    <message>
        <source>Choose a Roads.ini</source>
        <translation>Scegli un Roads.ini</translation>
    </message>
    <message>
        <source>INI files (*.ini)</source>
        <translation>File INI (*.ini)</translation>
    </message>
    <message>
        <source>Choose a folder of textures</source>
        <translation>Scegli una cartella di texture</translation>
    </message>
    <message>
        <source>Looking for road types and textures</source>
        <translation>Ricerca di tipi di strada e texture</translation>
    </message>
    <message>
        <source>The project was not changed</source>
        <translation>Il progetto non è stato modificato</translation>
    </message>
    <message>
        <source>Use game files</source>
        <translation>Usa file di gioco</translation>
    </message>
    <message>
        <source>Road types changed or added: %1</source>
        <translation>Tipi di strada modificati o aggiunti: %1</translation>
    </message>
</context>
<context>
    <name>chicane::Generator</name>
    <message>
        <source>Generate a highway</source>
        <translation>Genera un’autostrada</translation>
    </message>
    <message>
        <source>Generate a circuit</source>
        <translation>Genera un circuito</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Generazione…</translation>
    </message>
    <message>
        <source>%1 km, about %2 s without traffic</source>
        <translation>%1 km, circa %2 s senza traffico</translation>
    </message>
</context>
<context>
    <name>chicane::HistoryList</name>
    <message>
        <source>As opened</source>
        <translation>All’apertura</translation>
    </message>
</context>
<context>
    <name>chicane::LibraryLinks</name>
    <message>
        <source>Chicane library or project (*.chicane)</source>
        <translation>Libreria o progetto Chicane (*.chicane)</translation>
    </message>
    <message>
        <source>Saved, but these will go back to their library&apos;s values unless you store them in it or detach them: %1</source>
        <translation>Salvato, ma questi torneranno ai valori della loro libreria se non li archivi lì o non li stacchi: %1</translation>
    </message>
    <message>
        <source>Update from library</source>
        <translation>Aggiorna dalla libreria</translation>
    </message>
    <message>
        <source>Updated from %1</source>
        <translation>Aggiornato da %1</translation>
    </message>
    <message>
        <source>Using the project&apos;s copies of a library&apos;s types: %1</source>
        <translation>Si usano le copie del progetto dei tipi di una libreria: %1</translation>
    </message>
    <message>
        <source>a project cannot be its own library</source>
        <translation>un progetto non può essere la propria libreria</translation>
    </message>
    <message>
        <source>Link a library</source>
        <translation>Collega una libreria</translation>
    </message>
    <message>
        <source>The library was not linked</source>
        <translation>La libreria non è stata collegata</translation>
    </message>
    <message>
        <source>Link library</source>
        <translation>Collega libreria</translation>
    </message>
    <message>
        <source>Unlink library</source>
        <translation>Scollega libreria</translation>
    </message>
    <message>
        <source>New library</source>
        <translation>Nuova libreria</translation>
    </message>
    <message>
        <source>Store in library</source>
        <translation>Archivia nella libreria</translation>
    </message>
    <message>
        <source>Stored %1 in %2</source>
        <translation>%1 archiviato in %2</translation>
    </message>
    <message>
        <source>Nothing was stored</source>
        <translation>Non è stato archiviato nulla</translation>
    </message>
    <message>
        <source>Revert to library</source>
        <translation>Ripristina dalla libreria</translation>
    </message>
    <message>
        <source>Detach from library</source>
        <translation>Stacca dalla libreria</translation>
    </message>
</context>
<context>
    <name>chicane::LinkedFiles</name>
    <message>
        <source>Relink image</source>
        <translation>Ricollega immagine</translation>
    </message>
    <message>
        <source>The image was not relinked</source>
        <translation>L’immagine non è stata ricollegata</translation>
    </message>
    <message>
        <source>Collect assets</source>
        <translation>Raccogli le risorse</translation>
    </message>
    <message>
        <source>Some images were not collected</source>
        <translation>Alcune immagini non sono state raccolte</translation>
    </message>
    <message>
        <source>Images copied beside the project: %1</source>
        <translation>Immagini copiate accanto al progetto: %1</translation>
    </message>
</context>
<context>
    <name>chicane::OutlineModel</name>
    <message>
        <source>Project settings</source>
        <translation>Impostazioni del progetto</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Tappe</translation>
    </message>
    <message>
        <source>%1 (broken)</source>
        <translation>%1 (interrotta)</translation>
    </message>
    <message>
        <source>Fork %1, taken</source>
        <translation>Bivio %1, imboccato</translation>
    </message>
    <message>
        <source>Fork %1, click to take</source>
        <translation>Bivio %1, clic per imboccarlo</translation>
    </message>
    <message>
        <source>Layers: new things go on the lit one</source>
        <translation>Livelli: si aggiunge a quello acceso</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Ambienti</translation>
    </message>
    <message>
        <source>Kinds of span and marker</source>
        <translation>Tipi di tratto e di marcatore</translation>
    </message>
    <message>
        <source>Road types</source>
        <translation>Tipi di strada</translation>
    </message>
    <message>
        <source>Object types</source>
        <translation>Tipi di oggetto</translation>
    </message>
</context>
<context>
    <name>chicane::PinList</name>
    <message>
        <source>A pin was not saved with the project</source>
        <translation>Una segnalazione non è stata salvata con il progetto</translation>
    </message>
    <message>
        <source>The pin was not deleted</source>
        <translation>La segnalazione non è stata eliminata</translation>
    </message>
    <message>
        <source>Save the project to keep these pins beside it.</source>
        <translation>Salva il progetto per conservare queste segnalazioni accanto a esso.</translation>
    </message>
    <message>
        <source>%1 m · %2</source>
        <translation>%1 m · %2</translation>
    </message>
    <message>
        <source>Its road has gone</source>
        <translation>La sua strada non c’è più</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>The bug was not pinned</source>
        <translation>Il bug non è stato segnalato</translation>
    </message>
    <message>
        <source>The pin was not opened</source>
        <translation>La segnalazione non è stata aperta</translation>
    </message>
    <message>
        <source>Pin at %1 m</source>
        <translation>Segnalazione a %1 m</translation>
    </message>
    <message>
        <source>The pin&apos;s stage no longer passes that place</source>
        <translation>La tappa della segnalazione non passa più di lì</translation>
    </message>
    <message>
        <source>The pin was not saved</source>
        <translation>La segnalazione non è stata salvata</translation>
    </message>
    <message>
        <source>Delete this pin?</source>
        <translation>Eliminare questa segnalazione?</translation>
    </message>
    <message>
        <source>Its picture and its replay are deleted too. This cannot be undone.</source>
        <translation>Vengono eliminati anche la sua immagine e il suo replay. Non si può annullare.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Esporta un rapporto</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Pagine web</translation>
    </message>
    <message>
        <source>Export the pins</source>
        <translation>Esporta le segnalazioni</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Pins that are not saved beside the project yet: %1.</source>
        <translation>Segnalazioni non ancora salvate accanto al progetto: %1.</translation>
    </message>
</context>
<context>
    <name>chicane::PlanView</name>
    <message>
        <source>E %1   N %2</source>
        <translation>E %1   N %2</translation>
    </message>
</context>
<context>
    <name>chicane::PreviewView</name>
    <message>
        <source>Horizon</source>
        <translation>Orizzonte</translation>
    </message>
    <message>
        <source>Change horizon</source>
        <translation>Modifica orizzonte</translation>
    </message>
    <message>
        <source>Preview: wheel moves the camera · Drag an object or the horizon · Click what a rule planted to select the rule, or the road to go there</source>
        <translation>Anteprima: la rotella sposta la camera · Trascina un oggetto o l’orizzonte · Clic su ciò che una regola ha collocato per selezionarla, o sulla strada per andare lì</translation>
    </message>
</context>
<context>
    <name>chicane::ProblemModel</name>
    <message>
        <source>The last edit is still being checked. Try again in a moment</source>
        <translation>L’ultima modifica è ancora in verifica. Riprova tra un momento</translation>
    </message>
    <message>
        <source>Waive problem</source>
        <translation>Ignora problema</translation>
    </message>
    <message>
        <source>Turn off rule</source>
        <translation>Disattiva regola</translation>
    </message>
    <message>
        <source>Restore problems</source>
        <translation>Ripristina problemi</translation>
    </message>
</context>
<context>
    <name>chicane::ProfileView</name>
    <message>
        <source>Radius %1 m right</source>
        <translation>Raggio %1 m a destra</translation>
    </message>
    <message>
        <source>Radius %1 m left</source>
        <translation>Raggio %1 m a sinistra</translation>
    </message>
    <message>
        <source>%1 · %2 m high · %3% grade · %4 m wide</source>
        <translation>%1 · quota %2 m · pendenza %3% · larghezza %4 m</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Rettilineo</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Change height</source>
        <translation>Modifica altezza</translation>
    </message>
    <message>
        <source>Change width</source>
        <translation>Modifica larghezza</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Aggiungi punto</translation>
    </message>
    <message>
        <source>Profile: drag to move the camera · Drag a point · Double-click to add a height or width point · Wheel zooms</source>
        <translation>Profilo: trascina per spostare la camera · Trascina un punto · Doppio clic per aggiungere un punto di quota o di larghezza · La rotella fa zoom</translation>
    </message>
</context>
<context>
    <name>chicane::ProjectFiles</name>
    <message>
        <source>All that Chicane opens (*%1)</source>
        <translation>Tutto ciò che Chicane apre (*%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tutti i file (*)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Senza titolo</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Informazioni su %1</translation>
    </message>
    <message>
        <source>Game files…</source>
        <translation>File di gioco…</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Apertura di %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Salvataggio di %1</translation>
    </message>
    <message>
        <source>The file was not opened</source>
        <translation>Il file non è stato aperto</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Drop one file from this computer at a time.</source>
        <translation>Rilascia un solo file alla volta, da questo computer.</translation>
    </message>
    <message>
        <source>Another file is still being read or written. Drop it again in a moment.</source>
        <translation>Un altro file è ancora in lettura o in scrittura. Rilascialo di nuovo tra un momento.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salva con nome</translation>
    </message>
    <message>
        <source>The project was not saved</source>
        <translation>Il progetto non è stato salvato</translation>
    </message>
    <message>
        <source>%1 exists. To replace it, give its whole name.</source>
        <translation>%1 esiste già. Per sostituirlo, indica il nome completo.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Salvato: %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe</source>
        <translation>Impossibile mettere al sicuro il lavoro non salvato</translation>
    </message>
    <message>
        <source>%1

Chicane keeps trying. Until it succeeds, a crash would lose what you have not saved.</source>
        <translation>%1

Chicane continua a provare. Finché non riesce, un arresto anomalo farebbe perdere ciò che non hai salvato.</translation>
    </message>
    <message>
        <source>Your edits will be lost if you do not.</source>
        <translation>Altrimenti le tue modifiche andranno perse.</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Recupero in corso</translation>
    </message>
    <message>
        <source>The work was not recovered</source>
        <translation>Il lavoro non è stato recuperato</translation>
    </message>
    <message>
        <source>Not everything was saved</source>
        <translation>Non è stato salvato tutto</translation>
    </message>
    <message>
        <source>Replace the changed %1?</source>
        <translation>Sostituire %1, che è cambiato?</translation>
    </message>
    <message>
        <source>The file has changed since you opened or saved it. Replacing it loses those changes.</source>
        <translation>Il file è cambiato da quando l’hai aperto o salvato. Sostituendolo, quelle modifiche vanno perse.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Sostituiscilo</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salva con nome…</translation>
    </message>
    <message>
        <source>it would be larger than the limit of %1 MiB, and not open again</source>
        <translation>supererebbe il limite di %1 MiB, e non si aprirebbe più</translation>
    </message>
</context>
<context>
    <name>chicane::RecoveryOffer</name>
    <message>
        <source>Never saved</source>
        <translation>Mai salvato</translation>
    </message>
    <message>
        <source>Delete the unsaved work on %1?</source>
        <translation>Eliminare il lavoro non salvato su %1?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Non si può annullare.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>The unsaved work was not deleted</source>
        <translation>Il lavoro non salvato non è stato eliminato</translation>
    </message>
</context>
<context>
    <name>chicane::RouteImport</name>
    <message>
        <source>Nodes: %1, from %2 points</source>
        <translation>Nodi: %1, da %2 punti</translation>
    </message>
    <message>
        <source>Length: %1 km</source>
        <translation>Lunghezza: %1 km</translation>
    </message>
    <message>
        <source>Furthest from the source: %1 m</source>
        <translation>Scarto massimo dall’originale: %1 m</translation>
    </message>
    <message>
        <source>Stages: %1 closed, %2 open</source>
        <translation>Tappe chiuse: %1, aperte: %2</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation>%1 non è compreso tra %2 e %3</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolleranza</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Scala</translation>
    </message>
    <message>
        <source>Close gaps up to</source>
        <translation>Chiudi varchi fino a</translation>
    </message>
</context>
<context>
    <name>chicane::RunList</name>
    <message>
        <source>%1, unfinished</source>
        <translation>%1, non completata</translation>
    </message>
    <message>
        <source>Best lap %1</source>
        <translation>Giro migliore %1</translation>
    </message>
    <message>
        <source>%1 · crashes: %2</source>
        <translation>%1 · incidenti: %2</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Corsa %1</translation>
    </message>
    <message>
        <source>This replay does not end in the state that was recorded</source>
        <translation>Questo replay non termina nello stato registrato</translation>
    </message>
    <message>
        <source>The replay was not opened</source>
        <translation>Il replay non è stato aperto</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>Apri un replay</translation>
    </message>
    <message>
        <source>Replays (*.replay)</source>
        <translation>Replay (*.replay)</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Salva il replay</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Export the telemetry</source>
        <translation>Esporta la telemetria</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabelle</translation>
    </message>
</context>
<context>
    <name>chicane::SeamList</name>
    <message>
        <source>Nothing found</source>
        <translation>Nulla da segnalare</translation>
    </message>
    <message>
        <source>%1 to look at</source>
        <translation>%1 da controllare</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The pieces that it affects are lit up on the plan · F fits the picture again</source>
        <translation>I pezzi interessati sono evidenziati sulla pianta · F inquadra di nuovo l’immagine</translation>
    </message>
</context>
<context>
    <name>chicane::Session</name>
    <message>
        <source>The stage has changed since. This is how it was.</source>
        <translation>Da allora la tappa è cambiata. Ecco com’era.</translation>
    </message>
    <message>
        <source>As the tester saw it</source>
        <translation>Come l’ha visto il tester</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>A run ends after four hours or %1 edits</source>
        <translation>Una corsa termina dopo quattro ore o %1 modifiche</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Registrazione</translation>
    </message>
    <message>
        <source>Paused. Edits apply at once.</source>
        <translation>In pausa. Le modifiche valgono subito.</translation>
    </message>
</context>
<context>
    <name>chicane::ShortcutList</name>
    <message>
        <source>Press the key for “%1”, or Escape to leave it as it is.</source>
        <translation>Premi il tasto per «%1», o Esc per lasciarlo com’è.</translation>
    </message>
    <message>
        <source>%1 is kept for moving about the window. Press another key.</source>
        <translation>%1 è riservato per spostarsi nella finestra. Premi un altro tasto.</translation>
    </message>
    <message>
        <source>In the Playtest workspace %1 works the car instead.</source>
        <translation>Nell’area Collaudo %1 comanda invece l’auto.</translation>
    </message>
    <message>
        <source>%1 already belongs to “%2” (%3).</source>
        <translation>%1 appartiene già a «%2» (%3).</translation>
    </message>
    <message>
        <source>“%1” shares a key. %2</source>
        <translation>«%1» condivide un tasto. %2</translation>
    </message>
</context>
<context>
    <name>chicane::SpanLaneView</name>
    <message>
        <source>Spans</source>
        <translation>Tratti</translation>
    </message>
    <message>
        <source>Choose trees, water or a tunnel under Spans in the library, and drag here</source>
        <translation>Scegli alberi, acqua o una galleria sotto Tratti nella libreria, e trascina qui</translation>
    </message>
    <message>
        <source>Spans: drag a bar or its ends · Choose a span in the library to lay a new one here</source>
        <translation>Tratti: trascina una barra o le sue estremità · Scegli un tratto nella libreria per stenderne uno nuovo qui</translation>
    </message>
    <message>
        <source>%1: drag it or its ends</source>
        <translation>%1: trascina la barra o le sue estremità</translation>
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
        <translation>Guida: ↑ o W accelera · ↓ o S frena · ← → o A D sterzano · Esc torna alla modifica</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Broken after %1</source>
        <translation>Interrotta dopo %1</translation>
    </message>
    <message>
        <source>Broken on another way · %1</source>
        <translation>Interrotta su un altro ramo · %1</translation>
    </message>
    <message>
        <source>Closed loop · %1</source>
        <translation>Anello chiuso · %1</translation>
    </message>
    <message>
        <source>Wraps · %1</source>
        <translation>Ricomincia · %1</translation>
    </message>
    <message>
        <source>Point to point · %1</source>
        <translation>Da punto a punto · %1</translation>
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
        <translation>Sterzo</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Scarto</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Telemetry: the dashed line is the safe speed · Drag the playhead, to restart from there · Wheel zooms</source>
        <translation>Telemetria: la linea tratteggiata è la velocità sicura · Trascina il cursore, per ripartire da lì · La rotella fa zoom</translation>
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
        <translation>impossibile creare la cartella</translation>
    </message>
    <message>
        <source>top</source>
        <translation>in alto</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>in basso</translation>
    </message>
    <message>
        <source>left</source>
        <translation>a sinistra</translation>
    </message>
    <message>
        <source>right</source>
        <translation>a destra</translation>
    </message>
    <message>
        <source>side</source>
        <translation>di lato</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inizio</translation>
    </message>
    <message>
        <source>end</source>
        <translation>fine</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Rettilineo</translation>
    </message>
    <message>
        <source>Broad bend</source>
        <translation>Curva ampia</translation>
    </message>
    <message>
        <source>Tight bend</source>
        <translation>Curva stretta</translation>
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
        <translation>Y simmetrica</translation>
    </message>
    <message>
        <source>Asymmetric Y</source>
        <translation>Y asimmetrica</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Terminale</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Toppa</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlante</translation>
    </message>
    <message>
        <source>Left verge</source>
        <translation>Banchina sinistra</translation>
    </message>
    <message>
        <source>Right verge</source>
        <translation>Banchina destra</translation>
    </message>
    <message>
        <source>Facade</source>
        <translation>Facciata</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Finestre</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Fronte</translation>
    </message>
    <message>
        <source>Backdrop %1</source>
        <translation>Fondale %1</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Drag the waterline to where the picture meets the horizon</source>
        <translation>Trascina la linea d’acqua dove l’immagine incontra l’orizzonte</translation>
    </message>
    <message>
        <source>Move waterline</source>
        <translation>Sposta linea d’acqua</translation>
    </message>
    <message>
        <source>What is below the waterline is drawn below the horizon, as water</source>
        <translation>Ciò che sta sotto la linea d’acqua è disegnato sotto l’orizzonte, come acqua</translation>
    </message>
    <message>
        <source>Waterline %1</source>
        <translation>Linea d’acqua %1</translation>
    </message>
    <message>
        <source>Drag the straight&apos;s edge to crop it · Point at a piece to find it on the plan</source>
        <translation>Trascina il bordo del rettilineo per ritagliarlo · Punta un pezzo per trovarlo sulla pianta</translation>
    </message>
    <message>
        <source>Crop atlas</source>
        <translation>Ritaglia atlante</translation>
    </message>
    <message>
        <source>Drag to set the width in texture. The road stays as wide as it is · Shift lets it change</source>
        <translation>Trascina per impostare la larghezza nella texture. La strada resta larga com’è · Shift la lascia cambiare</translation>
    </message>
    <message>
        <source>%1: dark fringe</source>
        <translation>%1: alone scuro</translation>
    </message>
    <message>
        <source>See-through texels are dark, and games filter them into the edge. Spread the road&apos;s colour under them.</source>
        <translation>I texel trasparenti sono scuri, e il filtro dei giochi li mescola al bordo. Estendi sotto di essi il colore della strada.</translation>
    </message>
    <message>
        <source>Straight: cut off at the top</source>
        <translation>Rettilineo: tagliato in alto</translation>
    </message>
    <message>
        <source>Straight: cut off at the bottom</source>
        <translation>Rettilineo: tagliato in basso</translation>
    </message>
    <message>
        <source>The artwork goes on to a width in texture of %1.</source>
        <translation>Il disegno arriva a una larghezza nella texture di %1.</translation>
    </message>
    <message>
        <source>The library has a different %1 already. Rename this one to store it there</source>
        <translation>La libreria contiene già un altro %1. Rinomina questo per archiviarlo lì</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Tratteggiata</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppia</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Materiale</translation>
    </message>
    <message>
        <source>Asphalt</source>
        <translation>Asfalto</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Ghiaia</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Sterrato</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>Acciottolato</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Dettagli</translation>
    </message>
    <message>
        <source>Dust on asphalt, stones on gravel, weeds on dirt, the warmer stones among cobbles</source>
        <translation>Polvere sull’asfalto, sassi sulla ghiaia, erbacce sullo sterrato, le pietre più calde tra i ciottoli</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordi</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Netti</translation>
    </message>
    <message>
        <source>Bordered</source>
        <translation>Con cordolo</translation>
    </message>
    <message>
        <source>Frayed</source>
        <translation>Sfrangiati</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Usura</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Sezione</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Larghezza</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>In texture</source>
        <translation>Nella texture</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Corsie</translation>
    </message>
    <message>
        <source>Markings</source>
        <translation>Segnaletica</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>Mezzeria</translation>
    </message>
    <message>
        <source>Between an even number of lanes</source>
        <translation>Tra un numero pari di corsie</translation>
    </message>
    <message>
        <source>Its colour</source>
        <translation>Il suo colore</translation>
    </message>
    <message>
        <source>Lane lines</source>
        <translation>Linee di corsia</translation>
    </message>
    <message>
        <source>Edge lines</source>
        <translation>Linee di margine</translation>
    </message>
    <message>
        <source>Their colour</source>
        <translation>Il loro colore</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>where it repeats</source>
        <translation>dove si ripete</translation>
    </message>
    <message>
        <source>The right edge of the atlas does not lead into the left.</source>
        <translation>Il bordo destro dell’atlante non si raccorda con il sinistro.</translation>
    </message>
    <message>
        <source>A marking or an edge does not meet the straight&apos;s.</source>
        <translation>Una striscia o un bordo non combacia con quelli del rettilineo.</translation>
    </message>
    <message>
        <source>The surface is not the shade of the straight.</source>
        <translation>La superficie non ha la tonalità del rettilineo.</translation>
    </message>
    <message>
        <source>Decal in a bend at %1, %2</source>
        <translation>Decalcomania in una curva a %1, %2</translation>
    </message>
    <message>
        <source>Decal in a crossing at %1, %2</source>
        <translation>Decalcomania in un incrocio a %1, %2</translation>
    </message>
    <message>
        <source>A type that is more than 1 wide in its texture has art only for single straights.</source>
        <translation>Un tipo con larghezza nella texture superiore a 1 ha la grafica solo per rettilinei singoli.</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Solid for %1</source>
        <translation>Solido per %1</translation>
    </message>
    <message>
        <source>Not solid</source>
        <translation>Non solido</translation>
    </message>
    <message>
        <source>Change collision width</source>
        <translation>Modifica larghezza di collisione</translation>
    </message>
    <message>
        <source>Drag to set the width that cars hit. With none, they pass through</source>
        <translation>Trascina per impostare la larghezza che le auto urtano. Se è nulla, passano attraverso</translation>
    </message>
    <message>
        <source>Move light</source>
        <translation>Sposta luce</translation>
    </message>
    <message>
        <source>Drag the light · Double-click to remove it</source>
        <translation>Trascina la luce · Doppio clic per rimuoverla</translation>
    </message>
    <message>
        <source>Resize light</source>
        <translation>Ridimensiona luce</translation>
    </message>
    <message>
        <source>Drag to set how far the light glows</source>
        <translation>Trascina per impostare fin dove arriva il bagliore</translation>
    </message>
    <message>
        <source>Change poses</source>
        <translation>Modifica pose</translation>
    </message>
    <message>
        <source>Drag to the end of the first pose. They run from turning left to turning right</source>
        <translation>Trascina fino alla fine della prima posa. Vanno dalla svolta a sinistra a quella a destra</translation>
    </message>
    <message>
        <source>Poses: %1</source>
        <translation>Pose: %1</translation>
    </message>
    <message>
        <source>Drag the anchor, the height and the solid width · Double-click to add a night light</source>
        <translation>Trascina l’ancoraggio, l’altezza e la larghezza di collisione · Doppio clic per aggiungere una luce notturna</translation>
    </message>
    <message>
        <source>Move anchor</source>
        <translation>Sposta ancoraggio</translation>
    </message>
    <message>
        <source>Drag to the point that stands on the ground · Shift does not snap</source>
        <translation>Trascina sul punto che poggia a terra · Con Shift non si aggancia</translation>
    </message>
    <message>
        <source>Change height</source>
        <translation>Modifica altezza</translation>
    </message>
    <message>
        <source>Drag to set the size. The figure is 1.8 m tall</source>
        <translation>Trascina per impostare la dimensione. La figura è alta 1.8 m</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Drag the headlights · Double-click to add one</source>
        <translation>Trascina i fari · Doppio clic per aggiungerne uno</translation>
    </message>
    <message>
        <source>%1 is still in use</source>
        <translation>%1 è ancora in uso</translation>
    </message>
    <message>
        <source>a path in the archive is longer than %1 bytes</source>
        <translation>un percorso nell’archivio supera i %1 byte</translation>
    </message>
    <message>
        <source>the archive is cut off in its index</source>
        <translation>l’archivio è troncato nell’indice</translation>
    </message>
    <message>
        <source>the archive is cut off before the end of %1</source>
        <translation>l’archivio è troncato prima della fine di %1</translation>
    </message>
    <message>
        <source>this is not a BIG archive: it does not begin with BIGF or BIG4</source>
        <translation>non è un archivio BIG: non inizia con BIGF o BIG4</translation>
    </message>
    <message>
        <source>the archive lists more than %1 files</source>
        <translation>l’archivio elenca più di %1 file</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>impossibile leggere: %1</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>il file non esiste</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>è una cartella, non un file</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>non è un file regolare</translation>
    </message>
    <message>
        <source>no such file in the archive</source>
        <translation>il file non è nell’archivio</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>riga %1: %2</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>il file supera il limite di %1 MiB</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>impossibile scrivere: %1</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>annullato</translation>
    </message>
    <message>
        <source>The tunnel&apos;s wall</source>
        <translation>La parete della galleria</translation>
    </message>
    <message>
        <source>The barrier</source>
        <translation>La barriera</translation>
    </message>
    <message>
        <source>The hillside</source>
        <translation>Il pendio</translation>
    </message>
    <message>
        <source>%1 hides the road within the %2 m that stopping takes</source>
        <translation>%1 nasconde la strada entro i %2 m necessari per fermarsi</translation>
    </message>
    <message>
        <source>Blind bend</source>
        <translation>Curva cieca</translation>
    </message>
    <message>
        <source>Hazard height</source>
        <translation>Altezza ostacolo</translation>
    </message>
    <message>
        <source>The height of what the stage&apos;s camera must be able to see over a crest</source>
        <translation>L’altezza di ciò che la camera della tappa deve poter vedere oltre un dosso</translation>
    </message>
    <message>
        <source>A crest leaves %1 m of sight, and stopping takes %2 m</source>
        <translation>Un dosso lascia %1 m di visuale, e per fermarsi ne servono %2</translation>
    </message>
    <message>
        <source>Blind crest</source>
        <translation>Dosso cieco</translation>
    </message>
    <message>
        <source>Room to spare</source>
        <translation>Margine</translation>
    </message>
    <message>
        <source>How much wider than the stage&apos;s vehicle a gap between obstacles must be</source>
        <translation>Di quanto un varco tra ostacoli deve superare la larghezza del veicolo della tappa</translation>
    </message>
    <message>
        <source>The road is blocked across its whole width</source>
        <translation>La strada è bloccata per tutta la sua larghezza</translation>
    </message>
    <message>
        <source>Move the objects off the road</source>
        <translation>Sposta gli oggetti fuori dalla strada</translation>
    </message>
    <message>
        <source>Blocked road</source>
        <translation>Strada bloccata</translation>
    </message>
    <message>
        <source>Braking used</source>
        <translation>Frenata usata</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>The share of the vehicle&apos;s full braking that a driver can count on between bends</source>
        <translation>La quota della frenata massima del veicolo su cui il pilota può contare tra le curve</translation>
    </message>
    <message>
        <source>Overspeed</source>
        <translation>Eccesso di velocità</translation>
    </message>
    <message>
        <source>How much too fast a driver may come to a bend, and still save it</source>
        <translation>Di quanto un pilota può arrivare troppo veloce in curva, e tenerla lo stesso</translation>
    </message>
    <message>
        <source>Slowing from %1 to %2 km/h takes %3 m, and the bend before leaves %4 m</source>
        <translation>Per rallentare da %1 a %2 km/h servono %3 m, e la curva precedente ne lascia %4</translation>
    </message>
    <message>
        <source>No room to brake</source>
        <translation>Manca lo spazio di frenata</translation>
    </message>
    <message>
        <source>The route breaks off here</source>
        <translation>Il percorso si interrompe qui</translation>
    </message>
    <message>
        <source>A branch begins here, where the stage never comes</source>
        <translation>Qui inizia un ramo, dove la tappa non passa mai</translation>
    </message>
    <message>
        <source>Route round the gap</source>
        <translation>Aggira l’interruzione</translation>
    </message>
    <message>
        <source>No road leads across the gap. Draw one, or join the two ends</source>
        <translation>Nessuna strada supera l’interruzione. Disegnane una, o unisci le due estremità</translation>
    </message>
    <message>
        <source>Broken route</source>
        <translation>Percorso interrotto</translation>
    </message>
    <message>
        <source>the threshold %1 must be a number from %2 to %3, so %4 is used</source>
        <translation>la soglia %1 deve essere un numero da %2 a %3, quindi si usa %4</translation>
    </message>
    <message>
        <source>no rule has a threshold named %1</source>
        <translation>nessuna regola ha una soglia di nome %1</translation>
    </message>
    <message>
        <source>Ends apart</source>
        <translation>Distanza estremità</translation>
    </message>
    <message>
        <source>Two free ends that are nearer than this almost meet</source>
        <translation>Due estremità libere più vicine di così quasi si toccano</translation>
    </message>
    <message>
        <source>Two ends are %1 m apart, and not joined</source>
        <translation>Due estremità distano %1 m, e non sono unite</translation>
    </message>
    <message>
        <source>Join the ends</source>
        <translation>Unisci le estremità</translation>
    </message>
    <message>
        <source>Ends that almost meet</source>
        <translation>Estremità che quasi si toccano</translation>
    </message>
    <message>
        <source>A span</source>
        <translation>Un tratto</translation>
    </message>
    <message>
        <source>%1 uses %2, which is missing</source>
        <translation>%1 usa %2, che manca</translation>
    </message>
    <message>
        <source>These libraries are missing: %1</source>
        <translation>Mancano queste librerie: %1</translation>
    </message>
    <message>
        <source>The reference image %1 is missing</source>
        <translation>Manca l’immagine di riferimento %1</translation>
    </message>
    <message>
        <source>Missing asset</source>
        <translation>Risorsa mancante</translation>
    </message>
    <message>
        <source>Overhang</source>
        <translation>Sporgenza</translation>
    </message>
    <message>
        <source>How far a solid object may reach into a road</source>
        <translation>Di quanto un oggetto solido può sporgere sulla strada</translation>
    </message>
    <message>
        <source>%1 reaches %2 m into the road</source>
        <translation>%1 sporge di %2 m sulla strada</translation>
    </message>
    <message>
        <source>Move it off the road</source>
        <translation>Spostalo fuori dalla strada</translation>
    </message>
    <message>
        <source>Object on the road</source>
        <translation>Oggetto sulla strada</translation>
    </message>
    <message>
        <source>There is no free ground nearby for %1</source>
        <translation>Non c’è terreno libero nelle vicinanze per %1</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Altezza libera</translation>
    </message>
    <message>
        <source>How far one road must be above another to pass over it</source>
        <translation>Di quanto una strada deve stare sopra un’altra per scavalcarla</translation>
    </message>
    <message>
        <source>Shared width</source>
        <translation>Larghezza comune</translation>
    </message>
    <message>
        <source>How far two roads that do not cross may overlap</source>
        <translation>Di quanto possono sovrapporsi due strade che non si incrociano</translation>
    </message>
    <message>
        <source>One road passes only %1 m above another</source>
        <translation>Una strada passa solo %1 m sopra un’altra</translation>
    </message>
    <message>
        <source>A road ends on another without joining it</source>
        <translation>Una strada finisce su un’altra senza unirsi a essa</translation>
    </message>
    <message>
        <source>Two roads cross without a crossing</source>
        <translation>Due strade si intersecano senza un incrocio</translation>
    </message>
    <message>
        <source>Two roads overlap by %1 m</source>
        <translation>Due strade si sovrappongono di %1 m</translation>
    </message>
    <message>
        <source>Join the roads here</source>
        <translation>Unisci qui le strade</translation>
    </message>
    <message>
        <source>The roads cannot be joined here</source>
        <translation>Le strade non si possono unire qui</translation>
    </message>
    <message>
        <source>Overlapping roads</source>
        <translation>Strade sovrapposte</translation>
    </message>
    <message>
        <source>Arm shortfall</source>
        <translation>Difetto del braccio</translation>
    </message>
    <message>
        <source>How much less of an arm a crossing may have than it needs</source>
        <translation>Di quanto il braccio di un incrocio può essere più corto del necessario</translation>
    </message>
    <message>
        <source>The crossing needs %1 m of an arm, and has %2 m</source>
        <translation>L’incrocio richiede %1 m di braccio, e ne ha %2</translation>
    </message>
    <message>
        <source>Lengthen the arm</source>
        <translation>Allunga il braccio</translation>
    </message>
    <message>
        <source>Merge its far end into the crossing</source>
        <translation>Fondi l’altra estremità nell’incrocio</translation>
    </message>
    <message>
        <source>Arm too short</source>
        <translation>Braccio troppo corto</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reazione</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>The time before a driver brakes, which adds to the sight that crests and bends need</source>
        <translation>Il tempo prima che il pilota freni, che si aggiunge alla visuale richiesta da dossi e curve</translation>
    </message>
    <message>
        <source>Steepest grade</source>
        <translation>Pendenza massima</translation>
    </message>
    <message>
        <source>The most that a road may rise or fall over 10 m</source>
        <translation>Di quanto al massimo una strada può salire o scendere in 10 m</translation>
    </message>
    <message>
        <source>The grade reaches %1%</source>
        <translation>La pendenza arriva al %1%</translation>
    </message>
    <message>
        <source>Steep grade</source>
        <translation>Pendenza ripida</translation>
    </message>
    <message>
        <source>Least radius</source>
        <translation>Raggio minimo</translation>
    </message>
    <message>
        <source>widths</source>
        <translation>larghezze</translation>
    </message>
    <message>
        <source>Of a bend&apos;s centre line. Below half the road&apos;s width, the inner edge is cut off</source>
        <translation>Della mezzeria di una curva. Sotto metà della larghezza della strada, il bordo interno viene tagliato</translation>
    </message>
    <message>
        <source>Sharpest angle</source>
        <translation>Angolo vivo massimo</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>A bend that turns no further than this may be as tight as it likes</source>
        <translation>Una curva che non gira più di così può essere stretta a piacere</translation>
    </message>
    <message>
        <source>A bend of %1° has a radius of %2 m, and its road needs %3 m</source>
        <translation>Una curva di %1° ha un raggio di %2 m, e la sua strada ne richiede %3</translation>
    </message>
    <message>
        <source>Widen the bend</source>
        <translation>Allarga la curva</translation>
    </message>
    <message>
        <source>The legs have no room for a wider bend</source>
        <translation>I lati non hanno spazio per una curva più ampia</translation>
    </message>
    <message>
        <source>Bend too tight</source>
        <translation>Curva troppo stretta</translation>
    </message>
    <message>
        <source>E %1, N %2</source>
        <translation>E %1, N %2</translation>
    </message>
    <message>
        <source>the start, %1, is below 0</source>
        <translation>l’inizio, %1, è minore di 0</translation>
    </message>
    <message>
        <source>the end, %1, comes before the start, %2</source>
        <translation>la fine, %1, precede l’inizio, %2</translation>
    </message>
    <message>
        <source>the end is past the limit of %1 m</source>
        <translation>la fine supera il limite di %1 m</translation>
    </message>
    <message>
        <source>the turn is past the limit of %1 degrees</source>
        <translation>la svolta supera il limite di %1 gradi</translation>
    </message>
    <message>
        <source>a bend of no length must turn by less than 180 degrees</source>
        <translation>una curva di lunghezza nulla deve girare meno di 180 gradi</translation>
    </message>
    <message>
        <source>This stage has no loose end. Double-click a road to add a node, then drag it aside</source>
        <translation>Questa tappa non ha un’estremità libera. Fai doppio clic su una strada per aggiungere un nodo, poi trascinalo di lato</translation>
    </message>
    <message>
        <source>it leads to the loop&apos;s start, which cannot be carried along; choose Stays</source>
        <translation>porta all’inizio dell’anello, che non si può spostare; scegli Resta</translation>
    </message>
    <message>
        <source>the bend cannot have that value while what follows stays in place</source>
        <translation>la curva non può avere quel valore se ciò che segue resta fermo</translation>
    </message>
    <message>
        <source>the bend would start at %1 m, and there is no room for it before %2 m</source>
        <translation>la curva inizierebbe a %1 m, e non c’è spazio prima di %2 m</translation>
    </message>
    <message>
        <source>Bend %1: %2</source>
        <translation>Curva %1: %2</translation>
    </message>
    <message>
        <source>it lies at a crossing or past an end of the stage, so it can only be moved on the plan</source>
        <translation>si trova a un incrocio o oltre un’estremità della tappa, quindi si può spostare solo sulla pianta</translation>
    </message>
    <message>
        <source>a duplicate road, or one of no length, also ends there; delete that first</source>
        <translation>lì finisce anche una strada doppia, o di lunghezza nulla; eliminala prima</translation>
    </message>
    <message>
        <source>SAGE&apos;s bends have fixed sizes; turn off &quot;As SAGE draws it&quot; to type numbers</source>
        <translation>le curve di SAGE hanno dimensioni fisse; disattiva «Come lo disegna SAGE» per digitare i numeri</translation>
    </message>
    <message>
        <source>there is no room for that before the next node or bend</source>
        <translation>non c’è spazio prima del nodo o della curva successivi</translation>
    </message>
    <message>
        <source>A road needs two different ends</source>
        <translation>Una strada richiede due estremità diverse</translation>
    </message>
    <message>
        <source>There is a road here already</source>
        <translation>Qui c’è già una strada</translation>
    </message>
    <message>
        <source>Two roads would meet the roundabout at the same place; try another size</source>
        <translation>Due strade entrerebbero nella rotatoria nello stesso punto; prova un’altra dimensione</translation>
    </message>
    <message>
        <source>To merge, select two or more nodes</source>
        <translation>Per fondere, seleziona due o più nodi</translation>
    </message>
    <message>
        <source>To join, select two nodes, or roads that follow each other</source>
        <translation>Per unire, seleziona due nodi, o strade consecutive</translation>
    </message>
    <message>
        <source>To make a prefab, select two or more objects</source>
        <translation>Per creare un prefab, seleziona due o più oggetti</translation>
    </message>
    <message>
        <source>The objects of a prefab must be on one layer</source>
        <translation>Gli oggetti di un prefab devono stare su un solo livello</translation>
    </message>
    <message>
        <source>%1 has properties, a height above the ground or a solid width of its own, which a prefab&apos;s part cannot keep</source>
        <translation>%1 ha proprietà, un’altezza dal suolo o una larghezza di collisione proprie, che la parte di un prefab non può conservare</translation>
    </message>
    <message>
        <source>A road joins these two nodes already</source>
        <translation>Una strada unisce già questi due nodi</translation>
    </message>
    <message>
        <source>A fork with a finish of its own cannot be driven backwards; delete it or lead it back first</source>
        <translation>Un bivio con un proprio traguardo non si può percorrere al contrario; prima eliminalo o riconducilo alla tappa</translation>
    </message>
    <message>
        <source>a height grid may be at most %1 pixels a side</source>
        <translation>una griglia delle quote può avere al massimo %1 pixel per lato</translation>
    </message>
    <message>
        <source>no header row with the columns %1 was found</source>
        <translation>manca una riga di intestazione con le colonne %1</translation>
    </message>
    <message>
        <source>there are two columns named %1</source>
        <translation>ci sono due colonne di nome %1</translation>
    </message>
    <message>
        <source>a quote is never closed; the file may be cut off</source>
        <translation>le virgolette non vengono mai chiuse; il file potrebbe essere troncato</translation>
    </message>
    <message>
        <source>there are %1 values, but the header has %2 columns</source>
        <translation>ci sono %1 valori, ma l’intestazione ha %2 colonne</translation>
    </message>
    <message>
        <source>there are more than %1 rows</source>
        <translation>ci sono più di %1 righe</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 non ha un valore</translation>
    </message>
    <message>
        <source>the project has no stage to write</source>
        <translation>il progetto non ha tappe da scrivere</translation>
    </message>
    <message>
        <source>the stage %1 has a gap after (%2, %3)</source>
        <translation>la tappa %1 ha un’interruzione dopo (%2, %3)</translation>
    </message>
    <message>
        <source>the stage %1 has no road</source>
        <translation>la tappa %1 non ha strade</translation>
    </message>
    <message>
        <source>the stage is longer than the limit of %1 km for samples</source>
        <translation>la tappa supera il limite di %1 km per i campioni</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>il file è vuoto</translation>
    </message>
    <message>
        <source>the tolerance, scale, joining and closing apply only to real roads</source>
        <translation>tolleranza, scala, unione e chiusura valgono solo per le strade reali</translation>
    </message>
    <message>
        <source>Chicane opens %1. This is none of those, nor a project (%2)</source>
        <translation>Chicane apre %1. Questo file non è nessuno di questi, né un progetto (%2)</translation>
    </message>
    <message>
        <source>the scenery rules plant more than %1 objects; space them more widely</source>
        <translation>le regole dello scenario collocano più di %1 oggetti; distanziali di più</translation>
    </message>
    <message>
        <source>Baked JSON</source>
        <translation>JSON precalcolato</translation>
    </message>
    <message>
        <source>Baked JSON with its images</source>
        <translation>JSON precalcolato con le immagini</translation>
    </message>
    <message>
        <source>glTF scene</source>
        <translation>Scena glTF</translation>
    </message>
    <message>
        <source>javascript-racer script</source>
        <translation>Script per javascript-racer</translation>
    </message>
    <message>
        <source>Minimap as SVG</source>
        <translation>Minimappa in SVG</translation>
    </message>
    <message>
        <source>Minimap as PNG</source>
        <translation>Minimappa in PNG</translation>
    </message>
    <message>
        <source>the scene is too large for a glTF file, which holds 2 GiB</source>
        <translation>la scena è troppo grande per un file glTF, che contiene 2 GiB</translation>
    </message>
    <message>
        <source>the project has no road, object or terrain to write</source>
        <translation>il progetto non ha strade, oggetti o terreno da scrivere</translation>
    </message>
    <message>
        <source>Written as a placeholder: %1</source>
        <translation>Scritto come segnaposto: %1</translation>
    </message>
    <message>
        <source>the project has no road to draw</source>
        <translation>il progetto non ha strade da disegnare</translation>
    </message>
    <message>
        <source>the stage needs more than %1 segments, which is the limit</source>
        <translation>la tappa richiede più di %1 segmenti, che è il limite</translation>
    </message>
    <message>
        <source>A straight of %1 m is added after the finish, since a lap there has at least 300 segments and ends at the height of its start</source>
        <translation>Dopo il traguardo si aggiunge un rettilineo di %1 m, perché lì un giro ha almeno 300 segmenti e finisce alla quota di partenza</translation>
    </message>
    <message>
        <source>The game has no sprite for these, so they are left out: %1. A text property racerSprite, such as TREE1, gives a type one</source>
        <translation>Il gioco non ha uno sprite per questi, che sono quindi omessi: %1. Una proprietà di testo racerSprite, come TREE1, ne assegna uno a un tipo</translation>
    </message>
    <message>
        <source>The sharpest curve is %1, at %2 m. Above 3.33 the car cannot hold its line at top speed</source>
        <translation>La curvatura massima è %1, a %2 m. Oltre 3.33 l’auto non tiene la traiettoria alla velocità massima</translation>
    </message>
    <message>
        <source>The road is %1 m wide throughout, and not from %2 to %3 m</source>
        <translation>La strada è larga %1 m ovunque, e non da %2 a %3 m</translation>
    </message>
    <message>
        <source>Forks are left out, and the main route is taken</source>
        <translation>I bivi sono omessi, e si segue il percorso principale</translation>
    </message>
    <message>
        <source>The lap starts again after the finish</source>
        <translation>Il giro ricomincia dopo il traguardo</translation>
    </message>
    <message>
        <source>lists and records nest more than %1 deep</source>
        <translation>elenchi e record sono annidati per più di %1 livelli</translation>
    </message>
    <message>
        <source>a merge conflict is not resolved here</source>
        <translation>qui c’è un conflitto di merge non risolto</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>il file è troncato</translation>
    </message>
    <message>
        <source>a number is out of range</source>
        <translation>un numero è fuori intervallo</translation>
    </message>
    <message>
        <source>the text is not UTF-8; save the file as UTF-8</source>
        <translation>il testo non è in UTF-8; salva il file in UTF-8</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>JSON non valido: %1</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>riga %1, colonna %2: %3</translation>
    </message>
    <message>
        <source>the roads have more than %1 points; export a smaller area</source>
        <translation>le strade hanno più di %1 punti; esporta un’area più piccola</translation>
    </message>
    <message>
        <source>node %1 has no longitude and latitude on earth</source>
        <translation>il nodo %1 non ha longitudine e latitudine terrestri</translation>
    </message>
    <message>
        <source>not valid OpenStreetMap data: %1</source>
        <translation>dati OpenStreetMap non validi: %1</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>XML non valido: %1</translation>
    </message>
    <message>
        <source>a working copy cannot be written in %1: %2</source>
        <translation>impossibile scrivere una copia di lavoro in %1: %2</translation>
    </message>
    <message>
        <source>the file is cut off, damaged or not OpenStreetMap data: %1</source>
        <translation>il file è troncato, danneggiato o non contiene dati OpenStreetMap: %1</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>la memoria non basta per l’immagine</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>manca %1</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>un elenco</translation>
    </message>
    <message>
        <source>the id %1 is used twice</source>
        <translation>l’id %1 è usato due volte</translation>
    </message>
    <message>
        <source>a record in braces</source>
        <translation>un record tra parentesi graffe</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 compare due volte</translation>
    </message>
    <message>
        <source>%1 is not a field here</source>
        <translation>%1 non è un campo ammesso qui</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 deve essere %2</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un numero</translation>
    </message>
    <message>
        <source>a whole number of up to 9 digits</source>
        <translation>un numero intero di 9 cifre al massimo</translation>
    </message>
    <message>
        <source>Base64</source>
        <translation>in Base64</translation>
    </message>
    <message>
        <source>a number, text, true or false</source>
        <translation>un numero, un testo, true o false</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>un testo tra virgolette</translation>
    </message>
    <message>
        <source>a colour such as &quot;#3a86d4&quot;</source>
        <translation>un colore come &quot;#3a86d4&quot;</translation>
    </message>
    <message>
        <source>an id in quotes, of 1 to 12 letters and digits and other than 0</source>
        <translation>un id tra virgolette, da 1 a 12 lettere e cifre e diverso da 0</translation>
    </message>
    <message>
        <source>%1 must be one of %2</source>
        <translation>%1 deve essere uno tra %2</translation>
    </message>
    <message>
        <source>not a Chicane project: it does not have &quot;format&quot;: &quot;chicane&quot;</source>
        <translation>non è un progetto Chicane: non contiene &quot;format&quot;: &quot;chicane&quot;</translation>
    </message>
    <message>
        <source>saved by a newer version of Chicane (format %1; this one reads up to %2). Update Chicane to open it</source>
        <translation>salvato da una versione più recente di Chicane (formato %1; questa legge fino al %2). Aggiorna Chicane per aprirlo</translation>
    </message>
    <message>
        <source>&quot;version&quot; must be %1</source>
        <translation>&quot;version&quot; deve essere %1</translation>
    </message>
    <message>
        <source>not a Chicane project: it does not begin with &quot;{&quot;</source>
        <translation>non è un progetto Chicane: non inizia con &quot;{&quot;</translation>
    </message>
    <message>
        <source>A table has no place for the credit, so pass it on with the file: %1</source>
        <translation>Una tabella non ha posto per l’attribuzione, quindi trasmettila insieme al file: %1</translation>
    </message>
    <message>
        <source>the project would be larger than %1 MiB, and could not be opened again</source>
        <translation>il progetto supererebbe i %1 MiB, e non si potrebbe più aprire</translation>
    </message>
    <message>
        <source>Chicane project</source>
        <translation>Progetto Chicane</translation>
    </message>
    <message>
        <source>Bend list</source>
        <translation>Elenco di curve</translation>
    </message>
    <message>
        <source>Samples for every metre</source>
        <translation>Campioni per ogni metro</translation>
    </message>
    <message>
        <source>there is a width to one side only; give both sides, or one column named &quot;width&quot;</source>
        <translation>c’è la larghezza di un solo lato; indica entrambi i lati, o una sola colonna di nome &quot;width&quot;</translation>
    </message>
    <message>
        <source>the width is %1, but must be above 0</source>
        <translation>la larghezza è %1, ma deve essere maggiore di 0</translation>
    </message>
    <message>
        <source>there are no rows below the header</source>
        <translation>non ci sono righe sotto l’intestazione</translation>
    </message>
    <message>
        <source>longitude %1, latitude %2 is not on earth; positions must be in WGS84 degrees</source>
        <translation>longitudine %1, latitudine %2 non è sulla Terra; le posizioni devono essere in gradi WGS84</translation>
    </message>
    <message>
        <source>the roads reach more than %1 km from their middle; look for a stray point, or use a smaller scale</source>
        <translation>le strade arrivano a più di %1 km dal loro centro; cerca un punto isolato, o usa una scala minore</translation>
    </message>
    <message>
        <source>Polygons were left out: %1.</source>
        <translation>Poligoni omessi: %1.</translation>
    </message>
    <message>
        <source>there is no LineString or Polygon to make a road of</source>
        <translation>non c’è alcun LineString o Polygon da cui ricavare una strada</translation>
    </message>
    <message>
        <source>%1 is not the list that this type needs</source>
        <translation>%1 non è l’elenco che questo tipo richiede</translation>
    </message>
    <message>
        <source>this is not GeoJSON: it has no &quot;type&quot;</source>
        <translation>non è GeoJSON: manca &quot;type&quot;</translation>
    </message>
    <message>
        <source>%1 is not a type of GeoJSON</source>
        <translation>%1 non è un tipo di GeoJSON</translation>
    </message>
    <message>
        <source>position %1: %2</source>
        <translation>posizione %1: %2</translation>
    </message>
    <message>
        <source>it must be a list of numbers: longitude, latitude and perhaps a height</source>
        <translation>deve essere un elenco di numeri: longitudine, latitudine ed eventualmente una quota</translation>
    </message>
    <message>
        <source>there are more than %1 points</source>
        <translation>ci sono più di %1 punti</translation>
    </message>
    <message>
        <source>the project has no roads to write</source>
        <translation>il progetto non ha strade da scrivere</translation>
    </message>
    <message>
        <source>The project has no place on earth, so its (0, 0) is put at longitude 0, latitude 0.</source>
        <translation>Il progetto non ha una posizione sulla Terra, quindi il suo (0, 0) è posto a longitudine 0, latitudine 0.</translation>
    </message>
    <message>
        <source>Objects are left out: %1.</source>
        <translation>Oggetti omessi: %1.</translation>
    </message>
    <message>
        <source>this is not GPX: it begins with the element %1</source>
        <translation>non è GPX: inizia con l’elemento %1</translation>
    </message>
    <message>
        <source>there is no track or route; waypoints alone do not make a road</source>
        <translation>non ci sono tracce né rotte; i soli waypoint non formano una strada</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 non è un numero</translation>
    </message>
    <message>
        <source>more than %1 roads meet at node %2</source>
        <translation>più di %1 strade si incontrano nel nodo %2</translation>
    </message>
    <message>
        <source>Ways that were cut short where the file lacks their nodes: %1.</source>
        <translation>Way accorciate dove nel file mancano i loro nodi: %1.</translation>
    </message>
    <message>
        <source>there are no drivable roads; the file may be cut off before its ways</source>
        <translation>non ci sono strade carrabili; il file potrebbe essere troncato prima delle way</translation>
    </message>
    <message>
        <source>the file has ways, but not their nodes; export it with them</source>
        <translation>il file contiene le way, ma non i loro nodi; esportalo includendoli</translation>
    </message>
    <message>
        <source>none of the roads has any length</source>
        <translation>tutte le strade hanno lunghezza nulla</translation>
    </message>
    <message>
        <source>GPX tracks and routes</source>
        <translation>Tracce e rotte GPX</translation>
    </message>
    <message>
        <source>GeoJSON</source>
        <translation>GeoJSON</translation>
    </message>
    <message>
        <source>SVG paths</source>
        <translation>Tracciati SVG</translation>
    </message>
    <message>
        <source>OpenStreetMap</source>
        <translation>OpenStreetMap</translation>
    </message>
    <message>
        <source>OpenStreetMap, binary</source>
        <translation>OpenStreetMap, binario</translation>
    </message>
    <message>
        <source>The file&apos;s (%1, %2) was moved to the plan&apos;s (0, 0).</source>
        <translation>Il punto (%1, %2) del file è stato portato sullo (0, 0) della pianta.</translation>
    </message>
    <message>
        <source>a height is %1 m, but must be from %2 to %3</source>
        <translation>una quota è %1 m, ma deve essere da %2 a %3</translation>
    </message>
    <message>
        <source>a width is %1 m, but must be from %2 to %3</source>
        <translation>una larghezza è %1 m, ma deve essere da %2 a %3</translation>
    </message>
    <message>
        <source>point %1: %2</source>
        <translation>punto %1: %2</translation>
    </message>
    <message>
        <source>Lines that reach less than half a metre were left out: %1.</source>
        <translation>Linee omesse perché si estendono per meno di mezzo metro: %1.</translation>
    </message>
    <message>
        <source>no line has two points half a metre apart</source>
        <translation>nessuna linea ha due punti distanti mezzo metro</translation>
    </message>
    <message>
        <source>there are more than %1 lines</source>
        <translation>ci sono più di %1 linee</translation>
    </message>
    <message>
        <source>the lines are longer than the limit of %1 km</source>
        <translation>le linee superano il limite di %1 km</translation>
    </message>
    <message>
        <source>this is not SVG: it begins with the element %1</source>
        <translation>non è SVG: inizia con l’elemento %1</translation>
    </message>
    <message>
        <source>elements nest more than %1 deep</source>
        <translation>gli elementi sono annidati per più di %1 livelli</translation>
    </message>
    <message>
        <source>it repeats its shapes too often to be a drawing of a road</source>
        <translation>ripete le sue forme troppe volte per essere il disegno di una strada</translation>
    </message>
    <message>
        <source>there is no path to make a road of</source>
        <translation>non c’è alcun tracciato da cui ricavare una strada</translation>
    </message>
    <message>
        <source>the map&apos;s table has more than %1 names</source>
        <translation>la tabella della mappa ha più di %1 nomi</translation>
    </message>
    <message>
        <source>the map is cut off in its table of names</source>
        <translation>la mappa è troncata nella tabella dei nomi</translation>
    </message>
    <message>
        <source>the map is cut off or damaged in chunk %1, %2</source>
        <translation>la mappa è troncata o danneggiata nel blocco %1, %2</translation>
    </message>
    <message>
        <source>the map has more than %1 objects or chunks</source>
        <translation>la mappa ha più di %1 oggetti o blocchi</translation>
    </message>
    <message>
        <source>this is not a SAGE map: unpacked, it does not begin with CkMp</source>
        <translation>non è una mappa SAGE: decompressa, non inizia con CkMp</translation>
    </message>
    <message>
        <source>The roads make %1 pieces, and the game draws %2 (MaxRoadSegments in GameData.ini).</source>
        <translation>Le strade formano %1 pezzi, e il gioco ne disegna %2 (MaxRoadSegments in GameData.ini).</translation>
    </message>
    <message>
        <source>Straights too long for the game to drape, which need splitting, lie at: %1.</source>
        <translation>I rettilinei da dividere, troppo lunghi perché il gioco li adagi sul terreno, si trovano a: %1.</translation>
    </message>
    <message>
        <source>In places one view may hold more than the game draws of a road type (MaxRoadVertex and MaxRoadIndex in GameData.ini): %1.</source>
        <translation>In alcuni punti una vista può contenere più di quanto il gioco disegna per un tipo di strada (MaxRoadVertex e MaxRoadIndex in GameData.ini): %1.</translation>
    </message>
    <message>
        <source>There are %1 bridges, and the game draws %2.</source>
        <translation>Ci sono %1 ponti, e il gioco ne disegna %2.</translation>
    </message>
    <message>
        <source>There are %1 waypoints, and WorldBuilder takes %2.</source>
        <translation>Ci sono %1 waypoint, e WorldBuilder ne accetta %2.</translation>
    </message>
    <message>
        <source>The map has %1 by %2 cells. Published maps stay under %3 a side, so the game may not cope.</source>
        <translation>La mappa ha %1 per %2 celle. Le mappe pubblicate restano sotto le %3 per lato, quindi il gioco potrebbe non reggerla.</translation>
    </message>
    <message>
        <source>no such folder</source>
        <translation>la cartella non esiste</translation>
    </message>
    <message>
        <source>HeightMapData has the obsolete version %1</source>
        <translation>HeightMapData ha la versione obsoleta %1</translation>
    </message>
    <message>
        <source>HeightMapData has %1 by %2 heights, and the limit is %3 a side</source>
        <translation>HeightMapData ha %1 per %2 quote, e il limite è %3 per lato</translation>
    </message>
    <message>
        <source>HeightMapData is damaged: its sizes do not agree</source>
        <translation>HeightMapData è danneggiato: le sue dimensioni non concordano</translation>
    </message>
    <message>
        <source>A map&apos;s land spans %1 m of height, so %2% of it is cut off flat.</source>
        <translation>Il terreno di una mappa copre %1 m di dislivello, quindi il %2% viene spianato.</translation>
    </message>
    <message>
        <source>The map keeps its size, so the height grid is cut or extended to fit it.</source>
        <translation>La mappa mantiene le sue dimensioni, quindi la griglia delle quote viene tagliata o estesa per adattarsi.</translation>
    </message>
    <message>
        <source>SAGE drapes roads over the land. Roads that lose their own heights: %1.</source>
        <translation>SAGE adagia le strade sul terreno. Strade che perdono le proprie quote: %1.</translation>
    </message>
    <message>
        <source>A road type has one width in SAGE. Roads that lose their own widths: %1.</source>
        <translation>In SAGE un tipo di strada ha una sola larghezza. Strade che perdono le proprie larghezze: %1.</translation>
    </message>
    <message>
        <source>SAGE&apos;s bridges are single straight spans. Other bridges, which will lie on the ground: %1.</source>
        <translation>I ponti di SAGE sono campate singole e diritte. Altri ponti, che poggeranno a terra: %1.</translation>
    </message>
    <message>
        <source>Bridges that become the game&apos;s ConcreteTwoLane: %1.</source>
        <translation>Ponti che diventano il ConcreteTwoLane del gioco: %1.</translation>
    </message>
    <message>
        <source>SAGE has no patches. Crossings where roads will overlap or leave gaps, as Project › As SAGE draws it shows: %1.</source>
        <translation>SAGE non ha toppe. Incroci in cui le strade si sovrapporranno o lasceranno vuoti, come mostra Progetto › Come lo disegna SAGE: %1.</translation>
    </message>
    <message>
        <source>The game must be told of these road types. Export Roads.ini, and add them to its own: %1.</source>
        <translation>Il gioco deve conoscere questi tipi di strada. Esporta Roads.ini, e aggiungili al suo: %1.</translation>
    </message>
    <message>
        <source>SAGE has no verges: %1.</source>
        <translation>SAGE non ha banchine: %1.</translation>
    </message>
    <message>
        <source>Objects are left out unless their type&apos;s property sage.object names one of the game&apos;s: %1.</source>
        <translation>Gli oggetti sono omessi, a meno che la proprietà sage.object del loro tipo ne indichi uno del gioco: %1.</translation>
    </message>
    <message>
        <source>Objects that lose their scale, mirroring or tint: %1.</source>
        <translation>Oggetti che perdono scala, specchiatura o tinta: %1.</translation>
    </message>
    <message>
        <source>Scenery rules, water, tunnels, markers and other spans, which are left out: %1.</source>
        <translation>Regole dello scenario, acque, gallerie, marcatori e altri tratti, che sono omessi: %1.</translation>
    </message>
    <message>
        <source>a map is limited to %1 objects and road points, and to %2 MiB</source>
        <translation>una mappa è limitata a %1 oggetti e punti stradali, e a %2 MiB</translation>
    </message>
    <message>
        <source>The game shows no credit, so give this one with the map: %1</source>
        <translation>Il gioco non mostra attribuzioni, quindi fornisci questa insieme alla mappa: %1</translation>
    </message>
    <message>
        <source>object %1 of ObjectsList is damaged</source>
        <translation>l’oggetto %1 di ObjectsList è danneggiato</translation>
    </message>
    <message>
        <source>WaypointsList is damaged</source>
        <translation>WaypointsList è danneggiato</translation>
    </message>
    <message>
        <source>the map is cut off or damaged: it has no %1</source>
        <translation>la mappa è troncata o danneggiata: manca %1</translation>
    </message>
    <message>
        <source>No Roads.ini was found, so the widths and looks of these road types are guesses: %1.</source>
        <translation>Non è stato trovato un Roads.ini, quindi larghezza e aspetto di questi tipi di strada sono stimati: %1.</translation>
    </message>
    <message>
        <source>Road types that Roads.ini does not define, drawn 30 units wide as in the game: %1.</source>
        <translation>Tipi di strada che Roads.ini non definisce, disegnati larghi 30 unità come nel gioco: %1.</translation>
    </message>
    <message>
        <source>Stray road points and objects far off the map, kept but not shown: %1.</source>
        <translation>Punti stradali isolati e oggetti molto fuori dalla mappa, conservati ma non mostrati: %1.</translation>
    </message>
    <message>
        <source>The map may be cut off: it has no %1.</source>
        <translation>La mappa potrebbe essere troncata: manca %1.</translation>
    </message>
    <message>
        <source>the map has more than %1 types of road or %2 types of object</source>
        <translation>la mappa ha più di %1 tipi di strada o %2 tipi di oggetto</translation>
    </message>
    <message>
        <source>the map has more than %1 km of road</source>
        <translation>la mappa ha più di %1 km di strade</translation>
    </message>
    <message>
        <source>more than %1 road segments meet at an end of object %2</source>
        <translation>più di %1 segmenti stradali si incontrano a un’estremità dell’oggetto %2</translation>
    </message>
    <message>
        <source>the project covers %1 by %2 m, and a map is limited to %3 m a side</source>
        <translation>il progetto copre %1 per %2 m, e una mappa è limitata a %3 m per lato</translation>
    </message>
    <message>
        <source>the map kept in the project cannot be read: %1</source>
        <translation>impossibile leggere la mappa conservata nel progetto: %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 e altri %2</translation>
    </message>
    <message>
        <source>the RefPack data is cut off</source>
        <translation>i dati RefPack sono troncati</translation>
    </message>
    <message>
        <source>the RefPack data is damaged before its byte %1</source>
        <translation>i dati RefPack sono danneggiati prima del byte %1</translation>
    </message>
    <message>
        <source>Road types whose widths were brought within the limits: %1.</source>
        <translation>Tipi di strada la cui larghezza è stata riportata nei limiti: %1.</translation>
    </message>
    <message>
        <source>Textures that were not found, and have stand-ins: %1.</source>
        <translation>Texture non trovate, e sostituite: %1.</translation>
    </message>
    <message>
        <source>The file has no Road block.</source>
        <translation>Il file non ha blocchi Road.</translation>
    </message>
    <message>
        <source>A name must be one word that no other type has, so some become: %1.</source>
        <translation>Un nome deve essere una sola parola che nessun altro tipo usa, quindi alcuni diventano: %1.</translation>
    </message>
    <message>
        <source>The game lacks the bundled textures, so the most similar of its own are named for: %1.</source>
        <translation>Il gioco non ha le texture incluse, quindi si indicano le sue più simili per: %1.</translation>
    </message>
    <message>
        <source>The game reads only TGA and DDS. Save these images in Art/Textures as: %1.</source>
        <translation>Il gioco legge solo TGA e DDS. Salva queste immagini in Art/Textures come: %1.</translation>
    </message>
    <message>
        <source>SAGE has no verges, lanes or grip: %1.</source>
        <translation>SAGE non ha banchine, corsie né aderenza: %1.</translation>
    </message>
    <message>
        <source>There are %1 road types. Zero Hour draws only the last %2, and Generals the last 39.</source>
        <translation>Ci sono %1 tipi di strada. Zero Hour disegna solo gli ultimi %2, e Generals gli ultimi 39.</translation>
    </message>
    <message>
        <source>more than %1 types are defined</source>
        <translation>sono definiti più di %1 tipi</translation>
    </message>
    <message>
        <source>the file is cut off: %1 has no End</source>
        <translation>il file è troncato: %1 non ha End</translation>
    </message>
    <message>
        <source>the game takes %1 only as %2</source>
        <translation>il gioco accetta %1 solo come %2</translation>
    </message>
    <message>
        <source>the game takes no line of more than %1 bytes</source>
        <translation>il gioco non accetta righe di più di %1 byte</translation>
    </message>
    <message>
        <source>a Road has no field %1</source>
        <translation>un Road non ha il campo %1</translation>
    </message>
    <message>
        <source>%1 is read with a decimal comma, but the game needs a point</source>
        <translation>%1 è letto con la virgola decimale, ma il gioco richiede il punto</translation>
    </message>
    <message>
        <source>%1 has no End</source>
        <translation>%1 non ha End</translation>
    </message>
    <message>
        <source>%1 is defined again, which Generals and Zero Hour refuse</source>
        <translation>%1 è definito di nuovo, cosa che Generals e Zero Hour rifiutano</translation>
    </message>
    <message>
        <source>this is not an INI file: it is not text</source>
        <translation>non è un file INI: non è testo</translation>
    </message>
    <message>
        <source>the game refuses a file that begins with a byte order mark</source>
        <translation>il gioco rifiuta un file che inizia con un BOM</translation>
    </message>
    <message>
        <source>SAGE map</source>
        <translation>Mappa SAGE</translation>
    </message>
    <message>
        <source>SAGE road types</source>
        <translation>Tipi di strada SAGE</translation>
    </message>
    <message>
        <source>the zlib data is cut off or damaged</source>
        <translation>i dati zlib sono troncati o danneggiati</translation>
    </message>
    <message>
        <source>this is not a SAGE map: it does not begin with CkMp, EAR or ZL</source>
        <translation>non è una mappa SAGE: non inizia con CkMp, EAR o ZL</translation>
    </message>
    <message>
        <source>the map is compressed as %1, which cannot be read; save it again in WorldBuilder</source>
        <translation>la mappa è compressa come %1, che non si può leggere; salvala di nuovo in WorldBuilder</translation>
    </message>
    <message>
        <source>unpacked, the map is larger than the limit of %1 MiB</source>
        <translation>decompressa, la mappa supera il limite di %1 MiB</translation>
    </message>
    <message>
        <source>the map unpacks to %1 bytes, but its header says %2</source>
        <translation>la mappa decompressa occupa %1 byte, ma l’intestazione ne dichiara %2</translation>
    </message>
    <message>
        <source>no header row was found: a bend list needs the columns start,end,turn, and a centre line x,y or latitude,longitude</source>
        <translation>manca la riga di intestazione: un elenco di curve richiede le colonne start,end,turn, e una mezzeria x,y oppure latitude,longitude</translation>
    </message>
    <message>
        <source>this row starts at %1 and overlaps line %2, which ends at %3</source>
        <translation>questa riga inizia a %1 e si sovrappone alla riga %2, che finisce a %3</translation>
    </message>
    <message>
        <source>a bend of no length needs some road before it and after it</source>
        <translation>una curva di lunghezza nulla richiede un po’ di strada prima e dopo</translation>
    </message>
    <message>
        <source>the last row ends at 0, so the stage has no length</source>
        <translation>l’ultima riga finisce a 0, quindi la tappa ha lunghezza nulla</translation>
    </message>
    <message>
        <source>broken at (%1, %2)</source>
        <translation>interrotta a (%1, %2)</translation>
    </message>
    <message>
        <source>closed loop</source>
        <translation>anello chiuso</translation>
    </message>
    <message>
        <source>wraps</source>
        <translation>ricomincia</translation>
    </message>
    <message>
        <source>point to point</source>
        <translation>da punto a punto</translation>
    </message>
    <message>
        <source>Nodes: %1
Roads: %2 (%3 m)
Junctions: %4
Objects: %5
</source>
        <translation>Nodi: %1
Strade: %2 (%3 m)
Incroci: %4
Oggetti: %5
</translation>
    </message>
    <message>
        <source>Road type %1: drawn %2 m wide
</source>
        <translation>Tipo di strada %1: disegnato largo %2 m
</translation>
    </message>
    <message numerus="yes">
        <source>Stage %1: %2 m, %3, %n bend(s)
</source>
        <translation>
            <numerusform>Tappa %1: %2 m, %3, %n curva
</numerusform>
            <numerusform>Tappa %1: %2 m, %3, %n curve
</numerusform>
        </translation>
    </message>
    <message>
        <source>Crossing %1 at (%2, %3)
</source>
        <translation>Incrocio %1 a (%2, %3)
</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3; write it without a mark between the thousands, or with one more decimal</source>
        <translation>%1 potrebbe essere %2 o %3; scrivilo senza separatore delle migliaia, o con un decimale in più</translation>
    </message>
    <message>
        <source>uncompressed</source>
        <translation>non compresso</translation>
    </message>
    <message>
        <source>this DDS is %1; save it as DXT1, DXT3 or DXT5</source>
        <translation>questo DDS è %1; salvalo come DXT1, DXT3 o DXT5</translation>
    </message>
    <message>
        <source>the SVG is damaged or has no size</source>
        <translation>l’SVG è danneggiato o non ha dimensioni</translation>
    </message>
    <message>
        <source>not a PNG, WebP, JPEG, SVG, TGA or DDS image</source>
        <translation>non è un’immagine PNG, WebP, JPEG, SVG, TGA o DDS</translation>
    </message>
    <message>
        <source>the image is damaged or cut short</source>
        <translation>l’immagine è danneggiata o troncata</translation>
    </message>
    <message>
        <source>the image has no pixels</source>
        <translation>l’immagine non ha pixel</translation>
    </message>
    <message>
        <source>the image is larger than %1 pixels a side</source>
        <translation>l’immagine supera i %1 pixel per lato</translation>
    </message>
    <message>
        <source>the file ends before the image does</source>
        <translation>il file finisce prima dell’immagine</translation>
    </message>
    <message>
        <source>not a TGA image</source>
        <translation>non è un’immagine TGA</translation>
    </message>
    <message>
        <source>the TGA is damaged, or of a kind that cannot be read</source>
        <translation>il TGA è danneggiato, o di un tipo che non si può leggere</translation>
    </message>
    <message>
        <source>Tree row</source>
        <translation>Filare di alberi</translation>
    </message>
    <message>
        <source>Palm row</source>
        <translation>Filare di palme</translation>
    </message>
    <message>
        <source>Street lamps</source>
        <translation>Lampioni</translation>
    </message>
    <message>
        <source>Highway lamps</source>
        <translation>Lampioni autostradali</translation>
    </message>
    <message>
        <source>Marker posts</source>
        <translation>Paletti</translation>
    </message>
    <message>
        <source>Woods</source>
        <translation>Bosco</translation>
    </message>
    <message>
        <source>Fir forest</source>
        <translation>Abetaia</translation>
    </message>
    <message>
        <source>Scrub</source>
        <translation>Macchia</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Rocce</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <translation>Delineatori di curva</translation>
    </message>
    <message>
        <source>City blocks</source>
        <translation>Isolati</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lago</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mare</translation>
    </message>
    <message>
        <source>Closed lane</source>
        <translation>Corsia chiusa</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Galleria</translation>
    </message>
    <message>
        <source>Guard rail</source>
        <translation>Guardrail</translation>
    </message>
    <message>
        <source>Stone wall</source>
        <translation>Muro di pietra</translation>
    </message>
    <message>
        <source>Concrete wall</source>
        <translation>Muro di cemento</translation>
    </message>
    <message>
        <source>Kerbs</source>
        <translation>Cordoli</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Partenza</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Traguardo</translation>
    </message>
    <message>
        <source>Camera key</source>
        <translation>Chiave camera</translation>
    </message>
    <message>
        <source>Row: %1</source>
        <translation>Fila: %1</translation>
    </message>
    <message>
        <source>Scatter: %1</source>
        <translation>Sparsi: %1</translation>
    </message>
    <message>
        <source>Rail or wall</source>
        <translation>Barriera o muro</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4</source>
        <translation>%1 è %2, ma deve essere da %3 a %4</translation>
    </message>
    <message>
        <source>the heights of %1 do not fill whole rows</source>
        <translation>le quote di %1 non riempiono righe intere</translation>
    </message>
    <message>
        <source>the property %1 must be a finite number</source>
        <translation>la proprietà %1 deve essere un numero finito</translation>
    </message>
    <message>
        <source>a span must start on the first road of its route and end on the last</source>
        <translation>un tratto deve iniziare sulla prima strada del suo percorso e finire sull’ultima</translation>
    </message>
    <message>
        <source>the prefab %1 cannot have another prefab as a part</source>
        <translation>il prefab %1 non può avere un altro prefab come parte</translation>
    </message>
    <message>
        <source>%1 names %2, which does not exist</source>
        <translation>%1 indica %2, che non esiste</translation>
    </message>
    <message>
        <source>the wrong kind of file: it does not have &quot;format&quot;: &quot;%1&quot;</source>
        <translation>tipo di file sbagliato: non contiene &quot;format&quot;: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>is from a newer Chicane. Update Chicane to open this file</source>
        <translation>è di un Chicane più recente. Aggiorna Chicane per aprire questo file</translation>
    </message>
    <message>
        <source>line %1: %2 %3</source>
        <translation>riga %1: %2 %3</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>compare due volte</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>deve essere un testo tra virgolette</translation>
    </message>
    <message>
        <source>must be a number from %1 to %2</source>
        <translation>deve essere un numero da %1 a %2</translation>
    </message>
    <message>
        <source>must be two numbers</source>
        <translation>deve essere una coppia di numeri</translation>
    </message>
    <message>
        <source>must be an id of letters and digits</source>
        <translation>deve essere un id di lettere e cifre</translation>
    </message>
    <message>
        <source>must be one of %1</source>
        <translation>deve essere uno tra %1</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>deve essere un elenco</translation>
    </message>
    <message>
        <source>must hold numbers from %1 to %2</source>
        <translation>deve contenere numeri da %1 a %2</translation>
    </message>
    <message>
        <source>must be a time such as 2030-01-31T12:00:00Z</source>
        <translation>deve essere una data e ora come 2030-01-31T12:00:00Z</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Lieve</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Grave</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Bloccante</translation>
    </message>
    <message>
        <source>cannot be deleted: %1</source>
        <translation>impossibile eliminare: %1</translation>
    </message>
    <message>
        <source>has an entry, number %1, that is not [steps, throttle, brake, steer], [&quot;rewind&quot;, steps] or [&quot;edit&quot;]</source>
        <translation>ha una voce, la numero %1, che non è [passi, acceleratore, freno, sterzo], [&quot;rewind&quot;, passi] o [&quot;edit&quot;]</translation>
    </message>
    <message>
        <source>last longer than the limit of four hours</source>
        <translation>supera il limite di quattro ore</translation>
    </message>
    <message>
        <source>must have an edit for each project after the first</source>
        <translation>deve avere una modifica per ogni progetto dopo il primo</translation>
    </message>
    <message>
        <source>holds more than the limit of %1 edits</source>
        <translation>supera il limite di %1 modifiche</translation>
    </message>
    <message>
        <source>holds one that cannot be read: %1</source>
        <translation>ne contiene uno che non si può leggere: %1</translation>
    </message>
    <message>
        <source>holds one in which the stage has no road</source>
        <translation>ne contiene uno in cui la tappa non ha strade</translation>
    </message>
    <message>
        <source>the replay has too many edits of a large project to be read again</source>
        <translation>il replay ha troppe modifiche di un progetto grande per poter essere riletto</translation>
    </message>
    <message>
        <source>the route breaks off at %1 m (east %2, north %3)</source>
        <translation>il percorso si interrompe a %1 m (est %2, nord %3)</translation>
    </message>
    <message>
        <source>the car stopped at %1 m (east %2, north %3)</source>
        <translation>l’auto si è fermata a %1 m (est %2, nord %3)</translation>
    </message>
    <message>
        <source>the stage has no road</source>
        <translation>la tappa non ha strade</translation>
    </message>
    <message>
        <source>the car could not keep to this way at a fork</source>
        <translation>l’auto non è riuscita a tenere questa direzione a un bivio</translation>
    </message>
    <message>
        <source>the route does not lead to this branch</source>
        <translation>il percorso non porta a questo ramo</translation>
    </message>
    <message>
        <source>it was driven on the stage %1, which is not in this project</source>
        <translation>è stato guidato sulla tappa %1, che non è in questo progetto</translation>
    </message>
    <message>
        <source>the stage %1 no longer has a road</source>
        <translation>la tappa %1 non ha più strade</translation>
    </message>
    <message>
        <source>Draw road: click open ground, a road, or a road&apos;s end to go on from it</source>
        <translation>Disegna strada: fai clic sul terreno libero, su una strada, o sulla sua estremità per proseguirla</translation>
    </message>
    <message>
        <source>Click to add a node · Roads in the way get crossings; Ctrl bridges them · Shift snaps to 15° · Escape or double-click ends</source>
        <translation>Clic per aggiungere un nodo · Le strade attraversate formano incroci; Ctrl le scavalca · Shift aggancia a 15° · Esc o doppio clic termina</translation>
    </message>
    <message>
        <source>Draw road</source>
        <translation>Disegna strada</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Immagine</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Parallasse</translation>
    </message>
    <message>
        <source>How fast it passes in a bend. 1 keeps to the compass; nearer things pass faster</source>
        <translation>Quanto scorre veloce in curva. 1 segue la bussola; le cose più vicine scorrono più veloci</translation>
    </message>
    <message>
        <source>Waterline</source>
        <translation>Linea d’acqua</translation>
    </message>
    <message>
        <source>The share of the picture that is above the horizon. Highlights move on the rest</source>
        <translation>La parte dell’immagine sopra l’orizzonte. Sul resto si muovono i riflessi</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Rialzo</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Notte</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Luci accese</translation>
    </message>
    <message>
        <source>Street lamps, windows and vehicles&apos; lights</source>
        <translation>Lampioni, finestre e luci dei veicoli</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Line glow</source>
        <translation>Bagliore linee</translation>
    </message>
    <message>
        <source>Ground lines</source>
        <translation>Linee del terreno</translation>
    </message>
    <message>
        <source>Tilted lines that suggest hills</source>
        <translation>Linee inclinate che suggeriscono colline</translation>
    </message>
    <message>
        <source>Hue drift</source>
        <translation>Deriva tonalità</translation>
    </message>
    <message>
        <source>Its bearing</source>
        <translation>Suo azimut</translation>
    </message>
    <message>
        <source>Its height</source>
        <translation>Sua altezza</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>Foschia</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebbia</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luce</translation>
    </message>
    <message>
        <source>Tints all that does not shine</source>
        <translation>Tinge tutto ciò che non brilla</translation>
    </message>
    <message>
        <source>Ground tint</source>
        <translation>Tinta terreno</translation>
    </message>
    <message>
        <source>Add a backdrop</source>
        <translation>Aggiungi un fondale</translation>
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
        <translation>Guida di %1</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocità max</translation>
    </message>
    <message>
        <source>Off the road</source>
        <translation>Fuori strada</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accelerazione</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Frenata</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Sterzata</translation>
    </message>
    <message>
        <source>Its fastest sideways speed</source>
        <translation>La sua massima velocità laterale</translation>
    </message>
    <message>
        <source>Tyre grip</source>
        <translation>Tenuta gomme</translation>
    </message>
    <message>
        <source>Multiplies the road&apos;s grip</source>
        <translation>Moltiplica l’aderenza della strada</translation>
    </message>
    <message>
        <source>Measured: %1</source>
        <translation>Misura: %1</translation>
    </message>
    <message>
        <source>Measure: drag from one place to another; the ends snap to nodes and roads</source>
        <translation>Misura: trascina da un punto a un altro; le estremità si agganciano a nodi e strade</translation>
    </message>
    <message>
        <source>%1 · rises %2 m</source>
        <translation>%1 · dislivello %2 m</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Eased</source>
        <translation>Progressiva</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>SAGE angled</source>
        <translation>SAGE a spigolo</translation>
    </message>
    <message>
        <source>SAGE tight</source>
        <translation>SAGE stretta</translation>
    </message>
    <message>
        <source>SAGE broad</source>
        <translation>SAGE ampia</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>An eased bend tightens and opens smoothly; an arc has one radius; SAGE&apos;s have fixed sizes</source>
        <translation>Una curva progressiva si stringe e si apre gradualmente; un arco ha un solo raggio; quelle di SAGE hanno dimensioni fisse</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>Disegnata come</translation>
    </message>
    <message>
        <source>Angled, for lack of room</source>
        <translation>A spigolo, per mancanza di spazio</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Raggio</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lunghezza</translation>
    </message>
    <message>
        <source>0 makes a sharp angle</source>
        <translation>0 crea un angolo vivo</translation>
    </message>
    <message>
        <source>Squeezed to</source>
        <translation>Ridotta a</translation>
    </message>
    <message>
        <source>Fades out</source>
        <translation>Sfuma</translation>
    </message>
    <message>
        <source>Ends the road with its atlas&apos;s cap, which blends into a road of another type that it lies on</source>
        <translation>Chiude la strada con il terminale del suo atlante, che sfuma nella strada di altro tipo su cui poggia</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>Nodo</numerusform>
            <numerusform>%n nodi</numerusform>
        </translation>
    </message>
    <message>
        <source>Bend, %1° right</source>
        <translation>Curva, %1° a destra</translation>
    </message>
    <message>
        <source>Bend, %1° left</source>
        <translation>Curva, %1° a sinistra</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altezza</translation>
    </message>
    <message>
        <source>Road width</source>
        <translation>Larghezza strada</translation>
    </message>
    <message>
        <source>The width at this node; 0 goes back to the road type&apos;s</source>
        <translation>La larghezza in questo nodo; 0 torna a quella del tipo di strada</translation>
    </message>
    <message>
        <source>Place %1: click beside a road, and it will follow that road · Pick another in the library · Escape ends</source>
        <translation>Colloca %1: fai clic accanto a una strada, e la seguirà · Scegline un altro nella libreria · Esc termina</translation>
    </message>
    <message>
        <source>Place object</source>
        <translation>Colloca oggetto</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Sposta</translation>
    </message>
    <message>
        <source>Move reference image</source>
        <translation>Sposta immagine di riferimento</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>North · perspective %1</source>
        <translation>Nord · prospettiva %1</translation>
    </message>
    <message>
        <source>%1 m · %2°</source>
        <translation>%1 m · %2°</translation>
    </message>
    <message>
        <source>Patch, %1 arms</source>
        <translation>Toppa, %1 bracci</translation>
    </message>
    <message>
        <source>%1 crossing</source>
        <translation>Incrocio a %1</translation>
    </message>
    <message>
        <source>%1. Usually %2 %3</source>
        <translation>%1. Di solito %2 %3</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regola: %1</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Controllata</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Progetto</translation>
    </message>
    <message>
        <source>As SAGE</source>
        <translation>Come SAGE</translation>
    </message>
    <message>
        <source>Shows only what SAGE would build: its own bends and crossings, and no patches or verges</source>
        <translation>Mostra solo ciò che SAGE costruirebbe: le sue curve e i suoi incroci, senza toppe né banchine</translation>
    </message>
    <message>
        <source>Reference image</source>
        <translation>Immagine di riferimento</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Direzione</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacità</translation>
    </message>
    <message>
        <source>Height grid</source>
        <translation>Griglia delle quote</translation>
    </message>
    <message>
        <source>West edge</source>
        <translation>Bordo ovest</translation>
    </message>
    <message>
        <source>South edge</source>
        <translation>Bordo sud</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Dislivello</translation>
    </message>
    <message>
        <source>From its lowest point to its highest</source>
        <translation>Dal punto più basso al più alto</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanza</translation>
    </message>
    <message numerus="yes">
        <source>%n road(s)</source>
        <translation>
            <numerusform>Strada</numerusform>
            <numerusform>%n strade</numerusform>
        </translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Ponte</translation>
    </message>
    <message>
        <source>It stands on piers, and the ground does not rise to meet it</source>
        <translation>Poggia su pile, e il terreno non sale a raggiungerlo</translation>
    </message>
    <message>
        <source>Height point</source>
        <translation>Punto di quota</translation>
    </message>
    <message>
        <source>Width point</source>
        <translation>Punto di larghezza</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>Oggetto</numerusform>
            <numerusform>%n oggetti</numerusform>
        </translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Scostamento</translation>
    </message>
    <message>
        <source>From the centre line, positive to the right</source>
        <translation>Dalla mezzeria, positivo verso destra</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Scala</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Specchiato</translation>
    </message>
    <message>
        <source>Above ground</source>
        <translation>Dal suolo</translation>
    </message>
    <message>
        <source>Solid width</source>
        <translation>Larghezza di collisione</translation>
    </message>
    <message>
        <source>The width that cars hit. At 0 they pass through</source>
        <translation>La larghezza che le auto urtano. A 0 passano attraverso</translation>
    </message>
    <message>
        <source>Add roundabout</source>
        <translation>Aggiungi rotatoria</translation>
    </message>
    <message>
        <source>Roundabout: click a crossing, a road or open ground, or drag from there to set its radius</source>
        <translation>Rotatoria: fai clic su un incrocio, una strada o il terreno libero, o trascina da lì per impostare il raggio</translation>
    </message>
    <message>
        <source>Radius %1 m</source>
        <translation>Raggio %1 m</translation>
    </message>
    <message>
        <source>Click the next waypoint · Come back to the first to close the loop · Escape or double-click ends</source>
        <translation>Fai clic sul prossimo punto di passaggio · Torna al primo per chiudere l’anello · Esc o doppio clic termina</translation>
    </message>
    <message>
        <source>Route: click a node to begin a new stage there, or this stage&apos;s last node to go on from it</source>
        <translation>Percorso: fai clic su un nodo per iniziare lì una nuova tappa, o sull’ultimo nodo di questa per proseguirla</translation>
    </message>
    <message>
        <source>Click waypoints along the other way · End on the stage to rejoin it · Escape or double-click ends</source>
        <translation>Fai clic sui punti di passaggio dell’altro ramo · Finisci sulla tappa per rientrarvi · Esc o doppio clic termina</translation>
    </message>
    <message>
        <source>Fork: click a crossing that the stage passes; the driver will choose there by steering</source>
        <translation>Bivio: fai clic su un incrocio per cui passa la tappa; lì il pilota sceglierà sterzando</translation>
    </message>
    <message>
        <source>Fork stage</source>
        <translation>Dirama tappa</translation>
    </message>
    <message>
        <source>Route stage</source>
        <translation>Traccia tappa</translation>
    </message>
    <message>
        <source>There is no way there, short of turning round or going against a one-way road</source>
        <translation>Non c’è modo di arrivarci senza invertire la marcia o andare contromano</translation>
    </message>
    <message>
        <source>Drag to size the bend</source>
        <translation>Trascina per dimensionare la curva</translation>
    </message>
    <message>
        <source>Drag along the roads</source>
        <translation>Trascina lungo le strade</translation>
    </message>
    <message>
        <source>Drag the camera along the stage</source>
        <translation>Trascina la camera lungo la tappa</translation>
    </message>
    <message>
        <source>Click to select the road and move the camera here · Double-click to insert a node</source>
        <translation>Clic per selezionare la strada e portare qui la camera · Doppio clic per inserire un nodo</translation>
    </message>
    <message>
        <source>Drag to move · Shift snaps to 15° · A road&apos;s end joins what it is dropped on, unless Ctrl is held</source>
        <translation>Trascina per spostare · Shift aggancia a 15° · L’estremità di una strada si unisce a ciò su cui la rilasci, se non tieni premuto Ctrl</translation>
    </message>
    <message>
        <source>Select: click, or drag a box · Shift adds · Right or middle button pans · Wheel zooms</source>
        <translation>Seleziona: fai clic, o trascina un riquadro · Shift aggiunge · Il tasto destro o centrale sposta la vista · La rotella fa zoom</translation>
    </message>
    <message>
        <source>Insert node</source>
        <translation>Inserisci nodo</translation>
    </message>
    <message>
        <source>A property needs a name</source>
        <translation>Una proprietà richiede un nome</translation>
    </message>
    <message>
        <source>There is a property %1 already</source>
        <translation>Esiste già una proprietà %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Add a type</source>
        <translation>Aggiungi un tipo</translation>
    </message>
    <message>
        <source>None: in every stage</source>
        <translation>Nessuno: in ogni tappa</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Proprietà</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Proprietà</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation>Aggiungi una proprietà</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numero</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Sì o no</translation>
    </message>
    <message>
        <source>Size bend</source>
        <translation>Dimensiona curva</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lato</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Destro</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Sinistro</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Entrambi</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Ogni</translation>
    </message>
    <message>
        <source>Alleys</source>
        <translation>Vicoli</translation>
    </message>
    <message>
        <source>Lights every</source>
        <translation>Luci ogni</translation>
    </message>
    <message>
        <source>From the edge</source>
        <translation>Dal bordo</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Fascia</translation>
    </message>
    <message>
        <source>Radius below</source>
        <translation>Raggio sotto</translation>
    </message>
    <message>
        <source>Blend over</source>
        <translation>Transizione</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Pareti</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Texture</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Copertura</translation>
    </message>
    <message>
        <source>Shore</source>
        <translation>Riva</translation>
    </message>
    <message>
        <source>Mouths</source>
        <translation>Imbocchi</translation>
    </message>
    <message>
        <source>None leaves a bare tube with no hill over it, for a tunnel under other roads</source>
        <translation>Con Nessuno resta un tubo nudo senza collina sopra, per una galleria sotto altre strade</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Oggetti</translation>
    </message>
    <message>
        <source>Least scale</source>
        <translation>Scala minima</translation>
    </message>
    <message>
        <source>Most scale</source>
        <translation>Scala massima</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seme</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Focale</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>The camera eases to these by the marker, and keeps them until the next key</source>
        <translation>La camera raggiunge gradualmente questi valori entro il marcatore, e li mantiene fino alla chiave successiva</translation>
    </message>
    <message>
        <source>Horizon down</source>
        <translation>Orizzonte giù</translation>
    </message>
    <message>
        <source>Portrait only</source>
        <translation>Solo verticale</translation>
    </message>
    <message>
        <source>It applies only to frames that are taller than they are wide</source>
        <translation>Vale solo per i formati più alti che larghi</translation>
    </message>
    <message numerus="yes">
        <source>%n span(s)</source>
        <translation>
            <numerusform>Tratto</numerusform>
            <numerusform>%n tratti</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind of marker</source>
        <translation>Tipo di marcatore</translation>
    </message>
    <message>
        <source>Kind of span</source>
        <translation>Tipo di tratto</translation>
    </message>
    <message>
        <source>Whether this stage shows the layer</source>
        <translation>Se questa tappa mostra il livello</translation>
    </message>
    <message>
        <source>Move span</source>
        <translation>Sposta tratto</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Aggiungi %1</translation>
    </message>
    <message>
        <source>%1: click on a road, or in the lanes under the profile · Escape ends</source>
        <translation>%1: fai clic su una strada, o nelle tracce sotto il profilo · Esc termina</translation>
    </message>
    <message>
        <source>%1: drag along a road or in the lanes under the profile · Double-click it in the library for the whole stage</source>
        <translation>%1: trascina lungo una strada o nelle tracce sotto il profilo · Doppio clic nella libreria per l’intera tappa</translation>
    </message>
    <message>
        <source>Layers shown</source>
        <translation>Livelli mostrati</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Traffico</translation>
    </message>
    <message>
        <source>In each km</source>
        <translation>Per km</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/h</translation>
    </message>
    <message>
        <source>Oncoming</source>
        <translation>Senso opposto</translation>
    </message>
    <message>
        <source>The share that comes the other way, where the road has a lane for it</source>
        <translation>La quota che arriva in senso opposto, dove la strada ha una corsia per farlo</translation>
    </message>
    <message>
        <source>Keeps left</source>
        <translation>Tiene la sinistra</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Veicoli</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Camera</translation>
    </message>
    <message>
        <source>Use a preset</source>
        <translation>Usa un preset</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Inseguimento</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Paraurti</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alta</translation>
    </message>
    <message>
        <source>Long lens</source>
        <translation>Teleobiettivo</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>In volo</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Segue</translation>
    </message>
    <message>
        <source>How much of the car&apos;s sideways movement the camera takes on</source>
        <translation>Quanto la camera segue il movimento laterale dell’auto</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Mira</translation>
    </message>
    <message>
        <source>How far it turns from the road&apos;s heading to where the road vanishes</source>
        <translation>Quanto ruota dalla direzione della strada verso il punto di fuga</translation>
    </message>
    <message>
        <source>Shows the car</source>
        <translation>Mostra l’auto</translation>
    </message>
    <message>
        <source>A flying camera&apos;s motion, which shows while you drive</source>
        <translation>Il moto di una camera in volo, visibile mentre guidi</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Ondeggio</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Saliscendi</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollio</translation>
    </message>
    <message>
        <source>Barrel roll</source>
        <translation>Avvitamento</translation>
    </message>
    <message>
        <source>One full turn in the last tenth of the stage</source>
        <translation>Un giro completo nell’ultimo decimo della tappa</translation>
    </message>
    <message>
        <source>Draw distance</source>
        <translation>Distanza visiva</translation>
    </message>
    <message>
        <source>Strip length</source>
        <translation>Passo strisce</translation>
    </message>
    <message>
        <source>Near limit</source>
        <translation>Limite vicino</translation>
    </message>
    <message>
        <source>Pixel ratio</source>
        <translation>Rapporto pixel</translation>
    </message>
    <message>
        <source>In a device frame the picture is drawn at no more than this, and scaled up</source>
        <translation>Nel formato di un dispositivo l’immagine è disegnata al massimo con questo rapporto, e poi ingrandita</translation>
    </message>
    <message>
        <source>In pixels of a picture 600 high; shorter is wider and feels faster</source>
        <translation>In pixel di un’immagine alta 600; più è corta, più il campo è ampio e la velocità sembra alta</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Orizzonte</translation>
    </message>
    <message>
        <source>Its row in a picture 600 high; it can also be dragged in the preview</source>
        <translation>La sua riga in un’immagine alta 600; si può anche trascinare nell’anteprima</translation>
    </message>
    <message>
        <source>Camera height</source>
        <translation>Altezza camera</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Tappa</translation>
    </message>
    <message>
        <source>At its end</source>
        <translation>Alla fine</translation>
    </message>
    <message>
        <source>Closed loop</source>
        <translation>Anello chiuso</translation>
    </message>
    <message>
        <source>Wrap to the start</source>
        <translation>Ricomincia da capo</translation>
    </message>
    <message>
        <source>A wrapping stage restarts without closing on the plan, as most arcade laps do</source>
        <translation>Una tappa che ricomincia riparte senza chiudersi sulla pianta, come quasi tutti i giri arcade</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>The stage is broken here</source>
        <translation>La tappa è interrotta qui</translation>
    </message>
    <message>
        <source>Wraps to the start</source>
        <translation>Ricomincia da capo</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Ruota</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Drag the round handle to rotate (Shift snaps to 15°) and the diamond to scale · The Edit menu mirrors</source>
        <translation>Trascina la maniglia tonda per ruotare (Shift aggancia a 15°) e il rombo per scalare · Per specchiare usa il menu Modifica</translation>
    </message>
    <message>
        <source>Rotate and scale: first select something, by clicking or with a box</source>
        <translation>Ruota e scala: prima seleziona qualcosa, con un clic o con un riquadro</translation>
    </message>
    <message>
        <source>Lit windows</source>
        <translation>Finestre accese</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondità</translation>
    </message>
    <message>
        <source>Anchor across</source>
        <translation>Ancoraggio X</translation>
    </message>
    <message>
        <source>The point that stands on the ground, as a share of the picture from its left</source>
        <translation>Il punto che poggia a terra, come frazione dell’immagine da sinistra</translation>
    </message>
    <message>
        <source>Anchor down</source>
        <translation>Ancoraggio Y</translation>
    </message>
    <message>
        <source>Faces the road</source>
        <translation>Verso la strada</translation>
    </message>
    <message>
        <source>It is drawn for the right of the road, and mirrored on the left</source>
        <translation>È disegnato per la destra della strada, e specchiato a sinistra</translation>
    </message>
    <message>
        <source>Make it a vehicle</source>
        <translation>Rendilo un veicolo</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Veicolo</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Side by side in the sprite, from turning left to turning right</source>
        <translation>Affiancate nello sprite, dalla svolta a sinistra a quella a destra</translation>
    </message>
    <message>
        <source>From in front</source>
        <translation>Di fronte</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Andatura</translation>
    </message>
    <message>
        <source>Its share of the traffic&apos;s speed</source>
        <translation>La sua frazione della velocità del traffico</translation>
    </message>
    <message>
        <source>Any colour</source>
        <translation>Colore casuale</translation>
    </message>
    <message>
        <source>Each one in traffic gets a colour of its own</source>
        <translation>Nel traffico ognuno riceve un colore proprio</translation>
    </message>
    <message>
        <source>Light %1</source>
        <translation>Luce %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Fissa</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>Lampione</translation>
    </message>
    <message>
        <source>Tail light</source>
        <translation>Fanale posteriore</translation>
    </message>
    <message>
        <source>Headlight</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation>Freccia</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Lampeggiante</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Bagliore</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>In orizzontale</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>In verticale</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Parte %1</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>A destra</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>In avanti</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>Aggiungi una parte</translation>
    </message>
    <message>
        <source>Road type</source>
        <translation>Tipo di strada</translation>
    </message>
    <message>
        <source>Filtering</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Morbido</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Più vicino</translation>
    </message>
    <message>
        <source>Nearest keeps the hard edges of pixel art, on the road and its verges</source>
        <translation>Più vicino conserva i bordi netti della pixel art, sulla strada e sulle banchine</translation>
    </message>
    <message>
        <source>SAGE&apos;s RoadWidth: the length that a quarter of the atlas spans</source>
        <translation>RoadWidth di SAGE: la lunghezza coperta da un quarto dell’atlante</translation>
    </message>
    <message>
        <source>SAGE&apos;s RoadWidthInTexture: the road is drawn this many widths wide</source>
        <translation>RoadWidthInTexture di SAGE: la strada è disegnata larga tante volte la larghezza</translation>
    </message>
    <message>
        <source>Drawn width</source>
        <translation>Larghezza disegnata</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Aderenza</translation>
    </message>
    <message>
        <source>Lanes forward</source>
        <translation>Corsie di andata</translation>
    </message>
    <message>
        <source>Lanes back</source>
        <translation>Corsie di ritorno</translation>
    </message>
    <message>
        <source>Object type</source>
        <translation>Tipo di oggetto</translation>
    </message>
    <message>
        <source>Add a light</source>
        <translation>Aggiungi una luce</translation>
    </message>
    <message>
        <source>A name cannot be empty</source>
        <translation>Un nome non può essere vuoto</translation>
    </message>
    <message>
        <source>The name %1 is taken</source>
        <translation>Il nome %1 è già in uso</translation>
    </message>
    <message>
        <source>Select some roads or objects to copy</source>
        <translation>Seleziona strade o oggetti da copiare</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that was copied in Chicane</source>
        <translation>Negli appunti non c’è nulla che sia stato copiato in Chicane</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplica</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Taglia</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Annulla: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Ripeti: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleziona tutto</translation>
    </message>
    <message>
        <source>Cancel or deselect</source>
        <translation>Interrompi o deseleziona</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuovo</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Apri…</translation>
    </message>
    <message>
        <source>Open the coast sample</source>
        <translation>Apri l’esempio della costa</translation>
    </message>
    <message>
        <source>Open the town sample</source>
        <translation>Apri l’esempio della città</translation>
    </message>
    <message>
        <source>Open the night highway sample</source>
        <translation>Apri l’esempio dell’autostrada di notte</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salva con nome…</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Export again</source>
        <translation>Esporta di nuovo</translation>
    </message>
    <message>
        <source>Run your game</source>
        <translation>Avvia il tuo gioco</translation>
    </message>
    <message>
        <source>Exports and your game…</source>
        <translation>Esportazioni e il tuo gioco…</translation>
    </message>
    <message>
        <source>SAGE game files…</source>
        <translation>File di gioco SAGE…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividi</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unisci</translation>
    </message>
    <message>
        <source>Merge nodes</source>
        <translation>Fondi nodi</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Stacca</translation>
    </message>
    <message>
        <source>Reverse roads</source>
        <translation>Inverti strade</translation>
    </message>
    <message>
        <source>Rotate a quarter turn</source>
        <translation>Ruota di un quarto di giro</translation>
    </message>
    <message>
        <source>Mirror east and west</source>
        <translation>Specchia est e ovest</translation>
    </message>
    <message>
        <source>Mirror north and south</source>
        <translation>Specchia nord e sud</translation>
    </message>
    <message>
        <source>The image was not added</source>
        <translation>L’immagine non è stata aggiunta</translation>
    </message>
    <message>
        <source>Add object type</source>
        <translation>Aggiungi tipo di oggetto</translation>
    </message>
    <message>
        <source>Add road type</source>
        <translation>Aggiungi tipo di strada</translation>
    </message>
    <message>
        <source>Add reference image</source>
        <translation>Aggiungi immagine di riferimento</translation>
    </message>
    <message>
        <source>Add height grid</source>
        <translation>Aggiungi griglia delle quote</translation>
    </message>
    <message>
        <source>New road type</source>
        <translation>Nuovo tipo di strada</translation>
    </message>
    <message>
        <source>New object type from an image…</source>
        <translation>Nuovo tipo di oggetto da un’immagine…</translation>
    </message>
    <message>
        <source>Reference image to trace…</source>
        <translation>Immagine di riferimento da ricalcare…</translation>
    </message>
    <message>
        <source>Remove the reference image</source>
        <translation>Rimuovi l’immagine di riferimento</translation>
    </message>
    <message>
        <source>Height grid from a grey image…</source>
        <translation>Griglia delle quote da un’immagine in grigi…</translation>
    </message>
    <message>
        <source>Remove the height grid</source>
        <translation>Rimuovi la griglia delle quote</translation>
    </message>
    <message>
        <source>As SAGE draws it</source>
        <translation>Come lo disegna SAGE</translation>
    </message>
    <message>
        <source>Make prefab</source>
        <translation>Crea prefab</translation>
    </message>
    <message>
        <source>New layer</source>
        <translation>Nuovo livello</translation>
    </message>
    <message>
        <source>New kind</source>
        <translation>Nuovo tipo</translation>
    </message>
    <message>
        <source>New environment</source>
        <translation>Nuovo ambiente</translation>
    </message>
    <message>
        <source>%1 ahead of the camera</source>
        <translation>%1 davanti alla camera</translation>
    </message>
    <message>
        <source>%1 along the whole stage</source>
        <translation>%1 lungo tutta la tappa</translation>
    </message>
    <message>
        <source>Turn rules into objects</source>
        <translation>Converti le regole in oggetti</translation>
    </message>
    <message>
        <source>Turn into objects</source>
        <translation>Converti in oggetti</translation>
    </message>
    <message>
        <source>Group into a prefab</source>
        <translation>Raggruppa in un prefab</translation>
    </message>
    <message>
        <source>Unpack prefabs</source>
        <translation>Scomponi i prefab</translation>
    </message>
    <message>
        <source>New layer, with the selection</source>
        <translation>Nuovo livello, con la selezione</translation>
    </message>
    <message>
        <source>New environment for this stage</source>
        <translation>Nuovo ambiente per questa tappa</translation>
    </message>
    <message>
        <source>New kind of span</source>
        <translation>Nuovo tipo di tratto</translation>
    </message>
    <message>
        <source>New kind of marker</source>
        <translation>Nuovo tipo di marcatore</translation>
    </message>
    <message>
        <source>Generate a highway…</source>
        <translation>Genera un’autostrada…</translation>
    </message>
    <message>
        <source>Generate a circuit…</source>
        <translation>Genera un circuito…</translation>
    </message>
    <message>
        <source>New stage</source>
        <translation>Nuova tappa</translation>
    </message>
    <message>
        <source>Duplicate stage</source>
        <translation>Duplica tappa</translation>
    </message>
    <message>
        <source>Mend stage</source>
        <translation>Ripara tappa</translation>
    </message>
    <message>
        <source>Not all of it could be mended: draw a road across the gap, or delete the fork</source>
        <translation>Non è stato possibile riparare tutto: disegna una strada sull’interruzione, o elimina il bivio</translation>
    </message>
    <message>
        <source>Delete fork</source>
        <translation>Elimina bivio</translation>
    </message>
    <message>
        <source>Add bend</source>
        <translation>Aggiungi curva</translation>
    </message>
    <message>
        <source>Stop driving</source>
        <translation>Smetti di guidare</translation>
    </message>
    <message>
        <source>Drive from here</source>
        <translation>Guida da qui</translation>
    </message>
    <message>
        <source>Camera to the start</source>
        <translation>Camera alla partenza</translation>
    </message>
    <message>
        <source>Camera back</source>
        <translation>Camera indietro</translation>
    </message>
    <message>
        <source>Camera forward</source>
        <translation>Camera avanti</translation>
    </message>
    <message>
        <source>Reverse stage</source>
        <translation>Inverti tappa</translation>
    </message>
    <message>
        <source>Start the loop at the camera</source>
        <translation>Inizia l’anello dalla camera</translation>
    </message>
    <message>
        <source>Move start line</source>
        <translation>Sposta linea di partenza</translation>
    </message>
    <message>
        <source>Mend by the shortest way</source>
        <translation>Ripara per la via più breve</translation>
    </message>
    <message>
        <source>Delete the fork that is taken</source>
        <translation>Elimina il bivio imboccato</translation>
    </message>
    <message>
        <source>Delete stage, keeping its roads</source>
        <translation>Elimina la tappa, tenendo le strade</translation>
    </message>
    <message>
        <source>Delete stage</source>
        <translation>Elimina tappa</translation>
    </message>
    <message>
        <source>Add a bend at the end</source>
        <translation>Aggiungi una curva alla fine</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Seleziona e sposta</translation>
    </message>
    <message>
        <source>Rotate and scale</source>
        <translation>Ruota e scala</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Rotatoria</translation>
    </message>
    <message>
        <source>Place objects</source>
        <translation>Colloca oggetti</translation>
    </message>
    <message>
        <source>Lay rules and spans</source>
        <translation>Stendi regole e tratti</translation>
    </message>
    <message>
        <source>Route a stage</source>
        <translation>Traccia una tappa</translation>
    </message>
    <message>
        <source>Fork the stage</source>
        <translation>Dirama la tappa</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Misura</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>Aggancia alla griglia</translation>
    </message>
    <message>
        <source>Snap to 15°</source>
        <translation>Aggancia a 15°</translation>
    </message>
    <message>
        <source>Fit everything</source>
        <translation>Inquadra tutto</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Riduci</translation>
    </message>
    <message>
        <source>Isometric view</source>
        <translation>Vista isometrica</translation>
    </message>
    <message>
        <source>Turn the view left</source>
        <translation>Ruota la vista a sinistra</translation>
    </message>
    <message>
        <source>Turn the view right</source>
        <translation>Ruota la vista a destra</translation>
    </message>
    <message>
        <source>Less perspective</source>
        <translation>Meno prospettiva</translation>
    </message>
    <message>
        <source>More perspective</source>
        <translation>Più prospettiva</translation>
    </message>
    <message>
        <source>Fill the pane</source>
        <translation>Riempi il pannello</translation>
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
        <translation>Telefono, verticale</translation>
    </message>
    <message>
        <source>Phone, landscape</source>
        <translation>Telefono, orizzontale</translation>
    </message>
    <message>
        <source>Retro resolution</source>
        <translation>Risoluzione rétro</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>Mostra la griglia</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Wireframe</translation>
    </message>
    <message>
        <source>True projection</source>
        <translation>Proiezione reale</translation>
    </message>
    <message>
        <source>Large preview</source>
        <translation>Anteprima grande</translation>
    </message>
    <message>
        <source>Show nodes</source>
        <translation>Mostra i nodi</translation>
    </message>
    <message>
        <source>Lock nodes</source>
        <translation>Blocca i nodi</translation>
    </message>
    <message>
        <source>Show roads</source>
        <translation>Mostra le strade</translation>
    </message>
    <message>
        <source>Lock roads</source>
        <translation>Blocca le strade</translation>
    </message>
    <message>
        <source>Show objects</source>
        <translation>Mostra gli oggetti</translation>
    </message>
    <message>
        <source>Lock objects</source>
        <translation>Blocca gli oggetti</translation>
    </message>
    <message>
        <source>Show buildings</source>
        <translation>Mostra gli edifici</translation>
    </message>
    <message>
        <source>Lock buildings</source>
        <translation>Blocca gli edifici</translation>
    </message>
    <message>
        <source>Show span handles</source>
        <translation>Mostra le maniglie dei tratti</translation>
    </message>
    <message>
        <source>Lock span handles</source>
        <translation>Blocca le maniglie dei tratti</translation>
    </message>
    <message>
        <source>Show the reference image</source>
        <translation>Mostra l’immagine di riferimento</translation>
    </message>
    <message>
        <source>Lock the reference image</source>
        <translation>Blocca l’immagine di riferimento</translation>
    </message>
    <message>
        <source>Export a template</source>
        <translation>Esporta un modello</translation>
    </message>
    <message>
        <source>%1 image (*.%2)</source>
        <translation>Immagine %1 (*.%2)</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Esportato: %1</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Non è stato esportato nulla</translation>
    </message>
    <message>
        <source>Save a copy to paint on</source>
        <translation>Salva una copia su cui dipingere</translation>
    </message>
    <message>
        <source>The image was not copied</source>
        <translation>L’immagine non è stata copiata</translation>
    </message>
    <message>
        <source>From an image…</source>
        <translation>Da un’immagine…</translation>
    </message>
    <message>
        <source>Use another image…</source>
        <translation>Usa un’altra immagine…</translation>
    </message>
    <message>
        <source>Use a copy, to paint on…</source>
        <translation>Usa una copia, su cui dipingere…</translation>
    </message>
    <message>
        <source>Select what uses it</source>
        <translation>Seleziona ciò che lo usa</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Grafica</translation>
    </message>
    <message>
        <source>Paint an atlas from settings</source>
        <translation>Dipingi un atlante dalle impostazioni</translation>
    </message>
    <message>
        <source>Export a template as %1…</source>
        <translation>Esporta un modello in %1…</translation>
    </message>
    <message>
        <source>Keep this version to compare with</source>
        <translation>Tieni questa versione per il confronto</translation>
    </message>
    <message>
        <source>Stop or go</source>
        <translation>Ferma o riparti</translation>
    </message>
    <message>
        <source>Link a library…</source>
        <translation>Collega una libreria…</translation>
    </message>
    <message>
        <source>Collect assets</source>
        <translation>Raccogli le risorse</translation>
    </message>
    <message>
        <source>project</source>
        <translation>progetto</translation>
    </message>
    <message>
        <source>%1 at %2 m (%3)</source>
        <translation>%1 a %2 m (%3)</translation>
    </message>
    <message>
        <source>... and %1 more [%2], which --all lists</source>
        <translation>... e altri %1 [%2], che --all elenca</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2. Waived: %3.</source>
        <translation>Errori: %1. Avvisi: %2. Ignorati: %3.</translation>
    </message>
    <message>
        <source>Lists a project&apos;s problems, and fails if any is an error.</source>
        <translation>Elenca i problemi di un progetto, e fallisce se uno è un errore.</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Stampa JSON.</translation>
    </message>
    <message>
        <source>Lists every warning, and not only the first 10 of each rule.</source>
        <translation>Elenca tutti gli avvisi, e non solo i primi 10 di ogni regola.</translation>
    </message>
    <message>
        <source>Fails on warnings too.</source>
        <translation>Fallisce anche con gli avvisi.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Mostra questo aiuto.</translation>
    </message>
    <message>
        <source>%1 See &quot;%2 --help&quot;</source>
        <translation>%1 Vedi &quot;%2 --help&quot;</translation>
    </message>
    <message>
        <source>Usage: %1 [options]
%2
%3</source>
        <translation>Uso: %1 [opzioni]
%2
%3</translation>
    </message>
    <message>
        <source>usage: %1 [options]</source>
        <translation>uso: %1 [opzioni]</translation>
    </message>
    <message>
        <source>--%1 is %2, but must be %3</source>
        <translation>--%1 è %2, ma deve essere %3</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un numero da %1 a %2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un numero intero</translation>
    </message>
    <message>
        <source>a size such as 900x600, up to %1 a side</source>
        <translation>una dimensione come 900x600, fino a %1 per lato</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno tra %1</translation>
    </message>
    <message>
        <source>no such file or folder, for --%1</source>
        <translation>il file o la cartella per --%1 non esiste</translation>
    </message>
    <message>
        <source>given only once</source>
        <translation>indicato una sola volta</translation>
    </message>
    <message>
        <source>the name of a stage (%1)</source>
        <translation>il nome di una tappa (%1)</translation>
    </message>
    <message>
        <source>no such command: %1. See &quot;%2 --help&quot;</source>
        <translation>comando inesistente: %1. Vedi &quot;%2 --help&quot;</translation>
    </message>
    <message>
        <source>the output cannot be written</source>
        <translation>impossibile scrivere l’output</translation>
    </message>
    <message>
        <source>Takes road types from this Roads.ini.</source>
        <translation>Prende i tipi di strada da questo Roads.ini.</translation>
    </message>
    <message>
        <source>Looks for road textures in this folder.</source>
        <translation>Cerca le texture delle strade in questa cartella.</translation>
    </message>
    <message>
        <source>Looks for both in this game or mod folder. Repeat it; the first wins.</source>
        <translation>Cerca entrambi in questa cartella di gioco o di mod. Ripetibile; vince la prima.</translation>
    </message>
    <message>
        <source>How far a real road may be from its points. Default: 2, or less for a narrow one.</source>
        <translation>Quanto una strada reale può scostarsi dai suoi punti. Predefinito: 2, o meno se è stretta.</translation>
    </message>
    <message>
        <source>Multiplies the size of a real road. Default: 1.</source>
        <translation>Moltiplica le dimensioni di una strada reale. Predefinito: 1.</translation>
    </message>
    <message>
        <source>Joins the parts of a real road into one stage.</source>
        <translation>Unisce le parti di una strada reale in una sola tappa.</translation>
    </message>
    <message>
        <source>Closes a real road whose ends are this near. Default: 25.</source>
        <translation>Chiude una strada reale le cui estremità sono così vicine. Predefinito: 25.</translation>
    </message>
    <message>
        <source>its extension names no format; give --format with one of %1</source>
        <translation>l’estensione non indica un formato; specifica --format con uno tra %1</translation>
    </message>
    <message>
        <source>One of %1. Default: by OUT&apos;s extension.</source>
        <translation>Uno tra %1. Predefinito: secondo l’estensione di OUT.</translation>
    </message>
    <message>
        <source>Writes a JUnit XML report too.</source>
        <translation>Scrive anche un rapporto JUnit XML.</translation>
    </message>
    <message>
        <source>the report would replace the file that it is about</source>
        <translation>il rapporto sostituirebbe il file di cui tratta</translation>
    </message>
    <message>
        <source>Usage: chicane [FILE]           Opens the editor; with no file, on a sample.
                                It takes the same options for reading as convert.
       chicane COMMAND --help   Lists a command&apos;s options.

Commands:
</source>
        <translation>Uso: chicane [FILE]           Apre l’editor; senza file, su un esempio.
                              Accetta le stesse opzioni di lettura di convert.
     chicane COMMAND --help   Elenca le opzioni di un comando.

Comandi:
</translation>
    </message>
    <message>
        <source>there is no display to open the editor on. See &quot;chicane --help&quot; for commands that need none</source>
        <translation>non c’è un display su cui aprire l’editor. Vedi &quot;chicane --help&quot; per i comandi che non lo richiedono</translation>
    </message>
    <message>
        <source>the window cannot be opened</source>
        <translation>impossibile aprire la finestra</translation>
    </message>
    <message>
        <source>this is the input, and writing over it would lose some of it; give another OUT</source>
        <translation>questo è l’input, e sovrascriverlo ne farebbe perdere una parte; indica un altro OUT</translation>
    </message>
    <message>
        <source>Writes a file in another format.</source>
        <translation>Scrive un file in un altro formato.</translation>
    </message>
    <message>
        <source>The stage to write, for formats that hold one. Default: the first.</source>
        <translation>La tappa da scrivere, per i formati che ne contengono una. Predefinita: la prima.</translation>
    </message>
    <message>
        <source>cannot generate %1; the choices are: highway, circuit, town</source>
        <translation>impossibile generare %1; le scelte sono: highway, circuit, town</translation>
    </message>
    <message>
        <source>--%1 does not go with %2</source>
        <translation>--%1 non si usa con %2</translation>
    </message>
    <message>
        <source>give --length or --time, not both</source>
        <translation>indica --length o --time, non entrambi</translation>
    </message>
    <message>
        <source>give the file to write with -o OUT</source>
        <translation>indica il file da scrivere con -o OUT</translation>
    </message>
    <message>
        <source>Makes a project from a recipe.</source>
        <translation>Crea un progetto da una ricetta.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Il file da scrivere.</translation>
    </message>
    <message>
        <source>The same seed gives the same bytes. Default: 1.</source>
        <translation>Lo stesso seme dà gli stessi byte. Predefinito: 1.</translation>
    </message>
    <message>
        <source>Of a highway or a circuit. Default: 3600.</source>
        <translation>Di un’autostrada o di un circuito. Predefinita: 3600.</translation>
    </message>
    <message>
        <source>A driving time to aim at, in place of a length.</source>
        <translation>Un tempo di guida a cui puntare, al posto della lunghezza.</translation>
    </message>
    <message>
        <source>From 0 to 2. Default: 1.</source>
        <translation>Da 0 a 2. Predefinito: 1.</translation>
    </message>
    <message>
        <source>How many roads a town has. Default: 120.</source>
        <translation>Quante strade ha una città. Predefinito: 120.</translation>
    </message>
    <message>
        <source>Says what a file holds.</source>
        <translation>Dice che cosa contiene un file.</translation>
    </message>
    <message>
        <source>Lists the crossings too.</source>
        <translation>Elenca anche gli incroci.</translation>
    </message>
    <message>
        <source>there is no stage to drive</source>
        <translation>non c’è una tappa da guidare</translation>
    </message>
    <message>
        <source>it was driven on the stage %1</source>
        <translation>è stato guidato sulla tappa %1</translation>
    </message>
    <message>
        <source>the stage has changed since this was recorded; it is played on the stage as it was</source>
        <translation>la tappa è cambiata dopo la registrazione; viene riprodotto sulla tappa com’era</translation>
    </message>
    <message>
        <source>the stage has changed since this was recorded; its inputs are played on the stage as it is now</source>
        <translation>la tappa è cambiata dopo la registrazione; i comandi sono riprodotti sulla tappa com’è ora</translation>
    </message>
    <message>
        <source>the replay does not end in the state that was recorded, %1</source>
        <translation>il replay non termina nello stato registrato, %1</translation>
    </message>
    <message>
        <source>%1, branch %2</source>
        <translation>%1, ramo %2</translation>
    </message>
    <message>
        <source>finished in %1</source>
        <translation>completata in %1</translation>
    </message>
    <message>
        <source>not finished: %1</source>
        <translation>non completata: %1</translation>
    </message>
    <message>
        <source>%1; crashes: %2; state %3</source>
        <translation>%1; incidenti: %2; stato %3</translation>
    </message>
    <message>
        <source>Drives every stage and branch with the autopilot, or plays a replay.</source>
        <translation>Guida ogni tappa e ramo con il pilota automatico, o riproduce un replay.</translation>
    </message>
    <message>
        <source>Default: all.</source>
        <translation>Predefinito: tutte.</translation>
    </message>
    <message>
        <source>Plays this in place of the autopilot.</source>
        <translation>Riproduce questo al posto del pilota automatico.</translation>
    </message>
    <message>
        <source>Plays the replay on the stage as it was, if that has changed.</source>
        <translation>Riproduce il replay sulla tappa com’era, se è cambiata.</translation>
    </message>
    <message>
        <source>there is no stage with a road to drive on</source>
        <translation>non c’è una tappa con una strada su cui guidare</translation>
    </message>
    <message>
        <source>give the picture&apos;s file with -o OUT.png</source>
        <translation>indica il file dell’immagine con -o OUT.png</translation>
    </message>
    <message>
        <source>drawn as a placeholder: %1</source>
        <translation>disegnato come segnaposto: %1</translation>
    </message>
    <message>
        <source>Draws a picture, as the window would.</source>
        <translation>Disegna un’immagine, come farebbe la finestra.</translation>
    </message>
    <message>
        <source>The PNG file to write.</source>
        <translation>Il file PNG da scrivere.</translation>
    </message>
    <message>
        <source>drive (default), plan or iso.</source>
        <translation>drive (predefinito), plan o iso.</translation>
    </message>
    <message>
        <source>Default: the first.</source>
        <translation>Predefinita: la prima.</translation>
    </message>
    <message>
        <source>The camera&apos;s distance on the stage. Default: 0.</source>
        <translation>La distanza della camera lungo la tappa. Predefinita: 0.</translation>
    </message>
    <message>
        <source>Shows the player&apos;s car there, with traffic and camera after so long.</source>
        <translation>Mostra lì l’auto del giocatore, con traffico e camera dopo questo tempo.</translation>
    </message>
    <message>
        <source>Default: 900x600.</source>
        <translation>Predefinita: 900x600.</translation>
    </message>
    <message>
        <source>The focal length, in pixels of the output.</source>
        <translation>La focale, in pixel dell’output.</translation>
    </message>
    <message>
        <source>The horizon&apos;s row, in pixels of the output.</source>
        <translation>La riga dell’orizzonte, in pixel dell’output.</translation>
    </message>
    <message>
        <source>Above the road.</source>
        <translation>Sopra la strada.</translation>
    </message>
    <message>
        <source>classic (default) or true.</source>
        <translation>classic (predefinita) o true.</translation>
    </message>
    <message>
        <source>textured (default), wireframe or mask.</source>
        <translation>textured (predefinito), wireframe o mask.</translation>
    </message>
    <message>
        <source>The command uses %1, and there is none yet. Save or export first.</source>
        <translation>Il comando usa %1, che non esiste ancora. Prima salva o esporta.</translation>
    </message>
    <message>
        <source>Program: %1</source>
        <translation>Programma: %1</translation>
    </message>
    <message>
        <source>Argument: %1</source>
        <translation>Argomento: %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Cartella: %1</translation>
    </message>
    <message>
        <source>%1 was not found, or is not a program.</source>
        <translation>%1 non è stato trovato, o non è un programma.</translation>
    </message>
    <message>
        <source>The command names no program.</source>
        <translation>Il comando non indica alcun programma.</translation>
    </message>
    <message>
        <source>%1 to drive</source>
        <translation>%1 di guida</translation>
    </message>
    <message>
        <source>The autopilot stops at %1 m</source>
        <translation>Il pilota automatico si ferma a %1 m</translation>
    </message>
    <message>
        <source>%1  (%2)</source>
        <translation>%1  (%2)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Gioca o metti in pausa</translation>
    </message>
    <message>
        <source>Restart from the playhead</source>
        <translation>Riparti dal cursore</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Ferma</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Riavvolgi</translation>
    </message>
    <message>
        <source>Single step</source>
        <translation>Passo singolo</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Rallentatore</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Pilota automatico</translation>
    </message>
    <message>
        <source>Pin a bug</source>
        <translation>Segnala un bug</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Collaudo</translation>
    </message>
    <message>
        <source>Play in full screen</source>
        <translation>Gioca a schermo intero</translation>
    </message>
    <message>
        <source>Keys and gamepad…</source>
        <translation>Tasti e gamepad…</translation>
    </message>
    <message>
        <source>Open a replay…</source>
        <translation>Apri un replay…</translation>
    </message>
    <message>
        <source>Export the telemetry as CSV…</source>
        <translation>Esporta la telemetria in CSV…</translation>
    </message>
    <message>
        <source>Export the pins as a web page…</source>
        <translation>Esporta le segnalazioni come pagina web…</translation>
    </message>
    <message>
        <source>Export the pins as CSV…</source>
        <translation>Esporta le segnalazioni in CSV…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Salvato: %1</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Non è stato salvato nulla</translation>
    </message>
    <message>
        <source>Relink image</source>
        <translation>Ricollega immagine</translation>
    </message>
    <message>
        <source>At %1 m</source>
        <translation>A %1 m</translation>
    </message>
    <message>
        <source>Find the image…</source>
        <translation>Trova l’immagine…</translation>
    </message>
    <message>
        <source>Curve, 1/km</source>
        <translation>Curva, 1/km</translation>
    </message>
    <message>
        <source>Height, m</source>
        <translation>Quota, m</translation>
    </message>
    <message>
        <source>Safe speed, 0 to %1 km/h</source>
        <translation>Velocità sicura, da 0 a %1 km/h</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>Scegli un’immagine</translation>
    </message>
    <message>
        <source>Images (*.png *.webp *.jpg *.jpeg *.svg *.tga *.dds)</source>
        <translation>Immagini (*.png *.webp *.jpg *.jpeg *.svg *.tga *.dds)</translation>
    </message>
    <message>
        <source>The project changed in the meantime, so that edit was not made</source>
        <translation>Nel frattempo il progetto è cambiato, quindi la modifica non è stata fatta</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Annullamento</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>Ripetizione</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Copia in corso</translation>
    </message>
    <message>
        <source>Frame times</source>
        <translation>Tempi dei fotogrammi</translation>
    </message>
    <message>
        <source>Line %1, ours: %2</source>
        <translation>Riga %1, nostra: %2</translation>
    </message>
    <message>
        <source>Line %1, theirs: %2</source>
        <translation>Riga %1, loro: %2</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>omesso</translation>
    </message>
    <message>
        <source>deleted in ours, but changed in theirs</source>
        <translation>eliminato nella nostra versione, ma modificato nella loro</translation>
    </message>
    <message>
        <source>changed in ours, but deleted in theirs</source>
        <translation>modificato nella nostra versione, ma eliminato nella loro</translation>
    </message>
    <message>
        <source>added in both ours and theirs, with different values</source>
        <translation>aggiunto in entrambe le versioni, con valori diversi</translation>
    </message>
    <message>
        <source>%1 is %2 in ours, but %3 in theirs</source>
        <translation>%1 è %2 nella nostra versione, ma %3 nella loro</translation>
    </message>
    <message>
        <source>the changes in ours and theirs do not fit together</source>
        <translation>le modifiche della nostra versione e della loro non sono compatibili</translation>
    </message>
    <message>
        <source>the changes in ours and theirs do not fit together: %1</source>
        <translation>le modifiche della nostra versione e della loro non sono compatibili: %1</translation>
    </message>
    <message>
        <source>deleted in theirs, but used by %1 in ours</source>
        <translation>eliminato nella loro versione, ma usato da %1 nella nostra</translation>
    </message>
    <message>
        <source>deleted in ours, but used by %1 in theirs</source>
        <translation>eliminato nella nostra versione, ma usato da %1 nella loro</translation>
    </message>
    <message>
        <source>Recover unsaved work…</source>
        <translation>Recupera il lavoro non salvato…</translation>
    </message>
    <message>
        <source>all else is merged, and both sides of each clash are in the file, between markers. Open it in Chicane to choose a side, or keep one side of each in a text editor</source>
        <translation>tutto il resto è unito, ed entrambe le versioni di ogni conflitto sono nel file, tra i delimitatori. Aprilo in Chicane per sceglierne una, o tienine una per conflitto in un editor di testo</translation>
    </message>
    <message>
        <source>Merges two versions of a project over OURS, as git&apos;s merge driver.</source>
        <translation>Unisce due versioni di un progetto in OURS, come merge driver di git.</translation>
    </message>
    <message>
        <source>A run was not recovered</source>
        <translation>Una corsa non è stata recuperata</translation>
    </message>
    <message>
        <source>Runs that are not saved: %1. Save puts them in a folder beside the project.</source>
        <translation>Corse non salvate: %1. Salva le mette in una cartella accanto al progetto.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Senza titolo</translation>
    </message>
    <message>
        <source>another Chicane window has this open</source>
        <translation>è aperto in un’altra finestra di Chicane</translation>
    </message>
    <message>
        <source>the folder cannot be deleted</source>
        <translation>impossibile eliminare la cartella</translation>
    </message>
    <message>
        <source>Put the camera here</source>
        <translation>Metti qui la camera</translation>
    </message>
    <message>
        <source>Insert a node here</source>
        <translation>Inserisci qui un nodo</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>Incolla qui</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>Cerca un comando…</translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation>Cronologia delle modifiche</translation>
    </message>
    <message>
        <source>Open the menus</source>
        <translation>Apri i menu</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>Ripristina la disposizione</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema scuro</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema chiaro</translation>
    </message>
    <message>
        <source>Welcome page</source>
        <translation>Pagina di benvenuto</translation>
    </message>
    <message>
        <source>Keyboard shortcuts…</source>
        <translation>Scorciatoie da tastiera…</translation>
    </message>
    <message>
        <source>Rename the type</source>
        <translation>Rinomina il tipo</translation>
    </message>
    <message>
        <source>Duplicate the type</source>
        <translation>Duplica il tipo</translation>
    </message>
    <message>
        <source>Delete the type</source>
        <translation>Elimina il tipo</translation>
    </message>
    <message>
        <source>%1 is not a unit that fits here; use one of: %2</source>
        <translation>%1 non è un’unità adatta qui; usane una tra: %2</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Strade</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Strumenti</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Scenario</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Preview frame</source>
        <translation>Formato dell’anteprima</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Area di lavoro</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Finestra</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua (Language)</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aiuto</translation>
    </message>
    <message>
        <source>Width in texture %1 · %2 m wide</source>
        <translation>Larghezza nella texture %1 · larghezza %2 m</translation>
    </message>
    <message>
        <source>A fork begins at a crossing that the stage passes. Draw a side road from the stage first</source>
        <translation>Un bivio inizia a un incrocio per cui passa la tappa. Disegna prima una strada laterale che parta dalla tappa</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Libreria</translation>
    </message>
    <message>
        <source>Only one of the numbers that are multiplied or divided may have a unit</source>
        <translation>Solo uno dei numeri moltiplicati o divisi può avere un&apos;unità</translation>
    </message>
    <message>
        <source>A percentage can only be typed alone</source>
        <translation>Una percentuale si può scrivere solo da sola</translation>
    </message>
    <message>
        <source>About %1 min without traffic</source>
        <translation>Circa %1 min senza traffico</translation>
    </message>
</context>
<context>
    <name>chicane::TypeList</name>
    <message>
        <source>Decal, %1 wide</source>
        <translation>Decalcomania, larga %1</translation>
    </message>
    <message>
        <source>%1 wide</source>
        <translation>Larghezza %1</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>Building, %1 high</source>
        <translation>Edificio, alto %1</translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation>Altezza %1</translation>
    </message>
    <message>
        <source>Vehicle, %1 high</source>
        <translation>Veicolo, alto %1</translation>
    </message>
    <message>
        <source>Backdrops: %1</source>
        <translation>Fondali: %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Rinomina</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Riordina</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplica</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>The image was not used</source>
        <translation>L’immagine non è stata usata</translation>
    </message>
    <message>
        <source>Add from image</source>
        <translation>Aggiungi da immagine</translation>
    </message>
    <message>
        <source>Change image</source>
        <translation>Cambia immagine</translation>
    </message>
    <message>
        <source>Nothing uses %1</source>
        <translation>Nulla usa %1</translation>
    </message>
    <message>
        <source>%1 is in use. Add another to take its place first</source>
        <translation>%1 è in uso. Prima aggiungine un altro che ne prenda il posto</translation>
    </message>
    <message>
        <source>Places where it is used: %1. They will have this instead:</source>
        <translation>Punti in cui è usato: %1. Al suo posto avranno questo:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>It is still in %1, and returns when that is next read</source>
        <translation>È ancora in %1, e tornerà alla prossima lettura</translation>
    </message>
</context>
<context>
    <name>chicane::YardDriveView</name>
    <message>
        <source>Click to stop or go · Wheel moves along the road</source>
        <translation>Clic per fermare o ripartire · La rotella sposta lungo la strada</translation>
    </message>
</context>
<context>
    <name>chicane::YardPlanView</name>
    <message>
        <source>Point at a piece to find it in the atlas · Drag pans · Wheel zooms · Double-click drives from here</source>
        <translation>Punta un pezzo per trovarlo nell’atlante · Trascina per spostare la vista · La rotella fa zoom · Doppio clic guida da qui</translation>
    </message>
</context>
<context>
    <name>chicane::Yards</name>
    <message>
        <source>Nothing</source>
        <translation>Niente</translation>
    </message>
    <message>
        <source>Before the last save</source>
        <translation>Prima dell’ultimo salvataggio</translation>
    </message>
    <message>
        <source>%1, as kept</source>
        <translation>%1, versione tenuta</translation>
    </message>
</context>
</TS>
