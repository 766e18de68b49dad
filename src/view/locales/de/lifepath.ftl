cmd-life-path = Den Lebenslauf eines Charakters würfeln, nach Wunsch ändern und annehmen
    .age = Das Alter; sonst 16 + 2W6. Jedes Jahr nach 16 hat ein Ereignis
    .again = Den Entwurf verwerfen und neu würfeln
cmd-life-tables = Die Lebenslauf-Tabellen als Datei holen oder als Spielleitung ersetzen
    .file = Spielleitung: eine Datei, deren Tabellen die gleichnamigen ersetzen
    .reset = Spielleitung: zurück zu den eingebauten Tabellen
lifepath-draft = Ein Lebenslauf für { $name }, { $age } Jahre
lifepath-age = Mit { $age }
lifepath-results = Auf den Bogen kommt: { $results }
lifepath-debt = { $amount } Schulden
lifepath-hint = Nichts zählt, bevor du ihn annimmst. Um ein Ergebnis zu wählen oder deinen echten W10 einzutragen, wähl zuerst den Abschnitt.
lifepath-pick-part = Abschnitt ändern …
lifepath-pick-entry = Wurf ändern …
lifepath-pick-row = Ergebnis wählen …
lifepath-button-roll = Lebenslauf würfeln
lifepath-button-accept = Annehmen
lifepath-button-again = Neu würfeln
lifepath-accepted = { $name } ist { $age } und hat eine Vergangenheit
lifepath-noted = Ereignisse und Leute stehen als { $count } Notizen in { $command }.
lifepath-is-accepted = { $name } hat einen Lebenslauf; er steht in den Notizen.
lifepath-only-once = { $name } hat schon einen Lebenslauf. `/note list` zeigt ihn, und `/note add` ergänzt ihn.
lifepath-stale = Dieser Entwurf hat sich geändert. `/life path` zeigt den jetzigen.
lifepath-tables = Die Lebenslauf-Tabellen
lifepath-tables-changed = Die Lebenslauf-Tabellen sind geändert
lifepath-own-tables = { $count ->
        [0] Alle sind die eingebauten.
       *[other] Eigene der Gruppe: { $names }
    }
lifepath-tables-hint = Die Spielleitung bearbeitet diese Datei und schickt sie mit `/life tables file:` zurück. Tabellen, die darin fehlen, bleiben, wie sie sind.
lifepath-tables-need-gm = Nur die Spielleitung kann die Tabellen ersetzen. Lass `file` weg, um sie zu lesen.
lifepath-gap = Die Tabelle { $table } hat keine Zeile für eine { $face }. Gib jeder Zahl ab 1 eine Zeile.
lifepath-overlap = Die Tabelle { $table } hat zwei Zeilen für eine { $face }. Gib jeder Zahl nur eine.
lifepath-unknown = Eine Zeile führt zu { $table }, aber diese Tabelle gibt es nicht. Füg sie hinzu oder berichtige den Namen unter `Then`.
lifepath-loop = Die Tabelle { $table } führt zu sich selbst zurück. Nimm einen der Namen aus `Then` heraus.
lifepath-too-many-rolls = Die Tabelle { $table } kann zu mehr als { $most } Würfen führen. Nimm einige Namen aus `Then` heraus.
file-no-lifepath = Darin steht keine Lebenslauf-Tabelle. Sie braucht eine Kopfzeile mit `Table`, `Roll` und `Text`, wie in der Datei von `/life tables`.
expected-faces = Augenzahlen bis 100, etwa „4“ oder „1 bis 3“
