## Tabs and their rules

tab-sudoku = Sudoku
tab-dominoes = Five Up
tab-triangles = Dreiecke
short-rule-sudoku = { $written ->
        [digits] Jede Ziffer
        [numbers] Jede Zahl
       *[symbols] Jedes Zeichen
    } darf pro Zeile, Spalte und Block nur einmal stehen.
short-rule-dominoes = Jeder Stein muss an ein offenes Ende passen.
short-rule-triangles = Beide Markierungen müssen auf derselben geraden Bahn liegen.
rule-sudoku = Ein Sudoku ist gültig, wenn in keiner Zeile, keiner Spalte und keinem Block { $written ->
        [digits] eine Ziffer
        [numbers] eine Zahl
       *[symbols] ein Zeichen
    } doppelt steht. Es zählen nur die ausgefüllten Felder, darum kann auch ein gültiges Sudoku unlösbar sein; ob es eine Lösung gibt, steht unter dem Urteil. Z2S1 heißt Zeile 2, Spalte 1; die Blöcke sind in Leserichtung nummeriert.
rule-dominoes = Tippe die Steine in der Reihenfolge, in der sie gespielt wurden, etwa 6-6 6-5. Jeder Stein darf eröffnen. Jeden weiteren legt man mit einer seiner Zahlen an ein passendes offenes Ende; dann ist seine andere Zahl offen. Ein Doppel liegt quer und hat vier Enden. Jeden Stein gibt es nur einmal. Die Partie ist gültig, wenn sich die Steine auf mindestens eine Art legen lassen.
rule-triangles = Eine Bahn ist ein gerader Streifen aus Dreiecken: waagerecht, steigend / oder fallend \. Die Frage ist, ob beide Markierungen auf derselben Bahn liegen. Ist nur ein Dreieck markiert, siehst du seine drei Bahnen. Das Feld oben links liegt in jeder Richtung auf Bahn 1; die fallenden Bahnen darunter heißen 0, -1 und so weiter. Z2S1 heißt Zeile 2, Spalte 1.
the-rule = Regel: { $rule }

## Verdicts

valid = ✓ Gültig
invalid = ✗ Ungültig
legal = ✓ Gültig
illegal = ✗ Ungültig
verdict-at = { $verdict } bei Stein { $position }
verdict-so-far = { $verdict } bis hierher
aligned = ✓ Auf einer Bahn
not-aligned = ✗ Nicht auf einer Bahn
unfinished = Unfertig
ask-sudoku = Gültig?
ask-dominoes = Gültig?
ask-triangles = Auf einer Bahn?
yes-or-no = Ja oder nein?
answer-yes = Ja
answer-no = Nein
ask-tile = Lässt sich { $tile } anlegen?
answer-hidden = Was meint ihr? Bild↓ zeigt die Antwort.
cell = Z{ $row }S{ $column }
list = { $first } und { $last }
more = { $count } weitere
either = { $first } oder { $second }
question-sudoku = Ist dieses Sudoku gültig?
question-dominoes = Ist diese Partie gültig?
question-triangles = Liegen die beiden Markierungen auf einer Bahn?

## Sudoku

no-conflict = { $written ->
        [digits] Keine Ziffer
        [numbers] Keine Zahl
       *[symbols] Kein Zeichen
    } steht doppelt in Zeile, Spalte oder Block.
no-conflict-but = { $valid } + sucht einen falschen Eintrag.
unit-row = Zeile { $index }
unit-column = Spalte { $index }
unit-box = Block { $index }
box-index = Index { $index }
conflict = { $written ->
        [symbols] Das Zeichen
       *[other] Die
    } { $symbol } steht { $count ->
        [2] zweimal
        [3] dreimal
       *[other] { $count }-mal
    } in { $unit }
more-conflicts = Dazu kommen { $count } weitere Konflikte.
because-valid = keine Ziffer steht doppelt in einer Zeile, einer Spalte oder einem Block.
because-conflict = die { $symbol } steht { $count ->
        [2] zweimal
       *[other] { $count }-mal
    } in { $unit } ({ $cells }).
candidates = { $count ->
        [0] In { $cell } passt nichts.
        [one] In { $cell } ist nur { $symbols } erlaubt.
       *[other] In { $cell } sind { $symbols } erlaubt.
    }
prospects-possible = Möglich in { $cell }: { $symbols }.
prospects-decisive = { $count ->
        [one] Mit { $symbols } bleibt
       *[other] Mit { $symbols } bleibt jeweils
    } genau eine Lösung.
prospects-impossible = { $count ->
        [one] { $symbols } ist erlaubt, führt
       *[other] { $symbols } sind erlaubt, führen
    } aber zu keiner Lösung.
prospects-undecided = Für { $cell } bleibt offen: { $symbols }.
marks-in = Notizen in { $cell }: { $symbols }
solutions = Lösungen:
solutions-none = keine
solutions-one = genau eine
solutions-many = mehrere
solutions-more-than = mehr als { $count }
solutions-undecided = in der verfügbaren Zeit nicht zu klären
solutions-working = Suche läuft …
solutions-differ = zeigt, wo sich zwei davon unterscheiden.
level = { $level ->
        [easy] leicht
        [medium] mittel
        [hard] schwer
       *[extreme] extrem
    }
level-is = Stufe:
level-with-chains = { $level }, { $count ->
        [one] 1 Kette
       *[other] { $count } Ketten
    }
no-level = keine Stufe:
why-no-solution = keine Lösung
why-solutions = { $count } Lösungen
made-new-sudoku = Neues Rätsel: / Notizen, + Tipp. Strg+Z nimmt das zurück.
new-takes-level = Nach :new kann stehen: leicht, mittel oder schwer, symmetrisch und eine Zahl von Ketten wie 6-10.
wish-symmetric = symmetrisch
only-easy = Ein Sudoku mit { $side }×{ $side } Feldern gibt es nur in der Stufe „leicht“. Die anderen Stufen brauchen mindestens { $least }×{ $least }.
chains-against-level = Diese Stufe passt nicht zu dieser Zahl von Ketten: Ein schweres Rätsel braucht mindestens eine, ein leichtes oder mittleres keine.
chains-not-found = In { $seconds } Sekunden fand sich kein { $side }×{ $side }-Sudoku mit so vielen Ketten. Gib weniger Ketten oder einen größeren Bereich an.
solution-shown = Eine Lösung ist eingeblendet; das Sudoku bleibt unverändert.
culprits = Diese { $count } Vorgaben passen nicht zusammen: { $cells }.
culprits-unproven = Diese { $count } Vorgaben passen nicht zusammen; vielleicht liegt es schon an einigen davon: { $cells }.
cursor-advances = Der Cursor rückt jetzt nach jedem Zeichen weiter.
cursor-stays = Der Cursor bleibt jetzt nach jedem Zeichen stehen.
reveal-first = Decke zuerst die Antwort auf.
solved = Gelöst.
no-solution-yet = Bisher wurde keine Lösung gefunden.
locked = { $count ->
        [one] Eine Vorgabe ist
       *[other] { $count } Vorgaben sind
    } festgelegt. Was du jetzt tippst, sind Einträge.
unlocked = Die Vorgaben lassen sich wieder ändern.
nothing-to-lock = Das Sudoku ist leer, es gibt nichts festzulegen.
lock-first = Es sind noch keine Vorgaben festgelegt. Das geht mit :lock.
is-given = { $cell } ist vorgegeben. :lock gibt die Vorgaben wieder frei.
not-a-symbol = In dieses Sudoku passen nur { $symbols }.
board-full = Kein Feld ist mehr frei.
bad-side = Die Seitenlänge kann 4, 6, 8, 9, 10, 12, 16 oder jede andere Zahl bis zur Grenze von { $limit } sein, nur keine Primzahl.
same-size = Diese Größe hat das Sudoku schon.
prompt-board-size = Seitenlänge eines neuen, leeren Sudokus: 4, 6, 8, 9, 12, 16, 25 …
pencil-is-on = Was du tippst, wird zur Notiz.
marks-need-empty-cell = Notizen gehören in leere Felder.
hint = Tipp:
step-wrong = Der Eintrag in { $cell } ist falsch.
step-struck = Aus den Notizen in { $cell } ist { $written ->
        [digits] die richtige Ziffer
        [numbers] die richtige Zahl
       *[symbols] das richtige Zeichen
    } gestrichen.
step-naked = In { $cell } passt nur { $symbol } (nackter Einer).
step-hidden = In { $unit } bleibt für { $symbol } nur { $cell } (versteckter Einer).
step-locked = In { $unit } liegen alle Plätze für { $symbol } in { $other } (gebundene Kandidaten).
step-naked-pair = In { $unit } passen in { $cells } nur { $symbols } (nacktes Paar).
step-hidden-pair = In { $unit } passen { $symbols } nur in { $cells } (verstecktes Paar).
step-strike = { $reason } Streiche { $symbols } in { $cells }.
step-chain = Stünde { $symbol } in { $cell }, ergäbe das { $links }, und { $end } (Kette). Streiche { $symbol } in { $cell }.
numbered-links = die nummerierten Felder
link = Sind die Felder vor ({ $order }) gefüllt, gilt:
no-value = für { $cell } bliebe nichts übrig
no-place = in { $unit } wäre kein Platz für { $symbol }
placed = { $symbol } in { $cell }
step-solution = Kein Schritt gefunden. Laut Lösung steht { $placed }.
steps-unfinished = Für die übrigen Schritte hat die Zeit nicht gereicht.
step-offer = Kein Schritt gefunden. { $cell } lässt sich aus der Lösung übernehmen.
step-by-marks = Das ergibt sich aus den verbliebenen Notizen.
step-not-marked = In deinen Notizen dort fehlt { $symbol }.
again-erases = Noch einmal + löscht ihn. Esc schließt den Tipp.
again-restores = Noch einmal + notiert dort wieder alle Kandidaten. Esc schließt den Tipp.
again-fills = Noch einmal + füllt das Feld aus. Esc schließt den Tipp.
again-fills-given = Noch einmal + macht daraus eine Vorgabe. Zum Lösen erst festlegen: Strg+L.
again-completes = Noch einmal + tut das und ergänzt deine Notizen: { $cells }.
again-strikes = Noch einmal + streicht diese Notizen. Esc schließt den Tipp.
again-strikes-chain = Noch einmal + streicht die Notiz. Gehe auf eine Nummer, um den Grund zu sehen.
marks-filled = Jetzt sind alle Kandidaten notiert. Strg+Z holt deine Notizen zurück.
hint-needs-one = Kein Schritt ist zwingend, denn dieses Sudoku hat mehrere Lösungen.
givens-unsolvable = Die Vorgaben haben keine Lösung. Strg+L gibt sie frei und zeigt, warum.
board-unsolvable = Dieses Sudoku hat keine Lösung. ! führt zur Ursache.
clues = { $count ->
        [one] 1 Vorgabe:
       *[other] { $count } Vorgaben:
    }
redundant = { $count ->
        [0] Keine ist überflüssig.
        [one] { $cells } (~) ist überflüssig.
       *[other] { $count } sind überflüssig (~), jede einzelne davon darf fehlen: { $cells }.
    }
redundant-pairs = { $count ->
        [0] Kein Paar ist überflüssig.
        [one] { $cells } (~) darf fehlen.
       *[other] Jedes einzelne dieser { $count } Paare (~) darf fehlen: { $cells }.
    }
redundant-needs-one = Überflüssige gibt es erst bei genau einer Lösung.
redundant-undecided = Die Zeit hat nicht gereicht, um die überflüssigen zu finden.
symmetry = Symmetrie:
unpaired = { $count ->
        [0] vollständig
        [one] Einer Vorgabe (°) fehlt der Partner
       *[other] { $count } Vorgaben (°) fehlt der Partner
    }
symmetry-on = Symmetrie ist an. ( ) ist der Partner des Cursors, % springt dorthin.
symmetry-on-locked = Symmetrie ist an. Sie zeigt sich, sobald Strg+L die Vorgaben freigibt.
symmetry-off = Symmetrie ist aus.

## Five Up

first-tile = Tippe den ersten Stein, etwa 6-6.
all-laid = { $count ->
        [one] Jeder Stein darf eröffnen.
        [2] Beide Steine lassen sich legen.
       *[other] Alle { $count } Steine lassen sich legen.
    }
illegal-at = Ungültig bei Stein { $position }: { $reason }
why-duplicate = { $tile } wurde schon als Stein { $earlier } gespielt.
why-not-in-play = Noch ist keine { $numbers } im Spiel.
why-covered = Jedes Ende mit einer { $numbers } ist belegt, durch { $tiles }.
why-needed = Keine { $numbers } kann offen sein. Stein { $holder } muss an der { $number } liegen, sonst hätte Stein { $stranded } keinen Platz gehabt.
tiles-named = { $count ->
        [one] Stein { $tiles }
       *[other] die Steine { $tiles }
    }
can-open = Anlegen kann man an: { $numbers }.
replaying = Der Tisch zeigt die Partie nach Stein { $position } von { $count }.
ends-legend = Das sind die Zahlen außen.
tile-pending = Stein { $position } ist erst halb getippt.
tile-needs-dash = Bei Stein { $position } fehlt noch der Strich, wie in 6-5.
moved = Damit { $tile } Platz hat, { $count ->
        [one] muss
       *[other] müssen
    } { $tiles } andersherum liegen.
turned = So geht es auch: { $tile } andersherum{ $count ->
        [0] .
       *[other] , dazu { $others }.
    }
nothing-to-turn = Kein Stein auf dem Tisch könnte andersherum liegen.
outline = Zu groß für den Tisch, daher als Gliederung: Jeder Arm ist eingerückt.
no-tiles-yet = Es wurde noch kein Stein gespielt.
tile-lies = { $tile } an die { $number } von { $on }
tile-lies-on-any = { $tile } an eine offene { $number }
placement = Zum Beispiel so: { $places }
because-lead = jeder Stein darf eröffnen.
because-laid = alle Steine lassen sich legen: { $places }
because-as-laid = alle Steine lassen sich legen. So gedreht, liegt jeder mit seiner ersten Zahl an einem offenen Ende: { $tiles }
because-illegal = Stein { $position } lässt sich nicht legen: { $reason }
tiles-pasted = { $count ->
        [one] Ein Stein
       *[other] { $count } Steine
    } eingefügt.
no-illegal-tile = Kein Stein ist ungültig.
tile-at-end = Weiter lässt sich der Stein nicht verschieben.
game-too-long = Das würde die Grenze von { $tiles } Steinen oder { $mebibytes } MiB überschreiten.
can-open-by-turning = Liegt ein Stein andersherum, auch an: { $numbers }.
turning-opens = { $count ->
        [one] zeigt einen Stein, der andersherum liegen könnte. Dann wäre eine { $numbers } offen.
       *[other] zeigt Steine, die andersherum liegen könnten. Dann wären { $numbers } offen.
    }
gist-duplicate = { $tile } kommt zweimal vor.
gist-no-open-end = Keine { $numbers } ist offen.
gist-needed = Keine { $numbers } kann offen sein: { $holder } muss an die { $number }, sonst hat { $stranded } keinen Platz.
gist-turned = Andersherum geht es auch: { $tiles }.
repair-retype = Stein { $position }: { $new } statt { $old }
repair-drop = Stein { $position }: { $tile } weglassen
repair-earlier = Stein { $position }: { $tile } schon vor Stein { $other } spielen
repair-later = Stein { $position }: { $tile } erst nach Stein { $other } spielen
repair-insert = vor Stein { $position }: { $tile } einfügen
repairs = { $count ->
        [one] Eine Änderung macht { $game } gültig
       *[other] Jede dieser { $count } Änderungen macht { $game } gültig
    }
repairs-none = Keine einzelne Änderung genügt für { $game }. Am weitesten { $count ->
        [one] führt:
       *[other] führen:
    }
repairs-none-found = Zu lang, um alles zu probieren. Am weitesten { $count ->
        [one] führte:
       *[other] führten:
    }
whole-game = die ganze Partie
first-tiles = Stein 1 bis { $count }
then-illegal = scheitert an Stein { $position }
seeking-repairs = Korrekturen werden gesucht … Esc bricht ab.
repaired = { $change }. Strg+Z nimmt das zurück.
repair-too-late = Die Partie hat sich inzwischen geändert. Strg+K sucht neu.
tray = Doppel-{ $highest }-Satz, { $count } übrig
tray-legend = passt jetzt
tray-no-set = Der Vorrat reicht bis Doppel-{ $highest }; diese Partie hat größere Zahlen.
tray-empty = Alle Steine des Satzes sind im Spiel.
tray-no-other = Im Vorrat ist kein anderer Stein.
tray-no-other-playable = Jetzt passt kein anderer Stein.
table-in-sight = Es ist schon alles zu sehen.
table-goes-on = Mehr siehst du mit Strg+D und den Pfeiltasten.
do-tray = Vorrat ein- oder ausblenden
do-tray-left = Voriger Stein im Vorrat
do-tray-right = Nächster Stein im Vorrat
do-tray-up = Voriger Stein, der passt
do-tray-down = Nächster Stein, der passt
do-tray-play = Den Stein aus dem Vorrat spielen
do-repair = Eine Änderung wählen, die die Partie gültig macht …
do-pan = Ausschnitt mit den Pfeiltasten verschieben: an oder aus
do-pan-left = Ausschnitt nach links
do-pan-right = Ausschnitt nach rechts
do-pan-up = Ausschnitt nach oben
do-pan-down = Ausschnitt nach unten
hint-tray = Vorrat
hint-tray-choose = wählen
hint-tray-playable = passende
hint-tray-play = spielen
hint-repair = korrigieren
hint-pan = Ausschnitt
hint-pan-end = fertig

## Triangles

why-not-aligned = { $first } und { $second } liegen auf keiner gemeinsamen Bahn. Am nächsten kommen sich ihre { $axis ->
        [horizontal] waagerechten
        [rising] steigenden
       *[falling] fallenden
    } Bahnen: { $gap ->
        [one] Sie liegen nebeneinander.
       *[other] Ihr Abstand ist { $gap }.
    }
axis = { $axis ->
        [horizontal] waagerecht
        [rising] steigend
       *[falling] fallend
    }
marks-missing = { $count ->
        [one] Setze mit der Leertaste die zweite Markierung. Sie passt überall auf diesen drei Bahnen.
       *[other] Markiere zwei Dreiecke mit der Leertaste.
    }
marks-surplus = Genau zwei Markierungen sind nötig. Entferne { $count ->
        [one] eine
       *[other] { $count }
    } mit der Leertaste.
band = Bahn
band-table-key = b zeigt das im Gitter.
in-two-bands = auf zwei Bahnen
cursor = Cursor
gist-aligned = { $axis ->
        [horizontal] Beide liegen auf einer waagerechten Bahn.
        [rising] Beide liegen auf einer steigenden Bahn.
        [falling] Beide liegen auf einer fallenden Bahn.
       *[several] Beide haben zwei Bahnen gemeinsam.
    }
gist-not-aligned = Keine Bahn enthält beide Markierungen.
why-aligned = { $marks } { $axis ->
        [horizontal] liegen auf einer waagerechten Bahn.
        [rising] liegen auf einer steigenden Bahn.
        [falling] liegen auf einer fallenden Bahn.
       *[several] haben eine Kante und damit zwei Bahnen gemeinsam.
    }
because-not-aligned = { $marks } liegen auf keiner gemeinsamen Bahn.
bands-numbered = Die { $axis ->
        [horizontal] waagerechten
        [rising] steigenden
       *[falling] fallenden
    } Bahnen sind nummeriert.
bands-keys = b wechselt, Esc beendet.
bad-direction = Die Richtungen sind waagerecht, steigend und fallend, etwa :bands steigend.
no-mark-here = Hier ist keine Markierung. Mit der Leertaste setzt du eine.
no-other-mark = Es gibt keine andere Markierung.
mark-at-edge = Die Markierung liegt schon am Rand.
mark-in-the-way = Eine andere Markierung ist im Weg.
marks-lost = { $count ->
        [one] Die Markierung auf { $cells } ist
       *[other] Die Markierungen auf { $cells } sind
    } weggefallen. Strg+Z holt sie zurück.
bad-grid-size = Gib eine Größe von 1×1 bis zur Grenze von { $limit }×{ $limit } an, etwa 5x11.
prompt-grid-size = Zeilen und Spalten, etwa 5x11

## Around the puzzle

too-small = Nötig sind { $width }×{ $height }. Bitte das Fenster vergrößern.
place = { $number } von { $count }
unsaved = ungespeichert
no-autosave = (kein Autospeichern)
menu = Befehle
shelf = Zurückholen
shelf-empty = Hier wurde noch nichts geleert oder ersetzt.
old-version = alte Fassung
old-version-of-file = { $file } ({ $size }), in { $folder }
old-version-before = { $file } (danach: { $change })
unfinished-text = angefangener Text
typed-for-changed-step = Der Schritt zu diesem Text wurde verändert oder gelöscht. Ist dies der richtige Schritt?
prompt-restore = Die alte Fassung unter diesem Namen zurückholen
restored = In { $file } steht jetzt die alte Fassung.
age-now = gerade eben
age-minutes = vor { $count } Min.
age-hours = vor { $count } Std.
age-days = vor { $count } Tagen
step-of = { $lesson }, Schritt { $step }
shelf-full = Die Liste von :bring-back überschreitet die Grenze von { $count } Einträgen oder { $mebibytes } MiB. Dieser Eintrag steht in keiner Datei und ginge endgültig verloren:
forget = Alten Eintrag löschen?
forget-keys = j löschen · n behalten
summary-board = { $side }×{ $side }, { $count } ausgefüllt
summary-game = { $count ->
        [one] ein Stein
       *[other] { $count } Steine
    }
help-more = Im Menü (:) stehen weitere Befehle, jeder mit einem Namen zum Eintippen.
help-keys = Esc schließen
more-below = ↓ mehr · { $keys }
picker-keys = Tippen sucht · Enter wählen · Esc schließen
picker-nothing = Nichts gefunden.
prompt-path-keys = Tab ergänzen · ↑↓ zuletzt benutzt · Enter OK · Esc abbrechen
prompt-keys = Enter OK · Esc abbrechen
replace-file = Datei ersetzen?
replace-file-keys = j ersetzen · n behalten
save-copy = Eine Kopie speichern?
save-copy-keys = j speichern · n abbrechen
save-elsewhere = Unter anderem Namen speichern?
save-changes = Änderungen speichern?
save-changes-keys = j speichern · n verwerfen · Esc zurück
quit-unsaved = Beenden, ohne zu speichern?
quit-unsaved-keys = j beenden · n bleiben
ask-quit-unsaved = Automatisches Speichern ist nicht möglich: { $reason }. Was du nicht in einer Datei gespeichert hast, ginge verloren. Um es zu behalten, bleib hier und drücke Strg+S in jedem Reiter, den du verändert hast.
unsaved-text = Was du getippt hast, ist noch nicht gespeichert.
input-too-long = Das würde die Grenze von { $limit } Zeichen überschreiten, darum wurde nichts eingefügt.
ask-replace = { $file } gibt es schon.
ask-puzzle-alone = Gespeichert würde nur dieses Rätsel, nicht die Lektion.
subject-file = In der Datei
subject-old-version = In der alten Fassung
copy-is-kept = Eine Kopie davon findest du unter :bring-back.
ask-no-backup = Vom Inhalt von { $file } lässt sich keine Kopie aufbewahren: { $reason }. Er ginge endgültig verloren.
holds-lesson = { $subject } steht die Lektion „{ $title }“ mit { $count ->
        [one] einem Schritt.
       *[other] { $count } Schritten.
    }
holds-puzzles = { $subject } { $count ->
        [one] steht ein Rätsel
       *[other] stehen { $count } Rätsel
    } ({ $tab }) in { $lines ->
        [one] einer Zeile
       *[other] { $lines } Zeilen
    }
holds-text = { $subject } steht ein Text von { $lines ->
        [one] einer Zeile
       *[other] { $lines } Zeilen
    }, der mit „{ $start }“ beginnt.
holds-nothing = { $subject } steht nichts.
holds-bytes = { $subject } stehen { $size }, die Rulebench nicht lesen kann.
size-bytes = { $count } Byte
ask-changed = { $file } wurde verändert, seit die Datei hier geöffnet oder gespeichert wurde.
ask-holds-more = { $file } enthält mehr als die Rätsel oder ist anders aufgebaut, als Rulebench es speichern würde. Das ginge verloren.
ask-no-room = Das Format von { $file } hat keinen Platz für { $extras }.
ask-own-form = Rulebench würde in seinem eigenen Format speichern, in das alles passt.
ask-text-file = Stattdessen lässt sich alles als { $other } speichern. { $file } bleibt dann unverändert.
ask-copy = Die Datei wäre eine Kopie, in der das fehlt. Dieser Reiter behält alles.
extra-entries = deine Einträge
extra-marks = deine Notizen
extra-lock = die Festlegung der Vorgaben
extra-boxes = die Form der Blöcke
extra-unfinished = unfertige Steine
extra-titles = Titel
extra-changes = diese Änderungen
wrong-ending = Aus { $file } ließen sich diese Rätsel nicht wieder lesen. Wähle eine andere Endung, etwa .txt
type-holds-one = In { $file } passt nur ein Sudoku, hier sind es aber { $count }. Nimm für mehrere die Endung .sdm.
type-convert = Rulebench kann { $file } nicht schreiben. Erzeuge mit :w oder rulebench draw ein Bild mit der Endung .svg. Füge es direkt in deine Folien ein oder wandle es um: rsvg-convert -f { $format } a.svg -o a.{ $format }
type-pdf = Rulebench kann { $file } nicht schreiben. Erzeuge mit :print oder rulebench handout eine Druckfassung mit der Endung .html. Öffne sie im Browser und drucke sie als PDF.
type-document = Rulebench kann { $file } nicht schreiben. Erzeuge mit :w oder rulebench draw ein Bild mit der Endung .svg und füge es in dein Dokument ein.
type-spreadsheet = Rulebench kann { $file } nicht schreiben. Nimm die Endung .csv; solche Dateien öffnet jede Tabellenkalkulation.
type-other = Die Endung von { $file } passt nicht zu { $product }. Nimm stattdessen .{ $ending }.
way-to-picture = Ein Bild erzeugst du mit :draw oder rulebench draw.
way-to-handout = Eine Druckfassung erzeugst du mit :print oder rulebench handout.
product-puzzles = { $tab }-Rätseln als Text
product-lesson = einer Lektion
product-picture = einem Bild
product-handout = einer Druckfassung
product-program = einem { $language }-Programm
saved = { $file } gespeichert
exporting = Die Datei wird vorbereitet … Esc bricht ab.
drawn-with-answer = Bild { $file } mit der Antwort gespeichert. Für eine Frage verdecke sie mit Strg+E.
drawn-as-question = Bild { $file } als Frage gespeichert. Strg+E deckt die Antwort auf.
drawn-to-solve = Bild { $file } als Frage gespeichert. Für ein Bild mit Lösung drücke vorher Strg+T.
printed = Druckfassung { $file } gespeichert. Öffne sie zum Drucken im Browser.
printed-more = Hinter dem Namen versteht :print auch --answers (Lösungsblatt) und --per-page 7.
print-takes = :print erwartet einen Dateinamen, danach --answers oder --per-page mit einer Zahl von 1 bis { $limit }.
copied = An die Zwischenablage geschickt, sofern dieses Terminal das zulässt. tmux braucht: set -g set-clipboard on
autosave-failed = Automatisches Speichern ist nicht möglich: { $reason }. Strg+S speichert in eine Datei.
autosave-set-aside = Der automatisch gespeicherte Stand von { $tab } war nicht lesbar. Er liegt jetzt unter { $file }
settings-set-aside = Deine Einstellungen waren nicht lesbar. Sie liegen jetzt unter { $file }
left-unfinished = Beim letzten Mal blieb ein Text oder das Rätsel eines Schritts ungespeichert. :bring-back holt das zurück.
file-not-restored =
    { $reason }
    :bring-back im Reiter { $tab } versucht es mit dieser Datei noch einmal.
help = Hilfe
not-here = hier nicht
does-not-apply = :{ $name } geht hier nicht.
cancelled = Abgebrochen.
making-new = Ein neues Rätsel entsteht … Esc bricht ab.
made-new = Das ist ein neues, zufälliges Rätsel. Strg+Z holt das vorige zurück.
new-added = Neues Rätsel in diese Sammlung eingefügt, als { $number } von { $count }. Strg+Z nimmt das zurück.
add-puzzle = Das neue Rätsel hinzufügen?
add-puzzle-keys = j hinzufügen · n neu anfangen · Esc abbrechen
ask-add-to-file = Es lässt sich in { $file } hinter diesem einfügen. Wenn du neu anfängst, wird die Datei geschlossen, und das neue Rätsel gehört zu keiner Datei.
ask-add-after = Es kann in einer Sammlung auf „{ $title }“ folgen. Wenn du neu anfängst, ersetzt es dieses Rätsel.
new-takes-nothing = In diesem Reiter steht :new ohne weitere Angaben.
nothing-to-undo = Es gibt nichts rückgängig zu machen. Älteres findest du vielleicht unter :bring-back.
nothing-to-redo = Es gibt nichts zu wiederholen.
puzzle-count = { $count } Rätsel
first-puzzle = { $count ->
        [one] Es gibt nur dieses eine Rätsel. :add macht daraus eine Sammlung.
       *[other] Das ist das erste Rätsel.
    }
last-puzzle = { $count ->
        [one] Es gibt nur dieses eine Rätsel. :add macht daraus eine Sammlung.
       *[other] Das ist das letzte Rätsel.
    }
only-puzzle = Das ist das einzige Rätsel. Strg+N leert es.
puzzle-deleted = Rätsel { $number } ist gelöscht. Strg+Z holt es zurück.
none-failing = Kein anderes Rätsel ist fehlerhaft.
seeking-failing = Das nächste fehlerhafte Rätsel wird gesucht … Esc bricht ab.
bad-number = Gib eine Zahl von 1 bis { $count } an.
list-part = Rätsel { $first } bis { $last } von { $count } (zu den anderen mit :go)
prompt-go = Gehe zu Nummer
prompt-puzzle-title = Titel des Rätsels
prompt-lines-keys = Enter neue Zeile · Strg+S fertig · Esc abbrechen
recent-files = Zuletzt benutzt
ask-bad-bytes = { $file } enthält Text, der nicht in UTF-8 kodiert ist und sich nicht zurückschreiben lässt. Erhalten blieben nur die Rätsel.
opened = { $count ->
        [one] Ein Rätsel
       *[other] { $count } Rätsel
    } aus { $file } gelesen
pasted = { $count ->
        [one] Ein Rätsel
       *[other] { $count } Rätsel
    } eingefügt
pasted-into-collection = { $count ->
        [one] Ein Rätsel
       *[other] { $count } Rätsel
    } aus dem eingefügten Text in diese Sammlung aufgenommen
nothing-to-save = Gespeichert: { $file } ist schon auf diesem Stand.
changes-resumed = Es geht mit deinen ungespeicherten Änderungen an { $file } weiter. :revert lädt den Stand der Datei.
changes-kept = Deine ungespeicherten Änderungen an { $file } bleiben erhalten, bis du die Datei wieder öffnest.
changes-resumed-file-changed = Es geht mit deinen ungespeicherten Änderungen weiter, obwohl { $file } inzwischen verändert wurde. :revert lädt die Datei.
no-file = Dieses Rätsel stammt aus keiner Datei.
file-closed = Nur dieses Rätsel bleibt, und es gehört zu keiner Datei. Strg+Z nimmt das zurück.
last-autosave-failed = Die letzten Änderungen ließen sich nicht automatisch speichern: { $reason }

## Keys

key-ctrl = Strg
key-shift = Umschalt
key-page-down = Bild↓
key-page-up = Bild↑
key-home = Pos1
key-end = Ende
key-delete = Entf
key-backspace = Rücktaste
key-space = Leertaste
key-yes = j

## Hints

hint-next = weiter
hint-reset = zurücksetzen
hint-steps = Schritte
hint-page = blättern
hint-reveal = aufdecken
hint-mark = markieren
hint-bands = Bahnen
hint-tab = Reiter
hint-turn = drehen
hint-move = bewegen
hint-fill = eintragen
hint-solution = Lösung
hint-type-tile = Stein tippen
hint-replay = nachspielen
hint-carry = verschieben
hint-columns = Spalten
hint-rows = Zeilen
hint-undo = rückgängig
hint-redo = wiederholen
hint-clear = leeren
hint-open = öffnen
hint-save = speichern
hint-help = Hilfe
hint-menu = Menü
hint-quit = Ende
hint-list = Liste
hint-new = neu
hint-advance = weiterrücken
hint-notes = Notizen
hint-pencil = notieren
hint-hint = Tipp
hint-lock = festlegen
hint-partner = Partner
hint-candidates = alle Notizen
hint-box = blockweise
hint-yes = ja
hint-no = nein
hint-again = neue Runde
hint-rerun = neu testen
hint-resume = fortsetzen
hint-show-notes = Notizen
hint-what-if = ausprobieren
hint-add = neu
hint-delete = löschen
hint-failing = nächster Fehler

## Commands

do-next-step = Nächster Schritt oder Antwort aufdecken
do-previous-step = Voriger Schritt
do-reset-step = Rätsel dieses Schritts zurücksetzen
do-steps = Schritte auflisten
do-next-puzzle = Nächstes Rätsel
do-previous-puzzle = Voriges Rätsel
do-hide-answer = Publikum fragen: Antwort verdecken oder aufdecken
do-toggle-mark = Markierung setzen oder entfernen
do-bands = Bahnen einer Richtung nummerieren; noch einmal: nächste Richtung
do-next-tab = Nächster Reiter
do-previous-tab = Voriger Reiter
do-turn-tile = Einen Stein andersherum zeigen
do-left = Nach links
do-down = Nach unten
do-up = Nach oben
do-right = Nach rechts
do-erase-cell = Feld löschen (auch mit 0)
do-show-solution = Lösung ein- oder ausblenden
do-previous-tile = Voriger Stein
do-next-tile = Nächster Stein
do-tile-earlier = Diesen Stein früher spielen
do-tile-later = Diesen Stein später spielen
do-end-tile = Leerzeichen tippen
do-erase-back = Vor dem Cursor löschen
do-erase-here = Am Cursor löschen
do-carry-left = Markierung nach links schieben
do-carry-down = Markierung nach unten schieben
do-carry-up = Markierung nach oben schieben
do-carry-right = Markierung nach rechts schieben
do-remove-column = Letzte Spalte entfernen
do-add-row = Zeile hinzufügen
do-remove-row = Letzte Zeile entfernen
do-add-column = Spalte hinzufügen
do-erase-mark = Markierung löschen
do-start = Zum Anfang der Zeile
do-end = Zum Ende der Zeile
do-undo = Rückgängig
do-redo = Wiederholen
do-clear = Dieses Rätsel leeren
do-open = Datei öffnen …
do-save = Speichern
do-save-as = Speichern unter …
do-print = Zum Drucken exportieren: Arbeitsblatt (HTML, für PDF) …
do-draw = Dieses Rätsel als Bild exportieren (SVG, für PNG) …
do-save-page = Nur dieses Rätsel speichern unter …
do-copy = Rätsel in die Zwischenablage kopieren
do-close-file = Datei schließen, nur dieses Rätsel behalten
do-bring-back = Geleertes oder Ersetztes zurückholen: Rätsel, Text oder Datei …
do-advancing = Cursor nach dem Tippen weiterrücken: an oder aus
do-workshop = Workshop vorführen
do-open-lesson = Lektionsdatei vorführen …
do-append-step = Dieses Rätsel als Schritt an eine Lektion anhängen …
do-next-part = Nächster Teil der Lektion
do-first-step = Erster Schritt
do-last-step = Letzter Schritt
do-previous-part = Voriger Teil der Lektion
do-reload-lesson = Lektionsdatei neu laden
do-leave-lesson = Lektion verlassen
do-larger = Bild vergrößern
do-smaller = Bild verkleinern
do-fit-window = Bild ins Fenster einpassen
do-theme-default = Farben: die des Terminals (Standard)
do-theme-light = Farben: hell, für Beamer
do-theme-dark = Farben: dunkel, kontrastreich
do-theme-mono = Farben: einfarbig
do-english = Sprache: English (Englisch)
do-german = Sprache: Deutsch
do-close = Schließen, was offen ist
do-help = Hilfe: Regel und Tasten
do-menu = Menü aller Befehle
do-quit = Beenden (die Arbeit bleibt erhalten)
group-slides = Folien
group-edit = Bearbeiten
group-cursor = Cursor
group-files = Dateien
group-collection = Sammlung
group-teaching = Unterrichten
group-writing = Lektion schreiben
group-view = Ansicht
group-program = Programm
do-new = Neues Rätsel (mit new: leicht/mittel/schwer, symmetrisch)
do-fault = Zum nächsten Fehler oder zur anderen Markierung
do-save-and-quit = Speichern und beenden
do-revert = Zum Stand der Datei zurückkehren
do-list = Rätsel auflisten
do-go = Zu einem Rätsel springen …
do-go-tile = Zu einem Stein springen …
do-failing = Zum nächsten fehlerhaften Rätsel
do-add-puzzle = Leeres Rätsel nach diesem einfügen
do-name-puzzle = Diesem Rätsel einen Titel geben …
do-delete-puzzle = Dieses Rätsel löschen
do-puzzle-earlier = Dieses Rätsel nach vorn schieben
do-puzzle-later = Dieses Rätsel nach hinten schieben
do-lock = Vorgaben festlegen oder wieder freigeben
do-symmetric = Punktsymmetrisch entwerfen: an oder aus
do-partner = Zum Partnerfeld gehen (an der Mitte gespiegelt)
do-restart = Mit den Vorgaben neu anfangen
do-notes = Notizen tippen: an oder aus
do-hint = Tipp: ein falscher Eintrag oder der nächste Schritt
do-candidates = Alle Kandidaten als Notizen eintragen oder entfernen
do-clues = Vorgaben zählen und überflüssige zeigen
do-count-solutions = Zahl der Lösungen ein- oder ausblenden
do-adopt = Lösung übernehmen
do-board-size = Leeres Sudoku in anderer Größe anlegen …
do-grid-size = Größe des Gitters ändern …
do-box-left = Einen Block nach links
do-box-down = Einen Block nach unten
do-box-up = Einen Block nach oben
do-box-right = Einen Block nach rechts
do-next-empty = Zum nächsten leeren Feld
do-space = Feld löschen oder Zahl abschließen
do-erase-last = Zuletzt Getipptes löschen
do-quiz = Quiz starten …
do-yes = Mit Ja antworten
do-no = Mit Nein antworten
do-again = Neue Runde starten
do-rerun = Programm noch einmal testen
do-resume = An der letzten Stelle fortsetzen
do-blank = Anzeige ausblenden
do-show-notes = Notizen zum Vortrag zeigen
do-what-if = Ausprobieren: Cursor zeigen, Esc blendet ihn aus
do-go-step = Zu einem Schritt springen …
do-caption = Text über dem Rätsel bearbeiten …
do-title = Überschrift bearbeiten …
do-edit-notes = Notizen zum Vortrag bearbeiten …
do-minutes = Minuten für diesen Schritt planen …
do-countdown = Allen die verbleibenden Minuten zeigen: an oder aus
do-question = Eigene Frage stellen, anstelle des Urteils …
do-correct = Richtige Antwort auf deine Frage festlegen: Ja oder Nein …
do-answer = Antworttext bearbeiten …
do-recap = Merksatz für den Rückblick bearbeiten …
do-text = Text oder Code bearbeiten, allein oder neben dem Rätsel …
do-ask = Erst die Frage, dann die Antwort zeigen: an oder aus
do-is-solution = Lösung, die nicht aufs Arbeitsblatt soll: an oder aus
do-screen-only = Nur am Bildschirm, nicht auf dem Arbeitsblatt: an oder aus
do-then = Wählen, was ein weiterer Klick zeigt …
do-from-zero = Ab 0 zählen, für Code neben dem Rätsel: an oder aus
do-one-by-one = Die Steine einzeln legen: an oder aus
do-keep = Verändertes Rätsel im Schritt speichern
do-add-step = Schritt nach diesem einfügen …
do-add-text = Schritt mit Text nach diesem einfügen …
do-delete-step = Diesen Schritt löschen
do-step-earlier = Diesen Schritt nach vorn schieben
do-step-later = Diesen Schritt nach hinten schieben
do-rename = Titel der Lektion bearbeiten …
do-copy-lesson = Diese Lektion zum Bearbeiten kopieren …
do-new-lesson = Neue Lektion mit diesem Rätsel anlegen …
do-copy-workshop = Workshop zum Bearbeiten kopieren …

## Lesson files

error-lesson-limit = Die Lektion überschreitet die Grenze von { $limit } Schlüsseln, Werten und Zeichen
error-toml = Das ist kein gültiges TOML. Fehlt ein Anführungszeichen, ein = oder eine Klammer, oder steht ein Schlüssel doppelt?
error-unknown-key = Den Schlüssel „{ $key }“ gibt es nicht; möglich sind hier { $known }
error-missing-key = Der Schlüssel „{ $key }“ fehlt
error-wrong-value = „{ $key }“ erwartet { $wanted }
error-lesson-version = Diese Lektion hat die Formatversion { $found }, dieses Rulebench liest aber nur die Versionen 1 bis { $known }
error-no-steps = Die Lektion hat keinen Schritt ([[step]])
error-empty-step = Ein Schritt braucht einen Inhalt, etwa title, caption, text oder puzzle
error-needs-key = „{ $key }“ ist nur in einem Schritt mit „{ $other }“ erlaubt
error-many-puzzles = In einen Schritt passt nur ein Rätsel, dieser Text enthält aber { $count }
error-one-by-one = one_by_one passt nicht zu einem Schritt mit { $tab }
value-number = eine ganze Zahl
value-switch = true oder false, ohne Anführungszeichen
value-string = einen Text in Anführungszeichen
value-text = einen Text in Anführungszeichen oder einen je Sprache
value-steps = eine Liste von Schritten, jeden unter [[step]]
value-one-of = einen dieser Werte: { $values }

## Errors

source-paste = Eingefügter Text
source-standard-input = Standardeingabe
error-at = { $source }, Zeile { $line }, Spalte { $column }: { $cause }
error-too-large = { $source } überschreitet die Grenze von { $limit } MiB
cannot-read = { $source } lässt sich nicht lesen: { $reason }
cannot-write = { $file } lässt sich nicht schreiben: { $reason }. Es wurde nichts verändert.
too-large-to-save = { $file } wäre größer als die Grenze von { $limit } MiB und ließe sich nicht wieder öffnen. Es wurde nichts verändert.
could-not-reopen = { $file } ließe sich nicht wieder öffnen: { $reason }. Es wurde nichts verändert.
io-not-found = Datei oder Ordner nicht gefunden
io-denied = keine Berechtigung
io-read-only = Der Datenträger ist schreibgeschützt
io-folder = Das ist ein Ordner
io-not-a-file = Das ist keine gewöhnliche Datei
io-full = Der Datenträger ist voll
io-too-large = Die Datei ist zu groß
error-no-board = kein Sudoku in einem Format gefunden, das Rulebench liest; schreibe neun Zeilen wie 53..7.... oder alle 81 Felder in eine Zeile
error-no-tiles = keine Steine gefunden; eine Partie sieht so aus: 6-6 6-5
error-no-grid = kein Gitter gefunden; ein Gitter besteht aus Zeilen mit . und #
error-not-a-grid = Wo die anderen Datensätze ein Gitter haben, steht hier „{ $text }“
error-no-grid-in-record = Wo die anderen Datensätze ein Gitter haben, steht hier nichts
error-unclosed = Diese Klammer oder dieser Kommentar wird nie geschlossen
error-too-deep = Die Klammern sind tiefer verschachtelt als die erlaubten { $limit } Ebenen
error-row-length = Diese Zeile hat { $found ->
        [one] ein Feld
       *[other] { $found } Felder
    }, die benachbarte aber { $expected }
error-not-a-cell = „{ $text }“ ist weder ein Sudoku-Zeichen noch ein leeres Feld
error-not-a-symbol = „{ $symbol }“ ist kein Zeichen dieses { $side }×{ $side }-Sudokus; es verwendet { $symbols }
error-row-count = Das Sudoku, das hier beginnt, hat { $found } Zeilen; bei { $side } Feldern pro Zeile braucht es { $side }
error-not-a-row = Das ist keine Sudoku-Zeile, und das Sudoku darüber hat erst { $found } von { $side } Zeilen
error-cell-count = { $count ->
        [one] Ein Feld ergibt
       *[other] { $count } Felder ergeben
    } kein Sudoku; ein 9×9-Sudoku besteht aus 81 Feldern in einer Zeile oder aus neun Zeilen wie 53..7....
error-unknown-form = Diese Zeile ist kein Sudoku in einem Format, das Rulebench liest; ein 9×9-Sudoku besteht aus 81 Feldern in einer Zeile oder aus neun Zeilen wie 53..7....
error-rows-left-over = Die { $side } Zeilen darüber ergeben ein Sudoku, die Zeilen ab hier aber keines; entferne sie oder vervollständige das nächste Sudoku
error-unclear-edge = Wegen leerer Zeilen oder Spalten ist unklar, wo dieses Sudoku beginnt; entferne die überzähligen oder schreibe leere Felder als 0
error-no-usual-box = Für ein { $side }×{ $side }-Sudoku gibt es keine übliche Blockgröße; wenn die Größe stimmt, gib --box 1x{ $side } an
error-box-mismatch = Dieses Sudoku misst { $side }×{ $side }, der angegebene Block ergibt aber { $boxed }×{ $boxed }
error-side-limit = Das Sudoku überschreitet die Grenze von { $limit }×{ $limit }
error-half-tile = „{ $text }“ ist nur ein halber Stein
error-no-dash = In „{ $text }“ fehlt der Strich; ein Stein besteht aus zwei Zahlen, etwa 6-5
error-not-a-tile = „{ $text }“ ist kein Stein; ein Stein besteht aus zwei ganzen Zahlen, etwa 6-5
error-number-too-large = Eine Zahl überschreitet die Grenze von { $limit }
error-tile-limit = Die Partie überschreitet die Grenze von { $limit } Steinen
error-game-length = Der Text der Partie überschreitet die Grenze von { $limit } MiB
error-not-a-triangle = „{ $text }“ ist weder . noch #
error-empty-field = Ein Feld ist leer; schreibe für ein unmarkiertes Dreieck einen Punkt (.)
error-split-row = Diese Zeile besteht aus mehreren Stücken; jede Gitterzeile braucht eine eigene Textzeile
error-mark-count = Das Gitter, das hier beginnt, hat { $count ->
        [0] keine Markierung
        [one] eine Markierung
       *[other] { $count } Markierungen
    }, braucht aber genau zwei
error-part-grids = { $cause }; falls es mehrere Gitter sind, trenne sie durch eine Leerzeile
error-grid-limit = Das Gitter überschreitet die Grenze von { $limit }×{ $limit }
error-puzzle-limit = Der Editor öffnet höchstens { $limit } Rätsel auf einmal
no-terminal = Der Editor braucht ein Terminal. Ohne Terminal prüfst du eine Datei so: rulebench check sudoku|dominoes|triangles DATEI
error-memory-limit = Diese Rätsel bräuchten mehr als { $limit } MiB; das ist die Grenze des Editors für einen Text dieser Größe
error-long-line = Diese Zeile überschreitet die Grenze von { $limit } MiB
error-bad-bytes = Die Datei ist an dieser Stelle kein UTF-8; speichere sie als UTF-8
error-not-a-board = Wo die anderen Datensätze ein Sudoku haben, steht hier „{ $text }“
error-no-board-in-record = Wo die anderen Datensätze ein Sudoku haben, steht hier nichts
error-exponent = Aus diesem Sudoku hat eine Tabellenkalkulation die Zahl „{ $text }“ gemacht; formatiere die Spalte als Text und gib es neu ein
error-misplaced-candidate = In einer Zeile mit 729 Zeichen hat jedes Feld neun Stellen für die Kandidaten 1 bis 9, und „{ $text }“ steht an der falschen
error-not-a-move = „{ $text }“ passt weder als Eintrag noch als Notiz zum Sudoku darüber
error-date = Statt eines Steins steht hier das Datum „{ $text }“; hat eine Tabellenkalkulation ihn umgewandelt, formatiere die Spalte als Text und gib ihn neu ein
error-not-a-game = „{ $text }“ steht in einer Liste von Partien, ist aber keine; eine Partie sieht so aus: [[6, 6], [6, 5]]
error-no-tile-in-row = In dieser Zeile fehlt der Stein
error-no-game-in-row = In dieser Zeile fehlt, anders als in den übrigen, die Angabe der Partie
error-several-tiles-in-row = Es ist unklar, in welcher Reihenfolge die Steine dieser Tabelle gelegt wurden; gib jedem Stein eine eigene Zeile oder schreibe jede Partie in eine Zeile wie „Partie 1: 6-6 6-5“
error-unclear-columns = Es ist unklar, in welchen Spalten der Stein steht; lass eine Spalte mit Steinen wie 6-5 übrig oder zwei mit Zahlen
error-unclear-rounds = Es ist unklar, ob jede Runde eine eigene Partie ist; wenn ja, schreibe „Spiel“ statt „Runde“, sonst „Zug“
error-spaces-for-cells = Die Zeilen sind verschieden weit eingerückt; schreibe für ein unmarkiertes Dreieck einen Punkt (.) und kein Leerzeichen
error-and-hint = { $cause }. { $hint }
looks-like = Das sieht nach { $tab } aus und lässt sich so öffnen: rulebench { $name }
try-lines = Mit diesem Stein beginnt eine Zeile. Ist jede Zeile eine eigene Partie, gib --lines an.
lines-as-one-game = Diese { $count } Zeilen mit Steinen gelten als eine Partie. Ist jede eine eigene, beginne jede mit einem Namen wie „Partie 1:“ oder starte Rulebench mit --lines.

## Handouts

cli-handout = Eine Lektion oder eine Datei mit Rätseln als HTML-Datei zum Ausdrucken schreiben
cli-handout-lesson = Eine Lektion oder eine Datei mit Rätseln, oder - für die Standardeingabe; ohne Angabe der eingebaute Workshop. Eine Zeile „# title: Montag“ gibt dem Rätsel darunter einen Titel
cli-answers = Statt des Arbeitsblatts das Lösungsblatt schreiben
cli-notes = Den Leitfaden zum Vortrag schreiben: das Lösungsblatt samt Notizen zum Vortrag
cli-only-steps = Nur diese Schritte der Lektion, etwa 4-12 oder 1,5-9
cli-per-page = Rätsel: so viele auf jeder Seite; ohne Angabe bis zu sechs, je nach Größe
cli-handout-kind = Rätsel: was die Datei enthält, falls das nicht eindeutig ist
cli-bad-steps = gib Nummern von Schritten an, etwa 4-12 oder 1,5-9
handout-needs-lesson = --steps und --notes gibt es nur für eine Lektion, und { $source } ist keine.
handout-which-kind = { $source } lässt sich als { $kinds } lesen. Gib mit --kind an, was gemeint ist.
handout-other-kind = Enthält die Datei eine andere Rätselart, gib sie mit --kind an.
handout-as-read = Mit --kind { $kind } wird die Datei so gedruckt, wie sie gelesen wird.
handout-needs-puzzles = --per-page gibt es nur für eine Datei mit Rätseln, nicht für eine Lektion.
cli-output = In diese Datei schreiben, oder bei - auf die Standardausgabe
cli-force = Die Datei ersetzen, falls es sie schon gibt
cli-draw = Ein Rätsel als SVG-Bild zeichnen, für Folien und Dokumente
cli-draw-kind = Die Art des Rätsels, das gezeichnet wird
cli-draw-file = Eine Datei mit Rätseln; ohne Angabe oder mit - die Standardeingabe
cli-draw-answers = Mit der Antwort: das Urteil samt Grund, oder die Lösung eines gültigen Sudokus
cli-draw-puzzle = Die Nummer des Rätsels in der Datei (ohne Angabe 1)
draw-holds = { $source } enthält { $count ->
        [one] ein Rätsel.
       *[other] { $count } Rätsel.
    }
draw-took-first = Gezeichnet wurde das erste; mit --puzzle N wählst du ein anderes.
picture-title-too-long = Der Titel überschreitet die Grenze von { $limit } Zeichen für ein Bild.
picture-needs-whole-game = Zeichnen lässt sich nur eine Partie aus vollständigen Steinen. { $reason }
picture-game-too-large = Diese Partie ist zu groß zum Zeichnen. Die Grenze liegt bei { $tiles } Steinen mit Zahlen bis { $number }.
output-exists = { $file } gibt es schon. Mit --force wird die Datei ersetzt.
output-failed = Das Schreiben auf die Standardausgabe ist fehlgeschlagen: { $reason }
handout-too-large = Die Druckfassung von { $source } würde die Grenze von { $limit } MiB überschreiten. Teile die Lektion auf.
handout-too-many = Das sind { $count } Rätsel, die Grenze für eine Druckfassung liegt bei { $limit }. Teile die Datei auf.
booklet-too-large = Die Druckfassung würde die Grenze von { $limit } MiB überschreiten. Teile die Datei auf.
handout-unsound = Prüfe Rätsel { $number }. Gedruckt wird es mit dem Vermerk „{ $rating }“.
handout-mixed = Prüfe Rätsel { $number }. Es verletzt die Regel, deshalb werden alle mit der Frage „{ $question }“ gedruckt.
handout-more-unsound = { $count ->
        [one] Ein weiteres ist
       *[other] { $count } weitere sind
    } zu prüfen.
handout-worksheet = Arbeitsblatt
handout-key = Lösungsblatt
handout-script = Leitfaden zum Vortrag
handout-name = Name
handout-why = Warum?
handout-working = Platz für Notizen
handout-no-questions = Diese Lektion enthält keine Fragen.
handout-more-conflicts = … und { $count } weitere
handout-solutions = Lösungen: { $count }
picture-one-of-many = Lösungen: { $count }. Eine davon ist grau eingetragen.
picture-only-solution = Die Lösung ist grau eingetragen.
handout-other-placement = Das zweite Bild zeigt eine andere Möglichkeit.
handout-not-two-marks = Beurteilen lässt sich nur ein Gitter mit genau zwei Markierungen.
printed-rule-sudoku = Ein Sudoku ist gültig, wenn in keiner Zeile, keiner Spalte und keinem Block ein Zeichen doppelt steht. Es zählen nur die ausgefüllten Felder.
printed-rule-dominoes = Die Steine werden der Reihe nach gelegt. Jeder darf eröffnen; dann sind seine beiden Zahlen offen. Jeden weiteren legt man mit einer Zahl an ein passendes offenes Ende, seine andere ist dann offen. Ein Doppel hat vier Enden; wird es angelegt, ist eines davon belegt. Jeden Stein gibt es nur einmal. Eine Partie ist gültig, wenn sich ihre Steine auf mindestens eine Art legen lassen.
printed-rule-triangles = Eine Bahn ist ein gerader Streifen aus Dreiecken zwischen zwei benachbarten Gitterlinien: waagerecht, steigend / oder fallend \. Die Frage ist, ob die beiden markierten Dreiecke auf derselben Bahn liegen.
legend-sudoku = Doppelte Zeichen sind schwarz unterlegt, ihre Zeile, ihre Spalte oder ihr Block grau. Z2S1 heißt Zeile 2, Spalte 1.
legend-dominoes = Schwarz ist der erste Stein, der keinen Platz findet, grau sind die Steine, an denen das liegt. Die Zahlen am Rand zeigen die offenen Enden.
legend-triangles = Grau sind die gemeinsamen Bahnen oder, wenn es keine gibt, die beiden, die sich am nächsten kommen. Z2S1 heißt Zeile 2, Spalte 1.

## check

reading-keyboard = Die Standardeingabe wird gelesen. Tippe ein Rätsel oder füge es ein, dann Strg+D.
progress = Sudoku { $board } wird gelöst ({ $seconds } s)
progress-new = Rätsel { $number } von { $count } wird erzeugt ({ $seconds } s)
lesson-checked = { $count ->
        [one] Ein Schritt
       *[other] { $count } Schritte
    } geprüft.
step-problem = { $source }, Zeile { $line }, Schritt { $step }: { $problem }
wrong-verdict = Der Schritt erwartet „{ $expected }“, das Urteil lautet aber „{ $found }“
long-caption = Ein Text über dem Rätsel ({ $language }) braucht bei 80×24 { $lines } Zeilen, es passen aber nur { $limit }
long-text = Warnung: Der Text ({ $language }) braucht bei 80×24 { $pages } Seiten
long-notes = Warnung: Die Notizen zum Vortrag ({ $language }) brauchen bei 80×24 { $pages } Seiten
missing-translation = Warnung: { $key }.{ $language } fehlt oder ist leer, andere Texte gibt es aber in dieser Sprache
missing-title-translation = Warnung: title.{ $language } der ganzen Lektion fehlt oder ist leer, andere Texte gibt es aber in dieser Sprache
wrong-tab = Das sieht nach { $tab } aus und braucht tab = "{ $name }"
no-verdict = Das Rätsel lässt sich nicht beurteilen (ist das Absicht, ergänze unfinished = true): { $reason }
unknown-language = Die Sprache „{ $code }“ gibt es nicht; möglich sind { $known }
unknown-command = then = "{ $name }" ist kein Befehl für das Rätsel dieses Schritts

## The command line

cli-about = Sudokus, Five-Up-Dominopartien und Dreiecksgitter bearbeiten und sehen, warum sie stimmen oder nicht.
cli-usage = Aufruf
cli-commands = Befehle
cli-arguments = Argumente
cli-options = Optionen
cli-tab = Im Reiter { $tab } starten
cli-file = Die zu öffnende Datei, oder - für die Standardeingabe
cli-lesson = Den eingebauten Workshop oder eine Lektionsdatei vorführen
cli-lesson-file = Eine Lektionsdatei (TOML)
cli-step = Bei diesem Schritt beginnen
cli-check = Rätsel oder eine Lektion ohne Oberfläche prüfen
cli-check-more = Gibt für jedes Rätsel true oder false aus. Der Exit-Status ist 0, wenn alle true sind, 1, wenn eines false ist, und 2 bei unlesbarer Eingabe.
cli-kind = Was die Dateien enthalten
cli-files = Die zu prüfenden Dateien; ohne Angabe oder bei - die Standardeingabe
cli-explain = Nach jedem Urteil den Grund nennen
cli-json = Ein JSON-Objekt pro Zeile ausgeben
cli-box = Sudoku: Zeilen und Spalten eines Blocks, etwa 2x3
cli-bad-box = gib Zeilen und Spalten wie 2x3 an, mit einem Produkt von 1 bis zur Grenze von { $limit }
cli-solutions = Sudoku: auch sagen, ob es keine, eine oder mehrere Lösungen gibt
cli-level = Sudoku: auch die Stufe nennen: easy, medium, hard oder extreme
cli-steps = Sudoku: auch die Stufe und den ganzen Lösungsweg ausgeben
cli-lines = Five Up: jede Zeile als eigene Partie lesen
cli-wrong-flag = { $flag } gibt es nur bei: { $command } { $kind }
cli-completions = Ein Skript zur Befehlsergänzung für eine Shell ausgeben
cli-man = Die Handbuchseite im roff-Format ausgeben
man-files = Dateien
man-state-folder = Die Reiter werden laufend in ~/.local/state/rulebench gespeichert. Dort liegen auch alte Fassungen deiner Dateien, die :bring-back im Editor auflistet. Strg+S speichert ein Rätsel in einer eigenen Datei.
man-environment = Umgebung
man-variables = XDG_STATE_HOME ersetzt ~/.local/state. NO_COLOR wirkt wie --theme mono. Die Locale bestimmt die Sprache, bis du selbst eine wählst.
man-more = Hilfe und Beispiele
man-manual = Im Editor zeigt ? die Tasten, und : listet alle Befehle auf. Das ganze Handbuch ist englisch und beginnt mit README.md, im Ordner des Archivs oder des Quelltexts.
cli-shell = Die Shell
cli-lang = Die Sprache, statt der des Systems
cli-theme = Die Farben
cli-help = Hilfe ausgeben
cli-version = Version ausgeben
cli-examples =
    Beispiele:
      rulebench                          die drei Reiter auf dem letzten Stand
      rulebench lesson --theme light     alle drei Regeln per Presenter zeigen
      rulebench notes                    deine Notizen, in einem zweiten Terminal
      rulebench sudoku sudokus.txt       eine Datei mit Sudokus öffnen
      rulebench quiz                     zwölf neue Fragen stellen
      rulebench new sudoku --level easy --count 12 --output sudokus.txt
      rulebench draw sudoku sudokus.txt --output sudoku.svg
      rulebench judge sudoku pruefer.py
      rulebench check sudoku --solutions sudokus.txt
      echo 6-6 6-5 3-0 | rulebench check dominoes --explain
cli-new = Neue Rätsel erzeugen; bei Sudoku eines je Zeile
cli-new-kind = Die Rätselart, die erzeugt wird
cli-new-count = Anzahl der Rätsel (ohne Angabe 1)
cli-new-seed = Startwert: Dieselbe Zahl ergibt auf jedem Rechner dieselben Rätsel
cli-new-level = Sudoku: die Schwierigkeitsstufe; ohne Angabe eine beliebige
cli-chains = Sudoku: nur Rätsel, die so viele Ketten brauchen, etwa 1-3. Eine Kette ist der Schritt, der ein Rätsel schwer macht
cli-bad-chains = gib eine Zahl oder einen Bereich an, etwa 2 oder 1-3
cli-symmetric = Sudoku: die Vorgaben punktsymmetrisch anordnen
cli-quiz = Neue Fragen stellen oder als Lektionsdatei schreiben
cli-quiz-kind = Die Rätselart, um die es geht; ohne Angabe alle
cli-seed = Startwert: Dieselbe Zahl ergibt dasselbe Quiz
cli-count = Anzahl der Fragen (ohne Angabe { $count })
cli-bad-count = gib eine Zahl von 1 bis zur Grenze von { $limit } an
cli-bad-seed = gib eine ganze Zahl von 0 bis { $limit } an

## Presenting and writing lessons

steps = Schritte
text-step = Text
lesson-end = Das war der letzte Schritt. Mit :leave verlässt du die Lektion.
lesson-loaded = { $file } geladen: { $count ->
        [one] ein Schritt
       *[other] { $count } Schritte
    }
left-at = Zuletzt warst du bei Schritt { $step }. Mit r geht es dort weiter.
what-if = Was wäre, wenn? Das Rätsel ist verändert, der Text des Schritts gilt darum nicht mehr. Strg+R setzt es zurück.
what-if-own = Was wäre, wenn? Das Rätsel ist verändert und nicht gespeichert. Strg+S speichert es in diesem Schritt, Strg+R setzt es zurück.
unsaved-puzzles = { $count ->
        [one] Du hast das Rätsel von Schritt { $steps } verändert.
       *[other] Du hast die Rätsel der Schritte { $steps } verändert.
    }
step-unchanged = Das Rätsel dieses Schritts ist unverändert.
puzzle-shelved = Einen Schritt, dessen Rätsel du verändert hattest, gibt es nicht mehr. :bring-back holt das Rätsel zurück.
no-puzzle-here = Dieser Schritt hat kein Rätsel.
needs-other-step = Das geht nur in einem Schritt mit einem Rätsel der Art „{ $tab }“. Gehe zu einem solchen oder mit :leave zu deinen Reitern.
choose-one = In einen Schritt passt nur ein Rätsel. Welches soll es sein?
choose-one-of-first = In einen Schritt passt nur ein Rätsel. Welches der ersten { $count }?
no-such-step = Einen Schritt { $step } gibt es nicht. Die Schritte gehen von 1 bis { $count }.
step-left-out = Schritt { $step } ist mit --steps nicht ausgewählt.
presenter-notes = Notizen zum Vortrag
minutes = { $count } Min.
minutes-left = { $count ->
        [0] Die Zeit ist um
       *[other] Noch { $count } Min.
    }
page-of = Seite { $number } von { $count }
no-notes = Zu diesem Schritt gibt es keine Notizen.
lesson-has-no-file = Diese Lektion hat keine Datei, die sich neu laden ließe.
cannot-watch = Änderungen an { $file } lassen sich nicht verfolgen.
no-state-folder = Der Ordner, in dem Rulebench seinen Stand ablegt, lässt sich nicht anlegen. Ohne ihn kann dieses Fenster keiner Lektion folgen.
lesson-broken = { $reason }
    Die letzte fehlerfreie Fassung bleibt zu sehen.
copy-first = Diese Lektion hat keine eigene Datei. :copy-lesson DATEI legt eine Kopie zum Bearbeiten an.
lesson-exists = { $file } gibt es schon. Wähle einen anderen Namen oder öffne die Datei mit :lesson.
lesson-created = { $file } ist angelegt. e bearbeitet den Text über dem Rätsel, g zeigt die Schritte, alles Weitere steht im Menü (:).
lesson-saved-as = Die Lektion ist als { $file } gespeichert. Weitere Änderungen werden dort gespeichert.
puzzle-saved-alone = Nur dieses Rätsel ist als { $file } gespeichert. Mit der Endung .toml speicherst du die Lektion.
only-lesson-here = Hier gibt es kein Rätsel zu speichern. Mit der Endung .toml speicherst du die Lektion.
lesson-is-saved = Dieser Schritt ist schon gespeichert.
recap-is-saved = Der Rückblick entsteht aus den Schritten; hier gibt es nichts zu speichern.
lesson-changed = { $file } wurde inzwischen verändert und ist jetzt neu geladen. Gespeichert ist noch nichts: Versuche es noch einmal.
not-saved-broken = Nichts wurde gespeichert, weil die Datei inzwischen einen Fehler hat. { $reason }
step-changed = { $file } wurde inzwischen verändert, und dein Schritt ist jetzt anders oder fehlt. Nichts wurde gespeichert. Ein neuer Versuch überschreibt den Schritt, der jetzt zu sehen ist.
puzzle-changed-too = Das Rätsel dieses Schritts wurde auch in der Datei verändert. Strg+R zeigt diese Fassung, Strg+S ersetzt sie durch deine.
saved-new-verdict = Das Urteil von Schritt { $step } lautet jetzt „{ $verdict }“. Passen seine Texte noch?
unexpected-verdict = Das Rätsel von Schritt { $step } hat nicht das Urteil, das bei „expect“ steht. Passen seine Texte noch?
lesson-edited = { $file } wurde durch { $change } geändert. Strg+Z nimmt das zurück.
lesson-edited-in-what-if = { $file } wurde durch { $change } geändert. Esc und dann Strg+Z nimmt das zurück.
lesson-undone = Zurückgenommen, auch in der Datei: { $change }.
lesson-redone = Wiederholt, auch in der Datei: { $change }.
change-rename = das Umbenennen der Lektion
change-undo = das Zurücknehmen einer Änderung
change-add = das Einfügen von Schritt { $step }
change-delete = das Löschen von Schritt { $step }
change-move = das Verschieben von Schritt { $step }
change-text = die Änderung { $field ->
        [title] der Überschrift
        [caption] des Textes über dem Rätsel
        [question] der Frage
        [answer] des Antworttextes
        [notes] der Notizen zum Vortrag
        [recap] des Merksatzes
        [minutes] der Minuten
       *[text] des Textes
    } in Schritt { $step }
change-set = das Setzen von { $key } = { $value } in Schritt { $step }
change-remove = das Entfernen von „{ $key }“ aus Schritt { $step }
change-puzzle = das Speichern des Rätsels in Schritt { $step }
file-has-bad-bytes = { $file } ist nicht in UTF-8 kodiert und lässt sich darum von hier aus nicht ändern. Speichere die Datei zuerst als UTF-8.
step-added = Schritt an { $file } angehängt
only-step = Eine Lektion braucht mindestens einen Schritt.
bad-minutes = Gib die Minuten als ganze Zahl an, etwa 5.
prompt-countdown = Von wie vielen Minuten soll heruntergezählt werden?
text-first = Ab 0 wird nur gezählt, wenn Code neben dem Rätsel steht. Mit :text schreibst du ihn.
question-is-open = Die Frage ist offen. :correct legt Ja oder Nein fest, :answer die Begründung.
question-first = Dieser Schritt hat noch keine eigene Frage. Mit :question schreibst du eine.
choose-correct = Die richtige Antwort
answer-open = Keins von beiden: Die Frage ist offen und wird nicht gewertet
bad-correct = Gib nach :correct ja, nein oder offen an.
choose-then = Was ein weiterer Klick zeigt
then-nothing = Nichts: Der Klick führt zum nächsten Schritt
bad-then = „{ $name }“ ist kein Befehl dieses Rätsels. :then allein zeigt eine Liste.
step-at-end = Weiter lässt sich der Schritt nicht verschieben.
add-step = Neuer Schritt nach diesem
add-copy = Eine Kopie dieses Rätsels
add-copy-text = Eine Kopie dieses Textes
add-from-tab = Das Rätsel aus deinem Reiter { $tab }
add-text = Nur Text
prompt-title = Überschrift des Schritts
prompt-caption = Text über dem Rätsel
prompt-question = Deine eigene Frage statt der Frage des Rätsels
prompt-answer = Antworttext (erscheint nach dem Aufdecken)
prompt-notes = Notizen zum Vortrag
prompt-recap = Merksatz für den Rückblick
prompt-text = Text des Schritts
prompt-rename = Titel der Lektion
prompt-in-language = { $title } (Deutsch; Englisch bleibt)
caption-too-long = ! Zu lang: Das sind bei 80×24 { $lines } Zeilen, es passen aber nur { $limit }.
finding-title = Dein Programm
finding-passes = ✓ Bestanden
finding-fails = ✗ Nicht bestanden
running-again = Das Programm läuft noch einmal … Esc bricht ab.
ran-again = Das Programm ist noch einmal gelaufen.

## The presenter's own window

cli-notes-window = In einem zweiten Terminal: die Notizen zur laufenden Lektion zeigen
cli-notes-file = Nur dieser Lektionsdatei folgen
answer-to-come = Die Antwort{ $clicks ->
        [0] { " " }ist noch verdeckt
        [one] { " " }erscheint beim nächsten Klick
       *[other] { " " }erscheint nach { $clicks } Klicks
    }
answer-on-show = Die Antwort ist jetzt zu sehen
next-step = Danach: { $step }. { $title }
no-next-step = Das ist der letzte Schritt.
notes-more = ▼ ↓ zeigt mehr
notes-only-follow = Dieses Fenster läuft nur mit. Weiter geht es im Fenster der Lektion.
time-spent = Zeit:
time-on-step = Für diesen Schritt:
minutes-of = { $spent } von { $planned } Min.
lesson-not-running = Die Lektion läuft gerade in keinem anderen Fenster.

## Quizzes

quiz = Quiz zum Thema
all-puzzles = Alle Rätsel
quiz-title = Quiz mit Startwert { $seed }
quiz-retry-title = Quiz zu deinen Fehlern
guess-right = Richtig.
guess-wrong = Leider falsch.
score = { $right } von { $count } richtig
recap = Zum Merken
no-mistake = Du bist auf keine Frage hereingefallen.
look-again = Schritt { $step }: { $title }
offer-round = Enter startet eine neue Runde.
offer-round-on-these = Enter startet eine neue Runde zu deinen Fehlern.

## Pitfalls

pitfall-no-rows = als würde es die Zeilen nicht prüfen
pitfall-no-rows-why = In keiner Zeile darf eine Ziffer doppelt stehen.
pitfall-no-columns = als würde es die Spalten nicht prüfen
pitfall-no-columns-why = In keiner Spalte darf eine Ziffer doppelt stehen.
pitfall-no-boxes = als würde es die Blöcke nicht prüfen
pitfall-no-boxes-why = In keinem 3×3-Block darf eine Ziffer doppelt stehen.
pitfall-stops-short = als ließe es die letzte Zeile und Spalte aus
pitfall-stops-short-why = Die letzte Zeile oder Spalte wird leicht ausgelassen, doch ihre Ziffern zählen wie alle anderen.
pitfall-neighbours-only = als vergliche es jede Ziffer nur mit der nächsten
pitfall-neighbours-only-why = Eine Ziffer steht auch dann doppelt, wenn andere dazwischenstehen.
pitfall-blanks-count = als hielte es leere Felder für einen Fehler
pitfall-blanks-count-why = Leere Felder sind kein Fehler, auch wenn es viele sind. Es zählen nur die ausgefüllten.
pitfall-diagonals = als würde es auch die Diagonalen prüfen
pitfall-diagonals-why = Beim Sudoku zählen keine Diagonalen, nur Zeilen, Spalten und Blöcke.
pitfall-loose-boxes = als hielte es jedes 3×3-Quadrat für einen Block
pitfall-loose-boxes-why = Es zählen nur die neun festen Blöcke, kein anderes 3×3-Quadrat.
pitfall-box-index = als gäbe es verschiedenen Blöcken dieselbe Nummer
pitfall-box-index-why = Schräg benachbarte Blöcke brauchen eigene Nummern. Zeile/3 + Spalte/3 wirft sie zusammen; richtig ist Zeile/3 × 3 + Spalte/3.
pitfall-solvable = als müsste das Sudoku lösbar sein
pitfall-solvable-why = Auch ein unlösbares Sudoku kann gültig sein.
pitfall-duplicates = als dürfte ein Stein zweimal gespielt werden
pitfall-duplicates-why = Jeden Stein gibt es nur einmal, auch wenn ein zweiter passen würde.
pitfall-turned-copy = als hielte es einen gedrehten Stein für einen anderen
pitfall-turned-copy-why = Auch umgedreht bleibt ein Stein derselbe Stein.
pitfall-ends-never-close = als bliebe ein belegtes Ende offen
pitfall-ends-never-close-why = Jeder Stein belegt ein Ende, und das ist dann nicht mehr offen.
pitfall-too-many-ends = als gäbe es einem Doppel zu viele Enden
pitfall-too-many-ends-why = Ein Doppel hat vier Enden. Wird es angelegt, ist eines davon belegt.
pitfall-both-ways = als legte es einen Stein auf zwei Arten zugleich an
pitfall-both-ways-why = Passt ein Stein an zwei Enden, liegt er doch nur an einem.
pitfall-last-tile-only = als müsste jeder Stein zum vorigen passen
pitfall-last-tile-only-why = Ein Stein darf an jedes offene Ende, nicht nur an den vorigen Stein.
pitfall-as-written = als würde es Steine nie drehen
pitfall-as-written-why = Jede Hälfte eines Steins darf anliegen, nicht nur die zuerst genannte.
pitfall-only-first-double = als würde sich nur das erste Doppel verzweigen
pitfall-only-first-double-why = Auch spätere Doppel verzweigen sich: Jedes lässt drei Enden offen.
pitfall-too-few-ends = als gäbe es einem Doppel zu wenige Enden
pitfall-too-few-ends-why = An ein Doppel passen vier Steine, wenn es eröffnet, sonst noch drei.
pitfall-first-fit = als würde es nur das erste passende Ende probieren
pitfall-first-fit-why = Passt ein Stein an zwei Enden, probiere beide. Eine Möglichkeit genügt.
pitfall-no-horizontal = als würde es die waagerechten Bahnen nicht prüfen
pitfall-no-horizontal-why = Bahnen laufen nicht nur schräg. Auch jede Zeile ist eine Bahn.
pitfall-no-rising = als würde es die steigenden Bahnen nicht prüfen
pitfall-no-rising-why = Bahnen laufen in drei Richtungen, manche steigen nach rechts: /
pitfall-no-falling = als würde es die fallenden Bahnen nicht prüfen
pitfall-no-falling-why = Bahnen laufen in drei Richtungen, manche fallen nach rechts: \
pitfall-exact-diagonals = als zählten nur genaue Diagonalen
pitfall-exact-diagonals-why = Eine schräge Bahn hat je Zeile zwei Dreiecke: Spitze oben und unten.
pitfall-vertical = als gäbe es senkrechte Bahnen
pitfall-vertical-why = Keine Bahn läuft senkrecht, nur waagerecht, steigend oder fallend.
pitfall-corners = als genügte eine Berührung an der Ecke
pitfall-corners-why = Eine gemeinsame Ecke reicht nicht: Beide müssen auf einer Bahn liegen.
pitfall-wide-bands = als wären die schrägen Bahnen breiter
pitfall-wide-bands-why = Eine schräge Bahn ist in jeder Zeile zwei Dreiecke breit, nicht drei.
pitfall-squares = als wären die Felder Quadrate
pitfall-squares-why = Spalten und Diagonalen wie beim Schach gelten hier nicht. Bahnen folgen den Kanten der Dreiecke, mit zwei Feldern je Zeile.
pitfall-upside-down = als zeigte das erste Dreieck nach unten
pitfall-upside-down-why = Das Dreieck oben links zeigt nach oben. Wer andersherum beginnt, verschiebt jede schräge Bahn um ein Feld.
pitfall-rounding = als würde es zur Null hin runden, statt abzurunden
pitfall-rounding-why = Die Formel für die fallende Bahn kann negativ werden; auch dann wird abgerundet. Wer zur Null hin rundet, verschiebt einen Teil der Bahnen.

## How a quiz's puzzle leads into its pitfall

trap-twins = Die { $digit } in { $first } und die in { $second }
trap-no-rows = { $twins } stehen in verschiedenen Spalten und Blöcken, aber in derselben Zeile.
trap-no-columns = { $twins } stehen in verschiedenen Zeilen und Blöcken, aber in derselben Spalte.
trap-no-boxes = { $twins } stehen in verschiedenen Zeilen und Spalten, aber im selben Block.
trap-neighbours-only = { $twins } verletzen die Regel, auch wenn andere Ziffern dazwischenstehen.
trap-diagonals = { $twins } liegen auf einer Diagonale, doch es zählen nur Zeilen, Spalten und Blöcke.
trap-loose-boxes = { $twins } stehen nah beieinander, aber in verschiedenen Blöcken.
trap-solvable = In { $gap } fehlt nur noch die { $digit }, doch die { $digit } in { $given } steht im Weg. Das Sudoku ist unlösbar, verletzt aber keine Regel.
trap-duplicates = { $tile } würde an ein offenes Ende passen, aber dieser Stein liegt schon auf dem Tisch.
trap-turned-copy = { $tile } würde passen, ist aber { $earlier } andersherum, und jeden Stein gibt es nur einmal.
trap-ends-never-close = { $tile } hätte gepasst, kommt aber zu spät: Wo er hinkönnte, { $count ->
        [one] liegt
       *[other] liegen
    } schon { $others }.
trap-too-many-ends = { $tile } passt zum Doppel { $double }. Das liegt aber mit einem seiner vier Enden an, und die anderen drei sind belegt.
trap-both-ways = { $holder } passt an zwei Enden, liegt aber nur an einem. { $stranded } braucht ihn so herum, { $tile } andersherum.
trap-last-tile-only = { $tile } passt nicht zum vorigen Stein, und das muss er auch nicht. Er liegt an { $on }.
trap-as-written = { $tile } liegt mit seiner zweiten Zahl an, der { $number }. Anlegen darf man mit jeder Hälfte.
trap-only-first-double = { $double } ist nicht das erste Doppel, verzweigt sich aber genauso: Daran liegen { $arms }.
trap-too-few-ends = Das Doppel { $double } hat vier Enden und damit Platz für { $arms }.
trap-first-fit = { $holder } passt an zwei Enden, und nur eines lässt Platz für { $tile }. Eine Möglichkeit genügt.
trap-no-horizontal = Die beiden Markierungen liegen in derselben Zeile, und auch eine Zeile ist eine Bahn.
trap-no-rising = Die gefärbte Bahn steigt nach rechts, von einer Markierung zur anderen.
trap-no-falling = Die gefärbte Bahn fällt nach rechts, von einer Markierung zur anderen.
trap-exact-diagonals = Ein markiertes Dreieck zeigt nach oben, eines nach unten, doch zur gefärbten Bahn gehören beide Arten.
trap-vertical = Eine Markierung steht genau über der anderen, aber keine Bahn läuft senkrecht.
trap-corners = Die markierten Dreiecke berühren sich an einer Ecke, aber jedes liegt auf seiner eigenen Bahn.
trap-wide-bands = Die Markierungen stehen fast in einer Linie, doch ihre gefärbten Bahnen liegen nur nebeneinander.

## Terminals and mistakes in the arguments

dumb-terminal = Dieses Terminal (TERM=dumb) kann den Editor nicht anzeigen. Starte ihn in einem anderen, oder prüfe eine Datei so: rulebench check sudoku|dominoes|triangles DATEI
usage-placeholder =
    { $name ->
        [OPTIONS] OPTIONEN
        [COMMAND] BEFEHL
        [FILE] DATEI
        [KIND] ART
        [FOLDER] ORDNER
        [LANGUAGE] SPRACHE
        [LANG] SPRACHE
        [LEVEL] STUFE
        [THEME] FARBEN
        [SECONDS] SEKUNDEN
        [RxC] ZxS
       *[other] { $name }
    }
usage-values = [zur Wahl: { $values }]
usage-default = [ohne Angabe: { $value }]
usage-unknown-command = Den Befehl „{ $given }“ gibt es nicht.
usage-unknown-argument = „{ $given }“ ist hier nicht vorgesehen.
usage-missing = Es fehlt: { $argument }
usage-missing-value = { $argument } braucht einen Wert.
usage-bad-value = „{ $given }“ passt nicht für { $argument }.
usage-bad-value-because = „{ $given }“ passt nicht für { $argument }: { $reason }.
usage-not-a-number = gib eine Zahl an
usage-no-value = { $argument } erwartet keinen Wert.
usage-twice = { $argument } darf nur einmal vorkommen.
usage-conflict = { $argument } geht nicht zusammen mit { $other }.
usage-not-unicode = Ein Argument ist kein gültiges Unicode.
usage-other = Diese Argumente passen nicht zusammen.
usage-choices = Zur Wahl stehen: { $values }
usage-similar = Meintest du { $similar }?
usage-more = Mit --help erfährst du mehr.

## The judge

cli-judge = Dein Prüfprogramm oder die einer ganzen Klasse testen und das kleinste Rätsel zeigen, an dem eines scheitert
cli-judge-more = Das Programm liest bis zum Ende der Eingabe pro Zeile ein Rätsel als JSON und gibt für jedes true oder false aus; rulebench starter schreibt eine Vorlage. Der Exit-Status ist 0, wenn es bestanden hat, 1, wenn nicht, und 2, wenn sich nichts ausführen ließ. Das Programm läuft mit deinen Rechten, nicht in einer Sandbox.
cli-task = Die Rätselart, die das Programm prüft
cli-subject = Die Rätselart, die das Programm prüft, oder ein Ordner mit den Programmen einer ganzen Klasse
cli-programs = Eine Quelldatei (.py, .js, .java, .c oder .rs) oder ein ausführbares Programm. Mehrere ergeben eine Tabelle
cli-program = Statt Dateien ein beliebiger Befehl mit Argumenten, etwa: ruby mine.rb
cli-judge-json = Den Bericht als JSON ausgeben, ein Objekt pro Programm
cli-judge-output = Bei einem Ordner: auch eine HTML-Datei schreiben, mit einer Seite zum Drucken für jede Person
cli-show = Das Rätsel im Editor öffnen; dort startet eine Taste das Programm erneut
cli-timeout = Wie viele Sekunden ein Lauf des Programms höchstens dauern darf; ohne Angabe 10
cli-bad-timeout = gib die Sekunden als Zahl über 0 und bis 86400 an
cli-starter = Ein Programm für judge schreiben, in dem nur noch eine Funktion fehlt
cli-starter-more =
    Beispiel:
      rulebench starter sudoku python --output mine.py
      rulebench judge sudoku mine.py
cli-script = Die Programmiersprache
cli-standalone = Python oder JavaScript: eine Datei mit eigenen Testrätseln, die ohne Rulebench läuft
cli-solved = Mit einer Musterlösung, wie der Workshop sie zeigt
starter-sudoku = Ein Sudoku ist gültig, wenn keine Ziffer doppelt in einer Zeile, einer Spalte oder einem 3x3-Block steht. Es zählen nur ausgefüllte Felder; lösbar muss es also nicht sein.
starter-sudoku-shape =
    Eingabe: board, eine Liste aus 9 Zeilen mit je 9 Feldern, etwa [["5","3",".", ...], ...]. Ein Feld ist ein Zeichen und keine Zahl: "1" bis "9", oder "." für ein leeres.
    Ausgabe: Gib als Wahrheitswert zurück, ob das Sudoku gültig ist.
starter-dominoes = Five Up: Jeder Stein darf eröffnen und lässt seine beiden Zahlen offen, ein Doppel vier Enden. Jeder weitere wird mit einer seiner Zahlen an ein passendes offenes Ende gelegt und lässt die andere offen, ein Doppel drei Enden. 1-6 und 6-1 sind derselbe Stein, und jeden gibt es nur einmal. Eine Partie ist gültig, wenn sich ihre Steine irgendwie legen lassen.
starter-dominoes-shape =
    Eingabe: tiles, eine Liste aus mindestens einem Zahlenpaar in der gespielten Reihenfolge, etwa [[6,6],[6,5],[5,3]]. Es sind ganze Zahlen, mindestens 0 und kleiner als 2^31.
    Ausgabe: Gib als Wahrheitswert zurück, ob die Partie gültig ist.
starter-triangles = Jedes Zeichen ist ein Dreieck. Das erste oben links zeigt nach oben; in jeder Zeile und Spalte zeigen sie abwechselnd nach oben und unten. Eine Bahn ist ein gerader Streifen aus Dreiecken: waagerecht, steigend oder fallend.
starter-triangles-shape =
    Eingabe: rows, eine Liste gleich langer Strings aus "." und genau zwei "#", etwa ["....#",".#..."].
    Ausgabe: Gib als Wahrheitswert zurück, ob die beiden markierten Dreiecke auf einer Bahn liegen.
starter-usage = Schreib die Funktion, speichere die Datei und lass sie testen:
starter-building = Dabei wird sie automatisch übersetzt. So übersetzt du sie von Hand:
starter-redirection = Gib aus, was du willst. Es wird hier auf die Standardfehlerausgabe umgeleitet, damit es die Antworten nicht stört.
starter-silence = Ausgaben kosten Zeit und werden deshalb bald abgeschaltet. Scheitert deine Funktion an einem Rätsel, siehst du die Ausgaben dazu trotzdem.
starter-your-code = Hier kommt dein Code hin.
starter-plumbing = Lass den Rest, wie er ist. Er liest pro Zeile ein Rätsel als JSON und gibt je eine Antwort aus.
starter-not-judged = Um deine Funktion an Rätseln zu testen, gib den Befehl ein, der oben in dieser Datei steht.
solved-usage = Das ist eine Musterlösung. So lässt du sie testen:
solved-standalone-usage = Das ist eine Musterlösung. Sie testet sich selbst, mit dem Startknopf deines Editors oder so:
solved-sudoku-seen = Was uns schon begegnet ist, etwa eine 5 in Zeile 0.
solved-sudoku-box = Neun Blöcke brauchen neun Nummern, also zählt jede Reihe von Blöcken dreifach.
solved-dominoes-lead = Der erste Stein lässt seine beiden Zahlen offen, ein Doppel vier Enden.
solved-dominoes-repeat = Kommt ein Stein zweimal vor, vielleicht umgedreht?
solved-dominoes-index = Wo steht diese Zahl unter den Enden? -1, wenn sie fehlt.
solved-dominoes-fits = Passen die übrigen Steine an diese Enden? Legt einen und ruft sich für den Rest selbst auf.
solved-dominoes-ways = Anlegen darf man mit jeder der beiden Zahlen. Beim Doppel gibt es nur eine Möglichkeit.
solved-dominoes-cover = In einer Kopie der Enden: Eines wird belegt, die andere Zahl ist offen, beim Doppel dreimal.
solved-dominoes-back = Passt der Rest nicht, gehen wir zurück und probieren die andere Möglichkeit.
solved-triangles-agree = Eine gemeinsame Bahn genügt.
solved-triangles-bands = Die Nummern der drei Bahnen durch Zeile r, Spalte c.
solved-triangles-halve = Eine schräge Bahn hat in jeder Zeile zwei Dreiecke, deshalb wird halbiert.
solved-triangles-down = Das kann negativ sein und wird auch dann abgerundet: -0,5 ergibt -1, nicht 0.
standalone-usage = Schreib die Funktion und starte diese Datei. Sie zeigt das kleinste Rätsel, an dem deine Funktion scheitert. Nimm den Startknopf deines Editors oder:
standalone-judge = Mit Rulebench gibt es mehr Rätsel und mehr Hinweise:
standalone-test = Probiert die Funktion an jedem Rätsel aus, die kleinsten zuerst, bis sich ein Fehler zeigt.
standalone-prints = Gib aus, was du willst, aber frag nach keiner Eingabe.
standalone-no-input = Verwende kein input(). Deine Funktion bekommt das Rätsel übergeben.
standalone-thread = Eine Schleife kann jede Unterbrechung abfangen. Deshalb läuft die Funktion in einem eigenen Thread.
standalone-last-resort = Eine riesige Rechnung wie 9**9**9 hält alle Threads auf. Das hier beendet sie und zeigt ihre Zeile.
standalone-muting = Der Thread läuft weiter, aber seine Ausgaben erscheinen nicht mehr.
standalone-putting-back = In einem Notebook geht es nach dieser Datei weiter.
standalone-packing = Die Testrätsel mit Antworten und Gründen: reiner Text, mit zlib und base64 gepackt.
standalone-crash = Bei diesem Rätsel endete deine Funktion mit einem Fehler.
standalone-state = Deine Funktion behält etwas von einem Rätsel zum nächsten, etwa in einer globalen Variable: Sie scheitert jetzt an einem Rätsel, das sie vorher richtig beantwortet hat.
standalone-languages = --standalone gibt es nur für python und javascript
judge-trying = Rätsel werden ausprobiert: { $done } von { $total }
judge-programs-done = Programme werden getestet: { $done } von { $total } ({ $seconds } s)
judge-preparing = Das Programm wird vorbereitet
judge-tracing = Das auslösende Rätsel wird gesucht
judge-shrinking = Das Rätsel wird verkleinert
judge-verdict = Dein Programm { $outcome }.
outcome-passed = hat alle { $count } Rätsel bestanden
outcome-passed-but-bonus = hat { $count } Rätsel bestanden, alle bis auf den Bonus
outcome-too-slow = ist zu langsam
outcome-wrong = hat falsch geantwortet
outcome-no-start = ist nicht gestartet
outcome-crash = ist abgestürzt
outcome-timeout = hängt oder ist viel zu langsam
outcome-never-ends = läuft nach dem Ende der Eingabe weiter
outcome-flood = hört nicht auf, etwas auszugeben
outcome-debug-print = gibt mehr aus als seine Antworten
outcome-no-answer = hat weder true noch false geantwortet
outcome-no-return = hat nichts zurückgegeben
outcome-miscount = gibt nicht zu jedem Rätsel genau eine Antwort
judge-bonus = Es bleibt eine Bonusaufgabe: { $skipped } Rätsel mit so vielen Möglichkeiten, dass Durchprobieren zu lange dauert. Findest du ein schnelleres Verfahren?
judge-slow = Bei den { $count } Rätseln, die es geschafft hat, lag es richtig, doch für die übrigen { $skipped } blieb keine Zeit. Mach es schneller oder gib ihm mit --timeout mehr Zeit.
judge-wrong = Dein Programm sagt { $said }; richtig ist { $right }, denn { $reason }
judge-status = Exit-Status { $status }
judge-signal = Signal { $signal }{ $signal ->
        [11] {" "}(Speicherzugriffsfehler, etwa durch einen zu großen Index)
       *[other] {""}
    }
judge-no-start = Es bricht schon vor dem ersten Rätsel mit { $exit } ab.
judge-crash = Bei diesem Rätsel endete es ohne Antwort, mit { $exit }.
judge-timeout = Auf dieses Rätsel kam in { $seconds } s keine Antwort. Gibt es eine Endlosschleife?
judge-right-so-far = Seine bisherigen Antworten waren richtig; ob das Programm stimmt, ist aber noch offen.
judge-never-ends = Es hat geantwortet, lief aber nach { $seconds } s immer noch. Es muss enden, wenn die Eingabe endet.
judge-flood = Es hat bei diesem Rätsel mehr als { $mebibytes } MiB ausgegeben und wurde beendet.
judge-debug-print = Neben den Antworten hat es „{ $line }“ ausgegeben. Die Standardausgabe ist nur für die Antworten da.
judge-no-answer = Bei diesem Rätsel kam „{ $line }“. Eine Antwort ist aber true, false, 1 oder 0, sonst nichts.
judge-no-return = Bei diesem Rätsel hat deine Funktion nichts zurückgegeben ({ $line }). Jeder Weg durch sie muss mit einem return enden, mit { $line ->
        [None] True oder False
       *[other] true oder false
    }. Die Antwort nur auszugeben genügt nicht.
judge-silent = Es hat keine Antwort ausgegeben. Ein Programm muss aus jeder Zeile ein Rätsel lesen und dazu true oder false ausgeben. Eine Funktion allein genügt nicht: Setze sie in die Vorlage von rulebench starter ein, und lies dort nicht selbst etwas ein.
judge-too-few = Es hat zu wenige Antworten gegeben: { $given } statt { $asked }. Es muss bis zum Ende der Eingabe für jedes Rätsel eine Zeile ausgeben.
judge-too-many = Es hat zu viele Antworten gegeben: { $given } statt { $asked }. Jede Zeile mit true, false, 1 oder 0 zählt, auch die aus einem eigenen Test.
judge-long-line = Liest es lange Zeilen vollständig ein? Diese hat { $length } Zeichen, andere haben bis zu { $kilobytes } KB.
judge-print-aside = Schick eigene Ausgaben auf die Standardfehlerausgabe, etwa so:
judge-carries-state = Das passiert nur nach { $count ->
        [one] dem Rätsel unten
       *[other] den { $count } Rätseln unten
    }: Es behält etwas von einem Rätsel zum nächsten, etwa in einer globalen Variable.
judge-only-in-company = Das passiert nur nach { $count ->
        [one] einem anderen Rätsel
       *[other] { $count } anderen Rätseln
    } im selben Lauf: Es behält etwas von einem Rätsel zum nächsten oder liest sie nicht zeilenweise.
judge-erratic = Mit derselben Eingabe ist das kein zweites Mal passiert: Das Programm verhält sich von Lauf zu Lauf anders.
judge-pitfall = Es verhält sich, { $as_if }.
judge-always-true = Es sagt zu jedem Rätsel true. Ist die Funktion fertig und die Datei gespeichert?
judge-disputed = Die veröffentlichte Aufgabe bezeichnet diese Partie als gültig, doch sie lässt sich auf keine Weise legen. Rulebench hält sich an die Regeln.
judge-errors = Es hat ausgegeben:
judge-the-puzzle = Das Rätsel:
judge-last-errors = Das Ende seiner Ausgaben (mehr in einem höheren Fenster oder mit --json):
judge-too-large = Das Rätsel ({ $size }) ist zu groß für dieses Fenster; --json gibt es aus.
judge-stopped = Der Lauf wurde abgebrochen.
judge-cannot-start = „{ $program }“ ist nicht gestartet: { $reason }
judge-no-command = { $reason }. Gib das Programm nach -- an, jedes Argument als eigenes Wort, etwa: -- ruby mine.rb
judge-no-program = es ist kein Programm und endet nicht auf .py, .js, .java, .c oder .rs ({ $reason }). Gib für eine andere Sprache einen Befehl an: -- ruby mine.rb
judge-install = { $language } fehlt, ist unvollständig oder zu alt. Installiere { $package } und öffne dann ein neues Terminal.
judge-no-main = Keine Klasse in dieser Datei hat eine main-Methode.
judge-impostor = Python nimmt { $file } statt seines eigenen Moduls { $module }. Benenne diese Datei um.
judge-no-temporary-folder = es gibt keinen temporären Ordner zum Übersetzen ({ $reason })
judge-build-too-long = das Übersetzen hat länger als { $seconds } s gedauert
judge-not-rebuilt = { $source } wurde nach dem Übersetzen geändert. Übersetze es neu.
judge-other-puzzle = Sein Kommentar nennt eine andere Rätselart: rulebench judge { $kind }
judge-other-name = Sein Name deutet auf eine andere Rätselart hin: rulebench judge { $kind }
judge-meant = gib entweder Dateien an oder nach -- einen Befehl. Vielleicht meinst du:
judge-no-file = gib das Programm an, das getestet werden soll:
judge-one-folder = gib nur einen Ordner an und nichts dahinter
judge-no-subject = „{ $given }“ ist weder ein Ordner noch eine Rätselart ({ $kinds }). Nenne für ein einzelnes Programm zuerst die Rätselart:
judge-folder-alone = ein Ordner wird für alle Rätselarten zugleich getestet:
judge-too-many-files = { $count } Programme überschreiten die Grenze von { $limit }
judge-show-one = --show geht nur mit einem einzelnen Programm, etwa: rulebench judge sudoku Anna/sudoku.py --show
judge-output-file = die Seiten brauchen eine Datei, etwa --output klasse.html, denn auf der Standardausgabe steht die Tabelle
judge-output-folder = --output gibt es nur mit einem Ordner: rulebench judge ORDNER --output klasse.html
table-pitfall = verhält sich, { $as_if }
table-always-true = sagt zu jedem Rätsel true
table-wrong = sagt { $said }, aber { $reason }
table-erratic = antwortet von Lauf zu Lauf anders
table-carries-state = behält etwas von einem Rätsel zum nächsten
table-total = { $failures ->
        [0] { $count ->
            [one] Das eine Programm hat bestanden.
           *[other] Alle { $count } Programme haben bestanden.
        }
       *[other] Nicht bestanden: { $failures } von { $count }.
    }
table-advice = Teste ein Programm einzeln, um seinen Bericht zu sehen.
cell-passed = bestanden
cell-files = { $count } Dateien:
cell-no-bonus = bestanden, kein Bonus
cell-not-run = nicht getestet
cell-wrong = falsch
cell-always-true = immer true
cell-no-start = kein Start
cell-crash = Absturz
cell-stuck = hängt
cell-too-slow = zu langsam
cell-no-return = kein return
cell-unreadable = Ausgabefehler
class-mistakes = Die Fehler und wie viele Personen sie gemacht haben:
class-also-right = { $count } auch mit richtiger Fassung
class-some-mistakes = Die { $listed } häufigsten von { $count } Fehlern und wie viele Personen sie gemacht haben:
class-advice = Berichte dazu gibt es mit --output klasse.html
class-not-judged = Nicht getestet: { $files } ({ $reason })
class-no-program = der Name endet nicht auf .py, .js, .java, .c oder .rs
class-second-ending = bitte die letzte Endung aus dem Namen entfernen
class-archive = bitte zuerst entpacken
class-no-puzzle = weder Funktion noch Name verraten die Rätselart
class-several-puzzles = passt zu mehreren Rätselarten; nenne eine im Dateinamen
class-companion = die Funktion zu diesem Rätsel steht in einer anderen Datei
class-empty = in „{ $folder }“ liegt kein Programm zum Testen
class-too-many-files = die Zahl der Dateien in „{ $folder }“ überschreitet die Grenze von { $limit }
feedback-overview = Übersicht
feedback-missing = Für { $tab } wurde kein Programm gefunden.
feedback-right-answer = Richtig ist { $right }, denn { $reason }
feedback-too-large = Das Rätsel ({ $size }) ist zu groß zum Zeichnen; rulebench judge --json gibt es aus.
judge-no-terminal = --show braucht ein Terminal
