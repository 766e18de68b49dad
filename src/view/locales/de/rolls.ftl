## Würfe und Proben

cmd-roll = Würfeln, etwa 1W10!+REF+Pistole oder 4W6kh3
    .dice = Die Würfel oder der Name eines gespeicherten Wurfs; Wörter dahinter sind die Beschriftung
    .label = Wofür der Wurf ist
roll-repeats = { $count } Würfe mit { $dice }
cmd-check = Eine Probe: Attribut + Fertigkeit + Würfel, gegen eine Schwierigkeit oder einen Gegner
    .skill = Eine Fertigkeit oder nur ein Attribut
    .difficulty = Eine Zahl oder leicht (10) bis fast unmöglich (30)
    .against = Ein Gegner oder sein Ergebnis; bei Gleichstand gewinnt er
    .against_skill = Die Fertigkeit des Gegners; sonst seine beste gegen eine soziale oder dieselbe
    .character = Wer würfelt; mehrere mit Kommas oder party. Sonst dein aktiver Charakter
    .label = Wofür die Probe ist
    .call = Spielleitung: nicht würfeln, sondern per Knopf dazu auffordern. Sonst gilt es der Gruppe
opt-at_stake = Für einen Gambler steht etwas auf dem Spiel, also zählt Lucky Sense
check-title = { $name } { $verdict ->
        [fumble] patzt bei { $skill }
        [success] schafft { $skill } mit { $total }
        [failure] scheitert mit { $total } an { $skill }
       *[open] würfelt { $total } auf { $skill }
    }
checks-passed = { $passed ->
        [0] Niemand schafft
        [one] 1 von { $count } schafft
       *[other] { $passed } von { $count } schaffen
    } { $skill }
checks-best = { $name } liegt bei { $skill } mit { $total } vorn
call-title = Die Spielleitung verlangt eine Probe auf { $skill }
call-waiting = Es fehlen noch: { $names }
button-roll = Würfeln
call-rolls-nothing = Eine Aufforderung würfelt noch nicht, und alle sehen ihre Ergebnisse. Lass `roll`, `defense`, `luck`, `secret` und `blind` weg, oder lass `call` weg.
call-not-for-you = Du hast hier für niemanden mehr zu würfeln. Es fehlen noch: { $names }.
call-over = Diese Aufforderung ist vorbei. Würfle mit `/check`, oder bitte die Spielleitung um eine neue.
list-left-out = Ausgelassen, weil es für sie nicht gilt: { $names }
skill-is-a-bonus = { $skill } wird nicht selbst gewürfelt, sondern zu anderen Würfen addiert. Würfle stattdessen auf { $others }.
difficulty-and-against = Eine Probe geht gegen eine Schwierigkeit (`difficulty`) oder einen Gegner (`against`). Gib nur eins davon an.
difficulty-unknown = „{ $typed }“ ist keine Schwierigkeit. Gib eine Zahl bis 100 an oder eine von diesen: { $names }.
cmd-again = Dein letztes /roll oder /check wiederholen
again-nothing = Du hast in dieser Kampagne noch nicht gewürfelt. Probier `/roll 1W10`.
cmd-facedown = Ein Blickduell: COOL + Ruf
    .target = Gegen wen
facedown-title = { $winner } starrt { $loser } nieder
facedown-effect = { $loser } gibt nach oder hat -3 gegen { $winner }, bis die Revanche gelingt.

## Eigenes

cmd-me = Deine gespeicherten Würfe, deine Würfel und deine Daten
cmd-me-show = Deine gespeicherten Würfe und deine Würfelstatistik im Vergleich zu fairen Würfeln
cmd-me-save = Einen Wurf unter einem Namen speichern
    .name = Wie er heißen soll
    .dice = Die Würfel, wie bei /roll
cmd-me-forget = Einen gespeicherten Wurf löschen
    .name = Welchen
cmd-me-erase = Nach einer Rückfrage alles löschen, was dieser Bot über dich speichert
me-title = Du in dieser Kampagne
me-playing = Du spielst { $name }
me-rolls = Gespeicherte Würfe: { $rolls }
me-no-rolls = Keine gespeicherten Würfe. Leg einen an mit `/me save name:Angriff dice:1W10+14`.
saved-roll-name-is-dice = „{ $name }“ ist selbst ein Wurf. Nimm ein Wort als Namen, etwa `Angriff`.
roll-saved = Gespeichert: { $name }
roll-saved-use = { $call } würfelt jetzt { $dice }.
roll-forgotten = Gelöscht: { $name }
decimal = { $whole },{ $tenths }
tally-empty = Noch keine Würfel gezählt. Es zählen deine offenen Würfe, Proben und Angriffe, aber keine geheimen, verdeckten oder getippten.
tally-die = W{ $sides }: { $rolls }-mal geworfen, im Mittel { $mean }. Faire Würfel ergeben { $expected } und jede Zahl { $each }-mal. { $usual ->
        [yes] Deine liegen im Rahmen.
       *[no] So weit weichen faire Würfel nur in etwa einem von 20 Fällen ab.
    }
erase-ask = Alle deine Daten endgültig löschen?
erase-warning = Das löscht in jeder Kampagne dieses Bots deine Charaktere, gespeicherten Würfe und Würfelstatistik, deinen Platz in der Spielleitung und die Protokollzeilen von dir und über dich. In diesen Kampagnen lässt sich danach nichts Früheres mehr zurücknehmen, auch das Löschen nicht. Mit `/character export` machst du vorher eine Kopie.
button-erase-for-good = Endgültig löschen
erased = Deine Daten sind gelöscht
erased-backups = Nachrichten in Discord bleiben, ebenso Sicherungen, die der Betreiber des Bots angelegt hat.

## Die Regeln der Runde

cmd-rules = Die Regeln dieser Kampagne
cmd-rules-show = Alle Einstellungen dieser Kampagne
cmd-rules-preset = Nach dem Grundregelwerk oder nach Realityhacks Hausregeln spielen
    .name = Welcher Regelsatz
cmd-rules-set = Eine Einstellung ändern
    .setting = Welche Einstellung
    .value = Ihr neuer Wert
preset-book = Grundregelwerk
preset-realityhack = Realityhack
preset-mixed = eigene Mischung
rules-title = Regeln: { $preset }
rules-set = { $setting } ist jetzt { $value }
rules-line = { $setting } { $value } – { $about }
rules-unchanged = So war es schon eingestellt.
rules-footer = Die Spielleitung ändert sie mit `/rules set` oder `/rules preset`; `/rules explain` erklärt die Regeln selbst.
rules-two-dice = 2W10 liegen etwa 5 höher als ein W10. Zum Ausgleich erhöht der Knopf jede feste Schwierigkeit um 5.
button-shift = Schwierigkeiten +5
rules-one-die = Jede feste Schwierigkeit ist noch um 5 erhöht, wie es zu 2W10 passt. Der Knopf nimmt das zurück.
button-unshift = Übliche Schwierigkeiten
# Einstellungen heißen so, wie man sie tippt.
setting-dice = Würfel
    .about = der Würfel einer Probe
setting-explode = Explodieren
    .about = ob eine 10 immer weiter explodiert oder nur einmal
setting-stat_scale = Attributsskala
    .about = ob Attribute bis 10 oder bis 20 gehen
setting-damage = Schaden
    .about = Schaden nach Grundregelwerk oder als Wund- und Prellschaden
setting-btm = BTM
    .about = ob der BTM bei Wund- und Prellschaden auch den Wundschaden mildert
setting-armor_scale = Panzerungsstärke
    .about = ob Panzerung ihre vollen SP hat oder zwei Drittel
setting-armor_wear = Panzerverschleiß
    .about = ob Treffer die Panzerung abnutzen
setting-head_double = Kopftreffer
    .about = wann ein Kopftreffer verdoppelt wird
setting-pricing = Schneiderpreise
    .about = ob die Schneiderei multipliziert oder addiert
setting-saves = Rettungswürfe
    .about = ob Rettungswürfe gleich mit dem Treffer fallen oder per Knopf
setting-ammo = Munition
    .about = ob Munition gezählt wird, und ob Nachladen vom Vorrat zehrt
setting-recoil = Rückstoß
    .about = ob Schusswaffen ein Körperbau-Minimum haben
setting-rof_shots = Folgeschüsse
    .about = ob weitere Schüsse bis zur Feuerrate eigene Aktionen sind
setting-licenses = Waffenscheine
    .about = ob Schusswaffen einen Waffenschein brauchen
setting-gun_device = Waffenüberwachung
    .about = was laut Gesetz in Schusswaffen eingebaut sein muss
setting-typed_dice = Echte Würfel
    .about = wer echte Würfe eintippen darf
setting-sheets = Charakterbögen
    .about = ob alle ihren Bogen selbst ändern, nur Verdientes ausgeben oder keins von beidem
setting-language = Sprache
    .about = die Sprache der Antworten; bei auto die, auf die das eigene Discord eingestellt ist
setting-difficulty_shift = Schwierigkeitszuschlag
    .about = kommt zu jeder festen Schwierigkeit hinzu
setting-license_step_days = Wartetage je Schein
    .about = wie viele Tage man einen Waffenschein vor der nächsten Stufe haben muss
