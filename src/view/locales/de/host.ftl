## What goes wrong between Discord and the bot.

host-too-fast = Das ist mehr als die { $limit } Befehle pro Minute, die dieser Bot erlaubt, darum ist nichts passiert. Versuch es in { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } noch einmal.
upload-too-large = { $name } ist größer als die erlaubten { $most } MiB. Teil die Datei auf, oder lass Bilder und weitere Blätter weg.
host-download-failed = { $name } ließ sich nicht von Discord laden, darum ist nichts passiert. Häng die Datei noch einmal an.
host-form-failed = Das Formular ließ sich nicht öffnen. Versuch es noch einmal.
host-undelivered = { $saved ->
        [yes] Das hat geklappt und ist gespeichert, aber Discord wollte die Antwort nicht anzeigen. Wiederhol es nicht: `/log` zeigt, was passiert ist.
       *[no] Discord wollte die Antwort nicht anzeigen. Es hat sich nichts geändert.
    }
host-late = Discord hat nicht länger gewartet, aber dieser Befehl von { $user } wurde ausgeführt:
