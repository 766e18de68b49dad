## Die Eingabezeile

console-welcome = /help zeigt dir den Weg, :help erklärt die Konsole, und :demo spielt einen kurzen Kampf. Tab vervollständigt.
console-saved-in = Dein Spiel wird in { $path } gespeichert.
console-unsaved = In dieser Sitzung wird nichts gespeichert.
console-private = (privat)
console-file = Datei: { $path }
console-completions = Vorschläge
console-form = Schick es ab mit { $usage }
console-field-example = ({ $example })
console-field-value = (jetzt: { $value })

## :help

console-help-title = Die Konsole
console-help = Tippe Befehle wie in Discord, etwa /armor wear item:Flak Vest character:Nelly. Den Namen der ersten Option darfst du weglassen. Das hier ersetzt Discord selbst:
directive-press = Drückt den neuesten Knopf mit dieser Aufschrift oder wählt sie aus einem Menü.
directive-submit = Füllt das offene Formular aus.
directive-as = Wechselt den Benutzer. Der erste ist gm, die Spielleitung.
directive-channel = Wechselt den Kanal. Der erste ist table.
directive-thread = Wechselt in einen Thread dieses Kanals.
directive-server = Wechselt den Server. Der erste ist console.
directive-dm = Wechselt in deine Direktnachrichten.
directive-lang = Ändert deine Sprache.
directive-forms = Fragt nach einem getippten Wurf nach Schaden und Trefferzonen, oder eben nicht.
directive-complete = Listet auf, was Tab anbieten würde.
directive-demo = Zeigt einen kurzen Kampf.
directive-help = Zeigt diese Seite.
directive-quit = Beendet die Konsole, wie Strg-D.

## Fehler

console-usage = Schreib es so: { $usage }.
console-line-too-long = Diese Zeile ist länger als { $most } Bytes. Leg langen Text in eine Datei und gib ihren Pfad an.
console-unknown-directive = Die Konsole kennt :{ $typed } nicht. :help zeigt, was sie kennt.
console-unknown-command = Den Befehl /{ $typed } gibt es nicht. /help listet alle auf.
console-needs-subcommand = Wähle einen von diesen: { $commands }.
console-no-options = Dieser Befehl hat keine Optionen, also lass „{ $typed }“ weg.
console-unknown-option = Die Option { $typed } gibt es hier nicht, nur { $known }. Gehört sie zu einem Wert, setz den Wert in Anführungszeichen.
console-option-twice = { $option } steht doppelt da. Gib es einmal an; gehört das zweite zu einem Wert, setz den Wert in Anführungszeichen.
console-open-quote = Das Anführungszeichen nach { $option } wird nie geschlossen. Setz eines ans Ende des Werts.
console-no-button = Du siehst keinen Knopf „{ $label }“.
console-newest-buttons = Die neuesten sind: { $labels }.
console-no-form = Es ist kein Formular offen. Nutze zuerst den Befehl oder Knopf, der es öffnet.
console-field-missing = Das Formular braucht einen Wert für { $option }.
console-unreadable = { $path } lässt sich nicht lesen: { $cause }. Prüfe den Pfad.

## Die Vorführung

demo-offer = Neu hier? Willst du einen kurzen Beispielkampf sehen? [J/n]
demo-pause = Weiter mit Enter, Schluss mit q:
demo-character = Nelly ist Solo. Vier Zeilen geben ihr einen Bogen, zwei Lagen Panzerung und eine Waffe.
demo-enemies = Zwei Ganger treten aus einer Gasse, und alle würfeln Initiative.
demo-burst = Ein Befehl ist ein ganzer Angriff. Die Runde sieht, was er einem NSC antut, aber nicht dessen Zahlen.
demo-answer = Der andere Ganger schießt zurück. Bei Spielercharakteren lässt sich jeder Schritt nachrechnen.
demo-undo = Ihre Karte zeigt, wie es um sie steht. Und was auch passiert: Die Spielleitung kann es zurücknehmen.
demo-end = Das war die Vorführung, und nichts davon wurde gespeichert. Jetzt du: Probier /character create name:DeinName role:Solo oder /help.
