## Runden

cmd-fight = Runden und Initiative
cmd-fight-start = Einen Kampf beginnen und die Initiative würfeln
    .characters = Wer kämpft; sonst die Gruppe, und die NSC wählst du verdeckt
    .distance = Stellt die Gruppe auf 0 und die NSC so viele Meter entfernt
    .scene = Eine Szene, die du vorbereitet hast
cmd-fight-join = Nachträglich in den Kampf einsteigen
    .character = Wer, mehrere mit Kommas oder als Ganger 1-5; sonst dein Charakter
    .roll = Dein echter W10 für die Initiative
    .at = Wo auf der Linie, in Metern
cmd-fight-leave = Den Kampf verlassen
    .character = Wer, mehrere mit Kommas oder als Ganger 1-5; sonst dein Charakter
cmd-fight-initiative = Schnellziehen oder einen einmaligen Bonus ansagen oder deinen echten Initiativewurf angeben
    .bonus = Ein Bonus für einen Wurf
    .fast_draw = Schnellziehen: eine Runde lang +3 auf die Initiative und -3 auf den Angriff
    .roll = Dein echter W10, statt des Wurfs dieser Runde
    .next_round = Für den Wurf der nächsten Runde aufheben
cmd-fight-next = Den laufenden Zug beenden
cmd-fight-wait = Den laufenden Zug aufschieben: Greif ein, wann du willst, oder handle zuletzt
cmd-fight-show = Die Kampftafel neu zeigen
cmd-fight-end = Den Kampf beenden
    .anyway = Auch wenn noch jemand im Sterben liegt
no-fight = In diesem Kanal läuft kein Kampf. Die Spielleitung beginnt einen mit `/fight start`.
fight-is-on = In diesem Kanal läuft schon ein Kampf. Hol mit `/fight join` Leute dazu oder beende ihn mit `/fight end`.
fight-started = Ein Kampf beginnt
fight-add-more = Weitere kommen mit `/fight join` und `/npc spawn` dazu.
fight-joined = { $names } { $count ->
        [one] steigt
       *[other] steigen
    } in den Kampf ein.
fight-left = { $names } { $count ->
        [one] verlässt
       *[other] verlassen
    } den Kampf.
fight-not-in = { $name } kämpft nicht mit. Nimm erst `/fight join`.
fight-just-left = { $name } hat den Kampf in dieser Runde verlassen. Steig in der nächsten wieder ein, oder frag die Spielleitung.
fight-dying-stay = { $name } liegt im Sterben und bleibt für die Todeswürfe. Lass erst jemanden `/stabilize` nutzen, oder frag die Spielleitung.
fight-ended = Der Kampf ist nach { $rounds ->
        [one] einer Runde
       *[other] { $rounds } Runden
    } vorbei
tracker-title = Runde { $round }: { $name } ist dran
tracker-title-nobody = Runde { $round }: Niemand kann handeln
tracker-waiting = wartet ab
initiative-edge = Kampfsinn und Booster
initiative-bonus = Bonus
initiative-fast-draw = Schnellziehen (+3, dafür -3 auf den Angriff)
initiative-declared = Initiative von { $name }, { $now ->
        [yes] in dieser Runde
       *[no] beim nächsten Wurf
    }: { $what }
initiative-changed = Die Initiative von { $name } ändert sich.
initiative-example = Sag, was sich ändert: `/fight initiative fast_draw:true`, `bonus:2` oder `roll:7` für deinen echten Würfel.
initiative-roll-too-late = Ein echter Würfel zählt nur im Kampf und nur, bevor { $name } in der Runde gehandelt hat. Die Spielleitung kann `/set what:initiative` nehmen.
turn-not-yours = { $name } ist dran. Den Zug beendet nur, wer den Charakter spielt, oder die Spielleitung.
turn-is-over = Dieser Zug ist vorbei. Nimm die neueste Tafel oder `/fight show`.
wait-too-late = { $name } hat in dieser Runde schon gehandelt oder abgewartet. Beende den Zug mit `/fight next`.
button-next = Weiter
button-wait = Abwarten
button-attack = Angreifen
button-end-anyway = Trotzdem beenden
menu-attack = Angreifen …

## Für die Spielleitung

cmd-npc = Die Charaktere der Spielleitung
cmd-npc-spawn = Nummerierte NSC aus einer Vorlage oder einem gespeicherten NSC erstellen
    .template = Eine Vorlage, einer deiner NSC zum Kopieren oder einer zum Auswürfeln, etwa Random Solo
    .count = Wie viele
    .name = Wie sie heißen sollen, vor der Nummer
    .squad = Als Trupp, mit einer Initiative und einem Zug
cmd-npc-reveal = Der Runde einen NSC zeigen
    .name = Welchen; mehrere mit Kommas
    .hide = Stattdessen wieder verbergen
spawned = { $count ->
        [one] { $first } ist bereit
       *[other] { $first } bis { $last } sind bereit
    }
spawned-hidden = Die Runde erfährt erst von einem NSC, wenn er in einen Kampf einsteigt, handelt oder getroffen wird.
button-start-fight = Kampf beginnen
button-join-fight = In den Kampf
not-an-npc = { $name } ist ein Spielercharakter und darum immer bekannt.
npc-cannot-hide = { $name } steckt für alle sichtbar in einem Kampf oder Handgemenge. Beende das zuerst.
npc-revealed = { $hidden ->
        [yes] Vor der Runde verborgen: { $names }
       *[no] Auftritt { $names }
    }

cmd-cover = In Deckung gehen, als Aktion; die Spielleitung vergibt und nimmt sie frei
    .character = Wer, mehrere mit Kommas oder ein Trupp; sonst dein Charakter
    .behind = Was als Deckung dient, oder none für keine
    .sp = Oder ihre SP; 0 hebt die Deckung auf
    .covers = Die gedeckten Trefferzonen; sonst alle außer Kopf und Armen
cover-example = Sag, was als Deckung dient: `/cover character:Nelly behind:Ziegelmauer` oder `sp:25`. `sp:0` hebt sie auf.
cover-title = { $covered ->
        [yes] In Deckung
       *[no] Ohne Deckung
    }: { $names }
cover-numbers = SP { $sp }: { $covers }
cover-words = Gedeckt: { $covers }

cmd-set = Bei einem Charakter alles von Hand festlegen
    .character = Bei wem; mehrere mit Kommas oder party, enemies oder all
    .what = Was sich ändert
    .value = Der neue Wert; die Liste zeigt Beispiele
    .item = Welche Waffe, bei Munition und Ladehemmung; sonst die zuletzt benutzte
set-title = Die Spielleitung entscheidet für { $name }: { $what } → { $value }
set-title-several = Die Spielleitung entscheidet für { $names }: { $what } → { $value }
set-wrong-value = „{ $typed }“ passt nicht für { $what }. Möglich sind Werte wie { $example }.
set-npc-give = Mit `/character give` wird aus einem NSC ein Spielercharakter.
set-damage = Schaden
    .example = 0 | 5 | 13
set-bruise = Prellschaden
    .example = 0 | 4 | 10
set-wear = Abnutzung
    .example = 0 | Torso 3 | Arme 1
set-ammo = Munition
    .example = 0 | 5
set-jam = Ladehemmung
    .example = 0 | 1 | 3
set-stunned = betäubt
    .example = ja | nein
set-stabilized = stabilisiert
    .example = ja | nein
set-prone = am Boden
    .example = ja | nein
set-held = gepackt
    .example = nein
set-cowed = eingeschüchtert
    .example = nein
set-alive = am Leben
    .example = ja | nein
set-limb = Gliedmaße
    .example = linker Arm verloren | rechtes Bein heil
set-cyberlimb = Cyberglied
    .example = rechter Arm | linker Arm | rechtes Bein | linkes Bein | rechter Arm 12
set-exoskeleton = Exoskelett
    .example = ja | nein
set-sdp = SDP
    .example = 1 | 20
set-luck = Glück
    .example = 0 | 3
set-humanity = Menschlichkeit
    .example = 10 | 45
set-actions = Aktionen
    .example = 0 | 1
set-initiative = Initiative
    .example = 12 | 20
set-felony = Vorstrafe
    .example = ja | nein
set-borg = Vollborg
    .example = ja | nein
set-npc = NSC
    .example = ja

## Danach

cmd-heal = Schaden heilen, Prellschaden zuerst
    .amount = Wie viele Punkte, als Zahl oder Würfel; sonst alle
    .character = Wen; mehrere mit Kommas oder party. Sonst deinen aktiven Charakter
healed = { $name } heilt { $harm }
healed-several = Geheilt: { $names }
cmd-stabilize = Jemanden stabilisieren, der im Sterben liegt
    .place = Wo: Rettungswagen oder Kryotank geben +3, ein Krankenhaus +5
cmd-treat = Wunden behandeln, damit sie mit den Tagen heilen
    .place = Wo: Rettungswagen oder Kryotank geben +3, ein Krankenhaus +5
    .speedheal = Mit Speedheal: 1 Punkt mehr am Tag
    .nanotech = Mit Nanotech: 1 Punkt mehr am Tag
opt-patient = Wem geholfen wird
opt-medic = Wer hilft; sonst dein aktiver Charakter
cmd-revive = Ein Trauma Team versucht, jemanden zurückzuholen
    .minutes = Wie viele Minuten seit dem Tod vergangen sind; jeder Versuch kostet eine weitere
    .roll = Dein echter W10
stabilize-title = { $success ->
        [yes] { $medic } stabilisiert { $patient }
       *[no] { $medic } kann { $patient } nicht stabilisieren
    }
stabilize-effect = { $success ->
        [yes] Keine Todeswürfe mehr, bis zur nächsten Wunde.
       *[no] Die Todeswürfe gehen weiter. Alle dürfen es noch einmal versuchen.
    }
treat-title = { $success ->
        [yes] { $medic } behandelt { $patient }
       *[no] { $medic } behandelt { $patient } ohne Erfolg
    }
treat-effect = Heilung pro Tag, bis zur nächsten Wunde: { $points }{ $half ->
        [yes] ,5
       *[no] {""}
    }. Mit `/calendar advance` lässt die Spielleitung Tage vergehen.
treat-again-tomorrow = Wer behandelt, hat einen Versuch pro Tag.
revive-title = { $success ->
        [yes] { $name } ist zurück
       *[no] { $name } bleibt tot
    }
revive-working = W10 [{ $d10 }{ $typed ->
        [yes] , getippt
       *[no] {""}
    }] muss über Todesstufe { $state } liegen.
revive-again = Der nächste Versuch ist eine Minute später, dann ist die Todesstufe um 2 höher.
dying-title = { $count ->
        [one] Jemand liegt
       *[other] { $count } Charaktere liegen
    } noch im Sterben
dying-ask = Noch hat sich nichts geändert. Lass jemanden `/stabilize` versuchen, entscheide, dass alle durchkommen, oder mach trotzdem weiter.
button-stabilize-all = Alle kommen durch
stabilized-all = Alle Sterbenden sind stabilisiert

button-show-players = Der Runde zeigen
