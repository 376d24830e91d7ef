## Tabs and their rules

tab-sudoku = Sudoku
tab-dominoes = Five Up
tab-triangles = Dreiecke
short-rule-sudoku = Kein Zeichen doppelt in Zeile, Spalte oder Block.
short-rule-dominoes = Jeder Stein muss an ein offenes Ende passen.
short-rule-triangles = Zwei Marken sind in Linie, wenn eine gerade Bahn beide enthält.
rule-sudoku = Ein Sudoku ist gültig, wenn kein Zeichen doppelt in einer Zeile, einer Spalte oder einem Block steht. Es zählen nur ausgefüllte Felder; auch ein gültiges Sudoku kann also unlösbar sein. Die Antwort darauf steht getrennt unter dem Urteil.
rule-dominoes = Tippe die Steine in der gespielten Reihenfolge, etwa 6-6 6-5. Jeder Stein darf eröffnen. Jeder weitere belegt ein offenes Ende mit einer seiner Zahlen und lässt die andere offen. Ein Pasch liegt quer und hat vier Enden. Jeden Stein gibt es nur einmal. Die Partie ist erlaubt, wenn sich die Steine irgendwie legen lassen.
rule-triangles = Gerade Bahnen aus Dreiecken laufen in drei Richtungen: waagerecht, steigend / und fallend \. Zwei Marken sind in Linie, wenn eine Bahn beide enthält. Bei nur einer Marke siehst du ihre drei Bahnen.

## Verdicts

valid = ✓ Gültig
invalid = ✗ Ungültig
legal = ✓ Erlaubt
illegal = ✗ Regelwidrig
illegal-word = Regelwidrig
aligned = ✓ In Linie
not-aligned = ✗ Nicht in Linie
unfinished = Unfertig
ask-sudoku = Gültig?
ask-dominoes = Erlaubt?
ask-triangles = In Linie?
ask-tile = Lässt sich { $tile } anlegen?
answer-hidden = Was meint ihr? Bild↓ zeigt die Antwort.
cell = Z{ $row }S{ $column }
list = { $first } und { $last }
more = { $count } weitere
either = { $first } oder { $second }

## Sudoku

no-conflict = Kein Zeichen steht doppelt.
unit-row = Zeile { $index }
unit-column = Spalte { $index }
unit-box = Block { $index }
conflict = { $symbol } { $count ->
        [2] zweimal
        [3] dreimal
       *[other] { $count }-mal
    } in { $unit }: { $cells }
more-conflicts = … und { $count } weitere Konflikte
candidates = { $count ->
        [0] In { $cell } passt nichts
        [one] In { $cell } passt nur { $symbols }
       *[other] In { $cell } passen { $symbols }
    }
solutions = Lösungen:
solutions-none = keine
solutions-one = genau eine
solutions-many = mehrere
solutions-undecided = in der Zeit nicht entschieden
solutions-working = Suche läuft …
solutions-conflict = keine, wegen des Konflikts
solutions-differ = zeigt, wo sich zwei davon unterscheiden.
solution-shown = Eine Lösung ist eingeblendet; das Sudoku bleibt unverändert.
culprits = Diese { $count } Vorgaben können nicht alle bleiben: { $cells }.
culprits-unproven = Diese { $count } Vorgaben können nicht alle bleiben; vielleicht liegt es schon an einem Teil: { $cells }.
cursor-advances = Der Cursor rückt jetzt nach jedem Zeichen weiter.
cursor-stays = Der Cursor bleibt jetzt nach jedem Zeichen stehen.
no-solution-to-show = Es gibt keine Lösung zum Einblenden.
reveal-first = Decke zuerst die Antwort auf.

## Five Up

first-tile = Tippe den ersten Stein, etwa 6-6.
all-laid = { $count ->
        [one] Jeder Stein darf eröffnen.
        [2] Beide Steine lassen sich legen.
       *[other] Alle { $count } Steine lassen sich legen.
    }
illegal-at = bei Stein { $position }: { $reason }
why-duplicate = { $tile } wurde schon als Stein { $earlier } gespielt.
why-not-in-play = Noch ist keine { $numbers } im Spiel.
why-covered = Jedes Ende mit einer { $numbers } ist belegt, durch { $tiles }.
why-needed = Keine { $numbers } kann offen sein. Stein { $holder } muss an der { $number } liegen, sonst hätte Stein { $stranded } keinen Platz gehabt.
tiles-named = { $count ->
        [one] Stein { $tiles }
       *[other] die Steine { $tiles }
    }
can-open = Anlegen kann man an: { $numbers }.
replaying = Nach Stein { $position } von { $count }.
tile-pending = Stein { $position } ist erst halb getippt; das Urteil endet davor.
not-judged = Das Urteil endet hier: { $cause }.
moved = Damit { $tile } Platz hat, { $count ->
        [one] muss
       *[other] müssen
    } { $tiles } andersherum liegen.
turnable = { $count ->
        [one] zeigt { $tiles }, der auch andersherum liegen könnte.
       *[other] zeigt { $count } Steine, die auch andersherum liegen könnten.
    }
turned = So geht es auch: { $tile } andersherum{ $count ->
        [0] .
       *[other] , dazu { $others }.
    }
nothing-to-turn = Kein Stein auf dem Tisch könnte andersherum liegen.
outline = Zu groß für den Tisch, daher als Gliederung: Jeder Arm ist eingerückt.
no-tiles-yet = Es ist noch kein Stein gespielt.
tile-lies = { $tile } an die { $number } von { $on }
placement = Zum Beispiel so: { $places }

## Triangles

axis-horizontal = waagerecht
axis-rising = steigend /
axis-falling = fallend \
along-horizontal = der waagerechten Achse
along-rising = der steigenden Achse /
along-falling = der fallenden Achse \
why-aligned = { $first } und { $second } teilen sich { $count ->
        [one] eine Bahn
       *[other] Bahnen
    } entlang { $axes }
why-not-aligned = Keine Bahn enthält { $first } und { $second }. Am nächsten kommen sich ihre Bahnen entlang { $axis }: { $gap ->
        [one] Sie liegen nebeneinander.
       *[other] Ihr Abstand ist { $gap }.
    }
marks-missing = { $count ->
        [one] Eine Marke fehlt noch. Überall auf diesen drei Bahnen wäre sie in Linie.
       *[other] Zwei Marken sind nötig. Die Leertaste setzt eine.
    }
marks-surplus = Genau zwei Marken sind nötig. Entferne { $count ->
        [one] eine.
       *[other] { $count }.
    }
band = Bahn
cursor = Cursor

## Around the puzzle

too-small = Braucht { $width }×{ $height }. Bitte das Fenster vergrößern.
place = { $number } von { $count }
unsaved = ungespeichert
no-autosave = (keine Sicherung)
menu = Befehle
steps = Schritte
shelf = Geleerte oder ersetzte Rätsel
shelf-empty = In diesem Reiter wurde noch kein Rätsel geleert oder ersetzt.
summary-board = { $side }×{ $side }, { $count } ausgefüllt
summary-game = { $count ->
        [one] ein Stein
       *[other] { $count } Steine
    }
help-more = Im Menü stehen weitere Befehle, etwa Größen, Farben und der Workshop.
help-keys = Esc schließen
help-keys-more = ↓ mehr · Esc schließen
picker-keys = tippen sucht · Enter wählen · Esc schließen
picker-nothing = Nichts gefunden.
prompt-open = Öffnen
prompt-save = Speichern unter
prompt-save-page = Nur dieses Rätsel speichern unter
prompt-open-lesson = Lektionsdatei vorführen
prompt-extend-lesson = Schritt an Lektionsdatei anhängen (neu oder vorhanden)
prompt-caption = Text zum Schritt
prompt-path-keys = Tab ergänzen · Enter OK · Esc abbrechen
prompt-keys = Enter OK · Esc abbrechen
confirm = Datei ersetzen?
confirm-keys = j ersetzen · n behalten
ask-replace = { $file } gibt es schon.
ask-changed = { $file } wurde verändert, seit die Datei hier geöffnet oder gespeichert wurde.
ask-holds-more = { $file } enthält mehr, als zurückgeschrieben würde, etwa Titel, Notizen oder das Format eines anderen Programms. Erhalten blieben nur die Rätsel, als einfacher Text.
saved = { $file } gespeichert
copied = An die Zwischenablage geschickt, sofern dieses Terminal das zulässt.
refused = Nicht ausgeführt: { $cause }.
autosave-failed = Automatisches Sichern ist nicht möglich: { $reason }. Strg+S speichert in eine Datei.
autosave-set-aside = Die Sicherung von { $tab } war nicht lesbar. Sie liegt jetzt unter { $file }
lesson-end = Das war der letzte Schritt. Über das Menü (:) verlässt du die Lektion.
lesson-loaded = { $file } geladen: { $count ->
        [one] ein Schritt
       *[other] { $count } Schritte
    }
workshop-has-no-file = Diese Lektion hat keine Datei, die sich neu laden ließe.
step-added = Schritt an { $file } angehängt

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
hint-back = zurück
hint-reset = zurücksetzen
hint-steps = Schritte
hint-page = blättern
hint-reveal = aufdecken
hint-mark = Marke
hint-tab = Reiter
hint-turn = drehen
hint-move = bewegen
hint-fill = eintragen
hint-erase = löschen
hint-solution = Lösung
hint-type-tile = Stein tippen
hint-replay = nachspielen
hint-reorder = umstellen
hint-carry = Marke schieben
hint-size = Größe
hint-undo = rückgängig
hint-redo = wiederholen
hint-clear = leeren
hint-open = öffnen
hint-save = speichern
hint-help = Hilfe
hint-menu = Menü
hint-quit = Ende

## Commands

do-next-step = Nächster Schritt oder Antwort aufdecken
do-previous-step = Voriger Schritt
do-reset-step = Rätsel dieses Schritts zurücksetzen
do-steps = Schritte auflisten
do-next-puzzle = Nächstes Rätsel
do-previous-puzzle = Voriges Rätsel
do-hide-answer = Publikum fragen: Antwort verbergen oder aufdecken
do-toggle-mark = Marke setzen oder entfernen
do-next-tab = Nächster Reiter
do-previous-tab = Voriger Reiter
do-turn-tile = Einen Stein andersherum zeigen
do-left = Nach links
do-down = Nach unten
do-up = Nach oben
do-right = Nach rechts
do-erase-cell = Feld löschen
do-show-solution = Lösung ein- oder ausblenden
do-previous-tile = Voriger Stein
do-next-tile = Nächster Stein
do-tile-earlier = Diesen Stein früher spielen
do-tile-later = Diesen Stein später spielen
do-end-tile = Leerzeichen tippen
do-erase-back = Vor dem Cursor löschen
do-erase-here = Am Cursor löschen
do-carry-left = Marke nach links schieben
do-carry-down = Marke nach unten schieben
do-carry-up = Marke nach oben schieben
do-carry-right = Marke nach rechts schieben
do-remove-column = Letzte Spalte entfernen
do-add-row = Zeile hinzufügen
do-remove-row = Letzte Zeile entfernen
do-add-column = Spalte hinzufügen
do-erase-mark = Marke löschen
do-start = Zum Anfang der Zeile
do-end = Zum Ende der Zeile
do-undo = Rückgängig
do-redo = Wiederholen
do-clear = Diesen Reiter leeren
do-open = Datei öffnen …
do-save = Speichern
do-save-as = Speichern unter …
do-save-page = Nur dieses Rätsel speichern unter …
do-copy = Rätsel in die Zwischenablage kopieren
do-bring-back = Geleertes oder ersetztes Rätsel zurückholen …
do-advancing = Cursor nach der Eingabe weiterrücken: an oder aus
do-side = Größe { $side }×{ $side }
do-workshop = Workshop-Lektion starten
do-open-lesson = Lektionsdatei vorführen …
do-append-step = Dieses Rätsel als Schritt an eine Lektion anhängen …
do-next-part = Nächster Teil der Lektion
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

## Lesson files

error-lesson-limit = Die Lektion überschreitet die Grenze von { $limit } Schlüsseln, Werten und Zeichen
error-toml = Das ist kein gültiges TOML. Fehlt ein Anführungszeichen, ein = oder eine Klammer, oder steht ein Schlüssel doppelt?
error-unknown-key = Den Schlüssel „{ $key }“ gibt es nicht; möglich sind hier { $known }
error-missing-key = Der Schlüssel „{ $key }“ fehlt
error-wrong-value = „{ $key }“ erwartet { $wanted }
error-lesson-version = Diese Lektion hat die Formatversion { $found }, dieses Rulebench liest aber nur die Versionen 1 bis { $known }
error-no-steps = Die Lektion hat keinen Schritt ([[step]])
error-text-beside-puzzle = Ein Schritt hat entweder „text“ oder „tab“ und „puzzle“
error-many-puzzles = Ein Schritt hat ein Rätsel, dieser Text enthält aber { $count }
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
io-not-found = Datei oder Ordner nicht gefunden
io-denied = keine Berechtigung
io-read-only = Der Datenträger ist schreibgeschützt
io-folder = Das ist ein Ordner
io-not-a-file = Das ist keine gewöhnliche Datei
io-full = Der Datenträger ist voll
error-no-board = kein Sudoku gefunden
error-no-tiles = keine Steine gefunden; eine Partie sieht so aus: 6-6 6-5
error-no-grid = kein Gitter gefunden; ein Gitter besteht aus Zeilen mit . und #
error-unclosed = Diese Klammer wird nie geschlossen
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
    } kein Sudoku; ein 9×9-Sudoku in einer Zeile hat 81
error-unclear-edge = Wegen leerer Zeilen oder Spalten ist unklar, wo dieses Sudoku beginnt; entferne die überzähligen oder schreibe leere Felder als 0
error-no-usual-box = Für ein { $side }×{ $side }-Sudoku gibt es keinen üblichen Block; wenn die Größe stimmt, gib --box 1x{ $side } an
error-box-mismatch = Dieses Sudoku misst { $side }×{ $side }, der angegebene Block ergibt aber { $boxed }×{ $boxed }
error-side-limit = Das Sudoku überschreitet die Grenze von { $limit }×{ $limit }
error-half-tile = „{ $text }“ ist nur ein halber Stein
error-not-a-tile = „{ $text }“ ist kein Stein; ein Stein besteht aus zwei ganzen Zahlen, etwa 6-5
error-number-too-large = Eine Zahl überschreitet die Grenze von { $limit }
error-tile-limit = Die Partie überschreitet die Grenze von { $limit } Steinen
error-game-length = Der Text der Partie überschreitet die Grenze von { $limit } MiB
error-not-a-triangle = „{ $text }“ ist weder . noch #
error-empty-field = Ein Feld ist leer; schreibe ein Dreieck ohne Marke als .
error-split-row = Diese Zeile besteht aus mehreren Stücken; jede Gitterzeile braucht eine eigene Textzeile
error-mark-count = Das Gitter, das hier beginnt, hat { $count ->
        [0] keine Marke
        [one] eine Marke
       *[other] { $count } Marken
    }, braucht aber genau zwei
error-grid-limit = Das Gitter überschreitet die Grenze von { $limit }×{ $limit }
error-puzzle-limit = Der Editor öffnet höchstens { $limit } Rätsel auf einmal
no-terminal = Der Editor braucht ein Terminal. Ohne Terminal prüfst du eine Datei so: rulebench check sudoku|dominoes|triangles DATEI

## check

reading-keyboard = Die Standardeingabe wird gelesen. Tippe ein Rätsel oder füge es ein, dann Strg+D.
progress = Sudoku { $board } wird gelöst ({ $seconds } s)
lesson-checked = { $count ->
        [one] Ein Schritt
       *[other] { $count } Schritte
    } geprüft.
step-problem = { $source }, Zeile { $line }, Schritt { $step }: { $problem }
wrong-verdict = Der Schritt erwartet „{ $expected }“, das Urteil lautet aber „{ $found }“
long-caption = Ein Text ({ $language }) braucht bei 80×24 { $lines } Zeilen, es passen aber nur { $limit }
wrong-tab = Das sieht nach { $tab } aus und braucht tab = "{ $name }"
no-verdict = Das Rätsel hat kein Urteil (ist das Absicht, ergänze unfinished = true): { $reason }
unknown-language = Die Sprache „{ $code }“ gibt es nicht; möglich sind { $known }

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
cli-check = Rätsel oder eine Lektion ohne Oberfläche prüfen
cli-check-more = Gibt für jedes Rätsel true oder false aus. Der Exit-Status ist 0, wenn alle true sind, 1, wenn eines false ist, und 2 bei unlesbarer Eingabe.
cli-kind = Was die Dateien enthalten
cli-files = Die zu prüfenden Dateien; ohne Angabe oder bei - die Standardeingabe
cli-explain = Nach jedem Urteil den Grund nennen
cli-json = Ein JSON-Objekt pro Zeile ausgeben
cli-box = Sudoku: Zeilen und Spalten eines Blocks, etwa 2x3
cli-bad-box = gib Zeilen und Spalten wie 2x3 an, mit einem Produkt von 1 bis 100
cli-solutions = Sudoku: auch sagen, ob es keine, eine oder mehrere Lösungen gibt
cli-lines = Domino: jede Zeile als eigene Partie lesen
cli-wrong-flag = { $flag } gibt es nur bei: check { $kind }
cli-completions = Ein Skript zur Befehlsergänzung für eine Shell ausgeben
cli-shell = Die Shell
cli-lang = Die Sprache, statt der des Systems
cli-theme = Die Farben
cli-help = Hilfe ausgeben
cli-version = Version ausgeben
cli-examples =
    Beispiele:
      rulebench                          die drei Reiter, wie zuletzt verlassen
      rulebench lesson --theme light     alle drei Regeln per Presenter zeigen
      rulebench sudoku sudokus.txt       eine Datei mit Sudokus öffnen
      rulebench check sudoku --solutions sudokus.txt
      echo 6-6 6-5 3-0 | rulebench check dominoes --explain
