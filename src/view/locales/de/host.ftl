## What goes wrong between Discord and the bot.

host-too-fast = Das ist mehr als die { $limit } Befehle pro Minute, die dieser Bot erlaubt, darum ist nichts passiert. Große Dateien und Änderungen zählen mehrfach. Versuch es in { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } noch einmal.
upload-too-large = { $name } ist größer als die erlaubten { $most } MiB. Teil die Datei auf, oder lass Bilder und weitere Blätter weg.
host-download-failed = { $name } ließ sich nicht von Discord laden, darum ist nichts passiert. Häng die Datei noch einmal an.
host-form-failed = Das Formular ließ sich nicht öffnen. Versuch es noch einmal.
host-form-unreadable = Discord hat das Formular in einer Form geschickt, die dieser Bot nicht lesen kann, darum ist nichts passiert. Tipp den Befehl stattdessen mit seinen Optionen, und melde es der Person, die den Bot betreibt.
host-unreadable = Discord hat das in einer Form geschickt, die dieser Bot nicht lesen kann, darum ist nichts passiert. Kommt es wieder vor, melde es der Person, die den Bot betreibt.
host-undelivered = { $saved ->
        [yes] Das hat geklappt und ist gespeichert, aber Discord wollte die Antwort nicht anzeigen. Wiederhol es nicht: `/log` zeigt, was passiert ist.
       *[no] Discord wollte die Antwort nicht anzeigen. Es hat sich nichts geändert.
    }
host-late = Discord hat nicht länger gewartet, aber dieser Befehl von { $user } wurde ausgeführt:

guest-only-rolls = Firefight ist hier nur über ein Benutzerkonto dabei. Es würfelt und rechnet, führt aber keine Kampagne. Für Charaktere, Regeln und Kämpfe füg es einem Server hinzu oder schreib ihm direkt.

## Room.

campaign-full = Damit wäre diese Kampagne größer als die erlaubten { $most } MiB, darum wurde nichts geändert. Schaff Platz mit `/npc clear`, `/character delete` oder `/catalog remove`.
quota-user = Dieser Bot speichert { $most } MiB pro Person, und deine sind verbraucht, darum wurde nichts geändert. Lösch eine beendete Kampagne mit `/campaign delete`, oder frag die Person, die den Bot betreibt.
quota-server = Dieser Bot speichert { $most } MiB pro Server, und die dieses Servers sind verbraucht, darum wurde nichts geändert. Lösch eine beendete Kampagne mit `/campaign delete`, oder frag die Person, die den Bot betreibt.

## The Apps menu.

apps-sheet = Charakterbogen
apps-no-character = { $user } hat in dieser Kampagne keinen Charakter. { $create } legt einen an.
apps-not-logged = Diese Nachricht ist nicht das Ergebnis eines Wurfs oder einer Änderung in dieser Kampagne, darum gibt es nichts zurückzunehmen oder zu zeigen. Wähl ein solches Ergebnis; { $log } zählt sie auf.
apps-no-details = Es gibt keine Details: Das Ergebnis sagt schon alles, war privat oder ist zu alt. Ein privates Ergebnis hat seinen eigenen Knopf für Details.
