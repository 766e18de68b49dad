## Die Kampftafel

metres = { $metres } m
panel-place = { $spread ->
        [yes] { $from }–{ $to } m
       *[no] { $from } m
    }
panel-more = Dazu { $count } weitere, die später dran sind.
panel-zone = ⚠️ Sperrfeuer von { $name } auf { $from }–{ $to } m: Schwierigkeit { $number }
panel-owes = Für { $name } steht ein Rettungswurf an
panel-in-hand = { $name } hat in der Hand: { $ways }
panel-no-threat = Es steht kein Gegner mehr
panel-next = Als Nächstes: { $way } → { $target }
panel-unarmed = waffenlos: { $action }
panel-roll = { $dice }{ $bonus } gegen { $difficulty }
panel-opposed = { $dice }{ $bonus } gegen die Abwehr
panel-chance = trifft zu { $chance }
panel-catches = erfasst auch { $names }!
panel-steps-up = ein paar Schritte entfernt
panel-cannot = { $why ->
        [empty] erst nachladen
        [out] keine Munition mehr
        [jammed] Ladehemmung
        [far] zu weit
       *[other] gerade nicht möglich
    }
panel-actions = Bisher { $count ->
        [one] 1 Aktion
       *[other] { $count } Aktionen
    }
panel-pace = Noch { $step } m freie Bewegung
panel-move = { $runs ->
        [yes] Rennen
       *[no] Gehen
    } bis { $to } m
panel-from = { $metres } m von { $name }
panel-stale = Diese Tafel war veraltet, darum ist nichts passiert. Hier ist die aktuelle.
panel-fight-over = Dieser Kampf ist vorbei. Die Spielleitung beginnt mit `/fight start` einen neuen.
panel-not-your-turn = { $name } ist dran. Die Tafel ruft dich, wenn du an der Reihe bist. Willst du vorher handeln, sprich es mit der Spielleitung ab und tipp den Befehl.
press-out-of-turn = { $name } ist nicht dran. Willst du trotzdem handeln, sprich es mit der Spielleitung ab und tipp den Befehl.
page-turn = Zurück
page-move = Bewegen
page-more = Mehr …
button-fire = Feuer
button-fight = Nahkampf
button-weapon = Waffe …
button-aim = Zielen
button-dodge = Ausweichen
button-parry = Parieren
button-map = Lageplan
button-posture = { $posture ->
        [prone] Hinwerfen
       *[standing] Aufstehen
    }
button-stabilize = { $name } stabilisieren
button-end-turn = Zug beenden
button-end-turn-anyway = Zug trotzdem beenden
button-end-fight = Kampf beenden
button-leave-other-fight = { $name } dort herausnehmen
menu-weapon = Angreifen mit …
menu-move = Bewegen bis …
menu-shoot = { $mode } auf …
menu-melee = Nahkampf gegen …
attack-whom = Wen greift { $name } an?
attack-nobody = Es ist niemand mehr zum Angreifen da. Die Spielleitung holt mit `/fight join` weitere dazu oder beendet den Kampf mit `/fight end`.
panel-where-to = Wohin geht { $name }?
place-by-shield = { $name } hält { $shield } bei { $at } m fest. Nimm `at:{ $at }`, oder frag die Spielleitung.
event-attack-place = Auf die Stelle bei { $at } m, { $band }: { $roll } gegen { $difficulty } · { $result }
menu-cover = Deckung suchen hinter …
menu-reserves = Dazuholen …
tracker-dies = { $name } stirbt
tracker-between-turns = Vor dem nächsten Zug
save-first = Noch hat sich nichts geändert. Würfle ihn jetzt, oder beende den Zug und würfle ihn später.
aim-title = { $name } legt an
aim-effect = +{ $bonus } auf den nächsten Schuss, außer bei Dauerfeuer. Eine Bewegung beendet das Zielen.

## Ergebnisse auf dem Handy

gist-attack = { $what }, { $band }: { $roll } gegen { $difficulty }
gist-save = { $kind ->
        [death] Todeswurf
       *[stun] Betäubungswurf
    } { $passed ->
        [yes] geschafft
       *[no] misslungen
    }
gist-dead = tot
headline-with = { $with ->
        [burst] die Salve
        [blast] die Explosion
        [blow] den Hieb
       *[shot] den Schuss
    }
headline-kills = { $name } tötet { $target }
headline-drops = { $name } streckt { $target } nieder: { $outcome }
headline-hits = { $name } { $wounds ->
        [yes] verwundet
       *[no] trifft
    } { $target }: { $outcome }
headline-armor = Die Panzerung von { $target } stoppt { headline-with } von { $name }
headline-cover = Die Deckung von { $target } stoppt { headline-with } von { $name }
headline-shielded = { $shield }{ $dead ->
        [yes] , tot,
       *[no] {""}
    } fängt { headline-with } von { $name } für { $target } ab
headline-blast = Der Sprengsatz von { $name } erfasst { $count ->
        [0] niemanden
       *[other] { $count } Leute
    }
headline-volley = { $names }: { $count ->
        [0] kein Angriff in diesem Zug
        [one] { $hits } Treffer bei einem Angriff
       *[other] { $hits } Treffer bei { $count } Angriffen
    }
headline-suppresses = { $name } legt Sperrfeuer{ $hits ->
        [0] {""}
        [one] , und ein Schuss trifft
       *[other] , und { $hits } Schüsse treffen
    }: Schwierigkeit { $number }
headline-down = { $names } { $count ->
        [one] geht
       *[other] gehen
    } zu Boden
headline-many-down = { $count } gehen zu Boden
and-others = { $name } und { $count } weitere

## Positionen

cmd-move = Auf der Linie des Kampfes gehen oder rennen, sich hinwerfen oder aufstehen
    .to = Ein Ort in Metern oder jemand, auf den es zugeht
    .by = Oder eine Strecke in Metern; negativ geht die Linie hinab
    .run = Auf jemanden zurennen, als Aktion, statt frei zu gehen
    .character = Wer, mehrere mit Kommas oder ein Trupp; sonst dein Charakter
    .posture = Hinwerfen oder aufstehen
cmd-fight-place = Charaktere auf die Linie des Kampfes stellen
    .character = Wen; mehrere mit Kommas, Gruppe, Gegner oder ein Trupp
    .at = Wohin, in Metern
opt-at = Auf diesen Ort der Linie zielen, in Metern
posture-prone = liegend
posture-standing = stehend
drift-short = zu kurz
drift-aside = seitlich
drift-long = zu weit
move-example = Sag, wohin: `/move to:12`, `/move to:Ganger 1 run:true`, `/move by:-5` oder `/move posture:prone`.
move-to-and-by = Gib `to` oder `by` an, nicht beides.
move-out-of-turn = { $name } bewegt sich im eigenen Zug und kann sich bis dahin nur hinwerfen. Die Spielleitung kann `/fight place` nehmen.
move-title = { $name } { $ran ->
        [yes] rennt
       *[no] geht
    } bis { $to } m
move-title-several = { $count } bewegen sich gemeinsam
move-run-cost = Rennen ist eine Aktion, also bekommt alles Weitere in dieser Runde -3.
place-title = { $names } { $count ->
        [one] steht
       *[other] stehen
    } bei { $at } m
place-already = { $name } hat schon einen Platz. Nimm im eigenen Zug `/move`, oder frag die Spielleitung.
cover-by-kind = Die Werte einer Deckung legt nur die Spielleitung fest. Nenn eine Art Deckung, etwa `/cover behind:Autotür`.
map-title = Wer wo steht
map-round = Runde { $round }
event-moved = { $name } { $ran ->
        [yes] rennt
       *[no] geht
    } von { $from } m bis { $to } m.
event-scattered = Der Einschlag liegt { $metres } m { $drift } (Richtung { $direction }).
event-blast = Die Explosion erfasst { $from }–{ $to } m.
event-blast-wide = Das ist zu weit neben der Linie, um jemanden zu erreichen.
event-blast-unplaced = { $near ->
        [yes] Das liegt noch innerhalb
       *[no] Das liegt außerhalb
    } der { $radius } m Radius.
suppress-stretch = Es deckt { $from }–{ $to } m ab, bis der Schütze wieder dran ist.
note-down = { $name } wirft sich hin
note-up = { $name } steht auf
note-left_cover = { $name } hat die Deckung verlassen.
note-reloaded = { $name } lädt nach
note-idle = { $name } kann nicht mitmachen.
condition-swept = umgefegt
condition-aiming = zielt +{ $rounds }
cause-swept = umgefegt
impossible-not-placed = { $name } hat keinen Platz auf der Linie dieses Kampfes. Gib mit `/fight place` einen an.
impossible-off-the-line = Die Linie endet in beiden Richtungen nach { $most } m. Wähl einen näheren Ort.
impossible-no-way-to-go = So bliebe { $name } an Ort und Stelle. Wähl einen anderen Ort, oder nimm `run:true`, wenn die freie Bewegung verbraucht ist.
impossible-too-far = Das ist zu weit. { $name } hat in dieser Runde noch { $step } m{ $runs ->
        [yes] , rennend { $run } m
       *[no] {""}
    }: Möglich ist alles von { $from } m bis { $to } m.
impossible-out-of-reach = { $target } ist { $distance } m entfernt. { $name } reicht { $reach } m weit und kann jetzt { $step } m gehen. Renn im eigenen Zug mit `/move run:true` näher heran, oder schieß.
impossible-same-posture = { $name } ist schon { $posture }.
impossible-no-blast = `at` zielt mit einer Explosion auf einen Ort, und { $weapon } hat keine. Nenn stattdessen ein `target`.
impossible-aim-takes-turn = Zielen dauert eine ganze Runde, und { $name } hat in dieser schon gehandelt. Ziel in der nächsten.
impossible-aimed-enough = { $name } zielt seit { $most } Runden, mehr hilft nicht. Schieß.

## Trupps und Szenen

cmd-fight-squad = NSC zu einem Trupp machen, mit einer Initiative und einem Zug
    .characters = Wen; mehrere mit Kommas oder als Ganger 1-5
    .name = Wie er heißen soll; none löst ihn auf
cmd-fight-prepare = Vor dem Spiel eine Szene speichern, die dann mit einem Druck beginnt
    .name = Wie sie heißen soll
    .npcs = Etwa: 4 Ganger, Booster bei 40 hinter Autotür. Oder none, um die Szene zu verwerfen
    .distance = Wie weit entfernt alle ohne eigenen Ort stehen, in Metern
cmd-npc-list = Deine NSC und vorbereiteten Szenen, nur für dich
cmd-npc-clear = Die toten NSC entfernen
group-party = Gruppe
group-enemies = Gegner
group-all = alle
group-empty = „{ $typed }“ steht hier gerade für niemanden. Nenn stattdessen einen Namen.
melee-one-target = Ein Angreifer kämpft immer gegen ein Ziel. Nenn eines, oder mehrere Angreifer.
odds-one-attacker = Chancen gibt es immer für einen Angreifer. Nenn einen, oder nimm `/odds fight`.
squad-title = { $name } ist ein Trupp aus { $count }
squad-dissolved = { $count ->
        [one] Einer handelt
       *[other] { $count } handeln
    } wieder allein
squad-of-npcs = { $name } ist ein Spielercharakter und behält den eigenen Zug. Nenn nur NSC.
fight-who-else = Die Gruppe ist dabei. Wer noch?
fight-who-else-hint = Die Runde sieht nur, wen du hier auswählst.
fight-left-elsewhere = { $names } { $count ->
        [one] verlässt
       *[other] verlassen
    } den Kampf im anderen Kanal
prepare-title = { $name } ist vorbereitet
prepare-hint = Die Runde weiß nichts davon. Beginne hier, aus `/npc list` oder mit `/fight start scene:`.
prepare-dropped = { $name } ist verworfen
prepare-example = Zähl die NSC auf, etwa `npcs:4 Ganger, Booster bei 40 hinter Autotür`.
button-start-scene = Beginnen: { $name }
button-clear-dead = Tote entfernen
unknown-scene = Keine Szene heißt „{ $typed }“. `/npc list` zeigt die vorbereiteten.
limit-prepared = Eine Kampagne fasst höchstens { $most } vorbereitete Szenen. Beginne eine, oder verwirf sie mit `/fight prepare npcs:none`.
roster-title = { $count ->
        [0] Du hast keine NSC
        [one] Du hast einen NSC
       *[other] Du hast { $count } NSC
    }
roster-empty = Erstell welche mit `/npc spawn` oder eine ganze Szene mit `/fight prepare`.
roster-hidden = verborgen
roster-fighting = kämpft in { $channel }
roster-scene = Szene: { $name }
roster-cleared = { $count ->
        [one] Ein toter NSC ist
       *[other] { $count } tote NSC sind
    } entfernt
roster-no-dead = Kein NSC ist tot, außer als Schild von jemandem. Lebende entfernt `/character delete`.
