# Model-translated from en.ftl. No native speaker has checked it.

boot-language = Deutsch
boot-unsupported = Flip & Flag braucht WebAssembly. In diesem Browser fehlt es oder ist ausgeschaltet.
boot-load = Das Spiel wurde nicht geladen. Prüfe deine Verbindung und lade neu. Deine gespeicherten Spiele bleiben erhalten.
boot-crash = Etwas ist schiefgegangen und das Spiel wurde angehalten. Lade neu, um weiterzuspielen.
boot-reload = Neu laden
boot-no-script = Flip & Flag braucht JavaScript und WebAssembly. Schalte JavaScript ein und lade neu.
boot-too-old = Dieser Browser ist zu alt für Flip & Flag. Aktualisiere ihn oder nimm einen anderen.

page-site-title = Flip & Flag: Minesweeper und Paare finden
page-title = { $page } · Flip & Flag
page-minesweeper = Minesweeper
page-cards = Karten
page-learn = Lernen
page-analyse = Analyse
page-history = Verlauf
page-not-found = Seite nicht gefunden

preview-hub = Minesweeper und ein Memo-Spiel. Kostenlos, offline, ohne Konto und ohne Tracking.
preview-minesweeper = Minesweeper bis 500 × 500, mit Brettern ohne Raten und Tipps mit Erklärung.
preview-cards = Finde zwölf Tierpaare: gegen die Uhr, in aller Ruhe oder zu zweit.
preview-learn = Minesweeper-Lektionen und endlos viele Aufgaben, auch aus deinen eigenen Fehlern.
preview-analyse = Du steckst in einem Minesweeper fest? Füge einen Screenshot ein und sieh sichere Felder, Risiken und Gründe.
preview-history = Deine Minesweeper-Spiele, Statistiken und Replays, gespeichert auf deinem Gerät.
preview-not-found = Unter dieser Adresse gibt es keine Seite.

common-pages = Seiten
common-not-found-why = Unter dieser Adresse ist nichts versteckt.
common-go-home = Startseite
common-close = Schließen
common-cancel = Abbrechen
common-dismiss = Ausblenden
common-pause = Pause
common-resume = Weiter
common-paused = Pausiert
common-time = Zeit
common-share = Teilen
common-probabilities = Risiken
common-review = Ansehen
common-easy = Leicht
common-medium = Mittel
common-hard = Schwer
common-custom = Frei
common-daily = Täglich
common-classic = Klassisch
common-practice = Übung
common-cannot-save = Der Browserspeicher ist voll oder gesperrt, Spiele lassen sich nicht speichern. Du kannst weiterspielen.
common-new-release = Eine neue Version ist da. Dein Spiel bleibt erhalten.
common-update = Update
common-solver-failed = Der Solver wurde nicht geladen oder ist ausgefallen. Tipps, Risiken, „Ohne Raten“ und „Ohne Zufall“ gehen gerade nicht. Klassisch kannst du weiterspielen.
common-damaged-save = Ein Spielstand ist beschädigt und wurde beiseitegelegt. Die anderen sind in Ordnung.
common-newer-save = Ein Spielstand stammt aus einer neueren Version und wurde bis zum Update beiseitegelegt.
common-best-stage = Rekord: Stufe { $stage }
common-best-all = Rekord: alle 12 Stufen
common-best-turns = Rekord: { $turns } Züge
common-part-of = { $part }/{ $whole }
common-sentences = { $first } { $second }
common-retry = Nochmal
common-loading = Lädt …
common-part-failed = Dieser Teil der App wurde nicht geladen. Prüfe deine Verbindung. Deine Spiele bleiben erhalten.
common-language-failed = Deine Sprache wurde nicht geladen. Prüfe deine Verbindung.
common-cannot-read = Der Browserspeicher antwortet nicht, Spiele lassen sich gerade weder laden noch speichern. Nichts wurde gelöscht, und du kannst weiterspielen.

settings-settings = Einstellungen
settings-no-guessing = Ohne Raten
settings-flag-mode = Flaggen

minesweeper-level = Level
minesweeper-eight-by-eight = 8×8
minesweeper-rules = Regeln
minesweeper-mines-left = Minen übrig
minesweeper-new-game = Neues Spiel
minesweeper-retry = Nochmal
minesweeper-hint = Tipp
minesweeper-estimates = Diese Stellung ist zu groß für eine genaue Rechnung. Risiken zwischen 0 % und 100 % sind geschätzt.
minesweeper-first-is-safe = Öffne ein Feld: Das erste ist immer sicher.
minesweeper-bring-back = Letztes Spiel zurückholen
minesweeper-press-to-resume = Hier geht’s weiter
minesweeper-elsewhere = Dieses Spiel ist in einem anderen Tab offen.
minesweeper-play-here = Hier spielen
minesweeper-opened =
    { $count ->
        [one] { $count } Feld geöffnet
       *[other] { $count } Felder geöffnet
    }
minesweeper-nothing-opened = nichts geöffnet
minesweeper-marked = { $face }, { $mines } übrig
minesweeper-resumed = Fortgesetzt
minesweeper-undone = Zurückgenommen. Das Spiel geht als Übung weiter.
minesweeper-won-in = Du hast in { $time } gewonnen.
minesweeper-lost-after = Du hast nach { $time } verloren.
minesweeper-no-board-yet = Für so viele Minen wurde noch kein Brett ohne Raten gefunden. Wie weiter?
minesweeper-no-graded-board = Für diese Größe und Minenzahl wurde kein Brett gefunden, das diese Logik verlangt. Wie weiter?
minesweeper-any-logic = Logik egal
minesweeper-ordinary-board = Normales Brett
minesweeper-referee-failed = Der Solver ist ausgefallen, der Zug wurde nicht gespielt. Dein Spiel bleibt erhalten: Versuch den Zug noch einmal.
minesweeper-how-to-play = Anleitung
minesweeper-tip-mouse = Öffne alle Felder ohne Mine. Jede Zahl zeigt die Minen ringsum. Klick öffnet, Rechtsklick setzt eine Flagge.
minesweeper-tip-touch = Zahlen zeigen die Minen ringsum. Tippen öffnet, Halten setzt Flaggen.
minesweeper-game-waiting = In diesem Level lief noch ein Spiel, hier ist es. „Neues Spiel“ ersetzt es.
minesweeper-tip-flag-mode = Flaggenmodus: Tippen setzt Flaggen, Halten öffnet. Das erste Tippen öffnet immer.
minesweeper-tip-flag-mode-mouse = Im Flaggenmodus setzt ein Klick eine Flagge. Schalte ihn zum Öffnen aus. Der erste Klick öffnet immer.
minesweeper-will-be-practice = Hilfe oder Teilen macht das Spiel zur Übung.
minesweeper-flawless-rule = Ein erster Versuch ohne Hilfe ist makellos.
minesweeper-not-for-streak = Nicht für die Serie
minesweeper-another-try = Weiterer Versuch
minesweeper-other-rules = Andere Regeln
minesweeper-game-gone = Dieses Spiel ist nicht mehr auf diesem Gerät.
minesweeper-not-read = Dein gespeichertes Spiel ließ sich nicht lesen und wird nicht gezeigt. Nichts wurde gelöscht.
minesweeper-queue-dropped = Auch die Felder, die du danach gewählt hast, wurden nicht geöffnet.
minesweeper-sounds = Töne
minesweeper-menu = Menü
minesweeper-new-medium-game = Neues Spiel: Mittel

help-aim = Das Ziel
help-aim-text = Öffne alle Felder ohne Mine. Jede Zahl zeigt die Minen auf den acht Feldern ringsum. Dein erstes Feld ist immer sicher, und Flaggen sind nur eine Merkhilfe.
help-mouse = Maus
help-mouse-text = Links öffnet, rechts setzt eine Flagge. Hat eine Zahl alle ihre Flaggen, öffnet ein Chord ihre übrigen Nachbarn: Klicke sie mit der linken, der mittleren oder beiden Tasten an. Strg und Mausrad zoomen.
help-touch = Touch
help-touch-text = Tippen öffnet, Halten setzt eine Flagge, im Flaggenmodus umgekehrt. Tippe für einen Chord auf eine Zahl. Ziehe zum Scrollen und zoome mit zwei Fingern.
help-stuck = Du steckst fest?
help-stuck-text = Mit „Ohne Raten“ löst du das Brett allein durch Logik. „Tipp“ und „Risiken“ helfen, machen das Spiel aber zur Übung, die keinen Rekord bringt.
help-keyboard = Tastatur
help-move = Bewegen
help-jump = Springen
help-open = Öffnen oder Chord auf einer Zahl
help-mark = Flagge oder Fragezeichen
help-read-around = Nachbarn vorlesen
help-zoom = Zoomen
help-this-list = Diese Tastenliste

fault-bad-level = Das Level „{ $text }“ ist unbekannt. Möglich sind easy, medium, hard und custom.
fault-bad-mode = Der Modus „{ $text }“ ist unbekannt. Möglich sind classic und no-guess.
fault-bad-grade = Der Logikgrad „{ $text }“ ist unbekannt. Möglich sind 1, 2, 3 und 4.
fault-bad-luck = Der Wert „{ $text }“ für luck ist unbekannt. Möglich sind on oder, für „Ohne Zufall“, off.
fault-bad-first = Der Wert „{ $text }“ für das erste Feld ist unbekannt. Möglich sind opening und safe.
fault-grade-of-classic = Nur Bretter ohne Raten haben einen Logikgrad, dieses klassische hat also keinen.
fault-safe-first-of-no-guess = „Nur sicher“ gibt es nur bei klassischen Brettern. Dieses Brett ohne Raten beginnt also mit einer Öffnung.
fault-bad-custom = Mit diesen Werten geht kein Level.
fault-bad-width = Die Breite muss eine ganze Zahl von { $least } bis { $most } sein.
fault-bad-height = Die Höhe muss eine ganze Zahl von { $least } bis { $most } sein.
fault-bad-mines = Die Minenzahl muss eine ganze Zahl von 1 bis { $most } sein.
fault-bad-date = Das Tagesbrett braucht ein gültiges Datum wie { $today }, und „{ $text }“ ist keines.
fault-future-daily = Das Tagesbrett vom { $date } ist noch nicht spielbar. Heute ist der { $today }.
fault-bad-game = „{ $text }“ ist keine Spiel-ID.
fault-unknown-link = Die Linkart „{ $text }“ ist unbekannt. Der Link ist vielleicht beschädigt oder aus einer neueren Version.
fault-link-shape = Dieser Brett-Link lässt sich nicht öffnen: Er hat nicht die Form BREITExHÖHE.SPALTE.ZEILE.MINEN.
fault-link-side = Dieser Brett-Link lässt sich nicht öffnen: Breite und Höhe müssen jeweils { $least } bis { $most } betragen.
fault-link-short = Dieser Brett-Link lässt sich nicht öffnen: Er ist zu kurz. Sein Minenplan hat die Länge { $found } statt { $needed }.
fault-link-long = Dieser Brett-Link lässt sich nicht öffnen: Er ist zu lang. Sein Minenplan hat die Länge { $found } statt { $needed }.
fault-link-character = Dieser Brett-Link lässt sich nicht öffnen: Sein Minenplan enthält ein Zeichen, das nicht zu base64url gehört.
fault-link-padding = Dieser Brett-Link lässt sich nicht öffnen: In seinem Minenplan sind nach dem letzten Feld Füllbits gesetzt.
fault-link-no-mines = Dieser Brett-Link lässt sich nicht öffnen: Er enthält keine Minen.
fault-link-first-outside = Dieser Brett-Link lässt sich nicht öffnen: Sein erstes Feld liegt außerhalb des Bretts.
fault-link-first-is-mine = Dieser Brett-Link lässt sich nicht öffnen: Sein erstes Feld ist eine Mine.
fault-bad-mines-of-any-size = Die Minenzahl muss eine ganze Zahl von 1 bis Breite × Höhe − 9 sein.

custom-width = Breite
custom-height = Höhe
custom-mines = Minen
custom-density = Dichte: { $share }
custom-density-below = Dichte: unter { $share }
custom-play = Spielen

daily-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
daily-show-result = Dein Ergebnis: { $time }
daily-calendar = Kalender
daily-month-before = Monat zurück
daily-month-after = Monat vor
daily-day-solved = { $date }, gelöst
daily-day-flawless = { $date }, makellos
daily-no-streak = Starte eine Serie
daily-flawless = Makellos
daily-made-up = Nachgeholt
daily-day-made-up = { $date }, nachgeholt
daily-day-tried = { $date }, noch nicht gelöst
daily-bronze = Bronzemedaille
daily-silver = Silbermedaille
daily-gold = Goldmedaille
daily-whole-month = Goldmedaille: jeder Tag gelöst!
daily-next-in = Neu in { $hours } Std. { $minutes } Min.
daily-next-in-minutes = Neu in { $minutes } Min.
daily-play-today = Das heutige Spiel wartet
daily-still-counts = Für die Serie: heute lösen, egal in welchem Versuch.
daily-make-up = { $date } nachholen
daily-make-up-rule = Ein nachgeholter Tag zählt für die Medaille, aber nicht für die Serie.
daily-to-bronze =
    { $count ->
        [one] Noch { $count } Tag bis Bronze
       *[other] Noch { $count } Tage bis Bronze
    }
daily-to-silver =
    { $count ->
        [one] Noch { $count } Tag bis Silber
       *[other] Noch { $count } Tage bis Silber
    }
daily-to-gold =
    { $count ->
        [one] Noch { $count } Tag bis Gold
       *[other] Noch { $count } Tage bis Gold
    }

wait-finding = Brett ohne Raten wird gesucht …
wait-keep-trying = Weitersuchen
wait-fewer-mines = Weniger Minen ({ $mines })
wait-play-classic = Klassisch

result-new-best = Neuer Rekord
result-beaten-by = { $seconds } s schneller als dein alter Rekord
result-behind = Dein Rekord: { $time } · Platz { $place } von { $games }
result-place = Platz { $place } von { $games } unter deinen Siegen mit diesen Regeln
result-short-place = #{ $place }
result-pick = Kennzahlen wählen
result-play-again = Neues Spiel
result-undo = Rückgängig
result-show-mines = Alle Minen zeigen
result-won = Gewonnen!
result-cleared = { $share } geschafft
result-try-again = Noch ein Versuch
result-play-medium = Mittel spielen
result-play-hard = Schwer spielen
result-play-daily = Tagesbrett spielen
result-estimate = Bei diesem Tempo: { $time }

share-shared = Geteilt.
share-copied = In die Zwischenablage kopiert.
share-no-clipboard = Der Browser hat das Kopieren nicht erlaubt.
share-copy-this = Zum Teilen kopieren: { $text }
share-link-saved = Der Link ist zu lang zum Senden und wurde als Textdatei gespeichert. „Importieren“ im Verlauf öffnet sie.

options-general = Allgemein
options-language = Sprache
options-as-browser = Automatisch
options-theme = Design
options-as-system = System
options-light = Hell
options-dark = Dunkel
options-high-contrast = Hoher Kontrast
options-classic-grey = Klassisch grau
options-sound = Töne
options-tile-size = Feldgröße
options-fit = Einpassen
options-pixels = { $count } px
options-long-press = Haltedauer
options-milliseconds = { $count } ms
options-question-marks = Fragezeichen
options-left-chords = Chord per Linksklick auf eine Zahl
options-act-on-release = Erst beim Loslassen der Maustaste auslösen
options-dim-finished = Erledigte Zahlen abblenden
options-hide-clock = Uhr bis zum Ende ausblenden
options-hide-mines = Nach einer Niederlage nur die explodierte Mine zeigen
options-flag-neighbours = Ein Chord setzt Flaggen, wenn alle Nachbarn Minen sein müssen
options-eight-by-eight = 8 × 8 als Level anbieten
options-plain-seconds = Zeiten nur in Sekunden zeigen
options-tournament = Turnier
options-tournament-about = Regeln und Steuerung wie im Wettkampf, mit 8 × 8, Zeiten in Sekunden und ohne Effekte.
options-keys-follow-pointer = Tasten wirken auf das Feld unter dem Mauszeiger
options-change-keys = Tasten ändern
options-change-keys-about = Gib eine Taste ein oder lass das Feld leer. Pfeiltasten, Enter, Leertaste und F2 gehen immer.
options-left = Nach links
options-up = Nach oben
options-right = Nach rechts
options-down = Nach unten
options-reset-keys = Zurücksetzen
options-bad-key = Diese Taste geht nicht. Wähle A bis Z, 1 bis 9 oder ein Zeichen außer + − = ?
options-key-taken = Diese Taste gehörte zu „{ $command }“. Dafür gibt es jetzt keine mehr.
options-unreadable = Die gespeicherte Einstellung „{ $setting }“ ist nicht lesbar, daher gilt der Standard.
options-effects = Effekte und Vibration

rules-kept-apart = Jede Regelvariante hat eigene Rekorde und ein eigenes laufendes Spiel.
rules-not-for-this-board = Das gilt für die Level. Tagesbretter und geteilte Bretter behalten ihre eigenen Regeln.
rules-no-luck = Ohne Zufall
rules-no-luck-about = Musst du raten, ist das Feld immer sicher. Rätst du ohne Not, verlierst du immer.
rules-logic = Logik
rules-logic-about = Der schwerste Schritt, den ein Brett ohne Raten verlangt. Eine Auswahl schaltet „Ohne Raten“ ein.
rules-any-grade = Beliebig
rules-one-number = 1: Eine Zahl
rules-two-numbers = 2: Zwei Zahlen
rules-several-numbers = 3: Drei oder mehr Zahlen
rules-mine-total = 4: Minen zählen
rules-first-open = Erstes Feld
rules-first-open-about = Eine Öffnung legt eine Fläche frei. „Nur sicher“ zeigt wie im Turnier vielleicht bloß eine Zahl und schaltet „Ohne Raten“ aus.
rules-opening = Öffnung
rules-safe = Nur sicher
rules-ways = Spielarten
rules-details = Details
rules-classic-about = Die Minen liegen zufällig, also musst du ab und zu raten.
rules-no-guessing-about = Jedes Brett lässt sich allein durch Denken lösen.
rules-pure-skill = Reines Können
rules-pure-skill-about = Du musst nie raten, und jeder Ratezug verliert.

luck-tip = Ohne Zufall: Rate nur, wenn nichts sicher ist.
luck-ask = Ist ein Feld sicher?
luck-some-safe = Ja, ein Feld ist nachweislich sicher. Such es, bevor du rätst.
luck-none-safe = Kein Feld ist nachweislich sicher. Du darfst jedes öffnen, das nicht eindeutig eine Mine ist.
luck-none-found = Diese Stellung ist zu groß für eine genaue Rechnung, und es wurde kein sicheres Feld gefunden.
luck-judging = Dein Zug wird geprüft …
luck-too-large = Die Stellung war zu groß zum Prüfen. Der Zug wurde entschärft, sofern eine Minenverteilung das zuließ.
luck-spared =
    { $count ->
        [one] { $count } erzwungener Ratezug wurde entschärft.
       *[other] { $count } erzwungene Ratezüge wurden entschärft.
    }
luck-none-spared = Kein Ratezug musste entschärft werden.
luck-not-played = Der Zug wurde nicht gespielt: Die Stellung ist zu groß zum Prüfen, und es fand sich keine Minenverteilung, die ihn entschärft.

measure-time = Zeit
measure-time-about = Vom ersten Feld bis zum letzten Zug.
measure-estimated-time = Geschätzte Zeit
measure-estimated-time-about = So lange hätte ein nicht gewonnenes Spiel bei gleichem Tempo gedauert: Zeit × 3BV ÷ gelöstes 3BV.
measure-bbbv = 3BV
measure-bbbv-about = So viel Arbeit macht das Brett: die Mindestzahl an Klicks ohne Flaggen. Einer je Öffnung und einer je Zahl, die keine Öffnung berührt.
measure-bbbv-solved = 3BV gelöst
measure-bbbv-solved-about = So viel vom 3BV des Bretts wurde gelöst. Bei einem Sieg ist es alles.
measure-bbbv-per-second = 3BV/s
measure-bbbv-per-second-about = Das Tempo: gelöstes 3BV pro Sekunde. Es macht leichte und mühsame Bretter vergleichbar.
measure-openings = Öffnungen
measure-openings-about = Die Flächen aus leeren Feldern, die sich mit je einem Klick öffnen.
measure-islands = Inseln
measure-islands-about = Die Gruppen von Zahlen, die keine Öffnung berühren.
measure-clicks = Klicks
measure-clicks-about = Alle Klicks zum Öffnen und Markieren und alle Chords, auch wirkungslose.
measure-left = Linksklicks
measure-left-about = Versuche, ein Feld zu öffnen, auch wirkungslose.
measure-right = Rechtsklicks
measure-right-about = Gesetzte oder entfernte Flaggen und Fragezeichen.
measure-chords = Chords
measure-chords-about = Versuche, die Nachbarn einer Zahl zu öffnen, auch wirkungslose.
measure-effective = Wirksame Klicks
measure-effective-about = Klicks, die ein sicheres Feld öffnen, erste Flaggen auf echten Minen und Chords, die etwas öffnen.
measure-efficiency = Effizienz
measure-efficiency-about = Auch IOE genannt: gelöstes 3BV ÷ Klicks. Mit guten Chords sind über 100 % möglich.
measure-correctness = Korrektheit
measure-correctness-about = Der Anteil der wirksamen Klicks.
measure-throughput = Durchsatz
measure-throughput-about = Gelöstes 3BV ÷ wirksame Klicks: die Effizienz ohne die Leerklicks.
measure-rqp = RQP
measure-rqp-about = Zeit zum Quadrat ÷ gelöstes 3BV. Belohnt kurze Zeit und hohes Tempo zugleich. Weniger ist besser.
measure-stnb = STNB
measure-stnb-about = Ein Wert aus Zeit und 3BV, der 8 × 8, Mittel und Schwer vergleichbar macht, nach der Formel von ms_toollib. Mehr ist besser. Andere Bretter haben keinen.
measure-zini = ZiNi
measure-zini-about = Die geschätzte Mindestzahl an Klicks mit Flaggen und Chords, wenn man weiß, wo die Minen liegen.
measure-human-zini = Human ZiNi
measure-human-zini-about = Wie ZiNi, beginnt aber bei den Öffnungen und geht wie ein Mensch nur von offenen Feldern aus.
measure-path = Mausweg
measure-path-about = Der Weg der Maus über das Brett, in Pixeln bei 16 pro Feld.
measure-pluck = Überlebensquote
measure-pluck-about = Der Anteil der Spieler, die dieselben Ratezüge überstehen würden. Bei 100 % gab es kein Risiko. Andere Programme zeigen den negativen Logarithmus davon als „pluck“.
measure-under = unter { $value }

hub-title = Was spielen wir?
hub-promise = Kein Konto, keine Werbung. Deine Spiele bleiben auf deinem Gerät.
hub-minesweeper = Lies die Zahlen, markiere die Minen und räume das Brett, auf Wunsch ganz ohne Raten.
hub-cards = Merk dir die Tiere und finde die Paare: gegen die Uhr, in aller Ruhe oder zu zweit.
hub-play = Spielen

board-minefield = Minenfeld
board-closed = verdeckt
board-flag = Flagge
board-question-mark = Fragezeichen
board-empty = leer
board-mine = Mine
board-exploded = explodierte Mine
board-wrong-flag = falsche Flagge
board-not-reached = { $tile }, nicht erreicht
board-with-chance = { $tile }, { $chance } Minenrisiko
board-while-paused = { $tile }, pausiert
board-highlighted = { $tile }, hervorgehoben
board-proved-safe = { $tile }, nachweislich sicher
board-proved-mine = { $tile }, nachweislich Mine
board-overview = Übersichtskarte
board-zoom-in = Vergrößern
board-zoom-out = Verkleinern
board-whole-board = Ganzes Brett
board-next-unfinished = Nächste unerledigte Zahl
board-place = Zeile { $row }, Spalte { $column }
board-above = Oben { $tile }.
board-above-right = Oben rechts { $tile }.
board-right = Rechts { $tile }.
board-below-right = Unten rechts { $tile }.
board-below = Unten { $tile }.
board-below-left = Unten links { $tile }.
board-left = Links { $tile }.
board-above-left = Oben links { $tile }.
board-here = { $place }: { $tile }.
board-unsure = { $tile }, unklar erkannt

coach-pattern-full = Volle Zahl
coach-pattern-tight = Knappe Zahl
coach-pattern-one-one = 1-1
coach-pattern-one-two = 1-2
coach-pattern-one-two-one = 1-2-1
coach-pattern-one-two-two-one = 1-2-2-1
coach-pattern-reduction = Reduktion
coach-pattern-hole = Loch
coach-pattern-triangle = Dreieck
coach-pattern-one-three-one-corner = 1-3-1-Ecke
coach-pattern-two-two-two-corner = 2-2-2-Ecke
coach-pattern-chain = Kette
coach-pattern-counting = Zählen

coach-explanation = Erklärung
coach-step-back = Voriger Schritt
coach-step-on = Nächster Schritt
coach-look = Schau hier. Ein Feld in der Nähe ist sicher. Siehst du es?
coach-look-at-total = Schau, wie viele Minen noch übrig sind. Siehst du ein sicheres Feld?
coach-wrong-flag = Unter dieser Flagge liegt keine Mine. Siehst du, warum?
coach-guess = Nichts ist sicher, du musst raten. Versuch dieses Feld: Sein Risiko ist { $chance }.
coach-rough-guess = Auf dem großen Brett fand sich nichts Sicheres. Versuch dieses Feld: Risiko etwa { $chance }.
coach-needless-guess = Du hättest nicht raten müssen: Ein anderes Feld war sicher. Das Risiko hier war { $chance }.
coach-sealed-guess = Pech. Hier musstest du früher oder später raten, und das Risiko war { $chance }.
coach-forced-guess = Pech. Kein Feld war sicher, also musstest du raten. Das Risiko war { $chance }.
coach-rough-forced-guess = Du musstest wohl raten. Das Risiko war etwa { $chance }.
coach-missed = Richtig war das umrandete Feld.
coach-find-safe-move = Sicheren Zug finden
coach-offer = Neu bei Minesweeper?
coach-offer-take = In einer Minute lernen
coach-offer-decline = Nein, danke

coach-beside-empty = Um ein leeres Feld liegt keine Mine.
coach-full =
    { $count ->
        [one] Diese { $number } berührt schon ihre Mine.
       *[other] Diese { $number } berührt schon ihre { $count } Minen.
    }
coach-tight =
    { $count ->
        [one] Diese { $number } berührt nur ein geschlossenes Feld.
       *[other] Diese { $number } berührt nur { $count } geschlossene Felder.
    }
coach-tight-more =
    { $count ->
        [one] Dieser { $number } fehlt eine Mine, und nur ein Feld ist übrig.
       *[other] Dieser { $number } fehlen { $count } Minen, und nur { $count } Felder sind übrig.
    }
coach-suppose-mine = Probieren wir etwas aus. Was, wenn hier eine Mine läge?
coach-suppose-safe = Probieren wir etwas aus. Was, wenn dieses Feld sicher wäre?
coach-suppose-also = Gehen wir einen Schritt weiter. Was, wenn hier eine Mine läge?
coach-too-many = Aber jetzt berührt diese { $number } zu viele Minen. Das kann nicht stimmen!
coach-refuted-mine = Mit einer Mine hier geht es nicht auf.
coach-refuted-safe = Ohne Mine hier geht es nicht auf.
coach-summary-safe = Das wäre zu lang zum Zeigen. Wie du die Minen auch verteilst: Dieses Feld ist sicher.
coach-summary-mine = Das wäre zu lang zum Zeigen. Wie du die Minen auch verteilst: Eine landet hier.
coach-known-mines =
    { $count ->
        [one] Die Zahlen verraten schon diese Mine.
       *[other] Die Zahlen verraten schon diese { $count } Minen.
    }
coach-mines-in-all =
    { $count ->
        [one] Zählen wir. Auf dem ganzen Brett liegt nur eine Mine.
       *[other] Zählen wir. Auf dem ganzen Brett liegen { $count } Minen.
    }
coach-group-exactly =
    { $count ->
        [one] In diesen Feldern liegt genau eine Mine, sonst stimmen ihre Zahlen nicht.
       *[other] In diesen Feldern liegen genau { $count } Minen, sonst stimmen ihre Zahlen nicht.
    }
coach-group-at-least =
    { $count ->
        [one] In diesen Feldern liegt mindestens eine Mine, sonst stimmen ihre Zahlen nicht.
       *[other] In diesen Feldern liegen mindestens { $count } Minen, sonst stimmen ihre Zahlen nicht.
    }
coach-group-at-most =
    { $count ->
        [one] In diesen Feldern liegt höchstens eine Mine, sonst stimmen ihre Zahlen nicht.
       *[other] In diesen Feldern liegen höchstens { $count } Minen, sonst stimmen ihre Zahlen nicht.
    }
coach-none-left = Für den Rest bleibt keine Mine übrig.
coach-all-taken =
    { $count ->
        [one] Zusammen brauchen diese Felder die letzte Mine auf.
       *[other] Zusammen brauchen diese Felder alle { $count } übrigen Minen auf.
    }
coach-over-the-total = Aber so viele Minen hat das ganze Brett nicht. Das kann nicht stimmen!
coach-too-few-left = Aber diese Felder brauchen mindestens { $taken }, und wir haben noch { $left }. Das kann nicht stimmen!
coach-too-many-left = Aber wir haben noch { $left }, und Platz ist nur für { $room }. Das kann nicht stimmen!

coach-number-at = { $number } in { $place }
coach-spoken-number = Eine { $number } in { $place }.
coach-spoken-mine = Eine Mine in { $place }.
coach-spoken-safe = Sicher: { $place }.
coach-spoken-tile = Umrandet: { $place }.
coach-beyond-edge = Ein Teil liegt hinter der Schnittkante.
coach-rough-missed = Ein anderes Feld war sicher. Das Risiko hier war etwa { $chance }.
coach-shown-mine = Die Zahlen verrieten hier eine Mine. Willst du sehen, wie?
coach-flag-opened-mine = Eine Flagge stand falsch, darum hat die Zahl eine Mine geöffnet.
coach-risky-guess = Du musstest raten, aber dein Risiko war { $chance }. Auf dem umrandeten Feld nur { $safer }.
coach-so-safe-tile = Also ist dieses Feld sicher.
coach-so-safe-tiles = Also sind diese Felder sicher.
coach-so-mine = Also liegt hier eine Mine.
coach-so-mines = Also liegen hier Minen.
coach-then-safe-tile = Dann wäre dieses Feld sicher.
coach-then-safe-tiles = Dann wären diese Felder sicher.
coach-then-mine = Dann läge hier eine Mine.
coach-then-mines = Dann lägen hier Minen.
coach-needs =
    { $count ->
        [one] Diese { $number } braucht eine Mine, und die liegt in einem dieser Felder.
       *[other] Diese { $number } braucht { $count } Minen, und die liegen irgendwo in diesen Feldern.
    }
coach-needs-more =
    { $count ->
        [one] Dieser { $number } fehlt noch eine Mine, und die liegt in einem dieser Felder.
       *[other] Dieser { $number } fehlen noch { $count } Minen, und die liegen irgendwo in diesen Feldern.
    }
coach-allows =
    { $count ->
        [one] Diese Felder berühren auch diese { $number }. Hier passt also nur eine Mine hin.
       *[other] Diese Felder berühren auch diese { $number }. Hier passen also nur { $count } Minen hin.
    }
coach-allows-more =
    { $count ->
        [one] Diese { $number } verträgt nur noch eine Mine. Hier passt also nur eine hin.
       *[other] Diese { $number } verträgt nur noch { $count } Minen. Hier passen also nur { $count } hin.
    }
coach-short =
    { $count ->
        [one] Diese { $number } braucht anderswo noch eine Mine.
       *[other] Diese { $number } braucht anderswo noch { $count } Minen.
    }
coach-counts-too =
    { $count ->
        [one] Auch diese { $number } berührt all diese Felder. Die Mine zählt also auch für sie.
       *[other] Auch diese { $number } berührt all diese Felder. Die { $count } Minen zählen also auch für sie.
    }
coach-rest-shared =
    { $count ->
        [one] Die { $first } hat ihre andere Mine in diesen Feldern, die auch die { $second } berührt.
       *[other] Die { $first } hat ihre anderen { $count } Minen in diesen Feldern, die auch die { $second } berührt.
    }
coach-gives-all = Von der { $first } bekommt diese { $second } alle Minen, die sie braucht.
coach-not-side-by-side = Nebeneinander können sie nicht liegen, sonst würde eine 1 beide berühren.
coach-at-the-ends = Also liegen die Minen an den beiden Enden, neben jeder 1 eine.
coach-middle-safe = Die 2 hat ihre beiden Minen, also ist das mittlere Feld sicher.
coach-rest-safe = Alles andere an den Einsen auch.
coach-other-side = Mit dieser 2 und 1 geht es von der anderen Seite genauso.
coach-ones-full = Jetzt hat jede 1 ihre Mine.
coach-no-room = Aber jetzt hat diese { $number } zu wenig Platz für ihre Minen. Das kann nicht stimmen!
coach-mines-to-find =
    { $count ->
        [one] Zählen wir. Von den { $total } Minen fehlt nur noch eine.
       *[other] Zählen wir. Von den { $total } Minen fehlen noch { $count }.
    }
coach-all-found = Zählen wir. Das sind schon alle Minen des Bretts.
coach-reduced =
    { $count ->
        [one] Zieh die Minen ab, die diese { $number } schon berührt: Dann fehlt ihr nur noch eine.
       *[other] Zieh die Minen ab, die diese { $number } schon berührt: Dann fehlen ihr nur noch { $count }.
    }
coach-drawn-mines = Gezeigte Minen stehen schon fest.

learn-bad-address = Die Adresse nennt unter „{ $name }“ etwas, das es nicht gibt.
learn-puzzles = Aufgaben
learn-puzzles-of = Aufgaben: { $pattern }
learn-rated = Dein Niveau
learn-about-rated = Finde ein sicheres Feld. Die Aufgaben passen zu deiner Wertung.
learn-rating = Wertung { $points }
learn-run = Marathon
learn-about-run = Jede Aufgabe ist schwerer als die vorige, bis du danebenliegst.
learn-best-run = Rekord { $solved }
learn-solved = Gelöst: { $solved }
learn-run-over = Lauf vorbei: { $solved } (Rekord { $best })
learn-new-run = Neuer Lauf
learn-mistakes = Deine Fehler
learn-about-mistakes = Patzer aus deinen Spielen kommen wieder, bis die Lösung sitzt.
learn-due = Fällig: { $count }
learn-none-due = Nichts ist fällig. Wenn du im Spiel patzt, kommt die Stelle hier als Aufgabe wieder.
learn-no-storage = Deine Spiele sind gerade nicht lesbar, weil der Browserspeicher nicht antwortet.
learn-missed-patterns = Muster, die du übersiehst
learn-your-losses = Deine Niederlagen
learn-too-few-games = Nach 20 beendeten Spielen siehst du hier, ob du seltener verlierst als früher.
learn-losing-less = Du verlierst seltener als früher.
learn-losing-as-much = Du verlierst so oft wie früher.
learn-losing-more = Du verlierst öfter als früher.
learn-losses-latest = Von den letzten { $games } Spielen hast du { $lost } verloren. Bei { $avoidable } davon gab es einen sicheren Zug.
learn-losses-earlier = Von den { $games } davor hast du { $lost } verloren. Bei { $avoidable } davon gab es einen sicheren Zug.
learn-how-rated = Woher kommt die Schwierigkeit einer Aufgabe?
learn-how-rated-text = Sie ist geschätzt, nicht an Menschen gemessen. Jedes Muster hat einen Grundwert, von 500 für eine volle Zahl bis 1.700 für eine Kette. Eine längere Erklärung erhöht ihn, mehr sichere Felder senken ihn. Deine Wertung wird nach Glicko-2 aus diesen Schätzungen berechnet und bleibt auf diesem Gerät.

learn-back = Reise und Aufgaben
learn-show-me = Zeig’s mir
learn-next = Weiter
learn-next-puzzle = Nächste Aufgabe
learn-back-to-play = Zurück zum Spiel
learn-goal-safe-tile = Öffne ein sicheres Feld.
learn-goal-puzzle = Öffne ein eindeutig sicheres Feld. Glückstreffer zählen nicht.
learn-goal-retry = Das ist der Moment vor deiner Niederlage. Öffne ein eindeutig sicheres Feld.
learn-slip-mistake = Hier hast du in einem Spiel einen Fehler gemacht. Das Brett ist gedreht oder gespiegelt.
learn-slip-guess = Hier hast du in einem Spiel unnötig geraten. Das Brett ist gedreht oder gespiegelt.
learn-slip-hesitation = Hier hast du in einem Spiel lange überlegt. Das Brett ist gedreht oder gespiegelt.
learn-right-safe = Richtig! Dieses Feld ist eindeutig sicher.
learn-wrong-mine = Nein, das ist eindeutig eine Mine.
learn-wrong-risky = Das wäre geraten, mit { $chance } Minenrisiko. Ein anderes Feld ist eindeutig sicher.
learn-no-replay = Die Züge dieses Spiels sind nicht auf diesem Gerät gespeichert.
learn-not-lost = Dieses Spiel wurde nicht verloren.
learn-was-forced = Es gab keinen sicheren Zug: Das war einfach Pech.
learn-no-solver = Der Solver ist nicht verfügbar, daher lässt sich diese Stellung nicht prüfen.

learn-progress-unread = Deine Reise und Wertung sind gerade nicht lesbar, weil der Speicher des Browsers nicht antwortet.
learn-progress-damaged = Der Stand deiner Reise und Wertung ist beschädigt und beginnt neu. Der Import eines Backups holt ihn zurück.
learn-progress-newer = Deine Reise und Wertung wurden von einer neueren Version gespeichert. Aktualisiere, um sie zu sehen.
learn-rating-up = Wertung { $points } (+{ $change })
learn-rating-down = Wertung { $points } (−{ $change })

today-no-best = Noch kein Rekord
today-best-time = Rekord: { $time } auf { $level }
today-paw-print = Ein Pfotenabdruck
today-continue = Weiterspielen
today-due =
    { $count ->
        [one] { $count } Aufgabe ist fällig
       *[other] { $count } Aufgaben sind fällig
    }
today-from-your-games = Aus deinen Spielen
today-puzzles = Aufgaben für dein Niveau
today-rating = Wertung { $points }
today-daily = Heute
today-daily-board = Tagesbrett
today-daily-deal = Tageskarten
today-solved = Gelöst
today-to-play = Start
today-screenshot = Screenshot lesen
today-screenshot-detail = Du steckst in einem Minesweeper fest? Sieh, was sicher ist und warum.
today-try-again = Noch mal
today-mistakes = Aus Fehlern lernen

analyse-width = Breite
analyse-height = Höhe
analyse-mines = Minen
analyse-unknown = unklar
analyse-how = Wähle ein Feld aus der Palette und drücke aufs Brett, oder tippe dort Ziffern ein. Jedes verdeckte Feld zeigt sein Minenrisiko in Prozent.
analyse-brush = Malen mit
analyse-explain = Feld erklären
analyse-undo = Rückgängig
analyse-redo = Wiederholen
analyse-paste-or-open = Stellung einfügen oder öffnen
analyse-play = Ab hier spielen
analyse-certain = Sichere Felder: { $safe }. Eindeutige Minen: { $mines }.
analyse-guess = Kein Feld ist sicher. Die beste Wahl ist das umrahmte, mit { $chance } Minenrisiko.
analyse-estimates = Diese Stellung ist zu groß für eine genaue Rechnung. Manche Risiken sind geschätzt.
analyse-numbers-clash = Unmöglich: Keine Minenverteilung passt zu allen umrahmten Zahlen.
analyse-total-clashes = Unmöglich mit der Minenzahl { $mines }: Diese Zahlen erlauben { $fewest } bis { $most }.
analyse-no-layout = Für diese Stellung ließen sich keine Minen legen. Sie braucht eine Mine und ein sicheres Feld.
analyse-no-game = Ein Spiel braucht ein Brett ab 5 × 5, ein offenes Feld und ein sicheres, das noch verdeckt ist.
analyse-rows = Tippe oder füge das Brett zeilenweise ein: 0 bis 8 für offene Felder, H oder # für verdeckte, F für Flaggen. Eine erste Zeile wie 5x3x2 nennt Breite, Höhe und Minenzahl.
analyse-use-text = Text übernehmen
analyse-open-file = .mine-Datei öffnen
analyse-unreadable = Der Browser konnte die Datei nicht lesen.
analyse-bad-link = Die Stellung in diesem Link ist nicht lesbar.
analyse-bad-empty = Es enthält keine Zeile aus Feldern, etwa 12#F.
analyse-bad-length = Das ist mehr als 1 MB. So groß ist keine Stellung.
analyse-bad-form = Nötig sind Größe, Minenzahl und Felder, durch Punkte getrennt.
analyse-bad-size = Eine Seitenlänge ist eine ganze Zahl von 1 bis 500.
analyse-bad-mines = Es gibt mehr Minen als Felder.
analyse-bad-total = 0 bis { $most }, oder leer, falls unbekannt.
analyse-bad-letter = „{ $letter }“ ist kein Feld. Verwende 0 bis 8, H oder # und F.
analyse-bad-row = Zeile { $line } hat die falsche Länge, denn das Brett hat die Breite { $width }.
analyse-bad-tiles = Die Zahl der Felder ist { $found }, die Größe verlangt aber { $wanted }.
analyse-mines-left = Minen übrig
analyse-bad-left = { $fewest } bis { $most }, oder leer, falls unbekannt.
analyse-levels = Mit leerem Brett beginnen
analyse-cut-edges = Schnittkanten
analyse-cut-top = Oben abgeschnitten
analyse-cut-right = Rechts abgeschnitten
analyse-cut-bottom = Unten abgeschnitten
analyse-cut-left = Links abgeschnitten
analyse-piece = Hinter einem gestrichelten Rand geht das Brett weiter. Die Minenzahl zählt daher nicht.
analyse-whole = Es ist das ganze Brett
analyse-show = Zeigen
analyse-uncertain = Für dieses Feld lässt sich nichts beweisen: Sein Minenrisiko ist { $chance }.
analyse-already-open = Dieses Feld ist schon offen. Wähle ein verdecktes.
analyse-last-position = Deine letzte Stellung
analyse-bad-binary = Diese Datei ist kein Text.
analyse-bad-cut = Nach den Feldern dürfen nur Schnittkanten folgen, etwa &cut=top,left.
analyse-bad-words = In Zeile { $line } stehen Wörter zwischen zwei Reihen. Füge nur ein Brett ein.
analyse-ask-sign = Wofür steht hier „{ $sign }“?
analyse-ask-blank = Wofür stehen hier die Lücken?
analyse-ask-heading = Ist Zeile { $line } die Größe des Bretts oder seine erste Reihe?
analyse-is-empty = Leere Felder
analyse-is-closed = Verdeckte Felder
analyse-is-nothing = Nur Abstand
analyse-is-size = Die Größe
analyse-is-row = Eine Reihe
analyse-screenshot = Screenshot
analyse-invitation = Du steckst fest? Füge einen Screenshot aus einem beliebigen Minesweeper ein. Er bleibt auf diesem Gerät.
analyse-reading = Das Bild wird gelesen …
analyse-not-a-picture = Diese Datei ist kein Bild. Verwende PNG, JPEG, WebP oder GIF.
analyse-picture-too-large = Das Bild hat mehr als 50 Megapixel. Schneide es auf das Brett zu.
analyse-picture-damaged = Der Browser konnte das Bild nicht öffnen. Vielleicht ist es beschädigt.
analyse-reader-not-loaded = Die Bilderkennung wurde nicht geladen. Prüfe die Verbindung und versuche es erneut.
analyse-reader-failed = Die Bilderkennung ist an diesem Bild gescheitert.
analyse-no-board = In diesem Bild wurde kein Brett gefunden.
analyse-no-board-in-frame = In diesem Rahmen wurde kein Brett gefunden.
analyse-frame-board = Brett einrahmen
analyse-frame-how = Ziehe von einer Ecke der Felder zur gegenüberliegenden.
analyse-frame-left = Links
analyse-frame-top = Oben
analyse-frame-right = Rechts
analyse-frame-bottom = Unten
analyse-read-frame = Rahmen lesen
analyse-check = Prüfe die Felder mit „?“ ({ $count }): Ist eines falsch erkannt, kann das Ergebnis falsch sein.
analyse-check-picture = Vergleiche die Felder mit dem Bild.
analyse-how-to-mend = Drücke ein Feld, um den Grund zu sehen. Wähle zum Korrigieren erst das richtige aus der Palette. Gleiche Felder ändern sich mit.
analyse-all-right = Sie stimmen
analyse-only-this = Nur dieses Feld
analyse-use-total =
    { $mines ->
        [one] Ganzes Brett, { $mines } Mine
       *[other] Ganzes Brett, { $mines } Minen
    }
analyse-picture = Bild
analyse-copy-picture = Bild kopieren
analyse-picture-copied = Bild und Link wurden kopiert.
analyse-total-may-help = Mit der Minenzahl findet sich vielleicht ein sicheres Feld.

cards-title = Paare finden
cards-board = Karten
cards-mode = Modus
cards-stages = Stufen
cards-relaxed = In Ruhe
cards-two-players = Zu zweit
cards-bad-mode = Den Modus „{ $text }“ gibt es nicht, daher spielst du „Stufen“. Die anderen heißen „relaxed“, „two-players“, „computer“, „daily“ und „little“.
cards-invitation =
    { $pairs ->
        [one] Finde { $pairs } Paar
       *[other] Finde die { $pairs } Paare
    }
cards-stages-rules = Du siehst alle Karten zwei Sekunden lang, dann läuft die Uhr.
cards-relaxed-rules = Dreh immer zwei Karten um, ohne Zeitlimit. Schaffst du Par, so wenige Züge wie ein perfektes Gedächtnis?
cards-two-players-rules = Spielt abwechselnd, ohne Zeitlimit. Wer ein Paar findet, darf nochmal. Wer mehr Paare hat, gewinnt.
cards-start = Start
cards-new-game = Neues Spiel
cards-loading = Die Tiere kommen …
cards-no-pictures = Die Tierbilder wurden nicht geladen. Prüfe deine Verbindung und versuch es noch einmal.
cards-stage = Stufe { $stage }
cards-turns =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
cards-player = Spieler { $player }
cards-seconds-left = Sekunden übrig
cards-ten-seconds = Noch 10 Sekunden
cards-face-down = verdeckt
cards-card = { $face }, Zeile { $row }, Spalte { $column }
cards-matched = { $animal }, gefunden
cards-remember = Merk dir die Karten!
cards-turn-two = Dreh zwei gleiche Karten um.
cards-pair = { $animal }: ein Paar! { $found } von { $pairs }.
cards-mismatch = { $animal }: kein Paar.
cards-stage-cleared = Stufe { $stage } geschafft!
cards-time-up =
    Die Zeit ist um.
    Du hast Stufe { $stage } erreicht.
cards-all-cleared =
    Gewonnen!
    Stufe 12 geschafft.
cards-cleared =
    { $turns ->
        [one] Alle Paare in { $turns } Zug gefunden.
       *[other] Alle Paare in { $turns } Zügen gefunden.
    }
cards-winner = { $player } gewinnt { $won } zu { $lost }.
cards-draw =
    { $pairs ->
        [one] Unentschieden: je { $pairs } Paar.
       *[other] Unentschieden: je { $pairs } Paare.
    }
cards-warming-up = Das war zum Aufwärmen. Merk dir am Anfang zwei oder drei Paare.
cards-good-start = Ein guter Anfang. Die Tiere lernen dich schon kennen.
cards-sharp = Scharfe Augen, flinke Finger!
cards-elephant = Um dieses Gedächtnis beneidet dich jeder Elefant.
cards-well-played = Gut gespielt. Noch eine Runde?
cards-to-play = { $player } ist dran.
cards-new-best-all = Neuer Rekord: alle 12 Stufen!
cards-new-best-stage = Neuer Rekord: Stufe { $stage }!
cards-new-best-turns =
    { $turns ->
        [one] Neuer Rekord: { $turns } Zug!
       *[other] Neuer Rekord: { $turns } Züge!
    }
cards-computer = Computer
cards-forgetful = Schusselig
cards-fair = Okay
cards-sharp-memory = Stark
cards-perfect = Perfekt
cards-size =
    { $pairs ->
        [one] { $pairs } Paar
       *[other] { $pairs } Paare
    }
cards-found =
    { $pairs ->
        [one] { $found } von { $pairs } Paar
       *[other] { $found } von { $pairs } Paaren
    }
cards-game = Karten: { $mode }
cards-game-with = Karten: { $mode }, { $detail }
cards-computer-strength = Computer ({ $strength })
cards-turns-and-par =
    { $turns ->
        [one] { $turns } Zug, Par { $par }
       *[other] { $turns } Züge, Par { $par }
    }
cards-every-stage = Alle 12 Stufen
cards-scores = { $first } ({ $ours }) – { $second } ({ $theirs })
cards-scores-with-head-start = { $first } ({ $ours }) – { $second } ({ $theirs }), mit Vorsprung
cards-bad-size = „{ $text }“ Paare gibt es nicht, daher sind es 12. Möglich sind 3, 6, 8, 12, 18 und 24.
cards-fixed-size = Stufen und Tageskarten haben immer 12 Paare.
cards-bad-date = Die Tageskarten brauchen ein gültiges Datum wie { $today }, und „{ $text }“ ist keines. Hier sind die von heute.
cards-future-daily = Die Karten vom { $date } sind noch nicht spielbar. Hier sind die von heute.
cards-computer-rules = Der Computer kennt nur Karten, die er gesehen hat. Wer ein Paar findet, darf nochmal.
cards-daily-rules = Alle bekommen dieselben 12 Paare, ohne Zeitlimit. Spiel jeden Tag, dann wächst deine Serie.
cards-daily-invitation = Die Karten vom { $date }
cards-small-game = Minispiel
cards-sizes = Größe
cards-change-size = Größe ändern
cards-strength = Gedächtnis des Gegners
cards-elsewhere = Dieses Spiel ist in einem anderen Tab offen. „Weiter“ holt es hierher.
cards-ended-elsewhere = Dieses Kartenspiel wurde in einem anderen Tab beendet.
cards-speech = Namen vorlesen
cards-voice-language = de
cards-matched-by = { $animal }, gefunden von { $player }
cards-not-found = { $animal }, nicht gefunden
cards-computer-turns = Der Computer dreht die Karte in Zeile { $row }, Spalte { $column } um.
cards-seat = Spieler: { $player }. Punkte: { $score }. Vorsprung: { $head }. Gewonnene Runden: { $won }.
cards-players = Spieler
cards-name = Name
cards-colour = Farbe
cards-animal = Tier
cards-red = Rot
cards-orange = Orange
cards-green = Grün
cards-blue = Blau
cards-purple = Lila
cards-pink = Rosa
cards-head-start = Vorsprung
cards-fewer-pairs = Ein Paar weniger
cards-more-pairs = Ein Paar mehr
cards-from-next-round = Ein neuer Vorsprung oder Gegner gilt ab der nächsten Runde.
cards-done = Fertig
cards-tally = Gewonnene Runden: { $first } zu { $second }.
cards-reset-tally = Auf null
cards-even-up = Ausgleichen
cards-next-head-start =
    { $pairs ->
        [one] { $name } startet mit { $pairs } Paar.
       *[other] { $name } startet mit { $pairs } Paaren.
    }
cards-stars =
    { $stars ->
        [one] { $stars } Stern von 3
       *[other] { $stars } Sterne von 3
    }
cards-par = Par ist { $par }.
cards-no-slips = Du hast nichts vergessen!
cards-look-back = Rückblick
cards-slip = Zug { $turn }: Die andere Karte „{ $animal }“ hattest du schon gesehen.
cards-slip-place = Sie lag in Zeile { $row }, Spalte { $column }.
cards-slip-number = { $number } von { $total }
cards-earlier = Früherer Zug
cards-later = Späterer Zug
cards-first-try = Erster Versuch: { $score }.
cards-undo-reset = Rückgängig
cards-tally-unread = Die gewonnenen Runden ließen sich nicht lesen.
cards-daily-found = { $date } · { $found }
cards-several = { $count } × { $animal }
cards-slip-partner = Zug { $turn }: Das Gegenstück zu „{ $face }“ hattest du schon gesehen.
cards-second-back = verdeckt, zweite Hälfte
cards-turned = { $face }

animal-bee = Biene
animal-butterfly = Schmetterling
animal-cat = Katze
animal-chicken = Huhn
animal-cow = Kuh
animal-crab = Krabbe
animal-crocodile = Krokodil
animal-dog = Hund
animal-duck = Ente
animal-elephant = Elefant
animal-fish = Fisch
animal-frog = Frosch
animal-giraffe = Giraffe
animal-ladybird = Marienkäfer
animal-lion = Löwe
animal-monkey = Affe
animal-octopus = Krake
animal-owl = Eule
animal-panda = Panda
animal-penguin = Pinguin
animal-pig = Schwein
animal-rabbit = Hase
animal-sheep = Schaf
animal-snail = Schnecke
animal-snake = Schlange
animal-turtle = Schildkröte
animal-whale = Wal

history-no-games = Noch keine Spiele
history-no-games-why = Jedes beendete Spiel landet hier, samt Replay. Du kannst auch Replays aus anderen Programmen auf diese Seite ziehen, sogar ganze Ordner oder ZIP-Dateien.
history-play = Minesweeper spielen
history-statistics = Statistik
history-category = Level und Modus
history-only-practice = Übungsspiele zählen nicht. Beende ein neues Brett ohne Hilfe, dann beginnt deine Statistik.
history-games = Spiele
history-wins = Siege
history-win-rate = Siegquote
history-streak = Serie
history-longest-streak = Beste Serie
history-best = Rekord
history-best-games = Beste Spiele
history-progress = Fortschritt
history-chart = Von { $first } am { $first-date } bis { $last } am { $last-date }
history-daily-streak =
    { $days ->
        [one] Tagesserie: { $days } Tag
       *[other] Tagesserie: { $days } Tage
    }
history-no-guess = Ohne Raten
history-board =
    { $mines ->
        [one] { $width } × { $height }, { $mines } Mine
       *[other] { $width } × { $height }, { $mines } Minen
    }
history-imported = Importiert
history-all-games = Alle Spiele
history-too-wide-for-mbf = Dieses Brett ist zu groß für MBF, das höchstens 255 Felder je Seite erlaubt. „Brett teilen“ speichert es ganz.
history-no-such-game = Dieses Spiel ist nicht im Verlauf dieses Browsers.
history-game-damaged = Der Eintrag dieses Spiels ist beschädigt. Er wurde beiseitegelegt, nicht gelöscht.
history-game-newer = Dieses Spiel stammt aus einer neueren Version von Flip & Flag. Zum Öffnen brauchst du das Update.
history-some-damaged =
    { $count ->
        [one] { $count } beschädigter Eintrag wurde beiseitegelegt. Nichts wurde gelöscht, und Backups enthalten ihn.
       *[other] { $count } beschädigte Einträge wurden beiseitegelegt. Nichts wurde gelöscht, und Backups enthalten sie.
    }
history-some-newer =
    { $count ->
        [one] { $count } Eintrag aus einer neueren Version wurde bis zum Update beiseitegelegt.
       *[other] { $count } Einträge aus einer neueren Version wurden bis zum Update beiseitegelegt.
    }
history-delete = Löschen
history-delete-all = Alle löschen
history-delete-one-title = Dieses Spiel löschen?
history-delete-all-title = Den ganzen Verlauf löschen?
history-delete-why =
    { $count ->
        [one] Das entfernt { $count } Spiel endgültig aus Verlauf und Statistik. Laufende Spiele und Einstellungen bleiben.
       *[other] Das entfernt { $count } Spiele endgültig aus Verlauf und Statistik. Laufende Spiele und Einstellungen bleiben.
    }
history-deleting = Wird gelöscht …
history-deleted =
    { $count ->
        [one] { $count } Spiel gelöscht.
       *[other] { $count } Spiele gelöscht.
    }
history-not-deleted = Der Browserspeicher ist gesperrt, daher wurde nichts gelöscht.
history-your-data = Deine Daten
history-data-why = Alles bleibt in diesem Browser. Ein Backup bringt Verlauf, laufende Spiele und Einstellungen in einen anderen.
history-export-backup = Backup exportieren
history-export-csv = CSV exportieren
history-exporting = Backup wird erstellt …
history-exported = Gespeichert als { $file }.
history-too-much = Das Backup wäre größer als das Limit von 1 GiB. Lösche zuerst ein paar sehr große Spiele.
history-not-exported = Der Browser konnte nicht seinen ganzen Speicher lesen, daher wurde kein Backup erstellt.
history-may-be-cleared = Der Browser kann diese Daten löschen, wenn der Platz knapp wird.
history-keep = Dauerhaft speichern lassen
history-kept = Der Browser hat zugesagt, diese Daten zu behalten.
history-not-kept = Der Browser hat abgelehnt, sicher ist also nur ein Backup. Mach auch eins, bevor du die App installierst: Auf iPhone und iPad startet sie leer.
history-import = Importieren
history-drop-here = Replays, Ordner, ZIP-Datei, Brett oder Backup hier ablegen
history-importing = Wird importiert …
history-merged =
    { $games ->
        [one] Backup importiert: { $games } Spiel neu im Verlauf, { $saves } laufend.
       *[other] Backup importiert: { $games } Spiele neu im Verlauf, { $saves } laufend.
    }
history-nothing-new = Alles aus diesem Backup ist schon hier.
history-not-imported = Nichts wurde importiert.
history-one-at-a-time = Warte, bis der laufende Vorgang fertig ist, oder brich ihn ab.
history-unreadable-file = Der Browser konnte die Datei nicht lesen.
history-no-room = Der Browserspeicher ist voll oder gesperrt.
history-no-reader = Das Importmodul wurde nicht geladen oder ist ausgefallen.
history-backup-newer = Das Backup stammt aus einer neueren Version von Flip & Flag. Mach zuerst das Update.
history-backup-damaged = Das Backup ist beschädigt, siehe Zeile { $line }.
history-empty = Die Datei ist leer.
history-too-large = Die Datei ist zu groß: Erlaubt sind { $mib } MiB für ein Replay oder Brett und { $gib } GiB für ein Backup.
history-foreign = Die Datei ist kein Backup, Replay (AVF, EVF, RMV, MVF, RAWVF) oder Brett (MBF, Textzeilen, Link).
history-cut = Die { $format }-Datei ist unvollständig.
history-damaged = Die { $format }-Datei ist beschädigt.
history-version = Diese Version von { $format } wird nicht unterstützt.
history-wrong-number = Eine Zahl in Zeile { $line } passt nicht zu den Minen ringsum. Vielleicht ist das eine Stellung und kein Brett.
history-wrong-size = Die Zeilen passen nicht zur Größe oder Minenzahl in Zeile { $line }.
history-no-auto-flags = Replays mit automatischen Flaggen werden nicht unterstützt.
history-no-open-on-press = Replays, in denen Felder schon beim Drücken aufgehen, werden nicht unterstützt.
history-no-cheats = Replays mit Cheats oder Extraleben werden nicht unterstützt.
history-no-board-change = Replays, in denen Minen im Spiel wandern, werden nicht unterstützt.
history-no-recursion = Replays mit rekursiven Chords oder Flaggen werden nicht unterstützt.
history-no-extra-events = Replays mit den Brett- oder Metrik-Ereignissen von EVF werden nicht unterstützt.
history-board-size = Das Brett misst { $width } × { $height }, erlaubt sind aber { $least } bis { $most } je Seite.
history-mine-count = Das Brett braucht mindestens eine Mine und ein sicheres Feld.
history-ragged-row = Zeile { $line } ist nicht so lang wie die anderen.
history-bad-line = Zeile { $line } ist unverständlich.
history-bad-link = Der Brett-Link ist unvollständig oder beschädigt.
history-no-play = Im Replay wird kein Feld geöffnet.
history-crashed = Die Datei ist so beschädigt, dass das Importmodul ausgefallen ist.
history-backup-cut = Die Backup-Datei ist unvollständig.
history-won = Gewonnen { $time }
history-lost = Verloren { $time }
history-dropped = Abgebrochen { $time }
history-daily = Tagesbrett { $date }
history-in-progress = Laufende Spiele
history-continue = Weiter
history-give-up = Aufgeben
history-give-up-title = Dieses Spiel aufgeben?
history-give-up-why = Es endet für immer. Ein begonnenes Spiel zählt als gespielt und nicht gewonnen.
history-in-other-tab = Dieses Spiel ist in einem anderen Tab offen.
history-cleared-share = { $share } gelöst · { $time }
history-replaced = Ersetzt
history-show-all = Alle { $count } zeigen
history-not-read = Der Browserspeicher ist gerade nicht lesbar. Nichts wurde gelöscht. Läuft in einem anderen Tab eine neuere Version, lade diesen neu.
history-cancelled = Abgebrochen. Nichts wurde geändert.
history-empty-when-installed = Spiele aus dem Browser fehlen vielleicht in der installierten App. Exportiere dort ein Backup und importiere es hier.
history-add-folder = Replay-Ordner hinzufügen
history-your-files = Deine Dateien
history-added =
    { $count ->
        [one] { $count } Spiel hinzugefügt.
       *[other] { $count } Spiele hinzugefügt.
    }
history-known =
    { $count ->
        [one] { $count } Spiel war schon hier.
       *[other] { $count } Spiele waren schon hier.
    }
history-refused =
    { $count ->
        [one] { $count } Datei wurde abgelehnt.
       *[other] { $count } Dateien wurden abgelehnt.
    }
history-cancelled-midway = Der Rest wurde abgebrochen. Importiere dieselben Dateien noch einmal, um ihn nachzuholen.
history-no-files = Darin sind keine Dateien.
history-play-board = Dieses Brett spielen
history-too-many-files =
    { $most ->
        [one] Zu viele Dateien: Erlaubt ist { $most } Datei auf einmal.
       *[other] Zu viele Dateien: Erlaubt sind { $most } Dateien auf einmal.
    }
history-too-many-bytes = Die Dateien sind zusammen zu groß: Erlaubt sind entpackt { $gib } GiB.
history-zip-damaged = Die ZIP-Datei ist beschädigt oder unvollständig.
history-zip-encrypted = Die Datei braucht ein Passwort. Entpacke zuerst die ZIP-Datei.
history-zip-unsupported = Das Packverfahren der ZIP-Datei wird nicht unterstützt. Entpacke sie zuerst.
history-nested = ZIP-Dateien, Replay-Sammlungen und Backups in einer ZIP-Datei sind nicht lesbar. Entpacke sie zuerst.
history-which-names = Welche Namen sind deine?
history-names-why = Spiele unter deinen Namen bekommen eine eigene Statistik, und aus ihren Fehlern werden Aufgaben.
history-merge = Mit den hier gespielten Spielen zusammenzählen
history-no-name = Ohne Namen
history-game-count =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
history-both = { $first } · { $second }
history-classic = Klassisch
history-grade = Logik { $grade }
history-safe-first = Erstes Feld nur sicher
history-named = { $name } { $value }
history-filter = Filter
history-clear-filter = Filter leeren
history-level = Level
history-rules = Regeln
history-result = Ergebnis
history-player = Spieler
history-flags = Flaggen
history-from = Von
history-to = Bis
history-sort-by = Sortieren nach
history-order = Reihenfolge
history-date = Datum
history-all = Alle
history-me = Ich
history-played-here = Hier gespielt
history-only-finished = Beendet
history-only-won = Gewonnen
history-only-lost = Verloren
history-only-unfinished = Abgebrochen
history-ascending = Aufsteigend
history-descending = Absteigend
history-with-flags = Mit Flaggen
history-no-flags = Ohne Flaggen
history-no-match = Keine passenden Spiele
history-bad-parameter = Die Adresse enthält einen unverständlichen Wert, der ignoriert wird: { $name }=„{ $value }“.
history-none-counts = Keines der gefilterten Spiele zählt für die Statistik.
history-more-bests = Rekorde mit und ohne Flaggen
history-time-against-bbbv = Zeit und 3BV
history-bbbv-tick = 3BV { $value }
history-scatter = Zeiten von { $least-time } bis { $most-time }, auf Brettern mit einem 3BV von { $least-bbbv } bis { $most-bbbv }
history-scatter-why = Je tiefer ein Punkt, desto schneller das Spiel. Je weiter rechts, desto mehr gab es zu öffnen.
history-chart-of-wins = Jeder Punkt ist ein Sieg.
history-chart-of-losses = Jeder Punkt ist eine Niederlage.
history-chart-of-unfinished = Jeder Punkt ist ein abgebrochenes Spiel.
history-too-few-to-chart = Ein Diagramm erscheint, sobald zwei Spiele diesen Wert haben.
history-export-as = { $format } exportieren
history-export-zip = Als ZIP exportieren
history-preparing-zip = ZIP-Datei wird erstellt …
history-preparing-csv = CSV-Datei wird erstellt …
history-csv-incomplete = Manche Kennzahlen werden noch berechnet, ihre Zellen sind daher leer. Exportiere danach noch einmal.
history-no-writer = Das ZIP-Modul wurde nicht geladen oder ist ausgefallen.
history-too-wide-for-evf = Dieses Brett ist zu groß für EVF, das höchstens 255 Felder je Seite erlaubt. Mit RAWVF geht es.
history-too-long-to-export = Dieses Spiel ist zu lang für das Format.
history-too-long-for-link = Dieses Spiel ist zu groß für einen Link. Exportiere es als Datei.
history-share-replay = Replay teilen
history-share-board = Brett teilen
history-add-to-history = In meinen Verlauf
history-from-link = Aus einem Link
history-link-newer = Dieser Replay-Link stammt aus einer neueren Version von Flip & Flag. Zum Öffnen brauchst du das Update.
history-link-damaged = Dieser Replay-Link ist unvollständig oder beschädigt.
history-card-streak =
    { $days ->
        [one] Kartenserie: { $days } Tag
       *[other] Kartenserie: { $days } Tage
    }
history-rolling-mean =
    { $count ->
        [one] Die Linie zeigt den Schnitt aus { $count } Spiel, dem letzten.
       *[other] Die Linie zeigt den Schnitt der letzten { $count } Spiele.
    }
history-sampled =
    { $total ->
        [one] Die Punkte zeigen { $shown } von { $total } Spiel.
       *[other] Die Punkte zeigen { $shown } von { $total } Spielen.
    }
history-show-unfinished =
    { $count ->
        [one] { $count } abgebrochenes Spiel zeigen
       *[other] { $count } abgebrochene Spiele zeigen
    }
history-measuring =
    { $count ->
        [one] Kennzahlen für { $count } weiteres Spiel werden berechnet …
       *[other] Kennzahlen für { $count } weitere Spiele werden berechnet …
    }
history-zip-why =
    { $count ->
        [one] Die ZIP-Datei enthält { $count } Minesweeper-Spiel aus dieser Liste, als Replay für andere Programme.
       *[other] Die ZIP-Datei enthält die { $count } Minesweeper-Spiele dieser Liste, als Replays für andere Programme.
    }
history-left-out =
    { $count ->
        [one] { $count } Spiel fehlt, weil es beschädigt oder zu groß für das Format ist.
       *[other] { $count } Spiele fehlen, weil sie beschädigt oder zu groß für das Format sind.
    }
history-too-many-for-zip =
    { $most ->
        [one] Eine ZIP-Datei fasst höchstens { $most } Spiel. Grenze die Liste mit dem Filter ein.
       *[other] Eine ZIP-Datei fasst höchstens { $most } Spiele. Grenze die Liste mit dem Filter ein.
    }
history-explain = Was sie bedeuten:
history-game-tick = Spiel { $number }
history-bad-game-id = Die Spiel-ID ist unvollständig oder beschädigt, oder sie wurde vor dem ersten Zug kopiert.
history-corrected = Anhand der Dateien korrigiert (Modus oder Datum): { $count }.
history-csv-unmeasured = Spiele, deren Kennzahlen sich nicht berechnen ließen: { $count }. Einige ihrer Zellen sind leer.
history-backup-imported = Backup importiert.
history-moved-on =
    { $count ->
        [one] { $count } Spiel wurde aktualisiert.
       *[other] { $count } Spiele wurden aktualisiert.
    }
history-parted-ways =
    { $count ->
        [one] { $count } Spiel wurde an zwei Orten verschieden fortgesetzt. Beide Fassungen bleiben, die spätere als Übung.
       *[other] { $count } Spiele wurden an zwei Orten verschieden fortgesetzt. Beide Fassungen bleiben, die spätere als Übung.
    }
history-progress-moved-on = Dein Fortschritt wurde aktualisiert.
history-stopped-midway = Der Import wurde vorzeitig beendet.
history-send = An anderes Gerät senden
history-saved-to-send = Gespeichert als { $file }. Importiere die Datei auf dem anderen Gerät.
history-sent = Geteilt. Importiere die Datei auf dem anderen Gerät.
history-backup-due = Deine letzten Spiele liegen nur in diesem Browser, der sie löschen könnte.
history-make-backup = Backup erstellen
history-today = Heute
history-yesterday = Gestern
history-from-to = { $from }–{ $to }
history-skip-list = Liste überspringen
history-rating-moved = Deine Wertung ging von { $from } auf { $to }, weil auch die Aufgaben im Backup zählen.
history-win-count =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }

viewer-play = Abspielen
viewer-to-start = Zum Anfang
viewer-previous = Voriger Zug
viewer-next = Nächster Zug
viewer-to-end = Zum Ende
viewer-speed = Tempo
viewer-times = { $speed }×
viewer-timeline = Zeitleiste
viewer-seconds = { $seconds } s
viewer-move-of = Zug { $number } von { $total }
viewer-won = Gewonnen
viewer-lost = Verloren
viewer-unfinished = Abgebrochen
viewer-step-back = Spiel das Replay ab oder geh es Zug für Zug durch, um zu sehen, was jeweils sicher war.
viewer-opens = Öffnet das Feld im Kreis nach { $wait }.
viewer-given = Das erste Feld wird automatisch geöffnet.
viewer-chords = Chord auf dem Feld im Kreis nach { $wait }.
viewer-flags = Flagge auf das Feld im Kreis nach { $wait }.
viewer-questions = Fragezeichen auf das Feld im Kreis nach { $wait }.
viewer-clears = Entfernt die Markierung im Kreis nach { $wait }.
viewer-place = Zeile { $row }, Spalte { $column }.
viewer-some-safe =
    { $count ->
        [one] { $count } Feld war eindeutig sicher.
       *[other] { $count } Felder waren eindeutig sicher.
    }
viewer-none-safe = Kein Feld war eindeutig sicher.
viewer-sealed = Der Rest des Bretts konnte hier nicht helfen.
viewer-none-found = Der Solver fand kein sicheres Feld, kann aber eines übersehen haben.
viewer-risk = Das Minenrisiko lag bei { $chance }.
viewer-rough-risk = Das riskanteste geöffnete Feld hatte etwa { $chance } Minenrisiko.
viewer-proven = Bewiesen
viewer-forced-guess = Raten nötig
viewer-needless-guess = Unnötig geraten
viewer-mistake = Fehler
viewer-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
viewer-reviewing = Züge werden geprüft … { $share }
viewer-no-review = Der Solver wurde nicht geladen oder ist ausgefallen, daher fehlt die Auswertung. Abspielen geht trotzdem.
viewer-take-over = Übernehmen
viewer-explain = Erklären
viewer-hide-explanation = Schließen
viewer-to-first-error = Erster Fehler
viewer-heat-map = Heatmap
viewer-heat-map-about = Je größer das Leuchten auf einem Feld, desto länger dauerten die Züge dort.
viewer-move-number = Zug { $number }
viewer-show-more = Mehr zeigen
viewer-luck = Glück und Können
viewer-guesses =
    { $count ->
        [one] { $count } Ratezug
       *[other] { $count } Ratezüge
    }
viewer-no-guesses = In diesem Spiel wurde kein Ratezug gefunden.
viewer-survived = Glück: Du hast Ratezüge überstanden, die in { $chance } der Fälle gut gehen.
viewer-lost-to-guess = Der entscheidende Ratezug hatte ein Risiko von { $chance }.
viewer-lost-by-rule = Bei „Ohne Zufall“ verliert unnötiges Raten immer.
viewer-accuracy = Genauigkeit: Deine Ratezüge hatten im Schnitt { $share } der Chance des besten Zugs.
viewer-spared-guesses =
    { $count ->
        [one] „Ohne Zufall“ hat { $count } erzwungenen Ratezug entschärft, er war also ohne Risiko.
       *[other] „Ohne Zufall“ hat { $count } erzwungene Ratezüge entschärft, sie waren also ohne Risiko.
    }
viewer-spared = Durch „Ohne Zufall“ entschärft.
viewer-risk-of = { $chance } Risiko
viewer-was-best = Das war die beste Wahl.
viewer-best-guess = Die beste Wahl (mit Stern) hatte ein Risiko von { $chance }.
viewer-given-up = Die Siegchance fiel von { $best } auf { $played }.
viewer-time-spent = Wo die Zeit blieb
viewer-thinking = Denken
viewer-travel = Wege
viewer-waste = Leerlauf
viewer-thinking-by-pattern = Denkzeit nach Muster
viewer-unproved = Nicht bewiesen
viewer-other-moves = Andere Züge
viewer-time-method = Das ist eine Schätzung. „Wege“ ist die Zeit, um jedes Feld zu erreichen und anzuklicken, im Tempo der schnelleren Züge des Spiels. „Leerlauf“ ist diese Zeit für Leerklicks, der Rest ist Denken.
viewer-drill = Üben: { $pattern }
viewer-slowest = Langsamste Stellen
viewer-slowest-about = Von Leerklicks unterbrochene Denkzeit zählt zum Zug danach.
viewer-up-to = bis zu { $time }
viewer-wasted-clicks = Leerklicks
viewer-wasted-click = Leerklick
viewer-clicks =
    { $count ->
        [one] { $count } Klick
       *[other] { $count } Klicks
    }
viewer-wasted-about = Ein Leerklick öffnet nichts und setzt auch nicht die erste Flagge auf eine Mine.
viewer-wasted-open = Öffnen
viewer-wasted-chord = Chord
viewer-wasted-flag = Flagge
viewer-wasted-mark = Markierung geändert
viewer-habits = Was dich bremst
viewer-pattern-cost = Das Muster „{ $pattern }“ kostet dich { $cost } pro Spiel.
viewer-waste-cost = Leerklicks kosten dich { $cost } pro Spiel.
viewer-watch = { $time } ansehen
viewer-no-habits = Weder Muster noch Leerklicks kosten dich merklich Zeit.
viewer-timing-games = Deine letzten Spiele werden ausgewertet … { $done } von { $total }
viewer-habits-failed = Deine Spiele ließen sich nicht lesen oder auswerten. Lade die Seite neu, um es noch einmal zu versuchen.
viewer-habits-method =
    { $count ->
        [one] Geschätzt aus { $count } Spiel, deinem letzten mindestens halb gelösten. Ein Muster kostet die Zeit, die du davor länger überlegst als vor einem Zug, für den eine Zahl reicht.
       *[other] Geschätzt aus deinen letzten { $count } mindestens halb gelösten Spielen. Ein Muster kostet die Zeit, die du davor länger überlegst als vor einem Zug, für den eine Zahl reicht.
    }
viewer-after-last-move = Nach dem letzten Zug

sitting-title = Diese Sitzung
sitting-games = Spiele
sitting-wins = Siege
sitting-fastest = Bestzeit
sitting-record = Dein Rekord
sitting-recent = Letzte Siege
sitting-ahead = { $seconds } s vor deinem Rekord
sitting-behind = { $seconds } s hinter deinem Rekord
sitting-level = Gleichauf mit deinem Rekord

decks-alphabet = A:a B:b C:c D:d E:e F:f G:g H:h I:i J:j K:k L:l M:m N:n O:o P:p Q:q R:r S:s T:t U:u V:v W:w X:x Y:y Z:z Ä:ä Ö:ö Ü:ü
decks-fixed = Stufen und Tageskarten werden immer mit den Tieren gespielt.
decks-unknown = Das Set „{ $text }“ gibt es nicht, daher spielst du mit den Tieren. Die anderen heißen „letters“, „numbers“, „sums“ und „names“.
decks-missing = Dieses Set ist nicht auf diesem Gerät, daher spielst du mit den Tieren.
decks-too-small = Für diese Größe hat das Set zu wenige Paare.
decks-title = Sets
decks-animals = Tiere
decks-letters = Buchstaben
decks-numbers = Zahlen
decks-sums = Rechnen
decks-names = Tiernamen
decks-own = Mein Set
decks-game = { $game } ({ $deck })
decks-new = Neues Set
decks-open-file = Datei öffnen
decks-edit = { $name } bearbeiten
decks-share = { $name } teilen
decks-words = Wörter
decks-words-how = Ein Paar pro Zeile. Du kannst aus einer Tabelle einfügen.
decks-words-example = Hund - dog
decks-heading = Überschrift: { $text }
decks-left-out = Zeile { $line } hat kein Paar und wird ausgelassen: { $text }
decks-more-columns = Nur die ersten zwei Spalten werden verwendet.
decks-photos = Fotos
decks-photos-how = Jedes Foto ist ein Paar. Die Fotos bleiben auf diesem Gerät.
decks-photo = Foto { $number }
decks-photo-name = Beschriftung { $number }
decks-adding = Foto { $number } von { $total } wird hinzugefügt …
decks-crop = { $name } zuschneiden
decks-crop-how = Zieh das Foto oder nimm die Pfeiltasten.
decks-zoom = Zoom
decks-remove = { $name } entfernen
decks-with-names = Foto und Beschriftung bilden ein Paar
decks-two-backs = Zwei verschiedene Rückseiten
decks-first-voice = Stimme der ersten Hälfte
decks-second-voice = Stimme der zweiten Hälfte
decks-own-voice = Sprache des Spiels
decks-save = Speichern
decks-back = Zurück
decks-delete-why = Dieses Set endgültig löschen? Beendete Spiele bleiben, und ein laufendes behält seine Karten.
decks-too-few = Ein Set braucht mindestens 3 Paare. Füge Wörter oder Fotos hinzu.
decks-too-many = Zu viele Paare: { $count }. Die Grenze liegt bei { $most }.
decks-too-long = Eine Karte in Zeile { $line } ist zu lang. Die Grenze liegt bei 200 Zeichen.
decks-list-too-large = Die Liste ist zu groß. Die Grenze liegt bei 1 MB.
decks-of-file = { $file }: { $fault }
decks-not-a-picture = Der Browser kann das nicht als Bild öffnen. JPEG und PNG gehen immer.
decks-picture-too-large = Das Bild hat mehr als die erlaubten 50 Megapixel.
decks-no-room = Der Browserspeicher ist voll oder gesperrt, daher wurden diese Fotos nicht gespeichert: { $names }. Der Rest bleibt erhalten.
decks-set-aside = Ein beschädigtes oder neueres Set wurde beiseitegelegt. Nichts wurde gelöscht.
decks-bad-link = Der Link zum Set ist abgeschnitten oder beschädigt. Bitte noch einmal darum oder um die Datei.
decks-newer = Das Set stammt aus einer neueren Version von Flip & Flag. Aktualisiere zuerst.
decks-bad-file = Die Datei ist abgeschnitten oder beschädigt.
decks-foreign-file = Das ist weder ein Set noch eine Wortliste. Speichere eine Tabelle als CSV oder kopiere die Zellen.
decks-file-too-large = Die Datei ist größer als die erlaubten 100 MB.
decks-qr = QR-Code des Links
decks-long-link = Der Link ist lang, und manche Chats kürzen ihn. Die Datei kommt immer ganz an.
decks-file-how = Dieses Set wird als Datei weitergegeben. Zum Hinzufügen „Sets“ und dann „Datei öffnen“ drücken.
decks-share-link = Link teilen
decks-share-file = Datei teilen

little-leave = Zum Beenden halten
little-again = Noch einmal
little-album = Stickeralbum: { $count } von { $total }
little-won = Alle gefunden!
little-fixed = Das Minispiel nutzt immer die Tiere und beginnt mit zwei Paaren.

challenge-title = Herausfordern
challenge-tag = Duell
challenge-send-back = Antworten
challenge-you = Du
challenge-friend = Jemand
challenge-replay = Replay
challenge-from = { $name } fordert dich heraus
challenge-race-replay = Tritt gegen dieses Replay an
challenge-played = Du hast diese Runde gespielt
challenge-daily = Täglich vom { $date }
challenge-to-beat = Zu schlagen: { $result }
challenge-own-result = Dein Ergebnis: { $result }
challenge-needs-guess = Auf diesem Brett muss man raten.
challenge-needs-no-guess = Dieses Brett ist mit Logik allein lösbar.
challenge-own-deals = Ihr bekommt verschiedene Karten und dieselbe Zeit.
challenge-lost-at = Mine bei { $percent }
challenge-with-hints = mit Tipps
challenge-second-try = zweiter Versuch
challenge-first-stands = Dein erstes Ergebnis gilt.
challenge-you-win = Die Runde geht an dich
challenge-rival-wins = { $name } gewinnt die Runde
challenge-draw = Die Runde endet unentschieden
challenge-tally = Du { $own } : { $rival } { $name }
challenge-results = Ergebnisse
challenge-last-round = Letzte Runde
challenge-no-lead-change = Die Führung hat nie gewechselt
challenge-lead-changes =
    { $count ->
        [one] Die Führung hat { $count }-mal gewechselt
       *[other] Die Führung hat { $count }-mal gewechselt
    }
challenge-ahead = Vorn
challenge-behind = Hinten
challenge-level = Gleichauf
challenge-ahead-by = { $gap } vorn
challenge-behind-by = { $gap } hinten
challenge-set-the-pace = Spiel dieses Brett und schick es dann zurück.
challenge-reply-about = Spiele ein neues Brett, dann enthält ein Link diese Runde und die nächste.
challenge-play-new = Neues Brett spielen
challenge-next-round = Zur nächsten Runde
challenge-only-result = Nur das Ergebnis senden
challenge-about = Wer diesen Link öffnet, kann gegen dich antreten oder nach dem eigenen Spiel dein Ergebnis sehen.
challenge-name = Dein Name (freiwillig)
challenge-share-link = Link teilen
challenge-link = Link
challenge-qr = QR-Code des Links
challenge-too-large = Dieses Brett ist zu groß für einen Duell-Link. Höchstzahl der Felder: { $tiles }.
challenge-damaged = Dieser Duell-Link wurde gekürzt oder verändert. Lass ihn dir noch einmal schicken.
challenge-newer = Dieses Duell stammt aus einer neueren Version. Aktualisiere die App und öffne den Link erneut.
challenge-unknown = Diese Adresse gehört zu einem Duell, das hier nicht gespeichert ist. Auf einem anderen Gerät geht nur der Link aus „Herausfordern“.
challenge-rivalries = Duelle
challenge-not-read = Deine Duelle konnten nicht gelesen werden.
challenge-your-turn = Du bist dran
challenge-their-turn = Warten auf Antwort
challenge-race-offer = Versuch dieses Brett, bevor du zusiehst.
challenge-race-it = Erst antreten
challenge-deal-too-large = Diese Karten passen nicht in einen Duell-Link: Er fasst keine Fotos und nur kurze Texte.

journey-map = Kapitel
journey-chapter = Kapitel { $number }
journey-chapter-named = Kapitel { $number }: { $title }
journey-board = Brett { $number }
journey-locked = Brett { $number }, noch nicht erreicht
journey-stars = Sterne: { $stars } von { $whole }
journey-start-here = Vom ersten Feld bis zum Sieg auf Schwer.
journey-boards-done = Bretter geschafft: { $done } von { $whole }
journey-title = Deine Reise
journey-start = Reise beginnen
journey-play-board = Brett { $number } spielen
journey-real-game = Ein echtes Spiel: { $level }
journey-end = Das ist das Ende der Reise. Du bist bereit für echte Spiele!
journey-weak = Ein Muster kostet dich immer wieder Spiele: { $pattern }
journey-practise = Seine Bretter spielen
journey-test-out = Kannst du schon? Mach den Test
journey-test = Gewinne dieses Brett ohne Fehler und ohne Tipp, und das ganze Kapitel gehört dir.
journey-test-missed = Für das Kapitel gewinne die anderen Bretter, oder dieses ohne Fehler und Tipp.
journey-prize = Schaffe das Kapitel und gewinne diese Karte
journey-prize-won = Deine Karte: { $animal }.
journey-chapter-done = Damit ist das Kapitel geschafft.
journey-won = Gewonnen!
journey-all-open = Alle sicheren Felder sind offen.
journey-next-board = Nächstes Brett
journey-next-chapter = Nächstes Kapitel
journey-start-again = Neu beginnen
journey-why = Warum?
journey-got-it = Verstanden
journey-mistake = Eine Mine! Sie kostet einen Stern, der Zug wird zurückgenommen.
journey-taken-back = Eine Mine! Der Zug wird zurückgenommen.
journey-risky = Du musstest raten, aber das umrandete Feld war dafür viel sicherer.
journey-spared = Gut geraten, aber Pech gehabt, also habe ich die Mine verlegt. Im echten Spiel verliert man auch so manchmal.
journey-flag-mode-on = Schalte vorher „Flaggen“ aus.
journey-something-new = Auf diesem Brett gibt es etwas Neues. Spiel los, ich zeige es dir, wenn du es brauchst.
journey-spoken = { $tile }.
journey-dense = Dichte Bretter
journey-about-dense = Kleine Bretter, auf denen fast jeder Zug Nachdenken braucht. Keines verlangt Raten.
journey-no-dense = Es konnte kein Brett erzeugt werden.
journey-name-steps = Erste Schritte
journey-name-chords = Eine Abkürzung
journey-name-sharing = Eine Mine teilen
journey-name-walls = An der Wand entlang
journey-name-disguises = Verkleidet
journey-name-corners = Um die Ecke
journey-name-counting = Minen zählen
journey-name-medium = Auf zu Mittel
journey-name-hard = Auf zu Schwer
journey-name-guessing = Gut geraten
journey-tip-steps = Setze Flaggen auf sichere Minen. Öffne dann die übrigen Felder um jede Zahl, die alle ihre Minen hat.
journey-tip-chords = Hat eine Zahl alle ihre Flaggen, drücke auf sie, um ihre übrigen Felder auf einmal zu öffnen.
journey-tip-sharing = Hilft keine Zahl allein, suche zwei, die sich dieselbe Mine teilen müssen.
journey-tip-walls = Suche an jeder Wand aus geschlossenen Feldern eine 2 neben einer 1.
journey-tip-disguises = Ziehe bekannte Minen von jeder Zahl ab. Übrig bleibt oft ein Muster, das du kennst.
journey-tip-corners = Reichen zwei Zahlen nicht, nimm eine dritte dazu. Schau, wo eine Wand um die Ecke biegt.
journey-tip-counting = Gegen Ende ist die Zahl der übrigen Minen ein weiterer Hinweis. Markiere jede Mine, damit sie stimmt.
journey-tip-medium = Größere Bretter, dieselben Ideen. Hängst du fest? Mach woanders weiter und komm zurück.
journey-tip-hard = Lass dir Zeit: Hier läuft keine Uhr, und es gibt immer ein sicheres Feld.
journey-tip-guessing = Diese Bretter verlangen Raten, wie echte auch. Öffne zuerst jedes sichere Feld.
journey-goal = Unter einigen geschlossenen Feldern liegen Minen. Öffne alle anderen, dann gewinnst du. Ein paar sind schon offen.
journey-teach-numbers = Zahlen verraten die Minen. Die umrandete 1 sagt: Genau eines der acht Felder um mich ist eine Mine.
journey-first-mine = Nur ein Feld um diese 1 ist noch zu, also liegt dort die Mine. Ich habe sie markiert. Lass sie zu!
journey-first-safe-tile = Auch diese 1 berührt dieselbe Mine. Sie hat nur eine, also sind ihre anderen Felder sicher.
journey-open-ticks = Drücke auf jedes Feld mit Haken, um es zu öffnen.
journey-your-turn = Du bist dran.
journey-pick-one = Öffne eines der umrandeten Felder.
journey-how-to-flag = Setze zum Merken eine Flagge auf jede markierte Mine: Finger darauf halten, Rechtsklick oder F.
journey-flag-for-chord = Jetzt kommt eine Abkürzung. Setze zuerst eine Flagge auf die markierte Mine: Finger halten, Rechtsklick oder F.
journey-teach-chords = Die umrandete Zahl hat jetzt alle Flaggen. Drücke auf die Zahl selbst, und ihre übrigen Felder gehen auf. Das heißt Chord.
journey-teach-tight = Zähle die geschlossenen Felder um die umrandete Zahl. Es sind so viele, wie sie Minen hat, also ist jedes eine Mine.
journey-teach-full = Die umrandete Zahl berührt schon alle ihre Minen, also sind ihre anderen Felder sicher.
journey-teach-one-one = Eine der Einsen hat nur zwei Felder für ihre Mine. Die andere berührt beide, also ist es auch ihre Mine, und ihre übrigen Felder sind sicher.
journey-teach-hole = Die Zahl hinter der Lücke hat ihre Mine an einer Seite der Lücke. Das füllt auch die Zahl in der Lücke, also sind die Felder dahinter sicher.
journey-teach-one-two = Die 2 teilt zwei Felder mit der 1, und dort passt nur eine Mine. Ihr äußeres Feld ist also eine Mine, jedes andere Feld der 1 ist sicher.
journey-teach-one-two-one = Das ist ein 1-2 von jeder Seite, und jedes legt eine Mine ans andere Ende. Vor jeder 1 liegt also eine Mine, der Rest ist sicher.
journey-teach-one-two-two-one = Hier stehen zwei 1-2 Rücken an Rücken. Jedes legt eine Mine vor die andere 2. Das füllt alle vier Zahlen, der Rest ist sicher.
journey-teach-reduction = Eine Zahl verrät die markierten Minen. Ziehe sie von jeder umrandeten Zahl ab, die sie berühren. Der Rest geht wie 1-1 oder 1-2.
journey-teach-triangle = Die umrandeten Zahlen teilen drei Felder. Eine muss dort ihre Minen haben, und die füllen auch die andere. Deren übrige Felder sind sicher.
journey-teach-one-three-one-corner = Die 3 bekommt neben jeder 1 nur eine Mine. Die dritte muss in der Ecke liegen, und die übrigen Felder der Einsen sind sicher.
journey-teach-two-two-two-corner = Jede äußere 2 muss eine Mine neben die mittlere legen. Das macht zwei, also ist das Feld in der Ecke sicher.
journey-teach-chain = Kein Muster passt, also frage: Was wäre, wenn? Läge beim Haken eine Mine, könnten die umrandeten Zahlen nicht alle stimmen. Das Feld ist sicher.
journey-teach-counting = Zähle die Minen, die außer den markierten übrig sind. Die umrandeten Zahlen brauchen sie alle, für die Felder mit Haken bleibt keine.
journey-teach-guessing = Jetzt ist nichts sicher, also musst du raten. Wähle eine Stelle, an der sich wenige Minen auf viele Felder verteilen, wie die umrandete.
journey-teach-corner = Nichts ist sicher, also probiere die umrandete Ecke. Mit nur drei Nachbarn öffnet eine Ecke am ehesten neues Gelände.
journey-teach-coin-toss = Eines der umrandeten Felder ist eine Mine, und keine Zahl verrät je, welches. Das ist ein Münzwurf. Warten hilft nie, also wag ihn sofort.
journey-look-alike = Vorsicht, Doppelgänger
journey-works = So sieht es aus
journey-fails = Das ist es nicht
journey-mines-left = Minen übrig: { $count }
journey-either = vielleicht eine Mine
journey-alike-tight = Die zweite 1 hat zwei geschlossene Felder. Jedes könnte ihre Mine sein, das weißt du noch nicht.
journey-alike-full = Die 2 hat erst eine ihrer Minen. Die andere versteckt sich noch, also ist kein Feld sicher.
journey-alike-one-one = Im zweiten Bild hat jede 1 ein Feld, das die andere nicht berührt. Vielleicht teilen sie keine Mine, also ist nichts sicher.
journey-alike-extra-tile = Im zweiten Bild ist ein Feld mehr geschlossen. Eine Mine könnte auch dort liegen, also gilt das Muster nicht mehr.
journey-alike-reduction = Im zweiten Bild berührt die Flagge beide Zahlen. Ziehe sie von beiden ab, und die Antwort ist eine ganz andere.
journey-alike-triangle = Die 3 braucht eine Mine mehr, als die geteilten Felder haben. Eines ihrer eigenen Felder ist also eine Mine, nur welches?
journey-alike-corner = Mit einer anderen Zahl in der Mitte beweist dieselbe Form nichts. Prüfe alle drei Zahlen.
journey-alike-chain = Eine Mine in der ersten Ecke gäbe der 2 drei Minen. In der zweiten stört sie keine Zahl, und das beweist gar nichts.
journey-alike-counting = Bei zwei übrigen Minen nimmt die 1 nur eine davon. Die andere liegt auf den restlichen Feldern.
journey-alike-coin-toss = Im zweiten Bild berührt ein sicheres Feld nur eines der beiden. Öffne es zuerst: Seine Zahl kann die Sache klären.
