## Störungen

fault = Bei uns ist etwas schiefgegangen; geändert wurde nichts. Versuch es noch einmal. Passiert es wieder, sag denen Bescheid, die den Bot betreiben.
fault-busy = Die Datenbank ist gerade beschäftigt; geändert wurde nichts. Versuch es gleich noch einmal.
fault-unwritable = Die Datenbank lässt sich nicht beschreiben, vielleicht ist die Platte voll; geändert wurde nichts. Sag denen Bescheid, die den Bot betreiben.
reply-continues = … Der ganze Text steht in der angehängten Datei.

## Befehle, Optionen und Knöpfe

command-unknown = Diesen Befehl gibt es nicht. `/help` listet alle auf.
button-unknown = Diesen Knopf kennt Firefight nicht. Nimm stattdessen den Befehl.
button-other-campaign = Dieser Knopf gehört zu einer anderen Kampagne, zu einer gelöschten oder zu einem Spielstand, der beim Einspielen einer Sicherung verloren ging. Nimm stattdessen den Befehl.
button-expired = Dieser Knopf ist zu alt: Nur die neuesten Antworten behalten ihre Knöpfe. Nimm stattdessen den Befehl.
button-spent = Das wurde schon benutzt. Nimm für ein weiteres Mal die Knöpfe der neuesten Antwort oder den Befehl.
form-empty = Das Formular war leer. Füll es aus und schick es noch einmal ab.
option-missing = `/{ $command }` braucht { $option }. Beispiele zeigt `/help command:{ $command }`.
option-too-long = { $option } darf höchstens { $most } Zeichen lang sein. Kürze den Text.
option-integer = { $option } braucht eine ganze Zahl von { $min } bis { $max }, nicht „{ $typed }“.
option-choice = „{ $typed }“ passt nicht für { $option }. Zur Wahl stehen { $choices }.
option-boolean = { $option } braucht `true` oder `false`, nicht „{ $typed }“.
option-other = „{ $typed }“ passt nicht für { $option }. Wähle etwas aus der Liste.

## Wer darf

who-anyone = alle
who-owner = wem der Charakter gehört, und die Spielleitung
who-gm = die Spielleitung
who-gm_or_manager = die Spielleitung und alle mit dem Recht „Server verwalten“
only-gm = Das darf nur die Spielleitung. `/campaign show` zeigt, wer leitet.
only-gm-or-manager = Wer leitet, bestimmt nur die Spielleitung oder jemand mit dem Recht „Server verwalten“.
no-gm-yet = Diese Kampagne hat noch keine Spielleitung. Wer sie leitet, übernimmt das mit `/campaign start`.
button-start-as-gm = Spielleitung übernehmen
not-yours = { $name } ist nicht dein Charakter. Frag, wer ihn spielt, oder die Spielleitung.
not-yours-npc = { $name } ist ein NSC und nicht dein Charakter. Frag die Spielleitung; angreifen kannst du mit `/shoot` oder `/melee`.
sheets-are-locked = In dieser Kampagne sind die Bögen gesperrt. Bitte die Spielleitung um die Änderung oder um `/rules set setting:sheets value:open`.
sheets-are-earned = In dieser Kampagne kaufst, zahlst und verschenkst du selbst, aber nur die Spielleitung vergibt, heilt oder macht bessere Preise. Frag sie, oder kauf es mit `/gun buy` oder `/tailor`.
npc-numbers-hidden = { $name } ist ein NSC, und dessen Werte sieht nur die Spielleitung.

## Namen

no-character = Du hast hier noch keinen Charakter. Erstelle einen mit `/character create name:Nelly`{ $gm ->
        [yes] {" "}oder nenne einen im Befehl.
       *[no] .
    }
character-gone = Dieser Charakter ist nicht mehr in der Kampagne. `/character list` zeigt, wer dabei ist.
one-character-only = „{ $typed }“ sind mehrere Charaktere, hier geht aber nur einer. Nenne sie einzeln.
no-weapon = { $name } hat dafür keine Waffe. Füge mit `/weapon add` eine hinzu.
unknown-character = Hier heißt niemand „{ $typed }“. `/character list` zeigt, wer dabei ist.
unknown-weapon = Im Katalog steht keine Waffe „{ $typed }“. `/catalog show` listet alle auf, und `/weapon add` macht aus ihrem `damage` eine eigene.
unknown-carried_weapon = Dieser Charakter hat keine Waffe „{ $typed }“. Füge sie mit `/weapon add` hinzu.
unknown-armor = Im Katalog steht keine Panzerung „{ $typed }“. `/catalog show` listet alles auf; für ein eigenes Stück gib seine SP an.
unknown-owned_armor = Dieser Charakter hat keine Panzerung „{ $typed }“. `/character show` zeigt, was er hat.
unknown-ammo = Es gibt keine Munition „{ $typed }“. Probier `panzerbrechend` oder `Hohlspitz`; weitere nimmt die Spielleitung mit `/catalog add` auf.
unknown-skill = Es gibt keine Fertigkeit „{ $typed }“. Für ein eigenes Fachgebiet schreib `Experte (Gebiet)`.
unknown-role = Es gibt keine Rolle „{ $typed }“. Wähle eine aus der Liste, etwa Solo oder Fixer.
unknown-modifier = Es gibt keinen Modifikator „{ $typed }“. Wähle einen aus der Liste oder gib eine Zahl an, etwa `-2`.
unknown-cover = Es gibt keine Deckung „{ $typed }“. Wähle eine aus der Liste oder gib ihre SP an.
unknown-template = Weder eine Vorlage noch ein NSC heißt „{ $typed }“. Wähle etwas aus der Liste, etwa Ganger.
unknown-saved_roll = Du hast keinen Wurf „{ $typed }“ gespeichert. `/me show` zeigt deine Würfe.
did-you-mean = Meintest du: { $names }?
ambiguous = „{ $typed }“ passt auf mehrere: { $names }. Tipp mehr vom Namen ein.
suggest-their-turn = am Zug
suggest-distance = { $metres } m
suggest-group = { $count } Charaktere
suggest-skill = { $total } { $level ->
        [0] (ungelernt)
       *[other] (Stufe { $level })
    }
name-empty = Ein Name braucht mindestens einen Buchstaben oder eine Ziffer.
name-too-long = Ein Name darf höchstens { $most } Zeichen lang sein. Kürze ihn.
name-taken = Hier heißt schon ein Charakter { $name }. Wähle einen anderen Namen.

## Grenzen

limit-characters = Eine Kampagne fasst höchstens { $most } Charaktere. Schaff Platz mit `/character delete`.
limit-weapons = Ein Charakter hat höchstens { $most } Waffen. Schaff Platz mit `/weapon remove`.
limit-armor = Ein Charakter hat höchstens { $most } Stücke Panzerung. Schaff Platz mit `/armor remove discard:true`.
limit-skills = Ein Bogen fasst höchstens { $most } Fertigkeiten. Setz eine auf 0, um sie zu streichen.
limit-items = Ein Katalog fasst höchstens { $most } Gegenstände. Schaff Platz mit `/catalog remove`.
limit-combatants = Ein Kampf oder eine Liste fasst höchstens { $most } Charaktere. Nenne weniger oder nimm welche mit `/fight leave` heraus.
limit-fights = In einer Kampagne laufen höchstens { $most } Kämpfe zugleich. Beende einen mit `/fight end`.
limit-targets = Ein Angriff hat höchstens { $most } Ziele. Nenne weniger.
limit-saved_rolls = Du kannst höchstens { $most } Würfe speichern. Schaff Platz mit `/me forget`.
limit-gms = Höchstens { $most } Leute können eine Kampagne leiten. Nimm erst jemanden aus der Spielleitung.
flaw = { $subject }: { $field } ist unmöglich oder über der Grenze, darum wurde nichts geändert. Korrigiere das und versuch es noch einmal.

## Rückgängig und das Protokoll

cmd-undo = Deine letzte Änderung in diesem Kanal zurücknehmen; die Spielleitung darf jede zurücknehmen
    .entry = Die Nummer eines Befehls in /log; sonst der letzte
    .back = Spielleitung: auch alles zurücknehmen, was danach kam
cmd-redo = Wiederherstellen, was gerade zurückgenommen wurde, mit denselben Würfeln
    .undo = Die Nummer einer Rücknahme in /log; sonst die letzte
cmd-log = Was in dieser Kampagne passiert ist
    .before = Zeigen, was vor dieser Nummer kam
button-undo = Rückgängig
button-redo = Wiederherstellen
button-undo-back = Bis hier zurücknehmen ({ $count })
button-details = Details
details-gm-only = Die Spielleitung sieht hier auch die Werte der NSC.
button-older = Ältere
button-reveal = Aufdecken
button-view = Ansehen
undoer-caller = wer es getan hat
undoer-gm = die Spielleitung
undoer-nobody = niemand
undone = Zurückgenommen: { $what }
undone-below = Zurückgenommen
undone-several = Zurückgenommen: { $count } Befehle
redone = Wiederhergestellt: { $what }
redone-below = Wiederhergestellt
redone-several = Wiederhergestellt: { $count } Befehle
undo-nothing = In diesem Kanal { $gm ->
        [yes] gibt es
       *[no] hast du
    } nichts zurückzunehmen. `/log` zeigt, was passiert ist.
undo-too-old = Das lässt sich nicht zurücknehmen: Es hat nichts geändert oder ist zu alt. Aufbewahrt werden die letzten { $kept } Änderungen, oder weniger, wenn sie über { $size } MiB brauchen. Die Spielleitung kann es mit `/set` geradebiegen.
undo-already = Das wurde schon zurückgenommen. `/redo` stellt es wieder her.
undo-not-yours = Befehle anderer kann nur die Spielleitung zurücknehmen. Frag sie.
undo-rolled = Das kann nur die Spielleitung zurücknehmen, weil der Bot dabei gewürfelt hat oder es von ihr kam. Frag sie.
undo-final = Das lässt sich nicht zurücknehmen: { $what }. Die Spielleitung kann es mit `/set` oder `/money` geradebiegen.
undo-in-the-way = Ein späterer Befehl steht im Weg: { $what } (Nummer { $number } in `/log`). Nimm erst den zurück{ $gm ->
        [yes] {" "}oder gleich alles bis hierher.
       *[no] {" "}oder bitte die Spielleitung, alles bis hierher zurückzunehmen.
    }
undo-not-alone = Das lässt sich nicht allein zurücknehmen, weil etwas fehlt, das es braucht. { $gm ->
        [yes] Nimm alles zurück
       *[no] Bitte die Spielleitung, alles zurückzunehmen
    } bis: { $what } (Nummer { $number } in `/log`).
undo-no-longer-fits = Seitdem hat sich zu viel geändert, um das zurückzunehmen. Die Spielleitung kann es mit `/set` geradebiegen.
redo-nothing = Es gibt nichts wiederherzustellen.
redo-not-yours = Das kann nur die Spielleitung wiederherstellen. Frag sie.
redo-no-longer-fits = Seit der Rücknahme hat sich etwas geändert, darum lässt sich das nicht wiederherstellen. Gib den Befehl neu ein.
log-title = Protokoll der Kampagne
log-empty = Hier steht noch nichts im Protokoll.
log-line = { $number } { $user }: { $what }{ $undone ->
        [yes] {" "}(zurückgenommen)
       *[no] {""}
    }
log-gm-only = etwas hinter dem Spielleiterschirm
log-secret-roll = Ein geheimer Wurf
revealed = Geheim gewürfelt und jetzt aufgedeckt.
reveal-not-yours = Einen geheimen Wurf kann nur aufdecken, wer ihn gemacht hat.
secret-and-blind = Ein Wurf ist entweder `secret` (nur du siehst ihn) oder `blind` (nur die Spielleitung). Wähle eins von beiden.
blind-roll = Ein verdeckter Wurf
blind-roll-by = { $user } hat gewürfelt, und nur die Spielleitung sieht das Ergebnis.

## Die Kampagne

cmd-campaign = Die Kampagne dieses Kanals
cmd-campaign-start = Die Spielleitung der Kampagne in diesem Kanal übernehmen, falls sie noch keine hat
cmd-campaign-gm = Jemanden in die Spielleitung aufnehmen oder daraus entfernen
    .user = Wen
    .remove = Entfernen statt aufnehmen
cmd-campaign-link = Diesen Kanal mit der Kampagne eines anderen Kanals verknüpfen
    .channel = Ein Kanal jener Kampagne
    .bring = Charaktere und Ausrüstung aus diesem Kanal mitnehmen
cmd-campaign-show = Spielleitung, Kanäle und Regeln dieser Kampagne
cmd-campaign-delete = Diese Kampagne nach einer Rückfrage endgültig löschen
campaign-founded = Dieser Kanal hat jetzt eine eigene Kampagne, die auch in seinen Threads gilt.
campaign-nearby = Wollt ihr stattdessen in der Kampagne von { $channel } spielen, drückt deren Spielleitung „Kampagne{ $several ->
        [yes] {" "}{ $number }
       *[no] {""}
    } beitreten“.
button-join-campaign = Kampagne{ $several ->
        [yes] {" "}{ $number }
       *[no] {""}
    } beitreten
campaign-started = Die Kampagne hat eine Spielleitung
campaign-started-by = { $user } leitet. So geht es weiter: Die Runde wählt ihre Rollen in `/help`, die Spielleitung nimmt `/npc spawn` und `/fight start`.
campaign-has-gm = Diese Kampagne hat schon eine Spielleitung: { $gms }. Sie oder jemand mit dem Recht „Server verwalten“ kann dich mit `/campaign gm` aufnehmen.
gms-changed = Die Spielleitung hat sich geändert
gm-added = { $user } gehört jetzt zur Spielleitung.
gm-removed = { $user } gehört nicht mehr zur Spielleitung.
gm-is-not = { $user } gehört hier nicht zur Spielleitung. `/campaign show` zeigt, wer leitet.
gm-is-already = { $user } gehört schon zur Spielleitung. Zum Entfernen ergänze `remove:true`.
campaign-title = Diese Kampagne
campaign-none = Hier gibt es noch keine Kampagne
campaign-none-yet = In diesem Kanal ist noch nichts gespeichert. Mit `/campaign start` oder `/character create` beginnt eine Kampagne.
campaign-gms = Spielleitung: { $gms }
campaign-channels = Kanäle: { $channels }
campaign-rules = Regeln: { $rules } (siehe `/rules show`)
campaign-holds = Spielercharaktere: { $players } · bekannte NSC: { $npcs } · eigene Ausrüstung: { $items }
link-no-other = Auf diesem Server gibt es keine andere Kampagne zum Verknüpfen. Beginne eine mit `/campaign start`.
link-which = Auf diesem Server gibt es mehrere Kampagnen, in { $channels }. Sag mit `channel`, welche du meinst.
link-no-campaign = { $channel } hat keine Kampagne. Nenne einen Kanal, der eine hat; bei einem Thread den Kanal darüber.
link-already = Dieser Kanal gehört schon zur Kampagne von { $channel }.
link-needs-both = Verknüpfen kann nur, wer beide Kampagnen leitet. Bitte die Spielleitung darum oder lass dich mit `/campaign gm` aufnehmen.
link-in-fight = Hier läuft ein Kampf oder ein Showdown. Beende ihn zuerst.
link-would-orphan = Die Charaktere und die Ausrüstung hier sind nur über diesen Kanal zu erreichen und wären danach verloren. Nimm sie mit `bring:true` mit oder lösche sie vorher.
button-bring = Verknüpfen und mitnehmen
linked = Der Kanal ist verknüpft
linked-to = Dieser Kanal gehört jetzt zur Kampagne von { $channel }.
linked-brought = Charaktere und Ausrüstung sind mitgekommen.
delete-ask = Diese Kampagne endgültig löschen?
delete-warning = Das löscht { $characters ->
        [one] ihren einen Charakter
       *[other] ihre { $characters } Charaktere
    }, ihre Regeln, den Katalog und das Protokoll in allen verknüpften Kanälen und lässt sich nicht zurücknehmen. Mit `/campaign export` machst du vorher eine Kopie.
button-delete-for-good = Endgültig löschen
deleted = Die Kampagne ist gelöscht
deleted-by = { $user } hat sie gelöscht, mit allem, was darin war.
