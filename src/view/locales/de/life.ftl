## Abrechnungen

calendar-income = Einkommen
calendar-balance = hat { $balance }
calendar-discharged = verlässt das Krankenhaus
calendar-hospital = { $days ->
        [one] ein Tag
       *[other] { $days } Tage
    } Krankenhaus
calendar-studied = erhält { $points } IP durch Selbststudium{ $done ->
        [yes] {" "}und hat damit ausgelernt
       *[no] {""}
    }
money-debt = schuldet { $amount }{ $count ->
        [0] {""}
       *[other] {" "}(ausgesetzt: { $lapsed })
    }
money-for-upkeep = Unterhalt
money-for-debt = Tilgung
money-for-hospital = Krankenhaus
money-for-medical = Arztkosten
treatment-hospital = Krankenhaus
service-utilities = Nebenkosten
service-cell_phone = Handy
service-landline = Festnetz
service-trauma_team = Trauma Team
service-health_plan = Krankenversicherung

## Verbesserungspunkte

setting-ip = Verbesserungspunkte
    .about = ob vergebene IP an eine Fertigkeit gebunden sind oder in einen Vorrat gehen
cmd-ip = Verbesserungspunkte: verdienen und damit Fertigkeiten steigern
cmd-ip-award = IP vergeben: 1-3 für stetigen, 4-6 für klugen, 7-9 für entscheidenden Einsatz
    .amount = Wie viele; ein Minus nimmt sie zurück
    .character = Wer sie bekommt; mehrere mit Kommas oder party
    .skill = Die Fertigkeit, mit der sie verdient wurden
    .teacher = Für eine Lektion mit 1 bis 5 IP: wer sie gibt
cmd-ip-spend = Die nächste Stufe einer Fertigkeit kaufen
    .skill = Welche Fertigkeit
cmd-ip-study = Eine Fertigkeit allein lernen: 1 IP für jeden Tag, der vergeht, bis Stufe 2
    .skill = Welche Fertigkeit
    .stop = Mit dem Lernen aufhören
cmd-ip-show = Die IP eines Charakters, mit Knöpfen für die Stufen, für die sie reichen
ip-button-show = IP
ip-offer = { $skill } { $level } für { $cost } IP
ip-progress = { $has } von { $cost } IP für Stufe { $level }
ip-unusable = { $has } IP, derzeit nicht zu steigern
ip-in-pool = Für beliebige Fertigkeiten: { $points } IP
ip-total = { $name } hat { $points } IP
ip-hint = Die Spielleitung vergibt IP mit `/recap` oder `/ip award`. `/ip spend` kauft eine Stufe, und `/ip study` erarbeitet die ersten beiden.
ip-awarded = { $name } { $gained ->
        [yes] erhält
       *[no] verliert
    } { $points } IP{ $tied ->
        [yes] {" "}in { $skill }
       *[no] {""}
    }
ip-awarded-each = Je { $points } IP { $gained ->
        [yes] für
       *[no] weniger für
    } { $names }
ip-spent = { $name } steigert { $skill } auf { $level }
ip-spent-working = 10 × { $base } × Faktor { $multiplier } = { $cost } IP · { $left } bleiben dafür
ip-studies = { $name } lernt { $skill }
ip-studies-nothing = { $name } lernt nichts
ip-study-gives = Jeder Tag, der vergeht, bringt 1 IP. Nach { $days ->
        [one] einem Tag
       *[other] { $days } Tagen
    } reichen sie für Stufe { $level }, und das Lernen endet.
ip-study-or-stop = Gib mit `skill` an, was gelernt wird, etwa `/ip study skill:Fahren`, oder aber `stop:true`.
ip-needs-amount = Gib für `amount` nicht 0 an: `3` vergibt IP, und `-3` nimmt sie zurück.
ip-needs-skill = Hier sind IP an die Fertigkeit gebunden, mit der sie verdient wurden. Nenne eine, etwa `skill:Pistole`, oder spiel mit `/rules set setting:ip value:pool`.
ip-lesson-needs-skill = Eine Lektion gilt einer Fertigkeit. Nenne sie, etwa `skill:Pistole`.
ip-needs-subject = { $skill } wird für jedes Gebiet einzeln gelernt. Nenne es in Klammern, etwa `Sprache (Englisch)`.
ip-not-for-stats = Attribute lassen sich nicht mit IP steigern. Nenne eine Fertigkeit.
ip-offer-is-old = { $skill } hat sich seit diesem Knopf geändert. `/ip show` hat die aktuellen.
ip-dead = { $name } ist tot und lernt nichts mehr. Nenne jemand anderen.
ip-mastered = { $name } hat { $skill } auf 10, der höchsten Stufe. Wähl eine andere Fertigkeit.
ip-anothers-ability = { $skill } ist die Spezialfähigkeit einer anderen Rolle, darum kann { $name } sie nicht steigern. Wähl eine andere Fertigkeit.
ip-too-few = Das kostet { $needed } IP, und { $name } hat dafür { $has }. `/ip show` listet sie auf, und die Spielleitung vergibt weitere.
ip-too-many = Eine Fertigkeit oder der Vorrat fasst höchstens { $most } IP. Vergib weniger.
ip-nothing-to-study = Allein lernt man nur bis Stufe { $level }, und { $name } hat sie in { $skill } schon, oder die IP dafür. Mehr bringen Übung oder Unterricht.
ip-no-lesson = Eine Lektion bringt 1 bis { $most } IP. Ändere `amount` oder lass `teacher` weg.
ip-teacher-no-better = Wer unterrichtet, muss in { $skill } besser sein als { $name }. Nenne jemand anderen.
ip-beyond-teacher = Dieser Unterricht reicht bis Stufe { $most }, dem Mittel aus { $skill } und Lehren, und die hat { $name } erreicht. Nenne jemand Besseren.

## Arbeit und Unterhalt

cmd-life = Das Leben zwischen Kämpfen: Arbeit, Unterhalt, Krankenhaus, Ruf und Spezialfähigkeiten
cmd-life-job = Zeigen, was die Arbeit eines Charakters einbringt, oder als Spielleitung einstellen und entlassen
    .character = Wessen Arbeit; mehrere mit Kommas oder party. Sonst dein aktiver Charakter
    .status = Spielleitung: ob sie von nun an Arbeit haben
job-employed = angestellt
job-unemployed = arbeitslos
job-earns = { $name } arbeitet für { $amount } im Monat
job-none = { $name } ist arbeitslos
job-several = Die Arbeit von { $names }
job-would-pay = Eine Stelle brächte { $amount } im Monat. Die Spielleitung stellt mit `/life job status:employed` ein.
job-no-ability = Der Lohn richtet sich nach der Stufe einer Spezialfähigkeit, und dieser Bogen hat keine.
job-button-hire = Einstellen
job-button-fire = Entlassen
cmd-life-upkeep = Zeigen oder wählen, wie ein Charakter lebt; abgerechnet wird an jedem 30. Tag
    .character = Wessen Unterhalt; mehrere mit Kommas oder party. Sonst dein aktiver Charakter
    .housing = Die Unterkunft
    .rooms = Wie viele Zimmer Wohnung oder Haus haben; sonst 1
    .zone = Die Gegend, die die Miete vervielfacht; sonst die mittlere
    .food = Die Verpflegung
    .services = Alle Verträge, etwa: Nebenkosten, Handy, Trauma Team. Oder: keine
    .repay = Sofort so viel wie möglich von den Schulden tilgen
    .debt = Spielleitung: die Schulden festlegen; 0 erlässt sie
housing-none = keine
housing-coffin = Schlafsarg
housing-hotel = Hotel
housing-apartment = Wohnung
housing-house = Haus
district-combat = Kampfzone
district-moderate = mittlere Gegend
district-corporate = Konzernviertel
district-executive = Nobelviertel
food-none = keine
food-kibble = Trockenfutter
food-prepack = Fertigessen
food-good_prepack = gutes Fertigessen
food-fresh = frisches Essen
upkeep-title = { $name } lebt von { $amount } im Monat
upkeep-several = Der Unterhalt von { $names }
upkeep-home = { $housing }{ $rooms ->
        [0] {""}
        [one] {" "}mit 1 Zimmer
       *[other] {" "}mit { $rooms } Zimmern
    }, { $zone }
upkeep-outlook = Einkommen { $income } - Unterhalt { $upkeep } = { $left }, wieder { $days ->
        [one] morgen
       *[other] in { $days } Tagen
    }
upkeep-hint = Wähl einen Lebensstil, etwa mit `/life upkeep housing:apartment rooms:2 food:prepack services:Nebenkosten`.
upkeep-repaid = { $name } tilgt { $amount }
upkeep-button-repay = Jetzt tilgen
upkeep-nothing-to-repay = Es gibt keine Schulden oder kein Geld, um sie zu tilgen. `/money` zeigt beides.
upkeep-unknown-service = „{ $typed }“ ist kein Vertrag. Gib `keine` an oder, durch Kommas getrennt, einige von diesen: { $names }.
upkeep-no-rooms = Nur Wohnung und Haus haben Zimmer. Wähl eins davon als `housing` oder lass `rooms` weg.
upkeep-negative-debt = Schulden können nicht unter 0 liegen. Mit `0` erlässt du sie.

## Krankenhaus

cmd-life-hospital = Ins Krankenhaus gehen oder andere ärztliche Hilfe kaufen
    .service = Was gewünscht ist; sonst ein Aufenthalt bis zur Heilung
    .roll = Dein echter W6 für die Minuten des Trauma Teams
    .location = Bei einem geklonten Glied: welches; sonst das erste verlorene
procedure-stay = Aufenthalt
procedure-discharge = Entlassung
procedure-clinic = Klinikbesuch
procedure-nanotech = Nanotech
procedure-trauma_team = Trauma Team
hospital-admitted = { $name } liegt im Krankenhaus und ist stabil
hospital-discharged = { $name } verlässt das Krankenhaus
hospital-untreated = Die Wunden heilen erst nach `/treat` oder `/life hospital service:clinic` weiter.
hospital-paid = { $name } zahlt { $price }: { $what }
hospital-stay = Die Heilung dauert { $days ->
        [one] einen Tag
       *[other] { $days } Tage
    }{ $intensive ->
        [0] {""}
       *[other] {" "}({ $intensive } auf der Intensivstation)
    }{ $insured ->
        [yes] , und die Krankenversicherung zahlt.
       *[no] {" "}und kostet { $bill }.
    }
hospital-billed-daily = Jeder Tag wird berechnet, wenn er vergeht, und was nicht bezahlt werden kann, wird zu Schulden.
hospital-button-pass = Spielleitung: { $days ->
        [one] einen Tag
       *[other] { $days } Tage
    } vergehen lassen
hospital-button-revive = Spielleitung: Wiederbelebung versuchen
hospital-team-arrives = Ein Trauma Team erreicht { $name } nach { $minutes } Minuten
hospital-team-finds-dead = { $name } ist tot, { $hope ->
        [yes] lässt sich aber vielleicht zurückholen
       *[no] und es ist zu spät
    }
hospital-team-working = W6 [{ $d6 }{ $typed ->
        [yes] , eingegeben
       *[no] {""}
    }] + 1 · { $free ->
        [yes] der Vertrag zahlt
       *[no] { $bill } ohne Vertrag
    }
hospital-no-roll = Nur `service:trauma_team` nimmt einen `roll`. Lass ihn weg.
unfit-in_fight = { $name } ist noch in einem Kampf. Nutze erst `/fight leave` oder beende ihn.
unfit-unhurt = { $name } hat keine Wunden. Nenne als `character` jemanden, der welche hat.
unfit-admitted = { $name } liegt schon im Krankenhaus. `/life hospital` zeigt, wie lange noch.
unfit-not_admitted = { $name } liegt nicht im Krankenhaus. `/life hospital` weist ein.
unfit-too_ill = { $name } ist tödlich verwundet und braucht ein Bett. `/life hospital` zeigt, wie lange.
unfit-treated = { $name } wurde schon ebenso gut behandelt. Lass mit `/calendar advance` Tage vergehen.
unfit-untreated = Nanotech hilft nur nach einer Behandlung. Bring { $name } erst in ein Krankenhaus, eine Klinik oder zu einem Sanitäter.
unfit-has_nanotech = In { $name } wirkt schon Nanotech, und mehr hilft nicht. Lass Tage vergehen.
unfit-no_limb_lost = { $name } hat kein solches Glied verloren. `/character show` zeigt, welche fehlen.

## Ruf und Spezialfähigkeiten

cause-retry = neuer Versuch
cmd-life-reputation = Würfeln, ob ein Fremder von einem Charakter gehört hat, oder als Spielleitung Ruf vergeben
    .level = Spielleitung: der neue Ruf. 1 Zeugen, 4 das Viertel, 7 die Medien, 10 die Welt; negativ bei Feigheit
    .roll = Dein echter W10
reputation-set = { $name } hat jetzt Ruf { $level }
reputation-recognised = Der Fremde hat { $known ->
        [yes] schon
       *[no] noch nie
    } von { $name } gehört
reputation-working = W10 [{ $d10 }{ $typed ->
        [yes] , eingegeben
       *[no] {""}
    }] gegen Ruf { $level }
reputation-unknown = Niemand kennt den Namen.
reputation-witnesses = Zeugen und ihre Freunde kennen den Namen.
reputation-district = Das Viertel kennt den Namen.
reputation-news = Der Name war in den Nachrichten.
reputation-world = Die Welt kennt den Namen.
reputation-coward = Er steht für Feigheit, was im Blickduell schadet.
reputation-level-or-roll = `level` vergibt Ruf, und `roll` prüft ihn. Gib nur eins davon an.
cmd-life-ability = Eine Spezialfähigkeit einsetzen, etwa Familie, Ressourcen, Straßenhandel oder Improvisieren
    .request = Die Größe des Anliegens: klein (15, Vorgabe), ernst (20), groß (25) oder extrem (30)
    .skill = Welche Fähigkeit; sonst die beste
    .target = Für Improvisieren: wessen Waffe oder Cyberglied; sonst das eigene
request-small = klein
request-serious = ernst
request-major = groß
request-extreme = extrem
grant-compliance = { $name } spricht mit dem Gewicht des Gesetzes, und man gehorcht.
grant-belief = Man glaubt { $name }.
grant-crowd = { $name } reißt eine Stunde lang bis zu { $amount } Leute mit.
grant-kin = Bis zu { $amount } Verwandte kommen { $name } zu Hilfe.
grant-goods = { $name } darf Güter im Wert von bis zu { $amount } ausleihen: `/gear buy` greift heute zuerst darauf zurück.
grant-discount = { $name } bekommt { $amount } % Rabatt auf den nächsten Kauf heute.
grant-repair = Die Reparatur von { $name } hält { $amount } Züge.
ability-unjammed = { $weapon } von { $name } klemmt nicht mehr.
ability-again = Das geht { $days ->
        [one] morgen
       *[other] in { $days } Tagen
    } wieder.
ability-retry = Ein weiterer Versuch heute hat zusätzlich { $penalty }.
ability-discount = { $percent } % Rabatt auf { $listed } durch Straßenhandel
ability-loan = { $amount } geliehen, durch Ressourcen. Heute bleiben noch { $left }.
ability-loan-note = Geliehen, für { $amount }: { $goods }
ability-none = { $name } hat keine solche Spezialfähigkeit. Einsetzen lassen sich: { $names }. Würfle jede andere mit `/check`.
ability-wait = { $name } kann { $skill } { $days ->
        [one] morgen
       *[other] in { $days } Tagen
    } wieder einsetzen. Für alles andere würfelt bis dahin `/check` darauf.
ability-no-target = Nur eine Reparatur hat ein `target`. Um eine Person umzustimmen, nimm `/check` mit `against`.

## Rückblicke

cmd-recap = Was jedem Charakter seit dem letzten Rückblick der Spielleitung geschah, mit der Vergabe von IP
recap-title = Seit dem letzten Rückblick
recap-nothing = Seit dem letzten Rückblick ist den Spielercharakteren nichts geschehen
recap-stays-open = Gezählt wird weiter, bis die Spielleitung `/recap` nutzt.
recap-died = ist gestorben
recap-wounds = erlitt { $harm } (jetzt { $wound })
recap-kills = hat { $count } getötet
recap-money = { $amount } { $gained ->
        [yes] mehr
       *[no] weniger
    } (hat { $balance })
recap-humanity = { $amount } Menschlichkeit { $lost ->
        [yes] verloren
       *[no] zurück
    } (hat { $left })
recap-gained = Neu
recap-lost = Weg
recap-rolled = Gewürfelt
recap-more = und { $count } weitere
recap-how-much = IP vergeben gibt 1 für jede gewürfelte Fertigkeit, 2 ab drei Würfen und 3 ab sechs.
recap-button-award = IP vergeben
recap-button-adjust = Andere Mengen…
recap-button-luck = Glück auffüllen
recap-form = IP vergeben
recap-field = 1-3 stetig, 4-6 klug, 7-9 entscheidend
recap-field-hint = Nelly: Pistole 3, Schleichen 1
recap-awarded = IP sind vergeben
recap-needs-name = „{ $line }“ nennt keinen Charakter. Beginne jede Zeile mit einem, etwa `Nelly: Pistole 3, Schleichen 1`.
recap-nothing-awarded = Damit wird nichts vergeben. Schreib eine Zeile wie `Nelly: Pistole 3, Schleichen 1`.

## Die Regeln

topic-improvement = Verbesserungspunkte
explain-improvement-book =
    • Die nächste Stufe einer Fertigkeit kostet 10 IP mal die jetzige, mindestens aber 10. Schwere Fertigkeiten wie Schleichen, Fliegen und die meisten Kampfkünste kosten das Zwei- bis Vierfache.
    • Die Spielleitung vergibt 1-3 für stetigen, 4-6 für klugen und 7-9 für entscheidenden Einsatz.
    • Selbststudium bringt 1 am Tag, bis Stufe 2. Eine Lektion bringt 1-5. Wer unterrichtet, muss besser sein und lehrt bis zum Mittel aus der Fertigkeit und Lehren.
explain-improvement-ours =
    • Mit `ip: pool` gelten vergebene IP für jede Fertigkeit. Die eigenen IP einer Fertigkeit werden immer zuerst ausgegeben.
    • Attribute, Spezialfähigkeiten anderer Rollen und Fertigkeiten von einem Chip lassen sich nicht steigern.

topic-upkeep = Arbeit, Unterhalt und Krankenhaus
explain-upkeep-book =
    • Der Lohn richtet sich nach der Stufe der Spezialfähigkeit, die Miete nach Unterkunft und Gegend.
    • Ein Tag im Krankenhaus kostet 300 eb, auf der Intensivstation 1.000. Das Trauma Team nimmt ohne Vertrag 100 je Minute.
explain-upkeep-ours =
    • Jeder 30. Tag zahlt das Einkommen, tilgt dann Schulden und berechnet zuletzt den Unterhalt. Was offen bleibt, wird zu Schulden und setzt Trauma Team und Krankenversicherung aus.
    • Ein Krankenhaus stabilisiert und behandelt ohne Wurf wie Medizintechnik. Ein Tag, der mit tödlicher Wunde beginnt, zählt als Intensivpflege. Eine Krankenversicherung zahlt die Tage.

topic-talk = Gespräche und Spezialfähigkeiten
explain-talk-book =
    • Ein Fremder hat von dir gehört, wenn ein W10 höchstens deinen Ruf zeigt. Der eines Feiglings ist negativ.
    • Auf eine Spezialfähigkeit würfelst du wie auf eine Fertigkeit.
explain-talk-ours =
    • Menschenkenntnis hilft gegen Überredung und Überreden dagegen, durchschaut zu werden. Gegen Drohungen hilft Folter/Drogen widerstehen, außer im Verhör auch Einschüchtern. Wahrnehmung hilft gegen Schleichen, Verkleidungen, Fälschungen und Taschendiebe.
    • Jeder Fehlschlag macht denselben Versuch an diesem Tag um 3 schwerer. Kein Ergebnis bestimmt, was ein Spieler tut.
    • Ein kleines, ernstes, großes oder extremes Anliegen hat 15, 20, 25 oder 30. Autorität ersetzt im Blickduell einen niedrigeren Ruf.
