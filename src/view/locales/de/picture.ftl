## Die Charakterkarte. Hier ist wenig Platz.

picture-card-alt = Charakterkarte von { $name }: { $wound }, Schaden { $points }. SP: { $armor }.
picture-lost = { $location } verloren
picture-sp = SP
picture-right = R
picture-left = L
picture-btm = BTM { $btm }
picture-points = { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
picture-stunned = betäubt
picture-stabilized = stabilisiert
picture-armor-penalty = Panzerung: REF { $amount }
picture-skill-penalty = Proben { $amount }
picture-stun-save = Betäubung { $amount }
picture-death-save = Todeswurf { $amount }
picture-more-weapons = und { $count } weitere
picture-mortal = T{ $level }
picture-kill = { $kill } Wundschaden
picture-bruise = { $bruise } Prellschaden

## Lagen

picture-layers-alt = Wie sich die Lagen der Panzerung addieren. SP: { $armor }. REF-Abzug: { $penalty }.
picture-layers = Lagen: SP { $sp }
picture-inside-out = Von innen nach außen: { $location }
picture-ref = REF { $amount }
picture-higher = höhere SP
picture-bonus = Lagenbonus
picture-ref-costs = REF-Abzug: { $ev } Behinderung, { $layering } für Lagen
