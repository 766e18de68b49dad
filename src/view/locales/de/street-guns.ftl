## Begriffe

license-class-A = A, { license-class-A.name }
    .name = Besitz
license-class-B = B, { license-class-B.name }
    .name = Offenes Tragen
license-class-C = C, { license-class-C.name }
    .name = Verdecktes Tragen
license-class-D = D, { license-class-D.name }
    .name = Sicherheitszonen, offen
license-class-E = E, { license-class-E.name }
    .name = Sicherheitszonen, verdeckt
endorsement-collector = Sammler
    .effect = beliebig viele Waffen, ein Handel pro Woche
endorsement-dealer = Händler
    .effect = ein Lager der Klasse A ohne Grenze für Waffen und Handel
endorsement-gunsmith = Büchsenmacher
    .effect = wartet fremde Waffen in einer Werkstatt
endorsement-experimental = Experimentell
    .effect = baut Waffen
endorsement-sa1 = SA1
    .effect = panzerbrechende und Hohlspitzmunition
endorsement-sa2 = SA2
    .effect = Militärmunition und die von SA1
safeguard-tracer = Peilsender
safeguard-explosive = Sprengimplantat
carry-cased = Im Koffer
carry-open = Offen getragen
carry-concealed = Verdeckt
carry-brandished = Gezogen
place-city = in der Stadt
place-secure = in einer Sicherheitszone
place-home = zu Hause oder am Schießstand
place-outside = außerhalb der Stadt
place-private_ban = wo das Hausrecht Waffen verbietet
gravity-infraction = Ordnungswidrigkeit
gravity-misdemeanor = Vergehen
gravity-felony = Verbrechen
gravity-serious_felony = Schweres Verbrechen
registration-registered = registriert
registration-unregistered = nicht registriert
registration-prototype = noch nicht erfasst, Klasse A
registration-stolen = gestohlen
restriction-stock = Händlerware
restriction-shop = Eine Waffe beim Büchsenmacher
restriction-prototype = Ein Eigenbau, den die Polizei nicht erfasst hat,
device-fault-missing = ohne { $chip ->
        [yes] Notrufchip
       *[no] Waffenkamera
    }
device-fault-tampered = { $chip ->
        [yes] Notrufchip
       *[no] Waffenkamera
    } manipuliert
gun-part-serial = Seriennummer
gun-part-device = Notrufchip oder Waffenkamera

## Typen

cmd-license = Waffenscheine nach Realityhacks Regeln
cmd-license-classify = Welchen Waffenscheintyp eine Waffe braucht, und warum
    .weapon = Eine Waffe aus dem Katalog, oder eine Beschreibung wie: .45 ACP Pistole
    .kind = Die Art der Waffe
    .caliber = Etwa 9mm, .45 ACP, 5,56 oder 12 gauge
    .damage = Etwa 5W6; Gewehre richten sich danach
    .automatic = Sie kann Salven oder Dauerfeuer schießen
    .clip = Sie hat ein Magazin; ohne Angabe Gewehre ja, Schrotflinten nein
    .mounted = Sie gehört zu einem Fahrzeug oder ist fest montiert
license-classify-example = Nenne oder beschreibe eine Waffe: `/license classify weapon:Militech Ronin` oder `/license classify kind:pistol caliber:.45 ACP`.
license-kind-guessed = Die Art der Waffe ist nach dem Kaliber geraten. Gib `kind` an, wenn es eine andere ist.
gun-row-pistol = Halbautomatische Pistole
gun-row-single_shot_rifle = Einzellader
gun-row-magazine_rifle = Halbautomatisches Gewehr mit Magazin
gun-row-shotgun = Schrotflinte ohne Magazin
gun-row-clip_shotgun = Schrotflinte mit Magazin
gun-row-automatic_pistol = Automatische Pistole
gun-row-automatic_rifle = Automatische MP oder Sturmgewehr
gun-row-automatic_shotgun = Automatische Schrotflinte
gun-row-heavy = Schwere Waffe
gun-millimetres = { $size } mm
gun-caliber-unknown = Das ist kein Kaliber. Schreib es wie `9mm`, `5,56`, `.45 ACP` oder `12 gauge`.
gun-caliber-ambiguous = Dieses Kaliber kann Millimeter oder Zoll meinen. Schreib es wie `40mm` oder wie `.40`.
gun-caliber-out-of-range = So ein Kaliber hat keine Waffe. Gib 1 bis 500 mm an, oder ein Schrotkaliber wie `12ga`.
gun-needs-caliber = { $row }: Der Typ richtet sich nach dem Kaliber. Gib es an, etwa `caliber:9mm` oder `caliber:12 gauge`.
gun-needs-damage = { $row }: Der Typ richtet sich nach dem Schaden. Gib ihn an, etwa `damage:5W6`.
gun-described = Diese Waffe
gun-type = Typ { $number }
gun-type-unknown = Typ unbekannt, weil das Kaliber fehlt
gun-exempt = braucht keinen Waffenschein
gun-exempt-why = Waffenscheine gibt es nur für Schusswaffen.
gun-unlicensable = nicht genehmigungsfähig
gun-unlicensable-why = Nicht einmal Typ 6 deckt Fahrzeugwaffen und fest montierte Waffen ab.
gun-mean-damage = { $damage } (im Mittel { $mean })
gun-smg-as-pistol = Eine halbautomatische MP zählt als Pistole. Schießt sie Salven, ergänze `automatic:true`.
gun-step = Typ { $number } (bis { $bounds })
gun-over = Zu viel für { $step }.
gun-within = Sie passt in { $step }.
gun-any-size = Jede solche Waffe ist Typ { $number }.
gun-licences-needed = Der Besitz braucht A{ $number }, offenes Tragen B{ $number } und verdecktes C{ $number }.

## Waffenscheine

cmd-license-apply = Einen Waffenschein beantragen: alle Voraussetzungen, die Prüfungen und die Wartezeit
    .class = Wie die Waffe getragen werden darf
    .type = Welche Waffen, von 1 bis 6; /license classify sagt es
    .roll = Dein echter Wurf für die Rechtsprüfung
    .implant = Für Vollborgs: was sie sich einsetzen lassen
cmd-license-endorse = Einen Zusatz zum Waffenschein beantragen
    .endorsement = Welchen Zusatz
    .roll = Dein echter Wurf für die Rechtsprüfung
    .shop = Die Werkstatt eines Büchsenmachers; sonst trägt sie seinen Namen
    .implant = { cmd-license-apply.implant }
cmd-license-show = Die Waffenscheine eines Charakters, als Ausweis
cmd-license-approve = Einen Antrag auf Händler oder Experimentell genehmigen; damit beginnt die Wartezeit
    .character = Wessen Antrag
    .endorsement = Welchen; sonst alle
cmd-license-grant = Einen Waffenschein oder Zusatz sofort erteilen, ohne jede Voraussetzung
    .character = Wer ihn bekommt
    .class = { cmd-license-apply.class }
    .type = { cmd-license-apply.type }
    .endorsement = Ein Zusatz, stattdessen oder dazu
    .shop = { cmd-license-endorse.shop }
cmd-license-revoke = Waffenscheine, Zusätze und Anträge entziehen; ohne Angabe alle
    .character = Wer sie verliert
    .class = Nur Scheine dieser Klasse
    .type = Nur Scheine dieses Typs
    .endorsement = Nur diesen Zusatz
license-needs-class-and-type = Gib `class` und `type` an, etwa `class:C type:2`, oder ein `endorsement`.
license-shop-needs-gunsmith = `shop` gehört zu `endorsement:gunsmith`. Lass es weg.
license-caption = { $class }, { $number ->
        [1] Typ 1
       *[other] Typ 1 bis { $number }
    }
license-holds = { $any ->
        [yes] { $name } hat { $held }
       *[no] { $name } hat keinen Waffenschein
    }
license-application = Der Antrag von { $name } auf { $what } ist { $accepted ->
        [yes] angenommen
       *[no] abgelehnt
    }
license-due = { $what } kommt { $days ->
        [one] morgen
       *[other] in { $days } Tagen
    }, an Tag { $day }.
license-awaits-approval = { $what } braucht die Genehmigung der Spielleitung und danach { $days } Tage Wartezeit.
license-age = Alter { $age }; verlangt sind { $least }
license-has-one = Ein Waffenschein für den Zusatz liegt vor
license-needs-one = Ein Zusatz braucht einen Waffenschein. Beantrage erst den
license-step-held = Die Stufe darunter, { $step }, seit { $days } Tagen; verlangt sind { $needed }
license-step-too-new = Die Stufe darunter, { $step }, muss { $needed } Tage alt sein: noch { $days }
license-step-missing = Stufe für Stufe, jede { $needed } Tage lang: Die nächste ist { $step }
license-record = { $clean ->
        [yes] Führungszeugnis: keine Vorstrafe
       *[no] Eine Vorstrafe ist eingetragen; nur die Spielleitung kann sie löschen
    }
license-borg-accepts = Vollborg, mit vorgeschriebenem { $safeguard }
license-borg-must-accept = Ein Vollborg muss ein Implantat hinnehmen: Ergänze `implant:tracer` oder `implant:explosive`
license-not-admitted = Bis das behoben ist, gibt es weder Sicherheitskurs noch Rechtsprüfung oder Psychotest.
license-formalities = Sicherheitskurs, DNA-Probe, Fingerabdrücke und Foto
license-law-test = Rechtsprüfung: { $working } gegen { $difficulty }{ $fumble ->
        [yes] , ein Patzer
       *[no] {""}
    }
license-sanity-sound = Psychotest: { $emp }
license-sanity-borderline = Psychotest: { $emp } ist grenzwertig und besteht ab { $needed } auf dem W10: [{ $d10 }]
license-sanity-unsound = Psychotest: { $emp } ist zu niedrig
license-button-approve = Genehmigen (SL)
license-button-reject = Ablehnen (SL)
license-approved = Der Antrag von { $name } ist genehmigt
license-granted = { $name } erhält { $what }
license-revoked = { $name } verliert { $what }
license-since = { $what } · seit Tag { $day }
license-hint = Fang mit `/license apply class:A type:1` an.
license-applications = Anträge
license-fakes = Gefälschte Papiere
license-quality = (Qualität { $quality })
license-on-file = In den Akten
license-age-and-day = Alter { $age } · Tag { $day }
license-card-title = Waffenschein
license-card-age = Alter
license-card-printed = Gedruckt
license-card-stamp = { $pending ->
        [yes] BEANTRAGT
       *[no] KEIN SCHEIN
    }
license-card-alt = Ein Ausweis. { $holdings }.

## Die Polizeikontrolle

cmd-license-check = Eine Polizeikontrolle: jeder Verstoß, wie schwer er wiegt und was ihn behebt
    .weapon = Welche Waffe; sonst alle mitgeführten
    .carry = Wie sie getragen wird; sonst offen
    .place = Wo; sonst in der Stadt
license-stop-legal = Bei { $name } ist alles legal
license-stop-illegal = { $name }: { $count ->
        [one] ein Verstoß ({ $worst })
       *[other] { $count } Verstöße (am schwersten: { $worst })
    }
license-stop-unarmed = Es wird keine Schusswaffe mitgeführt.
license-stop-in-order = Klasse, Typ, Munition und Papiere sind in Ordnung: { $guns }
violation-cure = → { $cure }
violation-fake-to-show = Eine Fälschung könnte als { $fake } durchgehen: siehe `/license inspect`.
violation-unlicensable = Für Fahrzeugwaffen und fest montierte Waffen gibt es keinen Schein.
    .cure = Werde sie los: `/gun sell black_market:true`.
violation-unlicensed = Kein Waffenschein für eine Waffe vom Typ { $number }.
    .cure = Nötig ist { $needed }: `/license apply class:{ $class } type:{ $number }`.
violation-wrong_class = Keine der Klassen für Typ { $number } erlaubt das.
    .cure = Lass sie zu Hause, oder hol dir { $needed }: `/license apply class:{ $class } type:{ $number }`.
violation-class_a_only = { $why } ist Klasse A, egal mit welchem Schein.
    .cure = Lass sie im Koffer und außerhalb von Sicherheitszonen. `/gun register` lässt einen Eigenbau erfassen.
violation-brandishing = Ziehen und Zielen ist Bedrohung, in jeder Klasse.
    .cure = Steck sie weg.
violation-private_ban = Das Hausrecht verbietet hier Waffen, egal mit welchem Schein.
    .cure = Geh, oder lass die Waffe draußen.
violation-ammunition = Ihre Munition braucht den Zusatz { $permit }.
    .cure = Lade mit `/weapon load` Standardmunition, oder `/license endorse endorsement:{ $permit }`.
violation-unregistered = Sie ist nicht registriert.
    .cure = `/gun register`; das braucht einen Schein für ihren Typ.
violation-stolen = Sie ist gestohlen.
    .cure = Gib sie zurück.
violation-no_serial = Ihre Seriennummer fehlt.
    .cure = Dagegen hilft nichts. Werde sie los: `/gun sell black_market:true`.
violation-no_device = Ihr fehlt { $chip ->
        [yes] der hier vorgeschriebene Notrufchip.
       *[no] die hier vorgeschriebene Waffenkamera.
    }
    .cure = `/gun register` lässt das nachrüsten.
violation-tampering = { $chip ->
        [yes] Ihr Notrufchip
       *[no] Ihre Waffenkamera
    } ist manipuliert.
    .cure = Lass das mit `/gun service` oder `/gun register` reparieren.
violation-unreported_theft = Eine eigene Waffe wurde gestohlen, und der Diebstahl ist nicht gemeldet.
    .cure = `/gun report`. Bis dahin haftet, auf wen sie registriert ist.

## Fälschungen

cmd-license-forge = Einen Waffenschein fälschen; nur die Spielleitung erfährt, wie gut er ist
    .class = Die angebliche Klasse
    .type = Der angebliche Typ
    .endorsement = Ein angeblicher Zusatz
    .character = Wer fälscht; sonst dein aktiver Charakter
    .holder = Für wen; sonst für sich selbst
    .roll = SL: das Ergebnis eines echten Würfels
cmd-license-inspect = Jemandes Waffenscheine auf Fälschungen prüfen
    .character = Wessen Papiere
    .inspector = Wer prüft; sonst dein aktiver Charakter, für die SL eine Streife
    .database = Auch die Polizeidatenbank abfragen, für +10
    .base = SL: INT + Wahrnehmung des Prüfers; eine Streife hat 10
    .roll = { cmd-license-forge.roll }
license-die-is-hidden = Dieser Wurf ist verdeckt, darum kann nur die Spielleitung seine Zahlen angeben. Lass sie weg.
license-own-papers = Eigene Papiere und eigene Arbeit kannst du nicht prüfen. Nur die Spielleitung weiß, wie gut sie sind.
license-no-papers = { $name } hat keinen Schein vorzuzeigen, weder echt noch gefälscht. `/license check` sagt, was das für die Waffen heißt.
license-forged = { $name } fälscht { $what }{ $own ->
        [yes] {""}
       *[no] {" "}für { $holder }
    }
license-forged-unknown = Es sieht überzeugend aus. Wie gut es wirklich ist, weiß nur die Spielleitung.
license-offered = { $name } bietet an, { $what } für { $holder } zu fälschen
license-offer-terms = { $holder } kann bis zum Ende des Tages annehmen; „Rückgängig“ zieht das Angebot zurück. Die Fälschung ersetzt eine frühere ihrer Art.
license-offer-lapsed = Das Angebot ist verfallen oder zurückgezogen. Bitte { $name } um ein neues.
license-forged-working = { $working }{ $fumble ->
        [yes] , ein Patzer
       *[no] {""}
    }: Qualität { $quality }
license-patrol-officer = Eine Streife
license-inspected = { $caught ->
        [yes] { $name } fliegt mit gefälschten Papieren auf
       *[no] Die Papiere von { $name } gehen durch
    }
license-inspected-by = { $by } sieht sich { $shown } an{ $database ->
        [yes] {" "}und fragt die Polizeidatenbank ab.
       *[no] .
    }
license-confiscated = Gefälscht und eingezogen: { $what }
license-fake-quality = { $what } mit Qualität { $quality }
license-inspection-working = { $working }{ $any ->
        [yes] {" "}gegen { $fakes }
       *[no] ; alles ist echt
    }

## Das Register

cmd-gun = Das Waffenregister: Kauf, Verkauf, Diebstahl und Werkstatt
cmd-gun-list = Die Waffen eines Charakters mit Papieren, Lager, Werkstatt und Diebstählen
cmd-gun-buy = Eine Waffe kaufen, im Rahmen von zehn Waffen und einem Handel pro Woche
    .item = Eine Waffe aus dem Katalog
    .black_market = Ohne Schein und Grenzen; die Waffe ist nicht registriert
    .price = In eb; sonst der Listenpreis
    .stock = Ein Händler kauft sie für sein Lager
cmd-gun-sell = Eine Waffe verkaufen, an einen Laden oder einen anderen Charakter
    .item = Welche Waffe
    .buyer = Ein Charakter, der sie kauft; wer ihn spielt, muss annehmen
    .black_market = Ohne Schein, Papiere und Grenzen; die Waffe ist danach nicht registriert
    .price = In eb; sonst der halbe Listenpreis
cmd-gun-move = Eine Waffe zwischen Händlerlager und Privatbesitz verschieben, als privater Handel
    .item = { cmd-gun-sell.item }
cmd-gun-register = Eine Waffe registrieren, einen Eigenbau erfassen oder Chip oder Kamera einbauen lassen
    .item = { cmd-gun-sell.item }
cmd-gun-tamper = Eine Seriennummer abfeilen, oder Notrufchip oder Waffenkamera manipulieren
    .item = { cmd-gun-sell.item }
    .what = Was manipuliert wird
cmd-gun-steal = Eintragen, dass eine Waffe gestohlen wird
    .item = { cmd-gun-sell.item }
    .character = Wem; sonst deinem aktiven Charakter
    .thief = Wer sie jetzt hat; sonst Unbekannt
cmd-gun-report = Einen Diebstahl melden, um nicht länger für die Waffe zu haften
    .item = Welche Waffe; sonst alle gestohlenen
cmd-gun-recover = Eine gestohlene Waffe zurückgeben
    .item = { cmd-gun-sell.item }
    .character = Auf wen sie registriert ist
cmd-gun-service = Eine Waffe beim Büchsenmacher abgeben, dort aufrüsten oder abholen
    .item = { cmd-gun-sell.item }
    .character = Wem die Waffe gehört; sonst deinem aktiven Charakter
    .gunsmith = Bei wem sie abgegeben wird
    .upgrade = Für den Büchsenmacher: dies einbauen und der Polizei melden
    .collect = Sie wieder aushändigen
cmd-gun-build = Eine Waffe bauen, mit dem Zusatz Experimentell
    .item = Ein Vorbild aus dem Katalog, oder mit damage ein eigener Name
    .damage = { cmd-weapon-add.damage }
    .kind = { cmd-weapon-add.kind }
    .accuracy = { cmd-weapon-add.accuracy }
    .shots = { cmd-weapon-add.shots }
    .rof = { cmd-weapon-add.rof }
    .range = { cmd-weapon-add.range }
    .caliber = { cmd-weapon-add.caliber }
    .skill = { cmd-weapon-add.skill }
    .reliability = { cmd-weapon-add.reliability }
    .blast = { cmd-weapon-add.blast }
    .edge = { cmd-weapon-add.edge }
    .damage_kind = { cmd-weapon-add.damage_kind }
    .ammo = { cmd-weapon-add.ammo }
    .price = Was die Teile kosten, in eb; sonst der Listenpreis des Vorbilds
    .black_market = Ohne den Zusatz bauen; die Waffe ist nicht registriert
gun-list = Die Waffen von { $name }
gun-hint = Noch keine. Kauf eine mit `/gun buy`.
gun-count = { $count } von { $most } privaten Waffen{ $over ->
        [yes] , mehr als erlaubt
       *[no] {""}
    }
gun-count-collector = Eine Sammlung von { $count }
gun-next-trade = { $days ->
        [0] darf heute handeln
        [one] nächster legaler Handel morgen
       *[other] nächster legaler Handel in { $days } Tagen
    }
gun-serial = Nr. { $serial }
gun-serial-filed = Seriennummer abgefeilt
gun-upgrades = gemeldete Umbauten: { $upgrades }
gun-at-shop = in der Werkstatt „{ $shop }“
gun-stock = Händlerlager (Klasse A)
gun-shop = In der Werkstatt „{ $shop }“: { $count } von { $most } Waffen
gun-for-customer = { $gun }, für { $owner }
gun-thefts = Gestohlen
gun-theft = { $gun } · Tag { $day } · { $reported ->
        [yes] gemeldet
       *[no] nicht gemeldet, die Haftung bleibt
    }
gun-stolen-from = Registriert auf { $owner }; { $reported ->
        [yes] der Diebstahl ist gemeldet.
       *[no] der Diebstahl ist nicht gemeldet, also haftet { $owner } weiter.
    }
gun-grounds = Verkauft ein Händler an jemanden ohne Schein, können ihm alle Genehmigungen entzogen werden.
gun-button-revoke = Alles entziehen (SL)
gun-is-none = { $item } ist keine Schusswaffe und hat keine Papiere. Nenne eine Schusswaffe.
gun-needs-price = { $item } hat keinen Listenpreis. Einige dich mit der Spielleitung, und gib ihn als `price` an.
gun-filed = Typ, Seriennummer, Besitzer und Ballistikprobe liegen bei der Polizei.
gun-black-market = Vom Schwarzmarkt: Die Polizei weiß nichts davon, und sie zu führen ist strafbar.
gun-into-stock = Sie kommt ins Händlerlager, ist dort Klasse A und nicht zur Hand.
gun-sold = { $name } verkauft { $item }{ $named ->
        [yes] {" "}an { $buyer }
       *[no] {""}
    } für { $price }
gun-sale = { $black_market ->
        [yes] Auf dem Schwarzmarkt: Die Polizei weiß nichts davon.
       *[no] Ein legaler Verkauf.
    }
gun-offered = { $name } macht { $buyer } ein Angebot: { $item } für { $price }
gun-offer-terms = { $black_market ->
        [yes] Auf dem Schwarzmarkt, sie wäre also nicht registriert.
       *[no] Ein legaler Verkauf, den die Polizei bestätigen muss.
    } { $buyer } kann bis zum Ende des Tages annehmen; „Rückgängig“ zieht das Angebot zurück.
gun-offer-lapsed = Das Angebot ist verfallen oder zurückgezogen, oder die Waffe ist weg. Bitte { $name } um ein neues.
gun-button-accept = Annehmen
gun-moved = { $name } { $stock ->
        [yes] legt { $item } ins Lager
       *[no] nimmt { $item } aus dem Lager
    }
gun-registered = { $name } registriert { $item }
gun-identified = Die Polizei erfasst { $item } von { $name }
gun-refitted = { $item } von { $name } bekommt { $chip ->
        [yes] einen neuen Notrufchip
       *[no] eine neue Waffenkamera
    }
gun-tampered = { $name } { $serial ->
        [yes] feilt die Seriennummer von { $item } ab
       *[no] manipuliert { $item }
    }
gun-tampered-law = { $serial ->
        [yes] Ihr Besitz ist jetzt ein schweres Verbrechen, und sie kann nie wieder registriert oder legal verkauft werden.
       *[no] Das ist ein Verbrechen, solange es nicht repariert ist.
    }
gun-stolen = { $thief } stiehlt { $item } von { $name }
gun-stolen-law = { $on_file ->
        [yes] Bis der Diebstahl gemeldet ist, haftet { $name } für Unfälle mit der Waffe und kann für Straftaten mit ihr belangt werden.
       *[no] Sie war nicht auf { $name } registriert, also gibt es nichts zu melden.
    }
gun-button-report = Diebstahl melden
gun-not-missing = { $name } wurde keine Waffe namens „{ $typed }“ gestohlen. `/gun list` zeigt die Diebstähle, und `/gun steal` trägt einen ein.
gun-reported = { $name } meldet den Diebstahl von { $items }
gun-reported-law = Ab jetzt haftet { $name } nicht mehr dafür.
gun-recovered = { $name } hat { $item } wieder
gun-which-gunsmith = Sag mit `gunsmith`, wer sie warten soll. Das braucht den Zusatz Büchsenmacher.
gun-upgrade-needs-gunsmith = Nur ein Büchsenmacher von „{ $shop }“ kann sie aufrüsten. Gib sie ohne `upgrade` dort ab, und frag ihn.
gun-left = { $name } gibt { $item } in der Werkstatt „{ $shop }“ ab
gun-serviced = Ladehemmung, Chip und Kamera werden in Ordnung gebracht. Bis zur Abholung ist sie nicht zur Hand.
gun-upgraded = { $item } von { $name } wird aufgerüstet: { $fitting }
gun-collected = { $name } holt { $item } aus der Werkstatt „{ $shop }“ ab
gun-button-collect = Abholen
gun-built = { $name } baut { $item }
gun-built-law = Die Teile kosten { $price }. { $black_market ->
        [yes] Die Polizei weiß nichts davon, und sie zu führen ist strafbar.
       *[no] Sie ist Klasse A, bis die Polizei sie erfasst hat: `/gun register`.
    }

## Ablehnungen

denial-already-held = { $name } hat schon { $held }, und das deckt es ab. `/license show` zeigt alles.
denial-already-pending = { $name } hat das schon beantragt. { $state }
denial-nothing-to-approve = Von { $name } wartet kein solcher Antrag auf Genehmigung. `/license grant` braucht keinen.
denial-nothing-to-revoke = So etwas gibt es nicht zu entziehen. { $holdings }.
denial-unclassified = Bei { $gun } fehlt { $caliber ->
        [yes] das Kaliber
       *[no] der Schaden
    }, also ist der Typ unklar. Entferne sie, und füge sie mit `/weapon add` und `caliber` neu hinzu.
denial-unlicensable = Für Fahrzeugwaffen und fest montierte Waffen gibt es keinen Schein; { $name } bekommt sie nur mit `black_market:true`.
denial-unlicensed = { $name } hat keinen Schein für eine Waffe vom Typ { $number }. Nötig ist `/license apply class:A type:{ $number }`, oder ein Handel mit `black_market:true`.
licenses-are-optional = Waffenscheine sind eine Hausregel. Die Spielleitung kann sie abschalten: `/rules set setting:licenses value:off`.
button-licenses-off = Ohne Waffenscheine spielen
denial-no-dealer = Nur Händler haben ein Lager, und { $name } ist keiner. Nötig ist `/license endorse endorsement:dealer`.
denial-too-many-guns = { $name } hat { $most } private Waffen, mehr sind nicht erlaubt. Verkauf eine, hol dir den Zusatz Sammler, oder handle mit `black_market:true`.
denial-too-soon = Erlaubt ist ein Kauf oder Verkauf in sieben Tagen, und { $name } muss noch { $days ->
        [one] einen Tag
       *[other] { $days } Tage
    } warten. Lass die Zeit vergehen, oder handle mit `black_market:true`.
denial-not-registered = { $gun } ist nicht registriert, also bestätigt die Polizei das nicht. Nimm erst `/gun register`, oder verkauf sie mit `black_market:true`.
denial-stolen = { $gun } ist gestohlen, und die Polizei würde es merken. Verkaufen geht nur mit `black_market:true`.
denial-no-serial = Die Seriennummer von { $gun } ist für immer weg. Verkaufen geht nur mit `black_market:true`.
denial-in-order = { $gun } ist schon registriert und in Ordnung. `/gun list` zeigt die Papiere.
denial-no-device = { $gun } hat keinen funktionierenden Chip und keine Kamera. Waffen haben so etwas, wo die Spielleitung `/rules set setting:gun_device` setzt.
denial-no-theft = { $name } hat keinen Diebstahl mehr zu melden. `/gun steal` trägt einen ein.
denial-not-experimental = { $name } darf keine Waffen bauen. Nötig ist `/license endorse endorsement:experimental`, oder `black_market:true`.
denial-no-gunsmith = { $name } ist kein zugelassener Büchsenmacher. Nötig ist `/license endorse endorsement:gunsmith`.
denial-shop-full = In der Werkstatt „{ $shop }“ liegen { $most } Waffen, mehr dürfen ihre Büchsenmacher nicht haben. Hol erst eine ab.
denial-at-shop = { $gun } ist beim Büchsenmacher. Hol sie mit `/gun service collect:true`.
denial-not-at-shop = { $gun } ist bei keinem Büchsenmacher. Gib sie mit `/gun service` bei einem ab.
denial-in-stock = { $gun } ist Händlerware, die von Werkstattwaffen getrennt bleibt. Nimm sie erst mit `/gun move` heraus.
denial-already-fitted = { $gun } hat das schon. Wähle ein anderes `upgrade`.
